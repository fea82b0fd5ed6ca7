"""The models that a benchmark's command line names."""

from collections.abc import Sequence
from pathlib import Path

from ferry.model import MANIFEST, Model, read_model

BUILT_IN = Path(__file__).parents[2] / "models"


def built_in_folders() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(BUILT_IN.glob(f"*/{MANIFEST}"))}


def choose_folders(names: Sequence[str]) -> dict[str, Path]:
    built_in = built_in_folders()
    folders = {name: built_in.get(name, Path(name)) for name in names}
    for name, folder in folders.items():
        if not (folder / MANIFEST).exists():
            raise ValueError(f"{name} is not a model folder, nor one of {', '.join(built_in)}")
    return folders


def choose_models(names: Sequence[str]) -> dict[str, Model]:
    """With no names, every built-in model that needs no download."""
    folders = choose_folders(names) if names else built_in_folders()
    models = {name: read_model(folder) for name, folder in folders.items()}
    return {name: model for name, model in models.items() if names or not model.checkpoint}
