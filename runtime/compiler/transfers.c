// Uploads and readbacks, wherever a scalar is needed on the other side from where it is made.

#include "compiler/transfers.h"

#include "compiler/steering.h"

typedef struct {
  graph_t *graph;
  ferry_detensor_t mode;
  map_t transfers;  // a tensor to its latest copy on the other side
} placer_t;

typedef struct {
  placer_t *placer;
  node_t *user;
  bool on_host;  // the side on which it needs its inputs
  const char *cause;
} need_t;

// Whether what a branch's bodies read back from outside can share the wait for its selector.
static bool shares_waits(const placer_t *p, const node_t *node) {
  return p->mode == FERRY_DETENSOR_AUTO && node && node->kind == NODE_CASE &&
         node->strategy == FERRY_STRATEGY_READBACK;
}

static tensor_t *transfer(void *context, tensor_t *source) {
  const need_t *need = context;
  placer_t *p = need->placer;
  if (source->on_host == need->on_host) return source;

  // With detensoring off, the host keeps no value: it reads each predicate as it comes to it.
  block_t *block = need->user->block;
  if (p->mode != FERRY_DETENSOR_OFF) {
    tensor_t *earlier = map_get(&p->transfers, source);
    if (earlier && block_contains(earlier->block, block)) return earlier;
    const node_t *region = device_region_of(block->owner);
    block = block_hoist_limit(region ? region->block : block, source);
    while (need->on_host && block != source->block && shares_waits(p, block->owner)) {
      block = block_hoist_limit(block->owner->block, source);
    }
  }
  node_t *node =
      node_new(p->graph, block, need->on_host ? NODE_READBACK : NODE_UPLOAD, need->user->location);
  node->cause = need->cause;
  FERRY_PUSH(p->graph->arena, node->operands, source);
  tensor_t *copy = node_add_result(p->graph, node, source->type, source->shape);
  copy->on_host = need->on_host;
  node_append(p->graph, block, node);
  map_put(&p->transfers, source, copy);
  return copy;
}

// A tensor with no inputs is made afresh where it is needed: that beats a transfer or a copy.
static tensor_t *remake(graph_t *graph, const node_t *user, tensor_t *tensor, bool on_host) {
  expr_t splat = tensor_splat(tensor);
  if (splat) {
    const node_t *original = tensor->node;
    tensor = graph_map(graph, user->block, original->location, tensor->shape, splat);
    tensor->node->operation = original->operation;
    tensor->on_host = on_host;
  } else if (tensor->node && tensor->node->kind == NODE_UNDEFINED) {
    node_t *node = node_new(graph, user->block, NODE_UNDEFINED, user->location);
    tensor = node_add_result(graph, node, tensor->type, tensor->shape);
    node_append(graph, user->block, node);
  }
  return tensor;
}

// The control flow that the host steers by this node's first operand, if there is one.
static const node_t *steered_by(const node_t *node) {
  const node_t *owner = node->block->owner;
  if (node->kind == NODE_YIELD && owner && owner->kind == NODE_LOOP) node = owner;
  return node->blocks.count && !ferry_strategy_is_on_device(node->strategy) ? node : NULL;
}

static const char *cause_of(const node_t *steered) {
  if (steered->kind == NODE_LOOP) return "while predicate";
  return control_selector(steered)->type == FERRY_I1 ? "if predicate" : "case index";
}

static void supply_operands(placer_t *p, node_t *node) {
  const node_t *steered = steered_by(node);
  const node_t *receiver = node->kind == NODE_YIELD ? node->block->owner : node;
  for (size_t i = 0; i < node->operands.count; i++) {
    need_t need = {p, node, true, "scalar operand"};
    bool made_on_host;
    if (steered && i == 0) {
      // Except under `auto`, a loop's first test is made where its later ones are, even if it is a
      // constant.
      made_on_host = steered->kind == NODE_LOOP && p->mode != FERRY_DETENSOR_AUTO
                         ? steered->results.items[0]->on_host
                         : p->mode != FERRY_DETENSOR_OFF;
      need.cause = cause_of(steered);
    } else {
      made_on_host = need.on_host = receiver && !receiver->call && !device_region_of(receiver) &&
                                    receiver->results.items[i]->on_host;
    }
    node->operands.items[i] =
        transfer(&need, remake(p->graph, node, node->operands.items[i], made_on_host));
  }
}

static void supply_block(placer_t *p, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  FERRY_FOREACH (item, nodes) {
    node_t *node = *item;
    // Bodies go first where readbacks may leave them, so that the selector's is the last to be
    // made.
    bool bodies_first = node->kind == NODE_LOOP || shares_waits(p, node);
    if (!bodies_first) supply_operands(p, node);
    FERRY_FOREACH (body, node->blocks) supply_block(p, *body);
    if (bodies_first) supply_operands(p, node);
    if (node->kind == NODE_LOOP) {
      if (steered_by(node)) tensor_move_to_host(node->results.items[0]);
    } else if (node->nest.stores.count) {
      need_t need = {p, node, node->results.items[0]->on_host, "scalar operand"};
      node_replace_loads(p->graph, node, transfer, &need);
    }
    node_append(p->graph, block, node);
  }
}

// Under `all` the host would read the scalar in any case, so the operation on it keeps the site.
static void blame(node_t *readback, const node_t *steered, ferry_detensor_t mode) {
  readback->steered = steered;
  if (mode == FERRY_DETENSOR_ALL) return;
  readback->location = steered->location;
  readback->cause = cause_of(steered);
}

// Gives each readback the loop or branch that it helps to steer, if there is one.
static void blame_readbacks(graph_t *graph, ferry_detensor_t mode) {
  nodes_t nodes = graph_number(graph);
  map_t seen = {.arena = graph->arena};
  FERRY_FOREACH (node, nodes) {
    tensors_t pending = {0};
    if ((*node)->blocks.count) FERRY_PUSH(graph->arena, pending, control_selector(*node));
    while (pending.count) {
      tensor_t *tensor = pending.items[--pending.count];
      if (!tensor->on_host || !map_add(&seen, tensor)) continue;
      if (tensor->node && tensor->node->kind == NODE_READBACK) blame(tensor->node, *node, mode);
      tensors_t sources;
      scalar_sources(graph, tensor, &sources);
      FERRY_FOREACH (source, sources) FERRY_PUSH(graph->arena, pending, *source);
    }
  }
}

void add_transfers(graph_t *graph, ferry_detensor_t mode) {
  supply_block(&(placer_t){graph, mode, {.arena = graph->arena}}, &graph->body);
  graph_prune(graph);
  blame_readbacks(graph, mode);
}
