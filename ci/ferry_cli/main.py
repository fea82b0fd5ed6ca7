"""The entry point. A command is a module with SUMMARY, configure(parser) and execute(arguments)."""

import importlib
import io
import signal
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from types import ModuleType

from ferry_cli.errors import CommandError, Exit, error_line, suggestion

COMMANDS = (
    "devices",
    "run",
    "explain",
    "compile",
    "bench",
    "conform",
    "gate",
    "nightly",
    "dashboard",
    "qualify",
    "verify",
    "compare",
    "fleet",
)

_EXIT_HELP = "exit status: 0 success, 1 a check failed, 2 bad usage or input, 3 the device failed"


def _module(command: str) -> ModuleType:
    """Imported on demand, so that no command's start waits for another's libraries."""
    return importlib.import_module(f"ferry_cli.{command}")


def _parser(prog: str) -> ArgumentParser:
    return ArgumentParser(prog, allow_abbrev=False, formatter_class=RawDescriptionHelpFormatter)


def _answer_without_command(words: Sequence[str]) -> Exit:
    from importlib.metadata import version

    from ferry_cli.catalog import built_in

    parser = _parser("ferry")
    parser.usage = "ferry COMMAND [OPTION]..."
    parser.description = "\n".join(
        [
            "Runs StableHLO programs, and accounts for every trip between host and device.",
            "\ncommands, each with its own --help:",
            *(f"  {name:11}{_module(name).SUMMARY}" for name in COMMANDS),
        ]
    )
    parser.epilog = f"built-in models: {', '.join(built_in())}\n\n{_EXIT_HELP}"
    parser.add_argument("--version", action="version", version=f"ferry {version('ferry-bench')}")
    if words and not words[0].startswith("-"):
        advice = suggestion(words[0], COMMANDS, f"choose one of {', '.join(COMMANDS)}")
        raise CommandError(f"there is no command '{words[0]}'; {advice}")
    parser.parse_args(words)
    parser.print_help(sys.stderr)
    return Exit.BAD_INPUT


def parser_for(command: str) -> ArgumentParser:
    parser = _parser(f"ferry {command}")
    _module(command).configure(parser)
    parser.epilog = "\n\n".join(filter(None, [parser.epilog, _EXIT_HELP]))
    return parser


def parse(command: str, words: Sequence[str]) -> Namespace:
    parser = parser_for(command)
    arguments, unknown = parser.parse_known_intermixed_args(words)
    if unknown:
        flag = next((word for word in unknown if word.startswith("-")), unknown[0]).split("=")[0]
        advice = suggestion(flag, parser._option_string_actions, f"see {parser.prog} --help")
        raise CommandError(f"{parser.prog} does not take '{flag}'; {advice}")
    return arguments


def _dispatch(words: Sequence[str]) -> Exit:
    if not words or words[0] not in COMMANDS:
        return _answer_without_command(words)
    return Exit(_module(words[0]).execute(parse(words[0], words[1:])))


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack a character of a name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _dispatch(sys.argv[1:])
    except CommandError as error:
        print(error_line(str(error)), file=sys.stderr)
        return error.status
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except OSError as error:
        print(error_line(str(error)), file=sys.stderr)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        print("\nferry: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
