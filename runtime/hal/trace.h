// What a trace is made of, and how zones get into the one that is running.

#ifndef FERRY_HAL_TRACE_H
#define FERRY_HAL_TRACE_H

#include <stdatomic.h>

#include "base/arena.h"
#include "base/refcount.h"
#include "ferry/driver.h"
#include "ferry/trace.h"

struct ferry_label {
  ferry_zone_kind_t kind;
  const char *name;
  const char *location;
  enum { FERRY_PROBES_NOTHING, FERRY_PROBES_GUARD, FERRY_PROBES_TALLY } probes;
};

// One of a driver's streams.
typedef struct ferry_trace_queue {
  const void *handle;
  const char *device;
  uint32_t number;
  int tracy_context;
  struct ferry_trace_queue *next;  // the one numbered before it
} ferry_trace_queue_t;

typedef struct ferry_memory_sample {
  const char *device;
  uint64_t time_ns;
  uint64_t bytes;
} ferry_memory_sample_t;

// All that a trace has at one instant. What it points to never changes.
typedef struct ferry_trace_contents {
  uint64_t start_ns;
  ferry_zone_t *zones;
  size_t zone_count;
  ferry_memory_sample_t *samples;
  size_t sample_count;
  uint64_t samples_dropped;
  ferry_trace_queue_t *queues;
  const char *loss;
} ferry_trace_contents_t;

enum { FERRY_TRACE_BUCKETS = 4096 };

struct ferry_trace {
  ferry_refcount_t references;  // the application's one, and those of work in flight
  size_t capacity;              // of zones, and of samples
  _Atomic uint64_t expected;

  // Under the lock that all traces share.
  ferry_trace_contents_t contents;
  ferry_arena_t arena;  // owns the labels and the queues
  struct kept_label *buckets[FERRY_TRACE_BUCKETS];
};

extern ferry_trace_t *_Atomic ferry_running_trace;

static inline bool ferry_is_tracing(void) {
  return __builtin_expect(atomic_load_explicit(&ferry_running_trace, memory_order_relaxed) != NULL,
                          false);
}

// Has a trace that keeps nothing run whenever no other does. To be called before any work.
void ferry_trace_always(void);

// A reference to the running trace, or NULL.
ferry_trace_t *ferry_trace_join(void);
void ferry_trace_leave(ferry_trace_t *trace);

ferry_trace_contents_t ferry_trace_contents(const ferry_trace_t *trace);

// A zone is expected when its work is issued, by whoever issues it.
static inline void ferry_trace_expect(ferry_trace_t *trace, uint64_t count) {
  atomic_fetch_add_explicit(&trace->expected, count, memory_order_relaxed);
}

// Copies the zones and their texts. `queue` is NULL for the host's.
void ferry_trace_collect(ferry_trace_t *trace, ferry_trace_queue_t *queue,
                         const ferry_zone_t *zones, size_t count);

// Notes why zones are missing, unless a cause is known already.
void ferry_trace_explain(ferry_trace_t *trace, const char *cause);

// These two last as long as the trace. When memory runs out, a label says so and a queue is NULL.
const ferry_label_t *ferry_trace_keep_label(ferry_trace_t *trace, ferry_label_t label);
ferry_trace_queue_t *ferry_trace_find_queue(ferry_trace_t *trace, const char *device,
                                            const void *handle);

// Tells the running trace, if any, how many bytes a device's buffers now hold.
void ferry_trace_memory(const char *device, uint64_t bytes);

// --- The host's zones (host_zone.c) ---

typedef struct ferry_host_zone {
  ferry_trace_t *trace;  // NULL if it is not traced
  ferry_zone_t zone;
  uint64_t tracy_zone;
} ferry_host_zone_t;

// Takes over a reference to `trace`, which may be NULL.
void ferry_host_zone_open(ferry_host_zone_t *host, ferry_trace_t *trace, ferry_label_t label);
void ferry_host_zone_close(ferry_host_zone_t *host);

static inline void ferry_host_zone_leave(ferry_host_zone_t *host) {
  if (host->trace) ferry_host_zone_close(host);
}

// Makes the rest of the block a zone. Nothing in it may be left by ferry_arena_raise.
#define FERRY_HOST_ZONE(zone_kind, zone_name, ...)                             \
  ferry_host_zone_t host_zone __attribute__((cleanup(ferry_host_zone_leave))); \
  host_zone.trace = NULL;                                                      \
  if (ferry_is_tracing())                                                      \
  ferry_host_zone_open(&host_zone, ferry_trace_join(),                         \
                       (ferry_label_t){zone_kind, zone_name, .location = (__VA_ARGS__)})

#endif  // FERRY_HAL_TRACE_H
