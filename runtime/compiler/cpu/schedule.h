// The CPU's schedules, and the pieces that they share. Each writes one kernel's C functions.
//
// The entry point is called KERNEL, and a helper OWN(name); the text around them defines both.

#ifndef FERRY_COMPILER_CPU_SCHEDULE_H
#define FERRY_COMPILER_CPU_SCHEDULE_H

#include "compiler/cpu/machine.h"
#include "compiler/emit/nest.h"
#include "compiler/routine.h"

// What the driver must know in order to run the kernel.
typedef struct launch {
  int64_t workgroups;
  int64_t scratch_bytes;
} launch_t;

// --- Any kernel but a sort: loops with one variable along the lanes (loops.c) ---

typedef struct loop_plan {
  int lanes_along;  // an outer or a reduced variable; -1 for scalar code
  double cycles;
} loop_plan_t;

loop_plan_t plan_loops(const kernel_t *kernel, int lanes);
launch_t emit_loops(emitter_t *e, loop_plan_t loops);

// --- Sums of products in which both factors are reused: register tiles (tiling.h) ---

enum { MAX_TILE_ROWS = 8 };  // each needs an address register

typedef struct tile_plan {
  int column_variable;     // runs along the lanes; only the packed factor uses it
  uint64_t row_variables;  // those that only the other factor uses
  expr_t packed, direct;
  int strips_along;   // the variable along which the direct factor is copied, or -1
  int rows, vectors;  // of a tile
  double cycles;      // infinite if the kernel is not of this form
} tile_plan_t;

tile_plan_t plan_tiles(const kernel_t *kernel, const machine_t *machine, int lanes);
launch_t emit_tiles(emitter_t *e, const machine_t *machine, tile_plan_t plan);

// --- Reductions down the columns of a large matrix ---

enum { SHORTEST_SWEEP = 128 };  // columns

// Gives threads bands of rows to share (split.c).
void split_sweeps(graph_t *graph);

// `along` is the variable along the lanes (sweeps.c).
bool suits_sweeps(const kernel_t *kernel, int along);
launch_t emit_sweeps(emitter_t *e, loop_plan_t loops);

// --- Maps that transpose (squares.c) ---

typedef struct square_plan {
  int read_along, write_along;  // -1 if the kernel is not of this form
} square_plan_t;

square_plan_t plan_squares(const kernel_t *kernel, int lanes);
launch_t emit_squares(emitter_t *e, square_plan_t plan, double cycles);

// --- Sorts (rows.c) ---

launch_t emit_sort(emitter_t *e);

// --- Routines (steps.c) ---

// Writes the entry point, SYMBOL(). Kernel i is SYMBOL(_stepi), and has workgroups[i].
void emit_step_calls(ferry_writer_t *out, const routine_t *routine, const int64_t *workgroups);

// --- Costs (cost.c), in cycles. They are fixed estimates, so that a build is repeatable. ---

// Of one step of a loop over `variable` that takes `active` elements at a time, or with -1, of
// computing everything once on scalars.
double exprs_cost(exprs_t exprs, int variable, int active);
double writes_cost(const kernel_t *kernel, int variable, int active);

// How many workgroups this much work deserves.
int64_t workgroups_for(double cycles);

// --- Loop structure (structure.c) ---

// Declares a pointer for each binding, at the top of a function that has `bindings`.
void emit_bindings(emitter_t *e);

// Opens KERNEL and its loop over this workgroup's share of `units`. Gives the count of workgroups.
// The loop's counter is `unit`.
int64_t open_kernel(emitter_t *e, int64_t units, int64_t most_workgroups);
void close_kernel(emitter_t *e);

// Declares the variables `name` and `end` around block `index`, of those of `length` in `extent`.
void emit_span(emitter_t *e, const char *name, const char *end, const char *index, int64_t length,
               int64_t extent);

// Covers [begin, end) of a variable with runs of `step` elements, calling `body` with the text of a
// run's start, and its length. `begin` is a multiple of `step`, and so is `end` unless it is the
// variable's extent: only there is a run shorter.
typedef void (*run_body_t)(emitter_t *e, const void *context, const char *start, int length);
void emit_runs(emitter_t *e, int64_t extent, const char *begin, const char *end, int step,
               run_body_t body, const void *context);

#endif  // FERRY_COMPILER_CPU_SCHEDULE_H
