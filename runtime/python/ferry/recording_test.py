"""`ferry.record`: what is counted, and at which line."""

import threading

import numpy as np
import pytest

import ferry
from ferry.testing.programs import COUNT


def by_source(record):
    return {line.source: (line.calls, line.reads, line.copies) for line in record.lines}


@pytest.mark.parametrize(("memory", "copies"), [("device-local", 32), ("host-local", 0)])
def test_a_loop_shows_its_reads_at_its_if(cpu, memory, copies):
    step = cpu.compile(COUNT, memory=memory)
    with ferry.record() as record:
        token = cpu.put(np.float32(3), memory)
        for _ in range(32):
            (token,) = step(token)
            if token == 7:
                break
    assert by_source(record) == {
        "if token == 7:": (0, 32, copies),
        "(token,) = step(token)": (32, 0, 0),
        "token = cpu.put(np.float32(3), memory)": (0, 0, 1),
    }
    heading, worst, *_, total = str(record).splitlines()
    assert heading.split() == ["line", "reads", "waits", "calls", "copies", "bytes"]
    assert worst.startswith("recording_test.py:")
    assert worst.endswith("  if token == 7:")
    assert total.split() == ["total", "32", "0", "32", str(copies + 1), str(4 * copies + 4)]


def test_each_way_to_read_counts_once_and_at_the_users_line(cpu):
    array = cpu.put([4])
    ways = [int, bool, float, str, list, np.asarray, np.array, np.mean, np.from_dlpack]
    with ferry.record() as record:
        for way in [*ways, ferry.Array.item, repr, len]:
            way(array)
    assert by_source(record) == {"way(array)": (0, 10, 10)}
    assert (record.copies, record.copied_bytes) == (
        cpu.counters["d2h_transfers"],
        cpu.counters["d2h_bytes"],
    )


def test_records_nest_and_see_only_their_own_thread_and_block(count):
    with ferry.record() as outer:
        count(1)[0].wait()
        with ferry.record() as inner:
            count(1)
            thread = threading.Thread(target=count, args=[1])
            thread.start()
            thread.join()
        count(1)
    count(1)
    assert (outer.calls, outer.waits, inner.calls, inner.waits) == (3, 1, 1, 0)
