"""Reads a git repository, and never writes to it."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ferry_cli.errors import CommandError


def _git(folder: Path, *words: str, **environment: str) -> str:
    try:
        done = subprocess.run(
            ["git", *words],
            cwd=folder,
            env=os.environ | environment,
            capture_output=True,
            check=False,
        )
    except FileNotFoundError:
        raise CommandError("git is not installed") from None
    if done.returncode:
        raise CommandError(f"git failed: {done.stderr.decode(errors='replace').strip()}")
    return os.fsdecode(done.stdout)


@dataclass(frozen=True)
class Repository:
    root: Path

    @classmethod
    def holding(cls, folder: Path) -> Self | None:
        try:
            return cls(Path(_git(folder, "rev-parse", "--show-toplevel").removesuffix("\n")))
        except CommandError:
            return None

    @staticmethod
    def why_none_holds(folder: Path) -> str:
        """As where git refuses another user's checkout, which is what a container often has."""
        try:
            _git(folder, "rev-parse", "--show-toplevel")
        except CommandError as error:
            return str(error)
        return ""

    def commit(self, revision: str) -> str | None:
        words = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        try:
            return _git(self.root, *words).strip()
        except CommandError:
            return None

    def ask(self, *words: str) -> str:
        """What a command that only reads prints, or nothing if it fails."""
        try:
            return _git(self.root, "--no-optional-locks", *words).strip()
        except CommandError:
            return ""

    def _listed(self, *kinds: str) -> list[str]:
        names = dict.fromkeys(filter(None, _git(self.root, "ls-files", "-z", *kinds).split("\0")))
        return [name for name in names if os.path.lexists(self.root / name)]

    def tracked_files(self) -> list[str]:
        """A submodule is one name."""
        return self._listed("--cached")

    def working_files(self) -> list[str]:
        """Those that are tracked, or new and not ignored."""
        return self._listed("--cached", "--others", "--exclude-standard")

    def copy_working_tree(self, to: Path, *, only_tracked: bool = False) -> list[str]:
        """Returns the files."""
        files = self.tracked_files() if only_tracked else self.working_files()
        for name in tuple(files):
            source, target = self.root / name, to / name
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir() and not source.is_symlink():
                files += [f"{name}/{file}" for file in self._copy_submodule(name, None, target)]
            else:
                shutil.copy2(source, target, follow_symlinks=False)
        return files

    def check_out(self, commit: str, to: Path) -> list[str]:
        """Returns the files. Unlike `git worktree` it leaves no record, and unlike `git archive`
        it heeds no `export-ignore`."""
        to.mkdir(parents=True, exist_ok=True)
        index = to.with_name(f"{to.name}.ferry-index")
        plain = ("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false")
        for words in (("read-tree", commit), ("checkout-index", "--all", f"--prefix={to}/")):
            _git(self.root, *plain, *words, GIT_INDEX_FILE=str(index))
        index.unlink()
        files = []
        for entry in filter(None, _git(self.root, "ls-tree", "-rz", commit).split("\0")):
            facts, _, name = entry.partition("\t")
            _, kind, identity = facts.split()
            if kind == "commit":
                files += [f"{name}/{f}" for f in self._copy_submodule(name, identity, to / name)]
            else:
                files.append(name)
        return files

    def _copy_submodule(self, name: str, commit: str | None, to: Path) -> list[str]:
        """One that was never fetched stays empty, as it is in the working tree."""
        if not (self.root / name / ".git").exists():
            return []
        submodule = Repository(self.root / name)
        return submodule.check_out(commit, to) if commit else submodule.copy_working_tree(to)
