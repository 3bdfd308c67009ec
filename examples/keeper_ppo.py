"""Trains MaskablePPO on Keeper, and scores it beside the built-in bots. See docs/gymnasium.md.

pip install '.[gym]' sb3-contrib
python examples/keeper_ppo.py
shardkeep sim keeper --max-steps 1500 --runs 10 --bot examples/keeper_ppo.py:Trained
"""

from pathlib import Path
from statistics import fmean, stdev

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import shardkeep
from shardkeep.lab.envs import PolicyBot

MODEL = Path("keeper_ppo.zip")
TRAINING_STEPS, EPISODE_STEPS = 800_000, 1500
UNSEEN_SEEDS = range(1000, 1030)

torch.set_num_threads(1)  # the network is too small to gain from more


def make_env():
    return gymnasium.make("shardkeep.lab.envs:Shardkeep/Keeper-v0", EPISODE_STEPS)


def squash(observation):
    """Keeper's numbers run from 1 to millions, so the network is given their logarithms."""
    return np.arcsinh(observation) / 3


def make_training_env():
    env = make_env()
    low, high = squash(env.observation_space.low), squash(env.observation_space.high)
    return gymnasium.wrappers.TransformObservation(env, squash, gymnasium.spaces.Box(low, high))


def train():
    envs = make_vec_env(make_training_env, n_envs=32, seed=0)
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "learning_rate": 1e-3}
    model = MaskablePPO("MlpPolicy", envs, ent_coef=0.01, seed=0, verbose=1, **settings)
    model.learn(TRAINING_STEPS).save(MODEL)


class Trained(PolicyBot):
    def __init__(self):
        self.model = MaskablePPO.load(MODEL, device="cpu")

    def act(self, observation, mask):
        return self.model.predict(squash(observation), action_masks=mask, deterministic=True)[0]


def score(bot, seed):
    """The return of one episode."""
    env, total, is_over = make_env(), 0.0, False
    env.reset(seed=seed)
    while not is_over:
        action = env.unwrapped.action_for(bot.choose(env.unwrapped.game))
        _, reward, terminated, truncated, _ = env.step(action)
        total, is_over = total + reward, terminated or truncated
    return total


def compare():
    trained = Trained()
    for name in ("random", "trained", "smart"):
        scores = [
            score(trained if name == "trained" else shardkeep.new_bot("keeper", name, seed), seed)
            for seed in UNSEEN_SEEDS
        ]
        print(f"{name}: {fmean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f}")


if __name__ == "__main__":
    if not MODEL.exists():
        train()
    compare()
