// Custom calls with a device handler, which records straight into the program's command buffers.
//
// Its commands then get their graph edges, their counts and their place in a device's loop like any
// others. That holds only if they keep to the call's own memory, so each is checked here.

#include "exec/invocation.h"
#include "exec/loader.h"
#include "exec/verify.h"
#include "hal/command_buffer.h"

typedef struct ferry_recording {
  const ferry_loader_t *loader;
  ferry_command_buffer_t *commands;
  uint64_t scratch_end;
  size_t checked;  // of the commands; a computation's were verified as a plan
  bool broken;     // a computation was left half recorded
} recording_t;

static bool contains(ferry_span_t outer, const ferry_range_t *range) {
  return ferry_range_contains(&(ferry_range_t){outer.slot, false, outer.offset, outer.length},
                              range);
}

static ferry_status_t check_range(const ferry_invocation_t *invocation,
                                  const ferry_range_t *range) {
  const recording_t *recording = invocation->recording;
  uint64_t start = recording->loader->scratch_start;
  ferry_span_t scratch = {NULL, FERRY_BUFFER_TEMPORARIES, start, recording->scratch_end - start};
  if (contains(scratch, range)) return NULL;
  const ferry_plan_call_t *call = invocation->call;
  for (size_t i = range->written ? call->operands.count : 0; i < ferry_call_tensor_count(call);
       i++) {
    if (contains(invocation->tensors[i].span, range)) return NULL;
  }
  return ferry_fail(FERRY_INVALID_ARGUMENT, "its handler %s and its scratch memory",
                    range->written ? "writes outside its results" : "reads outside its tensors");
}

// Checks what the handler has recorded since the last time.
static ferry_status_t check_commands(const ferry_invocation_t *invocation) {
  recording_t *recording = invocation->recording;
  const ferry_command_buffer_t *commands = recording->commands;
  if (commands->finished || recording->broken) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "its handler %s",
                      commands->finished ? "finished the command buffer, which is Ferry's to do"
                                         : "went on after a computation failed to be recorded");
  }
  for (; recording->checked < commands->list.count; recording->checked++) {
    const ferry_command_t *command = &commands->list.items[recording->checked];
    if (command->kind == FERRY_COMMAND_UPDATE) {
      return ferry_fail(FERRY_INVALID_ARGUMENT,
                        "its handler records an update, which a device's loop cannot hold; pass "
                        "values with fills");
    }
    for (uint32_t i = 0; i < command->range_count; i++) {
      FERRY_TRY(check_range(invocation, &command->ranges[i]));
    }
  }
  return NULL;
}

void ferry_record_call(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                       const ferry_thunk_t *thunk, const ferry_handler_t *handler) {
  const ferry_plan_call_t *call = thunk->call;
  size_t count = ferry_call_tensor_count(call);
  ferry_call_tensor_t *tensors = FERRY_NEW(loader->arena, ferry_call_tensor_t, count);
  for (size_t i = 0; i < count; i++) {
    tensors[i] = ferry_describe_tensor(ferry_call_tensor(call, i));
    tensors[i].span = ferry_loader_span(loader, ferry_call_tensor(call, i)->slice);
  }
  recording_t recording = {loader, commands, loader->scratch_start, commands->list.count, false};
  ferry_invocation_t invocation = {call, loader->device, tensors, .recording = &recording};
  ferry_loader_require(loader, ferry_command_buffer_label(commands, call->target, thunk->location));
  bool within_effect = commands->records_effects;  // this call may be in another's computation
  commands->records_effects |= call->has_effect;
  ferry_status_t status = handler->record(&invocation, handler->context);
  commands->records_effects = within_effect;
  if (!status) status = check_commands(&invocation);
  ferry_loader_require(loader, ferry_call_blame(thunk, status));
}

ferry_command_buffer_t *ferry_invocation_commands(ferry_invocation_t *invocation) {
  return invocation->recording ? invocation->recording->commands : NULL;
}

static ferry_status_t require_device_handler(const ferry_invocation_t *invocation) {
  if (invocation->recording) return NULL;
  return ferry_fail(FERRY_INVALID_ARGUMENT, "only a device handler can record commands");
}

// Every call's scratch memory starts at the same place, after the plan's own temporaries.
static ferry_span_t reserve(ferry_program_t *program, uint64_t *end, uint64_t size) {
  ferry_span_t span = {NULL, FERRY_BUFFER_TEMPORARIES, *end, size};
  *end = ferry_offset_after(*end, size);
  program->temporary_bytes = FERRY_MAX(program->temporary_bytes, *end);
  return span;
}

ferry_status_t ferry_invocation_scratch(ferry_invocation_t *invocation, size_t size,
                                        ferry_span_t *out_span) {
  FERRY_TRY(require_device_handler(invocation));
  recording_t *recording = invocation->recording;
  *out_span = reserve(recording->loader->program, &recording->scratch_end, size);
  return NULL;
}

// --- Computations ---

typedef struct {
  const ferry_invocation_t *invocation;
  const ferry_plan_t *plan;
  const ferry_span_t *arguments, *results;
} inlining_t;

// `spans` has the computation's arguments, and then its results.
static ferry_status_t check_span(const inlining_t *inlining, const ferry_span_t *spans,
                                 size_t index) {
  const ferry_plan_t *plan = inlining->plan;
  bool written = index >= plan->arguments.count;
  ferry_span_t span = spans[index];
  size_t size = ferry_plan_tensor_info(plan, index)->byte_size;
  if (span.buffer || span.length != size || span.offset % FERRY_BUFFER_ALIGNMENT) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "span %zu must be %zu bytes of the call's own, at a multiple of %d", index,
                      size, FERRY_BUFFER_ALIGNMENT);
  }
  FERRY_TRY(check_range(inlining->invocation,
                        &(ferry_range_t){span.slot, written, span.offset, span.length}));
  for (size_t i = 0; written && i < index; i++) {
    if (!ferry_spans_overlap(&spans[i], &span)) continue;
    return ferry_fail(FERRY_INVALID_ARGUMENT, "spans %zu and %zu overlap", i, index);
  }
  return NULL;
}

// The computation's temporaries go after the handler's scratch memory, and its constants after the
// program's.
static void inline_computation(void *context) {
  const inlining_t *inlining = context;
  const ferry_plan_t *plan = inlining->plan;
  recording_t *recording = inlining->invocation->recording;
  ferry_loader_t loader = *recording->loader;
  ferry_loader_require(&loader, ferry_plan_verify(plan));

  ferry_span_t *buffers = FERRY_NEW(loader.arena, ferry_span_t, ferry_plan_buffer_count(plan));
  ferry_span_t *spans = buffers + FERRY_BUFFER_FIRST_ARGUMENT;
  size_t arguments = plan->arguments.count;
  for (size_t i = 0; i < arguments + plan->results.count; i++) {
    spans[i] = i < arguments ? inlining->arguments[i] : inlining->results[i - arguments];
    ferry_loader_require(&loader, check_span(inlining, spans, i));
  }
  loader.scratch_start = recording->scratch_end;
  loader.plan = plan;
  buffers[FERRY_BUFFER_TEMPORARIES] =
      reserve(loader.program, &loader.scratch_start, plan->temporary_bytes);
  buffers[FERRY_BUFFER_CONSTANTS] = ferry_place_constants(&loader);
  loader.buffers = buffers;
  loader.program->steers_on_device |= plan->tallies.length > 0;
  ferry_load_kernels(&loader);
  ferry_record_thunks(&loader, recording->commands, &plan->thunks);
}

ferry_status_t ferry_invocation_record(ferry_invocation_t *invocation, size_t computation,
                                       const ferry_span_t *arguments, size_t argument_count,
                                       const ferry_span_t *results, size_t result_count) {
  FERRY_TRY(require_device_handler(invocation));
  FERRY_TRY(ferry_check_computation(invocation->call, computation, argument_count, result_count));
  FERRY_TRY(check_commands(invocation));
  recording_t *recording = invocation->recording;
  const ferry_computation_t *called = &invocation->call->computations.items[computation];
  const char *name = recording->commands->name, *location = recording->commands->location;
  ferry_status_t status =
      ferry_arena_run(recording->loader->arena, inline_computation,
                      &(inlining_t){invocation, called->plan, arguments, results});
  recording->commands->name = name;
  recording->commands->location = location;
  recording->broken = status && recording->commands->list.count > recording->checked;
  recording->checked = recording->commands->list.count;
  return ferry_status_prefix(status, "@%s", called->name);
}
