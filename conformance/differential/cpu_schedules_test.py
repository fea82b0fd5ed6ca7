"""Shapes that take each of the CPU's schedules, with something left over in every dimension."""

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

pytestmark = pytest.mark.usefixtures("x64")


def whole(data, dtype, *shape):
    """Small whole numbers, whose sums are exact in any order."""
    return np.round(data.of("f4", *shape).clip(-3, 3)).astype(dtype)


def test_groups_blocks_and_strips(program, data):
    a, b = whole(data, "f4", 1100, 101), whole(data, "f4", 1100, 203)
    program.add("rows in strips", lambda a, b: a.T @ b, a, b, ulps=0)
    program.add("packed transposed", lambda a, b: a @ b.T, a.T.copy(), b.T.copy(), ulps=0)
    halves = [whole(data, "f2", 2, 37, 75), whole(data, "f2", 2, 75, 131)]
    program.add("converted in strips", jnp.matmul, *halves, ulps=0)
    program.check()


def test_bands_sweeps_and_rows(program, data):
    w = whole(data, "f4", 516, 261)
    program.add("bands", lambda x, w: jnp.abs(x @ w + 1), whole(data, "f4", 516), w, ulps=0)
    program.add("rows", jnp.matmul, w, whole(data, "f4", 261), ulps=0)
    program.add("chunks", lambda x: x.max(axis=0), whole(data, "f8", 23, 3203), ulps=0)
    program.check()


def test_squares(program, data):
    x, y = data.of("f4", 2, 75, 19), data.of("f4", 2, 19, 75)
    program.add("mixed", lambda x, y, z: jnp.maximum(x.mT, y) - z.mT, x, y, x[::-1], ulps=0)
    program.add("wide", jnp.transpose, data.of("i8", 18, 67), ulps=0)
    program.check()


def test_few_of_many_are_kept_in_order(program, data):
    rising = np.arange(1003, dtype=np.float32)
    rows = np.stack([rising, -rising, rising % 7, whole(data, "f4", 1003)])
    program.add("top", lambda x: lax.top_k(x, 40), rows, ulps=0)
    program.check()


def test_a_stencil_and_its_siblings(program, data):
    def step(_, state):
        u, v = state
        u = u.at[1:-1, 1:-1].set(u[2:, 1:-1] + u[:-2, 1:-1] - u[1:-1, 2:])
        return jnp.where(u < v, v, u), jnp.where(u < v, u // 4, v % 8)

    u = np.abs(whole(data, "i4", 13, 21)).astype(np.uint32)
    program.add("loop", lambda u, v: lax.fori_loop(0, 3, step, (u, v)), u, u[::-1] * 9, ulps=0)
    program.check()
