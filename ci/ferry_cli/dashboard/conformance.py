"""Cases whose status changed, and those that fail now, each with the run since which it has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ferry_cli.conform.records import Status
from ferry_cli.dashboard import causes
from ferry_cli.dashboard.causes import Cause, Difference
from ferry_cli.dashboard.records import PASSED, Outcome, Run, Sweep


@dataclass(frozen=True)
class CaseChange:
    config: str
    case: str
    before: Status | None  # None if the case was new
    after: Outcome  # as it was last seen
    old_run: Run | None
    new_run: Run
    last_run: Run  # that had the case
    differences: Sequence[Difference]
    cause: Cause

    @property
    def worse(self) -> bool:
        return self.after.status.is_failure or self.before == Status.PASS


def _outcome(sweep: Sweep, case: str) -> Outcome | None:
    return PASSED if case in sweep.passed else sweep.others.get(case)


def _latest_change(config: str, case: str, sweeps: Sequence[tuple[Run, Sweep]]) -> CaseChange:
    """A run that never reached the case says nothing about it."""
    seen = ((run, how) for run, sweep in reversed(sweeps) if (how := _outcome(sweep, case)))
    last, now = next(seen)
    since = last
    for run, how in seen:
        if how.status != now.status:
            device = config.partition("/")[0]
            differences = causes.of_tools(run.tools_of(device), since.tools_of(device))
            differences += causes.of_ferry(run, since)
            cause = causes.blame(run, since, differences)
            return CaseChange(config, case, how.status, now, run, since, last, differences, cause)
        since = run
    return CaseChange(config, case, None, now, None, since, last, (), Cause.UNKNOWN)


def _of_machine(runs: Sequence[Run]) -> Iterator[CaseChange]:
    configs: dict[str, list[tuple[Run, Sweep]]] = {}
    for run in runs:
        for sweep in run.sweeps:
            configs.setdefault(sweep.name, []).append((run, sweep))
    for config, sweeps in configs.items():
        for case in sorted({case for _, sweep in sweeps for case in sweep.others}):
            change = _latest_change(config, case, sweeps)
            if change.before or change.worse:
                yield change


def find(machines: Mapping[str, Sequence[Run]]) -> list[CaseChange]:
    return [change for runs in machines.values() for change in _of_machine(runs)]
