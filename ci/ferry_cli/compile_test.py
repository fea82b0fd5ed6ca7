"""`ferry compile`, and the other commands on the files that it writes."""

import json
import platform
import subprocess
from pathlib import Path

import numpy as np
import pytest

INPUTS = ("--input=x=2xf32=5", "--input=y=2xf32=1,2")
JSON = "--json=report.json"
PROTO = Path(__file__).parents[2] / "runtime" / "exec" / "saved" / "ferry.proto"

on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="this is not an x86-64 machine")


@pytest.fixture
def saved(ferry, subtract):
    ferry(subtract, "--save=f.ferry", program="ferry-run")
    return Path("f.ferry")


def test_a_file_runs_on_values_or_on_a_model_folders_data(ferry, model, report):
    assert "wrote f.ferry" in ferry("compile", model(), "-o", "f.ferry").stdout
    np.savez("inputs.npz", y=np.float32([1, 2]), x=np.float32([5, 7]))
    assert "4,5" in ferry("run", "f.ferry", "--input=@inputs.npz").stdout.replace(" ", "")
    assert "--data-from" in ferry("run", "f.ferry", status=2).stderr

    ferry("run", "f.ferry", "--data-from=mine", JSON)
    assert report("run")["check"] == "passed"
    ferry("run", "f.ferry", "--data-from", model("wrong", result=(4, 4)), status=1)
    assert "manifest" in ferry("run", "f.ferry", "--data-from=subtract.mlir", status=2).stderr


def test_a_manifest_may_name_a_file_of_any_name(ferry, model, saved, report):
    saved.rename(model(program="compiled") / "compiled")
    ferry("explain", "mine", "--min-time=0.001", JSON)
    assert report("explain")["modes"]["auto"]["check"] == "passed"


def test_a_file_is_a_protobuf_with_no_folder_in_it(ferry, steered):
    ferry("compile", Path(steered[0]).absolute(), "-o", "f.ferry", "--detensor=off")
    command = ["protoc-c", "--decode=ferry.File", f"--proto_path={PROTO.parent}", PROTO]
    file = Path("f.ferry").read_bytes()
    text = subprocess.run(command, input=file, capture_output=True, check=True).stdout.decode()
    for words in ("format: 1", "DETENSOR_OFF", "host_while {", 'location: "mine.mlir:'):
        assert words in text
    assert bytes(Path.cwd()) not in file


def test_a_target_and_its_device_give_the_same_file(ferry, subtract, saved):
    ferry("compile", subtract, "-o", "target.ferry", "--target=cpu")
    assert Path("target.ferry").read_bytes() == saved.read_bytes()


def test_the_files_modes_are_the_defaults(ferry, steered, report):
    modes = ("--detensor=loops", "--memory=host-local", "--exec=stream", "--without=kernel")
    ferry("compile", steered[0], "-o", "f.ferry", "--target=cpu:generic", *modes)
    keys = ("detensor", "memory", "exec", "without", "architecture")

    ferry("run", "f.ferry", steered[1], JSON)
    config = report("run")["config"]
    assert [config[key] for key in keys] == ["loops", "host-local", "stream", ["kernel"], "generic"]

    ferry("bench", "f.ferry", steered[1], "--exec=graph,stream", "--min-time=0.001", JSON)
    rows = report("bench")["benchmarks"]
    assert [row["name"] for row in rows] == [
        f"model/f/cpu/host-local/loops/{mode}" for mode in ("graph", "stream")
    ]
    assert rows[0]["launches"] < rows[1]["launches"]
    assert rows[0]["config"]["saved_for"] == "cpu:generic"

    done = ferry("explain", "f.ferry", steered[1], "--min-time=0.001", JSON)
    assert list(report("explain")["modes"]) == ["loops"]
    assert "left under loops" in done.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["run", "--detensor=off"], "compiled with --detensor auto, so it cannot run with"),
        (["run", "--without=device"], "compiled with every strategy"),
        (["run", "--dump-ir=stages"], "no stages or source"),
        (["explain", "--like=hip"], "--like needs the program's text"),
        (["bench", "--detensor=auto,loops"], "cannot run with --detensor loops"),
    ],
)
def test_a_flag_that_contradicts_the_file_is_refused(ferry, saved, words, message):
    assert message in ferry(*words, saved, *INPUTS, status=2).stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file[:0], "cut short"),
        (lambda file: file[:-1], "cut short"),
        (lambda file: file[:-1] + b"?", "checksum does not match"),
        (lambda file: file[:10] + b"\2" + file[11:], "format 2, which is newer"),
        (lambda file: file.replace(b"\r\n", b"\n"), "lacks the magic number"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(ferry, saved, change, message):
    saved.write_bytes(change(saved.read_bytes()))
    said = ferry(saved, *INPUTS, JSON, status=2, program="ferry-run").stderr
    assert "f.ferry: " in said
    assert message in said
    assert not Path("report.json").exists()


def test_a_file_for_another_kind_of_device_is_refused(ferry, subtract):
    ferry("compile", subtract, "-o", "f.ferry", "--target=opencl")
    assert "--device opencl" in ferry("run", "f.ferry", *INPUTS, status=2).stderr


@on_x86
def test_a_file_for_a_better_processor_is_refused(ferry, subtract, monkeypatch):
    ferry("compile", subtract, "-o", "f.ferry", "--target=cpu:x86-64-v4")
    monkeypatch.setenv("FERRY_CPU_ARCHITECTURE", "generic")
    assert "--target cpu:generic" in ferry("run", "f.ferry", *INPUTS, status=2).stderr


@on_x86
def test_one_processors_code_cannot_pass_for_anothers(ferry, subtract):
    done = ferry("compile", subtract, "-o", "f.ferry", "--target=cpu:aarch64", status=3)
    assert "does not build code for aarch64" in done.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["subtract.mlir", "-o", "f.ferry", "--target=vulkan"], "'vulkan' is not a target"),
        (["subtract.mlir", "-o", "f.ferry", "--target=cpu", "--device=cpu"], "not both"),
        (["subtract.mlir", "--device=cpu"], "add -o"),
        (["subtract.mlir", "-o", "./subtract.mlir"], "the model's own file"),
        (["subtract.mlir", "-o", "absent/f.ferry"], "cannot write absent/f.ferry"),
        (["broken.mlir", "-o", "f.ferry"], "broken.mlir:1:"),
        (["f.ferry", "-o", "g.ferry"], "compiled already"),
    ],
)
@pytest.mark.usefixtures("saved")
def test_a_failure_changes_no_file(ferry, words, message):
    Path("broken.mlir").write_text("func.func @main(")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert message in ferry("compile", *words, status=2).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_gate_sees_a_file_as_its_text(ferry, model):
    ferry("compile", model(), "-o", "mine.ferry")
    quick = ("--min-time=0.001", "--json")
    ferry("bench", "mine", *quick, "text.json")
    ferry("bench", "mine.ferry", "--data-from=mine", *quick, "file.json")
    text, file = (json.loads(Path(f"{n}.json").read_text())["benchmarks"] for n in ("text", "file"))
    assert text[0]["program_hash"] == file[0]["program_hash"]
    assert text[0]["config"]["compiler"] == file[0]["config"]["compiler"] != "unknown"
    ferry("gate", "text.json", "file.json", "--counters-only")
