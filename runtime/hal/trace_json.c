// A trace in the Trace Event Format, as results/trace.schema.json has it.
//
// A million events would take a gigabyte as a tree of values, so Jansson only quotes the texts.

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/status.h"
#include "base/writer.h"
#include "hal/trace.h"

// Zones on one track must nest, so a queue has a lane for each that ran at the same time.
enum { SCHEMA_VERSION = 1, FIRST_QUEUE_TRACK = 1000000, MAX_LANES = 1000 };

typedef struct {
  const char *device;
  FERRY_LIST(uint64_t) lanes;  // when each is free again
  const ferry_zone_t *latest;
  uint32_t latest_track;
} queue_t;

typedef struct {
  ferry_arena_t arena;
  ferry_writer_t out;
  ferry_trace_contents_t contents;
  uint64_t expected;
  int process;
  queue_t *queues;           // by number
  FERRY_LIST(bool) threads;  // whether each has been named
  struct quotation {
    const char *text, *quoted;
  } quotations[FERRY_TRACE_BUCKETS];
} document_t;

static const char *const categories[] = {
    [FERRY_ZONE_DISPATCH] = "dispatch", [FERRY_ZONE_COPY] = "copy",
    [FERRY_ZONE_FILL] = "fill",         [FERRY_ZONE_COMPILE] = "compile",
    [FERRY_ZONE_CALL] = "call",         [FERRY_ZONE_SUBMIT] = "submit",
    [FERRY_ZONE_WAIT] = "wait",         [FERRY_ZONE_ROUND_TRIP] = "round_trip",
    [FERRY_ZONE_HANDLER] = "handler",
};

// A file's name need not be UTF-8; then only its ASCII is kept.
static const char *quote(document_t *d, const char *text) {
  struct quotation *known = &d->quotations[(uintptr_t)text / 16 % FERRY_TRACE_BUCKETS];
  if (known->text == text) return known->quoted;
  char *ascii = ferry_arena_printf(&d->arena, "%s", text);
  size_t length = 0;
  for (; ascii[length]; length++) {
    if (ascii[length] & 0x80) ascii[length] = '?';
  }
  size_t room = sizeof "\\u0000" * (length + 1);
  char *quoted = FERRY_NEW(&d->arena, char, room);
  json_t *value = json_string(text);
  if (!value) value = json_string(ascii);
  size_t written = json_dumpb(value, quoted, room - 1, JSON_ENCODE_ANY);
  json_decref(value);
  if (!written) ferry_arena_raise(&d->arena, ferry_fail_no_memory());
  *known = (struct quotation){text, quoted};
  return quoted;
}

// In microseconds, to the nanosecond, whatever the locale.
static void write_time(document_t *d, const char *key, uint64_t ns) {
  ferry_write(&d->out, ",\"%s\":%" PRIu64 ".%03u", key, ns / 1000, (unsigned)(ns % 1000));
}

static void open_event(document_t *d, char phase, const char *name, uint32_t track, uint64_t ns) {
  ferry_write(&d->out, ",\n{\"ph\":\"%c\",\"name\":%s,\"pid\":%d,\"tid\":%u", phase, quote(d, name),
              d->process, track);
  write_time(d, "ts", ns - FERRY_MIN(ns, d->contents.start_ns));
}

static void name_track(document_t *d, uint32_t track, const char *name) {
  open_event(d, 'M', "thread_name", track, 0);
  ferry_write(&d->out, ",\"args\":{\"name\":%s}}", quote(d, name));
}

static uint32_t host_track(document_t *d, uint32_t thread) {
  while (d->threads.count <= thread) FERRY_PUSH(&d->arena, d->threads, false);
  if (!d->threads.items[thread]) {
    name_track(d, thread, ferry_arena_printf(&d->arena, "host thread %u", thread));
  }
  d->threads.items[thread] = true;
  return thread;
}

static uint32_t queue_track(document_t *d, const ferry_zone_t *zone) {
  queue_t *queue = &d->queues[zone->queue];
  uint32_t lane = 0;
  while (lane < FERRY_MIN(queue->lanes.count, MAX_LANES - 1) &&
         queue->lanes.items[lane] > zone->begin_ns) {
    lane++;
  }
  uint32_t track = FIRST_QUEUE_TRACK + zone->queue * MAX_LANES + lane;
  if (lane == queue->lanes.count) {
    FERRY_PUSH(&d->arena, queue->lanes, 0);
    const char *name = ferry_arena_printf(&d->arena, "%s queue %u", queue->device, zone->queue);
    name_track(d, track,
               lane ? ferry_arena_printf(&d->arena, "%s, lane %u", name, lane + 1) : name);
  }
  queue->lanes.items[lane] = zone->end_ns;
  queue->latest = zone;
  queue->latest_track = track;
  return track;
}

// The arrow leads from the last zone that the host waited for to the marker, which is the next
// event of its thread. Perfetto would turn round one to the wait itself, as that begins earlier.
static void mark_round_trip(document_t *d, const ferry_zone_t *wait) {
  open_event(d, 'i', "round trip", wait->thread, wait->end_ns);
  ferry_write(&d->out,
              ",\"cat\":\"round_trip\",\"s\":\"t\",\"args\":{\"cause\":%s,\"location\":%s}}",
              quote(d, wait->name), quote(d, wait->location));
  const queue_t *queue = &d->queues[wait->queue];
  if (!queue->latest) return;
  size_t number = (size_t)(wait - d->contents.zones);
  uint64_t from = (queue->latest->begin_ns + queue->latest->end_ns) / 2;
  open_event(d, 's', "round trip", queue->latest_track, from);
  ferry_write(&d->out, ",\"cat\":\"round_trip\",\"id\":%zu}", number);
  open_event(d, 'f', "round trip", wait->thread, FERRY_MAX(wait->end_ns - 1, from));
  ferry_write(&d->out, ",\"cat\":\"round_trip\",\"id\":%zu}", number);
}

static void write_zone(document_t *d, const ferry_zone_t *zone) {
  uint32_t track = zone->thread ? host_track(d, zone->thread) : queue_track(d, zone);
  open_event(d, 'X', zone->skipped ? "(skipped)" : zone->name, track, zone->begin_ns);
  write_time(d, "dur", zone->end_ns - zone->begin_ns);
  ferry_write(&d->out, ",\"cat\":\"%s\",\"args\":{\"location\":%s", categories[zone->kind],
              quote(d, zone->location));
  if (zone->is_loop) ferry_write(&d->out, ",\"iterations\":%" PRIu64, zone->iterations);
  if (zone->skipped) ferry_write(&d->out, ",\"skipped\":%s", quote(d, zone->name));
  ferry_write(&d->out, "}}");
  if (zone->kind == FERRY_ZONE_ROUND_TRIP) mark_round_trip(d, zone);
}

static void write_document(void *context) {
  document_t *d = context;
  const ferry_trace_contents_t *contents = &d->contents;
  d->queues = FERRY_NEW(&d->arena, queue_t, contents->queues ? contents->queues->number + 1 : 1);
  for (const ferry_trace_queue_t *queue = contents->queues; queue; queue = queue->next) {
    d->queues[queue->number].device = queue->device;
  }
  ferry_write(&d->out,
              "{\"traceEvents\":[\n{\"ph\":\"M\",\"name\":\"process_name\",\"pid\":%d,\"tid\":0,"
              "\"ts\":0,\"args\":{\"name\":\"ferry\"}}",
              d->process);
  for (size_t i = 0; i < contents->zone_count; i++) write_zone(d, &contents->zones[i]);
  for (size_t i = 0; i < contents->sample_count; i++) {
    const ferry_memory_sample_t *sample = &contents->samples[i];
    open_event(d, 'C', sample->device, 0, sample->time_ns);
    ferry_write(&d->out, ",\"args\":{\"memory bytes\":%" PRIu64 "}}", sample->bytes);
  }
  ferry_write(&d->out,
              "\n],\n\"displayTimeUnit\":\"ns\",\"schema_version\":%d,\"otherData\":{"
              "\"zones_expected\":%" PRIu64
              ",\"zones_collected\":%zu,"
              "\"memory_samples_dropped\":%" PRIu64,
              SCHEMA_VERSION, d->expected, contents->zone_count, contents->samples_dropped);
  if (contents->loss) ferry_write(&d->out, ",\"loss\":%s", quote(d, contents->loss));
  ferry_write(&d->out, "}}\n");
}

ferry_status_t ferry_trace_write(const ferry_trace_t *trace, const char *path) {
  document_t *d = calloc(1, sizeof *d);
  if (!d) return ferry_fail_no_memory();
  d->out.arena = &d->arena;
  d->contents = ferry_trace_contents(trace);
  d->expected = ferry_trace_zones_expected(trace);
  d->process = getpid();
  ferry_status_t status = ferry_arena_run(&d->arena, write_document, d);
  if (!status) status = ferry_file_write(path, d->out.text, d->out.length);
  ferry_arena_reset(&d->arena);
  free(d);
  return status;
}
