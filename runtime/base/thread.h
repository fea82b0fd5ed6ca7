// Starting threads, and waiting with a deadline on a clock that never jumps.

#ifndef FERRY_BASE_THREAD_H
#define FERRY_BASE_THREAD_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "ferry/status.h"

// Starts a joinable thread that leaves the process's signals to the application's own threads.
// `name` shows in debuggers, and has at most 15 characters.
ferry_status_t ferry_thread_start(const char *name, void *(*body)(void *context), void *context,
                                  pthread_t *out_thread);

uint64_t ferry_now_ns(void);

// The time `timeout_ns` from now. It saturates at UINT64_MAX, which never comes.
uint64_t ferry_deadline_after(uint64_t timeout_ns);

// Like pthread_cond_wait, but returns false once the deadline has passed.
bool ferry_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t deadline_ns);

// Keeps the core until `flag` is set, or returns false once `limit_ns` have passed.
bool ferry_spin_until(const atomic_bool *flag, uint64_t limit_ns);

// One turn of a spinning wait.
static inline void ferry_spin_pause(void) {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("yield");
#endif
}

#endif  // FERRY_BASE_THREAD_H
