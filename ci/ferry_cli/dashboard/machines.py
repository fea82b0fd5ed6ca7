"""Whether each machine is reporting and passing, and what has been upgraded on it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from ferry_cli.dashboard import causes
from ferry_cli.dashboard.causes import Difference
from ferry_cli.dashboard.records import Run, Tools, case_name
from ferry_cli.nightly.record import Ending
from ferry_cli.wording import counted

RECENT = timedelta(days=14)

_CLOCK_SLACK = timedelta(hours=1)
_ENDINGS = {
    Ending.ERROR: "failed",
    Ending.CRASH: "crashed",
    Ending.TIMEOUT: "timed out",
    Ending.INTERRUPTED: "was interrupted",
}


@dataclass(frozen=True)
class Problem:
    run: Run
    summary: str
    detail: str
    last_good: Run | None = None  # in which the benchmark that `detail` names still passed


@dataclass(frozen=True)
class Upgrade:
    run: Run  # the first that had it
    difference: Difference


@dataclass(frozen=True)
class Machine:
    name: str
    runs: Sequence[Run]  # in the order that they ran
    latest: Run
    overdue: bool
    problems: Sequence[Problem]
    dropped: Sequence[str]  # benchmarks, configurations and cases that it ran of late
    ahead: int  # runs that are dated in the future
    upgrades: Sequence[Upgrade]
    retired: str | None  # why

    @property
    def status(self) -> str:
        if self.retired:
            return "retired"
        return "overdue" if self.overdue else "failing" if self.problems else "ok"

    @property
    def needs_attention(self) -> bool:
        return self.status in ("overdue", "failing")

    def is_recent(self, run: Run) -> bool:
        """By its own calendar, so that a machine's silence does not settle what it last found."""
        return not self.retired and self.latest.started - run.started <= RECENT


def _last_good(name: str, earlier: Sequence[Run]) -> Run | None:
    for run in reversed(earlier):
        if any(e.facts.result.name == name and e.facts.result.ran for e in run.entries):
            return run
    return None


def problems_of(run: Run, earlier: Sequence[Run] = ()) -> list[Problem]:
    found = [
        Problem(run, f"{step.name} {_ENDINGS[step.ending]}", step.message)
        for step in run.steps
        if step.ending != Ending.FINISHED
    ]
    if failed := run.failed_benchmarks:
        detail = f"{failed[0].name}: {failed[0].error}"
        good = _last_good(failed[0].name, earlier)
        found.append(Problem(run, f"{counted(len(failed), 'benchmark')} failed", detail, good))
    if cases := [item for sweep in run.sweeps for item in sweep.failures.items()]:
        detail = f"{cases[0][0]}: {cases[0][1].message}"
        found.append(Problem(run, f"{counted(len(cases), 'conformance case')} failed", detail))
    return found


def nights(machine: Machine, now: datetime) -> list[tuple[date, Run | None]]:
    """The recent days, each with its last run that failed, or else its last."""
    days = [now.date() - timedelta(back) for back in reversed(range(RECENT.days))]
    recent = [run for run in machine.runs if run.started.date() >= days[0]]
    runs = {run.started.date(): run for run in sorted(recent, key=lambda r: bool(problems_of(r)))}
    return [(day, runs.get(day)) for day in days]


def _dropped(job: Sequence[Run]) -> set[str]:
    """What vanished on Friday is still news on Monday. A run that was cut short proves nothing."""
    recent = [run for run in job if run.scheduled and job[-1].started - run.started <= RECENT]
    whole = [run for run in recent if all(step.ending == Ending.FINISHED for step in run.steps)]
    if not whole:
        return set()
    since = recent[recent.index(whole[-1]) :]
    cases = {sweep.name: sweep.cases for sweep in whole[-1].sweeps}
    lost = {
        case_name(case, sweep.name)
        for run in whole
        for sweep in run.sweeps
        if sweep.name in cases
        for case in sweep.cases - cases[sweep.name]
    }
    return lost.union(*(run.contents for run in whole)).difference(*(r.contents for r in since))


def _abandoned(jobs: Iterable[Sequence[Run]], latest: Run, patience: timedelta) -> set[str]:
    """What only a job that has stopped used to run, which the machine's other jobs would hide."""
    stopped: set[str] = set()
    running: set[str] = set()
    for *earlier, last in jobs:
        if (silence := latest.started - last.started) < patience:
            running |= last.contents
        elif earlier and last.scheduled and silence <= RECENT:
            stopped |= last.contents
    return stopped - running


def _without_reruns(job: Sequence[Run], patience: timedelta) -> Sequence[Run]:
    """An old commit that is measured again does not speak for the machine, unless that is all that
    the machine does now."""
    punctual = [run for run in job if not run.late]
    return punctual if punctual and job[-1].started - punctual[-1].started < patience else job


def _upgrades(runs: Sequence[Run]) -> Iterator[Upgrade]:
    known: dict[str, Tools] = {}  # by device
    previous = None
    for run in (run for run in runs if run.system):
        found = causes.of_ferry(previous, run) + causes.of_system(previous, run) if previous else []
        examples = {entry.facts.tools: entry.facts.result.name for entry in run.entries}
        for tools, name in examples.items():
            if tools != Tools():
                device = "".join(name.split("/")[2:3])
                found += causes.of_tools(known.get(device, tools), tools)
                known[device] = tools
        yield from (Upgrade(run, difference) for difference in dict.fromkeys(found))
        previous = run


def assess(
    name: str, runs: Sequence[Run], now: datetime, patience: timedelta, retired: str | None
) -> Machine:
    """A run from the future would otherwise vouch for its machine until that day came."""
    runs = sorted(runs, key=lambda run: run.started)
    ahead = sum(run.started > now + _CLOCK_SLACK for run in runs)
    past = runs[: len(runs) - ahead] or runs
    # A benchmark that someone ran by hand does not show that the schedule works.
    latest = next((run for run in reversed(past) if run.scheduled), past[-1])
    jobs: dict[tuple[str, ...], list[Run]] = {}
    for run in past:
        jobs.setdefault(tuple(run.selection), []).append(run)
    current = [
        _without_reruns(job, patience)
        for job in jobs.values()
        if latest.started - job[-1].started < patience
    ]
    return Machine(
        name,
        runs,
        latest,
        overdue=latest.scheduled and now - latest.started > patience,
        problems=[problem for job in current for problem in problems_of(job[-1], job[:-1])],
        dropped=sorted(_abandoned(jobs.values(), latest, patience).union(*map(_dropped, current))),
        ahead=ahead,
        upgrades=list(_upgrades(runs)),
        retired=retired,
    )
