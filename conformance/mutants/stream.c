// Faults of transfers, of replaying graphs, and of waits and signals.

#include "conformance/mutants/stream.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/ring.h"
#include "base/status.h"
#include "conformance/mutants/commands.h"

enum { BACKLOG_SIZE = 128, FLUSHES_PER_LOSS = 256 };

typedef struct {
  ferry_command_body_t list;
  atomic_bool launched;
  table_t first;  // what its first launch was bound to
  atomic_bool has_first;
} graph_t;

typedef struct {
  ferry_command_body_t list;  // or else it is a transfer
  graph_t *graph;
  ferry_range_t range;
  void *destination;   // of a download
  const void *source;  // of an upload; with neither, it is a store
  uint64_t bits;
  const ferry_label_t *label;  // of a transfer that is traced
} entry_t;

typedef struct {
  engine_t engine;
  ferry_tracer_t relay, *tracer;  // the real driver's, and the runtime's
  uint64_t *counters;
  void (*done)(void *context, ferry_status_t status);
  void *context;
  size_t count;
  entry_t backlog[BACKLOG_SIZE];
} stream_t;

// --- A write that lands late ---

typedef struct {
  char *address;
  char *bytes;  // on the heap, or NULL
  size_t length;
} write_t;

static write_t late;
static pthread_mutex_t late_lock = PTHREAD_MUTEX_INITIALIZER;

static void replace_late_write(write_t write) {
  pthread_mutex_lock(&late_lock);
  if (late.bytes) memcpy(late.address, late.bytes, late.length);
  free(late.bytes);
  late = write;
  pthread_mutex_unlock(&late_lock);
}

void land_late_write(void) { replace_late_write((write_t){0}); }

// Notes what is in the last place that an entry writes.
static write_t note_before(const stream_t *stream, const entry_t *entry) {
  write_t old = {entry->destination, .length = entry->range.length};
  if (entry->list.count) {
    const ferry_command_t *last = &entry->list.commands[entry->list.count - 1];
    for (const ferry_range_t *range = last->ranges; range < last->ranges + last->range_count;
         range++) {
      if (range->written)
        old = (write_t){address_of(&stream->engine, range), .length = range->length};
    }
  }
  if (old.address && (old.bytes = malloc(old.length))) memcpy(old.bytes, old.address, old.length);
  return old;
}

// Puts the old bytes back, and keeps the new ones for later.
static write_t hold_back(write_t old) {
  for (size_t i = 0; old.bytes && i < old.length; i++) {
    char written = old.address[i];
    old.address[i] = old.bytes[i];
    old.bytes[i] = written;
  }
  return old;
}

// --- Running ---

static ferry_status_t copy_table(const table_t *from, table_t *to) {
  *to = (table_t){calloc(from->count + 1, sizeof *to->slots), from->count};
  if (!to->slots) return ferry_fail_no_memory();
  memcpy(to->slots, from->slots, from->count * sizeof *to->slots);
  return NULL;
}

static ferry_status_t bind_real(const engine_t *engine) {
  const ferry_allocation_t **table = calloc(engine->table.count + 1, sizeof *table);
  if (!table) return ferry_fail_no_memory();
  for (size_t i = 0; i < engine->table.count; i++) table[i] = &engine->table.slots[i];
  ferry_status_t status = real->bind(engine->stream, table, engine->table.count, engine->cancelled);
  free(table);
  return status;
}

// Whether a slot that the graph reads holds other memory than at its first launch.
static bool has_new_input(const graph_t *graph, const table_t *table) {
  for (size_t i = 0; i < graph->list.count; i++) {
    const ferry_command_t *command = &graph->list.commands[i];
    for (const ferry_range_t *range = command->ranges;
         range < command->ranges + command->range_count; range++) {
      if (!range->written &&
          table->slots[range->slot].handle != graph->first.slots[range->slot].handle)
        return true;
    }
  }
  return false;
}

static ferry_status_t run_graph(const stream_t *stream, graph_t *graph) {
  engine_t engine = stream->engine;
  engine.in_graph = true;
  engine.replay = atomic_exchange(&graph->launched, true);
  if (!engine.replay) {
    FERRY_TRY(copy_table(&engine.table, &graph->first));
    graph->has_first = true;
    if (mutant == first_launch_runs_twice) FERRY_TRY(run_commands(&engine, graph->list));
  }
  bool stale = graph->has_first &&
               (mutant == stale_bindings_on_replay ||
                (mutant == stale_result_on_replay && !has_new_input(graph, &engine.table)));
  if (!stale) return run_commands(&engine, graph->list);
  engine.table = graph->first;
  FERRY_TRY(bind_real(&engine));
  FERRY_TRY(run_commands(&engine, graph->list));
  return bind_real(&stream->engine);
}

static ferry_status_t run_entry(stream_t *stream, entry_t entry) {
  if (entry.graph) return run_graph(stream, entry.graph);
  if (entry.list.commands) return run_commands(&stream->engine, entry.list);
  void *inner = stream->engine.stream;
  stream->relay.transfer = entry.label;
  FERRY_TRY(real->trace(inner, stream->engine.tracer));
  if (entry.destination) {
    if (mutant == download_ignores_its_offset) entry.range.offset = 0;
    FERRY_TRY(real->download(inner, &entry.range, entry.destination));
  } else if (entry.source) {
    if (mutant == upload_drops_its_tail && entry.range.length > 4) entry.range.length &= ~3ULL;
    FERRY_TRY(real->upload(inner, entry.source, &entry.range));
  } else {
    FERRY_TRY(real->store(inner, &entry.range,
                          mutant == scalar_store_has_32_bits ? (uint32_t)entry.bits : entry.bits));
  }
  return real->synchronize(inner);
}

// With `ends_early`, the last write is seen only once the next piece of work has ended.
static ferry_status_t drain(stream_t *stream, bool ends_early) {
  write_t old = {0};
  ferry_status_t status = NULL;
  for (size_t i = 0; !status && i < stream->count; i++) {
    if (ends_early && i == stream->count - 1) old = note_before(stream, &stream->backlog[i]);
    status = run_entry(stream, stream->backlog[i]);
  }
  stream->count = 0;
  if (mutant == event_signals_early || mutant == wait_returns_early)
    replace_late_write(hold_back(old));
  return status;
}

// --- The driver's functions ---

static ferry_status_t build_graph(void *device, const ferry_command_t *commands, size_t count,
                                  void **out_graph) {
  (void)device;
  graph_t *graph = *out_graph = calloc(1, sizeof *graph);
  if (!graph) return ferry_fail_no_memory();
  graph->list = (ferry_command_body_t){commands, count};
  return NULL;
}

static void destroy_graph(void *graph) {
  free(((graph_t *)graph)->first.slots);
  free(graph);
}

static ferry_status_t create_stream(void *device, void **out_stream) {
  stream_t *stream = *out_stream = calloc(1, sizeof *stream);
  if (!stream) return ferry_fail_no_memory();
  ferry_status_t status = real->create_stream(device, &stream->engine.stream);
  if (status) free(stream);
  return status;
}

static void destroy_stream(void *handle) {
  stream_t *stream = handle;
  real->destroy_stream(stream->engine.stream);
  free(stream->engine.table.slots);
  free(stream);
}

static void meter(void *stream, uint64_t *counters) { ((stream_t *)stream)->counters = counters; }

static ferry_status_t bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                           const bool *cancelled) {
  static const bool never = false;
  engine_t *engine = &((stream_t *)handle)->engine;
  free(engine->table.slots);
  engine->table = (table_t){calloc(count + 1, sizeof **table), count};
  if (!engine->table.slots) return ferry_fail_no_memory();
  for (size_t i = 0; i < count; i++) engine->table.slots[i] = *table[i];
  engine->cancelled = mutant == cancellation_ignored ? &never : cancelled;
  return bind_real(engine);
}

static ferry_status_t note(stream_t *stream, entry_t entry) {
  stream->backlog[stream->count++] = entry;
  bool waits = mutant == extra_wait_after_each_launch && entry.list.count;
  stream->counters[FERRY_COUNTER_WAITS] += waits;
  return waits || stream->count == BACKLOG_SIZE ? drain(stream, false) : NULL;
}

static ferry_status_t issue(void *stream, const ferry_command_t *commands, size_t count) {
  return count ? note(stream, (entry_t){.list = {commands, count}}) : NULL;
}

static ferry_status_t launch(void *handle, void *graph) {
  stream_t *stream = handle;
  stream->counters[FERRY_COUNTER_GRAPH_BUILDS] += mutant == graph_rebuilt_at_each_launch;
  return note(stream, (entry_t){((graph_t *)graph)->list, .graph = graph});
}

static ferry_status_t note_transfer(stream_t *stream, entry_t entry) {
  if (!entry.destination || mutant != download_is_not_counted) {
    stream
        ->counters[entry.destination ? FERRY_COUNTER_D2H_TRANSFERS : FERRY_COUNTER_H2D_TRANSFERS]++;
    stream->counters[entry.destination ? FERRY_COUNTER_D2H_BYTES : FERRY_COUNTER_H2D_BYTES] +=
        entry.range.length;
  }
  entry.label = stream->tracer ? stream->tracer->transfer : NULL;
  return note(stream, entry);
}

static ferry_status_t store(void *stream, const ferry_range_t *destination, uint64_t bits) {
  return note_transfer(stream, (entry_t){.range = *destination, .bits = bits});
}

static ferry_status_t upload(void *stream, const void *source, const ferry_range_t *destination) {
  return note_transfer(stream, (entry_t){.range = *destination, .source = source});
}

static ferry_status_t download(void *stream, const ferry_range_t *source, void *destination) {
  return note_transfer(stream, (entry_t){.range = *source, .destination = destination});
}

static ferry_status_t synchronize(void *stream) {
  return drain(stream, mutant == wait_returns_early);
}

// The real stream had nothing to do. It was flushed only to lend its thread.
static void on_flushed(void *handle, ferry_status_t idle) {
  static atomic_uint flushes;
  stream_t *stream = handle;
  ferry_status_free(idle);
  ferry_status_t status = drain(stream, mutant == event_signals_early);
  if (mutant == completion_lost && !status && ++flushes % FLUSHES_PER_LOSS == 0) return;
  stream->done(stream->context, status);
}

static ferry_status_t flush(void *handle, void (*done)(void *, ferry_status_t), void *context) {
  stream_t *stream = handle;
  stream->done = done;
  stream->context = context;
  stream->counters[FERRY_COUNTER_WAITS]++;
  if (mutant == hidden_wait_in_submit) FERRY_TRY(drain(stream, false));
  return real->flush(stream->engine.stream, on_flushed, stream);
}

static void relay_report(ferry_tracer_t *relay, const ferry_timing_report_t *report) {
  ferry_tracer_t *tracer = FERRY_CONTAINER_OF(relay, stream_t, relay)->tracer;
  tracer->report(tracer, report);
  if (mutant == timings_reported_twice) tracer->report(tracer, report);
}

static ferry_status_t trace(void *handle, ferry_tracer_t *tracer) {
  stream_t *stream = handle;
  stream->tracer = tracer;
  stream->relay.report = relay_report;
  stream->engine.tracer = tracer ? &stream->relay : NULL;
  return real->trace(stream->engine.stream, stream->engine.tracer);
}

void add_stream_functions(ferry_driver_t *driver) {
  driver->build_graph = build_graph;
  driver->destroy_graph = destroy_graph;
  driver->create_stream = create_stream;
  driver->destroy_stream = destroy_stream;
  driver->meter = meter;
  driver->bind = bind;
  driver->issue = issue;
  driver->launch = launch;
  driver->store = store;
  driver->upload = upload;
  driver->download = download;
  driver->synchronize = synchronize;
  driver->flush = flush;
  driver->trace = trace;
}
