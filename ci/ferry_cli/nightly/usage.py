"""Finds slips in the command line, which in a history would mark the machine as failing."""

import contextlib
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from ferry_cli import catalog, inputs, options, probe, processes
from ferry_cli.bench.runner import PROGRAM, operands
from ferry_cli.conform import command as conform
from ferry_cli.errors import CommandError, Exit, UsageError

# Weights come as the gate gets them, from what each manifest names.
DATA = tuple(o for o in options.DATA if o not in (options.CHECKPOINT, options.DATA_FROM))


def conform_arguments(arguments: Namespace, device: str) -> Namespace:
    words = [f"--device={device}", *options.forward_lists(arguments, options.MODES)]
    words += options.forward(arguments, (*options.PLUGINS, options.CORPUS))
    words += [f"--filter={arguments.conform_filter}"] if arguments.conform_filter else []
    parser = ArgumentParser()
    conform.configure(parser)
    return parser.parse_args(words)


def _check_files(arguments: Namespace) -> None:
    named = inputs.named(arguments)
    inputs.require_rereadable(named)
    for path in named:
        if not path.exists():
            raise CommandError(f"there is no {path}")


def _check_values(arguments: Namespace) -> None:
    """Only their spelling, about which a message starts with the value. One that does not suit a
    model may mean that the model has changed."""
    for value in (word for option in inputs.VALUES for word in options.given(arguments, option)):
        said = "" if "@" in value else probe.run([f"--input={value}"]).message
        if said.startswith((f"{value}: ", f"'{value}' ")):
            raise CommandError(said)


def _require_success(program: str, words: Sequence[str]) -> None:
    ended = processes.run_isolated(program, words, probe.PATIENCE)
    if ended.status != Exit.SUCCESS:
        raise CommandError(ended.message, ended.status)


def _check_bench(arguments: Namespace) -> None:
    """On a model that is known to be sound."""
    words = options.forward_lists(arguments, options.LISTS)
    words += options.forward(arguments, (*DATA, *options.PLUGINS))
    words += [f"--min-time={arguments.min_time}", f"--repetitions={arguments.repetitions}"]
    words += ["--list", *operands(next(iter(catalog.default_suite()), None))]
    _require_success(PROGRAM, words)


@contextlib.contextmanager
def _only_slips() -> Iterator[None]:
    """Whatever else is wrong, such as a missing device, is for the steps to meet and to record."""
    try:
        with contextlib.suppress(OSError):
            yield
    except CommandError as error:
        if error.status == Exit.BAD_INPUT:
            raise UsageError(str(error)) from None


def check(arguments: Namespace) -> None:
    devices = options.lists(arguments, [options.DEVICE]).get("device", "cpu").split(",")
    with _only_slips():
        _check_files(arguments)
        # One that is there and does not load, as when its vendor's library is gone, is no slip.
        plugins = options.forward(arguments, options.PLUGINS)
        if plugins and probe.run(["--input=4xf32=1", *plugins]).status != Exit.SUCCESS:
            return
        _check_values(arguments)
        _check_bench(arguments)
        if not arguments.no_conform:
            conform.plan(conform_arguments(arguments, devices[0]))
    drivers = options.forward(arguments, [options.DRIVER_PLUGIN])
    for device in devices:
        with _only_slips():  # no kernel is built, as a full disk would then look like a slip
            _require_success("ferry-run", ["--devices", f"--device={device}", *drivers])
