"""A bot that plays any Freeplay game, badly. Copy it and make it better.

freeplay -i ml_play_template.py GAME
"""

import random
from typing import Any, Dict, Sequence


class MLPlay:
    def __init__(self, ai_name: str = "1P", *args: Any, **kwargs: Any) -> None:
        """Runs once, before the first round. Load a model here."""
        self.random = random.Random(ai_name)
        self.command = ""

    def update(self, scene_info: Dict[str, Any], commands: Sequence[str] = ("NONE",)) -> str:
        """Gets what the bot sees and what it may answer. The game waits for the answer."""
        if scene_info["status"] != "GAME_ALIVE" or not commands:
            return "RESET"

        if not self.command:
            print("The scene has:", ", ".join(scene_info))
            print("The commands are:", ", ".join(commands))

        # Your idea goes here. This one keeps a random command for a while.
        if self.command not in commands or self.random.random() < 0.1:
            self.command = self.random.choice(commands)
        return self.command

    def reset(self) -> None:
        """Runs after the final scene of each round."""
        self.command = ""
