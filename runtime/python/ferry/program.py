"""Compiled programs, and calls of them."""

import os
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from ferry import _native, tracing, transfer
from ferry.array import Array, Form
from ferry.errors import Error, SignatureError
from ferry.recording import active, note
from ferry.tensor import Tensor, TensorType, type_of

if TYPE_CHECKING:
    from ferry.device import Device

# A call's results are allocated when it is made, so a loop must not run far ahead of the device.
_BACKLOG_BYTES = 256 << 20
_BYTES_PER_CALL = 1024


@dataclass(frozen=True)
class TensorInfo:
    """An argument or a result. `name` is from the program's locations, and may be empty."""

    name: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]


@dataclass(frozen=True)
class Site:
    """A place in a program that made round trips."""

    location: str
    cause: str
    round_trips: int


class _LastCall(threading.local):
    call: _native.Call | None = None
    backlog = 0


def _infos(tensors: list[tuple[str | None, list[int], str]]) -> tuple[TensorInfo, ...]:
    return tuple(
        TensorInfo(name or "", tuple(shape), TensorType((), element).dtype)
        for name, shape, element in tensors
    )


class Program:
    """A program on a device, made by `Device.compile` or `load`. Many threads may call it."""

    def __init__(self, executable: _native.Executable, device: _native.Device) -> None:
        self._executable = executable
        self._device = device
        self.memory = executable.memory()
        self.arguments = _infos(executable.arguments())
        self.results = _infos(executable.results())
        place = self.memory, device.identity()
        self._argument_forms = [Form(info.shape, info.dtype, *place) for info in self.arguments]
        self._result_forms = [Form(info.shape, info.dtype, *place) for info in self.results]
        self._bytes = _BYTES_PER_CALL + sum(form.nbytes for form in self._result_forms)
        self._last = _LastCall()

    @property
    def device(self) -> "Device":
        from ferry.device import Device

        return Device._of(self._device)

    def __call__(self, *arguments: Any) -> list[Array]:
        """Starts a call, and returns its results before they are ready.

        An argument may be a result that is not ready either. One that is not an Array is uploaded.
        """
        forms = self._argument_forms
        if len(arguments) != len(forms):
            expected = f"{len(forms)} argument{'' if len(forms) == 1 else 's'}"
            raise SignatureError(f"the program takes {expected}, but was given {len(arguments)}")
        buffers: list[_native.Buffer] = []
        earlier: dict[_native.Call, int] = {}
        for value in arguments:
            if type(value) is Array and value._form == forms[len(buffers)]:
                buffers.append(value._buffer)
                if producer := value._call:
                    earlier[producer] = value._backlog
            else:
                buffers.append(self._convert(len(buffers), value))

        last = self._last
        backlog = self._keep_pace(last.call, last.backlog) if last.call else 0
        for producer, bytes_ahead in earlier.items():
            backlog = max(backlog, self._keep_pace(producer, bytes_ahead))
        call, results = self._executable.start(tuple(buffers), tuple(earlier))
        last.call, last.backlog = call, backlog
        if active.get():
            note(calls=1)
        if trace := tracing.running:
            trace._follow(call)
        forms = self._result_forms
        return [Array(buffer, forms[i], call, backlog) for i, buffer in enumerate(results)]

    def _keep_pace(self, call: _native.Call, backlog: int) -> int:
        """The backlog of a call that follows `call`. Waits for that if it is far behind."""
        return 0 if call.wait(None if backlog > _BACKLOG_BYTES else 0) else backlog + self._bytes

    def _convert(self, index: int, value: Any) -> _native.Buffer:
        form, name = self._argument_forms[index], self.arguments[index].name
        try:
            if isinstance(value, Array):
                return self._move(value, form)
            return transfer.upload(self._device, _as_argument(value, form), self.memory)
        except SignatureError as error:
            place = f"argument {index} ({name})" if name else f"argument {index}"
            raise SignatureError(f"{place}: {error}") from None

    def _move(self, array: Array, form: Form) -> _native.Buffer:
        """The buffer for an array that is not just as the program takes it."""
        _check_type(array._form.type, form)
        if array._form.device != form.device:
            raise SignatureError(
                f"the array is on another device than the program (each ferry.Device() is one, "
                f"and this is a {array.device.name}); copy it with program.device.put(array)"
            )
        if array._copies is None:
            raise SignatureError(
                f"the array is {array.memory}, but the program was built for {form.memory}; "
                f"copy it with device.put(array, memory={form.memory!r})"
            )
        if array._shared or form.memory not in array._copies:
            array._copies[form.memory] = array._copy_to(self._device, form.memory)
        return array._copies[form.memory]

    def _finished_call(self) -> _native.Call:
        if not (call := self._last.call):
            raise Error("this thread has not called the program yet")
        note(waits=1)
        call.wait(None)
        call.check()
        return call

    @property
    def counters(self) -> dict[str, int]:
        """The ledger of this thread's last call. Waits for that, and raises if it failed."""
        return self._finished_call().counters()

    @property
    def sites(self) -> list[Site]:
        """Where this thread's last call made round trips, worst first. Waits as `counters` does."""
        return [Site(*site) for site in self._finished_call().sites()]

    def cancel(self) -> None:
        """Stops this thread's last call, unless it has ended."""
        if call := self._last.call:
            call.cancel()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .ferry file, which `Device.load` and every command take."""
        self._executable.save(os.fsencode(path))

    def __repr__(self) -> str:
        arguments, results = (
            ", ".join(str(form.type) for form in forms)
            for forms in (self._argument_forms, self._result_forms)
        )
        return f"<ferry.Program ({arguments}) -> ({results}), {self.memory}>"


def _as_argument(value: Any, form: Form) -> Tensor:
    literal = transfer.is_literal(value)
    tensor = transfer.literal_as(value, form.dtype) if literal else transfer.to_tensor(value)
    if tensor.shape != form.shape or tensor.dtype != form.dtype:
        _check_type(type_of(tensor), form)
    return tensor


def _check_type(given: TensorType, form: Form) -> None:
    if given != form.type:
        advice = f"; convert it to {form.dtype}" if given.shape == form.shape else ""
        raise SignatureError(f"the program takes {form.type}, but was given {given}{advice}")


def cancel_all() -> None:
    """Asks every call in the process to stop, including those whose results have been dropped."""
    _native.cancel_all()


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Loads a shared library of custom-call handlers, for the rest of the process."""
    _native.load_plugin(os.fsencode(path))
