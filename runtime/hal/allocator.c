// The caching allocator. The driver is never called under the lock, since freeing may wait for it.

#include "hal/allocator.h"

#include <stdlib.h>

#include "base/host_memory.h"
#include "base/macros.h"
#include "base/status.h"
#include "hal/buffer.h"
#include "hal/device.h"
#include "hal/trace.h"

enum { SMALLEST_CACHE_LIMIT = 64 << 20 };

typedef struct {
  size_t index;
  size_t size;
} size_class_t;

// Classes are like floats with three fraction bits, in units of the alignment.
static size_class_t class_of(size_t size) {
  size_t units = size ? (size - 1) / FERRY_BUFFER_ALIGNMENT : 0;
  size_t exponent = units < 16 ? 0 : (size_t)(60 - __builtin_clzll(units));
  size_t significand = units >> exponent;
  return (size_class_t){8 * exponent + significand,
                        ((significand + 1) << exponent) * FERRY_BUFFER_ALIGNMENT};
}

void ferry_allocator_init(ferry_allocator_t *allocator) {
  *allocator =
      (ferry_allocator_t){.mutex = PTHREAD_MUTEX_INITIALIZER, .cache_limit = SMALLEST_CACHE_LIMIT};
  ferry_ring_init(&allocator->by_age);
  for (int memory = 0; memory < FERRY_MEMORY_MODE_COUNT; memory++) {
    for (int i = 0; i < FERRY_SIZE_CLASSES; i++) ferry_ring_init(&allocator->by_class[memory][i]);
  }
}

void ferry_allocator_deinit(ferry_device_t *device) {
  ferry_device_trim(device);
  pthread_mutex_destroy(&device->allocator.mutex);
}

static void uncache(ferry_allocator_t *allocator, ferry_buffer_t *buffer) {
  ferry_ring_remove(&buffer->cached.by_class);
  ferry_ring_remove(&buffer->cached.by_age);
  allocator->cached_bytes -= buffer->allocation.size;
}

// What to claim for it. A size that no address space holds is left for the driver to refuse: that
// is safe, and is how the contract suite finds out whether it can.
static size_t host_bytes(const ferry_device_t *device, const ferry_allocation_t *allocation) {
  bool on_host =
      device->facts.info.uses_host_memory || allocation->memory == FERRY_MEMORY_HOST_LOCAL;
  return on_host && allocation->size < (size_t)1 << 47 ? allocation->size : 0;
}

// Called with the lock, which it drops.
static void shrink_and_unlock(ferry_device_t *device, size_t limit) {
  ferry_allocator_t *allocator = &device->allocator;
  ferry_link_t *evicted = NULL;  // a chain through `next`
  for (ferry_link_t *next = allocator->by_age.next; allocator->cached_bytes > limit;) {
    ferry_link_t *oldest = next;
    next = next->next;
    uncache(allocator, FERRY_CONTAINER_OF(oldest, ferry_buffer_t, cached.by_age));
    oldest->next = evicted;
    evicted = oldest;
  }
  pthread_mutex_unlock(&allocator->mutex);

  while (evicted) {
    ferry_buffer_t *buffer = FERRY_CONTAINER_OF(evicted, ferry_buffer_t, cached.by_age);
    evicted = evicted->next;
    ferry_host_memory_release(host_bytes(device, &buffer->allocation));
    device->driver->deallocate(device->handle, &buffer->allocation);
    free(buffer);
  }
}

void ferry_device_trim(ferry_device_t *device) {
  pthread_mutex_lock(&device->allocator.mutex);
  shrink_and_unlock(device, 0);
}

static ferry_status_t ask_driver(ferry_device_t *device, ferry_allocation_t *allocation,
                                 ferry_ledger_t *ledger) {
  size_t claim = host_bytes(device, allocation);
  if (!ferry_host_memory_claim(claim)) return ferry_fail_no_room(claim);
  ledger->counters[FERRY_COUNTER_DEVICE_ALLOCATIONS]++;
  ferry_status_t status = device->driver->allocate(device->handle, allocation);
  if (status) ferry_host_memory_release(claim);
  return status;
}

// Asks for the whole of the size's class. If that is refused, it frees the cache and asks for no
// more than is needed, which may be all that the device allows.
static ferry_status_t make_buffer(ferry_device_t *device, ferry_memory_t memory, size_t size,
                                  ferry_ledger_t *ledger, ferry_buffer_t **out_buffer) {
  ferry_buffer_t *buffer = malloc(sizeof *buffer);
  if (!buffer) return ferry_fail_no_memory();
  *buffer = (ferry_buffer_t){.device = device,
                             .allocation = {.memory = memory, .size = class_of(size).size}};
  ferry_status_t status = ask_driver(device, &buffer->allocation, ledger);
  if (ferry_status_code(status) == FERRY_OUT_OF_MEMORY) {
    ferry_status_free(status);
    ferry_device_trim(device);
    size_t units = size ? (size - 1) / FERRY_BUFFER_ALIGNMENT + 1 : 1;
    buffer->allocation.size = units * FERRY_BUFFER_ALIGNMENT;
    status = ask_driver(device, &buffer->allocation, ledger);
  }
  if (status) {
    free(buffer);
    return status;
  }
  *out_buffer = buffer;
  return NULL;
}

// Needs the lock, which keeps the samples in order.
static void sample(const ferry_device_t *device) {
  if (!ferry_is_tracing()) return;
  ferry_trace_memory(device->facts.info.name, device->allocator.requested_bytes);
}

void ferry_allocator_sample(ferry_device_t *device) {
  pthread_mutex_lock(&device->allocator.mutex);
  sample(device);
  pthread_mutex_unlock(&device->allocator.mutex);
}

static void count_live(ferry_device_t *device, const ferry_buffer_t *buffer) {
  ferry_allocator_t *allocator = &device->allocator;
  allocator->live_bytes += buffer->allocation.size;
  allocator->cache_limit = FERRY_MAX(allocator->cache_limit, allocator->live_bytes);
  allocator->requested_bytes += buffer->size;
  sample(device);
  _Atomic uint64_t *peak = &device->totals[FERRY_COUNTER_PEAK_DEVICE_BYTES];
  if (allocator->requested_bytes > *peak) *peak = allocator->requested_bytes;
}

static ferry_status_t take(ferry_device_t *device, ferry_memory_t memory, size_t size,
                           ferry_ledger_t *ledger, ferry_buffer_t **out_buffer) {
  ferry_allocator_t *allocator = &device->allocator;
  size_class_t size_class = class_of(size);
  if (size_class.index >= FERRY_SIZE_CLASSES) return ferry_fail_no_memory();
  ferry_link_t *cached = &allocator->by_class[memory][size_class.index];

  pthread_mutex_lock(&allocator->mutex);
  // The latest is the likeliest to be in the processor's caches.
  ferry_buffer_t *latest =
      ferry_ring_is_empty(cached)
          ? NULL
          : FERRY_CONTAINER_OF(cached->previous, ferry_buffer_t, cached.by_class);
  if (!latest || latest->allocation.size < size) {
    pthread_mutex_unlock(&allocator->mutex);
    FERRY_TRY(make_buffer(device, memory, size, ledger, out_buffer));
    pthread_mutex_lock(&allocator->mutex);
  } else {
    *out_buffer = latest;
    uncache(allocator, latest);
  }
  (*out_buffer)->size = size;
  count_live(device, *out_buffer);
  pthread_mutex_unlock(&allocator->mutex);
  return NULL;
}

ferry_status_t ferry_allocator_take(ferry_device_t *device, ferry_memory_t memory, size_t size,
                                    ferry_ledger_t *ledger, ferry_buffer_t **out_buffer) {
  ferry_status_t status = take(device, memory, size, ledger, out_buffer);
  if (!status) return NULL;
  return ferry_status_prefix(status, "cannot allocate %zu bytes of %s memory on %s", size,
                             ferry_memory_name(memory), device->facts.info.name);
}

void ferry_allocator_give(ferry_buffer_t *buffer) {
  ferry_allocator_t *allocator = &buffer->device->allocator;
  const ferry_allocation_t *allocation = &buffer->allocation;
  ferry_link_t *cached = &allocator->by_class[allocation->memory][class_of(allocation->size).index];

  pthread_mutex_lock(&allocator->mutex);
  ferry_ring_append(cached, &buffer->cached.by_class);
  ferry_ring_append(&allocator->by_age, &buffer->cached.by_age);
  allocator->cached_bytes += allocation->size;
  allocator->live_bytes -= allocation->size;
  allocator->requested_bytes -= buffer->size;
  sample(buffer->device);
  shrink_and_unlock(buffer->device, allocator->cache_limit);
}
