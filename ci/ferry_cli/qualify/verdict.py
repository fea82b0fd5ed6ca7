"""The verdict: a pure function of a run's records, the must-pass list and the vendor's terms."""

import dataclasses
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ferry_cli.qualify import capabilities, figures
from ferry_cli.qualify.mustpass import Case, MustPass
from ferry_cli.qualify.records import Log, Outcome, Record
from ferry_cli.qualify.terms import Limit, Terms, Waiver
from ferry_cli.toml_files import matches
from ferry_cli.wording import counted

_FAULTS = {
    Outcome.FAIL: "failed",
    Outcome.CRASH: "crashed",
    Outcome.TIMEOUT: "timed out",
    Outcome.UNSUPPORTED: "could not run, though the device claims all that is needed",
    Outcome.MISSING: "went missing: not in this build, or not reached",
}


class Verdict(StrEnum):
    QUALIFIED = "qualified"
    WITH_WAIVERS = "qualified with waivers"
    NOT_QUALIFIED = "not qualified"


class WaiverState(StrEnum):
    USED = "used"
    UNNEEDED = "no longer needed"
    UNTRIED = "names no case that ran"
    ELSEWHERE = "for another device or driver"


@dataclass(frozen=True)
class Judged:
    case: Case
    status: Outcome
    message: str
    record: Record | None = None
    waiver: Waiver | None = None


@dataclass(frozen=True)
class LimitCheck:
    limit: Limit
    measurement: str
    value: float | None  # None if it was not measured

    @property
    def met(self) -> bool:
        return self.value is not None and self.limit.admits(self.value)


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reasons: Sequence[str]
    cases: Sequence[Judged]
    measurements: Mapping[str, Mapping[str, Any]]
    limits: Sequence[LimitCheck]
    waivers: Mapping[Waiver, WaiverState]


class Judge:
    """Holds records to the list. It remembers a soak's first results, so give it them in order."""

    def __init__(self, must_pass: MustPass, device: Mapping[str, Any]) -> None:
        self._must_pass, self._device = must_pass, device
        self._first: dict[tuple[str, str], list[str]] = {}

    def budget(self, case: Case, record: Record) -> int | None:
        budget = self._must_pass.budget(case, capabilities.usable(case, self._device))
        return budget.at(record.observed.get("iterations", 0)) if budget else None

    def _objection(self, case: Case, record: Record) -> str:
        """To a record that says that it passed."""
        seen = record.observed
        if (budget := self.budget(case, record)) is not None and seen["round_trips"] > budget:
            return f"{counted(seen['round_trips'], 'round trip')}, above the budget of {budget:,}"
        if case.slice:
            first = self._first.setdefault((case.subject, str(case.modes)), seen["digests"])
            if len({*first, *seen["digests"]}) > 1:
                return "the results or the counters vary from one round to another"
            if record.seconds < case.seconds or seen["rounds"] < 2:
                return f"it was not repeated for {case.seconds:g} s"
        return ""

    def assess(self, case: Case, record: Record | None) -> Judged:
        if record is None:
            return Judged(case, Outcome.MISSING, "it did not run")
        if record.status == Outcome.UNSUPPORTED and (
            lack := capabilities.lack(self._must_pass, case, self._device)
        ):
            return Judged(case, Outcome.NOT_REQUIRED, lack, record)
        if record.status == Outcome.PASS and (objection := self._objection(case, record)):
            return Judged(case, Outcome.FAIL, objection, record)
        return Judged(case, record.status, record.message, record)


def assess_all(log: Log, must_pass: MustPass) -> list[Judged]:
    """Before any waiver. No later pass makes up for a case's failure."""
    records: dict[str, list[Record]] = {}
    for record in log.records:
        records.setdefault(record.name, []).append(record)
    judge = Judge(must_pass, log.run.facts.device)
    assessed = []
    for case in must_pass.requested(log.run.request):
        views = [judge.assess(case, record) for record in records.get(case.name, [])]
        views.sort(key=lambda view: not view.status.disqualifies)
        assessed.append(views[0] if views else judge.assess(case, None))
    return assessed


def _waived(judged: Judged, waivers: Sequence[Waiver]) -> Judged:
    """A waiver excuses what a device did, so it cannot stand for a case that never ran."""
    if judged.status.disqualifies and judged.status != Outcome.MISSING:
        for waiver in waivers:
            if waiver.names(judged.case.name):
                return dataclasses.replace(judged, status=Outcome.WAIVED, waiver=waiver)
    return judged


def _state(waiver: Waiver, cases: Sequence[Judged], device: Mapping[str, Any]) -> WaiverState:
    if not waiver.is_for(device):
        return WaiverState.ELSEWHERE
    named = {judged.status for judged in cases if waiver.names(judged.case.name)}
    if Outcome.WAIVED in named:
        return WaiverState.USED
    return WaiverState.UNNEEDED if named - {Outcome.MISSING} else WaiverState.UNTRIED


def _measurements(cases: Sequence[Judged]) -> dict[str, Mapping[str, Any]]:
    passed = (judged.record for judged in cases if judged.record and judged.status == Outcome.PASS)
    return {name: x for r in passed for name, x in r.observed.get("figures", {}).items()}


def _checks(
    limit: Limit, cases: Sequence[Judged], measurements: Mapping[str, Mapping[str, Any]]
) -> list[LimitCheck]:
    """One for each figure that the limit names, whether or not its case gave it."""
    expected = figures.names(judged.case for judged in cases)
    named = [name for name in expected if matches(name, limit.measurement)] or [limit.measurement]
    return [LimitCheck(limit, name, measurements.get(name, {}).get("value")) for name in named]


def _reasons_against(log: Log, required: int, cases: Sequence[Judged]) -> list[str]:
    counts = Counter(judged.status for judged in cases)
    reasons = [f"the run stopped: {log.stopped}"] if log.stopped else []
    reasons += [
        f"{counted(counts[status], 'required case')} {words}"
        for status, words in _FAULTS.items()
        if counts[status]
    ]
    if len(cases) < required:
        reasons.append(f"only {len(cases):,} of the level's {required:,} cases were asked for")
    if not counts[Outcome.PASS]:
        reasons.append("no case passed")
    if capabilities.is_stand_in(log.run.facts.device):
        reasons.append("the device is a stand-in, not hardware")
    return reasons


def judge(log: Log, must_pass: MustPass, terms: Terms) -> Judgement:
    request, device = log.run.request, log.run.facts.device
    waivers = [waiver for waiver in terms.waivers if waiver.is_for(device)]
    cases = [_waived(judged, waivers) for judged in assess_all(log, must_pass)]
    measurements = _measurements(cases)
    limits = [check for limit in terms.limits for check in _checks(limit, cases, measurements)]

    reasons = _reasons_against(log, len(must_pass.required(request.level, request.duration)), cases)
    for check in (check for check in limits if not check.met):
        found = "was not measured"
        if check.value is not None:
            found = f"is {check.value:g} {measurements[check.measurement]['unit']}"
        reasons.append(f"{check.measurement} {found}, and the profile asks for {check.limit}")
    if reasons:
        verdict = Verdict.NOT_QUALIFIED
    elif waived := sum(judged.status == Outcome.WAIVED for judged in cases):
        verdict = Verdict.WITH_WAIVERS
        reasons = [f"every required case passed, but for {waived:,} under a waiver"]
    else:
        verdict, reasons = Verdict.QUALIFIED, ["every required case passed"]
    states = {waiver: _state(waiver, cases, device) for waiver in terms.waivers}
    return Judgement(verdict, reasons, cases, measurements, limits, states)
