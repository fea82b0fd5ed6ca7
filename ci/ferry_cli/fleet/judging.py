"""Tasks held against one another. All of it is pure."""

import dataclasses
import json
import re
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

SLOW = 1.5  # times as slow as the median of the others
_FEWEST_CASES = 20  # below which a median says more about the cases than about the node

# What differs between equal devices, or is Slurm's to choose.
_INCIDENTAL = re.compile(
    r"(machine\..*|device\.(name|threads)|environment\.\w+_VISIBLE_DEVICES)(@.*)?"
)


class State(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    MISSING = "missing"
    DIFFERS = "differs"  # a shard that ran on something else than the others, and is not merged


@dataclass(frozen=True)
class Figure:
    typical: float
    best: float
    unit: str
    higher_is_better: bool = False

    def cost(self, value: float) -> float:
        return 1 / value if self.higher_is_better else value


@dataclass(frozen=True)
class Finding:
    """What is known of one task."""

    task: int
    node: str  # "" if it never started, and was meant for no one node
    state: State
    message: str = ""
    log: str = ""
    status: int = 0  # of its command
    failures: Sequence[str] = ()  # the cases' names
    facts: Mapping[str, object] = field(default_factory=dict)
    figures: Mapping[str, Figure] = field(default_factory=dict)
    differences: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    slow: Mapping[str, Mapping[str, object]] = field(default_factory=dict)

    @property
    def counts(self) -> bool:
        return self.state in (State.PASSED, State.FAILED)


def time_of_a_case(seconds: Iterable[float]) -> dict[str, Figure]:
    """The median, which a hang does not move."""
    if len(known := [value for value in seconds if value > 0]) < _FEWEST_CASES:
        return {}
    median = round(1e3 * statistics.median(known), 3)
    return {"median case": Figure(median, median, "ms")}


def identity(facts: Mapping[str, object]) -> dict[str, object]:
    """What one verdict is about."""
    return {key: value for key, value in facts.items() if not _INCIDENTAL.fullmatch(key)}


def with_differences(findings: Sequence[Finding], sharded: bool) -> list[Finding]:
    """From the commonest facts; of two that are as common, the earlier task's."""
    kinds = Counter(json.dumps(identity(f.facts), sort_keys=True) for f in findings if f.counts)
    usual = json.loads(kinds.most_common(1)[0][0]) if kinds else {}

    def compared(finding: Finding) -> Finding:
        own = identity(finding.facts)
        pairs = {key: {"here": own.get(key), "others": usual.get(key)} for key in own | usual}
        differences = {key: pair for key, pair in pairs.items() if pair["here"] != pair["others"]}
        finding = dataclasses.replace(finding, differences=differences)
        if not (differences and sharded):
            return finding
        message = "another device, driver, build or setting than the others', so it is not merged"
        return dataclasses.replace(finding, state=State.DIFFERS, message=message)

    return [compared(finding) if finding.counts else finding for finding in findings]


def _hardware(finding: Finding) -> list[object]:
    return [value for key, value in finding.facts.items() if key.startswith("device.description")]


def _slow(finding: Finding, peers: Sequence[Finding]) -> dict[str, dict[str, object]]:
    """Its best repetition must be slow, so that one disturbed moment does not mark a node."""
    slow: dict[str, dict[str, object]] = {}
    for name, own in finding.figures.items():
        values = [peer.figures[name].typical for peer in peers if name in peer.figures]
        if not values or min(own.typical, own.best, *values) <= 0:
            continue
        usual = statistics.median(values)
        if own.cost(own.best) >= SLOW * own.cost(usual):
            times = round(own.cost(own.typical) / own.cost(usual), 2)
            slow[name] = {"here": own.typical, "others": usual, "unit": own.unit, "times": times}
    return slow


def with_slowness(findings: Sequence[Finding]) -> list[Finding]:
    """Against the other nodes that have the same hardware, whatever their driver."""

    def compared(own: Finding) -> Finding:
        peers = [f for f in findings if f.node != own.node and _hardware(f) == _hardware(own)]
        return dataclasses.replace(own, slow=_slow(own, peers))

    return [compared(finding) for finding in findings]
