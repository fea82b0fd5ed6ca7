"""The merged report of a fleet, as JSON and for a person."""

import dataclasses
import shlex
from collections import Counter
from pathlib import Path
from typing import Any

from ferry_cli import files
from ferry_cli.errors import CommandError, Exit
from ferry_cli.fleet import conformance, judging, qualification
from ferry_cli.fleet.judging import Finding, State
from ferry_cli.fleet.plan import Plan, earlier_attempts, task_folder
from ferry_cli.fleet.task import OUTPUTS, RECEIPT, read_receipt
from ferry_cli.qualify.display import plain
from ferry_cli.wording import first_of

NAME = "fleet.json"
_EXAMINERS = {"conform": conformance.examine, "qualify": qualification.examine}
_MERGERS = {"conform": conformance.merge, "qualify": qualification.merge}
_SHOWN = 5  # of a task's failures, differences and slow figures


def _examine(folder: Path, plan: Plan, task: int) -> Finding:
    """A task is missing until its files show otherwise."""
    finding = Finding(task, plan.nodes[task - 1] if plan.nodes else "", State.MISSING)
    try:
        if not (task_folder(folder, task) / RECEIPT).exists():
            raise ValueError(f"it never started; see any log of it in {folder / 'logs'}")
        receipt = read_receipt(task_folder(folder, task))
        finding = dataclasses.replace(
            finding, node=receipt.node, log=receipt.log, status=receipt.status, facts=receipt.facts
        )
        if not receipt.ended:
            raise ValueError("it started, and never ended")
        if receipt.message or receipt.status not in set(Exit):
            raise ValueError(receipt.message or f"it was stopped, with status {receipt.status}")
        if not (task_folder(folder, task) / OUTPUTS[plan.command][1]).exists():
            raise ValueError(f"it ended with status {receipt.status}, and wrote no results")
        return _EXAMINERS[plan.command](folder, plan, finding)
    except (ValueError, OSError, CommandError) as error:
        return dataclasses.replace(finding, message=str(error))
    except (KeyError, TypeError) as error:
        return dataclasses.replace(finding, message=f"its results are malformed: {error!r}")


def findings_of(folder: Path, plan: Plan) -> list[Finding]:
    examined = [_examine(folder, plan, task) for task in plan.tasks]
    return judging.with_slowness(judging.with_differences(examined, sharded=not plan.nodes))


def _row(folder: Path, finding: Finding) -> dict[str, Any]:
    kept = ("task", "node", "state", "message", "log", "failures", "differences", "slow")
    row = {key: getattr(finding, key) for key in kept}
    return row | {"earlier_attempts": len(earlier_attempts(folder, finding.task))}


def _first(lines: list[str]) -> list[str]:
    return first_of(lines, _SHOWN, f"and {{}} more; see {NAME}")


def _lines(folder: Path, finding: Finding) -> list[str]:
    state = finding.state if finding.state == State.PASSED else finding.state.upper()
    slow = [
        f"SLOW {name}: {x['here']:g} {x['unit']} against {x['others']:g}, {x['times']:g}x as slow"
        for name, x in finding.slow.items()
    ]
    differences = [
        f"{name} is {x['here']!r}, and {x['others']!r} on the others"
        for name, x in finding.differences.items()
    ]
    message, *more = finding.message.split("\n")
    details = [*more, *_first(list(finding.failures)), *_first(slow), *_first(differences)]
    if finding.log and finding.state != State.PASSED:
        details.append(f"log: {folder / finding.log}")
    if attempts := earlier_attempts(folder, finding.task):
        details.append(f"earlier attempts: {', '.join(map(str, attempts))}")
    head = f"{finding.task:4}  {finding.node or '-':16} {state:8} {message}"
    return [head, *(f"        {line}" for line in details)]


def write(folder: Path, plan: Plan) -> Exit:
    findings = findings_of(folder, plan)
    passed, line = _MERGERS[plan.command](folder, plan, findings)
    passed = passed and all(finding.state == State.PASSED for finding in findings)
    again = [f"--rerun={finding.task}" for finding in findings if not finding.counts]
    rerun = shlex.join([plan.program, "fleet", str(folder.absolute()), *again]) if again else ""
    counts = Counter(finding.state for finding in findings)
    document = {
        "command": plan.command,
        "sharded": not plan.nodes,
        "passed": passed,
        "result": line,
        "summary": {state.value: counts[state] for state in State},
        "rerun": rerun,
        "tasks": [_row(folder, finding) for finding in findings],
    }
    files.write_json(folder / NAME, document)

    lines = ["task  node", *(text for finding in findings for text in _lines(folder, finding))]
    lines += ["", line, *[f"To run the tasks that are left out again: {rerun}"] * bool(rerun)]
    print(plain("\n".join([*lines, f"Wrote {folder / NAME}"])))
    if any(finding.status == Exit.DEVICE for finding in findings):
        return Exit.DEVICE
    return Exit.SUCCESS if passed else Exit.CHECK_FAILED
