// What the factorizations and solves share. They work on stacks of matrices: tensors of f32 or f64
// that are [matrix, row, column], whatever leading dimensions the operation has.

#ifndef FERRY_COMPILER_LOWER_MATRICES_H
#define FERRY_COMPILER_LOWER_MATRICES_H

#include "compiler/lower/lowering.h"

// A large matrix is cut into a few panels. It then does most of its work in one product for each,
// and only the rest in a loop.
static inline int64_t panel_width(int64_t size) {
  enum { MAX_PANELS = 8, NARROWEST_PANEL = 64 };
  return FERRY_MAX(ferry_ceil_div(size, MAX_PANELS), NARROWEST_PANEL);
}

// --- To and from the operation's own shapes (matrices.c) ---

shape_t stack_shape(const lowering_t *l, shape_t shape, bool transposed);

// An element of operand `index`.
number_t load_entry(const lowering_t *l, size_t index, expr_t matrix, expr_t row, expr_t column,
                    bool transposed);

// The first result's variables, as a matrix, a row and a column.
void locate_result(const lowering_t *l, bool transposed, expr_t *out_indices);

// The least of `position` where `condition` holds, over the reduced variables of `node`, as an i32.
// `if_none` must be no less than any position.
tensor_t *find_first(const lowering_t *l, node_t *node, expr_t condition, expr_t position,
                     int64_t if_none);

// LAPACK's `info` for each matrix: which diagonal element is the first that is `faulty`, counting
// from 1, or else 0.
tensor_t *find_fault(const lowering_t *l, tensors_t stack, expr_t (*faulty)(number_t element));

// --- Substitution (triangular.c) ---

// The x for which (c + diagonal) x = b. `c` is zero on and above its diagonal. `diagonal` is one
// column, or is empty for ones.
tensors_t solve_lower(const lowering_t *l, tensors_t c, tensors_t diagonal, tensors_t b);

#endif  // FERRY_COMPILER_LOWER_MATRICES_H
