"""Regressions and removals that a project has declared to be intended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ferry_cli.judging.policies import TIME
from ferry_cli.toml_files import matches

REMOVED = "removed"
UNCHECKED = "unchecked"


@dataclass(frozen=True)
class Acceptance:
    benchmark: str  # a name, or a pattern with * and ?
    reason: str
    at_most: Mapping[str, float] = field(default_factory=dict)  # a count, or TIME's slowdown
    losses: frozenset[str] = frozenset()  # REMOVED, UNCHECKED

    def names(self, benchmark: str) -> bool:
        return matches(benchmark, self.benchmark)

    @property
    def subjects(self) -> set[str]:
        return {*self.at_most, *self.losses}


def in_force(head: Sequence[Acceptance], base: Sequence[Acceptance]) -> list[Acceptance]:
    """A slowdown is relative to BASE, so one left in force would be granted to every change."""

    def slowdown(entry: Acceptance) -> tuple[str, str, float | None]:
        return entry.benchmark, entry.reason, entry.at_most.get(TIME)

    spent = {slowdown(entry) for entry in base}
    return [
        replace(entry, at_most={key: n for key, n in entry.at_most.items() if key != TIME})
        if slowdown(entry) in spent
        else entry
        for entry in head
    ]


def find(entries: Sequence[Acceptance], benchmark: str, subject: str) -> Acceptance | None:
    """The most generous, if several speak of this metric or loss."""
    found = [entry for entry in entries if entry.names(benchmark) and subject in entry.subjects]
    return max(found, key=lambda entry: entry.at_most.get(subject, 0), default=None)
