"""Steps in synthetic times, whose truth is known."""

import numpy as np
import pytest

from bench.synthetic_history import noise
from ferry_cli.dashboard import steps


def quiet(nights, seed=0):
    return np.exp(np.random.default_rng(seed).normal(0, 0.01, nights))


def confirmed(times, **options):
    return [shift for shift in steps.find(times, 0.05, **options) if shift.confirmed]


def test_steps_of_a_tenth_are_found_where_they_are():
    random, exact = np.random.default_rng(1), 0
    for _ in range(100):
        times, night = noise(random, 120), int(random.integers(10, 110))
        times[night:] *= 1.1
        [shift] = [s for s in confirmed(times, precedent=0.4) if s.earliest <= night <= s.latest]
        assert shift.after / shift.before == pytest.approx(1.1, abs=0.04)
        exact += shift.index == night
    assert exact >= 90


@pytest.mark.parametrize("nights", [6, 10, 30, 365])
def test_at_most_one_steady_series_in_50_has_a_step(nights):
    random = np.random.default_rng(2)
    assert sum(bool(confirmed(noise(random, nights))) for _ in range(200)) <= 4


def two_modes(random, nights):
    return np.exp(random.normal(0, 0.01, nights)) * np.where(random.random(nights) < 0.3, 1.15, 1)


def wide(random, nights):
    return np.exp(random.normal(0, 0.06, nights))


def noisy_of_late(random, nights):
    return np.exp(random.normal(0, np.where(np.arange(nights) < nights - 40, 0.01, 0.05)))


@pytest.mark.parametrize("kind", [two_modes, wide, noisy_of_late])
def test_a_noisy_series_takes_longer_but_is_not_wrong(kind):
    random = np.random.default_rng(3)
    alerts, found, sizes = 0, 0, []
    for _ in range(50):
        times = kind(random, 160)
        alerts += bool(confirmed(times, precedent=0.4))
        times[80:] *= 1.1
        shifts = [s for s in confirmed(times, precedent=0.4) if s.earliest <= 80 <= s.latest]
        found += len(shifts)
        sizes += [shift.after / shift.before for shift in shifts]
    assert alerts <= 1
    assert found >= 47
    assert sizes == pytest.approx([1.1] * found, abs=0.04)


def test_one_night_is_confirmed_only_if_nothing_like_it_has_happened():
    times = quiet(60)
    times[-1] *= 1.2
    assert [shift.index for shift in confirmed(times)] == [59]
    assert confirmed(times, precedent=0.3) == []
    times[20] *= 1.3
    assert [(s.index, s.confirmed) for s in steps.find(times, 0.05)] == [(59, False)]
    assert [shift.index for shift in confirmed([*times, times[-1]])] == [59]


def test_a_step_under_the_threshold_or_the_noise_is_none():
    times = quiet(100)
    times[50:] *= 1.04
    assert confirmed(times) == []
    assert [shift.index for shift in steps.find(times, 0.02)] == [50]
    assert confirmed(times * quiet(100, seed=1) ** 20) == []


def test_an_outlier_beside_a_step_widens_its_range():
    times = quiet(60)
    times[30:] *= 1.2
    times[29] *= 1.35
    assert [(shift.earliest, shift.latest) for shift in confirmed(times)] == [(29, 30)]


def test_times_with_no_noise_at_all():
    assert steps.find([5.0] * 30, 0.05) == []
    assert [shift.index for shift in confirmed([5.0] * 9 + [6.0] * 9 + [7.0] * 9)] == [9, 18]
