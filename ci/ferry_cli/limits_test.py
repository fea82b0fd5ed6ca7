"""Tests that what passes a limit of docs/limits.md is refused, with little memory and time."""

import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

DEEP = 100_000
F32 = "tensor<f32>"
SQUARE = "tensor<2x2xf32>"
NEGATE = f"%r = stablehlo.negate %x : {F32}"
TOO_DEEP = "nests more than 256 levels"


def refusal(*words, status=2):
    """What ferry-run says, given 512 MiB and 5 seconds of a processor."""
    cap = ["prlimit", f"--data={512 << 20}", "--cpu=5"]
    command = [*cap, Path(sys.executable).with_name("ferry-run"), "--timeout=60", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done.stderr


@pytest.fixture(autouse=True)
def _few_stacks(monkeypatch):
    monkeypatch.setenv("FERRY_THREADS", "2")  # each one's counts towards the cap


def function(body=NEGATE, name="main", argument=F32, result=F32):
    return f"func.func @{name}(%x: {argument}) -> {result} {{\n{body}\nreturn %r : {result}\n}}\n"


def calls(levels, width):
    """Each function calls the next `width` times, and the last holds a costly operation."""
    matrix = "tensor<64x64xf32>"
    types = {"argument": matrix, "result": matrix}
    text = function(f"%r = stablehlo.cholesky %x : {matrix}", f"f{levels}", **types)
    for level in range(levels):
        call = f"call @f{level + 1}(%x) : ({matrix}) -> {matrix}"
        body = "\n".join(f"%{name} = {call}" for name in "rs"[:width])
        text += function(body, f"f{level}" if level else "main", **types)
    return text


def nested(opening, middle, closing):
    return opening * DEEP + middle + closing * DEEP


_PADDED_TO_2_64 = f"""\
%zero = stablehlo.constant dense<0.0> : {F32}
%r = "stablehlo.reduce_window"(%x, %zero) <{{window_dimensions = array<i64: 2, 2>,
    window_strides = array<i64: {2**31}, {2**31}>,
    padding = dense<[[0, {2**32 - 2}], [0, {2**32 - 2}]]> : tensor<2x2xi64>}}> ({{
^bb0(%a: {F32}, %b: {F32}):
  %sum = stablehlo.add %a, %b : {F32}
  stablehlo.return %sum : {F32}
}}) : ({SQUARE}, {F32}) -> {SQUARE}"""

_PROGRAMS = {
    "padding": (function(_PADDED_TO_2_64, "main", SQUARE, SQUARE), "does not fit in 64 bits"),
    "regions": (function('%r = "stablehlo.case"(%x) ({\n' * DEEP), TOO_DEEP),
    "lists": (function(f"%r = stablehlo.abs %x {{a = {nested('[', '', ']')}}} : {F32}"), TOO_DEEP),
    "opaque": (function(f"%r = stablehlo.abs %x {{a = #a.b{nested('<', '', '>')}}}"), TOO_DEEP),
    "literals": (function(f"%r = stablehlo.constant dense<{nested('[', '1', ']')}>"), TOO_DEEP),
    "types": (function(argument=nested("tuple<", "", ">")), TOO_DEEP),
    "locations": (function(f"{NEGATE} loc({nested('fused[', 'unknown', ']')})"), TOO_DEEP),
    "rank": (function(argument=f"tensor<{'1x' * 17}f32>"), "at most 16 dimensions"),
    "size": (function(argument=f"tensor<{2**32}x{2**32}xf32>"), "under 2^48 bytes"),
    "empty": (function(argument=f"tensor<0x{2**32}x{2**32}xf32>"), "under 2^48 bytes"),
    "recursion": (function(f"%r = call @main(%x) : ({F32}) -> {F32}"), "@main is recursive"),
    "chain": (calls(300, 1), "nest more than 256"),
    "doubling": (calls(60, 2), "more than 1000000 operations once its calls are inlined"),
}


@pytest.mark.parametrize("name", _PROGRAMS)
def test_a_program_past_a_limit(name):
    text, message = _PROGRAMS[name]
    Path("p.mlir").write_text(text)
    assert message in refusal("p.mlir")


def test_a_huge_file_is_judged_by_its_start():
    with Path("p.mlir").open("wb") as file:
        file.truncate(1 << 36)
    assert "binary data" in refusal("p.mlir")


def npy(shape):
    header = f"{{'descr': '<f4', 'fortran_order': True, 'shape': {shape}}}".encode()
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header


def safetensors(header):
    return struct.pack("<Q", len(header)) + header.encode()


_ENTRY = '{"x": {"dtype": "F32", "data_offsets": [0, 0], "shape": %s}}'
_ARRAYS = {
    "npy rank": (lambda: npy((1,) * 65), "more than 64 dimensions"),
    "npy overflow": (lambda: npy((2**31, 2**31)), "more elements than memory can hold"),
    "npy short": (lambda: npy((2**40,)), "cut short"),
    "overflow": (lambda: safetensors(_ENTRY % [2**31, 2**31]), "more elements than memory"),
    "JSON depth": (lambda: safetensors(_ENTRY % nested("[", "", "]")), "maximum parsing depth"),
    "JSON length": (lambda: safetensors(_ENTRY % f"[{'0,' * 2**24}0]"), "longer than 32 MiB"),
}


@pytest.mark.parametrize("name", _ARRAYS)
def test_a_tensor_file_past_a_limit(subtract, name):
    make, message = _ARRAYS[name]
    Path("x").write_bytes(make())
    assert message in refusal(subtract, "--input=@x")


def test_a_value_whose_size_overflows(subtract):
    assert "more elements than" in refusal(subtract, f"--input={2**31}x{2**31}xf32=1")


def test_an_archive_that_lists_more_than_it_can_hold(subtract):
    with zipfile.ZipFile("x.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("x.npy", npy((2**30,)))
        archive.filelist[0].file_size = 2**32
    assert "cannot hold what it lists" in refusal(subtract, "--input=@x.npz")


def test_an_archive_that_unpacks_to_more_than_memory(subtract, monkeypatch):
    np.savez_compressed("x.npz", *[np.zeros(1 << 20, "f4")] * 12)
    monkeypatch.setenv("FERRY_MEMORY_LIMIT", "40M")
    assert "cannot unpack x.npz: out of memory" in refusal(subtract, "--input=@x.npz", status=3)


def test_an_endless_stream(subtract, monkeypatch):
    monkeypatch.setenv("FERRY_MEMORY_LIMIT", "64M")
    assert "too large for memory" in refusal(subtract, "--input=@/dev/zero", status=3)


def test_a_result_or_an_input_larger_than_the_machine(identity):
    huge = f"{2**44}xf32"
    iota = f"%r = stablehlo.iota dim = 0 : tensor<{huge}>"
    Path("p.mlir").write_text(function(iota, result=f"tensor<{huge}>"))
    message = "67108864.0 MiB more is needed, but this machine leaves"
    assert message in refusal("p.mlir", "--input=f32=1", status=3)
    assert message in refusal(identity(x=huge), f"--input={huge}=1", status=3)


def test_tensors_that_fit_only_one_at_a_time(identity, monkeypatch):
    monkeypatch.setenv("FERRY_MEMORY_LIMIT", "100M")
    size = f"{2**22}xf32"
    words = [identity(**dict.fromkeys("abcd", size)), *[f"--input={size}"] * 4]
    assert "but FERRY_MEMORY_LIMIT leaves" in refusal(*words, status=3)


def test_deep_json_and_toml_get_a_message(ferry, model):
    (model() / "manifest.json").write_text(nested("[", "", "]"))
    assert "maximum parsing depth" in ferry("run", "mine", status=2).stderr
    Path("deep.toml").write_text(f"a = {nested('[', '', ']')}")
    done = ferry("qualify", "-o", "out", "--waivers=deep.toml", status=2)
    assert "deep.toml: error: its brackets nest too deep" in done.stderr
