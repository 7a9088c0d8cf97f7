"""The data sets of `folkplay selfplay`, as arrays."""

import os
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._native import DataReader, Error, Game


class Data(NamedTuple):
    """Each array has a row for each position that was searched, in the order played."""

    observations: NDArray[np.float32]
    """What the mover knew."""
    action_masks: NDArray[np.bool_]
    """Its legal actions."""
    policies: NDArray[np.float32]
    """The search's chance for each action."""
    values: NDArray[np.float32]
    """The mover's expected result by the search, from 0 to 1."""
    results: NDArray[np.float32]
    """The mover's result: 1, 0.5 or 0."""
    actions: NDArray[np.int64]
    """The action that was played, which is now and then a random one."""
    seats: NDArray[np.int64]
    """The mover, from 1."""
    games: NDArray[np.int64]
    """The game's number, from 0. Hold whole games out, since their positions are alike."""


def load_data(
    *folders: str | os.PathLike[str], game: str | None = None, limit: int | None = None
) -> Data:
    """The positions in these folders, or the first `limit` of them.

    If they are of several games or board sizes, `game` picks one.
    """
    if limit is not None and limit < 0:
        raise Error(f"limit is {limit}; give a number from 0")
    reader = _open(folders, game)
    return _read(reader, reader.positions if limit is None else min(limit, reader.positions))


def iter_data(
    *folders: str | os.PathLike[str], game: str | None = None, batch: int = 4096
) -> Iterator[Data]:
    """The same, so many positions at a time, for a data set that does not fit in memory."""
    if batch < 1:
        raise Error(f"batch is {batch}; give a number from 1")
    reader = _open(folders, game)
    starts = range(0, reader.positions, batch)
    return (_read(reader, min(batch, reader.positions - start)) for start in starts)


def _open(folders: tuple[str | os.PathLike[str], ...], game: str | None) -> DataReader:
    reader = DataReader(folders, game)
    for text in reader.warnings:
        warnings.warn(text, stacklevel=3)
    return reader


def _read(reader: DataReader, count: int) -> Data:
    example = Game(reader.game)
    data = Data(
        np.zeros((count, *example.observation_shape), np.float32),
        np.zeros((count, example.action_count), np.bool_),
        np.zeros((count, example.action_count), np.float32),
        np.zeros(count, np.float32),
        np.zeros(count, np.float32),
        np.zeros(count, np.int64),
        np.zeros(count, np.int64),
        np.zeros(count, np.int64),
    )
    reader.fill(data)
    return data
