"""The files that a command line has the C programs read."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from ferry_cli import catalog, files, options
from ferry_cli.errors import UsageError

VALUES = (options.INPUT, options.EXPECTED_OUTPUT)
_PATHS = (options.CHECKPOINT, options.CORPUS, *options.PLUGINS)


def named(arguments: Namespace) -> list[Path]:
    """By whichever of the forwarded options the command has."""

    def words(some: Iterable[options.Forwarded]) -> list[str]:
        return [word for option in some for word in getattr(arguments, option.flag, None) or ()]

    values = [value.partition("@")[2] for value in words(VALUES)]
    lenders = map(catalog.resolve, words([options.DATA_FROM]))
    return [*map(Path, filter(None, [*values, *words(_PATHS)])), *lenders]


def with_contents(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder is a model or a corpus. What else it holds, such as a report, is no input."""
    for path in paths:
        yield path
        if path.is_dir():
            yield from catalog.files_of(path)
            yield from path.rglob("*.mlir")


def require_rereadable(paths: Iterable[Path]) -> None:
    """For a command that starts several processes, each of which reads them."""
    for path in paths:
        if files.descriptor_named(path) is not None and path.is_fifo():
            raise UsageError(
                f"{path} is a pipe, which can be read only once, and this command reads it in "
                "several processes; save it to a file"
            )
