"""Finds slips in the command line, which in a history would mark the machine as failing."""

import contextlib
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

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


def _check_bench(arguments: Namespace) -> None:
    """On a model that is known to be sound."""
    words = options.forward_lists(arguments, options.LISTS)
    words += options.forward(arguments, (*DATA, *options.PLUGINS))
    words += [f"--min-time={arguments.min_time}", f"--repetitions={arguments.repetitions}"]
    words += ["--list", *operands(next(iter(catalog.default_suite()), None))]
    listing = processes.run_isolated(PROGRAM, words, probe.PATIENCE)
    if listing.status != Exit.SUCCESS:
        raise CommandError(listing.message, listing.status)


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
        _check_values(arguments)
        _check_bench(arguments)
        if not arguments.no_conform:
            conform.plan(conform_arguments(arguments, devices[0]))
    for device in devices:
        with _only_slips():
            probe.require_device(device, options.forward(arguments, [options.DRIVER_PLUGIN]))
