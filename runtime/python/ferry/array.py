"""Tensors on a device, whose values may be yet to come."""

import math
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import DTypeLike

from ferry import _native, dlpack, transfer
from ferry.errors import InvalidArgumentError
from ferry.recording import active, note, note_copy
from ferry.tensor import Tensor, TensorType

if TYPE_CHECKING:
    from ferry.device import Device


class Form(NamedTuple):
    """All that must agree between an array and the argument that it is passed as."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    memory: str
    device: int

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    @property
    def type(self) -> TensorType:
        return TensorType.of(self.shape, self.dtype)


def _nanoseconds(timeout: float | None) -> int | None:
    if timeout is None or timeout >= 2**63 / 1e9:
        return None
    if not timeout >= 0:
        raise InvalidArgumentError(f"timeout={timeout} is not a number of seconds, nor None")
    return math.ceil(timeout * 1e9)


class Array(NDArrayOperatorsMixin):
    """A tensor on a device, made by `Device.put` or by a call. Its values never change.

    Whatever needs the values waits for them and reads them to the host: NumPy's functions,
    operators, indexing, and conversion to a number.
    """

    __slots__ = ("__weakref__", "_backlog", "_buffer", "_call", "_copies", "_form", "_shared")

    def __init__(
        self,
        buffer: _native.Buffer,
        form: Form,
        call: _native.Call | None = None,
        backlog: int = 0,
    ) -> None:
        self._buffer = buffer
        self._form = form
        self._call = call  # that makes the values, until it is known to have succeeded
        self._backlog = backlog  # bytes of results that were queued ahead of that call
        # Buffers of the same values by memory mode; None if the mode was asked for, and so binds.
        self._copies: dict[str, _native.Buffer] | None = None
        self._shared = False  # the memory is another library's, which may write it between calls

    @property
    def shape(self) -> tuple[int, ...]:
        return self._form.shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._form.dtype

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self._form.nbytes

    @property
    def memory(self) -> str:
        return self._form.memory

    @property
    def device(self) -> "Device":
        from ferry.device import Device

        return Device._of(self._buffer.device())

    def is_ready(self) -> bool:
        """Whether `wait` would return, or raise, at once."""
        call = self._call
        return call is None or call.wait(0)

    def wait(self, timeout: float | None = None) -> Self:
        """Returns this array once it has its values, or raises the failure of its call.

        After `timeout` seconds it raises TimedOutError. The call goes on, as it does after Ctrl-C.
        """
        if active.get():
            note(waits=1)
        self._finish(_nanoseconds(timeout))
        return self

    def cancel(self) -> None:
        """Stops the call that makes this array, unless it has ended, and the calls that need it."""
        if call := self._call:
            call.cancel()

    def item(self, *index: int) -> Any:
        return self._read().item(*index)

    def tolist(self) -> Any:
        return self._read().tolist()

    def _finish(self, nanoseconds: int | None = None) -> None:
        if call := self._call:
            call.wait(nanoseconds)
            call.check()
            self._call = None

    def _begin_read(self) -> None:
        self._finish()
        note(reads=1)

    def _read(self, copy: bool = False) -> Tensor:
        self._begin_read()
        if copy or not self._buffer.is_mappable():
            return transfer.download(self._buffer, self.shape, self.dtype)
        return np.frombuffer(memoryview(self._buffer.map()), self.dtype).reshape(self.shape)

    def _copy_to(self, device: _native.Device, memory: str) -> _native.Buffer:
        self._finish()
        return transfer.upload(
            device, transfer.download(self._buffer, self.shape, self.dtype), memory
        )

    def _must_be_mappable(self, error: type[Exception]) -> None:
        if not self._buffer.is_mappable():
            raise error(f"{self.memory} memory cannot be read without a copy; use 'host-local'")

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Tensor:
        if copy is False:
            self._must_be_mappable(InvalidArgumentError)
        return np.asarray(self._read(bool(copy)), dtype, copy=False if copy is False else None)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, /, *inputs: Any, **options: Any) -> Any:
        written = inputs[:1] if method == "at" else options.get("out", ())
        if any(isinstance(each, Array) for each in written):
            raise TypeError("a ferry.Array cannot be written; np.array makes a copy that can")
        options = {name: _on_host(value) for name, value in options.items()}
        return getattr(ufunc, method)(*map(_on_host, inputs), **options)

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.CPU

    def __dlpack__(
        self,
        *,
        stream: object = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        if stream not in (None, -1) or dl_device not in (None, dlpack.CPU):
            raise BufferError("a ferry.Array goes through DLPack as host memory, with no stream")
        if copy is False:
            self._must_be_mappable(BufferError)
        element = dlpack.code_of(self.dtype), 8 * self.dtype.itemsize
        versioned = max_version is not None and max_version[0] >= 1
        copy = copy or not self._buffer.is_mappable()
        self._begin_read()
        note_copy(self.nbytes if copy else 0)
        return self._buffer.to_dlpack(self.shape, *element, versioned, copy)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("a 0-d array has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._read())

    def __getitem__(self, key: Any) -> Any:
        """NumPy's result: a view if the memory is mappable, and otherwise part of a copy."""
        first, *rest = key if isinstance(key, tuple) and key else (key,)
        is_row = type(first) is int and self.shape and -len(self) <= first < len(self)
        if not is_row or self._buffer.is_mappable():
            return self._read()[key]
        self._begin_read()
        offset = first % len(self) * (self.nbytes // len(self))
        row = transfer.download(self._buffer, (1, *self.shape[1:]), self.dtype, offset)
        return row[0, *rest]

    def _number(self) -> Any:
        if self.size != 1:
            raise InvalidArgumentError(f"an array of {self._form.type} is not a single number")
        return self._read().item()

    def __bool__(self) -> bool:
        return bool(self._number())

    def __int__(self) -> int:
        return int(self._number())

    def __float__(self) -> float:
        return float(self._number())

    def __complex__(self) -> complex:
        return complex(self._number())

    def __round__(self, digits: int | None = None) -> Any:
        return round(self._number(), digits)

    def __index__(self) -> int:
        if self.shape or "int" not in self.dtype.name:
            raise TypeError(f"an array of {self._form.type} is not an index")
        return operator.index(self._number())

    def __format__(self, spec: str) -> str:
        return format(self._number(), spec) if spec else str(self)

    def __str__(self) -> str:
        return str(self._read())

    def __repr__(self) -> str:
        """Neither waits nor reads, so that a debugger may show it."""
        state = "" if self.is_ready() else ", pending"
        return f"<ferry.Array {self._form.type}, {self.memory}{state}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> Any:
        raise TypeError("a ferry.Array belongs to its device; pickle np.asarray of it instead")

    # `x += 1` rebinds `x`, as it does for a number.
    def _not_in_place(self, _: object) -> Any:
        return NotImplemented

    __iadd__ = __isub__ = __imul__ = __imatmul__ = __itruediv__ = __ifloordiv__ = _not_in_place
    __imod__ = __ipow__ = __ilshift__ = __irshift__ = __iand__ = __ixor__ = __ior__ = _not_in_place


def _on_host(value: Any) -> Any:
    return value._read() if isinstance(value, Array) else value
