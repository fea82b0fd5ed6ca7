// A sort as a kernel or a step for each round of merging, in which every element of the output has
// a thread that finds its source by binary search.

#include <string.h>

#include "compiler/gpu/schedule.h"
#include "compiler/gpu/split.h"

static expr_t field_at(const rows_t *rows, size_t field, expr_t position) {
  expr_t moved[MAX_VARIABLES] = {0};
  moved[rows->axis] = index_clamp(position, 0, rows->extents[rows->axis] - 1);
  return expr_substitute(rows->fields[field], moved);
}

typedef struct {
  const rows_t *rows;
  expr_t left, right;
} comparison_t;

static expr_t load_records(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const comparison_t *c = rewriter->context;
  if (e->kind != EXPR_CURRENT && e->kind != EXPR_INCOMING) return expr_with_args(e, args);
  return field_at(c->rows, (size_t)e->value, e->kind == EXPR_CURRENT ? c->left : c->right);
}

// Whether the record at `first` stays ahead of the one at `second`, which comes later in the row.
static expr_t stays_ahead(const rows_t *rows, expr_t first, expr_t second) {
  rewriter_t loader = {
      load_records, &(comparison_t){rows, second, first}, {.arena = rows->graph->arena}};
  return expr_not(expr_rewrite(&loader, rows->less));
}

// Merges each pair of sorted runs of `run` records into one of its first `merged`.
static void merge_runs(rows_t *rows, int64_t run, int64_t merged) {
  int64_t count = rows->extents[rows->axis];
  int64_t next_count = count / (2 * run) * merged + FERRY_MIN(count % (2 * run), merged);
  ferry_element_t type = count < INT32_MAX / 4 ? FERRY_I32 : FERRY_I64;
  expr_t position = expr_variable(&rows->graph->pool, rows->axis, next_count);
  expr_t rank = expr_convert(type, index_remainder(position, merged));
  expr_t first = expr_convert(type, index_affine(index_quotient(position, merged), 2 * run, 0));
  expr_t end = expr_int(first, count);
  expr_t second = expr_min(expr_add(first, expr_int(first, run)), end);
  end = expr_min(expr_add(second, expr_int(first, run)), end);

  // Of the `rank` records ahead of this one, those up to `left` are from the first run, and so
  // those up to `diagonal - left` from the second. Find the largest `left` that keeps them in
  // order.
  expr_t diagonal = expr_add(expr_add(first, second), rank);
  expr_t left = expr_max(first, expr_sub(diagonal, end));
  expr_t most = expr_min(second, expr_add(first, rank));
  for (int64_t step = 1LL << (63 - __builtin_clzll((uint64_t)run)); step > 0; step /= 2) {
    expr_t further = expr_add(left, expr_int(left, step));
    expr_t in_order =
        stays_ahead(rows, expr_sub(further, expr_int(left, 1)), expr_sub(diagonal, further));
    left = expr_select(expr_and(expr_le(further, most), in_order), further, left);
  }
  expr_t right = expr_sub(diagonal, left);
  expr_t from_first =
      expr_and(expr_lt(left, second), expr_or(expr_le(end, right), stays_ahead(rows, left, right)));
  expr_t source = expr_select(from_first, left, right);
  for (size_t i = 0; i < rows->field_count; i++) rows->fields[i] = field_at(rows, i, source);
  rows->extents[rows->axis] = next_count;
}

void store_rows(rows_t *rows) {
  graph_t *graph = rows->graph;
  node_t *node = node_new(graph, rows->origin->block, NODE_COMPUTE, rows->origin->location);
  node->operation = rows->origin->operation;
  shape_t shape = {rows->axis + 1,
                   ferry_arena_copy(graph->arena, rows->extents, rows->axis + 1, sizeof(int64_t))};
  node->nest = (nest_t){.outer_count = shape.rank, .count = shape.rank, .extents = shape.dims};
  for (size_t i = 0; i < rows->field_count; i++) {
    FERRY_PUSH(graph->arena, node->nest.stores,
               (store_t){rows->fields[i], graph_variables(graph, shape)});
    tensor_t *stored = node_add_result(graph, node, rows->fields[i]->type, shape);
    rows->fields[i] = tensor_load(stored, graph_variables(graph, shape));
  }
  node_append(graph, node->block, node);
}

void sort_rows(rows_t *rows, int64_t kept) {
  for (int64_t run = 1; run < rows->extents[rows->axis]; run = FERRY_MIN(2 * run, kept)) {
    store_rows(rows);
    merge_runs(rows, run, FERRY_MIN(2 * run, kept));
  }
}

// Whether rows.c can do it. As steps of a routine, the rounds take no kernels in any case.
static bool stays_whole(const node_t *node) {
  for (const node_t *outer = node->block->owner; outer; outer = outer->block->owner) {
    if (outer->strategy == FERRY_STRATEGY_KERNEL) return false;
  }
  const nest_t *nest = &node->nest;
  size_t wide_fields = 0;
  FERRY_FOREACH (field, nest->stores) wide_fields += bit_width(field->value->type) == 64;
  int64_t length = nest->extents[nest->outer_count];
  return length > 1 && length <= records_in_shared_memory(wide_fields, nest->stores.count) &&
         nest_outer_size(nest) <= MAX_GPU_WORKGROUPS;
}

void split_sort(graph_t *graph, node_t *node) {
  if (stays_whole(node)) return;
  nest_t *nest = &node->nest;
  rows_t rows = {graph,
                 node,
                 nest->outer_count,
                 {0},
                 nest->stores.count,
                 FERRY_NEW(graph->arena, expr_t, nest->stores.count),
                 nest->less};
  memcpy(rows.extents, nest->extents, nest->count * sizeof(int64_t));
  for (size_t i = 0; i < rows.field_count; i++) rows.fields[i] = nest->stores.items[i].value;
  sort_rows(&rows, tensor_size(node->results.items[0]) / nest_outer_size(nest));

  node->kind = NODE_COMPUTE;
  nest->less = NULL;
  nest->outer_count = nest->count;
  nest->extents = ferry_arena_copy(graph->arena, rows.extents, nest->count, sizeof(int64_t));
  expr_t shortened[MAX_VARIABLES] = {0};
  shortened[rows.axis] = expr_variable(&graph->pool, rows.axis, rows.extents[rows.axis]);
  rewriter_t substitution = expr_substitution(&graph->pool, shortened);
  node_rewrite(node, &substitution);
  for (size_t i = 0; i < rows.field_count; i++) nest->stores.items[i].value = rows.fields[i];
}
