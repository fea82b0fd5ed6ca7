"""f32 matrix products, against the BLAS that NumPy uses."""

import jax
import numpy as np

from bench.peers.contests import Contest, Json, check_results
from bench.peers.loaded import LoadedProgram
from bench.peers.timing import Schedule, alternate
from ferry import Device
from ferry.expected import Expected
from ferry.model import Model, Output
from ferry.sources import Uniform
from ferry.tensor import Tensor, TensorType

# Each factor's shape as it is stored. A ' transposes it.
PRODUCTS = (
    "256x256 256x256",
    "1024x1024 1024x1024",
    "2000x2000 2000x2000",
    "128x384 384x1536",
    "1x4096 4096x4096",
    "4096x4096 4096x1",
    "16x1024 1024x4096",
    "4096x1024 1024x16",
    "4096x16 16x4096",
    "32x16384 16384x32",
    "64x64x64 64x64x64",
    "16x256x256 16x256x256",
    "1024x1024' 1024x1024",
    "1024x1024 1024x1024'",
    "1024x1024' 1024x1024'",
    "8x2048 2048x2048'",
)


def time_product(name: str, device: Device, schedule: Schedule) -> Json:
    words = name.split()
    shapes = [tuple(map(int, word.rstrip("'").split("x"))) for word in words]
    stored = [Uniform(TensorType(shape), seed, -1, 1).load() for seed, shape in enumerate(shapes)]

    def factors(*values: Tensor) -> list[Tensor]:
        return [x.mT if word.endswith("'") else x for word, x in zip(words, values, strict=True)]

    def multiply(*values: Tensor) -> Tensor:
        left, right = factors(*values)
        return left @ right

    a, b = factors(*stored)
    reference = multiply(*(x.astype(np.float64) for x in stored)).astype(np.float32)
    text = jax.jit(multiply).lower(*stored).as_text()
    model = Model(text, [], [Output("product", Expected.from_reference(reference))])
    ferry = LoadedProgram(device, text, stored)
    c = np.empty_like(reference)
    calls = {"ferry": ferry.call, "blas": lambda: np.matmul(a, b, c)}
    contest = Contest(name, alternate(calls, schedule))
    check_results(name, model, "ferry", ferry.call_and_read()[0])
    check_results(name, model, "blas", [c])
    return contest.describe(blas=contest.ratio("blas"))
