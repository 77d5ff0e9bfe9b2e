"""The `freeplay env` process, and the messages to and from it."""

import io
import json
import os
import secrets
import shutil
import struct
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np

# The length of a message's content, and its kind.
HEADER = struct.Struct("<IB")
BINARY, JSON, ERROR = range(3)
# A longer request may be only half sent when Ctrl+C comes.
WHOLE_BYTES = 4096


class FreeplayError(Exception):
    """Freeplay refused a request, or could not be started."""


def is_appimage(program: str) -> bool:
    """An AppImage may have been renamed, so its signature counts as well as its name."""
    with open(program, "rb") as file:
        return program.lower().endswith(".appimage") or file.read(11)[8:] == b"AI\x02"


def find_command() -> list[str]:
    named = os.environ.get("FREEPLAY") or "freeplay"
    is_script = named.endswith(".js")
    if is_script and not Path(named).is_file():
        raise FreeplayError(f"FREEPLAY names {named}, which does not exist.")
    wanted = "node" if is_script else named
    program = shutil.which(wanted)
    if program is None and Path(wanted).is_file():
        raise FreeplayError(f"FREEPLAY names {named}, which is not executable.")
    if program is None:
        raise FreeplayError(f'"{wanted}" was not found. Put it on the PATH, or set FREEPLAY to the command.')
    if is_script:
        return [program, named]
    return [program, "--cli"] if is_appimage(program) else [program]


def plain(value: object) -> object:
    """Lets JSON take NumPy's numbers."""
    return value.tolist() if isinstance(value, (np.generic, np.ndarray)) else str(value)


def encode(call: str, **arguments: object) -> bytes:
    return json.dumps({"call": call, **arguments}, default=plain).encode()


class Connection:
    """Serves an environment and its deep copies, each in a slot of its own, and ends with the last of them."""

    def __init__(self) -> None:
        # This mark comes before and after each answer, since a wrapper script may print to the same pipe.
        mark = secrets.token_hex(4)
        # In a session or a group of its own, the process outlives a Ctrl+C that Python handles.
        self._process = subprocess.Popen(
            [*find_command(), "env", "--mark", mark],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdin and isinstance(self._process.stdout, io.BufferedReader)
        self.pid = self._process.pid
        self._input, self._output = self._process.stdin, self._process.stdout
        self._mark = mark.encode()
        self._lock = threading.Lock()
        self._slots: set[int] = set()
        self._freed: list[int] = []
        self._slot_count = 0
        self._current: int | None = None
        self._is_behind = False

    def take_slot(self) -> int:
        with self._lock:
            self._slot_count += 1
            self._slots.add(self._slot_count)
            return self._slot_count

    def free_slot(self, slot: int) -> None:
        """Sends nothing, since the garbage collector may call this in the middle of an exchange."""
        self._slots.remove(slot)
        self._freed.append(slot)
        if not self._slots:
            self._stop()

    def exchange(self, slot: int, kind: int, content: bytes) -> bytearray:
        with self._lock:
            if self._input.closed or slot not in self._slots:
                raise FreeplayError("This environment is closed. Make a new one.")
            try:
                if self._is_behind:
                    self._catch_up()
                if slot != self._current:
                    freed, self._freed = self._freed, []
                    self._send(JSON, encode("use", slot=slot, freed=freed))
                    self._receive()
                    self._current = slot
                self._send(kind, content)
                return self._receive()
            except (OSError, EOFError) as error:
                self._stop()
                raise FreeplayError(
                    '"freeplay env" has ended. Is Freeplay as new as this package?'
                ) from error
            except FreeplayError:
                raise
            except BaseException:
                # Such as Ctrl+C. An answer, or a part of one, may be left in the pipe.
                self._is_behind, self._current = True, None
                raise

    def _send(self, kind: int, content: bytes) -> None:
        message = HEADER.pack(len(content), kind) + content
        try:
            self._input.write(message)
            self._input.flush()
        except OSError:
            pass  # It has ended, and what it printed may say why.
        except KeyboardInterrupt:
            if len(message) > WHOLE_BYTES:
                self._stop()
            raise

    def _read(self, count: int) -> bytes:
        data = self._output.read(count)
        if len(data) < count:
            print(data.decode(errors="replace"), end="", file=sys.stderr)
            raise EOFError
        return data

    def _receive(self) -> bytearray:
        mark = self._mark
        start = self._read(len(mark) + HEADER.size)
        if not start.startswith(mark):
            start = self._pass_stray_output(start)
        length, kind = HEADER.unpack_from(start, len(mark))
        answer = bytearray(self._output.read(length))
        if self._output.read(len(mark)) != mark:
            raise EOFError("An answer was cut short, or something was printed into it.")
        if kind == ERROR:
            raise FreeplayError(answer.decode())
        return answer

    def _pass_stray_output(self, start: bytes) -> bytes:
        """Shows what comes before an answer, and gives the answer's start."""
        seen, size = bytearray(start), len(start)
        try:
            while not seen.startswith(self._mark, len(seen) - size):
                seen += self._read(1)
            start, seen = bytes(seen[-size:]), seen[:-size]
            return start
        finally:
            print(seen.decode(errors="replace"), end="", file=sys.stderr)

    def _catch_up(self) -> None:
        """Drops all that comes before the answer to a new request."""
        word = secrets.token_hex(8)
        self._send(JSON, encode("echo", word=word))
        end, seen = word.encode() + self._mark, b""
        while end not in seen:
            piece = self._output.read1()
            if not piece:
                raise EOFError
            seen = seen[-len(end) :] + piece
        self._is_behind = False

    def _stop(self) -> None:
        if self._input.closed:
            return
        try:
            # This closes its input, on which it ends by itself.
            self._process.communicate(timeout=2)
        except (subprocess.TimeoutExpired, OSError):
            self._process.kill()
            self._process.wait()
