"""A model gives the same outputs and counters from its .ferry file, with no compiler or cache."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest

from conformance.differential.devices import FERRY_RUN, LackingError, launcher, require
from conformance.differential.runner import COVERING_CONFIGS, MODELS, Config
from ferry.model import read_model
from models.export import RECIPES

SMALL = ("cg", "chain", "counted_loop", "lstm", "moe", "ode")


def case(name, config, quick):
    marks = [] if quick else [pytest.mark.full]
    return pytest.param(name, config, marks=marks, id=f"{name}-{config}")


def ferry_run(*words, before=(), cwd=None):
    command = [*before, FERRY_RUN, *words]
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, timeout=1800, check=False
    )
    if done.returncode == 3 and "cannot load" in done.stderr and "--target" in words:
        raise LackingError(done.stderr.strip())
    assert done.returncode == 0, done.stderr


def outcome(folder, scratch, *words, before):
    model = read_model(folder)
    files = [scratch / f"{i}.bin" for i in range(len(model.outputs))]
    words += tuple(f"--output=@{file}" for file in files)
    if model.checkpoint:
        words += (f"--checkpoint={model.checkpoint.download()}",)
    ferry_run(*words, "--json", scratch / "report.json", before=before)
    report = json.loads((scratch / "report.json").read_text())
    assert report["check"] == "passed"
    del report["times_ms"], report["program"]
    return report, [file.read_bytes() for file in files]


def check_saved(folder, config, scratch):
    require(config.device, config.memory)
    before, device = launcher(config.device), config.flags[:2]
    expected, results = outcome(folder, scratch, folder, *config.flags, before=before)
    kind = config.device.partition(":")[0]
    target = f"{kind}:{expected['config']['architecture']}".rstrip(":")
    file = scratch / f"{folder.name}.ferry"
    # A real OpenCL device may have other limits than the target's.
    choice = device if config.device.startswith("opencl:") else ["--target", target]
    ferry_run(folder, *choice, *config.flags[2:], "--save", file, before=before)

    # An OpenCL driver builds the kernels with tools of its own.
    empty = scratch / "empty"
    bare = ["env", f"FERRY_CACHE_DIR={empty}", f"FERRY_STANDIN_CACHE={empty}", "FERRY_CC=/absent"]
    bare += [] if kind == "opencl" else [f"PATH={empty}"]
    report, loaded = outcome(
        folder, scratch, file, "--data-from", folder, *device, before=[*before, *bare]
    )
    assert report["config"].pop("saved_for") == target
    assert loaded == results
    assert report == expected
    assert not empty.exists()


@pytest.mark.parametrize(
    ("name", "config"),
    [
        case(name, config, quick=name in SMALL and (name == "cg" or config == Config()))
        for name in RECIPES
        for config in COVERING_CONFIGS
    ],
)
def test_on_the_cpu(folder, config, tmp_path):
    check_saved(folder, config, tmp_path)


@pytest.mark.parametrize(
    ("name", "config"),
    [
        case(name, config, quick=name == "cg" and config == Config())
        for name in SMALL
        for config in (Config(), Config("host-local", "loops", "stream"))
    ],
)
def test_on_a_gpu(folder, config, gpu, tmp_path):
    check_saved(folder, replace(config, device=gpu), tmp_path)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        case(name, target, quick=name == "counted_loop" and target in ("cpu", "opencl"))
        for name in SMALL
        for target in ("cpu", "opencl", "cuda:sm_90", "hip:gfx90a")
    ],
)
def test_the_same_input_gives_the_same_bytes(name, target, tmp_path):
    def compiled(model, cwd, *settings):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.ferry"
        ferry_run(model, "--target", target, "--save", file, before=["env", *settings], cwd=cwd)
        return file.read_bytes()

    first = compiled(MODELS / name, MODELS)
    shutil.copytree(MODELS / name, tmp_path / "elsewhere")
    others = [f"FERRY_CACHE_DIR={tmp_path}/cache", f"TMPDIR={tmp_path}", "FERRY_THREADS=3"]
    assert compiled("./elsewhere/", tmp_path, *others) == first, "with a cold cache"
    assert compiled("program.mlir", tmp_path / "elsewhere", *others) == first, "with a warm one"
