#!/usr/bin/env python3
"""A Folkplay bot that plays every game: any legal move, but it never folds."""

import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    random.seed(request.get("seed"))  # A match with --seed then repeats exactly.
    moves = [move for move in request["legal"] if move != "fold"]
    print(json.dumps({"move": random.choice(moves)}), flush=True)
