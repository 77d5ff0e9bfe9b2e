"""One episode at a time."""

import os

import gymnasium
import numpy as np

from .server import SEED_COUNT, Flags, Floats, FreeplayError, Report, Server

Info = dict[str, object]


class FreeplayEnv(gymnasium.Env[Floats, np.int64]):
    """Keywords are the game's options, and `opponents`, `seat`, `frameskip` and `max_frames`."""

    def __init__(self, game: str, **settings: object) -> None:
        self._server = Server(game, 1, settings)
        self._report: Report | None = None
        self.action_names = self._server.action_names
        self.action_space = self._server.action_space
        self.observation_space = self._server.observation_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        return self._take(
            self._server.reset([int(self.np_random.integers(SEED_COUNT)) if seed is None else seed])
        )

    def step(self, action: int | np.int64) -> tuple[Floats, float, bool, bool, Info]:
        if self._report is None or self._report.terminated[0] or self._report.truncated[0]:
            raise gymnasium.error.ResetNeeded("No episode is under way. Call reset().")
        report = self._server.step(np.asarray(action))
        observation, info = self._take(report)
        return (
            observation,
            float(report.rewards[0]),
            bool(report.terminated[0]),
            bool(report.truncated[0]),
            info,
        )

    def action_masks(self) -> Flags:
        """Which actions are possible now."""
        if self._report is None:
            raise FreeplayError("Call reset() first.")
        masks = self._report.masks
        return np.ones(len(self.action_names), np.bool_) if masks is None else masks[0].astype(np.bool_)

    def clone_state(self) -> str:
        """The episode as it is now, for `restore_state` of any environment with the same keywords."""
        return self._server.clone(0)

    def restore_state(self, state: str) -> tuple[Floats, Info]:
        return self._take(self._server.restore([state]))

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `freeplay replay`."""
        self._server.save_replay(path, 0)

    def close(self) -> None:
        self._server.close()

    def _take(self, report: Report) -> tuple[Floats, Info]:
        self._report = report
        info: Info = {"score": float(report.scores[0]), "won": bool(report.won[0])}
        if report.masks is not None:
            info["action_mask"] = report.masks[0]
        return report.observations[0], info
