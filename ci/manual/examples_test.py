"""Runs the manual's examples as they are written, and checks what they give."""

import os
import re
from pathlib import Path

import numpy as np
import pytest

import ferry
from ci.manual.pages import ROOT, blocks, ferry_commands
from ci.manual.running import FERRY, run

BUILD = ROOT / "build" / "release"

ADD = """func.func @main(%a: tensor<2x3xf32>, %b: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = stablehlo.add %a, %b : tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}"""
SCALE = """func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.custom_call @scale(%x) {backend_config = {factor = 2.5 : f64},
    api_version = 4 : i32} : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}"""
X = np.arange(6, dtype=np.float32).reshape(2, 3)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_ferry(page, *commands):
    chosen = [words for words in ferry_commands(page) if words[0] in commands]
    assert {words[0] for words in chosen} == set(commands)
    return [run(FERRY, *words) for words in chosen]


def run_python(page, index, **names):
    exec(blocks(page, "python")[index], {"ferry": ferry}, names)
    return names


def descend(params, batch):
    return params - batch, (params * batch).sum()


def test_the_readmes_output_is_real():
    ((command, *shown),) = (block.splitlines() for block in blocks("README.md", "console"))
    printed = run(FERRY, *command.split()[2:])

    def without_numbers(line):
        """A solver's steps, and all that follows from them, may differ between processors."""
        return re.sub(r"\s*[\d.,]*\d", " 0", line)

    lines = set(map(without_numbers, printed.splitlines()))
    assert [line for line in shown if line != "..." and without_numbers(line) not in lines] == []


def test_the_readmes_model_and_commands():
    run_python("README.md", 0, f=descend, example_args=(X, X))
    Path("add.mlir").write_text(ADD)
    np.save("b.npy", X)
    run_ferry("README.md", "devices", "run", "explain", "compile", "bench")
    np.testing.assert_array_equal(np.load("sum.npy"), X + 1)
    assert Path("my_model.ferry").exists()


def test_bringing_a_model_and_budgeting_it():
    run_python("docs/models.md", 0, f=descend, params=X, x=X)
    *_, budgeted = (words for words in ferry_commands("docs/commands.md") if "my_model" in words)
    assert "--max-round-trips" in budgeted
    assert "outputs: passed" in run(FERRY, *budgeted)


def test_python_calls_and_their_trace():
    names = run_python("docs/python.md", 0, mlir_text=ADD, x=X, y=X)
    np.testing.assert_array_equal(names["outputs"][0], 2 * X)

    program = names["device"].compile(ADD)
    names = run_python("docs/tracing.md", 0, program=lambda x: program(x, x), x=X)
    assert names["trace"].zones_collected > 0
    assert Path("step.json").exists()


def test_python_loops():
    device = ferry.Device()
    given = {"f": descend, "params": X, "batch": X, "batches": [X, X], "device": device}
    np.testing.assert_array_equal(run_python("docs/python.md", 1, **given)["params"], -X)

    step = ferry.jax.compile(lambda token: (token + 1,), np.int32(0), device=device)
    names = run_python("docs/python.md", 2, step=step, token=np.int32(0), END=-1)
    assert str(names["r"]).splitlines()[-1].split()[:4] == ["total", "32", "0", "32"]


def test_a_custom_call():
    page = "docs/custom-calls.md"
    Path("scale.c").write_text(blocks(page, "c")[0])
    Path("model.mlir").write_text(SCALE)
    run("cmake", "--install", BUILD, "--prefix", "prefix")
    printed = run(
        *("bash", "-ec", blocks(page, "sh")[0]),
        PATH=f"{FERRY.parent}:{os.environ['PATH']}",
        PKG_CONFIG_PATH="prefix/lib/pkgconfig",
    )
    assert "4xf32=2.5" in printed


@pytest.mark.full
def test_tracing_commands():
    run_ferry("docs/tracing.md", "run", "bench")
    assert all("traceEvents" in Path(name).read_text() for name in ("cg.json", "bench.json"))
