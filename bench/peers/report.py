"""What a run was made on, and its results as text."""

import os
import platform
from dataclasses import asdict

import threadpoolctl

from bench.peers import iree, xla
from bench.peers.contests import Json
from bench.peers.timing import Schedule
from ferry import Device

_LABELS = {
    "xla": "over XLA",
    "iree": "over IREE",
    "blas": "of BLAS",
    "of_peak": "of FMA peak",
    "of_bandwidth": "of memory bandwidth",
    "two_threads": "two threads' speed-up",
    "crowded": "time with a core taken",
    "cold_over_xla": "over XLA's time",
    "cached_over_cold": "cached over cold",
    "growth": "tenfold",
}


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
        "iree": {"version": iree.version()},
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


def heading_text(context: Json) -> str:
    ferry, blas = context["ferry"], context["blas"]
    return (
        f"{context['cpu']}, {context['cores']} cores, load {context['load_average']:.1f}\n"
        f"Ferry on {ferry['threads']} threads for {ferry['architecture']}; "
        f"XLA:CPU of {context['xla']['version']}; IREE {context['iree']['version']}; "
        f"{blas['library']} {blas['version']} with its {blas['kernel']} kernel\n"
        "Each ratio is the median round's, with the range of the rounds."
    )


def row_text(row: Json) -> str:
    contender, seconds = next(iter(row["median_seconds"].items()))
    ratios = [
        f"{_LABELS[name]} {ratio['median']:.2f} ({ratio['low']:.2f} to {ratio['high']:.2f})"
        for name, ratio in row["ratios"].items()
    ]
    absence = row.get("iree", {}).get("absent")
    notes = [f"IREE {absence}"] if absence else []
    return (
        f"  {row['name']:<24}{contender:>6}{1e3 * seconds:>10.3f} ms  {', '.join(ratios + notes)}"
    )


def target_text(target: Json) -> str:
    side = "at_least" if "at_least" in target else "at_most"
    bound = f"{side.replace('_', ' ')} {target[side]}"
    verdict = "met" if target["met"] else "MISSED"
    return (
        f"  {target['measure']:<38}{bound:<15}{target['value']:6.2f}  {verdict:<8}{target['worst']}"
    )
