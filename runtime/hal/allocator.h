// A device's cache of released buffers, so that a warm call asks the driver for no memory.
//
// Sizes are rounded up to classes, eight to each doubling. The cache holds at most 64 MiB, or as
// much as was ever in use at once if that is more: whatever one call needed therefore fits. The
// buffers released longest ago leave first.

#ifndef FERRY_HAL_ALLOCATOR_H
#define FERRY_HAL_ALLOCATOR_H

#include <pthread.h>
#include <stddef.h>

#include "base/ring.h"
#include "ferry/buffer.h"
#include "hal/ledger.h"

// Enough for the 2^48 bytes that an address space has.
enum { FERRY_SIZE_CLASSES = 8 * 40 };

typedef struct ferry_allocator {
  pthread_mutex_t mutex;  // guards everything below
  ferry_link_t by_class[FERRY_MEMORY_MODE_COUNT][FERRY_SIZE_CLASSES];
  ferry_link_t by_age;
  size_t cached_bytes;
  size_t cache_limit;
  size_t live_bytes;       // of the allocations in use
  size_t requested_bytes;  // the same, before rounding
} ferry_allocator_t;

void ferry_allocator_init(ferry_allocator_t *allocator);

// Every buffer must have been given back.
void ferry_allocator_deinit(ferry_device_t *device);

// A buffer from the cache or the driver, complete but for its reference count.
ferry_status_t ferry_allocator_take(ferry_device_t *device, ferry_memory_t memory, size_t size,
                                    ferry_ledger_t *ledger, ferry_buffer_t **out_buffer);

void ferry_allocator_give(ferry_buffer_t *buffer);

// Tells the running trace how much memory is in use, as each change to that does.
void ferry_allocator_sample(ferry_device_t *device);

#endif  // FERRY_HAL_ALLOCATOR_H
