"""All that a history has to say this morning, for the pages and for the alerts alike."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from ferry_cli.dashboard import acknowledgements, changes, conformance, machines
from ferry_cli.dashboard.acknowledgements import Acknowledgement, Answers
from ferry_cli.dashboard.causes import Cause
from ferry_cli.dashboard.changes import Change, State
from ferry_cli.dashboard.conformance import CaseChange
from ferry_cli.dashboard.history import History, Skipped
from ferry_cli.dashboard.machines import Machine
from ferry_cli.dashboard.records import Run, Series, case_name
from ferry_cli.judging.policies import METRICS, TIME

_T = TypeVar("_T")


@dataclass(frozen=True)
class Terms:
    now: datetime
    patience: timedelta  # for a machine's next run
    threshold: float  # the smallest step in a time that matters


@dataclass(frozen=True)
class Findings:
    history: History
    terms: Terms
    machines: Sequence[Machine]  # those that need attention first
    changes: Sequence[Change]  # the newest first
    cases: Sequence[CaseChange]  # failures, and recent changes
    stale: Sequence[Acknowledgement]

    def is_recent(self, run: Run) -> bool:
        return next(m for m in self.machines if m.name == run.machine).is_recent(run)

    @property
    def current_series(self) -> list[Series]:
        return [series for series in self.history.series if self.is_recent(series.runs[-1])]

    def in_state(self, state: State) -> list[Change]:
        return [change for change in self.changes if change.state == state]

    @property
    def regressions(self) -> list[Change]:
        return [change for change in self.in_state(State.NEW) if change.own_work]

    @property
    def side_effects(self) -> list[Change]:
        """What got worse through no work of the project's."""
        return [change for change in self.in_state(State.NEW) if not change.own_work]

    @property
    def troubled(self) -> list[Machine]:
        return [machine for machine in self.machines if machine.needs_attention]

    @property
    def worse_cases(self) -> list[CaseChange]:
        return [case for case in self.cases if case.worse]

    @property
    def unread(self) -> list[Skipped]:
        return [skipped for skipped in self.history.skipped if skipped.may_hold_results]

    @property
    def all_is_well(self) -> bool:
        return not (self.troubled or self.in_state(State.NEW) or self.worse_cases or self.unread)


def grouped(items: Iterable[_T], key: Callable[[_T], Hashable]) -> list[list[_T]]:
    groups: dict[Hashable, list[_T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def _event(change: Change) -> Hashable:
    run, previous = change.likeliest_run, change.series.runs[change.index - 1]
    by_commit = change.cause in (Cause.COMMIT, Cause.MODEL) and run.commit != previous.commit
    return change.state, change.reason, change.cause, run.commit if by_commit else run.id


def _seriousness(change: Change) -> tuple[int, float]:
    """A time comes after round trips, and before the lesser counters."""
    rank = 1 if change.metric == TIME else 2 * METRICS.index(change.metric)
    return rank, -abs(change.fraction or 0)


def events(found: Iterable[Change]) -> list[list[Change]]:
    """One commit or upgrade moves many series, and is one piece of news."""
    return [sorted(group, key=_seriousness) for group in grouped(found, _event)]


def alike(event: Iterable[Change]) -> list[list[Change]]:
    """A counter is the same on many machines, and needs saying once."""
    return grouped(event, lambda c: (c.series.name, c.metric, c.before, c.after))


def gather(history: History, answers: Answers, terms: Terms) -> Findings:
    assessed = {
        name: machines.assess(name, runs, terms.now, terms.patience, answers.retired.get(name))
        for name, runs in history.machines.items()
    }

    def is_recent(run: Run) -> bool:
        return assessed[run.machine].is_recent(run)

    found = changes.find(history.series, terms.threshold)
    found.sort(key=lambda change: -change.likeliest_run.position)
    stale = [
        entry
        for entry in answers.acknowledgements
        if not acknowledgements.apply(entry, found, history.runs)
    ]
    for change in found:
        if change.state in (State.NEW, State.UNCONFIRMED) and not is_recent(change.series.runs[-1]):
            change.state = State.DISCONTINUED
    cases = [
        case
        for case in conformance.find(history.machines)
        if is_recent(case.last_run if case.after.status.is_failure else case.new_run)
        if case_name(case.case, case.config) not in assessed[case.last_run.machine].dropped
    ]
    cases.sort(key=lambda case: (not case.worse, -case.new_run.position))
    ordered = sorted(assessed.values(), key=lambda m: (not m.needs_attention, bool(m.retired)))
    return Findings(history, terms, ordered, found, cases, stale)
