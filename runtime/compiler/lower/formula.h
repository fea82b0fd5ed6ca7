// Shorthand for writing mathematics as expressions of f32 or f64.

#ifndef FERRY_COMPILER_LOWER_FORMULA_H
#define FERRY_COMPILER_LOWER_FORMULA_H

#include <math.h>

#include "compiler/expr.h"

static inline expr_t plus(expr_t x, double c) { return expr_add(x, expr_real(x, c)); }
static inline expr_t times(expr_t x, double c) { return expr_mul(x, expr_real(x, c)); }
static inline expr_t over(double c, expr_t x) { return expr_div(expr_real(x, c), x); }
static inline expr_t below(expr_t x, double c) { return expr_lt(x, expr_real(x, c)); }
static inline expr_t above(expr_t x, double c) { return expr_lt(expr_real(x, c), x); }
static inline expr_t at_most(expr_t x, double c) { return expr_le(x, expr_real(x, c)); }
static inline expr_t equals(expr_t x, double c) { return expr_eq(x, expr_real(x, c)); }
static inline expr_t squared(expr_t x) { return expr_mul(x, x); }
static inline expr_t negated(expr_t x) { return expr_unary(FERRY_PRIM_NEG, x); }
static inline expr_t magnitude(expr_t x) { return expr_unary(FERRY_PRIM_ABS, x); }
static inline expr_t log_of(expr_t x) { return expr_unary(FERRY_PRIM_LOG, x); }
static inline expr_t exp_of(expr_t x) { return expr_unary(FERRY_PRIM_EXP, x); }
static inline expr_t root_of(expr_t x) { return expr_unary(FERRY_PRIM_SQRT, x); }
static inline expr_t sine_of(expr_t x) { return expr_unary(FERRY_PRIM_SIN, x); }
static inline expr_t cosine_of(expr_t x) { return expr_unary(FERRY_PRIM_COS, x); }
static inline expr_t finite_at(expr_t x) { return below(magnitude(x), INFINITY); }
static inline expr_t infinite_at(expr_t x) { return equals(magnitude(x), INFINITY); }

static inline expr_t with_sign(expr_t size, expr_t sign) {
  ferry_element_t bits = unsigned_type(size->type);
  expr_t sign_bit = expr_and(expr_bitcast(bits, sign), expr_bitcast(bits, expr_real(sign, -0.0)));
  return expr_bitcast(size->type, expr_or(expr_bitcast(bits, magnitude(size)), sign_bit));
}

static inline expr_t except(expr_t value, expr_t condition, double special) {
  return expr_select(condition, expr_real(value, special), value);
}

// Floats of fewer than 32 bits go through a formula as f32, and are rounded once at its end. An f32
// also has the zero and the infinities that such a type may lack.
static inline ferry_element_t working_type(ferry_element_t type) {
  return type == FERRY_F64 ? FERRY_F64 : FERRY_F32;
}

static inline expr_t widen(expr_t x) {
  return is_float(x->type) ? expr_convert(working_type(x->type), x) : x;
}

// --- Special functions (special.c) ---

expr_t special_sinh(const expr_t *x);
expr_t special_cosh(const expr_t *x);
expr_t special_erf_inv(const expr_t *x);
expr_t special_digamma(const expr_t *x);
expr_t special_zeta(const expr_t *x);
expr_t special_polygamma(const expr_t *x);
expr_t special_bessel_i1e(const expr_t *x);

#endif  // FERRY_COMPILER_LOWER_FORMULA_H
