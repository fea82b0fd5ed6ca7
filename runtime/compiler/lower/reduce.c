// Reductions over dimensions and over windows.

#include "compiler/lower/lowering.h"

enum {
  // Up to this length, a running total or a sum of 16-bit floats is done exactly as it is written.
  SHORT_REDUCTION = 32,
  SCAN_RADIX = 8,
};

static tensors_t inputs_of(const lowering_t *l) {
  return operand_range(l, 0, l->op->results.count);
}

// One for each part of the inputs.
static expr_t *initial_values(const lowering_t *l) {
  return load_each(l, operand_range(l, l->op->results.count, l->op->results.count), NULL);
}

// With 16-bit floats the order of steps shows plainly in the result, and a long sum would stop
// growing. So a short reduction keeps its order, and a long one is carried in f32.
static void guard_precision(nest_t *nest) {
  ferry_primitive_t primitive;
  if (!accumulator_primitive(nest, 0, &primitive)) return;
  if (nest_size(nest) <= SHORT_REDUCTION * (double)nest_outer_size(nest)) {
    nest->ordered = variable_bit(nest->count) - variable_bit(nest->outer_count);
    return;
  }
  accumulator_t *narrow = nest->accumulators.items;
  expr_pool_t *pool = narrow->input->pool;
  *narrow = (accumulator_t){
      expr_convert(FERRY_F32, narrow->initial), expr_convert(FERRY_F32, narrow->input),
      expr_binary(primitive, expr_placeholder(pool, EXPR_CURRENT, FERRY_F32, 0),
                  expr_placeholder(pool, EXPR_INCOMING, FERRY_F32, 0))};
}

// Finishes `node` as the reduction of inputs[i][indices] by the operation's region.
static tensors_t reduce_by_region(const lowering_t *l, node_t *node, tensors_t inputs,
                                  const expr_t *indices) {
  expr_pool_t *pool = &l->graph->pool;
  size_t count = inputs.count;
  ferry_element_t *types = result_part_types(l);
  expr_t *initial = initial_values(l);
  expr_t *arguments = FERRY_NEW(pool->arena, expr_t, 2 * count);
  for (size_t i = 0; i < count; i++) {
    arguments[i] = expr_placeholder(pool, EXPR_CURRENT, types[i], i);
    arguments[count + i] = expr_placeholder(pool, EXPR_INCOMING, types[i], i);
  }
  expr_t *combined = apply_region(l, 0, arguments);
  for (size_t i = 0; i < count; i++) {
    FERRY_PUSH(pool->arena, node->nest.accumulators,
               (accumulator_t){expr_convert(types[i], initial[i]),
                               expr_convert(types[i], tensor_load(inputs.items[i], indices)),
                               combined[i]});
  }

  if (count == 1 && is_float(types[0]) && bit_width(types[0]) < 32) guard_precision(&node->nest);
  return (tensors_t){finish_reduction(l, node, types), count, count};
}

void lower_reduce(const lowering_t *l) {
  ferry_ints_t reduced = ints(l, "dimensions");
  shape_t input = operand(l, 0)->shape;
  node_t *node = begin_nest(l, NODE_COMPUTE, result_shape(l));
  expr_t *kept = graph_variables(l->graph, result_shape(l));
  expr_t indices[FERRY_MAX_RANK];
  for (int d = 0; d < input.rank; d++) {
    indices[d] = ferry_ints_find(reduced, d) >= 0 ? add_variable(l, node, input.dims[d]) : *kept++;
  }
  set_results(l, reduce_by_region(l, node, inputs_of(l), indices).items);
}

typedef struct {
  int64_t sizes[FERRY_MAX_RANK];
  int64_t strides[FERRY_MAX_RANK];
  int64_t dilations[FERRY_MAX_RANK];
  padding_t padding[FERRY_MAX_RANK];
} window_t;

// select_and_scatter has no dilations, so nothing has verified an attribute of such a name.
static window_t read_window(const lowering_t *l) {
  bool dilates = l->op->code == FERRY_OP_REDUCE_WINDOW;
  ferry_ints_t sizes = ints(l, "window_dimensions");
  ferry_ints_t strides = ints(l, "window_strides");
  ferry_ints_t dilations = dilates ? ints(l, "window_dilations") : (ferry_ints_t){0};
  ferry_ints_t base_dilations = dilates ? ints(l, "base_dilations") : (ferry_ints_t){0};
  ferry_ints_t edges = ints(l, "padding");
  window_t window = {0};
  for (int d = 0; d < operand(l, 0)->shape.rank; d++) {
    window.sizes[d] = int_or(sizes, d, 1);
    window.strides[d] = int_or(strides, d, 1);
    window.dilations[d] = int_or(dilations, d, 1);
    window.padding[d] = (padding_t){int_or(edges, 2 * d, 0), int_or(edges, 2 * d + 1, 0),
                                    int_or(base_dilations, d, 1) - 1};
  }
  return window;
}

// Adds the window's variables to a nest over `shape`, and gives indices into the padded input.
static expr_t *slide(const lowering_t *l, node_t *node, shape_t shape, const window_t *window) {
  expr_t *indices = graph_variables(l->graph, shape);
  for (int d = 0; d < shape.rank; d++) {
    indices[d] = index_add(index_affine(indices[d], window->strides[d], 0), window->dilations[d],
                           add_variable(l, node, window->sizes[d]));
  }
  return indices;
}

static tensors_t reduce_windows(const lowering_t *l, tensors_t inputs, const window_t *window) {
  tensors_t padded = {0};
  expr_t *initial = initial_values(l);
  FERRY_FOREACH (input, inputs) {
    expr_t filler = expr_convert((*input)->type, *initial++);
    FERRY_PUSH(l->graph->arena, padded, make_pad(l, *input, filler, window->padding));
  }
  node_t *node = begin_nest(l, NODE_COMPUTE, result_shape(l));
  return reduce_by_region(l, node, padded, slide(l, node, result_shape(l), window));
}

// The axis along which the window is a running total, as JAX writes cumsum, or -1.
static int scan_axis(const lowering_t *l, const window_t *window) {
  shape_t shape = operand(l, 0)->shape;
  int axis = -1;
  for (int d = 0; d < shape.rank; d++) {
    padding_t padding = window->padding[d];
    int64_t size = window->sizes[d];
    if (window->strides[d] != 1 || window->dilations[d] != 1 || padding.interior ||
        (padding.low && padding.high) || padding.low + padding.high != size - 1) {
      return -1;
    }
    if (size == 1) continue;
    if (axis >= 0 || size != shape.dims[d] || size <= SHORT_REDUCTION) return -1;
    axis = d;
  }
  return axis;
}

void lower_reduce_window(const lowering_t *l) {
  window_t window = read_window(l);
  tensors_t tensors = inputs_of(l);
  int axis = scan_axis(l, &window);
  if (axis < 0) {
    tensors = reduce_windows(l, tensors, &window);
  } else {
    // After each round an element holds the total of SCAN_RADIX times as many as before, so the
    // work is n log n rather than the n * n that the operation spells out.
    int64_t length = window.sizes[axis];
    int64_t *edge =
        window.padding[axis].low ? &window.padding[axis].low : &window.padding[axis].high;
    for (int64_t covered = 1; covered < length; covered *= SCAN_RADIX) {
      window.sizes[axis] = FERRY_MIN(SCAN_RADIX, ferry_ceil_div(length, covered));
      window.dilations[axis] = covered;
      *edge = (window.sizes[axis] - 1) * covered;
      tensors = reduce_windows(l, tensors, &window);
    }
  }
  set_results(l, tensors.items);
}

// For each window, the position among the operand's elements of the one that the first region
// selects, or -1 if the window holds only padding.
static tensor_t *select_positions(const lowering_t *l) {
  expr_pool_t *pool = &l->graph->pool;
  shape_t shape = operand(l, 0)->shape;
  window_t window = read_window(l);
  node_t *node = begin_nest(l, NODE_COMPUTE, operand(l, 1)->shape);
  expr_t *indices = slide(l, node, operand(l, 1)->shape, &window);
  node->nest.ordered = variable_bit(node->nest.count) - variable_bit(shape.rank);

  expr_t inside = expr_bits(pool, FERRY_I1, true);
  for (int d = 0; d < shape.rank; d++) {
    expr_t index = index_affine(indices[d], 1, -window.padding[d].low);
    inside = expr_and(inside, expr_le(zero_index(l), index));
    inside = expr_and(inside, expr_lt(index, expr_int(index, shape.dims[d])));
    indices[d] = index_clamp(index, 0, shape.dims[d] - 1);
  }
  expr_t position = index_flatten(pool, shape.rank, shape.dims, indices);
  if (shape_size(shape) <= INT32_MAX) position = expr_convert(FERRY_I32, position);
  expr_t none = expr_int(position, -1);

  // The accumulators are the parts of an element, and then its position.
  number_t element = load_number(operand_parts(l, 0), indices);
  size_t parts = element.im ? 2 : 1;
  expr_t inputs[3] = {element.re, element.im};
  inputs[parts] = expr_select(inside, position, none);
  ferry_element_t types[3];
  expr_t current[3];
  expr_t incoming[3];
  expr_t arguments[4];
  for (size_t i = 0; i <= parts; i++) {
    types[i] = inputs[i]->type;
    current[i] = expr_placeholder(pool, EXPR_CURRENT, types[i], i);
    incoming[i] = expr_placeholder(pool, EXPR_INCOMING, types[i], i);
  }
  for (size_t i = 0; i < 2 * parts; i++)
    arguments[i] = i < parts ? current[i] : incoming[i - parts];
  expr_t keep = expr_or(expr_eq(incoming[parts], none),
                        expr_and(expr_ne(current[parts], none), apply_region(l, 0, arguments)[0]));
  for (size_t i = 0; i <= parts; i++) {
    FERRY_PUSH(pool->arena, node->nest.accumulators,
               (accumulator_t){expr_int(inputs[i], -1), inputs[i],
                               expr_select(keep, current[i], incoming[i])});
  }
  return finish_reduction(l, node, types)[parts];
}

// Combines each element of the source into `flat`, at the position that its window selects.
static void scatter_selected(const lowering_t *l, tensors_t flat) {
  tensors_t source = operand_parts(l, 1);
  shape_t space = source.items[0]->shape;
  expr_t *variables = graph_variables(l->graph, space);
  expr_t position =
      index_clamp(tensor_load(select_positions(l), variables), -1, tensor_size(flat.items[0]) - 1);
  expr_t arguments[4];
  for (size_t i = 0; i < flat.count; i++) {
    arguments[i] = expr_placeholder(&l->graph->pool, EXPR_CURRENT, flat.items[i]->type, i);
    arguments[flat.count + i] = tensor_load(source.items[i], variables);
  }
  expr_t *values = apply_region(l, 1, arguments);
  node_t *node = begin_nest(l, NODE_COMPUTE, space);
  node->nest.ordered = variable_bit(space.rank) - 1;
  node->nest.guard = expr_le(zero_index(l), position);
  node_append(l->graph, l->block, node);
  FERRY_FOREACH (part, flat) *part = add_update(l, node, *part, *values++, &position);
}

void lower_select_and_scatter(const lowering_t *l) {
  int64_t size = shape_size(result_shape(l));
  number_t initial = number_convert(result_type(l, 0), load_number(operand_parts(l, 2), NULL));
  tensors_t flat = make_numbers(l, (shape_t){1, &size}, initial);
  if (size && tensor_size(operand(l, 1))) scatter_selected(l, flat);
  FERRY_FOREACH (part, flat) *part = make_reshape(l, *part, result_shape(l));
  set_results(l, flat.items);
}
