"""A long run of calls holds the interpreter's memory flat."""

import numpy as np
import pytest

STRETCHES = 10


@pytest.mark.parametrize("calls", [100_000, pytest.param(1_000_000, marks=pytest.mark.full)])
def test_memory_stays_flat(python, calls):
    printed = python(f"""
        import mmap, pathlib
        import ferry, numpy as np

        device = ferry.Device("cpu")
        add = device.compile('''
            func.func @main(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {{
              %sum = stablehlo.add %x, %y : tensor<4xi32>
              return %sum : tensor<4xi32>
            }}''')

        def resident_after(count):
            total = one = device.put(np.ones(4, np.int32))
            for done in range(1, count + 1):
                (total,) = add(total, one)
                if done % 10 == 0:
                    assert np.asarray(total)[0] == done + 1
                    assert add.counters["round_trips"] == 0
                    one = device.put(np.ones(4, np.int32))
            return int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE

        print(resident_after(1000))
        for _ in range({STRETCHES}):
            print(resident_after({calls // STRETCHES}))
    """)
    # The heap takes a step or two early on. A leak would grow it in every stretch.
    growth = np.diff([int(line) for line in printed.split()])
    assert np.median(growth) < calls // STRETCHES
    assert growth.sum() < 4 << 20
