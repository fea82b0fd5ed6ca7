"""Reads and writes model folders: a program, its inputs and its expected outputs.

docs/model-format.md specifies the format.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from ferry import atomic
from ferry.expected import Expected
from ferry.sources import Checkpoint, CheckpointTensor, Constant, Source, Uniform
from ferry.tensor import Tensor, TensorType, read_tensor, type_of, write_tensor

SCHEMA_VERSION = 1
MANIFEST = "manifest.json"

_Json = dict[str, Any]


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


def read_model(folder: Path) -> Model:
    """Reads all that the folder stores. Other inputs are generated or fetched by `Input.load`."""
    manifest = _read_manifest(folder)
    return Model(
        program=_inside(folder, manifest["program"]).read_text(encoding="utf-8-sig"),
        inputs=[_read_input(folder, entry, manifest) for entry in manifest["inputs"]],
        outputs=[_read_output(folder, entry) for entry in manifest["outputs"]],
        description=manifest.get("description", ""),
        producer=manifest.get("producer", ""),
    )


def write_model(model: Model, folder: Path) -> None:
    """Writes `model` to a folder that is new, is empty, or holds a model to be replaced.

    Files beside the old model are kept. Any other folder is refused with FileExistsError.
    """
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
    if not isinstance(manifest, dict) or manifest.get("schema_version") != SCHEMA_VERSION:
        raise ValueError(f"{path} is not a model's manifest of schema_version {SCHEMA_VERSION}")
    return manifest


def _inside(folder: Path, name: str) -> Path:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"{folder / MANIFEST} names {name}, which is outside its folder")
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


def _read_input(folder: Path, entry: _Json, manifest: _Json) -> Input:
    name, tensor_type = entry["name"], TensorType.parse(entry["type"])
    match entry:
        case {"file": file}:
            return Input(name, read_tensor(_inside(folder, file), tensor_type.element))
        case {"constant": value}:
            return Input(name, Constant(tensor_type, value))
        case {"uniform": {"seed": seed, "low": low, "high": high}}:
            return Input(name, Uniform(tensor_type, int(seed), low, high))
        case {"tensor": key}:
            checkpoint = Checkpoint(manifest["checkpoint"]["repo"], manifest["checkpoint"]["file"])
            return Input(name, CheckpointTensor(tensor_type, checkpoint, key))
    raise ValueError(f"{folder / MANIFEST} gives no source for the input {name}")


def _read_output(folder: Path, entry: _Json) -> Output:
    tensor_type = TensorType.parse(entry["type"])
    values = read_tensor(_inside(folder, entry["file"]), tensor_type.element)
    expected = Expected(tensor_type, values, int(entry["stride"]), entry["rtol"], entry["atol"])
    return Output(entry["name"], expected)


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


def _write_input(folder: Path, position: int, entry: Input) -> _Json:
    source: _Json
    match entry.source:
        case Constant(tensor_type, value):
            source = {"constant": value}
        case Uniform(tensor_type, seed, low, high):
            source = {"uniform": {"seed": seed, "low": low, "high": high}}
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
