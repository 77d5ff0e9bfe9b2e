"""The `freeplay env` process, which runs the real rules."""

import json
import math
import os
import shutil
import struct
import subprocess
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

SEED_COUNT = 2**32
# The length of a message's content, and its kind.
HEADER = struct.Struct("<IB")
BINARY, JSON, ERROR = range(3)


class FreeplayError(Exception):
    """Freeplay refused a request, or could not be started."""


class Report(NamedTuple):
    """What a step tells, with one row for each episode."""

    observations: Floats
    rewards: Floats
    scores: Floats
    terminated: Flags
    truncated: Flags
    won: Flags
    masks: NDArray[np.int8] | None


def find_command() -> list[str]:
    named = os.environ.get("FREEPLAY") or "freeplay"
    is_script = named.endswith(".js")
    if is_script and not Path(named).is_file():
        raise FreeplayError(f"FREEPLAY names {named}, which does not exist.")
    wanted = "node" if is_script else named
    program = shutil.which(wanted)
    if program is None:
        raise FreeplayError(f'"{wanted}" was not found. Put it on the PATH, or set FREEPLAY to the command.')
    return [program, named] if is_script else [program]


def stop(process: "subprocess.Popen[bytes]") -> None:
    try:
        # This closes its input, on which it ends by itself.
        process.communicate(timeout=2)
    except (subprocess.TimeoutExpired, OSError):
        process.kill()
        process.wait()


def plain(value: object) -> object:
    """Lets JSON take NumPy's numbers."""
    return value.item() if isinstance(value, np.generic) else str(value)


class Server:
    """Some episodes of one game, which step together."""

    def __init__(self, game: str, count: int, settings: dict[str, object]) -> None:
        options = dict(settings)
        if options.pop("render_mode", None) is not None:
            # Stable-baselines3 asks for one by itself, and does without only after a TypeError.
            raise TypeError("There is no render mode. Call save_replay(), and watch it in the arcade.")
        opponents = options.pop("opponents", None) or []
        wishes = {
            "opponents": [opponents] if isinstance(opponents, str) else opponents,
            "seat": options.pop("seat", 0),
            "frameskip": options.pop("frameskip", 1),
            "max_frames": options.pop("max_frames", 50_000),
            "options": [f"{key}={value}" for key, value in options.items()],
        }
        # In a session of its own, it outlives a Ctrl+C that Python handles.
        process = subprocess.Popen(
            [*find_command(), "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert process.stdin and process.stdout
        self.pid = process.pid
        self._input, self._output = process.stdin, process.stdout
        self.close = weakref.finalize(self, stop, process)
        try:
            about = json.loads(self._call("open", game=game, num_envs=count, **wishes))
        except FreeplayError:
            self.close()
            raise
        self.action_names: list[str] = about["actions"]
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self.action_names))
        self.observation_space = spaces.Box(-1, 1, tuple(about["shape"]), np.float32)
        self._count = count
        self._shape = (count, *about["shape"])
        self._size: int = math.prod(self._shape)
        self._is_masked: bool = about["isMasked"]

    def reset(self, seeds: Sequence[int | None]) -> Report:
        """An episode whose seed is None goes on as it is."""
        wrapped = [seed if seed is None else seed % SEED_COUNT for seed in seeds]
        return self._unpack(self._call("reset", seeds=wrapped))

    def step(self, actions: NDArray[np.int64]) -> Report:
        if actions.dtype.kind not in "iu" or (actions >> 8).any():
            raise FreeplayError(f"Actions are whole numbers from 0 to {len(self.action_names) - 1}.")
        return self._unpack(self._exchange(BINARY, actions.astype(np.uint8).tobytes()))

    def clone(self, index: int) -> str:
        return str(json.loads(self._call("clone", index=index)))

    def restore(self, states: Sequence[str | None]) -> Report:
        return self._unpack(self._call("restore", states=states))

    def save_replay(self, path: str | os.PathLike[str], index: int) -> None:
        Path(path).write_bytes(self._call("replay", index=index))

    def _call(self, call: str, **arguments: object) -> bytearray:
        return self._exchange(JSON, json.dumps({"call": call, **arguments}, default=plain).encode())

    def _exchange(self, kind: int, content: bytes) -> bytearray:
        if not self.close.alive:
            raise FreeplayError("This environment is closed. Make a new one.")
        try:
            self._input.write(HEADER.pack(len(content), kind) + content)
            self._input.flush()
            length, answer_kind = HEADER.unpack(self._output.read(HEADER.size))
            answer = bytearray(self._output.read(length))
        except (OSError, struct.error) as error:
            self.close()
            raise FreeplayError('"freeplay env" has ended. Is Freeplay as new as this package?') from error
        except KeyboardInterrupt:
            # Half an answer may be left in the pipe.
            self.close()
            raise
        if answer_kind == ERROR:
            raise FreeplayError(answer.decode())
        return answer

    def _unpack(self, answer: bytearray) -> Report:
        count, size = self._count, self._size
        floats = np.frombuffer(answer, np.float32, size + 2 * count)
        flags = np.frombuffer(answer, np.bool_, offset=floats.nbytes)
        return Report(
            floats[:size].reshape(self._shape),
            floats[size:-count],
            floats[-count:],
            flags[:count],
            flags[count : 2 * count],
            flags[2 * count : 3 * count],
            flags[3 * count :].view(np.int8).reshape(count, -1) if self._is_masked else None,
        )
