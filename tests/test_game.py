"""The package's games and players."""

import copy
import pickle
import random
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest
from conftest import GAMES, ROOT, random_game

import folkplay
from folkplay import Error, Game, IllegalMoveError, Player


@pytest.mark.parametrize("name", GAMES)
def test_moves_and_actions_agree_to_the_end_and_undo_goes_back(name):
    game, chooser, earlier = Game(name, seed=1), random.Random(1), []
    while not game.over:
        mask = game.action_mask()
        assert set(mask.nonzero()[0]) == {game.action_of(move) for move in game.legal()}
        assert game.observation().shape == game.observation_shape
        earlier.append(game.moves)
        action = chooser.choice(mask.nonzero()[0])
        by_move = game.copy()
        by_move.play(game.move_of(action))
        game.play(action)
        assert game.moves == by_move.moves
    results = {game.result(seat) for seat in range(1, game.seats + 1)}
    assert results == ({0.5} if game.winner is None else {0, 1})
    assert (game.legal(), game.seat, game.action_mask(1).any()) == ([], None, False)
    while earlier:
        game.undo()
        assert game.moves == earlier.pop()
    with pytest.raises(Error, match="no move to take back"):
        game.undo()


@pytest.mark.parametrize("name", ["caro", "damas", "kropki:size=7", "truco", "truco:seats=4"])
def test_every_built_in_player_moves(name):
    game = random_game(name, 3)
    for player in game.players:
        assert Player(player).choose(game, nodes=20) in game.legal()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_survives_its_record_a_pickle_and_a_picture(name):
    game = random_game(name, 12)
    for other in [folkplay.read_record(game.record(), name), pickle.loads(pickle.dumps(game))]:
        assert (other.spec, other.moves, other.legal()) == (game.spec, game.moves, game.legal())
    pictures = [it._repr_svg_() for it in (game, copy.deepcopy(game), Game(name, seed=1))]
    assert pictures[0] == pictures[1] != pictures[2]
    assert ElementTree.fromstring(pictures[0]).tag.endswith("svg")


def test_a_file_keeps_its_names_comments_and_result(tmp_path):
    text = '[GameType "26"]\r\n[White "José"]\r\n1. c3-d4 {Até já} f6-g5 2-0\r\n'
    (tmp_path / "game.pdn").write_bytes(2 * text.encode("cp1252"))
    first, second = folkplay.read_games(tmp_path / "game.pdn")
    assert (first.over, first.winner) == (True, 1)
    second.undo()
    second.play("b2-c3")
    for game in (first, second):
        assert "José" in game.record() and "Até já" in game.record()
    assert folkplay.read_record(second.record()).over is False


def test_a_seat_knows_no_hidden_card():
    def dealt(other):
        game = Game("truco", deals=False)
        game.play(f"deal:Qe:6p,Jc,7e:{other}")
        return game

    one, other = dealt("4o,5o,6o"), dealt("3c,2c,Ac")
    assert (one.observation(1) == other.observation(1)).all() and one.view() == other.view()
    assert (one.observation(2) != other.observation(2)).any()
    assert one.seen_by(1).moves == ["deal:Qe:6p,Jc,7e:?,?,?"]
    assert "?" not in one.seen_by(1).with_cards_guessed().moves[0]


def test_a_seed_repeats_deals_and_choices():
    def play(seed):
        game, player = Game("truco", seed=seed), Player("fuzzy", seed=seed)
        while not game.over:
            game.play(player.choose(game))
        return game.moves

    assert play(1) == play(1) != play(2)


def test_analysis_and_policy():
    game = Game("caro")
    for move in ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2"]:
        game.play(move)
    [line] = Player("master").analyze(game, nodes=100)
    assert (line["move"], line["proven"]) == ("4,0", "win")
    assert sum(Player("fuzzy").policy(Game("truco")).values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: Game("chess"), Error, "unknown game 'chess'; choose from: caro"),
        (lambda: Game("caro").play("z99"), Error, "z99"),
        (lambda: Game("damas").play("c3-c4"), Error, "c4"),
        (lambda: Game("damas").play(0), IllegalMoveError, "action 0 is not legal for seat 1"),
        (lambda: Game("caro").play(-1), IllegalMoveError, "they run from 0 to 227"),
        (lambda: Game("caro").play("h8", seat=2), IllegalMoveError, "turn of seat 1"),
        (lambda: Game("caro").observation(0), Error, "no seat 0; they run from 1 to 2"),
        (lambda: Game("caro").record("pdn"), Error, "choose from: "),
        (lambda: Player("stockfish"), Error, "unknown player 'stockfish'"),
        (lambda: Player("fuzzy").choose(Game("caro")), Error, "unknown gomoku player"),
        (lambda: Player("master").choose(Game("caro"), time=-1), Error, "time is in seconds"),
        (lambda: Player("master").policy(Game("caro")), Error, "cannot tell the chances"),
        (lambda: folkplay.read_record(""), Error, "empty"),
    ],
)
def test_an_error_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_ctrl_c_ends_a_search_and_a_match():
    # A shell's background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    game = random_game("draughts", 6)
    for call in [
        lambda: Player("master").analyze(game, time=600),
        lambda: folkplay.match("draughts", "master", "master", time=600),
    ]:
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        with pytest.raises(KeyboardInterrupt):
            call()


def test_the_package_has_the_command_and_loads_no_numpy_for_it(package_env):
    def run(*arguments):
        return subprocess.run(
            [sys.executable, *arguments], env=package_env, capture_output=True, text=True
        )

    assert run("-m", "folkplay", "--version").stdout == f"folkplay {folkplay.__version__}\n"
    assert run("-m", "folkplay", "show", "chess").returncode == 2
    assert (
        "first_move_ms"
        in run(*["-m", "folkplay", "bench", "truco", "--time", "1ms", "--json"]).stdout
    )
    assert run("-c", "import sys, folkplay; sys.exit('numpy' in sys.modules)").returncode == 0


def test_the_stub_is_true_to_the_module(package_env):
    command = [sys.executable, "-m", "mypy.stubtest", "--concise", "folkplay._native"]
    done = subprocess.run(command, env=package_env, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
