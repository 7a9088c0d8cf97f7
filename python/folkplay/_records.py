"""Games from files and from text."""

import os

from . import _native
from ._native import Error, Game

# One byte more than any reader takes, which is enough for a file to be refused.
_MOST_BYTES = (128 << 20) + 1


def read_games(path: str | os.PathLike[str], game: str | None = None) -> list[Game]:
    """The games of a file in any format. `game` supplies what the file does not state."""
    with open(path, "rb") as file:
        return _native.read_games(file.read(_MOST_BYTES), game)


def read_record(text: str, game: str | None = None) -> Game:
    """The one game of a text, such as `Game.record` gives."""
    games = _native.read_games(text.encode(), game)
    if len(games) != 1:
        raise Error(f"the text has {len(games)} games; read a file of them with read_games")
    return games[0]
