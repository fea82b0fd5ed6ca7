"""Typed values from a result file's JSON, with errors that name the key."""

import json
import re
from enum import StrEnum
from typing import Any, TypeVar

from ferry_cli.files import SCHEMA_VERSION

Json = dict[str, Any]

_T = TypeVar("_T")
_E = TypeVar("_E", bound=StrEnum)

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class MalformedError(ValueError):
    pass


class LaterFormatError(MalformedError):
    """A later release wrote it, which is no sign of damage."""


def parse_json(data: bytes) -> Any:
    try:
        return json.loads(data)  # json tells the encoding, and drops any BOM
    except (ValueError, RecursionError) as error:
        if not data.strip():
            raise MalformedError("it is empty") from None
        if re.search(rb"^<<<<<<< ", data, re.MULTILINE):
            raise MalformedError("it holds the conflict of a merge") from None
        raise MalformedError(f"it is damaged, or not JSON: {error}") from None


def _as(value: object, kind: type[_T], what: str) -> _T:
    if kind is int and type(value) is float and value.is_integer():  # as other tools rewrite it
        value = int(value)
    if not isinstance(value, kind):
        raise MalformedError(f"{what} is not {_KINDS[kind]}")
    return value


def get(fields: object, key: str, kind: type[_T], default: _T | None = None) -> _T:
    """Without a default, the key is required."""
    if not isinstance(fields, dict):
        raise MalformedError(f"what should hold '{key}' is not an object")
    if type(value := fields.get(key, default)) is kind:
        return value
    if key not in fields:
        raise MalformedError(f"'{key}' is missing")
    return _as(value, kind, f"'{key}'")


def list_of(fields: object, key: str, kind: type[_T]) -> list[_T]:
    values = get(fields, key, list)
    if set(map(type, values)) <= {kind}:
        return values
    return [_as(value, kind, f"an item of '{key}'") for value in values]


def choice(fields: object, key: str, words: type[_E]) -> _E:
    word = get(fields, key, str)
    try:
        return words(word)
    except ValueError:
        raise MalformedError(f"'{key}' is {word!r}, not one of {', '.join(words)}") from None


def number(fields: object, key: str) -> float:
    if not (isinstance(fields, dict) and key in fields):
        raise MalformedError(f"'{key}' is missing")
    if type(value := fields[key]) not in (int, float) or not 0 <= value < 2**64:
        raise MalformedError(f"'{key}' is {json.dumps(value)}, not a number from 0")
    return float(value)


def count(fields: Any, key: str) -> int:
    """Google Benchmark writes its counters as floats, and so do tools that rewrite a file."""
    if not number(fields, key).is_integer():
        raise MalformedError(f"'{key}' is {fields[key]}, not a whole number")
    return int(fields[key])


def require_version(document: object) -> None:
    """Comes before any other look at a file, whose keys a later format may have changed."""
    version = count(document, "schema_version")
    message = f"its schema_version is {version}, and this Ferry reads {SCHEMA_VERSION}"
    if version > SCHEMA_VERSION:
        raise LaterFormatError(f"{message}; use a later release")
    if version != SCHEMA_VERSION:
        raise MalformedError(message)
