"""Finds the result files, and puts their runs in commit order."""

import dataclasses
import itertools
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ferry_cli.dashboard import site
from ferry_cli.dashboard.reading import UNNAMED, OtherKindError, Reader
from ferry_cli.dashboard.records import Revision, Run, Series
from ferry_cli.errors import CommandError


@dataclass(frozen=True)
class Skipped:
    file: str
    reason: str
    may_hold_results: bool = True  # and so may hide a regression


@dataclass(frozen=True)
class History:
    runs: Sequence[Run]  # in commit order, and those of one commit in the order that they ran
    machines: Mapping[str, Sequence[Run]]
    series: Sequence[Series]  # by name, then machine
    skipped: Sequence[Skipped]


def _walk(top: Path, skipped: list[Skipped]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        skipped.append(Skipped(error.filename, error.strerror or "it cannot be read"))

    for folder, folders, names in os.walk(top, onerror=unreadable):
        shown = (name for name in folders if not name.startswith("."))
        folders[:] = sorted(name for name in shown if not site.is_site(Path(folder, name)))
        found = (name for name in names if name.lower().endswith(".json") and name[0] != ".")
        yield from (Path(folder, name) for name in sorted(found))


def is_result(path: Path) -> bool:
    try:
        return path.is_file() and bool(Reader().read(path))
    except (ValueError, OSError):
        return False


def _read(sources: Sequence[Path], ignored: Collection[Path]) -> tuple[list[Run], list[Skipped]]:
    runs: dict[str, Run] = {}
    skipped: list[Skipped] = []
    reader, seen = Reader(), {path.resolve() for path in ignored}
    for source in sources:
        if not source.exists():
            raise CommandError(f"there is no {source}; give a history's folder, or a result file")
        for path in _walk(source, skipped) if source.is_dir() else [source]:
            if (real := Path(os.path.realpath(path))) in seen:
                continue
            seen.add(real)
            try:
                run = reader.read(path)
            except OtherKindError as error:
                skipped.append(Skipped(str(path), str(error), may_hold_results=False))
                continue
            except (ValueError, OSError) as error:
                skipped.append(Skipped(str(path), getattr(error, "strerror", None) or str(error)))
                continue
            if (first := runs.setdefault(run.id, run)) != run and run.scheduled:
                skipped.append(Skipped(str(path), f"it is the run in {first.file}, but altered"))
    return list(runs.values()), skipped


def _name_machines(runs: Sequence[Run]) -> None:
    """A file of `ferry bench` has only a host's name, and one of `ferry conform` not even that."""
    names = {run.machine_id: run.machine for run in runs if run.scheduled and run.machine_id}
    neighbours: dict[Path, set[str]] = {}
    plain = [run for run in runs if not run.scheduled]
    for run in plain:
        if run.machine != UNNAMED:
            run.machine = names.get(run.machine_id, run.machine)
            neighbours.setdefault(Path(run.file).parent, set()).add(run.machine)
    for run in plain:
        if (
            run.machine == UNNAMED
            and len(near := neighbours.get(Path(run.file).parent, set())) == 1
        ):
            [run.machine] = near


def _pool_revisions(runs: Sequence[Run], url: str | None) -> None:
    """What one machine knew of a commit holds for those with a shallow clone, or none."""
    known: dict[str, Revision] = {}
    for new in (run.revision for run in runs if run.revision):
        old = known.get(new.commit, new)
        known[new.commit] = Revision(
            new.commit,
            date=old.date or new.date,
            depth=old.depth or new.depth,
            subject=old.subject or new.subject,
            url=url or old.url or new.url,
        )
    for run in runs:
        if run.revision:
            run.revision = dataclasses.replace(known[run.revision.commit], dirty=run.dirty)


def _commit_keys(by_time: Iterable[Run]) -> dict[str, tuple[datetime, int, datetime]]:
    """Ancestry comes first, as a committer's clock may be wrong. Without it a commit goes by its
    date, and without that by when it was first measured."""
    keys: dict[str, tuple[datetime, int, datetime]] = {}
    projects: dict[str | None, list[str]] = {}
    for run in by_time:
        if (revision := run.revision) and revision.commit not in keys:
            keys[revision.commit] = (revision.date or run.started, revision.depth or 0, run.started)
            if revision.depth:
                projects.setdefault(revision.url, []).append(revision.commit)
    for commits in projects.values():
        commits.sort(key=lambda commit: (keys[commit][1], keys[commit]))
        # Dealt out again in order, the dates agree with ancestry, and a wild one moves no others.
        for commit, date in zip(commits, sorted(keys[c][0] for c in commits), strict=True):
            keys[commit] = (date, *keys[commit][1:])
    return keys


def _mark_late(by_time: Iterable[Run]) -> None:
    """Only runs with a benchmark in common count, as one machine may serve several projects."""
    furthest: dict[str, dict[frozenset[str], int]] = {}
    for run in by_time:
        own, contents = furthest.setdefault(run.machine, {}), run.contents
        run.late = any(
            position > run.position and not contents.isdisjoint(other)
            for other, position in own.items()
        )
        own[contents] = max(run.position, own.get(contents, 0))


def _in_commit_order(runs: Iterable[Run]) -> list[Run]:
    by_time = sorted(runs, key=lambda run: (run.started, run.id))
    keys = _commit_keys(by_time)
    ordered = sorted(
        by_time,
        key=lambda run: (
            keys.get(run.commit or "", (run.started, 0, run.started)),
            run.commit or "",
        ),
    )
    for position, run in enumerate(ordered):
        run.position = position
    _mark_late(by_time)
    return ordered


def _series(machine: str, runs: Iterable[Run]) -> Iterable[Series]:
    found: dict[str, Series] = {}
    for run in runs:
        for entry in run.entries:
            name = entry.facts.result.name
            series = found.get(name) or found.setdefault(name, Series(machine, name))
            series.runs.append(run)
            series.entries.append(entry)
    return found.values()


def load(sources: Sequence[Path], ignored: Collection[Path], url: str | None) -> History:
    """`url` is of the repository, in place of any that the runs recorded."""
    runs, skipped = _read(sources, ignored)
    _name_machines(runs)
    _pool_revisions(runs, url)
    runs = _in_commit_order(runs)
    groups = itertools.groupby(sorted(runs, key=lambda run: run.machine), lambda run: run.machine)
    machines = {name: list(group) for name, group in groups}
    series = [one for name, own in machines.items() for one in _series(name, own)]
    return History(runs, machines, sorted(series, key=lambda one: one.name), skipped)
