"""Tensor types as StableHLO writes them, and the .npy files that hold their values."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

Tensor = NDArray[Any]

_DTYPES: dict[str, np.dtype[Any]] = {
    "i1": np.dtype(np.bool_),
    "i8": np.dtype(np.int8),
    "i16": np.dtype(np.int16),
    "i32": np.dtype(np.int32),
    "i64": np.dtype(np.int64),
    "ui8": np.dtype(np.uint8),
    "ui16": np.dtype(np.uint16),
    "ui32": np.dtype(np.uint32),
    "ui64": np.dtype(np.uint64),
    "f16": np.dtype(np.float16),
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "f32": np.dtype(np.float32),
    "f64": np.dtype(np.float64),
    "complex<f32>": np.dtype(np.complex64),
    "complex<f64>": np.dtype(np.complex128),
    "i2": np.dtype(ml_dtypes.int2),
    "i4": np.dtype(ml_dtypes.int4),
    "ui2": np.dtype(ml_dtypes.uint2),
    "ui4": np.dtype(ml_dtypes.uint4),
    "f4E2M1FN": np.dtype(ml_dtypes.float4_e2m1fn),
    "f6E2M3FN": np.dtype(ml_dtypes.float6_e2m3fn),
    "f6E3M2FN": np.dtype(ml_dtypes.float6_e3m2fn),
    "f8E3M4": np.dtype(ml_dtypes.float8_e3m4),
    "f8E4M3": np.dtype(ml_dtypes.float8_e4m3),
    "f8E4M3FN": np.dtype(ml_dtypes.float8_e4m3fn),
    "f8E4M3FNUZ": np.dtype(ml_dtypes.float8_e4m3fnuz),
    "f8E4M3B11FNUZ": np.dtype(ml_dtypes.float8_e4m3b11fnuz),
    "f8E5M2": np.dtype(ml_dtypes.float8_e5m2),
    "f8E5M2FNUZ": np.dtype(ml_dtypes.float8_e5m2fnuz),
    "f8E8M0FNU": np.dtype(ml_dtypes.float8_e8m0fnu),
}
_ELEMENTS = {dtype: element for element, dtype in _DTYPES.items()}


@dataclass(frozen=True)
class TensorType:
    """A shape and an element type, which print as `2x3xf32`."""

    shape: tuple[int, ...]
    element: str = "f32"

    def __post_init__(self) -> None:
        if self.element not in _DTYPES:
            raise ValueError(f"the element type {self.element} is not supported")

    @classmethod
    def parse(cls, text: str) -> Self:
        *dims, element = re.split("x(?!<)", text)  # not the x of complex<f32>
        if not all(dim.isdecimal() for dim in dims):
            raise ValueError(f"{text!r} is not a tensor type such as 2x3xf32")
        return cls(tuple(map(int, dims)), element)

    @classmethod
    def of(cls, shape: tuple[int, ...], dtype: DTypeLike) -> Self:
        return cls(shape, _ELEMENTS.get(np.dtype(dtype), str(np.dtype(dtype))))

    @property
    def dtype(self) -> np.dtype[Any]:
        return _DTYPES[self.element]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_float(self) -> bool:
        """Whether the elements are floats, or pairs of them."""
        return not self.element.startswith(("i", "ui"))

    @property
    def is_complex(self) -> bool:
        return self.dtype.kind == "c"

    def __str__(self) -> str:
        return "x".join([*map(str, self.shape), self.element])


def type_of(tensor: Tensor) -> TensorType:
    return TensorType.of(tensor.shape, tensor.dtype)


def write_tensor(path: Path, tensor: Tensor) -> None:
    """Writes a .npy file in C order, whatever the layout of `tensor`."""
    if tensor.dtype.type.__module__ == ml_dtypes.__name__:  # NumPy has no name for these
        tensor = tensor.view(f"V{tensor.itemsize}")
    np.save(path, np.asarray(tensor, order="C"))


def read_tensor(path: Path, element: str = "bf16") -> Tensor:
    """Reads a .npy file. Opaque elements are taken as `element`, if they have its size."""
    tensor: Tensor = np.load(path)
    tensor = tensor.astype(tensor.dtype.newbyteorder("="), copy=False)
    dtype = _DTYPES[element]
    return tensor.view(dtype) if tensor.dtype == np.dtype(f"V{dtype.itemsize}") else tensor
