"""Gathers, scatters and dynamic slices, with indices that repeat or fall outside the operand."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from conformance.differential.data import ELEMENTS, INTEGERS

FAR_OUTSIDE = np.int32([-(2**31), 2**31 - 1, -1000, 1000])


@pytest.fixture
def add(program):
    return partial(program.add, ulps=0)


def test_dynamic_slices_are_clamped(program, add, data):
    def read_and_write(x, patch, i, j):
        options = {"allow_negative_indices": False}
        return (
            lax.dynamic_slice(x, (i, j), patch.shape, **options),
            lax.dynamic_update_slice(x, patch, (i, j), **options),
        )

    x, patch = data.floats(9, 21), data.floats(4, 10)
    for start in [(2, 3), (5, 11), (6, 12), (-1, -50), (2**31 - 1, -(2**31))]:
        add(f"at {start}", read_and_write, x, patch, *start)
    add("constant start", lambda x, patch: read_and_write(x, patch, 7, 15), x, patch)
    add("whole", read_and_write, x, -x, 3, 3)
    add("empty", read_and_write, x, data.floats(0, 4), 3, 3)
    add("from the end", lambda x, i: [x[i], x[:, i], x[i, i]], x, -2)
    add("computed start", lambda x: x[x[:, 0].argmax()] * 2, x)
    add("of a slice", lambda x, i: lax.dynamic_slice_in_dim(x.T[3:], i, 5).T.ravel(), x, 40)
    add("rolled", partial(jnp.roll, axis=1), x, 5)
    program.check()


@pytest.mark.usefixtures("x64")
def test_indices_of_every_type(program, add, data):
    """The greatest unsigned index is past the end; it must not be read as -1."""

    def use(x, indices):
        rows = lax.GatherDimensionNumbers((1,), (0,), (0,))
        into_rows = lax.ScatterDimensionNumbers((1,), (0,), (0,))
        picked = lax.gather(x, indices[:, None], rows, (1, 5), mode="promise_in_bounds")
        return (
            lax.dynamic_slice_in_dim(x, indices[0], 2),
            picked,
            lax.scatter_add(x, indices[:, None], picked, into_rows),
        )

    for dtype in INTEGERS:
        limits = np.iinfo(dtype)
        indices = np.array([min(limits.max, 2**63 - 1), 3, limits.min, 6], dtype)
        add(dtype, use, data.integers(7, 5), indices)
    program.check()


def test_gathers(program, add, data):
    x = data.floats(11, 7, 19)
    wild = np.append(data.integers(9, low=-15, high=15), FAR_OUTSIDE)
    for mode in ("clip", "fill", "wrap"):
        add(mode, lambda x, i, mode=mode: [jnp.take(x, i, a, mode=mode) for a in range(3)], x, wild)
    i, j = data.integers(4, 1, low=0, high=11), data.integers(3, low=0, high=7)
    add("two axes", lambda x, i, j: [x[i, j], x[i, :, j], x[2:5, j, ::3]], x, i, j)
    add("along an axis", partial(jnp.take_along_axis, axis=1), x, data.integers(11, 4, 19, high=7))
    windows = jax.vmap(lambda x, i: lax.dynamic_slice(x, (i, 2 * i), (3, 5)))
    add("batched windows", windows, x, data.integers(11, low=-2))
    add(
        "shared operand",
        jax.vmap(lambda x, i: lax.dynamic_slice_in_dim(x, i, 4), (None, 0)),
        x,
        wild,
    )
    add("no indices", lambda x, i: x[i], x, data.integers(0))
    add("constant indices", lambda x: x[np.array([4, 0, 4]), 1], x)
    add("twice", lambda v, p: (v[p] + 1)[p[p]], data.floats(50), data.permutation(50))
    add("embedding", lambda t, i: t[i], data.floats(1000, 131), data.integers(30, 50, high=1000))
    program.check()


def test_scatters(program, add, data):
    """Updates are whole numbers, as the order in which duplicates are combined is unspecified."""
    whole = partial(data.integers, dtype="float32")

    def combine(x, i, updates):
        at = x.at[i]
        return [at.add(updates), at.min(updates), at.max(updates), at.mul(jnp.sign(updates))]

    x = whole(11, 19)
    repeated = np.append(data.integers(36, low=-14, high=14), FAR_OUTSIDE)
    unique = data.permutation(15)[:9]
    add("rows", combine, x, repeated, whole(40, 19))
    add("elements", combine, x, (repeated, repeated[::-1]), whole(40))
    add("set rows", lambda x, i, u: x.at[i].set(u), x, unique, whole(9, 19))
    add("set columns", lambda x, i, u: x.at[2:7, i].set(u), x, unique + 8, whole(5, 9))
    add("equal duplicates", lambda x, i: x.at[i].set(77), x, repeated)
    add("clipped", lambda x, i: x.at[i].add(1, mode="clip"), x, repeated)
    for index in (4, -1, 11):
        add(f"one index {index}", lambda x, i: [x.at[i].set(0), x.at[3, i].add(5)], x, index)
    add("static", lambda x: x.at[1:9:3, ::2].set(-1).at[0].mul(2), x)
    add("apply", lambda x, i: x.at[i].apply(jnp.negative), x, unique)
    add("no updates", lambda x, i: x.at[i].add(1), x, data.integers(0))
    add(
        "batched",
        jax.vmap(lambda row, i, u: row.at[i].add(u)),
        x,
        data.integers(11, 6, high=25),
        whole(11, 6),
    )
    windows = jax.vmap(lambda row, u, i: lax.dynamic_update_slice(row, u, (i,)))
    add("batched windows", windows, x, whole(11, 4), data.integers(11, low=0, high=25))

    def runs_that_straddle_batches(updates):
        indices = lax.broadcasted_iota("int32", (3, 1600), 0).reshape(4, 1200, 1)
        numbers = lax.ScatterDimensionNumbers((), (1,), (1,), (0,), (0,))
        return lax.scatter_add(jnp.zeros((4, 3)), indices, updates, numbers)

    add("computed indices", runs_that_straddle_batches, whole(4, 1200))
    program.check()


def test_what_is_built_on_gather_and_scatter(program, add, data):
    ids = data.integers(100_003, low=0, high=50)
    add("bincount", partial(jnp.bincount, length=40), ids)
    add(
        "segments",
        partial(jax.ops.segment_sum, num_segments=50),
        data.integers(3000, 70),
        ids[:3000],
    )
    add("nonzero", partial(jnp.nonzero, size=20, fill_value=-1), data.bools(5, 6))
    add("unique", partial(jnp.unique, size=12, return_counts=True), ids[:30] % 9)
    add("searchsorted", jnp.searchsorted, np.sort(data.floats(33)), data.floats(20))
    add("inverse", lambda p: jnp.zeros_like(p).at[p].set(jnp.arange(77)), data.permutation(77))
    add("one_hot", partial(jax.nn.one_hot, num_classes=9), ids[:20])
    program.add("interp", jnp.interp, data.floats(25), np.linspace(-1, 1, 9), data.floats(9))
    lookup_gradient = jax.grad(lambda table, i: jnp.sin(table[i]).sum())
    program.add("embedding gradient", lookup_gradient, data.floats(50, 24), ids[:200])
    program.check()


@pytest.mark.usefixtures("x64")
def test_every_element_type_is_indexed(program, add, data):
    for dtype in ELEMENTS:
        x, indices = data.of(dtype, 9, 11), data.permutation(9)[:5]
        add(dtype, lambda x, i: x.at[i].set(x[i[::-1]]), x, indices)
    program.check()
