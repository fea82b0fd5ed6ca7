"""How compile time and run time grow, and what compiling costs beside XLA."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from bench.peers.contests import Contest, Json, check_results
from bench.peers.limits import largest_cache_bytes
from bench.peers.loaded import LoadedProgram
from bench.peers.surroundings import empty_cache
from bench.peers.timing import Schedule, alternate
from bench.peers.xla import compile_text
from ferry import Device
from ferry.jax import capture

_MOST_COMPILE_ROUNDS = 3
_WIDTH = 2048


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _cold_and_cached(device: Device, text: str) -> list[float]:
    with empty_cache():
        return [_seconds(partial(device.compile, text)) for _ in range(2)]


def time_compile(name: str, text: str, device: Device, schedule: Schedule) -> Json:
    rounds = [
        [*_cold_and_cached(device, text), _seconds(partial(compile_text, text))]
        for _ in range(min(schedule.rounds, _MOST_COMPILE_ROUNDS))
    ]
    contest = Contest(
        name, dict(zip(("cold", "cached", "xla"), zip(*rounds, strict=True), strict=True))
    )
    return contest.describe(
        cold_over_xla=contest.ratio("cold", "xla"), cached_over_cold=contest.ratio("cached", "cold")
    )


# Each step has constants of its own, so that no two kernels are alike.
def _maps(steps: int, x: Any, w: Any) -> Any:
    for step in range(4 * steps):
        x = jnp.tanh(x * (1 + step / 1024)) + w[0]
    return x


def _layers(steps: int, x: Any, w: Any) -> Any:
    for step in range(steps):
        x = jax.nn.softmax(x @ w * (1 + step / 1024))
    return x


def _loops(steps: int, x: Any, w: Any) -> Any:
    def halve(limit: float, x: Any) -> Any:
        return jax.lax.while_loop(lambda x: x.max() > limit, lambda x: x / 2 - w[0], x)

    for step in range(steps):
        x = halve(1 + step / 1024, x)
    return x


LONGER = {"maps": _maps, "layers": _layers, "loops": _loops}
LARGER: dict[str, Callable[[Any], Any]] = {
    "map": lambda x: 2 * x + 1,
    "column sums": lambda x: x.sum(axis=0),
    "softmax": jax.nn.softmax,
    "transpose": jnp.transpose,
    "product": lambda x: x @ x[:16].T,
}


def _growth(name: str, seconds: Sequence[Sequence[float]]) -> Json:
    contest = Contest(name, dict(zip(("once", "tenfold"), seconds, strict=True)))
    return contest.describe(growth=contest.ratio("tenfold", "once"))


def time_longer(name: str, device: Device, schedule: Schedule) -> Json:
    """Cold compile time, for ten times the operations."""
    x = np.zeros((64, 64), np.float32)
    texts = [jax.jit(partial(LONGER[name], steps)).lower(x, x).as_text() for steps in (20, 200)]
    rounds = [
        [_cold_and_cached(device, text)[0] for text in texts]
        for _ in range(min(schedule.rounds, _MOST_COMPILE_ROUNDS))
    ]
    return _growth(f"compile {name}", list(zip(*rounds, strict=True)))


def time_larger(name: str, device: Device, schedule: Schedule) -> Json:
    """Run time, for a tensor of twice the largest cache and for one of ten times that."""
    rows = max(2 * largest_cache_bytes(), 64 << 20) // (4 * _WIDTH)
    calls = {}
    for count in rows, 10 * rows:
        x = np.random.default_rng(0).random((count, _WIDTH), np.float32)
        model = capture(LARGER[name], x)
        program = LoadedProgram(device, model.program, [x])
        check_results(name, model, "ferry", program.call_and_read()[0])
        calls[str(count)] = program.call
    seconds = alternate(calls, replace(schedule, fewest_calls=1))
    return _growth(f"run {name}", list(seconds.values()))
