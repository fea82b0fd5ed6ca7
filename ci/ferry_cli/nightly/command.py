"""The command line of `ferry nightly`, and what keeps a night's run safe."""

import contextlib
import fcntl
import os
import signal
import socket
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from ferry_cli import files, options, processes
from ferry_cli.errors import CommandError, Exit, UsageError
from ferry_cli.gate.settings import FILE_NAME
from ferry_cli.nightly import record, revision, usage, work
from ferry_cli.nightly.record import Ending, Night, Step

SUMMARY = "run benchmarks and conformance, and add the results to a history"

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Adds one new file to the history, also if the run fails or is interrupted.\n"
        f"It runs what the nearest {FILE_NAME} names, or else the built-in models and the\n"
        "microbenchmarks; then the conformance suite on each of their devices.\n"
        "Histories merge by copying files, and ferry dashboard shows them."
    )
    add = parser.add_argument
    add("models", metavar="MODEL", nargs="*", help=options.MODEL_HELP)
    add("--history", metavar="DIR", type=Path, required=True, help="it is made if need be")
    host = socket.gethostname()
    add("--machine", metavar="NAME", default=host, help="in the dashboard (default %(default)s)")
    add("--config", metavar="FILE", type=Path, help=f"in place of the nearest {FILE_NAME}")
    add("--filter", metavar="REGEX", type=options.regex, help="only the benchmarks that match")
    add("--conform-filter", metavar="REGEX", help="only the conformance cases that match")
    add("--no-bench", action="store_true", help="run only the conformance suite")
    add("--no-conform", action="store_true", help="run only the benchmarks")
    each = "of each benchmark (default %(default)s)"
    add("--repetitions", metavar="N", type=options.count, default=5, help=each)
    each = "of each repetition (default %(default)g)"
    add("--min-time", metavar="SECONDS", type=options.seconds, default=0.1, help=each)
    options.add_timeout(parser, "benchmark")
    each = "for the export, and each configuration's benchmarks or cases (default %(default)g)"
    add("--step-timeout", metavar="SECONDS", type=options.seconds, default=7200.0, help=each)
    title = f"configurations, each a comma list, in place of {FILE_NAME}'s"
    options.add(parser, title, options.LISTS)
    options.add(parser, "data", usage.DATA)
    options.add(parser, "conformance", [options.CORPUS])
    options.add(parser, "plug-ins", options.PLUGINS)


@contextlib.contextmanager
def _alone() -> Iterator[None]:
    """Two runs at once would spoil each other's times. The lock ends with its process."""
    with Path(tempfile.gettempdir(), f"ferry-nightly-{os.getuid()}.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Waiting for another ferry nightly to end", file=sys.stderr, flush=True)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _selection(arguments: Namespace) -> list[str]:
    """Tells apart the jobs of one machine, so that one's success cannot hide another's failure."""
    values = {
        "config": arguments.config,
        "filter": arguments.filter and arguments.filter.pattern,
        "conform-filter": arguments.conform_filter,
        **options.lists(arguments, (options.CORPUS, *options.LISTS)),
    }
    flags = ["--no-bench"] * arguments.no_bench + ["--no-conform"] * arguments.no_conform
    return [*arguments.models, *(f"--{k}={v}" for k, v in values.items() if v), *flags]


def _save(night: Night, history: Path) -> None:
    # A cancelled job sends one signal after another.
    for number in _ENDING_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    night.revision = night.revision or revision.of_ferry(night.context)
    print(f"Wrote {record.add(history, record.document(night))}")


def execute(arguments: Namespace) -> Exit:
    if not arguments.machine.strip():
        raise CommandError("--machine needs a name")
    if arguments.no_bench and arguments.no_conform:
        raise CommandError("--no-bench and --no-conform leave nothing to run; drop one")
    if arguments.config and not arguments.config.is_file():
        raise CommandError(f"--config takes a file, and {arguments.config} is not one")
    if arguments.history.exists() and not arguments.history.is_dir():
        raise CommandError(f"--history takes a folder, and {arguments.history} is not one")
    arguments.history.mkdir(parents=True, exist_ok=True)
    files.require_writable(arguments.history / "run.json")
    processes.interrupt_on(signal.SIGTERM, signal.SIGHUP)
    with _alone():
        night = Night(arguments.machine.strip(), _selection(arguments))
        is_recorded = True
        try:
            work.perform(night, arguments)
        except UsageError:
            is_recorded = False
            raise
        except KeyboardInterrupt:
            if not any(step.ending == Ending.INTERRUPTED for step in night.steps):
                night.steps.append(Step("nightly", Ending.INTERRUPTED, "between two steps", 0))
            raise
        finally:
            if is_recorded:
                _save(night, arguments.history)
    return night.status
