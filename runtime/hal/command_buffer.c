// Recording: each command is checked, and stored in the form that drivers take.

#include "hal/command_buffer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "hal/buffer.h"
#include "hal/dependencies.h"
#include "hal/device.h"
#include "hal/kernel.h"
#include "hal/trace.h"

// A command on its way into a command buffer.
typedef struct {
  ferry_command_buffer_t *commands;
  ferry_command_t command;  // but for its ranges
  const ferry_binding_t *bindings;
  ferry_kernel_t *kernel;                 // of a dispatch
  ferry_command_buffer_t *const *bodies;  // of control flow
} draft_t;

ferry_status_t ferry_command_buffer_create(ferry_device_t *device, ferry_exec_mode_t mode,
                                           uint32_t slot_count,
                                           ferry_command_buffer_t **out_commands) {
  *out_commands = NULL;
  if (mode != FERRY_EXEC_GRAPH && mode != FERRY_EXEC_STREAM) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "%d is not an execution mode", (int)mode);
  }
  if (slot_count > INT32_MAX) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "%u slots are too many", slot_count);
  }
  ferry_command_buffer_t *commands = malloc(sizeof *commands);
  if (!commands) return ferry_fail_no_memory();
  *commands = (ferry_command_buffer_t){.device = device,
                                       .mode = mode,
                                       .slot_count = slot_count,
                                       .arena = {.pool = &device->command_blocks}};
  ferry_refcount_init(&commands->references);
  ferry_device_retain(device);
  *out_commands = commands;
  return NULL;
}

void ferry_command_buffer_retain(ferry_command_buffer_t *commands) {
  ferry_refcount_retain(&commands->references);
}

void ferry_command_buffer_release(ferry_command_buffer_t *commands) {
  if (!commands || !ferry_refcount_release(&commands->references)) return;
  if (commands->graph) commands->device->driver->destroy_graph(commands->graph);
  FERRY_FOREACH (kernel, commands->kernels) ferry_kernel_release(*kernel);
  FERRY_FOREACH (buffer, commands->named) ferry_buffer_release(*buffer);
  FERRY_FOREACH (body, commands->bodies) ferry_command_buffer_release(*body);
  ferry_arena_reset(&commands->arena);
  ferry_device_release(commands->device);
  free(commands);
}

static ferry_status_t check_recording(const ferry_command_buffer_t *commands) {
  if (!commands->finished) return NULL;
  return ferry_fail(FERRY_INVALID_ARGUMENT, "the command buffer is already finished");
}

// A slot's span is held against its buffer when there is one, at submission.
static ferry_status_t check_span(const ferry_command_buffer_t *commands, const ferry_span_t *span) {
  if (span->buffer) {
    if (span->buffer->device != commands->device) {
      return ferry_fail(FERRY_INVALID_ARGUMENT, "the buffer belongs to another device");
    }
    return ferry_buffer_check_range(span->buffer, span->offset, span->length);
  }
  if (span->slot >= commands->slot_count) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "there is no slot %u; the command buffer has %u",
                      span->slot, commands->slot_count);
  }
  if (span->length > UINT64_MAX - span->offset) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "%" PRIu64 " bytes at offset %" PRIu64 " do not fit in any buffer",
                      span->length, span->offset);
  }
  return NULL;
}

static uint32_t slot_of(ferry_command_buffer_t *commands, const ferry_span_t *span) {
  if (!span->buffer) return span->slot;
  uint32_t index = 0;
  while (index < commands->named.count && commands->named.items[index] != span->buffer) index++;
  if (index == commands->named.count) {
    FERRY_PUSH(&commands->arena, commands->named, span->buffer);
    ferry_buffer_retain(span->buffer);
  }
  return commands->slot_count + index;
}

static void find_dependencies(void *context) {
  ferry_command_buffer_t *commands = context;
  ferry_find_dependencies(&commands->arena, commands->list.items, commands->list.count);
  ferry_chain_commands(&commands->arena, commands->list.items, commands->effects.items,
                       commands->effects.count);
}

// Gives a while or a case its bodies, and their ranges.
static void adopt_bodies(ferry_command_buffer_t *commands, ferry_command_t *command,
                         ferry_command_buffer_t *const *bodies) {
  ferry_arena_t *arena = &commands->arena;
  FERRY_LIST(ferry_range_t) ranges = {0};
  for (uint32_t i = 0; i < command->range_count; i++) FERRY_PUSH(arena, ranges, command->ranges[i]);
  ferry_command_body_t *lists = FERRY_NEW(arena, ferry_command_body_t, command->control.body_count);
  for (uint32_t i = 0; i < command->control.body_count; i++) {
    ferry_command_buffer_t *body = bodies[i];
    FERRY_PUSH(arena, commands->bodies, body);
    ferry_command_buffer_retain(body);
    lists[i] = (ferry_command_body_t){body->list.items, body->list.count};
    commands->dispatch_count += body->dispatch_count;
    FERRY_FOREACH (inner, body->list) {
      for (uint32_t r = 0; r < inner->range_count; r++) FERRY_PUSH(arena, ranges, inner->ranges[r]);
    }
  }
  command->control.bodies = lists;
  command->ranges = ranges.items;
  command->range_count = (uint32_t)ranges.count;
}

static bool has_effect(const draft_t *draft) {
  for (uint32_t i = 0; draft->bodies && i < draft->command.control.body_count; i++) {
    if (draft->bodies[i]->effects.count) return true;
  }
  return draft->commands->records_effects;
}

static const ferry_label_t *make_label(const draft_t *draft) {
  static const ferry_label_t plain[] = {
      [FERRY_COMMAND_DISPATCH] = {FERRY_ZONE_DISPATCH, .name = "dispatch"},
      [FERRY_COMMAND_COPY] = {FERRY_ZONE_COPY, .name = "copy"},
      [FERRY_COMMAND_FILL] = {FERRY_ZONE_FILL, .name = "fill"},
      [FERRY_COMMAND_UPDATE] = {FERRY_ZONE_COPY, .name = "update"},
      [FERRY_COMMAND_WHILE] = {.name = "while"},
      [FERRY_COMMAND_CASE] = {.name = "case"},
  };
  ferry_command_buffer_t *commands = draft->commands;
  ferry_label_t label = plain[draft->command.kind];
  if (draft->kernel) label.name = draft->kernel->symbol;
  if (commands->name) label.name = commands->name;
  label.location = commands->location ? commands->location : "";
  return ferry_arena_copy(&commands->arena, &label, 1, sizeof label);
}

static void append(void *context) {
  draft_t *draft = context;
  ferry_command_buffer_t *commands = draft->commands;
  ferry_arena_t *arena = &commands->arena;
  ferry_command_t *command = &draft->command;

  ferry_range_t *ranges = FERRY_NEW(arena, ferry_range_t, command->range_count);
  for (uint32_t i = 0; i < command->range_count; i++) {
    const ferry_span_t *span = &draft->bindings[i].span;
    ranges[i] = (ferry_range_t){slot_of(commands, span), draft->bindings[i].written, span->offset,
                                span->length};
  }
  command->ranges = ranges;
  command->label = make_label(draft);
  if (command->kind == FERRY_COMMAND_UPDATE) {
    command->update.data = ferry_arena_copy(arena, command->update.data, ranges[0].length, 1);
  }
  if (draft->bodies) adopt_bodies(commands, command, draft->bodies);
  if (draft->kernel) {
    FERRY_PUSH(arena, commands->kernels, draft->kernel);
    ferry_kernel_retain(draft->kernel);
  }
  if (has_effect(draft)) FERRY_PUSH(arena, commands->effects, (uint32_t)commands->list.count);
  FERRY_PUSH(arena, commands->list, *command);
  commands->control_count += draft->bodies != NULL;
  commands->dispatch_count += draft->kernel != NULL;
}

static ferry_status_t record(draft_t draft) {
  ferry_command_buffer_t *commands = draft.commands;
  FERRY_TRY(check_recording(commands));
  for (uint32_t i = 0; i < draft.command.range_count; i++) {
    FERRY_TRY(check_span(commands, &draft.bindings[i].span));
  }
  // Some vendors refuse an empty transfer.
  if (!draft.kernel && draft.bindings[0].span.length == 0) return NULL;

  size_t named = commands->named.count, effects = commands->effects.count;
  uint64_t dispatch_count = commands->dispatch_count;
  ferry_status_t status = ferry_arena_run(&commands->arena, append, &draft);
  if (!status) return NULL;
  // A buffer that stayed named could no longer be bound to a slot that is written.
  while (commands->named.count > named) {
    ferry_buffer_release(commands->named.items[--commands->named.count]);
  }
  commands->effects.count = effects;
  commands->dispatch_count = dispatch_count;
  return status;
}

// Returns false if memory has run out.
static bool copy_text(ferry_arena_t *arena, const char **text) {
  if (!*text) return true;
  size_t size = strlen(*text) + 1;
  char *copy = ferry_arena_try_alloc(arena, size, 1);
  if (copy) *text = memcpy(copy, *text, size);
  return copy != NULL;
}

ferry_status_t ferry_command_buffer_label(ferry_command_buffer_t *commands, const char *name,
                                          const char *location) {
  FERRY_TRY(check_recording(commands));
  if (!copy_text(&commands->arena, &name) || !copy_text(&commands->arena, &location)) {
    return ferry_fail_no_memory();
  }
  commands->name = name;
  commands->location = location;
  return NULL;
}

ferry_status_t ferry_command_buffer_probe(ferry_command_buffer_t *commands, ferry_span_t span) {
  ferry_command_t *command = &commands->list.items[commands->list.count - 1];
  ferry_range_t probe = {span.slot, false, span.offset, span.length};
  bool bound = false;
  for (uint32_t i = 0; i < command->range_count; i++) {
    bound |= ferry_range_contains(&command->ranges[i], &probe);
  }
  if (!bound || (span.length != 1 && span.length != sizeof(uint64_t))) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a probe must be 1 or 8 bytes of an operand");
  }
  ferry_range_t *kept = ferry_arena_try_alloc(&commands->arena, 1, sizeof *kept);
  if (!kept) return ferry_fail_no_memory();
  *kept = probe;
  command->probe = kept;
  ((ferry_label_t *)command->label)->probes =
      span.length == 1 ? FERRY_PROBES_GUARD : FERRY_PROBES_TALLY;
  return NULL;
}

ferry_status_t ferry_command_buffer_fill(ferry_command_buffer_t *commands, ferry_span_t destination,
                                         uint64_t pattern, uint32_t pattern_size) {
  if (pattern_size != 1 && pattern_size != 2 && pattern_size != 4 && pattern_size != 8) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a fill's pattern has 1, 2, 4 or 8 bytes, not %u",
                      pattern_size);
  }
  if (destination.length % pattern_size != 0) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a pattern of %u bytes cannot fill %" PRIu64,
                      pattern_size, destination.length);
  }
  pattern &= UINT64_MAX >> (64 - 8 * pattern_size);
  return record((draft_t){
      commands,
      {.kind = FERRY_COMMAND_FILL, .range_count = 1, .fill = {pattern, pattern_size}},
      .bindings = &(ferry_binding_t){destination, true},
  });
}

ferry_status_t ferry_command_buffer_copy(ferry_command_buffer_t *commands, ferry_span_t source,
                                         ferry_span_t destination) {
  if (source.length != destination.length) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "cannot copy %" PRIu64 " bytes into %" PRIu64,
                      source.length, destination.length);
  }
  if (ferry_spans_overlap(&source, &destination)) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a copy's source and destination overlap");
  }
  return record((draft_t){
      commands,
      {.kind = FERRY_COMMAND_COPY, .range_count = 2},
      .bindings = (ferry_binding_t[]){{source, false}, {destination, true}},
  });
}

ferry_status_t ferry_command_buffer_update(ferry_command_buffer_t *commands, const void *source,
                                           ferry_span_t destination) {
  if (!source && destination.length) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "an update's source is NULL");
  }
  return record((draft_t){
      commands,
      {.kind = FERRY_COMMAND_UPDATE, .range_count = 1, .update = {source}},
      .bindings = &(ferry_binding_t){destination, true},
  });
}

ferry_status_t ferry_command_buffer_dispatch(ferry_command_buffer_t *commands,
                                             ferry_kernel_t *kernel, uint32_t workgroups,
                                             const ferry_binding_t *bindings,
                                             size_t binding_count) {
  if (!kernel || kernel->library->device != commands->device) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a dispatch needs a kernel of the same device");
  }
  if (workgroups == 0) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a dispatch needs at least one workgroup");
  }
  if (binding_count > UINT32_MAX) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "%zu bindings are too many", binding_count);
  }
  return record((draft_t){
      commands,
      {.kind = FERRY_COMMAND_DISPATCH,
       .range_count = (uint32_t)binding_count,
       .dispatch = {kernel->handle, workgroups, kernel->scratch_bytes}},
      bindings,
      .kernel = kernel,
  });
}

ferry_status_t ferry_command_buffer_control(ferry_command_buffer_t *commands,
                                            ferry_command_kind_t kind, ferry_span_t selector,
                                            ferry_span_t tally,
                                            ferry_command_buffer_t *const *bodies, size_t count) {
  if (!ferry_has_control_flow(ferry_device_target(commands->device), commands->mode)) {
    return ferry_fail(FERRY_UNSUPPORTED, "the device has no control flow in this execution mode");
  }
  if (selector.length != 1 && selector.length != 4) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a selector has 1 or 4 bytes, not %" PRIu64,
                      selector.length);
  }
  for (size_t i = 0; i < count; i++) {
    FERRY_TRY(check_recording(bodies[i]));
    bodies[i]->finished = true;
    if (commands->mode != FERRY_EXEC_GRAPH) continue;
    FERRY_TRY(ferry_arena_run(&bodies[i]->arena, find_dependencies, bodies[i]));
  }
  return record((draft_t){
      commands,
      {.kind = kind, .range_count = FERRY_RANGE_BODIES, .control.body_count = (uint32_t)count},
      (ferry_binding_t[]){{selector, false}, {tally, true}},
      .bodies = bodies,
  });
}

ferry_status_t ferry_command_buffer_finish(ferry_command_buffer_t *commands) {
  FERRY_TRY(check_recording(commands));
  if (commands->mode == FERRY_EXEC_GRAPH && commands->list.count > 0) {
    ferry_device_t *device = commands->device;
    FERRY_TRY(ferry_arena_run(&commands->arena, find_dependencies, commands));
    ferry_ledger_post_one(FERRY_COUNTER_GRAPH_BUILDS, device);
    void *graph;
    FERRY_TRY(device->driver->build_graph(device->handle, commands->list.items,
                                          commands->list.count, &graph));
    commands->graph = graph;
  }
  commands->finished = true;
  return NULL;
}
