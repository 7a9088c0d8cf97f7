import json
import os
import random
import subprocess
from pathlib import Path

import pytest

import folkplay as package

ROOT = Path(__file__).parent.parent
GAMES = [
    *(name for name in package.games() if name not in ("dots", "kropki")),
    "kropki:size=6,seats=3",
    "dots:size=8",
    "dots:size=6,rules=polish",
    "renju:opening=swap2",
    "truco:seats=4,ferro=blind",
]


def random_game(name, moves):
    game, chooser = package.Game(name, seed=1), random.Random(1)
    for _ in range(moves):
        game.play(
            chooser.choice([move for move in game.legal() if move not in ("ground", "raise")])
        )
    return game


@pytest.fixture(scope="session")
def package_env():
    """An environment in which another interpreter finds the package that is being tested."""
    folder = str(Path(package.__file__).parent.parent)
    return os.environ | {"PYTHONPATH": folder, "MYPYPATH": folder}


@pytest.fixture(scope="session")
def binary():
    return Path(os.environ.get("FOLKPLAY", ROOT / "target/debug/folkplay"))


@pytest.fixture(scope="session")
def folkplay(binary):
    """Runs a command from the project's root, and returns the JSON objects that it prints."""

    def run(*arguments):
        command = [binary, *map(str, arguments)]
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
