"""Reads acknowledged.toml, and matches its entries to changes."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ferry_cli import toml_files
from ferry_cli.dashboard.changes import Change, State
from ferry_cli.dashboard.records import Run
from ferry_cli.judging.policies import METRICS, TIME
from ferry_cli.toml_files import as_table, as_tables, as_text, as_texts, matches

_KEYS = ("commit", "run", "benchmark", "machine", "metric", "reason")
_SLACK = 2  # runs by which later points may move the estimate of a time's step
_PLACEHOLDER = "FILL IN"


@dataclass(frozen=True)
class Acknowledgement:
    where: str  # in its file
    reason: str
    commit: str | None  # or its start
    run: str | None
    benchmarks: Sequence[str]  # patterns, as are the machines
    machines: Sequence[str]
    metrics: Sequence[str]

    def covers(self, change: Change) -> bool:
        return (
            change.metric in self.metrics
            and any(matches(change.series.name, pattern) for pattern in self.benchmarks)
            and any(matches(change.series.machine, pattern) for pattern in self.machines)
        )

    def anchors(self, run: Run) -> bool:
        return (run.commit or "").startswith(self.commit) if self.commit else run.id == self.run


@dataclass(frozen=True)
class Answers:
    acknowledgements: Sequence[Acknowledgement] = ()
    retired: Mapping[str, str] = field(default_factory=dict)  # machines, with the reasons


def _reason(table: dict[str, Any], where: str) -> str:
    if (reason := as_text(table.get("reason"), f"{where}: reason")) == _PLACEHOLDER:
        raise ValueError(f"{where}: reason is still '{_PLACEHOLDER}'; say why")
    return reason


def _acknowledgement(value: object, where: str, origin: str) -> Acknowledgement:
    table = as_table(value, where, _KEYS)
    anchors = {k: as_text(table[k], f"{where}: {k}").lower() for k in _KEYS[:2] if k in table}
    if len(anchors) != 1:
        raise ValueError(f"{where} needs either a commit or a run: the first that had the change")
    if not re.fullmatch(r"[0-9a-f]{7,64}", anchor := next(iter(anchors.values()))):
        raise ValueError(f"{where} has '{anchor}'; give at least 7 of its hexadecimal digits")
    metrics = as_texts(table.get("metric", list(METRICS)), f"{where}: metric")
    if unknown := set(metrics) - set(METRICS):
        raise ValueError(f"{where} has the metric '{min(unknown)}'; choose {', '.join(METRICS)}")
    return Acknowledgement(
        f"{origin}: {where}",
        _reason(table, where),
        anchors.get("commit"),
        anchors.get("run"),
        as_texts(table.get("benchmark"), f"{where}: benchmark"),
        as_texts(table.get("machine", "*"), f"{where}: machine"),
        metrics,
    )


def _answers(table: dict[str, Any], origin: str) -> Answers:
    retired = {}
    for value, where in as_tables(table.get("retire", []), "retire"):
        entry = as_table(value, where, ("machine", "reason"))
        retired[as_text(entry.get("machine"), f"{where}: machine")] = _reason(entry, where)
    entries = as_tables(table.get("acknowledge", []), "acknowledge")
    return Answers([_acknowledgement(*entry, origin) for entry in entries], retired)


def _read(path: Path) -> Answers:
    keys, origin = ("acknowledge", "retire"), str(path)
    return toml_files.parse(path.read_bytes(), origin, keys, lambda t: _answers(t, origin))


def read(paths: Iterable[Path]) -> Answers:
    parts = [_read(path) for path in {path.resolve(): path for path in paths}.values()]
    return Answers(
        [entry for part in parts for entry in part.acknowledgements],
        {machine: why for part in parts for machine, why in part.retired.items()},
    )


def _distance(change: Change, position: int) -> int | None:
    """In runs, from the change's range to a place in the history; None if it is too far. Runs that
    were added later, to narrow the range, do not count."""
    runs = change.series.runs
    if position <= change.old_run.position:
        passed = [run for run in runs[: change.last_old + 1] if run.position >= position]
    else:
        passed = [run for run in runs[change.first_new :] if run.position < position]
    distance = sum(not run.late for run in passed)
    return distance if distance <= _SLACK * (change.metric == TIME) else None


def apply(entry: Acknowledgement, changes: Iterable[Change], runs: Iterable[Run]) -> bool:
    """Answers the nearest change of each series and metric, and says whether there was any."""
    position = next((run.position for run in runs if entry.anchors(run)), None)
    if position is None:
        return False
    nearest: dict[tuple[int, str], tuple[int, Change]] = {}
    for change in changes:
        if change.state != State.IMPROVED and entry.covers(change):
            key, distance = (id(change.series), change.metric), _distance(change, position)
            if distance is not None and (key not in nearest or distance < nearest[key][0]):
                nearest[key] = (distance, change)
    for _, change in nearest.values():
        if change.state != State.RECOVERED:
            change.state, change.reason = State.ACKNOWLEDGED, entry.reason
    return bool(nearest)


def suggest(changes: Sequence[Change]) -> str:
    """The entry for changes that most likely began with one commit, or in one run."""
    first = changes[0]
    run, previous = first.likeliest_run, first.series.runs[first.index - 1]
    by_commit = run.commit and run.commit != previous.commit
    values = {
        **({"commit": str(run.commit)[:12]} if by_commit else {"run": run.id}),
        "benchmark": sorted({change.series.name for change in changes}),
        "machine": sorted({change.series.machine for change in changes}),
        "metric": sorted({change.metric for change in changes}),
        "reason": _PLACEHOLDER,
    }
    lines = ["[[acknowledge]]"]
    for key, value in values.items():
        single = value[0] if isinstance(value, list) and len(value) == 1 else value
        lines.append(f"{key} = {json.dumps(single, ensure_ascii=False, indent=2)}")
    return "\n".join(lines)
