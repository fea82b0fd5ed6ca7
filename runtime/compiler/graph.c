// Building graphs, and the questions that every pass asks of them.

#include "compiler/graph.h"

#include <string.h>

// A map that loads nothing is copied into its users at once if it has at most this many nodes.
// That carries constants, iotas and the masks made of them through the whole program.
enum { MAX_FORMULA_SIZE = 12 };

int64_t shape_size(shape_t shape) {
  uint64_t size = 1;  // the other dimensions of an empty tensor may be of any length
  for (int d = 0; d < shape.rank; d++) size *= (uint64_t)shape.dims[d];
  return (int64_t)size;
}

bool shape_equal(shape_t a, shape_t b) {
  return a.rank == b.rank && (!a.rank || memcmp(a.dims, b.dims, a.rank * sizeof *a.dims) == 0);
}

graph_t *graph_new(ferry_arena_t *arena) {
  graph_t *graph = FERRY_NEW(arena, graph_t, 1);
  graph->arena = arena;
  graph->pool = (expr_pool_t){arena, .interned = {.arena = arena}};
  return graph;
}

node_t *node_new(graph_t *graph, block_t *block, node_kind_t kind, const char *location) {
  node_t *node = FERRY_NEW(graph->arena, node_t, 1);
  *node = (node_t){.kind = kind, .location = location, .block = block};
  return node;
}

void node_append(graph_t *graph, block_t *block, node_t *node) {
  node->block = block;
  FERRY_FOREACH (result, node->results) (*result)->block = block;
  FERRY_PUSH(graph->arena, block->nodes, node);
}

// The parser bounds a program's own tensors, but padding and dilation make far larger ones, which
// may never be stored. One whose size wrapped around to 0 would pass for empty.
static void check_size(graph_t *graph, shape_t shape) {
  double size = 1;
  for (int d = 0; d < shape.rank && size > 0; d++) size *= (double)shape.dims[d];
  if (size > 0x1p58) index_overflow(&graph->pool);  // so that its bytes fit too
}

static tensor_t *add_tensor(graph_t *graph, tensors_t *list, tensor_t fields) {
  check_size(graph, fields.shape);
  fields.pool = &graph->pool;
  fields.id = graph->tensor_count++;
  fields.position = list->count;
  fields.shape.dims =
      ferry_arena_copy(graph->arena, fields.shape.dims, fields.shape.rank, sizeof(int64_t));
  tensor_t *tensor = ferry_arena_copy(graph->arena, &fields, 1, sizeof fields);
  FERRY_PUSH(graph->arena, *list, tensor);
  return tensor;
}

tensor_t *node_add_result(graph_t *graph, node_t *node, ferry_element_t type, shape_t shape) {
  return add_tensor(graph, &node->results,
                    (tensor_t){.type = type, .shape = shape, .block = node->block, .node = node});
}

tensor_t *block_add_parameter(graph_t *graph, block_t *block, ferry_element_t type, shape_t shape) {
  return add_tensor(graph, &block->parameters,
                    (tensor_t){.type = type, .shape = shape, .block = block});
}

block_t *node_add_block(graph_t *graph, node_t *node) {
  block_t *block = FERRY_NEW(graph->arena, block_t, 1);
  block->owner = node;
  block->loop_depth = node->block->loop_depth + (node->kind == NODE_LOOP);
  FERRY_PUSH(graph->arena, node->blocks, block);
  return block;
}

nodes_t block_take_nodes(block_t *block) {
  nodes_t nodes = block->nodes;
  block->nodes = (nodes_t){0};
  return nodes;
}

expr_t *graph_variables(graph_t *graph, shape_t shape) {
  expr_t *variables = FERRY_NEW(graph->arena, expr_t, shape.rank);
  for (int d = 0; d < shape.rank; d++) variables[d] = expr_variable(&graph->pool, d, shape.dims[d]);
  return variables;
}

tensor_t *graph_map(graph_t *graph, block_t *block, const char *location, shape_t shape,
                    expr_t value) {
  node_t *node = node_new(graph, block, NODE_COMPUTE, location);
  tensor_t *result = node_add_result(graph, node, value->type, shape);
  node->nest =
      (nest_t){.outer_count = shape.rank, .count = shape.rank, .extents = result->shape.dims};
  FERRY_PUSH(graph->arena, node->nest.stores, (store_t){value, graph_variables(graph, shape)});
  node_append(graph, block, node);
  return result;
}

static expr_t load_literal(expr_pool_t *pool, const tensor_t *tensor, const expr_t *indices) {
  expr_t position = index_flatten(pool, tensor->shape.rank, tensor->shape.dims, indices);
  if (position->kind != EXPR_CONSTANT || (uint64_t)position->value >= (uint64_t)tensor_size(tensor))
    return NULL;
  size_t size = ferry_element_size(tensor->type);
  uint64_t bits = 0;
  memcpy(&bits, tensor->node->literal + (size_t)position->value * size, size);
  return expr_bits(pool, tensor->type, bits);
}

// The constant at constant indices of a small tensor that is built from constants, as JAX builds
// the indices of a scatter. NULL for any other element.
static expr_t load_assembled(const tensor_t *tensor, const expr_t *indices) {
  enum { MOST_PIECES = 16 };
  const int rank = tensor->shape.rank;  // each piece updates a tensor of the same shape
  for (int pieces = 0; pieces < MOST_PIECES; pieces++) {
    const node_t *node = tensor->node;
    if (!node || node->kind != NODE_COMPUTE || !node->operands.count || node->nest.guard ||
        nest_size(&node->nest) != 1) {
      return NULL;
    }
    const store_t *store = &node->nest.stores.items[tensor->position];
    bool same = true;
    for (int d = 0; d < rank; d++) {
      if (indices[d]->kind != EXPR_CONSTANT || store->indices[d]->kind != EXPR_CONSTANT)
        return NULL;
      same &= indices[d] == store->indices[d];
    }
    if (same) return store->value->kind == EXPR_CONSTANT ? store->value : NULL;
    tensor = node->operands.items[tensor->position];
  }
  return NULL;
}

expr_t tensor_load(tensor_t *tensor, const expr_t *indices) {
  expr_pool_t *pool = tensor->pool;
  const node_t *node = tensor->node;
  if (tensor_size(tensor) == 0) return expr_bits(pool, tensor->type, 0);

  expr_t known[MAX_VARIABLES];
  for (int d = 0; d < tensor->shape.rank; d++) {
    known[d] = tensor->shape.dims[d] == 1 ? expr_index(pool, 0) : indices[d];
  }
  if (node && node_is_map(node)) {
    expr_t value = node->nest.stores.items[0].value;
    if (!value->loads && value->size <= MAX_FORMULA_SIZE) return expr_substitute(value, known);
  }
  bool visible = node && node->kind == NODE_LITERAL && !node->opaque;
  expr_t element = visible ? load_literal(pool, tensor, known) : load_assembled(tensor, known);
  return element ? element
                 : expr_intern(&(struct expr){.pool = pool,
                                              .kind = EXPR_LOAD,
                                              .type = tensor->type,
                                              .tensor = tensor,
                                              .count = tensor->shape.rank,
                                              .args = known});
}

void tensor_move_to_host(tensor_t *tensor) {
  const node_t *node = tensor_origin(tensor);
  tensor->on_host = true;
  if (node->kind != NODE_LOOP) return;
  node->results.items[tensor->position]->on_host = true;
  node->blocks.items[0]->parameters.items[tensor->position]->on_host = true;
}

static void number_block(graph_t *graph, const block_t *block, nodes_t *all) {
  FERRY_FOREACH (node, block->nodes) {
    (*node)->position = all->count;
    FERRY_PUSH(graph->arena, *all, *node);
    FERRY_FOREACH (inner, (*node)->blocks) number_block(graph, *inner, all);
  }
}

nodes_t graph_number(graph_t *graph) {
  nodes_t all = {0};
  number_block(graph, &graph->body, &all);
  return all;
}

bool node_is_map(const node_t *node) {
  return node->kind == NODE_COMPUTE && node->results.count == 1 && !node->operands.count &&
         !node->nest.accumulators.count;
}

bool are_scalars(tensors_t tensors) {
  FERRY_FOREACH (tensor, tensors) {
    if (tensor_size(*tensor) != 1) return false;
  }
  return true;
}

bool node_is_scalar(graph_t *graph, const node_t *node) {
  return node->kind == NODE_COMPUTE && nest_size(&node->nest) == 1 && are_scalars(node->results) &&
         !node->results.items[0]->on_host && are_scalars(node_inputs(graph, node));
}

const node_t *device_region_of(const node_t *node) {
  const node_t *region = NULL;
  for (; node; node = node->block->owner) {
    if (ferry_strategy_is_on_device(node->strategy)) region = node;
  }
  return region;
}

tensor_t *node_start(const node_t *node, size_t index) {
  if (node->call) {
    const ferry_ir_call_tensor_t *result = &node->call->results.items[index];
    return result->aliased ? node->operands.items[result->operand] : NULL;
  }
  bool starts = node->kind == NODE_LOOP || (node->kind == NODE_COMPUTE && node->operands.count);
  return starts ? node->operands.items[index] : NULL;
}

bool node_has_effect(const node_t *node) {
  FERRY_FOREACH (block, node->blocks) {
    FERRY_FOREACH (inner, (*block)->nodes) {
      if (node_has_effect(*inner)) return true;
    }
  }
  return node->call && node->call->has_effect;
}

expr_t tensor_splat(const tensor_t *tensor) {
  if (!tensor->node || !node_is_map(tensor->node)) return NULL;
  expr_t value = tensor->node->nest.stores.items[0].value;
  return value->kind == EXPR_CONSTANT ? value : NULL;
}

int64_t nest_outer_size(const nest_t *nest) {
  return shape_size((shape_t){nest->outer_count, nest->extents});
}

double nest_size(const nest_t *nest) {
  double size = 1;
  for (int v = 0; v < nest->count; v++) size *= (double)nest->extents[v];
  return size;
}

static void each_root(const node_t *node, nest_part_t part, void (*visit)(void *, expr_t *),
                      void *context) {
  nest_t *nest = (nest_t *)&node->nest;
  for (size_t i = 0; part & PART_REDUCTION && i < nest->accumulators.count; i++) {
    visit(context, &nest->accumulators.items[i].initial);
    visit(context, &nest->accumulators.items[i].input);
    visit(context, &nest->accumulators.items[i].combine);
  }
  if (!(part & PART_STORES)) return;
  for (size_t i = 0; i < nest->stores.count; i++) {
    store_t *store = &nest->stores.items[i];
    visit(context, &store->value);
    for (int d = 0; d < node->results.items[i]->shape.rank; d++) visit(context, &store->indices[d]);
  }
  if (nest->guard) visit(context, &nest->guard);
  if (nest->segment) visit(context, &nest->segment);
  if (nest->less) visit(context, &nest->less);
}

void node_rewrite(node_t *node, rewriter_t *rewriter) {
  each_root(node, PART_ALL, rewrite_root, rewriter);
}

typedef struct {
  tensor_t *(*replace)(void *, tensor_t *);
  void *context;
} replacer_t;

static expr_t replace_load(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const replacer_t *replacer = rewriter->context;
  if (e->kind != EXPR_LOAD) return expr_with_args(e, args);
  return tensor_load(replacer->replace(replacer->context, e->tensor), args);
}

void node_replace_loads(graph_t *graph, node_t *node, tensor_t *(*replace)(void *, tensor_t *),
                        void *context) {
  node_rewrite(
      node, &(rewriter_t){replace_load, &(replacer_t){replace, context}, {.arena = graph->arena}});
}

exprs_t node_exprs(graph_t *graph, const node_t *node, nest_part_t part) {
  collector_t collector = collector_new(&graph->pool);
  each_root(node, part, collect_root, &collector);
  return collector.found;
}

// `seen` holds the inputs found so far, and everything that is defined inside the outermost node.
static void gather_inputs(graph_t *graph, const node_t *node, map_t *seen, tensors_t *inputs) {
  FERRY_FOREACH (operand, node->operands) {
    if (map_add(seen, *operand)) FERRY_PUSH(graph->arena, *inputs, *operand);
  }
  exprs_t exprs = node_exprs(graph, node, PART_ALL);
  FERRY_FOREACH (e, exprs) {
    tensor_t *loaded = (*e)->tensor;
    if (loaded && map_add(seen, loaded)) FERRY_PUSH(graph->arena, *inputs, loaded);
  }
  FERRY_FOREACH (block, node->blocks) {
    FERRY_FOREACH (parameter, (*block)->parameters) map_add(seen, *parameter);
    FERRY_FOREACH (inner, (*block)->nodes) gather_inputs(graph, *inner, seen, inputs);
  }
  FERRY_FOREACH (result, node->results) map_add(seen, *result);
}

tensors_t node_inputs(graph_t *graph, const node_t *node) {
  tensors_t inputs = {0};
  gather_inputs(graph, node, &(map_t){.arena = graph->arena}, &inputs);
  return inputs;
}

block_t *block_hoist_limit(block_t *block, const tensor_t *input) {
  while (block->owner && block->owner->kind == NODE_LOOP && !(input && input->block == block)) {
    block = block->owner->block;
  }
  return block;
}

bool block_contains(const block_t *outer, const block_t *inner) {
  while (inner != outer && inner->owner) inner = inner->owner->block;
  return inner == outer;
}
