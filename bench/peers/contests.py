"""The comparisons: models against XLA, a product against BLAS too, and a call against JAX's."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import jax
import numpy as np

from bench.peers.loaded import LoadedProgram
from bench.peers.timing import Ratio, Schedule, alternate
from bench.peers.xla import XlaProgram
from ferry import Device
from ferry.expected import Expected
from ferry.jax import capture
from ferry.model import Input, Model, Output
from ferry.sources import Uniform
from ferry.tensor import Tensor, TensorType


class WrongOutputError(Exception):
    """A contender's results are wrong, so its time would mean nothing."""


@dataclass(frozen=True)
class Contest:
    name: str
    data_dependent: bool  # device data steers a loop or a branch
    seconds: Mapping[str, Sequence[float]]  # by contender, then by round

    def median(self, contender: str) -> float:
        return statistics.median(self.seconds[contender])

    def speedup(self, peer: str) -> Ratio:
        return Ratio.of(self.seconds["ferry"], self.seconds[peer])


def mean_speedup(contests: Sequence[Contest]) -> float | None:
    """The geometric mean against XLA, or None if there is no contest to take it over."""
    speedups = [contest.speedup("xla").median for contest in contests]
    return statistics.geometric_mean(speedups) if speedups else None


def check_results(name: str, model: Model, contender: str, results: Sequence[Tensor]) -> None:
    if mismatches := model.mismatches(results):
        raise WrongOutputError(f"{name}: {contender} is wrong: {mismatches[0]}")


def time_model(
    name: str,
    model: Model,
    device: Device,
    schedule: Schedule,
    others: Mapping[str, Callable[[], list[Tensor]]] | None = None,
) -> Contest:
    """Times Ferry, XLA and any `others`, once each has given the model's outputs."""
    arguments = [entry.load() for entry in model.inputs]
    others = others or {}

    check = partial(check_results, name, model)

    # This mode reads back exactly what steers control flow.
    _, counters = LoadedProgram(device, model.program, arguments, "loops").call_and_read()
    data_dependent = counters["round_trips"] > 0

    ferry = LoadedProgram(device, model.program, arguments)
    xla = XlaProgram(model.program, arguments)
    check("ferry", ferry.call_and_read()[0])
    check("xla", xla.call_and_read())
    for contender, call in others.items():
        check(contender, call())
    seconds = alternate({"ferry": ferry.call, "xla": xla.call, **others}, schedule)
    # What was timed were warm calls, which take other paths than a first call does.
    check("ferry", ferry.call_and_read()[0])
    return Contest(name, data_dependent, seconds)


def time_product(size: int, device: Device, schedule: Schedule) -> Contest:
    """Times the product of two square f32 matrices."""
    square = TensorType((size, size))
    t = f"tensor<{square}>"
    program = f"""
        func.func @main(%a: {t}, %b: {t}) -> {t} {{
          %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : ({t}, {t}) -> {t}
          return %c : {t}
        }}"""
    a, b = (Uniform(square, seed, -1, 1).load() for seed in (1, 2))
    reference = (a.astype(np.float64) @ b).astype(np.float32)
    output = Output("c", Expected.from_reference(reference))
    model = Model(program, [Input("a", a), Input("b", b)], [output])
    c = np.empty_like(a)
    return time_model("product", model, device, schedule, {"blas": lambda: [np.matmul(a, b, c)]})


def time_trivial_call(device: Device, schedule: Schedule) -> Contest:
    """Times the sum of two 4-element arrays as users call it: on the XLA side, through jax.jit."""
    values = np.arange(4, dtype=np.float32), np.ones(4, np.float32)
    jitted = jax.jit(lambda x, y: x + y)
    model = capture(jitted, *values)
    program = device.compile(model.program)
    x, y = map(device.put, values)
    jax_x, jax_y = jax.device_put(values, jax.devices("cpu")[0])
    calls: dict[str, Callable[[], object]] = {
        "ferry": lambda: program(x, y)[0].wait(),  # noqa: PLW0108, since the call is timed too
        "xla": lambda: jitted(jax_x, jax_y).block_until_ready(),
    }
    seconds = alternate(calls, schedule)
    for contender, call in calls.items():
        check_results("call", model, contender, [np.asarray(call())])
    return Contest("call", False, seconds)
