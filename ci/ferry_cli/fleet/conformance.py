"""Reading and merging the tasks of `ferry conform`."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from ferry_cli import fields, files
from ferry_cli.conform import reports
from ferry_cli.conform.display import counts_text
from ferry_cli.conform.records import Case, Config, Result, Status, exit_status, tally
from ferry_cli.errors import Exit
from ferry_cli.fleet.judging import Finding, State, identity, time_of_a_case
from ferry_cli.fleet.plan import Plan, earlier_attempts, task_folder
from ferry_cli.fleet.task import OUTPUTS, read_receipt

_MERGED = ("conform.json", "junit.xml")


def _name(result: Result) -> str:
    return f"{result.case.name}@{result.config}"


def _written_in(place: Path) -> list[Result]:
    document = fields.parse_json((place / OUTPUTS["conform"][1]).read_bytes())
    fields.require_version(document)
    configs = {str(config): config for config in map(Config.of, document["configs"])}
    return [
        Result(
            Case(position, row["case"], row["operation"], row["element"]),
            configs[row["config"]],
            Status(row["status"]),
            row["message"],
            fields.number(row, "seconds"),
            row.get("reproduce", ""),
        )
        for position, row in enumerate(document["cases"])
    ]


def _failures_in(attempt: Path, later: Finding) -> list[Result]:
    """Of an attempt that was on the same device, driver and build as the later one."""
    try:
        facts, results = read_receipt(attempt).facts, _written_in(attempt)
    except (OSError, ValueError, KeyError, TypeError):  # it was lost before it had saved any
        return []
    return [
        dataclasses.replace(result, message=f"in attempts/{attempt.name}: {result.message}")
        for result in results
        if result.status.is_failure and identity(facts) == identity(later.facts)
    ]


def _results(folder: Path, finding: Finding) -> list[Result]:
    """With what failed before it ran again, as that may be what took its node down."""
    attempts = earlier_attempts(folder, finding.task)
    earlier = {_name(r): r for attempt in attempts for r in _failures_in(attempt, finding)}
    results = []
    for result in _written_in(task_folder(folder, finding.task)):
        failure = earlier.pop(_name(result), result)
        results.append(result if result.status.is_failure else failure)
    return [*results, *earlier.values()]


def _cases_in(results: Sequence[Result]) -> int:
    """A failure to close the device is a result too, but of no case."""
    return sum(bool(result.case.operation) for result in results)


def examine(folder: Path, plan: Plan, finding: Finding) -> Finding:
    results, planned = _results(folder, finding), plan.cases[finding.task - 1]
    failures = [_name(r) for r in results if r.status.is_failure]
    # Failures that cost a task its device stand, or a second try could hide them.
    if (ran := _cases_in(results)) != planned and not failures:
        raise ValueError(f"it has {ran:,} cases, and not the {planned:,} that were planned")
    # A shard may well hold only unsupported cases, but a whole run must pass something.
    failed = failures or (plan.nodes and exit_status(results) != Exit.SUCCESS)
    return dataclasses.replace(
        finding,
        state=State.FAILED if failed else State.PASSED,
        message=counts_text(tally(results)),
        failures=failures,
        figures=time_of_a_case(r.seconds for r in results if r.status == Status.PASS),
    )


def _on_node(config: Config, node: str) -> Config:
    device = f"{node}/{config.device}"
    return dataclasses.replace(config, device=device, facts={**config.facts, "node": node})


def merge(folder: Path, plan: Plan, findings: Sequence[Finding]) -> tuple[bool, str]:
    """Whether the whole passes, and a line about it. A task that is left out counts as a crash."""
    results = [
        dataclasses.replace(r, config=_on_node(r.config, finding.node)) if plan.nodes else r
        for finding in findings
        if finding.counts
        for r in _results(folder, finding)
    ]
    if not results:
        for name in _MERGED:
            (folder / name).unlink(missing_ok=True)
        return False, "no task gave results"
    line, not_run = counts_text(tally(results)), max(sum(plan.cases) - _cases_in(results), 0)
    for finding in (finding for finding in findings if not finding.counts):
        case = Case(-1, f"task/{finding.task}", "", "")
        message = f"{finding.state}: {finding.message}"
        results.append(Result(case, results[0].config, Status.CRASH, message, 0))
    several = len({str(result.config) for result in results}) > 1
    for path in filter(None, [str(folder / _MERGED[0]), plan.json]):
        files.write_json(Path(path), reports.document(results, not_run, several))
    for path in filter(None, [str(folder / _MERGED[1]), plan.junit]):
        files.write_text(Path(path), reports.junit(results))
    line += f"; {not_run:,} are missing" if not_run else ""
    return exit_status(results) == Exit.SUCCESS, f"{line}; see {folder / _MERGED[0]}"
