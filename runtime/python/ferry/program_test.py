"""Programs: their arguments, calls that follow calls, threads, and saved files."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import ferry
from ferry.testing.programs import COUNT, ENDLESS, SUM_AND_DIFFERENCE, identity

X, Y = np.arange(4, dtype=np.float32), np.ones(4, np.float32)


@pytest.mark.parametrize("memory", ["device-local", "host-visible", "host-local"])
@pytest.mark.parametrize("mode", ["graph", "stream"])
def test_the_example_of_the_manual(cpu, memory, mode):
    program = cpu.compile(SUM_AND_DIFFERENCE, memory=memory, detensor="auto", exec=mode)
    outputs = program(cpu.put(X), cpu.put(Y))
    assert [type(output) for output in outputs] == [ferry.Array] * 2
    outputs[0].wait()
    np.testing.assert_array_equal(np.asarray(outputs[0]), X + Y, strict=True)
    np.testing.assert_array_equal(np.asarray(outputs[1]), X - Y, strict=True)
    assert (outputs[0].memory, program.counters["round_trips"]) == (memory, 0)


def test_a_warm_call_allocates_nothing_and_a_result_keeps_no_other(cpu, pair):
    x = cpu.put(X)
    for _ in range(2):
        pair(x, x)
        counters = pair.counters
    assert counters["device_allocations"] == 0

    kept = []
    for _ in range(2):
        kept.append(pair(x, x)[0])
        counters = pair.counters
    assert counters["device_allocations"] == 1


def test_a_wrong_argument_is_named(cpu, pair):
    cases = {
        r"takes 2 arguments, but was given 1": [X],
        r"argument 1 \(y\): the program takes 4xf32, but was given 2x2xf32": [X, X.reshape(2, 2)],
        r"argument 0 \(x\): .* given 4xf64; convert it to float32": [np.ones(4), X],
        r"argument 0 \(x\): .* given 4xi32": [cpu.put(X.astype(np.int32)), X],
        r"argument 0 \(x\): .* given f32": [1.0, X],
        r"argument 0 \(x\): this str is no tensor": ["x", X],
        r"argument 1 \(y\): .* another device": [X, ferry.Device("cpu").put(X)],
        r"argument 1 \(y\): .* host-local, but .* device-local": [X, cpu.put(X, "host-local")],
    }
    for message, arguments in cases.items():
        with pytest.raises(ferry.SignatureError, match=message):
            pair(*arguments)


def test_python_numbers_take_the_arguments_type_if_they_fit(cpu):
    program = cpu.compile(identity("i8", "2xui64", "bf16", "i1", "ui4", "complex<f32>"))
    good = [-128, [1, 2**64 - 1], 1.5, True, 15, 2]
    assert [result.tolist() for result in program(*good)] == good
    for index, bad in (0, 128), (0, 1.5), (1, [-1, 0]), (2, 1j), (3, 2), (4, 16):
        with pytest.raises(ferry.SignatureError, match=f"argument {index}: .* is not a value of"):
            program(*good[:index], bad, *good[index + 1 :])


def test_an_array_with_no_mode_of_its_own_is_copied_once_and_that_is_counted(cpu):
    program = cpu.compile(SUM_AND_DIFFERENCE, memory="host-local")
    x = cpu.put(X)
    with ferry.record() as record:
        for _ in range(3):
            result = program(x, x)[0]
    assert (record.copies, record.reads, x.memory) == (2, 0, "device-local")
    assert cpu.counters["d2h_bytes"] == X.nbytes
    assert ferry.Device("cpu").put(result, "host-visible").tolist() == (X + X).tolist()


def test_statuses_become_exceptions(cpu):
    with pytest.raises(ValueError, match=r"^mine\.mlir:1:1: error: ") as caught:
        cpu.compile("nonsense", name="mine.mlir")
    assert isinstance(caught.value, ferry.Error)
    with pytest.raises(ferry.InvalidArgumentError, match="'off', 'all', 'loops', 'auto'"):
        cpu.compile(COUNT, detensor="on")
    with pytest.raises(ferry.InvalidArgumentError, match="memory='' is not one of"):
        cpu.put(X, "")
    with pytest.raises(ferry.InvalidArgumentError, match="abacus"):
        ferry.Device("abacus")
    with pytest.raises(ferry.DeviceError, match="cpu:9"):
        ferry.Device("cpu:9")
    with pytest.raises(ferry.SignatureError, match="is a path"):
        cpu.compile(Path("model.mlir"))
    with pytest.raises(ferry.SignatureError, match=r"function is not text.*ferry\.jax\.compile"):
        cpu.compile(identity)
    with pytest.raises(ferry.SignatureError, match="use put"):
        cpu.from_dlpack([1])
    with pytest.raises(ferry.Error, match="has not called"):
        _ = cpu.compile(COUNT).counters


def test_results_feed_calls_before_they_are_ready(count):
    (x,) = count(200_000)
    with ferry.record() as record:
        for _ in range(10):
            (x,) = count(x)
    assert (record.calls, record.reads, record.waits, record.copies) == (10, 0, 0, 0)
    assert float(x) == 200_000


def test_time_outs_and_cancellation_reach_the_calls_that_follow(count):
    (first,) = count(ENDLESS)
    (last,) = count(count(first)[0])
    with pytest.raises(TimeoutError, match="still running"):
        last.wait(timeout=0.01)
    with pytest.raises(ValueError, match="seconds"):
        last.wait(float("nan"))
    assert not last.is_ready()
    assert float(count(3)[0].wait(float("inf"))) == 3

    first.cancel()
    for use in last.wait, last.item, count(last)[0].wait, lambda: count.counters:
        with pytest.raises(ferry.CancelledError, match="an earlier call failed"):
            use()


def test_a_loop_cannot_run_far_ahead_of_the_device(count, monkeypatch):
    monkeypatch.setattr("ferry.program._BACKLOG_BYTES", 5000)
    (first,) = (x,) = count(ENDLESS)
    for _ in range(5):
        (x,) = count(x)
    threading.Timer(0.05, first.cancel).start()
    count(x)
    assert first.is_ready()


def test_threads_get_their_own_results_and_counters(cpu):
    program = cpu.compile(COUNT, detensor="off")
    all_have_called = threading.Barrier(4, timeout=60)

    def work(thread):
        for limit in range(10 * thread, 10 * thread + 25):
            (result,) = program(limit)
            all_have_called.wait()
            assert program.counters["round_trips"] == program.sites[0].round_trips == limit + 1
            assert float(result) == limit

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))


def test_a_saved_program_loads_in_its_own_mode_or_another(cpu, tmp_path):
    path = tmp_path / "pair.ferry"
    cpu.compile(SUM_AND_DIFFERENCE, memory="host-local").save(path)
    for memory in None, "device-local":
        program = ferry.Device("cpu").load(path, memory=memory)
        assert (program.memory, program.arguments[1].name) == (memory or "host-local", "y")
        assert program(X, Y)[1].tolist() == (X - Y).tolist()
    with pytest.raises(FileNotFoundError, match="absent"):
        cpu.load(tmp_path / "absent.ferry")
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(ferry.InvalidArgumentError, match=r"pair\.ferry"):
        cpu.load(path)
