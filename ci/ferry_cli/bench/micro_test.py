"""Tests of the microbenchmarks: that each runs on each driver, and that its checks can fail."""

import os
import subprocess
from pathlib import Path

import pytest

from conformance.differential.devices import FERRY_RUN, LackingError, launcher, require
from ferry_cli.bench.families import FAMILIES

QUICK = ["--min-time=0.001", "--json=report.json"]
SMALL = "--filter=^micro/(round|launch|graph|alloc|sema|compile)|/4KiB$|/256$"

# Each replaces one function of the runtime, which it can reach as REAL.
_PRELUDE = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stddef.h>
#define REAL ((void *(*)(void *, size_t, char *, size_t))dlsym(RTLD_NEXT, __func__))
#define COPY(name) void *ferry_buffer_##name(void *buffer, size_t offset, char *data, size_t size)
"""
FLIPS_A_BIT = (
    "COPY(read) { void *s = REAL(buffer, offset, data, size); data[size - 1] ^= 1; return s; }"
)
READS_ONCE = "COPY(read) { static int n; return n++ ? 0 : REAL(buffer, offset, data, size); }"
WRITES_TWICE = (
    "COPY(write) { static int n; return ++n > 2 ? 0 : REAL(buffer, offset, data, size); }"
)
NEVER_TRIMS = "void ferry_device_trim(void *device) {}"


def bench_on(device, *words, **settings):
    try:
        require(device, "device-local")
    except LackingError as lack:
        pytest.skip(str(lack))
    command = [*launcher(device), FERRY_RUN.with_name("ferry-bench"), f"--device={device}", *words]
    subprocess.run([*command, *QUICK], env=os.environ | settings, check=True)


def test_every_family_has_a_table_and_covers_the_modes(ferry):
    names = ferry("bench", "--filter=^micro/", "--list").stdout.split()
    assert {name.split("/")[1] for name in names} == set(FAMILIES)
    assert {"micro/launch/cpu/stream", "micro/d2d_bandwidth/cpu/host-visible/128MiB"} < set(names)
    chosen = ferry("bench", "--filter=^micro/", "--memory=host-local", "--exec=graph", "--list")
    assert set(chosen.stdout.split()) == {
        name for name in names if not any(w in name for w in ("device-local", "visible", "stream"))
    }


def test_rates_follow_from_the_times_and_are_labelled(ferry, report):
    done = ferry("bench", SMALL, "--memory=device-local", "--repetitions=2", *QUICK)
    rows = report("bench")["benchmarks"]
    families = {row["name"].split("/")[1] for row in rows}
    assert families == set(FAMILIES) - {"kernel_bandwidth"}
    assert all(FAMILIES[name].title in done.stdout for name in families)
    assert done.stdout.count(": on host memory") == len(families)
    assert all(row["label"].endswith("on host memory") for row in rows)

    work = {"4KiB": ("bytes", 4096), "256": ("flop", 2 * 256**3)}
    for row in rows:
        _, family, *_, case = row["name"].split("/")
        if case in work:
            unit, count = work[case]
            assert row[f"{unit}_per_second"] * row["real_time"] == pytest.approx(1e9 * count)
        if family == "round_trip":
            assert row["items_per_call"] == row["round_trips"]
        if family == "launch":
            further = (row["items_per_call"] - 1) * row["marginal_time"]
            assert row["baseline_time"] + further == pytest.approx(row["real_time"])


@pytest.mark.parametrize(
    "chosen",
    [
        "--filter=launch|graph_build.*/10$|queue|local/driver|4KiB",
        pytest.param("--filter=[^8]$", marks=pytest.mark.full),  # matmul/2048 takes minutes there
    ],
    ids=["some", "all"],
)
@pytest.mark.parametrize("device", ["opencl", "cuda", "hip"])
def test_every_driver_runs_them(report, device, chosen):
    bench_on(device, chosen)
    rows = [row for row in report("bench")["benchmarks"] if "skipped" not in row]
    assert len(rows) > 10
    for row in rows:
        config = row["config"]
        assert row["check"] == "passed"
        assert row.get("label", "").endswith(config.get("caveat", ""))
        assert all(any(map(str.isdigit, config[tool])) for tool in ("driver", "compiler"))


def test_a_mode_that_the_device_lacks_is_skipped(report):
    bench_on("cuda", "--filter=d2d.*4KiB", FERRY_STANDIN_LACKS="managed")
    local, visible, _ = report("bench")["benchmarks"]
    if "stand-in" not in local.get("label", ""):
        pytest.skip("a real device cannot be made to lack a mode")
    assert "has no host-visible memory" in visible["skip_message"]


@pytest.mark.parametrize(
    ("fault", "chosen"),
    [
        (FLIPS_A_BIT, "^micro/(round|launch|graph|alloc)|queue|cached|/4KiB$|/256$"),
        (READS_ONCE, "/d2h.*4KiB"),
        (WRITES_TWICE, "/h2d.*4KiB"),
        (NEVER_TRIMS, "/driver$"),
        pytest.param(FLIPS_A_BIT, "kernel_bandwidth|cold", marks=pytest.mark.full),
    ],
    ids=["wrong", "lazy-read", "lazy-write", "cached", "wrong-and-slow"],
)
def test_work_that_is_wrong_or_undone_gets_no_time(ferry, report, monkeypatch, fault, chosen):
    build = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", "fault.so", "-ldl"]
    subprocess.run(build, input=_PRELUDE + fault, text=True, check=True)
    monkeypatch.setenv("LD_PRELOAD", str(Path("fault.so").absolute()))
    monkeypatch.setenv("ASAN_OPTIONS", "verify_asan_link_order=0")
    words = [f"--filter={chosen}", "--memory=device-local", *QUICK]
    ferry(*words, program="ferry-bench", status=1)
    assert all("expected" in row["error_message"] for row in report("bench")["benchmarks"])


@pytest.mark.parametrize("device", ["cpu", pytest.param("opencl", marks=pytest.mark.full)])
def test_compiling_is_cold_or_cached_as_named_and_leaves_no_trace(report, tmp_path, device):
    compiler = tmp_path / "cc"
    compiler.write_text(f'#!/bin/sh\n[ "$1" = --version ] || echo >>{tmp_path}/log\nexec cc "$@"\n')
    compiler.chmod(0o755)
    (mine := tmp_path / "mine").mkdir()
    places = dict.fromkeys(["HOME", "FERRY_CACHE_DIR", "POCL_CACHE_DIR", "TMPDIR"], str(mine))
    builds = {}
    for state in ("cached", "cold"):
        (log := tmp_path / "log").write_text("")
        words = [f"--filter=compile.*{state}", "--repetitions=2"]
        bench_on(device, *words, FERRY_CC=str(compiler), FERRY_CACHE_SIZE="0", **places)
        builds[state] = len(log.read_text())
    assert not list(mine.iterdir())
    if device == "cpu":  # two programs are built before either timing starts
        timed = sum(row["iterations"] for row in report("bench")["benchmarks"])
        assert builds["cold"] == builds["cached"] // 2 * (2 + timed) > 0
