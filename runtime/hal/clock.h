// From a device's ticks to the host's nanoseconds.
//
// Each report is placed by its own two readings of the clocks, so no error adds up over a run, and
// zones never stray outside the time in which the host knew their work to be under way.

#ifndef FERRY_HAL_CLOCK_H
#define FERRY_HAL_CLOCK_H

#include "base/macros.h"
#include "ferry/driver.h"

// How far a device's clock may be from the rate that its driver states.
#define FERRY_CLOCK_TOLERANCE 0.002

// Work may start long after it is issued, but a wait ends soon after the work does. So times count
// back from the last reading, at the rate that reaches the first if that rate is believable.
static inline uint64_t ferry_host_time(const ferry_timing_report_t *report, uint64_t ticks) {
  ferry_clock_reading_t first = report->first, last = report->last;
  uint64_t span = last.ticks - first.ticks, window = last.host_ns - first.host_ns;
  int64_t age = (int64_t)(last.ticks - ticks);
  if (age <= 0 || span == 0) return last.host_ns;
  double rate =
      FERRY_MIN((double)window / (double)span, report->ns_per_tick * (1 + FERRY_CLOCK_TOLERANCE));
  double age_ns = (double)age * rate + 0.5;
  return age_ns < (double)window ? last.host_ns - (uint64_t)age_ns : first.host_ns;
}

#endif  // FERRY_HAL_CLOCK_H
