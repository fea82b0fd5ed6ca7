// Writes a kernel's expressions as C statements, on scalars and on the CPU's vectors.
//
// A schedule writes the loops, and binds each variable to its loop counter. One variable at a time
// may stand for the lanes of a vector; whatever depends on it is then a vector. Each expression is
// computed once, and stays known until the scope in which that happened is closed.

#ifndef FERRY_COMPILER_EMIT_EMITTER_H
#define FERRY_COMPILER_EMIT_EMITTER_H

#include "compiler/kernel.h"

enum { LINE_BYTES = 64 };  // of a CPU's caches

typedef struct value {
  const char *text;  // a C expression with no side effects
  bool vector;
} value_t;

// Saved by value to open a scope.
typedef struct scope {
  uint64_t bound;
  int lane_variable;  // -1 for none
  int active_lanes;
  size_t known_count;
} scope_t;

typedef struct emitter {
  ferry_writer_t *out;
  const kernel_t *kernel;
  int lanes;  // 1 in a GPU kernel, which has no vectors
  scope_t scope;
  const char *variables[MAX_VARIABLES];
  map_t values;
  exprs_t known;  // the keys of `values`, oldest first
  unsigned names;
} emitter_t;

emitter_t emitter_new(ferry_writer_t *out, const kernel_t *kernel, int lanes);

// --- Text ---

const char *emit_format(emitter_t *e, const char *format, ...) FERRY_PRINTF(2);

// A fresh C name.
const char *emit_name(emitter_t *e, const char *stem);

const char *type_name(ferry_element_t type, bool vector);

// --- Scopes ---

// Forgets what was bound and computed since `scope` was the emitter's.
void emit_leave(emitter_t *e, scope_t scope);

void emit_bind(emitter_t *e, int variable, const char *text);

// The variable is `text` in the first lane and counts up from there, in `active` lanes.
void emit_bind_lanes(emitter_t *e, int variable, const char *text, int active);

// Says where the value of `expr` already is.
void emit_know(emitter_t *e, expr_t expr, value_t value);

// Gives a placeholder its value.
void emit_define(emitter_t *e, expr_kind_t kind, ferry_element_t type, size_t number,
                 value_t value);

// --- Statements ---

value_t emit_value(emitter_t *e, expr_t expr);

// The text of a value as a vector.
const char *emit_vector(emitter_t *e, expr_t expr);

// Computes those of `exprs` that need no variable but those bound so far.
void emit_invariants(emitter_t *e, exprs_t exprs);

// If `read` jumps by a cache line or more with each step of `variable`, asks for what it will read
// some steps from now: the processor's own prefetchers do not follow such strides.
void emit_prefetch(emitter_t *e, expr_t read, int variable);

// Performs the kernel's writes at the current point, after all of their reads.
void emit_writes(emitter_t *e);

#endif  // FERRY_COMPILER_EMIT_EMITTER_H
