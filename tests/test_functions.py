"""Python functions as players."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

import folkplay as fp

HAND = {"position": "11-11/1", "vira": "K"}
BOT = """
import sys
import folkplay

class Bot:
    def __call__(self, request):
        print("thinking")
        return {move: 1 / len(request.legal) for move in request.legal}

    def game_over(self, game, seat):
        with open(sys.argv[1], "a") as file:
            print(game.result(seat), file=file)

folkplay.run_bot(Bot())
"""


def uniform(request):
    return {action: 1 / len(request.legal) for action in request.game.action_mask().nonzero()[0]}


def test_a_function_that_looks_ahead_beats_random():
    def greedy(request):
        def wins(move):
            game = request.game.copy()
            game.play(move)
            return game.over

        return max(request.legal, key=wins)

    result = fp.match("caro:size=7", greedy, "random", games=20, nodes=1)
    assert result["players"][0]["name"] == "greedy" and result["players"][0]["wins"] >= 15


def test_a_function_sees_no_hidden_card_and_is_told_each_result():
    class Learner:
        def __init__(self):
            self.results = []

        def __call__(self, request):
            assert request.game.moves[0].count("?") == 9 and request.seat == request.game.seat
            return uniform(request)

        def game_over(self, game, seat):
            assert "?" in game.moves[0]
            self.results.append(game.result(seat))

    learner = Learner()
    result = fp.match("truco:seats=4", learner, "random", games=10, nodes=1, seed=1)
    assert (len(learner.results), sum(learner.results)) == (20, 2 * result["players"][0]["wins"])
    assert (
        result["players"][0]["wins"]
        == fp.match("truco:seats=4", uniform, "random", games=10, nodes=1, seed=1)["players"][0][
            "wins"
        ]
    )


def test_a_function_s_faults_are_raised_or_forfeited():
    with pytest.raises(ZeroDivisionError):
        fp.match("caro", lambda request: 1 // 0, "random")
    with pytest.raises(fp.Error, match="must return a move"):
        fp.match("caro", lambda request: None, "random")
    with pytest.warns(UserWarning, match="forfeited 2 games, first by illegal"):
        fp.match("caro", lambda request: "99,99", "random", games=2)
    with pytest.raises(fp.Error, match="it gave a move, not the chance of each"):
        fp.exploit("truco", lambda request: request.legal[0], **HAND)


def test_a_function_is_a_program_too(folkplay, package_env, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", package_env["PYTHONPATH"])
    (tmp_path / "bot.py").write_text(BOT)
    bot = "json:" + shlex.join([sys.executable, str(tmp_path / "bot.py"), str(tmp_path / "ends")])
    [result] = folkplay("match", "truco", bot, "random", "--games", 6, "--nodes", 1, "--json")
    ends = [float(line) for line in (tmp_path / "ends").read_text().split()]
    assert (len(ends), sum(ends)) == (6, result["players"][0]["wins"])

    asked = {"game": "truco", "moves": ["deal:Qe:6p,Jc,7e:?,?,?"], "policy": True}
    said = subprocess.check_output(shlex.split(bot[5:]), input=json.dumps(asked), text=True)
    assert json.loads(said) == {"policy": dict.fromkeys(["6p", "Jc", "7e", "raise"], 0.25)}


def test_a_policy_that_gives_up_is_exploited_for_all_that_it_gives():
    def timid(request):
        return {request.legal[-1]: 1}

    hand = {"position": "11-9/1", "vira": "K"}
    own, fuzzy = (fp.exploit("truco", it, **hand) for it in (timid, "fuzzy"))
    # It folds every mão de 11, which leaves 11-10 with the other seat to lead.
    # The Baixada project's solver gives the side on 11 a chance of 63.4% there.
    assert own["best_response"][1] == pytest.approx(1 - 0.634, abs=0.003)
    assert own["exploitability"] > 3 * fuzzy["exploitability"] > 0


def test_a_match_takes_a_player_and_a_submission(binary, tmp_path):
    subprocess.run([binary, "new-bot", "python", tmp_path / "bot"], check=True, capture_output=True)
    players = fp.Player("random"), f"submission:{tmp_path / 'bot'}"
    result = fp.match("caro:size=7", *players, games=2, time=5)
    assert {it["name"]: it["forfeits"] for it in result["players"]} == {"random": 0, "bot": 0}


def test_a_player_finds_a_file_in_the_data_folder(tmp_path):
    shutil.copy("crates/gomoku/assets/caro-weights.bin", tmp_path / "own.bin")
    code = "import folkplay as f; f.Player('master:weights=data:own.bin').choose(f.Game('caro'))"
    variables = {"FOLKPLAY_DATA": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.run([sys.executable, "-c", code], env=variables, check=False).returncode == 0
