"""Starting the C programs on a device that may hang them."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ferry_cli import installation, processes
from ferry_cli.errors import Exit
from ferry_cli.qualify.records import Outcome

# Ferry's kernel cache, and those of PoCL, Mesa, CUDA and ROCm.
CACHES = (
    "FERRY_CACHE_DIR",
    "XDG_CACHE_HOME",
    "POCL_CACHE_DIR",
    "MESA_SHADER_CACHE_DIR",
    "CUDA_CACHE_PATH",
    "AMD_COMGR_CACHE_DIR",
)


@dataclass(frozen=True)
class Setup:
    """How every case of a run is started."""

    device: str
    jobs: int
    timeout: float  # seconds for each case
    extra: Sequence[str] = ()  # options that every C program takes

    @property
    def arguments(self) -> list[str]:
        return [f"--device={self.device}", *self.extra]


@dataclass(frozen=True)
class Finished:
    outcome: Outcome  # by the process's end alone: pass, fail, crash or timeout
    status: Exit
    message: str
    seconds: float
    report: dict[str, Any]  # its --json, or empty


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="ferry-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextlib.contextmanager
def empty_caches() -> Iterator[None]:
    """So that what is tested is what this driver builds now."""
    before = dict(os.environ)
    with scratch() as folder:
        os.environ.update(dict.fromkeys(CACHES, str(folder)))
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)


def run(
    program: str, words: Sequence[str], timeout: float, settings: Mapping[str, str] | None = None
) -> Finished:
    started = time.monotonic()
    with scratch() as folder, (folder / "log").open("w+b") as log:
        report = folder / "report.json"
        process = processes.start(
            [installation.program(program), f"--json={report}", *words],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            env=os.environ | {"TMPDIR": str(folder), **(settings or {})},
            process_group=0,
        )
        try:
            code = process.wait(timeout)
        except subprocess.TimeoutExpired:
            message = processes.timed_out(timeout)
            return Finished(Outcome.TIMEOUT, Exit.CHECK_FAILED, message, timeout, {})
        finally:
            processes.kill(process)
        log.seek(0)
        ended = processes.ending(program, code, b"", log.read()[-processes.LOG_TAIL :])
        fields = json.loads(report.read_bytes()) if report.exists() else {}
    outcome = Outcome.FAIL if code in set(Exit) else Outcome.CRASH
    seconds = round(time.monotonic() - started, 6)
    return Finished(outcome if code else Outcome.PASS, ended.status, ended.message, seconds, fields)
