"""Teaches an agent level 1 of Arkanoid by Q-learning, with a table and 1,024 games at once."""

import numpy as np
from numpy.typing import NDArray

import freeplay_gym

GAMES = 1024
STEPS = 5000
SETTINGS = {"level": 1, "varied": True, "frameskip": 4, "max_frames": 3000}
# The observation begins with the ball's x, y, dx and dy, and the platform's x. Each is cut into so many parts.
PARTS = np.array([20, 25, 7, 2, 20])
LOWEST = np.array([0, 0, -1, -1, 0])


def rows_of(observations: NDArray[np.float32]) -> NDArray[np.intp]:
    parts = ((observations[:, :5] - LOWEST) / (1 - LOWEST) * PARTS).astype(int)
    return np.asarray(np.ravel_multi_index(tuple(parts.T), tuple(PARTS), mode="clip"))


def train(random: np.random.Generator) -> NDArray[np.float64]:
    envs = freeplay_gym.FreeplayVectorEnv("arkanoid", GAMES, **SETTINGS)
    # The worth of doing nothing, going left, going right and serving.
    table = np.zeros((PARTS.prod(), 4))
    rows = rows_of(envs.reset()[0])
    was_over = np.zeros(GAMES, bool)
    for step in range(STEPS):
        left = 1 - step / STEPS
        is_trial = random.random(GAMES) < 0.3 * left
        actions = np.where(is_trial, random.integers(4, size=GAMES), table[rows].argmax(1))
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        next_rows = rows_of(observations)
        target = rewards + 0.95 * table[next_rows].max(1) * ~terminated
        # The step after a game's end only begins the next, and teaches nothing.
        table[rows, actions] += (0.02 + 0.3 * left) * (target - table[rows, actions]) * ~was_over
        rows, was_over = next_rows, terminated | truncated
    envs.close()
    return table


def examine(table: NDArray[np.float64], games: int = 200) -> int:
    env = freeplay_gym.FreeplayEnv("arkanoid", **SETTINGS)
    wins = 0
    for _ in range(games):
        observation, info = env.reset()
        is_over = False
        while not is_over:
            action = table[rows_of(observation[None])[0]].argmax()
            observation, _reward, terminated, truncated, info = env.step(action)
            is_over = terminated or truncated
        wins += info["won"] is True
    env.save_replay("agent.replay")
    env.close()
    return 100 * wins // games


print(
    f"Cleared {examine(train(np.random.default_rng()))}% of fresh starts. Watch one: freeplay replay agent.replay"
)
