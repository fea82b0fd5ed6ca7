"""Runs every `ferry` command that the manual shows, in order, among the files that it names."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

import ferry
from ci.manual.pages import PAGES, ROOT, blocks, ferry_commands
from ci.manual.running import FERRY, run
from conformance.differential.devices import LackingError, launcher, require

# These need more than files, so the tests of their subjects follow them.
TESTED_ELSEWHERE = {
    "custom-calls.md": "ci/manual/examples_test.py",
    "fleets.md": "ci/ferry_cli/fleet",
    "gate.md": "ci/ferry_cli/gate/sides_test.py",
    "kit.md": "ci/packing/kit_test.py",
}

# Whole suites take minutes. These options follow a command that does not have them.
SHORTER = {
    "bench": {"--min-time": "0.001", "--filter": "/(cg|gpt_decode|my_model|all-Mini|launch)"},
    "conform": {"--filter": "^op/abs/f32$|^contract/fill|abs.mlir"},
    "nightly": {"--filter": "^model/cg/", "--conform-filter": "^op/abs/", "--repetitions": "1"},
    "qualify": {"--filter": "^op/abs/f32@"},
}
# A part of a level is never qualified.
STATUS = {"qualify": 1, "verify": 1}

X = np.arange(6, dtype=np.float32).reshape(2, 3)


def write_program(path, function, *arguments):
    import jax

    Path(path).write_text(jax.jit(function).lower(*arguments).as_text())


def write_models():
    ferry.jax.export(lambda x: (x * x).sum(), X, to="my_model")
    write_program("add.mlir", lambda a, b: a + b, X, X)
    write_program("model.mlir", lambda x: -x, X)
    write_program("decode.mlir", lambda w, ids: w[ids % 2], X, np.zeros((1, 8), np.int32))
    np.save("b.npy", X)
    np.save("x.npy", X)
    np.save("my_prompt.npy", np.arange(9, dtype=np.int32))
    save_file({"w": X}, "weights.safetensors")
    inputs = ferry.model.read_model(ROOT / "models" / "cg").inputs
    np.savez("inputs.npz", **{entry.name: entry.load() for entry in inputs})


def write_corpus():
    Path("stablehlo/testdata").mkdir(parents=True)
    shutil.copy(ROOT / "conformance/cases/programs/abs.mlir", "stablehlo/testdata")


def write_repository():
    write_models()
    Path("ferry.toml").write_text('models = ["my_model", "cg"]\n')
    shutil.copytree(ROOT / "models" / "cg", "cg")
    git = ["git", "-c", "user.name=Ferry", "-c", "user.email=ferry@example.invalid"]
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Add models")


def write_rules_and_a_bundle():
    waivers, profile = blocks("docs/qualification.md", "toml")
    Path("waivers.toml").write_text(waivers)
    Path("profile.toml").write_text(profile)
    run_shown(["qualify", "-o", "bundle-new-driver"])


def write_toy_driver():
    words = blocks("docs/drivers.md", "sh")[0].splitlines()[0].split()
    Path("PREFIX").symlink_to(ROOT / "runtime")
    Path("examples").symlink_to(ROOT / "examples")
    run(*words)


PREPARE = {
    "README.md": write_repository,
    "commands.md": write_models,
    "conformance.md": write_corpus,
    "dashboard.md": lambda: run_shown(["bench", "cg", "--json", "bench.json"]),
    "drivers.md": write_toy_driver,
    "qualification.md": write_rules_and_a_bundle,
    "saved-executables.md": write_models,
}


def value_of(option, words, default):
    return words[words.index(option) + 1] if option in words else default


def run_shown(words):
    """A GPU's commands run on its stand-in."""
    device = value_of("--device", words, value_of("--target", words, "cpu").partition(":")[0])
    environment = {}
    if device == "mutant":
        library = ROOT / "build" / "release" / "lib" / "libferry-mutants.so"
        environment = {"LD_PRELOAD": str(library), "FERRY_MUTANT": "copy_one_byte_short"}
    elif device != "toy":
        try:
            require(device, "device-local")
        except LackingError as lack:
            pytest.skip(str(lack))
    shorter = SHORTER.get(words[0], {}).items()
    more = [f"{option}={value}" for option, value in shorter if option not in words]
    status = 1 if device == "mutant" else STATUS.get(words[0], 0)
    return run(*launcher(device), FERRY, *words, *more, status=status, **environment)


@pytest.mark.full
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if page.name not in TESTED_ELSEWHERE and any(ferry_commands(page))],
    ids=lambda page: page.name,
)
def test_the_commands_of(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page.name in PREPARE:
        PREPARE[page.name]()
    for words in ferry_commands(page):
        run_shown(words)
