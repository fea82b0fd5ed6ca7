// The state that a device's semaphores and its queue share.
//
// One lock covers all of a device's semaphores. So a wait on several of them, by the host or by a
// submission, sees them at one instant and cannot miss a signal. Calls use no semaphores, and never
// meet this lock.

#ifndef FERRY_HAL_TIMELINE_H
#define FERRY_HAL_TIMELINE_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/refcount.h"
#include "base/ring.h"
#include "ferry/semaphore.h"

typedef struct ferry_timeline {
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  ferry_link_t held;  // submissions that are still waiting
} ferry_timeline_t;

struct ferry_semaphore {
  ferry_refcount_t references;  // the application's
  ferry_refcount_t holders;     // submissions, and one for all the references together
  ferry_device_t *device;       // retained

  // Guarded by the timeline's lock.
  uint64_t value;
  ferry_status_t failure;
  bool abandoned;     // no references are left, so the host will never signal it
  size_t signallers;  // submissions that will
  size_t suspects;    // those of them that may be stranded; 0 outside a search for such
};

void ferry_timeline_init(ferry_timeline_t *timeline);
void ferry_timeline_deinit(ferry_timeline_t *timeline);

// Fails with FERRY_INVALID_ARGUMENT unless each timepoint has a semaphore of this device.
ferry_status_t ferry_timepoints_check(const ferry_device_t *device,
                                      const ferry_timepoint_t *timepoints, size_t count);

// Whether a wait for `needed` of the timepoints is over; if so, with what status. Needs the lock.
bool ferry_timepoints_settled(const ferry_timepoint_t *timepoints, size_t count, size_t needed,
                              ferry_status_t *out_status);

// Drops one of a semaphore's holders.
void ferry_semaphore_let_go(ferry_semaphore_t *semaphore);

// Starts or fails every held submission whose wait is over. The caller has changed a semaphore, has
// dropped the lock, and keeps the device alive.
void ferry_queue_advance(ferry_device_t *device);

#endif  // FERRY_HAL_TIMELINE_H
