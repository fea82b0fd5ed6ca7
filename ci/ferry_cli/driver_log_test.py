"""$FERRY_DRIVER_LOG."""

import re
from pathlib import Path

import pytest


@pytest.mark.parametrize("mode", ["graph", "stream"])
def test_every_call_has_its_outcome_and_nothing_else_changes(
    ferry, report, steered, monkeypatch, mode
):
    words = ["run", *steered, f"--exec={mode}", "--without=kernel", "--json=report.json"]
    ferry(*words)
    counters = report("run")["counters"]
    monkeypatch.setenv("FERRY_DRIVER_LOG", "calls.log")
    ferry(*words, "--dump-kernels=kernels")
    assert report("run")["counters"] == counters

    log = Path("calls.log").read_text()
    calls = dict(re.findall(r"^\[\d+:\d+\] #(\d+) (\w+)", log, re.MULTILINE))
    assert sorted(re.findall(r"#(\d+)   -> ok", log)) == sorted(calls)
    assert {"open", "allocate", "upload", "bind", "synchronize", "close"} < set(calls.values())
    assert ("launch" in calls.values()) == (mode == "graph")

    assert re.search(r"\d+: while s\d+\[\d+,\+1\] s\d+\[\d+,\+8\]w.*\n +body 0:\n", log)
    symbols = re.findall(r"dispatch (\S+) workgroups=1 scratch=\d+ s\d+\[\d+,\+\d+\]", log)
    source = "".join(path.read_text() for path in Path("kernels").iterdir())
    assert len(symbols) == log.count(": dispatch") > 0
    assert all(symbol in source for symbol in symbols)


def test_a_failure_is_logged_with_its_reason(ferry, subtract, monkeypatch):
    monkeypatch.setenv("FERRY_DRIVER_LOG", "calls.log")
    monkeypatch.setenv("FERRY_THREADS", "many")
    ferry("run", subtract, status=2)
    *_, call, outcome = Path("calls.log").read_text().splitlines()
    assert call.endswith("#2 open cpu:0")
    assert "#2   -> FAILED with code 1: FERRY_THREADS is 'many'" in outcome


def test_a_log_that_cannot_be_written_is_refused(ferry, subtract, monkeypatch):
    monkeypatch.setenv("FERRY_DRIVER_LOG", "absent/calls.log")
    assert "FERRY_DRIVER_LOG: cannot write absent/" in ferry("run", subtract, status=2).stderr
