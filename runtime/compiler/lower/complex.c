// Element-wise operations on complex numbers, as formulas over their parts.
//
// They stay in the parts' own type, since a device may have no f64. So each is arranged to avoid
// cancellation, and to overflow only where its result does. The sign of a zero picks the side of a
// branch cut, as in C.

#include "compiler/lower/lowering.h"

// --- Real helpers ---

static double by_type(expr_t like, double f32, double f64) {
  return like->type == FERRY_F64 ? f64 : f32;
}

static expr_t log1p_of(expr_t x) { return expr_unary(FERRY_PRIM_LOG1P, x); }
static expr_t angle_of(expr_t y, expr_t x) { return expr_binary(FERRY_PRIM_ATAN2, y, x); }

// a * b, where an exact 0 in `b` outweighs whatever `a` has overflowed to.
static expr_t product_or_zero(expr_t a, expr_t b) {
  return expr_mul(expr_select(equals(b, 0), with_sign(expr_real(a, 1), a), a), b);
}

// A rounded result, and what the rounding lost.
typedef struct {
  expr_t high, low;
} exact_t;

static exact_t exact_sum(expr_t a, expr_t b) {
  expr_t sum = expr_add(a, b);
  expr_t b_part = expr_sub(sum, a);
  return (exact_t){sum, expr_add(expr_sub(a, expr_sub(sum, b_part)), expr_sub(b, b_part))};
}

// Dekker's method: the halves of a significand multiply exactly.
static exact_t exact_square(expr_t x) {
  expr_t spread = times(x, by_type(x, 0x1p12, 0x1p27) + 1);
  expr_t head = expr_sub(spread, expr_sub(spread, x));
  expr_t tail = expr_sub(x, head);
  expr_t lost = expr_add(expr_sub(squared(head), squared(x)), expr_mul(times(head, 2), tail));
  return (exact_t){squared(x), expr_add(lost, squared(tail))};
}

// x^2 + y^2 + c, with the accuracy of twice the type's precision.
static expr_t sum_of_squares(number_t z, expr_t c) {
  exact_t x = exact_square(z.re);
  exact_t y = exact_square(z.im);
  exact_t squares = exact_sum(x.high, y.high);
  exact_t total = exact_sum(squares.high, c);
  return expr_add(expr_add(total.high, squares.low), expr_add(expr_add(x.low, y.low), total.low));
}

// --- The modulus ---

static expr_t larger_part(number_t z) { return expr_max(magnitude(z.re), magnitude(z.im)); }

// Beyond this, or below its reciprocal, a square may leave the type's range.
static double large(expr_t like) { return by_type(like, 0x1p50, 0x1p400); }

// z times a power of 4 that makes its parts safe to square.
typedef struct {
  number_t z;
  expr_t modulus;
  expr_t huge, tiny;
  double step;  // what a tiny z was multiplied by, and a huge one divided by
} balanced_t;

static expr_t by_size(const balanced_t *b, double if_huge, double if_tiny, double otherwise) {
  return except(except(expr_real(b->z.re, otherwise), b->tiny, if_tiny), b->huge, if_huge);
}

static balanced_t balance(number_t z) {
  balanced_t b = {.z = z,
                  .huge = above(larger_part(z), large(z.re)),
                  .tiny = below(larger_part(z), 1 / large(z.re)),
                  .step = by_type(z.re, 0x1p90, 0x1p600)};
  b.z = scaled(z, by_size(&b, 1 / b.step, b.step, 1));
  b.modulus =
      except(root_of(expr_add(squared(b.z.re), squared(b.z.im))), has_infinite_part(z), INFINITY);
  return b;
}

static expr_t modulus(number_t z) {
  balanced_t b = balance(z);
  return expr_mul(b.modulus, by_size(&b, b.step, 1 / b.step, 1));
}

// Accurate where |z| is not near 1.
static expr_t log_modulus(number_t z) {
  balanced_t b = balance(z);
  return expr_add(log_of(b.modulus), by_size(&b, log(b.step), -log(b.step), 0));
}

// --- Arithmetic ---

static number_t same(const number_t *z) { return z[0]; }
static number_t join(const number_t *z) { return (number_t){z[0].re, z[1].re}; }
static number_t imaginary(const number_t *z) { return (number_t){z->im, NULL}; }
static number_t absolute(const number_t *z) { return (number_t){modulus(*z), NULL}; }
static number_t conjugate(const number_t *z) { return number_conjugate(*z); }
static number_t negate(const number_t *z) { return (number_t){negated(z->re), negated(z->im)}; }
static number_t subtract(const number_t *z) { return number_subtract(z[0], z[1]); }
static number_t multiply(const number_t *z) { return number_multiply(z[0], z[1]); }
static number_t divide(const number_t *z) { return number_divide(z[0], z[1]); }
static number_t choose(const number_t *z) { return number_select(z[0].re, z[1], z[2]); }

static number_t add(const number_t *z) {
  return (number_t){expr_add(z[0].re, z[1].re), expr_add(z[0].im, z[1].im)};
}

static number_t square(const number_t *z) {
  expr_t cancels = expr_and(expr_eq(magnitude(z->re), magnitude(z->im)), finite_at(z->re));
  return (number_t){except(expr_mul(expr_sub(z->re, z->im), expr_add(z->re, z->im)), cancels, 0),
                    times(expr_mul(z->re, z->im), 2)};
}

static number_t sign(const number_t *z) {
  balanced_t b = balance(*z);
  number_t unit = {expr_div(b.z.re, b.modulus), expr_div(b.z.im, b.modulus)};
  return number_select(number_is_zero(*z), *z, unit);
}

// --- Order, which goes by the real parts first ---

static expr_t precedes(number_t a, number_t b) {
  return expr_select(expr_eq(a.re, b.re), expr_lt(a.im, b.im), expr_lt(a.re, b.re));
}

static expr_t is_nan(number_t z) { return expr_or(expr_ne(z.re, z.re), expr_ne(z.im, z.im)); }

// As between real numbers, NaN wins.
static number_t pick(expr_t first_wins, const number_t *z) {
  return number_select(expr_or(is_nan(z[0]), expr_and(first_wins, expr_not(is_nan(z[1])))), z[0],
                       z[1]);
}

static number_t maximum(const number_t *z) { return pick(precedes(z[1], z[0]), z); }
static number_t minimum(const number_t *z) { return pick(precedes(z[0], z[1]), z); }
static number_t clamp(const number_t *z) { return minimum((number_t[]){maximum(z), z[2]}); }

// --- Powers and logarithms ---

static number_t from_polar(expr_t size, expr_t angle) {
  return (number_t){expr_mul(size, cosine_of(angle)), product_or_zero(size, sine_of(angle))};
}

// e^x may overflow where e^x cos y does not, so a large one is applied as its root, twice.
static number_t exponential(const number_t *z) {
  expr_t overflows = above(z->re, by_type(z->re, 88, 709));
  expr_t size = exp_of(expr_select(overflows, times(z->re, 0.5), z->re));
  expr_t rest = expr_select(overflows, size, expr_real(size, 1));
  number_t w = from_polar(size, z->im);
  return (number_t){expr_mul(rest, w.re), product_or_zero(rest, w.im)};
}

static number_t exponential_minus_one(const number_t *z) {
  number_t w = exponential(z);
  expr_t near = expr_sub(expr_mul(expr_unary(FERRY_PRIM_EXPM1, z->re), cosine_of(z->im)),
                         times(squared(sine_of(times(z->im, 0.5))), 2));
  return (number_t){expr_select(below(magnitude(z->re), 1), near, plus(w.re, -1)), w.im};
}

static number_t logistic(const number_t *z) {
  number_t opposite = negate(z);
  number_t w = exponential(&opposite);
  number_t one = {expr_real(w.re, 1), expr_real(w.re, 0)};
  return number_divide(one, (number_t){plus(w.re, 1), w.im});
}

// The logarithm of z, given |z|^2 - 1 to full precision.
static number_t log_with_excess(number_t z, expr_t excess) {
  expr_t moderate = expr_and(above(excess, -0.5), below(excess, large(excess)));
  return (number_t){expr_select(moderate, times(log1p_of(excess), 0.5), log_modulus(z)),
                    angle_of(z.im, z.re)};
}

static number_t logarithm(const number_t *z) {
  return log_with_excess(*z, sum_of_squares(*z, expr_real(z->re, -1)));
}

static number_t log_plus_one(const number_t *z) {
  return log_with_excess((number_t){plus(z->re, 1), z->im}, sum_of_squares(*z, times(z->re, 2)));
}

static number_t square_root(const number_t *z) {
  balanced_t b = balance(*z);
  expr_t major = expr_mul(root_of(times(expr_add(magnitude(b.z.re), b.modulus), 0.5)),
                          by_size(&b, sqrt(b.step), 1 / sqrt(b.step), 1));
  expr_t minor = except(expr_div(magnitude(z->im), times(major, 2)), number_is_zero(*z), 0);
  minor = except(minor, infinite_at(z->im), INFINITY);
  expr_t left = below(z->re, 0);
  return (number_t){expr_select(left, minor, major),
                    with_sign(expr_select(left, major, minor), z->im)};
}

static number_t reciprocal_root(const number_t *z) {
  balanced_t b = balance(*z);
  number_t root = number_conjugate(square_root(z));
  root = scaled(root, by_size(&b, 1 / b.step, b.step, 1));
  number_t w = {except(expr_div(root.re, b.modulus), number_is_zero(*z), INFINITY),
                expr_div(root.im, b.modulus)};
  return number_select(has_infinite_part(*z), number_constant(w, 0), w);
}

static number_t cube_root(const number_t *z) {
  balanced_t b = balance(*z);
  expr_t size = expr_mul(expr_unary(FERRY_PRIM_CBRT, b.modulus),
                         by_size(&b, cbrt(b.step), 1 / cbrt(b.step), 1));
  return from_polar(size, expr_div(angle_of(z->im, z->re), expr_real(size, 3)));
}

static number_t power(const number_t *z) {
  number_t base = logarithm(z);
  number_t exponent = z[1];
  expr_t size = expr_mul(expr_binary(FERRY_PRIM_POW, modulus(z[0]), exponent.re),
                         exp_of(negated(expr_mul(exponent.im, base.im))));
  number_t w = from_polar(
      size, expr_add(expr_mul(exponent.re, base.im), product_or_zero(base.re, exponent.im)));
  w = number_select(expr_and(number_is_zero(z[0]), above(exponent.re, 0)), number_constant(w, 0),
                    w);
  return number_select(expr_or(number_is_zero(exponent), number_is_zero(base)),
                       number_constant(w, 1), w);
}

// --- Trigonometric and hyperbolic functions, which are each other's after a quarter turn ---

static number_t turned(number_t (*f)(const number_t *), const number_t *z) {
  number_t w = times_i(*z);
  return over_i(f(&w));
}

// (a cos y, b sin y)
static number_t on_ellipse(expr_t a, expr_t b, expr_t y) {
  return (number_t){expr_mul(a, cosine_of(y)), product_or_zero(b, sine_of(y))};
}

static number_t hyperbolic_sine(const number_t *z) {
  return on_ellipse(special_sinh(&z->re), special_cosh(&z->re), z->im);
}

static number_t hyperbolic_cosine(const number_t *z) {
  return on_ellipse(special_cosh(&z->re), special_sinh(&z->re), z->im);
}

static number_t sine(const number_t *z) {
  number_t w =
      on_ellipse(expr_unary(FERRY_PRIM_SINH, z->im), expr_unary(FERRY_PRIM_COSH, z->im), z->re);
  return (number_t){w.im, w.re};
}

static number_t cosine(const number_t *z) {
  return number_conjugate(
      on_ellipse(expr_unary(FERRY_PRIM_COSH, z->im), expr_unary(FERRY_PRIM_SINH, z->im), z->re));
}

// (sinh x cosh x + i sin y cos y) / (sinh^2 x + cos^2 y), whose divisor cannot cancel.
static number_t hyperbolic_tangent(const number_t *z) {
  expr_t s = expr_unary(FERRY_PRIM_SINH, z->re);
  expr_t wave = expr_mul(sine_of(z->im), cosine_of(z->im));
  expr_t divisor = expr_add(squared(s), squared(cosine_of(z->im)));
  number_t near = {expr_div(expr_mul(s, expr_unary(FERRY_PRIM_COSH, z->re)), divisor),
                   expr_div(wave, divisor)};
  number_t far = {with_sign(expr_real(s, 1), z->re),
                  product_or_zero(times(wave, 4), exp_of(times(magnitude(z->re), -2)))};
  return number_select(above(magnitude(z->re), 20), far, near);
}

static number_t tangent(const number_t *z) { return turned(hyperbolic_tangent, z); }

// --- Their inverses ---

// Of two finite lengths.
static expr_t hypotenuse(expr_t a, expr_t b) {
  expr_t longer = expr_max(a, b);
  expr_t ratio = except(expr_div(expr_min(a, b), longer), expr_eq(a, b), 1);
  return expr_mul(longer, root_of(plus(squared(ratio), 1)));
}

// With A the mean distance from z to 1 and -1, gives sqrt(A^2 - x^2) and acosh A. The differences
// A - x and A - 1 are sums of positive terms, as Hull, Fairgrieve and Tang arrange them.
static number_t arcsine_kernel(const number_t *z) {
  expr_t x = magnitude(z->re);
  expr_t y = magnitude(z->im);
  expr_t gap = magnitude(plus(x, -1));
  expr_t r = hypotenuse(plus(x, 1), y);
  expr_t s = hypotenuse(gap, y);
  expr_t a = times(expr_add(r, s), 0.5);
  expr_t r_sum = expr_add(r, plus(x, 1));
  expr_t s_sum = expr_add(s, gap);
  expr_t r_excess = expr_div(squared(y), r_sum);

  expr_t mean = times(expr_add(a, x), 0.5);
  expr_t inner = root_of(expr_mul(mean, expr_add(r_excess, s_sum)));
  expr_t outer = expr_mul(y, root_of(expr_add(expr_div(mean, r_sum), expr_div(mean, s_sum))));

  expr_t twice = expr_add(r_excess, expr_select(below(x, 1), expr_div(squared(y), s_sum), s_sum));
  twice = expr_select(above(a, 1.5), times(plus(a, -1), 2), twice);
  expr_t height =
      log1p_of(expr_add(times(twice, 0.5), root_of(expr_mul(twice, times(plus(a, 1), 0.5)))));
  expr_t flat = expr_and(below(x, 1), expr_lt(y, times(gap, by_type(x, 0x1p-24, 0x1p-53))));
  height = expr_select(flat, expr_div(y, root_of(expr_mul(gap, plus(x, 1)))), height);

  return number_select(expr_or(above(larger_part(*z), large(x)), has_infinite_part(*z)),
                       (number_t){y, plus(log_modulus(*z), M_LN2)},
                       (number_t){expr_select(at_most(x, 1), inner, outer), height});
}

static number_t arcsine(const number_t *z) {
  number_t w = arcsine_kernel(z);
  return (number_t){angle_of(z->re, w.re), with_sign(w.im, z->im)};
}

static number_t arccosine(const number_t *z) {
  number_t w = arcsine_kernel(z);
  return (number_t){angle_of(w.re, z->re), negated(with_sign(w.im, z->im))};
}

static number_t area_sine(const number_t *z) { return turned(arcsine, z); }

static number_t area_cosine(const number_t *z) {
  number_t w = arccosine(z);
  return (number_t){magnitude(w.im), with_sign(w.re, z->im)};
}

// Half the logarithm of (1 + z) / (1 - z).
static number_t area_tangent(const number_t *z) {
  expr_t x = magnitude(z->re);
  expr_t y = magnitude(z->im);
  expr_t distance = expr_add(squared(plus(x, -1)), squared(y));
  expr_t at_pole = expr_and(equals(x, 1), below(y, 1 / large(y)));
  number_t near = {
      expr_select(at_pole, times(plus(log_of(y), -M_LN2), -0.5),
                  times(log1p_of(expr_div(times(x, 4), distance)), 0.25)),
      times(angle_of(times(y, 2), expr_sub(expr_real(x, 0), sum_of_squares(*z, expr_real(x, -1)))),
            0.5)};
  near.im = expr_select(at_pole, except(expr_real(y, M_PI_4), equals(y, 0), 0), near.im);

  balanced_t b = balance(*z);
  expr_t reciprocal = times(expr_div(b.z.re, squared(b.modulus)), 1 / b.step);
  number_t far = {except(reciprocal, has_infinite_part(*z), 0), expr_real(y, M_PI_2)};
  number_t w = number_select(b.huge, far, near);
  return (number_t){with_sign(w.re, z->re), with_sign(w.im, z->im)};
}

static number_t arctangent(const number_t *z) { return turned(area_tangent, z); }

// -i log((x + i y) / sqrt(x^2 + y^2)), where both y and x are complex.
static number_t arctangent_of_ratio(const number_t *z) {
  number_t norm = add((number_t[]){square(&z[0]), square(&z[1])});
  number_t unit = number_divide(add((number_t[]){z[1], times_i(z[0])}), square_root(&norm));
  return over_i(logarithm(&unit));
}

static const complex_formula_t formulas[FERRY_OP_COUNT] = {
    [FERRY_OP_ABS] = absolute,
    [FERRY_OP_ADD] = add,
    [FERRY_OP_ATAN2] = arctangent_of_ratio,
    [FERRY_OP_CBRT] = cube_root,
    [FERRY_OP_CLAMP] = clamp,
    [FERRY_OP_COMPLEX] = join,
    [FERRY_OP_CONVERT] = same,
    [FERRY_OP_COSINE] = cosine,
    [FERRY_OP_DIVIDE] = divide,
    [FERRY_OP_EXPONENTIAL] = exponential,
    [FERRY_OP_EXPONENTIAL_MINUS_ONE] = exponential_minus_one,
    [FERRY_OP_IMAG] = imaginary,
    [FERRY_OP_LOG] = logarithm,
    [FERRY_OP_LOGISTIC] = logistic,
    [FERRY_OP_LOG_PLUS_ONE] = log_plus_one,
    [FERRY_OP_MAXIMUM] = maximum,
    [FERRY_OP_MINIMUM] = minimum,
    [FERRY_OP_MULTIPLY] = multiply,
    [FERRY_OP_NEGATE] = negate,
    [FERRY_OP_POWER] = power,
    [FERRY_OP_REAL] = same,
    [FERRY_OP_RSQRT] = reciprocal_root,
    [FERRY_OP_SELECT] = choose,
    [FERRY_OP_SIGN] = sign,
    [FERRY_OP_SINE] = sine,
    [FERRY_OP_SQRT] = square_root,
    [FERRY_OP_SUBTRACT] = subtract,
    [FERRY_OP_TAN] = tangent,
    [FERRY_OP_TANH] = hyperbolic_tangent,

    [FERRY_OP_CHLO_ACOS] = arccosine,
    [FERRY_OP_CHLO_ACOSH] = area_cosine,
    [FERRY_OP_CHLO_ASIN] = arcsine,
    [FERRY_OP_CHLO_ASIN_ACOS_KERNEL] = arcsine_kernel,
    [FERRY_OP_CHLO_ASINH] = area_sine,
    [FERRY_OP_CHLO_ATAN] = arctangent,
    [FERRY_OP_CHLO_ATANH] = area_tangent,
    [FERRY_OP_CHLO_CONJ] = conjugate,
    [FERRY_OP_CHLO_COSH] = hyperbolic_cosine,
    [FERRY_OP_CHLO_SINH] = hyperbolic_sine,
    [FERRY_OP_CHLO_SQUARE] = square,
    [FERRY_OP_CHLO_TAN] = tangent,
};

complex_formula_t complex_formula(ferry_opcode_t code) { return formulas[code]; }
