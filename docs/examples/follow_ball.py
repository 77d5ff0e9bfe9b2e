"""An Arkanoid bot that keeps the platform under the ball."""

from typing import Any, Dict


class MLPlay:
    def update(self, scene_info: Dict[str, Any]) -> str:
        if scene_info["status"] != "GAME_ALIVE":
            return "RESET"
        if not scene_info["ball_served"]:
            return "SERVE_TO_LEFT"

        ball_x, _ = scene_info["ball"]
        middle = scene_info["platform"][0] + 20
        return "MOVE_LEFT" if ball_x < middle else "MOVE_RIGHT"

    def reset(self) -> None:
        pass
