// A GPU's streams. Each has a table in device memory, through which its kernels find buffers.

#ifndef FERRY_DRIVERS_GPU_STREAM_H
#define FERRY_DRIVERS_GPU_STREAM_H

#include "drivers/gpu/device.h"
#include "drivers/gpu/stamps.h"

typedef struct ferry_gpu_stream {
  ferry_gpu_device_t *device;
  void *handle;  // the vendor's
  uint64_t *counters;
  struct ferry_gpu_stream *next_retired;

  // What is bound.
  const ferry_allocation_t **slots;
  size_t slot_count;
  size_t slot_capacity;
  bool mixed;  // some of it is host-local, and some is not

  // Graphs hold the table's address, so it has room for every slot, and never moves.
  uint64_t *table;  // NULL until it is first needed
  bool table_is_current;

  // Both under the device's `streams_mutex`, for any thread may interrupt.
  bool interrupted;
  uint32_t *cancel_word;  // the same in pinned memory, for kernels; NULL until there is a table

  // Pinned memory, for bytes on their way to the device. It is free again after each wait.
  char *outbox;
  size_t outbox_size;
  size_t outbox_used;

  ferry_gpu_log_t log;

  ferry_task_t flush;
  void (*done)(void *context, ferry_status_t status);
  void *context;
} ferry_gpu_stream_t;

// Those of ferry_driver_t. A retired stream is kept for reuse, since graphs have instances for it,
// and freeing its memory would wait for all of the device's work.
ferry_status_t ferry_gpu_create_stream(void *handle, void **out_stream);
void ferry_gpu_retire_stream(void *handle);
void ferry_gpu_meter(void *handle, uint64_t *counters);
ferry_status_t ferry_gpu_bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                              const bool *cancelled);
ferry_status_t ferry_gpu_issue(void *handle, const ferry_command_t *commands, size_t count);
ferry_status_t ferry_gpu_store(void *handle, const ferry_range_t *destination, uint64_t bits);
ferry_status_t ferry_gpu_upload(void *handle, const void *source, const ferry_range_t *destination);
ferry_status_t ferry_gpu_download(void *handle, const ferry_range_t *source, void *destination);
ferry_status_t ferry_gpu_synchronize(void *handle);
ferry_status_t ferry_gpu_flush(void *handle, void (*done)(void *, ferry_status_t), void *context);
void ferry_gpu_interrupt(void *handle);

// Destroys the retired streams, of a device that is being closed.
void ferry_gpu_destroy_streams(ferry_gpu_device_t *device);

// Whether a command moves bytes between host and device, with the buffers that are bound.
bool ferry_gpu_is_transfer(const ferry_gpu_stream_t *stream, const ferry_command_t *command);

// The device must be current for these two. The first gives the stream its table. The second also
// has the work that follows see the bound buffers there.
ferry_status_t ferry_gpu_require_table(ferry_gpu_stream_t *stream);
ferry_status_t ferry_gpu_publish_table(ferry_gpu_stream_t *stream);

#endif  // FERRY_DRIVERS_GPU_STREAM_H
