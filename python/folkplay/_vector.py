"""Many games at once."""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Error, Game, Games


class Step(NamedTuple):
    """Each array has a row for each game."""

    observation: NDArray[np.float32]
    """What the seat to move knows."""
    action_mask: NDArray[np.bool_]
    """Its legal actions."""
    seat: NDArray[np.int64]
    """That seat, from 1."""
    reward: NDArray[np.float32]
    """A column for each seat: 1 for a win, -1 for a loss, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether the action ended a game. The first three arrays are then of the next game."""


class VectorEnv:
    """Steps `count` games on all cores, outside the GIL. The caller moves for every seat.

    A seed gives the same deals with any number of threads.
    """

    def __init__(
        self,
        game: str,
        count: int,
        *,
        position: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> None:
        if not 1 <= count <= 1_000_000:
            raise Error(f"count is {count}; give a number from 1 to 1000000")
        if threads is not None and not 1 <= threads <= 1024:
            raise Error(f"threads is {threads}; give a number from 1 to 1024")
        example = Game(game, position)
        self.num_envs = count
        self.seats = example.seats
        self.action_count = example.action_count
        self.observation_shape = example.observation_shape
        self._games = Games(game, position, count, threads or 0)
        self._seeds = random.Random(seed)

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game again."""
        if seed is not None:
            self._seeds.seed(seed)
        step = self._new_step()
        self._games.reset(self._seeds.getrandbits(64), step)
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If one is not legal, none is played."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            found = f"{numbers.dtype} of shape {numbers.shape}"
            raise Error(f"actions must be {self.num_envs} integers, not {found}")
        step = self._new_step()
        self._games.step(np.ascontiguousarray(numbers, np.int64), step)
        return step

    def _new_step(self) -> Step:
        count = self.num_envs
        return Step(
            np.empty((count, *self.observation_shape), np.float32),
            np.zeros((count, self.action_count), np.bool_),
            np.empty(count, np.int64),
            np.empty((count, self.seats), np.float32),
            np.zeros(count, np.bool_),
        )
