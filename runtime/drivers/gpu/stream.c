// Issuing work to a stream, and waiting for it.
//
// Every copy that the vendor is asked for has pinned memory on the host's side and the device's own
// on the other. Any other kind may block, which would be a wait that the ledger does not see.

#include "drivers/gpu/stream.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/status.h"
#include "drivers/gpu/launch.h"
#include "drivers/gpu/library.h"
#include "drivers/gpu/memory.h"

enum { OUTBOX_SIZE = 64 << 10 };

// A table's allocation starts with the entry before its first: the address of the cancel word.
enum { TABLE_PREFIX = 1 };

ferry_status_t ferry_gpu_create_stream(void *handle, void **out_stream) {
  ferry_gpu_device_t *device = handle;
  pthread_mutex_lock(&device->streams_mutex);
  ferry_gpu_stream_t *stream = *out_stream = device->retired_streams;
  if (stream) device->retired_streams = stream->next_retired;
  pthread_mutex_unlock(&device->streams_mutex);
  if (stream) return NULL;

  FERRY_GPU_ENTER(device);
  stream = calloc(1, sizeof *stream);
  if (!stream) return ferry_fail_no_memory();
  stream->device = device;
  ferry_status_t status = device->vendor->create_stream(&stream->handle);
  if (status) {
    free(stream);
    return status;
  }
  *out_stream = stream;
  return NULL;
}

void ferry_gpu_retire_stream(void *handle) {
  ferry_gpu_stream_t *stream = handle;
  ferry_gpu_device_t *device = stream->device;
  pthread_mutex_lock(&device->streams_mutex);
  stream->next_retired = device->retired_streams;
  device->retired_streams = stream;
  pthread_mutex_unlock(&device->streams_mutex);
}

void ferry_gpu_destroy_streams(ferry_gpu_device_t *device) {
  const ferry_gpu_vendor_t *vendor = device->vendor;
  FERRY_GPU_ENTER_REGARDLESS(device);
  for (ferry_gpu_stream_t *stream; (stream = device->retired_streams);) {
    device->retired_streams = stream->next_retired;
    vendor->destroy_stream(stream->handle);
    if (stream->table) vendor->deallocate(FERRY_MEMORY_DEVICE_LOCAL, stream->table - TABLE_PREFIX);
    if (stream->cancel_word) vendor->deallocate(FERRY_MEMORY_HOST_LOCAL, stream->cancel_word);
    if (stream->outbox) vendor->deallocate(FERRY_MEMORY_HOST_LOCAL, stream->outbox);
    if (stream->log.counts) vendor->deallocate(FERRY_MEMORY_DEVICE_LOCAL, stream->log.counts);
    if (stream->log.book) vendor->deallocate(FERRY_MEMORY_HOST_LOCAL, stream->log.book);
    free(stream->slots);
    free(stream);
  }
}

void ferry_gpu_meter(void *handle, uint64_t *counters) {
  ((ferry_gpu_stream_t *)handle)->counters = counters;
}

ferry_status_t ferry_gpu_synchronize(void *handle) {
  ferry_gpu_stream_t *stream = handle;
  FERRY_GPU_ENTER_REGARDLESS(stream->device);
  stream->outbox_used = 0;
  if (stream->log.is_open) return ferry_gpu_synchronize_and_report(stream);
  return stream->device->vendor->synchronize(stream->handle);
}

// A wait that the HAL did not ask for, and so has not counted.
static ferry_status_t wait_unasked(ferry_gpu_stream_t *stream) {
  stream->counters[FERRY_COUNTER_WAITS]++;
  return ferry_gpu_synchronize(stream);
}

// A vendor's own callbacks may not call it, and never come after a fault. Ours may destroy the
// stream, and even the device.
static void await_flushed(ferry_task_t *task) {
  ferry_gpu_stream_t *stream = FERRY_CONTAINER_OF(task, ferry_gpu_stream_t, flush);
  stream->done(stream->context, wait_unasked(stream));
}

ferry_status_t ferry_gpu_flush(void *handle, void (*done)(void *, ferry_status_t), void *context) {
  ferry_gpu_stream_t *stream = handle;
  stream->flush.run = await_flushed;
  stream->done = done;
  stream->context = context;
  return ferry_task_queue_submit(stream->device->waiters, &stream->flush);
}

static ferry_status_t allocate(ferry_gpu_stream_t *stream, ferry_memory_t memory, size_t size,
                               void **out_address) {
  stream->counters[FERRY_COUNTER_DEVICE_ALLOCATIONS]++;
  return stream->device->vendor->allocate(memory, size, out_address);
}

static ferry_status_t enlarge_outbox(ferry_gpu_stream_t *stream, size_t size) {
  void *outbox;
  FERRY_TRY(allocate(stream, FERRY_MEMORY_HOST_LOCAL, size, &outbox));
  if (stream->outbox) stream->device->vendor->deallocate(FERRY_MEMORY_HOST_LOCAL, stream->outbox);
  stream->outbox = outbox;
  stream->outbox_size = size;
  return NULL;
}

// Finds room for bytes that must stay put until the device has taken them. Whether this waits
// depends on no earlier work's needs, so that counters repeat.
static ferry_status_t reserve(ferry_gpu_stream_t *stream, size_t size, void **out_bytes) {
  size = ferry_round_up(size, sizeof(uint64_t));
  if (stream->outbox_used > 0 && stream->outbox_used + size > OUTBOX_SIZE) {
    FERRY_TRY(wait_unasked(stream));
  }
  if (size > stream->outbox_size) FERRY_TRY(enlarge_outbox(stream, FERRY_MAX(size, OUTBOX_SIZE)));
  *out_bytes = stream->outbox + stream->outbox_used;
  stream->outbox_used += size;
  return NULL;
}

static ferry_status_t copy_to_device(ferry_gpu_stream_t *stream, const void *pinned, void *address,
                                     size_t size) {
  stream->counters[FERRY_COUNTER_H2D_TRANSFERS]++;
  stream->counters[FERRY_COUNTER_H2D_BYTES] += size;
  return stream->device->vendor->copy_to_device(stream->handle, address, pinned, size);
}

static ferry_status_t copy_to_host(ferry_gpu_stream_t *stream, const void *address, void *pinned,
                                   size_t size) {
  stream->counters[FERRY_COUNTER_D2H_TRANSFERS]++;
  stream->counters[FERRY_COUNTER_D2H_BYTES] += size;
  return stream->device->vendor->copy_to_host(stream->handle, pinned, address, size);
}

// Vendors copy from host to host only after waiting for the stream, so a kernel does it.
static ferry_status_t copy_within_host(ferry_gpu_stream_t *stream, const void *source,
                                       void *destination, size_t size) {
  FERRY_TRY(ferry_gpu_require_builtins(stream->device, FERRY_GPU_MOVING));
  ferry_gpu_launch_t launch;
  ferry_gpu_describe_copy(stream->device, source, destination, size, &launch);
  return stream->device->vendor->launch(stream->handle, &launch);
}

static bool is_pinned(const ferry_gpu_stream_t *stream, const ferry_range_t *range) {
  return stream->slots[range->slot]->memory == FERRY_MEMORY_HOST_LOCAL;
}

// As the vendor's copies see it.
static bool is_on_host(const ferry_gpu_stream_t *stream, const ferry_range_t *range) {
  bool managed = stream->slots[range->slot]->memory == FERRY_MEMORY_HOST_VISIBLE;
  return managed ? stream->device->vendor->managed_is_host : is_pinned(stream, range);
}

static const ferry_gpu_memory_t *memory_at(const ferry_gpu_stream_t *stream, size_t slot) {
  return stream->slots[slot]->handle;
}

static ferry_status_t upload(ferry_gpu_stream_t *stream, const ferry_label_t *label,
                             const void *pinned, const ferry_range_t *destination) {
  char *address = memory_at(stream, destination->slot)->address + destination->offset;
  FERRY_TRY(ferry_gpu_stamp(stream, label, NULL, FERRY_STAMP_BEGINS));
  FERRY_TRY((is_on_host(stream, destination) ? copy_within_host : copy_to_device)(
      stream, pinned, address, destination->length));
  return ferry_gpu_stamp(stream, label, NULL, FERRY_STAMP_ENDS);
}

static ferry_status_t download(ferry_gpu_stream_t *stream, const ferry_label_t *label,
                               const ferry_range_t *source, void *pinned) {
  const char *address = memory_at(stream, source->slot)->address + source->offset;
  FERRY_TRY(ferry_gpu_stamp(stream, label, NULL, FERRY_STAMP_BEGINS));
  FERRY_TRY((is_on_host(stream, source) ? copy_within_host : copy_to_host)(stream, address, pinned,
                                                                           source->length));
  return ferry_gpu_stamp(stream, label, NULL, FERRY_STAMP_ENDS);
}

static ferry_status_t update(ferry_gpu_stream_t *stream, const ferry_label_t *label,
                             const void *bytes, const ferry_range_t *destination) {
  void *pinned;
  FERRY_TRY(reserve(stream, destination->length, &pinned));
  memcpy(pinned, bytes, destination->length);
  return upload(stream, label, pinned, destination);
}

static const ferry_label_t *transfer_label(const ferry_gpu_stream_t *stream) {
  return stream->log.tracer ? stream->log.tracer->transfer : NULL;
}

ferry_status_t ferry_gpu_store(void *handle, const ferry_range_t *destination, uint64_t bits) {
  ferry_gpu_stream_t *stream = handle;
  FERRY_GPU_ENTER(stream->device);
  return update(stream, transfer_label(stream), &bits, destination);
}

ferry_status_t ferry_gpu_upload(void *handle, const void *source,
                                const ferry_range_t *destination) {
  ferry_gpu_stream_t *stream = handle;
  FERRY_GPU_ENTER(stream->device);
  return upload(stream, transfer_label(stream), source, destination);
}

ferry_status_t ferry_gpu_download(void *handle, const ferry_range_t *source, void *destination) {
  ferry_gpu_stream_t *stream = handle;
  FERRY_GPU_ENTER(stream->device);
  return download(stream, transfer_label(stream), source, destination);
}

// Kernels read the word across the bus, so setting it needs no call of the vendor's.
static void mirror_interruption(ferry_gpu_stream_t *stream) {
  if (!stream->cancel_word) return;
  __atomic_store_n(stream->cancel_word, stream->interrupted, __ATOMIC_RELAXED);
}

static void set_interrupted(ferry_gpu_stream_t *stream, bool interrupted) {
  pthread_mutex_lock(&stream->device->streams_mutex);
  stream->interrupted = interrupted;
  mirror_interruption(stream);
  pthread_mutex_unlock(&stream->device->streams_mutex);
}

void ferry_gpu_interrupt(void *handle) { set_interrupted(handle, true); }

// Issues nothing: plain uploads and downloads never need the table.
ferry_status_t ferry_gpu_bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                              const bool *cancelled) {
  (void)cancelled;  // work is the device's as soon as it is issued
  ferry_gpu_stream_t *stream = handle;
  set_interrupted(stream, false);
  if (count > FERRY_GPU_MAX_SLOTS) {
    return ferry_fail(FERRY_UNSUPPORTED, "%zu buffers are bound, but this device's limit is %d",
                      count, FERRY_GPU_MAX_SLOTS);
  }
  if (count > stream->slot_capacity) {
    const ferry_allocation_t **slots = realloc(stream->slots, count * sizeof *slots);
    if (!slots) return ferry_fail_no_memory();
    stream->slots = slots;
    stream->slot_capacity = count;
  }
  size_t on_host = 0;
  for (size_t i = 0; i < count; i++) {
    stream->slots[i] = table[i];
    on_host += table[i]->memory == FERRY_MEMORY_HOST_LOCAL;
  }
  stream->slot_count = count;
  stream->mixed = on_host > 0 && on_host < count;
  stream->table_is_current = false;
  return NULL;
}

static ferry_status_t require_cancel_word(ferry_gpu_stream_t *stream) {
  if (stream->cancel_word) return NULL;
  void *word;
  FERRY_TRY(allocate(stream, FERRY_MEMORY_HOST_LOCAL, sizeof *stream->cancel_word, &word));
  pthread_mutex_lock(&stream->device->streams_mutex);
  stream->cancel_word = word;
  mirror_interruption(stream);
  pthread_mutex_unlock(&stream->device->streams_mutex);
  return NULL;
}

ferry_status_t ferry_gpu_require_table(ferry_gpu_stream_t *stream) {
  if (stream->table) return NULL;
  FERRY_TRY(require_cancel_word(stream));
  void *entries;
  FERRY_TRY(allocate(stream, FERRY_MEMORY_DEVICE_LOCAL,
                     (TABLE_PREFIX + FERRY_GPU_MAX_SLOTS) * sizeof(uint64_t), &entries));
  stream->table = (uint64_t *)entries + TABLE_PREFIX;
  return NULL;
}

// The copy is made even if the table holds these addresses already. Whether it does depends on what
// the allocator handed out, and a call's counters must not.
ferry_status_t ferry_gpu_publish_table(ferry_gpu_stream_t *stream) {
  FERRY_TRY(ferry_gpu_require_table(stream));
  if (stream->table_is_current) return NULL;
  const ferry_gpu_device_t *device = stream->device;
  size_t size = (TABLE_PREFIX + stream->slot_count) * sizeof(uint64_t);
  void *pinned;
  FERRY_TRY(reserve(stream, size, &pinned));
  uint64_t *entries = (uint64_t *)pinned + TABLE_PREFIX;
  entries[-1] = (uintptr_t)stream->cancel_word;
  for (size_t slot = 0; slot < stream->slot_count; slot++) {
    char *address = memory_at(stream, slot)->address;
    entries[slot] = (uintptr_t)address;
    if (!ferry_gpu_claim_prefetch(stream->slots[slot])) continue;
    FERRY_TRY(
        device->vendor->prefetch(stream->handle, &device->gpu, address, stream->slots[slot]->size));
  }
  FERRY_TRY(copy_to_device(stream, pinned, stream->table - TABLE_PREFIX, size));
  stream->table_is_current = true;
  return NULL;
}

bool ferry_gpu_is_transfer(const ferry_gpu_stream_t *stream, const ferry_command_t *command) {
  if (command->kind != FERRY_COMMAND_COPY) return command->kind == FERRY_COMMAND_UPDATE;
  const ferry_range_t *source = &command->ranges[0];
  const ferry_range_t *destination = &command->ranges[1];
  return (is_pinned(stream, source) && !is_on_host(stream, destination)) ||
         (is_pinned(stream, destination) && !is_on_host(stream, source));
}

static ferry_status_t issue_transfer(ferry_gpu_stream_t *stream, const ferry_command_t *command) {
  const ferry_range_t *first = &command->ranges[0];
  if (command->kind == FERRY_COMMAND_UPDATE)
    return update(stream, command->label, command->update.data, first);
  const ferry_range_t *second = &command->ranges[1];
  if (is_pinned(stream, first)) {
    return upload(stream, command->label, memory_at(stream, first->slot)->data + first->offset,
                  second);
  }
  return download(stream, command->label, first,
                  memory_at(stream, second->slot)->data + second->offset);
}

static ferry_status_t issue_kernel(ferry_gpu_stream_t *stream, const ferry_command_t *command) {
  FERRY_TRY(ferry_gpu_accept(stream->device, command));
  FERRY_TRY(ferry_gpu_publish_table(stream));
  ferry_gpu_launch_t launch;
  ferry_gpu_describe(stream->device, command, stream->table, &launch);
  FERRY_TRY(ferry_gpu_stamp(stream, command->label, command->probe, FERRY_STAMP_BEGINS));
  FERRY_TRY(stream->device->vendor->launch(stream->handle, &launch));
  return ferry_gpu_stamp(stream, command->label, command->probe, FERRY_STAMP_ENDS);
}

ferry_status_t ferry_gpu_issue(void *handle, const ferry_command_t *commands, size_t count) {
  ferry_gpu_stream_t *stream = handle;
  FERRY_GPU_ENTER(stream->device);
  for (const ferry_command_t *command = commands; command < commands + count; command++) {
    bool transfers = ferry_gpu_is_transfer(stream, command);
    FERRY_TRY(transfers ? issue_transfer(stream, command) : issue_kernel(stream, command));
  }
  return NULL;
}
