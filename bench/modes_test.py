"""The table of modes, and the interval behind its last column."""

import pytest
from scipy import stats

from bench.modes import main
from bench.pairs import paired_change


def test_the_interval_is_students_on_ratios_within_each_pair():
    baseline = [1, 10, 100, 1000]  # drift that pairing must cancel
    ratios = [1.05, 1.25, 0.95, 1.15]
    change = paired_change([b * r for b, r in zip(baseline, ratios, strict=True)], baseline)
    logs = stats.boxcox(ratios, 0)
    low, high = stats.ttest_1samp(logs, 0).confidence_interval()
    assert change.mean == pytest.approx(stats.gmean(ratios) - 1)
    assert stats.boxcox([1 + change.low, 1 + change.high], 0) == pytest.approx([low, high])


def test_a_row_has_each_modes_round_trips(capsys):
    assert main(["counted_loop", "--pairs", "2"]) == 0
    cells = capsys.readouterr().out.splitlines()[-1].split(" | ")
    assert [cell.split(" / ")[0] for cell in cells[1:5]] == ["1,001", "0", "0", "0"]


def test_a_missing_device_is_an_error(capsys):
    assert main(["counted_loop", "--device", "abacus"]) == 1
    assert "abacus" in capsys.readouterr().err
