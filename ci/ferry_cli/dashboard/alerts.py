"""The findings as JSON, which results/dashboard.schema.json describes, and as a few lines."""

from dataclasses import asdict

from ferry_cli.dashboard import acknowledgements, formats
from ferry_cli.dashboard.changes import Change, State
from ferry_cli.dashboard.conformance import CaseChange
from ferry_cli.dashboard.findings import Findings, events
from ferry_cli.dashboard.machines import Machine
from ferry_cli.dashboard.records import Run
from ferry_cli.fields import Json
from ferry_cli.wording import counted


def _run(run: Run) -> Json:
    return {"id": run.id, "commit": run.commit, "started": run.started.isoformat()}


def _change(change: Change) -> Json:
    return {
        "benchmark": change.series.name,
        "machine": change.series.machine,
        "metric": change.metric,
        "before": change.before,
        "after": change.after,
        "change": change.fraction,
        "cause": change.cause,
        "differences": [asdict(difference) for difference in change.differences],
        "last_old": _run(change.old_run),
        "first_new": _run(change.new_run),
        "likeliest": _run(change.likeliest_run),
        "compare_url": formats.compare_url(change.old_run, change.new_run),
        "page": f"benchmarks/{formats.slug(change.series.name)}.html",
        "acknowledge": acknowledgements.suggest([change]),
    } | ({"reason": change.reason} if change.reason else {})


def _machine(machine: Machine) -> Json:
    return {
        "name": machine.name,
        "status": machine.status,
        "latest": _run(machine.latest),
        "problems": [f"{problem.summary}: {problem.detail}" for problem in machine.problems],
        "dropped": machine.dropped,
        "upgrades": [asdict(up.difference) | {"run": _run(up.run)} for up in machine.upgrades],
    }


def _case(change: CaseChange) -> Json:
    return {
        "case": change.case,
        "config": change.config,
        "machine": change.new_run.machine,
        "before": change.before,
        "after": change.after.status,
        "worse": change.worse,
        "message": change.after.message,
        "cause": change.cause,
        "last_old": _run(change.old_run) if change.old_run else None,
        "first_new": _run(change.new_run),
    }


def document(findings: Findings) -> Json:
    lists = {
        "regressions": findings.regressions,
        "side_effects": findings.side_effects,
        "unconfirmed": findings.in_state(State.UNCONFIRMED),
        "acknowledged": findings.in_state(State.ACKNOWLEDGED),
    }
    return {
        "generated": findings.terms.now.isoformat(),
        "all_is_well": findings.all_is_well,
        "synthetic": any(run.synthetic for run in findings.history.runs),
        "runs": len(findings.history.runs),
        "series": len(findings.history.series),
        "machines": [_machine(machine) for machine in findings.machines],
        **{key: [_change(change) for change in changes] for key, changes in lists.items()},
        "conformance": [_case(case) for case in findings.cases],
        "stale_acknowledgements": [entry.where for entry in findings.stale],
        "skipped": [asdict(skipped) for skipped in findings.history.skipped],
    }


def tallies(findings: Findings) -> list[tuple[int, str, str]]:
    """Each count with its noun, and the section of the first page that has the details. All that
    one commit or one upgrade did counts once."""
    statuses = [machine.status for machine in findings.troubled]
    return [
        (statuses.count("overdue"), "overdue machine", "machines"),
        (statuses.count("failing"), "failing machine", "machines"),
        (len(events(findings.regressions)), "new regression", "regressions"),
        (len(events(findings.side_effects)), "side effect", "side-effects"),
        (len(findings.worse_cases), "conformance problem", "conformance"),
        (len(findings.unread), "unreadable file", "skipped"),
    ]


def headline(findings: Findings) -> str:
    parts = [counted(count, noun) for count, noun, _ in tallies(findings) if count]
    return ", ".join(parts) or "Nothing needs attention"
