// Threads and deadlines.

#include "base/thread.h"

#include <signal.h>
#include <string.h>
#include <time.h>

#include "base/float_mode.h"
#include "base/macros.h"

enum { NS_PER_SECOND = 1000000000 };

ferry_status_t ferry_thread_start(const char *name, void *(*body)(void *), void *context,
                                  pthread_t *out_thread) {
  FERRY_DEFAULT_FLOAT_MODE();  // for the new thread to inherit
  // A thread inherits its creator's mask. Faults stay open, so that crash handlers still run.
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  sigset_t blocked;
  sigset_t before;
  sigfillset(&blocked);
  for (size_t i = 0; i < FERRY_COUNT_OF(faults); i++) sigdelset(&blocked, faults[i]);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  int error = pthread_create(out_thread, NULL, body, context);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  if (error) {
    char reason[128];
    return ferry_fail(FERRY_OUT_OF_MEMORY, "cannot start a thread: %s",
                      strerror_r(error, reason, sizeof reason));
  }
  pthread_setname_np(*out_thread, name);
  return NULL;
}

uint64_t ferry_now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

uint64_t ferry_deadline_after(uint64_t timeout_ns) {
  uint64_t deadline;
  return __builtin_add_overflow(ferry_now_ns(), timeout_ns, &deadline) ? UINT64_MAX : deadline;
}

bool ferry_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t deadline_ns) {
  if (deadline_ns == UINT64_MAX) return pthread_cond_wait(condition, mutex) == 0;
  if (ferry_now_ns() >= deadline_ns) return false;
  struct timespec deadline = {.tv_sec = (time_t)(deadline_ns / NS_PER_SECOND),
                              .tv_nsec = (long)(deadline_ns % NS_PER_SECOND)};
  return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &deadline) == 0;
}

bool ferry_spin_until(const atomic_bool *flag, uint64_t limit_ns) {
  uint64_t deadline = ferry_deadline_after(limit_ns);
  while (!atomic_load_explicit(flag, memory_order_acquire)) {
    if (ferry_now_ns() >= deadline) return false;
    ferry_spin_pause();
  }
  return true;
}
