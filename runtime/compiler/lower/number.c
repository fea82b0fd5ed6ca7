// A complex number's arithmetic is done on its parts.

#include "compiler/lower/number.h"

static expr_t has_finite_parts(number_t z) { return expr_and(finite_at(z.re), finite_at(z.im)); }

expr_t number_is_zero(number_t a) {
  return a.im ? expr_and(equals(a.re, 0), equals(a.im, 0)) : equals(a.re, 0);
}

number_t number_constant(number_t like, double value) {
  return (number_t){expr_real(like.re, value), like.im ? expr_real(like.im, 0) : NULL};
}

number_t number_convert(ferry_element_t part_type, number_t a) {
  return (number_t){expr_convert(part_type, a.re), a.im ? expr_convert(part_type, a.im) : NULL};
}

number_t number_select(expr_t predicate, number_t if_true, number_t if_false) {
  expr_t re = expr_select(predicate, if_true.re, if_false.re);
  return (number_t){re, if_true.im ? expr_select(predicate, if_true.im, if_false.im) : NULL};
}

number_t number_conjugate(number_t a) { return (number_t){a.re, a.im ? negated(a.im) : NULL}; }

number_t number_subtract(number_t a, number_t b) {
  return (number_t){expr_sub(a.re, b.re), a.im ? expr_sub(a.im, b.im) : NULL};
}

number_t number_multiply(number_t a, number_t b) {
  if (!a.im) return (number_t){expr_mul(a.re, b.re), NULL};
  return (number_t){expr_sub(expr_mul(a.re, b.re), expr_mul(a.im, b.im)),
                    expr_add(expr_mul(a.re, b.im), expr_mul(a.im, b.re))};
}

// Which way an infinite number lies, with parts of size 1 or 0.
static number_t direction(number_t z) {
  return (number_t){with_sign(expr_convert(z.re->type, infinite_at(z.re)), z.re),
                    with_sign(expr_convert(z.im->type, infinite_at(z.im)), z.im)};
}

// What C makes of a quotient whose parts both came out as NaN.
static number_t recover_quotient(number_t quotient, number_t a, number_t b) {
  expr_t infinity = expr_real(a.re, INFINITY);
  number_t by_zero = scaled(a, with_sign(infinity, b.re));
  number_t huge = scaled(number_multiply(direction(a), number_conjugate(b)), infinity);
  number_t tiny = scaled(number_multiply(a, number_conjugate(direction(b))), expr_real(a.re, 0));
  number_t limit = number_select(number_is_zero(b), by_zero, quotient);
  limit = number_select(
      expr_and(has_infinite_part(a), expr_and(has_finite_parts(b), expr_not(number_is_zero(b)))),
      huge, limit);
  limit = number_select(expr_and(has_finite_parts(a), has_infinite_part(b)), tiny, limit);
  expr_t lost = expr_and(expr_ne(quotient.re, quotient.re), expr_ne(quotient.im, quotient.im));
  return number_select(lost, limit, quotient);
}

// Smith's method, which never squares the divisor. Both sides turn so that its real part leads.
number_t number_divide(number_t a, number_t b) {
  if (!a.im) return (number_t){expr_div(a.re, b.re), NULL};
  expr_t upright = expr_lt(magnitude(b.re), magnitude(b.im));
  number_t n = number_select(upright, over_i(a), a);
  number_t d = number_select(upright, over_i(b), b);
  expr_t slope = expr_div(d.im, d.re);
  expr_t divisor = expr_add(d.re, expr_mul(d.im, slope));
  number_t quotient = {expr_div(expr_add(n.re, expr_mul(n.im, slope)), divisor),
                       expr_div(expr_sub(n.im, expr_mul(n.re, slope)), divisor)};
  return recover_quotient(quotient, a, b);
}
