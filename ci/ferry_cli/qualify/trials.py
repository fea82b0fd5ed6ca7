"""Running one case by itself, in a process of its own."""

import dataclasses
import hashlib
import json
import time
from collections.abc import Mapping
from pathlib import Path

from ferry_cli import installation
from ferry_cli.qualify import figures, launch
from ferry_cli.qualify.launch import Finished, Setup
from ferry_cli.qualify.mustpass import Case
from ferry_cli.qualify.records import Outcome, Record

PROGRAMS = {
    "contract": "ferry-conform",
    "op": "ferry-conform",
    "model": "ferry-run",
    "micro": "ferry-bench",
}
_REPETITIONS = 3
_MISMATCH_LINES = 24


def model_folder(case: Case) -> Path:
    return installation.models_folder() / case.subject.removeprefix("model/")


def arguments(case: Case, setup: Setup, model: Path | None = None) -> list[str]:
    """Of the case's program. `model` is a copy to use."""
    words = [*setup.arguments, *(case.modes.arguments if case.modes else [])]
    if case.kind == "model":
        return [str(model or model_folder(case)), *words]
    if case.kind == "micro":
        _, family, *rest = case.subject.split("/")
        name = "/".join(["micro", family, setup.device, *rest])
        return [f"--only={name}", f"--repetitions={_REPETITIONS}", *words]
    return [f"--only={case.subject}", *words]


def _record(case: Case, done: Finished) -> Record:
    record = Record(case.name, done.outcome, done.message, done.seconds)
    if done.outcome in (Outcome.CRASH, Outcome.TIMEOUT):
        return record
    match done.report:
        case {"cases": [{"status": status, "message": message}]} if status != Outcome.PASS:
            return Record(case.name, Outcome(status), message, done.seconds)
        case {"benchmarks": [{"skip_message": message}, *_]}:
            return Record(case.name, Outcome.UNSUPPORTED, message, done.seconds)
        case {"benchmarks": [{"error_message": message}, *_]}:
            return Record(case.name, Outcome.FAIL, message, done.seconds)
        case {"mismatch": str(mismatch)}:  # of which the log's tail may lack the start
            message = "\n".join(mismatch.splitlines()[:_MISMATCH_LINES])
            return Record(case.name, Outcome.FAIL, message, done.seconds)
        case _ if done.outcome != Outcome.PASS:
            return record
        case {"cases": [_]}:
            observed: dict[str, object] = {}
        case {"benchmarks": [_, *_] as rows}:
            observed = {"figures": figures.measure(case.subject, rows)}
        case {"check": "passed", "counters": {"round_trips": trips}, "loops": loops}:
            observed = {"round_trips": trips, "iterations": loops[0]["iterations"] if loops else 0}
        case _:
            return Record(case.name, Outcome.FAIL, "nothing was checked", done.seconds)
    return Record(case.name, Outcome.PASS, "", done.seconds, observed)


def once(case: Case, setup: Setup, settings: Mapping[str, str] | None = None) -> Record:
    words = arguments(case, setup)
    return _record(case, launch.run(PROGRAMS[case.kind], words, setup.timeout, settings))


def _round(case: Case, setup: Setup) -> tuple[Record, str]:
    """With a digest of all that must never vary: every bit of the results, and the counters."""
    if case.kind != "model":
        return once(case, setup), ""
    with launch.scratch() as folder:
        results = folder / "results.npz"
        words = [*arguments(case, setup), f"--output=@{results}", "--min-time=0.05"]
        done = launch.run(PROGRAMS[case.kind], words, setup.timeout)
        digest = hashlib.sha256(results.read_bytes() if results.exists() else b"")
    digest.update(json.dumps([done.report.get(key) for key in ("counters", "loops")]).encode())
    return _record(case, done), digest.hexdigest()[:16]


def _soak(case: Case, setup: Setup) -> Record:
    started, rounds = time.monotonic(), 0
    digests: set[str] = set()
    while len(digests) < 2 and (rounds < 2 or time.monotonic() - started < case.seconds):
        record, digest = _round(case, setup)
        rounds += 1
        if record.status != Outcome.PASS:
            return dataclasses.replace(record, message=f"in round {rounds}: {record.message}")
        digests.add(digest)
    observed = record.observed | {"rounds": rounds, "digests": sorted(digests)}
    return Record(case.name, Outcome.PASS, "", time.monotonic() - started, observed)


def run(case: Case, setup: Setup) -> Record:
    return _soak(case, setup) if case.slice else once(case, setup)
