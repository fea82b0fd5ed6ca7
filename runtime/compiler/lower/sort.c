// sort and top_k, which is a sort that keeps only its first elements.

#include "compiler/lower/lowering.h"

// A sort along `axis` of the first operand's shape. Gives the indices of an element.
static node_t *begin_sort(const lowering_t *l, int axis, expr_t *out_indices) {
  shape_t shape = operand(l, 0)->shape;
  node_t *node = begin_nest(l, NODE_SORT, (shape_t){0});
  for (int d = 0; d < shape.rank; d++) {
    if (d != axis) out_indices[d] = add_variable(l, node, shape.dims[d]);
  }
  node->nest.outer_count = node->nest.count;
  out_indices[axis] = add_variable(l, node, shape.dims[axis]);
  return node;
}

static void finish_sort(const lowering_t *l, node_t *node, const expr_t *indices,
                        const expr_t *inputs, size_t count) {
  ferry_arena_t *arena = l->graph->arena;
  shape_t shape = result_shape(l);
  bool trivial = shape_size(shape) == 0 || node->nest.extents[node->nest.outer_count] == 1;
  tensor_t **results = FERRY_NEW(arena, tensor_t *, count);
  for (size_t i = 0; i < count; i++) {
    if (trivial) {
      expr_t *variables = graph_variables(l->graph, shape);
      expr_t back[MAX_VARIABLES] = {0};
      for (int d = 0; d < shape.rank; d++) {
        if (indices[d]->kind == EXPR_VARIABLE) back[indices[d]->value] = variables[d];
      }
      results[i] = make_map(l, shape, expr_substitute(inputs[i], back));
      continue;
    }
    FERRY_PUSH(arena, node->nest.stores,
               (store_t){inputs[i], ferry_arena_copy(arena, indices, shape.rank, sizeof(expr_t))});
    results[i] = node_add_result(l->graph, node, inputs[i]->type, shape);
  }
  if (!trivial) node_append(l->graph, l->block, node);
  set_results(l, results);
}

static void sort_by_region(const lowering_t *l, const ferry_ir_region_t *comparator, int axis,
                           const lowering_t *scope) {
  tensors_t tensors = operand_range(l, 0, l->op->results.count);
  expr_t indices[FERRY_MAX_RANK];
  node_t *node = begin_sort(l, axis, indices);
  expr_t *inputs = load_each(l, tensors, indices);

  // For each operand, the comparator takes all of the left element and then all of the right.
  expr_t *pairs = FERRY_NEW(l->graph->arena, expr_t, 2 * tensors.count);
  for (size_t i = 0, first = 0; i < l->op->results.count; i++) {
    size_t end = first + operand_parts(l, i).count;
    for (size_t part = first; part < end; part++) {
      ferry_element_t type = inputs[part]->type;
      pairs[first + part] = expr_placeholder(&l->graph->pool, EXPR_CURRENT, type, part);
      pairs[end + part] = expr_placeholder(&l->graph->pool, EXPR_INCOMING, type, part);
    }
    first = end;
  }
  node->nest.less = apply_scalars(scope, comparator, pairs)[0];
  finish_sort(l, node, indices, inputs, tensors.count);
}

void lower_sort(const lowering_t *l) {
  int axis = (int)ferry_ir_int(l->op, "dimension", -1);
  sort_by_region(l, &l->op->regions.items[0], axis < 0 ? axis + result_shape(l).rank : axis, l);
}

void lower_sort_by(const lowering_t *l, const ferry_ir_function_t *comparator, int axis) {
  lowering_t scope = enter_function(l, comparator);
  sort_by_region(l, &comparator->body, axis, &scope);
}

void lower_top_k(const lowering_t *l) {
  tensor_t *input = operand(l, 0);
  int axis = input->shape.rank - 1;
  expr_t indices[FERRY_MAX_RANK];
  node_t *node = begin_sort(l, axis, indices);
  expr_t left = expr_placeholder(&l->graph->pool, EXPR_CURRENT, input->type, 0);
  expr_t right = expr_placeholder(&l->graph->pool, EXPR_INCOMING, input->type, 0);
  node->nest.less = is_float(input->type) ? expr_lt(total_order_key(right), total_order_key(left))
                                          : expr_lt(right, left);
  finish_sort(l, node, indices,
              (expr_t[]){tensor_load(input, indices), expr_convert(FERRY_I32, indices[axis])}, 2);
}
