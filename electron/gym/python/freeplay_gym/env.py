"""One episode at a time."""

import operator
import os

import gymnasium
import numpy as np

from .connection import FreeplayError
from .server import SEED_COUNT, Flags, Floats, Frame, Report, Server

Info = dict[str, object]


class FreeplayEnv(gymnasium.Env[Floats, np.int64]):
    """Keywords are the game's options, and `opponents`, `seat`, `frameskip` and `max_frames`."""

    # Gymnasium reads this before it makes an environment.
    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, game: str, **settings: object) -> None:
        self._server = Server(game, 1, settings)
        self.render_mode = self._server.render_mode
        self.metadata = self._server.metadata
        self._report: Report | None = None
        self.action_names = self._server.action_names
        self.observation_space, self.action_space = self._server.make_spaces()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        seed = None if seed is None else operator.index(seed)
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

    def render(self) -> Frame | None:  # type: ignore[override]
        return self._server.render(0) if self.render_mode else None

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
