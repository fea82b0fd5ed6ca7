"""Custom calls from a plug-in, called from Python."""

import subprocess
from pathlib import Path

import pytest

import ferry

PLUGIN = """
#include "ferry/custom_call.h"

static ferry_status_t halve(ferry_invocation_t *invocation, void *context) {
  int value = *(const int *)ferry_invocation_operand(invocation, 0)->data;
  if (value % 2) return ferry_fail(FERRY_TIMEOUT, "gave up on %d", value);
  *(int *)ferry_invocation_result(invocation, 0)->data = value / 2;
  return NULL;
}

FERRY_PLUGIN {
  return ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), "plugin_test.halve", .run = halve});
}
"""
PROGRAM = """
func.func @main(%x: tensor<i32>) -> tensor<i32> {
  %y = stablehlo.custom_call @plugin_test.halve(%x) : (tensor<i32>) -> tensor<i32>
  return %y : tensor<i32>
}"""


def test_a_handlers_results_and_failures_arrive(cpu, tmp_path):
    root, library = Path(__file__).parents[3], tmp_path / "halve.so"
    command = ["cc", "-shared", "-fPIC", f"-I{root}/runtime/include", "-xc", "-", "-o", library]
    command += [f"-L{root}/.venv/lib", "-lferry"]
    subprocess.run(command, input=PLUGIN, text=True, check=True)
    with pytest.raises(ferry.UnsupportedError, match=r"plugin_test\.halve"):
        cpu.compile(PROGRAM)
    with pytest.raises(ferry.Error, match=r"absent\.so"):
        ferry.load_plugin(tmp_path / "absent.so")

    ferry.load_plugin(library)
    halve = cpu.compile(PROGRAM)
    (three,) = halve(*halve(12))
    assert (int(three), halve.counters["round_trips"]) == (3, 1)
    # A call that fails with this code has ended all the same, so the wait must too.
    with pytest.raises(ferry.TimedOutError, match=r"an earlier call failed: .*gave up on 3"):
        halve(*halve(three))[0].wait()
