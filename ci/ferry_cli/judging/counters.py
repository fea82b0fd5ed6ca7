"""Holds HEAD's counters to BASE's, with no statistics."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ferry_cli.judging.matching import match_controls, match_sites
from ferry_cli.judging.policies import DATA_DEPENDENT, METRICS, POLICIES, ROUND_TRIPS, Thresholds
from ferry_cli.judging.results import Control, Place, Result, Site

# Under the others, a loop's steps cost the host nothing.
_HOST_DRIVEN = ("host", "guarded", "readback")
_PREDICATE = "while predicate"


@dataclass(frozen=True)
class Blame:
    """A source line that is behind a rise."""

    place: Place
    cause: str
    base: int
    head: int


@dataclass(frozen=True)
class Change:
    metric: str
    base: int
    head: int
    budget: int | None  # BASE's count at HEAD's iterations, plus the threshold; None if that is off
    lines: Sequence[Blame] = ()

    @property
    def over_budget(self) -> bool:
        return self.budget is not None and self.head > self.budget


@dataclass(frozen=True)
class Drift:
    """The data-dependent loops whose iterations differ between BASE and HEAD."""

    loops: Sequence[tuple[Control, Control]]
    # No other data steers BASE, so each of its counts is a fixed part plus the same for every step.
    linear: bool

    def steps_added_at(self, site: Site) -> int | None:
        """If the site is the one loop's predicate, whose trips surely go with the steps."""
        for old, new in self.loops:
            if self.linear and (site.place, site.cause) == (old.place, _PREDICATE):
                return new.issued - old.issued
        return None

    def scale(self, base: int, head: int) -> int:
        """What BASE's count could have been at HEAD's iterations."""
        if self.linear and self.loops:
            [(old, new)] = self.loops
            per_step, steps = base // max(old.issued, 1), new.issued - old.issued
            # A large fixed part passes for a cost per step, and then less is saved than that says.
            if steps < 0 and head <= base and (base - head) % steps == 0:
                return max(head, base + per_step * steps)
            return base + per_step * steps
        return base + sum(_most_added(base, old, new) for old, new in self.loops)


def _most_added(count: int, old: Control, new: Control) -> int:
    per_step = Fraction(count, max(old.issued, 1))
    steps = max(new.issued - old.issued, 0)
    # Batches never get shorter, so a guarded loop's later steps cost no more than its average.
    return math.ceil(per_step * steps) if old.strategy == "guarded" else math.ceil(per_step) * steps


def find_drift(base: Result, head: Result) -> Drift:
    loops = [
        (old, new)
        for old, new in match_controls(base.loops, head.loops)
        if old and new and old.data_dependent and new.data_dependent
        if old.strategy in _HOST_DRIVEN and old.iterations != new.iterations
    ]
    steered = [control for control in (*base.loops, *base.branches) if control.data_dependent]
    same_way = all(old.strategy == new.strategy != "guarded" for old, new in loops)
    return Drift(loops, linear=len(steered) == 1 and same_way)


def _site_budget(old: Site | None, new: Site | None, drift: Drift) -> int:
    if old is None:
        return 0
    trips = new.round_trips if new else 0
    scaled, steps = drift.scale(old.round_trips, trips), drift.steps_added_at(old)
    if steps is None:
        # It may lie outside the loop, so what it does not use of its allowance is not for others.
        return min(scaled, max(old.round_trips, trips))
    return scaled if steps > 0 else min(scaled, old.round_trips + steps)


def _round_trips(base: Result, head: Result, drift: Drift) -> Change:
    """Each site has a budget, but only their sum is held to: a trip may move to another line."""
    old_total, new_total = base.counters[ROUND_TRIPS], head.counters[ROUND_TRIPS]
    unsited = old_total - sum(site.round_trips for site in base.sites)
    budget = drift.scale(unsited, new_total - sum(site.round_trips for site in head.sites))
    lines = []
    for old, new in match_sites(base.sites, head.sites):
        before, after = (site.round_trips if site else 0 for site in (old, new))
        allowed = _site_budget(old, new, drift)
        budget += allowed
        if new and after > allowed:
            lines.append(Blame(new.place, new.cause, before, after))
    lines.sort(key=lambda line: line.base - line.head)
    return Change(ROUND_TRIPS, old_total, new_total, budget, lines if new_total > budget else ())


def _no_longer_counted(base: Result, head: Result, thresholds: Thresholds) -> Change:
    lines = [
        Blame(new.place, "this counted loop now ends on data", 0, 1)
        for old, new in match_controls(base.loops, head.loops)
        if old and new and new.data_dependent and not old.data_dependent
    ]
    before, after = (sum(loop.data_dependent for loop in side.loops) for side in (base, head))
    budget = None if thresholds[DATA_DEPENDENT] is None else after - len(lines)
    return Change(DATA_DEPENDENT, before, after, budget, lines)


def _counter(key: str, base: int, head: int, drift: Drift, threshold: float | None) -> Change:
    if threshold is None:
        return Change(key, base, head, None)
    budget = drift.scale(base, head) if POLICIES[key].per_iteration else base
    return Change(key, base, head, budget + math.floor(budget * Fraction(str(threshold))))


def compare(base: Result, head: Result, thresholds: Thresholds) -> list[Change]:
    """Every counter that differs or is over its budget, the most serious first."""
    drift = find_drift(base, head)
    changes = [_no_longer_counted(base, head, thresholds)]
    for key in base.counters.keys() & head.counters.keys():
        if key == ROUND_TRIPS:
            changes.append(_round_trips(base, head, drift))
        else:
            changes.append(
                _counter(key, base.counters[key], head.counters[key], drift, thresholds[key])
            )
    changes.sort(key=lambda change: METRICS.index(change.metric))
    return [change for change in changes if change.base != change.head or change.over_budget]
