"""IREE as a peer: each model gets the fastest of the documented settings that work for it."""

import importlib.metadata
import importlib.util
import multiprocessing
import time
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np

from ferry.model import read_model
from ferry.tensor import Tensor

_STACK_BYTES = 1 << 20  # with its default of 32 KiB, IREE refuses the encoders
_FOR_THIS_CPU = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    f"--iree-llvmcpu-stack-allocation-limit={_STACK_BYTES}",
)
_OPTIMIZED = (
    ("--iree-opt-level=O3",),
    ("--iree-opt-level=O3", "--iree-opt-data-tiling", "--iree-llvmcpu-enable-ukernels=all"),
)
_PLAIN = ("--iree-opt-level=O0",)  # optimized, some programs with branches never end
_DRIVERS = ("local-sync", "local-task")
_TRIAL_SECONDS = 0.3
_PATIENCE_SECONDS = 20


class AbsentError(Exception):
    """IREE has no time for this model, and the message says why."""


@dataclass(frozen=True)
class Build:
    flags: tuple[str, ...]
    driver: str
    module: bytes


class IreeProgram:
    """Compiled ahead, with its arguments on the device. Its calls return once they have ended."""

    def __init__(self, build: Build, arguments: Sequence[Tensor]) -> None:
        from iree import runtime

        runtime.flags.parse_flags(f"--task_worker_stack_size={2 * _STACK_BYTES}")
        config = runtime.Config(build.driver)
        module = runtime.VmModule.copy_buffer(config.vm_instance, build.module)
        self._main = runtime.load_vm_module(module, config)["main"]
        self._arguments = [runtime.asdevicearray(config.device, x) for x in arguments]

    def call(self) -> None:
        self._main(*self._arguments)

    def call_and_read(self) -> list[Tensor]:
        results = self._main(*self._arguments)
        return [np.array(x.to_host()) for x in (results if type(results) is tuple else [results])]


def version() -> str | None:
    return importlib.metadata.version("iree-base-compiler") if _is_installed() else None


def _is_installed() -> bool:
    return importlib.util.find_spec("iree") is not None


def _compile(text: str, flags: Sequence[str]) -> bytes:
    from iree import compiler

    try:
        return bytes(compiler.compile_str(text, extra_args=[*_FOR_THIS_CPU, *flags]))
    except compiler.CompilerToolError as error:
        causes = [line.partition("error: ")[2] for line in str(error).splitlines()]
        raise AbsentError(f"cannot compile it: {next(filter(None, causes), '')[:120]}") from None


def _time(build: Build, folder: Path) -> float:
    model = read_model(folder)
    try:
        program = IreeProgram(build, [entry.load() for entry in model.inputs])
        mismatches = model.mismatches(program.call_and_read())
    except (RuntimeError, ValueError) as error:
        raise AbsentError(f"cannot run it: {str(error).splitlines()[0][:120]}") from None
    if mismatches:
        raise AbsentError(f"is wrong: {mismatches[0]}")
    durations: list[float] = []
    while sum(durations) < _TRIAL_SECONDS:
        start = time.perf_counter()
        program.call()
        durations.append(time.perf_counter() - start)
    return min(durations)


def _send_time(build: Build, folder: Path, answer: Connection) -> None:
    try:
        answer.send(_time(build, folder))
    except AbsentError as fault:
        answer.send(fault)


def _time_apart(build: Build, folder: Path) -> float:
    """In another process, since a bad build can crash or never end."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_send_time, args=(build, folder, sender))
    with receiver:
        with sender:
            process.start()
        try:
            if not receiver.poll(_PATIENCE_SECONDS):
                raise AbsentError(f"did not end in {_PATIENCE_SECONDS} s")
            answer: float | AbsentError = receiver.recv()
        except EOFError:
            raise AbsentError("crashed") from None
        finally:
            process.kill()
            process.join()
    if isinstance(answer, AbsentError):
        raise answer
    return answer


def best_build(text: str, folder: Path) -> Build:
    """Raises the first setting's AbsentError if none gives the model's outputs."""
    if not _is_installed():
        raise AbsentError("is not installed; run ci/setup iree")
    seconds: dict[Build, float] = {}
    faults = []
    for flags in (*_OPTIMIZED, _PLAIN):
        if seconds and flags is _PLAIN:
            break
        try:
            module = _compile(text, flags)
            for build in (Build(flags, driver, module) for driver in _DRIVERS):
                seconds[build] = _time_apart(build, folder)
        except AbsentError as fault:
            faults.append(fault)
    if not seconds:
        raise faults[0]
    return min(seconds, key=seconds.__getitem__)
