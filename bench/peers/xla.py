"""XLA:CPU as a peer: it compiles the very text that Ferry does, with JAX's own options."""

from collections.abc import Sequence
from typing import Any

import jax
import jax.extend.backend
import numpy as np

from ferry.tensor import Tensor

VERSION = f"jax {jax.__version__}"


def compile_text(text: str) -> Any:
    device = jax.devices("cpu")[0]
    options = jax.extend.backend.get_compile_options(num_replicas=1, num_partitions=1)
    return device.client.compile_and_load(text, [device], options)


class XlaProgram:
    """Compiled ahead, with its arguments on the device, and called below jax.jit's dispatch."""

    def __init__(self, text: str, arguments: Sequence[Tensor]) -> None:
        self._executable = compile_text(text)
        # The program has already fixed its types, so JAX must not narrow the 64-bit ones.
        with jax.enable_x64():
            self._arguments = jax.device_put(list(arguments), jax.devices("cpu")[0])

    def call(self) -> None:
        """Runs to the end, and releases the results unread."""
        for result in self._executable.execute(self._arguments):
            result.block_until_ready()

    def call_and_read(self) -> list[Tensor]:
        return [np.asarray(result) for result in self._executable.execute(self._arguments)]
