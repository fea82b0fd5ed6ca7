"""A long run of calls holds the interpreter's memory flat."""

import pytest


@pytest.mark.parametrize("calls", [40_000, pytest.param(1_000_000, marks=pytest.mark.full)])
def test_memory_stays_flat(python, calls):
    grown = python(f"""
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

        warm = resident_after(4_000)
        print(resident_after({calls}) - warm)
    """)
    assert int(grown) < 500_000
