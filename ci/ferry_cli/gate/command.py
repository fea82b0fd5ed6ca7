"""The command line of `ferry gate`, and the order of its steps."""

import dataclasses
import functools
import signal
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ferry_cli import files, inputs, options, outputs, probe, processes
from ferry_cli.bench.runner import Job
from ferry_cli.errors import CommandError, Exit
from ferry_cli.gate import baseline, document, markdown, pairs, settings, sides, verdicts
from ferry_cli.gate.runner import Suite
from ferry_cli.gate.settings import FILE_NAME, Settings
from ferry_cli.gate.sides import Project, Side
from ferry_cli.gate.verdicts import Report, Terms
from ferry_cli.judging import results
from ferry_cli.judging.results import Run
from ferry_cli.wording import counted

SUMMARY = "fail if HEAD makes more round trips than BASE, or is slower"


@dataclass(frozen=True)
class _Counted:
    """A side whose counters are known."""

    run: Run
    suite: Suite | None = None  # if it can be run again
    jobs: Mapping[str, Job] = dataclasses.field(default_factory=dict)


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Compares counters exactly, and times by interleaved pairs of processes.\n"
        "BASE and HEAD are each one of these:\n"
        "  a result file   of ferry bench, or a baseline; its times are only advisory\n"
        "  a build         a folder with ferry-bench in it, or in its bin folder\n"
        f"  a git revision  exported in a scratch folder, as its {FILE_NAME} says\n"
        "  .               the same for the working tree, with what is not yet committed"
    )
    add = parser.add_argument
    add("base", metavar="BASE", help="what is compared against")
    add("head", metavar="HEAD", help="the change")
    outputs.add(parser, "--markdown", "write the comment that is printed")
    outputs.add(parser, "--json", "write the whole report")
    add("--counters-only", action="store_true", help="time nothing; needs no quiet machine")
    add("--strict", action="store_true", help="fail if a time is inconclusive")
    budget = "for all pairs together (default %(default)g)"
    add("--budget", metavar="SECONDS", type=options.seconds, default=300.0, help=budget)
    options.add_timeout(parser, "process")
    add("--update", action="store_true", help="write HEAD's counters to the baseline file BASE")
    add(
        "--filter",
        metavar="REGEX",
        type=options.regex,
        help="only the benchmarks whose names match",
    )
    add("--model", action="append", default=[], help=f"run this, not the models of {FILE_NAME}")
    add("--config", metavar="FILE", type=Path, help=f"{FILE_NAME} of a file or a build")
    add("--base-config", metavar="FILE", type=Path, help="the same for BASE, if it has its own")
    options.add(
        parser, f"configurations, each a comma list, in place of {FILE_NAME}'s", options.LISTS
    )
    options.add(parser, "plug-ins", options.PLUGINS)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _selector(arguments: Namespace) -> Callable[[str], bool] | None:
    return (lambda name: bool(arguments.filter.search(name))) if arguments.filter else None


def _choices(arguments: Namespace) -> sides.Choices:
    config = options.lists(arguments, options.LISTS)
    # Pairs of every microbenchmark would use up the budget. Against a file there are no pairs.
    from_file = Path(arguments.base).is_file() and not arguments.update
    micro = arguments.filter is not None or from_file
    plugins = options.forward_paths(arguments, options.PLUGINS)
    return sides.Choices(arguments.model, config, micro, arguments.timeout, plugins)


def _require_devices(run: Run, arguments: Namespace) -> None:
    """A failure is not the change's fault if the installed Ferry cannot use that device either."""
    plugins = options.forward(arguments, [options.DRIVER_PLUGIN])
    failed = (result.name.split("/")[2] for result in run.results if result.error)
    for device in dict.fromkeys("cpu" if name.startswith("like-") else name for name in failed):
        probe.require_device(device, plugins)


def _count(
    side: Side, local: Project, recipe: Settings, arguments: Namespace, *, is_base: bool
) -> _Counted:
    selects = _selector(arguments)
    if side.file:
        return _Counted(verdicts.select(results.read(side.file), selects))
    try:
        suite = sides.suite(side, local, recipe, _choices(arguments), lenient=is_base)
    except sides.PreparationError as error:
        return _Counted(Run(side.label, [], side.commit, incomplete=str(error)))
    jobs = suite.plan(selects or (lambda _: True), lenient=is_base)
    _say(f"{side.label}: checking and counting {counted(len(jobs), 'benchmark')}")
    runs = [suite.count(job) for job in jobs]
    run = Run(
        side.label,
        [run.results[0] for run in runs],
        commit=side.commit or next((run.commit for run in runs if run.commit), None),
        machine=next((run.machine for run in runs if run.machine), None),
    )
    if not is_base:
        _require_devices(run, arguments)
    return _Counted(run, suite, {job.name: job for job in jobs})


def _progress(done: int, left: int) -> None:
    if done == 0:
        _say(f"timing {counted(left, 'benchmark')}")
    elif done >= 16 and done.bit_count() == 1:
        _say(f"{counted(left, 'benchmark')} still open after {done} pairs")


def _time(base: _Counted, head: _Counted, terms: Terms, budget: float) -> dict[str, pairs.Pairs]:
    if terms.counters_only or not (base.suite and head.suite):
        return {}
    timed = {
        name: (old, new)
        for name, (old, new) in verdicts.matched(base.run, head.run).items()
        if old and new and old.nanoseconds and new.nanoseconds
    }
    contests = {}
    for name, (old, new) in timed.items():
        guide = min(*old.nanoseconds, *new.nanoseconds)  # one for both, which so repeat alike
        contests[name] = pairs.Contest(
            functools.partial(base.suite.time, base.jobs[old.name], guide),
            functools.partial(head.suite.time, head.jobs[new.name], guide),
            terms.rule(name, len(timed)),
        )
    return pairs.collect(contests, budget, _progress)


def _without_guides(side: _Counted) -> Run:
    """The time of the one call that `Suite.count` makes is not fit to report."""
    if side.suite is None:
        return side.run
    untimed = [dataclasses.replace(result, nanoseconds=()) for result in side.run.results]
    return dataclasses.replace(side.run, results=untimed)


def _projects(base: Side, head: Side, arguments: Namespace) -> tuple[Project, Project]:
    """Each side's ferry.toml: a revision's own, or else the one that is named or is at hand."""
    for side, config, flag in (
        (base, arguments.base_config, "--base-config"),
        (head, arguments.config, "--config"),
    ):
        if side.copy and config:
            raise CommandError(f"{flag} is for a file or a build; {side.label} has its own")
    new = head.copy or sides.local_project(arguments.config)
    if base.copy or arguments.base_config:
        return base.copy or sides.local_project(arguments.base_config), new
    return sides.local_project(None) if head.copy else new, new


def _recipe(side: Side, *projects: Project) -> Settings:
    """A revision from before there was a ferry.toml is run as the other side's says."""
    found = next((project.settings for project in projects if project.settings), None)
    if found is None and side.copy:
        found = sides.local_project(None).settings
        if found is None:
            raise CommandError(f"{side.label} has no {FILE_NAME} to name its models; add one")
    return found or Settings()


def _gate(arguments: Namespace, scratch: Path) -> Report:
    base = sides.identify(arguments.base, scratch / "base")
    head = sides.identify(arguments.head, scratch / "head")
    choices = _choices(arguments)
    if base.file and head.file and (choices.models or choices.config):
        raise CommandError("two files leave no model or configuration to choose; use --filter")
    old, new = _projects(base, head, arguments)
    old_rules, new_rules = old.settings or Settings(), new.settings or Settings()
    changes = sides.baseline_changes(old, new) + settings.differences(old_rules, new_rules)
    terms = Terms(
        old_rules.thresholds,
        old_rules.time_threshold,
        new_rules.acceptances,
        base_acceptances=() if old is new else old_rules.acceptances,
        counters_only=arguments.counters_only,
        strict=arguments.strict,
        selects=_selector(arguments),
    )
    # HEAD goes first, since a mistake is likelier there. Two builds run the same models.
    after = _count(head, new, _recipe(head, new, old), arguments, is_base=False)
    shared = old if base.copy or head.copy else new
    before = _count(base, shared, _recipe(base, shared, new), arguments, is_base=True)
    if arguments.filter and not any(s.run.results or s.run.incomplete for s in (before, after)):
        raise CommandError(options.unmatched(arguments.filter))
    timed = _time(before, after, terms, arguments.budget)
    return verdicts.judge(_without_guides(before), _without_guides(after), timed, terms, changes)


def _update(arguments: Namespace, scratch: Path) -> Exit:
    path = Path(arguments.base)
    if path.suffix != ".json" or arguments.filter or arguments.json or arguments.markdown:
        raise CommandError(
            "--update takes a .json file as BASE, and no --filter, --json or --markdown"
        )
    files.require_writable(path)
    baseline.require_replaceable(path)
    head = sides.identify(arguments.head, scratch / "head")
    project = head.copy or sides.local_project(arguments.config)
    run = _count(head, project, _recipe(head, project), arguments, is_base=False).run
    files.write_text(path, baseline.render(run))
    print(f"Wrote {path}")
    return Exit.SUCCESS


def _inputs(arguments: Namespace) -> Iterator[Path]:
    for operand in map(Path, (arguments.base, arguments.head)):
        yield from [operand] if operand.is_file() else sides.programs_in(operand)
    yield from map(Path, arguments.model)
    yield from inputs.named(arguments)
    for config in {None, arguments.config, arguments.base_config}:
        yield from sides.local_files(config)


def execute(arguments: Namespace) -> Exit:
    inputs.require_rereadable([*map(Path, arguments.model), *inputs.named(arguments)])
    read = inputs.with_contents(_inputs(arguments))
    outputs.claim(outputs.given(arguments, "--json", "--markdown"), read)
    processes.interrupt_on(signal.SIGTERM)
    with tempfile.TemporaryDirectory(prefix="ferry-gate-") as scratch:
        if arguments.update:
            return _update(arguments, Path(scratch).resolve())
        report = _gate(arguments, Path(scratch).resolve())
    comment = markdown.render(report)
    if arguments.json:
        files.write_json(arguments.json, document.as_json(report))
    if arguments.markdown:
        files.write_text(arguments.markdown, comment)
    print(comment, end="")
    return Exit.SUCCESS if report.passed else Exit.CHECK_FAILED
