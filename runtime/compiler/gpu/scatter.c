// A scatter with no atomics. Its updates are sorted by destination, stably, so that those which
// collide form a segment, and one thread stores what each segment comes to.

#include <string.h>

#include "compiler/gpu/split.h"

enum {
  SHORT_SCATTER = 64,     // ordered steps that a thread may as well take one after another
  SHORT_SEGMENTS = 1024,  // likewise, if they all collide
  SCAN_RADIX = 8,
};

// Sets the entries of `values` for the ordered variables to the digits of `step`.
static void set_ordered(const nest_t *nest, expr_t step, expr_t *values) {
  for (int v = nest->count; v-- > 0;) {
    if (!(nest->ordered & variable_bit(v))) continue;
    values[v] = index_remainder(step, nest->extents[v]);
    step = index_quotient(step, nest->extents[v]);
  }
}

// For each batch of indices, the destination and the number of each step, sorted by destination.
// `batch_variables` gets the rows' variable for each of the nest's that selects a batch.
static rows_t sort_steps(graph_t *graph, const node_t *node, int64_t steps,
                         expr_t *batch_variables) {
  const nest_t *nest = &node->nest;
  shape_t shape = node->results.items[0]->shape;
  expr_t address =
      index_flatten(&graph->pool, shape.rank, shape.dims, nest->stores.items[0].indices);
  uint64_t batching = nest->guard->variables;
  exprs_t parts = exprs_of(address);
  FERRY_FOREACH (part, parts) {
    bool linear = (*part)->kind == EXPR_SUM || (*part)->kind == EXPR_VARIABLE;
    if (!linear) batching |= (*part)->variables;
  }

  // The other variables move all of a batch's destinations alike, so one value of them will do.
  rows_t rows = {.graph = graph,
                 .origin = node,
                 .field_count = 2,
                 .fields = FERRY_NEW(graph->arena, expr_t, 2)};
  expr_t values[MAX_VARIABLES];
  for (int v = 0; v < nest->count; v++) {
    values[v] = expr_index(&graph->pool, 0);
    if (!(batching & ~nest->ordered & variable_bit(v))) continue;
    rows.extents[rows.axis] = nest->extents[v];
    values[v] = batch_variables[v] = expr_variable(&graph->pool, rows.axis++, nest->extents[v]);
  }
  rows.extents[rows.axis] = steps;
  expr_t step = expr_variable(&graph->pool, rows.axis, steps);
  set_ordered(nest, step, values);

  // Each dropped update is a segment of its own, so that no thread has to walk through them all.
  ferry_element_t type = FERRY_MAX(shape_size(shape), steps) < INT32_MAX ? FERRY_I32 : FERRY_I64;
  rows.fields[0] =
      expr_convert(type, expr_select(expr_substitute(nest->guard, values),
                                     expr_substitute(address, values), index_affine(step, -1, -1)));
  rows.fields[1] = expr_convert(type, step);
  rows.less = expr_lt(expr_placeholder(&graph->pool, EXPR_CURRENT, type, 0),
                      expr_placeholder(&graph->pool, EXPR_INCOMING, type, 0));
  sort_rows(&rows, steps);
  store_rows(&rows);
  return rows;
}

// Appends rounds that total `update` over each run of equal segments, and gives the running total.
static expr_t scan_segments(graph_t *graph, const node_t *node, expr_t update,
                            ferry_primitive_t primitive) {
  const nest_t *nest = &node->nest;
  int axis = nest->count - 1;
  shape_t shape = {nest->count, nest->extents};
  expr_t *variables = graph_variables(graph, shape);
  int64_t *extents = FERRY_NEW(graph->arena, int64_t, shape.rank + 1);
  memcpy(extents, shape.dims, shape.rank * sizeof *extents);
  extents[shape.rank] = SCAN_RADIX;
  expr_t tap = expr_variable(&graph->pool, shape.rank, SCAN_RADIX);
  expr_t identity = primitive_identity(primitive, update);
  expr_t total = expr_placeholder(&graph->pool, EXPR_CURRENT, update->type, 0);
  expr_t combine =
      expr_binary(primitive, total, expr_placeholder(&graph->pool, EXPR_INCOMING, update->type, 0));

  for (int64_t covered = 1; covered < shape.dims[axis]; covered *= SCAN_RADIX) {
    expr_t earlier = index_add(variables[axis], -covered, tap);
    expr_t moved[MAX_VARIABLES] = {0};
    moved[axis] = index_clamp(earlier, 0, shape.dims[axis] - 1);
    expr_t counts = expr_and(expr_le(expr_int(earlier, 0), earlier),
                             expr_eq(expr_substitute(nest->segment, moved), nest->segment));
    node_t *round = node_new(graph, node->block, NODE_COMPUTE, node->location);
    round->operation = node->operation;
    round->nest = (nest_t){.outer_count = shape.rank, .count = shape.rank + 1, .extents = extents};
    FERRY_PUSH(
        graph->arena, round->nest.accumulators,
        (accumulator_t){identity, expr_select(counts, expr_substitute(update, moved), identity),
                        combine});
    FERRY_PUSH(graph->arena, round->nest.stores, (store_t){total, graph_variables(graph, shape)});
    update = tensor_load(node_add_result(graph, round, update->type, shape), variables);
    node_append(graph, node->block, round);
  }
  return update;
}

// Spares a thread the walk through a whole segment, where the last step alone can store: the
// updates overwrite, or can be totalled first. 16-bit floats would show the change of order.
static void store_segment_ends(graph_t *graph, node_t *node) {
  nest_t *nest = &node->nest;
  int axis = nest->count - 1;
  expr_t value = nest->stores.items[0].value;
  if (nest->stores.count != 1) return;
  if (value->placeholders) {
    ferry_primitive_t primitive = (ferry_primitive_t)value->value;
    if (nest->extents[axis] <= SHORT_SEGMENTS || value->kind != EXPR_PRIMITIVE ||
        !primitive_identity(primitive, value) ||
        (is_float(value->type) && bit_width(value->type) < 32)) {
      return;
    }
    int side = value->args[0]->kind == EXPR_CURRENT;
    expr_t old = value->args[!side];
    if (old->kind != EXPR_CURRENT || value->args[side]->placeholders) return;
    nest->stores.items[0].value =
        expr_binary(primitive, old, scan_segments(graph, node, value->args[side], primitive));
  }
  expr_t position = expr_variable(&graph->pool, axis, nest->extents[axis]);
  expr_t next[MAX_VARIABLES] = {0};
  next[axis] = index_clamp(index_affine(position, 1, 1), 0, position->high);
  expr_t last = expr_or(expr_eq(position, expr_int(position, position->high)),
                        expr_ne(expr_substitute(nest->segment, next), nest->segment));
  nest->guard = expr_and(nest->guard, last);
  nest->segment = NULL;
  nest->ordered = 0;
}

void split_scatter(graph_t *graph, node_t *node) {
  nest_t *nest = &node->nest;
  int64_t steps = 1;
  for (int v = 0; v < nest->count; v++)
    steps *= nest->ordered & variable_bit(v) ? nest->extents[v] : 1;
  if (steps <= SHORT_SCATTER) return;
  expr_t batch_variables[MAX_VARIABLES] = {0};
  rows_t rows = sort_steps(graph, node, steps, batch_variables);

  // One new variable, the position in the sorted row, takes over from the ordered ones.
  int64_t *extents = FERRY_NEW(graph->arena, int64_t, nest->count + 1);
  expr_t from_rows[MAX_VARIABLES] = {0};
  for (int v = 0; v < nest->count; v++) {
    extents[v] = nest->ordered & variable_bit(v) ? 1 : nest->extents[v];
    if (batch_variables[v])
      from_rows[batch_variables[v]->value] = expr_variable(&graph->pool, v, extents[v]);
  }
  extents[nest->count] = steps;
  from_rows[rows.axis] = expr_variable(&graph->pool, nest->count, steps);
  expr_t values[MAX_VARIABLES] = {0};
  set_ordered(nest, index_clamp(expr_substitute(rows.fields[1], from_rows), 0, steps - 1), values);
  rewriter_t substitution = expr_substitution(&graph->pool, values);
  node_rewrite(node, &substitution);
  nest->segment = expr_substitute(rows.fields[0], from_rows);
  nest->extents = extents;
  nest->ordered = variable_bit(nest->count);
  nest->outer_count = ++nest->count;
  store_segment_ends(graph, node);
}
