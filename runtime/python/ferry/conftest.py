"""Fixtures: a device, and small programs on it."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import ferry
from ferry.testing.programs import COUNT, SUM_AND_DIFFERENCE

ROOT = Path(__file__).parents[3]


@pytest.fixture
def cpu():
    yield ferry.Device("cpu")
    ferry.cancel_all()


@pytest.fixture
def pair(cpu):
    return cpu.compile(SUM_AND_DIFFERENCE)


@pytest.fixture
def count(cpu):
    return cpu.compile(COUNT)


@pytest.fixture
def python():
    """Runs a script in a new interpreter, which must say nothing on stderr. Returns its output."""

    def python(script):
        command = [sys.executable, "-c", textwrap.dedent(script)]
        done = subprocess.run(
            command, cwd=ROOT, capture_output=True, text=True, check=False, timeout=60
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return python
