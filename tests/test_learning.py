"""The package's environments and data sets."""

import numpy as np
import pytest
from conftest import GAMES
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import folkplay as fp


def random_actions(masks, rng):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoo_s_own_tests(name):
    api_test(fp.env(name), num_cycles=200)
    seed_test(lambda: fp.env(name), num_cycles=50)


def test_partners_share_the_reward():
    env, rewards = fp.env("truco:seats=4"), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        env.step(None if over else observation["action_mask"].argmax())
    first = 1 if env.game.winner == 1 else -1
    assert [rewards[agent] for agent in env.possible_agents] == [first, -first, first, -first]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["caro", "damas", "kropki:size=6,seats=3", "truco:seats=4"])
def test_gymnasium_s_own_test(name):
    check_env(fp.gym_env(name, opponent="random"))


def test_a_stronger_opponent_gives_lower_rewards_in_either_seat():
    def play(opponent):
        env, agent = fp.gym_env("caro:size=9", opponent=opponent), fp.Player("level3", seed=1)
        seats, total = set(), 0
        for seed in range(10):
            seats.add(env.reset(seed=seed)[1]["seat"])
            over = False
            while not over:
                action = env.game.action_of(agent.choose(env.game, nodes=10**6))
                assert env.action_masks()[action]
                _, reward, over, _, _ = env.step(action)
            total += reward
        return seats, total

    assert play("random") == ({1, 2}, 10)
    assert play("level6")[1] < -4


def test_an_illegal_action_loses_in_gymnasium():
    env = fp.gym_env("damas", seat=1)
    env.reset()
    _, reward, over, _, info = env.step(0)
    assert (reward, over) == (-1, True) and "not legal" in info["illegal"]
    with pytest.raises(fp.Error, match="call reset"):
        env.step(0)


@pytest.mark.parametrize("name", ["caro:size=6", "checkers", "kropki:size=5,seats=3"])
def test_a_vector_env_plays_as_single_games_do(name):
    envs, rng, ended = fp.VectorEnv(name, 70), np.random.default_rng(1), 0
    games, step = [fp.Game(name) for _ in range(70)], envs.reset()
    for _ in range(90):
        actions = random_actions(step.action_mask, rng)
        step = envs.step(actions)
        for index, game in enumerate(games):
            game.play(actions[index])
            results = [game.result(seat + 1) for seat in range(game.seats)]
            assert list(step.reward[index]) == [0 if it is None else 2 * it - 1 for it in results]
            assert step.done[index] == game.over
            if game.over:
                game.reset()
                ended += 1
            assert step.seat[index] == game.seat
            assert (step.observation[index] == game.observation()).all()
            assert (step.action_mask[index] == game.action_mask()).all()
    assert ended > 10


def test_a_vector_env_s_deals_follow_from_its_seed_alone():
    def last_observations(seed, threads):
        envs = fp.VectorEnv("truco", 100, seed=seed, threads=threads)
        step = envs.reset()
        for _ in range(200):
            step = envs.step(step.action_mask.argmax(axis=1))
        return step.observation

    assert (last_observations(1, 1) == last_observations(1, 3)).all()
    assert (last_observations(1, 1) != last_observations(2, 1)).any()
    assert len(np.unique(last_observations(1, 1), axis=0)) > 90


def test_a_refused_step_moves_no_game():
    envs = fp.VectorEnv("caro", 2)
    with pytest.raises(fp.Error, match="call reset first"):
        envs.step([0, 0])
    envs.reset()
    for actions, cause in [
        ([0, 227], "game 1: action 227"),
        ([0], "2 integers"),
        ([0.5, 1], "float"),
    ]:
        with pytest.raises(fp.Error, match=cause):
            envs.step(actions)
    assert list(envs.step([0, 1]).seat) == [2, 2]


@pytest.mark.parametrize(
    "name", ["gomoku", "damas", "kropki:size=7,rules=polish,komi=0.5", "truco"]
)
def test_a_data_set_loads_as_arrays(name, folkplay, tmp_path):
    folkplay("selfplay", name, "--games", 5, "--nodes", 30, "--out", tmp_path, "--json")
    data, rows = fp.load_data(tmp_path), np.arange(len(fp.load_data(tmp_path).values))
    assert data.observations.shape == (len(rows), *fp.Game(name).observation_shape)
    assert np.allclose(data.policies.sum(axis=1), 1, atol=0.01)
    assert not data.policies[~data.action_masks].any()
    assert data.action_masks[rows, data.actions].all() and set(data.games) == set(range(5))
    for game in range(5):
        first_side = np.where(data.seats == 1, data.results, 1 - data.results)
        assert len(set(first_side[data.games == game])) == 1
    assert np.corrcoef(data.values, data.results)[0, 1] > 0.1
    batches = list(fp.iter_data(tmp_path, batch=7))
    for index, whole in enumerate(data):
        assert (np.concatenate([batch[index] for batch in batches]) == whole).all()
    assert len(fp.load_data(tmp_path, limit=3).values) == 3


def test_a_data_set_of_two_sizes_needs_a_choice(folkplay, tmp_path):
    with pytest.raises(fp.Error, match="no data set"):
        fp.load_data(tmp_path)
    for size in (7, 8):
        game = f"caro:size={size}"
        folkplay("selfplay", game, "--games", 1, "--nodes", 30, "--out", tmp_path, "--json")
    with pytest.raises(fp.Error, match="name one game"):
        fp.load_data(tmp_path)
    assert fp.load_data(tmp_path, game="caro:size=8").observations.shape[-1] == 8
