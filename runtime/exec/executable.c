// Loading a plan on a device, and the loaded program's signature.

#include "exec/executable.h"

#include <stdlib.h>

#include "base/status.h"
#include "exec/verify.h"

static ferry_status_t load(ferry_executable_t *executable, ferry_exec_mode_t mode) {
  const ferry_plan_t *plan = &executable->plan;
  FERRY_HOST_ZONE(FERRY_ZONE_COMPILE, "load", plan->origin.source_name);
  FERRY_TRY(ferry_plan_verify(plan));
  ferry_program_t *program = &executable->program;
  FERRY_TRY(ferry_program_load(program, plan, executable->device, executable->memory, mode));
  FERRY_TRY(ferry_buffer_allocate(executable->device, executable->memory, program->constant_bytes,
                                  &executable->constants));
  FERRY_FOREACH (part, program->constants) {
    FERRY_TRY(ferry_buffer_write(executable->constants, part->span.offset, part->data,
                                 part->span.length));
  }
  return NULL;
}

ferry_status_t ferry_executable_create(ferry_device_t *device, ferry_plan_t *plan,
                                       ferry_memory_t memory, ferry_exec_mode_t mode,
                                       ferry_executable_t **out_executable) {
  *out_executable = NULL;
  ferry_plan_t taken = *plan;  // `plan` may itself be in the arena
  plan->arena.blocks = NULL;
  plan->arena.used = 0;
  taken.origin.build.memory = memory;
  taken.origin.build.exec = mode;

  ferry_executable_t *executable = malloc(sizeof *executable);
  if (!executable) {
    ferry_arena_reset(&taken.arena);
    return ferry_fail_no_memory();
  }
  *executable = (ferry_executable_t){.device = device, .memory = memory, .plan = taken};
  ferry_refcount_init(&executable->references);
  ferry_frame_pool_init(&executable->frames);
  ferry_device_retain(device);

  ferry_status_t status = load(executable, mode);
  if (status) {
    ferry_executable_release(executable);
    return status;
  }
  *out_executable = executable;
  return NULL;
}

void ferry_executable_retain(ferry_executable_t *executable) {
  ferry_refcount_retain(&executable->references);
}

void ferry_executable_release(ferry_executable_t *executable) {
  if (!executable || !ferry_refcount_release(&executable->references)) return;
  ferry_frame_pool_deinit(&executable->frames);
  ferry_program_deinit(&executable->program);
  ferry_buffer_release(executable->constants);
  ferry_arena_reset(&executable->plan.arena);
  ferry_device_release(executable->device);
  free(executable);
}

size_t ferry_executable_argument_count(const ferry_executable_t *executable) {
  return executable->plan.arguments.count;
}

size_t ferry_executable_result_count(const ferry_executable_t *executable) {
  return executable->plan.results.count;
}

const ferry_tensor_info_t *ferry_executable_argument(const ferry_executable_t *executable,
                                                     size_t index) {
  return index < executable->plan.arguments.count ? &executable->plan.arguments.items[index] : NULL;
}

const ferry_tensor_info_t *ferry_executable_result(const ferry_executable_t *executable,
                                                   size_t index) {
  return index < executable->plan.results.count ? &executable->plan.results.items[index] : NULL;
}
