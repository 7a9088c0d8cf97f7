"""Truco, draughts, five in a row and Dots: their rules, engines and learning environments.

game = folkplay.Game("damas")
game.play(folkplay.Player("master").choose(game, nodes=1000))
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ._arena import exploit, match, run_bot
from ._native import VERSION, Error, Game, IllegalMoveError, Player, Request, games
from ._records import read_games, read_record

if TYPE_CHECKING:
    from ._data import Data, iter_data, load_data
    from ._gymnasium import gym_env
    from ._pettingzoo import env
    from ._vector import Step, VectorEnv
else:
    # The command and a bot should not wait for NumPy, Gymnasium and PettingZoo to load.
    _MODULES = {
        "Data": "_data",
        "iter_data": "_data",
        "load_data": "_data",
        "gym_env": "_gymnasium",
        "env": "_pettingzoo",
        "Step": "_vector",
        "VectorEnv": "_vector",
    }

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'folkplay' has no attribute {name!r}")
        return getattr(import_module(f".{_MODULES[name]}", __name__), name)

    def __dir__() -> list[str]:
        return __all__


__version__: str = VERSION
__all__ = [
    "Data",
    "Error",
    "Game",
    "IllegalMoveError",
    "Player",
    "Request",
    "Step",
    "VectorEnv",
    "env",
    "exploit",
    "games",
    "gym_env",
    "iter_data",
    "load_data",
    "match",
    "read_games",
    "read_record",
    "run_bot",
]
