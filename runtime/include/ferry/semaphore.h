// Timeline semaphores: 64-bit values that only rise, and that order work on a device.

#ifndef FERRY_SEMAPHORE_H
#define FERRY_SEMAPHORE_H

#include <stddef.h>
#include <stdint.h>

#include "ferry/device.h"
#include "ferry/status.h"

// A time-out that never expires.
#define FERRY_FOREVER UINT64_MAX

// A semaphore retains its device. Any thread may use it at any time.
typedef struct ferry_semaphore ferry_semaphore_t;

// Reached once the semaphore is at `value` or above. These come in arrays, so they never gain a
// field.
typedef struct ferry_timepoint {
  ferry_semaphore_t *semaphore;
  uint64_t value;
} ferry_timepoint_t;

// Makes a semaphore that starts at `value`.
FERRY_API ferry_status_t ferry_semaphore_create(ferry_device_t *device, uint64_t value,
                                                ferry_semaphore_t **out_semaphore);

FERRY_API void ferry_semaphore_retain(ferry_semaphore_t *semaphore);

// Accepts NULL. After the last release, submissions that wait for a value which nothing is left to
// signal fail with FERRY_CANCELLED.
FERRY_API void ferry_semaphore_release(ferry_semaphore_t *semaphore);

// Gives the current value, and returns the semaphore's failure if it has one.
FERRY_API ferry_status_t ferry_semaphore_query(ferry_semaphore_t *semaphore, uint64_t *out_value);

// Raises the semaphore to `value`, which must be above its current one. Returns the semaphore's
// failure instead if it has one.
FERRY_API ferry_status_t ferry_semaphore_signal(ferry_semaphore_t *semaphore, uint64_t value);

// Stops the semaphore for good, and consumes `failure`. Every wait for a value that it has not
// reached gets that failure, on the host and in the queue. Only the first failure is kept.
FERRY_API void ferry_semaphore_fail(ferry_semaphore_t *semaphore, ferry_status_t failure);

// Waits for `value`, or fails with FERRY_TIMEOUT. A time-out of 0 polls.
FERRY_API ferry_status_t ferry_semaphore_wait(ferry_semaphore_t *semaphore, uint64_t value,
                                              uint64_t timeout_ns);

// The same for at least one timepoint, all of one device. Any one's failure ends the wait.
FERRY_API ferry_status_t ferry_semaphore_wait_all(const ferry_timepoint_t *timepoints, size_t count,
                                                  uint64_t timeout_ns);
FERRY_API ferry_status_t ferry_semaphore_wait_any(const ferry_timepoint_t *timepoints, size_t count,
                                                  uint64_t timeout_ns);

#endif  // FERRY_SEMAPHORE_H
