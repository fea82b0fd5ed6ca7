// What the contract cannot see of the queue: faults in the driver, and when the device closes.

#include "hal/testing/fixture.h"
#include "hal/testing/probe_driver.h"

// Commands that run one kernel on the first two words of their one slot.
static ferry_command_buffer_t *record_kernel(ferry_device_t *device, const char *symbol) {
  ferry_kernel_t *kernel = fixture_kernel(device, symbol, 0);
  ferry_command_buffer_t *commands = fixture_record(device, FERRY_EXEC_GRAPH, 1);
  ferry_binding_t binding = {span_at(0, 0, 8), true};
  assert_ok(ferry_command_buffer_dispatch(commands, kernel, 1, &binding, 1));
  assert_ok(ferry_command_buffer_finish(commands));
  ferry_kernel_release(kernel);
  return commands;
}

// Anything but the device may be NULL.
static ferry_status_t submit(ferry_device_t *device, ferry_semaphore_t *wait, uint64_t wait_value,
                             ferry_command_buffer_t *commands, ferry_buffer_t *buffer,
                             ferry_semaphore_t *signal, uint64_t signal_value) {
  ferry_submission_t submission = {.struct_size = sizeof submission,
                                   .waits = &(ferry_timepoint_t){wait, wait_value},
                                   .wait_count = wait != NULL,
                                   .commands = commands,
                                   .buffers = &buffer,
                                   .buffer_count = buffer != NULL,
                                   .signals = &(ferry_timepoint_t){signal, signal_value},
                                   .signal_count = signal != NULL};
  return ferry_queue_submit(device, &submission);
}

TEST(work_starts_with_no_waiter_and_a_blocked_submission_blocks_no_other) {
  ferry_device_t *device = fixture_open("cpu");
  fixture_gate_t gate = {0};
  ferry_buffer_t *gate_buffer = fixture_import_gate(device, &gate);
  ferry_command_buffer_t *blocking = record_kernel(device, "wait_at_gate");
  ferry_semaphore_t *done = fixture_semaphore(device);
  assert_ok(submit(device, NULL, 0, blocking, gate_buffer, done, 1));
  assert_eventually(gate.arrivals == 1);

  ferry_command_buffer_t *increment = record_kernel(device, "increment");
  ferry_buffer_t *count = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, NULL, 2);
  assert_ok(fixture_run(device, increment, &count, 1));
  assert_int_equal(fixture_word(count, 0), 1);

  assert_fails(ferry_semaphore_wait(done, 1, 0), FERRY_TIMEOUT, "");
  gate.open = 1;
  assert_ok(ferry_semaphore_wait(done, 1, PATIENTLY));
  ferry_buffer_release(count);
  ferry_command_buffer_release(increment);
  ferry_semaphore_release(done);
  ferry_command_buffer_release(blocking);
  ferry_buffer_release(gate_buffer);
  ferry_device_release(device);
}

TEST(a_fault_in_the_driver_fails_the_signal) {
  ferry_device_t *device = probe_open();
  ferry_command_buffer_t *increment = record_kernel(device, "increment");
  ferry_buffer_t *count = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, NULL, 2);
  for (long request = 1; request <= 3; request++) {  // bind, launch, flush
    probe.requests_until_fault = request;
    assert_fails(fixture_run(device, increment, &count, 1), FERRY_DEVICE_FAILED, "injected");
  }
  ferry_buffer_release(count);
  ferry_command_buffer_release(increment);
  ferry_device_release(device);
}

TEST(a_released_semaphore_still_orders_work_but_strands_none) {
  ferry_device_t *device = probe_open();
  ferry_semaphore_t *start = fixture_semaphore(device);
  ferry_semaphore_t *middle = fixture_semaphore(device);
  ferry_semaphore_t *end = fixture_semaphore(device);
  assert_ok(submit(device, start, 1, NULL, NULL, middle, 1));
  assert_ok(submit(device, middle, 1, NULL, NULL, end, 1));
  assert_ok(submit(device, start, 2, NULL, NULL, end, 2));
  ferry_semaphore_release(middle);
  assert_ok(ferry_semaphore_signal(start, 1));
  assert_ok(ferry_semaphore_wait(end, 1, PATIENTLY));

  ferry_semaphore_release(start);
  assert_fails(ferry_semaphore_wait(end, 2, PATIENTLY), FERRY_CANCELLED, "released before");
  ferry_semaphore_release(end);
  ferry_device_release(device);
  assert_int_equal(probe.open_devices, 0);
}

TEST(a_cycle_of_waits_is_cancelled_once_nothing_could_break_it) {
  ferry_device_t *device = probe_open();
  for (int is_broken = 0; is_broken < 2; is_broken++) {
    ferry_semaphore_t *ring[3], *key = fixture_semaphore(device), *end = fixture_semaphore(device);
    for (int i = 0; i < 3; i++) ring[i] = fixture_semaphore(device);
    for (int i = 0; i < 3; i++)
      assert_ok(submit(device, ring[i], 1, NULL, NULL, ring[(i + 1) % 3], 2));
    assert_ok(submit(device, ring[0], 2, NULL, NULL, end, 1));
    assert_ok(submit(device, key, 1, NULL, NULL, ring[1], 1));
    for (int i = 0; i < 3; i++) ferry_semaphore_release(ring[i]);
    assert_fails(ferry_semaphore_wait(end, 1, 0), FERRY_TIMEOUT, "");
    if (is_broken) assert_ok(ferry_semaphore_signal(key, 1));
    ferry_semaphore_release(key);
    assert_fails(ferry_semaphore_wait(end, 1, 0), is_broken ? FERRY_OK : FERRY_CANCELLED, "");
    ferry_semaphore_release(end);
  }

  ferry_semaphore_t *a = fixture_semaphore(device), *b = fixture_semaphore(device);
  assert_ok(submit(device, a, 1, NULL, NULL, b, 1));
  assert_ok(submit(device, b, 1, NULL, NULL, a, 1));
  ferry_device_release(device);
  ferry_semaphore_release(a);
  assert_int_equal(probe.open_devices, 1);
  ferry_semaphore_release(b);
  assert_int_equal(probe.open_devices, 0);
}

TEST(work_in_flight_keeps_everything_alive_and_then_closes_the_device) {
  ferry_device_t *device = probe_open();
  static fixture_gate_t gate;
  ferry_buffer_t *gate_buffer = fixture_import_gate(device, &gate);
  ferry_command_buffer_t *blocking = record_kernel(device, "wait_at_gate");
  ferry_semaphore_t *done = fixture_semaphore(device);
  assert_ok(submit(device, NULL, 0, blocking, gate_buffer, done, 1));
  ferry_device_release(device);
  ferry_semaphore_release(done);
  ferry_command_buffer_release(blocking);
  ferry_buffer_release(gate_buffer);

  assert_eventually(gate.arrivals == 1);
  assert_int_equal(probe.open_devices, 1);
  gate.open = 1;
  assert_eventually(probe.open_devices == 0);
}

TEST(a_submission_from_later_headers_is_refused_only_if_it_sets_a_new_field) {
  ferry_device_t *device = probe_open();
  ferry_timepoint_t signal = {fixture_semaphore(device), 1};
  struct {
    ferry_submission_t known;
    uint64_t newer;
  } later = {{.struct_size = sizeof later, .signals = &signal, .signal_count = 1}, 1};
  assert_fails(ferry_queue_submit(device, &later.known), FERRY_UNSUPPORTED, "newer");
  assert_fails(ferry_semaphore_wait_all(&signal, 1, 0), FERRY_TIMEOUT, "");
  later.newer = 0;
  assert_ok(ferry_queue_submit(device, &later.known));
  assert_ok(ferry_semaphore_wait_all(&signal, 1, PATIENTLY));
  ferry_semaphore_release(signal.semaphore);
  ferry_device_release(device);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(work_starts_with_no_waiter_and_a_blocked_submission_blocks_no_other),
      cmocka_unit_test(a_fault_in_the_driver_fails_the_signal),
      cmocka_unit_test(a_released_semaphore_still_orders_work_but_strands_none),
      cmocka_unit_test(a_cycle_of_waits_is_cancelled_once_nothing_could_break_it),
      cmocka_unit_test(work_in_flight_keeps_everything_alive_and_then_closes_the_device),
      cmocka_unit_test(a_submission_from_later_headers_is_refused_only_if_it_sets_a_new_field),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
