"""A night's steps. However one of them ends, it is recorded, and the others are still tried."""

import contextlib
import dataclasses
import signal
import sys
import time
import traceback
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from ferry_cli import catalog, inputs, options
from ferry_cli.bench import runner
from ferry_cli.conform import command as conform
from ferry_cli.conform.records import exit_status
from ferry_cli.errors import CommandError, Exit, UsageError, describe, error_line
from ferry_cli.gate import sides
from ferry_cli.gate.runner import Suite
from ferry_cli.gate.settings import Config, Settings
from ferry_cli.git import Repository
from ferry_cli.nightly import revision, usage
from ferry_cli.nightly.record import Ending, Night, Step

# Enough for the dashboard to set the modes side by side.
_DEFAULT_CONFIGS = (
    {"detensor": "off,all,loops,auto"},
    {"memory": "device-local,host-visible,host-local"},
)


class _TimeLimit(KeyboardInterrupt):
    """An interruption, so that the commands save what they have."""


def _run_out_of_time(*_: object) -> NoReturn:
    raise _TimeLimit


@contextlib.contextmanager
def _step(night: Night, name: str, limit: float) -> Iterator[None]:
    """Lets through only an interruption, and a slip in the command line."""
    began, ending, message, status = time.monotonic(), Ending.FINISHED, "", Exit.CHECK_FAILED
    signal.signal(signal.SIGALRM, _run_out_of_time)
    signal.setitimer(signal.ITIMER_REAL, min(limit, 1e8))
    try:
        yield
    except _TimeLimit:
        ending, message = Ending.TIMEOUT, f"stopped after {limit:g} s; see --step-timeout"
    except KeyboardInterrupt:
        ending, message = Ending.INTERRUPTED, "the run was interrupted"
        raise
    except UsageError:
        raise
    except CommandError as error:
        ending, message, status = Ending.ERROR, str(error), error.status
    except (sides.PreparationError, OSError) as error:
        ending, message = Ending.ERROR, describe(error)
    except Exception:  # noqa: BLE001 - a fault of Ferry's own is a night's result too
        ending, message = Ending.CRASH, traceback.format_exc()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        night.steps.append(Step(name, ending, message, round(time.monotonic() - began, 3)))
    if ending != Ending.FINISHED:
        night.status = max(night.status, status)
        print(f"\n{error_line(f'{name}: {message}')}", file=sys.stderr)


def _own_repository(
    project: sides.Project, recipe: Settings, models: Sequence[str]
) -> Repository | None:
    """Of the user's models. Built-in ones follow Ferry's commits."""
    if recipe.models or recipe.micro:
        return Repository.holding(project.folder)
    for model in models:
        if (path := catalog.resolve(model)) not in catalog.built_in().values():
            return Repository.holding(path if path.is_dir() else path.parent)
    return None


def _prepare(night: Night, arguments: Namespace) -> Suite:
    project = sides.local_project(arguments.config)
    recipe = project.settings or Settings()
    if recipe.build:  # Ferry's own, which chooses only what a pull request has time for
        recipe = Settings()
    # Before the export, which may rewrite tracked files.
    night.revision = revision.checked_out(_own_repository(project, recipe, arguments.models))
    given = options.lists(arguments, options.LISTS)
    plugins = options.forward_paths(arguments, options.PLUGINS)
    choices = sides.Choices(
        arguments.models, given, micro=True, timeout=arguments.timeout, plugins=plugins
    )
    suite = sides.suite(sides.Side("export"), project, recipe, choices, lenient=False)
    if any(recipe.configs):
        return suite
    return dataclasses.replace(suite, configs=[config | given for config in _DEFAULT_CONFIGS])


def _bench(night: Night, suite: Suite, arguments: Namespace) -> None:
    done = {measurement.name for measurement in night.measurements}
    pattern = arguments.filter

    def selects(name: str) -> bool:
        return name not in done and (pattern is None or bool(pattern.search(name)))

    extra = [f"--min-time={arguments.min_time}", f"--repetitions={arguments.repetitions}"]
    data = options.forward(arguments, usage.DATA)
    jobs = [
        dataclasses.replace(job, arguments=[*job.arguments, *extra, *(data if job.model else [])])
        for job in suite.plan(selects, lenient=False)
    ]
    for measurement in runner.run(jobs, arguments.timeout) if jobs else ():
        night.measurements.append(measurement)
        if not measurement.skipped:
            night.status = max(night.status, measurement.status)


def _conform(night: Night, device: str, arguments: Namespace) -> None:
    parsed, run = usage.conform_arguments(arguments, device), conform.Run()
    try:
        conform.perform(conform.plan(parsed), parsed, run)
    finally:
        night.cases += run.results
    if run.errors:
        raise run.errors[0]
    if (status := exit_status(run.results)) == Exit.BAD_INPUT:
        raise CommandError("every case was unsupported")
    night.status = max(night.status, status)


def _devices(configs: Sequence[Config]) -> list[str]:
    """A count like a GPU's runs on the CPU."""
    return list(dict.fromkeys(d for c in configs for d in c.get("device", "cpu").split(",")))


def _label(config: Config) -> str:
    return " ".join(["bench", *(f"--{key} {words}" for key, words in config.items())])


def perform(night: Night, arguments: Namespace) -> None:
    limit, suite = arguments.step_timeout, None
    inputs.require_rereadable(map(Path, arguments.models))
    # A file that is not there yet may be one that the export makes.
    needs_export = not (arguments.no_bench or all(map(Path.exists, inputs.named(arguments))))
    if not needs_export:
        usage.check(arguments)
    if not arguments.no_bench:
        with _step(night, "prepare", limit):
            suite = _prepare(night, arguments)
    if suite:
        if needs_export:
            usage.check(arguments)
        for config in {_label(config): config for config in suite.configs}.values():
            with _step(night, _label(config), limit):
                _bench(night, dataclasses.replace(suite, configs=[config]), arguments)
        ran = any(not measurement.skipped for measurement in night.measurements)
        if arguments.filter and not night.measurements and night.status == Exit.SUCCESS:
            raise UsageError(options.unmatched(arguments.filter))
        if not ran and night.status == Exit.SUCCESS:
            with _step(night, "bench", limit):
                raise CommandError("no benchmark ran; see their names with ferry bench --list")
    configs = suite.configs if suite else [options.lists(arguments, [options.DEVICE])]
    for device in () if arguments.no_conform else _devices(configs):
        with _step(night, f"conform --device {device}", limit):
            _conform(night, device, arguments)
