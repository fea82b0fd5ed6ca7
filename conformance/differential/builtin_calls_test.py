"""The custom calls that Ferry lowers itself. XLA:CPU runs LAPACK, which is the reference."""

import itertools
from functools import partial

import jax
import jax.numpy as jnp
import jax.scipy.linalg
import numpy as np
import pytest
from jax import lax

from conformance.differential.program import Form, Program
from conformance.differential.runner import Config

pytestmark = pytest.mark.usefixtures("x64")


class ForeignProgram(Program):
    """Ferry runs what JAX emits for another platform."""

    def __init__(self, folder, platform):
        super().__init__(folder, [(Form.PLAIN, Config())], "cpu")
        self.platform = platform

    def _text(self, _form, f, inputs, /):
        traced = jax.jit(f, keep_unused=True).trace(inputs)
        return traced.lower(lowering_platforms=(self.platform,)).as_text()


def shuffled(data, dtype, *shape):
    """Well conditioned, but only if rows are exchanged."""
    m, n = shape[-2:]
    a = data.of(dtype, *shape) / max(m, n, 1) + 8 * np.eye(m, n)
    return a[..., np.random.default_rng(m).permutation(m), :].astype(dtype)


def definite(data, dtype, *shape):
    x = data.of(dtype, *shape, shape[-1])
    return x @ x.conj().mT + 16 * shape[-1] * np.eye(shape[-1], dtype=dtype)


def test_everyday_linear_algebra(program, data):
    program.add("solve", jnp.linalg.solve, shuffled(data, "f4", 70, 70), data.of("f4", 70))
    program.add("lu", lax.linalg.lu, data.of("complex64", 2, 5, 3))
    both = np.stack([definite(data, "f8", 3), -np.eye(3)])
    program.add("cholesky", jnp.linalg.cholesky, both)
    program.check()


def test_lapack_says_where_it_failed(written):
    written.write(
        "stablehlo.custom_call @lapack_sgetrf_ffi(%x0)",
        lambda _: (np.float32([[2, 4], [0.5, 0]]), np.int32([2, 2]), np.int32(2)),
        np.float32([[1, 2], [2, 4]]),
        ulps=0,
    )
    written.write(
        "%y:2 = stablehlo.custom_call @lapack_spotrf_ffi(%x0) {backend_config = {uplo = 85 : ui8}}"
        " : (tensor<2x2x2xf32>) -> (tensor<2x2x2xf32>, tensor<2xi32>)\n"
        "%first = stablehlo.slice %y#0 [0:1, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<1x2x2xf32>\n"
        "return %first, %y#1 : tensor<1x2x2xf32>, tensor<2xi32>",
        lambda _: (np.float32([[[2, 1], [7, 3]]]), np.int32([0, 2])),
        np.float32([[[4, 2], [7, 10]], [[1, 2], [2, 1]]]),
        ulps=0,
    )
    written.check()


def test_approximate_top_k_is_exact(program):
    x = np.random.default_rng(0).permutation(900).astype(np.float32).reshape(3, 300)
    program.add("max", partial(lax.approx_max_k, k=5), x, ulps=0)
    program.add("min", partial(lax.approx_min_k, k=2, reduction_dimension=0), x, ulps=0)
    program.check()


@pytest.mark.parametrize(
    "platform", ["cuda", *(pytest.param(p, marks=pytest.mark.full) for p in ("rocm", "tpu"))]
)
def test_what_jax_emits_for_other_platforms(tmp_path, data, platform):
    program = ForeignProgram(tmp_path, platform)
    program.add("lu", lax.linalg.lu, data.of("f4", 2, 5, 3))
    program.add("cholesky", jnp.linalg.cholesky, definite(data, "f4", 4))
    program.add("empty", lambda x: lax.empty((2, 3), x.dtype).at[1].set(x), data.of("f4", 3))
    program.check()


@pytest.mark.full
@pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "complex128"])
def test_every_shape_and_form(program, data, dtype):
    for shape in [(1, 1), (2, 3, 4, 7), (1, 6), (6, 1), (0, 3, 3), (130, 70), (70, 130)]:
        program.add(f"lu {shape}", lax.linalg.lu, shuffled(data, dtype, *shape))
    program.add("singular", lax.linalg.lu, np.array([[0, 1, 2], [0, 2, 4], [0, 4, 1]], dtype))
    program.add("inv", jnp.linalg.inv, shuffled(data, dtype, 200, 200))
    program.add("slogdet", jnp.linalg.slogdet, shuffled(data, dtype, 3, 9, 9))
    program.add("expm", jax.scipy.linalg.expm, data.of(dtype, 6, 6) / 8)
    a, b = definite(data, dtype, 5), data.of(dtype, 5, 5)
    program.add("positive", partial(jax.scipy.linalg.solve, assume_a="pos"), a, b)
    names = ("left_side", "lower", "transpose_a", "conjugate_a", "unit_diagonal")
    for flags in itertools.product((False, True), repeat=len(names)):
        solve = partial(lax.linalg.triangular_solve, **dict(zip(names, flags, strict=True)))
        program.add(f"trsm {flags}", solve, a / 80, b)
    program.check()
