"""The options of `ferry bench`, the benchmarks that they choose, and the run's files."""

import dataclasses
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ferry_cli import catalog, files, inputs, options, outputs, processes
from ferry_cli.bench.display import print_tables
from ferry_cli.bench.measurements import Measurement, merge, worth_reporting
from ferry_cli.bench.runner import PROGRAM, Job, operands, run
from ferry_cli.bench.traces import JoinedTrace
from ferry_cli.errors import CommandError, Exit
from ferry_cli.options import Forwarded

SUMMARY = "time models and microbenchmarks, in any list of configurations"

_FILTER = Forwarded("--filter", "REGEX", "only names that match, as for grep -E")
_TIMING = (
    Forwarded("--min-time", "SECONDS", "of each repetition (default 0.25; micro/ 0.1)"),
    Forwarded("--repetitions", "N", "each is a row in the JSON (default 1)"),
)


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
    outputs.add(parser, "--json", "write Google Benchmark's JSON")
    outputs.add(parser, "--trace", "trace each one's set-up and a warm call, untimed")
    options.add_timeout(parser, "benchmark")
    options.add(parser, "selection and timing", (_FILTER, *_TIMING, options.MAX_ZONES))
    options.add(parser, "configurations, each a comma list", options.LISTS)
    options.add(parser, "data", options.DATA)
    options.add(parser, "plug-ins", options.PLUGINS)


def _plan(arguments: Namespace) -> list[Job]:
    models: list[Path | None] = [catalog.resolve(model) for model in arguments.models]
    inputs.require_rereadable([*filter(None, models), *inputs.named(arguments)])
    models = models or [*catalog.default_suite(), None]
    common = options.forward(arguments, (_FILTER, *_TIMING, *options.DATA, *options.PLUGINS))
    common += options.forward_lists(arguments, options.LISTS)

    jobs: list[Job] = []
    for model in dict.fromkeys(models):
        listing = processes.run_isolated(PROGRAM, [*common, "--list", *operands(model)])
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
    models = {*map(catalog.resolve, arguments.models), *(job.model for job in jobs if job.model)}
    read = inputs.with_contents([*models, *inputs.named(arguments)])
    outputs.claim(outputs.given(arguments, "--json", "--trace"), read)
    limit = options.forward(arguments, [options.MAX_ZONES])
    if limit and not arguments.trace:
        raise CommandError("--max-zones needs --trace")
    trace = JoinedTrace(arguments.trace, limit) if arguments.trace else None
    jobs = _with_data(jobs, arguments)

    measurements: list[Measurement] = []
    processes.interrupt_on(signal.SIGTERM)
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
