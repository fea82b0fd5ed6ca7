"""Typed values from a result file's JSON, with errors that name the key."""

import json
from typing import Any, TypeVar

from ferry_cli.files import SCHEMA_VERSION

Json = dict[str, Any]

_T = TypeVar("_T")


class MalformedError(ValueError):
    pass


class LaterFormatError(MalformedError):
    """A later release wrote it, which is no sign of damage."""


def get(fields: object, key: str, kind: type[_T], default: _T | None = None) -> _T:
    """Without a default, the key is required."""
    if not isinstance(fields, dict):
        raise MalformedError(f"what should hold '{key}' is not an object")
    value = fields.get(key, default)
    if not isinstance(value, kind):
        raise MalformedError(
            f"'{key}' is {'not a ' + kind.__name__ if key in fields else 'missing'}"
        )
    return value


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
