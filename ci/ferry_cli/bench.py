"""`ferry bench`: each benchmark runs in its own process, so one's failure loses no other."""

import dataclasses
import json
import signal
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ferry_cli import catalog, files, options, processes
from ferry_cli.display import outcome_text, print_tables
from ferry_cli.errors import CommandError, Exit, error_line
from ferry_cli.measurements import Measurement, merge, worth_reporting
from ferry_cli.options import Forwarded
from ferry_cli.traces import JoinedTrace

SUMMARY = "time models and microbenchmarks, in any list of configurations"

_PROGRAM = "ferry-bench"
_FILTER = Forwarded("--filter", "REGEX", "only names that match, as for grep -E")
_TIMING = (
    Forwarded("--min-time", "SECONDS", "of each repetition (default 0.25; micro/ 0.1)"),
    Forwarded("--repetitions", "N", "each is a row in the JSON (default 1)"),
)


@dataclass(frozen=True)
class Job:
    name: str
    model: Path | None  # None for a microbenchmark
    arguments: Sequence[str]


def _operands(model: Path | None) -> list[str]:
    return ["--", str(model)] if model else []


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Times warm calls of each MODEL in each configuration, after checking its outputs.\n"
        "Benchmarks are named model/NAME/DEVICE/MEMORY/DETENSOR/EXEC.\n"
        "With no MODEL, the microbenchmarks micro/FAMILY/DEVICE/... run too, by default in\n"
        "every memory and execution mode.\n"
        "With --like, DEVICE is like-KIND, and the rows have counts but no times."
    )
    parser.epilog = options.VALUES_HELP
    parser.add_argument(
        "models",
        metavar="MODEL",
        nargs="*",
        help=f"{options.MODEL_HELP} (default: the built-in ones that need no download)",
    )
    parser.add_argument("--list", action="store_true", help="print the names, and run nothing")
    parser.add_argument("--json", metavar="FILE", type=Path, help="write Google Benchmark's JSON")
    parser.add_argument(
        "--trace",
        metavar="FILE",
        type=Path,
        help="trace each one's set-up and a warm call, untimed",
    )
    options.add_timeout(parser, "benchmark")
    options.add(parser, "selection and timing", (_FILTER, *_TIMING, options.TRACE_LIMIT))
    options.add(parser, "configurations, each a comma list", options.LISTS)
    options.add(parser, "data", options.DATA)
    options.add(parser, "plug-ins", options.PLUGINS)


def _plan(arguments: Namespace) -> list[Job]:
    models: list[Path | None] = [catalog.resolve(model) for model in arguments.models]
    models = models or [*catalog.default_suite(), None]
    common = options.forward(arguments, (_FILTER, *_TIMING, *options.DATA, *options.PLUGINS))
    common += options.forward_lists(arguments, options.LISTS)

    jobs: list[Job] = []
    for model in dict.fromkeys(models):
        listing = processes.run_isolated(_PROGRAM, [*common, "--list", *_operands(model)])
        if listing.status != Exit.SUCCESS:
            raise CommandError(listing.message, listing.status)
        jobs += [Job(name, model, common) for name in listing.output.splitlines()]
    if not jobs:
        raise CommandError("no benchmark matches; see their names with --list and no --filter")
    name, count = Counter(job.name for job in jobs).most_common(1)[0]
    if count > 1:
        raise CommandError(f"two models would both be reported as {name}; rename one of them")
    return jobs


def _with_data(jobs: Sequence[Job], arguments: Namespace) -> list[Job]:
    models = {job.model for job in jobs}
    extra = {model: catalog.data_arguments(arguments, model) if model else [] for model in models}
    return [dataclasses.replace(job, arguments=[*job.arguments, *extra[job.model]]) for job in jobs]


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
            *_operands(job.model),
        ]
        ended = processes.run_isolated(_PROGRAM, arguments, timeout)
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


def _save_interrupted(path: Path, jobs: Sequence[Job], done: Sequence[Measurement]) -> None:
    """The rest are failures, so that even a reader who overlooks `complete` sees no whole run."""
    message = "not measured: the run was interrupted"
    rest = [Measurement.failure(j.name, Exit.CHECK_FAILED, message) for j in jobs[len(done) :]]
    files.write_json(path, merge([*done, *rest], complete=False))
    print(f"\nWrote {len(done)} of {len(jobs)} to {path}, marked as incomplete", file=sys.stderr)


def execute(arguments: Namespace) -> Exit:
    jobs = _plan(arguments)
    if arguments.list:
        print(*(job.name for job in jobs), sep="\n")
        return Exit.SUCCESS
    if arguments.json:
        files.require_writable(arguments.json)
    limit = options.forward(arguments, [options.TRACE_LIMIT])
    if arguments.trace:
        files.require_writable(arguments.trace)
    elif limit:
        raise CommandError("--trace-limit needs --trace")
    trace = JoinedTrace(arguments.trace, limit) if arguments.trace else None
    jobs = _with_data(jobs, arguments)

    measurements: list[Measurement] = []
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as a CI job is cancelled
    try:
        for measurement in run(jobs, arguments.timeout, trace):
            measurements.append(measurement)  # noqa: PERF402
    except KeyboardInterrupt:
        if arguments.json:
            _save_interrupted(arguments.json, jobs, measurements)
        raise
    finally:
        if trace:
            trace.save()
    if worth_reporting(measurements):
        if arguments.json:
            files.write_json(arguments.json, merge(measurements))
        print_tables(measurements)
        if arguments.json:
            print(f"Wrote {arguments.json}")
    if failed := sum(measurement.error is not None for measurement in measurements):
        print(f"ferry: {failed} of {len(measurements)} benchmarks failed", file=sys.stderr)
    statuses = [measurement.status for measurement in measurements if not measurement.skipped]
    if not statuses:
        raise CommandError("every benchmark was skipped")
    return max(statuses)
