// A computation runs in a frame of its own, on the thread of the handler that invokes it.

#include "exec/callee.h"

#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "exec/executable.h"
#include "exec/verify.h"
#include "hal/buffer.h"

struct ferry_callee {
  const ferry_executable_t *executable;
  ferry_frame_t *frame;
  ferry_mapping_t *staging;   // of host-local memory, for each of the buffers in turn
  ferry_control_t *controls;  // which count, but are not reported
  size_t buffer_count;
  ferry_buffer_t *buffers[];  // the arguments, and then the results
};

ferry_status_t ferry_callee_create(const ferry_executable_t *executable, ferry_ledger_t *ledger,
                                   ferry_callee_t **out_callee) {
  const ferry_plan_t *plan = &executable->plan;
  size_t count = plan->arguments.count + plan->results.count;
  ferry_callee_t *callee = *out_callee =
      calloc(1, sizeof *callee + count * sizeof(ferry_buffer_t *) +
                    plan->controls.count * sizeof(ferry_control_t));
  if (!callee) return ferry_fail_no_memory();
  callee->executable = executable;
  callee->controls = (ferry_control_t *)(callee->buffers + count);
  callee->buffer_count = count;
  uint64_t staging_bytes = 0;
  for (size_t i = 0; i < count; i++) {
    size_t size = ferry_plan_tensor_info(plan, i)->byte_size;
    FERRY_TRY(ferry_buffer_create(executable->device, executable->memory, size, ledger,
                                  &callee->buffers[i]));
    staging_bytes += size;
  }
  FERRY_TRY(ferry_make_staging(executable->device, FERRY_MAX(staging_bytes, 1), ledger,
                               &callee->staging));
  return ferry_frame_create(executable, ledger, &callee->frame);
}

void ferry_callee_destroy(ferry_callee_t *callee) {
  if (!callee) return;
  ferry_frame_destroy(callee->frame);
  ferry_mapping_release(callee->staging);
  for (size_t i = 0; i < callee->buffer_count; i++) ferry_buffer_release(callee->buffers[i]);
  free(callee);
}

void ferry_callee_hold(const ferry_callee_t *callee, ferry_ledger_t *ledger) {
  for (size_t i = 0; i < callee->buffer_count; i++) ferry_ledger_hold(ledger, callee->buffers[i]);
  ferry_frame_hold(callee->frame, ledger);
}

static ferry_range_t whole_buffer(const ferry_callee_t *callee, size_t index, bool written) {
  return (ferry_range_t){(uint32_t)(FERRY_BUFFER_FIRST_ARGUMENT + index), written, 0,
                         callee->buffers[index]->size};
}

// Leaves the stream idle if it succeeds.
static ferry_status_t run_staged(ferry_callee_t *callee, ferry_run_t *run,
                                 const void *const *arguments, void *const *results) {
  ferry_stream_t *stream = &callee->frame->stream;
  size_t argument_count = callee->executable->plan.arguments.count;
  uint8_t *staged = ferry_mapping_data(callee->staging);
  FERRY_TRY(ferry_run_check_cancelled(run));
  for (size_t i = 0; i < argument_count; i++) {
    ferry_range_t range = whole_buffer(callee, i, true);
    if (!range.length) continue;
    FERRY_TRY(ferry_stream_upload(stream, memcpy(staged, arguments[i], range.length), &range));
    staged += range.length;
  }
  FERRY_TRY(ferry_run_steps(run, callee->frame, &callee->executable->program.steps));
  const uint8_t *fetched = staged;
  for (size_t i = argument_count; i < callee->buffer_count; i++) {
    ferry_range_t range = whole_buffer(callee, i, false);
    if (range.length) FERRY_TRY(ferry_stream_download(stream, &range, staged));
    staged += range.length;
  }
  FERRY_TRY(ferry_run_round_trip(run, callee->frame, *run->payer));
  FERRY_TRY(
      ferry_run_check_cancelled(run));  // a device ends a cancelled loop as if it had finished
  for (size_t i = argument_count; i < callee->buffer_count; i++) {
    size_t size = callee->buffers[i]->size;
    if (size) memcpy(results[i - argument_count], fetched, size);
    fetched += size;
  }
  return NULL;
}

ferry_status_t ferry_callee_run(ferry_callee_t *callee, ferry_run_t *run, uint32_t site,
                                const void *const *arguments, void *const *results) {
  ferry_stream_t *stream = &callee->frame->stream;
  FERRY_TRY(ferry_frame_start(callee->frame, callee->buffers, &run->cancelled, &run->ledger));
  ferry_control_t *outer_controls = run->controls;
  const uint32_t *outer_payer = run->payer;
  ferry_stream_t *outer_stream = ferry_run_set_interruptible(run, stream);
  run->controls = callee->controls;
  if (!outer_payer) run->payer = &site;

  ferry_status_t status = run_staged(callee, run, arguments, results);
  if (status) status = ferry_stream_finish(stream, status);
  ferry_stream_unbind(stream);

  run->payer = outer_payer;
  run->controls = outer_controls;
  ferry_run_set_interruptible(run, outer_stream);
  return status;
}
