"""Turns a program's locations into the user's files and lines.

An exported program names a file by the shortest ending of its path that is unique in that program,
which need not be unique in the repository.
"""

import ast
import dataclasses
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from ferry_cli.judging.results import Control, Place, Result, Site

_Placed = TypeVar("_Placed", Site, Control)


_Span = tuple[int, int, int, int]  # the line and column of an expression's start, and of its end


def _spans_in_program(model: Path, file: str) -> set[_Span]:
    pattern = re.compile(rf'"{re.escape(file)}":(\d+):(\d+) to (\d*):(\d+)')
    return {
        (int(line), int(column), int(end_line or line), int(end_column))
        for program in (model.glob("*.mlir") if model.is_dir() else [model])
        for line, column, end_line, end_column in pattern.findall(
            program.read_text(encoding="utf-8", errors="replace")
        )
    }


def _spans_in_source(path: Path) -> set[_Span]:
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = ast.walk(ast.parse(path.read_bytes()))
    except (OSError, SyntaxError, ValueError):
        return set()
    return {
        (node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0)
        for node in nodes
        if isinstance(node, ast.expr | ast.stmt)
    }


@dataclasses.dataclass(frozen=True)
class Sources:
    root: Path
    files: Sequence[str]  # from the root

    def _find(self, file: str, model: Path) -> str | None:
        """Of several with that ending, the one whose expressions are where the program says."""
        found = [path for path in self.files if f"/{path}".endswith(f"/{file}")]
        if len(found) > 1:
            spans = _spans_in_program(model, file)
            fits = {path: len(spans & _spans_in_source(self.root / path)) for path in found}
            found = [path for path in found if fits[path] == max(fits.values())]
        return found[0] if len(found) == 1 else None

    def _lines(self, file: str) -> list[bytes]:
        path = self.root / file
        return path.read_bytes().splitlines() if path.is_file() and not path.is_symlink() else []

    def resolve(self, result: Result, model: Path) -> Result:
        """A location that is not surely in one of the files stays as it is."""
        items: list[Site | Control] = [*result.sites, *result.loops, *result.branches]
        named = {item.place.file for item in items}
        paths = {file: self._find(file, model) for file in named}
        lines = {file: self._lines(path) for file, path in paths.items() if path}

        def located(item: _Placed) -> _Placed:
            file, line = item.place.file, item.place.line
            if not 0 < line <= len(lines.get(file, ())):
                return item
            text = lines[file][line - 1].decode("utf-8-sig", errors="replace").strip()
            return dataclasses.replace(item, place=Place(paths[file] or file, line, text))

        return dataclasses.replace(
            result,
            sites=[located(site) for site in result.sites],
            loops=[located(loop) for loop in result.loops],
            branches=[located(branch) for branch in result.branches],
        )
