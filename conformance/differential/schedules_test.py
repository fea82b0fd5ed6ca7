"""One small program with every GPU schedule, at sizes that leave tiles and workgroups part empty.

A kernel takes PoCL far longer to build than to run, so this is what a quick run can afford.
"""

from functools import partial

import jax.numpy as jnp
from jax import lax

from conformance.differential.devices import check_with_oclgrind
from conformance.differential.program import Form, Program
from conformance.differential.runner import Config


def there_and_back(matrix, vector, times):
    return lax.fori_loop(0, times, lambda _, v: (matrix @ v % 7) @ matrix % 5, vector)


def add_every_schedule(program, data):
    add = partial(program.add, ulps=0)
    whole = partial(data.integers, dtype="float32")  # so that no order of addition rounds
    add("map", lambda x, y: x.T * y - 1, whole(37, 19), whole(37))
    add("rows", lambda x: x.sum(1), whole(5, 701))
    add("columns", lambda x: x.sum(0), whole(301, 35))
    add("argmax", jnp.argmax, whole(9001, high=300))
    add("product", jnp.matmul, whole(35, 43), whole(43, 21))
    convolve = partial(lax.conv, window_strides=(2, 1), padding="SAME")
    add("convolution", convolve, whole(2, 3, 9, 7), whole(6, 3, 3, 3))
    indices = data.integers(150, low=-2, high=9)
    add("scatter", lambda x, i, u: x.at[i].add(u), whole(7, 3), indices, whole(150, 3))
    add("packed map", lambda x, y: (x[1:] * y, x[1:] > y), whole(94, 44), whole(44))
    add("packed rows", lambda x: x.argmax(1), whole(5, 76))
    add("packed columns", jnp.matmul, whole(131), whole(131, 20))
    add("packed product", lambda x, y: x @ y + y[0], whole(35, 20), whole(20, 36))
    add("sort", jnp.argsort, data.integers(600, high=90))
    add("top_k", partial(lax.top_k, k=5), whole(7, 70))
    add("top_k of a long row", partial(lax.top_k, k=3), whole(1400, high=900))
    add("partials", there_and_back, whole(44, 36), whole(36), data.integers(low=2, high=3))


def test_every_gpu_schedule(program, data):
    add_every_schedule(program, data)
    program.check()


def test_oclgrind_finds_no_fault_in_any_schedule(data, tmp_path):
    program = Program(tmp_path, [(Form.LOCATED, Config())], "cpu")
    add_every_schedule(program, data)
    program.check()
    check_with_oclgrind(tmp_path / Form.LOCATED)


def test_wide_accesses_at_every_alignment(program, data):
    """The kernels of one function differ only in their offsets. The stand-ins trap as GPUs do."""
    add = partial(program.add, ulps=0)
    whole = partial(data.integers, dtype="float32")
    starts = (0, 1, 2, 4, 16, 17)
    for dtype in ("float32", "int8", "float16"):
        x = data.integers(4200, dtype=dtype)
        add(f"reads of {dtype}", lambda x: [x[i : i + 4096].max() for i in starts], x)
        add(f"writes of {dtype}", lambda x: [x.at[i : i + 4096].add(x[:4096]) for i in starts], x)
    add("odd rows", lambda x, y: (x[:, :64] * 2, x[:, 1:65] @ y), whole(70, 67), whole(64, 8))
    add("from data", lambda x, i: lax.dynamic_slice(x, [i], [4096]) * 2, whole(4200), 3)
    add("siblings", lambda x: (x[:-4] + 1, x[4:] > 0, x[:-4].astype("int8")), whole(4100))
    add("turned siblings", lambda x, y: (x.T + y, y < x.T), whole(68, 72), whole(72, 68))
    for reach in (1, 4):
        add(f"stencil {reach}", lambda x, r=reach: x[:, r:] - x[:, :-r], whole(64, 64 + reach))
    add("stencil down", lambda x: x[2:] + x[1:-1] + x[:-2], whole(66, 64))
    program.check()
