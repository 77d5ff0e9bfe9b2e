"""Run by .ci/python, on the package as pip installs it."""

import json
import os
import subprocess
import sys
import time

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from freeplay_gym import NAMES, FreeplayError


def play(env, steps):
    """What fixed, legal actions lead to."""
    seen = []
    for step in range(steps):
        legal = np.flatnonzero(env.action_masks())
        observation, reward, terminated, truncated, _ = env.step(legal[step // 7 % len(legal)])
        seen.append((observation.tobytes(), reward))
        if terminated or truncated:
            break
    return seen


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_each_game_passes_the_checker_and_restores_a_clone(name):
    with gym.make(f"freeplay/{name}-v0") as wrapped:
        env = wrapped.unwrapped
        check_env(env)
        env.reset(seed=3)
        play(env, 5)
        state = env.clone_state()
        first = play(env, 40)
        env.reset()
        env.restore_state(state)
        assert play(env, 40) == first


def test_a_saved_episode_plays_to_the_same_result(tmp_path):
    with gym.make("freeplay/HorseChess-v0", match="dash", opponents=["random", "expert"], seat=1) as env:
        _, info = env.reset(seed=5)
        terminated = False
        while not terminated:
            _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        env.unwrapped.save_replay(tmp_path / "a.replay")
    command = ["node", os.environ["FREEPLAY"], "replay", "--headless", "--json", tmp_path / "a.replay"]
    result = json.loads(subprocess.check_output(command))
    assert (result["seed"], result["scores"][1], result["winner"] == 1) == (5, info["score"], info["won"])
    assert reward == (1 if info["won"] else -1)


def test_the_vector_form_plays_as_single_ones_and_resets_on_the_next_step():
    settings = {"varied": True, "max_frames": 20, "frameskip": 2}
    native = gym.make_vec("freeplay/Arkanoid-v0", 3, **settings)
    singles = gym.make_vec("freeplay/Arkanoid-v0", 3, vectorization_mode="sync", **settings)
    assert np.array_equal(native.reset(seed=9)[0], singles.reset(seed=9)[0])
    for _ in range(10):
        results = [envs.step(np.array([1, 3, 4]))[:4] for envs in (native, singles)]
        assert all(np.array_equal(ours, theirs) for ours, theirs in zip(*results))
    assert results[0][3].all()
    observations, rewards, terminated, truncated, _ = native.step(np.array([3, 3, 3]))
    assert not (observations[:, 5].any() or rewards.any() or terminated.any() or truncated.any())
    native.close()
    singles.close()


def test_mistakes_are_named():
    with pytest.raises(FreeplayError, match='no option "dificulty"'):
        gym.make("freeplay/Arkanoid-v0", dificulty="EASY")
    with gym.make("freeplay/Arkanoid-v0") as env:
        env.reset()
        for action in (5, -1, 256, 1.5):
            with pytest.raises(FreeplayError, match="0 to 4"):
                env.unwrapped.step(action)
        assert not env.step(0)[2]


def test_a_render_mode_is_refused_as_stable_baselines_expects():
    with pytest.raises(TypeError, match="no render mode"):
        gym.make("freeplay/Arkanoid-v0", render_mode="rgb_array")


def test_closing_leaves_no_process():
    envs = gym.make_vec("freeplay/Arkanoid-v0", 2)
    envs.close()
    assert not is_running(envs._server.pid)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_server_sleeps_while_the_agent_thinks():
    def wakings(pid):
        with open(f"/proc/{pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("voluntary_ctxt"))

    envs = gym.make_vec("freeplay/Arkanoid-v0", 2)
    envs.reset()
    before = wakings(envs._server.pid)
    time.sleep(0.2)
    assert wakings(envs._server.pid) - before < 10
    envs.close()


def test_killing_python_leaves_no_process():
    script = "import freeplay_gym as f; e = f.FreeplayEnv('bisc'); print(e._server.pid, flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as python:
        pid = int(python.stdout.readline())
        assert is_running(pid)
        python.kill()
    deadline = time.monotonic() + 30
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.05)
