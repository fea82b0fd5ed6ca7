"""`ferry compile`."""

from argparse import ArgumentParser, Namespace

from ferry_cli import catalog, options, processes
from ferry_cli.errors import CommandError, Exit
from ferry_cli.options import Forwarded

SUMMARY = "compile a model to a .ferry file, for a device that need not be present"

_TARGET = Forwarded(
    "--target",
    "NAME",
    "cpu (default), cpu:ARCHITECTURE, cuda:sm_90, hip:gfx90a, opencl, and the like",
)
_DEVICE = Forwarded("--device", "NAME", "instead: a device of this machine, with its own limits")


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Compiles MODEL to a file that `ferry run`, `explain` and `bench` take, and that runs\n"
        "with no C compiler. Nothing is run now, and no GPU is needed: only the host's C\n"
        "compiler, NVRTC or hipRTC. The file holds native code: trust it like a shared library."
    )
    parser.add_argument("model", metavar="MODEL", help=options.MODEL_HELP.replace(" or .ferry", ""))
    parser.add_argument(
        "-o", "--output", metavar="F.ferry", help="without it, only the kernel cache is filled"
    )
    options.add(parser, "target", (_TARGET, _DEVICE))
    options.add(parser, "configuration", (*options.MODES, options.WITHOUT))
    options.add(parser, "plug-ins", options.PLUGINS)
    options.add(parser, "output", options.DUMPS)


def execute(arguments: Namespace) -> Exit:
    model = catalog.resolve(arguments.model)
    words = options.forward(arguments, (_TARGET, _DEVICE)) or ["--target=cpu"]
    if arguments.output is not None:
        words.append(f"--save={arguments.output}")
    elif options.given(arguments, _DEVICE):
        raise CommandError("--device needs a file to write; add -o F.ferry")
    words += options.forward(arguments, (*options.MODES, *options.PLUGINS, *options.DUMPS))
    words += options.forward_lists(arguments, [options.WITHOUT])
    processes.become("ferry-run", [*words, "--", str(model)])
