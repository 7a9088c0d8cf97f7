"""The bots of the manual."""

import shlex
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PYTHON_BOT = f"json:{shlex.quote(sys.executable)} examples/bot.py"
LIMITS = ["--nodes", 100, "--seed", 1]


@pytest.fixture
def rust_bot(binary):
    return f"json:{shlex.quote(str(binary.with_name('rust-bot')))}"


def test_both_bots_play_every_game(folkplay, rust_bot):
    games = [game["name"] for game in folkplay("list", "--json")]
    for game in [*games, "truco:seats=4,ferro=blind"]:
        [result] = folkplay("match", game, PYTHON_BOT, rust_bot, "--games", 2, *LIMITS, "--json")
        assert result["games"] == 2
        assert [player["first_forfeit"] for player in result["players"]] == [None, None], game


def test_both_bots_beat_random_where_the_manual_says(folkplay, rust_bot):
    for game, bot in [("truco", PYTHON_BOT), ("caro:size=9", rust_bot)]:
        [result] = folkplay("match", game, bot, "random", "--games", 200, *LIMITS, "--json")
        assert result["elo"] > result["elo_error"], game


def test_a_seed_makes_the_bots_repeat(folkplay, rust_bot):
    def games(concurrency):
        match = ["truco", PYTHON_BOT, rust_bot, "--games", 8, "--concurrency", concurrency]
        lines = folkplay("match", *match, *LIMITS, "--out", "-")[1:]
        return sorted((game["index"], game["moves"]) for game in lines)

    assert games(1) == games(3)


def test_the_manual_prints_the_python_bot_as_it_is():
    code = (ROOT / "examples/bot.py").read_text().split('"""\n\n')[1]
    assert code in (ROOT / "docs/bots/first-bot.md").read_text()
