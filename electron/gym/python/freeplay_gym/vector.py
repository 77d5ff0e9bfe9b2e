"""Many episodes in one process, with one message a step."""

import operator
import os
from collections.abc import Sequence
from typing import SupportsIndex

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .connection import FreeplayError
from .env import Info
from .server import SEED_COUNT, Flags, Floats, Frame, Report, Server


class FreeplayVectorEnv(VectorEnv[Floats, NDArray[np.int64], NDArray[np.generic]]):
    """An episode that has ended begins anew on the next step. Keywords are those of `FreeplayEnv`."""

    def __init__(self, game: str, num_envs: int = 1, **settings: object) -> None:
        self._server = Server(game, num_envs, settings)
        self._generators: dict[int, np.random.Generator] = {}
        self.render_mode = self._server.render_mode
        self._all = np.ones(num_envs, np.bool_)
        self.metadata = {**self._server.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.action_names = self._server.action_names
        self.single_observation_space, self.single_action_space = self._server.make_spaces()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | NDArray[np.integer] | None = None,
        options: Info | None = None,
    ) -> tuple[Floats, Info]:
        """One seed gives the episodes `seed`, `seed + 1` and so on. The option `reset_mask` picks some."""
        if isinstance(seed, (int, np.integer)):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs:
            raise FreeplayError(f"reset() takes one seed, or {self.num_envs}.")
        chosen = np.asarray((options or {}).get("reset_mask", self._all))
        report = self._server.reset(
            [self._seed_of(index, each) if chosen[index] else None for index, each in enumerate(seeds)]
        )
        return report.observations, self._info(report)

    def step(self, actions: NDArray[np.int64]) -> tuple[Floats, Floats, Flags, Flags, Info]:
        report = self._server.step(np.asarray(actions))
        return report.observations, report.rewards, report.terminated, report.truncated, self._info(report)

    def render(self) -> tuple[Frame, ...] | None:  # type: ignore[override]
        return tuple(map(self._server.render, range(self.num_envs))) if self.render_mode else None

    def clone_state(self, index: int) -> str:
        return self._server.clone(index)

    def restore_state(self, states: Sequence[str | None]) -> tuple[Floats, Info]:
        """Takes a state for each episode, or None to leave it as it is."""
        if len(states) != self.num_envs:
            raise FreeplayError(f"restore_state() takes {self.num_envs} states.")
        report = self._server.restore(states)
        return report.observations, self._info(report)

    def save_replay(self, path: str | os.PathLike[str], index: int) -> None:
        self._server.save_replay(path, index)

    def close_extras(self, **kwargs: object) -> None:
        # Gymnasium also closes one that could not be made.
        if hasattr(self, "_server"):
            self._server.close()

    def _seed_of(self, index: int, seed: SupportsIndex | None) -> int:
        """Each episode has a generator of its own, as a single environment does."""
        given = None if seed is None else operator.index(seed)
        if given is not None or index not in self._generators:
            self._generators[index] = seeding.np_random(given)[0]
        return int(self._generators[index].integers(SEED_COUNT)) if given is None else given

    def _info(self, report: Report) -> Info:
        # Gymnasium's custom: the key with an underscore says which episodes have a value.
        info: Info = {"score": report.scores, "_score": self._all, "won": report.won, "_won": self._all}
        if report.masks is not None:
            info.update(action_mask=report.masks, _action_mask=self._all)
        return info
