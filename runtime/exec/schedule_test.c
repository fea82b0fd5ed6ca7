// Calls that follow others, and calls that borrow their caller's thread.

#include "exec/executable.h"
#include "exec/testing/plans.h"
#include "hal/testing/probe_driver.h"

static const ferry_memory_t HOST = FERRY_MEMORY_HOST_LOCAL;

typedef struct {
  ferry_call_t *call;
  ferry_buffer_t *result;
} future_t;

static struct {
  ferry_device_t *device;
  ferry_executable_t *gated;  // waits at the gate that is its argument, and then gives 1
  ferry_executable_t *add;
  fixture_gate_t gate;
  ferry_buffer_t *gate_buffer;
} rig;

static int set_up(void **state) {
  (void)state;
  ferry_plan_t gated = {
      .arguments = TENSORS(words(2)),
      .results = TENSORS(words(1)),
      .thunks = THUNKS(DISPATCH(WAIT_AT_GATE, in(bytes(FIRST, 0, 8)), out(word(SECOND, 0))),
                       fill(1, word(SECOND, 0))),
  };
  ferry_plan_t add = {
      .arguments = TENSORS(words(1), words(1)),
      .results = TENSORS(words(1)),
      .thunks = THUNKS(DISPATCH(ADD, in(word(FIRST, 0)), in(word(SECOND, 0)), out(word(THIRD, 0)))),
  };
  rig.device = probe_open();
  rig.gated = load(rig.device, gated, HOST, FERRY_EXEC_GRAPH);
  rig.add = load(rig.device, add, HOST, FERRY_EXEC_GRAPH);
  rig.gate.open = rig.gate.arrivals = 0;
  rig.gate_buffer = fixture_import_gate(rig.device, &rig.gate);
  return 0;
}

static int tear_down(void **state) {
  (void)state;
  rig.gate.open = 1;
  ferry_buffer_release(rig.gate_buffer);
  ferry_executable_release(rig.add);
  ferry_executable_release(rig.gated);
  ferry_device_release(rig.device);
  assert_ok(ferry_call_cancel_all(PATIENTLY));
  assert_int_equal(probe.open_devices, 0);
  return 0;
}

static future_t start(ferry_executable_t *executable, ferry_buffer_t *const *arguments,
                      ferry_call_options_t options) {
  future_t future;
  options.struct_size = sizeof options;
  options.out_results = &future.result;
  size_t count = ferry_executable_argument_count(executable);
  assert_ok(ferry_executable_start(executable, arguments, count, &options, &future.call));
  return future;
}

static future_t one(void) { return start(rig.gated, &rig.gate_buffer, (ferry_call_options_t){0}); }

static future_t sum(future_t a, future_t b, bool borrows_threads) {
  ferry_call_t *after[] = {a.call, b.call};
  return start(
      rig.add, (ferry_buffer_t *[]){a.result, b.result},
      (ferry_call_options_t){.after = after, .after_count = 2, .borrows_threads = borrows_threads});
}

static void drop(future_t future) {
  ferry_call_release(future.call);
  ferry_buffer_release(future.result);
}

// Deep enough to overflow a stack, were it ended by recursion.
enum { LINKS = 50000 };

static future_t count_from(future_t first) {
  future_t last = sum(first, first, false);
  for (int i = 2; i < LINKS; i++) {
    future_t next = sum(last, first, false);
    drop(last);
    last = next;
  }
  return last;
}

TEST(a_call_waits_for_those_that_make_its_arguments) {
  future_t first = one();
  future_t last = count_from(first);
  drop(first);
  assert_fails(ferry_call_wait(last.call, 1000000), FERRY_TIMEOUT, "still running");
  rig.gate.open = 1;
  assert_ok(ferry_call_wait(last.call, FERRY_FOREVER));
  assert_int_equal(fixture_word(last.result, 0), LINKS);
  assert_int_equal(ferry_call_counter(last.call, FERRY_COUNTER_ROUND_TRIPS), 0);
  assert_null(ferry_call_result(last.call, 0));
  drop(last);
}

TEST(a_failure_reaches_every_follower_early_or_late) {
  future_t first = one();
  future_t early = count_from(first);
  ferry_call_cancel(first.call);
  rig.gate.open = 1;
  for (int i = 0; i < 2; i++) {
    ferry_status_t status = ferry_call_wait(early.call, PATIENTLY);
    assert_int_equal(ferry_status_code(status), FERRY_CANCELLED);
    static const char start[] = "an earlier call failed: the call was cancelled";
    assert_memory_equal(ferry_status_message(status), start, strlen(start));
    ferry_status_free(status);
    assert_int_equal(ferry_call_counter(early.call, FERRY_COUNTER_LAUNCHES), 0);
    future_t late = sum(early, first, false);
    drop(early);
    early = late;
  }
  drop(early);
  drop(first);
}

TEST(cancelling_a_follower_ends_it_at_once_and_spares_the_others) {
  future_t first = one();
  future_t cancelled = sum(first, first, false);
  future_t spared[] = {sum(first, first, false), sum(first, first, false)};
  ferry_call_cancel(cancelled.call);
  assert_fails(ferry_call_wait(cancelled.call, 0), FERRY_CANCELLED, "cancelled");
  drop(cancelled);
  rig.gate.open = 1;
  for (int i = 0; i < 2; i++) {
    assert_ok(ferry_call_wait(spared[i].call, PATIENTLY));
    assert_int_equal(fixture_word(spared[i].result, 0), 2);
    drop(spared[i]);
  }
  drop(first);
}

TEST(released_calls_can_still_be_cancelled) {
  ferry_plan_t plan = {.registers = REGISTERS(1), .thunks = THUNKS(WHILE(0, 0, NULL))};
  ferry_executable_t *endless = load(rig.device, plan, HOST, FERRY_EXEC_GRAPH);
  ferry_call_t *call;
  assert_ok(ferry_executable_call(endless, NULL, 0, &call));
  ferry_call_release(call);
  ferry_executable_release(endless);
  drop(one());
  assert_eventually(rig.gate.arrivals == 1);
  assert_fails(ferry_call_cancel_all(1000000), FERRY_TIMEOUT, "still running");
}

TEST(a_brief_call_runs_on_its_caller_only_if_asked_to) {
  rig.gate.open = 1;
  future_t first = one();
  future_t steered = sum(first, first, true);
  assert_ok(ferry_call_wait(steered.call, PATIENTLY));
  drop(steered);
  assert_int_equal(rig.add->fastest_ns, 0);

  rig.add->plan.controls.count = 0;  // every test plan is given a data-dependent loop
  future_t timed = sum(first, first, true);
  assert_ok(ferry_call_wait(timed.call, PATIENTLY));
  assert_true(rig.add->fastest_ns > 0);
  rig.add->fastest_ns = rig.gated->fastest_ns = 1;
  future_t brief = sum(timed, first, true);
  assert_ok(ferry_call_wait(brief.call, 0));
  assert_int_equal(fixture_word(brief.result, 0), 3);

  rig.gate.open = 0;
  future_t blocked = one();
  assert_fails(ferry_call_wait(blocked.call, 1000000), FERRY_TIMEOUT, "still running");
  drop(blocked);
  drop(brief);
  drop(timed);
  drop(first);
}

TEST(a_waiter_that_spins_in_vain_sleeps_through_its_next_waits) {
  future_t first =
      start(rig.gated, &rig.gate_buffer, (ferry_call_options_t){.borrows_threads = true});
  assert_fails(ferry_call_wait(first.call, 1000000), FERRY_TIMEOUT, "still running");
  int waits = rig.gated->waits_asleep;
  assert_fails(ferry_call_wait(first.call, 1000000), FERRY_TIMEOUT, "still running");
  assert_true(waits > 1 && rig.gated->waits_asleep == waits - 1);

  rig.gate.open = 1;
  future_t last = sum(first, first, true);
  for (int i = 2; i < 200; i++) {  // most of them meet a thread that lingers
    assert_ok(ferry_call_wait(last.call, PATIENTLY));
    future_t next = sum(last, first, true);
    drop(last);
    last = next;
  }
  assert_ok(ferry_call_wait(last.call, PATIENTLY));
  assert_int_equal(fixture_word(last.result, 0), 200);
  drop(last);
  drop(first);
}

TEST(bad_options_are_refused) {
  ferry_call_t *call;
  ferry_call_options_t options = {0};
  assert_fails(ferry_executable_start(rig.gated, &rig.gate_buffer, 1, &options, &call),
               FERRY_INVALID_ARGUMENT, "struct_size");
  struct {
    ferry_call_options_t known;
    size_t newer;
  } later = {{.struct_size = sizeof later}, 1};
  assert_fails(ferry_executable_start(rig.gated, &rig.gate_buffer, 1, &later.known, &call),
               FERRY_UNSUPPORTED, "newer");
  later.newer = 0;
  assert_ok(ferry_executable_start(rig.gated, &rig.gate_buffer, 1, &later.known, &call));
  ferry_call_release(call);
  options = (ferry_call_options_t){.struct_size = sizeof options, .after_count = 1};
  assert_fails(ferry_executable_start(rig.gated, &rig.gate_buffer, 1, &options, &call),
               FERRY_INVALID_ARGUMENT, "call 0 of those to follow is NULL");
}

#define RIGGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      RIGGED(a_call_waits_for_those_that_make_its_arguments),
      RIGGED(a_failure_reaches_every_follower_early_or_late),
      RIGGED(cancelling_a_follower_ends_it_at_once_and_spares_the_others),
      RIGGED(released_calls_can_still_be_cancelled),
      RIGGED(a_brief_call_runs_on_its_caller_only_if_asked_to),
      RIGGED(a_waiter_that_spins_in_vain_sleeps_through_its_next_waits),
      RIGGED(bad_options_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
