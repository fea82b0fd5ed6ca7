// Loops and branches that device data steers, by each strategy that a device can have.

#include <string.h>

#include "conformance/contract/kit/program.h"

enum { MILLISECOND = 1000000 };

// New memory often holds zeros, which would hide a read of the bytes next to a predicate.
static void soil_cached_memory(ferry_trial_t *trial) {
  enum { COUNT = 64 };
  ferry_buffer_t *buffers[COUNT];
  size_t size = 0;
  for (int i = 0; i < COUNT; i++) {
    size += FERRY_MAX(size / 9, FERRY_BUFFER_ALIGNMENT);
    buffers[i] = buffer_of(trial, memset(noise(trial, 0, size), 0xFF, size), size);
  }
  for (int i = 0; i < COUNT; i++) release_now(buffers[i]);
}

static const ferry_control_t *find_control(ferry_trial_t *trial, const ferry_call_t *call,
                                           ferry_strategy_t strategy) {
  const ferry_control_t *control;
  for (size_t i = 0; (control = ferry_call_control(call, i)); i++) {
    if (control->strategy == strategy) return control;
  }
  ferry_trial_fail(trial, "expected a loop or a branch with the strategy '%s', got none",
                   ferry_strategy_name(strategy));
}

static void run_counts(ferry_trial_t *trial, ferry_strategy_t strategy, const char *name,
                       const int32_t *counts, size_t length) {
  const program_t *program = compile_for(trial, name, strategy);
  soil_cached_memory(trial);
  for (const int32_t *count = counts; count < counts + length; count++) {
    ferry_call_t *call = run_program(program, *count).call;
    find_control(trial, call, strategy);
    const ferry_control_t *outermost = ferry_call_control(call, 0);
    EXPECT_EQUAL(ferry_format(trial->scope, "the iterations that %s(%d) reports", name, *count),
                 outermost->iterations, outermost->is_loop ? (uint64_t)FERRY_MAX(*count, 0) : 1);
    release_now(call);
  }
}

#define STRATEGY(name, variant, NAME, function, ...) \
  VARIANT(control, name, variant, function(trial, FERRY_STRATEGY_##NAME, __VA_ARGS__))
#define UNAIDED(name, ...)                           \
  STRATEGY(name, in_one_kernel, KERNEL, __VA_ARGS__) \
  STRATEGY(name, by_the_device, DEVICE, __VA_ARGS__)
#define EVERY_WAY(name, ...)                         \
  UNAIDED(name, __VA_ARGS__)                         \
  STRATEGY(name, under_guards, GUARDED, __VA_ARGS__) \
  STRATEGY(name, by_readbacks, READBACK, __VA_ARGS__)
#define COUNTS(...) \
  ((const int32_t[]){__VA_ARGS__}), FERRY_COUNT_OF(((const int32_t[]){__VA_ARGS__}))

EVERY_WAY(a_loop_of_no_iterations, run_counts, "countdown", COUNTS(0))
EVERY_WAY(a_loop_runs_a_second_time, run_counts, "countdown", COUNTS(3, 3, 0, 5))
EVERY_WAY(a_loop_ends_at_any_step, run_counts, "countdown",
          COUNTS(1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 100))
UNAIDED(a_loop_of_70000_iterations, run_counts, "countdown", COUNTS(70000))
EVERY_WAY(a_loop_with_an_empty_body, run_counts, "empty_loop", COUNTS(0, -1))
EVERY_WAY(nested_loops, run_counts, "nested_loops", COUNTS(4, 1, 0, 6))
EVERY_WAY(a_case_takes_each_branch, run_counts, "three_cases", COUNTS(0, 1, 2, 0))
EVERY_WAY(a_case_index_out_of_range_takes_the_last, run_counts, "three_cases",
          COUNTS(3, -1, 256, 65537, INT32_MIN, INT32_MAX))
EVERY_WAY(cases_in_a_loop, run_counts, "cases_in_a_loop", COUNTS(1, 4, 11))
EVERY_WAY(a_loop_in_a_branch, run_counts, "loop_in_a_branch", COUNTS(3, 0, 2))
EVERY_WAY(an_empty_branch, run_counts, "maybe_flip", COUNTS(0, 1, 0))
EVERY_WAY(a_predicate_is_one_byte, run_counts, "maybe_flip", COUNTS(-1, 256))

static void cancel(ferry_trial_t *trial, ferry_strategy_t strategy, const char *name) {
  if (strategy == FERRY_STRATEGY_KERNEL &&
      ferry_device_target(trial->device)->dialect == FERRY_DIALECT_OPENCL) {
    ferry_trial_unsupported(trial, "OpenCL cannot stop a running kernel");
  }
  const program_t *program = compile_for(trial, name, strategy);
  find_control(trial, run_program(program, 0).call, strategy);
  // At first the call may not have begun. By the last round it has all but surely reached its loop.
  for (uint64_t delay = 0; delay <= 110 * MILLISECOND; delay = 10 * (delay + MILLISECOND)) {
    ferry_call_t *call = start_run(program, 1).call;
    EXPECT_CODE(ferry_call_wait(call, delay), FERRY_TIMEOUT);
    ferry_call_cancel(call);
    expect_code(trial, "the wait for a cancelled call", ferry_call_wait(call, patience_ns()),
                FERRY_CANCELLED);
    release_now(call);
    run_program(program, 0);
  }
}
EVERY_WAY(an_endless_loop_can_be_cancelled, cancel, "endless_loop")
EVERY_WAY(an_endless_empty_loop_can_be_cancelled, cancel, "empty_loop")

FERRY_CASE(control, an_endless_call_blocks_no_other) {
  const program_t *program = compile_for(trial, "endless_loop", FERRY_STRATEGY_READBACK);
  ferry_call_t *endless = start_run(program, 1).call;
  EXPECT_CODE(ferry_call_wait(endless, MILLISECOND), FERRY_TIMEOUT);
  run_program(program, 0);
  ferry_call_cancel(endless);
  EXPECT_CODE(ferry_call_wait(endless, patience_ns()), FERRY_CANCELLED);
}
