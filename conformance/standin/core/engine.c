// Tasks, their dependencies, and the loop that runs them.

#include "core/engine.h"

#include <stdlib.h>

#include "base/ring.h"
#include "core/condition.h"
#include "core/memory.h"
#include "core/settings.h"

typedef struct edge {
  standin_task_t *task;
  struct edge *next;
} edge_t;

struct standin_task {
  unsigned references;  // one is the engine's, until the task ends
  unsigned blockers;    // dependencies that have not ended, and one until it is submitted
  uint64_t priority;
  bool wanted, ended;
  standin_command_t *command;
  standin_step_t *step;
  void *context;
  edge_t *successors;
  ferry_link_t ready;
};

static struct {
  bool started;
  size_t wanted;  // tasks that the engine must reach
  size_t unended;
  ferry_link_t ready;
  standin_outcome_t fault;
  uint64_t random_state;
  pthread_cond_t has_work, made_progress;
} engine = {
    .ready = {&engine.ready, &engine.ready},
    .has_work = PTHREAD_COND_INITIALIZER,
    .made_progress = PTHREAD_COND_INITIALIZER,
};

static _Thread_local bool is_engine;

bool standin_is_engine(void) { return is_engine; }

bool standin_engine_is_busy(void) { return engine.unended > 0; }

standin_outcome_t standin_engine_fault(void) { return engine.fault; }

static standin_outcome_t run_command(standin_task_t *task, void *unused) {
  (void)unused;
  if (!task->command) return STANDIN_OK;
  standin_outcome_t outcome = standin_command_run(task->command);
  standin_conditions_assign(NULL);
  return outcome;
}

standin_task_t *standin_task_create(standin_command_t *command) {
  return standin_task_create_step(command, run_command, NULL);
}

standin_task_t *standin_task_create_step(standin_command_t *command, standin_step_t *step,
                                         void *context) {
  standin_task_t *task = standin_new(sizeof *task);
  task->step = step;
  task->context = context;
  task->references = 2;
  task->blockers = 1;
  task->command = standin_command_retain(command);
  if (command) standin_command_count(command);
  if (engine.unended++ == 0) standin_fence_managed(true);
  return task;
}

void standin_task_hold(standin_task_t **holder, standin_task_t *task) {
  if (task) task->references++;
  if (*holder && --(*holder)->references == 0) free(*holder);
  *holder = task;
}

void standin_task_depend(standin_task_t *task, standin_task_t *earlier) {
  if (!earlier || earlier->ended) return;
  edge_t *edge = standin_new(sizeof *edge);
  *edge = (edge_t){task, earlier->successors};
  earlier->successors = edge;
  task->blockers++;
}

void standin_task_submit(standin_task_t *task) {
  if (--task->blockers > 0) return;
  task->priority = standin_random(&engine.random_state, UINT64_MAX);
  ferry_ring_append(&engine.ready, &task->ready);
}

// Tasks depend only on older ones and on those that they start, so while any is wanted, some are
// ready.
static standin_task_t *take_task(void) {
  standin_task_t *best = FERRY_CONTAINER_OF(engine.ready.next, standin_task_t, ready);
  for (ferry_link_t *link = best->ready.next; link != &engine.ready; link = link->next) {
    standin_task_t *task = FERRY_CONTAINER_OF(link, standin_task_t, ready);
    if (task->priority > best->priority) best = task;
  }
  ferry_ring_remove(&best->ready);
  return best;
}

static void end_task(standin_task_t *task) {
  task->ended = true;
  for (edge_t *edge = task->successors, *next; edge; edge = next) {
    next = edge->next;
    standin_task_submit(edge->task);
    free(edge);
  }
  standin_command_release(task->command);
  if (--engine.unended == 0) standin_fence_managed(false);
  if (task->wanted) {
    engine.wanted--;
    standin_refence();
    pthread_cond_broadcast(&engine.made_progress);
  }
  standin_task_hold(&task, NULL);
}

static void *run_engine(void *unused) {
  is_engine = true;
  pthread_mutex_lock(&standin_lock);
  for (;;) {
    while (!engine.wanted) pthread_cond_wait(&engine.has_work, &standin_lock);
    standin_task_t *task = take_task();
    if (!engine.fault) engine.fault = task->step(task, task->context);
    if (task->blockers == 0) end_task(task);
  }
  return unused;
}

bool standin_task_start(standin_task_t *task) {
  if (!task || task->ended) return true;
  if (!engine.started) {
    pthread_t thread;
    standin_require(pthread_create(&thread, NULL, run_engine, NULL) == 0,
                    "the stand-in cannot start its thread");
    pthread_setname_np(thread, "standin-engine");  // or it would pass for its creator
    pthread_detach(thread);
    engine.started = true;
  }
  engine.wanted += !task->wanted;
  task->wanted = true;
  pthread_cond_signal(&engine.has_work);
  return false;
}

standin_outcome_t standin_task_wait(standin_task_t *task) {
  standin_add(STANDIN_WAITS, 1);
  standin_task_t *held = NULL;
  standin_task_hold(&held, task);
  while (!standin_task_start(held)) pthread_cond_wait(&engine.made_progress, &standin_lock);
  standin_task_hold(&held, NULL);
  return engine.fault;
}
