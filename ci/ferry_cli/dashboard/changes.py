"""The changes in each series: steps in its time, and any difference in its counters."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ferry_cli.dashboard import causes, steps
from ferry_cli.dashboard.causes import Cause, Difference
from ferry_cli.dashboard.records import Run, Series
from ferry_cli.judging import counters
from ferry_cli.judging.policies import DEFAULT_THRESHOLDS, TIME
from ferry_cli.judging.results import Result

_EXACT = dict.fromkeys(DEFAULT_THRESHOLDS, 0.0)
_PRECEDENT_QUANTILE = 0.75
_FAR_MORE = 3  # times as many
_OWN_WORK = (Cause.COMMIT, Cause.UNCOMMITTED, Cause.UNKNOWN)


class State(StrEnum):
    NEW = "new"  # worse, and nobody has answered for it
    UNCONFIRMED = "unconfirmed"
    ACKNOWLEDGED = "acknowledged"
    RECOVERED = "recovered"
    DISCONTINUED = "discontinued"  # its benchmark, or its machine, no longer runs
    IMPROVED = "improved"


@dataclass
class Change:
    series: Series
    metric: str
    before: float
    after: float
    # Indices in the series. It happened after `last_old` and no later than `first_new`, and most
    # likely at `index`.
    last_old: int
    index: int
    first_new: int
    differences: Sequence[Difference]
    cause: Cause
    state: State
    lines: Sequence[counters.Blame] = ()
    reason: str = ""  # of its acknowledgement

    @property
    def old_run(self) -> Run:
        return self.series.runs[self.last_old]

    @property
    def new_run(self) -> Run:
        return self.series.runs[self.first_new]

    @property
    def likeliest_run(self) -> Run:
        return self.series.runs[self.index]

    @property
    def fraction(self) -> float | None:
        return self.after / self.before - 1 if self.before else None

    @property
    def own_work(self) -> bool:
        """The project's code did it, as it did if its commits are what change the model."""
        own_model = self.cause == Cause.MODEL and bool(self.new_run.ferry)
        return own_model or self.cause in _OWN_WORK


def _setting(series: Series, old: int, new: int) -> list[Difference]:
    (a, b), (x, y) = (
        (series.runs[old], series.runs[new]),
        (series.entries[old], series.entries[new]),
    )
    return causes.of_tools(x.facts.tools, y.facts.tools) + causes.of_ferry(a, b)


def _differences(series: Series, old: int, new: int, metric: str) -> list[Difference]:
    found = _setting(series, old, new)
    found += causes.of_model(series.entries[old].facts, series.entries[new].facts)
    return found + causes.of_system(series.runs[old], series.runs[new]) * (metric == TIME)


def _comparable(series: Series) -> list[int]:
    """Leaves out failures, and an old commit that was measured again after an upgrade: among its
    neighbours that would look like a step there and a step back."""
    ran = [i for i, entry in enumerate(series.entries) if entry.facts.result.ran]
    punctual = [i for i in ran if not series.runs[i].late]

    def fits(i: int) -> bool:
        near = [j for j in punctual if j < i][-1:] + [j for j in punctual if j > i][:1]
        return not near or any(
            not _setting(series, j, i) + causes.of_system(series.runs[j], series.runs[i])
            for j in near
        )

    return [i for i in ran if not series.runs[i].late or fits(i)]


def _time_change(series: Series, points: Sequence[int], shift: steps.Shift, state: State) -> Change:
    plausible = range(shift.earliest, shift.latest + 1)
    found = {at: _differences(series, points[at - 1], points[at], TIME) for at in plausible}
    # An upgrade at a plausible place is likelier than a commit that happens to lie beside it.
    places = [at for at in plausible if found[at]] or plausible
    index = min(places, key=lambda at: abs(at - shift.index))
    earliest, latest, differences = places[0], places[-1], found[index]
    old, new = points[earliest - 1], points[latest]
    cause = causes.blame(series.runs[old], series.runs[new], differences)
    sizes = (shift.before, shift.after)
    return Change(series, TIME, *sizes, old, points[index], new, differences, cause, state)


def _time_state(shift: steps.Shift, later: Sequence[steps.Shift], threshold: float) -> State:
    if not shift.confirmed:
        return State.UNCONFIRMED
    if shift.after < shift.before:
        return State.IMPROVED
    # At most a third of it is left, and too little to have been reported.
    back = shift.before * min(math.pow(shift.after / shift.before, 1 / 3), 1 + threshold)
    if any(other.after <= back for other in later if other.confirmed):
        return State.RECOVERED
    # One fast point is a fix sooner than it is noise, which adds time.
    return State.UNCONFIRMED if later and later[-1].after <= back else State.NEW


def _of_time(
    series: Series, points: Sequence[int], threshold: float, precedent: float
) -> Iterator[Change]:
    points = [i for i in points if series.entries[i].repetitions]
    shifts = steps.find([series.entries[i].median for i in points], threshold, precedent)
    for number, shift in enumerate(shifts, 1):
        if shift.confirmed or shift.after > shift.before:
            yield _time_change(
                series, points, shift, _time_state(shift, shifts[number:], threshold)
            )


def _rises(old: Result, new: Result) -> dict[str, counters.Change]:
    return {rise.metric: rise for rise in counters.compare(old, new, _EXACT) if rise.over_budget}


def _counter_state(metric: str, before: Result, later: Sequence[Result]) -> State:
    back = any(metric not in _rises(before, result) for result in later)
    return State.RECOVERED if back else State.NEW


def _of_counters(series: Series, points: Sequence[int]) -> Iterator[Change]:
    moves = []
    for old, new in itertools.pairwise(points):
        a, b = series.entries[old].facts.result, series.entries[new].facts.result
        if a is not b and (a.counters != b.counters or a.loops != b.loops):
            moves.append((old, new, a, b))
    for number, (old, new, a, b) in enumerate(moves, 1):
        rises, later = _rises(a, b), [move[-1] for move in moves[number:]]
        found = [
            (metric, rise.base, rise.head, _counter_state(metric, a, later), rise.lines)
            for metric, rise in rises.items()
        ] + [
            (metric, fall.head, fall.base, State.IMPROVED, ())
            for metric, fall in _rises(b, a).items()
            if metric not in rises
        ]
        for metric, before, after, state, lines in found:
            differences = _differences(series, old, new, metric)
            cause = causes.blame(series.runs[old], series.runs[new], differences)
            yield Change(
                series, metric, before, after, old, new, new, differences, cause, state, lines
            )


def _precedents(every: Sequence[Series]) -> dict[str, float]:
    """What a machine has done to a good part of its series, it may do to any."""
    worst: dict[str, list[float]] = {}
    for series in every:
        times = [entry.median for entry in series.entries if entry.repetitions]
        worst.setdefault(series.machine, []).append(steps.worst_outlier(times[:-1]))
    return {name: float(np.quantile(own, _PRECEDENT_QUANTILE)) for name, own in worst.items()}


def _corroborate(every: Sequence[Series], found: Sequence[Change]) -> None:
    """One slow night is no outlier if most machines had it, for one benchmark at one commit."""
    tonight = [
        change
        for change in found
        if change.metric == TIME and change.cause == Cause.COMMIT
        if change.new_run is change.series.runs[-1] and change.after > change.before
    ]
    measured = Counter((series.name, series.runs[-1].commit) for series in every)
    slower = Counter((change.series.name, change.new_run.commit) for change in tonight)
    for change in tonight:
        key = (change.series.name, change.new_run.commit)
        if slower[key] > max(measured[key] / 2, 1):
            change.state = State.NEW


def _sharpen(found: Sequence[Change]) -> None:
    """Where noise leaves a step's commit in doubt, the machines vote, each as sure as it is."""
    times = [change for change in found if change.metric == TIME and change.cause == Cause.COMMIT]

    def choice(change: Change, index: int) -> Hashable:
        return change.series.name, change.after > change.before, change.series.runs[index].commit

    votes: defaultdict[Hashable, float] = defaultdict(float)
    for change in times:
        votes[choice(change, change.index)] += (change.first_new - change.last_old) ** -2
    for change in times:
        places = [change.index, *range(change.last_old + 1, change.first_new + 1)]
        change.index = max(places, key=lambda index: votes[choice(change, index)])


def _follow_upgrades(found: Sequence[Change]) -> None:
    """An outlier on the eve of an upgrade looks like a commit's step. It is the upgrade's if that
    moved far more of the machine's series than the commit did."""
    times = [change for change in found if change.metric == TIME]
    moved = Counter((c.likeliest_run.id, c.after > c.before) for c in times)
    for change in (change for change in times if change.cause == Cause.COMMIT):
        series, worse = change.series, change.after > change.before
        own = moved[change.likeliest_run.id, worse]
        for at in (change.first_new + 1, change.last_old):
            if not 0 < at < len(series.runs) or moved[series.runs[at].id, worse] < _FAR_MORE * own:
                continue
            if differences := _setting(series, at - 1, at):
                change.last_old, change.index, change.first_new = at - 1, at, at
                change.differences, change.cause = differences, differences[0].what
                break


def find(every: Sequence[Series], threshold: float) -> list[Change]:
    precedents = _precedents(every)
    found: list[Change] = []
    for series in every:
        points = _comparable(series)
        found += _of_counters(series, points)
        found += _of_time(series, points, threshold, precedents[series.machine])
    _follow_upgrades(found)
    _corroborate(every, found)
    _sharpen(found)
    return found
