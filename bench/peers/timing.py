"""Times contenders in turns, so that a change in the machine's load falls on all of them alike."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Schedule:
    rounds: int = 10
    turn_seconds: float = 0.15
    # Long enough for the last contender's threads to stop spinning; OpenBLAS's spin the longest.
    pause_seconds: float = 0.15
    warms: bool = True  # each turn starts with a call that is not timed
    fewest_calls: int = 3


@dataclass(frozen=True)
class Ratio:
    """How many times as fast one contender is as another: the median round, and the extremes."""

    median: float
    low: float
    high: float

    @classmethod
    def of(cls, ours: Sequence[float], theirs: Sequence[float]) -> Self:
        """Takes each side's time in every round. Only times from one round are compared."""
        ratios = [their / our for our, their in zip(ours, theirs, strict=True)]
        return cls(statistics.median(ratios), min(ratios), max(ratios))


def alternate(
    contenders: Mapping[str, Callable[[], object]],
    schedule: Schedule,
    clock: Callable[[], float] = time.perf_counter,
    during: Mapping[str, Callable[[], AbstractContextManager[object]]] | None = None,
) -> dict[str, list[float]]:
    """Returns the seconds that each contender's median call took in each round.

    `during` makes the surroundings of some contenders' turns.
    """
    times: dict[str, list[float]] = {name: [] for name in contenders}
    order = list(contenders)
    for _ in range(schedule.rounds):
        for name in order:
            time.sleep(schedule.pause_seconds)
            with (during or {}).get(name, nullcontext)():
                times[name].append(_turn(contenders[name], schedule, clock))
        order.reverse()
    return times


def _turn(call: Callable[[], object], schedule: Schedule, clock: Callable[[], float]) -> float:
    if schedule.warms:
        call()  # wakes its threads and refills the caches
    durations: list[float] = []
    end = clock() + schedule.turn_seconds
    while len(durations) < schedule.fewest_calls or clock() < end:
        start = clock()
        call()
        durations.append(clock() - start)
    return statistics.median(durations)
