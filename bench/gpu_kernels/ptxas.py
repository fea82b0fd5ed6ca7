"""What NVRTC and the ptxas inside it make of CUDA source."""

import ctypes
import os
import re
import sysconfig
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ferry_cli.errors import CommandError, Exit

# Those of runtime/rtc/rtc.c that are not NVRTC's defaults. A cached build would have no report.
_OPTIONS = ("--fmad=false", "--ptxas-options=-v", "--no-cache")

# The table of buffers is read with plain 64-bit loads, one for each operand.
_TABLE_LOAD = re.compile(r"ld\.global\.u64\s+%rd\d+, \[%rd\d+\];")
_LOAD = re.compile(r"\bld((?:\.\w+)*?)(?:\.v(\d))?\.[bsuf](\d+)\s")


@dataclass(frozen=True)
class Report:
    registers: int  # the most of any kernel
    spilled_bytes: int
    frame_bytes: int  # of local memory, which holds spills and arrays
    loads: Counter[tuple[str, int]]  # instructions, by kind and bits


@cache
def _nvrtc() -> ctypes.CDLL:
    wheel = Path(sysconfig.get_path("purelib"), "nvidia", "cu13")
    roots = [os.environ.get("CUDA_HOME"), os.environ.get("CUDA_PATH"), wheel, "/usr/local/cuda"]
    for root in filter(None, roots):
        for library in Path(root).glob("lib*/libnvrtc.so.13"):
            for builtins in library.parent.glob("libnvrtc-builtins.so.*"):
                ctypes.CDLL(str(builtins))  # NVRTC asks the loader, which knows no wheel's folder
            return ctypes.CDLL(str(library))
    raise CommandError("cannot load NVRTC 13; run ci/setup dev, or set CUDA_HOME", Exit.DEVICE)


def _text(program: ctypes.c_void_p, getter: str) -> str:
    size = ctypes.c_size_t()
    _nvrtc()[f"{getter}Size"](program, ctypes.byref(size))
    text = ctypes.create_string_buffer(size.value)
    _nvrtc()[getter](program, text)
    return text.value.decode()


def _build(source: str, architecture: str) -> tuple[str, str]:
    """The log and the PTX."""
    program = ctypes.c_void_p()
    _nvrtc().nvrtcCreateProgram(ctypes.byref(program), source.encode(), b"k.cu", 0, None, None)
    options = [option.encode() for option in (f"--gpu-architecture={architecture}", *_OPTIONS)]
    array = (ctypes.c_char_p * len(options))(*options)
    failed = _nvrtc().nvrtcCompileProgram(program, len(options), array)
    log, ptx = _text(program, "nvrtcGetProgramLog"), _text(program, "nvrtcGetPTX")
    _nvrtc().nvrtcDestroyProgram(ctypes.byref(program))
    if failed or "bytes stack frame" not in log:
        raise CommandError(f"NVRTC gave no report from ptxas:\n{log}", Exit.CHECK_FAILED)
    return log, ptx


def _count_loads(ptx: str) -> Counter[tuple[str, int]]:
    loads: Counter[tuple[str, int]] = Counter()
    for qualifiers, lanes, bits in _LOAD.findall(_TABLE_LOAD.sub("", ptx)):
        words = set(qualifiers.split("."))
        if not words & {"param", "shared", "local", "const", "volatile"}:
            kind = "read-only" if "nc" in words else "global" if "global" in words else "generic"
            loads[kind, int(lanes or 1) * int(bits)] += 1
    return loads


def report_on(source: str, architecture: str) -> Report:
    log, ptx = _build(source, architecture)

    def figures(pattern: str) -> list[int]:
        return [int(figure) for figure in re.findall(pattern, log)]

    return Report(
        max(figures(r"Used (\d+) registers")),
        sum(figures(r"(\d+) bytes spill stores")),
        sum(figures(r"(\d+) bytes stack frame")),
        _count_loads(ptx),
    )
