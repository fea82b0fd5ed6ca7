// A trace's life, and its store of zones. The store is reserved at once and never moves, so its
// pages are only touched as it fills, and readers need no lock for what they have been given.

#include "hal/trace.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/options.h"
#include "base/status.h"
#include "base/thread.h"
#include "hal/tracy.h"

enum { DEFAULT_MAX_ZONES = 1 << 20 };

typedef struct kept_label {
  ferry_label_t label;
  struct kept_label *next;
} kept_label_t;

ferry_trace_t *_Atomic ferry_running_trace;

static ferry_trace_t *background;  // what runs while none of the application's does; or NULL
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t work_left = PTHREAD_COND_INITIALIZER;  // some trace

static void lock(void) { pthread_mutex_lock(&mutex); }

static void unlock(void) { pthread_mutex_unlock(&mutex); }

static void leave_trace_to_parent(void) {
  ferry_running_trace = background = NULL;
  pthread_cond_init(&work_left, NULL);  // its waiters are the parent's
  unlock();
}

__attribute__((constructor)) static void watch_forks(void) {
  pthread_atfork(lock, unlock, leave_trace_to_parent);
}

static bool replace(const ferry_trace_t *running, ferry_trace_t *next) {
  lock();
  bool is_running = ferry_running_trace == running;
  if (is_running) ferry_running_trace = next;
  unlock();
  return is_running;
}

void ferry_trace_always(void) {
  static ferry_trace_t roomless;
  ferry_refcount_init(&roomless.references);
  ferry_running_trace = background = &roomless;
}

ferry_status_t ferry_trace_start(const ferry_trace_options_t *options, ferry_trace_t **out_trace) {
  *out_trace = NULL;
  ferry_trace_options_t chosen = {.struct_size = sizeof chosen};
  FERRY_TRY(ferry_read_options(options, &chosen, sizeof chosen));
  ferry_trace_t *trace = calloc(1, sizeof *trace);
  if (!trace) return ferry_fail_no_memory();
  ferry_refcount_init(&trace->references);
  size_t capacity = trace->capacity = chosen.max_zones ? chosen.max_zones : DEFAULT_MAX_ZONES;
  ferry_trace_contents_t *contents = &trace->contents;
  if (capacity <= UINT32_MAX) {
    contents->zones = malloc(capacity * sizeof *contents->zones);
    contents->samples = malloc(capacity * sizeof *contents->samples);
  }
  contents->start_ns = ferry_now_ns();
  if (!contents->zones || !contents->samples) {
    ferry_trace_leave(trace);
    return ferry_fail(FERRY_OUT_OF_MEMORY,
                      "there is not enough memory for %zu zones; ask for fewer", capacity);
  }
  if (!replace(background, trace)) {
    ferry_trace_leave(trace);
    return ferry_fail(FERRY_INVALID_ARGUMENT, "another trace is running; stop that one first");
  }
  *out_trace = trace;
  return NULL;
}

void ferry_trace_stop(ferry_trace_t *trace) { replace(trace, background); }

ferry_status_t ferry_trace_wait(const ferry_trace_t *trace, uint64_t timeout_ns) {
  uint64_t deadline = ferry_deadline_after(timeout_ns);
  lock();
  while (trace->references > 1 && ferry_wait_until(&work_left, &mutex, deadline)) continue;
  bool ended = trace->references == 1;
  unlock();
  return ended ? NULL : ferry_fail(FERRY_TIMEOUT, "traced work is still running");
}

void ferry_trace_release(ferry_trace_t *trace) {
  if (!trace) return;
  ferry_trace_stop(trace);
  ferry_trace_leave(trace);
}

ferry_trace_t *ferry_trace_join(void) {
  lock();
  ferry_trace_t *trace = ferry_running_trace;
  if (trace) ferry_refcount_retain(&trace->references);
  unlock();
  return trace;
}

void ferry_trace_leave(ferry_trace_t *trace) {
  lock();
  bool is_last = ferry_refcount_release(&trace->references);
  pthread_cond_broadcast(&work_left);
  unlock();
  if (!is_last) return;
  ferry_arena_reset(&trace->arena);
  free(trace->contents.zones);
  free(trace->contents.samples);
  free(trace);
}

// --- Reading ---

ferry_trace_contents_t ferry_trace_contents(const ferry_trace_t *trace) {
  lock();
  ferry_trace_contents_t contents = trace->contents;
  unlock();
  return contents;
}

uint64_t ferry_trace_zones_expected(const ferry_trace_t *trace) { return trace->expected; }

uint64_t ferry_trace_zones_collected(const ferry_trace_t *trace) {
  return ferry_trace_contents(trace).zone_count;
}

const char *ferry_trace_loss(const ferry_trace_t *trace) {
  return ferry_trace_contents(trace).loss;
}

const ferry_zone_t *ferry_trace_zone(const ferry_trace_t *trace, size_t index) {
  ferry_trace_contents_t contents = ferry_trace_contents(trace);
  return index < contents.zone_count ? &contents.zones[index] : NULL;
}

// --- Adding ---

// A trace outlives the programs whose names it shows, so it has one copy of each. Needs the lock.
static const ferry_label_t *keep(ferry_trace_t *trace, ferry_label_t label) {
  static const ferry_label_t unnamed = {.name = "(no memory for this name)", .location = ""};
  size_t name_size = strlen(label.name) + 1, location_size = strlen(label.location) + 1;
  uint64_t hash = XXH3_64bits(label.name, name_size) ^ XXH3_64bits(label.location, location_size);
  kept_label_t **bucket = &trace->buckets[hash % FERRY_TRACE_BUCKETS];
  for (const kept_label_t *kept = *bucket; kept; kept = kept->next) {
    if (kept->label.kind == label.kind && strcmp(kept->label.name, label.name) == 0 &&
        strcmp(kept->label.location, label.location) == 0) {
      return &kept->label;
    }
  }
  kept_label_t *kept =
      ferry_arena_try_alloc(&trace->arena, 1, sizeof *kept + name_size + location_size);
  if (!kept) return &unnamed;
  char *texts = (char *)(kept + 1);
  label.name = memcpy(texts, label.name, name_size);
  label.location = memcpy(texts + name_size, label.location, location_size);
  *kept = (kept_label_t){label, *bucket};
  *bucket = kept;
  return &kept->label;
}

static const char *keep_text(ferry_trace_t *trace, const char *text) {
  return keep(trace, (ferry_label_t){.name = text, .location = ""})->name;
}

const ferry_label_t *ferry_trace_keep_label(ferry_trace_t *trace, ferry_label_t label) {
  lock();
  const ferry_label_t *kept = keep(trace, label);
  unlock();
  return kept;
}

void ferry_trace_explain(ferry_trace_t *trace, const char *cause) {
  lock();
  if (!trace->contents.loss) trace->contents.loss = keep_text(trace, cause);
  unlock();
}

void ferry_trace_collect(ferry_trace_t *trace, ferry_trace_queue_t *queue,
                         const ferry_zone_t *zones, size_t count) {
  ferry_trace_contents_t *contents = &trace->contents;
  lock();
  if (queue) ferry_tracy_send(queue, zones, count);
  size_t fitting = FERRY_MIN(count, trace->capacity - contents->zone_count);
  for (size_t i = 0; i < fitting; i++) {
    ferry_zone_t *zone = &contents->zones[contents->zone_count++];
    *zone = zones[i];
    const ferry_label_t *kept =
        keep(trace, (ferry_label_t){zone->kind, zone->name, .location = zone->location});
    zone->name = kept->name;
    zone->location = kept->location;
  }
  if (fitting < count && !contents->loss) contents->loss = "the trace is full; raise its limit";
  unlock();
}

ferry_trace_queue_t *ferry_trace_find_queue(ferry_trace_t *trace, const char *device,
                                            const void *handle) {
  lock();
  ferry_trace_queue_t *latest = trace->contents.queues, *queue = latest;
  while (queue && (queue->handle != handle || strcmp(queue->device, device) != 0)) {
    queue = queue->next;
  }
  if (!queue && (queue = ferry_arena_try_alloc(&trace->arena, 1, sizeof *queue))) {
    *queue = (ferry_trace_queue_t){handle, keep_text(trace, device),
                                   latest ? latest->number + 1 : 1, .next = latest};
    ferry_tracy_open_queue(queue);
    trace->contents.queues = queue;
  }
  unlock();
  return queue;
}

static void add_sample(ferry_trace_t *trace, const char *device, uint64_t bytes) {
  ferry_trace_contents_t *contents = &trace->contents;
  size_t count = contents->sample_count;
  device = keep_text(trace, device);
  if (count > 0 && contents->samples[count - 1].device == device &&
      contents->samples[count - 1].bytes == bytes) {
    return;
  }
  if (count == trace->capacity) {
    contents->samples_dropped++;
    return;
  }
  contents->samples[contents->sample_count++] =
      (ferry_memory_sample_t){device, ferry_now_ns(), bytes};
}

void ferry_trace_memory(const char *device, uint64_t bytes) {
  lock();
  ferry_trace_t *trace = ferry_running_trace;
  if (trace) add_sample(trace, device, bytes);
  unlock();
}
