"""What the PettingZoo and the Gymnasium environment share."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from ._native import Error, Game, IllegalMoveError

RENDER_MODES = ["ansi", "human"]


def new_game(game: str, position: str | None, render_mode: str | None) -> Game:
    if render_mode not in [None, *RENDER_MODES]:
        raise Error(f"unknown render_mode {render_mode!r}; choose from: ansi, human")
    start = Game(game, position)
    if start.over:
        raise IllegalMoveError("the game is already over in that position")
    return start


def observation_space(game: Game) -> Space[Any]:
    return Box(0, 1, game.observation_shape, np.float32)


def reward(game: Game, seat: int) -> float:
    """1 for a win, -1 for a loss, and otherwise 0."""
    result = game.result(seat)
    return 0.0 if result is None else 2 * result - 1


def render(game: Game, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(game)
    return str(game) if render_mode == "ansi" else None
