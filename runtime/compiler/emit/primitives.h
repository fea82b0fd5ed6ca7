// How C spells each primitive.

#ifndef FERRY_COMPILER_EMIT_PRIMITIVES_H
#define FERRY_COMPILER_EMIT_PRIMITIVES_H

#include "compiler/emit/emitter.h"

// How a primitive is computed, which is also what it costs.
typedef enum { FORM_OPERATOR, FORM_VECTOR_FUNCTION, FORM_LANE_BY_LANE } form_t;
form_t primitive_form(expr_t e);

// On the CPU, given the text of the arguments, which are all vectors or all scalars. The first is
// for any form but FORM_LANE_BY_LANE, and the second for one lane of that.
const char *operation_text(emitter_t *e, expr_t expr, const char *const *x, bool vector);
const char *library_call_text(emitter_t *e, expr_t expr, const char *const *args);

// On a GPU. It computes the arguments first.
const char *gpu_operation_text(emitter_t *e, expr_t expr);

#endif  // FERRY_COMPILER_EMIT_PRIMITIVES_H
