"""From both sides' results to the outcome of each benchmark, and of the gate."""

import dataclasses
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ferry_cli.gate import acceptances
from ferry_cli.gate.acceptances import REMOVED, UNCHECKED, Acceptance
from ferry_cli.gate.pairs import Pairs
from ferry_cli.gate.timing import Judgement, Rule, Verdict
from ferry_cli.judging import counters, results
from ferry_cli.judging.counters import Change
from ferry_cli.judging.policies import METRICS, TIME, Thresholds
from ferry_cli.judging.results import Result, Run


class Status(StrEnum):
    """The worst first."""

    FAILED = "failed"
    MISSING = "missing"
    REGRESSION = "regression"
    INCONCLUSIVE = "inconclusive"
    ACCEPTED = "accepted"
    NEW = "new"
    PASS = "pass"
    SKIPPED = "skipped"

    @property
    def rank(self) -> int:
        return list(Status).index(self)

    @property
    def fails(self) -> bool:
        return self.rank <= Status.REGRESSION.rank


@dataclass(frozen=True)
class Finding:
    """Something that keeps a benchmark from a plain pass."""

    subject: str  # a metric, REMOVED, UNCHECKED or "error"
    status: Status
    message: str
    acceptance: Acceptance | None = None  # that speaks of it, whether or not its bound holds


@dataclass(frozen=True)
class Time:
    base_ns: float
    head_ns: float
    caveat: str | None
    judgement: Judgement | None = None  # None if the times are only advisory
    pairs: Sequence[tuple[float, float]] = ()

    @property
    def slowdown(self) -> float:
        paired = self.judgement.slowdown if self.judgement else None
        return self.head_ns / self.base_ns - 1 if paired is None else paired


@dataclass(frozen=True)
class Outcome:
    name: str
    findings: Sequence[Finding] = ()
    notes: Sequence[str] = ()
    changes: Sequence[Change] = ()
    time: Time | None = None
    compared: bool = False  # counters or paired times were held to BASE's

    @property
    def status(self) -> Status:
        return min((f.status for f in self.findings), key=lambda s: s.rank, default=Status.PASS)


@dataclass(frozen=True)
class Terms:
    """What HEAD is held to."""

    thresholds: Thresholds
    time_threshold: float
    acceptances: Sequence[Acceptance] = ()
    base_acceptances: Sequence[Acceptance] = ()
    counters_only: bool = False
    strict: bool = False
    selects: Callable[[str], bool] | None = None  # if only some benchmarks are looked at

    def acceptance(self, name: str, subject: str) -> Acceptance | None:
        entries = acceptances.in_force(self.acceptances, self.base_acceptances)
        return acceptances.find(entries, name, subject)

    def rule(self, name: str, benchmarks: int) -> Rule:
        entry = self.acceptance(name, TIME)
        if entry is None or entry.at_most[TIME] <= self.time_threshold:
            return Rule(self.time_threshold, benchmarks)
        return Rule(entry.at_most[TIME], benchmarks, floor=entry.at_most[TIME])


@dataclass(frozen=True)
class Report:
    base: Run
    head: Run
    terms: Terms
    outcomes: Sequence[Outcome]  # the worst first
    problems: Sequence[str]  # of the whole run; each fails the gate
    rule_changes: Sequence[str]
    stale: Sequence[Acceptance]

    @property
    def verdict(self) -> str:
        if self.problems or any(outcome.status.fails for outcome in self.outcomes):
            return "fail"
        open_ = any(outcome.status == Status.INCONCLUSIVE for outcome in self.outcomes)
        return "inconclusive" if open_ else "pass"

    @property
    def passed(self) -> bool:
        return self.verdict == "pass" or (self.verdict == "inconclusive" and not self.terms.strict)

    @property
    def judgements(self) -> list[Judgement]:
        return [o.time.judgement for o in self.outcomes if o.time and o.time.judgement]

    @property
    def detectable_slowdown(self) -> float | None:
        """In whichever timed benchmark it had been. None if no slowdown was sure to show."""
        sizes = [j.detectable for j in self.judgements if j.detectable is not None]
        untimed = any(f.subject == TIME and not o.time for o in self.outcomes for f in o.findings)
        return max(sizes) if sizes and len(sizes) == len(self.judgements) and not untimed else None

    @property
    def advisory(self) -> str | None:
        """Why the times decide nothing, if there are some and they do not."""
        if self.judgements or not any(outcome.time for outcome in self.outcomes):
            return None
        if self.base.machine and self.head.machine and self.base.machine != self.head.machine:
            return "they come from different machines"
        return "they were not measured in pairs"


def _loss(name: str, subject: str, status: Status, message: str, terms: Terms) -> Finding:
    entry = terms.acceptance(name, subject)
    return Finding(subject, Status.ACCEPTED if entry else status, message, entry)


def _counter_finding(name: str, change: Change, terms: Terms) -> Finding:
    message = f"{change.metric} {change.base:,} -> {change.head:,}"
    if change.budget != change.base:
        message += f" (budget {change.budget:,})"
    entry = terms.acceptance(name, change.metric)
    if entry and change.head <= entry.at_most[change.metric]:
        return Finding(change.metric, Status.ACCEPTED, message, entry)
    if entry:
        message += f", over the accepted {entry.at_most[change.metric]:,}"
    return Finding(change.metric, Status.REGRESSION, message, entry)


def _time_message(judgement: Judgement, pairs: Pairs) -> str:
    if judgement.slowdown is None:
        return "time: the budget ran out before its first pair"
    bounds = [
        f"{words} {bound:+.1%}"
        for words, bound in (("at least", judgement.low), ("at most", judgement.high))
        if bound is not None
    ]
    details = ", ".join([*bounds, f"{len(pairs.nanoseconds)} pairs"])
    return f"time {judgement.slowdown:+.1%} ({details})"


def _time_findings(name: str, pairs: Pairs, terms: Terms) -> list[Finding]:
    if pairs.failure:
        return [Finding("error", Status.FAILED, pairs.failure)]
    judgement = pairs.judge()
    entry = terms.acceptance(name, TIME) if pairs.rule.floor else None
    message = _time_message(judgement, pairs)
    if judgement.verdict == Verdict.PASS:
        needed = entry and (judgement.slowdown or 0) > terms.time_threshold
        return [Finding(TIME, Status.ACCEPTED, message, entry)] if needed else []
    if entry:
        message += f", where {pairs.rule.floor:+.0%} is accepted"
    return [Finding(TIME, Status(judgement.verdict), message, entry)]


def _time(base: Result, head: Result, pairs: Pairs | None) -> Time | None:
    if pairs is None:
        if not (base.nanoseconds and head.nanoseconds):
            return None
        old, new = (statistics.median(side.nanoseconds) for side in (base, head))
        return Time(old, new, head.caveat)
    if not pairs.nanoseconds:
        return None
    old, new = (statistics.median(side) for side in zip(*pairs.nanoseconds, strict=True))
    return Time(old, new, head.caveat, pairs.judge(), pairs.nanoseconds)


def _notes(base: Result, head: Result) -> list[str]:
    notes = [
        f"its {what} changed"
        for what, old, new in (
            ("program", base.program_hash, head.program_hash),
            ("inputs", base.inputs_hash, head.inputs_hash),
        )
        if old and new and old != new
    ]
    return notes + [
        f"the loop at {new.place} took {new.iterations:,} steps, not {old.iterations:,}, so "
        "counters are budgeted per step"
        for old, new in counters.find_drift(base, head).loops
    ]


def _compare(name: str, base: Result, head: Result, pairs: Pairs | None, terms: Terms) -> Outcome:
    changes = counters.compare(base, head, terms.thresholds)
    findings = [_counter_finding(name, change, terms) for change in changes if change.over_budget]
    if lost := [key for key in base.counters if key not in head.counters]:
        findings.append(Finding("error", Status.FAILED, f"HEAD has no {', '.join(lost)}"))
    if base.checked and not head.checked:
        message = "its outputs are no longer checked"
        findings.append(_loss(name, UNCHECKED, Status.FAILED, message, terms))
    if pairs:
        findings += _time_findings(name, pairs, terms)
    time = None if terms.counters_only else _time(base, head, pairs)
    compared = bool(base.counters.keys() & head.counters.keys() or (pairs and pairs.nanoseconds))
    return Outcome(name, findings, _notes(base, head), changes, time, compared)


def _outcome(
    name: str, base: Result | None, head: Result | None, pairs: Pairs | None, terms: Terms
) -> Outcome:
    if head and head.error is not None:
        return Outcome(name, [Finding("error", Status.FAILED, head.error)])
    if head and head.ran:
        if base and base.ran:
            return _compare(name, base, head, pairs, terms)
        why = "it is not in BASE" if base is None else f"in BASE: {base.error or base.skipped}"
        return Outcome(name, [Finding("new", Status.NEW, why)])
    why = f"HEAD skipped it: {head.skipped}" if head else "it is not in HEAD"
    if base is None or base.skipped is not None:
        return Outcome(name, [Finding("skipped", Status.SKIPPED, why)])
    return Outcome(name, [_loss(name, REMOVED, Status.MISSING, why, terms)])


def _badness(outcome: Outcome) -> tuple[int, int, float]:
    """By status, then by the most serious metric, then by how much that rose."""
    worst = [f.subject for f in outcome.findings if f.status == outcome.status]
    metric = min((METRICS.index(s) for s in worst if s in METRICS), default=len(METRICS))
    rises = [c.head - c.base for c in outcome.changes if METRICS.index(c.metric) == metric]
    size = rises[0] if rises else outcome.time.slowdown if outcome.time else 0
    return outcome.status.rank, metric, -size


def _stale(outcomes: Sequence[Outcome], terms: Terms) -> list[Acceptance]:
    """Those that nothing needed, unless this run could not have told."""
    used = [f.acceptance for outcome in outcomes for f in outcome.findings]
    entries = acceptances.in_force(terms.acceptances, terms.base_acceptances)
    stale = []
    for written, entry in zip(terms.acceptances, entries, strict=True):
        named = [outcome for outcome in outcomes if entry.names(outcome.name)]
        unknown = (
            (terms.selects is not None and not named)
            or any(outcome.status == Status.FAILED for outcome in named)
            or (TIME in entry.at_most and any(not (o.time and o.time.pairs) for o in named))
        )
        if entry not in used and not unknown:
            stale.append(written)
    return stale


def matched(base: Run, head: Run) -> dict[str, tuple[Result | None, Result | None]]:
    """Both sides of each benchmark, under the name that it is reported by."""
    keys = results.keys(*([result.name for result in run.results] for run in (base, head)))
    old, new = ({keys[result.name]: result for result in run.results} for run in (base, head))
    return {name: (old.get(name), new.get(name)) for name in old | new}


def select(run: Run, selects: Callable[[str], bool] | None) -> Run:
    if selects is None:
        return run
    return dataclasses.replace(run, results=[r for r in run.results if selects(r.name)])


def judge(
    base: Run, head: Run, timed: Mapping[str, Pairs], terms: Terms, rule_changes: Sequence[str] = ()
) -> Report:
    sides = matched(base, head)
    outcomes = [_outcome(name, *both, timed.get(name), terms) for name, both in sides.items()]
    problems = [
        f"{side} is incomplete: {run.incomplete}"
        for side, run in (("BASE", base), ("HEAD", head))
        if run.incomplete
    ]
    if not any(outcome.compared for outcome in outcomes):
        why = "no benchmark ran in both BASE and HEAD"
        if any(old and new and old.ran and new.ran for old, new in sides.values()):
            why = "the benchmarks in both BASE and HEAD have no counters, and no paired times"
        problems.append(f"Nothing was compared: {why}.")
    stale = [] if problems else _stale(outcomes, terms)
    return Report(base, head, terms, sorted(outcomes, key=_badness), problems, rule_changes, stale)
