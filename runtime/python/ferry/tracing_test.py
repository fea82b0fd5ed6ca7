"""`ferry.trace`."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ferry
from ferry.testing.programs import ENDLESS

X = np.float32([1, 2, 3, 4])


def zones(path, category):
    events = json.loads(path.read_text())["traceEvents"]
    return [event for event in events if event["ph"] == "X" and event["cat"] == category]


def test_calls_that_nobody_waits_for_are_traced_in_full(cpu, count, tmp_path):
    limits = [cpu.put(np.float32(limit)) for limit in (2_000_000, *range(50))]
    with ferry.trace(tmp_path / "t.json") as trace:
        for limit in limits:
            count(limit)
    assert trace.zones_collected == trace.zones_expected
    loops = [zone for zone in zones(tmp_path / "t.json", "dispatch") if zone["name"] == "while"]
    assert sorted(zone["args"]["iterations"] for zone in loops) == [*range(50), 2_000_000]


def test_threads_that_are_busy_as_the_block_ends_lose_nothing(count):
    done, called = threading.Event(), threading.Semaphore(0)

    def work():
        while not done.is_set():
            assert np.asarray(count(np.float32(20_000))[0]) == 20_000
            called.release()

    with ThreadPoolExecutor() as pool:
        workers = [pool.submit(work) for _ in range(3)]
        try:
            for _ in range(20):
                with ferry.trace() as trace:
                    assert called.acquire(timeout=60)
                    count(np.float32(1))
                assert trace.zones_collected == trace.zones_expected > 0
        finally:
            done.set()
    for worker in workers:
        worker.result()


def test_the_file_goes_where_its_name_led_as_the_block_began(tmp_path, monkeypatch):
    (tmp_path / "other").mkdir()
    monkeypatch.chdir(tmp_path)
    with ferry.trace("t.json"):
        monkeypatch.chdir("other")
    assert (tmp_path / "t.json").exists()


def test_work_after_the_block_is_not_traced(pair):
    with ferry.trace() as trace:
        pair(X, X)
    collected = trace.zones_collected
    pair(X, X)[0].wait()
    assert trace.zones_expected == trace.zones_collected == collected > 0


def test_a_saved_program_keeps_its_names_and_locations(cpu, tmp_path):
    text = """func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
      %0 = stablehlo.exponential %x : tensor<4xf32> loc("mine.py":7:1)
      %1 = stablehlo.add %0, %x : tensor<4xf32> loc("mine.py":7:9)
      return %1 : tensor<4xf32>
    }"""
    cpu.compile(text).save(tmp_path / "mine.ferry")
    with ferry.trace(tmp_path / "t.json"):
        cpu.load(tmp_path / "mine.ferry")(X)
    [zone] = zones(tmp_path / "t.json", "dispatch")
    assert (zone["name"], zone["args"]["location"]) == ("exponential+add", "mine.py:7")


def test_a_full_trace_says_what_it_lost(pair, tmp_path):
    with ferry.trace() as whole:
        pair(X, X)
    with pytest.warns(RuntimeWarning, match=r"has 2 of \d+ zones: the trace is full"):  # noqa: SIM117
        with ferry.trace(tmp_path / "t.json", max_zones=2) as trace:
            pair(X, X)
    assert (whole.loss, trace.zones_collected) == (None, 2)
    document = json.loads((tmp_path / "t.json").read_text())
    assert document["otherData"]["zones_expected"] == trace.zones_expected > 2
    assert Counter(event["ph"] for event in document["traceEvents"])["X"] == 2


def test_an_exception_waits_for_nothing_and_leaves_the_file(count, tmp_path):
    def fail():
        with ferry.trace(tmp_path / "t.json"):
            count(np.float32(ENDLESS))
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert zones(tmp_path / "t.json", "copy")


def test_bad_requests_are_refused_before_the_block(pair, tmp_path):
    for request, message in [
        (ferry.trace(tmp_path / "absent" / "t.json"), "folder is missing"),
        (ferry.trace(tmp_path), "it is a folder"),
        (ferry.trace(f"{__file__}/t.json"), "folder is missing"),
        (ferry.trace(max_zones=0), "at least 1"),
        (ferry.trace(max_zones=1 << 40), "ask for fewer"),
    ]:
        with pytest.raises(ferry.Error, match=message), request:
            pytest.fail("the block ran")
    with ferry.trace() as outer:
        with pytest.raises(ferry.InvalidArgumentError, match="another trace"), ferry.trace():
            pytest.fail("the block ran")
        pair(X, X)
    assert outer.zones_collected == outer.zones_expected > 0
