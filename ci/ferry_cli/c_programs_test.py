"""What the three C programs share: the care for files, and the refusal of what has no effect."""

import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

PROGRAMS = os.environ.get("FERRY_PROGRAMS") or str(Path(sys.executable).parent)
VALUES = "--input 2xf32=5 --input @y.npy"
QUICK = "--min-time 0.001"


@pytest.fixture(autouse=True)
def _files(_in_an_empty_folder, model, monkeypatch):
    monkeypatch.setenv("PATH", f"{PROGRAMS}:{os.environ['PATH']}")
    model()
    weights = {"name": "x", "type": "2xf32", "tensor": "x"}
    model("trained", inputs=[weights, weights], outputs=[])
    np.save("y.npy", np.float32([1, 2]))
    np.savez("w.npz", x=np.float32([1, 2]))
    Path("link.json").symlink_to("subtract.mlir")
    Path("dangling.json").symlink_to("a.json")
    os.link("y.npy", "twin.npy")
    Path("lib.so").write_text("a plug-in")
    Path("w.pkl").write_bytes(b"\x80\4pickle")
    Path("w.safetensors").write_bytes(b"\2\0\0\0\0\0\0\0{}")
    Path("pretty.mlir").write_text('#loc1 = "x"\n' + Path("subtract.mlir").read_text())


def shell(line, status=0):
    done = subprocess.run(["sh", "-c", line], capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"ferry-run subtract.mlir {VALUES} --json link.json", "the model's own file"),
        (f"ferry-run subtract.mlir {VALUES} --json - >> subtract.mlir", "the model's own file"),
        (f"ferry-run subtract.mlir {VALUES} --trace twin.npy", "an input, y.npy"),
        ("ferry-run mine --input y=2xf32=@y.npy --json y.npy", "an input, y.npy"),
        ("ferry-run mine --expected-output @y.npy --output @./y.npy", "an expected output"),
        ("ferry-run mine --json mine/manifest.json", "the model's own file"),
        ("ferry-run mine --input x=2xf32 --output @mine/result.npy", "the model's own file"),
        ("ferry-run mine --save mine/y.npy", "the model's own file"),
        ("ferry-run subtract.mlir --data-from mine --output @mine/y.npy", "the model's own file"),
        ("ferry-run trained --checkpoint w.npz --output @w.npz", "the checkpoint"),
        ("ferry-run --devices --driver-plugin lib.so --json lib.so", "a plug-in"),
        ("ferry-run mine --json a.json --trace mine/../a.json", "are one file"),
        ("ferry-run mine --json dangling.json --trace a.json", "are one file"),
        ("ferry-run mine --json - --trace /dev/stdout", "are one file"),
        ("ferry-run mine --json lib.so >> lib.so", "write --json -"),
        ("ferry-run mine --json /dev/fd/9 9<lib.so", "Bad file descriptor"),
        ("ferry-bench trained mine --trace mine/program.mlir", "the model's own file"),
        (f"ferry-bench subtract.mlir {VALUES} --json y.npy", "an input"),
        ("ferry-bench mine --json a.json --trace a.json", "are one file"),
        ("ferry-conform --corpus mine --json mine/program.mlir", "a test file"),
        ("ferry-conform --plugin lib.so --json lib.so", "a plug-in"),
        ("ferry-run mine --checkpoint nope", "cannot read nope"),
        ("ferry-bench mine --checkpoint nope --list", "cannot read nope"),
        ("ferry-run mine --checkpoint w.npz", "--checkpoint has no effect"),
        ("ferry-bench mine --checkpoint w.npz", "--checkpoint has no effect"),
        (f"ferry-run mine {VALUES} --rtol 0", "--rtol has no effect"),
        ("ferry-run mine --save a.ferry --min-time 1", "--min-time has no effect"),
        ("ferry-run --devices --exec stream", "--exec has no effect"),
        ("ferry-bench --input f32=1", "no effect without a MODEL"),
        ("ferry-bench --list --json a.json", "writes no file"),
        ("ferry-bench --filter a --filter b", "--filter can be given only once"),
        ("ferry-conform --filter a --filter b", "--filter can be given only once"),
        ("FERRY_MEMORY_LIMIT=100 ferry-run mine", "FERRY_MEMORY_LIMIT is '100'"),
        ("FERRY_MEMORY_LIMIT=abc ferry-run mine --target opencl", "FERRY_MEMORY_LIMIT is 'abc'"),
        ("FERRY_CONTRACT_PATIENCE=5m ferry-conform --list", "FERRY_CONTRACT_PATIENCE is '5m'"),
        ("ferry-run trained --checkpoint w.pkl", "convert the checkpoint to safetensors"),
        ("ferry-run w.safetensors", "a safetensors file of arrays, not a program"),
        ("ferry-run pretty.mlir", "without pretty_debug_info=True"),
        ("ferry-run mine >/dev/full", "cannot write to standard output"),
        (f"ferry-bench mine {QUICK} >/dev/full", "cannot write to standard output"),
    ],
)
def test_a_refusal_changes_no_file(line, complaint):
    before = contents()
    assert complaint in shell(line, status=2).stderr
    assert contents() == before


def test_a_result_may_replace_an_input_to_step_a_state():
    for _ in range(2):
        shell("ferry-run subtract.mlir --input @y.npy --input 2xf32=1 --output @y.npy")
    assert np.load("y.npy").tolist() == [-1, 0]


def test_any_number_of_outputs_can_be_discarded():
    assert "passed" in shell("ferry-run mine --json /dev/null --trace /dev/null").stdout


def test_a_checkpoint_needs_only_one_model_that_takes_it():
    shell(f"ferry-bench mine trained --checkpoint w.npz {QUICK}")


@pytest.mark.parametrize(
    "line",
    [
        "ferry-run mine --json -",
        "ferry-run --devices --device cpu --json /dev/stdout",
        f"ferry-bench mine {QUICK} --json /dev/fd/1",
        "ferry-conform --only op/replica_id/ui32 --json -",
    ],
)
def test_json_on_standard_output_is_alone_there_and_adds_to_a_log(line):
    Path("log").write_text("earlier\n")
    assert shell(f"{line} >> log").stderr
    first, rest = Path("log").read_text().split("\n", 1)
    assert (first, json.loads(rest)["schema_version"]) == ("earlier", 1)
    assert not Path("-").exists()


def test_a_missing_key_is_named_with_its_entry(model):
    model("short", outputs=[{"type": "2xf32", "file": "result.npy"}])
    assert 'output 0: the key "stride" is missing' in shell("ferry-run short", status=2).stderr


def test_a_silent_compiler_is_described_by_its_exit_status():
    done = shell("FERRY_CC=false ferry-run mine", status=3)
    assert "exited with status 1 and gave no reason" in done.stderr


def test_a_worker_dies_with_ferry_bench():
    words = ["ferry-bench", "mine", "--min-time=20"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as parent:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        if not children.exists():
            parent.kill()
            pytest.skip("this kernel does not list a process's children")
        while parent.poll() is None and not children.read_text():
            time.sleep(0.01)
        parent.kill()
        # The pipe ends only when the worker, which shares it, is gone.
        assert select.select([parent.stdout], [], [], 15)[0]
        assert parent.stdout.read() == b""
