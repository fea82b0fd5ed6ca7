// From a program's values to the graph's tensors, which are all real.
//
// A value is a list of tensors, its parts. A complex tensor has two, a token has none, and a tuple
// has those of its members in order.

#include "compiler/lower/lowering.h"

size_t count_parts(ferry_ir_type_t type) {
  if (type.form == FERRY_FORM_TENSOR) return ferry_is_complex(type.element) ? 2 : 1;
  size_t count = 0;
  for (size_t i = 0; i < type.member_count; i++) count += count_parts(type.members[i]);
  return count;
}

void append_parts(const lowering_t *l, tensors_t *list, tensors_t parts) {
  FERRY_FOREACH (part, parts) FERRY_PUSH(l->graph->arena, *list, *part);
}

tensors_t operand_range(const lowering_t *l, size_t first, size_t count) {
  tensors_t all = {0};
  for (size_t i = first; i < first + count; i++) append_parts(l, &all, operand_parts(l, i));
  return all;
}

void bind_values(const lowering_t *l, ferry_ir_values_t values, tensor_t *const *parts) {
  FERRY_FOREACH (value, values) {
    size_t count = count_parts((*value)->type);
    tensor_t **own = ferry_arena_copy(l->graph->arena, parts, count, sizeof(tensor_t *));
    l->values[(*value)->id] = (tensors_t){own, count, count};
    if (count) parts += count;
  }
}

void set_result(const lowering_t *l, size_t index, tensor_t *tensor) {
  tensors_t *parts = &l->values[l->op->results.items[index]->id];
  if (l->part == 0) *parts = (tensors_t){0};  // a loop's condition is lowered twice
  FERRY_PUSH(l->graph->arena, *parts, tensor);
}

ferry_element_t *result_part_types(const lowering_t *l) {
  FERRY_LIST(ferry_element_t) types = {0};
  for (size_t i = 0; i < l->op->results.count; i++) {
    for (size_t part = count_parts(l->op->results.items[i]->type); part > 0; part--) {
      FERRY_PUSH(l->graph->arena, types, result_type(l, i));
    }
  }
  return types.items;
}

expr_t *load_each(const lowering_t *l, tensors_t tensors, const expr_t *indices) {
  expr_t *elements = FERRY_NEW(l->graph->arena, expr_t, tensors.count);
  for (size_t i = 0; i < tensors.count; i++) elements[i] = tensor_load(tensors.items[i], indices);
  return elements;
}

number_t load_number(tensors_t parts, const expr_t *indices) {
  return (number_t){tensor_load(parts.items[0], indices),
                    parts.count > 1 ? tensor_load(parts.items[1], indices) : NULL};
}

tensors_t make_numbers(const lowering_t *l, shape_t shape, number_t value) {
  tensors_t parts = {0};
  FERRY_PUSH(l->graph->arena, parts, make_map(l, shape, value.re));
  if (value.im) FERRY_PUSH(l->graph->arena, parts, make_map(l, shape, value.im));
  return parts;
}

void set_number_result(const lowering_t *l, number_t value) {
  if (!ferry_is_complex(l->op->results.items[0]->type.element)) {
    value.im = NULL;
  } else if (!value.im) {
    value.im = expr_int(value.re, 0);
  }
  l->values[l->op->results.items[0]->id] =
      make_numbers(l, result_shape(l), number_convert(result_type(l, 0), value));
}

void set_reshaped_result(const lowering_t *l, size_t index, tensor_t *tensor) {
  set_result(l, index, make_reshape(l, tensor, shape_of(l->op->results.items[index]->type)));
}

shape_t insert_dimension(const lowering_t *l, shape_t shape, int axis, int64_t size) {
  int64_t *dims = FERRY_NEW(l->graph->arena, int64_t, shape.rank + 1);
  for (int d = 0; d < shape.rank; d++) dims[d + (d >= axis)] = shape.dims[d];
  dims[axis] = size;
  return (shape_t){shape.rank + 1, dims};
}

expr_t *insert_index(const lowering_t *l, shape_t shape, int axis, expr_t index) {
  expr_t *variables = graph_variables(l->graph, shape);
  expr_t *indices = FERRY_NEW(l->graph->arena, expr_t, shape.rank + 1);
  for (int d = 0; d < shape.rank; d++) indices[d + (d >= axis)] = variables[d];
  indices[axis] = index;
  return indices;
}

tensor_t *stack_parts(const lowering_t *l, tensors_t parts, int axis) {
  shape_t shape = parts.items[0]->shape;
  tensor_t *whole = make_undefined(l, parts.items[0]->type,
                                   insert_dimension(l, shape, axis, (int64_t)parts.count));
  for (size_t i = 0; i < parts.count; i++) {
    whole =
        make_update(l, whole, shape, tensor_load(parts.items[i], graph_variables(l->graph, shape)),
                    insert_index(l, shape, axis, expr_index(&l->graph->pool, (int64_t)i)));
  }
  return whole;
}

tensors_t split_pairs(const lowering_t *l, tensor_t *pairs) {
  shape_t shape = {pairs->shape.rank - 1, pairs->shape.dims};
  expr_t parts[2];
  for (int i = 0; i < 2; i++) {
    parts[i] =
        tensor_load(pairs, insert_index(l, shape, shape.rank, expr_index(&l->graph->pool, i)));
  }
  return make_numbers(l, shape, (number_t){parts[0], parts[1]});
}

void lower_identity(const lowering_t *l) { set_results(l, all_operands(l).items); }

void lower_get_tuple_element(const lowering_t *l) {
  const ferry_ir_type_t *members = l->op->operands.items[0]->type.members;
  size_t first = 0;
  for (int64_t i = ferry_ir_int(l->op, "index", 0); i-- > 0;) first += count_parts(members[i]);
  tensors_t parts = operand_parts(l, 0);
  set_results(l, parts.count ? parts.items + first : NULL);
}
