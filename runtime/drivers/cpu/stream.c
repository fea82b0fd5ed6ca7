// Streams. Issuing work only notes it in a backlog, which is run by the thread that waits for it,
// by the thread that finds it full, or after a flush by the queue's thread.
//
// Handing work to a sleeping thread and back costs about 10 us, a thousand times what a small
// kernel takes. This way the host still runs ahead of the device, as it does on a GPU, yet work
// that is waited for never changes threads. A stream has one user at a time, so it needs no lock.

#include "drivers/cpu/stream.h"

#include <stdlib.h>

#include "base/float_mode.h"
#include "base/macros.h"
#include "base/status.h"
#include "drivers/cpu/commands.h"
#include "drivers/cpu/driver.h"

enum { BACKLOG_SIZE = 128 };

// The commands already hold their kernels' addresses, and their recorded order respects every
// edge. What a graph saves is looking through them for their needs at each launch.
typedef struct {
  const ferry_command_t *commands;
  size_t count;
  ferry_cpu_needs_t needs;
} graph_t;

typedef struct {
  enum { COMMANDS, COPY, STORE } kind;
  union {
    const ferry_command_t *commands;
    const void *source;
    uint64_t bits;
  };
  void *destination;
  size_t count;                // of commands or of bytes
  const ferry_label_t *label;  // of a copy or a store that is traced
} entry_t;

typedef struct {
  ferry_cpu_device_t *device;
  ferry_cpu_workspace_t workspace;

  ferry_task_t flush;
  void (*done)(void *context, ferry_status_t status);
  void *context;

  size_t backlog_count;
  entry_t backlog[BACKLOG_SIZE];
  ferry_cpu_stopwatch_t stopwatch;
} stream_t;

ferry_status_t ferry_cpu_build_graph(void *device, const ferry_command_t *commands, size_t count,
                                     void **out_graph) {
  (void)device;
  graph_t *graph = *out_graph = malloc(sizeof *graph);
  if (!graph) return ferry_fail_no_memory();
  *graph = (graph_t){commands, count, ferry_cpu_needs_of(commands, count)};
  return NULL;
}

void ferry_cpu_destroy_graph(void *graph) { free(graph); }

ferry_status_t ferry_cpu_create_stream(void *device, void **out_stream) {
  stream_t *stream = *out_stream = calloc(1, sizeof *stream);
  if (!stream) return ferry_fail_no_memory();
  stream->device = device;
  stream->workspace.pool = stream->device->pool;
  return NULL;
}

void ferry_cpu_destroy_stream(void *handle) {
  stream_t *stream = handle;
  ferry_cpu_workspace_deinit(&stream->workspace);
  free(stream);
}

ferry_status_t ferry_cpu_bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                              const bool *cancelled) {
  stream_t *stream = handle;
  return ferry_cpu_workspace_bind(&stream->workspace, table, count, cancelled);
}

ferry_status_t ferry_cpu_trace(void *handle, ferry_tracer_t *tracer) {
  stream_t *stream = handle;
  stream->stopwatch.tracer = tracer;
  stream->workspace.stopwatch = tracer ? &stream->stopwatch : NULL;
  return NULL;
}

static void run_transfer(const entry_t *entry) {
  ferry_cpu_copy(entry->destination, entry->kind == COPY ? entry->source : &entry->bits,
                 entry->count);
}

static void time_transfer(stream_t *stream, const entry_t *entry) {
  ferry_device_timing_t timing = {entry->label, .begin = ferry_now_ns()};
  run_transfer(entry);
  timing.end = ferry_now_ns();
  ferry_cpu_stopwatch_add(&stream->stopwatch, timing);
}

ferry_status_t ferry_cpu_synchronize(void *handle) {
  stream_t *stream = handle;
  const entry_t *end = stream->backlog + stream->backlog_count;
  bool complete = true;
  FERRY_DEFAULT_FLOAT_MODE();
  ferry_cpu_pool_enter(stream->workspace.pool);
  for (const entry_t *entry = stream->backlog; entry < end && complete; entry++) {
    if (entry->kind == COMMANDS) {
      complete = ferry_cpu_run_commands(&stream->workspace, entry->commands, entry->count);
    } else if (entry->label) {
      time_transfer(stream, entry);
    } else {
      run_transfer(entry);
    }
  }
  ferry_cpu_pool_leave(stream->workspace.pool);
  stream->backlog_count = 0;
  if (stream->workspace.stopwatch) ferry_cpu_stopwatch_report(&stream->stopwatch);
  return complete ? NULL : ferry_fail(FERRY_CANCELLED, "the call was cancelled");
}

// There is always room: whoever fills the backlog runs it.
static entry_t *next_entry(stream_t *stream) { return &stream->backlog[stream->backlog_count++]; }

static ferry_status_t keep_room(stream_t *stream) {
  return stream->backlog_count < BACKLOG_SIZE ? NULL : ferry_cpu_synchronize(stream);
}

ferry_status_t ferry_cpu_launch(void *handle, void *graph) {
  stream_t *stream = handle;
  const graph_t *list = graph;
  FERRY_TRY(ferry_cpu_workspace_reserve(&stream->workspace, list->needs));
  *next_entry(stream) = (entry_t){COMMANDS, .commands = list->commands, .count = list->count};
  return keep_room(stream);
}

ferry_status_t ferry_cpu_issue(void *handle, const ferry_command_t *commands, size_t count) {
  return ferry_cpu_launch(handle, &(graph_t){commands, count, ferry_cpu_needs_of(commands, count)});
}

static const ferry_label_t *transfer_label(const stream_t *stream) {
  return stream->workspace.stopwatch ? stream->stopwatch.tracer->transfer : NULL;
}

ferry_status_t ferry_cpu_store(void *handle, const ferry_range_t *destination, uint64_t bits) {
  stream_t *stream = handle;
  void *address = ferry_cpu_address(&stream->workspace, destination);
  *next_entry(stream) =
      (entry_t){STORE, .bits = bits, address, destination->length, transfer_label(stream)};
  return keep_room(stream);
}

ferry_status_t ferry_cpu_upload(void *handle, const void *source,
                                const ferry_range_t *destination) {
  stream_t *stream = handle;
  void *address = ferry_cpu_address(&stream->workspace, destination);
  *next_entry(stream) =
      (entry_t){COPY, .source = source, address, destination->length, transfer_label(stream)};
  return keep_room(stream);
}

ferry_status_t ferry_cpu_download(void *handle, const ferry_range_t *source, void *destination) {
  stream_t *stream = handle;
  const void *address = ferry_cpu_address(&stream->workspace, source);
  *next_entry(stream) =
      (entry_t){COPY, .source = address, destination, source->length, transfer_label(stream)};
  return keep_room(stream);
}

// The callback may destroy the stream, and even the device.
static void run_flushed(ferry_task_t *task) {
  stream_t *stream = FERRY_CONTAINER_OF(task, stream_t, flush);
  stream->done(stream->context, ferry_cpu_synchronize(stream));
}

ferry_status_t ferry_cpu_flush(void *handle, void (*done)(void *, ferry_status_t), void *context) {
  stream_t *stream = handle;
  stream->flush.run = run_flushed;
  stream->done = done;
  stream->context = context;
  return ferry_task_queue_submit(stream->device->queue, &stream->flush);
}
