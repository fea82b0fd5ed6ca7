"""`ferry devices`."""

from argparse import ArgumentParser, Namespace

from ferry_cli import options, processes
from ferry_cli.errors import Exit

SUMMARY = "list this machine's devices, and what each can do"


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Lists this machine's devices and their features, or why a driver has none."
    )
    options.add(parser, "plug-ins", [options.DRIVER_PLUGIN])
    options.add(parser, "output", [options.JSON])


def execute(arguments: Namespace) -> Exit:
    words = options.forward(arguments, [options.DRIVER_PLUGIN, options.JSON])
    processes.become("ferry-run", ["--devices", *words])
