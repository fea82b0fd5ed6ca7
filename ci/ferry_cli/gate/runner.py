"""Runs one side's benchmarks on one build, each in a process of its own."""

import dataclasses
import math
import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ferry_cli import catalog, processes
from ferry_cli.bench.runner import Job, operands
from ferry_cli.errors import CommandError, Exit
from ferry_cli.gate.settings import Config
from ferry_cli.gate.sources import Sources
from ferry_cli.judging import results
from ferry_cli.judging.results import Result, Run

# Noise differs more between processes than within one, so many short ones beat a few long ones.
_REPETITION_SECONDS = 0.001
_PROCESS_SECONDS = 0.03
_FEWEST_REPETITIONS, _MOST_REPETITIONS = 3, 16

_ONE_CALL = "--min-time=1e-9"
_MICRO_OPTIONS = ("device", "memory", "exec")


@dataclass(frozen=True)
class Suite:
    program: Path  # a build's ferry-bench
    folder: Path  # that it runs in, so that a location in a program's text is relative to it
    models: Sequence[Path]
    configs: Sequence[Config]
    micro: str | None
    sources: Sources | None
    timeout: float
    plugins: Sequence[str] = ()  # as options, with paths that hold in any folder

    def _start(self, options: Iterable[str], model: Path | None) -> processes.Ended:
        if model and model.is_relative_to(self.folder):
            model = model.relative_to(self.folder)
        return processes.run_at(
            self.program, [*options, *operands(model)], self.timeout, self.folder
        )

    def _list(self, model: Path | None, config: Config) -> list[Job]:
        if model is None and "like" in config:
            return []
        options = [f"--{k}={v}" for k, v in config.items() if model or k in _MICRO_OPTIONS]
        options += self.plugins
        listing = self._start([*options, "--list"], model)
        if listing.status != Exit.SUCCESS:
            raise CommandError(listing.message, listing.status)
        names = listing.output.splitlines()
        return [Job(n, model, options) for n in names if model or re.search(self.micro or "", n)]

    def plan(self, selects: Callable[[str], bool], lenient: bool) -> list[Job]:
        """If `lenient`, what this build cannot even list is left out, as HEAD may have added it."""
        jobs: dict[str, Job] = {}
        for model in [*self.models, *([None] if self.micro else [])]:
            found = []
            for config in self.configs:
                try:
                    found += [job for job in self._list(model, config) if selects(job.name)]
                except CommandError as error:
                    if not lenient or error.status != Exit.BAD_INPUT:
                        raise
            weights = catalog.checkpoint_arguments(model) if model and found else []
            for job in found:
                if jobs.get(job.name, job).model != model:
                    raise CommandError(f"two models would both be {job.name}; rename one of them")
                jobs[job.name] = dataclasses.replace(job, arguments=[*job.arguments, *weights])
        return list(jobs.values())

    def _run(self, job: Job, timing: Iterable[str]) -> Run:
        with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
            path = Path(scratch, "report.json")
            options = [*job.arguments, *timing, f"--only={job.name}", f"--json={path}"]
            ended = self._start(options, job.model)
            try:
                run = results.read(path)
            except (CommandError, OSError):
                run = Run("", [])
        match run.results:
            # Even a whole report is void if its process then crashed.
            case [result] if ended.status == Exit.SUCCESS or result.skipped:
                return run
        return Run("", [Result(job.name, error=ended.message or "it wrote no result")])

    def count(self, job: Job) -> Run:
        """Checks the outputs and reads the counters. Its time, of one call, is only a guide."""
        run = self._run(job, [_ONE_CALL])
        if not (self.sources and job.model):
            return run
        return dataclasses.replace(run, results=[self.sources.resolve(run.results[0], job.model)])

    def time(self, job: Job, call_nanoseconds: float) -> Result:
        fitting = math.ceil(_PROCESS_SECONDS * 1e9 / call_nanoseconds)
        repetitions = min(max(fitting, _FEWEST_REPETITIONS), _MOST_REPETITIONS)
        timing = [f"--min-time={_REPETITION_SECONDS}", f"--repetitions={repetitions}"]
        return self._run(job, timing).results[0]
