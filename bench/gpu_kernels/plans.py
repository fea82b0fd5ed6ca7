"""The kernels that a program dispatches, read from the .ferry file that it compiles to."""

import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ferry_cli.errors import CommandError
from ferry_cli.processes import run_isolated

_PROTO = Path(__file__).parents[2] / "runtime" / "exec" / "saved" / "ferry.proto"

_Message = defaultdict[str, list[Any]]


@dataclass(frozen=True)
class Dispatch:
    symbol: str
    workgroups: int
    operands: tuple[range, ...]  # of bytes, each in its buffer


def _parse(lines: Iterator[str]) -> _Message:
    """Protobuf's text format, up to the end of the current message."""
    message: _Message = defaultdict(list)
    for line in lines:
        name, _, value = line.strip().partition(" ")
        if name == "}":
            break
        message[name.removesuffix(":")].append(_parse(lines) if value == "{" else value.strip('"'))
    return message


def _number(message: _Message, field: str) -> int:
    return int(message[field][0]) if message[field] else 0


def _bytes(operand: _Message) -> range:
    offset, length = (_number(operand["slice"][0], field) for field in ("offset", "length"))
    return range(offset, offset + length)


def _dispatches(plan: _Message) -> Iterator[Dispatch]:
    thunks = (thunk for block in plan["blocks"] for thunk in block["thunks"])
    for dispatch in (dispatch for thunk in thunks for dispatch in thunk["dispatch"]):
        kernel = plan["kernels"][_number(dispatch, "kernel")]
        operands = tuple(map(_bytes, dispatch["operands"]))
        yield Dispatch(kernel["symbol"][0], _number(kernel, "workgroups"), operands)


def compile_program(program: str, target: str, folder: Path) -> list[Dispatch]:
    """Leaves the kernels' source in `folder`. A loop's body counts once."""
    source, saved = folder / "program.mlir", folder / "program.ferry"
    source.write_text(program)
    options = [f"--target={target}", f"--save={saved}", f"--dump-kernels={folder}"]
    ended = run_isolated("ferry-run", [*options, "--", str(source)])
    if ended.status:
        raise CommandError(ended.message, ended.status)
    decode = ["protoc-c", "--decode=ferry.File", f"--proto_path={_PROTO.parent}", str(_PROTO)]
    text = subprocess.run(decode, input=saved.read_bytes(), capture_output=True, check=True).stdout
    plans = _parse(iter(text.decode().splitlines()))["executable"][0]["plans"]
    return [dispatch for plan in plans for dispatch in _dispatches(plan)]
