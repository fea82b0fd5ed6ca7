// Operations whose indices are data. Reads clamp their indices; scatter drops those out of range.

#include "compiler/lower/lowering.h"

// Where a window of `space` lies in `whole`, given its start in the operands from `first_start` on.
static expr_t *window_indices(const lowering_t *l, const tensor_t *whole, shape_t space,
                              size_t first_start) {
  expr_t *indices = graph_variables(l->graph, space);
  for (int d = 0; d < space.rank; d++) {
    expr_t start = tensor_load(operand(l, first_start + d), NULL);
    indices[d] =
        index_add(indices[d], 1, index_clamp(start, 0, whole->shape.dims[d] - space.dims[d]));
  }
  return indices;
}

void lower_dynamic_slice(const lowering_t *l) {
  expr_t *indices = window_indices(l, operand(l, 0), result_shape(l), 1);
  set_result(l, 0, make_map(l, result_shape(l), tensor_load(operand(l, 0), indices)));
}

void lower_real_dynamic_slice(const lowering_t *l) {
  tensor_t *source = operand(l, 0);
  expr_t *indices = graph_variables(l->graph, result_shape(l));
  for (int d = 0; d < source->shape.rank; d++) {
    expr_t at = expr_index(&l->graph->pool, d);
    expr_t start = expr_convert(INDEX, tensor_load(operand(l, 1), &at));
    expr_t stride = expr_convert(INDEX, tensor_load(operand(l, 3), &at));
    indices[d] = index_clamp(expr_add(start, expr_mul(indices[d], stride)), 0,
                             FERRY_MAX(source->shape.dims[d] - 1, 0));
  }
  set_result(l, 0, make_map(l, result_shape(l), tensor_load(source, indices)));
}

void lower_torch_index_select(const lowering_t *l) {
  tensor_t *source = operand(l, 0);
  int rank = operand(l, 1)->shape.rank;
  int axis = (int)ferry_ir_int(l->op, "dim", 0);
  if (axis < 0) axis += source->shape.rank;
  int added = result_shape(l).rank - source->shape.rank + 1;  // dimensions in the place of `axis`
  expr_t *variables = graph_variables(l->graph, result_shape(l));
  expr_t at[FERRY_MAX_RANK];
  for (int d = 0; d < rank; d++) at[d] = variables[d < rank - added ? d : axis + added - rank + d];
  expr_t chosen =
      index_clamp(tensor_load(operand(l, 1), at), 0, FERRY_MAX(source->shape.dims[axis] - 1, 0));
  for (int d = 0; d < source->shape.rank; d++) {
    at[d] = d == axis ? chosen : variables[d < axis ? d : d + added - 1];
  }
  set_result(l, 0, make_map(l, result_shape(l), tensor_load(source, at)));
}

void lower_dynamic_update_slice(const lowering_t *l) {
  tensor_t *base = operand(l, 0);
  tensor_t *update = operand(l, 1);
  if (!shape_equal(base->shape, update->shape)) {
    expr_t element = tensor_load(update, graph_variables(l->graph, update->shape));
    update =
        make_update(l, base, update->shape, element, window_indices(l, base, update->shape, 2));
  }
  set_result(l, 0, update);
}

// Gather and scatter are one mapping under two sets of names: from a point of the `space` (the
// result or the updates) to an element of the operand.
typedef struct {
  ferry_ints_t window_dims;       // of the space; the others select an index vector
  ferry_ints_t collapsed_dims;    // of the operand, along which the window has length 1
  ferry_ints_t operand_batching;  // paired with the next
  ferry_ints_t indices_batching;
  ferry_ints_t start_dims;  // the dimension of the operand that each index component moves along
} dimension_numbers_t;

typedef struct {
  expr_t offsets[FERRY_MAX_RANK];  // for each dimension of the operand: all but the start
  expr_t starts[FERRY_MAX_RANK];   // as loaded, or NULL
  uint64_t selecting;              // variables that select an index vector within one batch
} mapping_t;

static mapping_t map_indices(const lowering_t *l, dimension_numbers_t numbers, shape_t space,
                             int operand_rank, tensor_t *index_tensor) {
  int64_t vector_dim = ferry_ir_int(l->op, "index_vector_dim", 0);
  expr_t *variables = graph_variables(l->graph, space);
  mapping_t mapping = {0};
  expr_t at[FERRY_MAX_RANK + 1];
  for (int v = 0, d = 0; v < space.rank; v++) {
    if (ferry_ints_find(numbers.window_dims, v) >= 0) continue;
    if (d == vector_dim) d++;
    if (ferry_ints_find(numbers.indices_batching, d) < 0)
      mapping.selecting |= variables[v]->variables;
    at[d++] = variables[v];
  }
  for (int d = 0, window = 0; d < operand_rank; d++) {
    int batch = ferry_ints_find(numbers.operand_batching, d);
    if (batch >= 0) {
      mapping.offsets[d] = at[numbers.indices_batching.items[batch]];
    } else if (ferry_ints_find(numbers.collapsed_dims, d) >= 0) {
      mapping.offsets[d] = zero_index(l);
    } else {
      mapping.offsets[d] = variables[numbers.window_dims.items[window++]];
    }
  }
  for (int component = 0; component < numbers.start_dims.count; component++) {
    at[vector_dim] = expr_index(&l->graph->pool, component);
    mapping.starts[numbers.start_dims.items[component]] = tensor_load(index_tensor, at);
  }
  return mapping;
}

void lower_gather(const lowering_t *l) {
  tensor_t *source = operand(l, 0);
  dimension_numbers_t numbers = {
      ints(l, "offset_dims"),           ints(l, "collapsed_slice_dims"),
      ints(l, "operand_batching_dims"), ints(l, "start_indices_batching_dims"),
      ints(l, "start_index_map"),
  };
  mapping_t mapping = map_indices(l, numbers, result_shape(l), source->shape.rank, operand(l, 1));
  for (int d = 0; d < source->shape.rank; d++) {
    if (!mapping.starts[d]) continue;
    int64_t last = FERRY_MAX(source->shape.dims[d] - mapping.offsets[d]->high - 1, 0);
    mapping.offsets[d] = index_add(mapping.offsets[d], 1, index_clamp(mapping.starts[d], 0, last));
  }
  set_result(l, 0, make_map(l, result_shape(l), tensor_load(source, mapping.offsets)));
}

// Moves the mapping's offsets by its starts, and keeps the nest from storing out of range.
static void guard_scatter(const lowering_t *l, mapping_t *mapping, shape_t shape, nest_t *nest) {
  nest->guard = expr_bits(&l->graph->pool, FERRY_I1, true);
  nest->ordered = mapping->selecting;  // two index vectors may be equal
  for (int d = 0; d < shape.rank; d++) {
    if (!mapping->starts[d]) continue;
    expr_t offset = mapping->offsets[d];
    if (mapping->selecting) nest->ordered |= offset->variables;  // and two windows may overlap
    // The clamp keeps the arithmetic small, and leaves whatever is out of range out of range.
    expr_t index =
        index_add(offset, 1, index_clamp(mapping->starts[d], -offset->high - 1, shape.dims[d]));
    expr_t inside =
        expr_and(expr_le(zero_index(l), index), expr_lt(index, expr_int(index, shape.dims[d])));
    nest->guard = expr_and(nest->guard, inside);
    mapping->offsets[d] = index;
  }
}

void lower_scatter(const lowering_t *l) {
  size_t count = l->op->results.count;
  tensors_t bases = operand_range(l, 0, count);
  tensors_t updates = operand_range(l, count + 1, count);
  ferry_element_t *types = result_part_types(l);
  shape_t shape = result_shape(l);
  shape_t space = operand(l, count + 1)->shape;
  expr_t *arguments = FERRY_NEW(l->graph->arena, expr_t, 2 * bases.count);
  for (size_t i = 0; i < bases.count; i++) {
    expr_t old = tensor_load(bases.items[i], graph_variables(l->graph, shape));
    bases.items[i] = make_map(l, shape, expr_convert(types[i], old));
    arguments[i] = expr_placeholder(&l->graph->pool, EXPR_CURRENT, types[i], i);
    arguments[bases.count + i] = tensor_load(updates.items[i], graph_variables(l->graph, space));
  }
  set_results(l, bases.items);
  if (shape_size(shape) == 0 || shape_size(space) == 0) return;

  dimension_numbers_t numbers = {
      ints(l, "update_window_dims"),           ints(l, "inserted_window_dims"),
      ints(l, "input_batching_dims"),          ints(l, "scatter_indices_batching_dims"),
      ints(l, "scatter_dims_to_operand_dims"),
  };
  mapping_t mapping = map_indices(l, numbers, space, shape.rank, operand(l, count));
  node_t *node = begin_nest(l, NODE_COMPUTE, space);
  guard_scatter(l, &mapping, shape, &node->nest);
  expr_t *values = apply_region(l, 0, arguments);
  bool plain = !node->nest.ordered && expr_equals(node->nest.guard, 1);
  for (size_t i = 0; i < bases.count; i++) plain &= !values[i]->placeholders;
  if (plain) node->nest.guard = NULL;  // it is an ordinary update
  node_append(l->graph, l->block, node);
  for (size_t i = 0; i < bases.count; i++) {
    bases.items[i] = add_update(l, node, bases.items[i], values[i], mapping.offsets);
  }
  set_results(l, bases.items);
}
