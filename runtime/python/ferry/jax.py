"""Turns a JAX function and its example arguments into a model folder, or into a program."""

import inspect
import os
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path, PurePosixPath
from typing import Any

try:
    import jax
    import jax.extend
except ModuleNotFoundError as error:
    error.msg += "; run pip install 'ferry-bench[jax]' (in a checkout: ci/setup jax)"
    raise
import numpy as np

from ferry.array import Array
from ferry.device import Detensor, Device, Exec, Memory
from ferry.expected import Expected
from ferry.jax_function import Function, is_key
from ferry.model import Input, Model, Output, write_model
from ferry.sources import Source
from ferry.tensor import Tensor

# Locations then name the user's lines, and never this file's.
jax.extend.source_info_util.register_exclusion(__file__)

# By default XLA skips the rounding to f16 or bf16 between fused operations; StableHLO does not.
REFERENCE_OPTIONS: dict[str, str | bool] = {"xla_allow_excess_precision": False}

_FILE_LOCATION = re.compile(r'(?<=loc\(")[^"]*/[^"]*(?=":\d)')


def export(
    f: Callable[..., Any],
    *args: Any,
    to: str | os.PathLike[str],
    description: str = "",
    max_output_elements: int | None = None,
) -> Path:
    """Writes `f`, its arguments and XLA's results to the folder `to`, and returns its path.

    `f` is a function that `jax.jit` accepts, or has already been given. Each leaf of `args` becomes
    a named input, whether `f` uses it or not; a leaf may be one of `ferry.sources`, which is
    described instead of stored. An output of more than `max_output_elements` is sampled.

    `to` must be new, be empty, or hold an earlier export, which is replaced. However this call
    ends, the folder holds the old model or the new one, whole.
    """
    model = capture(f, *args, description=description, max_output_elements=max_output_elements)
    write_model(model, to)
    return Path(to)


def capture(
    f: Callable[..., Any], *args: Any, description: str = "", max_output_elements: int | None = None
) -> Model:
    """Returns what `export` would write."""
    values = jax.tree.map(_host_value, args)
    static, traced, lowered = _lower(f, values)
    with _on_cpu():
        results = lowered.compile(REFERENCE_OPTIONS)(*_without(values, static))

    leaves = jax.tree.leaves(_without(args, static))
    inputs = [
        Input(name, _source(leaf, info.dtype))
        for name, leaf, info in zip(
            _argument_names(traced), leaves, jax.tree.leaves(traced.args_info), strict=True
        )
    ]
    outputs = [
        Output(
            f"result{jax.tree_util.keystr(path)}",
            Expected.from_reference(_to_numpy(result), max_output_elements),
        )
        for path, result in jax.tree.leaves_with_path(results)
    ]
    return Model(_text(lowered), inputs, outputs, description, producer=f"jax {jax.__version__}")


def compile(  # noqa: A001, as Device.compile
    f: Callable[..., Any],
    *args: Any,
    device: Device | str = "cpu",
    memory: Memory = "device-local",
    detensor: Detensor = "auto",
    exec: Exec = "graph",  # noqa: A002
) -> Function:
    """Compiles `f` for arguments like `args`, without running it.

    `f` and `args` are as for `export`; a leaf may also be a `jax.ShapeDtypeStruct`.
    """
    static, traced, lowered = _lower(f, jax.tree.map(_abstract_value, args))
    device = Device(device) if isinstance(device, str) else device
    program = device.compile(_text(lowered), memory=memory, detensor=detensor, exec=exec)
    arguments = jax.tree.structure(traced.args_info[0])
    return Function(program, {i: args[i] for i in static}, arguments, lowered.out_tree)


def _on_cpu() -> AbstractContextManager[object]:
    # The CPU is the reference everywhere: an accelerator's products may have less precision.
    context: AbstractContextManager[object] = jax.default_device(jax.devices("cpu")[0])
    return context


def _lower(
    f: Callable[..., Any], values: Sequence[Any]
) -> tuple[list[int], jax.stages.Traced, jax.stages.Lowered]:
    """Also returns the positions of the static arguments. Unused ones stay in the signature."""
    with _on_cpu():
        static = _static_positions(f, values)
        traced = jax.jit(f, static_argnums=static, keep_unused=True).trace(*values)
        return static, traced, traced.lower()


def _text(lowered: jax.stages.Lowered) -> str:
    return _shorten_paths(lowered.as_text(debug_info=True))


def _abstract_value(leaf: Any) -> Any:
    typed = leaf.type if isinstance(leaf, Source) else leaf
    if isinstance(leaf, Source | Array):
        return jax.ShapeDtypeStruct(typed.shape, typed.dtype)  # type: ignore[no-untyped-call]
    return _host_value(leaf)


def _host_value(leaf: Any) -> Any:
    if isinstance(leaf, Source):
        return leaf.load()
    if isinstance(leaf, Array):
        return np.asarray(leaf)
    return jax.device_get(leaf) if isinstance(leaf, jax.Array) else leaf


def _source(leaf: Any, dtype: Any) -> Source | Tensor:
    """The input for `leaf`, which JAX passes as `dtype`: without x64, that narrows 64-bit types."""
    if isinstance(leaf, Source):
        return leaf if leaf.type.dtype == dtype else leaf.load().astype(dtype)
    return _to_numpy(leaf) if is_key(leaf) else np.asarray(leaf).astype(dtype, copy=False)


def _to_numpy(array: jax.Array) -> Tensor:
    return np.asarray(jax.random.key_data(array) if is_key(array) else array)


def _argument_names(traced: jax.stages.Traced) -> Sequence[str]:
    names: Sequence[str] = traced.jaxpr.jaxpr.debug_info.arg_names
    return names


def _without(args: Sequence[Any], positions: Collection[int]) -> list[Any]:
    return [arg for position, arg in enumerate(args) if position not in positions]


def _static_positions(f: Callable[..., Any], args: Sequence[Any]) -> list[int]:
    """Which arguments a jitted `f` takes as static. JAX tells only the names of the others."""
    if not isinstance(f, jax.stages.Wrapped):
        return []
    traced = f.trace(*args)
    if len(traced.args_info[0]) == len(args):
        return []
    bound = inspect.signature(f).bind(*args)
    names: list[str] = []
    for name, value in bound.arguments.items():
        variadic = bound.signature.parameters[name].kind is inspect.Parameter.VAR_POSITIONAL
        names += [f"{name}[{i}]" for i in range(len(value))] if variadic else [name]
    dynamic = set(_argument_names(traced))
    return [
        position
        for position, (name, arg) in enumerate(zip(names, args, strict=True))
        for path, _ in jax.tree.leaves_with_path(arg)[:1]
        if name + jax.tree_util.keystr(path) not in dynamic
    ]


def _shorten_paths(program: str) -> str:
    """Rewrites the files in locations, so that they mean the same on any machine."""
    paths = {PurePosixPath(path) for path in _FILE_LOCATION.findall(program)}
    short = {path: _short_path(path, paths - {path}) for path in paths}
    return _FILE_LOCATION.sub(lambda match: short[PurePosixPath(match[0])], program)


def _short_path(path: PurePosixPath, others: Collection[PurePosixPath]) -> str:
    """The shortest ending that no other file has. A library's file stays recognisable as one."""
    parts = path.relative_to(path.anchor).parts
    for length in range(1, len(parts) + 1):
        if parts[-length] in ("site-packages", "dist-packages"):
            return "/".join(parts[-length:])
    endings = (parts[-length:] for length in range(1, len(parts)))
    unique = (e for e in endings if all(other.parts[-len(e) :] != e for other in others))
    return "/".join(next(unique, parts))
