"""Loops and branches, and the aliasing that in-place state invites, in every detensoring mode."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from conformance.differential.data import FLOATS, INTEGERS, all_pairs, edge_values
from conformance.differential.program import Form
from conformance.differential.runner import COVERING_CONFIGS

EVERY_MODE = [(Form.LOCATED, config) for config in COVERING_CONFIGS]


@pytest.fixture
def add(program):
    return partial(program.add, ulps=0)


def repeat(count, step):
    """The function that applies `step` to its arguments `count` times, in a loop."""
    return lambda *state: lax.fori_loop(0, count, lambda i, state: step(i, *state), state)


def test_what_ends_a_loop(program, add, data):
    def collatz(n):
        def step(state):
            n, steps = state
            return jnp.where(n % 2 == 0, n // 2, 3 * n + 1), steps + 1

        return lax.while_loop(lambda state: state[0] != 1, step, (n, 0))

    def flagged(x):
        return lax.while_loop(lambda s: s[1], lambda s: (2 * s[0], s[0].max() < 500), (x, True))

    def until_large(x):
        return lax.while_loop(lambda x: abs(x).sum() < 5000, lambda x: 2 * x + 1, x)

    def between(low, high, x):
        return lax.fori_loop(low, high, lambda i, x: 3 * x + i, x)

    x = data.integers(21)
    for bounds in [(2, 9), (4, 5), (3, 3), (5, 0)]:
        add(f"from arguments {bounds}", between, *bounds, x)
    add("from a reduction", lambda x: between(0, x.max(), x), x)
    add("never entered", until_large, 1000 * x)
    add("constant false", lambda x: lax.while_loop(lambda _: False, lambda x: x + 1, x), x)
    add("reduction in the predicate", until_large, x)
    add("carried flag", flagged, x)
    add("scalars only", collatz, 27)
    add("mapped", jax.vmap(collatz), np.int32([1, 6, 7, 12]))
    add(
        "float counter",
        lambda x: lax.while_loop(
            lambda s: s[0] < 2, lambda s: (s[0] + 0.25, s[1] + s[0]), (0.0, x)
        ),
        x.astype("float32"),
    )
    program.check(*EVERY_MODE)


def test_scans(program, add, data):
    def running(total, row):
        return 2 * total + row, (total, row.max())

    start, rows = data.integers(11), data.integers(7, 11)
    add("forward", partial(lax.scan, running), start, rows)
    add("reverse", partial(lax.scan, running, reverse=True), start, rows)
    add("unrolled", partial(lax.scan, running, unroll=3), start, rows)
    add("no steps", partial(lax.scan, running), start, rows[:0])
    add("one step", partial(lax.scan, running), start, rows[:1])
    add("empty state", partial(lax.scan, lambda e, r: (e + 1, r.sum())), start[:0], rows)
    add("map", partial(lax.map, jnp.sort), rows)
    add("products", partial(lax.scan, lambda x, w: (x @ w, x[0])), rows, data.integers(4, 11, 11))
    program.check(*EVERY_MODE)


def test_branches(program, add, data):
    def choose(index, x):
        return lax.switch(
            index, [lambda x: x, lambda x: x[::-1] * 2, jnp.zeros_like, jnp.cumsum], x
        )

    def swap_if(flag, x, y):
        return lax.cond(flag, lambda: (y, x, 1), lambda: (x, x + y, 2))

    x, y = data.integers(2, 19)
    for index in (-3, 0, 1, 2, 3, 99):
        add(f"switch {index}", choose, index, x)
    for flag in (False, True):
        add(f"cond {flag}", swap_if, flag, x, y)
    add("constant predicate", partial(swap_if, True), x, y)
    add("computed predicate", lambda x, y: swap_if(x.sum() > y.sum(), x, y), x, y)
    add("in sequence", lambda x: choose(choose(x[0] % 4, x)[1] % 4, x), x)
    add("mapped", jax.vmap(choose, (0, None)), np.arange(4), x)
    gradient = jax.grad(lambda x: lax.cond(x[0] > 0, jnp.sin, jnp.square, x).sum())
    program.add("gradient", lambda x: [gradient(x), gradient(-x)], data.floats(9))
    program.check(*EVERY_MODE)


def test_nested_control_flow(program, add, data):
    def triangle(x):
        def row(i, x):
            return lax.fori_loop(0, i, lambda j, x: x.at[i, j].add(x[j, i] * j), x)

        return lax.fori_loop(0, len(x), row, x)

    def insertion_sort(x):
        def insert(i, x):
            def out_of_order(state):
                x, j = state
                return (j > 0) & (x[j - 1] > x[j])

            def swap(state):
                x, j = state
                return x.at[j].set(x[j - 1]).at[j - 1].set(x[j]), j - 1

            return lax.while_loop(out_of_order, swap, (x, i))[0]

        return lax.fori_loop(1, len(x), insert, x)

    def machine(x, codes):
        def halve_until_small(x):
            return lax.while_loop(lambda x: abs(x).max() > 3, lambda x: x // 2, x)

        def grow(x):
            return lax.cond(x[0] % 2 == 0, lambda: x * 5 + 1, lambda: jnp.roll(x, 1) - 7)

        def step(x, code):
            return lax.switch(code, [halve_until_small, grow, lambda x: x], x), x

        return lax.scan(step, x, codes)

    def branch_steers_counter(x):
        def step(state):
            i, x = state
            return lax.cond(x[i] > 0, lambda: (i + 2, x + i), lambda: (i + 1, -x))

        return lax.while_loop(lambda state: state[0] < len(x), step, (0, x))

    def loop_in_predicate(x):
        return lax.while_loop(
            lambda x: repeat(3, lambda i, s: (s + x[i],))(0)[0] < 90, lambda x: x + 4, x
        )

    x = data.integers(12)
    add("triangle", triangle, data.integers(6, 6))
    add("insertion sort", insertion_sort, x)
    add("machine", machine, x, np.int32([1, 1, 2, 0, 0, 1, 1, 1, 0, 2]))
    add("branch steers counter", branch_steers_counter, x)
    add("loop in predicate", loop_in_predicate, x)
    add(
        "branch on counter",
        repeat(7, lambda i, x: (lax.cond(i % 3 == 0, jnp.flip, lambda x: x + i, x),)),
        x,
    )
    add(
        "three deep",
        repeat(
            2,
            lambda i, x: repeat(3, lambda j, x: repeat(4, lambda k, x: (3 * x + i * j - k,))(x))(x),
        ),
        x,
    )
    program.check(*EVERY_MODE)


def test_loop_state_that_is_swapped_or_shared(program, add, data):
    x, y, z = data.integers(3, 23)
    square = data.integers(19, 19)
    add("swap", repeat(3, lambda _, x, y: (y, x)), x, y)
    add("rotate", repeat(5, lambda i, x, y, z: (y, z, x + i)), x, y, z)
    add("fibonacci", repeat(9, lambda _, x, y: (y, x + y)), x, y)
    add("scalar swap", repeat(9, lambda _, a, b: (b, a + b)), 0, 1)
    add("each reads the other", repeat(4, lambda _, x, y: (x + y, x - y)), x, y)
    add("same start", lambda x: [*repeat(3, lambda _, a, b: (a + 1, b * a))(x, x), x], x)
    add("same result", repeat(3, lambda _, x, y: (s := x + 2 * y, s)), x, y)
    add("previous value", repeat(3, lambda _, x, _old: (x * 3, x)), x, y)
    add("reset", lambda x, y: repeat(3, lambda _, a, b: (y, a + b))(x, x), x, y)
    add(
        "constant start",
        lambda x: [repeat(n, lambda _, s: (s + x,))(jnp.zeros_like(x)) for n in (2, 3)],
        x,
    )
    add("start read afterwards", lambda x: repeat(3, lambda _, s: (s * 2,))(t := x + 1)[0] - t, x)
    add("reversed", repeat(3, lambda i, x: (x[::-1] + x * i,)), data.integers(100_001))
    add("shifted", repeat(3, lambda _, x: (jnp.roll(x, 1) + 1,)), x)
    add("transposed", repeat(3, lambda _, m: (m.T + 2 * m,)), square)
    add("squared", repeat(3, lambda _, m: (m @ m,)), square)
    add("first row", repeat(3, lambda _, m: (m + m[0] - m.max(1, keepdims=True),)), square)
    add("permuted", repeat(3, lambda _, p: (p[p],)), data.permutation(41))
    program.check(*EVERY_MODE)


def test_updates_whose_old_value_is_still_read(program, add, data):
    def put(x, patch, i):
        return lax.dynamic_update_slice_in_dim(x, patch, i, 0)

    def conditional(i, x):
        return (lax.cond(i % 2 == 0, lambda: x.at[i].set(x[i + 1]), lambda: x) + x,)

    x = data.integers(9, 17)
    add("argument", lambda x, i: [x.at[i].set(0), x], x, 3)
    add("temporary", lambda x, i: (t := 2 * x).at[i].set(0) - t[::-1], x, 3)
    add(
        "two updates of one value",
        lambda x, i: [(t := x + 1).at[i].set(0), t.at[i + 1].add(5)],
        x,
        3,
    )
    add("view of the old value", lambda x, i: [(t := x + 1).reshape(-1), put(t, -x[:2], i)], x, 3)
    add("constant", lambda i: [(t := jnp.asarray(x)).at[i].add(1), t[i]], 3)
    add("read after", repeat(6, lambda i, x, s: (x.at[i].set(s), s + x[i])), x, x[0])
    add("reduced after", repeat(6, lambda i, x, s: (x.at[i].mul(3), s + x.sum())), x, 0)
    add("kept", repeat(4, lambda i, x, _old: (x.at[i].add(7), x)), x, x)
    add("overlapping shift", repeat(3, lambda i, x: (put(x, x[:6], i + 1),)), x)
    add("own row reversed", repeat(5, lambda i, x: (x.at[i].set(x[i, ::-1]),)), x)
    add("column into row", repeat(5, lambda i, m: (m.at[i].set(m[:, i] + 1),)), x[:, :9])
    add("own product", repeat(5, lambda i, m: (m.at[i].set(m[i] @ m),)), x[:, :9])
    add("own indices", repeat(3, lambda _, p: (p.at[p].set(p[::-1]),)), data.permutation(15))
    add("dropped", repeat(14, lambda i, x: (x.at[i].set(i),)), x)
    add("in a branch", repeat(5, conditional), x)
    program.check(*EVERY_MODE)


def test_results_that_nothing_computes(program, add, data):
    x = data.floats(5, 3)
    add("arguments", lambda x, s: [x, s, x, x.reshape(-1)], x, 7)
    add("constants", lambda: [1.5, True, jnp.zeros(4), np.arange(6).reshape(2, 3), 1.5])
    add("duplicates", lambda x: [y := x + 1, y, y.reshape(3, 5), x + 1], x)
    add("unused argument", lambda _, s: s + 1, x, 2)
    add("empty", lambda e: [e, e + 1], x[:0])
    add("counter", lambda: repeat(5, lambda i, s: (s + i,))(0))
    add("untouched state", repeat(2, lambda _, x, n: (x, n + 1)), x, 0)
    add("barrier", lambda x: lax.optimization_barrier((x, x * 2)), x)
    program.check(*EVERY_MODE)


def test_a_program_with_no_arguments_and_no_kernel(program, add):
    add("constant", lambda: 3)
    program.check(*EVERY_MODE)


def test_calls_and_composites(program, add, data):
    @partial(lax.composite, name="example.scale_and_sum")
    def scale_and_sum(x, *, factor):
        return x * factor, x.sum()

    inner = jax.jit(lambda x, y: (x - y, y))
    outer = jax.jit(lambda x: inner(*inner(x, x[::-1])))
    add("calls", lambda x: [outer(x), outer(x + 1), outer(x[:4])], data.integers(10))
    add("composite", repeat(2, lambda _, x, _sum: scale_and_sum(x, factor=3)), data.integers(10), 0)
    program.check((Form.EXPORTED, COVERING_CONFIGS[-1]))


@pytest.mark.usefixtures("x64")
def test_scalars_follow_the_same_rules_on_the_host(program, add):
    """Each pair is taken on its own in a loop, so that `all` computes it with the host's code."""

    def integer_operations(pair):
        shifts = [lax.shift_left, lax.shift_right_logical, lax.shift_right_arithmetic]
        binary = [lax.add, lax.mul, lax.div, lax.rem, lax.max, lax.lt, *shifts]
        return [f(*pair) for f in binary], lax.clz(pair[0]), pair[0].astype("float32")

    def float_operations(pair):
        binary = [lax.add, lax.mul, lax.rem, lax.min, lax.le, lax.ne]
        conversions = [pair[0].astype(to) for to in ("int32", "uint8", "bfloat16", "bool")]
        return [f(*pair) for f in binary], jnp.rint(pair[0]), conversions

    for dtype in ["int8", "int32", "int64", "uint16", "uint64", *FLOATS]:
        operations = integer_operations if dtype in INTEGERS else float_operations
        add(dtype, partial(lax.map, operations), all_pairs(edge_values(dtype)))
    functions = [
        lax.exp,
        lax.log1p,
        lax.tanh,
        lax.rsqrt,
        lax.erf,
        lax.cos,
        jax.nn.sigmoid,
        lax.asin,
    ]
    program.add("functions", lambda s: [f(s) for f in functions], np.float32(0.7), ulps=8)
    program.check(*EVERY_MODE)


def test_the_host_can_index_an_iota(program, add, data):
    """Such an element is arithmetic on its index, with no tensor to load it from."""

    def elements(i):
        rows = lax.broadcasted_iota("int32", (4, 3), 0).ravel()
        columns = lax.broadcasted_iota("int32", (4, 3), 1).ravel()
        return [jnp.arange(12)[::-1][i], jnp.arange(12).reshape(3, 4)[i, i], rows[i], columns[i]]

    def every_third(x):
        def step(x, t):
            return lax.cond(t % 3 == 0, lambda x: 2 * x, lambda x: x + 1, x), None

        return lax.scan(step, x, jnp.arange(8)[1:])[0]

    add("elements", partial(lax.map, elements), np.arange(-2, 13, dtype="int32"))
    add("in a predicate", every_third, data.integers(200, 200))
    program.check(*EVERY_MODE)
