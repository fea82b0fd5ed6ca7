"""The files that a command is asked to write, checked before it does any work."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path

from ferry_cli import files
from ferry_cli.errors import CommandError


def _path(text: str) -> Path:
    return Path("/dev/stdout" if text == "-" else text)


def add(parser: ArgumentParser, flag: str, purpose: str) -> None:
    parser.add_argument(flag, metavar="FILE", type=_path, help=purpose)


def given(arguments: Namespace, *flags: str) -> dict[str, Path]:
    return {flag: path for flag in flags if (path := getattr(arguments, flag.removeprefix("--")))}


def _identity(path: Path) -> Hashable:
    """The same for all names of one file, even of one that is yet to be made."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return os.path.realpath(os.fspath(path).replace("\0", ""))
    return facts.st_dev, facts.st_ino


def claim(outputs: Mapping[str, Path], inputs: Iterable[Path] = ()) -> None:
    """Refuses an output, given by its option, that cannot be written, is an input, or is another
    output. If one is standard output, all that is printed from now on goes to standard error."""
    if not outputs:
        return
    owners = dict.fromkeys(map(_identity, inputs), "an input")
    for flag, path in outputs.items():
        files.require_writable(path)
        if path.is_char_device():  # such as /dev/null or a terminal, which holds nothing
            continue
        if owner := owners.get(identity := _identity(path)):
            raise CommandError(f"{flag} would overwrite {path}, which is also {owner}")
        owners[identity] = flag
    descriptors = (files.descriptor_named(path) for path in outputs.values())
    if any(number is not None and os.path.sameopenfile(number, 1) for number in descriptors):
        sys.stdout = sys.stderr
