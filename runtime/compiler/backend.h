// What differs from one kernel dialect to another: the schedules, the source and the toolchain.

#ifndef FERRY_COMPILER_BACKEND_H
#define FERRY_COMPILER_BACKEND_H

#include "compiler/routine.h"
#include "ferry/target.h"

typedef struct kernel_source {
  const char *text;  // all but the kernel's name
  int lanes;         // of its vectors; 1 on a GPU
  uint32_t workgroups;
  uint64_t scratch_bytes;
  const char *symbol;  // made afterwards from a hash of the rest, so equal kernels share one
  bool needs_f64;      // said only of GPU kernels
} kernel_source_t;

typedef FERRY_LIST(kernel_source_t) kernel_sources_t;
typedef FERRY_LIST(const char *) library_sources_t;

// All but `check` and `build` run under ferry_arena_run.
typedef struct backend {
  ferry_status_t (*check)(const ferry_target_t *target);

  // Optional: rewrites fused nodes that no one kernel of this dialect can do well.
  void (*split)(graph_t *graph);

  // Chooses the kernel's schedule, and writes it.
  kernel_source_t (*write_kernel)(const ferry_target_t *target, const kernel_t *kernel);

  // The same for a kernel of one workgroup that takes all the steps of a routine.
  kernel_source_t (*write_routine)(const ferry_target_t *target, const routine_t *routine);

  // Puts the kernels into files, and sets the file of each.
  library_sources_t (*write_libraries)(const ferry_target_t *target, ferry_arena_t *arena,
                                       kernel_sources_t kernels, uint32_t *out_libraries);

  // Sets one of `out_libraries` for each source, with its data in `arena`, through the cache.
  ferry_status_t (*build)(const ferry_target_t *target, library_sources_t sources,
                          ferry_arena_t *arena, ferry_plan_library_t *out_libraries);
} backend_t;

// Moves a built library from the heap to the arena.
ferry_status_t keep_library(ferry_arena_t *arena, char *data, size_t size,
                            ferry_plan_library_t *out);

extern const backend_t cpu_backend;
extern const backend_t gpu_backend;

#endif  // FERRY_COMPILER_BACKEND_H
