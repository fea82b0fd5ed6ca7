"""DLPack's names for types and devices, and other libraries' tensors as NumPy sees them."""

from typing import Any

import numpy as np

from ferry import _native
from ferry.tensor import Tensor, TensorType

CPU = (1, 0)
_HOST_DEVICE_TYPES = (1, 3, 11)  # the CPU, and CUDA's and ROCm's pinned memory

_F8_VARIANTS = ("E3M4", "E4M3", "E4M3B11FNUZ", "E4M3FN", "E4M3FNUZ", "E5M2", "E5M2FNUZ", "E8M0FNU")
# Types of less than a byte are absent: DLPack packs them, and Ferry gives each element a byte.
_ELEMENTS_BY_CODE = {
    0: ("i8", "i16", "i32", "i64"),
    1: ("ui8", "ui16", "ui32", "ui64"),
    2: ("f16", "f32", "f64"),
    4: ("bf16",),
    5: ("complex<f32>", "complex<f64>"),
    6: ("i1",),
    **{code: (f"f8{variant}",) for code, variant in enumerate(_F8_VARIANTS, start=7)},
}
_CODES = {
    TensorType((), element).dtype: code
    for code, elements in _ELEMENTS_BY_CODE.items()
    for element in elements
}
_DTYPES = {(code, 8 * dtype.itemsize, 1): dtype for dtype, code in _CODES.items()}


def code_of(dtype: np.dtype[Any]) -> int:
    if dtype not in _CODES:
        raise BufferError(f"{dtype} cannot go through DLPack, which packs it; use np.asarray")
    return _CODES[dtype]


class _Memory:
    """Keeps a tensor alive for the NumPy array whose base this is."""

    def __init__(self, owner: object, interface: dict[str, object]) -> None:
        self.owner = owner
        self.__array_interface__ = interface


def view_of(producer: Any, copy: bool | None = None) -> Tensor:
    """A read-only view. The producer is asked for a copy if its tensor is not on the host."""
    on_host = producer.__dlpack_device__()[0] in _HOST_DEVICE_TYPES
    request = {} if on_host else {"dl_device": CPU, "copy": copy}
    try:
        capsule = producer.__dlpack__(max_version=(1, 1), **request)
    except TypeError:  # it is from before DLPack had versions
        capsule = producer.__dlpack__()
    owner, device_type, address, element, shape, strides = _native.from_dlpack(capsule)
    if device_type not in _HOST_DEVICE_TYPES:
        raise BufferError(f"the tensor is on DLPack device type {device_type}; move it to the host")
    if element not in _DTYPES:
        raise BufferError(f"Ferry has no type for DLPack's (code, bits, lanes) = {element}")
    dtype = _DTYPES[element]
    if 0 in shape:  # its address may be null
        return np.empty(shape, dtype)
    interface: dict[str, object] = {
        "version": 3,
        "data": (address, True),
        "typestr": f"|V{dtype.itemsize}",
        "shape": tuple(shape),
        "strides": None if strides is None else tuple(s * dtype.itemsize for s in strides),
    }
    return np.asarray(_Memory(owner, interface)).view(dtype)
