// Runs tasks on background threads, which are started only as they are needed.
//
// Tasks start in order, and normally no more than the queue's width run at once. So that a blocked
// or endless task holds up no other, one more is let in whenever none has started for a while, up
// to FERRY_TASK_QUEUE_THREADS in all. The while is 10 ms, and 10 more for each task beyond the
// width, so that a long line of tasks that are merely slow does not get a thread each.

#ifndef FERRY_BASE_TASK_QUEUE_H
#define FERRY_BASE_TASK_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/ring.h"
#include "ferry/status.h"

enum { FERRY_TASK_QUEUE_THREADS = 256 };

typedef struct ferry_task_queue ferry_task_queue_t;

// Lives in its submitter's memory. The queue does not touch it once `run` has been called.
typedef struct ferry_task {
  void (*run)(struct ferry_task *task);
  bool lingers;  // another is likely to follow, so its thread spins briefly before it sleeps
  ferry_link_t link;
  bool hurried;
} ferry_task_t;

// `name` is given to the threads, and must outlive the queue.
ferry_status_t ferry_task_queue_create(const char *name, uint32_t width,
                                       ferry_task_queue_t **out_queue);

// Waits for running tasks; none may be waiting to start. A task may destroy its own queue.
// Accepts NULL.
void ferry_task_queue_destroy(ferry_task_queue_t *queue);

// Fails only if there is no thread and none can be started.
ferry_status_t ferry_task_queue_submit(ferry_task_queue_t *queue, ferry_task_t *task);

// Starts a submitted task next, whatever the width: for a caller that is about to block on it, and
// so leaves a core free. Does nothing to a task that has started.
void ferry_task_queue_hurry(ferry_task_queue_t *queue, ferry_task_t *task);

// Takes back a submitted task and returns true, unless it has started or was taken back before.
bool ferry_task_queue_reclaim(ferry_task_queue_t *queue, ferry_task_t *task);

#endif  // FERRY_BASE_TASK_QUEUE_H
