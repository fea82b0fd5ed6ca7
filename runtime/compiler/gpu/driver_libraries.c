// They go through the same toolchain and cache as a program's.

#include "compiler/gpu/driver_libraries.h"

#include "compiler/backend.h"
#include "rtc/driver_kernels.h"

static void add(ferry_origin_t *origin, ferry_arena_t *arena, const char *name,
                const char *source) {
  ferry_target_t target = {.dialect = origin->dialect, .architecture = origin->build.architecture};
  ferry_driver_library_t library = {.name = name};
  ferry_status_t status =
      gpu_backend.build(&target, (library_sources_t){&source, .count = 1}, arena, &library.code);
  if (status) ferry_arena_raise(arena, status);
  FERRY_PUSH(arena, origin->driver_libraries, library);
}

void add_driver_libraries(ferry_origin_t *origin, ferry_arena_t *arena, bool steers) {
  if (origin->dialect != FERRY_DIALECT_CUDA && origin->dialect != FERRY_DIALECT_HIP) return;
  // Even a plan with no copy needs these, for arguments in host-local memory.
  add(origin, arena, FERRY_GPU_BUILTINS_NAME, ferry_gpu_builtins_source);
  if (steers) add(origin, arena, FERRY_GPU_STEERING_NAME, ferry_gpu_steering_source);
  add(origin, arena, FERRY_GPU_STAMPS_NAME, ferry_gpu_stamps_source);
}
