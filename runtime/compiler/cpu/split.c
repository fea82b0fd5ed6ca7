// Cuts a reduction down the columns of a large matrix, such as a vector times that matrix, into
// bands of rows. Threads that shared out the columns would each read memory in short runs, at about
// two thirds of the rate at which they read whole bands.

#include "compiler/cpu/schedule.h"

enum { SMALLEST_BAND_BYTES = 256 << 10, FEWEST_BAND_ROWS = 32, MOST_BANDS = 32, WIDEST = 16384 };

// The bytes of a matrix whose rows the reduction reads whole, one at each step; or 0.
static int64_t swept_bytes(graph_t *graph, const nest_t *nest) {
  int64_t columns = nest_outer_size(nest);
  exprs_t exprs = exprs_of(nest->accumulators.items[0].input);
  FERRY_FOREACH (e, exprs) {
    if ((*e)->kind != EXPR_LOAD) continue;
    shape_t shape = (*e)->tensor->shape;
    expr_t address = index_flatten(&graph->pool, shape.rank, shape.dims, (*e)->args);
    int64_t stride;
    bool whole = index_stride(address, nest->outer_count, &stride) && stride == columns;
    for (int v = 0; v < nest->outer_count; v++) {
      whole &= nest->extents[v] == 1 || address->variables & variable_bit(v);
    }
    if (whole) return (int64_t)nest_size(nest) * (int64_t)ferry_element_size((*e)->type);
  }
  return 0;
}

static int64_t count_bands(graph_t *graph, const node_t *node) {
  const nest_t *nest = &node->nest;
  ferry_primitive_t primitive;
  if (node->kind != NODE_COMPUTE || nest->accumulators.count != 1 || nest->ordered ||
      nest->count != nest->outer_count + 1 || !accumulator_primitive(nest, 0, &primitive) ||
      nest_outer_size(nest) < SHORTEST_SWEEP || nest_outer_size(nest) > WIDEST) {
    return 1;
  }
  int64_t rows = nest->extents[nest->outer_count];
  int64_t most = FERRY_MIN(swept_bytes(graph, nest) / SMALLEST_BAND_BYTES, rows / FEWEST_BAND_ROWS);
  int64_t bands = 1;
  while (2 * bands <= FERRY_MIN(most, MOST_BANDS) && rows % (2 * bands) == 0) bands *= 2;
  return bands;
}

// Appends a node that reduces each band, and leaves `node` to reduce its results.
static void split_into_bands(graph_t *graph, node_t *node, int64_t bands) {
  nest_t *nest = &node->nest;
  int outer = nest->outer_count;
  int64_t *extents = FERRY_NEW(graph->arena, int64_t, outer + 2);
  expr_t moved[MAX_VARIABLES] = {0};
  extents[0] = bands;
  for (int v = 0; v <= outer; v++) {
    extents[v + 1] = nest->extents[v] / (v == outer ? bands : 1);
    moved[v] = expr_variable(&graph->pool, v + 1, extents[v + 1]);
  }
  moved[outer] = index_add(moved[outer], extents[outer + 1], expr_variable(&graph->pool, 0, bands));

  accumulator_t *total = nest->accumulators.items;
  ferry_element_t type = total->input->type;
  shape_t shape = {outer + 1, extents};
  node_t *first = node_new(graph, node->block, NODE_COMPUTE, node->location);
  first->operation = node->operation;
  first->nest = (nest_t){.outer_count = outer + 1, .count = outer + 2, .extents = extents};
  FERRY_PUSH(graph->arena, first->nest.accumulators,
             (accumulator_t){accumulator_neutral(nest, 0), expr_substitute(total->input, moved),
                             total->combine});
  FERRY_PUSH(graph->arena, first->nest.stores,
             (store_t){expr_placeholder(&graph->pool, EXPR_CURRENT, type, 0),
                       graph_variables(graph, shape)});
  tensor_t *partials = node_add_result(graph, first, type, shape);
  node_append(graph, node->block, first);

  int64_t *own = ferry_arena_copy(graph->arena, nest->extents, outer + 1, sizeof *own);
  own[outer] = bands;
  nest->extents = own;
  expr_t indices[MAX_VARIABLES];
  for (int v = 0; v <= outer; v++)
    indices[(v + 1) % (outer + 1)] = expr_variable(&graph->pool, v, own[v]);
  total->input = tensor_load(partials, indices);
}

static void split_block(graph_t *graph, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  FERRY_FOREACH (node, nodes) {
    FERRY_FOREACH (inner, (*node)->blocks) split_block(graph, *inner);
    int64_t bands = count_bands(graph, *node);
    if (bands > 1) split_into_bands(graph, *node, bands);
    node_append(graph, block, *node);
  }
}

void split_sweeps(graph_t *graph) { split_block(graph, &graph->body); }
