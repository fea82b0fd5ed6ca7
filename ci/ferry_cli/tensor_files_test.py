"""Holds the C readers, writers and generator to NumPy, safetensors and the `ferry` package."""

from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy

from ferry.model import Input, Model, write_model
from ferry.sources import Constant, Uniform
from ferry.tensor import TensorType

DTYPES = {
    "i1": np.bool_,
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "bf16": ml_dtypes.bfloat16,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
}
ARRAYS = {name: (np.arange(24).reshape(2, 3, 4) * 5).astype(d) for name, d in DTYPES.items()}


@pytest.fixture
def every_type(identity):
    return identity(**{name: f"2x3x4x{name}" for name in DTYPES})


def assert_results(expected):
    with np.load("out.npz") as file:
        assert {member.date_time for member in file.zip.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        results = [file[f"arr_{i}"] for i in range(len(file))]
    for result, array in zip(results, expected, strict=True):
        assert result.dtype.str[1:] == array.dtype.str[1:]
        assert result.shape == array.shape
        assert result.tobytes() == array.tobytes()


def _big_endian(array):
    return array if array.dtype.kind == "V" else array.astype(array.dtype.newbyteorder(">"))


@pytest.mark.parametrize(
    ("version", "layout"),
    [
        ((1, 0), np.asarray),
        ((2, 0), np.asfortranarray),
        ((3, 0), _big_endian),
        ((1, 0), lambda array: np.asfortranarray(_big_endian(array))),
    ],
)
def test_npy_of_every_type_version_and_layout(ferry, every_type, version, layout):
    for name, array in ARRAYS.items():
        with Path(f"{name}.npy").open("wb") as file:
            np.lib.format.write_array(file, layout(array), version)
    ferry("run", every_type, *(f"--input=@{name}.npy" for name in ARRAYS), "--output=@out.npz")
    assert_results(ARRAYS.values())


@pytest.mark.parametrize(
    "save",
    [
        lambda path, arrays: np.savez(path, **arrays),
        lambda path, arrays: np.savez_compressed(path, **arrays),
        lambda path, arrays: safetensors.numpy.save_file(arrays, path),
    ],
    ids=["stored", "compressed", "safetensors"],
)
def test_a_file_of_many_arrays_binds_by_name(ferry, every_type, save):
    save("in.npz", dict(reversed(ARRAYS.items())))  # the format is told from the contents
    assert not ferry("run", every_type, "--input=@in.npz", "--output=@out.npz").stderr
    assert_results(ARRAYS.values())


def test_order_binds_what_names_do_not_and_says_so(ferry, subtract):
    np.savez("plain.npz", np.float32([5, 5]), np.float32([1, 2]))
    assert "2xf32=4,3" in ferry("run", subtract, "--input=@plain.npz").stdout
    np.savez("other.npz", b=np.float32([5, 5]), a=np.float32([1, 2]))
    done = ferry("run", subtract, "--input=@other.npz")
    assert "2xf32=4,3" in done.stdout
    assert "array b of @other.npz matches no name, so by its order it is argument 0" in done.stderr


def test_scalars_and_empty_arrays_appended_to_one_npy(ferry, identity):
    arrays = [np.array(7, np.int32), np.zeros((0, 3), np.float32), np.float32([1.5])]
    with Path("in.npy").open("wb") as file:
        for array in arrays:
            np.save(file, array)
    program = identity(a="i32", b="0x3xf32", c="1xf32")
    ferry("run", program, "--input=@in.npy", "--output=@out.npz")
    assert_results(arrays)


@pytest.mark.parametrize("element", ["complex<f32>", "complex<f64>"])
def test_complex_numbers_keep_the_order_of_their_parts(ferry, identity, element):
    array = np.array([1 + 2j, 3 - 4j], TensorType.parse(element).dtype)
    np.save("in.npy", _big_endian(array))
    run = ("run", identity(x=f"2x{element}"), "--input=@in.npy")
    assert f"2x{element}=1+2j,3-4j" in ferry(*run, "--output=@out.npz").stdout
    assert_results([array])
    done = ferry(*run, f"--expected-output=2x{element}=1+2j,3+4j", status=1)
    assert "at [1]: expected 3+4j, got 3-4j" in done.stdout + done.stderr


def test_raw_bytes(ferry, identity):
    program, array = identity(x="4xf32"), np.float32([1, 2, 3, 4])
    array.tofile("in.bin")
    ferry("run", program, "--input=4xf32=@in.bin", "--output=@out.bin")
    assert Path("out.bin").read_bytes() == array.tobytes()
    assert "has 16 bytes" in ferry("run", program, "--input=5xf32=@in.bin", status=2).stderr
    np.save("in.npy", array)
    assert "write just @in.npy" in ferry("run", program, "--input=4xf32=@in.npy", status=2).stderr


def test_generated_inputs_equal_the_package_s_to_the_bit(ferry, identity):
    sources = {}
    for name in [*DTYPES, "i4", "f6E2M3FN", "complex<f64>"]:
        tensor_type = TensorType.parse(f"999x{name}")
        low, high = (-0.3, 1.1) if tensor_type.is_float else (0, 2) if name == "i1" else (-9, 300)
        label = name.rstrip(">").replace("<", "_")
        sources[f"uniform_{label}"] = Uniform(tensor_type, 2**53 - 1, low, high)
        sources[f"constant_{label}"] = Constant(tensor_type, 0.1 if tensor_type.is_float else 1)
    program = Path(identity(**{name: source.type for name, source in sources.items()})).read_text()
    write_model(Model(program, [Input(*item) for item in sources.items()], []), Path("generated"))
    ferry("run", "generated", "--output=@out.npz")
    assert_results([source.load() for source in sources.values()])
