"""Model folders read back as they were written, and writing one harms nothing else."""

import itertools
import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import ml_dtypes
import numpy as np
import pytest

import ferry.model
from ferry.expected import Expected
from ferry.model import Input, Model, Output, read_model, write_model
from ferry.sources import Checkpoint, CheckpointTensor, Constant, Uniform
from ferry.tensor import TensorType
from ferry.testing.kills import after_each_kill, contents, fails_at

SCHEMA = Path(__file__).parents[3] / "results" / "manifest.schema.json"

MATRIX = np.arange(6, dtype=ml_dtypes.bfloat16).reshape(2, 3).T
RESULT = np.linspace(0, 1, 100, dtype=np.float32)
MODEL = Model(
    program="module {}",
    inputs=[
        Input("matrix", MATRIX),
        Input("step", Constant(TensorType((), "i32"), 3)),
        Input("noise", Uniform(TensorType((4,)), 1, -1, 1)),
        Input("w", CheckpointTensor(TensorType((2,)), Checkpoint("a/b", "c.safetensors"), "h.w")),
    ],
    outputs=[Output("result", Expected.from_reference(RESULT, max_elements=10))],
)
BARE = Model("module @bare {}", [], [])


@pytest.fixture(autouse=True)
def _never_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


def edit_manifest(folder, **fields):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_a_model_reads_back(tmp_path):
    write_model(MODEL, tmp_path / "new" / "model")
    model = read_model(f"{tmp_path}/new/model")

    assert model.program == MODEL.program
    assert model.inputs[0].load().dtype == MATRIX.dtype
    assert model.inputs[0].load().tolist() == MATRIX.tolist()
    assert [i.source for i in model.inputs[1:]] == [i.source for i in MODEL.inputs[1:]]
    assert model.mismatches([RESULT]) == []
    assert model.mismatches([RESULT + 0.01])[0].startswith("result: 10 of 10 elements differ")
    assert model.mismatches([]) == ["there are 0 results, expected 1"]


def test_a_source_may_hold_a_boolean_or_a_scalar_of_numpys(tmp_path):
    sources = [
        Constant(TensorType((2,), "i1"), True),
        Uniform(TensorType((2,)), np.int64(1), np.float32(-0.1), np.float32(0.1)),
    ]
    write_model(replace(BARE, inputs=[Input("x", source) for source in sources]), tmp_path)
    assert [entry.source for entry in read_model(tmp_path).inputs] == sources


@pytest.mark.parametrize("model", [MODEL, BARE])
def test_the_manifest_follows_its_schema(tmp_path, model):
    write_model(model, tmp_path)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    jsonschema.validate(manifest, json.loads(SCHEMA.read_text()))


def test_a_later_format_is_refused(tmp_path):
    write_model(BARE, tmp_path)
    edit_manifest(tmp_path, schema_version=2)
    with pytest.raises(ValueError, match=r"schema_version 2.*use a later release"):
        read_model(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"stride": 11', '"stride": 0', "a stride from 1"),
        ('"stride": 11', '"stride": 13', "outputs/0.npy holds 10xf32, not 8xf32"),
        ('"stride": 11', '"stride": 11.5', "'stride' is 11.5, which is no int"),
        ('"rtol": 0.0001', '"rtol": "0.0001"', "'rtol' is '0.0001', which is no float"),
        ('"rtol": 0.0001', '"rtol": Infinity', "finite tolerances"),
        ('"rtol"', '"Rtol"', "'rtol' is missing"),
        ("3x2xbf16", "2x3xbf16", "inputs/0.npy holds 3x2xbf16, not 2x3xbf16"),
        ('"constant": 3', '"constant": 3, "tensor": "a"', "step needs exactly one of"),
        ('"checkpoint"', '"weights"', "'checkpoint' is missing"),
    ],
)
def test_a_mistake_in_a_manifest_is_named(tmp_path, old, new, complaint):
    write_model(MODEL, tmp_path)
    path = tmp_path / "manifest.json"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ValueError, match=f"manifest.json: .*{complaint}"):
        read_model(tmp_path)


def test_a_big_endian_file_gives_the_same_values(tmp_path):
    write_model(MODEL, tmp_path)
    np.save(tmp_path / "outputs/0.npy", RESULT[::11].astype(">f4"))
    assert read_model(tmp_path).mismatches([RESULT]) == []


def test_a_sample_of_no_elements_is_refused():
    with pytest.raises(ValueError, match="at least 1 element"):
        Expected.from_reference(RESULT, max_elements=0)


def test_replacing_a_model_removes_its_files_and_no_others(tmp_path):
    write_model(MODEL, tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    write_model(BARE, tmp_path)
    assert set(contents(tmp_path)) == {"manifest.json", "program.mlir", "notes.txt"}
    assert read_model(tmp_path).program == BARE.program


@pytest.mark.parametrize("name", ["thesis.tex", "program.mlir", "manifest.json"])
def test_an_unrelated_folder_is_refused(tmp_path, name):
    (tmp_path / name).write_text('{"schema_version": 1}')
    with pytest.raises(FileExistsError, match="not a model folder"):
        write_model(MODEL, tmp_path)
    assert contents(tmp_path) == {name: b'{"schema_version": 1}'}


def test_a_manifest_cannot_have_files_outside_its_folder_removed(tmp_path):
    (tmp_path / "precious").write_text("")
    write_model(BARE, tmp_path / "model")
    edit_manifest(tmp_path / "model", program="../precious")
    with pytest.raises(FileExistsError):
        write_model(BARE, tmp_path / "model")
    assert (tmp_path / "precious").exists()


@pytest.mark.parametrize("replacing", [False, True])
def test_a_failed_write_changes_nothing(tmp_path, monkeypatch, replacing):
    def full_disk(*_):
        raise OSError("No space left on device")

    if replacing:
        write_model(BARE, tmp_path / "model")
    before = contents(tmp_path), set(tmp_path.rglob("*"))
    monkeypatch.setattr(ferry.model, "write_tensor", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_model(MODEL, tmp_path / "model")
    assert (contents(tmp_path), set(tmp_path.rglob("*"))) == before


def numbered(number, inputs):
    """Models whose files have the same names, and differ in every one."""
    value = np.float32([number])
    outputs = [Output("y", Expected.from_reference(value))]
    return Model(str(number), [Input(f"x{i}", value) for i in range(inputs)], outputs)


def number_in(folder):
    """Of the model there, which must be no mixture."""
    model = read_model(folder)
    values = [entry.load() for entry in model.inputs] + [model.outputs[0].expected.values]
    assert {value.item() for value in values} == {int(model.program)}
    return int(model.program)


@pytest.fixture
def first(tmp_path):
    """A folder with model 1, and a file of the user's among its own."""
    write_model(numbered(1, inputs=3), tmp_path / "model")
    (tmp_path / "model" / "inputs" / "notes.txt").write_text("mine")
    return tmp_path / "model"


def assert_that_it_can_be_replaced(folder):
    write_model(numbered(3, inputs=1), folder)
    assert number_in(folder) == 3
    files = {"manifest.json", "program.mlir", "inputs/0.npy", "outputs/0.npy", "inputs/notes.txt"}
    assert set(contents(folder)) == files


def test_a_kill_leaves_the_old_model_or_the_new(first):
    states = after_each_kill(first, lambda: write_model(numbered(2, inputs=2), first))
    numbers = [number_in(left) for left in states]
    assert numbers == sorted(numbers)
    assert set(numbers) == {1, 2}
    detoured = states[numbers.index(2) + 1]
    again = after_each_kill(detoured, lambda: write_model(numbered(4, inputs=0), detoured))
    assert {number_in(left) for left in again} == {2, 4}
    for left in [*states, *again]:
        assert_that_it_can_be_replaced(left)


def test_a_kill_in_a_first_export_leaves_no_model_or_all_of_it(tmp_path):
    folder = tmp_path / "model"
    for left in after_each_kill(folder, lambda: write_model(numbered(1, inputs=1), folder)):
        shown = [path for path in left.iterdir() if path.name[0] != "."]
        assert not shown or number_in(left) == 1
        write_model(BARE, left)
        assert set(contents(left)) == {"manifest.json", "program.mlir"}


def test_a_failure_in_any_step_leaves_the_old_model_or_the_new(first):
    numbers = set()
    for step in itertools.count():
        write_model(numbered(1, inputs=2), first)
        before = contents(first)
        if not fails_at(step, lambda: write_model(numbered(2, inputs=1), first)):
            break
        numbers.add(number_in(first))
        assert number_in(first) == 2 or contents(first) == before
    assert numbers == {1, 2}
    assert_that_it_can_be_replaced(first)


def test_a_file_of_the_users_is_never_overwritten(first):
    (first / "inputs" / "3.npy").write_text("mine")
    before = contents(first)
    with pytest.raises(FileExistsError, match=r"3\.npy would be overwritten"):
        write_model(numbered(2, inputs=4), first)
    assert contents(first) == before


def test_the_working_folder_can_be_the_model(first, monkeypatch):
    monkeypatch.chdir(first)
    assert_that_it_can_be_replaced(Path())


def test_two_checkpoints_are_refused(tmp_path):
    other = Input("v", CheckpointTensor(TensorType((2,)), Checkpoint("d/e", "f"), "v"))
    with pytest.raises(ValueError, match="only one checkpoint"):
        write_model(replace(MODEL, inputs=[*MODEL.inputs, other]), tmp_path)
