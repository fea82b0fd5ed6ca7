// The calls that reach Tracy's client. The linker passes each through here on its way, and they are
// put together into zones as Tracy's server would.

#include <stdio.h>
#include <tracy/TracyC.h>

#include "hal/testing/fixture.h"

enum { MAX_ZONES = 1000, TEXT_SIZE = 32 };

typedef struct {
  char name[TEXT_SIZE], file[TEXT_SIZE];
  uint32_t line;
  uint8_t context;
  int64_t begin, end;
} gpu_zone_t;

// Ferry makes the GPU's calls under a lock.
static struct {
  gpu_zone_t zones[MAX_ZONES], *open;
  size_t count;
  int64_t *queries[UINT16_MAX + 1];  // where the time that each awaits belongs
  bool contexts[UINT8_MAX + 1];
  atomic_int host_begins, host_ends, faults;
} seen;

static _Thread_local gpu_zone_t described;
static _Thread_local uint64_t description;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
#define REAL(function) __real____tracy_##function
#define WRAP(result, function, ...)                                           \
  __typeof__(___tracy_##function) REAL(function), __wrap____tracy_##function; \
  result __wrap____tracy_##function(__VA_ARGS__)

WRAP(uint64_t, alloc_srcloc_name, uint32_t line, const char *file, size_t file_length,
     const char *function, size_t function_length, const char *name, size_t name_length,
     uint32_t colour) {
  described = (gpu_zone_t){.line = line};
  snprintf(described.name, TEXT_SIZE, "%.*s", (int)name_length, name);
  snprintf(described.file, TEXT_SIZE, "%.*s", (int)file_length, file);
  return description = REAL(alloc_srcloc_name)(line, file, file_length, function, function_length,
                                               name, name_length, colour);
}

WRAP(TracyCZoneCtx, emit_zone_begin_alloc, uint64_t location, int32_t active) {
  seen.host_begins++;
  seen.faults += location != description;
  return REAL(emit_zone_begin_alloc)(location, active);
}

WRAP(void, emit_zone_end, TracyCZoneCtx zone) {
  seen.host_ends++;
  seen.faults += !zone.active;
  REAL(emit_zone_end)(zone);
}

WRAP(void, emit_gpu_new_context_serial, struct ___tracy_gpu_new_context_data data) {
  seen.faults += seen.contexts[data.context] || data.period != 1;
  seen.contexts[data.context] = true;
  REAL(emit_gpu_new_context_serial)(data);
}

static void await_time(uint16_t query, int64_t *time) {
  seen.faults += seen.queries[query] != NULL;
  seen.queries[query] = time;
}

WRAP(void, emit_gpu_zone_begin_alloc_serial, struct ___tracy_gpu_zone_begin_data data) {
  seen.faults += seen.open || !seen.contexts[data.context] || data.srcloc != description;
  seen.open = &seen.zones[seen.count++ % MAX_ZONES];
  *seen.open = described;
  seen.open->context = data.context;
  await_time(data.queryId, &seen.open->begin);
  REAL(emit_gpu_zone_begin_alloc_serial)(data);
}

WRAP(void, emit_gpu_zone_end_serial, struct ___tracy_gpu_zone_end_data data) {
  seen.faults += !seen.open || seen.open->context != data.context;
  if (seen.open) await_time(data.queryId, &seen.open->end);
  seen.open = NULL;
  REAL(emit_gpu_zone_end_serial)(data);
}

WRAP(void, emit_gpu_time_serial, struct ___tracy_gpu_time_data data) {
  int64_t **time = &seen.queries[data.queryId];
  seen.faults += !*time;
  if (*time) **time = data.gpuTime;
  *time = NULL;
  REAL(emit_gpu_time_serial)(data);
}
// NOLINTEND(bugprone-reserved-identifier)

// Runs a fill and a copy, again and again.
static void run(ferry_exec_mode_t mode, size_t launches) {
  seen.count = 0;
  seen.host_begins = 0;
  seen.host_ends = 0;
  ferry_device_t *device = fixture_open("cpu");
  ferry_buffer_t *buffer;
  assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, 8, &buffer));
  ferry_command_buffer_t *commands = fixture_record(device, mode, 0);
  assert_ok(ferry_command_buffer_label(commands, "clear", "mine.py:7"));
  assert_ok(ferry_command_buffer_fill(commands, span_in(buffer, 0, 4), 0, 4));
  assert_ok(ferry_command_buffer_label(commands, NULL, NULL));
  assert_ok(ferry_command_buffer_copy(commands, span_in(buffer, 0, 4), span_in(buffer, 4, 4)));
  assert_ok(ferry_command_buffer_finish(commands));
  for (size_t i = 0; i < launches; i++) assert_ok(fixture_run(device, commands, NULL, 0));
  ferry_command_buffer_release(commands);
  ferry_buffer_release(buffer);
  ferry_device_release(device);

  assert_int_equal(seen.faults, 0);
  assert_int_equal(seen.count, 2 * launches);
  assert_int_equal(seen.host_ends, seen.host_begins);
  assert_string_equal(seen.zones[0].name, "clear");
  assert_string_equal(seen.zones[0].file, "mine.py");
  assert_int_equal(seen.zones[0].line, 7);
  assert_string_equal(seen.zones[1].name, "copy");
}

TEST(tracy_gets_the_zones_of_a_trace_with_their_times) {
  for (ferry_exec_mode_t mode = FERRY_EXEC_GRAPH; mode <= FERRY_EXEC_STREAM; mode++) {
    ferry_trace_t *trace;
    assert_ok(ferry_trace_start(NULL, &trace));
    run(mode, MAX_ZONES / 2);
    const gpu_zone_t *sent = seen.zones;
    const ferry_zone_t *zone;
    for (size_t i = 0; (zone = ferry_trace_zone(trace, i)); i++) {
      if (zone->thread) continue;
      assert_string_equal(sent->name, zone->name);
      assert_int_equal(sent->begin, zone->begin_ns);
      assert_int_equal(sent->end, zone->end_ns);
      sent++;
    }
    assert_int_equal(sent - seen.zones, MAX_ZONES);
    assert_int_equal(seen.host_begins + MAX_ZONES, ferry_trace_zones_expected(trace));
    ferry_trace_release(trace);
  }
}

TEST(it_gets_them_with_no_trace_too) {
  run(FERRY_EXEC_GRAPH, 3);
  assert_true(seen.host_begins >= 3 && seen.zones[5].end > seen.zones[0].begin);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_gets_them_with_no_trace_too),
      cmocka_unit_test(tracy_gets_the_zones_of_a_trace_with_their_times),
      cmocka_unit_test(it_gets_them_with_no_trace_too),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
