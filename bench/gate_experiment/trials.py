"""What came of each run of the gate, and the table of them all."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ferry_cli.fields import Json


@dataclass(frozen=True)
class Trial:
    slowed: str | None  # the model, or None if a build was compared with its copy
    verdict: str
    caught: bool  # the slowed model was a regression
    false_alarm: bool  # another one failed the gate
    slowdown: float | None  # of the slowed model, as the gate measured it
    detectable: float | None
    pairs: int  # of the benchmark that took the most
    seconds: float
    budget: float  # that the gate was given, in seconds

    @classmethod
    def of(cls, report: Json, slowed: str | None, seconds: float, budget: float) -> Self:
        models = {row["name"].split("/")[1]: row for row in report["benchmarks"]}
        pairs = [len(row["time"]["pairs_ns"]) for row in models.values() if row["time"]]
        planted = models.pop(slowed) if slowed else {"status": None, "time": None}
        blamed = any(row["status"] not in ("pass", "inconclusive") for row in models.values())
        return cls(
            slowed,
            report["verdict"],
            caught=planted["status"] == "regression",
            false_alarm=blamed or bool(report["problems"]),
            slowdown=planted["time"]["slowdown"] if planted["time"] else None,
            detectable=report["detectable_slowdown"],
            pairs=max(pairs, default=0),
            seconds=seconds,
            budget=budget,
        )

    def __str__(self) -> str:
        what = f"{self.slowed} slowed" if self.slowed else "itself"
        size = "" if self.slowdown is None else f", measured {self.slowdown:+.1%}"
        alarm = ", FALSE ALARM" if self.false_alarm else ""
        return f"{what}: {self.verdict}{size}{alarm}; {self.pairs} pairs, {self.seconds:.1f} s"


def _spread(values: Sequence[float], style: str) -> str:
    if not values:
        return "-"
    middle, low, high = (format(f(values), style) for f in (statistics.median, min, max))
    return f"{middle} ({low} to {high})"


def _column(trials: Sequence[Trial]) -> dict[str, str]:
    verdicts = Counter(trial.verdict for trial in trials)
    planted = any(trial.slowed for trial in trials)
    return {
        "Runs": str(len(trials)),
        "Passed": str(verdicts["pass"]),
        "Inconclusive": str(verdicts["inconclusive"]),
        "Caught the slowdown": str(sum(t.caught for t in trials)) if planted else "-",
        "False alarms": str(sum(t.false_alarm for t in trials)),
        "Slowdown as measured": _spread([t.slowdown for t in trials if t.slowdown], "+.1%"),
        "Smallest detectable": _spread([t.detectable for t in trials if t.detectable], ".0%"),
        "Most pairs of a benchmark": _spread([t.pairs for t in trials], "g"),
        "Seconds": _spread([t.seconds for t in trials], ".1f"),
        "Budget, in seconds": _spread([t.budget for t in trials], ".0f"),
    }


def table(trials: Sequence[Trial]) -> str:
    same = _column([trial for trial in trials if not trial.slowed])
    slower = _column([trial for trial in trials if trial.slowed])
    lines = ["| Median (range) | A build and its copy | One model 20% slower |", "|---|---|---|"]
    return "\n".join([*lines, *(f"| {row} | {same[row]} | {slower[row]} |" for row in same)])


def meets_targets(trials: Sequence[Trial]) -> bool:
    """At most 1 false alarm in 30, a pass in more than half, and 9 in 10 slowdowns caught."""
    same = [trial for trial in trials if not trial.slowed]
    slower = [trial for trial in trials if trial.slowed]
    return (
        30 * sum(trial.false_alarm for trial in same) <= len(same)
        and 2 * sum(trial.verdict == "pass" for trial in same) > len(same)
        and 10 * sum(trial.caught for trial in slower) >= 9 * len(slower) > 0
    )
