// The state of turning a plan's thunks into steps. All of it runs under ferry_arena_run.

#ifndef FERRY_EXEC_LOADER_H
#define FERRY_EXEC_LOADER_H

#include "exec/program.h"

// A computation that a device handler records has a loader of its own, for the same program.
typedef struct ferry_loader {
  ferry_program_t *program;
  ferry_arena_t *arena;  // the program's
  ferry_device_t *device;
  ferry_memory_t memory;
  ferry_exec_mode_t mode;
  uint32_t slot_count;
  uint64_t scratch_start;  // in the temporaries: the first byte that a device handler may reserve

  const ferry_plan_t *plan;
  const ferry_span_t *buffers;  // where each of the plan's is; NULL if each has its own slot
  size_t first_kernel;          // among the program's
} ferry_loader_t;

static inline void ferry_loader_require(const ferry_loader_t *loader, ferry_status_t status) {
  if (status) ferry_arena_raise(loader->arena, status);
}

static inline ferry_span_t ferry_loader_span(const ferry_loader_t *loader, ferry_slice_t slice) {
  ferry_span_t whole =
      loader->buffers ? loader->buffers[slice.buffer] : (ferry_span_t){.slot = slice.buffer};
  return (ferry_span_t){NULL, whole.slot, whole.offset + slice.offset, slice.length};
}

// program.c

void ferry_load_kernels(ferry_loader_t *loader);

// Finds the plan's constants a place after those that the program already has.
ferry_span_t ferry_place_constants(const ferry_loader_t *loader);

// Raises unless each of the thunks can be a command.
void ferry_record_thunks(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                         const ferry_thunks_t *thunks);

// device_call.c

// Has a device handler record its commands, and checks them.
void ferry_record_call(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                       const ferry_thunk_t *thunk, const ferry_handler_t *handler);

// host_call.c

const ferry_host_call_t *ferry_load_host_call(const ferry_loader_t *loader,
                                              const ferry_thunk_t *thunk,
                                              const ferry_handler_t *handler);

#endif  // FERRY_EXEC_LOADER_H
