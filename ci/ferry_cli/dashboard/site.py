"""The folder of a site. Only what an earlier build put there is ever replaced."""

import contextlib
import fcntl
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from ferry_cli.errors import CommandError

_MARKER = ".ferry-site"
_DRAFT = ".ferry-draft"
# The first page goes last, so that all it links to is there.
_PARTS = ("assets", "benchmarks", "machines", "runs", "index.html")


def is_site(folder: Path) -> bool:
    return (folder / _MARKER).is_file()


def require_usable(folder: Path, others: Iterable[Path]) -> None:
    """`others` are the inputs and outputs, which a build must not sweep away."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"-o takes a folder, and {folder} is not one")
    visible = folder.is_dir() and any(path.name[0] != "." for path in folder.iterdir())
    if visible and not is_site(folder):
        raise CommandError(f"{folder} holds files and is not a dashboard; give a new folder")
    home = folder.resolve()
    for path in others:
        if path.resolve() == home or any(path.resolve().is_relative_to(home / p) for p in _PARTS):
            raise CommandError(f"{path} lies where the site's pages go; move one of them")


@contextlib.contextmanager
def rebuilding(folder: Path) -> Iterator[Path]:
    """Gives a folder to write the site in. If that fails, the old site stays as it was."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / _DRAFT
    with (folder / _MARKER).open("a") as marker:
        fcntl.flock(marker, fcntl.LOCK_EX)
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            yield draft
            for part in _PARTS:
                with contextlib.suppress(FileNotFoundError):
                    (folder / part).rename(draft / f"old-{part}")
                with contextlib.suppress(FileNotFoundError):
                    (draft / part).rename(folder / part)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
