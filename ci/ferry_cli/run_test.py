"""Tests of `ferry run`: its report, its checks, and what it does with bad input."""

import json
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

INPUTS = ["--input", "2xf32=5", "--input=2xf32=1,2"]
OUTPUTS = ["--output", "@out.npy", "--json", "report.json"]


def test_a_program_runs_on_values_and_reports_a_warm_call(ferry, subtract, report):
    assert "2xf32=4,3" in ferry("run", subtract, *INPUTS, *OUTPUTS, "--exec", "stream").stdout
    assert np.load("out.npy").tolist() == [4, 3]
    document = report("run")
    assert document["check"] == "unchecked"
    assert document["config"]["exec"] == "stream"
    assert not document["config"]["native_graph"]
    assert document["counters"]["dispatches"] == 1
    assert document["counters"]["device_allocations"] == 0


def test_sites_and_loops_are_reported_for_a_built_in_model(ferry, report):
    ferry("run", "counted_loop", "--detensor", "off", "--json", "report.json")
    document = report("run")
    assert document["check"] == "passed"
    assert document["counters"]["round_trips"] == 1001
    assert [site["round_trips"] for site in document["sites"]] == [1001]
    assert [loop["iterations"] for loop in document["loops"]] == [1000]


def test_a_warm_call_is_repeated_for_as_long_as_is_asked(ferry, subtract, report):
    ferry("run", subtract, *INPUTS, *OUTPUTS)
    assert report("run")["times_ms"]["warm_call_samples"] == 1
    assert report("run")["config"]["detensor"] == "auto"
    assert "median of" in ferry("run", subtract, *INPUTS, *OUTPUTS, "--min-time=0.01").stdout
    times = report("run")["times_ms"]
    assert times["warm_call_samples"] >= 3
    assert times["warm_call_low"] <= times["warm_call"] <= times["warm_call_high"]


def test_a_wrong_result_exits_with_1_and_shows_the_element(ferry, subtract, report):
    check = ["run", subtract, *INPUTS, "--expected-output", "2xf32=4,3.01"]
    assert "at [1]: expected 3.01, got 3" in ferry(*check, *OUTPUTS, status=1).stderr
    assert report("run")["check"] == "failed"
    ferry(*check, "--atol", "0.02")
    ferry(*check, "--rtol", "0.004", "--atol", "0")
    ferry(*check, "--rtol", "0.003", "--atol", "0", status=1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "has 2 arguments, but 0 values are given"),
        ([*INPUTS, "--input", "f32=1"], "but 3 values are given"),
        (["--input=2xf32=1", "--input=3xf32=1"], "argument 1 (y) must be 2xf32, but 3xf32=1"),
        (["--input=2xf32=1", "--input=99999999999xf64=1"], "must be 2xf32"),
        (["--input=2xf32=1", "--input=@absent.npy"], "cannot read absent.npy"),
        (["--input=2xf32=1", "--input=@subtract.mlir"], "is not a .npy"),
        ([*INPUTS, "--output", "@second.npy"], "no result is left for second.npy"),
        ([*INPUTS, "--json", "absent/report.json"], "cannot write absent/report.json"),
        ([*INPUTS, "--expected-output=f32=1", "--expected-output=f32=1"], "has 1 result,"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(ferry, subtract, words, message):
    assert message in ferry("run", subtract, *OUTPUTS, *words, status=2).stderr
    assert [path.name for path in Path().iterdir()] == [subtract]


def test_one_unwritable_output_stops_the_others(ferry, identity):
    words = ["run", identity(a="f32", b="f32"), "--input=f32=1", "--input=f32=2"]
    ferry(*words, "--output=@a.npy", "--output=@absent/b.npy", status=2)
    assert not Path("a.npy").exists()


def test_a_malformed_program_is_located_and_old_files_survive(ferry, subtract):
    Path(subtract).write_text(Path(subtract).read_text().replace("%x, %y", "%x, %z"))
    Path("report.json").write_text("old")
    assert ferry("run", subtract, *INPUTS, *OUTPUTS, status=2).stderr.startswith("subtract.mlir:3:")
    assert Path("report.json").read_text() == "old"


@pytest.mark.parametrize("device", ["cuda:99", "hip:99", "opencl:99"])
def test_a_missing_device_exits_with_3(ferry, subtract, device):
    ferry("run", subtract, *INPUTS, *OUTPUTS, "--device", device, status=3)
    assert not Path("report.json").exists()


def test_the_compiler_s_stages_can_be_dumped(ferry, subtract):
    ferry("run", subtract, *INPUTS, "--dump-ir", "dump/ir", "--dump-kernels", "dump/kernels")
    assert any(Path("dump/ir").iterdir())
    assert any(Path("dump/kernels").iterdir())


def test_no_dump_replaces_the_program(ferry, subtract):
    words = [*INPUTS, "--dump-ir", "dump", "--dump-kernels", "dump"]
    ferry("run", subtract, *words)
    text = "// my notes\n" + Path(subtract).read_text()
    dumps = list(Path("dump").iterdir())
    assert {dump.suffix for dump in dumps} == {".mlir", ".txt", ".c"}
    for dump in dumps:
        dump.write_text(text)
        assert "would overwrite" in ferry("run", dump, *words, status=2).stderr
        assert dump.read_text() == text
    Path("dump/0-mine.mlir").write_text(text)
    ferry("run", "dump/0-mine.mlir", *words)
    assert all(dump.read_text() != text for dump in dumps)


def test_a_folder_is_checked_only_on_its_own_inputs(ferry, model, report):
    assert "outputs: passed" in ferry("run", model("a model")).stdout
    ferry("run", model("wrong", result=(4, 3.000001)), status=1)
    assert "2xf32=-5,-5" in ferry("run", "a model/", "--input=y=2xf32=10", *OUTPUTS).stdout
    assert report("run")["check"] == "unchecked"
    assert report("run")["model"] == "a model"


def test_only_a_model_folder_hides_a_built_in_model(ferry, model):
    Path("counted_loop").mkdir()
    assert "2xf32=4,3" not in ferry("run", "counted_loop").stdout
    assert "2xf32=4,3" in ferry("run", model("cg")).stdout


def test_inputs_can_come_from_a_checkpoint(ferry, model):
    inputs = [{"name": name, "type": "2xf32", "tensor": f"layer.{name}"} for name in "xy"]
    folder = model(inputs=inputs, checkpoint={"repo": "a/b", "file": "model.safetensors"})
    weights = {"layer.x": np.float32([5, 5]), "layer.y": np.float32([1, 2])}
    safetensors.numpy.save_file(weights, "all.safetensors")
    assert "outputs: passed" in ferry("run", folder, "--checkpoint", "all.safetensors").stdout

    safetensors.numpy.save_file({"layer.x": weights["layer.x"]}, "part.safetensors")
    assert "named layer.y" in ferry("run", folder, "--checkpoint=part.safetensors", status=2).stderr
    assert "--checkpoint" in ferry(folder, program="ferry-run", status=2).stderr


def _inputs(**source):
    return {"inputs": [{"name": name, "type": "2xf32"} | source for name in "xy"]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"schema_version": 2}, "schema_version 2"),
        ({"program": "../subtract.mlir"}, "leaves the model's folder"),
        ({"inputs": []}, "describes 0 arguments, but the program has 2"),
        (_inputs(), "exactly one of"),
        (_inputs(constant=1, file="y.npy"), "exactly one of"),
        (_inputs(constant=1, type="3xf32"), "is 3xf32, but the program takes 2xf32"),
        (_inputs(uniform={"seed": 0.5, "low": 0, "high": 1}), "the seed must be"),
        (_inputs(uniform={"seed": "1"}), 'got string, in {"seed": "1"}'),
        ({"result": (4, 3, 2)}, "output 0 must be 2xf32"),
    ],
)
def test_a_bad_manifest_is_refused(ferry, model, changes, message):
    assert message in ferry("run", model(**changes), status=2).stderr


def test_a_manifest_from_another_editor_is_read_and_a_broken_one_located(ferry, model):
    path = model() / "manifest.json"
    text = json.dumps(json.loads(path.read_text(), parse_int=float), indent=1)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert "outputs: passed" in ferry("run", "mine").stdout
    path.write_text(text.replace(",", "", 1))
    assert ferry("run", "mine", status=2).stderr.startswith("mine/manifest.json:3:")
