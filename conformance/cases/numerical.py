"""Fourier transforms, triangular matrices and batch normalisation, against extended precision."""

from typing import Any

import numpy as np

from conformance.cases.builder import Case, Family, rounding_error
from conformance.cases.elements import C64, COMPLEX, F32, FLOATS, elements, wide
from conformance.cases.syntax import enumerator
from ferry.tensor import Tensor, type_of

_SOLVED = elements("bf16 f32 f64") + COMPLEX
_EPSILON = 2.0**-7


def _precise(x: Tensor) -> Tensor:
    return wide(x).astype(np.clongdouble if np.iscomplexobj(x) else np.longdouble)


def _fft(case: Case) -> None:
    """The case's type is that of the spectrum."""
    element = case.element
    usual = {
        "power of two": ("FFT", (2, 8), [8]),
        "prime, inverse": ("IFFT", (13,), [13]),
        "real, two axes": ("RFFT", (3, 6), [3, 6]),
        "real, odd, inverse": ("IRFFT", (2, 9), [9]),
        "empty": ("FFT", (0, 4), [4]),
    }
    for label, (kind, shape, lengths) in case.variants(usual, ("FFT", (31, 384), [384])):
        axes, x = range(-len(lengths), 0), case.uniform(*shape)
        if case.large:  # equal rows, since a spectrum does not compress
            x = np.tile(x[0], (shape[0], 1))
        if "R" in kind:
            x = x.real.copy()
        if kind == "IRFFT":
            x = element.of(np.fft.rfftn(_precise(x), axes=axes))
        exact = getattr(np.fft, f"{kind.lower()}n")(_precise(x), lengths, axes)
        expected = (element.part if kind == "IRFFT" else element).of(exact)
        rule, attribute = rounding_error(expected, 8), enumerator("fft_type", kind)
        case.test(label, [x], expected, rule, fft_type=attribute, fft_length=lengths)


def _lower_factor(case: Case, *shape: int) -> Tensor:
    """Whole numbers under a dominant real diagonal, so that it is well conditioned."""
    size = shape[-1]
    return np.asarray(np.tril(wide(case.small(*shape)), -1) + np.eye(size) * (2 * size + 1))


def _adjoint(x: Tensor) -> Tensor:
    return np.asarray(np.conj(x).swapaxes(-1, -2))


def _product(a: Tensor, b: Tensor) -> Tensor:
    """Without negative zeros, which BLAS gives on one processor and not on another."""
    return np.asarray(wide(a) @ wide(b) + 0.0)


def _cholesky(case: Case) -> None:
    """The other triangle must not be read, and in the result it is not specified."""
    element = case.element
    usual = {"lower": ((2, 3, 3), True), "upper": ((5, 5), False), "empty": ((0, 0), True)}
    for label, (shape, lower) in case.variants(usual, ((67, 67), True)):
        factor = _lower_factor(case, *shape)
        kept = np.broadcast_to(np.tri(shape[-1], dtype=bool), shape)
        matrix = _product(factor, _adjoint(factor))
        if not lower:
            factor, kept = _adjoint(factor), kept.swapaxes(-1, -2)
        operand, expected = element.of(np.where(kept, matrix, np.nan)), element.of(factor)
        types = [type_of(expected)]
        (result,) = case.apply("cholesky", [operand], types, lower=lower)
        (masked,) = case.apply("select", [kept, result, element.of(np.zeros(shape))], types)
        case.expect(label, masked, expected, rounding_error(expected, 4))


def _triangular_solve(case: Case) -> None:
    element = case.element
    usual = {
        "left, lower": ((2, 3, 3), 2, True, True, False, "NO_TRANSPOSE"),
        "right, upper, adjoint": ((3, 3), 2, False, False, False, "ADJOINT"),
        "transposed, unit diagonal": ((3, 3), 1, True, True, True, "TRANSPOSE"),
        "empty": ((2, 2), 0, True, True, False, "NO_TRANSPOSE"),
    }
    large = ((67, 67), 131, True, True, False, "NO_TRANSPOSE")
    for label, (shape, count, left, lower, unit, transposition) in case.variants(usual, large):
        *batch, size, _ = shape
        a, read = _lower_factor(case, *shape), np.tri(size, k=-unit, dtype=bool)
        if unit:
            a = np.tril(a, -1) + np.eye(size)
        if not lower:
            a, read = _adjoint(a), read.T
        applied = {"NO_TRANSPOSE": a, "TRANSPOSE": a.swapaxes(-1, -2), "ADJOINT": _adjoint(a)}
        x = case.small(*batch, *((size, count) if left else (count, size)))
        b = _product(applied[transposition], x) if left else _product(x, applied[transposition])
        case.test(
            label,
            [element.of(np.where(read, a, np.nan)), element.of(b)],
            x,
            rounding_error(x, 8),
            left_side=left,
            lower=lower,
            unit_diagonal=unit,
            transpose_a=enumerator("transpose", transposition),
        )


def _test_batch_norm(case: Case, operands: list[Tensor], exact: list[Tensor]) -> None:
    """The features are along axis 1."""
    expected = [case.element.of(result) for result in exact]
    attributes: dict[str, Any] = {"epsilon": f"{_EPSILON} : f32", "feature_index": 1}
    results = case.apply(case.operation, operands, list(map(type_of, expected)), **attributes)
    for index, (result, wanted) in enumerate(zip(results, expected, strict=True)):
        case.expect(f"result {index}", result, wanted, rounding_error(wanted, 8))


def _batch(case: Case) -> Tensor:
    return case.uniform(*case.sized((3, 2, 5), (131, 5, 67)), low=0, high=4)


def _per_feature(case: Case, count: int) -> list[Tensor]:
    return [case.uniform(case.sized(2, 5), low=0.5, high=2) for _ in range(count)]


def _spread(values: list[Tensor]) -> list[Tensor]:
    return [_precise(value)[:, None] for value in values]


def _batch_norm_inference(case: Case) -> None:
    x, statistics = _batch(case), _per_feature(case, 4)
    scale, offset, mean, variance = _spread(statistics)
    for operand in (x, x[:0]):
        y = (_precise(operand) - mean) / np.sqrt(variance + _EPSILON) * scale + offset
        _test_batch_norm(case, [operand, *statistics], [y])


def _batch_norm_training(case: Case) -> None:
    x, parameters = _batch(case), _per_feature(case, 2)
    scale, offset = _spread(parameters)
    mean, variance = _precise(x).mean((0, 2)), _precise(x).var((0, 2))
    y = (_precise(x) - mean[:, None]) / np.sqrt(variance[:, None] + _EPSILON) * scale + offset
    _test_batch_norm(case, [x, *parameters], [y, mean, variance])


def _batch_norm_grad(case: Case) -> None:
    x, statistics, gradient = _batch(case), _per_feature(case, 3), _batch(case)
    scale, mean, variance = _spread(statistics)
    deviation, g = np.sqrt(variance + _EPSILON), _precise(gradient)
    normal = (_precise(x) - mean) / deviation
    of_scale, of_offset = (g * normal).sum((0, 2)), g.sum((0, 2))
    shared = (of_offset[:, None] + normal * of_scale[:, None]) / x[:, 0].size
    exact = [scale / deviation * (g - shared), of_scale, of_offset]
    _test_batch_norm(case, [x, *statistics, gradient], exact)


FAMILIES = [
    Family("batch_norm_grad", _batch_norm_grad, FLOATS[1:]),
    Family("batch_norm_inference", _batch_norm_inference, FLOATS[1:]),
    Family("batch_norm_training", _batch_norm_training, FLOATS[1:], [F32]),
    Family("cholesky", _cholesky, _SOLVED, [F32]),
    Family("fft", _fft, COMPLEX, [C64]),
    Family("triangular_solve", _triangular_solve, _SOLVED, [F32]),
]
