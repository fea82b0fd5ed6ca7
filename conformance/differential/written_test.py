"""The operations that other front ends emit, each against its meaning in JAX."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

pytestmark = pytest.mark.usefixtures("x64")


def region(arguments, operation):
    """A region that gives `operation` of %a and %b, which have the type of its result."""
    return f"""({{ ^bb0(%a: tensor<{arguments}>, %b: tensor<{arguments}>):
        %c = stablehlo.{operation} %a, %b : tensor<{arguments}>
        stablehlo.return %c : tensor<{arguments}> }})"""


def test_batch_normalization(written, data):
    def normalize(x, scale, offset, mean, variance):
        normal = (x - mean[:, None]) / jnp.sqrt(variance[:, None] + 0.25)
        return normal * scale[:, None] + offset[:, None]

    def train(x, scale, offset):
        mean, variance = x.mean((0, 2)), x.var((0, 2))
        return normalize(x, scale, offset, mean, variance), mean, variance

    def gradients(x, scale, _mean, _variance, gradient):
        return jax.vjp(lambda *primals: train(*primals)[0], x, scale, scale)[1](gradient)

    x, gradient = data.floats(2, 4, 3, 5)
    scale, offset = data.floats(2, 3)
    moments = x.mean((0, 2)), x.var((0, 2))
    for kind, f, *operands in [
        ("inference", normalize, x, scale, offset, *moments),
        ("training", train, x, scale, offset),
        ("grad", gradients, x, scale, *moments, gradient),
    ]:
        values = ", ".join(f"%x{i}" for i in range(len(operands)))
        attributes = "{epsilon = 2.5e-01 : f32, feature_index = 1 : i64}"
        written.write(f'"stablehlo.batch_norm_{kind}"({values}) {attributes}', f, *operands)
    written.check()


def test_older_forms(written, data):
    write = written.write
    a, b, v = data.floats(3, 4), data.floats(2, 4, 5), data.floats(4)
    write("stablehlo.broadcast %x0, sizes = [2, 1]", lambda v: lax.broadcast(v, (2, 1)), v)
    for left, right in [(a, b[0]), (v, b[0]), (a, v), (v, v), (a, data.complexes(4))]:
        write("stablehlo.dot %x0, %x1, precision = [DEFAULT, HIGH]", jnp.dot, left, right)
    for config, left in [("ij,bjk->kbi", a), ("...j, ...jk", b[..., 0]), ("ij,bjk->k", a[:, :1])]:
        write(
            f'stablehlo.einsum %x0, %x1, config = "{config}"', partial(jnp.einsum, config), left, b
        )
    write('stablehlo.unary_einsum %x0, config = "ii"', jnp.trace, a[:, :3])
    write(
        '"stablehlo.torch_index_select"(%x0, %x1) {dim = 2, batch_dims = 1}',
        jax.vmap(lambda x, i: jnp.take(x, i, 1, mode="clip")),
        b,
        data.integers(2, 3, 2, low=-1, high=7),
    )
    for dtype, name in [("float32", "f32"), ("complex64", "complex<f32>")]:
        body = region(name, "subtract")
        operands = data.of(dtype, 2, 9)
        write(
            f'"stablehlo.map"(%x0, %x1) {body} {{dimensions = array<i64: 0>}}', lax.sub, *operands
        )
    written.check()


def test_sizes_that_are_data(written, data):
    write = partial(written.write, ulps=0)
    x = data.integers(4, 6, dtype="float32")
    sizes = np.int32([6, 4])
    write("stablehlo.dynamic_reshape %x0, %x1", lambda x, _: x.reshape(6, 4), x, sizes)
    write("stablehlo.dynamic_iota %x0, dim = 1", lambda _: np.indices((6, 4))[1], sizes)
    write(
        "stablehlo.dynamic_broadcast_in_dim %x0, %x1, dims = [0]",
        lambda x, _: lax.broadcast_in_dim(x, (6, 4), [0]),
        x[0],
        sizes,
    )
    write(
        "stablehlo.dynamic_pad %x0, %x1, %x2, %x3, %x4",
        lambda x, value, *_: lax.pad(x, value, [(-2, 1, 2), (3, -1, 0)]),
        x,
        np.float32(0.5),
        *np.int8([[-2, 3], [1, -1], [2, 0]]),
    )
    write(
        "stablehlo.real_dynamic_slice %x0, %x1, %x2, %x3",
        lambda x, *_: x[1:4:2, 2:5],
        x,
        *np.uint64([[1, 2], [4, 5], [2, 1]]),
    )
    write(
        '"stablehlo.dynamic_gather"(%x0, %x1, %x2) {dimension_numbers = #stablehlo.gather<'
        "offset_dims = [1], start_index_map = [0], index_vector_dim = 1>}",
        lambda x, starts, _: jax.vmap(lambda i: lax.dynamic_slice(x, (i,), (3,)))(starts),
        x[0],
        np.int32([2, 5]),
        np.int32([3]),
    )
    write(
        '"stablehlo.dynamic_conv"(%x0, %x1, %x2) {window_strides = array<i64: 2>, lhs_dilation = '
        "array<i64: 3>, dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, "
        "batch_group_count = 1, feature_group_count = 1}",
        lambda x, w, _: lax.conv_general_dilated(x, w, [2], [(-1, 4)], [3]),
        x[None],
        x.reshape(2, 4, 3),
        np.int64([[-1, 4]]),
    )
    write("stablehlo.get_dimension_size %x0, dim = 1", lambda x: np.int32(x.shape[1]), x)
    written.check()


def test_chlo(written, data):
    write = written.write
    a, v = data.floats(3, 4), data.floats(4)
    write("chlo.broadcast_subtract %x0, %x1", jnp.subtract, v, a[:, :1])
    write("chlo.broadcast_select %x0, %x1, %x2", jnp.where, v > 0, a, v[0])
    write(
        "chlo.broadcast_complex %x0, %x1 {broadcast_dimensions = array<i64: 0>}",
        lambda a, v: a + 1j * v[:, None],
        a.T,
        v,
    )
    for text, value in [
        ("-2.5 : f16", np.float16(-2.5)),
        ("-3 : i8", np.int8(-3)),
        ("18446744073709551615 : ui64", np.uint64(2**64 - 1)),
        ("#complex.number<:f32 1.0, -2.0>", np.complex64(1 - 2j)),
    ]:
        like = f'"chlo.constant_like"(%x0) {{value = {text}}}'
        write(like, lambda v, value=value: jnp.full(v.shape, value), v, ulps=0)
    write(
        """chlo.scan(%x0) inits(%x1) dimension=1 attributes {is_reverse = true} {
        ^bb0(%x: tensor<3xf32>, %carry: tensor<3xf32>):
          %next = stablehlo.subtract %x, %carry : tensor<3xf32>
          stablehlo.return %carry, %next : tensor<3xf32>, tensor<3xf32> }""",
        lambda a, c: [y.T for y in lax.scan(lambda c, x: (x - c, c), c, a.T, reverse=True)[::-1]],
        a,
        v[:3],
    )
    written.check()


def test_ragged_products(written, data):
    """The groups leave the last rows over, and one is empty."""
    sizes = np.int32([[2, 0, 3], [1, 4, 1]])
    lhs = data.floats(2, 7, 7)
    for ragged, group, rhs in [(1, [3], data.floats(2, 7, 4, 3)), (2, [], data.floats(2, 7, 4))]:
        text = (
            '"chlo.ragged_dot"(%x0, %x1, %x2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<'
            "lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], "
            "lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], "
            f"lhs_ragged_dimensions = [{ragged}], rhs_group_dimensions = {group}>}}"
        )
        numbers = lax.RaggedDotDimensionNumbers((([2], [1]), ([0], [0])), [ragged], group)
        product = partial(lax.ragged_dot_general, ragged_dot_dimension_numbers=numbers)
        written.write(text, product, lhs, rhs, sizes)
    written.check()


def test_wider_combiners_and_bitcasts(written, data):
    write = partial(written.write, ulps=0)
    small = np.int8([100, 100, 100, -7])
    write(
        f'"stablehlo.reduce"(%x0, %x1) {region("i32", "add")} {{dimensions = array<i64: 0>}}',
        lambda x, first: x.sum(dtype="int32") + first,
        small,
        np.int8(1),
    )
    write(
        f'"stablehlo.scatter"(%x0, %x1, %x2) {region("i32", "add")} {{scatter_dimension_numbers = '
        "#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], "
        "index_vector_dim = 1>}",
        lambda x, i, y: x.astype("int32").at[i].add(y),
        small,
        np.int32([1, 1, 0, 1]),
        small,
    )
    scalar = "tensor<complex<f32>>"
    write(
        f""""stablehlo.select_and_scatter"(%x0, %x1, %x2) ({{ ^bb0(%a: {scalar}, %b: {scalar}):
          %c = stablehlo.compare GE, %a, %b : ({scalar}, {scalar}) -> tensor<i1>
          stablehlo.return %c : tensor<i1> }},
        {region("complex<f32>", "add")[1:]} {{window_dimensions = array<i64: 2>}}""",
        lambda _, source, zero: jnp.stack([zero, source[0] + source[1], zero, source[2]]),
        np.complex64([1, 2 + 2j, 2 + 1j, 3]),
        data.complexes(3),
        np.complex64(0),
    )
    bits, z = data.bools(3, 8), data.complexes(3, 2)
    packed = np.packbits(bits, axis=1, bitorder="little")[:, 0]
    wide = z.view("complex128")[:, 0]
    for source, result in [(bits, packed), (packed, bits), (z, wide), (wide, z)]:
        write("stablehlo.bitcast_convert %x0", lambda _, result=result: result, source)
    written.check()


def test_tuples_and_tokens_pass_through_control_flow(written, data):
    state = "tuple<!stablehlo.token, tensor<complex<f32>>, tuple<tensor<i32>>>"
    text = f"""
        %token = stablehlo.create_token : !stablehlo.token
        %inner = stablehlo.tuple %x1 : tuple<tensor<i32>>
        %first = stablehlo.tuple %token, %x0, %inner : {state}
        %last = stablehlo.while(%s = %first) : {state} cond {{
          %t = stablehlo.get_tuple_element %s[2] : ({state}) -> tuple<tensor<i32>>
          %i = stablehlo.get_tuple_element %t[0] : (tuple<tensor<i32>>) -> tensor<i32>
          %more = stablehlo.convert %i : (tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
        }} do {{
          %z = stablehlo.get_tuple_element %s[1] : ({state}) -> tensor<complex<f32>>
          %t = stablehlo.get_tuple_element %s[2] : ({state}) -> tuple<tensor<i32>>
          %i = stablehlo.get_tuple_element %t[0] : (tuple<tensor<i32>>) -> tensor<i32>
          %w = stablehlo.multiply %z, %x0 : tensor<complex<f32>>
          %j = stablehlo.subtract %i, %x2 : tensor<i32>
          %u = stablehlo.tuple %j : tuple<tensor<i32>>
          %after = stablehlo.after_all %token, %token : !stablehlo.token
          %next = stablehlo.tuple %after, %w, %u : {state}
          stablehlo.return %next : {state}
        }}
        %kept = stablehlo.optimization_barrier %last : {state}
        %power = stablehlo.get_tuple_element %kept[1] : ({state}) -> tensor<complex<f32>>
        return %power : tensor<complex<f32>>"""
    written.write(text, lambda z, *_: z**4, data.complexes(), np.int32(3), np.int32(1))
    written.check()


def test_select_and_scatter_takes_no_notice_of_dilations(written):
    scalar = "tensor<f32>"
    written.write(
        f""""stablehlo.select_and_scatter"(%x0, %x1, %x2) ({{ ^bb0(%a: {scalar}, %b: {scalar}):
          %c = stablehlo.compare GE, %a, %b : ({scalar}, {scalar}) -> tensor<i1>
          stablehlo.return %c : tensor<i1> }},
        {region("f32", "add")[1:]} {{window_dimensions = array<i64: 2>,
          window_dilations = array<i64: 3>, base_dilations = array<i64: 2>}}""",
        lambda _, source, zero: jnp.stack([zero, source[0] + source[1], zero, source[2]]),
        np.float32([1, 4, 2, 3]),
        np.float32([10, 20, 40]),
        np.float32(0),
    )
    written.check()


def test_a_slice_of_a_slice_is_clamped_to_the_first(written):
    """The second start, 4, becomes 1. XLA clamps only the starts' sum, and so begins at 6."""
    written.write(
        """%outer = stablehlo.dynamic_slice %x0, %x1, sizes = [9]
          : (tensor<17xf32>, tensor<i32>) -> tensor<9xf32>
        %inner = stablehlo.dynamic_slice %outer, %x2, sizes = [8]
          : (tensor<9xf32>, tensor<i32>) -> tensor<8xf32>
        return %inner : tensor<8xf32>""",
        lambda x, *_: x[3:11],
        np.arange(17, dtype=np.float32),
        np.int32(2),
        np.int32(4),
    )
    written.check()
