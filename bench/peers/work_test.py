"""Counting a program's work, and judging results by the targets."""

import jax
import numpy as np
from jax import lax

from bench.peers.targets import judge
from bench.peers.work import Work, count_work


def text(f, *shapes):
    return jax.jit(f).lower(*(np.zeros(shape, np.float32) for shape in shapes)).as_text()


def test_a_loop_counts_each_iteration_and_a_branch_its_cheapest_side():
    def f(w, x):
        def step(_, x):
            return lax.cond(x[0] > 0, lambda: w @ x, lambda: w @ (w @ x))

        return lax.fori_loop(0, 7, step, x) * 2

    program = text(f, (5, 5), (5,))
    assert count_work(program, [7]) == Work(7 * 2 * 25, 7 * 4 * (25 + 5), 5)
    assert count_work(program, []) is None
    assert count_work(program, [7, 1]) is None


def test_a_convolution_counts_its_window():
    program = text(lambda x, w: lax.conv(x, w, (1, 1), "VALID"), (1, 3, 6, 6), (8, 3, 3, 3))
    assert count_work(program, []).flops == 2 * (8 * 4 * 4) * (3 * 3 * 3)


def test_a_target_is_judged_by_its_worst_case():
    def row(name, **ratios):
        return {"name": name, "ratios": {key: {"median": x} for key, x in ratios.items()}}

    models = [row("a", xla=8, iree=0.9), row("b", xla=2)]
    compiles = [row("a", cached_over_cold=0.01), row("b", cached_over_cold=0.2)]
    targets = judge({"models": models, "compile": compiles})
    assert [(t["worst"], round(t["value"], 6), t["met"]) for t in targets] == [
        ("mean of 2", 4, True),
        ("a", 0.9, False),
        ("b", 0.2, False),
    ]
