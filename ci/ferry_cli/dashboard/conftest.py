"""Small synthetic histories, and the dashboard run in this process."""

import sys
from pathlib import Path

import pytest

from bench import synthetic_history
from ferry_cli.main import main
from ferry_cli.nightly import record

NAME = "model/net/cpu/device-local/auto/graph"


@pytest.fixture
def row():
    def make(time=1000.0, name=NAME, **fields):
        samples = {"real_time": [time, time * 1.001, time * 0.999]}
        return {"name": name, "round_trips": 0, "config_index": 0, "samples": samples, **fields}

    return make


@pytest.fixture
def night(row):
    """Adds the run of one of 40 nights to `history`. `at` is the night whose commit it measures."""

    def add(number, rows=None, machine="box", at=None, driver="driver 1", revision=(), **fields):
        rows = [row()] if rows is None else rows
        file = synthetic_history.night_of(machine, number, 40, rows, driver)
        measured = synthetic_history.night_of(machine, number if at is None else at, 40, rows)
        file["revision"] = {k: v for k, v in (measured["revision"] | dict(revision)).items() if v}
        file["context"] = measured["context"]
        Path("history").mkdir(exist_ok=True)
        return record.add(Path("history"), file | fields)

    return add


@pytest.fixture
def dashboard(monkeypatch, capfd, report):
    """Returns the JSON, with what was `said`; or only that, after an error."""

    def run(*words, status=0, pages=False):
        if not pages:
            monkeypatch.setattr(
                "ferry_cli.dashboard.pages.write", lambda _, site: (site / "index.html").touch()
            )
        usual = ["-o", "site", "--json=report.json", f"--now={synthetic_history.NOW}"]
        monkeypatch.setattr(sys, "argv", ["ferry", "dashboard", *usual, *(words or ["history"])])
        actual, said = main(), capfd.readouterr()
        assert actual == status, said.out + said.err
        return said.err if status > 1 else report("dashboard") | {"said": said.out + said.err}

    return run
