"""The folder of a qualification: what a run puts there, and how it is read back."""

import contextlib
import hashlib
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ferry import atomic
from ferry_cli import files
from ferry_cli.errors import CommandError
from ferry_cli.fields import Json
from ferry_cli.qualify import document, journal, mustpass, reports, reproducers, terms, verdict
from ferry_cli.qualify.journal import Journal
from ferry_cli.qualify.mustpass import MustPass
from ferry_cli.qualify.records import Log
from ferry_cli.qualify.terms import Terms

CHECKSUMS = "SHA256SUMS"
MUST_PASS = "must-pass.toml"
WAIVERS = "waivers.toml"
PROFILE = "profile.toml"
REPORTS = (reports.DOCUMENT, reports.BRIEF, reports.PAGE, reports.MARKDOWN, reports.JUNIT)
_GIVEN = (MUST_PASS, WAIVERS, PROFILE)
FILES = (journal.NAME, *_GIVEN, *REPORTS)


@dataclass(frozen=True)
class Inputs:
    """All that a verdict follows from."""

    log: Log
    must_pass: MustPass
    terms: Terms

    def document(self) -> Json:
        judgement = verdict.judge(self.log, self.must_pass, self.terms)
        return document.build(self.log, self.must_pass, judgement)


def read(folder: Path) -> Inputs:
    def data(name: str) -> tuple[bytes, str]:
        if not (path := folder / name).is_file():
            raise CommandError(f"{path} is missing")
        return path.read_bytes(), str(path)

    if not (log := journal.parse(*data(journal.NAME))):
        raise CommandError(f"{folder / journal.NAME} holds no run")
    waivers = terms.parse_waivers(*data(WAIVERS)) if (folder / WAIVERS).exists() else []
    limits = terms.parse_profile(*data(PROFILE)) if (folder / PROFILE).exists() else []
    return Inputs(log, mustpass.parse(*data(MUST_PASS)), Terms(waivers, limits))


def entries(folder: Path) -> dict[str, Path]:
    """All but the folders and the checksums. A link is an entry, and is not followed."""
    paths = [
        path
        for parent, folders, names in os.walk(folder)
        for path in (Path(parent, name) for name in [*folders, *names])
        if path.is_symlink() or not path.is_dir()
    ]
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: named[name] for name in sorted(named) if name != CHECKSUMS}


def is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(folder: Path) -> str:
    """Anyone can write checksums again. This stands for them all, and can travel separately."""
    return checksum(folder / CHECKSUMS)[:32]


def given(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _GIVEN if (folder / name).is_file()}


def holds(folder: Path, inputs: Mapping[str, bytes]) -> bool:
    """Whether these, by their names in the bundle, are just what it was judged by."""
    return inputs == given(folder)


def put(folder: Path, inputs: Mapping[str, bytes]) -> None:
    for name in _GIVEN:
        if name in inputs:
            files.write_bytes(folder / name, inputs[name])
        else:
            (folder / name).unlink(missing_ok=True)


def require_usable(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"-o takes a folder, and {folder} is not one")
    if folder.is_dir() and any(folder.iterdir()) and not journal.is_journal(folder / journal.NAME):
        raise CommandError(f"{folder} holds files and is not a qualification; give a new folder")


@contextlib.contextmanager
def opened(folder: Path, again: bool = False) -> Iterator[Journal]:
    """Locks a folder that is new or holds an unfinished run; with `again`, a finished one too."""
    require_usable(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with atomic.naming(folder), contextlib.closing(Journal(folder / journal.NAME)) as book:
        finished = (folder / CHECKSUMS).exists() and not ((log := book.earlier()) and log.stopped)
        if finished and not again:
            raise CommandError(
                f"{folder} holds a finished qualification; give a new folder, or check this one "
                f"with `ferry verify {folder}`"
            )
        yield book


def unseal(folder: Path) -> None:
    """While a run goes on, the folder must show no verdict."""
    for name in (CHECKSUMS, *REPORTS):
        (folder / name).unlink(missing_ok=True)
    for name in (CHECKSUMS, *FILES):
        for draft in folder.glob(f"{name}.*.tmp"):
            draft.unlink()
    atomic.sync(folder)


def seal(folder: Path) -> Json:
    """Judges what the folder holds, and writes the reports. The checksums come last."""
    whole = read(folder).document()
    atomic.sync(folder / journal.NAME)  # a case that passed was not waited for
    for name, data in reports.render(whole).items():
        files.write_bytes(folder / name, data)
    ours = (*FILES, reproducers.FOLDER)
    listed = {name: path for name, path in entries(folder).items() if name.split("/")[0] in ours}
    lines = [f"{checksum(path)}  {name}\n" for name, path in listed.items()]
    files.write_text(folder / CHECKSUMS, "".join(lines))
    return whole
