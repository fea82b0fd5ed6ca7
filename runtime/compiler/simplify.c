// The simplify pass: one walk that forwards unchanged values, hoists, and merges equal nodes.
//
// Arithmetic needs no pass of its own, because expressions simplify whenever they are rebuilt.

#include <string.h>

#include "compiler/passes.h"

typedef struct {
  graph_t *graph;
  tensor_t **replacements;  // by tensor
  map_t pure_nodes;
  bool forwarded;  // a result of control flow was found to be an earlier tensor
} simplifier_t;

static tensor_t *current(void *context, tensor_t *tensor) {
  const simplifier_t *s = context;
  while (s->replacements[tensor->id]) tensor = s->replacements[tensor->id];
  return tensor;
}

static bool same_bytes(const void *a, const void *b, size_t count, size_t size) {
  return count == 0 || memcmp(a, b, count * size) == 0;
}

static bool same_nest(const nest_t *a, const nest_t *b) {
  return a->outer_count == b->outer_count && a->count == b->count && a->ordered == b->ordered &&
         a->guard == b->guard && a->less == b->less && a->stores.count == b->stores.count &&
         a->accumulators.count == b->accumulators.count &&
         same_bytes(a->extents, b->extents, a->count, sizeof(int64_t)) &&
         same_bytes(a->accumulators.items, b->accumulators.items, a->accumulators.count,
                    sizeof(accumulator_t));
}

static bool same_node(const void *left, const void *right) {
  const node_t *a = left;
  const node_t *b = right;
  if (a->kind != b->kind || a->block != b->block || a->literal != b->literal ||
      a->results.count != b->results.count || a->operands.count != b->operands.count ||
      !same_bytes(a->operands.items, b->operands.items, a->operands.count, sizeof(tensor_t *)) ||
      !same_nest(&a->nest, &b->nest)) {
    return false;
  }
  for (size_t i = 0; i < a->results.count; i++) {
    const tensor_t *result = a->results.items[i];
    const tensor_t *other = b->results.items[i];
    if (result->type != other->type || !shape_equal(result->shape, other->shape)) return false;
    if (!a->nest.stores.count) continue;
    const store_t *stores[] = {&a->nest.stores.items[i], &b->nest.stores.items[i]};
    if (stores[0]->value != stores[1]->value ||
        !same_bytes(stores[0]->indices, stores[1]->indices, result->shape.rank, sizeof(expr_t))) {
      return false;
    }
  }
  return true;
}

static uint64_t hash_node(const node_t *node) {
  uint64_t hash = hash_mix((uintptr_t)node->block, (uintptr_t)node->literal);
  FERRY_FOREACH (operand, node->operands) hash = hash_mix(hash, (*operand)->id);
  FERRY_FOREACH (store, node->nest.stores) hash = hash_mix(hash, store->value->id);
  FERRY_FOREACH (sum, node->nest.accumulators) hash = hash_mix(hash, sum->input->id);
  return hash_mix(hash, (uint64_t)tensor_size(node->results.items[0]));
}

static const node_t *find_equal(const simplifier_t *s, node_t probe) {
  for (;; probe.block = probe.block->owner->block) {
    const node_t *found = map_find_equal(&s->pure_nodes, &probe, hash_node(&probe), same_node);
    if (found || !probe.block->owner) return found;
  }
}

static void simplify_pure(simplifier_t *s, node_t *node) {
  node_replace_loads(s->graph, node, current, s);
  const node_t *earlier = find_equal(s, *node);
  if (earlier) {
    FERRY_FOREACH (result, node->results) {
      s->replacements[(*result)->id] = earlier->results.items[(*result)->position];
    }
    return;
  }
  block_t *home = block_hoist_limit(node->block, NULL);
  tensors_t inputs = node_inputs(s->graph, node);
  FERRY_FOREACH (input, inputs) {
    block_t *limit = block_hoist_limit(node->block, *input);
    if (limit->loop_depth > home->loop_depth) home = limit;
  }
  // An enclosing loop is appended only after its body, so this lands just before it.
  node_append(s->graph, home, node);
  map_add_item(&s->pure_nodes, node, hash_node(node));
}

static void forward(simplifier_t *s, const tensor_t *from, tensor_t *to) {
  s->replacements[from->id] = to;
  s->forwarded = true;
}

static void forward_unchanged_state(simplifier_t *s, const node_t *loop) {
  const block_t *body = loop->blocks.items[0];
  for (size_t i = 1; i < loop->operands.count; i++) {
    tensor_t *first = loop->operands.items[i];
    tensor_t *next = current(s, block_yields(body)->items[i]);
    if (next != first && next != body->parameters.items[i]) continue;
    forward(s, body->parameters.items[i], first);
    forward(s, loop->results.items[i], first);
  }
}

static void forward_common_yields(simplifier_t *s, const node_t *node) {
  FERRY_FOREACH (result, node->results) {
    size_t i = (*result)->position;
    tensor_t *common = block_yields(node->blocks.items[0])->items[i];
    bool same = common->block != node->blocks.items[0];
    FERRY_FOREACH (branch, node->blocks) same &= block_yields(*branch)->items[i] == common;
    if (same) forward(s, *result, common);
  }
}

static void simplify_block(simplifier_t *s, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  FERRY_FOREACH (item, nodes) {
    node_t *node = *item;
    FERRY_FOREACH (operand, node->operands) *operand = current(s, *operand);
    if (!node->blocks.count && node->kind != NODE_YIELD && !node->call) {
      simplify_pure(s, node);
      continue;
    }
    if (node->kind == NODE_LOOP) forward_unchanged_state(s, node);
    FERRY_FOREACH (inner, node->blocks) simplify_block(s, *inner);
    if (node->kind == NODE_CASE) forward_common_yields(s, node);
    node_append(s->graph, block, node);
  }
}

// What an inner loop or branch passes through unchanged shows only in the next round to the loop
// around it.
void simplify(graph_t *graph) {
  for (bool again = true; again;) {
    simplifier_t s = {.graph = graph,
                      .replacements = FERRY_NEW(graph->arena, tensor_t *, graph->tensor_count),
                      .pure_nodes = {.arena = graph->arena}};
    simplify_block(&s, &graph->body);
    graph_prune(graph);
    again = s.forwarded;
  }
}
