"""Functions as players: in a match, as a program, and against a best response."""

import sys
import warnings
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from typing import Any, SupportsIndex

from . import _native
from ._native import Player, Request

Function = Callable[[Request], str | SupportsIndex | Mapping[Any, float]]
"""Returns a move, an action, or a mapping from either to its chance."""


def match(
    game: str,
    *players: str | Player | Function,
    games: int = 100,
    position: str | None = None,
    time: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    margin: float = 0.1,
    seed: int | None = None,
    concurrency: int = 1,
) -> dict[str, Any]:
    """Plays a match as `folkplay match` does, and returns what its `--json` prints.

    Times are in seconds. With no limit, a move has 0.1.
    """
    limits = (time, nodes, depth)
    result = _native.play_match(game, position, players, games, limits, margin, seed, concurrency)
    for player in result["players"]:
        if player["forfeits"]:
            text = "{name} forfeited {forfeits} games, first by {first_forfeit}"
            warnings.warn(text.format_map(player), stacklevel=2)
    return result


def exploit(
    game: str,
    player: str | Player | Function,
    *,
    position: str | None = None,
    vira: str | None = None,
    time: float | None = None,
    nodes: int | None = None,
) -> dict[str, Any]:
    """Finds the exact best response as `folkplay exploit` does, and returns its `--json`.

    A function must return the chances of its moves.
    """
    return _native.exploit(game, position, player, vira, (time, nodes, None))


def run_bot(function: Function) -> None:
    """Speaks the json protocol on standard input and output, until the input ends.

    What the function prints goes to standard error.
    """
    replies = sys.stdout
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            if line.strip():
                print(_native.answer(function, line), file=replies, flush=True)
