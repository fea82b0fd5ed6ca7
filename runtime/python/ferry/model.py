"""Reads and writes model folders: a program, its inputs and its expected outputs.

docs/model-format.md specifies the format.
"""

import json
import math
import os
import reprlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from numbers import Integral
from pathlib import Path, PurePosixPath
from typing import Any, SupportsFloat, TypeVar, cast

from ferry import atomic
from ferry.expected import Expected
from ferry.sources import Checkpoint, CheckpointTensor, Constant, Source, Uniform
from ferry.tensor import Tensor, TensorType, read_tensor, type_of, write_tensor

SCHEMA_VERSION = 1
MANIFEST = "manifest.json"

_SOURCES = ("file", "constant", "uniform", "tensor")

_Json = dict[str, Any]
_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Input:
    name: str
    source: Source | Tensor

    def load(self) -> Tensor:
        return self.source.load() if isinstance(self.source, Source) else self.source


@dataclass(frozen=True, eq=False)
class Output:
    name: str
    expected: Expected


@dataclass(frozen=True, eq=False)
class Model:
    """The contents of a model folder."""

    program: str
    inputs: Sequence[Input]
    outputs: Sequence[Output]
    description: str = ""
    producer: str = ""

    @property
    def checkpoint(self) -> Checkpoint | None:
        """What must be downloaded before the inputs can be loaded."""
        sources = (entry.source for entry in self.inputs)
        checkpoints = {s.checkpoint for s in sources if isinstance(s, CheckpointTensor)}
        if len(checkpoints) > 1:
            raise ValueError("a model can take its inputs from only one checkpoint")
        return next(iter(checkpoints), None)

    def mismatches(self, results: Sequence[Tensor]) -> list[str]:
        """One line for each result that is wrong."""
        if len(results) != len(self.outputs):
            return [f"there are {len(results)} results, expected {len(self.outputs)}"]
        return [
            f"{output.name}: {mismatch}"
            for output, result in zip(self.outputs, results, strict=True)
            if (mismatch := output.expected.mismatch(result))
        ]


def read_model(folder: str | os.PathLike[str]) -> Model:
    """Reads all that the folder stores. Other inputs are generated or fetched by `Input.load`.

    Raises ValueError, with the file and the cause, for a folder that is not as its format says.
    """
    folder = Path(folder)
    manifest = _read_manifest(folder)
    try:
        program = _inside(folder, _field(manifest, "program", str))
        return Model(
            program=program.read_text(encoding="utf-8-sig"),
            inputs=[_read_input(folder, e, manifest) for e in _field(manifest, "inputs", list)],
            outputs=[_read_output(folder, e) for e in _field(manifest, "outputs", list)],
            description=manifest.get("description", ""),
            producer=manifest.get("producer", ""),
        )
    except (ValueError, EOFError) as error:
        raise ValueError(f"{folder / MANIFEST}: {error}") from None


def write_model(model: Model, folder: str | os.PathLike[str]) -> None:
    """Writes `model` to a folder that is new, is empty, or holds a model to be replaced.

    Files beside the old model are kept. Any other folder is refused with FileExistsError.
    """
    folder = Path(folder)
    if folder.exists() and not folder.is_dir():
        raise FileExistsError(f"{folder} is a file; name a new or an empty folder")
    with atomic.drafting(folder) as draft:
        old = _replaceable_files(folder)
        manifest = _write_files(model, draft.path)
        detour = _format(_moved(manifest, draft.address))
        draft.commit(MANIFEST, _files(manifest), old, detour.encode())


def _read_manifest(folder: Path) -> _Json:
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())  # json tells the encoding, and drops any BOM
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is not JSON: {error}") from None
    if not isinstance(manifest, dict) or "schema_version" not in manifest:
        raise ValueError(f"{path} is not a model's manifest, as it has no schema_version")
    if (version := manifest["schema_version"]) != SCHEMA_VERSION:
        later = isinstance(version, int | float) and version > SCHEMA_VERSION
        raise ValueError(
            f"{path} has schema_version {version!r}, and this Ferry reads {SCHEMA_VERSION}; "
            + ("use a later release" if later else "export it again")
        )
    return manifest


def _field(fields: object, key: str, kind: type[_T]) -> _T:
    if not (isinstance(fields, dict) and key in fields):
        raise ValueError(f"'{key}' is missing from {reprlib.repr(fields)}")
    value: Any = fields[key]
    if kind is int and type(value) is float and value.is_integer():  # as other tools rewrite it
        value = int(value)
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise ValueError(f"'{key}' is {reprlib.repr(value)}, which is no {kind.__name__}")
    return cast("_T", value)


def _inside(folder: Path, name: str) -> Path:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"{name} is outside its folder")
    return folder / path


def _files(manifest: _Json) -> list[str]:
    entries = [*manifest["inputs"], *manifest["outputs"]]
    return [manifest["program"], *(entry["file"] for entry in entries if "file" in entry)]


def _moved(manifest: _Json, place: str) -> _Json:
    """The manifest of the same model, if its files are in the subfolder `place`."""

    def move(fields: _Json, key: str) -> _Json:
        return fields | {key: f"{place}/{fields[key]}"} if key in fields else fields

    lists = {key: [move(entry, "file") for entry in manifest[key]] for key in ("inputs", "outputs")}
    return move(manifest, "program") | lists


def _replaceable_files(folder: Path) -> list[str]:
    if all(path.name.startswith(atomic.DRAFT_PREFIX) for path in folder.iterdir()):
        return []
    try:
        paths = [_inside(folder, name) for name in _files(_read_manifest(folder))]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise FileExistsError(
            f"{folder} exists and is not a model folder that this Ferry reads; "
            "name a new or an empty folder"
        ) from error
    files = (path for path in paths if not path.is_dir() and path != folder / MANIFEST)
    return [path.relative_to(folder).as_posix() for path in files]


def _read_stored(folder: Path, entry: _Json, wanted: TensorType) -> Tensor:
    name = _field(entry, "file", str)
    tensor = read_tensor(_inside(folder, name), wanted.element)
    if type_of(tensor) != wanted:
        raise ValueError(f"{name} holds {type_of(tensor)}, not {wanted}")
    return tensor


def _read_input(folder: Path, entry: _Json, manifest: _Json) -> Input:
    name, tensor_type = _field(entry, "name", str), TensorType.parse(_field(entry, "type", str))
    match [key for key in _SOURCES if key in entry]:
        case ["file"]:
            return Input(name, _read_stored(folder, entry, tensor_type))
        case ["constant"]:
            return Input(name, Constant(tensor_type, _field(entry, "constant", float)))
        case ["uniform"]:
            low, high = (_field(entry["uniform"], key, float) for key in ("low", "high"))
            return Input(
                name, Uniform(tensor_type, _field(entry["uniform"], "seed", int), low, high)
            )
        case ["tensor"]:
            where = _field(manifest, "checkpoint", dict)
            checkpoint = Checkpoint(_field(where, "repo", str), _field(where, "file", str))
            return Input(
                name, CheckpointTensor(tensor_type, checkpoint, _field(entry, "tensor", str))
            )
    raise ValueError(f"the input {name} needs exactly one of {', '.join(_SOURCES)}")


def _read_output(folder: Path, entry: _Json) -> Output:
    name, tensor_type = _field(entry, "name", str), TensorType.parse(_field(entry, "type", str))
    stride = _field(entry, "stride", int)
    rtol, atol = _field(entry, "rtol", float), _field(entry, "atol", float)
    if not (stride >= 1 and 0 <= rtol < math.inf and 0 <= atol < math.inf):
        raise ValueError(f"the output {name} needs a stride from 1, and finite tolerances from 0")
    samples = TensorType((-(-tensor_type.size // stride),), tensor_type.element)
    values = _read_stored(folder, entry, tensor_type if stride == 1 else samples)
    return Output(name, Expected(tensor_type, values, stride, rtol, atol))


def _write_files(model: Model, folder: Path) -> _Json:
    """Returns the manifest."""
    manifest: _Json = {"schema_version": SCHEMA_VERSION}
    if model.description:
        manifest["description"] = model.description
    if model.producer:
        manifest["producer"] = model.producer
    manifest["program"] = "program.mlir"
    if model.checkpoint:
        manifest["checkpoint"] = asdict(model.checkpoint)
    manifest["inputs"] = [_write_input(folder, i, entry) for i, entry in enumerate(model.inputs)]
    manifest["outputs"] = [_write_output(folder, i, entry) for i, entry in enumerate(model.outputs)]
    (folder / manifest["program"]).write_text(model.program, encoding="utf-8")
    (folder / MANIFEST).write_text(_format(manifest), encoding="utf-8")
    return manifest


def _number(value: SupportsFloat) -> float:
    """JSON would take no scalar of NumPy's, and would write True as what no reader takes."""
    return int(value) if isinstance(value, Integral) else float(value)


def _write_input(folder: Path, position: int, entry: Input) -> _Json:
    source: _Json
    match entry.source:
        case Constant(tensor_type, value):
            source = {"constant": _number(value)}
        case Uniform(tensor_type, seed, low, high):
            source = {
                "uniform": {"seed": _number(seed), "low": _number(low), "high": _number(high)}
            }
        case CheckpointTensor(tensor_type, _, key):
            source = {"tensor": key}
        case tensor:
            tensor_type = type_of(tensor)
            source = {"file": _store(folder, f"inputs/{position}.npy", tensor)}
    return {"name": entry.name, "type": str(tensor_type), **source}


def _write_output(folder: Path, position: int, entry: Output) -> _Json:
    return {
        "name": entry.name,
        "type": str(entry.expected.type),
        "file": _store(folder, f"outputs/{position}.npy", entry.expected.values),
        "stride": entry.expected.stride,
        "rtol": entry.expected.rtol,
        "atol": entry.expected.atol,
    }


def _store(folder: Path, name: str, tensor: Tensor) -> str:
    (folder / name).parent.mkdir(exist_ok=True)
    write_tensor(folder / name, tensor)
    return name


def _format(manifest: _Json) -> str:
    """JSON with one line for each input and output, so that hundreds of them stay readable."""

    def field(value: object) -> str:
        if not value or not isinstance(value, list):
            return json.dumps(value)
        rows = (f"    {json.dumps(row, allow_nan=False)}" for row in value)
        return "[\n" + ",\n".join(rows) + "\n  ]"

    return "{\n" + ",\n".join(f'  "{k}": {field(v)}' for k, v in manifest.items()) + "\n}\n"
