"""The modules through which a function ml_loop(), written for MLGame 5 or 6, asks for its scenes."""

import inspect
import os
import sys
from enum import Enum
from types import ModuleType
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Tuple

Scene = Dict[str, Any]
# A scene and the commands that are possible in it. The final scene has none.
Turn = Tuple[Scene, List[str]]


class GameStatus(str, Enum):
    GAME_ALIVE = "GAME_ALIVE"
    GAME_OVER = "GAME_OVER"
    GAME_PASS = "GAME_PASS"


class PlatformAction(str, Enum):
    SERVE_TO_LEFT = "SERVE_TO_LEFT"
    SERVE_TO_RIGHT = "SERVE_TO_RIGHT"
    MOVE_LEFT = "MOVE_LEFT"
    MOVE_RIGHT = "MOVE_RIGHT"
    NONE = "NONE"


class GameCommand(NamedTuple):
    frame: int
    command: PlatformAction


class SceneInfo:
    """A scene with attributes in place of keys."""

    def __init__(self, **scene: Any) -> None:
        self.command = None
        self.__dict__.update(scene)

    def __repr__(self) -> str:
        return f"SceneInfo({self.__dict__})"


class InputEnded(BaseException):
    """The last round is over. It is not an Exception, so a bot's `except Exception` lets it pass."""


class Link:
    """Holds an answer back until the bot asks for the next scene, so that each scene gets exactly one."""

    def __init__(self, turns: Iterator[Turn], answer: Callable[[Any], None]) -> None:
        self.turns = turns
        self.answer = answer
        self.commands: List[Any] = []
        self.waiting: Optional[Turn] = None
        self.has_seen_end = False

    def await_turn(self) -> Turn:
        if self.waiting is None:
            self.answer(self.commands[0] if self.commands else None)
            self.waiting = next(self.turns, None)
        if self.waiting is None:
            raise InputEnded
        return self.waiting

    def receive(self) -> Scene:
        scene, possible = self.await_turn()
        self.waiting = None
        self.commands = []
        self.has_seen_end = not possible
        return scene

    def send(self, message: Any) -> None:
        self.commands.append(message.get("command") if isinstance(message, dict) else message)

    def play(self, ml_loop: Callable[..., Any], side: str) -> bool:
        """A loop that returns at a round's end is called again for the next. False if it returns earlier."""
        parameters = inspect.signature(ml_loop).parameters.values()
        takes_side = any(each.default is each.empty for each in parameters)
        try:
            while True:
                self.has_seen_end = False
                ml_loop(*([side] if takes_side else []))
                if not self.has_seen_end:
                    return False
                self.await_turn()
        except InputEnded:
            return True

    def install(self, game: str) -> None:
        """Call once the bot's folders are on the path."""
        add_module(
            "mlgame.communication.ml",
            ml_ready=lambda: None,
            recv_from_game=self.receive,
            send_to_game=self.send,
        )
        add_module(
            f"games.{game}.communication",
            ml_ready=lambda: None,
            get_scene_info=lambda: SceneInfo(**self.receive()),
            send_instruction=lambda frame, command: self.send(command),
            SceneInfo=SceneInfo,
            GameStatus=GameStatus,
            PlatformAction=PlatformAction,
            GameCommand=GameCommand,
        )


def add_module(name: str, **members: Any) -> ModuleType:
    """Stands in for a checkout's package, which may need pygame. The files in it can still be imported."""
    module = sys.modules[name] = ModuleType(name)
    folders = [os.path.join(entry, *name.split(".")) for entry in sys.path]
    module.__dict__.update(members, __path__=[folder for folder in folders if os.path.isdir(folder)])
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules.get(parent) or add_module(parent), child, module)
    return module
