// Finishing a reduction: none at all if it is trivial, and several stages if it is long.

#include "compiler/lower/lowering.h"

enum {
  // A sum's rounding error grows with its length, and a reduction that does not commute has a
  // single thread. No stage of either takes many steps.
  LONG_CHAIN = 1024,
  CHAIN_STAGE = 256,
  // Any other long reduction with few results is split so that threads can share it.
  LONG_REDUCTION = 32768,
  FEW_RESULTS = 65536,
  SHARES = 64,
};

static expr_t take_one_step(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const nest_t *nest = rewriter->context;
  if (e->kind == EXPR_CURRENT) return nest->accumulators.items[e->value].initial;
  if (e->kind == EXPR_INCOMING) return nest->accumulators.items[e->value].input;
  return expr_with_args(e, args);
}

static double count_steps(const nest_t *nest) {
  int64_t size = nest_outer_size(nest);
  return size ? nest_size(nest) / (double)size : 0;
}

// The most steps that a first stage should take, or 0 if the reduction needs none. A product's
// stages are long, for its tiles' sake.
static double stage_steps(const nest_t *nest) {
  double steps = count_steps(nest);
  if (steps <= LONG_CHAIN || nest->ordered) return 0;
  // The parts are contiguous and keep their order, so it is enough that the combiner associates.
  if (!reduction_commutes(nest)) return nest_outer_size(nest) <= FEW_RESULTS ? CHAIN_STAGE : 0;
  FERRY_FOREACH (sum, nest->accumulators) {
    if (expr_is(sum->combine, FERRY_PRIM_ADD) && is_float(sum->input->type) &&
        !expr_is(sum->input, FERRY_PRIM_MUL)) {
      return CHAIN_STAGE;
    }
  }
  return steps >= LONG_REDUCTION && nest_outer_size(nest) <= FEW_RESULTS ? steps / SHARES : 0;
}

// Of variable `split`, cut every `stride` steps: `count` parts from `first` on, each `length` long.
typedef struct {
  int split;
  int axis;  // of the partial results, along which the parts lie
  int64_t stride, first, count, length;
} parts_t;

// Reduces those parts into their rows of `partials`.
static void reduce_parts(const lowering_t *l, const nest_t *nest, parts_t parts,
                         tensor_t **partials) {
  // The parts become a new variable, and those from there on move up by one.
  int64_t extents[MAX_VARIABLES];
  extents[parts.axis] = parts.count;
  expr_t moved[MAX_VARIABLES] = {0};
  expr_t part =
      index_affine(expr_variable(&l->graph->pool, parts.axis, parts.count), 1, parts.first);
  for (int v = 0; v < nest->count; v++) {
    int own = v + (v >= parts.axis);
    extents[own] = v == parts.split ? parts.length : nest->extents[v];
    moved[v] = expr_variable(&l->graph->pool, own, extents[own]);
    if (v == parts.split) moved[v] = index_add(moved[v], parts.stride, part);
  }
  node_t *stage = begin_nest(l, NODE_COMPUTE, (shape_t){nest->count + 1, extents});
  stage->nest.outer_count = nest->outer_count + 1;
  ferry_element_t *types = FERRY_NEW(l->graph->arena, ferry_element_t, nest->accumulators.count);
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    accumulator_t partial = nest->accumulators.items[i];
    partial.initial = accumulator_neutral(nest, i);
    partial.input = expr_substitute(partial.input, moved);
    types[i] = partial.input->type;
    FERRY_PUSH(l->graph->arena, stage->nest.accumulators, partial);
  }
  tensor_t **results = finish_reduction(l, stage, types);
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    expr_t *indices = graph_variables(l->graph, results[i]->shape);
    expr_t element = tensor_load(results[i], indices);
    indices[parts.axis] = part;
    partials[i] = shape_equal(results[i]->shape, partials[i]->shape)
                      ? results[i]
                      : make_update(l, partials[i], results[i]->shape, element, indices);
  }
}

// Whether every tensor that is reduced has a reduced variable in its last dimension. The first
// stage then reads memory in order if the parts are its last outer variable, and otherwise if its
// first.
static bool reduces_along_memory(const nest_t *nest) {
  exprs_t exprs = exprs_of(nest->accumulators.items[0].input);
  FERRY_FOREACH (e, exprs) {
    if ((*e)->kind != EXPR_LOAD || !((*e)->variables >> nest->outer_count)) continue;
    if (!((*e)->args[(*e)->count - 1]->variables >> nest->outer_count)) return false;
  }
  return true;
}

// Gives the parts of the outermost reduced variable to a first stage, and leaves `node` the second.
static void split_reduction(const lowering_t *l, node_t *node, double most_steps) {
  nest_t *nest = &node->nest;
  int outer = nest->outer_count;
  int split = outer;
  while (nest->extents[split] == 1) split++;
  int64_t extent = nest->extents[split];
  int64_t length = FERRY_MAX((int64_t)(most_steps * (double)extent / count_steps(nest)), 1);
  int axis = reduces_along_memory(nest) ? outer : 0;
  shape_t shape = {outer, nest->extents};
  shape_t parted = insert_dimension(l, shape, axis, ferry_ceil_div(extent, length));

  tensor_t **partials = FERRY_NEW(l->graph->arena, tensor_t *, nest->accumulators.count);
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    partials[i] = make_undefined(l, nest->accumulators.items[i].input->type, parted);
  }
  reduce_parts(l, nest, (parts_t){split, axis, length, 0, extent / length, length}, partials);
  if (extent % length)
    reduce_parts(l, nest, (parts_t){split, axis, length, extent / length, 1, extent % length},
                 partials);

  nest->count = outer;
  expr_t *indices = insert_index(l, shape, axis, add_variable(l, node, parted.dims[axis]));
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    nest->accumulators.items[i].input = tensor_load(partials[i], indices);
  }
}

tensor_t **finish_reduction(const lowering_t *l, node_t *node, const ferry_element_t *types) {
  nest_t *nest = &node->nest;
  while (stage_steps(nest) > 0) split_reduction(l, node, stage_steps(nest));
  shape_t shape = {nest->outer_count, nest->extents};
  double steps = count_steps(nest);

  tensor_t **results = FERRY_NEW(l->graph->arena, tensor_t *, nest->accumulators.count);
  rewriter_t one_step = {take_one_step, nest, {.arena = l->graph->arena}};
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    const accumulator_t *accumulator = &nest->accumulators.items[i];
    if (steps <= 1) {
      expr_t value =
          steps == 1 ? expr_rewrite(&one_step, accumulator->combine) : accumulator->initial;
      results[i] = make_map(l, shape, expr_convert(types[i], value));
      continue;
    }
    expr_t total = expr_placeholder(&l->graph->pool, EXPR_CURRENT, accumulator->input->type, i);
    FERRY_PUSH(l->graph->arena, nest->stores,
               (store_t){expr_convert(types[i], total), graph_variables(l->graph, shape)});
    results[i] = node_add_result(l->graph, node, types[i], shape);
  }
  if (steps > 1) node_append(l->graph, l->block, node);
  return results;
}
