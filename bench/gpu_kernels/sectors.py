"""Runs a kernel's first warp on the host, and counts the sectors of memory that its loads touch.

The n-th load that each thread makes at one place in the source is one request. Data is all zeros,
so addresses that come from data look better than they are.
"""

import ctypes
import mmap
import subprocess
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from bench.gpu_kernels.plans import Dispatch

_STANDIN = Path(__file__).parents[2] / "conformance" / "standin" / "kernel"
_HEADERS = (_STANDIN / "abi.h", _STANDIN / "prelude.h", Path(__file__).with_name("loads.h"))
_WARP = 32
_SECTOR = 32
_ALIGNMENT = 64  # of buffers
_MOST_LOADS = 1 << 16  # of one thread; later ones are not counted


@dataclass(frozen=True)
class Traffic:
    sectors: int = 0  # summed over requests
    fewest_sectors: int = 0  # that could have held the same bytes
    loaded_bytes: int = 0
    wide_bytes: int = 0  # those in loads of 128 bits or more

    def plus(self, other: "Traffic", times: int = 1) -> "Traffic":
        return Traffic(*(own + times * getattr(other, name) for name, own in vars(self).items()))


class _Recording(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_size_t) for name in ("low", "high", "loads", "capacity", "count")
    )


def build_watched(source: Path) -> ctypes.CDLL:
    """Unoptimised, so that each load in the source is one load."""
    watched, library = source.with_suffix(".o"), source.with_suffix(".so")
    options = ["-std=c++17", "-w", "-fPIC", "-fsanitize=thread", "-D__CUDACC_RTC__"]
    options += [f"-include{header}" for header in _HEADERS]
    subprocess.run(["g++", *options, "-c", "-xc++", source, "-o", watched], check=True)
    subprocess.run(["g++", "-shared", "-Wl,-Bsymbolic", watched, "-o", library], check=True)
    return ctypes.CDLL(str(library))


def _request(loads: list[tuple[int, int]]) -> Traffic:
    size = loads[0][1]
    addresses = {address for address, _ in loads}
    sectors = {(address + end) // _SECTOR for address in addresses for end in (0, size - 1)}
    loaded = len(addresses) * size
    return Traffic(len(sectors), -(-loaded // _SECTOR), loaded, loaded if size >= 16 else 0)


def first_warp(library: ctypes.CDLL, dispatch: Dispatch) -> Traffic:
    """Each operand gets memory of its own, as well aligned as it would be on a device."""
    sizes = [(len(operand) // _ALIGNMENT + 2) * _ALIGNMENT for operand in dispatch.operands]
    memory = mmap.mmap(-1, sum(sizes), flags=mmap.MAP_PRIVATE)
    low = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    table = (ctypes.c_uint64 * (len(sizes) + 1))(*accumulate(sizes, initial=low))
    operands = [
        ctypes.c_uint64(slot << 48 | operand.start % _ALIGNMENT)
        for slot, operand in enumerate(dispatch.operands)
    ]
    loads = (ctypes.c_size_t * 3 * _MOST_LOADS)()
    requests = defaultdict(list)
    for thread in range(_WARP):
        recording = _Recording(low, low + len(memory), ctypes.addressof(loads), _MOST_LOADS, 0)
        library.become_thread(thread, ctypes.byref(recording))
        library[dispatch.symbol](table, *operands)
        visits: Counter[int] = Counter()
        for site, address, size in loads[: recording.count]:
            visits[site] += 1
            requests[site, visits[site]].append((address, size))
    total = Traffic()
    for request in requests.values():
        total = total.plus(_request(request))
    return total
