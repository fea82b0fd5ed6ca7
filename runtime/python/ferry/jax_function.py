"""A Ferry program that is called as the JAX function that it came from was."""

from collections.abc import Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from ferry.errors import SignatureError
from ferry.program import Program, TensorInfo


def is_key(value: Any) -> bool:
    return isinstance(value, jax.Array) and jnp.issubdtype(value.dtype, jax.dtypes.prng_key)


class Function:
    """Takes pytrees like the examples, and returns at once a pytree of `ferry.Array`s."""

    def __init__(
        self, program: Program, static: Mapping[int, Any], arguments: Any, results: Any
    ) -> None:
        self.program = program
        self._static = static
        self._arguments = arguments
        self._results = results

    @property
    def counters(self) -> dict[str, int]:
        return self.program.counters

    def __call__(self, *args: Any) -> Any:
        leaves, structure = jax.tree.flatten(self._dynamic(args) if self._static else args)
        if structure != self._arguments:
            raise SignatureError(
                f"the function was compiled for {self._arguments}, but was given {structure}"
            )
        results = self.program(*map(_as_jax_would, leaves, self.program.arguments))
        return self._results.unflatten(results)

    def _dynamic(self, args: Sequence[Any]) -> tuple[Any, ...]:
        for position, value in self._static.items():
            if position >= len(args) or args[position] != value:
                raise SignatureError(
                    f"argument {position} is static, and the function was compiled for {value!r}"
                )
        return tuple(arg for position, arg in enumerate(args) if position not in self._static)


def _as_jax_would(leaf: Any, argument: TensorInfo) -> Any:
    """A key is its data, and without x64 a 64-bit array is narrowed."""
    if isinstance(leaf, np.ndarray | np.generic):
        narrowed = jax.dtypes.canonicalize_dtype(leaf.dtype.newbyteorder("="))
        return leaf.astype(narrowed, copy=False) if narrowed == argument.dtype else leaf
    return jax.random.key_data(leaf) if is_key(leaf) else leaf
