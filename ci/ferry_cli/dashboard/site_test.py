"""A site stays whole, wherever its build is killed."""

import re
from pathlib import Path

import pytest

from ferry.testing.kills import after_each_kill, contents
from ferry_cli.dashboard import site


def pages(night):
    names = ["index.html", "assets/runs.js", "benchmarks/a.html", f"runs/{night}.html"]
    return dict.fromkeys(names, night.encode())


def build(folder, night):
    site.require_usable(folder, [])
    with site.rebuilding(folder) as draft:
        for name, text in pages(night).items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_bytes(text)


def shown(folder):
    return {name: text for name, text in contents(folder).items() if name[0] not in ".C"}


@pytest.mark.parametrize("is_first", [False, True])
def test_a_kill_leaves_the_old_site_or_the_new(is_first, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    folder, own = Path("site"), {".ferry-site": b""}
    if not is_first:
        build(folder, "old")
        (folder / "CNAME").write_text("mine")
        own["CNAME"] = b"mine"
    old, seen = shown(folder), []
    for left in after_each_kill(folder, lambda: build(folder, "new")):
        direct = shown(left)
        if detour := re.search(rb'url=(.*)/index.html"', direct.get("index.html", b"")):
            seen.append(shown(left / detour[1].decode()))
            del direct["index.html"]
            # A bookmarked page may be missing, but never draws another build's data.
            assert set(direct.values()) <= {direct.get("assets/runs.js")}
        else:
            seen.append(direct)
        build(left, "next")
        assert contents(left) == pages("next") | own
    assert [state for state in seen if state not in (old, pages("new"))] == []
    assert old in seen
    assert seen.count(pages("new")) > 3
