"""The machine's limits, as contenders: a fixed amount of arithmetic, and of reading from memory."""

import ctypes
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

_STEPS = 4_000_000  # about 10 ms, so that waking the threads is lost in it
_LEAST_BYTES = 512 << 20


def largest_cache_bytes() -> int:
    sizes = Path("/sys/devices/system/cpu/cpu0/cache").glob("index*/size")
    return max((int(path.read_text().rstrip("K\n")) << 10 for path in sizes), default=0)


def _build() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/limits.so"
        flags = ["-O2", "-march=native", "-ffp-contract=fast", "-shared", "-fPIC"]
        source = Path(__file__).with_suffix(".c")
        subprocess.run([os.environ.get("FERRY_CC", "cc"), *flags, source, "-o", path], check=True)
        library = ctypes.CDLL(path)
    library.multiply_and_add.argtypes = ctypes.c_long, ctypes.c_void_p
    library.multiply_and_add.restype = ctypes.c_double
    library.read_through.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p
    return library


class Limits:
    def __init__(self, threads: int) -> None:
        self._library = _build()
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads)
        self.bytes = max(_LEAST_BYTES, 8 * largest_cache_bytes()) // threads * threads
        self._memory: np.ndarray | None = None
        self.flops = threads * _STEPS * self._arithmetic(1)

    def _arithmetic(self, steps: int) -> float:
        return float(self._library.multiply_and_add(steps, (ctypes.c_float * 2)(0.5)))

    def _read(self, part: np.ndarray) -> None:
        self._library.read_through(part.ctypes.data, part.nbytes, (ctypes.c_float * 1)())

    def compute(self) -> None:
        """Does `flops` operations."""
        list(self._pool.map(self._arithmetic, [_STEPS] * self._threads))

    def read(self) -> None:
        """Reads `bytes`. NumPy asks for huge pages, as Ferry does."""
        if self._memory is None:
            self._memory = np.ones(self.bytes // 4, np.float32)
        list(self._pool.map(self._read, np.array_split(self._memory, self._threads)))
