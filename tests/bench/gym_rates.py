"""Prints steps a second, as JSON: each game's vector form, CartPole's, and stable-baselines3's PPO."""

import json
import statistics
import time

import gymnasium as gym
import numpy as np
from stable_baselines3 import PPO

from freeplay_gym import NAMES

COUNT = 64


def rate(envs, seconds):
    actions = np.random.default_rng().integers(envs.single_action_space.n, size=(1000, COUNT))
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < seconds:
        envs.step(actions[steps % len(actions)])
        steps += 1
    return COUNT * steps / (time.perf_counter() - start)


all_envs = {name: gym.make_vec(f"freeplay/{name}-v0", COUNT) for name in NAMES}
all_envs["CartPole"] = gym.make_vec("CartPole-v1", COUNT, vectorization_mode="sync")
all_envs["NumPy CartPole"] = gym.make_vec("CartPole-v1", COUNT)
for each in all_envs.values():
    each.reset()
trials = [{name: rate(envs, 1) for name, envs in all_envs.items()} for _ in range(5)]
rates = {name: statistics.median(trial[name] for trial in trials) for name in all_envs}

began = time.perf_counter()
model = PPO("MlpPolicy", gym.make("freeplay/Arkanoid-v0", varied=True)).learn(10_000)
rates["PPO"] = model.num_timesteps / (time.perf_counter() - began)
print(json.dumps(rates))
