"""Calling a JAX function through Ferry."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import ferry


def step(params, _unused, x, rate):
    loss, gradient = jax.value_and_grad(lambda p: jnp.sum((x @ p["w"] + p["b"]) ** 2))(params)
    return jax.tree.map(lambda p, g: p - rate * g, params, gradient), {"loss": loss, "none": None}


def test_pytrees_go_in_and_come_out_and_go_in_again(cpu):
    ours = theirs = {"w": np.ones((3, 2)), "b": jnp.zeros(2)}  # float64, which JAX narrows
    x = np.arange(12, dtype=np.float32).reshape(4, 3) / 12
    on_device = cpu.put(x)
    f = ferry.jax.compile(step, ours, [0, 0], on_device, 0.1, device=cpu)
    with ferry.record() as record:
        for _ in range(5):
            ours, metrics = f(ours, [1, 2], on_device, 0.01)
            theirs, expected = jax.jit(step)(theirs, [1, 2], x, 0.01)
    assert isinstance(ours["w"], ferry.Array)
    assert_close = partial(np.testing.assert_allclose, rtol=1e-5)
    jax.tree.map(assert_close, (ours, metrics), (theirs, expected))
    assert [(line.calls, line.reads) for line in record.lines] == [(5, 0)]
    assert record.lines[0].source.startswith("ours, metrics")
    assert f.counters["round_trips"] == 0

    with pytest.raises(ferry.SignatureError, match="compiled for PyTreeDef"):
        f(ours, [1], x, 0.01)
    with pytest.raises(ferry.SignatureError, match=r"argument 1 \(params\['w'\]\)"):
        f(ours | {"w": x}, [1, 2], x, 0.01)


def test_a_result_can_be_an_exports_example(cpu):
    model = ferry.jax.capture(jnp.negative, cpu.put(np.float32([1, 2])))
    assert model.inputs[0].load().tolist() == [1, 2]


def test_keys_shapes_and_static_arguments():
    @partial(jax.jit, static_argnums=1)
    def sample(key, count, offset):
        key, used = jax.random.split(key)
        return key, jax.random.randint(used, [count], 0, 100) + offset

    ours = theirs = jax.random.key(1)
    f = ferry.jax.compile(sample, ours, 3, jax.ShapeDtypeStruct((), jnp.int32))
    for _ in range(2):
        (ours, numbers), (theirs, expected) = f(ours, 3, 5), sample(theirs, 3, 5)
        assert numbers.tolist() == expected.tolist()
    with pytest.raises(ferry.SignatureError, match="argument 1 is static"):
        f(ours, 4, 5)
