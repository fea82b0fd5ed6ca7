"""Fixtures that use the installed `ferry` as a user does, from an empty folder."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import jsonschema
import numpy as np
import pytest

_SCHEMAS = Path(__file__).parents[2] / "results"

_STEERED = """\
func.func @main(%start: tensor<2xi32>) -> tensor<i32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %three = stablehlo.constant dense<3> : tensor<i32>
  %step = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %a:2 = stablehlo.while(%i = %zero, %x = %start) : tensor<i32>, tensor<2xi32> cond {
    %more = stablehlo.compare LT, %i, %three : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.add %x, %x : tensor<2xi32>
    stablehlo.return %next, %y : tensor<i32>, tensor<2xi32>
  } loc("mine.py":2:1)
  %b = stablehlo.while(%x = %a#1) : tensor<2xi32> cond {
    %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
        : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
    %more = stablehlo.compare GT, %sum, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.subtract %x, %step : tensor<2xi32>
    stablehlo.return %next : tensor<2xi32>
  } loc(callsite("/usr/lib/python3/site-packages/jax/_src/loops.py":9:1 at "mine.py":3:1))
  %sum = stablehlo.reduce(%b init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
  %negated = stablehlo.negate %sum : tensor<i32>
  %c = "stablehlo.case"(%sum) ({
    stablehlo.return %three : tensor<i32>
  }, {
    stablehlo.return %negated : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  return %c : tensor<i32>
}
"""


@pytest.fixture(autouse=True, scope="session")
def _heeding_ctrl_c():
    """A job in the background ignores SIGINT, and so would every command that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def ferry():
    """Runs a command, and asserts its exit status."""

    def run(*words, status=0, program="ferry"):
        folder = os.environ.get("FERRY_PROGRAMS") if program != "ferry" else None
        command = [Path(folder or Path(sys.executable).parent, program), *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def report():
    """Reads a result file, which must be strict JSON that its schema accepts."""

    def read(schema, path="report.json"):
        document = json.loads(Path(path).read_text(), parse_constant=pytest.fail)
        jsonschema.validate(document, json.loads((_SCHEMAS / f"{schema}.schema.json").read_text()))
        return document

    return read


@pytest.fixture
def identity():
    """Writes a program that returns its arguments, given their names and types."""

    def write(path="identity.mlir", **types):
        tensors = [f"tensor<{type_}>" for type_ in types.values()]
        arguments = (f'%{name}: tensor<{type_}> loc("{name}")' for name, type_ in types.items())
        Path(path).write_text(
            f"func.func @main({', '.join(arguments)}) -> ({', '.join(tensors)}) {{\n"
            f"  return {', '.join(f'%{name}' for name in types)} : {', '.join(tensors)}\n}}\n"
        )
        return path

    return write


@pytest.fixture
def subtract():
    """A program that computes x - y on two f32s each."""
    Path("subtract.mlir").write_text(
        'func.func @main(%x: tensor<2xf32> loc("x"), %y: tensor<2xf32> loc("y"))\n'
        "    -> tensor<2xf32> {\n"
        "  %0 = stablehlo.subtract %x, %y : tensor<2xf32>\n"
        "  return %0 : tensor<2xf32>\n}\n"
    )
    return "subtract.mlir"


@pytest.fixture
def model(subtract):
    """Writes a model folder that computes 5 - [1, 2], and expects `result`."""

    def write(name="mine", result=(4, 3), **changes):
        folder = Path(name)
        folder.mkdir()
        (folder / "program.mlir").write_text(Path(subtract).read_text())
        np.save(folder / "y.npy", np.float32([1, 2]))
        np.save(folder / "result.npy", np.float32(result))
        output = {"name": "", "type": "2xf32", "file": "result.npy"}
        manifest = {
            "schema_version": 1,
            "program": "program.mlir",
            "inputs": [
                {"name": "x", "type": "2xf32", "constant": 5},
                {"name": "y", "type": "2xf32", "file": "y.npy"},
            ],
            "outputs": [output | {"stride": 1, "rtol": 0, "atol": 0}],
        }
        (folder / "manifest.json").write_text(json.dumps(manifest | changes))
        return folder

    return write


@pytest.fixture
def steered():
    """A counted loop, one that data steers, and a branch with no location; and their argument."""
    Path("mine.py").write_text("import jax\nx = double(x)\n  x = \x1b[31mdescend(x)  # [red]\n")
    Path("mine.mlir").write_text(_STEERED)
    return ["mine.mlir", "--input=2xi32=50"]
