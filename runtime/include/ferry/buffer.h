// Device memory, and the host's access to it.

#ifndef FERRY_BUFFER_H
#define FERRY_BUFFER_H

#include <stddef.h>

#include "ferry/device.h"
#include "ferry/status.h"

// Every buffer starts at a multiple of this.
#define FERRY_BUFFER_ALIGNMENT 64

typedef struct ferry_buffer ferry_buffer_t;

// A part of a buffer in the host's address space.
typedef struct ferry_mapping ferry_mapping_t;

// Allocates `size` bytes, which may be 0, with undefined contents. The buffer retains the device.
//
// Fails with FERRY_UNSUPPORTED for a mode that the device lacks.
FERRY_API ferry_status_t ferry_buffer_allocate(ferry_device_t *device, ferry_memory_t memory,
                                               size_t size, ferry_buffer_t **out_buffer);

// Makes a buffer of the caller's memory, with no copy, in a mode that the device can import.
//
// `data` must be aligned to FERRY_BUFFER_ALIGNMENT, and `size` above 0. On success, `release` is
// called once the buffer has no more users, on whichever thread was the last; it may be NULL.
// Fails with FERRY_UNSUPPORTED in any other mode.
FERRY_API ferry_status_t ferry_buffer_import(ferry_device_t *device, ferry_memory_t memory,
                                             void *data, size_t size,
                                             void (*release)(void *context), void *context,
                                             ferry_buffer_t **out_buffer);

FERRY_API void ferry_buffer_retain(ferry_buffer_t *buffer);

// Accepts NULL.
FERRY_API void ferry_buffer_release(ferry_buffer_t *buffer);

FERRY_API size_t ferry_buffer_size(const ferry_buffer_t *buffer);

FERRY_API ferry_memory_t ferry_buffer_memory(const ferry_buffer_t *buffer);

// None of what follows waits for calls or submissions that use the buffer.

// Copies `length` bytes from the host, in any memory mode, and returns once they have landed.
FERRY_API ferry_status_t ferry_buffer_write(ferry_buffer_t *buffer, size_t offset,
                                            const void *source, size_t length);

// Copies `length` bytes to the host, in any memory mode.
FERRY_API ferry_status_t ferry_buffer_read(ferry_buffer_t *buffer, size_t offset, void *destination,
                                           size_t length);

// Maps `length` bytes of `buffer` into the host's address space.
//
// The mapping retains the buffer, and through it the device, until it is released.
// Fails with FERRY_NOT_MAPPABLE for device-local memory; use ferry_buffer_read there.
FERRY_API ferry_status_t ferry_buffer_map(ferry_buffer_t *buffer, size_t offset, size_t length,
                                          ferry_mapping_t **out_mapping);

// The first of the mapped bytes, which may be read and written.
FERRY_API void *ferry_mapping_data(const ferry_mapping_t *mapping);

// Accepts NULL.
FERRY_API void ferry_mapping_release(ferry_mapping_t *mapping);

#endif  // FERRY_BUFFER_H
