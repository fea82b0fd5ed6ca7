"""Warm calls of a model: against its peers, against the machine's limits, and on fewer cores."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import jax
import numpy as np

from bench.peers import iree
from bench.peers.contests import Contest, Json, check_results
from bench.peers.limits import Limits, largest_cache_bytes
from bench.peers.loaded import LoadedProgram
from bench.peers.surroundings import busy_core, open_cpu, run_alone
from bench.peers.timing import Schedule, alternate
from bench.peers.work import count_work
from bench.peers.xla import XlaProgram
from ferry import Device
from ferry.jax import capture
from ferry.model import read_model

Calls = dict[str, Callable[[], object]]


def time_model(name: str, folder: Path, device: Device, limits: Limits, schedule: Schedule) -> Json:
    model = read_model(folder)
    arguments = [entry.load() for entry in model.inputs]
    argument_bytes = sum(argument.nbytes for argument in arguments)
    ferry = LoadedProgram(device, model.program, arguments)
    check_results(name, model, "ferry", ferry.call_and_read()[0])
    xla = XlaProgram(model.program, arguments)
    check_results(name, model, "xla", xla.call_and_read())
    calls: Calls = {"ferry": ferry.call, "xla": xla.call, "arithmetic": limits.compute}
    try:
        build = iree.best_build(model.program, folder)
        program = iree.IreeProgram(build, arguments)
        check_results(name, model, "iree", program.call_and_read())
        calls["iree"] = program.call
        about_iree: Json = {"flags": build.flags, "driver": build.driver}
    except iree.AbsentError as absence:
        about_iree = {"absent": str(absence)}
    if argument_bytes > largest_cache_bytes():
        calls["memory"] = limits.read

    report, peak_bytes = run_alone(folder, model)
    work = count_work(model.program, [loop["iterations"] for loop in report["loops"]])
    contest = Contest(name, alternate(calls, schedule))
    # What was timed were warm calls, which take other paths than a first call does.
    check_results(name, model, "ferry", ferry.call_and_read()[0])

    ratios: dict[str, Json] = {
        peer: contest.ratio(peer) for peer in ("xla", "iree") if peer in calls
    }
    if work:
        ratios["of_peak"] = contest.ratio("arithmetic", scale=work.flops / limits.flops)
    if work and "memory" in calls:
        ratios["of_bandwidth"] = contest.ratio("memory", scale=work.product_bytes / limits.bytes)
    return contest.describe(**ratios) | {
        "iree": about_iree,
        "argument_bytes": argument_bytes,
        "peak_resident_bytes": peak_bytes,
    }


@contextmanager
def _two_cores() -> Iterator[None]:
    """Threads that start meanwhile keep to them afterwards too."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(cores)[:2])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def time_threads(name: str, folder: Path, schedule: Schedule) -> Json:
    """On two cores: one thread, two, and two while another process takes one of the cores."""
    model = read_model(folder)
    arguments = [entry.load() for entry in model.inputs]
    with _two_cores():
        one, two = (LoadedProgram(open_cpu(count), model.program, arguments) for count in (1, 2))
        calls: Calls = {"one": one.call, "two": two.call, "crowded": two.call}
        contest = Contest(name, alternate(calls, schedule, during={"crowded": busy_core}))
        for program in one, two:
            check_results(name, model, "ferry", program.call_and_read()[0])
    return contest.describe(
        two_threads=contest.ratio("one", "two"), crowded=contest.ratio("crowded", "one")
    )


def time_trivial_call(device: Device, schedule: Schedule) -> Json:
    """Times the sum of two 4-element arrays as users call it: on the XLA side, through jax.jit."""
    values = np.arange(4, dtype=np.float32), np.ones(4, np.float32)
    jitted = jax.jit(lambda x, y: x + y)
    model = capture(jitted, *values)
    program = device.compile(model.program)
    x, y = map(device.put, values)
    jax_x, jax_y = jax.device_put(values, jax.devices("cpu")[0])
    calls: Calls = {
        "ferry": lambda: program(x, y)[0].wait(),  # noqa: PLW0108, since the call is timed too
        "xla": lambda: jitted(jax_x, jax_y).block_until_ready(),
    }
    contest = Contest("x + y", alternate(calls, schedule))
    for contender, call in calls.items():
        check_results("call", model, contender, [np.asarray(call())])
    return contest.describe(xla=contest.ratio("xla"))
