"""Moves values between the host's objects and buffers, and notes each copy."""

from typing import Any

import ml_dtypes
import numpy as np

from ferry import _native, dlpack
from ferry.errors import SignatureError
from ferry.recording import note_copy
from ferry.tensor import Tensor, type_of


def to_tensor(value: Any) -> Tensor:
    """Anything that NumPy or DLPack can read, in the host's byte order and of a type of Ferry's."""
    if not hasattr(value, "__array__") and hasattr(value, "__dlpack__"):
        return dlpack.view_of(value)
    if isinstance(value, np.ndarray) and hasattr(value, "mask"):
        raise SignatureError("a masked array is no tensor; pass its filled()")
    try:
        tensor = np.asarray(value)
        if not tensor.dtype.isnative:
            tensor = tensor.astype(tensor.dtype.newbyteorder("="))
        type_of(tensor)
    except ValueError as error:
        raise SignatureError(f"this {type(value).__name__} is no tensor: {error}") from None
    return tensor


def is_literal(value: object) -> bool:
    """Whether it is a Python number, or lists of them, and so has no element type of its own."""
    if isinstance(value, list | tuple):
        return all(map(is_literal, value))
    return isinstance(value, int | float | complex) and not isinstance(value, np.generic)


def _generality(dtype: np.dtype[Any]) -> int:
    kind = "i" if "int" in dtype.name else dtype.kind  # NumPy has no kind for ml_dtypes' types
    return {"b": 0, "i": 1, "O": 1, "c": 3}.get(kind, 2)


def literal_as(literal: Any, dtype: np.dtype[Any]) -> Tensor:
    """Floats are rounded, but no fraction is cut off and no integer wraps around."""
    try:
        given = np.asarray(literal)
    except ValueError as error:
        raise SignatureError(f"this {type(literal).__name__} is no tensor: {error}") from None
    if given.size and _generality(dtype) == 1:
        exact = np.asarray(literal, object)  # NumPy makes floats of large and small integers mixed
        limits = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
        for number in exact.flat:
            if not isinstance(number, int) or not limits.min <= number <= limits.max:
                raise SignatureError(f"{number} is not a value of {dtype}")
        return np.asarray(literal, dtype)
    if given.size and _generality(given.dtype) > _generality(dtype):
        raise SignatureError(f"{given.flat[0]} is not a value of {dtype}")
    return given.astype(dtype)


def bytes_of(tensor: Tensor) -> memoryview:
    """In row-major order: a view if the tensor is laid out so, and otherwise a copy."""
    return np.ascontiguousarray(tensor).reshape(-1).view(np.uint8).data


def upload(device: _native.Device, tensor: Tensor, memory: str) -> _native.Buffer:
    buffer = device.upload(memory, bytes_of(tensor))
    note_copy(tensor.nbytes)
    return buffer


def download(
    buffer: _native.Buffer, shape: tuple[int, ...], dtype: np.dtype[Any], offset: int = 0
) -> Tensor:
    tensor = np.empty(shape, dtype)
    buffer.read_into(bytes_of(tensor), offset)
    note_copy(tensor.nbytes)
    return tensor
