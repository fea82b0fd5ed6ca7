"""Exit statuses, and the errors that end a command with a message."""

import difflib
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path


class Exit(IntEnum):
    """The same as the C programs'. A run with several outcomes ends with the highest."""

    SUCCESS = 0
    CHECK_FAILED = 1
    BAD_INPUT = 2
    DEVICE = 3


class CommandError(Exception):
    """Its message names the cause and the way out."""

    def __init__(self, message: str, status: Exit = Exit.BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


class UsageError(CommandError):
    """A slip in the command line, as opposed to a fault in what it names."""


def describe(error: Exception) -> str:
    """An error of the system's reads as the C programs write it: the file, then the cause."""
    if not (isinstance(error, OSError) and error.strerror):
        return str(error)
    if error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    try:
        Path.cwd()
    except FileNotFoundError:
        return "the current folder has been deleted; change to one that exists"
    return error.strerror


def suggestion(word: str, names: Iterable[str], otherwise: str) -> str:
    """What to say about a `word` that is none of `names`."""
    close = difflib.get_close_matches(word, list(names), n=1)
    return f"did you mean {close[0]}?" if close else otherwise


def error_line(message: str) -> str:
    """A message that starts with its own `file:line:column: error:` needs no other prefix."""
    return message if ": error: " in message else f"ferry: error: {message}"
