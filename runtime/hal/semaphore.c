// Timeline semaphores, and the host's waits for them.

#include <inttypes.h>
#include <stdlib.h>

#include "base/status.h"
#include "base/thread.h"
#include "hal/device.h"
#include "hal/timeline.h"
#include "hal/trace.h"

void ferry_timeline_init(ferry_timeline_t *timeline) {
  pthread_mutex_init(&timeline->mutex, NULL);
  pthread_cond_init(&timeline->changed, NULL);
  ferry_ring_init(&timeline->held);
}

void ferry_timeline_deinit(ferry_timeline_t *timeline) {
  pthread_cond_destroy(&timeline->changed);
  pthread_mutex_destroy(&timeline->mutex);
}

// Tells waiters on the host and in the queue of a change that was made under the lock. The device
// is retained first, since a waiter that wakes may release the semaphore and all else.
static void publish_and_unlock(ferry_device_t *device) {
  ferry_device_retain(device);
  pthread_cond_broadcast(&device->timeline.changed);
  pthread_mutex_unlock(&device->timeline.mutex);
  ferry_queue_advance(device);
  ferry_device_release(device);
}

ferry_status_t ferry_semaphore_create(ferry_device_t *device, uint64_t value,
                                      ferry_semaphore_t **out_semaphore) {
  ferry_semaphore_t *semaphore = *out_semaphore = malloc(sizeof *semaphore);
  if (!semaphore) return ferry_fail_no_memory();
  *semaphore = (ferry_semaphore_t){.device = device, .value = value};
  ferry_refcount_init(&semaphore->references);
  ferry_refcount_init(&semaphore->holders);
  ferry_device_retain(device);
  return NULL;
}

void ferry_semaphore_retain(ferry_semaphore_t *semaphore) {
  ferry_refcount_retain(&semaphore->references);
}

void ferry_semaphore_release(ferry_semaphore_t *semaphore) {
  if (!semaphore || !ferry_refcount_release(&semaphore->references)) return;
  pthread_mutex_lock(&semaphore->device->timeline.mutex);
  semaphore->abandoned = true;
  publish_and_unlock(semaphore->device);
  ferry_semaphore_let_go(semaphore);
}

void ferry_semaphore_let_go(ferry_semaphore_t *semaphore) {
  if (!ferry_refcount_release(&semaphore->holders)) return;
  ferry_status_free(semaphore->failure);
  ferry_device_release(semaphore->device);
  free(semaphore);
}

ferry_status_t ferry_semaphore_query(ferry_semaphore_t *semaphore, uint64_t *out_value) {
  pthread_mutex_lock(&semaphore->device->timeline.mutex);
  *out_value = semaphore->value;
  ferry_status_t status = ferry_status_clone(semaphore->failure);
  pthread_mutex_unlock(&semaphore->device->timeline.mutex);
  return status;
}

ferry_status_t ferry_semaphore_signal(ferry_semaphore_t *semaphore, uint64_t value) {
  pthread_mutex_lock(&semaphore->device->timeline.mutex);
  ferry_status_t status = ferry_status_clone(semaphore->failure);
  if (!status && value <= semaphore->value) {
    status = ferry_fail(FERRY_INVALID_ARGUMENT,
                        "cannot signal %" PRIu64 ": the semaphore is already at %" PRIu64, value,
                        semaphore->value);
  }
  if (!status) semaphore->value = value;
  publish_and_unlock(semaphore->device);
  return status;
}

void ferry_semaphore_fail(ferry_semaphore_t *semaphore, ferry_status_t failure) {
  pthread_mutex_lock(&semaphore->device->timeline.mutex);
  if (!semaphore->failure) semaphore->failure = ferry_status_clone(failure);
  publish_and_unlock(semaphore->device);
  ferry_status_free(failure);
}

ferry_status_t ferry_timepoints_check(const ferry_device_t *device,
                                      const ferry_timepoint_t *timepoints, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!timepoints[i].semaphore || timepoints[i].semaphore->device != device) {
      return ferry_fail(FERRY_INVALID_ARGUMENT,
                        "timepoint %zu needs a semaphore of the same device", i);
    }
  }
  return NULL;
}

bool ferry_timepoints_settled(const ferry_timepoint_t *timepoints, size_t count, size_t needed,
                              ferry_status_t *out_status) {
  *out_status = NULL;
  size_t reached = 0;
  const ferry_semaphore_t *stuck = NULL;
  for (size_t i = 0; i < count; i++) {
    const ferry_semaphore_t *semaphore = timepoints[i].semaphore;
    if (semaphore->value >= timepoints[i].value) {
      reached++;
    } else if (!stuck && (semaphore->failure || (semaphore->abandoned && !semaphore->signallers))) {
      stuck = semaphore;
    }
  }
  if (reached >= needed) return true;
  if (!stuck) return false;
  *out_status = stuck->failure
                    ? ferry_status_clone(stuck->failure)
                    : ferry_fail(FERRY_CANCELLED, "a semaphore was released before its signal");
  return true;
}

static ferry_status_t wait_for(const ferry_timepoint_t *timepoints, size_t count, size_t needed,
                               uint64_t timeout_ns) {
  if (count == 0 || !timepoints[0].semaphore) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a wait needs at least one semaphore");
  }
  ferry_device_t *device = timepoints[0].semaphore->device;
  FERRY_TRY(ferry_timepoints_check(device, timepoints, count));
  // A wait counts even if it finds its value reached, or the count would depend on timing.
  if (timeout_ns > 0 && !device->driver->meter) ferry_ledger_post_one(FERRY_COUNTER_WAITS, device);

  FERRY_HOST_ZONE(FERRY_ZONE_WAIT, "wait for semaphore", NULL);
  ferry_timeline_t *timeline = &device->timeline;
  uint64_t deadline = ferry_deadline_after(timeout_ns);
  ferry_status_t status;
  pthread_mutex_lock(&timeline->mutex);
  for (bool in_time = true; !ferry_timepoints_settled(timepoints, count, needed, &status);) {
    if (!in_time) {
      status = ferry_fail(FERRY_TIMEOUT, "the wait for a semaphore timed out");
      break;
    }
    in_time = ferry_wait_until(&timeline->changed, &timeline->mutex, deadline);
  }
  pthread_mutex_unlock(&timeline->mutex);
  return status;
}

ferry_status_t ferry_semaphore_wait(ferry_semaphore_t *semaphore, uint64_t value,
                                    uint64_t timeout_ns) {
  return wait_for(&(ferry_timepoint_t){semaphore, value}, 1, 1, timeout_ns);
}

ferry_status_t ferry_semaphore_wait_all(const ferry_timepoint_t *timepoints, size_t count,
                                        uint64_t timeout_ns) {
  return wait_for(timepoints, count, count, timeout_ns);
}

ferry_status_t ferry_semaphore_wait_any(const ferry_timepoint_t *timepoints, size_t count,
                                        uint64_t timeout_ns) {
  return wait_for(timepoints, count, 1, timeout_ns);
}
