"""Tests of what the commands say about devices with a GPU's driver, and of `ferry compile`."""

import shutil
import subprocess
from pathlib import Path

import pytest

QUICK = ["--min-time", "0.001", "--json", "report.json"]


@pytest.fixture
def opencl(ferry, report):
    """The OpenCL device that is a CPU."""
    ferry("devices", "--json", "devices.json")
    devices = report("devices", "devices.json")["devices"]
    found = [d for d in devices if d["name"].startswith("opencl") and d["threads"]]
    return found[0] if found else pytest.skip("no OpenCL device is a CPU; install PoCL")


@pytest.fixture
def _without_svm(monkeypatch):
    """Oclgrind is an OpenCL 1.2 device."""
    if not (oclgrind := shutil.which("oclgrind")):
        pytest.skip("oclgrind, the one device that lacks a memory mode, is not installed")
    library = next(Path(oclgrind).resolve().parents[1].glob("lib*/**/liboclgrind-rt.so"))
    monkeypatch.setenv("LD_PRELOAD", str(library))


def test_a_driver_with_no_device_says_why(ferry, report, model, monkeypatch, tmp_path):
    (tmp_path / "vendors").mkdir()
    monkeypatch.setenv("OCL_ICD_VENDORS", str(tmp_path / "vendors"))
    monkeypatch.delenv("OCL_ICD_FILENAMES", raising=False)
    assert "opencl: no OpenCL" in ferry("devices", "--json=report.json").stdout
    reasons = {entry["name"]: entry["reason"] for entry in report("devices")["unavailable"]}
    assert reasons["opencl"] in ferry("run", model(), "--device=opencl", status=3).stderr


def test_times_on_host_memory_are_never_a_gpus(ferry, report, model, opencl):
    assert "not GPU performance" in opencl["caveat"]
    assert not opencl["native_graphs"]
    words = [model(), "--device", opencl["name"]]
    assert opencl["caveat"] in ferry("run", *words, "--json=report.json").stdout
    config = report("run")["config"]
    assert (config["caveat"], config["native_graph"]) == (opencl["caveat"], False)
    assert opencl["caveat"] in " ".join(ferry("bench", *words, *QUICK).stdout.split())
    [row] = report("bench")["benchmarks"]
    assert row["label"] == opencl["caveat"]
    assert row["config"]["device_description"] == opencl["description"]


@pytest.mark.usefixtures("_without_svm")
def test_run_refuses_a_memory_mode_that_the_device_lacks(ferry, model):
    assert "host-visible  unsupported; it needs fine-grained" in ferry("devices").stdout
    done = ferry("run", model(), "--device=opencl", "--memory=host-visible", status=2)
    assert "opencl has no host-visible memory: it needs fine-grained" in done.stderr


@pytest.mark.usefixtures("_without_svm")
@pytest.mark.parametrize(("program", "words"), [("ferry", ["bench"]), ("ferry-bench", [])])
def test_bench_records_a_memory_mode_that_the_device_lacks(ferry, model, report, program, words):
    words = [*words, model(), "--device=opencl", *QUICK]
    ferry(*words, "--memory=host-visible,host-local", program=program)
    skipped, timed = report("bench")["benchmarks"]
    assert "no host-visible memory" in skipped["skip_message"]
    assert timed["check"] == "passed"
    done = ferry(*words, "--memory=host-visible", program=program, status=2)
    assert "every benchmark was skipped" in done.stderr


def test_bandwidth_is_given_against_device_locals(ferry, report):
    done = ferry("bench", "--filter=^micro/kernel", "--memory=device-local,host-local", *QUICK)
    assert "of device-local" in done.stdout
    local, host = report("bench")["benchmarks"]
    assert host["name"] == "micro/kernel_bandwidth/cpu/host-local"
    assert local["ratio_to_device_local"] == 1 != host["ratio_to_device_local"]
    assert host["bytes_per_second"] * host["real_time"] == pytest.approx(3 * 2**27 * 1e9)


@pytest.mark.parametrize(("target", "word"), [("cpu", "void"), ("opencl", "reqd_work_group_size")])
def test_compile_shows_the_kernels_of_a_target(ferry, subtract, target, word):
    done = ferry("compile", subtract, "--target", target, "--dump-kernels=kernels")
    assert f"1 kernel for {target}" in done.stdout
    assert any(word in path.read_text() for path in Path("kernels").iterdir())


def test_a_driver_that_crashes_hides_no_other(ferry, report, monkeypatch, tmp_path):
    source = "#include <stdlib.h>\n__attribute__((constructor)) static void die(void) { abort(); }"
    build = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "libcuda.so.1"]
    subprocess.run(build, input=source, text=True, check=True)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    ferry("devices", "--json=report.json")
    document = report("devices")
    assert document["devices"][0]["name"] == "cpu"
    assert {"name": "cuda", "reason": "cannot list its devices: crashed (Aborted)"} in document[
        "unavailable"
    ]
