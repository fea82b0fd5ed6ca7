"""What a folder would hold if its writer were killed, or failed, at each of its steps."""

import contextlib
import errno
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

_STEPS = ("link", "mkdir", "rename", "replace", "rmdir", "unlink")


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


@contextlib.contextmanager
def _before_each_step(hook: Callable[[], None]) -> Iterator[None]:
    in_hook = False

    def hooked(step: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **options: Any) -> Any:
            nonlocal in_hook
            if not in_hook:
                in_hook = True
                try:
                    hook()
                finally:
                    in_hook = False
            return step(*args, **options)

        return call

    with mock.patch.dict(vars(os), {name: hooked(getattr(os, name)) for name in _STEPS}):
        yield


def after_each_kill(folder: Path, write: Callable[[], object]) -> list[Path]:
    """Runs `write`, and gives a copy of each state that `folder` was in, the last included."""
    copies: list[Path] = []

    def copy() -> None:
        if folder.exists() and not (copies and contents(copies[-1]) == contents(folder)):
            copies.append(folder.with_name(f"{folder.name}.{len(copies)}"))
            shutil.copytree(folder, copies[-1])

    with _before_each_step(copy):
        write()
    copy()
    return copies


def fails_at(step: int, write: Callable[[], object]) -> bool:
    """Runs `write` with an error in that step, from 0. Says whether it had so many."""
    left = step

    def fail() -> None:
        nonlocal left
        left -= 1
        if left == -1:
            raise OSError(errno.EIO, "a planned failure")

    with _before_each_step(fail), contextlib.suppress(OSError):
        write()
    return left < 0
