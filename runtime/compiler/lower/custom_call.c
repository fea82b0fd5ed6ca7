// A custom call that is not built in becomes one node. Its tensors are as a handler sees them in
// memory: dimensions in the order of the layout, and complex numbers as pairs.

#include "ir/custom_call.h"

#include "compiler/lower/lowering.h"

// The dimension of the value that is dimension `d` in memory.
static int64_t stored_axis(const ferry_ir_call_tensor_t *tensor, int d) {
  return tensor->layout[tensor->type.rank - 1 - d];
}

static shape_t stored_shape(const lowering_t *l, const ferry_ir_call_tensor_t *tensor) {
  int64_t *dims = FERRY_NEW(l->graph->arena, int64_t, tensor->type.rank);
  for (int d = 0; d < tensor->type.rank; d++) dims[d] = tensor->type.dims[stored_axis(tensor, d)];
  return (shape_t){tensor->type.rank, dims};
}

static tensor_t *to_memory(const lowering_t *l, const ferry_ir_call_tensor_t *tensor,
                           tensors_t parts) {
  shape_t shape = stored_shape(l, tensor);
  const expr_t *variables = graph_variables(l->graph, shape);
  expr_t indices[FERRY_MAX_RANK];
  for (int d = 0; d < shape.rank; d++) indices[stored_axis(tensor, d)] = variables[d];
  parts = make_numbers(l, shape, load_number(parts, indices));
  return parts.count == 1 ? parts.items[0] : stack_parts(l, parts, shape.rank);
}

static tensors_t from_memory(const lowering_t *l, const ferry_ir_call_tensor_t *tensor,
                             tensor_t *stored) {
  shape_t shape = shape_of(tensor->type);
  const expr_t *variables = graph_variables(l->graph, shape);
  expr_t indices[FERRY_MAX_RANK];
  for (int d = 0; d < shape.rank; d++) indices[d] = variables[stored_axis(tensor, d)];
  bool complex = ferry_is_complex(tensor->type.element);
  tensors_t parts = complex ? split_pairs(l, stored) : (tensors_t){&stored, 1, 1};
  return make_numbers(l, shape, load_number(parts, indices));
}

void lower_custom_call(const lowering_t *l) {
  if (lower_builtin_call(l)) return;
  const ferry_ir_call_t *call = ferry_ir_call(l->module, l->op);
  if (l->op->regions.count || !block_contains(&l->graph->body, l->block)) {
    ferry_ir_fail(l->module, l->op, FERRY_UNSUPPORTED, "the custom call '%s' %s", call->target,
                  l->op->regions.count
                      ? "has a region; list a function in called_computations"
                      : "is in a region that may hold only element-wise operations");
  }
  node_t *node = node_new(l->graph, l->block, NODE_CALL, l->location);
  node->call = call;
  tensor_t **parts = all_operands(l).items;
  FERRY_FOREACH (operand, call->operands) {
    size_t count = count_parts(operand->type);
    FERRY_PUSH(l->graph->arena, node->operands,
               to_memory(l, operand, (tensors_t){parts, count, count}));
    parts += count;
  }
  node_append(l->graph, l->block, node);

  tensors_t results = {0};
  FERRY_FOREACH (result, call->results) {
    shape_t shape = stored_shape(l, result);
    if (ferry_is_complex(result->type.element)) shape = insert_dimension(l, shape, shape.rank, 2);
    tensor_t *stored =
        node_add_result(l->graph, node, ferry_element_part(result->type.element), shape);
    append_parts(l, &results, from_memory(l, result, stored));
  }
  set_results(l, results.items);
}
