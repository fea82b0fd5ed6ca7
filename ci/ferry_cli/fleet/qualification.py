"""Reading and merging the tasks of `ferry qualify`."""

import dataclasses
import shutil
from collections.abc import Sequence
from pathlib import Path

from ferry import atomic
from ferry_cli.errors import CommandError
from ferry_cli.fleet.judging import Figure, Finding, State, identity, time_of_a_case
from ferry_cli.fleet.plan import Plan, earlier_attempts, task_folder
from ferry_cli.fleet.task import OUTPUTS
from ferry_cli.qualify import audit, bundle, reports, reproducers, verdict
from ferry_cli.qualify.bundle import Inputs
from ferry_cli.qualify.records import Outcome, Record
from ferry_cli.qualify.verdict import Verdict

_MERGED = "bundle"


def _bundle(folder: Path, task: int) -> Path:
    return task_folder(folder, task) / OUTPUTS["qualify"][1]


def _failures_in(attempt: Path, later: Inputs) -> list[Record]:
    """Of an attempt that was on the same device, driver and build as the later one."""
    try:
        log = bundle.read(attempt / OUTPUTS["qualify"][1]).log
    except CommandError:  # it was lost before its first case
        return []
    if identity(log.run.facts.flat()) != identity(later.log.run.facts.flat()):
        return []
    return [
        Record(judged.case.name, judged.status, f"in attempts/{attempt.name}: {judged.message}")
        for judged in verdict.assess_all(log, later.must_pass)
        if judged.status.disqualifies and judged.status != Outcome.MISSING
    ]


def _read(folder: Path, task: int) -> Inputs:
    """With what failed before it ran again, as that may be what took its node down."""
    inputs = bundle.read(_bundle(folder, task))
    for attempt in earlier_attempts(folder, task):
        inputs.log.records += _failures_in(attempt, inputs)
    return inputs


def examine(folder: Path, plan: Plan, finding: Finding) -> Finding:
    place = _bundle(folder, finding.task)
    if not (place / bundle.CHECKSUMS).exists():
        raise ValueError("its bundle is unfinished")
    audit.trusted(place)  # or the merged bundle's checksums would cover the damage
    inputs = _read(folder, finding.task)
    log = inputs.log
    if log.run.request.shard != plan.shard(finding.task):
        raise ValueError(f"its bundle is of shard {log.run.request.shard}")
    judgement = verdict.judge(log, inputs.must_pass, inputs.terms)
    failures = [judged.case.name for judged in judgement.cases if judged.status.disqualifies]
    if plan.nodes:
        failed = judgement.verdict == Verdict.NOT_QUALIFIED
        message = f"{judgement.verdict}: {'; '.join(judgement.reasons)}"
    else:  # a shard has no verdict of its own
        failed = bool(failures or log.stopped)
        message = log.stopped or f"{len(failures):,} of {len(judgement.cases):,} cases failed"

    passed = (r for r in log.records if r.status == Outcome.PASS)
    figures = time_of_a_case(r.seconds for r in passed if r.name.startswith(("contract/", "op/")))
    for name, x in judgement.measurements.items():
        higher = x["better"] == "higher"
        figures[name] = Figure(x["value"], x["high" if higher else "low"], x["unit"], higher)
    terms = {f"terms.{name}": bundle.checksum(place / name) for name in bundle.given(place)}
    return dataclasses.replace(
        finding,
        state=State.FAILED if failed else State.PASSED,
        message=message,
        failures=failures,
        facts=log.run.facts.flat() | terms,
        figures=figures,
    )


def _merge_shards(folder: Path, shards: Sequence[Finding], merged: Path) -> None:
    """Into the journal that one run of the whole list would have had."""
    places = [_bundle(folder, finding.task) for finding in shards]
    logs = [_read(folder, finding.task).log for finding in shards]
    run = dataclasses.replace(
        logs[0].run,
        request=dataclasses.replace(logs[0].run.request, shard="1/1"),
        started=min(log.run.started for log in logs),
        host=",".join(dict.fromkeys(finding.node for finding in shards)),
    )
    with bundle.opened(merged) as journal:
        journal.begin(run)
        for place, log in zip(places, logs, strict=True):
            for record in log.records:
                journal.add_record(record)
            for triage in log.triages.values():
                journal.add_triage(triage)
            if log.stopped:
                journal.stop(log.stopped)
            if (failures := place / reproducers.FOLDER).exists():
                shutil.copytree(failures, merged / failures.name, dirs_exist_ok=True)
    atomic.sync_tree(merged)
    bundle.put(merged, bundle.given(places[0]))


def merge(folder: Path, plan: Plan, findings: Sequence[Finding]) -> tuple[bool, str]:
    """Whether the whole passes, and a line about it. Shards get one bundle, and one verdict."""
    if plan.nodes:
        passed = sum(finding.state == State.PASSED for finding in findings)
        line = f"{passed} of {len(findings)} nodes qualified; their bundles are in {folder}/tasks"
        return passed == len(findings), line
    if (merged := folder / _MERGED).exists():
        bundle.unseal(merged)  # so that no verdict stands beside half of its evidence
        shutil.rmtree(merged)
    if not (shards := [finding for finding in findings if finding.counts]):
        return False, "no task gave results"
    _merge_shards(folder, shards, merged)
    whole = bundle.seal(merged)
    line = f"{whole['verdict']}: {'; '.join(whole['reasons'])}; see {merged / reports.PAGE}"
    return whole["verdict"] != Verdict.NOT_QUALIFIED, line
