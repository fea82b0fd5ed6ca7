"""Runs any list of cases into a journal, leaving out those that it already has."""

import contextlib
import dataclasses
import itertools
import re
from collections.abc import Callable, Generator, Iterator, Sequence

from ferry_cli.conform import workers
from ferry_cli.errors import CommandError, Exit
from ferry_cli.qualify import preflight, suite, trials
from ferry_cli.qualify.capabilities import Device
from ferry_cli.qualify.journal import Journal
from ferry_cli.qualify.launch import Setup
from ferry_cli.qualify.mustpass import Case, Modes
from ferry_cli.qualify.records import Outcome, Record


class DeviceLostError(Exception):
    pass


@contextlib.contextmanager
def stopping_if_lost(journal: Journal) -> Iterator[None]:
    try:
        yield
    except DeviceLostError as error:
        journal.stop(str(error))


def require_device(setup: Setup) -> None:
    """For after any failure, or every case that follows a lost device would be blamed for it."""
    if reason := preflight.why_lost(setup):
        raise DeviceLostError(reason)


def _in_workers(cases: Sequence[Case], modes: Modes, setup: Setup) -> Iterator[Record]:
    """Conformance cases share processes, since opening a GPU takes longer than most of them."""
    words = [*setup.arguments, *modes.arguments]
    listed = workers.list_cases(words)[1]
    wanted = {case.subject: case for case in cases}
    left = {case for case in listed if case.name in wanted}
    while left:
        before = len(left)
        pending = [case for case in listed if case in left]
        results = workers.run_cases(words, pending, setup.jobs, setup.timeout)
        try:
            with contextlib.closing(results):
                for result in results:
                    left.discard(result.case)
                    # A worker's failure to close the device is charged to its last case.
                    closing = not result.case.operation
                    at = result.case.position if result.case.position >= 0 else pending[0].position
                    message = f"{result.case.name}: " * closing + result.message
                    name, seconds = wanted[listed[at].name].name, round(result.seconds, 6)
                    yield Record(name, Outcome(result.status), message, seconds)
        except CommandError as error:
            if error.status != Exit.DEVICE:
                raise
            require_device(setup)
            if len(left) == before:
                raise DeviceLostError(f"the device opens only at times: {error}") from None


def _without_running(case: Case, known: set[str], device: Device) -> Record | None:
    if case.subject not in known:
        return Record(case.name, Outcome.MISSING, "this build has no such case")
    if case.modes and not (memory := device["memory"][case.modes.memory])["allocatable"]:
        return Record(case.name, Outcome.UNSUPPORTED, f"{case.modes.memory}: {memory['reason']}")
    return None


def _records(cases: Sequence[Case], setup: Setup, device: Device) -> Generator[Record, None, None]:
    known = set(suite.names())
    settled = {case: _without_running(case, known, device) for case in cases}
    yield from filter(None, settled.values())
    runnable = (case for case, record in settled.items() if record is None)
    for modes, batch in itertools.groupby(
        runnable, lambda case: case.modes if case.group in ("contract", "op") else None
    ):
        if modes:
            yield from _in_workers(list(batch), modes, setup)
        else:  # one at a time, so that nothing runs beside what is measured
            yield from (trials.run(case, setup) for case in batch)


def _portable(record: Record) -> Record:
    """Bundles are shared and compared, so a case's file is named without the installation."""
    message = re.sub(r"(?<!\S)/\S*/(?=share/ferry/)", "", record.message)
    return dataclasses.replace(record, message=message)


def run(
    cases: Sequence[Case], setup: Setup, journal: Journal, show: Callable[[Record], None]
) -> None:
    """Raises DeviceLostError if the device fails and stays so."""
    done = {record.name for record in journal.log.records}
    left = [case for case in cases if case.name not in done]
    with contextlib.closing(_records(left, setup, journal.log.run.facts.device)) as records:
        for record in map(_portable, records):
            journal.add_record(record)
            show(record)
            if record.status.went_wrong:
                require_device(setup)
