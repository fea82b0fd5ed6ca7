"""The results as a JSON document, and that document as text."""

import os
import platform
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import threadpoolctl

from bench.peers import xla
from bench.peers.contests import Contest, mean_speedup
from bench.peers.timing import Schedule
from ferry import Device

Json = dict[str, Any]


def describe_context(device: Device, schedule: Schedule) -> Json:
    blas = _numpy_blas()
    return {
        "cpu": device.description,
        "system": platform.platform(),
        "cores": len(os.sched_getaffinity(0)),
        "load_average": os.getloadavg()[0],
        "schedule": asdict(schedule),
        "ferry": {"architecture": device.architecture, "threads": device.threads},
        "xla": {"version": xla.VERSION},
        "blas": {
            "library": blas.get("internal_api"),
            "version": blas.get("version"),
            "kernel": blas.get("architecture"),
            "threads": blas.get("num_threads"),
        },
    }


def _numpy_blas() -> Json:
    """Empty if it is unknown. SciPy, which JAX imports, may have loaded a second BLAS."""
    loaded = [dict(info) for info in threadpoolctl.threadpool_info() if info["user_api"] == "blas"]
    bundled = [info for info in loaded if "numpy" in str(info["filepath"])]
    return [*bundled, *loaded, {}][0]


def describe_contest(contest: Contest) -> Json:
    peers = [name for name in contest.seconds if name != "ferry"]
    return {
        "name": contest.name,
        "data_dependent": contest.data_dependent,
        "median_seconds": {name: contest.median(name) for name in contest.seconds},
        "speedup": {peer: asdict(contest.speedup(peer)) for peer in peers},
        "rounds": dict(contest.seconds),
    }


def describe_product(contest: Contest, size: int) -> Json:
    gflops = {name: 2e-9 * size**3 / contest.median(name) for name in contest.seconds}
    return describe_contest(contest) | {"size": size, "gflops": gflops}


def describe_means(contests: Sequence[Contest]) -> Json:
    static = [contest for contest in contests if not contest.data_dependent]
    return {"all": mean_speedup(contests), "not_data_dependent": mean_speedup(static)}


def heading_text(context: Json) -> str:
    ferry = context["ferry"]
    return (
        f"{context['cpu']}, {context['cores']} cores, load {context['load_average']:.1f}\n"
        f"Ferry on {ferry['threads']} threads for {ferry['architecture']}; "
        f"XLA:CPU of {context['xla']['version']}\n\n"
        f"{'model':<16}{'Ferry, ms':>11}{'XLA, ms':>11}  speed-up (range of rounds)"
    )


def model_text(model: Json) -> str:
    seconds = model["median_seconds"]
    return (
        f"{model['name']:<16}{1e3 * seconds['ferry']:>11.3f}{1e3 * seconds['xla']:>11.3f}"
        f"  {_ratio_text(model['speedup']['xla'])}"
        f"{'  data-dependent' if model['data_dependent'] else ''}"
    )


def means_text(means: Json) -> str:
    labels = {"not_data_dependent": "with no data-dependent control flow", "all": "above"}
    return "\n".join(
        f"geometric mean of the models {label}: {means[key]:.2f}x"
        for key, label in labels.items()
        if means[key] is not None
    )


def call_text(call: Json) -> str:
    seconds = call["median_seconds"]
    return (
        f"a trivial call from Python with its wait, us: Ferry {1e6 * seconds['ferry']:.1f}, "
        f"jax.jit {1e6 * seconds['xla']:.1f}; speed-up {_ratio_text(call['speedup']['xla'])}"
    )


def product_text(product: Json, blas: Json) -> str:
    rates = product["gflops"]
    return (
        f"{product['size']}^3 f32 product, GFLOP/s: "
        f"Ferry {rates['ferry']:.0f}, XLA {rates['xla']:.0f}, BLAS {rates['blas']:.0f}\n"
        f"Ferry is {_ratio_text(product['speedup']['blas'])} of {blas['library']} "
        f"{blas['version']}, with its {blas['kernel']} kernel on {blas['threads']} threads"
    )


def _ratio_text(ratio: Json) -> str:
    return f"{ratio['median']:.2f}x ({ratio['low']:.2f} to {ratio['high']:.2f})"
