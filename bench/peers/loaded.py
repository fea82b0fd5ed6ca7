"""Ferry as a contender, called through its Python module."""

from collections.abc import Sequence

import numpy as np

import ferry
from ferry.device import Detensor
from ferry.tensor import Tensor


class LoadedProgram:
    """Compiled ahead, with its arguments on the device."""

    def __init__(
        self,
        device: ferry.Device,
        text: str,
        arguments: Sequence[Tensor],
        detensor: Detensor = "auto",
    ) -> None:
        self._program = device.compile(text, detensor=detensor)
        self._arguments = [device.put(argument) for argument in arguments]

    def call(self) -> None:
        """Runs to the end, and releases the results unread. They all become ready together."""
        self._program(*self._arguments)[0].wait()

    def call_and_read(self) -> tuple[list[Tensor], dict[str, int]]:
        """Returns the results and the counters."""
        results = self._program(*self._arguments)
        return [np.asarray(result) for result in results], self._program.counters
