"""Other spellings of operations: with sizes as operands, with broadcasting, or older ones."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy import special

from conformance.cases import contractions, indexing, shapes
from conformance.cases.builder import EQUAL, Case, Family, Ulps
from conformance.cases.elements import (
    F32,
    I1,
    I32,
    I64,
    MOVED,
    SUMMED,
    UI32,
    Element,
    elements,
    pair,
    wide,
)
from conformance.cases.syntax import combiner, region, type_text

_FEW = elements("ui8 f32")


def _dynamic(operation: str, static: str, *moved: str) -> Family:
    """The static operation's cases, with the attributes `moved` as operands."""
    families = (*shapes.FAMILIES, *indexing.FAMILIES, *contractions.FAMILIES)
    family = next(family for family in families if family.operation == static)
    return dataclasses.replace(
        family, operation=operation, elements=_FEW, large=(), as_operands=moved
    )


def _broadcasting(
    name: str, oracle: Callable[..., Any], types: Sequence[Element], ulps: int = 0
) -> Family:
    def fill(case: Case) -> None:
        a, b = case.integers(3, 1, low=2, high=4), case.integers(5, low=1, high=3)
        expected = case.element.of(oracle(wide(a), wide(b)))
        case.test("column and row", [a, b], expected, Ulps(ulps))
        case.test("empty", [a[:0], b], expected[:0])
        a, b = case.integers(3, 2, low=2, high=4), b[:3]
        expected = case.element.of(oracle(wide(a), wide(b)[:, None]))
        case.test("along axis 0", [a, b], expected, Ulps(ulps), broadcast_dimensions=[0])

    return Family(f"chlo.broadcast_{name}", fill, types)


def _broadcast_compare(case: Case) -> None:
    a, b = case.mixed(3, 1), case.mixed(5)
    direction = "#chlo<comparison_direction LT>"
    case.test("column and row", [a, b], wide(a) < wide(b), comparison_direction=direction)


def _broadcast_complex(case: Case) -> None:
    a, b = case.mixed(3, 1), case.mixed(5)
    case.test("column and row", [a, b], pair(a, b))


def _broadcast_select(case: Case) -> None:
    chosen, a, b = I1.of([[1], [0], [1]]), case.mixed(5), case.mixed()
    case.test("column, row and scalar", [chosen, a, b], np.where(chosen, a, b))


def _broadcast(case: Case) -> None:
    x = case.mixed(5)
    for label, sizes in {"two axes": [3, 1], "empty": [0]}.items():
        case.test(label, [x], np.broadcast_to(x, (*sizes, 5)), broadcast_sizes=sizes)


def _constant_like(case: Case) -> None:
    value = f"{'3.0' if case.element.is_float else '3'} : {case.element.name}"
    for label, shape in {"odd size": (3, 5), "empty": (0,)}.items():
        case.test(label, [case.mixed(*shape)], case.element.of(np.full(shape, 3)), value=value)


def _get_dimension_size(case: Case) -> None:
    case.test("of an empty tensor", [case.mixed(0, 7)], I32.of(7), dimension=1)


def _process_id(case: Case) -> None:
    case.test("the only process", [], UI32.of(0))


def _torch_index_select(case: Case) -> None:
    x, rows = case.mixed(2, 5), I32.of([[4, 0, 4], [1, 2, 3]])
    case.test("columns", [x, rows[0]], x[:, rows[0]], dim=1, batch_dims=0)
    case.test("batched", [x, rows], np.take_along_axis(x, rows, 1), dim=1, batch_dims=1)


def _dot(case: Case) -> None:
    variants = {"matrices": ((3, 7), (7, 2)), "vectors": ((9,), (9,)), "no terms": ((2, 0), (0,))}
    for label, sizes in variants.items():
        a, b = (case.small(*shape) for shape in sizes)
        product = np.dot(wide(a), wide(b)) + 0  # the sign of BLAS's zeros depends on the processor
        case.test(label, [a, b], case.element.of(product), EQUAL)


def _einsum(operation: str, formula: str, *sizes: tuple[int, ...]) -> Family:
    def fill(case: Case) -> None:
        operands = [case.small(*shape) for shape in sizes]
        expected = case.element.of(np.einsum(formula, *map(wide, operands)))
        case.test(formula, operands, expected, EQUAL, einsum_config=f'"{formula}"')

    return Family(operation, fill, elements("i32 f32 complex<f32>"))


def _ragged_dot(case: Case) -> None:
    """Each group of rows meets a matrix of its own."""
    rows, matrices, sizes = case.small(7, 3), case.small(3, 3, 2), [2, 0, 5]
    expected = np.einsum("ik,ikj->ij", wide(rows), wide(matrices).repeat(sizes, 0))
    numbers = (
        "#chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], "
        "lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>"
    )
    operands, result = [rows, matrices, I64.of(sizes)], case.element.of(expected)
    case.test("with an empty group", operands, result, EQUAL, ragged_dot_dimension_numbers=numbers)


def _map(case: Case) -> None:
    element = case.element
    for label, shape in {"odd size": (3, 5), "empty": (0, 2)}.items():
        a, b = case.small(*shape), case.small(*shape)
        expected, body = element.of(wide(a) * wide(b)), [combiner("multiply", element)]
        case.test(label, [a, b], expected, EQUAL, body, dimensions=[0, 1])


def _scan(case: Case) -> None:
    x, first = case.small(2, 7), case.small(2)
    t = type_text(first)
    lines = [f"%r = stablehlo.add %x, %total : {t}", f"stablehlo.return %r, %r : {t}, {t}"]
    for label, step in {"forwards": 1, "backwards": -1}.items():
        totals = case.element.of(wide(first)[:, None] + np.cumsum(wide(x)[:, ::step], 1))
        case.test(
            label,
            [x, first],
            [totals[:, ::step], totals[:, -1]],
            EQUAL,
            [region({"x": t, "total": t}, lines)],
            dimension=1,
            is_reverse=step < 0,
            operandSegmentSizes="array<i32: 1, 1>",
        )


def _next_after(a: Any, b: Any) -> Any:
    return np.nextafter(F32.of(a), F32.of(b))


_INTEGERS = (I32, UI32)
_NUMBERS = (I32, F32)

FAMILIES = [
    _dynamic("dynamic_broadcast_in_dim", "broadcast_in_dim", "shape"),
    _dynamic("dynamic_conv", "convolution", "padding"),
    _dynamic("dynamic_gather", "gather", "slice_sizes"),
    _dynamic("dynamic_iota", "iota", "shape"),
    _dynamic("dynamic_pad", "pad", "edge_padding_low", "edge_padding_high", "interior_padding"),
    _dynamic("dynamic_reshape", "reshape", "shape"),
    _dynamic("real_dynamic_slice", "slice", "start_indices", "limit_indices", "strides"),
    _broadcasting("add", np.add, _NUMBERS),
    _broadcasting("and", np.bitwise_and, _INTEGERS),
    _broadcasting("atan2", np.arctan2, [F32], 6),
    _broadcasting("divide", np.divide, _NUMBERS),
    _broadcasting("maximum", np.maximum, _NUMBERS),
    _broadcasting("minimum", np.minimum, _NUMBERS),
    _broadcasting("multiply", np.multiply, _NUMBERS),
    _broadcasting("next_after", _next_after, [F32]),
    _broadcasting("or", np.bitwise_or, _INTEGERS),
    _broadcasting("polygamma", special.polygamma, [F32], 16),
    _broadcasting("power", np.power, _NUMBERS, 16),
    _broadcasting("remainder", np.remainder, _NUMBERS),
    _broadcasting("shift_left", np.left_shift, _INTEGERS),
    _broadcasting("shift_right_arithmetic", np.right_shift, _INTEGERS),
    _broadcasting("shift_right_logical", np.right_shift, _INTEGERS),
    _broadcasting("subtract", np.subtract, _NUMBERS),
    _broadcasting("xor", np.bitwise_xor, _INTEGERS),
    _broadcasting("zeta", special.zeta, [F32], 16),
    Family("chlo.broadcast_compare", _broadcast_compare, _NUMBERS),
    Family("chlo.broadcast_complex", _broadcast_complex, [F32]),
    Family("chlo.broadcast_select", _broadcast_select, _NUMBERS),
    Family("chlo.constant_like", _constant_like, elements("i64 ui8 bf16 f32")),
    Family("chlo.ragged_dot", _ragged_dot, elements("i32 bf16 f32")),
    Family("chlo.scan", _scan, elements("i32 ui64 f32 complex<f32>")),
    Family("broadcast", _broadcast, MOVED),
    Family("dot", _dot, SUMMED),
    _einsum("einsum", "bik,kb->ib", (2, 3, 5), (5, 2)),
    _einsum("unary_einsum", "abc->ca", (2, 3, 5)),
    Family("get_dimension_size", _get_dimension_size, _FEW),
    Family("map", _map, SUMMED),
    Family("partition_id", _process_id, [UI32]),
    Family("replica_id", _process_id, [UI32]),
    Family("torch_index_select", _torch_index_select, _FEW),
]
