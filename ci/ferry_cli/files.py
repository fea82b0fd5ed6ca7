"""Result files, which are whole or absent."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from ferry import atomic
from ferry_cli.errors import CommandError

SCHEMA_VERSION = 1


def _is_stream(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo()


def require_writable(path: Path) -> None:
    """For use before a long run, whose results would otherwise be lost at its end."""
    if path.is_dir():
        raise CommandError(f"cannot write {path}: it is a folder")
    if not _is_stream(path) and not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise CommandError(f"cannot write {path}: {path.parent} is not a folder that is writable")


def write_json(path: Path, fields: Mapping[str, object]) -> None:
    """Writes strict JSON, with `schema_version` first."""
    text = json.dumps({"schema_version": SCHEMA_VERSION, **fields}, indent=2, allow_nan=False)
    write_text(path, text + "\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    try:
        if _is_stream(path):
            path.write_bytes(data)
        else:
            atomic.replace_file(path.resolve(), data)  # a link stays, and leads to the new file
    except OSError as error:
        error.filename = str(path)  # a write names none, and a draft's name would mislead
        raise
