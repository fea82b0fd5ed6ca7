"""The contract on the GPU drivers, and in every configuration. CTest runs it on the CPU."""

import json
import os
import re
import subprocess

import pytest

from conformance.differential.devices import FERRY_RUN, GPU_DEVICES, LackingError, launcher, require

# The cases that build the fewest kernels.
QUICK = (
    "^contract/(buffer|mapping|import|fill|copy|update|reuse|queue|control/nested_loops/in_one"
    "|custom_call/(auto_|a_host)|trace/(each|has|counts))"
)

# What each device says that it lacks.
NO_CONTROL_FLOW = "/by_the_device|custom_call/a_recorded_loop"
LACKS = {
    "hip": NO_CONTROL_FLOW,
    "cuda-12.0": NO_CONTROL_FLOW,
    "opencl": f"{NO_CONTROL_FLOW}|cancelled/in_one_kernel",
}


@pytest.fixture
def check(tmp_path):
    def run(device, *words, version=""):
        try:
            require(device, "host-visible")
        except LackingError as lack:
            pytest.skip(str(lack))
        report = tmp_path / "report.json"
        command = [*launcher(device), FERRY_RUN.with_name("ferry-conform"), "--device", device]
        done = subprocess.run(
            [*command, "--json", report, *words],
            env=os.environ | {"FERRY_STANDIN_VERSION": version},
            capture_output=True,
            text=True,
            timeout=1800,
            check=False,
        )
        assert done.returncode == 0, re.sub(r"(?m)^pass .*\n", "", done.stdout) + done.stderr
        lacks = LACKS.get(f"{device}-{version}", LACKS.get(device))
        for case in json.loads(report.read_text())["cases"]:
            assert case["status"] == "pass" or (lacks and re.search(lacks, case["name"])), case

    return run


@pytest.mark.parametrize("driver", GPU_DEVICES)
def test_a_sample(check, driver):
    check(driver, "--filter", QUICK)


@pytest.mark.full
@pytest.mark.parametrize("driver", ["cpu", *GPU_DEVICES])
@pytest.mark.parametrize(
    "modes",
    [
        "--memory=device-local --detensor=auto --exec=graph",
        "--memory=host-visible --detensor=off --exec=stream",
        "--memory=host-local --detensor=all --exec=graph",
    ],
)
def test_all_of_it(check, driver, modes):
    check(driver, "--filter", "^contract/", *modes.split())


@pytest.mark.full
@pytest.mark.parametrize("release", ["cuda-12.0", "cuda-12.4", "hip-5.2", "hip-5.7"])
def test_older_versions(check, release):
    driver, version = release.split("-")
    check(driver, "--filter", "^contract/", version=version)
