// What only a stand-in can show of tracing: a clock that drifts for hours, the order of independent
// commands, and a device with no room for a log.

#include <stdatomic.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "base/testing.h"
#include "tests/subject.h"

enum { HOUR = 3600 };

static atomic_long skipped_seconds;

// Ferry and the stand-in both get the host's time from here, so hours can pass at once.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
STANDIN_EXPORT int clock_gettime(clockid_t clock, struct timespec *out_time) {
  int result = (int)syscall(SYS_clock_gettime, clock, out_time);
  if (clock == CLOCK_MONOTONIC) out_time->tv_sec += skipped_seconds;
  return result;
}

static uint64_t now_ns(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * UINT64_C(1000000000) + time.tv_nsec;
}

static struct {
  ferry_device_t *device;
  ferry_buffer_t *buffer;
  ferry_command_buffer_t *commands;
  ferry_semaphore_t *done;
  uint64_t launches;
  ferry_trace_t *trace;
} rig;

static void set_up(void) {
  CHECK_OK(ferry_device_open(subject.vendor, &rig.device));
  CHECK_OK(ferry_buffer_allocate(rig.device, FERRY_MEMORY_HOST_LOCAL, 8, &rig.buffer));
  CHECK_OK(ferry_command_buffer_create(rig.device, FERRY_EXEC_GRAPH, 0, &rig.commands));
  CHECK_OK(ferry_semaphore_create(rig.device, 0, &rig.done));
  CHECK_OK(ferry_trace_start(NULL, &rig.trace));
}

static void tear_down(void) {
  CHECK(ferry_trace_zones_collected(rig.trace) == ferry_trace_zones_expected(rig.trace));
  ferry_trace_release(rig.trace);
  ferry_semaphore_release(rig.done);
  ferry_command_buffer_release(rig.commands);
  ferry_buffer_release(rig.buffer);
  ferry_device_release(rig.device);
}

static void add_fill(const char *name, uint64_t offset) {
  CHECK_OK(ferry_command_buffer_label(rig.commands, name, NULL));
  CHECK_OK(ferry_command_buffer_fill(rig.commands, (ferry_span_t){rig.buffer, 0, offset, 4}, 0, 4));
}

static void launch(void) {
  ferry_timepoint_t done = {rig.done, ++rig.launches};
  ferry_submission_t submission = {sizeof submission, .commands = rig.commands, .signals = &done,
                                   .signal_count = 1};
  CHECK_OK(ferry_queue_submit(rig.device, &submission));
}

static void await(void) { CHECK_OK(ferry_semaphore_wait(rig.done, rig.launches, FERRY_FOREVER)); }

static const ferry_zone_t *latest_zone(const char *name) {
  for (size_t i = ferry_trace_zones_collected(rig.trace); i-- > 0;) {
    const ferry_zone_t *zone = ferry_trace_zone(rig.trace, i);
    if (strcmp(zone->name, name) == 0) return zone;
  }
  child_fail(__FILE__, __LINE__, name);
}

// --- Hours ---

// Counts its arrival in word 0, and ends once the host has made word 1 the same.
static const char gate_source[] =
    "extern \"C\" __global__ void gate(const unsigned long long *table, unsigned long long o) {\n"
    "  volatile unsigned *words = (volatile unsigned *)(table[o >> 48] + (o & 0xffffffffffff));\n"
    "  if (threadIdx.x != 0) return;\n"
    "  unsigned arrival = words[0] + 1;\n"
    "  words[0] = arrival;\n"
    "  while (words[1] != arrival) continue;\n"
    "}\n";

static void add_gates(void) {
  ferry_library_t *library;
  ferry_kernel_t *gate;
  CHECK_OK(ferry_library_build(rig.device, gate_source, &library));
  CHECK_OK(ferry_kernel_find(library, "gate", 0, &gate));
  const ferry_binding_t words = {{rig.buffer, .length = 8}, true};
  for (int i = 0; i < 2; i++) {
    CHECK_OK(ferry_command_buffer_label(rig.commands, i ? "second" : "first", NULL));
    CHECK_OK(ferry_command_buffer_dispatch(rig.commands, gate, 1, &words, 1));
  }
  CHECK_OK(ferry_command_buffer_finish(rig.commands));
  ferry_kernel_release(gate);
  ferry_library_release(library);
}

typedef struct {
  uint64_t arrived_ns, opened_ns;
} passage_t;

static passage_t hold_gate(atomic_uint *words, long seconds) {
  while (words[0] == words[1]) usleep(100);
  passage_t passage = {.arrived_ns = now_ns()};
  skipped_seconds += seconds;
  passage.opened_ns = now_ns();
  words[1] = words[0];
  return passage;
}

// The device's clock gains 0.72 s an hour. A zone may be out by no more than the host's own doubt
// of when its launch began and ended, wherever in a long launch it is.
static void run_for_hours(void) {
  set_up();
  ferry_mapping_t *mapping;
  CHECK_OK(ferry_buffer_map(rig.buffer, 0, 8, &mapping));
  atomic_uint *words = memset(ferry_mapping_data(mapping), 0, 8);
  add_gates();
  for (long hours = 0; hours <= 24; hours += 8) {
    skipped_seconds += hours * HOUR;
    uint64_t start = now_ns();
    launch();
    passage_t first = hold_gate(words, hours * HOUR), second = hold_gate(words, 2 * hours * HOUR);
    await();
    uint64_t doubt = (first.arrived_ns - start) + (now_ns() - second.opened_ns);
    const uint64_t between[] = {latest_zone("first")->end_ns, latest_zone("second")->begin_ns};
    for (int i = 0; i < 2; i++) {
      CHECK(between[i] + doubt >= first.opened_ns && between[i] <= second.arrived_ns + doubt);
    }
  }
  ferry_mapping_release(mapping);
  tear_down();
}

TEST(clocks_stay_aligned_for_days) { assert_ended(child_run(run_for_hours, "SEED=1"), 0, ""); }

// --- Order ---

static void race_two_fills(void) {
  set_up();
  add_fill("left", 0);
  add_fill("right", 4);
  CHECK_OK(ferry_command_buffer_finish(rig.commands));
  int left_first = 0, right_first = 0;
  for (int i = 0; i < 100; i++) {
    launch();
    await();
    left_first += latest_zone("left")->end_ns < latest_zone("right")->begin_ns;
    right_first += latest_zone("right")->end_ns < latest_zone("left")->begin_ns;
  }
  CHECK(left_first > 0 && right_first > 0);
  tear_down();
}

TEST(independent_commands_still_run_in_any_order) {
  assert_ended(child_run(race_two_fills, "SEED=1"), 0, "");
}

// --- Loss ---

static void trace_without_a_log(void) {
  set_up();
  const ferry_compile_options_t options = {.struct_size = sizeof options};
  CHECK_OK(tour_commands(rig.device, &options));
  CHECK(ferry_trace_zones_collected(rig.trace) < ferry_trace_zones_expected(rig.trace));
  CHECK(strstr(ferry_trace_loss(rig.trace), "cannot time work"));
  ferry_trace_release(rig.trace);
  CHECK_OK(ferry_trace_start(NULL, &rig.trace));
  tear_down();
}

TEST(work_that_cannot_be_timed_runs_and_is_counted_as_lost) {
  assert_ended(child_run(trace_without_a_log, "MEMORY=%d", 4 << 20), 0, "");
}

int main(int argc, char **argv) {
  subject_find(argc, argv);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(clocks_stay_aligned_for_days),
      cmocka_unit_test(independent_commands_still_run_in_any_order),
      cmocka_unit_test(work_that_cannot_be_timed_runs_and_is_counted_as_lost),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
