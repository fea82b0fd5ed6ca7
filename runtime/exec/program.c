// From thunks to steps.

#include "exec/program.h"

#include "exec/handlers.h"
#include "exec/invocation.h"
#include "exec/loader.h"
#include "exec/verify.h"
#include "ferry/kernel.h"
#include "hal/command_buffer.h"

// Here and below, an object is made straight into a list of the program's, so that nothing is lost
// if loading is abandoned.
void ferry_load_kernels(ferry_loader_t *loader) {
  ferry_program_t *program = loader->program;
  size_t first_library = program->libraries.count;
  FERRY_FOREACH (library, loader->plan->libraries) {
    FERRY_PUSH(loader->arena, program->libraries, NULL);
    ferry_library_t **made = &program->libraries.items[program->libraries.count - 1];
    ferry_loader_require(loader,
                         ferry_library_load(loader->device, library->data, library->size, made));
  }
  loader->first_kernel = program->kernels.count;
  FERRY_FOREACH (kernel, loader->plan->kernels) {
    FERRY_PUSH(loader->arena, program->kernels, NULL);
    ferry_kernel_t **made = &program->kernels.items[program->kernels.count - 1];
    ferry_library_t *library = program->libraries.items[first_library + kernel->library];
    ferry_loader_require(loader,
                         ferry_kernel_find(library, kernel->symbol, kernel->scratch_bytes, made));
  }
}

ferry_span_t ferry_place_constants(const ferry_loader_t *loader) {
  ferry_program_t *program = loader->program;
  ferry_span_t span = {NULL, FERRY_BUFFER_CONSTANTS, ferry_offset_after(0, program->constant_bytes),
                       loader->plan->constants.count};
  program->constant_bytes = span.offset + span.length;
  FERRY_PUSH(loader->arena, program->constants,
             (ferry_constants_t){loader->plan->constants.items, span});
  return span;
}

// NULL unless the thunk is a custom call.
static const ferry_handler_t *handler_of(const ferry_loader_t *loader, const ferry_thunk_t *thunk) {
  if (thunk->kind != FERRY_THUNK_CUSTOM_CALL) return NULL;
  const ferry_handler_t *handler;
  ferry_loader_require(loader, ferry_handler_require(thunk->call->target,
                                                     ferry_device_target(loader->device)->dialect,
                                                     ferry_thunk_location(thunk), &handler));
  return handler;
}

static bool is_command(const ferry_thunk_t *thunk, const ferry_handler_t *handler) {
  return handler ? handler->record != NULL : ferry_thunk_is_command(thunk);
}

// --- Commands ---

static ferry_command_buffer_t *new_command_buffer(const ferry_loader_t *loader) {
  ferry_program_t *program = loader->program;
  FERRY_PUSH(loader->arena, program->command_buffers, NULL);
  ferry_command_buffer_t **made =
      &program->command_buffers.items[program->command_buffers.count - 1];
  ferry_loader_require(
      loader, ferry_command_buffer_create(loader->device, loader->mode, loader->slot_count, made));
  return *made;
}

static ferry_status_t record_control(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                                     const ferry_thunk_t *thunk) {
  size_t count = thunk->control.bodies.count;
  ferry_command_buffer_t **bodies = FERRY_NEW(loader->arena, ferry_command_buffer_t *, count);
  for (size_t i = 0; i < count; i++) {
    bodies[i] = new_command_buffer(loader);
    ferry_record_thunks(loader, bodies[i], &thunk->control.bodies.items[i]);
  }
  return ferry_command_buffer_control(
      commands, thunk->kind == FERRY_THUNK_DEVICE_WHILE ? FERRY_COMMAND_WHILE : FERRY_COMMAND_CASE,
      ferry_loader_span(loader, thunk->control.selector.slice),
      ferry_loader_span(loader, ferry_plan_tally(loader->plan, thunk->control.index)), bodies,
      count);
}

static ferry_status_t record_command(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                                     const ferry_thunk_t *thunk) {
  const char *name = thunk->kind == FERRY_THUNK_DISPATCH ? thunk->dispatch.name : NULL;
  FERRY_TRY(ferry_command_buffer_label(commands, name, thunk->location));
  if (ferry_thunk_has_bodies(thunk)) return record_control(loader, commands, thunk);
  if (thunk->kind == FERRY_THUNK_COPY) {
    return ferry_command_buffer_copy(commands, ferry_loader_span(loader, thunk->copy.source),
                                     ferry_loader_span(loader, thunk->copy.destination));
  }
  if (thunk->kind == FERRY_THUNK_FILL) {
    return ferry_command_buffer_fill(commands, ferry_loader_span(loader, thunk->fill.destination),
                                     thunk->fill.pattern, thunk->fill.pattern_size);
  }
  size_t count = thunk->dispatch.operands.count;
  ferry_binding_t *bindings = FERRY_NEW(loader->arena, ferry_binding_t, count);
  for (size_t i = 0; i < count; i++) {
    const ferry_operand_t *operand = &thunk->dispatch.operands.items[i];
    bindings[i] = (ferry_binding_t){ferry_loader_span(loader, operand->slice), operand->written};
  }
  uint32_t kernel = thunk->dispatch.kernel;
  FERRY_TRY(ferry_command_buffer_dispatch(
      commands, loader->program->kernels.items[loader->first_kernel + kernel],
      loader->plan->kernels.items[kernel].workgroups, bindings, count));
  if (!thunk->dispatch.probe.length) return NULL;
  return ferry_command_buffer_probe(commands, ferry_loader_span(loader, thunk->dispatch.probe));
}

static void record(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                   const ferry_thunk_t *thunk, const ferry_handler_t *handler) {
  if (handler) {
    ferry_record_call(loader, commands, thunk, handler);
  } else {
    ferry_loader_require(loader, ferry_thunk_blame(thunk, record_command(loader, commands, thunk)));
  }
}

// The compiler saw other handlers than these, or could not keep the host out of a computation.
static ferry_status_t refuse_host_work(const ferry_thunk_t *thunk) {
  if (thunk->kind == FERRY_THUNK_CUSTOM_CALL) {
    return ferry_call_blame(
        thunk, ferry_fail(FERRY_UNSUPPORTED,
                          "it was placed where only a device handler can run, but has a host "
                          "handler; compile the program with the handlers that will run it"));
  }
  return ferry_fail(FERRY_UNSUPPORTED,
                    "it needs the host for %s, so it cannot be recorded; compile the program with "
                    "the handlers that will run it, or use a host handler",
                    ferry_thunk_location(thunk));
}

void ferry_record_thunks(const ferry_loader_t *loader, ferry_command_buffer_t *commands,
                         const ferry_thunks_t *thunks) {
  FERRY_FOREACH (thunk, *thunks) {
    const ferry_handler_t *handler = handler_of(loader, thunk);
    if (!is_command(thunk, handler)) ferry_arena_raise(loader->arena, refuse_host_work(thunk));
    record(loader, commands, thunk, handler);
  }
}

// --- Steps ---

static ferry_steps_t load_steps(const ferry_loader_t *loader, const ferry_thunks_t *thunks);

static ferry_step_t load_host_step(const ferry_loader_t *loader, const ferry_thunk_t *thunk,
                                   const ferry_handler_t *handler) {
  ferry_step_t step = {.thunk = thunk};
  if (ferry_thunk_has_bodies(thunk)) {
    step.bodies = FERRY_NEW(loader->arena, ferry_steps_t, thunk->control.bodies.count);
    for (size_t i = 0; i < thunk->control.bodies.count; i++) {
      step.bodies[i] = load_steps(loader, &thunk->control.bodies.items[i]);
    }
  } else if (thunk->kind == FERRY_THUNK_READBACK) {
    size_t *words = &loader->program->staging_words;
    *words = FERRY_MAX(*words, thunk->transfer.scalars.count);
  } else if (handler) {
    step.host_call = ferry_load_host_call(loader, thunk, handler);
  }
  return step;
}

static ferry_steps_t load_steps(const ferry_loader_t *loader, const ferry_thunks_t *thunks) {
  ferry_steps_t steps = {0};
  ferry_command_buffer_t *commands = NULL;  // of the run that is being recorded
  FERRY_FOREACH (thunk, *thunks) {
    const ferry_handler_t *handler = handler_of(loader, thunk);
    if (!is_command(thunk, handler)) {
      commands = NULL;
      ferry_step_t step = load_host_step(loader, thunk, handler);
      FERRY_PUSH(loader->arena, steps, step);
      continue;
    }
    if (!commands) {
      commands = new_command_buffer(loader);
      FERRY_PUSH(loader->arena, steps, (ferry_step_t){.commands = commands});
    }
    record(loader, commands, thunk, handler);
  }
  FERRY_FOREACH (step, steps) {
    if (step->commands) ferry_loader_require(loader, ferry_command_buffer_finish(step->commands));
  }
  return steps;
}

static void load(void *context) {
  ferry_loader_t *loader = context;
  ferry_program_t *program = loader->program;
  program->staging_words = loader->plan->tallies.length / sizeof(uint64_t);
  program->steers_on_device = loader->plan->tallies.length > 0;
  program->temporary_bytes = loader->plan->temporary_bytes;
  ferry_place_constants(loader);
  ferry_load_kernels(loader);
  program->steps = load_steps(loader, &loader->plan->thunks);
}

ferry_status_t ferry_program_load(ferry_program_t *program, const ferry_plan_t *plan,
                                  ferry_device_t *device, ferry_memory_t memory,
                                  ferry_exec_mode_t mode) {
  ferry_loader_t loader = {.program = program,
                           .arena = &program->arena,
                           .device = device,
                           .memory = memory,
                           .mode = mode,
                           .slot_count = (uint32_t)ferry_plan_buffer_count(plan),
                           .scratch_start = ferry_offset_after(0, plan->temporary_bytes),
                           .plan = plan};
  return ferry_arena_run(&program->arena, load, &loader);
}

void ferry_program_deinit(ferry_program_t *program) {
  FERRY_FOREACH (computation, program->computations) ferry_executable_release(*computation);
  FERRY_FOREACH (commands, program->command_buffers) ferry_command_buffer_release(*commands);
  FERRY_FOREACH (kernel, program->kernels) ferry_kernel_release(*kernel);
  FERRY_FOREACH (library, program->libraries) ferry_library_release(*library);
  ferry_arena_reset(&program->arena);
}
