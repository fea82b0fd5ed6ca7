"""Drops a device, a program, arrays and views in every order, and checks what is left each time."""

import contextlib
import gc
import itertools
import time
import weakref
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import numpy as np

import ferry
from ferry.device import Memory
from ferry.testing.programs import COUNT, ENDLESS, SLOW_PAIR, SUM_AND_DIFFERENCE

NAMES = ("device", "program", "argument", "result", "view")
STAGES = ("finished", "in flight", "cyclic")
MEMORIES: tuple[Memory, ...] = ("host-local", "host-visible", "device-local")


def ferry_threads() -> int:
    count = 0
    for name in Path("/proc/self/task").glob("*/comm"):
        with contextlib.suppress(OSError):  # it has just ended
            count += name.read_text().startswith("ferry")
    return count


def assert_closed(patience: float = 10) -> None:
    """An open device that has run a call has threads. One with work in flight closes after it."""
    deadline = time.monotonic() + patience
    while ferry_threads():
        assert time.monotonic() < deadline, "the device is still open"
        time.sleep(0.001)


def make_objects(name: str, saved: str, memory: Memory, stage: str) -> dict[str, Any]:
    device = ferry.Device(name)
    program = device.load(saved, memory=memory)
    argument = device.put(np.arange(4, dtype=np.float32), memory)
    view = np.asarray(device.put([0, 2, 4, 6], memory))[1:]
    steps = 1e6 if name == "cpu" else 1e4  # a few milliseconds; a stand-in is slow
    first = program(argument, argument, steps if stage == "in flight" else 0)
    result = program(*program(*first))[0]
    if stage != "in flight":
        view = (np.asarray(first[0]) if stage == "finished" else np.from_dlpack(first[0]))[1:]
        result.wait()
    return dict(zip(NAMES, (device, program, argument, result, view), strict=True))


def use_what_is_left(objects: dict[str, Any], may_wait: bool) -> None:
    if "view" in objects:
        assert objects["view"].tolist() == [2, 4, 6]
    if "argument" in objects:
        assert objects["argument"].tolist() == [0, 1, 2, 3]
    if "result" in objects and may_wait:
        assert objects["result"].tolist() == [0, 4, 8, 12]


def drop_in_order(objects: dict[str, Any], order: Sequence[str], stage: str) -> None:
    assert ferry_threads() > 0
    for age, name in enumerate(order):
        if stage == "cyclic":
            cycle: list[object] = [objects.pop(name)]
            cycle.append(cycle)
            gc.collect(age % 2)  # which moves it to an older generation
            del cycle
            gc.collect(age % 2 + 1)
        else:
            del objects[name]
        use_what_is_left(objects, may_wait=stage != "in flight" or len(objects) == 1)
    assert_closed()


def drop_borrowed_memory(device: str) -> None:
    block = np.ones(64, np.float32)
    start = -block.ctypes.data % 64 // 4
    program = ferry.Device(device).compile(SUM_AND_DIFFERENCE, memory="host-local")
    array = program.device.from_dlpack(block[start : start + 4])
    unused_capsules = array.__dlpack__(), array.__dlpack__(max_version=(1, 0), copy=True)
    lender = weakref.ref(block)
    result = program(array, array)[0]
    del block, array, program, unused_capsules
    assert result.tolist() == [2, 2, 2, 2]
    del result
    assert lender() is None
    assert_closed()


def drop_an_endless_chain(device: str) -> None:
    count = ferry.Device(device).compile(COUNT)
    count(count(ENDLESS)[0])
    del count
    assert ferry_threads() > 0
    ferry.cancel_all()
    assert_closed()


def drop_in_every_order(device: str, full: bool) -> int:
    """Each order gets every stage and memory mode if `full`, and otherwise one pair of them."""
    settings = list(itertools.product(MEMORIES, STAGES))
    orders = list(itertools.permutations(NAMES))
    cases = list(
        itertools.product(orders, settings) if full else zip(orders, itertools.cycle(settings))
    )
    with NamedTemporaryFile(suffix=".ferry") as saved:
        ferry.Device(device).compile(SLOW_PAIR).save(saved.name)
        gc.freeze()  # so that collections are quick
        in_flight = 0
        for order, (memory, stage) in cases:
            objects = make_objects(device, saved.name, memory, stage)
            in_flight += not objects["result"].is_ready()
            drop_in_order(objects, order, stage)
    assert in_flight > 0, "every call had ended before the drops began"
    drop_borrowed_memory(device)
    drop_an_endless_chain(device)
    return len(cases)
