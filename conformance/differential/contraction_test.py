"""Matrix products and convolutions, in every layout and at sizes that leave ragged tiles."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from conformance.differential.data import FLOATS, INTEGERS


def with_gradients(f):
    """`f`, and its gradients for a cotangent that differs in every element."""

    def both(*args):
        result, pullback = jax.vjp(f, *args)
        return result, pullback(
            jnp.cos(jnp.arange(result.size, dtype=result.dtype)).reshape(result.shape)
        )

    return both


def test_matrix_sizes(program, data):
    small = [
        (1, 1, 1),
        (2, 3, 5),
        (6, 16, 16),
        (7, 33, 17),
        (13, 1, 50),
        (1, 300, 67),
        (67, 300, 1),
    ]
    large = [(3, 1031, 130), (131, 517, 259), (700, 19, 3), (5, 9, 4099), (300, 70, 1100)]
    for m, k, n in [*small, *large, (0, 4, 3), (4, 0, 3)]:
        program.add(f"{m}x{k}x{n}", jnp.matmul, data.floats(m, k), data.floats(k, n))
    program.check()


@pytest.mark.parametrize(
    "sizes",
    [
        pytest.param({"a": 2, "b": 3, "m": 5, "n": 7, "k": 9, "l": 4}, id="small"),
        pytest.param({"a": 2, "b": 3, "m": 45, "n": 83, "k": 70, "l": 5}, id="large"),
    ],
)
def test_dot_general_layouts(program, data, sizes):
    vectors = ["k,k->", "mk,k->m", "km,k->m", "k,kn->n", "k,nk->n", "m,n->mn", "mk,mk->"]
    matrices = ["mk,nk->mn", "km,kn->mn", "km,nk->mn", "mk,kn->nm", "mkl,lkn->mn", "amk,kbn->ambn"]
    batches = ["bmk,bkn->bmn", "mbk,nbk->bmn", "kmb,nkb->mnb", "abmk,bakn->abmn", "bk,bk->b"]
    for equation in [*vectors, *matrices, *batches, "bk,nbk->bn", "bn,nbk->bk", "bm,bn->bmn"]:
        operands = equation.partition("->")[0].split(",")
        arguments = [data.integers(*map(sizes.get, o), dtype="float32") for o in operands]
        program.add(equation, partial(jnp.einsum, equation), *arguments, ulps=0)
    program.check()


@pytest.mark.usefixtures("x64")
def test_products_in_every_type(program, data):
    for dtype in ["bool", *INTEGERS, *FLOATS]:
        length = 3 if dtype == "bool" else 37
        x, y = data.of(dtype, 9, length), data.of(dtype, length, 21)
        program.add(dtype, lambda x, y: [x @ y, x[0] @ y], x, y)
    widening = [("int8", "int32"), ("uint8", "int32"), ("bfloat16", "float32")]
    for dtype, wide in [*widening, ("float16", "float32"), ("float32", "float64")]:
        product = partial(lax.dot, preferred_element_type=wide)
        x, y = data.integers(2, 40, 40, low=0, high=120, dtype=dtype)
        program.add(f"{dtype} into {wide}", product, x, y, ulps=0)
    program.add("large f64", jnp.matmul, *data.of("float64", 2, 150, 150))
    program.add("highest", partial(jnp.matmul, precision="highest"), *data.floats(2, 8, 8))
    program.check()


def test_products_among_other_operations(program, data):
    f = data.floats
    x, w = f(29, 40), f(40, 51)
    program.add("epilogue", lambda x, w, b, c: jax.nn.relu(x @ w + b) * c, x, w, f(51), f(29, 1))
    program.add("used twice", lambda x, w: [y := x @ w, jnp.tanh(y), y.T, y.max(0)], x, w)
    program.add("prologue", lambda x, w: jnp.exp(x[::-1, 3:]) @ (2 * w[:-3, ::2]), x, w)
    program.add("padded", lambda x, w: jnp.pad(x, 2) @ jnp.vstack([w, w[:4]]), x, w)
    program.add("broadcast", lambda v, w: jnp.broadcast_to(v, (9, 40)) @ w, f(40), w)
    program.add("gram", lambda x: [x @ x.T, x.T @ x], x)
    program.add("two products", lambda x, w, v: (x @ w) * (x @ v), x, w, f(40, 51))
    program.add("power", lambda m: jnp.linalg.matrix_power(m, 5), f(20, 20))
    program.add("transposed residual", lambda m: m @ m + m.T, f(35, 35))
    program.add("constant", lambda x: x @ w, x)
    program.add("one expert", lambda x, ws, i: x @ ws[i], x, f(3, 40, 18), 2)
    program.add("gradients", with_gradients(lambda x, w: jnp.tanh(x @ w)), f(3, 11, 40), w)
    program.check()


def convolution(strides, padding, layout=None, **options):
    return partial(
        lax.conv_general_dilated,
        window_strides=strides,
        padding=padding,
        dimension_numbers=layout,
        **options,
    )


NHWC = ("NHWC", "HWIO", "NHWC")

# The function, the image's shape and the kernel's. With no layout, they are NCHW and OIHW.
CONVOLUTIONS = {
    "nhwc": (convolution((1, 1), "SAME", NHWC), (2, 9, 11, 5), (3, 3, 5, 19)),
    "nchw": (convolution((1, 1), "VALID"), (2, 5, 9, 21), (7, 5, 3, 2)),
    "strided": (convolution((2, 3), "SAME", NHWC), (1, 14, 13, 3), (5, 4, 3, 8)),
    "pointwise": (convolution((2, 2), "VALID", NHWC), (3, 7, 7, 17), (1, 1, 17, 33)),
    "dilated": (convolution((1, 2), "SAME", rhs_dilation=(2, 3)), (1, 3, 12, 15), (4, 3, 3, 3)),
    "cropped": (convolution((1, 1), [(-1, 4), (2, -2)]), (1, 2, 8, 9), (3, 2, 3, 3)),
    "grouped": (convolution((1, 1), "SAME", feature_group_count=3), (2, 6, 7, 8), (9, 2, 3, 3)),
    "depthwise": (
        convolution((2, 2), "SAME", NHWC, feature_group_count=18),
        (2, 9, 9, 18),
        (3, 3, 1, 36),
    ),
    "upsampling": (
        convolution((1, 1), [(2, 1), (1, 2)], NHWC, lhs_dilation=(2, 3)),
        (1, 5, 4, 6),
        (3, 4, 6, 5),
    ),
    "batch groups": (convolution((1,), "VALID", batch_group_count=2), (4, 3, 10), (6, 3, 4)),
    "1-d": (convolution((2,), [(4, 0)], ("NWC", "WIO", "NWC")), (3, 41, 6), (5, 6, 10)),
    "3-d": (convolution((1, 2, 1), "SAME"), (1, 2, 5, 6, 7), (4, 2, 3, 2, 3)),
    "odd layout": (
        convolution((1, 1), "SAME", ("CHWN", "WOHI", "HNCW")),
        (3, 6, 7, 2),
        (2, 5, 3, 3),
    ),
    "whole image": (convolution((1, 1), "VALID", NHWC), (2, 4, 4, 3), (4, 4, 3, 6)),
}


@pytest.mark.parametrize("names", [list(CONVOLUTIONS)[i::2] for i in range(2)], ids=["a", "b"])
def test_convolutions_and_their_gradients(program, data, names):
    for name in names:
        f, image, kernel = CONVOLUTIONS[name]
        program.add(name, with_gradients(f), data.floats(*image), data.floats(*kernel))
    program.check()


def test_transposed_convolutions(program, data):
    """Periods below, at and above the number of taps, with edges that pad and that crop."""
    for period, taps, edges in [
        (2, 1, (0, 1)),
        (2, 4, (2, 2)),
        (3, 2, (-2, 5)),
        (3, 7, (8, -1)),
        (4, 4, (3, 3)),
        (4, 6, (-5, -3)),
        (5, 3, (1, 0)),
    ]:
        f = convolution((1,), [edges], lhs_dilation=(period,))
        program.add(f"{period}, {taps}", f, data.floats(2, 3, 6), data.floats(4, 3, taps))
    f = convolution((1, 2, 1), [(1, 2), (0, 1), (2, 0)], lhs_dilation=(2, 3, 3))
    program.add("3-d", f, data.floats(1, 2, 3, 4, 3), data.floats(3, 2, 3, 2, 4))
    f = convolution((1,), [(2, 1)], lhs_dilation=(2,))
    for dtype in ("int32", "bfloat16", "complex64"):
        program.add(dtype, f, data.of(dtype, 1, 3, 5), data.of(dtype, 2, 3, 3))
    image = data.floats(1, 1, 5)
    image[0, 0, 2] = np.inf
    program.add("an infinity stays in its window", f, image, data.floats(1, 1, 3))
    program.check()


@pytest.mark.usefixtures("x64")
def test_convolutions_of_other_sizes_and_types(program, data):
    f = data.floats
    same = convolution((1, 1), "SAME", NHWC)
    program.add("large nhwc", same, f(2, 29, 31, 67), f(3, 3, 67, 70))
    program.add("large nchw", convolution((2, 2), "SAME"), f(2, 35, 45, 43), f(50, 35, 3, 3))
    program.add("no images", same, f(0, 4, 4, 2), f(3, 3, 2, 5))
    program.add("signal", lambda x, k: [jnp.convolve(x, k), jnp.correlate(x, k)], f(100), f(7))
    transposed = partial(lax.conv_transpose, strides=(2, 2), padding="SAME")
    program.add("conv_transpose", transposed, f(1, 5, 5, 4), f(3, 3, 4, 6))
    program.add("resize", lambda x: jax.image.resize(x, (11, 13), "bilinear"), f(5, 6))
    for dtype in ("int32", "float16", "bfloat16", "float64"):
        program.add(dtype, same, data.of(dtype, 1, 6, 6, 3), data.of(dtype, 3, 3, 3, 4))
    widening = convolution((1, 1), "SAME", NHWC, preferred_element_type="int32")
    program.add("int8", widening, data.of("int8", 1, 6, 6, 3), data.of("int8", 3, 3, 3, 4))
    program.check()
