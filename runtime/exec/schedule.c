// When a call runs, and on which thread: after the calls that it follows, on an executor thread or
// on one that would otherwise only wait for it. A call that is held back occupies no thread.

#include "base/options.h"
#include "base/status.h"
#include "base/thread.h"
#include "exec/call.h"
#include "exec/executable.h"
#include "hal/device.h"

enum {
  BRIEF_NS = 50 * 1000,  // a few hand-offs between threads
  TIMEOUT_MARGIN = 8,    // a waiter takes on a call that would fit in its time-out this often
  SPIN_NS = 150 * 1000,
  WAITS_ASLEEP = 64,  // after a spin in vain: the calls are long, or the machine has no spare core
};

// One for the process, since calls may follow those of other devices. It is never held for long.
static struct {
  pthread_mutex_t mutex;
  pthread_cond_t on_idle;
  ferry_link_t in_flight;
  size_t busy;  // calls in flight, and released ones that their last thread is still freeing
} schedule = {
    .mutex = PTHREAD_MUTEX_INITIALIZER,
    .on_idle = PTHREAD_COND_INITIALIZER,
    .in_flight = {&schedule.in_flight, &schedule.in_flight},
};

static void lock(void) { pthread_mutex_lock(&schedule.mutex); }

static void unlock(void) { pthread_mutex_unlock(&schedule.mutex); }

// The threads that would have ended them stayed in the parent.
static void forget_calls(void) {
  ferry_ring_init(&schedule.in_flight);
  schedule.busy = 0;
  pthread_cond_init(&schedule.on_idle, NULL);
  unlock();
}

__attribute__((constructor)) static void watch_forks(void) {
  pthread_atfork(lock, unlock, forget_calls);
}

static ferry_task_queue_t *threads_of(const ferry_call_t *call) {
  return call->run.executable->device->host_threads;
}

static bool has_custom_call(const ferry_thunks_t *thunks) {
  FERRY_FOREACH (thunk, *thunks) {
    if (thunk->kind == FERRY_THUNK_CUSTOM_CALL) return true;
    if (!ferry_thunk_has_bodies(thunk)) continue;
    FERRY_FOREACH (body, thunk->control.bodies) {
      if (has_custom_call(body)) return true;
    }
  }
  return false;
}

// Where data or a handler steers, one call's time says nothing of the next's, which may never end.
static bool keeps_its_pace(const ferry_plan_t *plan) {
  FERRY_FOREACH (control, plan->controls) {
    if (control->data_dependent) return false;
  }
  return !has_custom_call(&plan->thunks);
}

static void execute_and_time(ferry_call_t *call) {
  ferry_executable_t *executable = call->run.executable;
  uint64_t start = ferry_now_ns();
  ferry_call_execute(call);
  uint64_t elapsed = ferry_now_ns() - start;
  uint64_t fastest = executable->fastest_ns;
  if (call->status || (fastest && fastest <= elapsed)) return;
  if (keeps_its_pace(&executable->plan)) executable->fastest_ns = elapsed;
}

// Whether a thread that must be free again in `limit_ns` can run the call. Needs the lock.
static bool fits(const ferry_call_t *call, uint64_t limit_ns) {
  const ferry_executable_t *executable = call->run.executable;
  // A GPU may put it behind another call's work, whereas a CPU's thread does its own.
  if (!executable->device->facts.info.threads && schedule.busy > 1) return false;
  uint64_t fastest = executable->fastest_ns;
  return call->borrows_threads && fastest && fastest <= limit_ns;
}

// A call whose time is unknown must go to an executor thread. If it then proves brief, most of its
// cost is waking that thread and then the waiter, so both spin, unless the kernels need the cores.
static bool is_worth_spinning_for(const ferry_call_t *call) {
  const ferry_executable_t *executable = call->run.executable;
  if (!call->borrows_threads || executable->fastest_ns || executable->waits_asleep > 0)
    return false;
  FERRY_FOREACH (kernel, executable->plan.kernels) {
    if (kernel->workgroups > 1 && executable->device->facts.info.threads) return false;
  }
  return true;
}

static bool ends_while_spinning(const ferry_call_t *call) {
  ferry_executable_t *executable = call->run.executable;
  if (executable->waits_asleep > 0) executable->waits_asleep--;
  if (!is_worth_spinning_for(call)) return false;
  if (ferry_spin_until(&call->ended, SPIN_NS)) return true;
  executable->waits_asleep = WAITS_ASLEEP;
  return false;
}

static void cut_edges(ferry_call_t *call) {
  for (size_t i = 0; i < call->edge_count; i++) ferry_ring_remove(&call->edges[i].link);
  call->unmet_edges = 0;
}

static void inherit_failure(ferry_call_t *call, const ferry_call_t *earlier) {
  cut_edges(call);
  call->status = ferry_status_clone(earlier->status);
  if (!earlier->inherited_status) {
    call->status = ferry_status_prefix(call->status, "an earlier call failed");
  }
  call->inherited_status = true;
}

// Gives a call that is free to start to the executor threads. One that has failed needs none, and
// false then leaves it to this thread to end.
static bool hand_off(ferry_call_t *call) {
  if (call->status) return false;
  call->task.lingers = is_worth_spinning_for(call);
  ferry_status_t status = ferry_task_queue_submit(threads_of(call), &call->task);
  if (status) call->status = status;  // otherwise it is the running thread's to write
  return !status;
}

// Returns `here`, with the followers that this thread is to run or end put in front.
static ferry_call_t *free_followers(ferry_call_t *call, ferry_call_t *here, bool has_time) {
  while (!ferry_ring_is_empty(&call->followers)) {
    ferry_edge_t *edge = FERRY_CONTAINER_OF(call->followers.next, ferry_edge_t, link);
    ferry_call_t *follower = edge->follower;
    ferry_ring_remove(&edge->link);
    follower->unmet_edges--;
    if (call->status) inherit_failure(follower, call);
    if (follower->unmet_edges > 0) continue;
    bool stays = has_time && !here && threads_of(follower) == threads_of(call);
    if (!stays && hand_off(follower)) continue;
    follower->next_here = here;
    here = follower;
  }
  return here;
}

// Runs a call and ends it. A thread that `has_time` goes on down the chain of its followers.
static void run_here(ferry_call_t *call, bool has_time) {
  while (call) {
    (call->borrows_threads ? execute_and_time : ferry_call_execute)(call);
    lock();
    ferry_ring_remove(&call->in_flight);
    atomic_store_explicit(&call->ended, true, memory_order_release);
    pthread_cond_broadcast(&call->on_end);
    ferry_call_t *next = free_followers(call, call->next_here, has_time);
    if (call->released) {
      unlock();
      ferry_call_destroy(call);
      lock();
    }
    if (--schedule.busy == 0) pthread_cond_broadcast(&schedule.on_idle);
    unlock();
    call = next;
  }
}

static void run_task(ferry_task_t *task) {
  run_here(FERRY_CONTAINER_OF(task, ferry_call_t, task), true);
}

static void enter(ferry_call_t *call) {
  call->task.run = run_task;
  ferry_ring_append(&schedule.in_flight, &call->in_flight);
  schedule.busy++;
}

static void follow(ferry_call_t *call, ferry_call_t *earlier) {
  if (!ferry_call_has_ended(earlier)) {
    ferry_edge_t *edge = &call->edges[call->edge_count++];
    edge->follower = call;
    ferry_ring_append(&earlier->followers, &edge->link);
    call->unmet_edges++;
  } else if (earlier->status) {
    inherit_failure(call, earlier);
  }
}

static ferry_status_t read_options(const ferry_call_options_t *given, ferry_call_options_t *out) {
  *out = (ferry_call_options_t){0};
  FERRY_TRY(ferry_read_options(given, out, sizeof *out));
  for (size_t i = 0; i < out->after_count; i++) {
    if (out->after && out->after[i]) continue;
    return ferry_fail(FERRY_INVALID_ARGUMENT, "call %zu of those to follow is NULL", i);
  }
  return NULL;
}

ferry_status_t ferry_executable_start(ferry_executable_t *executable,
                                      ferry_buffer_t *const *arguments, size_t argument_count,
                                      const ferry_call_options_t *options,
                                      ferry_call_t **out_call) {
  *out_call = NULL;
  ferry_call_options_t chosen;
  FERRY_TRY(read_options(options, &chosen));
  ferry_status_t status;
  ferry_call_t *call =
      ferry_call_create(executable, arguments, argument_count, chosen.after_count, &status);
  if (!call) return status;
  if (chosen.out_results) ferry_call_give_results(call, chosen.out_results);
  call->borrows_threads = chosen.borrows_threads;

  lock();
  enter(call);
  for (size_t i = 0; i < chosen.after_count && !call->status; i++) follow(call, chosen.after[i]);
  bool here = call->unmet_edges == 0 && (fits(call, BRIEF_NS) || !hand_off(call));
  unlock();
  if (here) run_here(call, false);
  *out_call = call;
  return NULL;
}

ferry_status_t ferry_executable_call(ferry_executable_t *executable,
                                     ferry_buffer_t *const *arguments, size_t argument_count,
                                     ferry_call_t **out_call) {
  return ferry_executable_start(executable, arguments, argument_count, NULL, out_call);
}

ferry_status_t ferry_executable_run(ferry_executable_t *executable,
                                    ferry_buffer_t *const *arguments, size_t argument_count,
                                    ferry_call_t **out_call) {
  *out_call = NULL;
  ferry_status_t status;
  ferry_call_t *call = ferry_call_create(executable, arguments, argument_count, 0, &status);
  if (!call) return status;
  lock();
  enter(call);
  unlock();
  run_here(call, false);
  status = ferry_status_clone(call->status);
  if (status) {
    ferry_call_destroy(call);
    return status;
  }
  *out_call = call;
  return NULL;
}

static void wait_for(ferry_call_t *call, uint64_t timeout_ns) {
  FERRY_HOST_ZONE(FERRY_ZONE_WAIT, "wait for call", NULL);
  uint64_t deadline = ferry_deadline_after(timeout_ns);
  if (timeout_ns >= SPIN_NS && timeout_ns != FERRY_FOREVER && ends_while_spinning(call)) return;
  lock();
  // A thread that runs the call cannot leave it when its time is up.
  bool has_time = timeout_ns == FERRY_FOREVER || fits(call, timeout_ns / TIMEOUT_MARGIN);
  bool here = has_time && ferry_task_queue_reclaim(threads_of(call), &call->task);
  if (!here) {
    ferry_task_queue_hurry(threads_of(call), &call->task);
    while (!ferry_call_has_ended(call)) {
      if (!ferry_wait_until(&call->on_end, &schedule.mutex, deadline)) break;
    }
  }
  unlock();
  if (here) run_here(call, false);
}

ferry_status_t ferry_call_wait(ferry_call_t *call, uint64_t timeout_ns) {
  if (timeout_ns > 0 && !ferry_call_has_ended(call)) wait_for(call, timeout_ns);
  if (!ferry_call_has_ended(call)) return ferry_fail(FERRY_TIMEOUT, "the call is still running");
  return ferry_status_clone(call->status);
}

void ferry_call_cancel(ferry_call_t *call) {
  ferry_run_cancel(&call->run);
  lock();
  bool here = call->unmet_edges > 0 || ferry_task_queue_reclaim(threads_of(call), &call->task);
  cut_edges(call);
  unlock();
  if (here) run_here(call, false);  // which ends it at once
}

ferry_status_t ferry_call_cancel_all(uint64_t timeout_ns) {
  uint64_t deadline = ferry_deadline_after(timeout_ns);
  lock();
  for (ferry_link_t *at = schedule.in_flight.next; at != &schedule.in_flight; at = at->next) {
    ferry_run_cancel(&FERRY_CONTAINER_OF(at, ferry_call_t, in_flight)->run);
  }
  while (schedule.busy && ferry_wait_until(&schedule.on_idle, &schedule.mutex, deadline)) continue;
  size_t busy = schedule.busy;
  unlock();
  return busy ? ferry_fail(FERRY_TIMEOUT, "calls are still running: %zu", busy) : NULL;
}

void ferry_call_release(ferry_call_t *call) {
  if (!call) return;
  lock();
  call->released = true;
  bool ended = ferry_call_has_ended(call);
  unlock();
  if (ended) ferry_call_destroy(call);
}
