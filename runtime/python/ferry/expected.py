"""What an output should be, and the one rule by which an actual output is judged against it."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from ferry.tensor import Tensor, TensorType, type_of

# Types that are not listed must match exactly.
_RELATIVE_TOLERANCE = {"f64": 1e-11, "f32": 1e-4, "f16": 2.0**-7, "bf16": 2.0**-5}
_RELATIVE_TOLERANCE |= {f"complex<{part}>": _RELATIVE_TOLERANCE[part] for part in ("f32", "f64")}


@dataclass(frozen=True, eq=False)
class Expected:
    """A reference value: all of it if `stride` is 1, and otherwise a vector of samples."""

    type: TensorType
    values: Tensor
    stride: int = 1
    rtol: float = 0
    atol: float = 0

    @classmethod
    def from_reference(cls, reference: Tensor, max_elements: int | None = None) -> Self:
        """Applies the tolerance rule to `reference`, and keeps at most `max_elements` of it."""
        tensor_type = type_of(reference)
        stride = _stride(reference.size, max_elements)
        rtol = _RELATIVE_TOLERANCE.get(tensor_type.element, 0)
        # An element whose terms cancel has an error in proportion to those terms. The other
        # elements are the only evidence of their size.
        atol = rtol * _root_mean_square(reference) if rtol else 0
        return cls(tensor_type, _sample(reference, stride), stride, rtol, atol)

    def mismatch(self, actual: Tensor) -> str | None:
        """Says how `actual` is wrong, or returns None if it passes."""
        if type_of(actual) != self.type:
            return f"the type is {type_of(actual)}, expected {self.type}"
        got, wanted = _sample(actual, self.stride).ravel(), self.values.ravel()
        if self.type.is_float:
            with np.errstate(over="ignore", invalid="ignore"):
                close = np.isclose(
                    _parts(got), _parts(wanted), self.rtol, self.atol, equal_nan=True
                )
            passes = close.all(axis=1)
        else:
            passes = got == wanted
        wrong = np.flatnonzero(~passes)
        if wrong.size == 0:
            return None
        first = wrong[0]
        index = [int(i) for i in np.unravel_index(first * self.stride, self.type.shape)]
        return (
            f"{wrong.size} of {passes.size} elements differ; "
            f"element {index} is {got[first]}, expected {wanted[first]}"
        )


def _stride(size: int, max_elements: int | None) -> int:
    if max_elements is None or size <= max_elements:
        return 1
    if max_elements < 1:
        raise ValueError(f"an output must keep at least 1 element, not {max_elements}")
    stride = math.ceil(size / max_elements)
    # A stride that shared a factor with a dimension would never visit some of its positions.
    while math.gcd(stride, size) != 1:
        stride += 1
    return stride


def _sample(tensor: Tensor, stride: int) -> Tensor:
    return tensor if stride == 1 else tensor.ravel()[::stride]


def _parts(tensor: Tensor) -> Tensor:
    """A row of doubles for each element: its value, or its real and imaginary parts."""
    if tensor.dtype.kind == "c":
        return tensor.astype(np.complex128).ravel().view(np.float64).reshape(-1, 2)
    return tensor.astype(np.float64).reshape(-1, 1)


def _root_mean_square(tensor: Tensor) -> float:
    """Of the finite parts, without overflow; 0 if there are none."""
    with np.errstate(invalid="ignore"):
        magnitudes = np.abs(_parts(tensor))
    magnitudes = magnitudes[np.isfinite(magnitudes)]
    largest = magnitudes.max(initial=0)
    return float(largest * np.sqrt(np.mean((magnitudes / largest) ** 2))) if largest else 0.0
