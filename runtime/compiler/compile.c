// ferry_compile: the options, the parser, and then the pipeline.
//
// Two arenas are in use. One holds the IR, the graph and the generated source, and is freed at the
// end. The other is the plan's, and goes on in the executable.

#include <stdio.h>
#include <string.h>
#include <xxhash.h>

#include "base/float_mode.h"
#include "base/options.h"
#include "compiler/cpu/toolchain.h"
#include "compiler/dialect.h"
#include "compiler/gpu/driver_libraries.h"
#include "compiler/pipeline.h"
#include "exec/saved/codec.h"
#include "exec/saved/target.h"
#include "ferry/compiler.h"
#include "hal/command_buffer.h"
#include "hal/trace.h"
#include "ir/checks.h"
#include "rtc/rtc.h"

static void expose_checks(compilation_t *c, ferry_ir_module_t *module) {
  module->opaque_constants = true;
  ferry_ir_checks_t checks = ferry_ir_expose_checks(module);
  FERRY_FOREACH (check, checks) {
    ferry_status_t status = c->options.visit_check(c->options.check_context, check);
    if (status) ferry_arena_raise(&c->arena, status);
  }
}

static ferry_status_t describe_toolchain(ferry_dialect_t dialect, char *out_text, size_t size) {
  return dialect == FERRY_DIALECT_CPU ? cpu_describe_compiler(out_text, size)
                                      : ferry_rtc_describe(dialect, out_text, size);
}

static void complete_origin(ferry_origin_t *origin, ferry_arena_t *arena, bool steers) {
  add_driver_libraries(origin, arena, steers);
  if (origin->dialect == FERRY_DIALECT_OPENCL) return;
  char compiler[256] = "";
  ferry_status_t status = describe_toolchain(origin->dialect, compiler, sizeof compiler);
  if (ferry_status_code(status) == FERRY_OUT_OF_MEMORY) ferry_arena_raise(arena, status);
  ferry_status_free(status);
  origin->build.compiler = ferry_arena_printf(arena, "%s", compiler);
}

// Where a device has control flow in graphs alone, what `auto` chooses depends on the mode.
static void add_origin(compilation_t *c) {
  const ferry_compile_options_t *options = &c->options;
  ferry_origin_t *origin = &c->plan.origin;
  origin->build = (ferry_build_info_t){
      .memory = options->memory,
      .detensor = options->detensor,
      .forbidden_strategies = options->forbidden_strategies,
      .exec = options->exec,
      .exec_is_fixed = c->target->control_flow == FERRY_CONTROL_FLOW_IN_GRAPHS &&
                       options->detensor == FERRY_DETENSOR_AUTO && c->has_controls,
      .program_hash = XXH3_64bits(c->text, c->length),
      .compiler = ""};
  ferry_origin_set_target(origin, &c->plan.arena, c->target);
  origin->complete = complete_origin;
  origin->is_likeness = options->like;
  origin->source_name = ferry_arena_printf(&c->plan.arena, "%s", options->source_name);
}

static void run_passes(void *context) {
  compilation_t *c = context;
  c->plan.arena.exit = c->arena.exit;  // running out of memory in either arena ends this run
  ferry_ir_module_t *module = ferry_ir_parse(&c->arena, c->options.source_name, c->text, c->length);
  ferry_ir_verify(module);
  if (c->options.dump_ir) {
    ferry_writer_t out = {.arena = &c->arena};
    ferry_ir_print(module, &out);
    compilation_dump(c, c->options.dump_ir, "0-parsed.mlir", ferry_writer_text(&out));
  }
  if (c->options.visit_check) expose_checks(c, module);
  plan_function(c, &(job_t){module, c->options.detensor, c->abilities, .label = ""});
  add_origin(c);
}

static ferry_status_t read_options(const ferry_compile_options_t *given,
                                   ferry_compile_options_t *options) {
  FERRY_TRY(ferry_read_options(given, options, sizeof *options));
  if (!options->source_name) options->source_name = "<program>";
  if (options->detensor == FERRY_DETENSOR_DEFAULT) options->detensor = FERRY_DETENSOR_AUTO;
  if ((unsigned)options->detensor > FERRY_DETENSOR_AUTO) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "%d is not a detensoring mode", options->detensor);
  }
  if (options->forbidden_strategies >> FERRY_STRATEGY_READBACK) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "only the strategies host, kernel, device and guarded can be forbidden");
  }
  return NULL;
}

static ferry_status_t find_abilities(compilation_t *c) {
  ferry_target_t target = *c->target;
  if (c->options.like) {
    if (target.dialect != FERRY_DIALECT_CPU) {
      return ferry_fail(FERRY_INVALID_ARGUMENT,
                        "only the CPU can run a program like another device");
    }
    FERRY_TRY(parse_likeness(c->options.like, &target));
  }
  uint32_t lacking = c->options.forbidden_strategies;
  if (!target.has_loop_kernels) lacking |= 1U << FERRY_STRATEGY_KERNEL;
  if (!ferry_has_control_flow(&target, c->options.exec)) lacking |= 1U << FERRY_STRATEGY_DEVICE;
  c->abilities = (abilities_t){~lacking, target.dialect, c->target->dialect,
                               dialect_of(&target)->backend->split};
  return NULL;
}

static ferry_status_t check_target(const ferry_target_t *target) {
  const dialect_t *dialect = dialect_of(target);
  if (dialect) return dialect->backend->check(target);
  return ferry_fail(FERRY_UNSUPPORTED, "the device's kernel dialect is newer than this library");
}

// On success, the caller owns the plan's arena.
static ferry_status_t make_plan(compilation_t *c, const ferry_compile_options_t *options) {
  FERRY_TRY(read_options(options, &c->options));
  FERRY_TRY(check_target(c->target));
  c->backend = dialect_of(c->target)->backend;
  FERRY_TRY(find_abilities(c));
  FERRY_HOST_ZONE(FERRY_ZONE_COMPILE, "compile", c->options.source_name);
  FERRY_DEFAULT_FLOAT_MODE();
  ferry_status_t status = ferry_arena_run(&c->arena, run_passes, c);
  c->plan.arena.exit = NULL;
  ferry_arena_reset(&c->arena);
  if (status) ferry_arena_reset(&c->plan.arena);
  return status;
}

ferry_status_t ferry_compile(ferry_device_t *device, const char *text, size_t length,
                             const ferry_compile_options_t *options,
                             ferry_executable_t **out_executable) {
  *out_executable = NULL;
  compilation_t c = {
      .target = ferry_device_target(device), .text = text, .length = length, .will_load = true};
  FERRY_TRY(make_plan(&c, options));
  return ferry_executable_create(device, &c.plan, c.options.memory, c.options.exec, out_executable);
}

ferry_status_t ferry_library_build(ferry_device_t *device, const char *source,
                                   ferry_library_t **out_library) {
  *out_library = NULL;
  const ferry_target_t *target = ferry_device_target(device);
  FERRY_TRY(check_target(target));
  ferry_arena_t arena = {0};
  ferry_plan_library_t built;
  ferry_status_t status =
      dialect_build(target, (library_sources_t){.items = &source, .count = 1}, &arena, &built);
  if (!status) status = ferry_library_load(device, built.data, built.size, out_library);
  ferry_arena_reset(&arena);
  return status;
}

ferry_status_t ferry_compiler_describe(const ferry_device_t *device, char *out_text, size_t size) {
  ferry_dialect_t dialect = ferry_device_target(device)->dialect;
  if (dialect != FERRY_DIALECT_OPENCL) return describe_toolchain(dialect, out_text, size);
  const char *driver = ferry_device_info(device)->driver;
  snprintf(out_text, size, "%s", driver ? driver : "the OpenCL driver");
  return NULL;
}

ferry_status_t ferry_compile_for(const char *target, const char *text, size_t length,
                                 const ferry_compile_options_t *options, const char *path,
                                 size_t *out_kernel_count) {
  *out_kernel_count = 0;
  ferry_target_t parsed;
  FERRY_TRY(parse_target(target, &parsed));
  compilation_t c = {.target = &parsed, .text = text, .length = length};
  FERRY_TRY(make_plan(&c, options));
  *out_kernel_count = c.plan.kernels.count;
  ferry_status_t status = path ? ferry_plan_save(&c.plan, path) : NULL;
  ferry_arena_reset(&c.plan.arena);
  return status;
}
