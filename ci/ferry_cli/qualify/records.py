"""What a qualification stores. Every later release must read it: add fields only with defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from ferry_cli.errors import CommandError

FORMAT = 1  # the `schema_version` of a bundle's files, whatever that of other results becomes


class LaterReleaseError(CommandError):
    """What a bundle uses is newer than this Ferry, which is no sign of damage."""

    def __init__(self, origin: object, what: str) -> None:
        super().__init__(
            f"{origin} has {what}, which this Ferry does not know; use a later release"
        )


class Outcome(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    MISSING = "missing"  # this build lacks the case, or the run did not reach it
    # Only the verdict gives these.
    NOT_REQUIRED = "not_required"
    WAIVED = "waived"

    @property
    def went_wrong(self) -> bool:
        return self in (Outcome.FAIL, Outcome.CRASH, Outcome.TIMEOUT)

    @property
    def disqualifies(self) -> bool:
        return self not in (Outcome.PASS, Outcome.NOT_REQUIRED, Outcome.WAIVED)


@dataclass(frozen=True)
class Facts:
    """What is being qualified. One run never spans two values of these."""

    device: dict[str, Any]  # as `ferry devices` has it, with its driver, dialect and compiler
    machine: dict[str, Any]
    build: dict[str, Any]
    libraries: dict[str, Any]  # a digest of each that a process has once the device is open
    environment: dict[str, Any]  # the variables that can change a verdict

    def flat(self) -> dict[str, object]:
        return dict(_leaves("", vars(self)))

    def differences(self, other: "Facts") -> dict[str, tuple[object, object]]:
        """By dotted name. A fact that one side lacks is None there."""
        old, new = self.flat(), other.flat()
        pairs = {name: (old.get(name), new.get(name)) for name in old | new}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def _leaves(prefix: str, fields: Mapping[str, object]) -> list[tuple[str, object]]:
    leaves = []
    for key, value in fields.items():
        name = prefix + key
        leaves += _leaves(f"{name}.", value) if isinstance(value, dict) else [(name, value)]
    return leaves


@dataclass(frozen=True)
class Request:
    """Which cases a run is to have."""

    level: str
    must_pass: str  # the list's SHA-256
    duration: float = 0.0  # seconds of soaking
    filter: str = ""
    shard: str = "1/1"


@dataclass(frozen=True)
class Run:
    request: Request
    facts: Facts
    started: str
    host: str


@dataclass(frozen=True)
class Record:
    """What happened to a case. Whether that is good enough is for the verdict to say."""

    name: str
    status: Outcome
    message: str = ""
    seconds: float = 0.0
    # Of a model, `round_trips` and `iterations`; of a soak, `digests` and `rounds`; of a
    # microbenchmark, `figures`.
    observed: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Triage:
    """A second look at a failure."""

    name: str
    reruns: Sequence[Outcome]  # none if the device was lost
    cpu: Outcome | None  # None if that is the device, or if it cannot run here
    reproducer: str  # a folder of the bundle

    @property
    def repeats(self) -> str:
        if not self.reruns:
            return "not run again"
        return "flaky" if Outcome.PASS in self.reruns else "consistent"

    @property
    def blame(self) -> str:
        if self.cpu in (None, Outcome.UNSUPPORTED, Outcome.NOT_REQUIRED):
            return "not tried on another device"
        if self.cpu == Outcome.PASS:
            return "passes on the CPU: look at the device or its driver"
        return "fails on the CPU too: probably Ferry's fault"


@dataclass
class Log:
    """All that a journal holds."""

    run: Run
    records: list[Record] = field(default_factory=list)
    triages: dict[str, Triage] = field(default_factory=dict)
    resumed: int = 0
    stopped: str = ""  # why, if the device was lost and the run has not gone on since
