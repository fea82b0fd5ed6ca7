"""What a measurement runs under: settings, an empty cache, a busy core, a process of its own."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from ferry import Device
from ferry.model import Model
from ferry_cli.installation import program


def open_cpu(threads: int) -> Device:
    with mock.patch.dict(os.environ, FERRY_THREADS=str(threads)):
        return Device()


@contextmanager
def empty_cache() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as cache, mock.patch.dict(os.environ, FERRY_CACHE_DIR=cache):
        yield


@contextmanager
def busy_core() -> Iterator[None]:
    """Another process spins on the last of this one's cores, until it is killed or orphaned."""
    spin = "import os\nparent = os.getppid()\nprint(flush=True)\nwhile os.getppid() == parent: pass"
    with subprocess.Popen([sys.executable, "-S", "-c", spin], stdout=subprocess.PIPE) as process:
        try:
            os.sched_setaffinity(process.pid, {max(os.sched_getaffinity(0))})
            assert process.stdout
            process.stdout.readline()
            yield
        finally:
            process.send_signal(signal.SIGKILL)


def run_alone(folder: Path, model: Model) -> tuple[dict[str, Any], int]:
    """The report of `ferry-run`, and the most memory that any of its processes had resident."""
    # A child starts with its parent's peak, so a small interpreter stands between the two.
    launcher = (
        "import resource, subprocess, sys\n"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "run.json")
        command: list[str | Path] = [program("ferry-run"), folder, "--json", report]
        if model.checkpoint:
            command += ["--checkpoint", model.checkpoint.download()]
        kibibytes = subprocess.check_output([sys.executable, "-S", "-c", launcher, *command])
        return json.loads(report.read_text()), int(kibibytes) << 10
