"""Freeplay's games as Gymnasium environments. Importing this registers them."""

import json
from importlib import resources

import gymnasium

from .connection import FreeplayError
from .env import FreeplayEnv
from .vector import FreeplayVectorEnv

__all__ = ["FreeplayEnv", "FreeplayError", "FreeplayVectorEnv"]

# Each game's id, by its environment's name. The build writes this from the list of games.
_GAMES: dict[str, str] = json.loads(resources.files(__name__).joinpath("games.json").read_bytes())
NAMES = tuple(_GAMES)

for _name, _game in _GAMES.items():
    gymnasium.register(
        f"freeplay/{_name}-v0",
        entry_point="freeplay_gym:FreeplayEnv",
        vector_entry_point="freeplay_gym:FreeplayVectorEnv",
        kwargs={"game": _game},
    )
