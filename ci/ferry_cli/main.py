"""The entry point. A command is a module with SUMMARY, configure(parser) and execute(arguments)."""

import importlib
import io
import shlex
import signal
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING

from ferry_cli.errors import CommandError, Exit, describe, error_line, suggestion

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, SupportsWrite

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

# Of any other option with one value the last counts, but dropping one of these would drop checks.
_ONLY_ONCE = {
    "--filter": "join the patterns, as in 'a|b'",
    "--conform-filter": "join the patterns, as in 'a|b'",
    "--only": "choose several with --filter",
}

_EXIT_HELP = "exit status: 0 success, 1 a check failed, 2 bad usage or input, 3 the device failed"


class _StandardOutput(io.FileIO):
    """Names itself in an error, and then drops what is left, which would fail again at exit."""

    _has_failed = False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return memoryview(data).nbytes if self._has_failed else super().write(data)
        except OSError as error:
            self._has_failed, error.filename = True, "cannot write standard output"
            raise


def _open_standard_output(encoding: str) -> io.TextIOWrapper:
    """The encoding may lack a character of a name."""
    stream = io.BufferedWriter(_StandardOutput(1, "w", closefd=False))
    return io.TextIOWrapper(stream, encoding, "backslashreplace", line_buffering=True)


def _module(command: str) -> ModuleType:
    """Imported on demand, so that no command's start waits for another's libraries."""
    return importlib.import_module(f"ferry_cli.{command}")


class _Parser(ArgumentParser):
    def _print_message(self, message: str, file: "SupportsWrite[str] | None" = None) -> None:
        """As argparse's own, but that one ignores a failure to write the help or the version."""
        print(message, end="", file=file or sys.stderr)


def _parser(prog: str) -> ArgumentParser:
    return _Parser(prog, allow_abbrev=False, formatter_class=RawDescriptionHelpFormatter)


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
    _, misplaced = parser.parse_known_args(words)
    if command := next((word for word in misplaced if word in COMMANDS), None):
        misplaced.remove(command)
        raise CommandError(f"the command comes first: {shlex.join(['ferry', command, *misplaced])}")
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
    flags = [word.partition("=")[0] for word in words]
    for flag, advice in _ONLY_ONCE.items():
        if flags.count(flag) > 1:
            raise CommandError(f"{flag} can be given only once; {advice}")
    return arguments


def _dispatch(words: Sequence[str]) -> Exit:
    if not words or words[0] not in COMMANDS:
        return _answer_without_command(words)
    return Exit(_module(words[0]).execute(parse(words[0], words[1:])))


def main() -> int:
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        sys.stdout = _open_standard_output(sys.__stdout__.encoding)
    try:
        return _dispatch(sys.argv[1:])
    except CommandError as error:
        print(error_line(str(error)), file=sys.stderr)
        return error.status
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except OSError as error:
        print(error_line(describe(error)), file=sys.stderr)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        print("\nferry: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
