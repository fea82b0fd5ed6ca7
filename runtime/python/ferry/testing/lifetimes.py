"""Runs drops.py, with another build of the extension if asked, and then looks for leaks.

Leaks are found only with AddressSanitizer's library preloaded, as lifetime_test.py does it.
"""

import argparse
import ctypes
import importlib.util
import os
import sys

from ferry.testing.programs import COUNT

PROCESS = ctypes.CDLL(None)


def leak_sanitizer(function: str) -> int:
    return int(getattr(PROCESS, f"__lsan_{function}", lambda: 0)())


def use_extension(path: str) -> None:
    spec = importlib.util.spec_from_file_location("ferry._native", path)
    assert spec is not None
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device")
    parser.add_argument("--extension", help="the path of a build's _native.abi3.so")
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--plant", choices=["leak", "open-device"], help="a fault, to be found")
    options = parser.parse_args()
    os.environ.pop("LD_PRELOAD", None)  # the C compiler is not under test

    leak_sanitizer("disable")  # these leak as they load
    import ml_dtypes  # noqa: F401

    leak_sanitizer("enable")
    if options.extension:
        use_extension(options.extension)
    import ferry
    from ferry.testing import drops

    if options.plant:
        program = ferry.Device(options.device).compile(COUNT)
        buffer = program(1)[0].wait()._buffer
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(buffer))
        del program, buffer
        if options.plant == "open-device":
            drops.assert_closed(patience=0.1)
    else:
        print(drops.drop_in_every_order(options.device, options.full), "orders")
    return leak_sanitizer("do_recoverable_leak_check")


if __name__ == "__main__":
    sys.exit(main())
