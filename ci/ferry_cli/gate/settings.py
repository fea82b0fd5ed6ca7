"""Reads `ferry.toml`: what a project runs, its thresholds, and the regressions that it accepts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from ferry_cli import patterns, toml_files
from ferry_cli.gate.acceptances import REMOVED, UNCHECKED, Acceptance
from ferry_cli.judging.policies import (
    DATA_DEPENDENT,
    DEFAULT_THRESHOLDS,
    DEFAULT_TIME_THRESHOLD,
    METRICS,
    ROUND_TRIPS,
    TIME,
    Thresholds,
)
from ferry_cli.toml_files import as_table, as_tables, as_text, as_texts

FILE_NAME = "ferry.toml"

CONFIG_KEYS = ("device", "like", "memory", "detensor", "exec", "without")
Config = Mapping[str, str]  # options of `ferry bench`, each a comma list

_KEYS = (
    "models",
    "export",
    "plugins",
    "config",
    "micro",
    "build",
    "baselines",
    "thresholds",
    "accept",
)


@dataclass(frozen=True)
class Build:
    """For a repository that holds Ferry itself."""

    command: str
    programs: str  # the folder in which it leaves ferry-bench


@dataclass(frozen=True)
class Settings:
    models: Sequence[str] = ()
    export: str | None = None
    plugins: Sequence[str] = ()
    configs: Sequence[Config] = ({},)
    micro: str | None = None  # a pattern for the microbenchmarks to time
    build: Build | None = None
    baselines: Sequence[str] = ()
    thresholds: Thresholds = field(default_factory=lambda: DEFAULT_THRESHOLDS)
    acceptances: Sequence[Acceptance] = ()

    @property
    def time_threshold(self) -> float:
        return self.thresholds[TIME] or DEFAULT_TIME_THRESHOLD


def _paths(value: object, where: str) -> list[str]:
    paths = as_texts(value, where)
    for path in paths:
        if Path(path).is_absolute():
            raise ValueError(f"{where} has '{path}'; give paths from {FILE_NAME}'s own folder")
    return paths


def _percentage(value: object, where: str) -> float:
    """A bare 10 or 0.1 could mean either."""
    if not isinstance(value, str) or not re.fullmatch(r"\+?\d{1,6}(\.\d+)? ?%", value):
        raise ValueError(f'{where} is {value!r}; write a percentage in quotes, such as "10%"')
    return float(Decimal(value.rstrip(" %")) / 100)


def _threshold(metric: str, value: object) -> float | None:
    where = f"thresholds.{metric}"
    if metric == ROUND_TRIPS:
        raise ValueError(f"{where} cannot be set; accept a rise under [[accept]]")
    if value == "off" and metric != TIME:
        return None
    threshold = _percentage(value, where)
    if metric == TIME and threshold == 0:
        raise ValueError(f"{where} must be above 0%, or no time could ever pass")
    if metric == DATA_DEPENDENT and threshold != 0:
        raise ValueError(f'{where} can only be "0%" or "off"')
    return threshold


def _bound(metric: str, value: object, where: str) -> float:
    if metric == TIME:
        return _percentage(value, where)
    if type(value) is not int or value < 0:
        raise ValueError(
            f"{where} is {value!r}; give the highest count, a whole number with no quotes"
        )
    return value


def _acceptance(value: object, where: str) -> Acceptance:
    table = as_table(value, where, ("benchmark", "reason", "at_most", REMOVED, UNCHECKED))
    bounds = as_table(table.get("at_most", {}), f"{where}: at_most", METRICS)
    for loss in (REMOVED, UNCHECKED):
        if not isinstance(table.get(loss, False), bool):
            raise ValueError(f"{where}: {loss} must be true or false")
    entry = Acceptance(
        as_text(table.get("benchmark"), f"{where}: benchmark"),
        " ".join(as_text(table.get("reason"), f"{where}: reason").split()),
        {key: _bound(key, bound, f"{where}: at_most.{key}") for key, bound in bounds.items()},
        frozenset(loss for loss in (REMOVED, UNCHECKED) if table.get(loss)),
    )
    if not entry.subjects:
        raise ValueError(f"{where} needs a bound in at_most, or {REMOVED} or {UNCHECKED} = true")
    return entry


def _config(value: object, where: str) -> Config:
    table = as_table(value, where, CONFIG_KEYS)
    return {key: ",".join(as_texts(values, f"{where}: {key}")) for key, values in table.items()}


def _build(value: object) -> Build:
    table = as_table(value, "[build]", ("command", "programs"))
    return Build(*(as_text(table.get(key), f"build.{key}") for key in ("command", "programs")))


def _pattern(value: object, where: str) -> str:
    text = as_text(value, where)
    try:
        return patterns.parse(text).pattern
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None


def _settings(table: dict[str, Any]) -> Settings:
    thresholds = as_table(table.get("thresholds", {}), "[thresholds]", METRICS)
    return Settings(
        models=_paths(table.get("models", []), "models"),
        export=as_text(table["export"], "export") if "export" in table else None,
        plugins=_paths(table.get("plugins", []), "plugins"),
        configs=[_config(*item) for item in as_tables(table.get("config", []), "config")] or [{}],
        micro=_pattern(table["micro"], "micro") if "micro" in table else None,
        build=_build(table["build"]) if "build" in table else None,
        baselines=_paths(table.get("baselines", []), "baselines"),
        thresholds={**DEFAULT_THRESHOLDS, **{k: _threshold(k, v) for k, v in thresholds.items()}},
        acceptances=[_acceptance(*item) for item in as_tables(table.get("accept", []), "accept")],
    )


def parse(data: bytes, origin: str) -> Settings:
    return toml_files.parse(data, origin, _KEYS, _settings)


def read(path: Path) -> Settings:
    return parse(path.read_bytes(), str(path))


def format_threshold(threshold: float | None) -> str:
    return "off" if threshold is None else f"{100 * threshold:g}%"


def _describe(entry: Acceptance) -> str:
    bounds = [
        f"{key} at most {'+' + format_threshold(bound) if key == TIME else format(bound, ',')}"
        for key, bound in entry.at_most.items()
    ]
    return f"{entry.benchmark}, {', '.join([*bounds, *sorted(entry.losses)])}: {entry.reason}"


def differences(base: Settings, head: Settings) -> list[str]:
    """What a reviewer must know of, since it changes what the gate lets through."""
    changes = [
        f"The threshold of {key} goes from {format_threshold(base.thresholds[key])} to "
        f"{format_threshold(head.thresholds[key])}. This run used BASE's."
        for key in METRICS
        if base.thresholds[key] != head.thresholds[key]
    ]
    for verb, these, others in (("added", head, base), ("removed", base, head)):
        entries = [entry for entry in these.acceptances if entry not in others.acceptances]
        changes += [f"An acceptance is {verb}: {_describe(entry)}" for entry in entries]
    recipe = ("models", "export", "plugins", "configs", "micro", "build", "baselines")
    if changed := [key for key in recipe if getattr(base, key) != getattr(head, key)]:
        changes.append(f"{FILE_NAME} changes what is run: {', '.join(changed)}.")
    return changes
