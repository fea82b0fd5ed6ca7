// The task queue. While any task waits, one thread is kept idle to watch the clock for it.

#include "base/task_queue.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/status.h"
#include "base/thread.h"

enum { PATIENCE_NS = 10 * 1000 * 1000, LINGER_NS = 50 * 1000 };

struct ferry_task_queue {
  const char *name;
  uint32_t width;

  pthread_mutex_t mutex;  // guards everything below
  pthread_cond_t changed;
  ferry_link_t waiting;
  uint32_t running;
  uint64_t last_start_ns;
  bool stopping;
  bool lingering;      // an idle thread is spinning, and so needs no signal
  atomic_bool wanted;  // ends that spin, which reads it without the mutex
  bool orphaned;       // destroyed by one of its own threads, which must free it
  uint32_t thread_count;
  pthread_t threads[FERRY_TASK_QUEUE_THREADS];
};

static void *serve(void *context);

static void free_queue(ferry_task_queue_t *queue) {
  pthread_cond_destroy(&queue->changed);
  pthread_mutex_destroy(&queue->mutex);
  free(queue);
}

// Has an idle thread look at the waiting tasks.
static ferry_status_t call_for_thread(ferry_task_queue_t *queue) {
  if (queue->lingering) {
    queue->wanted = true;
    return NULL;
  }
  if (queue->running < queue->thread_count) {
    pthread_cond_signal(&queue->changed);
    return NULL;
  }
  if (queue->thread_count == FERRY_TASK_QUEUE_THREADS) return NULL;
  ferry_status_t status =
      ferry_thread_start(queue->name, serve, queue, &queue->threads[queue->thread_count]);
  if (!status) queue->thread_count++;
  if (queue->thread_count == 0) return status;
  ferry_status_free(status);  // the threads that there are will get to the task
  return NULL;
}

static uint64_t earliest_start(const ferry_task_queue_t *queue, const ferry_task_t *task) {
  if (task->hurried || queue->running < queue->width) return 0;
  return queue->last_start_ns + (uint64_t)(queue->running - queue->width + 1) * PATIENCE_NS;
}

// Waits until a task may start. Returns NULL once the queue stops.
static ferry_task_t *next_task(ferry_task_queue_t *queue) {
  while (!queue->stopping) {
    uint64_t deadline = UINT64_MAX;
    if (!ferry_ring_is_empty(&queue->waiting)) {
      ferry_task_t *task = FERRY_CONTAINER_OF(queue->waiting.next, ferry_task_t, link);
      uint64_t now = ferry_now_ns();
      deadline = earliest_start(queue, task);
      if (now >= deadline) {
        ferry_ring_remove(&task->link);
        queue->last_start_ns = now;
        return task;
      }
    }
    ferry_wait_until(&queue->changed, &queue->mutex, deadline);
  }
  return NULL;
}

static void linger(ferry_task_queue_t *queue) {
  if (queue->lingering || !ferry_ring_is_empty(&queue->waiting)) return;
  queue->lingering = true;
  queue->wanted = false;
  pthread_mutex_unlock(&queue->mutex);
  ferry_spin_until(&queue->wanted, LINGER_NS);
  pthread_mutex_lock(&queue->mutex);
  queue->lingering = false;
}

static void *serve(void *context) {
  ferry_task_queue_t *queue = context;
  pthread_mutex_lock(&queue->mutex);
  for (ferry_task_t *task; (task = next_task(queue));) {
    queue->running++;
    if (!ferry_ring_is_empty(&queue->waiting)) ferry_status_free(call_for_thread(queue));
    bool lingers = task->lingers;  // the task may free itself
    pthread_mutex_unlock(&queue->mutex);
    task->run(task);
    pthread_mutex_lock(&queue->mutex);
    queue->running--;
    if (lingers) linger(queue);
  }
  bool orphaned = queue->orphaned;
  pthread_mutex_unlock(&queue->mutex);
  if (orphaned) free_queue(queue);
  return NULL;
}

ferry_status_t ferry_task_queue_create(const char *name, uint32_t width,
                                       ferry_task_queue_t **out_queue) {
  ferry_task_queue_t *queue = *out_queue = calloc(1, sizeof *queue);
  if (!queue) return ferry_fail_no_memory();
  queue->name = name;
  queue->width = width;
  // Whoever ends a thread's lingering still holds this, and must not put that thread to sleep.
  queue->mutex = (pthread_mutex_t)PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
  pthread_cond_init(&queue->changed, NULL);
  ferry_ring_init(&queue->waiting);
  return NULL;
}

void ferry_task_queue_destroy(ferry_task_queue_t *queue) {
  if (!queue) return;
  pthread_mutex_lock(&queue->mutex);
  queue->stopping = true;
  pthread_cond_broadcast(&queue->changed);
  pthread_mutex_unlock(&queue->mutex);

  bool on_own_thread = false;
  for (uint32_t i = 0; i < queue->thread_count; i++) {
    if (pthread_equal(queue->threads[i], pthread_self())) {
      on_own_thread = true;
      pthread_detach(queue->threads[i]);
    } else {
      pthread_join(queue->threads[i], NULL);
    }
  }
  queue->orphaned = on_own_thread;  // no other thread is left to see this
  if (!on_own_thread) free_queue(queue);
}

ferry_status_t ferry_task_queue_submit(ferry_task_queue_t *queue, ferry_task_t *task) {
  task->hurried = false;
  pthread_mutex_lock(&queue->mutex);
  // If other tasks are waiting, a thread has been called for already.
  ferry_status_t status = ferry_ring_is_empty(&queue->waiting) ? call_for_thread(queue) : NULL;
  if (!status) ferry_ring_append(&queue->waiting, &task->link);
  pthread_mutex_unlock(&queue->mutex);
  return status;
}

void ferry_task_queue_hurry(ferry_task_queue_t *queue, ferry_task_t *task) {
  pthread_mutex_lock(&queue->mutex);
  if (!ferry_ring_is_empty(&task->link)) {
    task->hurried = true;
    ferry_ring_remove(&task->link);
    ferry_ring_prepend(&queue->waiting, &task->link);
    pthread_cond_signal(&queue->changed);
  }
  pthread_mutex_unlock(&queue->mutex);
}

bool ferry_task_queue_reclaim(ferry_task_queue_t *queue, ferry_task_t *task) {
  pthread_mutex_lock(&queue->mutex);
  bool waiting = !ferry_ring_is_empty(&task->link);
  ferry_ring_remove(&task->link);
  pthread_mutex_unlock(&queue->mutex);
  return waiting;
}
