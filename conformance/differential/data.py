"""Seeded inputs for the tests.

None holds an f32, f64 or bf16 subnormal, which XLA:CPU flushes to zero and StableHLO does not.
"""

from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from ferry.tensor import Tensor, TensorType

FLOATS = ["float16", "bfloat16", "float32", "float64"]
INTEGERS = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"]
ELEMENTS = ["bool", *INTEGERS, *FLOATS]


class Data:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    def floats(
        self, *shape: int, low: float = -1, high: float = 1, dtype: DTypeLike = "float32"
    ) -> Tensor:
        return np.asarray(self._random.uniform(low, high, shape)).astype(dtype)

    def integers(
        self, *shape: int, low: int = -9, high: int = 10, dtype: DTypeLike = "int32"
    ) -> Tensor:
        """From `low` up to `high`. As floats, they have the same sum in any order."""
        return np.asarray(self._random.integers(low, high, shape)).astype(dtype)

    def complexes(self, *shape: int, reach: float = 1, dtype: DTypeLike = "complex64") -> Tensor:
        real, imaginary = self._random.uniform(-reach, reach, (2, *shape))
        return np.asarray(real + 1j * imaginary).astype(dtype)

    def bools(self, *shape: int) -> Tensor:
        return np.asarray(self._random.random(shape) < 0.5)

    def permutation(self, length: int) -> Tensor:
        return self._random.permutation(length).astype(np.int32)

    def of(self, dtype: DTypeLike, *shape: int) -> Tensor:
        """Values of any type. Integers cover their whole range."""
        dtype = np.dtype(dtype)
        if dtype.kind == "b":
            return self.bools(*shape)
        if dtype.kind == "c":
            return self.complexes(*shape, reach=4, dtype=dtype)
        if dtype.kind in "iu":
            limits = np.iinfo(dtype.name)
            return np.asarray(self._random.integers(limits.min, limits.max, shape, dtype, True))
        return self.floats(*shape, low=-4, high=4, dtype=dtype)


def edge_values(dtype: Any) -> Tensor:
    """The values of a type at which operations tend to go wrong."""
    values: list[float]
    if TensorType.of((), dtype).is_float:
        largest = float(ml_dtypes.finfo(dtype).max)  # type: ignore[no-untyped-call]
        values = [0.0, 0.5, 1, 1.5, 2.5, 3, 100, largest, np.inf]
        return np.array([*values, *(-float(value) for value in values), np.nan]).astype(dtype)
    if np.dtype(dtype).kind == "b":
        return np.array([False, True])
    limits = np.iinfo(dtype)
    values = [0, 1, 2, 7, limits.bits - 1, limits.bits, 100, limits.max - 1, limits.max]
    negatives = [-1, -2, -7, limits.min + 1, limits.min] if limits.min else [limits.max // 2 + 1]
    return np.array([*values, *negatives], dtype)


def all_pairs(values: ArrayLike) -> tuple[Tensor, Tensor]:
    left, right = np.meshgrid(values, values)
    return left.ravel(), right.ravel()
