// A stream is an in-order command queue, and a graph is a list of commands to enqueue again.
//
// OpenCL's own command buffers are an extension that fixes the buffers when it is recorded, whereas
// a graph must serve any.

#include "drivers/opencl/stream.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/status.h"
#include "drivers/opencl/library.h"
#include "drivers/opencl/memory.h"
#include "drivers/opencl/profile.h"

typedef struct {
  const ferry_command_t *commands;
  size_t count;
} graph_t;

typedef struct {
  ferry_cl_buffer_t *buffer;
  bool host_local;
  bool borrowed;
} slot_t;

typedef struct {
  ferry_cl_device_t *device;
  cl_command_queue queue;  // the plain one, or the profile's
  cl_command_queue plain_queue;
  ferry_cl_profile_t profile;
  slot_t *slots;
  size_t slot_count;
  size_t slot_capacity;
  const bool *cancelled;
  uint64_t *counters;  // by ferry_counter_t

  uint32_t lap_commands;
  cl_event last_lap;  // the end of the lap before this one; or NULL

  ferry_task_t flush;
  void (*done)(void *context, ferry_status_t status);
  void *context;
} stream_t;

ferry_status_t ferry_cl_build_graph(void *device, const ferry_command_t *commands, size_t count,
                                    void **out_graph) {
  (void)device;
  graph_t *graph = *out_graph = malloc(sizeof *graph);
  if (!graph) return ferry_fail_no_memory();
  *graph = (graph_t){commands, count};
  return NULL;
}

void ferry_cl_destroy_graph(void *graph) { free(graph); }

ferry_status_t ferry_cl_create_stream(void *handle, void **out_stream) {
  ferry_cl_device_t *device = handle;
  stream_t *stream = calloc(1, sizeof *stream);
  if (!stream) return ferry_fail_no_memory();
  cl_int error;
  stream->device = device;
  stream->queue = stream->plain_queue =
      ferry_cl.CreateCommandQueue(device->context, device->id, 0, &error);
  if (error) {
    free(stream);
    return ferry_cl_status(error, "clCreateCommandQueue");
  }
  *out_stream = stream;
  return NULL;
}

void ferry_cl_destroy_stream(void *handle) {
  stream_t *stream = handle;
  ferry_cl.ReleaseCommandQueue(stream->plain_queue);
  ferry_cl_profile_deinit(&stream->profile);
  free(stream->slots);
  free(stream);
}

void ferry_cl_meter(void *handle, uint64_t *counters) {
  stream_t *stream = handle;
  stream->counters = counters;
}

// Profiling is a property of a queue, and may slow every command in it.
ferry_status_t ferry_cl_trace(void *handle, ferry_tracer_t *tracer) {
  stream_t *stream = handle;
  if (tracer) FERRY_TRY(ferry_cl_profile_prepare(&stream->profile, stream->device));
  stream->profile.tracer = tracer;
  stream->queue = tracer ? stream->profile.queue : stream->plain_queue;
  return NULL;
}

static void count_h2d(stream_t *stream, const ferry_range_t *range) {
  stream->counters[FERRY_COUNTER_H2D_TRANSFERS]++;
  stream->counters[FERRY_COUNTER_H2D_BYTES] += range->length;
}

static void count_d2h(stream_t *stream, const ferry_range_t *range) {
  stream->counters[FERRY_COUNTER_D2H_TRANSFERS]++;
  stream->counters[FERRY_COUNTER_D2H_BYTES] += range->length;
}

ferry_status_t ferry_cl_bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                             const bool *cancelled) {
  stream_t *stream = handle;
  if (count > stream->slot_capacity) {
    slot_t *slots = realloc(stream->slots, count * sizeof *slots);
    if (!slots) return ferry_fail_no_memory();
    stream->slots = slots;
    stream->slot_capacity = count;
  }
  for (size_t i = 0; i < count; i++) {
    stream->slots[i] =
        (slot_t){table[i]->handle, .host_local = table[i]->memory == FERRY_MEMORY_HOST_LOCAL};
  }
  stream->slot_count = count;
  stream->cancelled = cancelled;
  return NULL;
}

static cl_mem memory_of(const stream_t *stream, const ferry_range_t *range) {
  return stream->slots[range->slot].buffer->memory;
}

static void forget_last_lap(stream_t *stream) {
  if (stream->last_lap) ferry_cl.ReleaseEvent(stream->last_lap);
  stream->last_lap = NULL;
}

// A queue has no limit of its own. A long loop that the host steers would fill memory with
// commands, none of which could be cancelled, so the host waits when it is two laps ahead.
static ferry_status_t end_lap(stream_t *stream) {
  stream->lap_commands = 0;
  if (stream->last_lap) {
    stream->counters[FERRY_COUNTER_WAITS]++;
    FERRY_TRY(FERRY_CL(WaitForEvents, 1, &stream->last_lap));
    forget_last_lap(stream);
  }
  cl_event marker;
  FERRY_TRY(FERRY_CL(EnqueueMarkerWithWaitList, stream->queue, 0, NULL, &marker));
  stream->last_lap = marker;
  return FERRY_CL(Flush, stream->queue);
}

// Comes before each command.
static ferry_status_t prepare(stream_t *stream, const ferry_range_t *ranges, uint32_t count) {
  if (__atomic_load_n(stream->cancelled, __ATOMIC_RELAXED)) {
    return ferry_fail(FERRY_CANCELLED, "the call was cancelled");
  }
  for (uint32_t i = 0; i < count; i++) {
    slot_t *slot = &stream->slots[ranges[i].slot];
    if (!slot->host_local || slot->borrowed) continue;
    slot->borrowed = true;
    FERRY_TRY(ferry_cl_borrow(stream->device, slot->buffer, stream->queue));
  }
  return ++stream->lap_commands < FERRY_CL_LAP ? NULL : end_lap(stream);
}

static ferry_status_t enqueue_kernel(stream_t *stream, cl_kernel kernel,
                                     const ferry_command_t *command) {
  for (cl_uint i = 0; i < command->range_count; i++) {
    cl_mem memory = memory_of(stream, &command->ranges[i]);
    cl_ulong offset = command->ranges[i].offset;
    FERRY_TRY(FERRY_CL(SetKernelArg, kernel, 2 * i, sizeof memory, &memory));
    FERRY_TRY(FERRY_CL(SetKernelArg, kernel, 2 * i + 1, sizeof offset, &offset));
  }
  size_t local = stream->device->workgroup_size;
  size_t global = local * command->dispatch.workgroups;
  return FERRY_CL(EnqueueNDRangeKernel, stream->queue, kernel, 1, NULL, &global, &local, 0, NULL,
                  ferry_cl_profile_event(&stream->profile));
}

static ferry_status_t dispatch(stream_t *stream, const ferry_command_t *command) {
  ferry_cl_kernel_t *kernel = command->dispatch.kernel;
  // OpenCL would fill a short list from the arguments of the launch before.
  if (2 * command->range_count != kernel->parameter_count) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "the kernel %s has %u parameters, two for each operand, but got %u operands",
                      kernel->symbol, kernel->parameter_count, command->range_count);
  }
  if (command->dispatch.scratch_bytes > 0) {
    return ferry_fail(FERRY_UNSUPPORTED, "the kernel %s asks for scratch memory; OpenCL has none",
                      kernel->symbol);
  }
  pthread_mutex_lock(&kernel->mutex);
  ferry_status_t status = enqueue_kernel(stream, kernel->handle, command);
  pthread_mutex_unlock(&kernel->mutex);
  return status ? ferry_status_prefix(status, "cannot launch %s", kernel->symbol) : NULL;
}

// Byte i of the range becomes byte i % size of the pattern. OpenCL fills only whole, aligned
// elements, so the ends go a byte at a time, and the middle takes the pattern rotated.
static ferry_status_t fill(stream_t *stream, const ferry_range_t *range, uint64_t pattern,
                           size_t size) {
  for (uint64_t done = 0, length; done < range->length; done += length) {
    uint8_t rotated[sizeof pattern];
    for (size_t i = 0; i < size; i++) rotated[i] = (uint8_t)(pattern >> (8 * ((done + i) % size)));
    uint64_t offset = range->offset + done;
    uint64_t elements = offset % size == 0 ? (range->length - done) / size : 0;
    length = elements ? elements * size : 1;
    FERRY_TRY(FERRY_CL(EnqueueFillBuffer, stream->queue, memory_of(stream, range), rotated,
                       elements ? size : 1, offset, length, 0, NULL,
                       ferry_cl_profile_event(&stream->profile)));
  }
  return NULL;
}

static ferry_status_t copy(stream_t *stream, const ferry_range_t *from, const ferry_range_t *to) {
  bool from_host = stream->slots[from->slot].host_local;
  bool to_host = stream->slots[to->slot].host_local;
  if (from_host && !to_host) count_h2d(stream, to);
  if (to_host && !from_host) count_d2h(stream, to);
  return FERRY_CL(EnqueueCopyBuffer, stream->queue, memory_of(stream, from), memory_of(stream, to),
                  from->offset, to->offset, to->length, 0, NULL,
                  ferry_cl_profile_event(&stream->profile));
}

static ferry_status_t write_range(stream_t *stream, const void *source, const ferry_range_t *to) {
  count_h2d(stream, to);
  return FERRY_CL(EnqueueWriteBuffer, stream->queue, memory_of(stream, to), CL_FALSE, to->offset,
                  to->length, source, 0, NULL, ferry_cl_profile_event(&stream->profile));
}

static ferry_status_t enqueue(stream_t *stream, const ferry_command_t *command) {
  const ferry_range_t *ranges = command->ranges;
  switch (command->kind) {
    case FERRY_COMMAND_DISPATCH:
      return dispatch(stream, command);
    case FERRY_COMMAND_COPY:
      return copy(stream, &ranges[0], &ranges[1]);
    case FERRY_COMMAND_FILL:
      return fill(stream, ranges, command->fill.pattern, command->fill.pattern_size);
    case FERRY_COMMAND_UPDATE:
      return write_range(stream, command->update.data, ranges);
    case FERRY_COMMAND_WHILE:
    case FERRY_COMMAND_CASE:
      break;
  }
  return ferry_fail(FERRY_INTERNAL, "OpenCL has no command of kind %d", (int)command->kind);
}

static ferry_status_t read_probe(const stream_t *stream, const ferry_range_t *probe,
                                 uint64_t *out_value) {
  return FERRY_CL(EnqueueReadBuffer, stream->queue, memory_of(stream, probe), CL_FALSE,
                  probe->offset, probe->length, out_value, 0, NULL, NULL);
}

static ferry_status_t issue_command(stream_t *stream, const ferry_command_t *command) {
  FERRY_TRY(prepare(stream, command->ranges, command->range_count));
  ferry_device_timing_t *timing = ferry_cl_profile_begin(&stream->profile, command->label);
  if (!timing || !command->probe) return enqueue(stream, command);
  FERRY_TRY(read_probe(stream, command->probe, &timing->before));
  FERRY_TRY(enqueue(stream, command));
  return read_probe(stream, command->probe, &timing->after);
}

static ferry_status_t prepare_transfer(stream_t *stream, const ferry_range_t *range) {
  FERRY_TRY(prepare(stream, range, 1));
  const ferry_tracer_t *tracer = stream->profile.tracer;
  if (tracer) ferry_cl_profile_begin(&stream->profile, tracer->transfer);
  return NULL;
}

ferry_status_t ferry_cl_issue(void *stream, const ferry_command_t *commands, size_t count) {
  for (size_t i = 0; i < count; i++) FERRY_TRY(issue_command(stream, &commands[i]));
  return NULL;
}

ferry_status_t ferry_cl_launch(void *stream, void *graph) {
  const graph_t *list = graph;
  return ferry_cl_issue(stream, list->commands, list->count);
}

// Unlike a write, a fill takes its bytes at once, so nothing has to outlive the call.
ferry_status_t ferry_cl_store(void *stream, const ferry_range_t *destination, uint64_t bits) {
  FERRY_TRY(prepare_transfer(stream, destination));
  count_h2d(stream, destination);
  size_t size = sizeof bits;
  while (size / 2 >= FERRY_MAX(destination->length, 1)) size /= 2;
  return fill(stream, destination, bits, size);
}

ferry_status_t ferry_cl_upload(void *stream, const void *source, const ferry_range_t *destination) {
  FERRY_TRY(prepare_transfer(stream, destination));
  return write_range(stream, source, destination);
}

ferry_status_t ferry_cl_download(void *handle, const ferry_range_t *source, void *destination) {
  stream_t *stream = handle;
  FERRY_TRY(prepare_transfer(stream, source));
  count_d2h(stream, source);
  return FERRY_CL(EnqueueReadBuffer, stream->queue, memory_of(stream, source), CL_FALSE,
                  source->offset, source->length, destination, 0, NULL,
                  ferry_cl_profile_event(&stream->profile));
}

// Waits on an event because clFinish may succeed after a command has failed.
static ferry_status_t drain(stream_t *stream) {
  cl_command_queue queue = stream->queue;
  cl_event marker;
  ferry_status_t status = FERRY_CL(EnqueueMarkerWithWaitList, queue, 0, NULL, &marker);
  if (!status) {
    status = FERRY_CL(WaitForEvents, 1, &marker);
    if (!status) ferry_cl_profile_end(&stream->profile, marker);
    ferry_cl.ReleaseEvent(marker);
  }
  if (!status) return NULL;
  ferry_cl.Finish(queue);  // even then, no work may be left running
  ferry_cl_profile_end(&stream->profile, NULL);
  return status;
}

ferry_status_t ferry_cl_synchronize(void *handle) {
  stream_t *stream = handle;
  ferry_status_t status = drain(stream);
  forget_last_lap(stream);
  stream->lap_commands = 0;
  for (slot_t *slot = stream->slots; slot < stream->slots + stream->slot_count; slot++) {
    if (!slot->borrowed) continue;
    slot->borrowed = false;
    ferry_status_t outcome =
        ferry_cl_give_back(stream->device, slot->buffer, &stream->counters[FERRY_COUNTER_WAITS]);
    if (status) {
      ferry_status_free(outcome);
    } else {
      status = outcome;
    }
  }
  return status;
}

// An event's callback could not do this: it may call nothing that blocks, and `done` may even close
// the device.
static void await_flushed(ferry_task_t *task) {
  stream_t *stream = FERRY_CONTAINER_OF(task, stream_t, flush);
  stream->counters[FERRY_COUNTER_WAITS]++;
  stream->done(stream->context, ferry_cl_synchronize(stream));
}

ferry_status_t ferry_cl_flush(void *handle, void (*done)(void *, ferry_status_t), void *context) {
  stream_t *stream = handle;
  FERRY_TRY(FERRY_CL(Flush, stream->queue));
  stream->flush.run = await_flushed;
  stream->done = done;
  stream->context = context;
  return ferry_task_queue_submit(stream->device->waiters, &stream->flush);
}
