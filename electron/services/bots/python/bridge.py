"""Runs a class MLPlay or a function ml_loop, written for MLGame or PAIA, as a Freeplay bot.

Messages arrive as pickles on standard input. Answers share standard output
with the bot's prints, behind a mark. Needs Python 3.6 and nothing else.
"""

import functools
import importlib
import importlib.machinery
import importlib.util
import inspect
import json
import os
import pickle
import random
import re
import sys
import traceback
from types import ModuleType
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

# Python must write no cache into the installed app, and the bot must not import from this file's folder.
skips_cache, sys.dont_write_bytecode = sys.dont_write_bytecode, True
sys.path.insert(0, os.path.dirname(__file__))
from freeplay_loop import Link  # noqa: E402

sys.dont_write_bytecode = skips_cache
sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]

Scene = Dict[str, Any]
Update = Callable[[Scene, List[str]], Any]

# The package of a script that is in none, so that its relative imports work.
LOOSE_PACKAGE = "freeplay_bot"
CHANGEABLE = {list, dict}
# What a traceback shows of a bot for MLGame 4.0, or for the versions before it, which had no package `games`.
MLGAME_4 = re.compile(r"GameInstruction|SceneInfo\.STATUS_|(import|from) arkanoid\.communication")
MLGAME_4_ADVICE = (
    "It was written for MLGame 4.0 or older, whose game had no serve. "
    "From games.arkanoid.communication, import PlatformAction and GameStatus, and not GameInstruction. "
    "Then begin each round by sending PlatformAction.SERVE_TO_LEFT or SERVE_TO_RIGHT."
)


class UnusableScript(Exception):
    """The script loads, but is no bot."""


def take_pipes() -> Tuple[int, int]:
    """Keeps private copies of standard input and output, which the bot can neither read from nor close."""
    messages = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return messages, os.dup(1)


def read_messages(pipe: int) -> Iterator[Any]:
    """The next message is sent only once this one is answered, so a read never holds two."""
    data = b""
    for piece in iter(functools.partial(os.read, pipe, 65536), b""):
        data += piece
        try:
            message = pickle.loads(data)
        except (EOFError, pickle.UnpicklingError):
            continue  # The rest is still to come.
        data = b""
        yield message


class SeedingLoader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        module.seed(bot_seed())


class NumpySeeder:
    """Seeds NumPy as it is imported, so that a bot which has no use for it need not wait for it."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> Optional[importlib.machinery.ModuleSpec]:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec and isinstance(spec.loader, importlib.machinery.SourceFileLoader):
            spec.loader = SeedingLoader(name, spec.loader.path)
        return spec


def bot_seed() -> int:
    return int(os.environ["FREEPLAY_BOT_SEED"])


class ScriptFinder:
    """Lets a worker process import the script by its module's name, whatever its file is called."""

    def __init__(self, spec: importlib.machinery.ModuleSpec) -> None:
        self.spec = spec

    def find_spec(self, name: str, path: Any, target: Any = None) -> Optional[importlib.machinery.ModuleSpec]:
        return self.spec if name == self.spec.name else None


def prepare_script(file: str, source: bytes, link: Link) -> importlib.machinery.ModuleSpec:
    """Makes its imports work, and names it as MLGame would, if it is in a checkout."""
    folder, name = os.path.split(os.path.splitext(file)[0])
    parts = folder.split(os.sep)
    starts = [at for at in range(len(parts) - 2) if parts[at] == "games" and parts[at + 2] == "ml"]
    sys.path[:0] = [folder, os.getcwd()]
    sys.argv = [file]
    if starts:
        sys.path.insert(0, os.sep.join(parts[: starts[-1]]) + os.sep)
    if b"ml_loop" in source:
        link.install(os.environ["FREEPLAY_GAME"])
    if starts:
        package = ".".join(parts[starts[-1] :])
        importlib.import_module(package)
    else:
        package = LOOSE_PACKAGE
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [folder]

    full_name = package + "." + name.replace(".", "_")
    loader = importlib.machinery.SourceFileLoader(full_name, file)
    spec = importlib.util.spec_from_file_location(full_name, file, loader=loader)
    assert spec
    return spec


def import_script(file: str, link: Link) -> ModuleType:
    source = read_script(file)
    spec = prepare_script(file, source, link)
    os.environ["FREEPLAY_SCRIPT"] = file
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # A pickled model may refer to the script's classes by its bare name.
    sys.modules.setdefault(os.path.basename(os.path.splitext(file)[0]), module)
    # From the source every time: cached bytecode misses an edit made within the same second.
    exec(compile(source, file, "exec", dont_inherit=True), module.__dict__)
    return module


def read_script(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def prepare_worker() -> None:
    """A worker that multiprocessing spawns runs this file anew, and then asks for the bot's functions by name."""
    file = os.environ["FREEPLAY_SCRIPT"]
    spec = prepare_script(file, read_script(file), Link(iter(()), lambda command: None))
    sys.meta_path.insert(0, ScriptFinder(spec))


def is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty and parameter.kind == parameter.POSITIONAL_OR_KEYWORD


def create_player(module: ModuleType, greeting: Dict[str, Any]) -> Any:
    """MLGame passes nothing or the side; PAIA passes ai_name and game_params."""
    if not callable(getattr(module, "MLPlay", None)):
        raise UnusableScript(f"{module.__file__} has no class MLPlay, and no function ml_loop.")
    parameters = inspect.signature(module.MLPlay).parameters
    takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters.values())
    offered = {key: greeting[key] for key in ("ai_name", "game_params")}
    arguments = {key: value for key, value in offered.items() if takes_any or key in parameters}
    first = next(iter(parameters.values()), None)
    if first and is_required(first):
        arguments.setdefault(first.name, greeting["ai_name"])
    return module.MLPlay(**arguments)


def adapt_update(player: Any) -> Update:
    """Passes PAIA's keyboard, and our own commands, only to a bot that asks for them."""
    if not callable(getattr(player, "update", None)):
        raise UnusableScript("The class MLPlay has no method update(self, scene_info).")
    update = player.update
    extras = list(inspect.signature(update).parameters.values())[1:]
    takes_commands = any(each.name == "commands" for each in extras)
    keyboards = [
        each.name
        for each in extras
        if each.name.startswith("keyboard") or (each is extras[0] and is_required(each))
    ]
    if not keyboards and not takes_commands:
        if extras and extras[0].kind == extras[0].VAR_POSITIONAL:
            return lambda scene, commands: update(scene, [])
        return lambda scene, commands: update(scene)

    def call(scene: Scene, commands: List[str]) -> Any:
        arguments: Dict[str, List[str]] = {name: [] for name in keyboards}
        if takes_commands:
            arguments["commands"] = commands.copy()
        return update(scene, **arguments)

    return call


class Scenes:
    """Puts each scene together from its changes, in lists that are the bot's to alter."""

    def __init__(self) -> None:
        self.fields: Scene = {}
        self.copiers: Dict[str, Callable[[], Any]] = {}

    def advance(self, changed: Scene) -> Scene:
        self.fields.update(changed)
        for key, value in changed.items():
            if type(value) in CHANGEABLE:
                self.copiers[key] = copier_of(value)
            elif key in self.copiers:
                del self.copiers[key]
        scene = self.fields.copy()
        for key, copy in self.copiers.items():
            scene[key] = copy()
        return scene


def copier_of(value: Any) -> Callable[[], Any]:
    if isinstance(value, list) and CHANGEABLE.isdisjoint(map(type, value)):
        return value.copy
    return functools.partial(pickle.loads, pickle.dumps(value))


def describe(error: BaseException) -> str:
    """The bot's own traceback, without the frames of the bridge."""
    if isinstance(error, UnusableScript):
        return str(error)
    lines = traceback.format_exception(type(error), error, error.__traceback__)
    ours = (
        f'  File "{os.path.dirname(__file__)}{os.sep}freeplay_',
        f'  File "{__file__}"',
        '  File "<frozen importlib',
    )
    text = "".join(line for line in lines if not line.startswith(ours))
    if isinstance(error, (ImportError, AttributeError)) and MLGAME_4.search(text):
        return MLGAME_4_ADVICE
    return text + "The bot exited by itself." if isinstance(error, SystemExit) else text


def read_turns(messages: Iterator[Any]) -> Iterator[Tuple[Scene, List[str]]]:
    scenes = Scenes()
    commands: List[str] = []
    for is_whole, changed, new_commands in messages:
        if is_whole:
            scenes = Scenes()
        if new_commands is not None:
            commands = new_commands
        yield scenes.advance(changed), commands


def play(messages: Iterator[Any], greeting: Dict[str, Any], answer: Callable[[Any], None]) -> None:
    random.seed(bot_seed())
    sys.meta_path.insert(0, NumpySeeder())

    turns = read_turns(messages)
    link = Link(turns, answer)
    module = import_script(greeting["file"], link)
    if hasattr(module, "ml_loop") and not hasattr(module, "MLPlay"):
        if not link.play(module.ml_loop, greeting["ai_name"]):
            raise UnusableScript("ml_loop() returned before the round was over.")
        return

    player = create_player(module, greeting)
    update = adapt_update(player)
    reset = getattr(player, "reset", lambda: None)
    answer(None)
    for scene, commands in turns:
        command = update(scene, commands)
        # The final scene is the one with no commands.
        if not commands or (isinstance(command, str) and command == "RESET"):
            reset()
        answer(command)


def main() -> None:
    pipe, answers = take_pipes()
    messages = read_messages(pipe)
    greeting = next(messages)

    def encode(value: Any) -> bytes:
        return "\0{}{}\n".format(greeting["token"], json.dumps(value)).encode("ascii")

    encode_command = functools.lru_cache(maxsize=256)(encode)

    def answer(command: Any) -> None:
        is_word = command is None or isinstance(command, str)
        os.write(answers, encode_command(command if is_word else repr(command)))

    try:
        play(messages, greeting, answer)
    except BaseException as error:
        os.write(answers, encode({"error": describe(error)}))


if __name__ == "__main__":
    main()
elif __name__ == "__mp_main__":
    prepare_worker()
