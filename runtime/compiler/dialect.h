// The kernel dialects, and the targets that stand for devices which are not there.

#ifndef FERRY_COMPILER_DIALECT_H
#define FERRY_COMPILER_DIALECT_H

#include "compiler/backend.h"

typedef struct dialect {
  const char *name;
  const char *extension;  // of its source files
  const backend_t *backend;
  // What a current device of the dialect offers.
  uint32_t max_operands;
  ferry_control_flow_t control_flow;
} dialect_t;

// NULL for a dialect that is newer than this library.
const dialect_t *dialect_of(const ferry_target_t *target);

// The back end's `build`. With $FERRY_KERNEL_LOG it first keeps each source in that folder.
ferry_status_t dialect_build(const ferry_target_t *target, library_sources_t sources,
                             ferry_arena_t *arena, ferry_plan_library_t *out_libraries);

// Reads a name such as "cuda:sm_90", into which the target then points.
ferry_status_t parse_target(const char *name, ferry_target_t *out_target);

// A current device of the GPU dialect with this name, of no particular architecture.
ferry_status_t parse_likeness(const char *name, ferry_target_t *out_target);

#endif  // FERRY_COMPILER_DIALECT_H
