"""From what a user calls a model to the paths that the C programs take."""

import json
import os
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

from ferry_cli import options
from ferry_cli.errors import CommandError, UsageError, suggestion
from ferry_cli.installation import models_folder

# A program's locations can name any file, and only source code is to end up in a report.
SOURCE_SUFFIXES = (".py", ".jl")

_MANIFEST = "manifest.json"
_MAGIC = b"\t\x89FERRY\r\n"


@dataclass(frozen=True)
class _Download:
    repo: str
    file: str


def built_in() -> dict[str, Path]:
    return {
        path.parent.name: path.parent for path in sorted(models_folder().glob(f"*/{_MANIFEST}"))
    }


def default_suite() -> list[Path]:
    """The built-in models that need no download."""
    return [folder for folder in built_in().values() if _download_of(folder) is None]


def resolve(model: str) -> Path:
    """A file or a model folder of this name comes before a built-in model."""
    path, models = Path(model), built_in()
    if model in models and not (path.is_file() or (path / _MANIFEST).exists()):
        return models[model]
    if model and path.exists():
        return path
    advice = suggestion(model, models, f"the built-in ones are {', '.join(models)}")
    raise UsageError(f"'{model}' is neither a file, a folder nor a built-in model; {advice}")


def checkpoint_arguments(model: Path) -> list[str]:
    """Downloads the weights that the manifest names, if any, and says where they are."""
    download = _download_of(model)
    if download is None:
        return []
    way_out = f"or give your own copy of {download.file} with --checkpoint"
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise CommandError(
            f"{model.name} needs its weights from {download.repo}; "
            f"run pip install 'ferry-bench[hub]' (in a checkout: ci/setup hub), {way_out}"
        ) from None
    try:
        return [f"--checkpoint={hf_hub_download(download.repo, download.file)}"]
    except Exception as error:  # its failures come from several HTTP libraries
        raise CommandError(f"cannot download {download.repo}: {error}\nRetry, {way_out}") from error


def data_arguments(arguments: Namespace, model: Path) -> list[str]:
    """Goes after the options as they were given: the paths of the model's data and weights."""
    lenders = [resolve(name) for name in options.given(arguments, options.DATA_FROM)[-1:]]
    words = [f"{options.DATA_FROM.flag}={lender}" for lender in lenders]
    if options.given(arguments, options.CHECKPOINT):
        return words
    return words + checkpoint_arguments(lenders[0] if lenders else model)


def is_saved(model: Path) -> bool:
    """Whether its program is a .ferry file, by the name or else by the magic number."""
    match _manifest_of(model):
        case {"program": str(program)}:
            model /= program
    if model.suffix.lower() == ".ferry":
        return True
    if not (model.is_file() and os.access(model, os.R_OK)):
        return False
    with model.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def files_of(folder: Path) -> list[Path]:
    """A model's manifest, and all that it names."""
    if not isinstance(manifest := _manifest_of(folder), dict):
        return [folder / _MANIFEST]
    lists = (manifest.get(key) for key in ("inputs", "outputs"))
    entries = [entry for some in lists if isinstance(some, list) for entry in some]
    names = [manifest.get("program"), *(e.get("file") for e in entries if isinstance(e, dict))]
    return [folder / name for name in (_MANIFEST, *names) if isinstance(name, str)]


def _manifest_of(model: Path) -> object:
    try:
        return json.loads((model / _MANIFEST).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None  # a bare program, or a fault that the C program will describe


def _download_of(model: Path) -> _Download | None:
    match _manifest_of(model):
        case {"checkpoint": {"repo": str(repo), "file": str(file)}}:
            return _Download(repo, file)
    return None
