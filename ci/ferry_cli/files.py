"""Result files, which are whole or absent."""

import fcntl
import json
import os
from collections.abc import Mapping
from pathlib import Path

from ferry import atomic
from ferry_cli.errors import CommandError

SCHEMA_VERSION = 1

_MOST_LINKS = 40  # as Linux follows


def _is_stream(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo()


def descriptor_named(path: Path) -> int | None:
    """That of this process which a path such as /dev/stdout or /dev/fd/3 stands for."""
    own = {os.path.realpath(f"/proc/{me}/fd") for me in ("self", "thread-self")}
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) in own:
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _obstacle(path: Path) -> str | None:
    if (descriptor := descriptor_named(path)) is not None:
        mode = fcntl.fcntl(descriptor, fcntl.F_GETFL) if path.exists() else os.O_RDONLY
        return "it is not open for writing" if mode & os.O_ACCMODE == os.O_RDONLY else None
    if path.is_dir():
        return "it is a folder"
    if path.exists() and not os.access(path, os.W_OK):
        return "it is read-only"
    folder = Path(os.path.realpath(path)).parent if path.is_symlink() else path.parent
    if not _is_stream(path) and not (folder.is_dir() and os.access(folder, os.W_OK)):
        return f"{folder} is not a folder that is writable"
    return None


def require_writable(path: Path) -> None:
    """For use before a long run, whose results would otherwise be lost at its end."""
    if obstacle := _obstacle(path):
        raise CommandError(f"cannot write {path}: {obstacle}")


def write_json(path: Path, fields: Mapping[str, object]) -> None:
    """Writes strict JSON, with `schema_version` first."""
    text = json.dumps({"schema_version": SCHEMA_VERSION, **fields}, indent=2, allow_nan=False)
    write_text(path, text + "\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    try:
        if (descriptor := descriptor_named(path)) is not None:
            with open(descriptor, "wb", closefd=False) as stream:  # opening its path would empty it
                stream.write(data)
        elif _is_stream(path):
            path.write_bytes(data)
        else:
            atomic.replace_file(path.resolve(), data)  # a link stays, and leads to the new file
    except OSError as error:
        error.filename = str(path)  # a write names none, and a draft's name would mislead
        raise
