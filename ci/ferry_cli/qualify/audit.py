"""Checks a bundle against its checksums, and its reports against its journal."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ferry_cli.errors import CommandError
from ferry_cli.fields import Json
from ferry_cli.qualify import bundle, display, journal, mustpass, reports, reproducers
from ferry_cli.qualify.bundle import CHECKSUMS, Inputs
from ferry_cli.qualify.records import LaterReleaseError

# What every release computes alike from the same journal. The rest is wording.
_LASTING = ("verdict", "level", "must_pass", "summary", "facts", "measurements")
_STATED = {
    reports.PAGE: r'<h1 id="verdict">([^<]*)</h1>',
    reports.MARKDOWN: r"\A# Verdict: (.*)",
}


@dataclass
class Audit:
    problems: list[str] = field(default_factory=list)
    document: Json | None = None  # recomputed, if the bundle still allows that
    by_another_release: bool = False


def _how(path: Path, checksum: str) -> str:
    data = path.read_bytes().replace(b"\r\n", b"\n") if bundle.is_plain(path) else None
    if data and hashlib.sha256(data).hexdigest() == checksum:
        return ", only in its line ends, as by git on Windows; send a bundle as an archive"
    return ""


def _against_checksums(folder: Path) -> Iterator[str]:
    if not (folder / CHECKSUMS).is_file():
        yield f"{CHECKSUMS} is missing: the run is unfinished, or the file was removed"
        return
    listed = {}
    for number, line in enumerate((folder / CHECKSUMS).read_text(errors="replace").splitlines(), 1):
        if found := re.fullmatch(r"([0-9a-f]{64}) [ *](?:\./)?(.+)", line):
            listed[found[2]] = found[1]
        else:
            yield f"{CHECKSUMS}:{number} is not a checksum and a name"
    present = bundle.entries(folder)  # so no name in the list can lead outside the folder
    for name in sorted(listed.keys() | present.keys()):
        if name not in present:
            yield f"{name} is missing"
        elif name not in listed:
            yield f"{name} was added"
        elif not bundle.is_plain(present[name]) or bundle.checksum(present[name]) != listed[name]:
            yield f"{name} was changed{_how(present[name], listed[name])}"


def _against_releases(inputs: Inputs) -> Iterator[str]:
    must_pass = inputs.must_pass
    if inputs.log.run.request.must_pass != must_pass.digest:
        yield f"{bundle.MUST_PASS} is not the list that the run used"
    if not (known := mustpass.released().get(must_pass.version)):
        raise LaterReleaseError(bundle.MUST_PASS, f"version {must_pass.version}")
    if known.read_bytes() != must_pass.data:
        yield f"{bundle.MUST_PASS} is not must-pass list {must_pass.version} as it was released"


def _strays(folder: Path, inputs: Inputs) -> Iterator[str]:
    """These hold even if the checksums were made again."""
    present = bundle.entries(folder)
    places = {triage.reproducer for triage in inputs.log.triages.values()}
    needed = [*bundle.REPORTS, *(f"{place}/{reproducers.SCRIPT}" for place in sorted(places))]
    yield from (f"{name} is missing" for name in needed if name not in present)
    for name in present:
        if name not in bundle.FILES and "/".join(name.split("/")[:2]) not in places:
            yield f"{name} was added"


def _says_the_same(stored: Json, whole: Json, in_brief: bool) -> bool:
    """Which cases a summary has, and their order, may differ between releases."""
    theirs, ours = ({(row["name"], row["status"]) for row in x["cases"]} for x in (stored, whole))
    cases_agree = theirs <= ours if in_brief else theirs == ours
    return cases_agree and all(stored[key] == whole[key] for key in _LASTING)


def _agrees(name: str, stored: bytes, whole: Json) -> bool:
    """For a report that another release laid out."""
    if name in _STATED:
        stated = re.findall(_STATED[name], stored.decode(errors="replace"))
        return [words.lower() for words in stated] == [whole["verdict"]]
    if name == reports.JUNIT:
        totals = [
            re.search(rb"<testsuites [^>]*>", x) for x in (stored, reports.junit(whole).encode())
        ]
        return bool(totals[0] and totals[1] and totals[0][0] == totals[1][0])
    try:
        return _says_the_same(json.loads(stored), whole, name == reports.BRIEF)
    except (ValueError, KeyError, TypeError, RecursionError):
        return False


def _against_journal(folder: Path, whole: Json, exactly: bool) -> Iterator[str]:
    for name, expected in reports.render(whole).items():
        if bundle.is_plain(folder / name):
            stored = (folder / name).read_bytes()
            if not (stored == expected if exactly else _agrees(name, stored, whole)):
                yield f"{name} is not what the journal, the waivers and the profile give"


def _writer(folder: Path) -> str:
    """Ours, unless the bundle names another."""
    try:
        return str(json.loads((folder / reports.DOCUMENT).read_bytes())["writer"])
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return reports.writer()


def audit(folder: Path) -> Audit:
    if not any((folder / name).exists() for name in (journal.NAME, CHECKSUMS, reports.DOCUMENT)):
        raise CommandError(f"{folder} is not a bundle; give a folder that `ferry qualify` wrote")
    found = Audit(list(_against_checksums(folder)))
    try:
        inputs = bundle.read(folder)
        found.problems += _against_releases(inputs)
        found.problems += _strays(folder, inputs)
        whole = inputs.document()
        found.by_another_release = _writer(folder) != reports.writer()
        found.problems += _against_journal(folder, whole, not found.by_another_release)
        found.document = whole
    except LaterReleaseError:
        if not found.problems:
            raise
    except CommandError as error:
        found.problems.append(str(error).removeprefix(f"{folder}/"))
    except (KeyError, TypeError, ValueError, AttributeError, re.error) as error:
        found.problems.append(f"no verdict follows from {journal.NAME} and its list ({error!r})")
    found.problems = list(dict.fromkeys(found.problems))
    return found


def trusted(folder: Path) -> Json:
    """The document of a bundle, which must be intact."""
    found = audit(folder)
    if found.problems or not found.document:
        problem = display.plain(found.problems[0])
        raise CommandError(f"{folder} is damaged: {problem}; see `ferry verify {folder}`")
    return found.document
