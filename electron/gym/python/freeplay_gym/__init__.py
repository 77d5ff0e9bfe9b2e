"""Freeplay's games as Gymnasium environments. Importing this registers them."""

import gymnasium

from .env import FreeplayEnv
from .server import FreeplayError
from .vector import FreeplayVectorEnv

__all__ = ["FreeplayEnv", "FreeplayError", "FreeplayVectorEnv"]

NAMES = ("Arkanoid", "PacMan", "Redshirt", "HorseChess", "BISC")

for _name in NAMES:
    gymnasium.register(
        f"freeplay/{_name}-v0",
        entry_point="freeplay_gym:FreeplayEnv",
        vector_entry_point="freeplay_gym:FreeplayVectorEnv",
        kwargs={"game": _name.lower()},
    )
