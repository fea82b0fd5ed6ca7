// Running commands on the CPU, and the memory that a stream keeps for it.

#ifndef FERRY_DRIVERS_CPU_COMMANDS_H
#define FERRY_DRIVERS_CPU_COMMANDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "drivers/cpu/stopwatch.h"
#include "drivers/cpu/thread_pool.h"
#include "ferry/driver.h"

// The most that any one of some dispatches needs.
typedef struct ferry_cpu_needs {
  uint64_t bindings;
  uint64_t scratch_bytes;
} ferry_cpu_needs_t;

// Starts zeroed but for its pool. It only grows, so work that has run before allocates nothing.
typedef struct ferry_cpu_workspace {
  ferry_cpu_pool_t *pool;
  const bool *cancelled;
  char **slots;  // the address of each
  size_t slot_capacity;
  void **bindings;  // of the running dispatch
  char *scratch;    // for each of the pool's threads
  ferry_cpu_needs_t capacity;
  ferry_cpu_stopwatch_t *stopwatch;  // NULL unless the work is traced
} ferry_cpu_workspace_t;

ferry_cpu_needs_t ferry_cpu_needs_of(const ferry_command_t *commands, size_t count);

void ferry_cpu_workspace_deinit(ferry_cpu_workspace_t *workspace);

ferry_status_t ferry_cpu_workspace_bind(ferry_cpu_workspace_t *workspace,
                                        const ferry_allocation_t *const *table, size_t count,
                                        const bool *cancelled);

ferry_status_t ferry_cpu_workspace_grow(ferry_cpu_workspace_t *workspace, ferry_cpu_needs_t needs);

static inline ferry_status_t ferry_cpu_workspace_reserve(ferry_cpu_workspace_t *workspace,
                                                         ferry_cpu_needs_t needs) {
  bool fits = needs.bindings <= workspace->capacity.bindings &&
              needs.scratch_bytes <= workspace->capacity.scratch_bytes;
  return fits ? NULL : ferry_cpu_workspace_grow(workspace, needs);
}

static inline void *ferry_cpu_address(const ferry_cpu_workspace_t *workspace,
                                      const ferry_range_t *range) {
  return workspace->slots[range->slot] + range->offset;
}

// memcpy, with no call for the sizes of the commonest scalars.
static inline void ferry_cpu_copy(void *destination, const void *source, size_t length) {
  if (length == 4) {
    memcpy(destination, source, 4);
  } else if (length == 1) {
    memcpy(destination, source, 1);
  } else {
    memcpy(destination, source, length);
  }
}

// Runs commands whose needs have been reserved, on a thread that has entered the pool. Returns
// false if it stopped early because the work was cancelled.
bool ferry_cpu_run_commands(const ferry_cpu_workspace_t *workspace, const ferry_command_t *commands,
                            size_t count);

#endif  // FERRY_DRIVERS_CPU_COMMANDS_H
