// Between an operation's operands and results, and stacks of matrices.

#include "compiler/lower/matrices.h"

shape_t stack_shape(const lowering_t *l, shape_t shape, bool transposed) {
  const int64_t *own = shape.dims + shape.rank - 2;
  return MAKE_SHAPE(l, shape_size((shape_t){shape.rank - 2, shape.dims}), own[transposed],
                    own[!transposed]);
}

number_t load_entry(const lowering_t *l, size_t index, expr_t matrix, expr_t row, expr_t column,
                    bool transposed) {
  shape_t shape = operand(l, index)->shape;
  expr_t indices[FERRY_MAX_RANK];
  index_unflatten(matrix, shape.rank - 2, shape.dims, indices);
  indices[shape.rank - 2] = transposed ? column : row;
  indices[shape.rank - 1] = transposed ? row : column;
  return number_convert(working_type(operand(l, index)->type),
                        load_number(operand_parts(l, index), indices));
}

void locate_result(const lowering_t *l, bool transposed, expr_t *out_indices) {
  shape_t shape = result_shape(l);
  expr_t *variables = graph_variables(l->graph, shape);
  out_indices[0] = index_flatten(&l->graph->pool, shape.rank - 2, shape.dims, variables);
  out_indices[1 + transposed] = variables[shape.rank - 2];
  out_indices[2 - transposed] = variables[shape.rank - 1];
}

tensor_t *find_first(const lowering_t *l, node_t *node, expr_t condition, expr_t position,
                     int64_t if_none) {
  position = expr_convert(FERRY_I32, position);
  expr_t none = expr_int(position, if_none);
  return make_fold(l, node, FERRY_PRIM_MIN, none, expr_select(condition, position, none));
}

tensor_t *find_fault(const lowering_t *l, tensors_t stack, expr_t (*faulty)(number_t element)) {
  const int64_t *dims = stack.items[0]->shape.dims;
  shape_t shape = {1, dims};
  int64_t count = FERRY_MIN(dims[1], dims[2]);
  expr_t *i = graph_variables(l->graph, shape);
  node_t *node = begin_nest(l, NODE_COMPUTE, shape);
  expr_t d = add_variable(l, node, count);
  expr_t condition = faulty(load_number(stack, (expr_t[]){i[0], d, d}));
  expr_t first = tensor_load(find_first(l, node, condition, d, count), i);
  return make_map(l, shape,
                  expr_select(expr_eq(first, expr_int(first, count)), expr_int(first, 0),
                              expr_add(first, expr_int(first, 1))));
}
