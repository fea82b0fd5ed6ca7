"""The names of the cases that this build has."""

from ferry_cli import catalog, processes
from ferry_cli.conform import workers
from ferry_cli.errors import CommandError, Exit


def _microbenchmarks() -> list[str]:
    listing = processes.run_isolated("ferry-bench", ["--list", "--filter=^micro/"])
    if listing.status != Exit.SUCCESS:
        raise CommandError(listing.message, listing.status)
    return [name.replace("/cpu/", "/", 1) for name in listing.output.splitlines()]


def names() -> list[str]:
    _, cases = workers.list_cases([])
    models = [f"model/{folder.name}" for folder in catalog.default_suite()]
    return [*(case.name for case in cases), *models, *_microbenchmarks()]
