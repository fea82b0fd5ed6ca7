// Custom calls: each kind of handler in a loop that device data steers, and called computations.

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "conformance/contract/kit/program.h"

enum { MILLISECOND = 1000000, LENGTH = 1001, BYTES = LENGTH * sizeof(uint32_t) };

// --- Handlers ---

static atomic_int steps_taken;
static ferry_kernel_t *blend_kernel;  // the current trial's

static ferry_status_t step(ferry_invocation_t *invocation, void *context) {
  const uint32_t *from = ferry_invocation_operand(invocation, 0)->data;
  const ferry_call_tensor_t *result = ferry_invocation_result(invocation, 0);
  for (int64_t i = 0; i < result->dims[0]; i++) ((uint32_t *)result->data)[i] = 5 * from[i] + 1;
  atomic_fetch_add((atomic_int *)context, 1);
  return NULL;
}

static ferry_status_t run_computation(ferry_invocation_t *invocation, void *context) {
  (void)context;
  const void *arguments[] = {ferry_invocation_operand(invocation, 0)->data,
                             ferry_invocation_operand(invocation, 1)->data};
  return ferry_invocation_run(invocation, 0, arguments, 2,
                              &ferry_invocation_result(invocation, 0)->data, 1);
}

static ferry_status_t record_computation(ferry_invocation_t *invocation, void *context) {
  (void)context;
  ferry_span_t arguments[] = {ferry_invocation_operand(invocation, 0)->span,
                              ferry_invocation_operand(invocation, 1)->span};
  return ferry_invocation_record(invocation, 0, arguments, 2,
                                 &ferry_invocation_result(invocation, 0)->span, 1);
}

// Each byte b becomes 5b + 3 + 1.
static ferry_status_t blend(ferry_invocation_t *invocation, void *context) {
  ferry_span_t state = ferry_invocation_result(invocation, 0)->span, threes;
  ferry_command_buffer_t *commands = ferry_invocation_commands(invocation);
  FERRY_TRY(ferry_invocation_scratch(invocation, state.length, &threes));
  FERRY_TRY(ferry_command_buffer_fill(commands, threes, 3, 1));
  return ferry_command_buffer_dispatch(commands, *(ferry_kernel_t **)context,
                                       (uint32_t)state.length,
                                       (ferry_binding_t[]){{threes, false}, {state, true}}, 2);
}

static ferry_status_t chain(ferry_invocation_t *invocation, void *context) {
  (void)context;
  ferry_span_t from = ferry_invocation_operand(invocation, 0)->span, between;
  FERRY_TRY(ferry_invocation_scratch(invocation, from.length, &between));
  FERRY_TRY(ferry_invocation_record(invocation, 0, &from, 1, &between, 1));
  return ferry_invocation_record(invocation, 1, &between, 1,
                                 &ferry_invocation_result(invocation, 0)->span, 1);
}

static ferry_status_t registration;

static void register_handlers(void) {
  const ferry_handler_t handlers[] = {
      {sizeof *handlers, "contract.step", .run = step, .context = &steps_taken},
      {sizeof *handlers, "contract.run", .run = run_computation},
      {sizeof *handlers, "contract.record", .record = record_computation},
      {sizeof *handlers, "contract.blend", .record = blend, .context = &blend_kernel},
      {sizeof *handlers, "contract.chain", .record = chain},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(handlers) && !registration; i++) {
    registration = ferry_handler_register(&handlers[i]);
  }
}

static const program_t *compile_calls(ferry_trial_t *trial, const char *name, size_t length) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, register_handlers);
  EXPECT_OK(ferry_status_clone(registration));
  return compile_program(trial, name, length);
}

// --- Loops ---

// These end before, at and after the ends of a guarded loop's batches.
static const int32_t counts[] = {3, 0, 1, 2, 7};

static void run_host_loop(ferry_trial_t *trial, ferry_detensor_t detensor) {
  trial->options.detensor = detensor;
  const program_t *program = compile_calls(trial, "host_calls", LENGTH);
  for (const int32_t *count = counts; count < counts + FERRY_COUNT_OF(counts); count++) {
    steps_taken = 0;
    ferry_call_t *call = run_program(program, *count).call;
    EXPECT_EQUAL("the runs of a host handler", steps_taken, *count);
    EXPECT_EQUAL("the loop's iterations", ferry_call_control(call, 0)->iterations, *count);
  }
}

static void run_device_loop(ferry_trial_t *trial, ferry_detensor_t detensor) {
  trial->options.detensor = detensor;
  blend_kernel = find_kernel(trial, build_library(trial, NULL), "blend");
  const program_t *program = compile_calls(trial, "device_calls", SMALL);
  bool unaided = detensor == FERRY_DETENSOR_AUTO && has_control_flow(trial);
  for (const int32_t *count = counts; count < counts + FERRY_COUNT_OF(counts); count++) {
    ferry_call_t *call = run_program(program, *count).call;
    EXPECT_EQUAL("the loop's iterations", ferry_call_control(call, 0)->iterations, *count);
    if (detensor == FERRY_DETENSOR_ALL) continue;
    EXPECT_EQUAL("the round trips of a loop with device handlers",
                 ferry_call_counter(call, FERRY_COUNTER_ROUND_TRIPS), unaided ? 0 : *count + 1);
  }
}

#define LOOPS(mode, MODE)                                             \
  IN_EACH_EXEC(custom_call, mode##_a_host_handler_runs_once_a_step,   \
               run_host_loop(trial, FERRY_DETENSOR_##MODE))           \
  IN_EACH_EXEC(custom_call, mode##_a_device_handler_runs_once_a_step, \
               run_device_loop(trial, FERRY_DETENSOR_##MODE))
LOOPS(off, OFF)
LOOPS(all, ALL)
LOOPS(loops, LOOPS)
LOOPS(auto, AUTO)

// --- The ledger ---

static uint64_t trips_for(const ferry_call_t *call, const char *cause) {
  uint64_t trips = 0;
  const ferry_site_t *site;
  for (size_t i = 0; (site = ferry_call_site(call, i)); i++) {
    if (strcmp(site->cause, cause) == 0) trips += site->round_trips;
  }
  return trips;
}

// What one call has of a counter beyond another.
static uint64_t growth(const ferry_call_t *fewer, const ferry_call_t *more,
                       ferry_counter_t counter) {
  return ferry_call_counter(more, counter) - ferry_call_counter(fewer, counter);
}

CASE(IN_EACH_MEMORY, custom_call, a_host_handler_costs_a_trip_and_a_copy_each_way) {
  trial->options.detensor = FERRY_DETENSOR_AUTO;
  const program_t *program = compile_calls(trial, "host_calls", LENGTH);
  ferry_call_t *one = run_warm(program, 1), *two = run_warm(program, 2);
  EXPECT_EQUAL("the trips for the custom call", trips_for(two, "custom call"), 2);
  EXPECT_EQUAL("the trips for the loop", trips_for(two, "while predicate"), 3);
  EXPECT_EQUAL("a step's trips", growth(one, two, FERRY_COUNTER_ROUND_TRIPS), 2);
  // Between two places in the host's own memory, a driver may copy without any transfer.
  uint64_t copies = trial->options.memory == FERRY_MEMORY_DEVICE_LOCAL ||
                    growth(one, two, FERRY_COUNTER_H2D_TRANSFERS);
  EXPECT_EQUAL("a step's uploads", growth(one, two, FERRY_COUNTER_H2D_TRANSFERS), copies);
  EXPECT_EQUAL("a step's bytes up", growth(one, two, FERRY_COUNTER_H2D_BYTES), copies * BYTES);
  EXPECT_EQUAL("a step's downloads", growth(one, two, FERRY_COUNTER_D2H_TRANSFERS), copies * 2);
  EXPECT_EQUAL("a step's bytes down", growth(one, two, FERRY_COUNTER_D2H_BYTES),
               copies * (BYTES + 1));
}

CASE(IN_EACH_MEMORY, custom_call, a_computation_is_in_its_callers_ledger) {
  enum { STEPS = 3 };
  trial->options.detensor = FERRY_DETENSOR_AUTO;
  ferry_call_t *alone = run_warm(compile_calls(trial, "host_calls", LENGTH), STEPS);
  ferry_call_t *call = run_warm(compile_calls(trial, "nested_calls", LENGTH), STEPS);
  uint64_t inner = ferry_call_counter(alone, FERRY_COUNTER_ROUND_TRIPS);
  EXPECT_EQUAL("the trips for the custom call", trips_for(call, "custom call"), 1);
  EXPECT_EQUAL("the trips for its computation", trips_for(call, "called computation"), inner + 1);
  EXPECT_EQUAL("the trips that nesting adds", growth(alone, call, FERRY_COUNTER_ROUND_TRIPS), 2);
  EXPECT_EQUAL("the dispatches that it adds", growth(alone, call, FERRY_COUNTER_DISPATCHES), 0);
  EXPECT_EQUAL("allocations", ferry_call_counter(call, FERRY_COUNTER_DEVICE_ALLOCATIONS), 0);
  EXPECT_EQUAL("graph builds", ferry_call_counter(call, FERRY_COUNTER_GRAPH_BUILDS), 0);
}

// --- Threads ---

FERRY_CASE(custom_call, nested_computations_run_on_many_threads) {
  enum { CALLS = 24 };
  const program_t *program = compile_calls(trial, "nested_calls", LENGTH);
  steps_taken = 0;
  run_t runs[CALLS];
  for (int i = 0; i < CALLS; i++) runs[i] = start_run(program, i);
  for (int i = 0; i < CALLS; i++) finish_run(runs[i]);
  EXPECT_EQUAL("the runs of the inner handler", steps_taken, CALLS * (CALLS - 1) / 2);
}

static void cancel(ferry_trial_t *trial, const char *name) {
  trial->options.detensor = FERRY_DETENSOR_AUTO;
  trial->options.forbidden_strategies = 1U << FERRY_STRATEGY_KERNEL;  // which OpenCL cannot stop
  const program_t *program = compile_calls(trial, name, LENGTH);
  run_program(program, 0);
  ferry_call_t *call = start_run(program, 1).call;
  EXPECT_CODE(ferry_call_wait(call, 20 * MILLISECOND), FERRY_TIMEOUT);
  ferry_call_cancel(call);
  EXPECT_CODE(ferry_call_wait(call, patience_ns()), FERRY_CANCELLED);
  run_program(program, 0);
}
IN_EACH_EXEC(custom_call, an_endless_computation_can_be_cancelled, cancel(trial, "endless_call"))

FERRY_CASE(custom_call, a_recorded_loop_can_be_cancelled) {
  trial->options.exec = FERRY_EXEC_GRAPH;
  if (!has_control_flow(trial)) ferry_trial_unsupported(trial, "the device has no control flow");
  cancel(trial, "endless_recording");
}
