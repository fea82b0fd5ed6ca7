// A host handler works on copies of its tensors, in the frame's exchange. In every memory mode the
// stream makes those copies, so they are ordered and counted like a readback's and an upload's.

#include "exec/host_call.h"

#include "base/float_mode.h"
#include "exec/callee.h"
#include "exec/invocation.h"
#include "exec/loader.h"

struct ferry_host_call {
  const ferry_thunk_t *thunk;
  const ferry_handler_t *handler;
  const uint64_t *offsets;   // in the exchange, for each operand and result
  size_t first_computation;  // among the program's
};

typedef struct ferry_host_visit {
  ferry_run_t *run;
  ferry_callee_t *const *callees;  // one for each of the call's computations
} visit_t;

static bool same_slice(ferry_slice_t a, ferry_slice_t b) {
  return a.buffer == b.buffer && a.offset == b.offset && a.length == b.length;
}

// Tensors with one slice, such as a result and the operand that it aliases, share one copy.
static const uint64_t *lay_out_exchange(const ferry_loader_t *loader,
                                        const ferry_plan_call_t *call) {
  size_t count = ferry_call_tensor_count(call);
  uint64_t *offsets = FERRY_NEW(loader->arena, uint64_t, count);
  uint64_t end = 0;
  for (size_t i = 0; i < count; i++) {
    ferry_slice_t slice = ferry_call_tensor(call, i)->slice;
    size_t first = 0;
    while (!same_slice(ferry_call_tensor(call, first)->slice, slice)) first++;
    offsets[i] = first < i ? offsets[first] : end;
    if (first == i) end = ferry_offset_after(end, slice.length);
  }
  ferry_program_t *program = loader->program;
  program->exchange_bytes = FERRY_MAX(program->exchange_bytes, FERRY_MAX(end, 1));
  program->call_tensor_count = FERRY_MAX(program->call_tensor_count, count);
  return offsets;
}

const ferry_host_call_t *ferry_load_host_call(const ferry_loader_t *loader,
                                              const ferry_thunk_t *thunk,
                                              const ferry_handler_t *handler) {
  ferry_program_t *program = loader->program;
  ferry_host_call_t *host_call = FERRY_NEW(loader->arena, ferry_host_call_t, 1);
  *host_call = (ferry_host_call_t){thunk, handler, lay_out_exchange(loader, thunk->call),
                                   program->computations.count};
  FERRY_FOREACH (computation, thunk->call->computations) {
    ferry_plan_t plan = *computation->plan;
    FERRY_PUSH(loader->arena, program->computations, NULL);
    ferry_status_t status =
        ferry_executable_create(loader->device, &plan, loader->memory, loader->mode,
                                &program->computations.items[program->computations.count - 1]);
    status = ferry_status_prefix(status, "@%s", computation->name);
    ferry_loader_require(loader, ferry_call_blame(thunk, status));
  }
  return host_call;
}

// The wait also lets the last call's uploads leave the exchange, and keeps effects in order, so a
// call with no operands needs it too.
static ferry_status_t fetch_operands(ferry_run_t *run, ferry_frame_t *frame,
                                     const ferry_plan_call_t *call) {
  for (size_t i = 0; i < call->operands.count; i++) {
    ferry_range_t source = ferry_slice_range(call->operands.items[i].slice, false);
    if (!source.length) continue;
    FERRY_TRY(ferry_stream_download(&frame->stream, &source, frame->call_tensors[i].data));
  }
  FERRY_TRY(ferry_run_round_trip(run, frame, call->site));
  return ferry_run_check_cancelled(run);  // the driver may have dropped the copies
}

static ferry_status_t send_results(ferry_frame_t *frame, const ferry_plan_call_t *call) {
  for (size_t i = 0; i < call->results.count; i++) {
    ferry_range_t destination = ferry_slice_range(call->results.items[i].slice, true);
    if (!destination.length) continue;
    const void *source = frame->call_tensors[call->operands.count + i].data;
    FERRY_TRY(ferry_stream_upload(&frame->stream, source, &destination));
  }
  return NULL;
}

static ferry_status_t run_handler(const ferry_host_call_t *host_call,
                                  ferry_invocation_t *invocation) {
  const ferry_thunk_t *thunk = host_call->thunk;
  FERRY_HOST_ZONE(FERRY_ZONE_HANDLER, thunk->call->target, thunk->location);
  ferry_status_t status = host_call->handler->run(invocation, host_call->handler->context);
  ferry_float_mode_reset();  // in case the handler left another
  return ferry_call_blame(thunk, status);
}

ferry_status_t ferry_run_host_call(ferry_run_t *run, ferry_frame_t *frame,
                                   const ferry_host_call_t *host_call) {
  const ferry_plan_call_t *call = host_call->thunk->call;
  for (size_t i = 0; i < ferry_call_tensor_count(call); i++) {
    frame->call_tensors[i] = ferry_describe_tensor(ferry_call_tensor(call, i));
    frame->call_tensors[i].data = frame->exchange + host_call->offsets[i];
  }
  frame->stream.location = host_call->thunk->location;
  FERRY_TRY(fetch_operands(run, frame, call));
  visit_t visit = {run, frame->callees + host_call->first_computation};
  ferry_invocation_t invocation = {call, frame->stream.device, frame->call_tensors, &visit, NULL};
  FERRY_TRY(run_handler(host_call, &invocation));
  FERRY_TRY(ferry_run_check_cancelled(run));  // the handler may have stopped short
  return send_results(frame, call);
}

bool ferry_invocation_cancelled(const ferry_invocation_t *invocation) {
  return invocation->visit && ferry_run_is_cancelled(invocation->visit->run);
}

ferry_status_t ferry_invocation_run(ferry_invocation_t *invocation, size_t computation,
                                    const void *const *arguments, size_t argument_count,
                                    void *const *results, size_t result_count) {
  const visit_t *visit = invocation->visit;
  if (!visit) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "a device handler cannot run a computation; use ferry_invocation_record");
  }
  const ferry_plan_call_t *call = invocation->call;
  FERRY_TRY(ferry_check_computation(call, computation, argument_count, result_count));
  return ferry_status_prefix(ferry_callee_run(visit->callees[computation], visit->run,
                                              call->computation_site, arguments, results),
                             "@%s", call->computations.items[computation].name);
}
