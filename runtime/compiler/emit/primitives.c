// Each primitive is an operator, a function of the prelude, or one of the math library.

#include "compiler/emit/primitives.h"

static const char *operator_of(expr_t expr) {
  static const char *const operators[] = {
      [FERRY_PRIM_EQ] = "==", [FERRY_PRIM_NE] = "!=",  [FERRY_PRIM_LT] = "<",
      [FERRY_PRIM_LE] = "<=", [FERRY_PRIM_ADD] = "+",  [FERRY_PRIM_SUB] = "-",
      [FERRY_PRIM_MUL] = "*", [FERRY_PRIM_DIV] = "/",  [FERRY_PRIM_REM] = "%",
      [FERRY_PRIM_NEG] = "-", [FERRY_PRIM_AND] = "&",  [FERRY_PRIM_OR] = "|",
      [FERRY_PRIM_XOR] = "^", [FERRY_PRIM_SHL] = "<<", [FERRY_PRIM_SHR] = ">>",
  };
  if (expr->value == FERRY_PRIM_REM && is_float(expr->type)) return NULL;
  return (size_t)expr->value < FERRY_COUNT_OF(operators) ? operators[expr->value] : NULL;
}

form_t primitive_form(expr_t e) {
  switch (e->value) {
    case FERRY_PRIM_CONVERT:
    case FERRY_PRIM_BITCAST:
    case FERRY_PRIM_SELECT:
    case FERRY_PRIM_MIN:
    case FERRY_PRIM_MAX:
    case FERRY_PRIM_ABS:
    case FERRY_PRIM_SQRT:
      return FORM_OPERATOR;
    case FERRY_PRIM_FLOOR:
    case FERRY_PRIM_CEIL:
    case FERRY_PRIM_RINT:
      return FORM_VECTOR_FUNCTION;
    case FERRY_PRIM_EXP:
    case FERRY_PRIM_EXPM1:
    case FERRY_PRIM_LOG:
    case FERRY_PRIM_LOG1P:
    case FERRY_PRIM_TANH:
    case FERRY_PRIM_ERF:
    case FERRY_PRIM_ERFC:
    case FERRY_PRIM_SIN:
    case FERRY_PRIM_COS:
    case FERRY_PRIM_POW:
      return e->type == FERRY_F32 ? FORM_VECTOR_FUNCTION : FORM_LANE_BY_LANE;
    default:
      return operator_of(e) ? FORM_OPERATOR : FORM_LANE_BY_LANE;
  }
}

static const char *call(emitter_t *e, const char *function, int count, const char *const *args) {
  return count == 1 ? emit_format(e, "%s(%s)", function, args[0])
                    : emit_format(e, "%s(%s, %s)", function, args[0], args[1]);
}

static const char *library_name(expr_t expr) {
  return expr->value == FERRY_PRIM_REM ? "fmod"
                                       : ferry_primitive_name((ferry_primitive_t)expr->value);
}

static const char *library_function(emitter_t *e, expr_t expr) {
  if (expr->value == FERRY_PRIM_LGAMMA)
    return emit_format(e, "lgamma_%s", type_name(expr->type, false));
  const char *suffix = expr->type == FERRY_F32                               ? "f"
                       : is_float(expr->type) || bit_width(expr->type) == 32 ? ""
                                                                             : "ll";
  return emit_format(e, "__builtin_%s%s", library_name(expr), suffix);
}

const char *library_call_text(emitter_t *e, expr_t expr, const char *const *args) {
  return call(e, library_function(e, expr), expr->count, args);
}

static const char *conversion(emitter_t *e, expr_t expr, const char *x, bool vector) {
  ferry_element_t from = expr->args[0]->type;
  const char *to = type_name(expr->type, vector);
  if (expr->value == FERRY_PRIM_BITCAST && !vector) {
    return emit_format(e, "BITCAST(%s, %s, %s)", to, type_name(from, false), x);
  }
  if (expr->value == FERRY_PRIM_BITCAST || !vector) return emit_format(e, "(%s)%s", to, x);
  // GCC converts lane by lane between sizes that differ more than twofold.
  if (bit_width(from) == 8 || bit_width(expr->type) == 8)
    x = emit_format(e, "CONVERT(vi16, %s)", x);
  return emit_format(e, "CONVERT(%s, %s)", to, x);
}

const char *operation_text(emitter_t *e, expr_t expr, const char *const *x, bool vector) {
  const char *type = type_name(expr->type, vector);
  const char *symbol = operator_of(expr);
  if (expr->value == FERRY_PRIM_CONVERT || expr->value == FERRY_PRIM_BITCAST) {
    return conversion(e, expr, x[0], vector);
  }
  if (expr->value == FERRY_PRIM_SELECT) {
    return vector ? emit_format(e, "select_%s(%s, %s, %s)", type, x[0], x[1], x[2])
                  : emit_format(e, "%s ? %s : %s", x[0], x[1], x[2]);
  }
  if (!symbol) {
    const char *name = ferry_primitive_name((ferry_primitive_t)expr->value);
    return call(e, emit_format(e, "%s_%s", name, type), expr->count, x);
  }
  if (expr->count == 1) return emit_format(e, "%s%s", symbol, x[0]);
  const char *text = emit_format(e, "%s %s %s", x[0], symbol, x[1]);
  bool wide_mask = vector && expr->type == FERRY_I1 && bit_width(expr->args[0]->type) == 64;
  return wide_mask ? emit_format(e, "CONVERT(vi32, %s)", text) : text;
}

// A GPU has its own math library, and its compilers cannot be told that signed integers wrap.
const char *gpu_operation_text(emitter_t *e, expr_t expr) {
  ferry_primitive_t code = (ferry_primitive_t)expr->value;
  bool wraps = is_signed(expr->type) &&
               (code == FERRY_PRIM_ADD || code == FERRY_PRIM_SUB || code == FERRY_PRIM_MUL ||
                code == FERRY_PRIM_NEG || code == FERRY_PRIM_SHL);
  const char *args[3] = {"", "", ""};
  for (int i = 0; i < expr->count; i++) {
    ferry_element_t type = wraps ? unsigned_type(expr->type) : expr->args[i]->type;
    args[i] = emit_value(e, expr->args[i]).text;
    if (wraps || type == INDEX) args[i] = emit_format(e, "(%s)%s", type_name(type, false), args[i]);
  }
  if (primitive_form(expr) == FORM_OPERATOR) return operation_text(e, expr, args, false);
  const char *function =
      is_float(expr->type)
          ? emit_format(e, "MATH_%s(%s)", type_name(expr->type, false), library_name(expr))
          : emit_format(e, "%s_%d", library_name(expr), bit_width(expr->type));
  return call(e, function, expr->count, args);
}
