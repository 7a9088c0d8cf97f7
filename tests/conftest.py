import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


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
