"""Runs a bot in a Windows job object, which ends all of the bot's processes as soon as this one ends.

Arguments: the most megabytes that they may have in memory, or 0; then "program" with a program
and its arguments, or "shell" with a line for cmd. Needs Python 3.6 and nothing else.
"""

import ctypes
import os
import subprocess
import sys
from ctypes import byref, c_int64, c_size_t, c_uint32, c_void_p, sizeof

assert sys.platform == "win32"

WATCH_SECONDS = 0.1
MOST_PROCESSES = 4096

# Windows' own numbers.
PROCESS_ID_LIST, EXTENDED_LIMITS = 3, 9
KILL_ON_JOB_CLOSE = 0x2000
QUERY_LIMITED_INFORMATION = 0x1000
QUOTA_EXCEEDED = 0xC0000044
UTF_8 = 65001

kernel = ctypes.WinDLL("kernel32", use_last_error=True)
for function in (kernel.CreateJobObjectW, kernel.GetCurrentProcess, kernel.OpenProcess):
    function.restype = c_void_p


class Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_sets", c_size_t * 2),
        ("process_count", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
        ("transfers", c_int64 * 6),
        ("memory", c_size_t * 4),
    )


class ProcessIds(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    _fields_ = (("assigned", c_uint32), ("count", c_uint32), ("ids", c_size_t * MOST_PROCESSES))


class Memory(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("size_and_faults", c_uint32 * 2),
        ("peak_resident", c_size_t),
        ("resident", c_size_t),
        ("pools", c_size_t * 4),
        ("private", c_size_t),
        ("peak_private", c_size_t),
    )


def enter_job() -> c_void_p:
    """What this process starts from now on is in the job too, and cannot leave it."""
    job = c_void_p(kernel.CreateJobObjectW(None, None))
    limits = Limits(flags=KILL_ON_JOB_CLOSE)
    if not (
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, byref(limits), sizeof(limits))
        and kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))
    ):
        raise ctypes.WinError(ctypes.get_last_error())
    return job


def bytes_of(pid: int) -> int:
    memory = Memory()
    process = c_void_p(kernel.OpenProcess(QUERY_LIMITED_INFORMATION, False, pid))
    if process:
        kernel.K32GetProcessMemoryInfo(process, byref(memory), sizeof(memory))
        kernel.CloseHandle(process)
    # The resident figure alone would count shared libraries once for each process.
    return int(min(memory.resident, memory.private))


def bytes_in(job: c_void_p) -> int:
    members = ProcessIds()
    kernel.QueryInformationJobObject(job, PROCESS_ID_LIST, byref(members), sizeof(members), None)
    return sum(bytes_of(pid) for pid in members.ids[: members.count] if pid != os.getpid())


def run(megabytes: int, job: c_void_p, bot: "subprocess.Popen[bytes]") -> int:
    while True:
        try:
            return bot.wait(WATCH_SECONDS if megabytes else None)
        except subprocess.TimeoutExpired:
            if bytes_in(job) > megabytes * 2**20:
                return QUOTA_EXCEEDED


def main() -> None:
    megabytes, kind, *words = sys.argv[1:]
    job = enter_job()
    # Many programs read and write pipes in their console's code page. This console is hidden, and the bot's own.
    kernel.SetConsoleCP(UTF_8)
    kernel.SetConsoleOutputCP(UTF_8)
    is_line = kind == "shell"
    shell = os.environ.get("COMSPEC", "cmd.exe")
    bot = subprocess.Popen(
        f'"{shell}" /d /s /c "{words[0]}"' if is_line else words, stdin=0, stdout=1, stderr=2
    )
    kernel.ExitProcess(c_uint32(run(int(megabytes), job, bot)))


if __name__ == "__main__":
    main()
