"""An Arkanoid bot that works out where the ball will come down."""

import random
from typing import Any, Dict, Optional, Tuple

PLATFORM_Y = 395  # where the ball's top is when it lands
RIGHT_WALL = 195  # and its left side, when it touches the right wall


def landing_x(x: int, y: int, speed_x: int, speed_y: int) -> int:
    if speed_y <= 0:
        return RIGHT_WALL // 2  # On its way up: wait in the middle.
    while y < PLATFORM_Y:
        x, y = x + speed_x, y + speed_y
        if not 0 < x < RIGHT_WALL:
            x, speed_x = min(max(x, 0), RIGHT_WALL), -speed_x
    return x


class MLPlay:
    def __init__(self) -> None:
        self.random = random.Random(1)
        self.last_ball: Optional[Tuple[int, int]] = None
        self.reset()

    def update(self, scene_info: Dict[str, Any]) -> str:
        if scene_info["status"] != "GAME_ALIVE":
            return "RESET"
        x, y = scene_info["ball"]
        last_x, last_y = self.last_ball or (x, y)
        self.last_ball = (x, y)

        middle = scene_info["platform"][0] + 20
        target = landing_x(x, y, x - last_x, y - last_y) if scene_info["ball_served"] else self.serve_at
        if target < middle - 3:
            return "MOVE_LEFT"
        if target > middle + 3:
            return "MOVE_RIGHT"
        if not scene_info["ball_served"]:
            return self.random.choice(["SERVE_TO_LEFT", "SERVE_TO_RIGHT"])
        return "NONE"

    def reset(self) -> None:
        self.last_ball = None
        # A different serve each round makes for varied logs.
        self.serve_at = self.random.randrange(20, 181, 5)
