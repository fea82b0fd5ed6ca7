// Fails each host allocation of a use of the public API in turn, alone and with all that follow.
// Ferry must give the right data or say that memory ran out, and the device must work afterwards.
// A stand-in finds any of its objects that leak, and the `asan` build any memory.
//
// usage: allocation_test DEVICE [--full]
// With --full, it sweeps every memory mode in both execution modes.

#include <stdio.h>
#include <stdlib.h>

#include "base/testing.h"
#include "hal/testing/pocl_leaks.h"
#include "testing/failing_allocator.h"
#include "tests/child.h"
#include "tests/tour.h"

static const char *device_name;
static bool full;

// --- Calls that follow one another, with custom calls in them ---

#define VECTOR "tensor<4xi32>"
#define CALLING " {called_computations = [@doubled]} : (" VECTOR ") -> " VECTOR "\n"

static const char quadruple[] =
    "func.func private @doubled(%a: " VECTOR ") -> " VECTOR
    " {\n"
    "  %b = stablehlo.add %a, %a : " VECTOR
    "\n"
    "  return %b : " VECTOR
    "\n"
    "}\n"
    "func.func @main(%x: " VECTOR ") -> " VECTOR
    " {\n"
    "  %y = stablehlo.custom_call @on_device(%x)" CALLING
    "  %z = stablehlo.custom_call @on_host(%y)" CALLING "  return %z : " VECTOR
    "\n"
    "}\n";

static ferry_status_t on_host(ferry_invocation_t *call, void *context) {
  (void)context;
  const void *operand = ferry_invocation_operand(call, 0)->data;
  return ferry_invocation_run(call, 0, &operand, 1, &ferry_invocation_result(call, 0)->data, 1);
}

static ferry_status_t on_device(ferry_invocation_t *call, void *context) {
  (void)context;
  ferry_span_t operand = ferry_invocation_operand(call, 0)->span, scratch;
  FERRY_TRY(ferry_invocation_scratch(call, operand.length, &scratch));
  FERRY_TRY(ferry_command_buffer_copy(ferry_invocation_commands(call), operand, scratch));
  return ferry_invocation_record(call, 0, &scratch, 1, &ferry_invocation_result(call, 0)->span, 1);
}

enum { LINKS = 3 };

typedef struct {
  ferry_executable_t *executable;
  ferry_buffer_t *buffers[LINKS + 1];
  ferry_call_t *calls[LINKS];
} chain_t;

static ferry_status_t run_chain(chain_t *chain, ferry_device_t *device,
                                const ferry_compile_options_t *options) {
  int32_t words[] = {1, 2, 3, 4};
  FERRY_TRY(ferry_compile(device, quadruple, strlen(quadruple), options, &chain->executable));
  FERRY_TRY(ferry_buffer_allocate(device, options->memory, sizeof words, chain->buffers));
  FERRY_TRY(ferry_buffer_write(chain->buffers[0], 0, words, sizeof words));
  for (size_t i = 0; i < LINKS; i++) {
    ferry_call_options_t link = {sizeof link, .after = chain->calls, .after_count = i,
                                 .out_results = &chain->buffers[i + 1]};
    FERRY_TRY(
        ferry_executable_start(chain->executable, &chain->buffers[i], 1, &link, &chain->calls[i]));
  }
  FERRY_TRY(ferry_call_wait(chain->calls[LINKS - 1], FERRY_FOREVER));
  FERRY_TRY(ferry_buffer_read(chain->buffers[LINKS], 0, words, sizeof words));
  for (int i = 0; i < 4; i++) CHECK(words[i] == (i + 1) << 2 * LINKS);
  return NULL;
}

static ferry_status_t tour_chain(ferry_device_t *device, const ferry_compile_options_t *options) {
  chain_t chain = {0};
  ferry_status_t status = run_chain(&chain, device, options);
  for (size_t i = 0; i < LINKS; i++) ferry_call_release(chain.calls[i]);
  for (size_t i = 0; i <= LINKS; i++) ferry_buffer_release(chain.buffers[i]);
  ferry_executable_release(chain.executable);
  return status;
}

// --- Tracing ---

// Work that cannot be timed runs all the same, but the trace must then own up to it.
static ferry_status_t tour_traced(ferry_device_t *device, const ferry_compile_options_t *options) {
  ferry_trace_t *trace;
  ferry_trace_options_t limit = {sizeof limit, .max_zones = 1024};
  FERRY_TRY(ferry_trace_start(&limit, &trace));
  ferry_status_t status = tour_commands(device, options);
  if (!status) status = tour_program(device, options);
  ferry_trace_stop(trace);
  CHECK_OK(ferry_trace_wait(trace, FERRY_FOREVER));
  CHECK(status || ferry_trace_loss(trace) ||
        ferry_trace_zones_collected(trace) == ferry_trace_zones_expected(trace));
  if (!status) status = ferry_trace_write(trace, "/dev/null");
  ferry_trace_release(trace);
  return status;
}

// --- The sweep ---

// Each attempt opens the device afresh, since a used one has streams and buffers to spare.
static void sweep_configuration(tour_t *part, const ferry_compile_options_t *options) {
  long refusals = 0;
  bool failed = true;
  for (long attempt = 0; failed; attempt++) {
    ferry_device_t *device;
    fail_allocation_after(attempt / 2, attempt % 2);
    ferry_status_t status = ferry_device_open(device_name, &device);
    if (!status) status = part(device, options);
    failed = stop_failing_allocations();
    if (status && !(failed && ferry_status_code(status) == FERRY_OUT_OF_MEMORY)) {
      fail_msg("at allocation %ld, code %d: %s", attempt / 2, ferry_status_code(status),
               ferry_status_message(status));
    }
    if (status && device) assert_ok(part(device, options));
    refusals += status != NULL;
    ferry_status_free(status);
    ferry_device_release(device);
    assert_ok(ferry_call_cancel_all(FERRY_FOREVER));
  }
  print_message("%s, %s: %ld attempts were refused\n", ferry_memory_name(options->memory),
                options->exec == FERRY_EXEC_GRAPH ? "graph" : "stream", refusals);
  assert_true(refusals > 10);
}

static void sweep(tour_t *part) {
  ferry_device_t *device;
  assert_ok(ferry_device_open(device_name, &device));
  for (int i = 0; i < (full ? 2 * FERRY_MEMORY_MODE_COUNT : 1); i++) {
    ferry_compile_options_t options = {sizeof options, .memory = i / 2,
                                       .exec = i % 2 ? FERRY_EXEC_STREAM : FERRY_EXEC_GRAPH,
                                       .forbidden_strategies = TOUR_APART};
    if (!ferry_device_memory_info(device, options.memory)->allocatable) continue;
    assert_ok(part(device, &options));  // builds its kernels
    sweep_configuration(part, &options);
  }
  ferry_device_release(device);
}

TEST(buffers) { sweep(tour_buffers); }
TEST(imports) { sweep(tour_import); }
TEST(command_buffers) { sweep(tour_commands); }
TEST(semaphores) { sweep(tour_semaphores); }
TEST(control_flow) { sweep(tour_program); }
TEST(chained_and_custom_calls) { sweep(tour_chain); }
TEST(tracing) { sweep(tour_traced); }

TEST(a_refused_command_leaves_its_command_buffer_as_it_was) {
  static const char bytes[1 << 20];  // more than a command buffer has room for already
  ferry_device_t *device;
  ferry_buffer_t *buffer;
  ferry_command_buffer_t *commands;
  ferry_semaphore_t *done;
  assert_ok(ferry_device_open(device_name, &device));
  assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, sizeof bytes, &buffer));
  assert_ok(ferry_semaphore_create(device, 0, &done));
  assert_ok(ferry_command_buffer_create(device, FERRY_EXEC_GRAPH, 1, &commands));
  assert_ok(ferry_command_buffer_fill(commands, (ferry_span_t){.length = 1}, 7, 1));
  fail_allocation_after(0, true);
  ferry_status_t status =
      ferry_command_buffer_update(commands, bytes, (ferry_span_t){buffer, .length = sizeof bytes});
  stop_failing_allocations();
  assert_fails(status, FERRY_OUT_OF_MEMORY, "");

  assert_ok(ferry_command_buffer_finish(commands));
  ferry_submission_t submission = {sizeof submission,
                                   .commands = commands,
                                   .buffers = &buffer,
                                   .buffer_count = 1,
                                   .signals = &(ferry_timepoint_t){done, 1},
                                   .signal_count = 1};
  assert_ok(ferry_queue_submit(device, &submission));
  assert_ok(ferry_semaphore_wait(done, 1, FERRY_FOREVER));
  char first;
  assert_ok(ferry_buffer_read(buffer, 0, &first, 1));
  assert_int_equal(first, 7);
  ferry_command_buffer_release(commands);
  ferry_semaphore_release(done);
  ferry_buffer_release(buffer);
  ferry_device_release(device);
}

static int set_up(void **state) {
  (void)state;
  assert_ok(ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), "on_host", .run = on_host}));
  assert_ok(ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), "on_device", .record = on_device}));
  // What a vendor's library does without memory is its own affair. The name lies in Ferry's.
  if (strcmp(device_name, "cpu") != 0) fail_only_allocations_of(ferry_counter_name(0));
  return 0;
}

int main(int argc, char **argv) {
  setenv("FERRY_THREADS", "2", 1);
  device_name = argc > 1 ? argv[1] : "cpu";
  full = argc > 2 && strcmp(argv[2], "--full") == 0;
  ferry_device_t *device;
  ferry_status_t status = ferry_device_open(device_name, &device);
  if (status) {
    printf("skipped: %s\n", ferry_status_message(status));
    ferry_status_free(status);
    return 1;
  }
  ferry_device_release(device);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(buffers),
      cmocka_unit_test(imports),
      cmocka_unit_test(command_buffers),
      cmocka_unit_test(semaphores),
      cmocka_unit_test(control_flow),
      cmocka_unit_test(chained_and_custom_calls),
      cmocka_unit_test(tracing),
      cmocka_unit_test(a_refused_command_leaves_its_command_buffer_as_it_was),
  };
  return cmocka_run_group_tests(tests, set_up, NULL);
}
