"""The folder of a site. Only what an earlier build put there is ever replaced."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from ferry import atomic
from ferry_cli.errors import CommandError

_MARKER = ".ferry-site"
_FIRST_PAGE = "index.html"
_PARTS = ("assets", "benchmarks", "machines", "runs")  # no page is ever beside others' assets
_DETOUR = """\
<!doctype html>
<meta http-equiv="refresh" content="0; url={0}">
<a href="{0}">The dashboard</a>
"""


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
    ours = [home / name for name in (*_PARTS, _FIRST_PAGE)]
    for path in others:
        if path.resolve() == home or any(map(path.resolve().is_relative_to, ours)):
            raise CommandError(f"{path} lies where the site's pages go; move one of them")


@contextlib.contextmanager
def rebuilding(folder: Path) -> Iterator[Path]:
    """Gives a folder to write the site in. If that fails, the old site stays as it was."""
    with atomic.drafting(folder) as draft:
        yield draft.path
        (folder / _MARKER).touch()
        parts = [name for name in _PARTS if (draft.path / name).exists()]
        detour = _DETOUR.format(f"{draft.address}/{_FIRST_PAGE}")
        draft.commit(_FIRST_PAGE, parts, _PARTS, detour.encode())
