"""A Folkplay bot. It reads one line of JSON for each move, and answers with one."""

import json
import random
import sys
from typing import Any


def choose(request: dict[str, Any]) -> str:
    """Returns one of the legal moves. `request["view"]` has the position."""
    moves: list[str] = [move for move in request["legal"] if move != "fold"]
    return random.choice(moves)


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        random.seed(request.get("seed"))  # A match with --seed then repeats exactly.
        print(json.dumps({"move": choose(request)}), flush=True)
