"""How noisy a series is, and so how well the level on each side of a step is known."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]  # the logarithms of times

SHORT = 3  # points, in a level that may be outliers alone

_LEVEL_POINTS = (20, 150)  # the fewest and the most on each side of a step that give its size
_LEVEL_ERROR = 0.005  # that it takes those points to average the noise down to
_DRIFT = 0.25  # the share of the noise's variance that is taken never to average out
_ENOUGH = 30  # points in two levels, to measure their own scatter and drift
_LEAST_NOISE = 0.002
_NEAR_POINTS = 15  # on each side of a step, which show the noise of its time
_NOISIER = 2.25  # times the whole series' noise, which so few points seldom show by chance


def _median(values: Values) -> float:
    """NumPy's spends far longer on its options than on so few values."""
    ordered, middle = np.sort(values), len(values) // 2
    return float(ordered[middle] + ordered[~middle]) / 2


def _spread(values: Values, lag: int, share: float) -> float:
    """The standard deviation under which that share of the differences would be as small."""
    gaps = np.sort(np.abs(values[lag:] - values[:-lag]))
    expected = NormalDist(0, math.sqrt(2)).inv_cdf(0.5 + share / 2)
    return float(gaps[int(share * len(gaps))]) / expected


def noise_of(values: Values) -> float:
    """From differences, which a step does not inflate. A short series may look quiet by chance."""
    spreads = [_LEAST_NOISE, _spread(values, 1, 0.5)]
    # Times that jump between two modes stay in one on most nights, which is all a median sees.
    # Four differences are always left out: those of a step, its recovery and an outlier.
    if (share := min(1 - 5.5 / len(values), 0.8)) > 0.5:
        spreads.append(_spread(values, 1, share))
    # Points a week apart also hold the slow drift that neighbours share.
    if len(values) >= 6 * 7:
        spreads.append(_spread(values, 7, 0.5))
    return max(spreads) * (1 + 3 / len(values))


def noise_near(values: Values, index: int, noise: float) -> float:
    """A machine may have had noisy weeks in a quiet year."""
    ends = (max(index, _NEAR_POINTS), index + _NEAR_POINTS)
    near = max(_spread(values[:end][-_NEAR_POINTS:], 1, 0.5) for end in ends)
    return near if near > _NOISIER * noise else noise


def sides(values: Values, start: int, index: int, end: int, noise: float) -> tuple[Values, Values]:
    fewest, most = _LEVEL_POINTS
    points = min(max(int((noise / _LEVEL_ERROR) ** 2), fewest), most)
    return values[start:index][-points:], values[index:end][:points]


def _tamed(side: Values, noise: float) -> Values:
    """With its outliers drawn in, so that it has a mean. A median would jump between two modes."""
    middle = _median(side)
    return side.clip(middle - 2 * noise, middle + 2 * noise)


def mean(side: Values, noise: float) -> float:
    return float(_tamed(side, noise).mean())


def _residuals(before: Values, after: Values, noise: float) -> Values:
    return np.concatenate([(tame := _tamed(side, noise)) - tame.mean() for side in (before, after)])


def scatter(before: Values, after: Values, noise: float) -> float:
    """About two levels. `noise` errs on the high side, and stands where there are few points."""
    if len(before) + len(after) < _ENOUGH or min(len(before), len(after)) <= SHORT:
        return noise
    return max(float(_residuals(before, after, noise).std()), _LEAST_NOISE)


def error(before: Values, after: Values, noise: float) -> float:
    """Of the difference between two levels. Noise averages out only as far as one night does not
    follow the last, which long levels show."""
    variance = 1 / len(before) + 1 / len(after)
    assumed = noise * math.sqrt(variance + _DRIFT)
    if (spread := scatter(before, after, noise)) >= noise:
        return assumed
    rest = _residuals(before, after, noise)
    # Taking out the means hides some of the correlation.
    follows = float(rest[1:] @ rest[:-1]) / (len(rest) * spread**2) + 4 / len(rest)
    follows = min(max(follows, 0), 0.99)
    return min(assumed, spread * math.sqrt(variance * (1 + follows) / (1 - follows)))
