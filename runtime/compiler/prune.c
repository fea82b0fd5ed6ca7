// Removal of whatever no result, no control flow and no side effect depends on.

#include "compiler/graph.h"

typedef struct {
  graph_t *graph;
  bool *live;  // by tensor
  tensors_t pending;
} pruner_t;

static void need(pruner_t *p, tensor_t *tensor) {
  if (p->live[tensor->id]) return;
  p->live[tensor->id] = true;
  FERRY_PUSH(p->graph->arena, p->pending, tensor);
}

// A loop's state is needed in all four places or in none.
static void need_state(pruner_t *p, const node_t *loop, size_t index) {
  const block_t *body = loop->blocks.items[0];
  need(p, loop->operands.items[index]);
  need(p, body->parameters.items[index]);
  need(p, block_yields(body)->items[index]);
  need(p, loop->results.items[index]);
}

// A handler is given all its tensors, whichever of them the program goes on to use.
static void need_call(pruner_t *p, const node_t *call) {
  FERRY_FOREACH (operand, call->operands) need(p, *operand);
  FERRY_FOREACH (result, call->results) need(p, *result);
}

static void need_sources(pruner_t *p, const tensor_t *tensor) {
  const node_t *node = tensor_origin(tensor);
  if (!node) return;
  if (node->kind == NODE_LOOP) {
    need_state(p, node, tensor->position);
  } else if (node->kind == NODE_CASE) {
    FERRY_FOREACH (branch, node->blocks) need(p, block_yields(*branch)->items[tensor->position]);
  } else if (node->call) {
    need_call(p, node);
  } else {
    tensors_t inputs = node_inputs(p->graph, node);
    FERRY_FOREACH (input, inputs) need(p, *input);
    // The stores of a sort or an update read one another's values.
    if (node->kind == NODE_SORT || node->operands.count) {
      FERRY_FOREACH (result, node->results) need(p, *result);
    }
  }
}

// Keeps the items of `list` whose counterparts in `results` are live.
#define KEEP_LIVE(p, list, results)                                                  \
  do {                                                                               \
    size_t kept = 0;                                                                 \
    for (size_t i = 0; i < (list).count; i++) {                                      \
      if ((p)->live[(results).items[i]->id]) (list).items[kept++] = (list).items[i]; \
    }                                                                                \
    (list).count = kept;                                                             \
  } while (0)

static void keep_live(const pruner_t *p, tensors_t *list, tensors_t results) {
  KEEP_LIVE(p, *list, results);
}

static void renumber(tensors_t tensors) {
  for (size_t i = 0; i < tensors.count; i++) tensors.items[i]->position = i;
}

static void sweep(const pruner_t *p, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  FERRY_FOREACH (item, nodes) {
    node_t *node = *item;
    FERRY_FOREACH (inner, node->blocks) {
      keep_live(p, block_yields(*inner), node->results);
      keep_live(p, &(*inner)->parameters, node->results);
      renumber((*inner)->parameters);
      sweep(p, *inner);
    }
    if (node->kind == NODE_LOOP) keep_live(p, &node->operands, node->results);
    KEEP_LIVE(p, node->nest.stores, node->results);
    keep_live(p, &node->results, node->results);
    renumber(node->results);
    if (node->results.count || node->blocks.count || node->kind == NODE_YIELD ||
        node_has_effect(node)) {
      node_append(p->graph, block, node);
    }
  }
}

void graph_prune(graph_t *graph) {
  pruner_t p = {graph, FERRY_NEW(graph->arena, bool, graph->tensor_count), {0}};
  FERRY_FOREACH (result, *block_yields(&graph->body)) need(&p, *result);
  nodes_t nodes = graph_number(graph);
  FERRY_FOREACH (node, nodes) {
    if ((*node)->kind == NODE_LOOP) need_state(&p, *node, 0);
    if ((*node)->kind == NODE_CASE) need(&p, (*node)->operands.items[0]);
    if ((*node)->call && node_has_effect(*node)) need_call(&p, *node);
  }
  while (p.pending.count) need_sources(&p, p.pending.items[--p.pending.count]);
  sweep(&p, &graph->body);
}
