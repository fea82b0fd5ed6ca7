// How a matrix product or a convolution is cut up, and what the files that write it share.
//
// A unit of work is a batch, a block of rows and a group of panels. For each block of the depth, it
// packs that group of one factor into scratch memory, where it stays in the second-level cache. It
// then takes the other factor a few rows at a time, and multiplies them by each panel with a tile
// of totals in registers. Both factors are arbitrary expressions, so a transposition, a conversion
// or a convolution's sliding window costs no pass of its own.
//
//   panel   a few vectors of columns of the packed factor, for each step of the depth
//   strip   a copy of some rows of the direct factor, if it is slow to read where it is

#ifndef FERRY_COMPILER_CPU_TILING_H
#define FERRY_COMPILER_CPU_TILING_H

#include "compiler/cpu/schedule.h"

typedef struct tiling {
  tile_plan_t plan;
  const char *type;  // of a vector of totals
  int64_t element_bytes;
  int row_variable;  // a new variable that counts through all the row variables
  uint64_t batch_variables;
  int64_t batches, rows, columns;
  int64_t depth, inner_depth;  // steps of the first reduced variable, and of the others
  int64_t width;               // columns in a panel

  int64_t row_block, depth_block, group;  // rows, steps and panels in a block or a group
  int64_t row_blocks, groups;
  int64_t strip_rows;  // 0 if there are no strips
} tiling_t;

static inline uint64_t inner_variables(const kernel_t *kernel) {
  return kernel_reduced_variables(kernel) & ~variable_bit(kernel->outer_count);
}

// Whether totals wait in scratch memory from one block of the depth to the next.
static inline bool is_blocked(const tiling_t *t) { return t->depth_block < t->depth; }

static inline int64_t block_steps(const tiling_t *t) { return t->depth_block * t->inner_depth; }

// In vectors. Two more than a panel needs, so that the panels start in different cache sets.
static inline int64_t panel_pitch(const tiling_t *t) {
  return block_steps(t) * t->plan.vectors + 2;
}

// In elements, for each row. A copy ends in a whole vector, and so needs room for one.
static inline int64_t strip_pitch(const tiling_t *t) {
  return block_steps(t) + t->width / t->plan.vectors;
}

// --- Planning (tiling.c) ---

// Whether the packed factor is best read along the last reduced variable, and transposed.
bool packs_transposed(const kernel_t *kernel, const tile_plan_t *plan, int lanes);

// Rewrites the kernel in terms of the row variable.
tiling_t choose_tiling(kernel_t *kernel, const machine_t *machine, tile_plan_t plan, int lanes);

// --- Filling scratch memory (packing.c). These write code inside a unit's loop over the depth. ---

// Opens the loops over one block of the depth, all but those in `except`.
uint64_t open_depth(emitter_t *e, uint64_t except, exprs_t exprs);

void emit_pack(emitter_t *e, const tiling_t *t);

// Fills `strip` with the rows from `row` up to `strip_end`.
void emit_strip(emitter_t *e, const tiling_t *t);

// Where an element is among those of one tile's rows. `step` counts from the block's first.
const char *strip_index(emitter_t *e, const tiling_t *t, int row, const char *step);

// While it multiplies, a unit asks memory for what it will pack next: a line in every `period`
// steps, from runs of `run_bytes` that are `stride_bytes` apart.
typedef struct lookahead {
  expr_t read;  // NULL if it does not
  int64_t runs, run_bytes, stride_bytes, period;
} lookahead_t;

lookahead_t plan_lookahead(const kernel_t *kernel, const tiling_t *t);

// Declares `ahead`.
void emit_lookahead(emitter_t *e, const tiling_t *t, lookahead_t lookahead);

#endif  // FERRY_COMPILER_CPU_TILING_H
