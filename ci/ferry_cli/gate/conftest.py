"""Results as `ferry bench` writes them, and the gate run in this process."""

import json
import sys
from pathlib import Path

import pytest

from ferry_cli.judging.policies import POLICIES
from ferry_cli.main import main


@pytest.fixture
def row():
    def make(model="a", device="cpu", **fields):
        name = f"model/{model}/{device}/device-local/auto/graph"
        return {"name": name, "check": "passed", **dict.fromkeys(POLICIES, 0), **fields}

    return make


@pytest.fixture
def results():
    def write(path, rows, **context):
        document = {"schema_version": 1, "context": context, "benchmarks": rows}
        Path(path).write_text(json.dumps(document))
        return path

    return write


@pytest.fixture
def gate(monkeypatch, capsys, report):
    """Returns the report, with the `comment`; or the error, if the status is not 0 or 1."""

    def run(*words, status):
        outputs = [] if "--update" in words else ["--json=report.json", "--markdown=gate.md"]
        monkeypatch.setattr(sys, "argv", ["ferry", "gate", *map(str, words), *outputs])
        monkeypatch.setattr("signal.signal", lambda *_: None)
        actual, said = main(), capsys.readouterr()
        assert actual == status, said.out + said.err
        if status > 1 or not outputs:
            return said.err
        assert Path("gate.md").read_text() == said.out
        return report("gate") | {"comment": said.out}

    return run
