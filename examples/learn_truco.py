#!/usr/bin/env python3
"""Learns Truco from nothing with PPO, and then plays a match against level1.

pip install . sb3-contrib
python examples/learn_truco.py
"""

import time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import folkplay

STEPS = 600_000

# A network this small gains nothing from more threads.
torch.set_num_threads(1)
started = time.monotonic()
envs = make_vec_env(lambda: folkplay.gym_env("truco", opponent="level1"), n_envs=32, seed=1)
model = MaskablePPO(
    "MlpPolicy",
    envs,
    n_steps=256,
    batch_size=1024,
    n_epochs=4,
    learning_rate=0.002,
    gamma=1.0,
    gae_lambda=0.8,
    ent_coef=0.003,
    seed=1,
    device="cpu",
)
model.learn(STEPS)
print(f"Learned from {STEPS:,} moves in {time.monotonic() - started:.0f} s.")


def learned(request: folkplay.Request) -> int:
    game = request.game
    action, _ = model.predict(
        game.observation(), action_masks=game.action_mask(), deterministic=True
    )
    return int(action)


result = folkplay.match("truco", learned, "level1", games=2000, time=1, seed=2)
score, elo, error = result["players"][0]["score"], result["elo"], result["elo_error"]
print(f"It wins {score:.1%} of {result['games']} matches: {elo:+.0f} ± {error:.0f} Elo.")
