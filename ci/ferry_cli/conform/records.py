"""What a conformance run is made of, and the pure functions that sum it up."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from ferry_cli.errors import Exit
from ferry_cli.fields import Json


class Status(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNSUPPORTED = "unsupported"
    CRASH = "crash"
    TIMEOUT = "timeout"

    @property
    def is_failure(self) -> bool:
        return self not in (Status.PASS, Status.UNSUPPORTED)


@dataclass(frozen=True)
class Case:
    position: int  # in the C program's list, which is how a worker is asked for it
    name: str
    operation: str
    element: str  # "" if it has none


@dataclass(frozen=True)
class Config:
    device: str
    memory: str
    detensor: str
    exec: str
    facts: Mapping[str, object]  # the JSON; it describes the hardware once a worker has opened it

    @classmethod
    def of(cls, facts: Json) -> Self:
        return cls(facts["device"], facts["memory"], facts["detensor"], facts["exec"], facts)

    def __str__(self) -> str:
        return f"{self.device}/{self.memory}/{self.detensor}/{self.exec}"

    @property
    def arguments(self) -> list[str]:
        flags = ("device", "memory", "detensor", "exec")
        return [f"--{flag}={getattr(self, flag)}" for flag in flags]


@dataclass(frozen=True)
class Result:
    case: Case
    config: Config
    status: Status
    message: str
    seconds: float
    reproduce: str = ""  # a shell command, for a failure


def tally(results: Iterable[Result]) -> dict[Status, int]:
    counts = Counter(result.status for result in results)
    return {status: counts[status] for status in Status}


def grouped(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, list[Result]]:
    """In order of first appearance. A result with an empty key is left out."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        if name := key(result):
            groups.setdefault(name, []).append(result)
    return groups


def by_config(results: Iterable[Result]) -> dict[str, list[Result]]:
    return grouped(results, lambda result: str(result.config))


def by_operation(results: Iterable[Result]) -> dict[str, list[Result]]:
    return dict(sorted(grouped(results, lambda result: result.case.operation).items()))


def by_element(results: Iterable[Result]) -> dict[str, list[Result]]:
    return dict(sorted(grouped(results, lambda result: result.case.element).items()))


def exit_status(results: Sequence[Result]) -> Exit:
    """An unsupported case fails no run, but a run in which nothing passed is no success."""
    if any(result.status.is_failure for result in results):
        return Exit.CHECK_FAILED
    return Exit.SUCCESS if tally(results)[Status.PASS] else Exit.BAD_INPUT
