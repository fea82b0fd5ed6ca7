"""A baseline: a result file with only what repeats on any machine, one benchmark to a line."""

import json
from pathlib import Path

from ferry_cli.errors import CommandError, Exit
from ferry_cli.fields import Json, MalformedError, get, parse_json, require_version
from ferry_cli.files import SCHEMA_VERSION
from ferry_cli.judging.results import Control, Result, Run


def _control(control: Control) -> Json:
    return {
        "location": str(control.place),
        "data_dependent": control.data_dependent,
        "strategy": control.strategy,
        "iterations": control.iterations,
        "wasted_iterations": control.wasted_iterations,
    }


def _row(result: Result) -> Json:
    row = {
        "name": result.name,
        "check": "passed" if result.checked else "unchecked",
        **result.counters,
        "sites": [
            {"location": str(site.place), "cause": site.cause, "round_trips": site.round_trips}
            for site in result.sites
        ],
        "loops": [_control(loop) for loop in result.loops],
        "branches": [_control(branch) for branch in result.branches],
        "program_hash": result.program_hash,
        "inputs_hash": result.inputs_hash,
    }
    return {key: value for key, value in row.items() if value not in (None, [])}


def require_replaceable(path: Path) -> None:
    """One that is no longer JSON, as after a conflict in a merge, may be written again."""
    try:
        document = parse_json(path.read_bytes())
    except (FileNotFoundError, MalformedError):
        return
    try:
        if document:
            require_version(document)
            get(document, "benchmarks", list)
    except MalformedError as error:
        raise CommandError(f"--update would overwrite {path}, where {error}") from None


def render(run: Run) -> str:
    """Refuses a run with a failure, whose benchmark would otherwise go unwatched."""
    faults = [f"{result.name}: {result.error}" for result in run.results if result.error]
    rows = [json.dumps(_row(result)) for result in run.results if result.counters]
    if fault := run.incomplete or "\n".join(faults) or (not rows and "no benchmark ran"):
        raise CommandError(f"the baseline is left as it was: {fault}", Exit.CHECK_FAILED)
    body = ",\n".join(f"  {row}" for row in rows)
    return f'{{"schema_version": {SCHEMA_VERSION}, "benchmarks": [\n{body}\n]}}\n'
