"""Runs cases in `ferry-conform --serve` processes, so that a crash or a hang costs one case.

A worker runs case after case, since opening a GPU takes longer than most of them. It is replaced
after any failure, because a device's fault can last as long as its process.
"""

import contextlib
import json
import os
import select
import signal
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import Any

from ferry_cli import installation, processes
from ferry_cli.conform.records import Case, Config, Result, Status
from ferry_cli.errors import CommandError, Exit

_PROGRAM = "ferry-conform"
_DEVICE_PATIENCE = 120.0  # seconds to open or close a device, unless a case may take longer


def list_cases(arguments: Sequence[str]) -> tuple[Config, list[Case]]:
    """What the C program's `arguments` select. This checks them all but the device."""
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        listing = Path(scratch, "cases.json")
        ended = processes.run_isolated(_PROGRAM, [*arguments, "--list", f"--json={listing}"])
        if ended.status != Exit.SUCCESS:
            raise CommandError(ended.message, ended.status)
        listed = json.loads(listing.read_bytes())
    return Config.of(listed["config"]), [
        Case(position, row["name"], row["operation"], row["element"])
        for position, row in enumerate(listed["cases"])
    ]


class _Worker:
    """It owes one line of JSON by `deadline`: first its configuration, then a case's result."""

    def __init__(self, arguments: Sequence[str], patience: float) -> None:
        # Its own folder and process group, so that a compiler that it started goes when it does.
        self._scratch = tempfile.TemporaryDirectory(prefix="ferry-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        with self._log.open("ab") as log:
            self._process = processes.start(
                [installation.program(_PROGRAM), *arguments, "--serve"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                bufsize=0,
                env=os.environ | {"TMPDIR": self._scratch.name},
                process_group=0,
            )
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._received = b""
        self.config: Config | None = None
        self.case: Case | None = None
        self.hung_up = False
        self._allow(patience)

    def _allow(self, seconds: float) -> None:
        self.started = time.monotonic()
        self.deadline = self.started + seconds

    def fileno(self) -> int:
        return self._replies.fileno()

    def start(self, case: Case, timeout: float) -> None:
        self.case = case
        self._allow(timeout)
        os.truncate(self._log, 0)
        with contextlib.suppress(BrokenPipeError):  # the missing reply will tell
            self._requests.write(b"%d\n" % case.position)

    def dismiss(self, patience: float) -> None:
        """It now owes only a clean exit."""
        self.case = _closing(self.case)
        self._allow(patience)
        self._requests.close()

    @property
    def dismissed(self) -> bool:
        return self._requests.closed

    def receive(self) -> dict[str, Any] | None:
        """Reads what is ready, and gives the reply if that completes it."""
        piece = self._replies.read(1 << 16)
        self.hung_up = not piece
        self._received += piece
        if not self._received.endswith(b"\n"):
            return None
        line, self._received = self._received, b""
        return dict(json.loads(line))

    def end(self) -> processes.Ended:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(5 if self.hung_up else 0)
        processes.kill(self._process)
        self._requests.close()
        self._replies.close()
        said = self._log.read_bytes()[-processes.LOG_TAIL :]
        self._scratch.cleanup()
        code = self._process.returncode
        return processes.ending(_PROGRAM, -signal.SIGKILL if code is None else code, b"", said)


def _closing(last: Case | None) -> Case:
    """Stands for what goes wrong once a worker's cases are over, such as a leak."""
    position, name = (last.position, last.name) if last else (-1, "no case")
    return Case(position, f"closing the device after {name}", "", "")


class _Pool:
    def __init__(self, arguments: Sequence[str], cases: Iterable[Case], timeout: float) -> None:
        self._arguments = arguments
        self._timeout = timeout
        self._patience = max(timeout, _DEVICE_PATIENCE)
        self.pending = deque(cases)
        self.workers: list[_Worker] = []

    def fill(self, jobs: int) -> None:
        starting = sum(worker.config is None for worker in self.workers)
        for _ in range(min(jobs - len(self.workers), len(self.pending) - starting)):
            self.workers.append(_Worker(self._arguments, self._patience))

    def remove(self, worker: _Worker) -> processes.Ended:
        self.workers.remove(worker)
        return worker.end()

    def take_reply(self, worker: _Worker, reply: dict[str, Any]) -> Result | None:
        result = None
        if worker.config and worker.case:
            if reply["name"] != worker.case.name:
                raise CommandError(f"the cases changed during the run, at {worker.case.name}")
            status = Status(reply["status"])
            result = Result(worker.case, worker.config, status, reply["message"], reply["seconds"])
        else:
            worker.config = Config.of(reply)
        if result and result.status.is_failure:
            self.remove(worker)
        elif self.pending:
            worker.start(self.pending.popleft(), self._timeout)
        else:
            worker.dismiss(self._patience)
        return result

    def take_loss(self, worker: _Worker) -> Result | None:
        """The worker has gone, or its time is up."""
        seconds = time.monotonic() - worker.started
        ended = self.remove(worker)
        if worker.hung_up:
            status, message = Status.CRASH, ended.message or "the process exited with no result"
        else:
            allowed = worker.deadline - worker.started
            status, message = Status.TIMEOUT, processes.timed_out(allowed)
        if not (worker.config and worker.case):
            if ended.status in (Exit.BAD_INPUT, Exit.DEVICE):
                raise CommandError(message, ended.status)
            raise CommandError(f"opening the device: {message}", Exit.DEVICE)
        if worker.dismissed and worker.hung_up and ended.status == Exit.SUCCESS:
            return None
        return Result(worker.case, worker.config, status, message, seconds)


def run_cases(
    arguments: Sequence[str], cases: Iterable[Case], jobs: int, timeout: float
) -> Generator[Result, None, None]:
    """Yields results as they come, for cases that `list_cases(arguments)` gave.

    Raises CommandError if a worker cannot open the device. Closing the generator ends the workers.
    """
    pool = _Pool(arguments, cases, timeout)
    try:
        while pool.pending or pool.workers:
            pool.fill(jobs)
            wait = min(worker.deadline for worker in pool.workers) - time.monotonic()
            ready, _, _ = select.select(pool.workers, [], [], min(max(wait, 0), _DEVICE_PATIENCE))
            now = time.monotonic()
            for worker in list(pool.workers):
                result = None
                if worker in ready and (reply := worker.receive()):
                    result = pool.take_reply(worker, reply)
                elif worker.hung_up or (worker not in ready and now >= worker.deadline):
                    result = pool.take_loss(worker)
                if result:
                    yield result
    finally:
        for worker in list(pool.workers):
            pool.remove(worker)
