"""A run of benchmarks, and reading one from `ferry bench`'s JSON or from a baseline."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from ferry_cli.errors import CommandError
from ferry_cli.fields import (
    Json,
    LaterFormatError,
    MalformedError,
    count,
    get,
    number,
    parse_json,
    require_version,
)
from ferry_cli.judging.policies import POLICIES

_NANOSECONDS = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}
_DEVICE_PART = 2  # of a benchmark's name


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int  # 0 if the location has none
    text: str = ""  # of the line, if its source is at hand

    @classmethod
    def parse(cls, location: str) -> Self:
        file, _, line = location.rpartition(":")
        return cls(file, int(line)) if file and line.isdecimal() else cls(location, 0)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Site:
    place: Place
    cause: str
    round_trips: int


@dataclass(frozen=True)
class Control:
    """A loop or a branch."""

    place: Place
    data_dependent: bool
    strategy: str
    iterations: int
    wasted_iterations: int = 0

    @property
    def issued(self) -> int:
        return self.iterations + self.wasted_iterations


@dataclass(frozen=True)
class Result:
    """One benchmark, over all its repetitions."""

    name: str
    error: str | None = None
    skipped: str | None = None
    checked: bool = False
    counters: Mapping[str, int] = field(default_factory=dict)
    sites: Sequence[Site] = ()
    loops: Sequence[Control] = ()
    branches: Sequence[Control] = ()
    nanoseconds: Sequence[float] = ()
    program_hash: str | None = None
    inputs_hash: str | None = None
    caveat: str | None = None  # why its time is not a discrete GPU's

    @property
    def ran(self) -> bool:
        return self.error is None and self.skipped is None


@dataclass(frozen=True)
class Run:
    label: str
    results: Sequence[Result]
    commit: str | None = None
    machine: str | None = None
    incomplete: str | None = None  # why


def _site(fields: object) -> Site:
    place = Place.parse(get(fields, "location", str))
    return Site(place, get(fields, "cause", str), count(fields, "round_trips"))


def _control(fields: object) -> Control:
    return Control(
        Place.parse(get(fields, "location", str)),
        get(fields, "data_dependent", bool),
        get(fields, "strategy", str),
        count(fields, "iterations"),
        count(fields, "wasted_iterations"),
    )


def _time(row: Json) -> float:
    unit = _NANOSECONDS.get(get(row, "time_unit", str, "ns"), math.nan)
    if not (nanoseconds := number(row, "real_time") * unit) > 0:
        raise MalformedError("'real_time' must be above 0, in ns, us, ms or s")
    return nanoseconds


def _result(name: str, rows: Sequence[Json]) -> Result:
    """The worst repetition speaks for all."""
    for row in rows:
        check = row.get("check", "unchecked")
        wrong = "" if check in ("passed", "unchecked") else f"its check is {check!r}, not 'passed'"
        if wrong or row.get("error_occurred") or row.get("error_message"):
            return Result(name, error=get(row, "error_message", str, "") or wrong or "it failed")
    for row in rows:
        if row.get("skipped"):
            return Result(name, skipped=get(row, "skip_message", str, "") or "it was skipped")
    counted = [{key: count(row, key) for key in POLICIES if key in row} for row in rows]
    worst = rows[max(range(len(rows)), key=lambda i: counted[i].get("round_trips", 0))]
    return Result(
        name,
        checked=all(row.get("check") == "passed" for row in rows),
        counters={key: max(c.get(key, 0) for c in counted) for key in counted[0]},
        sites=[_site(site) for site in get(worst, "sites", list, [])],
        loops=[_control(loop) for loop in get(worst, "loops", list, [])],
        branches=[_control(branch) for branch in get(worst, "branches", list, [])],
        nanoseconds=[_time(r) for r in rows if "real_time" in r and r.get("iterations") != 0],
        program_hash=get(worst, "program_hash", str, "") or None,
        inputs_hash=get(worst, "inputs_hash", str, "") or None,
        caveat=get(get(worst, "config", dict, {}), "caveat", str, "") or None,
    )


def from_rows(name: str, rows: Sequence[Json]) -> Result:
    try:
        return _result(name, rows)
    except MalformedError as error:
        raise MalformedError(f"in {name}, {error}") from None


def rows_by_name(document: object) -> dict[str, list[Json]]:
    rows: dict[str, list[Json]] = {}
    for row in get(document, "benchmarks", list):
        if get(row, "run_type", str, "iteration") != "aggregate":
            rows.setdefault(get(row, "name", str), []).append(row)
    return rows


def _run(document: object, label: str) -> Run:
    require_version(document)
    rows = rows_by_name(document)
    results = [from_rows(name, repetitions) for name, repetitions in rows.items()]
    context = get(document, "context", dict, {})
    machine = get(get(context, "machine", dict, {}), "id", str, "")
    return Run(
        label,
        results,
        commit=get(context, "ferry_commit", str, "") or None,
        machine=machine or get(context, "host_name", str, "") or None,
        incomplete=None if get(context, "complete", bool, True) else "its run was interrupted",
    )


def parse(data: bytes, label: str) -> Run:
    try:
        return _run(parse_json(data), label)
    except LaterFormatError as error:
        raise CommandError(f"cannot read {label}: {error}") from None
    except ValueError as error:
        raise CommandError(f"{label} is not a result file of ferry bench: {error}") from None


def read(path: Path) -> Run:
    return parse(path.read_bytes(), str(path))


def _without_ordinal(name: str) -> str:
    parts = name.split("/")
    return "/".join(p.partition(":")[0] if i == _DEVICE_PART else p for i, p in enumerate(parts))


def keys(*runs: Collection[str]) -> dict[str, str]:
    """What each name is compared under: `cuda:1` is `cuda`, unless a run has several of a kind."""
    counts = [Counter(map(_without_ordinal, names)) for names in runs]
    kinds = {name: _without_ordinal(name) for names in runs for name in names}
    return {
        name: name if any(c[kind] > 1 for c in counts) else kind for name, kind in kinds.items()
    }
