"""The options of `ferry qualify`, and the order of its steps."""

import os
import re
import signal
import socket
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from ferry_cli import files, fleet_options, options, outputs, processes
from ferry_cli.errors import CommandError, Exit, suggestion
from ferry_cli.qualify import (
    audit,
    bundle,
    display,
    figures,
    launch,
    mustpass,
    preflight,
    reports,
    runner,
    terms,
    triage,
)
from ferry_cli.qualify.journal import Journal
from ferry_cli.qualify.launch import Setup
from ferry_cli.qualify.mustpass import Case, MustPass
from ferry_cli.qualify.records import Request, Run
from ferry_cli.qualify.verdict import Verdict
from ferry_cli.shards import Shard
from ferry_cli.toml_files import matches

SUMMARY = "say whether a device and its driver are fit, in a bundle that can be checked"

_DEFAULT_SOAK = 3600.0
_LONGEST_SOAK = 30 * 86400
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}


def _duration(text: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)([smhd]?)", text)
    if not (found and 0 < (seconds := float(found[1]) * _UNITS[found[2]]) <= _LONGEST_SOAK):
        raise ArgumentTypeError(f"'{text}' is not a time such as 90s, 30m or 8h, of up to 30d")
    return seconds


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Runs the must-pass list on a device, measures it, and writes a bundle with the verdict:\n"
        "qualified, qualified with waivers, or not qualified (exit status 1).\n"
        "To resume an interrupted run, give the same command again. With other --waivers or\n"
        "another --profile, that also judges a finished run again, and runs no case twice."
    )
    add = parser.add_argument
    add("-o", "--output", metavar="DIR", type=Path, help="the bundle's folder")
    add(options.DEVICE.flag, metavar="NAME", default="cpu", help=options.DEVICE.help)
    add(
        "--level",
        choices=mustpass.LEVELS,
        default="quick",
        help="about a minute (default), under half an hour, or quick and then --duration",
    )
    add("--duration", metavar="TIME", type=_duration, help="of a soak, such as 30m (default 1h)")
    add("--waivers", metavar="FILE", type=Path, help="failures that are known and accepted")
    add("--profile", metavar="FILE", type=Path, help="limits on the measurements")
    add("--summary", metavar="DIR", type=Path, help="also copy summary.json and summary.md there")
    add("--list", action="store_true", help="print the cases' names, and run nothing")
    add(
        "-j",
        "--jobs",
        metavar="N",
        type=options.jobs,
        default=min(len(os.sched_getaffinity(0)), 8),
        help="conformance cases at a time (default %(default)s)",
    )
    options.add_timeout(parser, "case", 180.0)
    options.add(parser, "plug-ins", [options.DRIVER_PLUGIN])
    part = parser.add_argument_group("a part of the list, which is never qualified").add_argument
    part("--filter", metavar="REGEX", type=options.regex, help="only the names that match")
    part("--shard", metavar="K/N", type=options.shard, default=Shard(), help="the Kth of N parts")
    fleet_options.add(parser)


def request_of(arguments: Namespace, must_pass: MustPass) -> Request:
    if arguments.duration and arguments.level != "soak":
        raise CommandError("--duration is the length of a soak; add --level soak")
    return Request(
        arguments.level,
        must_pass.digest,
        (arguments.duration or _DEFAULT_SOAK) if arguments.level == "soak" else 0.0,
        arguments.filter.pattern if arguments.filter else "",
        f"{arguments.shard.number}/{arguments.shard.count}",
    )


def _check_profile(data: bytes, origin: str, required: Sequence[Case]) -> None:
    names = figures.names(required)
    for pattern in (limit.measurement for limit in terms.parse_profile(data, origin)):
        if not any(matches(name, pattern) for name in names):
            advice = suggestion(pattern, names, f"it measures {', '.join(names)}")
            raise CommandError(f"{origin}: error: this level has no '{pattern}'; {advice}")


def input_files(arguments: Namespace, must_pass: MustPass) -> dict[str, bytes]:
    """By their names in the bundle. They are checked now, and not after a long run."""
    inputs = {bundle.MUST_PASS: must_pass.data}
    if arguments.waivers:
        inputs[bundle.WAIVERS] = arguments.waivers.read_bytes()
        terms.parse_waivers(inputs[bundle.WAIVERS], str(arguments.waivers))
    if arguments.profile:
        inputs[bundle.PROFILE] = arguments.profile.read_bytes()
        required = must_pass.required(arguments.level)
        _check_profile(inputs[bundle.PROFILE], str(arguments.profile), required)
    return inputs


def _perform(setup: Setup, journal: Journal, must_pass: MustPass, folder: Path) -> None:
    cases = must_pass.requested(journal.log.run.request)
    done = len({record.name for record in journal.log.records})
    if journal.log.resumed:
        display.say(f"Resuming: {done:,} of {len(cases):,} cases are done")
    try:
        with runner.stopping_if_lost(journal):
            runner.run(cases, setup, journal, display.progress(done, len(cases)))
        triage.look_into_failures(setup, journal, must_pass, folder, display.show_triage)
    except KeyboardInterrupt:
        display.say(f"\nTo go on from here, give the same command again; {folder} has no verdict")
        raise


def _prepare_summary(arguments: Namespace) -> None:
    place, folder = arguments.summary, arguments.output
    if place.resolve().is_relative_to(folder.resolve()):
        raise CommandError(f"{folder} will hold a summary anyway; give --summary another folder")
    place.mkdir(parents=True, exist_ok=True)
    copies = {f"--summary's {name}": place / name for name in (reports.BRIEF, reports.MARKDOWN)}
    outputs.claim(copies, filter(None, [arguments.waivers, arguments.profile]))


def execute(arguments: Namespace) -> Exit:
    must_pass, folder = mustpass.current(), arguments.output
    request = request_of(arguments, must_pass)
    if not (cases := must_pass.requested(request)):
        raise CommandError("no case is selected; see their names with --list alone")
    if arguments.list:
        print(*(case.name for case in cases), sep="\n")
        return Exit.SUCCESS
    if not folder:
        raise CommandError("give the bundle's folder, with -o DIR")
    inputs = input_files(arguments, must_pass)
    if fleet_options.wanted(arguments):
        from ferry_cli.fleet.command import start

        return start("qualify", arguments, [arguments.device], [cases])
    bundle.require_usable(folder)
    if arguments.summary:
        _prepare_summary(arguments)
    if sealed := (folder / bundle.CHECKSUMS).exists():
        audit.trusted(folder)  # or new checksums would cover the damage
    again = sealed and not bundle.holds(folder, inputs)
    plugins = options.forward_paths(arguments, [options.DRIVER_PLUGIN])
    setup = Setup(arguments.device, arguments.jobs, arguments.timeout, plugins)

    processes.interrupt_on(signal.SIGTERM, signal.SIGHUP)
    with launch.empty_caches():
        facts = preflight.inspect(setup)
        with bundle.opened(folder, again) as journal:
            now = datetime.now(UTC).isoformat(timespec="seconds")
            run = Run(request, facts, now, socket.gethostname())
            journal.require_open_to(run)
            bundle.unseal(folder)  # first, as checksums of an older journal would look like damage
            journal.begin(run)
            bundle.put(folder, inputs)
            _perform(setup, journal, must_pass, folder)
            whole = bundle.seal(folder)
    for name in (reports.BRIEF, reports.MARKDOWN) if arguments.summary else ():
        files.write_bytes(arguments.summary / name, (folder / name).read_bytes())
    print(f"\n{display.verdict_text(whole)}")
    print(f"Wrote {folder / reports.PAGE}; the fingerprint is {bundle.fingerprint(folder)}")
    if journal.log.stopped:
        display.say("Once the device is back, give the same command again to go on")
        return Exit.DEVICE
    return Exit.CHECK_FAILED if whole["verdict"] == Verdict.NOT_QUALIFIED else Exit.SUCCESS
