"""What the disk has before a name leads to it. Kills are tested with models and with sites."""

import errno
import json
import os
from pathlib import Path

import pytest

from ferry import atomic
from ferry.testing.kills import contents


@pytest.fixture
def unsynced(monkeypatch):
    """The files that were given a name before their contents were on the disk."""
    synced, late, fsync, replace = set(), [], os.fsync, os.replace

    def noting(descriptor):
        fsync(descriptor)
        synced.add(os.fstat(descriptor).st_ino)

    def checking(source, target):
        paths = [Path(source), *Path(source).rglob("*")]
        late.extend(path for path in paths if path.stat().st_ino not in synced)
        replace(source, target)

    monkeypatch.setattr(os, "fsync", noting)
    monkeypatch.setattr(os, "replace", checking)
    return late


def write(folder):
    with atomic.drafting(folder) as draft:
        (draft.path / "part").mkdir()
        (draft.path / "part" / "a").write_text("a")
        (draft.path / "entry").write_text("part/a")
        draft.commit("entry", ["part"], ["part"], f"{draft.address}/part/a".encode())


def refusing(code):
    def call(*_, **__):
        raise OSError(code, os.strerror(code))

    return call


def test_a_file_is_on_the_disk_before_it_has_its_name(tmp_path, unsynced):
    atomic.replace_file(tmp_path / "a", b"new")
    assert (contents(tmp_path), unsynced) == ({"a": b"new"}, [])


@pytest.mark.parametrize("has_links", [True, False])
def test_so_is_a_folder(tmp_path, unsynced, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", refusing(errno.EPERM))
    write(tmp_path)
    assert (contents(tmp_path), unsynced) == ({"entry": b"part/a", "part/a": b"a"}, [])


def test_a_disk_that_fails_keeps_the_old_file_and_one_that_cannot_sync_serves(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(os, "fsync", refusing(errno.EINVAL))
    atomic.replace_file(tmp_path / "a", b"old")
    monkeypatch.setattr(os, "fsync", refusing(errno.EIO))
    with pytest.raises(OSError, match="Input/output"):
        atomic.replace_file(tmp_path / "a", b"new")
    assert contents(tmp_path) == {"a": b"old"}


def test_a_draft_that_came_with_the_folder_claims_nothing_outside_it(tmp_path):
    (tmp_path / "mine").write_text("")
    (draft := tmp_path / "folder" / f"{atomic.DRAFT_PREFIX}0").mkdir(parents=True)
    (draft / "claims.json").write_text(json.dumps(["../mine", str(tmp_path / "mine"), "."]))
    write(tmp_path / "folder")
    assert set(contents(tmp_path)) == {"mine", "folder/entry", "folder/part/a"}
