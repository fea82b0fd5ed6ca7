"""Which of HEAD's sites and loops are BASE's, when edits have moved their lines."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import TypeVar

from ferry_cli.judging.results import Control, Place, Site

_T = TypeVar("_T")

# Each kind of evidence outweighs all that follow it.
_SAME_TEXT, _SAME_BEHAVIOUR, _SAME_FILE, _SAME_KIND = 16, 8, 4, 2


def _align(
    base: Sequence[_T], head: Sequence[_T], likeness: Callable[[_T, _T], float]
) -> list[tuple[_T | None, _T | None]]:
    """The pairing that keeps both orders and has the most likeness. 0 forbids a pair."""
    best = [[0.0] * (len(head) + 1) for _ in range(len(base) + 1)]
    for i in reversed(range(len(base))):
        for j in reversed(range(len(head))):
            paired = likeness(base[i], head[j]) + best[i + 1][j + 1]
            best[i][j] = max(paired, best[i + 1][j], best[i][j + 1])
    pairs: list[tuple[_T | None, _T | None]] = []
    i = j = 0
    while i < len(base) or j < len(head):
        if i < len(base) and best[i][j] == best[i + 1][j]:
            pairs.append((base[i], None))
            i += 1
        elif j < len(head) and best[i][j] == best[i][j + 1]:
            pairs.append((None, head[j]))
            j += 1
        else:
            pairs.append((base[i], head[j]))
            i, j = i + 1, j + 1
    return pairs


def _file(place: Place) -> str:
    """Two runs may have had one program in different folders."""
    return PurePosixPath(place.file).name


def _place_likeness(a: Place, b: Place) -> float:
    nearness = 1 / (2 + abs(a.line - b.line))
    same_text = a.text != "" and a.text == b.text
    return _SAME_TEXT * same_text + _SAME_FILE * (_file(a) == _file(b)) + nearness


def _site_likeness(a: Site, b: Site) -> float:
    if a.cause != b.cause:
        return 0
    return _place_likeness(a.place, b.place) + _SAME_BEHAVIOUR * (a.round_trips == b.round_trips)


def _control_likeness(a: Control, b: Control) -> float:
    same_kind = a.data_dependent == b.data_dependent
    return (
        _place_likeness(a.place, b.place)
        + _SAME_BEHAVIOUR * (same_kind and a.iterations == b.iterations)
        + _SAME_KIND * same_kind
    )


def _pair(
    base: Sequence[_T], head: Sequence[_T], likeness: Callable[[_T, _T], float]
) -> list[tuple[_T | None, _T | None]]:
    """Code that was moved past other code is out of order, so it is looked for separately first."""
    pairs: list[tuple[_T | None, _T | None]] = []
    base, head = list(base), list(head)
    for evidence in (_SAME_TEXT, _SAME_BEHAVIOUR + _SAME_FILE):
        for old in tuple(base):
            twins = [new for new in head if likeness(old, new) >= evidence]
            if len(twins) == 1 and sum(likeness(b, twins[0]) >= evidence for b in base) == 1:
                pairs.append((old, twins[0]))
                base.remove(old)
                head.remove(twins[0])
    return pairs + _align(base, head, likeness)


def match_sites(
    base: Sequence[Site], head: Sequence[Site]
) -> list[tuple[Site | None, Site | None]]:
    def in_source_order(sites: Sequence[Site]) -> list[Site]:
        return sorted(sites, key=lambda site: (site.cause, _file(site.place), site.place.line))

    return _pair(in_source_order(base), in_source_order(head), _site_likeness)


def match_controls(
    base: Sequence[Control], head: Sequence[Control]
) -> list[tuple[Control | None, Control | None]]:
    """Both are in their program's order."""
    return _pair(base, head, _control_likeness)
