"""A second look at each failure: does it come again, and does the CPU have it too?"""

import dataclasses
from collections.abc import Callable
from pathlib import Path

from ferry_cli.qualify import launch, preflight, reproducers, runner, trials
from ferry_cli.qualify.journal import Journal
from ferry_cli.qualify.launch import Setup
from ferry_cli.qualify.mustpass import MustPass
from ferry_cli.qualify.records import Outcome, Triage
from ferry_cli.qualify.verdict import Judge, Judged, assess_all


def _reruns(failure: Judged, setup: Setup, judge: Judge, evidence: Path) -> list[Outcome]:
    """One is logged. The other is not, since a log can slow a race out of sight.

    Each builds its kernels anew, as the failure did. A hang is waited for only once more.
    """
    case = failure.case
    records = []
    if failure.status != Outcome.TIMEOUT or case.slice:
        with launch.empty_caches():
            records.append(trials.run(case, setup))
    with launch.empty_caches():
        logged = reproducers.gather_evidence(case, setup, evidence)
    # A slice's one logged round has nothing to vary from, so it is no rerun.
    records += [] if case.slice else [logged]
    return [judge.assess(case, record).status for record in records]


def look_into_failures(
    setup: Setup,
    journal: Journal,
    must_pass: MustPass,
    folder: Path,
    show: Callable[[Judged, Triage], None],
) -> None:
    """If the device is lost, or gets so, the rest have reproducers but no reruns."""
    log = journal.log
    device = log.run.facts.device
    failures = [
        judged
        for judged in assess_all(log, must_pass)
        if judged.status.disqualifies and judged.status != Outcome.MISSING
        if not (judged.case.name in log.triages and log.triages[judged.case.name].reruns)
    ]
    cpu = dataclasses.replace(setup, device="cpu")
    cpu_facts = preflight.working_device(cpu) if failures and device["name"] != "cpu" else None
    judge, cpu_judge = Judge(must_pass, device), Judge(must_pass, cpu_facts or {})
    for failure in failures:
        case = failure.case
        place = reproducers.prepare(folder, case)
        reruns = [] if log.stopped else _reruns(failure, setup, judge, place)
        on_cpu = cpu_judge.assess(case, trials.run(case, cpu)).status if cpu_facts else None
        triage = Triage(case.name, reruns, on_cpu, place.relative_to(folder).as_posix())
        budget = judge.budget(case, failure.record) if failure.record else None
        reproducers.write(place, failure, triage, setup, budget)
        journal.add_triage(triage)
        show(failure, triage)
        if any(outcome.went_wrong for outcome in reruns):
            with runner.stopping_if_lost(journal):
                runner.require_device(setup)
