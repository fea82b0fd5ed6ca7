// The interpreter for steps. It issues device work without waiting for it, except at a readback
// or a host handler.

#include "exec/executor.h"

#include "base/float_mode.h"
#include "exec/executable.h"
#include "exec/frame.h"
#include "exec/host_call.h"
#include "hal/stream.h"

ferry_status_t ferry_run_round_trip(const ferry_run_t *run, ferry_frame_t *frame, uint32_t site) {
  ferry_stream_t *stream = &frame->stream;
  if (run->payer) site = *run->payer;
  if (stream->trace) {
    stream->location = run->executable->plan.sites.items[site].location;
    stream->cause = run->executable->plan.sites.items[site].cause;
  }
  return ferry_stream_round_trip(stream, site);
}

static ferry_status_t upload(ferry_frame_t *frame, const ferry_thunk_t *thunk) {
  frame->stream.location = thunk->location;
  FERRY_FOREACH (scalar, thunk->transfer.scalars) {
    ferry_range_t destination = ferry_slice_range(scalar->slice, true);
    FERRY_TRY(ferry_stream_store(&frame->stream, &destination, frame->registers[scalar->reg]));
  }
  return NULL;
}

static ferry_status_t read_back(ferry_run_t *run, ferry_frame_t *frame,
                                const ferry_thunk_t *thunk) {
  const ferry_transfer_t *scalars = thunk->transfer.scalars.items;
  size_t count = thunk->transfer.scalars.count;
  frame->stream.location = thunk->location;
  for (size_t i = 0; i < count; i++) {
    ferry_range_t source = ferry_slice_range(scalars[i].slice, false);
    frame->staging[i] = 0;
    FERRY_TRY(ferry_stream_download(&frame->stream, &source, &frame->staging[i]));
  }
  if (thunk->transfer.steers) run->controls[thunk->transfer.control].round_trips++;
  FERRY_TRY(ferry_run_round_trip(run, frame, thunk->transfer.site));
  for (size_t i = 0; i < count; i++) frame->registers[scalars[i].reg] = frame->staging[i];
  return NULL;
}

ferry_status_t ferry_run_check_cancelled(const ferry_run_t *run) {
  if (!ferry_run_is_cancelled(run)) return NULL;
  return ferry_fail(FERRY_CANCELLED, "the call was cancelled");
}

static ferry_status_t run_body(ferry_run_t *run, ferry_frame_t *frame, const ferry_step_t *step,
                               size_t body) {
  FERRY_TRY(ferry_run_check_cancelled(run));
  run->controls[step->thunk->control.index].iterations++;
  return ferry_run_steps(run, frame, &step->bodies[body]);
}

static uint64_t selector_of(const ferry_frame_t *frame, const ferry_step_t *step) {
  return frame->registers[step->thunk->control.selector.reg];
}

static ferry_status_t run_loop(ferry_run_t *run, ferry_frame_t *frame, const ferry_step_t *step) {
  while (selector_of(frame, step)) FERRY_TRY(run_body(run, frame, step, 0));
  return NULL;
}

static ferry_status_t run_case(ferry_run_t *run, ferry_frame_t *frame, const ferry_step_t *step) {
  uint64_t last = step->thunk->control.bodies.count - 1;
  return run_body(run, frame, step, FERRY_MIN(selector_of(frame, step), last));
}

// A batch is half as long as all before it, so a loop wastes at most a third of what is issued once
// it has passed the first few.
static ferry_status_t run_batches(ferry_run_t *run, ferry_frame_t *frame,
                                  const ferry_step_t *step) {
  enum { SHORTEST = 2, LONGEST = 32 };
  uint64_t issued = 0;
  do {
    uint64_t end = issued + FERRY_MIN(FERRY_MAX(issued / 2, SHORTEST), LONGEST);
    for (; issued < end; issued++) FERRY_TRY(run_body(run, frame, step, 0));
    FERRY_TRY(ferry_run_steps(run, frame, &step->bodies[1]));
  } while (selector_of(frame, step));
  return NULL;
}

static ferry_status_t run_step(ferry_run_t *run, ferry_frame_t *frame, const ferry_step_t *step) {
  if (step->commands) return ferry_stream_execute(&frame->stream, step->commands);
  const ferry_thunk_t *thunk = step->thunk;
  switch (thunk->kind) {
    case FERRY_THUNK_SCALAR:
      ferry_scalar_run(thunk->scalar.items, thunk->scalar.count, frame->registers);
      return NULL;
    case FERRY_THUNK_UPLOAD:
      return upload(frame, thunk);
    case FERRY_THUNK_READBACK:
      return read_back(run, frame, thunk);
    case FERRY_THUNK_CUSTOM_CALL:
      return ferry_run_host_call(run, frame, step->host_call);
    case FERRY_THUNK_WHILE:
      return run_loop(run, frame, step);
    case FERRY_THUNK_CASE:
      return run_case(run, frame, step);
    case FERRY_THUNK_BATCHES:
      return run_batches(run, frame, step);
    case FERRY_THUNK_DEVICE_WHILE:
    case FERRY_THUNK_DEVICE_CASE:
    case FERRY_THUNK_DISPATCH:
    case FERRY_THUNK_COPY:
    case FERRY_THUNK_FILL:
      break;
  }
  return ferry_fail(FERRY_INTERNAL, "a command was left out of its command buffer");
}

ferry_status_t ferry_run_steps(ferry_run_t *run, ferry_frame_t *frame, const ferry_steps_t *steps) {
  FERRY_FOREACH (step, *steps) FERRY_TRY(run_step(run, frame, step));
  return NULL;
}

ferry_stream_t *ferry_run_set_interruptible(ferry_run_t *run, ferry_stream_t *stream) {
  pthread_mutex_lock(&run->mutex);
  ferry_stream_t *replaced = run->interruptible;
  run->interruptible = stream;
  pthread_mutex_unlock(&run->mutex);
  return replaced;
}

void ferry_run_cancel(ferry_run_t *run) {
  pthread_mutex_lock(&run->mutex);
  __atomic_store_n(&run->cancelled, true, __ATOMIC_RELAXED);
  if (run->interruptible) ferry_stream_interrupt(run->interruptible);
  pthread_mutex_unlock(&run->mutex);
}

// The tallies travel with the results, and so cost no wait of their own.
static ferry_status_t run_with_tallies(ferry_run_t *run, ferry_frame_t *frame) {
  const ferry_plan_t *plan = &run->executable->plan;
  ferry_range_t tallies = ferry_slice_range(plan->tallies, false);
  ferry_run_set_interruptible(run, &frame->stream);
  ferry_status_t status = ferry_run_check_cancelled(run);
  if (!status) status = ferry_run_steps(run, frame, &run->executable->program.steps);
  if (!status && tallies.length) {
    frame->stream.location = NULL;
    status = ferry_stream_download(&frame->stream, &tallies, frame->staging);
  }
  status = ferry_stream_finish(&frame->stream, status);
  ferry_run_set_interruptible(run, NULL);
  FERRY_TRY(status);
  for (size_t i = 0; i < tallies.length / sizeof(uint64_t); i++) {
    ferry_control_t *control = &run->controls[i];
    if (!ferry_strategy_is_on_device(control->strategy)) continue;
    uint64_t issued = control->iterations;
    control->iterations = frame->staging[i];
    if (issued) control->wasted_iterations = issued - control->iterations;
  }
  return ferry_run_check_cancelled(run);  // a device ends a cancelled loop as if it had finished
}

static ferry_status_t run_in_frame(ferry_run_t *run, ferry_frame_t *frame) {
  ferry_frame_hold(frame, &run->ledger);
  FERRY_TRY(ferry_frame_start(frame, run->buffers, &run->cancelled, &run->ledger));
  if (run->executable->program.steers_on_device) return run_with_tallies(run, frame);
  ferry_status_t status = ferry_run_steps(run, frame, &run->executable->program.steps);
  return ferry_stream_finish(&frame->stream, status);
}

// A device does not say which of its loops it was in, so this names the first few that there are.
static ferry_status_t name_loops(const ferry_plan_t *plan, ferry_status_t status) {
  enum { MOST_NAMED = 4 };
  size_t count = 0;
  FERRY_FOREACH (control, plan->controls) {
    if (!control->is_loop || ++count > MOST_NAMED + 1) continue;
    ferry_status_t longer = ferry_fail(FERRY_CANCELLED, "%s%s%s", ferry_status_message(status),
                                       count == 1 ? "; the program loops at " : ", ",
                                       count > MOST_NAMED ? "..." : control->location);
    ferry_status_free(status);
    status = longer;
  }
  return status;
}

ferry_status_t ferry_execute(ferry_run_t *run) {
  FERRY_TRY(ferry_run_check_cancelled(run));
  FERRY_HOST_ZONE(FERRY_ZONE_CALL, "call", run->executable->plan.origin.source_name);
  FERRY_DEFAULT_FLOAT_MODE();
  ferry_frame_t *frame;
  FERRY_TRY(ferry_frame_take(run->executable, &run->ledger, &frame));
  ferry_status_t status = run_in_frame(run, frame);
  ferry_stream_unbind(&frame->stream);
  ferry_frame_give(run->executable, frame);
  bool cancelled = ferry_status_code(status) == FERRY_CANCELLED;
  return cancelled ? name_loops(&run->executable->plan, status) : status;
}
