"""The data that static/benchmark.js draws, and the small charts that need no script."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ferry_cli.dashboard import formats
from ferry_cli.dashboard.changes import Change, State
from ferry_cli.dashboard.records import Run, Series
from ferry_cli.fields import Json
from ferry_cli.judging.policies import DATA_DEPENDENT, POLICIES, TIME

WIDTH, HEIGHT = 120, 28  # of a sparkline
_AROUND = 20  # points on each side of its change


@dataclass(frozen=True)
class Sparkline:
    before: str  # the points of an SVG polyline
    after: str


def _value(series: Series, index: int, metric: str) -> float | None:
    entry = series.entries[index]
    result = entry.facts.result
    if metric == DATA_DEPENDENT:
        return sum(loop.data_dependent for loop in result.loops) if result.ran else None
    return (entry.median or None) if metric == TIME else result.counters.get(metric)


def sparkline(change: Change) -> Sparkline:
    indices = range(change.index - _AROUND, min(change.index + _AROUND, len(change.series.runs)))
    values = {i: _value(change.series, i, change.metric) for i in indices if i >= 0}
    # The scale is the step's, so that one outlier cannot flatten it.
    middle, reach = (change.before + change.after) / 2, abs(change.after - change.before) or 1
    first, span = min(values), max(len(values) - 1, 1)
    points = {
        i: f"{2 + (i - first) / span * (WIDTH - 4):.0f},"
        f"{HEIGHT / 2 - max(-1, min(1, (value - middle) / reach)) * (HEIGHT / 2 - 2):.0f}"
        for i, value in values.items()
        if value is not None
    }
    before = [point for i, point in points.items() if i < change.index]
    after = [point for i, point in points.items() if i >= change.index]
    return Sparkline(" ".join(before), " ".join(before[-1:] + after))


def of_runs(runs: Sequence[Run]) -> list[Json]:
    """A run's index here is its position."""
    return [
        {
            "id": run.id,
            "commit": formats.short_commit(run),
            "url": formats.commit_url(run),
            "subject": run.revision.subject if run.revision else "",
            "started": formats.moment(run.started),
            "dirty": run.dirty,
        }
        for run in runs
    ]


def _stretches(series: Series) -> list[Json]:
    """Counters and failures seldom change, so each is given from the index at which it begins."""
    stretches: list[Json] = []
    last = None
    for index, entry in enumerate(series.entries):
        result = entry.facts.result
        if (state := (result.counters, result.error, result.skipped)) != last:
            outcome = {"note": result.error or result.skipped, "failed": bool(result.error)}
            stretches.append({"from": index, "counters": result.counters, **outcome})
            last = state
    return stretches


def _mark(change: Change) -> Json:
    return {
        "metric": change.metric,
        "index": change.index,
        "range": [change.last_old, change.first_new],
        "text": formats.size(change) + ("" if change.cause == "commit" else f" ({change.cause})"),
        "tone": "good" if change.state == State.IMPROVED else "bad" if change.own_work else "note",
    }


def _of_series(series: Series, changes: Sequence[Change]) -> Json:
    _, median, low, high, _ = zip(*series.entries, strict=True)
    unit, size = formats.time_unit(least := min(filter(None, low), default=1))
    decimals = 3 - math.floor(math.log10(least / size))  # for 4 digits

    def scaled(values: Sequence[float]) -> list[float | None]:
        return [value or None for value in (np.array(values) / size).round(decimals).tolist()]

    return {
        "runs": [run.position for run in series.runs],
        "unit": unit,
        "median": scaled(median),
        "low": scaled(low),
        "high": scaled(high),
        "stretches": _stretches(series),
        "marks": [_mark(change) for change in changes if change.series is series],
    }


def of_benchmark(machines: Sequence[Series], changes: Sequence[Change]) -> Json:
    drawn = [_of_series(series, changes) for series in machines]
    timed = any(any(series["median"]) for series in drawn)
    counted = {key for one in drawn for stretch in one["stretches"] for key in stretch["counters"]}
    metrics = [TIME] * timed + [key for key in POLICIES if key in counted]
    return {"metrics": metrics or [TIME], "series": drawn}
