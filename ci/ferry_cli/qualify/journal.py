"""A run's records, a line of JSON each, appended as they come.

A kill can tear only the last line, which the next run cuts off. results/journal.schema.json
describes a line.
"""

import dataclasses
import fcntl
import json
import os
from pathlib import Path
from typing import Any, NoReturn

from ferry_cli import fields
from ferry_cli.errors import CommandError
from ferry_cli.qualify.records import (
    FORMAT,
    Facts,
    LaterReleaseError,
    Log,
    Outcome,
    Record,
    Request,
    Run,
    Triage,
)

NAME = "journal.jsonl"
_OPENING = b'{"run":'


def is_journal(path: Path) -> bool:
    """Even one that was cut off within its first line."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _OPENING.startswith(file.read(len(_OPENING)))


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


def _run(line: dict[str, Any], origin: str) -> Run:
    if (version := fields.count(line, "schema_version")) > FORMAT:
        raise LaterReleaseError(origin, f"format {version}")
    run = fields.get(line, "run", dict)
    facts = {f.name: fields.get(run["facts"], f.name, dict) for f in dataclasses.fields(Facts)}
    return Run(Request(**run["request"]), Facts(**facts), run["started"], run["host"])


def _apply(log: Log, line: dict[str, Any]) -> None:
    match line:
        case {"case": dict(case)}:
            status = Outcome(case["status"])
            if status in (Outcome.NOT_REQUIRED, Outcome.WAIVED):
                raise ValueError(f"no case can report itself as {status}")
            name, message = fields.get(case, "name", str), fields.get(case, "message", str)
            seconds, observed = fields.number(case, "seconds"), fields.get(case, "observed", dict)
            log.records.append(Record(name, status, message, seconds, observed))
        case {"triage": {"name": str(name), "reruns": list(reruns), "reproducer": str(folder)}}:
            cpu = line["triage"]["cpu"]
            log.triages[name] = Triage(
                name, [*map(Outcome, reruns)], Outcome(cpu) if cpu else None, folder
            )
        case {"resumed": str()}:
            log.resumed += 1
            log.stopped = ""
        case {"stopped": str(reason)}:
            log.stopped = reason
        case _:
            raise ValueError("it is no kind of entry")


def parse(data: bytes, origin: str) -> Log | None:
    """Ignores a torn last line. Gives None if there is no whole one."""
    log = None
    for number, text in enumerate(data.split(b"\n")[:-1], 1):
        try:
            line = json.loads(text, parse_constant=_refuse_constant)
            if log:
                _apply(log, line)
            else:
                log = Log(_run(line, origin))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise CommandError(
                f"{origin}:{number}: error: cannot read this line: {error}"
            ) from None
    return log


class Journal:
    """Holds the file's lock until it is closed. `log` is what has been written."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("a+b")
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.close()
            raise CommandError(
                f"another run is writing to {path.parent}; wait for it, or give another folder"
            ) from None

    def close(self) -> None:
        self._file.close()

    def earlier(self) -> Log | None:
        return parse(self._path.read_bytes(), str(self._path))

    def require_open_to(self, run: Run) -> None:
        """It must hold no run, or one that is like this."""
        if earlier := self.earlier():
            _require_same(earlier.run, run, self._path.parent)

    def begin(self, run: Run) -> None:
        """Starts `run`, or goes on with the one that the file holds."""
        earlier = self.earlier()
        self._file.truncate(self._path.read_bytes().rfind(b"\n") + 1)
        self.log = earlier or Log(run)
        if earlier:
            self._add({"resumed": run.started})
        else:
            self._write({"run": dataclasses.asdict(run), "schema_version": FORMAT})

    def add_record(self, record: Record) -> None:
        self._add({"case": dataclasses.asdict(record)}, sync=record.status != Outcome.PASS)

    def add_triage(self, triage: Triage) -> None:
        self._add({"triage": dataclasses.asdict(triage)})

    def stop(self, reason: str) -> None:
        self._add({"stopped": reason})

    def _add(self, line: dict[str, Any], sync: bool = True) -> None:
        self._write(line, sync)
        _apply(self.log, line)

    def _write(self, line: dict[str, Any], sync: bool = True) -> None:
        """A failure goes to the disk at once, since a faulty driver may take the machine next."""
        self._file.write(json.dumps(line, separators=(",", ":"), allow_nan=False).encode() + b"\n")
        self._file.flush()
        if sync:
            os.fdatasync(self._file)


def _require_same(old: Run, new: Run, folder: Path) -> None:
    changes = {
        key.replace("_", "-"): (value, getattr(new.request, key))
        for key, value in vars(old.request).items()
        if value != getattr(new.request, key)
    } | old.facts.differences(new.facts)
    if changes:
        lines = [f"  {name}: was {was!r}, is {now!r}" for name, (was, now) in changes.items()]
        head = f"cannot resume the run in {folder}; give a new folder, or restore what has changed:"
        raise CommandError("\n".join([head, *lines]))
