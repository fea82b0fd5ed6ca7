// Arithmetic that is written once for real and complex elements.

#ifndef FERRY_COMPILER_LOWER_NUMBER_H
#define FERRY_COMPILER_LOWER_NUMBER_H

#include "compiler/lower/formula.h"

// A real or a complex element. In a real one, `im` is NULL.
typedef struct number {
  expr_t re, im;
} number_t;

// --- On real numbers or complex ones, but never a mixture ---

expr_t number_is_zero(number_t a);
number_t number_subtract(number_t a, number_t b);
number_t number_multiply(number_t a, number_t b);
number_t number_divide(number_t a, number_t b);
number_t number_conjugate(number_t a);
number_t number_select(expr_t predicate, number_t if_true, number_t if_false);
number_t number_convert(ferry_element_t part_type, number_t a);

// A real constant, in the form of `like`.
number_t number_constant(number_t like, double value);

// --- On complex numbers alone ---

static inline number_t times_i(number_t z) { return (number_t){negated(z.im), z.re}; }
static inline number_t over_i(number_t z) { return (number_t){z.im, negated(z.re)}; }

static inline number_t scaled(number_t z, expr_t factor) {
  return (number_t){expr_mul(z.re, factor), expr_mul(z.im, factor)};
}

static inline expr_t has_infinite_part(number_t z) {
  return expr_or(infinite_at(z.re), infinite_at(z.im));
}

#endif  // FERRY_COMPILER_LOWER_NUMBER_H
