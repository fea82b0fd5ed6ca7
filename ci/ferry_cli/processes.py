"""Running the C programs, and ending them."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from ferry_cli.errors import Exit
from ferry_cli.installation import program

LOG_TAIL = 4000  # bytes that are kept of a worker's standard error


@dataclass(frozen=True)
class Ended:
    status: Exit
    output: str
    message: str  # what it said on standard error, and how it ended if that was not by exiting


def become(name: str, arguments: Sequence[str]) -> NoReturn:
    """Replaces this process, so that signals and the exit status need no relay."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, which exec would keep
    os.execv(program(name), ["ferry", *arguments])


def run_isolated(name: str, arguments: Sequence[str], timeout: float | None = None) -> Ended:
    """Runs one of this installation's programs."""
    return run_at(program(name), arguments, timeout)


def run_at(
    path: Path, arguments: Sequence[str], timeout: float | None, folder: Path | None = None
) -> Ended:
    """A crash or a time-out counts as a failed check."""
    try:
        done = subprocess.run(
            [path, *arguments], cwd=folder, capture_output=True, timeout=timeout, check=False
        )
    except subprocess.TimeoutExpired:
        return Ended(Exit.CHECK_FAILED, "", timed_out(timeout or 0))
    return ending(path.name, done.returncode, done.stdout, done.stderr)


def timed_out(seconds: float) -> str:
    return f"timed out after {seconds:g} s; see --timeout"


def ending(name: str, code: int, output: bytes, errors: bytes) -> Ended:
    said = errors.decode(errors="replace").replace(f"{name}: error: ", "").strip()
    if code in set(Exit):
        return Ended(Exit(code), os.fsdecode(output), said)
    cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
    return Ended(Exit.CHECK_FAILED, "", f"crashed ({cause})\n{said}".strip())


def kill(process: subprocess.Popen[bytes]) -> None:
    """With its group, which holds any compiler that it started."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    with contextlib.suppress(subprocess.TimeoutExpired):  # a driver can keep it from dying
        process.wait(2)


def interrupt_on(*signals: signal.Signals) -> None:
    """Makes them act as Ctrl-C does, so that a cancelled job cleans up and keeps what it has.
    One that is ignored, as SIGHUP is under nohup, stays so."""
    for number in signals:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
