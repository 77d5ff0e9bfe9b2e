"""Run by .ci/python and .ci/wine, on the package as pip installs it."""

import copy
import ctypes
import json
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from freeplay_gym import NAMES, FreeplayError

IS_WINDOWS = sys.platform == "win32"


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
    if IS_WINDOWS:
        kernel, synchronize = ctypes.windll.kernel32, 0x100000
        process = kernel.OpenProcess(synchronize, False, pid)
        return bool(process) and kernel.WaitForSingleObject(process, 0) != 0
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_each_game_passes_the_checker_and_restores_a_clone(name):
    with gym.make(f"freeplay/{name}-v0", render_mode="rgb_array") as wrapped:
        env = wrapped.unwrapped
        check_env(env)
        env.reset(seed=3)
        play(env, 5)
        state = env.clone_state()
        first = play(env, 40)
        env.reset()
        env.restore_state(state)
        assert play(env, 40) == first


def test_the_released_names_stay():
    assert {"Arkanoid", "PacMan", "Redshirt", "HorseChess", "BISC"} <= set(NAMES)


def unpickled(env):
    return pickle.loads(pickle.dumps(env))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, unpickled])
@pytest.mark.parametrize("name", ["PacMan", "HorseChess"])
def test_a_copy_goes_on_from_the_same_state_by_itself(name, duplicate):
    with gym.make(f"freeplay/{name}-v0") as env:
        env.reset(seed=3)
        play(env.unwrapped, 5)
        copied = duplicate(env)
        expected = play(env.unwrapped, 40), env.reset()[0].tobytes()
    with copied:
        assert (play(copied.unwrapped, 40), copied.reset()[0].tobytes()) == expected
    assert not is_running(copied.unwrapped._server.pid)


def test_deep_copies_share_a_process_also_between_threads():
    with gym.make("freeplay/Arkanoid-v0").unwrapped as env:
        copy.deepcopy(env).reset()
        env.reset(seed=1)
        copies = [copy.deepcopy(env) for _ in range(20)]
        assert {each._server.pid for each in copies} == {env._server.pid}
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(lambda each: play(each, 60), copies)) == [play(env, 60)] * 20
    del copies
    assert not is_running(env._server.pid)


def test_a_pickle_carries_its_level_file(tmp_path):
    level = tmp_path / "own.dat"
    level.write_text("25 50 -1\n0 0 0\n25 0 1\n")
    with gym.make("freeplay/Arkanoid-v0", level=level) as env:
        first = env.reset(seed=1)[0]
        level.unlink()
        with unpickled(env) as copied:
            assert np.array_equal(copied.reset(seed=1)[0], first)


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


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_vector_form_seeds_truncates_and_renders_as_gymnasiums_own(mode):
    settings = {"varied": True, "max_episode_steps": 3, "render_mode": "rgb_array"}
    native = gym.make_vec("freeplay/Arkanoid-v0", 2, **settings)
    context = {"context": "spawn"} if mode == "async" else {}
    singles = gym.make_vec("freeplay/Arkanoid-v0", 2, mode, context, **settings)
    assert np.array_equal(native.reset(seed=np.array([4, 9], np.int32))[0], singles.reset(seed=[4, 9])[0])
    assert np.array_equal(native.reset()[0], singles.reset()[0])
    for step in (1, 2, 3):
        # A copy keeps the count of steps.
        native = copy.deepcopy(native)
        results = [envs.step(np.array([1, 3]))[:4] for envs in (native, singles)]
        assert all(np.array_equal(ours, theirs) for ours, theirs in zip(*results))
        assert results[0][3].tolist() == [step == 3] * 2
    assert np.array_equal(native.render(), singles.render())
    assert not native.step(np.array([0, 0]))[3].any()
    native.close()
    singles.close()


@pytest.mark.filterwarnings("error")
def test_mistakes_are_named():
    with pytest.raises(FreeplayError, match="max_episode_steps"):
        gym.make_vec("freeplay/Arkanoid-v0", 2, max_episode_steps=0)
    with pytest.raises(FreeplayError, match='no option "dificulty"'):
        gym.make("freeplay/Arkanoid-v0", dificulty="EASY")
    with gym.make("freeplay/Arkanoid-v0") as env:
        env.reset()
        for action in (5, -1, 256, 1.5):
            with pytest.raises(FreeplayError, match="0 to 4"):
                env.unwrapped.step(action)
        assert not env.step(0)[2]


def test_a_frame_shows_the_ball_where_it_is():
    with gym.make("freeplay/Arkanoid-v0", render_mode="rgb_array", frameskip=2) as env:
        env.reset(seed=1)
        for _ in range(5):
            observation = env.step(3)[0]
        frame = env.render()
        assert (frame.shape, frame.dtype, env.metadata["render_fps"]) == ((524, 200, 3), np.uint8, 15)
    rows, columns = np.nonzero((frame[24:] > 240).all(axis=2))
    assert (columns.min(), rows.min()) == (round(observation[0] * 200), round(observation[1] * 500))


def write_command(path, first_line, monkeypatch):
    """Has FREEPLAY name a script that runs this line, and then Freeplay."""
    cli = os.environ["FREEPLAY"]
    if IS_WINDOWS:
        path = path.with_suffix(".cmd")
    path.write_text(
        f'@{first_line}\n@node "%CLI%" %*'
        if IS_WINDOWS
        else f'#!/bin/sh\n{first_line}\nexec node "$CLI" "$@"'
    )
    path.chmod(0o755)
    monkeypatch.setenv("CLI", cli)
    monkeypatch.setenv("FREEPLAY", str(path))


def test_what_a_wrapper_prints_is_shown_and_does_no_harm(tmp_path, monkeypatch, capsys):
    write_command(tmp_path / "wrapper", "echo Now using Node 22", monkeypatch)
    with gym.make("freeplay/Arkanoid-v0") as env:
        assert env.reset()[0].shape == (22,)
    assert capsys.readouterr().err.strip() == "Now using Node 22"


def test_a_wrapper_that_gives_up_is_heard(tmp_path, monkeypatch, capsys):
    write_command(tmp_path / "wrapper", "echo No Node is installed here&& exit 1", monkeypatch)
    with pytest.raises(FreeplayError, match="has ended"):
        gym.make("freeplay/Arkanoid-v0")
    assert capsys.readouterr().err.strip() == "No Node is installed here"


@pytest.mark.skipif(IS_WINDOWS, reason="AppImages are for Linux")
def test_an_appimage_is_asked_for_its_command_line(tmp_path, monkeypatch):
    write_command(tmp_path / "Freeplay.AppImage", '[ "$1" = --cli ] && shift || exit', monkeypatch)
    with gym.make("freeplay/Arkanoid-v0") as env:
        assert env.reset()[0].shape == (22,)


# It presses Ctrl+C for every process of its console or group, in the middle of some step.
INTERRUPTED = """
import ctypes, os, signal, sys, threading, numpy, freeplay_gym
if os.name == "nt":
    ctypes.windll.kernel32.SetConsoleTitleW("Test")  # Wine gives it none, and Node needs one.
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)  # In case the tests' runner ignores Ctrl+C.
envs = freeplay_gym.FreeplayVectorEnv("bisc", 8)
first = envs.reset(seed=1)[0]
def press():
    os.kill(0, signal.CTRL_C_EVENT if os.name == "nt" else signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
for _ in range(5):
    try:
        threading.Timer(0.1, press).start()
        for _ in range(5000):
            envs.step(numpy.zeros(8, int))
        sys.exit("No Ctrl+C came.")
    except KeyboardInterrupt:
        assert numpy.array_equal(envs.reset(seed=1)[0], first)
print("went on")
"""


def test_an_environment_outlives_a_ctrl_c_that_python_handles():
    apart = {"creationflags": subprocess.CREATE_NO_WINDOW} if IS_WINDOWS else {"start_new_session": True}
    result = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, text=True, **apart)
    assert result.stdout == "went on\n", result.stderr


@pytest.mark.skipif(not IS_WINDOWS, reason="other shells read UTF-8")
def test_the_path_for_pip_survives_a_consoles_code_page():
    output = subprocess.check_output(["node", os.environ["FREEPLAY"], "env", "--path"])
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--dry-run",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
    ]
    assert b"freeplay_gym" in subprocess.check_output([*pip, output.decode("cp437").strip()])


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
