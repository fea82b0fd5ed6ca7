"""`ferry run`."""

from argparse import ArgumentParser, Namespace

from ferry_cli import catalog, options, processes
from ferry_cli.errors import Exit
from ferry_cli.options import Forwarded

SUMMARY = "run a model, check its outputs, and count its round trips"

_CHECKS = (
    Forwarded("--max-round-trips", "N", "exit with 1 if the warm call makes more"),
    Forwarded("--min-time", "SECONDS", "repeat the warm call for this long, and give its median"),
)

_OUTPUT = (
    Forwarded("--output", "@FILE", "the next result to a .npy or .bin, or the rest to a .npz"),
    options.JSON,
    options.TRACE,
    options.MAX_ZONES,
    *options.DUMPS,
)


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Runs MODEL twice, and reports the results and the counters of the second, warm call.\n"
        "With no --input, a model folder runs on its own inputs and its outputs are checked."
    )
    parser.epilog = options.VALUES_HELP
    parser.add_argument("model", metavar="MODEL", help=options.MODEL_HELP)
    options.add_timeout(parser, "run, compiling included")
    options.add(parser, "data", options.DATA)
    options.add(parser, "configuration", (*options.CONFIG, options.LIKE, options.WITHOUT))
    options.add(parser, "plug-ins", options.PLUGINS)
    options.add(parser, "budget and timing", _CHECKS)
    options.add(parser, "output", _OUTPUT)


def execute(arguments: Namespace) -> Exit:
    model = catalog.resolve(arguments.model)
    single = (*options.DATA, *options.CONFIG, options.LIKE, *options.PLUGINS, *_CHECKS, *_OUTPUT)
    forwarded = options.forward(arguments, single)
    forwarded += options.forward_lists(arguments, [options.WITHOUT])
    forwarded.append(f"--timeout={arguments.timeout}")
    forwarded += catalog.data_arguments(arguments, model)
    processes.become("ferry-run", [*forwarded, "--", str(model)])
