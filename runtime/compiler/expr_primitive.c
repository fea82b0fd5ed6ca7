// Applying primitives, with constant folding and the identities that change no result.

#include <math.h>

#include "compiler/expr.h"

static expr_t fold(ferry_primitive_t primitive, ferry_element_t type, int count,
                   const expr_t *args) {
  uint64_t registers[3] = {0};
  ferry_instruction_t step = {primitive, type, type, 0, {0, 1, 2}};
  for (int i = 0; i < count && i < 3; i++) {
    if (args[i]->kind != EXPR_CONSTANT) return NULL;
    registers[i] = (uint64_t)args[i]->value;
    step.operand_type = args[i]->type;
  }
  ferry_scalar_run(&step, 1, registers);
  return expr_bits(args[0]->pool, type, registers[0]);
}

static bool has_bounds(expr_t e) { return !is_float(e->type) && e->type != FERRY_U64; }

static expr_t decide_by_bounds(ferry_primitive_t primitive, expr_t a, expr_t b) {
  bool always_less = a->high < b->low;
  bool always_greater = a->low > b->high;
  bool never_greater = a->high <= b->low;
  bool never_less = a->low >= b->high;
  switch (primitive) {
    case FERRY_PRIM_LT:
      return always_less || never_less ? expr_bits(a->pool, FERRY_I1, always_less) : NULL;
    case FERRY_PRIM_LE:
      return never_greater || always_greater ? expr_bits(a->pool, FERRY_I1, never_greater) : NULL;
    case FERRY_PRIM_MIN:
      return never_greater ? a : never_less ? b : NULL;
    case FERRY_PRIM_MAX:
      return never_greater ? b : never_less ? a : NULL;
    default:
      return NULL;
  }
}

// The reciprocal of a power of two is exact, if the type can hold it.
static expr_t divide_by_multiplying(expr_t a, expr_t constant) {
  double divisor = ferry_element_to_double(a->type, (uint64_t)constant->value);
  int exponent;
  if (fabs(frexp(divisor, &exponent)) != 0.5 || exponent < -12 || exponent > 14) return NULL;
  expr_t reciprocal = expr_real(a, 1 / divisor);
  return expr_equals(reciprocal, 1 / divisor) ? expr_mul(a, reciprocal) : NULL;
}

// Whether the dividend is never negative, and the divisor is a power of two.
static bool divides_by_bits(expr_t a, expr_t constant) {
  return has_bounds(a) && a->type != FERRY_I1 && a->low >= 0 && constant->low > 0 &&
         (constant->low & (constant->low - 1)) == 0;
}

static expr_t with_constant(ferry_primitive_t primitive, expr_t a, expr_t constant) {
  bool zero = constant->value == 0 && expr_equals(constant, 0);
  bool ones = !is_float(a->type) && constant == expr_int(a, -1);
  switch (primitive) {
    case FERRY_PRIM_ADD:  // -0 + +0 is +0, so it is -0 that changes no float
      return constant == expr_real(a, -0.0) && expr_equals(constant, 0) ? a : NULL;
    case FERRY_PRIM_SUB:
    case FERRY_PRIM_XOR:
    case FERRY_PRIM_SHL:
    case FERRY_PRIM_SHR:
      return zero ? a : NULL;
    case FERRY_PRIM_MUL:
      return constant == expr_int(a, 1) ? a : NULL;
    case FERRY_PRIM_DIV:
      if (is_float(a->type)) return divide_by_multiplying(a, constant);
      return divides_by_bits(a, constant)
                 ? expr_shr(a, expr_int(a, __builtin_ctzll((uint64_t)constant->value)))
                 : NULL;
    case FERRY_PRIM_REM:
      return divides_by_bits(a, constant) ? expr_and(a, expr_int(a, constant->low - 1)) : NULL;
    case FERRY_PRIM_POW:
      return expr_equals(constant, 2) ? expr_mul(a, a) : NULL;
    case FERRY_PRIM_AND:
      return zero ? constant : ones ? a : NULL;
    case FERRY_PRIM_OR:
      return zero ? a : ones ? constant : NULL;
    default:
      return NULL;
  }
}

static expr_t simplify_binary(ferry_primitive_t primitive, expr_t a, expr_t b) {
  bool commutes = primitive == FERRY_PRIM_ADD || primitive == FERRY_PRIM_MUL ||
                  primitive == FERRY_PRIM_AND || primitive == FERRY_PRIM_OR;
  expr_t simpler = has_bounds(a) ? decide_by_bounds(primitive, a, b) : NULL;
  if (!simpler && b->kind == EXPR_CONSTANT) simpler = with_constant(primitive, a, b);
  if (!simpler && a->kind == EXPR_CONSTANT && commutes) simpler = with_constant(primitive, b, a);
  return simpler;
}

static expr_t simplify(ferry_primitive_t primitive, ferry_element_t type, const expr_t *args) {
  expr_t a = args[0];
  switch (primitive) {
    case FERRY_PRIM_CONVERT:
      if (a->type == type) return a;
      // An integer conversion that kept its bounds changed no value, so it can be skipped.
      if (expr_is(a, FERRY_PRIM_CONVERT) && has_bounds(a) && has_bounds(a->args[0]) &&
          a->low == a->args[0]->low && a->high == a->args[0]->high && type == INDEX) {
        return expr_convert(type, a->args[0]);
      }
      return NULL;
    case FERRY_PRIM_BITCAST:
      if (a->type == type) return a;
      return expr_is(a, FERRY_PRIM_BITCAST) ? expr_bitcast(type, a->args[0]) : NULL;
    case FERRY_PRIM_SELECT:
      if (a->kind == EXPR_CONSTANT) return args[a->value ? 1 : 2];
      return args[1] == args[2] ? args[1] : NULL;
    default:
      return ferry_primitive_operands(primitive) == 2 ? simplify_binary(primitive, a, args[1])
                                                      : NULL;
  }
}

expr_t expr_primitive(ferry_primitive_t primitive, ferry_element_t type, const expr_t *args) {
  int count = ferry_primitive_operands(primitive);
  expr_t simpler = fold(primitive, type, count, args);
  if (!simpler) simpler = simplify(primitive, type, args);
  if (simpler) return simpler;
  return expr_intern(&(struct expr){.pool = args[0]->pool,
                                    .kind = EXPR_PRIMITIVE,
                                    .type = type,
                                    .value = primitive,
                                    .count = count,
                                    .args = args});
}

expr_t expr_unary(ferry_primitive_t primitive, expr_t a) {
  return expr_primitive(primitive, a->type, (expr_t[3]){a, a, a});
}

expr_t expr_binary(ferry_primitive_t primitive, expr_t a, expr_t b) {
  bool compares = primitive >= FERRY_PRIM_EQ && primitive <= FERRY_PRIM_LE;
  return expr_primitive(primitive, compares ? FERRY_I1 : a->type, (expr_t[3]){a, b, b});
}

expr_t expr_select(expr_t predicate, expr_t if_true, expr_t if_false) {
  return expr_primitive(FERRY_PRIM_SELECT, if_true->type,
                        (expr_t[3]){predicate, if_true, if_false});
}

expr_t expr_convert(ferry_element_t type, expr_t a) {
  return expr_primitive(FERRY_PRIM_CONVERT, type, (expr_t[3]){a, a, a});
}

expr_t expr_bitcast(ferry_element_t type, expr_t a) {
  return expr_primitive(FERRY_PRIM_BITCAST, type, (expr_t[3]){a, a, a});
}

expr_t expr_not(expr_t a) { return expr_xor(a, expr_int(a, -1)); }
