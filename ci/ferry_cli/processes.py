"""Running the C programs, and ending them."""

import contextlib
import ctypes
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from ferry_cli.errors import Exit
from ferry_cli.installation import program

LOG_TAIL = 4000  # bytes that are kept of a worker's standard error

_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl

# A shell passes no signal on to what it started, so another stands by to end their whole group.
_GUARDED_SHELL = 'trap "kill -KILL 0" TERM; sh -ec "$0" & wait $!'


@dataclass(frozen=True)
class Ended:
    status: Exit
    output: str
    message: str  # what it said on standard error, and how it ended if that was not by exiting


def start(
    command: Sequence[str | Path], orphaned: signal.Signals = signal.SIGKILL, **options: Any
) -> subprocess.Popen[bytes]:
    """As Popen, but the child gets the signal `orphaned` when this process ends, however it does.

    Signals wait meanwhile: Python drops a KeyboardInterrupt that lands in its hooks around a fork.
    """
    parent = os.getpid()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, ())

    def tie() -> None:
        _prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(orphaned))
        if os.getppid() != parent:
            os._exit(Exit.CHECK_FAILED)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        return subprocess.Popen(command, preexec_fn=tie, **options)  # noqa: PLW1509, no threads
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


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
    pipe = subprocess.PIPE
    with start([path, *arguments], cwd=folder, stdout=pipe, stderr=pipe) as process:
        try:
            output, errors = process.communicate(timeout=timeout)
        except subprocess.TimeoutExpired:
            return Ended(Exit.CHECK_FAILED, "", timed_out(timeout or 0))
        finally:
            process.kill()
    return ending(path.name, process.returncode, output, errors)


def run_shell(command: str, folder: Path, environment: Mapping[str, str]) -> tuple[int, str]:
    """Its status and all that it said. If it is cut short, so is whatever it started."""
    with start(
        ["sh", "-c", _GUARDED_SHELL, command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        orphaned=signal.SIGTERM,
    ) as shell:
        try:
            said, _ = shell.communicate()
        except BaseException:
            kill(shell)
            raise
    return shell.returncode, said.decode(errors="replace")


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
