"""The episodes that the `freeplay env` process runs for one environment."""

import json
import math
import os
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .connection import BINARY, JSON, Connection, FreeplayError, encode

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Frame = NDArray[np.uint8]

SEED_COUNT = 2**32


class Report(NamedTuple):
    """What a step tells, with one row for each episode."""

    observations: Floats
    rewards: Floats
    scores: Floats
    terminated: Flags
    truncated: Flags
    won: Flags
    masks: NDArray[np.int8] | None


class Server:
    """Some episodes of one game, which step together."""

    def __init__(self, game: str, count: int, settings: dict[str, object]) -> None:
        options = dict(settings)
        render_mode = options.pop("render_mode", None)
        if render_mode not in (None, "rgb_array"):
            raise FreeplayError(f'There is no render mode "{render_mode}". Use "rgb_array".')
        self.render_mode = "rgb_array" if render_mode else None
        opponents = options.pop("opponents", None) or []
        steps = options.pop("max_episode_steps", None)
        wishes = {
            "game": game,
            "num_envs": count,
            "opponents": [opponents] if isinstance(opponents, str) else opponents,
            "seat": options.pop("seat", 0),
            "frameskip": options.pop("frameskip", 1),
            "max_frames": options.pop("max_frames", 50_000),
            "max_episode_steps": None if steps == -1 else steps,
            "options": [f"{key}={value}" for key, value in options.items()],
        }
        self._open(Connection(), wishes, None)
        if render_mode and not self._frame_shape:
            self.close()
            # Stable-baselines3 passes a render_mode, and retries without it only after a TypeError.
            raise TypeError(f"{game} has no render mode. Call save_replay(), and watch it in the arcade.")

    def _open(self, connection: Connection, wishes: dict[str, Any], states: list[str] | None) -> None:
        self.pid = connection.pid
        self._connection = connection
        self._slot = connection.take_slot()
        self.close = weakref.finalize(self, connection.free_slot, self._slot)
        self._has_begun = states is not None
        try:
            about = json.loads(self._call("open", **wishes))
            if states is not None:
                self._call("restore", states=states)
        except BaseException:
            self.close()
            raise
        # A copy gets the level itself, since its file may have changed, or be on another machine.
        self._wishes = {**wishes, "settled": about["options"]}
        self.action_names: list[str] = about["actions"]
        self._frame_shape: list[int] | None = about["frameShape"]
        self.metadata = {
            "render_modes": ["rgb_array"] if self._frame_shape else [],
            "render_fps": about["fps"],
        }
        self._count: int = wishes["num_envs"]
        self._shape = (self._count, *about["shape"])
        self._size: int = math.prod(self._shape)
        self._is_masked: bool = about["isMasked"]

    def __getstate__(self) -> tuple[dict[str, Any], list[str] | None]:
        return self._wishes, [self.clone(index) for index in range(self._count)] if self._has_begun else None

    def __setstate__(self, state: tuple[dict[str, Any], list[str] | None]) -> None:
        self._open(Connection(), *state)

    def __deepcopy__(self, memo: object) -> "Server":
        """Shares the process, since a tree search makes thousands of copies."""
        copy = Server.__new__(Server)
        copy._open(self._connection, *self.__getstate__())
        return copy

    def make_spaces(self) -> tuple[spaces.Box, "spaces.Discrete[np.int64]"]:
        """The spaces of one episode's observations and actions."""
        return spaces.Box(-1, 1, self._shape[1:], np.float32), spaces.Discrete(len(self.action_names))

    def reset(self, seeds: Sequence[int | None]) -> Report:
        """An episode whose seed is None goes on as it is."""
        wrapped = [seed if seed is None else seed % SEED_COUNT for seed in seeds]
        return self._unpack(self._call("reset", seeds=wrapped))

    def step(self, actions: NDArray[np.int64]) -> Report:
        if actions.dtype.kind not in "iu" or (actions >> 8).any():
            raise FreeplayError(f"Actions are whole numbers from 0 to {len(self.action_names) - 1}.")
        return self._unpack(self._connection.exchange(self._slot, BINARY, actions.astype(np.uint8).tobytes()))

    def clone(self, index: int) -> str:
        return str(json.loads(self._call("clone", index=index)))

    def restore(self, states: Sequence[str | None]) -> Report:
        return self._unpack(self._call("restore", states=states))

    def save_replay(self, path: str | os.PathLike[str], index: int) -> None:
        Path(path).write_bytes(self._call("replay", index=index))

    def render(self, index: int) -> Frame:
        assert self._frame_shape
        return np.frombuffer(self._call("render", index=index), np.uint8).reshape(self._frame_shape)

    def _call(self, call: str, **arguments: object) -> bytearray:
        return self._connection.exchange(self._slot, JSON, encode(call, **arguments))

    def _unpack(self, answer: bytearray) -> Report:
        self._has_begun = True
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
