"""Options that go to a C program as they are. It holds their defaults, and checks their values."""

import contextlib
import math
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ferry_cli import patterns
from ferry_cli.shards import Shard


@dataclass(frozen=True)
class Forwarded:
    flag: str
    metavar: str
    help: str


INPUT = Forwarded("--input", "V", "an argument; repeat it for each")
EXPECTED_OUTPUT = Forwarded("--expected-output", "V", "a result to check; repeat it for each")
CHECKPOINT = Forwarded("--checkpoint", "FILE", "a safetensors file to use instead of a download")
DATA_FROM = Forwarded("--data-from", "MODEL", "take that model's inputs and expected outputs")

DATA = (
    INPUT,
    EXPECTED_OUTPUT,
    Forwarded("--rtol", "X", "the relative tolerance of floats (default for f32: 1e-4)"),
    Forwarded("--atol", "X", "the absolute tolerance (default: rtol times the root mean square)"),
    DATA_FROM,
    CHECKPOINT,
)

CORPUS = Forwarded("--corpus", "PATH", "a StableHLO test file, or a folder of them; repeatable")

DEVICE = Forwarded("--device", "NAME", "cpu (default), cuda[:N], hip[:N] or opencl[:N]")
MEMORY = Forwarded("--memory", "MODE", "device-local (default), host-visible or host-local")
DETENSOR = Forwarded("--detensor", "MODE", "where scalars live: auto (default), off, all or loops")
EXEC = Forwarded("--exec", "MODE", "graph (default) or stream")
LIKE = Forwarded("--like", "KIND", "count on the CPU as cuda, hip or opencl would; no times")
WITHOUT = Forwarded("--without", "LIST", "keep auto from host, kernel, device or guarded")
PLUGIN = Forwarded("--plugin", "LIB.so", "load handlers for custom calls; repeat it for each")
DRIVER_PLUGIN = Forwarded("--driver-plugin", "LIB.so", "load a driver, for --device to name")

PLUGINS = (PLUGIN, DRIVER_PLUGIN)
MODES = (MEMORY, DETENSOR, EXEC)
CONFIG = (DEVICE, *MODES)
LISTS = (*CONFIG, LIKE, WITHOUT)  # of which benchmarks take any number

DUMPS = (
    Forwarded("--dump-ir", "DIR", "write the program after each stage of the compiler"),
    Forwarded("--dump-kernels", "DIR", "write the generated source"),
)

JSON = Forwarded("--json", "FILE", "write the report as JSON")
TRACE = Forwarded("--trace", "FILE", "write a trace that Perfetto opens")
MAX_ZONES = Forwarded("--max-zones", "N", "keep at most this many zones (default 1048576)")

MODEL_HELP = "a .mlir or .ferry file, a folder with a manifest, or a built-in model's name"

VALUES_HELP = """\
values (V):
  2x3xf32=1  2x2xi32=1,2,3,4  f32=0.5   one element for all, or every element
  @x.npy  4xf32=@x.bin                  one array, or raw bytes
  @x.npz  @x.safetensors                many arrays, by name where names match, else in order
  NAME=V                                the argument or result of that name"""


def add(parser: ArgumentParser, title: str, options: Iterable[Forwarded]) -> None:
    group = parser.add_argument_group(title)
    for option in options:
        group.add_argument(
            option.flag, dest=option.flag, action="append", metavar=option.metavar, help=option.help
        )


def amount(text: str, unit: str, limit: float = math.inf) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) < limit:
            return float(text)
    bound = f" and below {limit:,.0f}" if limit < math.inf else ""
    raise ArgumentTypeError(f"'{text}' is not a number of {unit} above 0{bound}")


def seconds(text: str) -> float:
    return amount(text, "seconds")


def count(text: str, most: float = math.inf) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= most):
        bound = f" to {most}" if most < math.inf else ""
        raise ArgumentTypeError(f"'{text}' is not a whole number from 1{bound}")
    return int(text)


def shard(text: str) -> Shard:
    number, _, total = text.partition("/")
    if not (number.isdecimal() and total.isdecimal() and 1 <= int(number) <= int(total)):
        raise ArgumentTypeError(f"'{text}' is not K/N with K from 1 to N, such as 1/4")
    return Shard(int(number), int(total))


def jobs(text: str) -> int:
    return count(text, 256)


def regex(text: str) -> re.Pattern[str]:
    try:
        return patterns.parse(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def unmatched(pattern: re.Pattern[str]) -> str:
    advice = "see their names with ferry bench --list"
    return f"no benchmark matches --filter '{pattern.pattern}'; {advice}"


def add_timeout(parser: ArgumentParser, unit: str, default: float = 600.0) -> None:
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=seconds,
        default=default,
        help=f"for each {unit} (default %(default)g)",
    )


def given(arguments: Namespace, option: Forwarded) -> list[str]:
    return getattr(arguments, option.flag) or []


def forward(arguments: Namespace, options: Iterable[Forwarded]) -> list[str]:
    return [f"{option.flag}={value}" for option in options for value in given(arguments, option)]


def forward_paths(arguments: Namespace, options: Iterable[Forwarded]) -> list[str]:
    """For a program that runs in another folder."""
    return [f"{o.flag}={Path(path).absolute()}" for o in options for path in given(arguments, o)]


def lists(arguments: Namespace, options: Iterable[Forwarded]) -> dict[str, str]:
    """Each of these takes a comma list, which repeating it adds to. The keys have no dashes."""
    values = {option.flag.removeprefix("--"): given(arguments, option) for option in options}
    return {key: ",".join(words) for key, words in values.items() if words}


def forward_lists(arguments: Namespace, options: Iterable[Forwarded]) -> list[str]:
    return [f"--{key}={words}" for key, words in lists(arguments, options).items()]
