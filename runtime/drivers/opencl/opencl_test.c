// The OpenCL driver on a real implementation, through the public interface.

#include <pthread.h>

#include "drivers/opencl/stream.h"
#include "hal/testing/fixture.h"
#include "hal/testing/pocl_leaks.h"

static const char source[] =
    "#define OPERAND(x) global char *x##_base, ulong x##_offset\n"
    "#define WORDS(x) ((global uint *)(x##_base + x##_offset))\n"
    "kernel void add(OPERAND(from), OPERAND(to)) {\n"
    "  WORDS(to)[get_global_id(0)] += WORDS(from)[get_global_id(0)];\n"
    "}\n"
    "kernel void divide(OPERAND(x)) {\n"
    "  global float *x = (global float *)WORDS(x) + get_global_id(0);\n"
    "  *x = sqrt(*x) / (*x + 3.0f);\n"
    "}\n"
    "kernel void wait_at_gate(OPERAND(open)) {\n"
    "  while (!atomic_add(WORDS(open), 0)) {}\n"
    "}\n";

enum { WORKGROUPS = 3, MAX_WORDS = WORKGROUPS * 256 };

static ferry_status_t absence;
static ferry_device_t *device;
static ferry_library_t *library;
static size_t words;  // that WORKGROUPS cover

static int open_device(void **state) {
  (void)state;
  absence = ferry_device_open("opencl", &device);
  if (absence) return ferry_status_code(absence) == FERRY_UNAVAILABLE ? 0 : -1;
  words = WORKGROUPS * ferry_device_target(device)->workgroup_size;
  assert_ok(ferry_library_load(device, source, sizeof source - 1, &library));
  return 0;
}

static int close_device(void **state) {
  (void)state;
  ferry_library_release(library);
  ferry_device_release(device);
  ferry_status_free(absence);
  return 0;
}

static void need_device(void) {
  if (device) return;
  print_message("skipped: %s\n", ferry_status_message(absence));
  skip();
}

static bool has(ferry_memory_t memory) {
  return ferry_device_memory_info(device, memory)->allocatable;
}

// Runs `symbol` `times` over, with the buffers at slots 0 and up as its operands.
static ferry_command_buffer_t *record(const char *symbol, ferry_exec_mode_t mode, uint32_t operands,
                                      uint64_t offset, int times) {
  ferry_kernel_t *kernel;
  assert_ok(ferry_kernel_find(library, symbol, 0, &kernel));
  ferry_command_buffer_t *commands = fixture_record(device, mode, operands);
  ferry_binding_t bindings[] = {{span_at(0, offset, 4 * words), operands == 1},
                                {span_at(1, 0, 4 * words), true}};
  for (int i = 0; i < times; i++) {
    assert_ok(ferry_command_buffer_dispatch(commands, kernel, WORKGROUPS, bindings, operands));
  }
  assert_ok(ferry_command_buffer_finish(commands));
  ferry_kernel_release(kernel);
  return commands;
}

static ferry_buffer_t *counting_from(uint32_t first, ferry_memory_t memory) {
  uint32_t numbers[MAX_WORDS + 1];
  for (size_t i = 0; i <= words; i++) numbers[i] = first + i;
  return fixture_buffer(device, memory, numbers, words + 1);
}

TEST(the_target_keeps_the_dialects_promises) {
  need_device();
  const ferry_target_t *target = ferry_device_target(device);
  assert_int_equal(target->dialect, FERRY_DIALECT_OPENCL);
  assert_in_set(target->workgroup_size, ((const LargestIntegralType[]){64, 128, 256}), 3);
  assert_true(target->max_operands >= 16);
  assert_false(ferry_device_info(device)->native_graphs);
  assert_int_equal(target->control_flow, FERRY_CONTROL_FLOW_NOWHERE);
  assert_true(target->has_loop_kernels ==
              !strstr(ferry_device_info(device)->description, "llvmpipe"));
  ferry_buffer_t *buffer;
  assert_fails(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, 1ULL << 47, &buffer),
               FERRY_OUT_OF_MEMORY, "largest buffer");
}

TEST(one_recording_serves_buffers_of_every_mode) {
  need_device();
  for (ferry_exec_mode_t mode = FERRY_EXEC_GRAPH; mode <= FERRY_EXEC_STREAM; mode++) {
    ferry_command_buffer_t *commands = record("add", mode, 2, 4, 2);
    for (ferry_memory_t memory = 0; memory < FERRY_MEMORY_MODE_COUNT; memory++) {
      if (!has(memory)) continue;
      ferry_buffer_t *buffers[] = {counting_from(memory, memory), counting_from(100, memory)};
      assert_ok(fixture_run(device, commands, buffers, 2));
      assert_int_equal(fixture_word(buffers[1], 0), 100 + 2 * (memory + 1));
      assert_int_equal(fixture_word(buffers[1], words - 1), 99 + words + 2 * (memory + words));
      assert_int_equal(fixture_word(buffers[1], words), 100 + words);
      ferry_buffer_release(buffers[0]);
      ferry_buffer_release(buffers[1]);
    }
    ferry_command_buffer_release(commands);
  }
}

static void note_release(void *released) { *(atomic_bool *)released = true; }

TEST(mappings_and_imports_outlast_the_work_that_uses_them) {
  need_device();
  _Alignas(FERRY_BUFFER_ALIGNMENT) static uint32_t sums[MAX_WORDS];
  atomic_bool released = false;
  ferry_buffer_t *buffers[] = {counting_from(0, FERRY_MEMORY_HOST_LOCAL), NULL};
  assert_ok(ferry_buffer_import(device, FERRY_MEMORY_HOST_LOCAL, sums, sizeof sums, note_release,
                                &released, &buffers[1]));
  ferry_mapping_t *mapping;
  assert_ok(ferry_buffer_map(buffers[0], 0, 4 * words, &mapping));
  uint32_t *terms = ferry_mapping_data(mapping);
  ferry_command_buffer_t *commands = record("add", FERRY_EXEC_GRAPH, 2, 0, 1);
  for (uint32_t round = 1; round <= 3; round++) {
    terms[7] = round;
    sums[7] = 10 * round;
    assert_ok(fixture_run(device, commands, buffers, 2));
    assert_int_equal(sums[7], 11 * round);
    assert_int_equal(sums[8], 8 * round);
  }
  ferry_command_buffer_release(commands);
  ferry_mapping_release(mapping);
  ferry_buffer_release(buffers[0]);
  ferry_buffer_release(buffers[1]);
  assert_true(released);
}

static uint64_t total(ferry_counter_t counter) { return ferry_device_counter(device, counter); }

TEST(the_ledger_has_the_drivers_own_waits_and_copies) {
  need_device();
  ferry_buffer_t *local = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, NULL, 1);
  ferry_buffer_t *host = fixture_buffer(device, FERRY_MEMORY_HOST_LOCAL, NULL, 1);
  ferry_mapping_t *mapping;
  assert_ok(ferry_buffer_map(host, 0, 4, &mapping));
  ferry_command_buffer_t *commands = fixture_record(device, FERRY_EXEC_STREAM, 0);
  for (uint32_t i = 1; i <= 3 * FERRY_CL_LAP; i++) {
    assert_ok(ferry_command_buffer_update(commands, &i, span_in(local, 0, 4)));
  }
  assert_ok(ferry_command_buffer_copy(commands, span_in(local, 0, 4), span_in(host, 0, 4)));
  assert_ok(ferry_command_buffer_finish(commands));

  uint64_t waits = total(FERRY_COUNTER_WAITS);
  uint64_t uploads = total(FERRY_COUNTER_H2D_TRANSFERS);
  uint64_t downloaded = total(FERRY_COUNTER_D2H_BYTES);
  assert_ok(fixture_run(device, commands, NULL, 0));
  assert_int_equal(*(uint32_t *)ferry_mapping_data(mapping), 3 * FERRY_CL_LAP);
  assert_int_equal(total(FERRY_COUNTER_WAITS) - waits, 4);  // two laps, the end, and the new map
  assert_int_equal(total(FERRY_COUNTER_H2D_TRANSFERS) - uploads, 3 * FERRY_CL_LAP);
  assert_int_equal(total(FERRY_COUNTER_D2H_BYTES) - downloaded, 4);

  // With no mapping left, the map that work makes necessary is put off until the next is made.
  ferry_mapping_release(mapping);
  assert_ok(fixture_run(device, commands, NULL, 0));
  waits = total(FERRY_COUNTER_WAITS);
  assert_ok(ferry_buffer_map(host, 0, 4, &mapping));
  assert_int_equal(total(FERRY_COUNTER_WAITS) - waits, 1);
  ferry_command_buffer_release(commands);
  ferry_mapping_release(mapping);
  ferry_buffer_release(host);
  ferry_buffer_release(local);
}

TEST(a_submission_runs_while_the_host_does_not_wait) {
  need_device();
  if (!has(FERRY_MEMORY_HOST_VISIBLE) || !ferry_device_info(device)->threads) {
    print_message("skipped: only a CPU with shared memory is sure to see a gate open\n");
    skip();
  }
  ferry_buffer_t *gate = fixture_buffer(device, FERRY_MEMORY_HOST_VISIBLE, NULL, words);
  ferry_mapping_t *mapping;
  assert_ok(ferry_buffer_map(gate, 0, 4, &mapping));
  ferry_command_buffer_t *commands = record("wait_at_gate", FERRY_EXEC_STREAM, 1, 0, 1);
  ferry_timepoint_t done = {fixture_semaphore(device), 1};
  assert_ok(
      ferry_queue_submit(device, &(ferry_submission_t){.struct_size = sizeof(ferry_submission_t),
                                                       .commands = commands,
                                                       .buffers = &gate,
                                                       .buffer_count = 1,
                                                       .signals = &done,
                                                       .signal_count = 1}));
  ferry_command_buffer_release(commands);
  assert_fails(ferry_semaphore_wait(done.semaphore, 1, 1000000), FERRY_TIMEOUT, "");
  *(atomic_uint *)ferry_mapping_data(mapping) = 1;
  assert_ok(ferry_semaphore_wait(done.semaphore, 1, PATIENTLY));
  ferry_semaphore_release(done.semaphore);
  ferry_mapping_release(mapping);
  ferry_buffer_release(gate);
}

enum { THREADS = 4, ROUNDS = 20, LAUNCHES = 10 };

typedef struct {
  pthread_t thread;
  ferry_command_buffer_t *commands;
  ferry_buffer_t *buffers[2];
  ferry_status_t status;
} runner_t;

static void *run_rounds(void *context) {
  runner_t *runner = context;
  for (int i = 0; i < ROUNDS && !runner->status; i++) {
    runner->status = fixture_run(device, runner->commands, runner->buffers, 2);
  }
  return NULL;
}

TEST(threads_share_a_kernel_and_a_mapped_buffer) {
  need_device();
  ferry_command_buffer_t *commands = record("add", FERRY_EXEC_GRAPH, 2, 0, LAUNCHES);
  ferry_buffer_t *terms = counting_from(1, FERRY_MEMORY_HOST_LOCAL);
  ferry_mapping_t *mapping;
  assert_ok(ferry_buffer_map(terms, 0, 4, &mapping));
  runner_t runners[THREADS];
  for (int i = 0; i < THREADS; i++) {
    runners[i] = (runner_t){.commands = commands,
                            .buffers = {terms, counting_from(i, FERRY_MEMORY_DEVICE_LOCAL)}};
    assert_int_equal(pthread_create(&runners[i].thread, NULL, run_rounds, &runners[i]), 0);
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(runners[i].thread, NULL);
    assert_ok(runners[i].status);
    assert_int_equal(fixture_word(runners[i].buffers[1], 0), i + ROUNDS * LAUNCHES);
    ferry_buffer_release(runners[i].buffers[1]);
  }
  ferry_mapping_release(mapping);
  ferry_buffer_release(terms);
  ferry_command_buffer_release(commands);
}

TEST(division_and_square_root_are_correctly_rounded) {
  need_device();
  if (strstr(ferry_device_info(device)->description, "inexact")) {
    print_message("skipped: %s\n", ferry_device_info(device)->description);
    skip();
  }
  float numbers[MAX_WORDS] = {0};
  for (size_t i = 0; i < MAX_WORDS; i++) numbers[i] = (float)((i + 1) * (i + 1));
  ferry_buffer_t *buffer = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, NULL, words);
  assert_ok(ferry_buffer_write(buffer, 0, numbers, 4 * words));
  ferry_command_buffer_t *commands = record("divide", FERRY_EXEC_STREAM, 1, 0, 1);
  assert_ok(fixture_run(device, commands, &buffer, 1));
  float actual[MAX_WORDS];
  assert_ok(ferry_buffer_read(buffer, 0, actual, 4 * words));
  for (size_t i = 0; i < words; i++) assert_true(actual[i] == (float)(i + 1) / (numbers[i] + 3));
  ferry_command_buffer_release(commands);
  ferry_buffer_release(buffer);
}

TEST(errors_name_the_kernel_and_carry_the_build_log) {
  need_device();
  static const char broken[] = "kernel void broken(global int *x) { *x = undeclared; }";
  ferry_library_t *failed;
  assert_fails(ferry_library_load(device, broken, sizeof broken, &failed), FERRY_DEVICE_FAILED,
               "undeclared");
  ferry_kernel_t *kernel;
  assert_fails(ferry_kernel_find(library, "absent", 0, &kernel), FERRY_NOT_FOUND, "absent");

  ferry_command_buffer_t *commands = record("add", FERRY_EXEC_STREAM, 1, 0, 1);
  ferry_buffer_t *buffer = counting_from(5, FERRY_MEMORY_HOST_LOCAL);
  assert_fails(fixture_run(device, commands, &buffer, 1), FERRY_INVALID_ARGUMENT,
               "add has 4 parameters");
  assert_int_equal(fixture_word(buffer, 0), 5);
  ferry_command_buffer_release(commands);
  ferry_buffer_release(buffer);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_target_keeps_the_dialects_promises),
      cmocka_unit_test(one_recording_serves_buffers_of_every_mode),
      cmocka_unit_test(mappings_and_imports_outlast_the_work_that_uses_them),
      cmocka_unit_test(the_ledger_has_the_drivers_own_waits_and_copies),
      cmocka_unit_test(a_submission_runs_while_the_host_does_not_wait),
      cmocka_unit_test(threads_share_a_kernel_and_a_mapped_buffer),
      cmocka_unit_test(division_and_square_root_are_correctly_rounded),
      cmocka_unit_test(errors_name_the_kernel_and_carry_the_build_log),
  };
  return cmocka_run_group_tests(tests, open_device, close_device);
}
