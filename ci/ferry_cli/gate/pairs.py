"""Times both sides in turns, and goes on while a verdict is open and time is left."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ferry_cli.gate import timing
from ferry_cli.gate.timing import Rule, Verdict
from ferry_cli.judging.results import Result

Timer = Callable[[], Result]  # runs one process


@dataclass(frozen=True)
class Contest:
    base: Timer
    head: Timer
    rule: Rule


@dataclass
class Pairs:
    rule: Rule
    nanoseconds: list[tuple[float, float]] = field(default_factory=list)  # BASE's and HEAD's
    failure: str | None = None  # of a process, which ends the pairs

    def judge(self) -> timing.Judgement:
        return timing.judge([head / base for base, head in self.nanoseconds], self.rule)

    @property
    def open(self) -> bool:
        return self.failure is None and self.judge().verdict == Verdict.INCONCLUSIVE


def _add_pair(pairs: Pairs, contest: Contest, base_first: bool) -> None:
    times = {}
    turns = [("BASE", contest.base), ("HEAD", contest.head)]
    for side, timer in turns if base_first else reversed(turns):
        result = timer()
        if not result.nanoseconds:
            pairs.failure = f"while timing {side}: {result.error or 'it gave no time'}"
            return
        times[side] = timing.process_time(result.nanoseconds)
    pairs.nanoseconds.append((times["BASE"], times["HEAD"]))


def collect(
    contests: Mapping[str, Contest],
    budget_seconds: float,
    progress: Callable[[int, int], object] = lambda _pairs, _open: None,
    clock: Callable[[], float] = time.monotonic,
) -> dict[str, Pairs]:
    """Each round gives every open benchmark two pairs, so a noisy spell falls on few of any one's.

    Rounds go ABBA and BAAB in turn: drift cancels, and neither side always starts on cold caches.
    """
    collected = {name: Pairs(contest.rule) for name, contest in contests.items()}
    deadline = clock() + budget_seconds
    rounds = 0
    while names := [name for name, pairs in collected.items() if pairs.open]:
        progress(2 * rounds, len(names))
        for name in names:
            if clock() >= deadline:
                return collected
            for base_first in (rounds % 2 == 0, rounds % 2 == 1):
                if collected[name].failure is None:
                    _add_pair(collected[name], contests[name], base_first)
        rounds += 1
    return collected
