"""Finds the steps in a series of times. docs/dashboard-method.md gives the method and its reasons.

It works on logarithms, so that a step is a ratio and noise is in proportion to the time.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ferry_cli.dashboard import levels
from ferry_cli.dashboard.levels import Values

FEWEST_POINTS = 5  # before a step; fewer say too little of the noise

_PENALTY = 2.0  # for a step, in noise variances times log(n): low, as each is then tested
_SIGNIFICANT = 5.0  # standard errors
_OUTLIER = 3.0  # standard deviations
_PLAUSIBLE = 5.0  # log-likelihood that a step's place may be short of the best
_TAILS = 4  # degrees of freedom of the noise's t distribution
_UNPRECEDENTED = 1.5  # times the largest outlier so far
_RECORD_POINTS = 30  # that it takes to have seen what outliers a series has


@dataclass(frozen=True)
class Shift:
    index: int  # of the first point at the new level
    earliest: int  # the indices that the noise leaves plausible
    latest: int
    before: float
    after: float
    confirmed: bool = True  # false for one last point that may be an outlier


def _running_median(values: Values) -> Values:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(values, 2, mode="reflect"), 5)
    return np.sort(windows)[:, 2]


def _candidates(values: Values, noise: float) -> list[int]:
    from ruptures import KernelCPD

    smooth = _running_median(values)
    cleaned = np.where(np.abs(values - smooth) > _OUTLIER * noise, smooth, values)
    search = KernelCPD("linear", min_size=2).fit((cleaned - cleaned.mean()) / noise)
    return [int(end) for end in search.predict(pen=_PENALTY * math.log(len(values)))[:-1]]


def _strength(before: Values, after: Values, noise: float, least: float) -> float:
    """At least 1 for a step that is both large enough and sure enough."""
    old, new = levels.mean(before, noise), levels.mean(after, noise)
    size = abs(new - old)
    # A short level is as far off as its nearest point.
    for side, other in ((before, new), (after, old)):
        if len(side) <= levels.SHORT:
            size = min(size, float(np.abs(side - other).min()))
    return min(size / least, size / (_SIGNIFICANT * levels.error(before, after, noise)))


def _prune(values: Values, indices: list[int], noise: float, least: float) -> list[int]:
    """Returns the bounds of the levels. The weakest step goes first, as its loss may strengthen
    its neighbours."""
    bounds = [0, *indices, len(values)]

    def strength(i: int) -> float:
        if bounds[i] < FEWEST_POINTS:
            return 0
        start, index, end = bounds[i - 1 : i + 2]
        near = levels.noise_near(values, index, noise)
        return _strength(*levels.sides(values, start, index, end, near), near, least)

    strengths = {bounds[i]: strength(i) for i in range(1, len(bounds) - 1)}
    while strengths and strengths[weakest := min(strengths, key=strengths.__getitem__)] < 1:
        at = bounds.index(weakest)
        del bounds[at], strengths[weakest]
        strengths |= {bounds[i]: strength(i) for i in (at - 1, at) if 0 < i < len(bounds) - 1}
    return bounds


def _locate(values: Values, start: int, index: int, end: int, noise: float) -> Shift:
    """Goes back to the points as they were measured, under noise that has outliers."""
    noise = levels.noise_near(values, index, noise)
    before, after = levels.sides(values, start, index, end, noise)
    old, new, near = (
        levels.mean(before, noise),
        levels.mean(after, noise),
        np.concatenate([before, after]),
    )
    distances = np.abs(near - np.array([[old], [new]])) / levels.scatter(before, after, noise)
    as_old, as_new = np.log1p(distances**2 / _TAILS)
    # An outlier from both levels says next to nothing of which it belongs to.
    weights = np.where(distances.min(axis=0) > _OUTLIER, 0.1, 1)
    cost = (_TAILS + 1) / 2 * np.cumsum(weights * (as_old - as_new))[:-1]
    first = index - len(before) + 1
    best = first + int(cost.argmin())
    plausible = first + np.flatnonzero(cost <= cost.min() + _PLAUSIBLE)
    return Shift(best, int(plausible[0]), int(plausible[-1]), math.exp(old), math.exp(new))


def worst_outlier(times: Sequence[float]) -> float:
    """The furthest that a time has been from its neighbours, as the logarithm of a ratio."""
    if len(times) < FEWEST_POINTS:
        return 0
    values = np.log(np.asarray(times, np.float64))
    return float(np.abs(values - _running_median(values)).max())


def _last_point(
    values: Values, start: int, noise: float, least: float, worst: float
) -> Shift | None:
    """One point is a step already if nothing like it has happened before."""
    last = len(values) - 1
    before, after = levels.sides(values, start, last, last + 1, noise)
    if _strength(before, after, noise, least) < 1:
        return None
    old = levels.mean(before, noise)
    margin = _UNPRECEDENTED * max(1, math.sqrt(_RECORD_POINTS / last))
    confirmed = abs(after[0] - old) > margin * max(worst, _SIGNIFICANT * noise)
    return Shift(last, last, last, math.exp(old), math.exp(after[0]), bool(confirmed))


def find(times: Sequence[float], threshold: float, precedent: float = 0) -> list[Shift]:
    """`threshold` is the smallest step that matters, as a fraction. `precedent` is an outlier that
    may come though this series has had none like it."""
    if len(times) <= FEWEST_POINTS:
        return []
    values, least = np.log(np.asarray(times, np.float64)), math.log1p(threshold)
    noise = levels.noise_of(values)
    bounds = _prune(values, _candidates(values, noise), noise, least)
    shifts: list[Shift] = []
    for i in range(1, len(bounds) - 1):
        start = max(bounds[i - 1], shifts[-1].index) if shifts else 0
        if start < bounds[i]:
            shifts.append(_locate(values, start, bounds[i], bounds[i + 1], noise))
    start = max(bounds[-2], shifts[-1].index) if shifts else 0
    worst = max(worst_outlier(times[:-1]), precedent)
    if start < len(values) - 1 and (last := _last_point(values, start, noise, least, worst)):
        shifts.append(last)
    return shifts
