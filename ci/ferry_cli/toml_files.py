"""Reading the TOML files that people write. Whatever is wrong raises a ValueError that says so."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from fnmatch import fnmatchcase
from typing import Any, TypeVar

from ferry_cli.errors import CommandError, suggestion

_T = TypeVar("_T")
_LONGEST_LINE = 100


def as_table(value: object, where: str, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{where} must be a table")
    for key in (key for key in value if key not in keys):
        advice = suggestion(key, keys, f"this release's keys are {', '.join(keys)}")
        raise ValueError(f"{where} has the unknown key '{key}'; {advice}")
    return value


def as_tables(value: object, name: str) -> list[tuple[object, str]]:
    """Each with its name for errors."""
    if not isinstance(value, list):
        raise ValueError(f"write each {name} under [[{name}]], with two brackets")
    return [(item, f"[[{name}]] {number}") for number, item in enumerate(value, 1)]


def as_text(value: object, where: str) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError(f"{where} must be some text, in quotes")
    return value.strip()


def as_texts(value: object, where: str) -> list[str]:
    return [as_text(item, where) for item in (value if isinstance(value, list) else [value])]


def matches(name: str, pattern: str) -> bool:
    """`*` is any text and `?` one character, but a bracket is itself."""
    return fnmatchcase(name, pattern.replace("[", "[[]"))


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-16" if wide else "utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8; save it again as that") from None


def _load(text: str) -> dict[str, Any]:
    """An error shows its line, with what a web page or a word processor slips in spelt out."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if not (place := re.search(r"at line (\d+)", str(error))):
            raise
        line = text.split("\n")[int(place[1]) - 1][:_LONGEST_LINE]
        spelt = re.sub(r"[^ -~]", lambda c: f"<{unicodedata.name(c[0], repr(c[0]))}>", line)
        raise ValueError(f"{error}: {spelt}") from None


def parse(
    data: bytes, origin: str, keys: Collection[str], build: Callable[[dict[str, Any]], _T]
) -> _T:
    """Turns every ValueError, those of `build` too, into an error that names the file."""
    try:
        return build(as_table(_load(_decode(data)), "it", keys))
    except RecursionError:
        raise CommandError(f"{origin}: error: its brackets nest too deep") from None
    except ValueError as error:
        raise CommandError(f"{origin}: error: {error}") from None
