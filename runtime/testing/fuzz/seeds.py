"""Writes a fuzz target's seeds, made from the project's files: seeds.py TARGET FOLDER."""

import io
import json
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[3]
LONGEST_PROGRAM = 12_000
SAVED_HEADER_SIZE = 32


def shortened(program: str) -> str:
    """A conformance case up to its first check, since a short input runs faster."""
    check = re.search(r"^  check\..*\n", program, re.MULTILINE)
    return program[: check.end()] + "  return\n}\n}\n" if check else program


def stablehlo() -> Iterator[bytes]:
    programs: list[str] = []
    for path in sorted(ROOT.glob("conformance/cases/programs/*.mlir")):
        modules = re.findall(r"(?ms)^module .*?(?=^module |\Z)", path.read_text())
        programs += map(shortened, modules[:: max(1, len(modules) // 3)])
    kit = (ROOT / "conformance/contract/kit/programs.mlir").read_text().replace("<Nx", "<4x")
    programs += [kit.replace(entry, "@main(") for entry in re.findall(r"func (@\w+\()", kit)]
    for folder in ("models", "examples", "runtime/exec/saved"):
        programs += [path.read_text() for path in sorted(ROOT.glob(f"{folder}/*/program.mlir"))]
    for path in sorted(ROOT.glob("runtime/ir/**/*_test.c")):  # for the rarer syntax
        for literals in re.findall(r'(?:"(?:[^"\\\n]|\\.)*"\s*)+', path.read_text()):
            text = "".join(re.findall(r'"((?:[^"\\\n]|\\.)*)"', literals))
            if "func.func" in text:
                programs.append(text.replace("\\n", "\n").replace('\\"', '"'))
    return (program.encode() for program in programs if len(program) <= LONGEST_PROGRAM)


def npy(array: np.ndarray, version: int = 1) -> bytes:
    file = io.BytesIO()
    np.lib.format.write_array(file, array, (version, 0))
    return file.getvalue()


def tensor_file() -> Iterator[bytes]:
    array = np.load(ROOT / "models/chain/outputs/0.npy").ravel()[:12].reshape(2, 3, 2)
    for index, dtype in enumerate(("<f4", ">f8", "<f2", ">c8", "?", "i1", ">i2", "<i8")):
        yield npy(array.astype(dtype, order="F" if index % 2 else "C"), index % 3 + 1)
    yield npy(array[0, 0, 0, ...]) + npy(array[:0])
    for save in (np.savez, np.savez_compressed):
        file = io.BytesIO()
        save(file, array, b=array.T)
        yield file.getvalue()
    header = {
        "__metadata__": {"format": "np"},
        "layer10": {"dtype": "F32", "shape": [2, 3], "data_offsets": [0, 24]},
        "layer2": {"dtype": "BF16", "shape": [12], "data_offsets": [24, 48]},
    }
    text = json.dumps(header).encode().ljust(256)
    yield struct.pack("<Q", len(text)) + text + array.tobytes()


def value() -> Iterator[bytes]:
    tests = (ROOT / "runtime/tools/value_test.c").read_text()
    yield from (text.encode() for text in sorted(set(re.findall(r'"([^"\n]*=[^"\n]*)"', tests))))
    yield b"2xf32=@x.bin\0" + bytes(8)
    yield b"x=@x.npy\0" + next(tensor_file())


def unframe(rest: bytes) -> tuple[bytes, bytes]:
    """The contents of the protobuf field at the start, and what follows it."""
    end = next(index for index in range(1, len(rest)) if rest[index] < 0x80) + 1
    size = sum((byte & 0x7F) << 7 * index for index, byte in enumerate(rest[1:end]))
    return rest[end : end + size], rest[end + size :]


def saved() -> Iterator[bytes]:
    for path in sorted(ROOT.glob("runtime/exec/saved/format_*/*.ferry")):
        file = path.read_bytes()
        message, rest = unframe(file[SAVED_HEADER_SIZE:])
        yield struct.pack("<H", len(unframe(rest)[0])) + message
        yield file[: 2 * SAVED_HEADER_SIZE]


if __name__ == "__main__":
    target = {f.__name__: f for f in (stablehlo, tensor_file, value, saved)}[sys.argv[1]]
    folder = Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(target()):
        (folder / f"seed-{index:04}").write_bytes(seed)
