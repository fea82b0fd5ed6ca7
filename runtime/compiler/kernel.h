// The kernel form: a device node, reduced to what any back end needs in order to schedule it.
//
// Tensors have become numbered bindings with flat addresses. Variables are as few as the addresses
// allow, and each has at least two steps. Arithmetic is on i1 and on types of 32 and 64 bits alone,
// and every primitive means what its C operator or function does.

#ifndef FERRY_COMPILER_KERNEL_H
#define FERRY_COMPILER_KERNEL_H

#include "compiler/graph.h"
#include "exec/plan.h"

typedef struct binding {
  ferry_element_t type;  // as it is stored: i1 and 16-bit floats are unsigned integers here
  ferry_operand_t operand;
} binding_t;

typedef struct write {
  size_t binding;
  expr_t address;
  expr_t value;
  expr_t replaced;  // in a scatter, what the value's EXPR_CURRENT is; to be read under the guard
} write_t;

typedef struct total {
  expr_t initial, input, combine;  // as in an accumulator_t
  expr_t neutral, merge;           // if the reduction commutes: how partial results start and join
} total_t;

typedef struct kernel {
  expr_pool_t *pool;
  const char *location;
  int outer_count;
  int count;
  int64_t extents[MAX_VARIABLES];
  uint64_t ordered;
  bool commutes;
  FERRY_LIST(binding_t) bindings;
  FERRY_LIST(total_t) totals;  // in a sort, only their inputs: the fields of a record
  FERRY_LIST(write_t) writes;  // in a sort, EXPR_CURRENT is the record at the last variable
  expr_t guard;
  expr_t segment;
  expr_t less;     // set exactly for a sort
  expr_t enabled;  // optional: a read of a flag, without which the kernel does nothing
  int64_t kept;    // records of each sorted row that are written
} kernel_t;

// `node` computes or sorts on the device, and has its storage.
kernel_t kernel_from_node(graph_t *graph, const node_t *node);

// Replaces every expression. The kernel gets lists of its own, so a copy of it is not affected.
void kernel_rewrite(kernel_t *kernel, rewriter_t *rewriter);

// The distinct subexpressions, each after its arguments.
exprs_t kernel_exprs(const kernel_t *kernel, nest_part_t part);

static inline bool slices_overlap(ferry_slice_t a, ferry_slice_t b) {
  return a.buffer == b.buffer && a.offset < b.offset + b.length && b.offset < a.offset + a.length;
}

// Whether a write can reach the binding: its own, or that of a result which takes its place.
bool kernel_overwrites(const kernel_t *kernel, const binding_t *binding);

// Equal for two kernels of one graph if they differ only in where their bindings are. A schedule
// may depend on a binding's length, its alignment and kernel_overwrites, but on nothing else about
// its place.
typedef FERRY_LIST(uint64_t) kernel_form_t;
kernel_form_t kernel_form(const kernel_t *kernel);

// The product of the extents of some variables.
double kernel_size(const kernel_t *kernel, uint64_t variables);

static inline uint64_t kernel_outer_variables(const kernel_t *kernel) {
  return variable_bit(kernel->outer_count) - 1;
}

static inline uint64_t kernel_reduced_variables(const kernel_t *kernel) {
  return variable_bit(kernel->count) - variable_bit(kernel->outer_count);
}

// The two factors, if the kernel's one total is a sum of products.
bool kernel_sums_products(const kernel_t *kernel, expr_t *out_left, expr_t *out_right);

// Whether some read among `exprs` moves by anything but 0 or 1 with each step of `variable`.
bool gathers_along(exprs_t exprs, int variable);

// Splits variables to remove quotients, and merges those that always step together (variables.c).
void kernel_normalize_variables(kernel_t *kernel);

// Removes narrow types, and spells out the edge cases that C leaves undefined (legalize.c).
void kernel_legalize(kernel_t *kernel);

#endif  // FERRY_COMPILER_KERNEL_H
