"""Tests of files as other tools leave them, and of files that are given by mistake."""

import gzip
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from ferry.model import read_model

_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"


@pytest.fixture
def run(ferry):
    return lambda *words, status=0: ferry(*words, status=status, program="ferry-run")


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"{ lambda ; a:f32[2]. let  in (a,) }", "this is a jaxpr"),
        (repr("module {\n}").encode(), "a Python string"),
        (gzip.compress(b"module {}"), "unpack it first"),
        (b"PK\3\4", "a zip archive"),
        (b"\n\5jit_f\x12\0", "binary data"),
        ("module {}".encode("utf-16-le"), "Ferry reads UTF-8 text"),
        (b"func.func @main(%x: !torch.vtensor<[2],f32>) {}", 'output_type="stablehlo"'),
        (_POINTER, "git lfs pull"),
        (b"func.func @main() { mhlo.return }", "it is MHLO; convert"),
    ],
)
def test_what_is_no_program_is_named(run, contents, message):
    Path("p").write_bytes(contents)
    assert message in run("p", status=2).stderr


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("x.npz", "write @x.npz"),
        ("2xf32=@x.npz", "write just @x.npz"),
        ("@model.pt", "a PyTorch pickle; save it with safetensors"),
        ("@pointer.npy", "git lfs pull"),
        ("2xf64=1", "must be 2xf32, but 2xf64=1 is 2xf64; nothing is converted"),
        ("3xf32=1", "export the program for that shape"),
    ],
)
def test_what_is_no_input_is_named(run, identity, value, message):
    np.savez("x.npz", x=np.float32([1, 2]))
    Path("pointer.npy").write_bytes(_POINTER)
    with zipfile.ZipFile("model.pt", "w") as archive:
        archive.writestr("model/data.pkl", b"\x80\2")
    assert message in run(identity(x="2xf32"), "--input", value, status=2).stderr


def test_a_folder_without_a_manifest(run):
    assert "has no manifest.json; name a .mlir file" in run(".", status=2).stderr


def test_an_archive_that_macos_made(run, identity):
    np.save("x.npy", np.float32([1, 2]))
    with zipfile.ZipFile("x.npz", "w") as archive:
        archive.mkdir("data")
        archive.write("x.npy", "data/x.npy")
        archive.writestr("__MACOSX/data/._x.npy", b"\0\5\x16\7")
    assert "2xf32=1,2\n" in run(identity(x="2xf32"), "--input=@x.npz").stdout


def test_paths_with_spaces_accents_and_a_tilde(run, identity, monkeypatch):
    home = Path("Zoë's files").absolute()
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    np.save(home / "a=b c.npy", np.float32([1, 2]))
    run(identity(home / "mö del.mlir", x="2xf32"), "--input=@~/a=b c.npy", "--output=@~/ü.npy")
    assert np.load(home / "ü.npy").tolist() == [1, 2]


def test_python_and_c_agree_on_a_manifest_from_another_tool(run, model):
    path = model() / "manifest.json"
    manifest = json.loads(path.read_text())
    manifest["inputs"][0] = {
        "name": "x",
        "type": "2xf32",
        "uniform": {"seed": 7, "low": 0, "high": 1},
    }
    manifest["outputs"][0]["atol"] = 10
    path.write_text(json.dumps(manifest))
    x, y = (entry.load() for entry in read_model(path.parent).inputs)
    floats = json.loads(path.read_text(), parse_int=float)
    path.write_text(json.dumps(floats, indent=1), encoding="utf-8-sig", newline="\r\n")
    run(path.parent, "--output=@r.npy")
    again = read_model(path.parent)
    assert np.load("r.npy").tolist() == (x - y).tolist() == (again.inputs[0].load() - y).tolist()
    assert again.mismatches([x - y]) == []


def test_a_program_in_torch_mlir_s_style_that_windows_saved(run):
    text = """module attributes {torch.debug_module_name = "Réseau"} {
  func.func @forward() -> tensor<2xf32> {
    %w = stablehlo.constant dense_resource<torch_tensor_2_torch.float32> : tensor<2xf32>
    %cst = arith.constant dense<10.0> : tensor<2xf32>
    %0 = stablehlo.add %w, %cst : tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
{-# dialect_resources: {builtin: {
  torch_tensor_2_torch.float32: "0x040000000000803F00000040"
}} #-}"""
    Path("p.mlir").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert "2xf32=11,12\n" in run("p.mlir").stdout
