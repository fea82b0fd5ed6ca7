// A device's life, and what can be asked of it.

#include "hal/device.h"

#include <stdlib.h>

#include "base/cores.h"
#include "base/status.h"

// Most command buffers are a loop's body, with a handful of commands.
enum { COMMAND_BLOCK_SIZE = 2048 };

ferry_status_t ferry_device_create(const ferry_driver_t *driver, uint32_t ordinal,
                                   ferry_device_t **out_device) {
  *out_device = NULL;
  uint32_t count = 0;
  FERRY_TRY(driver->count_devices(&count));
  if (ordinal >= count) {
    return ferry_fail(FERRY_UNAVAILABLE, "there is no device %s:%u; the driver has %u",
                      driver->name, ordinal, count);
  }

  ferry_device_t *device = calloc(1, sizeof *device);
  if (!device) return ferry_fail_no_memory();
  ferry_status_t status = driver->open(ordinal, &device->facts, &device->handle);
  if (status) goto free_device;
  uint32_t threads = device->facts.info.threads;
  status = ferry_task_queue_create("ferry-executor", threads ? threads : ferry_usable_cores(),
                                   &device->host_threads);
  if (status) goto close_driver;

  ferry_refcount_init(&device->references);
  device->driver = driver;
  device->facts.info.timed_in_traces = driver->trace != NULL;
  ferry_allocator_init(&device->allocator);
  ferry_block_pool_init(&device->command_blocks, COMMAND_BLOCK_SIZE);
  ferry_stream_pool_init(&device->streams);
  ferry_timeline_init(&device->timeline);
  *out_device = device;
  return NULL;

close_driver:
  driver->close(device->handle);
free_device:
  free(device);
  return status;
}

void ferry_device_retain(ferry_device_t *device) { ferry_refcount_retain(&device->references); }

void ferry_device_release(ferry_device_t *device) {
  if (!device || !ferry_refcount_release(&device->references)) return;
  ferry_task_queue_destroy(device->host_threads);
  ferry_timeline_deinit(&device->timeline);
  ferry_stream_pool_deinit(device);
  ferry_block_pool_deinit(&device->command_blocks);
  ferry_allocator_deinit(device);
  device->driver->close(device->handle);
  free(device);
}

const ferry_device_info_t *ferry_device_info(const ferry_device_t *device) {
  return &device->facts.info;
}

const ferry_target_t *ferry_device_target(const ferry_device_t *device) {
  return &device->facts.target;
}

const char *ferry_memory_name(ferry_memory_t memory) {
  static const char *const names[FERRY_MEMORY_MODE_COUNT] = {
      [FERRY_MEMORY_DEVICE_LOCAL] = "device-local",
      [FERRY_MEMORY_HOST_VISIBLE] = "host-visible",
      [FERRY_MEMORY_HOST_LOCAL] = "host-local",
  };
  return (size_t)memory < FERRY_MEMORY_MODE_COUNT ? names[memory] : NULL;
}

const ferry_memory_info_t *ferry_device_memory_info(const ferry_device_t *device,
                                                    ferry_memory_t memory) {
  return (size_t)memory < FERRY_MEMORY_MODE_COUNT ? &device->facts.memory[memory] : NULL;
}

ferry_status_t ferry_device_check_memory(const ferry_device_t *device, ferry_memory_t memory) {
  const ferry_memory_info_t *info = ferry_device_memory_info(device, memory);
  if (!info) return ferry_fail(FERRY_INVALID_ARGUMENT, "%d is not a memory mode", (int)memory);
  if (info->allocatable) return NULL;
  return ferry_fail(FERRY_UNSUPPORTED, "%s has no %s memory: %s", device->facts.info.name,
                    ferry_memory_name(memory), info->reason);
}
