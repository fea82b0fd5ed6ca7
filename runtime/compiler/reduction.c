// What a reduction's combiner allows: whether it may be reordered, and what it leaves unchanged.

#include <math.h>

#include "base/float_format.h"
#include "compiler/graph.h"

static bool is_placeholder(expr_t e, expr_kind_t kind, size_t index) {
  return e->kind == kind && (size_t)e->value == index;
}

// The highest or the lowest value of a type.
static expr_t extreme(expr_t like, bool highest) {
  if (like->type == FERRY_I1) return expr_int(like, highest);
  if (is_float(like->type)) {
    ferry_float_format_t format = ferry_float_format(like->type);
    uint64_t lowest = format.family == FERRY_FLOAT_EXPONENT ? 0 : format.sign | format.largest;
    if (format.family != FERRY_FLOAT_IEEE) {
      return expr_bits(like->pool, like->type, highest ? format.largest : lowest);
    }
  }
  return expr_real(like, highest ? INFINITY : -INFINITY);
}

expr_t primitive_identity(ferry_primitive_t primitive, expr_t like) {
  switch (primitive) {
    case FERRY_PRIM_ADD:
    case FERRY_PRIM_OR:
    case FERRY_PRIM_XOR:
      return expr_equals(expr_real(like, 0), 0) ? expr_real(like, -0.0) : NULL;
    case FERRY_PRIM_MUL:
      return expr_int(like, 1);
    case FERRY_PRIM_AND:
      return expr_int(like, -1);
    case FERRY_PRIM_MIN:
      return extreme(like, true);
    case FERRY_PRIM_MAX:
      return extreme(like, false);
    default:
      return NULL;
  }
}

bool accumulator_primitive(const nest_t *nest, size_t index, ferry_primitive_t *out_primitive) {
  expr_t combine = nest->accumulators.items[index].combine;
  if (combine->kind != EXPR_PRIMITIVE || combine->count != 2) return false;
  int current = combine->args[0]->kind == EXPR_CURRENT ? 0 : 1;
  if (!is_placeholder(combine->args[current], EXPR_CURRENT, index) ||
      !is_placeholder(combine->args[1 - current], EXPR_INCOMING, index)) {
    return false;
  }
  *out_primitive = (ferry_primitive_t)combine->value;
  return primitive_identity(*out_primitive, combine) != NULL;
}

expr_t accumulator_neutral(const nest_t *nest, size_t index) {
  expr_t initial = nest->accumulators.items[index].initial;
  ferry_primitive_t primitive;
  return accumulator_primitive(nest, index, &primitive) ? primitive_identity(primitive, initial)
                                                        : initial;
}

// Selects may share their choices, so each is looked at once.
static bool only_selects(expr_t combine, size_t index, map_t *seen) {
  if (!expr_is(combine, FERRY_PRIM_SELECT)) {
    return is_placeholder(combine, EXPR_CURRENT, index) ||
           is_placeholder(combine, EXPR_INCOMING, index);
  }
  return !map_add(seen, combine) || (only_selects(combine->args[1], index, seen) &&
                                     only_selects(combine->args[2], index, seen));
}

// Whether the combiner compares the two sides' values of accumulator `index` with each other.
static bool compares(expr_t combine, size_t index) {
  exprs_t exprs = exprs_of(combine);
  FERRY_FOREACH (e, exprs) {
    if (!expr_is(*e, FERRY_PRIM_LT)) continue;
    expr_t a = (*e)->args[0];
    expr_t b = (*e)->args[1];
    if (is_placeholder(a, EXPR_CURRENT, index) && is_placeholder(b, EXPR_INCOMING, index))
      return true;
    if (is_placeholder(a, EXPR_INCOMING, index) && is_placeholder(b, EXPR_CURRENT, index))
      return true;
  }
  return false;
}

// Whether `input` counts up along the only variable that is reduced.
static bool is_position(const nest_t *nest, expr_t input) {
  int stepping = -1;
  for (int v = nest->outer_count; v < nest->count; v++) {
    if (nest->extents[v] == 1) continue;
    if (stepping >= 0) return false;
    stepping = v;
  }
  expr_t index = expr_convert(INDEX, input);
  int64_t stride;
  return stepping >= 0 && index_stride(index, stepping, &stride) && stride > 0;
}

// argmax and argmin keep one side's value and position, and break ties by comparing positions.
// Gives the accumulator of those positions, or -1 for any other reduction.
static int position_accumulator(const nest_t *nest) {
  int found = -1;
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    const accumulator_t *accumulator = &nest->accumulators.items[i];
    map_t seen = {.arena = accumulator->combine->pool->arena};
    if (!only_selects(accumulator->combine, i, &seen)) return -1;
    if (is_position(nest, accumulator->input) && compares(accumulator->combine, i)) found = (int)i;
  }
  return found;
}

bool reduction_commutes(const nest_t *nest) {
  if (nest->ordered >> nest->outer_count) return false;
  ferry_primitive_t primitive;
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    if (!accumulator_primitive(nest, i, &primitive)) return position_accumulator(nest) >= 0;
  }
  return true;
}

static expr_t swap_sides(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  (void)rewriter;
  if (e->kind != EXPR_CURRENT && e->kind != EXPR_INCOMING) return expr_with_args(e, args);
  return expr_placeholder(e->pool, e->kind == EXPR_CURRENT ? EXPR_INCOMING : EXPR_CURRENT, e->type,
                          (size_t)e->value);
}

// Between two NaNs argmax keeps its left operand, so the earlier position has to be on the left.
expr_t accumulator_merge(const nest_t *nest, size_t index) {
  expr_t combine = nest->accumulators.items[index].combine;
  int position = position_accumulator(nest);
  if (position < 0) return combine;
  expr_pool_t *pool = combine->pool;
  ferry_element_t type = nest->accumulators.items[position].input->type;
  expr_t reversed = expr_lt(expr_placeholder(pool, EXPR_INCOMING, type, position),
                            expr_placeholder(pool, EXPR_CURRENT, type, position));
  rewriter_t swapper = {swap_sides, NULL, {.arena = pool->arena}};
  return expr_select(reversed, expr_rewrite(&swapper, combine), combine);
}
