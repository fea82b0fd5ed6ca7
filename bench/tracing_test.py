"""The table of what tracing costs."""

from bench.pairs import Change
from bench.tracing import Row, main


def test_a_zones_cost_is_given_only_where_it_is_clear_of_the_noise():
    assert str(Row("m", 100, 1e-4, Change(0.2, 0.1, 0.3))).endswith("| 200 (100 to 300) |")
    assert str(Row("m", 100, 1e-4, Change(0.2, -0.1, 0.5))).endswith("| in the noise |")


def test_a_row_counts_the_zones_of_one_call(capsys):
    assert main(["chain", "--pairs", "2"]) == 0
    cells = capsys.readouterr().out.splitlines()[-1].split(" | ")
    assert 500 <= int(cells[1]) < 520
