// Products of tensors: dot_general, and its older and its ragged forms.

#include "compiler/lower/lowering.h"

// A nest over the result, and where each of its points reads the two operands.
typedef struct {
  node_t *node;
  expr_t indices[2][FERRY_MAX_RANK];
} product_t;

static number_t load_factor(const lowering_t *l, const product_t *product, size_t side) {
  return load_number(operand_parts(l, side), product->indices[side]);
}

static void set_product(const lowering_t *l, const product_t *product) {
  set_sum_result(l, product->node, load_factor(l, product, 0), load_factor(l, product, 1));
}

// From its dimension `first` on, the result has the batch dimensions, then the left's free ones,
// then the right's. The right's dimension `skipped`, unless it is -1, is left to the caller.
static product_t begin_dot(const lowering_t *l, int first, int64_t skipped) {
  ferry_ints_t batching[] = {ints(l, "lhs_batching_dimensions"),
                             ints(l, "rhs_batching_dimensions")};
  ferry_ints_t contracting[] = {ints(l, "lhs_contracting_dimensions"),
                                ints(l, "rhs_contracting_dimensions")};
  product_t product = {.node = begin_nest(l, NODE_COMPUTE, result_shape(l))};
  expr_t summed[FERRY_MAX_RANK];
  for (int i = 0; i < contracting[0].count; i++) {
    summed[i] = add_variable(l, product.node, operand(l, 0)->shape.dims[contracting[0].items[i]]);
  }
  expr_t *variables = graph_variables(l->graph, result_shape(l)) + first;
  expr_t *next_free = variables + batching[0].count;
  for (int side = 0; side < 2; side++) {
    for (int d = 0; d < operand(l, side)->shape.rank; d++) {
      if (side && d == skipped) continue;
      int batch = ferry_ints_find(batching[side], d);
      int sum = ferry_ints_find(contracting[side], d);
      product.indices[side][d] = batch >= 0 ? variables[batch]
                                 : sum >= 0 ? summed[sum]
                                            : *next_free++;
    }
  }
  return product;
}

void lower_dot_general(const lowering_t *l) {
  product_t product = begin_dot(l, 0, -1);
  set_product(l, &product);
}

void lower_dot(const lowering_t *l) {
  product_t product = {.node = begin_nest(l, NODE_COMPUTE, result_shape(l))};
  expr_t *variables = graph_variables(l->graph, result_shape(l));
  int rows = operand(l, 0)->shape.rank - 1;
  if (rows) product.indices[0][0] = variables[0];
  product.indices[0][rows] = add_variable(l, product.node, operand(l, 1)->shape.dims[0]);
  product.indices[1][0] = product.indices[0][rows];
  if (operand(l, 1)->shape.rank > 1) product.indices[1][1] = variables[rows];
  set_product(l, &product);
}

void lower_einsum(const lowering_t *l) {
  ferry_einsum_t labels;
  ferry_ir_einsum(l->op, &labels);
  product_t product = {.node = begin_nest(l, NODE_COMPUTE, result_shape(l))};
  expr_t *variables = graph_variables(l->graph, result_shape(l));
  expr_t by_label[FERRY_LABEL_COUNT] = {0};
  for (int d = 0; d < result_shape(l).rank; d++) by_label[labels.result[d]] = variables[d];
  for (size_t side = 0; side < l->op->operands.count; side++) {
    shape_t shape = operand(l, side)->shape;
    for (int d = 0; d < shape.rank; d++) {
      expr_t *index = &by_label[labels.operands[side][d]];
      if (!*index && shape.dims[d] != 1) *index = add_variable(l, product.node, shape.dims[d]);
      product.indices[side][d] = *index ? *index : zero_index(l);
    }
  }
  number_t left = load_factor(l, &product, 0);
  number_t one = {expr_int(left.re, 1), NULL};
  set_sum_result(l, product.node, left,
                 l->op->operands.count > 1 ? load_factor(l, &product, 1) : one);
}

// For each of `length` positions, how many groups end at or before it. Leading dimensions stay.
static tensor_t *number_groups(const lowering_t *l, tensor_t *sizes, int64_t length) {
  int last = sizes->shape.rank - 1;
  int64_t groups = sizes->shape.dims[last];
  node_t *node = begin_nest(l, NODE_COMPUTE, sizes->shape);
  expr_t *indices = graph_variables(l->graph, sizes->shape);
  expr_t own = indices[last];
  indices[last] = add_variable(l, node, groups);
  expr_t size = index_clamp(tensor_load(sizes, indices), 0, length);
  tensor_t *ends = make_sum(l, node, expr_select(expr_le(indices[last], own), size, zero_index(l)));

  shape_t shape = insert_dimension(l, (shape_t){last, sizes->shape.dims}, last, length);
  node = begin_nest(l, NODE_COMPUTE, shape);
  expr_t position = graph_variables(l->graph, shape)[last];
  indices[last] = add_variable(l, node, groups);
  return make_sum(l, node, expr_convert(INDEX, expr_le(tensor_load(ends, indices), position)));
}

// What lies beyond the last group counts as zero.
void lower_ragged_dot(const lowering_t *l) {
  ferry_ragged_t ragged = ferry_ir_ragged(l->module, l->op);
  int64_t group_dim = int_or(ints(l, "rhs_group_dimensions"), 0, -1);
  product_t product = begin_dot(l, ragged.mode == FERRY_RAGGED_CONTRACTING, group_dim);
  if (ragged.mode == FERRY_RAGGED_BATCH) {
    set_product(l, &product);
    return;
  }
  tensor_t *sizes = operand(l, 2);
  int last = sizes->shape.rank - 1;
  expr_t at[FERRY_MAX_RANK];
  for (int d = 0; d <= last; d++)
    at[d] = product.indices[0][d < last ? ragged.prefix[d] : ragged.axis];
  expr_t group = tensor_load(number_groups(l, sizes, operand(l, 0)->shape.dims[ragged.axis]), at);

  expr_t wanted;
  if (ragged.mode == FERRY_RAGGED_FREE) {
    wanted = expr_lt(group, expr_int(group, sizes->shape.dims[last]));
    product.indices[1][group_dim] =
        index_clamp(group, 0, FERRY_MAX(sizes->shape.dims[last] - 1, 0));
  } else {
    wanted = expr_eq(group, graph_variables(l->graph, result_shape(l))[0]);
  }
  number_t factors[2];
  for (size_t side = 0; side < 2; side++) {
    factors[side] = load_factor(l, &product, side);
    factors[side] = number_select(wanted, factors[side], number_constant(factors[side], 0));
  }
  set_sum_result(l, product.node, factors[0], factors[1]);
}
