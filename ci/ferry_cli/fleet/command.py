"""`ferry fleet`, and the start of a fleet's run for the commands that take --slurm."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Sequence
from pathlib import Path

from ferry_cli import fleet_options, inputs, options, outputs, processes
from ferry_cli.errors import CommandError, Exit
from ferry_cli.fleet import plan as plans
from ferry_cli.fleet import report, slurm, task
from ferry_cli.fleet.plan import Plan
from ferry_cli.shards import Shard

SUMMARY = "merge the tasks of a run with --slurm, or run a lost one again"


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Takes up a run of `conform --slurm` or `qualify --slurm`: waits for any of its jobs that\n"
        "are still in the queue, and merges the tasks' results."
    )
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, help="the -o folder of that run")
    again = "submit this task again first, if it is missing or was not merged; may be repeated"
    add("--rerun", metavar="TASK", type=int, action="append", default=[], help=again)
    add("--task", metavar="TASK", type=int, help="only run this task, here, as a node does")


def _see_through(folder: Path, plan: Plan, tasks: Collection[int]) -> Exit:
    processes.interrupt_on(signal.SIGTERM)
    try:
        if tasks:
            slurm.submit(folder, plan, tasks)
        slurm.wait(folder)
    except slurm.RefusedError:
        slurm.cancel(folder)
        raise
    except KeyboardInterrupt:
        slurm.cancel(folder)
        print(f"To merge what has finished: {plan.program} fleet {folder}", file=sys.stderr)
        raise
    return report.write(folder, plan)


def _plan(
    command: str, arguments: Namespace, devices: Sequence[str], batches: Sequence[Sequence[object]]
) -> Plan:
    slurm.check_options(arguments.sbatch)
    nodes = [] if arguments.shards else slurm.host_names(arguments.nodes)
    shards = [Shard(k + 1, arguments.shards) for k in range(arguments.shards or 0)]
    parts = shards or [Shard()] * len(nodes)
    cases = [sum(len(part.of(batch)) for batch in batches) for part in parts]
    if not all(cases):
        raise CommandError(f"only {cases.index(0)} shards would have a case; use fewer")

    def output(option: str) -> str:
        path = getattr(arguments, option, None)
        return str(path.absolute()) if path else ""

    return Plan(
        command,
        cases,
        devices,
        options.forward(arguments, [options.DRIVER_PLUGIN]),
        nodes,
        program=str(Path(sys.argv[0]).absolute()),
        directory=str(Path.cwd()),
        words=fleet_options.for_each_task(sys.argv[2:]),
        sbatch=arguments.sbatch,
        json=output("json"),
        junit=output("junit"),
    )


def _claim_outputs(folder: Path, plan: Plan, read: Sequence[Path] = ()) -> None:
    paths = {"--json": plan.json, "--junit": plan.junit}
    own = [folder / name for name in (plans.NAME, slurm.JOBS, report.NAME)]
    given = {flag: Path(path) for flag, path in paths.items() if path}
    outputs.claim(given, inputs.with_contents([*read, *own]))


def start(
    command: str, arguments: Namespace, devices: Sequence[str], batches: Sequence[Sequence[object]]
) -> Exit:
    """`batches` are the lists of cases, each of which the command deals to its shards."""
    folder: Path = arguments.output
    if (folder / plans.NAME).exists():
        advice = f"give a new folder, or take that run up with `ferry fleet {folder}`"
        raise CommandError(f"{folder} holds a fleet's run; {advice}")
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise CommandError(f"{folder} holds files; give a new folder")
    plan = _plan(command, arguments, devices, batches)
    folder.mkdir(parents=True, exist_ok=True)
    _claim_outputs(folder, plan, inputs.named(arguments))
    plans.write(folder, plan)
    try:
        return _see_through(folder, plan, plan.tasks)
    except slurm.RefusedError:
        if not (folder / slurm.JOBS).exists():  # so that the command can be mended, and given again
            (folder / "logs").rmdir()
            (folder / plans.NAME).unlink()
        raise


def execute(arguments: Namespace) -> Exit:
    folder, again = arguments.folder, sorted(set(arguments.rerun))
    plan = plans.read(folder)
    for number in [*again, *[arguments.task] * (arguments.task is not None)]:
        if number not in plan.tasks:
            raise CommandError(f"there is no task {number}; they go from 1 to {len(plan.tasks)}")
    if arguments.task:
        return task.run(folder, plan, arguments.task)
    _claim_outputs(folder, plan)
    if again:
        slurm.wait(folder)  # or a task that is only slow would run twice at once
        for finding in report.findings_of(folder, plan):
            if finding.task in again and finding.counts:
                raise CommandError(
                    f"task {finding.task} {finding.state}, and a second try must not replace that; "
                    "start a new run in another folder"
                )
        for number in again:
            plans.set_aside(folder, number)
    return _see_through(folder, plan, again)
