"""An Arkanoid bot that goes where the ball came down in the most similar logged scene."""

import pickle
from pathlib import Path
from typing import Any, Dict, Optional, Tuple

Features = Tuple[int, int, int]


def distance(one: Features, other: Features) -> int:
    """A difference in speed counts for more than one in position."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) + 10 * abs(one[2] - other[2])


class MLPlay:
    def __init__(self) -> None:
        with Path(__file__).with_name("model.pickle").open("rb") as file:
            self.examples = pickle.load(file)
        self.last_ball: Optional[Tuple[int, int]] = None

    def update(self, scene_info: Dict[str, Any]) -> str:
        if scene_info["status"] != "GAME_ALIVE":
            return "RESET"
        if not scene_info["ball_served"]:
            return "SERVE_TO_LEFT"
        x, y = scene_info["ball"]
        last_x, last_y = self.last_ball or (x, y)
        self.last_ball = (x, y)

        target = 100
        if y > last_y:
            nearest = min(self.examples, key=lambda example: distance(example, (x, y, x - last_x)))
            target = self.examples[nearest]
        middle = scene_info["platform"][0] + 20
        if abs(target - middle) <= 3:
            return "NONE"
        return "MOVE_LEFT" if target < middle else "MOVE_RIGHT"

    def reset(self) -> None:
        self.last_ball = None
