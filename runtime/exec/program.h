// Thunks as they are loaded on a device. Each maximal run of commands, those of device handlers
// included, has become one command buffer, whose slots are the call's buffers. The other thunks
// are a step each.

#ifndef FERRY_EXEC_PROGRAM_H
#define FERRY_EXEC_PROGRAM_H

#include <stddef.h>

#include "exec/plan.h"
#include "ferry/command_buffer.h"

typedef struct ferry_host_call ferry_host_call_t;
typedef struct ferry_step ferry_step_t;
typedef FERRY_LIST(ferry_step_t) ferry_steps_t;

struct ferry_step {
  ferry_command_buffer_t *commands;  // if this is NULL, the step is the thunk
  const ferry_thunk_t *thunk;
  ferry_steps_t *bodies;  // one for each of the thunk's
  const ferry_host_call_t *host_call;
};

// One plan's constants, and their place in FERRY_BUFFER_CONSTANTS.
typedef struct ferry_constants {
  const uint8_t *data;
  ferry_span_t span;
} ferry_constants_t;

// The steps of a whole plan. Zeroed, it is empty.
typedef struct ferry_program {
  ferry_arena_t arena;  // owns the lists
  ferry_steps_t steps;
  FERRY_LIST(ferry_command_buffer_t *) command_buffers;  // a reference to each
  FERRY_LIST(ferry_library_t *) libraries;               // likewise
  FERRY_LIST(ferry_kernel_t *) kernels;                  // likewise
  size_t staging_words;                                  // for the widest readback, or the tallies

  bool steers_on_device;  // the plan does, or a computation that a device handler recorded

  // The plan's own, and after them what device handlers add.
  uint64_t temporary_bytes;
  uint64_t constant_bytes;
  FERRY_LIST(ferry_constants_t) constants;

  // For host handlers: the most that one needs, and a reference to each computation of theirs.
  uint64_t exchange_bytes;  // not 0 if there is any
  size_t call_tensor_count;
  FERRY_LIST(ferry_executable_t *) computations;
} ferry_program_t;

// Where the next thing can start, after `size` bytes at `offset`. Saturates, so that a sum which is
// too large is refused when it is allocated.
static inline uint64_t ferry_offset_after(uint64_t offset, uint64_t size) {
  const uint64_t limit = (uint64_t)1 << 60;
  uint64_t end = FERRY_MIN(offset, limit) + FERRY_MIN(size, limit);
  return (uint64_t)ferry_round_up((int64_t)end, FERRY_BUFFER_ALIGNMENT);
}

// Loads a verified plan's kernels and records its commands. The plan must outlive the program,
// which needs ferry_program_deinit whether this succeeds or not.
ferry_status_t ferry_program_load(ferry_program_t *program, const ferry_plan_t *plan,
                                  ferry_device_t *device, ferry_memory_t memory,
                                  ferry_exec_mode_t mode);

void ferry_program_deinit(ferry_program_t *program);

#endif  // FERRY_EXEC_PROGRAM_H
