// Each queue is one of Tracy's GPU contexts, whose clock is the host's, since zones come aligned.
//
// Tracy pairs a zone with its times by 16-bit query numbers. A zone is sent only once it has
// ended, with its times straight after, so two numbers serve for all.

#include "hal/tracy.h"

#ifdef FERRY_TRACY

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tracy/TracyC.h>

#include "base/thread.h"

enum { BEGIN_QUERY, END_QUERY };
enum { CUSTOM_CONTEXT = 7 };  // of tracy::GpuContextType, which only C++ can see

// Tracy numbers contexts in a byte, for the life of the process, so later traces use them again.
enum { MAX_CONTEXTS = 255, NAME_SIZE = 64 };
static char context_names[MAX_CONTEXTS][NAME_SIZE];
static int context_count;

// A profiler may connect at any time, so zones are made whether or not a trace is to keep them.
__attribute__((constructor)) static void start(void) { ferry_trace_always(); }

// A location is "FILE:LINE".
static uint64_t describe(const ferry_zone_t *zone) {
  const char *name = zone->skipped ? "(skipped)" : zone->name;
  const char *colon = strrchr(zone->location, ':');
  size_t file_length = colon ? (size_t)(colon - zone->location) : strlen(zone->location);
  uint32_t line = colon ? (uint32_t)strtoul(colon + 1, NULL, 10) : 0;
  char loop[2 * NAME_SIZE];
  if (zone->is_loop) {
    snprintf(loop, sizeof loop, "%s x%llu", name, (unsigned long long)zone->iterations);
    name = loop;
  }
  return ___tracy_alloc_srcloc_name(line, zone->location, file_length, zone->name,
                                    strlen(zone->name), name, strlen(name), 0);
}

void ferry_tracy_open_queue(ferry_trace_queue_t *queue) {
  char name[NAME_SIZE];
  snprintf(name, sizeof name, "%s queue %u", queue->device, queue->number);
  int context = 0;
  while (context < context_count && strcmp(context_names[context], name) != 0) context++;
  queue->tracy_context = FERRY_MIN(context, MAX_CONTEXTS - 1);
  if (context < context_count || context == MAX_CONTEXTS) return;
  memcpy(context_names[context_count++], name, sizeof name);
  ___tracy_emit_gpu_new_context_serial((struct ___tracy_gpu_new_context_data){
      .gpuTime = (int64_t)ferry_now_ns(), .period = 1, .context = context, .type = CUSTOM_CONTEXT});
  ___tracy_emit_gpu_context_name_serial(
      (struct ___tracy_gpu_context_name_data){context, name, (uint16_t)strlen(name)});
}

// Tracy's own clock is the processor's counter, from which the host's drifts.
static void keep_aligned(uint8_t context) {
  enum { INTERVAL_NS = 1000000000 };
  static uint64_t aligned_ns[MAX_CONTEXTS];
  uint64_t now = ferry_now_ns();
  if (now - aligned_ns[context] < INTERVAL_NS) return;
  aligned_ns[context] = now;
  ___tracy_emit_gpu_time_sync_serial((struct ___tracy_gpu_time_sync_data){(int64_t)now, context});
}

void ferry_tracy_send(const ferry_trace_queue_t *queue, const ferry_zone_t *zones, size_t count) {
  uint8_t context = (uint8_t)queue->tracy_context;
  keep_aligned(context);
  for (const ferry_zone_t *zone = zones; zone < zones + count; zone++) {
    ___tracy_emit_gpu_zone_begin_alloc_serial(
        (struct ___tracy_gpu_zone_begin_data){describe(zone), BEGIN_QUERY, context});
    ___tracy_emit_gpu_zone_end_serial((struct ___tracy_gpu_zone_end_data){END_QUERY, context});
    ___tracy_emit_gpu_time_serial(
        (struct ___tracy_gpu_time_data){(int64_t)zone->begin_ns, BEGIN_QUERY, context});
    ___tracy_emit_gpu_time_serial(
        (struct ___tracy_gpu_time_data){(int64_t)zone->end_ns, END_QUERY, context});
  }
}

uint64_t ferry_tracy_begin(const ferry_zone_t *zone) {
  TracyCZoneCtx begun = ___tracy_emit_zone_begin_alloc(describe(zone), true);
  return (uint64_t)begun.id << 1 | (begun.active != 0);
}

void ferry_tracy_end(uint64_t begun) {
  ___tracy_emit_zone_end((TracyCZoneCtx){.id = (uint32_t)(begun >> 1), .active = (int)(begun & 1)});
}

#else

void ferry_tracy_open_queue(ferry_trace_queue_t *queue) { (void)queue; }

void ferry_tracy_send(const ferry_trace_queue_t *queue, const ferry_zone_t *zones, size_t count) {
  (void)queue, (void)zones, (void)count;
}

uint64_t ferry_tracy_begin(const ferry_zone_t *zone) {
  (void)zone;
  return 0;
}

void ferry_tracy_end(uint64_t begun) { (void)begun; }

#endif
