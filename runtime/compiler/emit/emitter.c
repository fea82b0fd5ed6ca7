// Expressions as C.

#include "compiler/emit/emitter.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "compiler/emit/primitives.h"

emitter_t emitter_new(ferry_writer_t *out, const kernel_t *kernel, int lanes) {
  return (emitter_t){.out = out,
                     .kernel = kernel,
                     .lanes = lanes,
                     .scope = {.lane_variable = -1, .active_lanes = lanes},
                     .values = {.arena = out->arena}};
}

const char *emit_format(emitter_t *e, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = ferry_arena_vprintf(e->out->arena, format, arguments);
  va_end(arguments);
  return text;
}

const char *emit_name(emitter_t *e, const char *stem) {
  return emit_format(e, "%s%u", stem, e->names++);
}

const char *type_name(ferry_element_t type, bool vector) {
  static const char *const names[] = {
      [FERRY_I1] = "vi32",  [FERRY_I8] = "vi8",   [FERRY_I16] = "vi16", [FERRY_I32] = "vi32",
      [FERRY_I64] = "vi64", [FERRY_U8] = "vu8",   [FERRY_U16] = "vu16", [FERRY_U32] = "vu32",
      [FERRY_U64] = "vu64", [FERRY_F32] = "vf32", [FERRY_F64] = "vf64",
  };
  return names[type] + !vector;
}

// --- Scopes ---

void emit_leave(emitter_t *e, scope_t scope) {
  while (e->known.count > scope.known_count)
    map_put(&e->values, e->known.items[--e->known.count], NULL);
  e->scope = scope;
}

static value_t remember(emitter_t *e, expr_t expr, value_t value) {
  map_put(&e->values, expr, ferry_arena_copy(e->out->arena, &value, 1, sizeof value));
  FERRY_PUSH(e->out->arena, e->known, expr);
  e->scope.known_count++;
  return value;
}

void emit_know(emitter_t *e, expr_t expr, value_t value) { remember(e, expr, value); }

void emit_bind(emitter_t *e, int variable, const char *text) {
  e->variables[variable] = text;
  e->scope.bound |= variable_bit(variable);
}

void emit_bind_lanes(emitter_t *e, int variable, const char *text, int active) {
  emit_bind(e, variable, text);
  e->scope.lane_variable = variable;
  e->scope.active_lanes = active;
}

void emit_define(emitter_t *e, expr_kind_t kind, ferry_element_t type, size_t number,
                 value_t value) {
  remember(e, expr_placeholder(e->kernel->pool, kind, type, number), value);
}

static value_t declare(emitter_t *e, ferry_element_t type, bool vector, const char *text) {
  const char *name = emit_name(e, "t");
  ferry_write_line(e->out, "%s %s = %s;", type_name(type, vector), name, text);
  return (value_t){name, vector};
}

// `idx` is the kernel's type for indices, which on a GPU has 32 bits wherever those are enough.
static value_t declare_index(emitter_t *e, bool vector, const char *text) {
  const char *name = emit_name(e, "t");
  ferry_write_line(e->out, "%s %s = %s;", vector ? "vi64" : "idx", name, text);
  return (value_t){name, vector};
}

// --- Constants and indices ---

static const char *constant(emitter_t *e, expr_t c) {
  const char *type = type_name(c->type, false);
  if (!is_float(c->type)) {
    if (c->low == c->high && c->low > INT32_MIN && c->low <= INT32_MAX) {
      return emit_format(e, "(%s)%" PRId64, type, c->low);
    }
    return emit_format(e, "(%s)0x%" PRIx64 "u", type, (uint64_t)c->value);
  }
  double value = ferry_element_to_double(c->type, (uint64_t)c->value);
  if (!isfinite(value)) {
    return emit_format(e, "BITCAST(%s, %s, 0x%" PRIx64 "u)", type,
                       type_name(unsigned_type(c->type), false), (uint64_t)c->value);
  }
  // Written from its digits, because printf would use the locale's decimal point.
  int digits = c->type == FERRY_F32 ? 8 : 16;
  const char *text = emit_format(e, "%.*e", digits, fabs(value));
  return emit_format(e, "(%s%c.%s%s)", signbit(value) ? "-" : "", text[0],
                     strchr(text, 'e') - digits, c->type == FERRY_F32 ? "f" : "");
}

static bool varies(const emitter_t *e, expr_t expr) {
  return e->scope.lane_variable >= 0 && expr->variables & variable_bit(e->scope.lane_variable);
}

static bool has_vector_argument(emitter_t *e, expr_t expr) {
  bool vector = false;
  for (int i = 0; i < expr->count; i++) vector |= emit_value(e, expr->args[i]).vector;
  return vector;
}

// Whether an index steps by a constant from lane to lane. One made from a total does not.
static bool lane_stride(emitter_t *e, expr_t index, int64_t *out_stride) {
  *out_stride = 0;
  if (index->placeholders) return !emit_value(e, index).vector;
  return !varies(e, index) || index_stride(index, e->scope.lane_variable, out_stride);
}

// An index in the first lane, where it has a lane_stride; or else in all lanes.
static const char *index_text(emitter_t *e, expr_t index, bool all_lanes) {
  if (index->kind == EXPR_VARIABLE && !all_lanes) return e->variables[index->value];
  if (index->kind != EXPR_SUM) return emit_value(e, index).text;
  const char *sum = "";
  for (int i = 0; i < index->count; i++) {
    const char *term = index_text(e, index->args[i], all_lanes);
    if (index->factors[i] != 1) term = emit_format(e, "%" PRId64 " * %s", index->factors[i], term);
    sum = emit_format(e, "%s%s%s", sum, i ? " + " : "", term);
  }
  return index->value ? emit_format(e, "%s + %" PRId64, sum, index->value) : sum;
}

static value_t division(emitter_t *e, expr_t expr) {
  value_t dividend = emit_value(e, expr->args[0]);
  int64_t lift = division_lift(expr);
  const char *text = lift ? emit_format(e, "(%s + %" PRId64 ")", dividend.text, lift * expr->value)
                          : dividend.text;
  text =
      emit_format(e, "%s %c %" PRId64, text, expr->kind == EXPR_QUOTIENT ? '/' : '%', expr->value);
  if (lift && expr->kind == EXPR_QUOTIENT) text = emit_format(e, "%s - %" PRId64, text, lift);
  return declare_index(e, dividend.vector, text);
}

// --- Memory ---

// The element in `lane`, for an address that does not step by one.
static const char *lane_element(emitter_t *e, size_t binding, expr_t address) {
  int64_t stride;
  if (!lane_stride(e, address, &stride)) {
    return emit_format(e, "b%zu[%s[lane]]", binding, emit_value(e, address).text);
  }
  return emit_format(e, "b%zu[%s + %" PRId64 " * (i64)lane]", binding,
                     index_text(e, address, false), stride);
}

static value_t read_elements(emitter_t *e, expr_t read) {
  size_t binding = (size_t)read->value;
  expr_t address = read->args[0];
  int active = e->scope.active_lanes;
  int64_t stride;
  bool regular = lane_stride(e, address, &stride);
  const char *first =
      regular ? emit_format(e, "b%zu[%s]", binding, index_text(e, address, false)) : NULL;
  const char *type = type_name(read->type, false);
  if (regular && stride == 0) return declare(e, read->type, false, first);
  if (regular && active == e->lanes) {
    return declare(e, read->type, true,
                   stride == 1
                       ? emit_format(e, "*(const m%s *)&%s", type, first)
                       : emit_format(e, "load_strided_v%s(&%s, %" PRId64 ")", type, first, stride));
  }
  const char *element = regular && stride == 1 ? NULL : lane_element(e, binding, address);
  value_t value = declare(e, read->type, true, "{0}");
  if (element) {
    ferry_write_line(e->out, "EACH_LANE(%d) %s[lane] = %s;", active, value.text, element);
  } else {
    ferry_write_line(e->out, "load_part(&%s, sizeof %s, &%s, %d * sizeof(%s));", value.text,
                     value.text, first, active, type);
  }
  return value;
}

static void write_elements(emitter_t *e, const write_t *write) {
  value_t value = emit_value(e, write->value);
  int active = e->scope.active_lanes;
  int64_t stride;
  if (!lane_stride(e, write->address, &stride) || (stride != 0 && stride != 1)) {
    const char *element = lane_element(e, write->binding, write->address);
    ferry_write_line(e->out, "EACH_LANE(%d) %s = %s%s;", active, element, value.text,
                     value.vector ? "[lane]" : "");
    return;
  }
  const char *type = type_name(write->value->type, false);
  const char *first =
      emit_format(e, "b%zu[%s]", write->binding, index_text(e, write->address, false));
  if (stride == 0) {
    ferry_write_line(e->out, "%s = %s;", first, value.text);
  } else if (active == e->lanes) {
    ferry_write_line(e->out, "*(m%s *)&%s = %s;", type, first, emit_vector(e, write->value));
  } else {
    const char *name = declare(e, write->value->type, true, emit_vector(e, write->value)).text;
    ferry_write_line(e->out, "store_part(&%s, &%s, sizeof %s, %d * sizeof(%s));", first, name, name,
                     active, type);
  }
}

// --- Primitives ---

static value_t lane_by_lane(emitter_t *e, expr_t expr, bool vector) {
  const char *args[2] = {0};
  for (int i = 0; i < expr->count; i++) {
    value_t arg = emit_value(e, expr->args[i]);
    args[i] = arg.vector ? emit_format(e, "%s[lane]", arg.text) : arg.text;
  }
  const char *text = library_call_text(e, expr, args);
  if (!vector) return declare(e, expr->type, false, text);
  value_t value = declare(e, expr->type, true, "{0}");
  ferry_write_line(e->out, "EACH_LANE(LANES) %s[lane] = %s;", value.text, text);
  return value;
}

static value_t primitive(emitter_t *e, expr_t expr) {
  if (e->lanes == 1) return declare(e, expr->type, false, gpu_operation_text(e, expr));
  int64_t stride;
  expr_t first = expr->args[0];
  if (expr->value == FERRY_PRIM_CONVERT && expr->type == FERRY_I32 && first->type == INDEX &&
      lane_stride(e, first, &stride) && stride) {  // an iota, with no 64-bit lanes on the way
    return declare(e, FERRY_I32, true,
                   emit_format(e, "(i32)(%s) + (i32)%" PRId64 " * LANE_NUMBERS",
                               index_text(e, first, false), stride));
  }
  bool vector = has_vector_argument(e, expr);
  form_t form = primitive_form(expr);
  if (form == FORM_LANE_BY_LANE) return lane_by_lane(e, expr, vector);

  // A scalar goes through the vector function too, so that its result does not depend on its loop.
  bool as_vector = vector || form == FORM_VECTOR_FUNCTION;
  const char *args[3] = {"", "", ""};
  for (int i = 0; i < expr->count; i++) {
    args[i] = as_vector ? emit_vector(e, expr->args[i]) : emit_value(e, expr->args[i]).text;
  }
  const char *text = operation_text(e, expr, args, as_vector);
  return declare(e, expr->type, vector, as_vector == vector ? text : emit_format(e, "%s[0]", text));
}

// --- Statements ---

value_t emit_value(emitter_t *e, expr_t expr) {
  const value_t *known = map_get(&e->values, expr);
  if (known) return *known;
  switch (expr->kind) {
    case EXPR_CONSTANT:
      return (value_t){constant(e, expr), false};
    case EXPR_VARIABLE: {
      const char *first = e->variables[expr->value];
      if (!varies(e, expr)) return (value_t){first, false};
      return remember(
          e, expr,
          declare_index(e, true, emit_format(e, "%s + CONVERT(vi64, LANE_NUMBERS)", first)));
    }
    case EXPR_SUM:
      return remember(e, expr,
                      declare_index(e, has_vector_argument(e, expr), index_text(e, expr, true)));
    case EXPR_QUOTIENT:
    case EXPR_REMAINDER:
      return remember(e, expr, division(e, expr));
    case EXPR_PRIMITIVE:
      return remember(e, expr, primitive(e, expr));
    case EXPR_READ:
      return remember(e, expr, read_elements(e, expr));
    default:
      ferry_arena_raise(e->out->arena,
                        ferry_fail(FERRY_INTERNAL, "a kernel uses a value that it lacks"));
  }
}

const char *emit_vector(emitter_t *e, expr_t expr) {
  value_t value = emit_value(e, expr);
  if (value.vector) return value.text;
  return emit_format(e, "splat_%s(%s%s)", type_name(expr->type, true),
                     expr->type == FERRY_I1 ? "-" : "", value.text);
}

void emit_invariants(emitter_t *e, exprs_t exprs) {
  FERRY_FOREACH (item, exprs) {
    expr_t expr = *item;
    bool worth_it = expr->kind == EXPR_PRIMITIVE || expr->kind == EXPR_READ || is_division(expr);
    if (worth_it && !expr->placeholders && !(expr->variables & ~e->scope.bound))
      emit_value(e, expr);
  }
}

void emit_prefetch(emitter_t *e, expr_t read, int variable) {
  enum { STEPS_AHEAD = 12 };
  int64_t stride;
  if (read->kind != EXPR_READ || !index_stride(read->args[0], variable, &stride) ||
      stride * bit_width(read->type) / 8 < LINE_BYTES) {
    return;
  }
  const char *ahead = index_text(e, index_affine(read->args[0], 1, STEPS_AHEAD * stride), false);
  ferry_write_line(e->out, "__builtin_prefetch(&b%" PRId64 "[%s]);", read->value, ahead);
}

void emit_writes(emitter_t *e) {
  const kernel_t *kernel = e->kernel;
  scope_t scope = e->scope;
  if (kernel->guard) {
    const char *guard = emit_value(e, kernel->guard).text;
    ferry_write_line(e->out, "if (%s) {", guard);
  }
  for (size_t i = 0; i < kernel->writes.count; i++) {
    expr_t replaced = kernel->writes.items[i].replaced;
    if (replaced) emit_define(e, EXPR_CURRENT, replaced->type, i, emit_value(e, replaced));
  }
  FERRY_FOREACH (write, kernel->writes) emit_value(e, write->value);
  FERRY_FOREACH (write, kernel->writes) write_elements(e, write);
  if (kernel->guard) ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}
