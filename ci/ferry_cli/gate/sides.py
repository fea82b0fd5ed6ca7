"""From an operand to something that has results: a file, a build, a revision or a working tree."""

import dataclasses
import glob
import os
import sys
import tempfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ferry_cli import catalog, installation, processes
from ferry_cli.bench.runner import PROGRAM
from ferry_cli.errors import CommandError
from ferry_cli.gate import settings
from ferry_cli.gate.runner import Suite
from ferry_cli.gate.settings import FILE_NAME, Config, Settings
from ferry_cli.gate.sources import Sources
from ferry_cli.git import Repository

_BUILD_LAYOUTS = (".", "bin")
_LAST_LINES = 5  # of a failed command's output, which go into the report


@dataclass(frozen=True)
class Project:
    """A ferry.toml, with the files around it."""

    settings: Settings | None  # None if there is no such file
    folder: Path
    root: Path
    files: Sequence[str] = ()  # from the root
    original: Path | None = None  # the working tree, if this is a copy
    is_revision: bool = False  # so all its files are tracked

    @property
    def code(self) -> list[str]:
        return [file for file in self.files if file.endswith(catalog.SOURCE_SUFFIXES)]

    def counterpart(self, path: Path) -> Path | None:
        """Where this copy would have a path of the working tree."""
        path = path.resolve()
        if self.original and path.is_relative_to(self.original):
            return self.root / path.relative_to(self.original)
        return None

    def expand(self, pattern: str) -> list[Path]:
        if (self.folder / pattern).exists():
            return [Path(os.path.normpath(self.folder / pattern))]
        found = glob.glob(pattern, root_dir=self.folder, recursive=True)  # noqa: PTH207
        return sorted(Path(os.path.normpath(self.folder / path)) for path in found)


@dataclass(frozen=True)
class Side:
    label: str
    file: Path | None = None  # of results
    program: Path | None = None  # a build's
    copy: Project | None = None  # of a revision or a working tree, in a scratch folder
    commit: str | None = None


@dataclass(frozen=True)
class Choices:
    """What the command line says, which goes before ferry.toml."""

    models: Sequence[str] = ()
    config: Config = field(default_factory=dict)
    micro: bool = False  # the microbenchmarks join the built-in models
    timeout: float = 600
    plugins: Sequence[str] = ()  # as options of ferry-bench


class PreparationError(Exception):
    """A revision could not be built or exported, which fails the gate."""


def _project(root: Path, start: Path, files: Sequence[str], label: str | None = None) -> Project:
    """Has the nearest ferry.toml from `start` up to the root."""
    for folder in (start, *start.parents):
        path = folder / FILE_NAME
        if folder.is_relative_to(root) and path.is_file():
            origin = f"{label}:{path.relative_to(root)}" if label else os.path.relpath(path)
            return Project(settings.parse(path.read_bytes(), origin), folder, root, files)
    return Project(None, start, root, files)


def _copy(repository: Repository, commit: str | None, start: Path, to: Path, label: str) -> Project:
    files = repository.check_out(commit, to) if commit else repository.copy_working_tree(to)
    project = _project(to, to / start.relative_to(repository.root), files, label)
    return dataclasses.replace(project, original=repository.root, is_revision=bool(commit))


def local_project(config: Path | None) -> Project:
    """That of the current folder, or of the ferry.toml that was named."""
    start = config.resolve().parent if config else Path.cwd()
    named = settings.read(config) if config else None
    repository = Repository.holding(start)
    root, files = (repository.root, repository.working_files()) if repository else (start, [])
    return Project(named, start, root, files) if named else _project(root, start, files)


def local_files(config: Path | None) -> list[Path]:
    """The ferry.toml of `local_project`, what it names, and the source code around it."""
    try:
        project = local_project(config)
    except CommandError:  # which is reported if that file is needed
        return [config] if config else [f / FILE_NAME for f in (Path.cwd(), *Path.cwd().parents)]
    recipe = project.settings or Settings()
    return [
        config or project.folder / FILE_NAME,
        *_models(project, recipe.models, lenient=True),
        *(path for pattern in recipe.plugins for path in project.expand(pattern)),
        *(project.folder / name for name in recipe.baselines),
        *(project.root / file for file in project.code),
    ]


def programs_in(build: Path) -> list[Path]:
    return [path for layout in _BUILD_LAYOUTS if (path := build / layout / PROGRAM).is_file()]


def identify(operand: str, scratch: Path) -> Side:
    """A build comes before a revision, and so does a .json file; not a program called `main`.

    `scratch` must be new."""
    path, here = Path(operand), Repository.holding(Path.cwd())
    commit = here.commit(operand) if here else None
    if operand and path.exists() and not path.is_dir() and (path.suffix == ".json" or not commit):
        return Side(operand, file=path)
    if operand and (programs := programs_in(path)):
        return Side(operand, program=programs[0].absolute())
    if here and commit:
        label = commit[:10] if commit.startswith(operand) else f"{operand} ({commit[:10]})"
        return Side(label, copy=_copy(here, commit, Path.cwd(), scratch, operand), commit=commit)
    if operand and path.is_dir() and (repository := Repository.holding(path)):
        copy = _copy(repository, None, path.resolve(), scratch, operand)
        if copy.settings and (operand == "." or copy.folder == copy.counterpart(path)):
            return Side(f"{operand} (working tree)", copy=copy)
    if operand and path.is_dir():
        raise CommandError(
            f"{operand} is neither a build, with {PROGRAM} in it or in its bin folder, nor a "
            f"working tree of git with a {FILE_NAME}"
        )
    why = Repository.why_none_holds(Path.cwd()) or "a shallow clone must git fetch it first"
    raise CommandError(f"'{operand}' is not a result file, a build or a git revision; {why}")


def _environment(project: Project) -> Mapping[str, str]:
    """`python` is the one that has Ferry, and imports this revision's code before any installed
    copy of it, which would be the same for both sides."""

    def before(variable: str, *folders: Path) -> str:
        return os.pathsep.join(filter(None, [*map(str, folders), os.environ.get(variable)]))

    packages = [folder for top in (project.folder, project.root) for folder in (top, top / "src")]
    # PYTHONPATH or an editable install may name other folders of the working tree.
    twins = (project.counterpart(Path(folder)) for folder in sys.path)
    packages += [folder for folder in twins if folder and folder.is_dir()]
    return os.environ | {
        "PATH": before("PATH", Path(sys.executable).parent),
        "PYTHONPATH": before("PYTHONPATH", *dict.fromkeys(packages)),
    }


def _shell(command: str, project: Project, label: str) -> None:
    print(f"{label}: {command}", file=sys.stderr, flush=True)
    project.folder.mkdir(parents=True, exist_ok=True)
    status, said = processes.run_shell(command, project.folder, _environment(project))
    if status:
        output = said.replace(f"{project.root}/", "")
        print(output, end="", file=sys.stderr)
        ending = "\n".join(output.strip().splitlines()[-_LAST_LINES:])[-300:]
        raise PreparationError(f"'{command}' ended with status {status}: {ending}")


def _prepare(copy: Project, recipe: Settings, label: str) -> Path:
    """Builds and exports, and returns the program to run."""
    if recipe.build:
        _shell(recipe.build.command, copy, label)
        program = copy.folder / recipe.build.programs / PROGRAM
        if not program.is_file():
            raise PreparationError(f"its build left no {PROGRAM} in {recipe.build.programs}")
    else:
        program = installation.program(PROGRAM)
    if recipe.export:
        _shell(recipe.export, copy, label)
    return program


def _models(
    project: Project, patterns: Sequence[str], lenient: bool, stale: Collection[Path] = ()
) -> list[Path]:
    models: list[Path] = []
    for pattern in patterns:
        found = [
            path
            for path in project.expand(pattern)
            if (path / "manifest.json").is_file() or path.suffix in (".mlir", ".ferry")
            if path not in stale
        ]
        if not found and not lenient:
            raise PreparationError(f"{FILE_NAME} names {pattern}, which is no model folder")
        models += found
    return list(dict.fromkeys(models))


def _untracked_models(project: Project, recipe: Settings) -> dict[Path, object]:
    """Those that an earlier export may have left in a working tree, each with its last change."""
    if project.is_revision or not recipe.export:
        return {}
    if not (repository := Repository.holding(project.original or project.root)):
        return {}
    tracked = {project.root / name for name in repository.tracked_files()}
    return {
        model: _last_change(model)
        for model in _models(project, recipe.models, lenient=True)
        if model.is_relative_to(project.root)
        if tracked.isdisjoint([model / "manifest.json", model, *model.parents])
    }


def _last_change(model: Path) -> object:
    paths = catalog.files_of(model) if model.is_dir() else [model]
    return [path.stat().st_ctime_ns for path in paths if path.exists()]


def _stale(project: Project, recipe: Settings, unwritten: Sequence[Path], label: str) -> list[Path]:
    """The export passed over these, either as up to date or because it no longer makes them. To
    tell which, it runs again in a copy that has only the tracked files."""
    if not unwritten:
        return []
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        root, original = Path(scratch).resolve(), project.original or project.root

        def twin(path: Path) -> Path:
            return root / path.relative_to(project.root)

        def note(models: Sequence[Path], text: str) -> None:
            for model in models:
                print(f"{label}: {model.relative_to(project.root)} {text}", file=sys.stderr)

        Repository(original).copy_working_tree(root, only_tracked=True)
        clean = Project(recipe, twin(project.folder), root, original=original)
        try:
            _prepare(clean, recipe, f"{label}, in a clean copy")
        except PreparationError:
            note(unwritten, "may be stale: the export did not write it, and fails in a clean copy")
            return []
        stale = [model for model in unwritten if not twin(model).exists()]
    note(stale, "is left out, as it is neither tracked nor exported; delete it, or git add it")
    return stale


def _plugins(project: Project, patterns: Sequence[str], lenient: bool) -> list[str]:
    for pattern in patterns:
        if not project.expand(pattern) and not lenient:
            raise PreparationError(f"{FILE_NAME} names the plug-in {pattern}, which is not there")
    return [f"--plugin={path}" for pattern in patterns for path in project.expand(pattern)]


def _chosen(model: str, copy: Project | None, recipe: Settings, lenient: bool) -> list[Path]:
    """A revision runs its own model. The working tree's would be the same for both sides, which
    compares something only if each has its own build."""
    if copy and model and (twin := copy.counterpart(Path(model))):
        for path in (twin, copy.folder / model):
            if path.exists() and path.is_relative_to(copy.root):
                return [path]
        if model in catalog.built_in():
            return [catalog.built_in()[model]]
        if not (recipe.build and Path(model).exists()):
            if lenient:
                return []
            raise CommandError(f"--model names {model}, which HEAD neither holds nor exports")
    return [catalog.resolve(model).absolute()]


def suite(side: Side, local: Project, recipe: Settings, choices: Choices, lenient: bool) -> Suite:
    """A build runs the models of `local` as they are; a revision exports its own.

    If `lenient`, a model that is not there is left out, as HEAD may have added it."""
    project = side.copy or local
    earlier = {} if side.program or choices.models else _untracked_models(project, recipe)
    program = side.program or _prepare(project, recipe, side.label)
    micro = recipe.micro
    if choices.models:
        models = [path for m in choices.models for path in _chosen(m, side.copy, recipe, lenient)]
    elif recipe.models or recipe.micro:
        unwritten = [model for model, change in earlier.items() if _last_change(model) == change]
        stale = _stale(project, recipe, unwritten, side.label)
        models = _models(project, recipe.models, lenient, stale)
    elif side.copy:
        raise CommandError(f"{FILE_NAME} of {side.label} has no models; list their folders in it")
    else:
        models, micro = catalog.default_suite(), "micro/" if choices.micro else None
    return Suite(
        program,
        project.root,
        models,
        [choices.config] if choices.config else recipe.configs,
        None if choices.models else micro,
        Sources(project.root, project.code),
        choices.timeout,
        [*choices.plugins, *_plugins(project, recipe.plugins, lenient)],
    )


def baseline_changes(base: Project, head: Project) -> list[str]:
    """Must come before anything is built or exported in either."""
    patterns = [p for side in (base, head) if side.settings for p in side.settings.baselines]
    old, new = (
        {
            os.path.relpath(path, side.root): path.read_bytes()
            for pattern in patterns
            for path in side.expand(pattern)
            if path.is_file()
        }
        for side in (base, head)
    )
    verbs = {(False, True): "added", (True, True): "changed", (True, False): "removed"}
    return [
        f"The baseline {name} is {verbs[name in old, name in new]}."
        for name in sorted(old | new)
        if old.get(name) != new.get(name)
    ]
