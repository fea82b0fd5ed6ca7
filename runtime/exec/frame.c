// Making frames, and each executable's pool of them.

#include "exec/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "exec/callee.h"
#include "exec/executable.h"
#include "exec/verify.h"
#include "hal/buffer.h"

ferry_status_t ferry_make_staging(ferry_device_t *device, size_t size, ferry_ledger_t *ledger,
                                  ferry_mapping_t **out_mapping) {
  ferry_buffer_t *buffer;
  FERRY_TRY(ferry_buffer_create(device, FERRY_MEMORY_HOST_LOCAL, size, ledger, &buffer));
  ferry_status_t status = ferry_buffer_map(buffer, 0, size, out_mapping);
  ferry_buffer_release(buffer);
  return status;
}

static ferry_status_t furnish_staging(ferry_frame_t *frame, ferry_ledger_t *ledger) {
  const ferry_program_t *program = &frame->executable->program;
  uint64_t exchange_offset = ferry_offset_after(0, program->staging_words * sizeof *frame->staging);
  uint64_t size = exchange_offset + program->exchange_bytes;
  if (size == 0) return NULL;
  FERRY_TRY(ferry_make_staging(frame->executable->device, size, ledger, &frame->staging_mapping));
  frame->staging = ferry_mapping_data(frame->staging_mapping);
  frame->exchange = (uint8_t *)frame->staging + exchange_offset;
  return NULL;
}

// Each list has an entry to spare, so that neither is empty, and the callees end in NULL.
static ferry_status_t furnish_host_calls(ferry_frame_t *frame, ferry_ledger_t *ledger) {
  const ferry_program_t *program = &frame->executable->program;
  frame->call_tensors = calloc(program->call_tensor_count + 1, sizeof *frame->call_tensors);
  frame->callees = calloc(program->computations.count + 1, sizeof(ferry_callee_t *));
  if (!frame->call_tensors || !frame->callees) return ferry_fail_no_memory();
  for (size_t i = 0; i < program->computations.count; i++) {
    FERRY_TRY(ferry_callee_create(program->computations.items[i], ledger, &frame->callees[i]));
  }
  return NULL;
}

static ferry_status_t furnish(ferry_frame_t *frame, ferry_ledger_t *ledger) {
  const ferry_executable_t *executable = frame->executable;
  ferry_device_t *device = executable->device;
  FERRY_TRY(ferry_buffer_create(device, executable->memory, executable->program.temporary_bytes,
                                ledger, &frame->temporaries));
  FERRY_TRY(furnish_staging(frame, ledger));
  if (executable->program.exchange_bytes) FERRY_TRY(furnish_host_calls(frame, ledger));

  frame->table = calloc(ferry_plan_buffer_count(&executable->plan), sizeof(ferry_allocation_t *));
  if (!frame->table) return ferry_fail_no_memory();
  frame->table[FERRY_BUFFER_TEMPORARIES] = &frame->temporaries->allocation;
  frame->table[FERRY_BUFFER_CONSTANTS] = &executable->constants->allocation;

  FERRY_TRY(ferry_stream_open(device, &frame->stream));
  // All of them, or a warm call could build the graph of a branch that no call had yet taken.
  FERRY_FOREACH (commands, executable->program.command_buffers) {
    FERRY_TRY(ferry_stream_prepare(&frame->stream, *commands, ledger));
  }
  return NULL;
}

ferry_status_t ferry_frame_create(const ferry_executable_t *executable, ferry_ledger_t *ledger,
                                  ferry_frame_t **out_frame) {
  *out_frame = NULL;
  ferry_frame_t *frame =
      calloc(1, sizeof *frame + executable->plan.registers.count * sizeof *frame->registers);
  if (!frame) return ferry_fail_no_memory();
  frame->executable = executable;
  ferry_status_t status = furnish(frame, ledger);
  if (status) {
    ferry_frame_destroy(frame);
    return status;
  }
  *out_frame = frame;
  return NULL;
}

void ferry_frame_destroy(ferry_frame_t *frame) {
  if (!frame) return;
  for (size_t i = 0; frame->callees && frame->callees[i]; i++)
    ferry_callee_destroy(frame->callees[i]);
  ferry_stream_close(&frame->stream);
  ferry_mapping_release(frame->staging_mapping);
  ferry_buffer_release(frame->temporaries);
  free(frame->callees);
  free(frame->call_tensors);
  free(frame->table);
  free(frame);
}

void ferry_frame_hold(const ferry_frame_t *frame, ferry_ledger_t *ledger) {
  ferry_ledger_hold(ledger, frame->temporaries);
  for (size_t i = 0; i < frame->executable->program.computations.count; i++) {
    ferry_callee_hold(frame->callees[i], ledger);
  }
}

ferry_status_t ferry_frame_start(ferry_frame_t *frame, ferry_buffer_t *const *buffers,
                                 const bool *cancelled, ferry_ledger_t *ledger) {
  const ferry_plan_t *plan = &frame->executable->plan;
  if (plan->registers.count > 0) {
    memcpy(frame->registers, plan->registers.items, plan->registers.count * sizeof(uint64_t));
  }
  size_t count = ferry_plan_buffer_count(plan);
  for (size_t i = FERRY_BUFFER_FIRST_ARGUMENT; i < count; i++) {
    frame->table[i] = &buffers[i - FERRY_BUFFER_FIRST_ARGUMENT]->allocation;
  }
  return ferry_stream_bind(&frame->stream, frame->table, count, cancelled, ledger);
}

void ferry_frame_pool_init(ferry_frame_pool_t *pool) {
  *pool = (ferry_frame_pool_t){.mutex = PTHREAD_MUTEX_INITIALIZER};
}

void ferry_frame_pool_deinit(ferry_frame_pool_t *pool) {
  for (size_t i = 0; i < pool->count; i++) ferry_frame_destroy(pool->idle[i]);
  pthread_mutex_destroy(&pool->mutex);
}

ferry_status_t ferry_frame_take(ferry_executable_t *executable, ferry_ledger_t *ledger,
                                ferry_frame_t **out_frame) {
  ferry_frame_pool_t *pool = &executable->frames;
  pthread_mutex_lock(&pool->mutex);
  *out_frame = pool->count ? pool->idle[--pool->count] : NULL;
  pthread_mutex_unlock(&pool->mutex);
  return *out_frame ? NULL : ferry_frame_create(executable, ledger, out_frame);
}

void ferry_frame_give(ferry_executable_t *executable, ferry_frame_t *frame) {
  ferry_frame_pool_t *pool = &executable->frames;
  pthread_mutex_lock(&pool->mutex);
  bool kept = pool->count < FERRY_IDLE_FRAMES;
  if (kept) pool->idle[pool->count++] = frame;
  pthread_mutex_unlock(&pool->mutex);
  if (!kept) ferry_frame_destroy(frame);
}
