"""Each benchmark runs in its own process, so that one's failure loses no other."""

import dataclasses
import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ferry_cli import processes
from ferry_cli.bench.display import outcome_text
from ferry_cli.bench.measurements import Measurement
from ferry_cli.bench.traces import JoinedTrace
from ferry_cli.errors import Exit, error_line

PROGRAM = "ferry-bench"


@dataclass(frozen=True)
class Job:
    name: str
    model: Path | None  # None for a microbenchmark
    arguments: Sequence[str]


def operands(model: Path | None) -> list[str]:
    return ["--", str(model)] if model else []


def _measure(job: Job, timeout: float, trace: JoinedTrace | None) -> tuple[Measurement, str]:
    """Also returns what the process had to say."""
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        report, part = Path(scratch, "report.json"), Path(scratch, "trace.json")
        arguments = [
            *job.arguments,
            f"--only={job.name}",
            f"--timeout={2 * timeout}",  # the limit below comes first, and covers its start too
            f"--json={report}",
            *([f"--trace={part}", *trace.arguments] if trace else []),
            *operands(job.model),
        ]
        ended = processes.run_isolated(PROGRAM, arguments, timeout)
        document = json.loads(report.read_bytes()) if report.exists() else {}
        if trace and part.exists():
            trace.add(job.name, json.loads(part.read_bytes()))
    rows, context = document.get("benchmarks", []), document.get("context")
    if ended.status == Exit.BAD_INPUT and rows and rows[0].get("skipped"):
        return Measurement(job.name, ended.status, rows, context), ""
    if ended.status == Exit.SUCCESS:
        measurement = Measurement(job.name, ended.status, rows)
    else:  # even a whole report is void if its process then crashed
        measurement = Measurement.failure(job.name, ended.status, ended.message)
    return dataclasses.replace(measurement, context=context), ended.message


def run(
    jobs: Sequence[Job], timeout: float, trace: JoinedTrace | None = None
) -> Iterator[Measurement]:
    # Progress is plain lines: they suit a log, and no animation takes a core from what is timed.
    already_said = {""}
    width = max(len(job.name) for job in jobs)
    for number, job in enumerate(jobs, 1):
        position = f"{number}/{len(jobs)}".rjust(2 * len(str(len(jobs))) + 1)
        print(f"[{position}] {job.name:{width}}  ", end="", file=sys.stderr, flush=True)
        measurement, said = _measure(job, timeout, trace)
        yield measurement
        print(outcome_text(measurement), file=sys.stderr)
        if said not in already_said:
            already_said.add(said)
            print(said if measurement.error is None else error_line(said), file=sys.stderr)
