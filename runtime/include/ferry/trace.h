// Tracing: when each command ran on its device, and what the host did meanwhile.
//
// A trace covers the whole process, and programs that were loaded before it too. It changes no
// result and no counter of the ledger.

#ifndef FERRY_TRACE_H
#define FERRY_TRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/status.h"

// Any thread may use a trace at any time.
typedef struct ferry_trace ferry_trace_t;

// Zero is every field's default: start from {.struct_size = sizeof(ferry_trace_options_t)}.
typedef struct ferry_trace_options {
  size_t struct_size;
  size_t max_zones;  // later ones are counted, but not kept; 1,048,576 by default
} ferry_trace_options_t;

typedef enum ferry_zone_kind {
  // On a device:
  FERRY_ZONE_DISPATCH = 0,
  FERRY_ZONE_COPY = 1,  // uploads, downloads and updates too; by the host, in mapped memory
  FERRY_ZONE_FILL = 2,
  // On the host:
  FERRY_ZONE_COMPILE = 3,  // loading too
  FERRY_ZONE_CALL = 4,
  FERRY_ZONE_SUBMIT = 5,
  FERRY_ZONE_WAIT = 6,
  FERRY_ZONE_ROUND_TRIP = 7,
  FERRY_ZONE_HANDLER = 8,  // of a custom call
} ferry_zone_kind_t;

// A span of time, and what took it. Later versions add fields at the end.
typedef struct ferry_zone {
  const char *name;
  const char *location;       // "" if it has none
  uint64_t begin_ns, end_ns;  // by the host's CLOCK_MONOTONIC
  uint64_t iterations;        // if it `is_loop`
  ferry_zone_kind_t kind;
  uint32_t thread;  // a number for the host's thread; 0 exactly for a device's zone
  uint32_t queue;   // from 1: where it ran, or what the host submitted to or waited for; or 0
  bool is_loop;     // a whole loop, which became one kernel
  bool skipped;     // a guarded kernel that did nothing: a wasted iteration, or a branch not taken
} ferry_zone_t;

// Traces the work that starts from now on. `options` may be NULL. Fails with
// FERRY_INVALID_ARGUMENT while another trace is running.
FERRY_API ferry_status_t ferry_trace_start(const ferry_trace_options_t *options,
                                           ferry_trace_t **out_trace);

// Waits for nothing. Work that has started already still adds its zones as it ends.
FERRY_API void ferry_trace_stop(ferry_trace_t *trace);

// Waits until the work in a stopped trace has ended, on every thread, or fails with FERRY_TIMEOUT.
// A call that was still queued when the trace stopped is not in it.
FERRY_API ferry_status_t ferry_trace_wait(const ferry_trace_t *trace, uint64_t timeout_ns);

// Stops it too. Accepts NULL.
FERRY_API void ferry_trace_release(ferry_trace_t *trace);

// These are equal once the traced work has ended, unless zones were lost.
FERRY_API uint64_t ferry_trace_zones_expected(const ferry_trace_t *trace);
FERRY_API uint64_t ferry_trace_zones_collected(const ferry_trace_t *trace);

// The first known cause of a loss, or NULL. It lasts as long as the trace.
FERRY_API const char *ferry_trace_loss(const ferry_trace_t *trace);

// In the order of collection; NULL past the last. A zone lasts as long as the trace.
FERRY_API const ferry_zone_t *ferry_trace_zone(const ferry_trace_t *trace, size_t index);

// Replaces a file atomically with what has been collected, in the JSON format that Perfetto opens.
FERRY_API ferry_status_t ferry_trace_write(const ferry_trace_t *trace, const char *path);

#endif  // FERRY_TRACE_H
