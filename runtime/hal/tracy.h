// Sends zones on to Tracy's client. Unless the build has FERRY_TRACY, these do nothing.

#ifndef FERRY_HAL_TRACY_H
#define FERRY_HAL_TRACY_H

#include "hal/trace.h"

// A device's zones. The caller holds the traces' lock.
void ferry_tracy_open_queue(ferry_trace_queue_t *queue);
void ferry_tracy_send(const ferry_trace_queue_t *queue, const ferry_zone_t *zones, size_t count);

// One of the host's, on its own thread.
uint64_t ferry_tracy_begin(const ferry_zone_t *zone);
void ferry_tracy_end(uint64_t begun);

#endif  // FERRY_HAL_TRACY_H
