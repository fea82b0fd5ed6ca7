// Sums, and sums of products. A back end recognises a sum of products of two loads, whatever
// operation it came from.

#include "compiler/lower/lowering.h"

// Up to this length, a sum of complex products is done exactly as it is written.
enum { SHORT_SUM = 8 };

// Narrow types are summed in 32 bits. For integers, which wrap, that changes nothing.
static ferry_element_t summing_type(expr_t left, expr_t right, ferry_element_t result) {
  if (result == FERRY_F64 || left->type == FERRY_F64 || right->type == FERRY_F64) return FERRY_F64;
  if (is_float(result) || is_float(left->type) || is_float(right->type)) return FERRY_F32;
  return result == FERRY_I1 || bit_width(result) >= 32 ? result : FERRY_I32;
}

static void add_fold(node_t *node, ferry_primitive_t primitive, expr_t initial, expr_t term) {
  size_t index = node->nest.accumulators.count;
  expr_t current = expr_placeholder(term->pool, EXPR_CURRENT, term->type, index);
  expr_t incoming = expr_placeholder(term->pool, EXPR_INCOMING, term->type, index);
  FERRY_PUSH(term->pool->arena, node->nest.accumulators,
             (accumulator_t){initial, term, expr_binary(primitive, current, incoming)});
}

static void add_sum(const lowering_t *l, node_t *node, expr_t term) {
  add_fold(node, FERRY_PRIM_ADD, expr_bits(&l->graph->pool, term->type, 0), term);
}

tensor_t *make_fold(const lowering_t *l, node_t *node, ferry_primitive_t primitive, expr_t initial,
                    expr_t term) {
  add_fold(node, primitive, initial, term);
  return finish_reduction(l, node, &term->type)[0];
}

tensor_t *make_sum(const lowering_t *l, node_t *node, expr_t term) {
  return make_fold(l, node, FERRY_PRIM_ADD, expr_bits(&l->graph->pool, term->type, 0), term);
}

static node_t *copy_nest(const lowering_t *l, const node_t *node) {
  node_t *copy = begin_nest(l, NODE_COMPUTE, (shape_t){node->nest.count, node->nest.extents});
  copy->nest.outer_count = node->nest.outer_count;
  return copy;
}

static expr_t load_total(const lowering_t *l, tensor_t *totals) {
  return tensor_load(totals, graph_variables(l->graph, totals->shape));
}

static expr_t sum_real_products(const lowering_t *l, const node_t *node, expr_t left, expr_t right,
                                ferry_element_t result) {
  ferry_element_t type = summing_type(left, right, result);
  node_t *sum = copy_nest(l, node);
  add_sum(l, sum, expr_mul(expr_convert(type, left), expr_convert(type, right)));
  return load_total(l, finish_reduction(l, sum, &result)[0]);
}

// A long sum of complex products is four real ones, which the back ends have tiles for.
number_t sum_products(const lowering_t *l, const node_t *node, number_t left, number_t right,
                      ferry_element_t type) {
  if (!left.im && !right.im) {
    return (number_t){sum_real_products(l, node, left.re, right.re, type), NULL};
  }
  ferry_element_t wide = summing_type(left.re, right.re, type);
  const nest_t *nest = &node->nest;
  if (left.im && right.im && nest_size(nest) <= SHORT_SUM * (double)nest_outer_size(nest)) {
    number_t term = number_multiply(number_convert(wide, left), number_convert(wide, right));
    node_t *sum = copy_nest(l, node);
    sum->nest.ordered = variable_bit(nest->count) - variable_bit(nest->outer_count);
    add_sum(l, sum, term.re);
    add_sum(l, sum, term.im);
    tensor_t **totals = finish_reduction(l, sum, (ferry_element_t[]){type, type});
    return (number_t){load_total(l, totals[0]), load_total(l, totals[1])};
  }
  number_t total = {sum_real_products(l, node, left.re, right.re, wide), NULL};
  if (right.im) total.im = sum_real_products(l, node, left.re, right.im, wide);
  if (left.im) {
    expr_t crossed = sum_real_products(l, node, left.im, right.re, wide);
    total.im = total.im ? expr_add(total.im, crossed) : crossed;
  }
  if (left.im && right.im) {
    total.re = expr_sub(total.re, sum_real_products(l, node, left.im, right.im, wide));
  }
  return number_convert(type, total);
}

void set_sum_result(const lowering_t *l, const node_t *node, number_t left, number_t right) {
  set_number_result(l, sum_products(l, node, left, right, result_type(l, 0)));
}
