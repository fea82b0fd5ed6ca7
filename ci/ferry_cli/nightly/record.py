"""A night's file, which results/nightly.schema.json describes. A year holds thousands, so a
benchmark is one row, and a case that passed is only its name."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from ferry_cli import files
from ferry_cli.bench.measurements import Measurement
from ferry_cli.conform.records import Result, Status, by_config
from ferry_cli.errors import Exit
from ferry_cli.fields import Json

KIND = "nightly"

_BOOKKEEPING = re.compile(r"run_name|run_type|threads|repetitions|\w+_index|time_unit|config")
_MEASURED = re.compile(r"iterations|\w+_time|\w+_per_second|ratio_to_\w+")


class Ending(StrEnum):
    FINISHED = "finished"  # whatever its benchmarks or cases did
    ERROR = "error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    INTERRUPTED = "interrupted"


@dataclass(frozen=True)
class Step:
    name: str
    ending: Ending
    message: str
    seconds: float


@dataclass
class Night:
    """Filled in as the work goes, so that whatever ends it loses nothing that has finished."""

    machine: str
    selection: Sequence[str]  # the options that chose what ran
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    revision: Json | None = None
    steps: list[Step] = field(default_factory=list)
    measurements: list[Measurement] = field(default_factory=list)
    cases: list[Result] = field(default_factory=list)
    status: Exit = Exit.SUCCESS

    @property
    def context(self) -> Json:
        return next((m.context for m in self.measurements if m.context), {})


def _benchmark(measurement: Measurement, configs: list[Json]) -> Json:
    first = measurement.rows[0]
    measured = [key for key in first if _MEASURED.fullmatch(key)]
    row = {k: v for k, v in first.items() if k not in measured and not _BOOKKEEPING.fullmatch(k)}
    if config := first.get("config"):
        if config not in configs:
            configs.append(config)
        row["config_index"] = configs.index(config)
    if first["iterations"]:
        row["samples"] = {key: [r[key] for r in measurement.rows if key in r] for key in measured}
    return row


def _outcome(result: Result) -> Json:
    outcome = {"case": result.case.name, "status": result.status, "message": result.message}
    return outcome | {"reproduce": result.reproduce} if result.reproduce else outcome


def _sweep(name: str, results: Sequence[Result]) -> Json:
    return {
        "name": name,
        "config": results[0].config.facts,
        "passed": [result.case.name for result in results if result.status == Status.PASS],
        "others": [_outcome(result) for result in results if result.status != Status.PASS],
    }


def document(night: Night) -> Json:
    configs: list[Json] = []
    benchmarks = [_benchmark(measurement, configs) for measurement in night.measurements]
    return {
        "schema_version": files.SCHEMA_VERSION,
        "kind": KIND,
        "id": secrets.token_hex(6),
        "machine": night.machine,
        "started": night.started.isoformat(),
        "selection": night.selection,
        **({"revision": night.revision} if night.revision else {}),
        "steps": [asdict(step) for step in night.steps],
        "context": night.context,
        "configs": configs,
        "benchmarks": benchmarks,
        "conformance": [_sweep(*group) for group in by_config(night.cases).items()],
    }


def add(history: Path, record: Json) -> Path:
    """The name is new, so no lock is needed and copies of histories cannot clash."""
    machine = re.sub(r"[^A-Za-z0-9_-]+", "-", record["machine"]).strip("-")[:60] or "machine"
    started = datetime.fromisoformat(record["started"])
    path = history / f"{machine}-{started:%Y%m%dT%H%M%SZ}-{record['id']}.json"
    files.write_text(path, json.dumps(record, separators=(",", ":"), allow_nan=False) + "\n")
    return path
