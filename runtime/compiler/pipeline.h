// From a verified module to a plan with built kernels. Runs under ferry_arena_run of both arenas.

#ifndef FERRY_COMPILER_PIPELINE_H
#define FERRY_COMPILER_PIPELINE_H

#include "compiler/backend.h"
#include "compiler/passes.h"

typedef struct compilation {
  ferry_compile_options_t options;
  const ferry_target_t *target;
  const backend_t *backend;
  abilities_t abilities;  // of the target, or of the one that it is to be like
  const char *text;
  size_t length;
  bool will_load;  // at once, so a missing handler need not wait for the toolchain
  ferry_arena_t arena;
  // Each called computation's in turn, which then moves into the arena, and at last the program's.
  ferry_plan_t plan;
  size_t computation_count;
  bool has_controls;  // in any of those plans
} compilation_t;

// The program, or one of its called computations.
typedef struct job {
  const ferry_ir_module_t *module;  // whose entry it is
  ferry_detensor_t mode;
  abilities_t abilities;
  const char *label;  // with which the names of its dumps start
  int depth;          // of computations around it
} job_t;

// Fills in the compilation's plan, which must be empty but for its arena.
void plan_function(compilation_t *c, const job_t *job);

// Gives each custom call its planned_call, and compiles its computations (plan_calls.c).
void plan_calls(compilation_t *c, const job_t *job, graph_t *graph);

void compilation_dump(compilation_t *c, const char *folder, const char *name, const char *text);

#endif  // FERRY_COMPILER_PIPELINE_H
