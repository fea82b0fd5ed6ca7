"""The kit, unpacked outside the checkout, on a Python with no packages."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import jsonschema
import pytest

from conformance.differential.devices import ROOT, LackingError, launcher, require

BARE_PYTHON = [os.path.realpath(sys.executable), "-I", "-S"]


def run(*command, status=0, **settings):
    """With nothing from this environment, but for the system's programs."""
    done = subprocess.run(
        command,
        env={"PATH": os.defpath, "HOME": str(Path.cwd()), **settings},
        capture_output=True,
        text=True,
        timeout=3600,
        check=False,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    path = tmp_path_factory.mktemp("packed") / "ferry-kit.tar.gz"
    settings = os.environ | {"FERRY_BUILD_DIR": str(ROOT / "build" / "release")}
    subprocess.run([ROOT / "ci" / "kit", path], env=settings, check=True)
    return path


@pytest.fixture(scope="module")
def kit(tarball, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    subprocess.run(["tar", "-xzf", tarball, "-C", folder], check=True)
    return (folder / "ferry-kit").rename(folder / "moved here")


@pytest.fixture
def ferry(kit):
    return lambda *words, **rest: run(*BARE_PYTHON, kit / "bin" / "ferry", *words, **rest)


@pytest.fixture
def toy(kit):
    """The example driver, built as docs/drivers.md says; and the options that choose it."""
    flags = ["-O2", "-shared", "-fPIC", "-pthread", "-I", kit / "include"]
    run("cc", *flags, kit / "examples/driver/toy.c", "-o", "libtoy.so")
    return ["--driver-plugin=libtoy.so", "--device=toy"]


def summary():
    document = json.loads(Path("out/gpu-check/summary.json").read_text())
    jsonschema.validate(document, json.loads((ROOT / "results/gpu-check.schema.json").read_text()))
    return document


# The default tests share a worker's kit only if they are one test, and packing is most of the cost.
def test_it_is_small_and_whole_and_names_what_a_machine_lacks(tarball, kit, ferry):
    assert tarball.stat().st_size < 40 << 20
    for line in run("ldd", *kit.glob("bin/ferry-*")).stdout.splitlines():
        if " => " in line and not line.split()[0].startswith(
            ("libc.", "libm.", "libgcc", "libstdc")
        ):
            assert f" => {kit}/" in line

    part = ["qualify", "--filter=^(op/add/f32|model/counted_loop)@device-local/auto", "-o", "part"]
    assert "\n2 pass\n" in ferry(*part, status=1).stdout
    assert "intact" in ferry("verify", "part", status=1).stdout

    def lack(*words, **settings):
        said = ferry("qualify", "-o", "none", *words, status=3, **settings).stderr
        assert not Path("none").exists()
        return said

    assert "cannot find the C compiler 'cc'" in lack(PATH="/nonexistent")
    assert "the device and its driver" in lack("--device=cuda:99")
    Path("libstdc++.so.6").touch()
    assert "libstdc++.so.6" in lack(LD_LIBRARY_PATH=str(Path.cwd()))
    assert "not in the kit" in ferry("dashboard", "part", "-o", "site", status=3).stderr


@pytest.mark.full
def test_the_example_plug_in_qualifies(ferry, toy):
    assert "Verdict: qualified (" in ferry("qualify", *toy, "-o", "bundle").stdout
    assert "intact" in ferry("verify", "bundle").stdout


@pytest.mark.full
def test_gpu_check_uses_a_kit_that_was_brought_along(tarball):
    for folder, source in {"ci": ROOT / "ci" / "gpu-check", "build": tarball}.items():
        Path(folder).mkdir()
        shutil.copy(source, folder)
    hidden = {f"{vendor}_VISIBLE_DEVICES": "-1" for vendor in ("CUDA", "HIP")}
    assert "no GPU" in run("ci/gpu-check", status=3, OCL_ICD_VENDORS="absent", **hidden).stderr

    run("ci/gpu-check", "--device=cpu", "--budget=0", status=1)
    assert not summary()["passed"]
    assert list(summary()["steps"].values()) == ["unfinished"] * 4
    assert "--resume" in run("ci/gpu-check", "--device=cpu", status=2).stderr


@pytest.mark.full
def test_gpu_check_resumes_and_keeps_a_failure(kit, toy):
    command = [*BARE_PYTHON, kit / "bin" / "gpu-check", *toy, "--model=counted_loop"]
    run(*command, "--budget=0", status=1)
    earlier = summary()
    earlier["steps"]["toy-qualification"] = "failed"
    Path("out/gpu-check/summary.json").write_text(json.dumps(earlier))

    run(*command, "--resume", "--budget=3000", status=1)
    assert list(summary()["steps"].values()) == ["passed", "passed", "failed", "passed"]
    with tarfile.open("out/gpu-check.tar.gz") as archive:
        rows = json.load(archive.extractfile("gpu-check/toy-modes.json"))["benchmarks"]
    assert len({row["name"] for row in rows}) == 24


@pytest.mark.full
def test_gpu_check_finds_a_gpu(kit):
    try:
        require("cuda", "device-local")
    except LackingError as lack:
        pytest.skip(str(lack))
    command = [*launcher("cuda"), *BARE_PYTHON, kit / "bin" / "gpu-check", "--budget=0"]
    run(*command, status=1, OCL_ICD_VENDORS="absent", HIP_VISIBLE_DEVICES="-1")
    assert {step.partition("-")[0].rstrip("0") for step in summary()["steps"]} == {"cuda"}
