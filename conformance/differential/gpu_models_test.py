"""The built-in models on devices with a GPU's driver, and their kernels in the vendors' tools."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial

import pytest

from conformance.differential.devices import FERRY_RUN, LackingError, check_with_oclgrind, require
from conformance.differential.runner import ALL_CONFIGS, COVERING_CONFIGS, MODELS, Config, run
from models.export import DOWNLOADED, RECIPES

SMALL = ("cg", "chain", "counted_loop", "lstm", "moe", "ode")
TINY = ("chain", "counted_loop", "ode")
TARGETS = {"nvrtc": ("cuda:sm_80", "cuda:sm_90"), "hiprtc": ("hip:gfx90a", "hip:gfx1030")}


def case(*values, quick):
    return pytest.param(*values, marks=[] if quick else [pytest.mark.full])


@cache
def report_on_cpu(folder, config):
    return run(folder, config).report


def steps(report):
    return sum(loop["iterations"] for loop in report["loops"] if loop["data_dependent"])


def trips(report, per_step):
    """By site: in all, or else those of each step of a solver and those left over."""
    return {
        (site["location"], site["cause"]): (
            divmod(site["round_trips"], steps(report)) if per_step else site["round_trips"]
        )
        for site in report["sites"]
    }


def side_by_side(function, values):
    """Compilers and stand-ins each use one core."""
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(function, values))


@pytest.mark.parametrize(
    ("name", "memory"),
    [
        case(name, memory, quick=name in (SMALL if memory == "device-local" else TINY))
        for name in RECIPES
        for memory in ("device-local", "host-visible", "host-local")
    ],
)
def test_results_match_xla_and_trips_match_the_cpu_placed_alike(name, folder, memory, gpu):
    def check(config):
        report = run(folder, replace(config, device=gpu)).report
        alike = Config(detensor=config.detensor, exec=config.exec, like=gpu.split(":")[0])
        expected = report_on_cpu(folder, alike)
        per_step = steps(report) != steps(expected)
        assert trips(report, per_step) == trips(expected, per_step), config
        if not per_step:
            for counter in ("launches", "dispatches"):
                assert report["counters"][counter] == expected["counters"][counter], config

    require(gpu, memory)
    configs = [
        c for c in (ALL_CONFIGS if name in SMALL else COVERING_CONFIGS) if c.memory == memory
    ]
    # In this order, neighbours have different kernels to build.
    side_by_side(check, sorted(configs, key=lambda config: config.exec))


def build(model, target):
    command = [FERRY_RUN, model, "--target", target]
    environment = os.environ | {"VIRTUAL_ENV": sys.prefix}  # where ci/setup may have put NVRTC
    process = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if process.returncode == 3 and "cannot load" in process.stderr:
        raise LackingError(process.stderr.strip())
    return process


@pytest.mark.parametrize("compiler", TARGETS)
@pytest.mark.parametrize("name", [case(name, quick=name not in DOWNLOADED) for name in RECIPES])
def test_the_vendors_compilers_build_every_kernel(name, compiler):
    for process in side_by_side(partial(build, MODELS / name), TARGETS[compiler]):
        assert process.returncode == 0, process.stderr
        assert re.search(r"built [1-9]\d* kernel", process.stdout)


@pytest.mark.parametrize("target", ["cuda:sm_1", "cuda", "hip:gfx9999", "hip:sm_90", "metal"])
def test_an_unknown_target_is_an_error_and_not_a_crash(target):
    process = build(MODELS / "cg", target)
    assert process.returncode == 2
    assert target.split(":")[-1] in process.stderr


@pytest.mark.parametrize("name", [case(name, quick=name == "chain") for name in SMALL])
def test_oclgrind_finds_no_fault(name):
    check_with_oclgrind(MODELS / name)
