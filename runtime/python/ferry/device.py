"""Devices: where programs are compiled and arrays are put."""

import os
from dataclasses import dataclass
from typing import Any, Literal, Self

from ferry import _native, dlpack, transfer
from ferry.array import Array, Form
from ferry.errors import Error, SignatureError
from ferry.program import Program

Memory = Literal["device-local", "host-visible", "host-local"]
Detensor = Literal["off", "all", "loops", "auto"]
Exec = Literal["graph", "stream"]


@dataclass(frozen=True)
class MemoryInfo:
    """What a device can do in one memory mode, and why if that is limited or slow."""

    allocatable: bool
    mappable: bool
    importable: bool
    slow: bool
    reason: str


class Device:
    """Opens `cpu`, `cuda[:N]`, `hip[:N]` or `opencl[:N]`.

    It closes once nothing made from it is left. Opening a name twice gives two devices.
    """

    def __init__(self, name: str = "cpu") -> None:
        self._adopt(_native.open_device(name))

    @classmethod
    def _of(cls, handle: _native.Device) -> Self:
        device = cls.__new__(cls)
        device._adopt(handle)
        return device

    def _adopt(self, handle: _native.Device) -> None:
        self._handle = handle
        self._identity = handle.identity()
        self.name, self.description, self.architecture, self.threads = handle.info()

    def compile(
        self,
        text: str | bytes,
        *,
        memory: Memory = "device-local",
        detensor: Detensor = "auto",
        exec: Exec = "graph",  # noqa: A002, as on the command line
        name: str = "program.mlir",
    ) -> Program:
        """Compiles StableHLO text. Errors and sites call it `name`."""
        if isinstance(text, os.PathLike):
            raise SignatureError(f"{text!r} is a path; pass its text, or load a .ferry file")
        if not isinstance(text, str | bytes):
            raise SignatureError(
                f"this {type(text).__name__} is not text; pass as_text() of what JAX has lowered, "
                "or give a function to ferry.jax.compile"
            )
        return Program(self._handle.compile(text, name, memory, detensor, exec), self._handle)

    def load(
        self,
        path: str | os.PathLike[str],
        *,
        memory: Memory | None = None,
        exec: Exec | None = None,  # noqa: A002
    ) -> Program:
        """Loads a .ferry file, by default in the modes that it was saved with.

        The file holds native code. Trust it as you would a shared library.
        """
        return Program(self._handle.load(os.fsencode(path), memory, exec), self._handle)

    def put(self, value: Any, memory: Memory | None = None) -> Array:
        """Copies anything that NumPy or DLPack can read, in any layout, to the device.

        With no `memory`, the array is device-local, and a program that was built for another mode
        takes a copy, which is made once. With one, such a program refuses the array.
        """
        mode = "device-local" if memory is None else memory
        if isinstance(value, Array):
            return self._array(value._copy_to(self._handle, mode), value, mode, memory is None)
        tensor = transfer.to_tensor(value)
        return self._array(
            transfer.upload(self._handle, tensor, mode), tensor, mode, memory is None
        )

    def from_dlpack(
        self, value: Any, memory: Memory | None = None, *, copy: bool | None = None
    ) -> Array:
        """Shares a tensor's memory if the device can, and otherwise does as `put` does.

        It can if the tensor is dense, row-major and aligned to 64 bytes, and `memory` is None or
        importable. The tensor must then not be written while a call uses it.
        """
        if not hasattr(value, "__dlpack__"):
            raise SignatureError(f"this {type(value).__name__} has no __dlpack__; use put")
        tensor = dlpack.view_of(value, copy)
        if copy:
            return self.put(tensor, memory)
        mode = "host-local" if memory is None else memory
        self.memory_info(mode)  # refuses a name that is no mode's
        reason = "it is not dense and row-major"
        if tensor.flags.c_contiguous:
            try:
                buffer = self._handle.borrow(mode, transfer.bytes_of(tensor))
            except Error as error:
                reason = str(error)
            else:
                array = self._array(buffer, tensor, mode, memory is None)
                array._shared = True
                return array
        if copy is False and tensor.size:
            raise BufferError(f"the tensor cannot be shared: {reason}")
        return self.put(tensor, memory)

    def _array(self, buffer: _native.Buffer, like: Any, memory: str, movable: bool) -> Array:
        array = Array(buffer, Form(like.shape, like.dtype, memory, self._identity))
        array._copies = {} if movable else None
        return array

    def memory_info(self, memory: Memory) -> MemoryInfo:
        return MemoryInfo(*self._handle.memory_info(memory))

    @property
    def counters(self) -> dict[str, int]:
        """The ledger since it was opened: calls that have ended, and all between calls."""
        return self._handle.counters()

    def trim(self) -> None:
        """Gives the memory of dropped arrays back to the driver, not keeping it for reuse."""
        self._handle.trim()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Device) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._identity

    def __repr__(self) -> str:
        return f"<ferry.Device {self.name}: {self.description}>"


def load_driver(path: str | os.PathLike[str]) -> str:
    """Loads a driver plug-in, for the rest of the process. Returns the name that `Device` takes."""
    return _native.load_driver(os.fsencode(path))
