// Timing a stream's work for a trace. The device's clock is the host's, and timings are reported
// whenever a few have gathered, so a loop of any length loses none.

#ifndef FERRY_DRIVERS_CPU_STOPWATCH_H
#define FERRY_DRIVERS_CPU_STOPWATCH_H

#include "base/thread.h"
#include "ferry/driver.h"

enum { FERRY_CPU_TIMINGS = 128 };

typedef struct ferry_cpu_stopwatch {
  ferry_tracer_t *tracer;
  uint32_t depth;  // of the bodies that are running
  uint64_t body_commands;
  size_t count;
  ferry_device_timing_t timings[FERRY_CPU_TIMINGS];
} ferry_cpu_stopwatch_t;

static inline void ferry_cpu_stopwatch_report(ferry_cpu_stopwatch_t *watch) {
  if (watch->count == 0) return;
  uint64_t first = watch->timings[0].begin, last = watch->timings[watch->count - 1].end;
  ferry_timing_report_t report = {watch->timings, watch->count, watch->body_commands,
                                  {first, first}, {last, last}, .ns_per_tick = 1};
  watch->tracer->report(watch->tracer, &report);
  watch->count = watch->body_commands = 0;
}

static inline void ferry_cpu_stopwatch_add(ferry_cpu_stopwatch_t *watch,
                                           ferry_device_timing_t timing) {
  watch->body_commands += watch->depth > 0;
  watch->timings[watch->count++] = timing;
  if (watch->count == FERRY_CPU_TIMINGS) ferry_cpu_stopwatch_report(watch);
}

#endif  // FERRY_DRIVERS_CPU_STOPWATCH_H
