"""What the dashboard knows of a run, whichever command wrote its file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ferry_cli.conform.records import Status
from ferry_cli.judging.results import Result
from ferry_cli.nightly.record import Step


@dataclass(frozen=True)
class Revision:
    commit: str
    dirty: bool = False
    date: datetime | None = None
    depth: int | None = None  # the number of commits that lead to it
    subject: str = ""
    url: str | None = None  # of its repository's web pages


class Tools(NamedTuple):
    """What a benchmark ran on. A fact that was not recorded is empty."""

    hardware: str = ""
    driver: str = ""
    compiler: str = ""


class Facts(NamedTuple):
    """All of a benchmark's result that repeats. Nights that agree share one of these."""

    result: Result
    tools: Tools
    label: str = ""  # what a reader of its time must be told
    bytes_per_call: int = 0


class Entry(NamedTuple):
    facts: Facts
    # Of the repetitions, in nanoseconds, or 0 if it was not timed.
    median: float = 0
    low: float = 0
    high: float = 0
    repetitions: int = 0


class Outcome(NamedTuple):
    status: Status
    message: str = ""
    reproduce: str = ""


PASSED = Outcome(Status.PASS)


@dataclass(frozen=True)
class Sweep:
    """The conformance cases of one configuration."""

    name: str  # DEVICE/MEMORY/DETENSOR/EXEC
    passed: frozenset[str]
    others: Mapping[str, Outcome]

    @property
    def cases(self) -> frozenset[str]:
        return self.passed.union(self.others)

    @property
    def failures(self) -> dict[str, Outcome]:
        return {case: how for case, how in self.others.items() if how.status.is_failure}

    @property
    def unsupported(self) -> dict[str, list[str]]:
        """The cases, by the reason."""
        reasons: dict[str, list[str]] = {}
        for case, how in self.others.items():
            if how.status == Status.UNSUPPORTED:
                reasons.setdefault(how.message, []).append(case)
        return reasons


def case_name(case: str, config: str) -> str:
    return f"{case} on {config}"


@dataclass
class Run:
    id: str
    machine: str
    started: datetime
    file: str = field(compare=False)
    scheduled: bool = False  # it is `ferry nightly`'s, so another is expected
    selection: Sequence[str] = ()
    revision: Revision | None = None
    ferry: str = ""  # its version, where the revision is another project's
    system: str = ""
    machine_id: str = ""
    synthetic: bool = False
    steps: Sequence[Step] = ()
    entries: Sequence[Entry] = ()
    sweeps: Sequence[Sweep] = ()
    # Set once the history is in commit order.
    position: int = 0
    late: bool = False  # its machine had already measured a later commit

    @property
    def commit(self) -> str | None:
        return self.revision.commit if self.revision else None

    @property
    def dirty(self) -> bool:
        return bool(self.revision and self.revision.dirty)

    @property
    def failed_benchmarks(self) -> list[Result]:
        return [entry.facts.result for entry in self.entries if entry.facts.result.error]

    @property
    def contents(self) -> frozenset[str]:
        names = [e.facts.result.name for e in self.entries if not e.facts.result.skipped]
        return frozenset([*names, *(f"conformance on {sweep.name}" for sweep in self.sweeps)])

    @property
    def tools(self) -> list[Tools]:
        return sorted({entry.facts.tools for entry in self.entries} - {Tools()})

    def tools_of(self, device: str) -> Tools:
        """Conformance results do not name the driver, but benchmarks of the same run do."""
        for facts, *_ in self.entries:
            if facts.tools != Tools() and facts.result.name.split("/")[2:3] == [device]:
                return facts.tools
        return Tools()


@dataclass
class Series:
    """One benchmark on one machine, in commit order."""

    machine: str
    name: str
    runs: list[Run] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
