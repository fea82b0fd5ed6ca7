// The table of dialects.

#include "compiler/dialect.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/file.h"
#include "base/host_memory.h"
#include "compiler/cache.h"
#include "hal/trace.h"

static const dialect_t dialects[] = {
    [FERRY_DIALECT_CPU] = {"cpu", "c", &cpu_backend, 0, FERRY_CONTROL_FLOW_ANYWHERE},
    [FERRY_DIALECT_CUDA] = {"cuda", "cu", &gpu_backend, 448, FERRY_CONTROL_FLOW_IN_GRAPHS},
    [FERRY_DIALECT_HIP] = {"hip", "hip", &gpu_backend, 448, FERRY_CONTROL_FLOW_NOWHERE},
    [FERRY_DIALECT_OPENCL] = {"opencl", "cl", &gpu_backend, 64, FERRY_CONTROL_FLOW_NOWHERE},
};

const dialect_t *dialect_of(const ferry_target_t *target) {
  return (size_t)target->dialect < FERRY_COUNT_OF(dialects) ? &dialects[target->dialect] : NULL;
}

static ferry_status_t log_source(const char *folder, const char *extension, const char *source) {
  size_t length = strlen(source);
  char path[PATH_MAX];
  int needed = snprintf(path, sizeof path, "%s/%016" PRIx64 ".%s", folder,
                        (uint64_t)XXH3_64bits(source, length), extension);
  if (needed >= PATH_MAX) return ferry_fail(FERRY_INVALID_ARGUMENT, "FERRY_KERNEL_LOG is too long");
  FERRY_TRY(ferry_make_private_folder(folder));
  return ferry_file_write(path, source, length);
}

ferry_status_t dialect_build(const ferry_target_t *target, library_sources_t sources,
                             ferry_arena_t *arena, ferry_plan_library_t *out_libraries) {
  const dialect_t *dialect = dialect_of(target);
  FERRY_TRY(cache_check_settings());
  FERRY_TRY(ferry_host_memory_check_setting());
  const char *folder = secure_getenv("FERRY_KERNEL_LOG");
  for (size_t i = 0; folder && *folder && i < sources.count; i++) {
    FERRY_TRY(log_source(folder, dialect->extension, sources.items[i]));
  }
  FERRY_HOST_ZONE(FERRY_ZONE_COMPILE, "build kernels", NULL);
  return dialect->backend->build(target, sources, arena, out_libraries);
}

static bool find_target(const char *name, size_t length, ferry_target_t *out_target) {
  for (size_t i = 0; i < FERRY_COUNT_OF(dialects); i++) {
    if (strlen(dialects[i].name) != length || memcmp(dialects[i].name, name, length) != 0) continue;
    *out_target = (ferry_target_t){.struct_size = sizeof *out_target,
                                   .dialect = (ferry_dialect_t)i,
                                   .architecture = name + length + (name[length] == ':'),
                                   .workgroup_size = 256,
                                   .max_operands = dialects[i].max_operands,
                                   .has_f64 = true,
                                   .control_flow = dialects[i].control_flow,
                                   .has_loop_kernels = true};
    return true;
  }
  return false;
}

ferry_status_t parse_target(const char *name, ferry_target_t *out_target) {
  size_t length = strcspn(name, ":");
  if (find_target(name, length, out_target) &&
      (out_target->dialect == FERRY_DIALECT_OPENCL ? !name[length] : *out_target->architecture)) {
    return NULL;
  }
  return ferry_fail(
      FERRY_INVALID_ARGUMENT,
      "'%s' is not a target; they look like cpu:x86-64-v3, cuda:sm_90, hip:gfx90a and opencl",
      name);
}

ferry_status_t parse_likeness(const char *name, ferry_target_t *out_target) {
  if (find_target(name, strlen(name), out_target) && out_target->dialect != FERRY_DIALECT_CPU) {
    return NULL;
  }
  return ferry_fail(FERRY_INVALID_ARGUMENT, "the CPU can be like cuda, hip or opencl, but not '%s'",
                    name);
}
