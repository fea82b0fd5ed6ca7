"""Result files, which are whole or absent."""

import contextlib
import json
import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from ferry_cli.errors import CommandError

SCHEMA_VERSION = 1
_DESCRIPTORS = Path("/proc/self/fd")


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
            _replace(path.resolve(), data)  # a link stays, and the file behind it is replaced
    except OSError as error:
        error.filename = str(path)  # a write names none, and a draft's name would mislead
        raise


def _open_nameless(folder: Path) -> int | None:
    """A file that vanishes if the process dies. Naming it takes /proc, and not every file system
    has such files."""
    try:
        return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666) if _DESCRIPTORS.is_dir() else None
    except OSError:
        return None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    nameless = _open_nameless(path.parent)
    try:
        with draft.open("xb") if nameless is None else os.fdopen(nameless, "wb") as file:
            with contextlib.suppress(OSError):  # it is new, or its file system has no modes
                os.fchmod(file.fileno(), path.stat().st_mode & 0o777)
            file.write(data)
            file.flush()
            if nameless is not None:
                # An absolute path ignores src_dir_fd, but without it the link is not followed.
                os.link(_DESCRIPTORS / str(nameless), draft, src_dir_fd=nameless)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
