"""The manual's pages, and the examples and links in them."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```\n", re.MULTILINE | re.DOTALL)


def blocks(page: str | Path, language: str) -> list[str]:
    found = _BLOCK.findall((ROOT / page).read_text())
    return [text for own, text in found if own == language]


def ferry_commands(page: str | Path) -> Iterator[list[str]]:
    """The words after `ferry`, of each shell line that runs it."""
    for block in blocks(page, "sh"):
        for line in block.replace("\\\n", " ").splitlines():
            words = shlex.split(line, comments=True)
            starts = [i for i, word in enumerate(words) if re.fullmatch(r"(.*bin/)?ferry", word)]
            if starts:
                yield words[starts[0] + 1 :]


def prose(page: Path) -> str:
    return _BLOCK.sub("", page.read_text())


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
