"""Ferry's speed targets, and how a run's results stand against them."""

import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence

from bench.peers.contests import Json

THREADED = ("encoder", "resnet18", "gpt_decode")
_DENSE = ("encoder", "resnet18")


def _medians(rows: Iterable[Json], ratio: str, names: Sequence[str] = ()) -> dict[str, float]:
    return {
        row["name"]: row["ratios"][ratio]["median"]
        for row in rows
        if ratio in row["ratios"] and (not names or row["name"] in names)
    }


def _mean(values: Mapping[str, float]) -> dict[str, float]:
    return {f"mean of {len(values)}": statistics.geometric_mean(values.values())} if values else {}


def judge(sections: Mapping[str, Sequence[Json]]) -> list[Json]:
    """The worst case of each target that the run has measured."""
    models, threads, compiles = (
        sections.get(name, []) for name in ("models", "threads", "compile")
    )
    xla, iree = _medians(models, "xla"), _medians(models, "iree")
    best_peer = {name: min(ratio, iree.get(name, ratio)) for name, ratio in xla.items()}
    memory = {
        row["name"]: row["peak_resident_bytes"] / row["argument_bytes"]
        for row in models
        if row["name"] == "distilgpt2"
    }
    targets: list[tuple[str, Mapping[str, float], Callable[..., str], float]] = [
        ("speed-up over XLA", _mean(xla), min, 2),
        ("speed-up over the faster peer", best_peer, min, 1),
        ("products, of BLAS's rate", _medians(sections.get("products", []), "blas"), min, 0.9),
        ("share of memory bandwidth", _medians(models, "of_bandwidth", ["distilgpt2"]), min, 0.85),
        ("share of FMA peak", _medians(models, "of_peak", _DENSE), min, 0.65),
        ("two threads against one", _medians(threads, "two_threads", _DENSE), min, 1.7),
        ("a core taken, over one thread's time", _medians(threads, "crowded"), max, 1.3),
        ("cold compile, over XLA's", _mean(_medians(compiles, "cold_over_xla")), max, 2),
        ("cached compile, over cold", _medians(compiles, "cached_over_cold"), max, 0.1),
        ("peak memory, over the weights", memory, max, 1.25),
        ("time for ten times as much", _medians(sections.get("growth", []), "growth"), max, 12),
        ("a trivial call, speed-up over JAX", _medians(sections.get("call", []), "xla"), min, 1),
    ]
    return [
        {
            "measure": measure,
            "at_least" if worst is min else "at_most": bound,
            "worst": (name := worst(values, key=values.get)),
            "value": values[name],
            "met": values[name] >= bound if worst is min else values[name] <= bound,
        }
        for measure, values, worst, bound in targets
        if values
    ]
