"""Replaces a file or a folder so that a kill or a power failure leaves the old whole or the new.

The `ferry` command writes through this too, and the kit holds no other module of this package, so
it imports none.
"""

import contextlib
import errno
import fcntl
import json
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

DRAFT_PREFIX = ".ferry-draft-"

_DESCRIPTORS = Path("/proc/self/fd")
_SYNCS_AT_ONCE = 16  # a file system serves those that wait together with one commit


@contextlib.contextmanager
def naming(place: Path) -> Iterator[None]:
    """Gives a place to an error that has none, as when the disk fills during a write."""
    try:
        yield
    except OSError as error:
        if error.errno and error.filename is None:
            error.filename = str(place)
        raise


def _sync_descriptor(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # its file system cannot
            raise


def sync(path: Path) -> None:
    """Waits until the disk has a file's contents, or a folder's names."""
    with contextlib.suppress(PermissionError), _opened(path) as descriptor:  # as in a drop box
        _sync_descriptor(descriptor)


def sync_tree(folder: Path) -> None:
    with ThreadPoolExecutor(_SYNCS_AT_ONCE) as pool:
        list(pool.map(sync, [*folder.rglob("*"), folder, folder.parent]))


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _open_nameless(folder: Path) -> int | None:
    """A file that vanishes if the process dies. Naming it takes /proc, and not every file system
    has such files."""
    try:
        return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666) if _DESCRIPTORS.is_dir() else None
    except OSError:
        return None


def replace_file(path: Path, data: bytes) -> None:
    """The new file has the old one's permissions. A kill can leave a draft, PATH.*.tmp."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    nameless = _open_nameless(path.parent)
    try:
        with draft.open("xb") if nameless is None else os.fdopen(nameless, "wb") as file:
            with contextlib.suppress(OSError):  # it is new, or its file system has no modes
                os.fchmod(file.fileno(), path.stat().st_mode & 0o777)
            file.write(data)
            file.flush()
            _sync_descriptor(file.fileno())
            if nameless is not None:
                # An absolute path ignores src_dir_fd, but without it the link is not followed.
                os.link(_DESCRIPTORS / str(nameless), draft, src_dir_fd=nameless)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync(path.parent)


def _link_or_copy(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


class Draft:
    """The next contents of a folder whose readers start at one file, its entry.

    Exchanging whole folders would not do: NFS cannot, and the folder may be a mount point or
    someone's working folder, or hold others' files. Instead the entry is first replaced by a detour
    to the draft. Nothing then leads to the old parts, so twins of the new ones can take their
    places one by one, and the true entry comes last.
    """

    def __init__(self, home: Path) -> None:
        self._home = home
        self._folder = home.parent
        self._detour = home / "detour"
        self._claims = home / "claims.json"  # the parts that it may have moved, old and new
        self.path = home / "new"  # where the entry and the parts are to be written

    @property
    def address(self) -> str:
        """Of `path`, from the folder."""
        return self.path.relative_to(self._folder).as_posix()

    def commit(self, entry: str, parts: Sequence[str], old: Sequence[str], detour: bytes) -> None:
        """Puts `parts` in the place of `old`. Both are files or folders, named from the folder,
        and each comes after those that it needs. `detour` is an entry that leads to `address`.

        Raises FileExistsError if a part would replace anything else.
        """
        earlier = [d for d in _drafts_in(self._folder) if d._home != self._home]
        ours = list(dict.fromkeys([*old, *(name for d in earlier for name in d._claimed())]))
        for name in parts:
            if name not in ours and os.path.lexists(self._folder / name):
                raise FileExistsError(f"{self._folder / name} would be overwritten; move it away")

        # All that takes room on the disk comes before the first change.
        twins = self._home / "twins"
        for name in (*parts, entry):
            (twins / name).parent.mkdir(parents=True, exist_ok=True)
            if (self.path / name).is_dir():
                shutil.copytree(self.path / name, twins / name, copy_function=_link_or_copy)
            else:
                _link_or_copy(self.path / name, twins / name)
        self._detour.write_bytes(detour)
        self._claims.write_text(json.dumps([*ours, *parts]))
        sync_tree(self._home)

        self._detour.replace(self._folder / entry)
        sync(self._folder)
        self._remove(reversed(ours))
        for name in parts:
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (twins / name).replace(self._folder / name)
        for parent in {(self._folder / name).parent for name in (*parts, entry)}:
            sync(parent)
        (twins / entry).replace(self._folder / entry)
        sync(self._folder)
        for draft in (*earlier, self):
            draft._claims.unlink(missing_ok=True)

    def _remove(self, names: Iterable[str]) -> None:
        """A folder goes at one stroke, and is deleted with the draft."""
        for number, name in enumerate(names):
            if (path := self._folder / name).is_dir():
                path.replace(self._home / f"old-{number}")
            else:
                path.unlink(missing_ok=True)

    @property
    def _is_needed(self) -> bool:
        """Its commit began and did not end."""
        return self._claims.exists() and not self._detour.exists()

    def _claimed(self) -> list[str]:
        names: list[str] = json.loads(self._claims.read_bytes()) if self._is_needed else []
        inside = self._folder.resolve()
        return [name for name in names if inside in (self._folder / name).resolve().parents]


def _drafts_in(folder: Path) -> list[Draft]:
    return [Draft(home) for home in folder.glob(f"{DRAFT_PREFIX}*")]


def _sweep(folder: Path) -> None:
    for draft in _drafts_in(folder):
        if not draft._is_needed:
            with contextlib.suppress(OSError):
                draft._claims.unlink(missing_ok=True)  # first, or the rest could look needed
                shutil.rmtree(draft._home)


@contextlib.contextmanager
def drafting(folder: Path) -> Iterator[Draft]:
    """Makes the folder if need be, and waits for any other writer of it. Without a commit, the
    folder is left as it was."""
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    with _opened(folder) as lock:
        with contextlib.suppress(OSError):  # not every file system locks folders
            fcntl.flock(lock, fcntl.LOCK_EX)
        _sweep(folder)
        draft = Draft(folder / f"{DRAFT_PREFIX}{secrets.token_hex(4)}")
        try:
            draft.path.mkdir(parents=True)
            with naming(folder):
                yield draft
        finally:
            _sweep(folder)
            if is_new and not any(folder.iterdir()):
                folder.rmdir()
