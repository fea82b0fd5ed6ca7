"""What keeps a device alive, and that it closes: at drops, at Ctrl-C, at exit and across a fork.

With FERRY_ASAN_BUILD naming the `asan` preset's folder, the drops run under AddressSanitizer.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
ASAN_BUILD = os.environ.get("FERRY_ASAN_BUILD")


def compiler_library(name):
    return subprocess.check_output(["cc", f"-print-file-name={name}"], text=True).strip()


def run_drops(device, *options):
    command = [sys.executable, "-m", "ferry.testing.lifetimes", device, *options]
    environment = dict(os.environ)
    if ASAN_BUILD:
        build = Path(ASAN_BUILD).absolute()
        environment["FERRY_STANDIN_BUILD"] = str(build)
        # C++ is loaded by NumPy, too late for the sanitizer to find its exceptions.
        preload = ":".join(map(compiler_library, ["libasan.so", "libstdc++.so"]))
        settings = [f"LD_PRELOAD={preload}", "PYTHONMALLOC=malloc"]
        # The interpreter leaks as it shuts down, so the script checks just before that.
        settings += ["ASAN_OPTIONS=leak_check_at_exit=0"]
        command = ["env", *settings, *command, "--extension", build / "python/_native.abi3.so"]
    if device != "cpu":
        command = [ROOT / "ci" / "standin", device, *command]
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False, timeout=600
    )
    if "it needs the vendor's headers" in done.stderr:
        pytest.skip(done.stderr)
    return done


# `ci/test` runs the stand-in under the sanitizer, so it need not run it again without.
unless_sanitized = () if ASAN_BUILD else pytest.mark.full


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=unless_sanitized)])
def test_drops_in_every_order(device):
    done = run_drops(device)
    assert (done.returncode, done.stdout) == (0, "120 orders\n"), done.stderr


@pytest.mark.full
@pytest.mark.parametrize("device", ["cpu", "cuda", "hip"])
def test_drops_in_every_order_at_every_stage_in_every_mode(device):
    done = run_drops(device, "--full")
    assert (done.returncode, done.stdout) == (0, "1080 orders\n"), done.stderr


@pytest.mark.full
def test_drops_would_notice_a_device_left_open():
    assert "the device is still open" in run_drops("cpu", "--plant", "open-device").stderr


@pytest.mark.skipif(not ASAN_BUILD, reason="needs FERRY_ASAN_BUILD, which `ci/test asan` sets")
def test_drops_would_notice_a_leak():
    done = run_drops("cpu", "--plant", "leak")
    assert done.returncode == 1
    assert "detected memory leaks" in done.stderr


PRELUDE = """
        import atexit, os, signal, threading, time, numpy as np, ferry
        from ferry.testing.programs import *
"""


def test_ctrl_c_interrupts_every_wait_and_the_interpreter_still_exits(python):
    script = """
        signal.signal(signal.SIGINT, signal.default_int_handler)
        device = ferry.Device("cpu")
        for detensor in "auto", "off":
            count = device.compile(COUNT, detensor=detensor)
            for _ in range(20):  # brief calls, which must not make the next look brief
                count(1)[0].wait()
            for wait in ferry.Array.wait, np.asarray, lambda _: count.counters:
                timer = threading.Timer(0.03, os.kill, [os.getpid(), signal.SIGINT])
                try:
                    timer.start()
                    wait(count(ENDLESS)[0])
                except KeyboardInterrupt:
                    print("interrupted")
                count.cancel()
        count(ENDLESS)
    """
    assert python(PRELUDE + script).split() == ["interrupted"] * 6


def test_exit_with_views_cycles_and_work_in_flight(python):
    script = """
        atexit.register(lambda: print(float(late), view))
        device = ferry.Device("cpu")
        count = device.compile(COUNT, memory="host-local")
        view = np.asarray(device.put([1, 2, 3], "host-local"))[1:]
        cycle = [view, count(count(ENDLESS)[0])]
        cycle.append(cycle)
        threading.Thread(target=cycle[1][0].wait, daemon=True).start()
        late = count(100000)[0]
        del device, count
    """
    assert python(PRELUDE + script) == "100000.0 [2 3]"


def test_a_forked_child_is_refused_the_old_device_and_can_open_its_own(python):
    script = """
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)  # of forking with threads
        count = ferry.Device("cpu").compile(COUNT, memory="host-local")
        view = np.asarray(count(3)[0])
        endless = count(ENDLESS)[0]
        if os.fork() == 0:
            for use in endless.wait, lambda: count(1), lambda: count.device.put(1):
                try:
                    use()
                except ferry.DeviceError as error:
                    print("forked" in str(error))
            print(view, ferry.Device("cpu").compile(COUNT)(5)[0])
        else:
            print(os.wait()[1], count(7)[0])
    """
    assert python(PRELUDE + script).split() == ["True"] * 3 + ["3.0", "5.0", "0", "7.0"]
