"""One small program with every GPU schedule, at sizes that leave tiles and workgroups part empty.

A kernel takes PoCL far longer to build than to run, so this is what a quick run can afford.
"""

from functools import partial

import jax.numpy as jnp
from jax import lax

from conformance.differential.devices import check_with_oclgrind
from conformance.differential.program import Form, Program
from conformance.differential.runner import Config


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
    add("top_k", partial(lax.top_k, k=5), whole(2, 70))


def test_every_gpu_schedule(program, data):
    add_every_schedule(program, data)
    program.check()


def test_oclgrind_finds_no_fault_in_any_schedule(data, tmp_path):
    program = Program(tmp_path, [(Form.LOCATED, Config())], "cpu")
    add_every_schedule(program, data)
    program.check()
    check_with_oclgrind(tmp_path / Form.LOCATED)
