// Which architectures run which code, and what a plan needs of a device.

#include "exec/saved/target.h"

#include <stdlib.h>
#include <string.h>

#include "hal/command_buffer.h"

// Whether code for one architecture runs on a device of another.
typedef bool runs_on_t(const char *code, const char *device);

// Portable code is still for one family of processors, which the driver checks as it loads it.
static bool cpu_runs(const char *code, const char *device) {
  return strcmp(code, "generic") == 0 ||
         (strcmp(code, "x86-64-v3") == 0 && strcmp(device, "x86-64-v4") == 0);
}

// A cubin runs on later minor versions of its major one, unless its name ends in 'a'.
static bool cuda_runs(const char *code, const char *device) {
  if (strncmp(code, "sm_", 3) != 0 || strncmp(device, "sm_", 3) != 0) return false;
  char *suffix;
  long built = strtol(code + 3, &suffix, 10);
  long present = strtol(device + 3, NULL, 10);
  return *suffix == 'a' ? built == present : built / 10 == present / 10 && built <= present;
}

// The processor must be the same, and so must each feature that the code names, as in
// "gfx90a:xnack-". One that it leaves out may be either way.
static bool hip_runs(const char *code, const char *device) {
  size_t length = strcspn(code, ":");
  if (strcspn(device, ":") != length || strncmp(code, device, length) != 0) return false;
  for (const char *feature = code + length; *feature; feature += length) {
    length = 1 + strcspn(feature + 1, ":");
    if (!memmem(device, strlen(device), feature, length)) return false;
  }
  return true;
}

static const struct {
  const char *name;
  runs_on_t *runs_on;  // besides an architecture on itself
} dialects[] = {
    [FERRY_DIALECT_CPU] = {"cpu", cpu_runs},
    [FERRY_DIALECT_CUDA] = {"cuda", cuda_runs},
    [FERRY_DIALECT_HIP] = {"hip", hip_runs},
    [FERRY_DIALECT_OPENCL] = {"opencl", NULL},
};

void ferry_origin_set_target(ferry_origin_t *origin, ferry_arena_t *arena,
                             const ferry_target_t *target) {
  const char *architecture = target->architecture;
  origin->dialect = target->dialect;
  origin->workgroup_size = target->dialect == FERRY_DIALECT_CPU ? 0 : target->workgroup_size;
  origin->build.architecture = ferry_arena_printf(arena, "%s", architecture);
  origin->build.target = ferry_arena_printf(arena, "%s%s%s", dialects[target->dialect].name,
                                            *architecture ? ":" : "", architecture);
}

typedef struct {
  bool kernels, f64, loop_kernels, control_flow;
  size_t operands;  // of one kernel
} needs_t;

static void add_plan(needs_t *needs, const ferry_plan_t *plan);

static void add_thunks(needs_t *needs, const ferry_thunks_t *thunks) {
  FERRY_FOREACH (thunk, *thunks) {
    if (thunk->kind == FERRY_THUNK_DISPATCH) {
      needs->operands = FERRY_MAX(needs->operands, thunk->dispatch.operands.count);
    }
    if (thunk->kind == FERRY_THUNK_CUSTOM_CALL) {
      FERRY_FOREACH (computation, thunk->call->computations) add_plan(needs, computation->plan);
    }
    if (!ferry_thunk_has_bodies(thunk)) continue;
    needs->control_flow |= ferry_thunk_is_command(thunk);
    FERRY_FOREACH (body, thunk->control.bodies) add_thunks(needs, body);
  }
}

static void add_plan(needs_t *needs, const ferry_plan_t *plan) {
  needs->kernels |= plan->kernels.count > 0;
  FERRY_FOREACH (kernel, plan->kernels) needs->f64 |= kernel->needs_f64;
  FERRY_FOREACH (control, plan->controls) {
    needs->loop_kernels |= control->is_loop && control->strategy == FERRY_STRATEGY_KERNEL;
  }
  add_thunks(needs, &plan->thunks);
}

bool ferry_plan_steers_on_device(const ferry_plan_t *plan) {
  needs_t needs = {0};
  add_plan(&needs, plan);
  return needs.control_flow;
}

static ferry_status_t check_architecture(const ferry_origin_t *origin, const char *name,
                                         const ferry_target_t *device) {
  const ferry_build_info_t *build = &origin->build;
  const char *kind = dialects[origin->dialect].name;
  if (device->dialect != origin->dialect) {
    return ferry_fail(FERRY_UNSUPPORTED,
                      "the file's target is %s, which the device %s cannot run; load it with "
                      "--device %s, or compile the program again with --device %s",
                      build->target, name, kind, name);
  }
  runs_on_t *runs_on = dialects[origin->dialect].runs_on;
  if (!runs_on || strcmp(build->architecture, device->architecture) == 0 ||
      runs_on(build->architecture, device->architecture)) {
    return NULL;
  }
  return ferry_fail(FERRY_UNSUPPORTED,
                    "the file's target is %s, which the device %s cannot run, being %s; compile "
                    "the program again with --target %s:%s",
                    build->target, name, device->architecture, kind, device->architecture);
}

// Says what the file needs, without naming the device.
static ferry_status_t check_limits(const ferry_plan_t *plan, const ferry_target_t *device,
                                   ferry_exec_mode_t mode) {
  needs_t needs = {0};
  add_plan(&needs, plan);
  if (needs.control_flow && !ferry_has_control_flow(device, mode)) {
    return ferry_fail(FERRY_UNSUPPORTED, "control flow on the device");
  }
  if (needs.loop_kernels && !device->has_loop_kernels) {
    return ferry_fail(FERRY_UNSUPPORTED, "loops inside kernels");
  }
  if (device->dialect == FERRY_DIALECT_CPU) return NULL;
  if (needs.f64 && !device->has_f64) return ferry_fail(FERRY_UNSUPPORTED, "f64");
  if (needs.kernels && plan->origin.workgroup_size != device->workgroup_size) {
    return ferry_fail(FERRY_UNSUPPORTED, "workgroups of %u threads instead of %u",
                      plan->origin.workgroup_size, device->workgroup_size);
  }
  if (needs.operands > device->max_operands) {
    return ferry_fail(FERRY_UNSUPPORTED, "kernels of %zu tensors instead of %u", needs.operands,
                      device->max_operands);
  }
  return NULL;
}

ferry_status_t ferry_plan_check_target(const ferry_plan_t *plan, const char *device_name,
                                       const ferry_target_t *device, ferry_exec_mode_t mode) {
  const ferry_build_info_t *build = &plan->origin.build;
  FERRY_TRY(check_architecture(&plan->origin, device_name, device));
  if (build->exec_is_fixed && mode != build->exec) {
    bool graph = build->exec == FERRY_EXEC_GRAPH;
    return ferry_fail(FERRY_UNSUPPORTED,
                      "the file's loops and branches were placed for --exec %s; load it in that "
                      "mode, or compile the program again with --exec %s",
                      graph ? "graph" : "stream", graph ? "stream" : "graph");
  }
  ferry_status_t need = check_limits(plan, device, mode);
  if (!need) return NULL;
  ferry_status_t status = ferry_fail(FERRY_UNSUPPORTED,
                                     "the file needs %s, which the device %s lacks; compile the "
                                     "program again with --device %s",
                                     ferry_status_message(need), device_name, device_name);
  ferry_status_free(need);
  return status;
}
