"""The options of `ferry conform`, the cases that they choose, and the run's files."""

import contextlib
import dataclasses
import itertools
import os
import shlex
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ferry_cli import files, fleet_options, inputs, invocation, options, outputs, probe, processes
from ferry_cli.conform import reports, workers
from ferry_cli.conform.display import Progress, summary_text
from ferry_cli.conform.records import Case, Config, Result, exit_status
from ferry_cli.errors import CommandError, Exit, error_line
from ferry_cli.options import Forwarded
from ferry_cli.shards import Shard

SUMMARY = "check that a device computes every operation, and keeps the runtime's contract"

_ONLY = Forwarded("--only", "NAME", "only the case of exactly this name")
_SELECTION = (
    options.CORPUS,
    Forwarded("--filter", "REGEX", "only names that match, as for grep -E"),
    _ONLY,
)


@dataclass(frozen=True)
class _Batch:
    """The cases of one configuration."""

    arguments: Sequence[str]  # of the C program
    config: Config
    cases: Sequence[Case]


@dataclass
class Run:
    results: list[Result] = field(default_factory=list)
    not_run: int = 0
    errors: list[CommandError] = field(default_factory=list)  # each cut a batch short


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Runs Ferry's own cases, contract/GROUP/NAME and op/OPERATION/TYPE, or else a corpus.\n"
        "A crash or a hang costs one case. An unsupported case is neither a pass nor a failure,\n"
        "and a run in which nothing passed is no success."
    )
    add = parser.add_argument
    add("--list", action="store_true", help="print the names, and run nothing")
    outputs.add(parser, "--json", "write the results as JSON")
    outputs.add(parser, "--junit", "write the results as JUnit XML")
    add(
        "--shard",
        metavar="K/N",
        type=options.shard,
        default=Shard(),
        help="the Kth of N parts, from 1",
    )
    add("--disabled", action="store_true", help="also run the files marked RUN-DISABLED")
    add(
        "-j",
        "--jobs",
        metavar="N",
        type=options.jobs,
        default=min(len(os.sched_getaffinity(0)), 16),
        help="cases at a time (default %(default)s)",
    )
    add(
        "--timeout",
        metavar="SECONDS",
        type=options.seconds,
        default=120.0,
        help="for each case (default %(default)g)",
    )
    options.add(parser, "selection", _SELECTION)
    options.add(parser, "configurations, each a comma list", options.CONFIG)
    options.add(parser, "plug-ins", options.PLUGINS)
    fleet_options.add(parser).add_argument(
        "-o", "--output", metavar="DIR", type=Path, help="for the tasks' results, and the whole's"
    )


def _configurations(arguments: Namespace) -> list[tuple[str, ...]]:
    """Each as options of the C program, which has the defaults."""
    lists = [
        [f"{option.flag}={word}" for word in dict.fromkeys(",".join(given).split(","))]
        for option in options.CONFIG
        if (given := options.given(arguments, option))
    ]
    return list(itertools.product(*lists))


def _source(arguments: Namespace) -> list[str]:
    words = options.forward(arguments, [options.CORPUS, *options.PLUGINS])
    return [*words, *["--disabled"] * arguments.disabled]


def plan(arguments: Namespace) -> list[_Batch]:
    inputs.require_rereadable(inputs.named(arguments))
    common = [*_source(arguments), *options.forward(arguments, _SELECTION[1:])]
    batches = [
        _Batch([*common, *flags], *workers.list_cases([*common, *flags]))
        for flags in _configurations(arguments)
    ]
    # Cases are dealt, not configurations: a shard then builds each of its kernels once.
    batches = [dataclasses.replace(b, cases=arguments.shard.of(b.cases)) for b in batches]
    if not batches[0].cases:
        raise CommandError("this shard has no case; use fewer shards")
    return batches


def _invocation() -> str:
    """This command without its options, as a fresh shell would have to start it."""
    settings = [f"{name}={shlex.quote(value)}" for name, value in invocation.settings().items()]
    return " ".join([*settings, shlex.join([*invocation.launcher(), sys.argv[0], "conform"])])


def _with_reproducer(result: Result, arguments: Namespace, batch: _Batch) -> Result:
    if not result.status.is_failure:
        return result
    # A failure to close the device belongs to no one case, so it takes the whole batch to repeat.
    words = batch.arguments
    if result.case.operation:
        words = [*_source(arguments), f"{_ONLY.flag}={result.case.name}"]
    words = [*dict.fromkeys([*words, *result.config.arguments]), f"--timeout={arguments.timeout:g}"]
    return dataclasses.replace(result, reproduce=f"{_invocation()} {shlex.join(words)}")


def perform(
    batches: Sequence[_Batch],
    arguments: Namespace,
    run: Run,
    on_failure: Callable[[], None] | None = None,
) -> None:
    """Adds to `run` as it goes, so that an interruption loses nothing that has finished."""
    run.not_run = sum(len(batch.cases) for batch in batches)
    progress = Progress(run.not_run)
    plugins = options.forward(arguments, [options.DRIVER_PLUGIN])
    for batch in batches:
        results = workers.run_cases(batch.arguments, batch.cases, arguments.jobs, arguments.timeout)
        first, planned = len(run.results), set(batch.cases)
        try:
            # Much of the contract needs no kernel, so it can test a driver that builds none yet.
            if not all(case.name.startswith("contract/") for case in batch.cases):
                probe.require_device(batch.config.device, plugins)
            with contextlib.closing(results):
                for result in results:
                    run.results.append(_with_reproducer(result, arguments, batch))
                    run.not_run -= result.case in planned
                    if on_failure and result.status.is_failure:
                        on_failure()
                    progress.show(run.results[-1])
        except CommandError as error:
            progress.clear()
            print(error_line(f"{batch.config}: {error}"), file=sys.stderr)
            run.errors.append(error)
        finally:
            progress.clear()
            run.results[first:] = sorted(run.results[first:], key=lambda r: r.case.position)


def _saving_early(run: Run, path: Path | None, several_configs: bool) -> Callable[[], None]:
    """What takes a machine down often fails a case first, so a new file is begun at that failure.
    It is written again at the 2nd, 4th, 8th and so on, which stays cheap if thousands fail."""
    failures = itertools.count(1)
    new_file = path if path and not path.exists() else None

    def save() -> None:
        if new_file and next(failures).bit_count() == 1:
            files.write_json(new_file, reports.document(run.results, run.not_run, several_configs))

    return save


def _report(run: Run, arguments: Namespace, several_configs: bool) -> None:
    if arguments.json:
        document = reports.document(run.results, run.not_run, several_configs)
        files.write_json(arguments.json, document)
    if arguments.junit:
        files.write_text(arguments.junit, reports.junit(run.results))
    print(f"\n{summary_text(run.results)}")
    if run.not_run:
        print(f"{run.not_run:,} did not run")
    for path in filter(None, [arguments.json, arguments.junit]):
        print(f"Wrote {path}")


def _on_a_fleet(batches: Sequence[_Batch], arguments: Namespace) -> Exit:
    from ferry_cli.fleet.command import start

    devices = list(dict.fromkeys(batch.config.device for batch in batches))
    return start("conform", arguments, devices, [batch.cases for batch in batches])


def execute(arguments: Namespace) -> Exit:
    batches = plan(arguments)
    several = len(batches) > 1
    if arguments.list:
        for batch in batches:
            for case in batch.cases:
                print(reports.unique_name(case.name, batch.config, several))
        return Exit.SUCCESS
    if fleet_options.wanted(arguments):
        return _on_a_fleet(batches, arguments)
    if arguments.output:
        raise CommandError("-o is the folder of a run with --slurm; one machine takes --json FILE")
    read = inputs.with_contents(inputs.named(arguments))
    outputs.claim(outputs.given(arguments, "--json", "--junit"), read)

    processes.interrupt_on(signal.SIGTERM)
    run = Run()
    try:
        perform(batches, arguments, run, _saving_early(run, arguments.json, several))
    finally:
        if run.results:
            _report(run, arguments, several)
    if run.errors:
        return max(error.status for error in run.errors)
    if (status := exit_status(run.results)) == Exit.BAD_INPUT:
        raise CommandError("every case was unsupported")
    return status
