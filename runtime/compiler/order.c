// The order pass. Within each block, a node that would like to overwrite a tensor waits for that
// tensor's other readers, and host work moves ahead of the kernels that it does not depend on.
// `auto` also brings together what can then be done at once: scalar kernels, and readbacks.
// None of this changes the order of side effects.

#include "compiler/passes.h"

typedef struct {
  node_t *node;
  tensors_t inputs;
  bool has_effect;
} task_t;

typedef struct {
  graph_t *graph;
  bool gathers;
  // By tensor, for the block at hand:
  size_t *readers_left;
  bool *awaited;        // its node has not been placed yet
  tensor_t **replaces;  // the loop state whose next value it is
} orderer_t;

static bool is_read_by_others(const orderer_t *o, const task_t *task, const tensor_t *tensor) {
  size_t own = 0;
  FERRY_FOREACH (input, task->inputs) own += *input == tensor;
  return o->readers_left[tensor->id] > own;
}

static bool should_wait(const orderer_t *o, const task_t *task) {
  const node_t *node = task->node;
  if (node->kind == NODE_YIELD) return true;
  FERRY_FOREACH (input, task->inputs) {
    if (o->awaited[(*input)->id]) return true;
  }
  for (size_t i = 0; (node->kind == NODE_COMPUTE || node->call) && i < node->results.count; i++) {
    const tensor_t *old = node_start(node, i);
    if (!old) old = o->replaces[node->results.items[i]->id];
    if (old && old->block == node->block && is_read_by_others(o, task, old)) return true;
  }
  return false;
}

static void run(const orderer_t *o, block_t *block, const task_t *task) {
  FERRY_FOREACH (input, task->inputs) o->readers_left[(*input)->id]--;
  FERRY_FOREACH (result, task->node->results) o->awaited[(*result)->id] = false;
  node_append(o->graph, block, task->node);
}

static void put_readers_first(const orderer_t *o, block_t *block) {
  if (block->owner && block->owner->kind == NODE_LOOP) {
    FERRY_FOREACH (state, block->parameters) {
      const tensor_t *next = block_yields(block)->items[(*state)->position];
      if (next->block == block) o->replaces[next->id] = *state;
    }
  }
  nodes_t nodes = block_take_nodes(block);
  task_t *tasks = FERRY_NEW(o->graph->arena, task_t, nodes.count);
  for (size_t i = 0; i < nodes.count; i++) {
    tasks[i] = (task_t){nodes.items[i], node_inputs(o->graph, nodes.items[i]),
                        node_has_effect(nodes.items[i])};
    FERRY_FOREACH (input, tasks[i].inputs) o->readers_left[(*input)->id]++;
    FERRY_FOREACH (result, nodes.items[i]->results) o->awaited[(*result)->id] = true;
  }
  // Each round starts with the first task left, ready or not, and so always makes progress.
  for (size_t count = nodes.count, round = 0; count > 0; round++) {
    size_t left = 0;
    bool effect_waits = false;
    for (size_t i = 0; i < count; i++) {
      if ((effect_waits && tasks[i].has_effect) ||
          ((i > 0 || round == 0) && should_wait(o, &tasks[i]))) {
        effect_waits |= tasks[i].has_effect;
        tasks[left++] = tasks[i];
      } else {
        run(o, block, &tasks[i]);
      }
    }
    count = left;
  }
}

// Each scalar kernel waits until something needs one of those that are waiting.
static void gather_scalars(const orderer_t *o, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  nodes_t waiting = {0};
  FERRY_FOREACH (node, nodes) {
    if (node_is_scalar(o->graph, *node)) {
      FERRY_PUSH(o->graph->arena, waiting, *node);
      FERRY_FOREACH (result, (*node)->results) o->awaited[(*result)->id] = true;
      continue;
    }
    bool needed = (*node)->kind == NODE_YIELD;
    tensors_t inputs = waiting.count ? node_inputs(o->graph, *node) : (tensors_t){0};
    FERRY_FOREACH (input, inputs) needed |= o->awaited[(*input)->id];
    for (size_t i = 0; needed && i < waiting.count; i++) {
      FERRY_FOREACH (result, waiting.items[i]->results) o->awaited[(*result)->id] = false;
      node_append(o->graph, block, waiting.items[i]);
    }
    if (needed) waiting.count = 0;
    node_append(o->graph, block, *node);
  }
}

// A node's place among the readbacks of its block, which are made in groups.
typedef struct {
  node_t *node;
  tensors_t inputs;
  size_t earliest;  // the first group that it can come before
  size_t wanted;    // the first group that needs it; SIZE_MAX for none
  size_t natural;   // the groups that precede it as things stand
} slot_t;

// An update or a loop that went ahead of a tensor's other readers would have to copy it.
static bool can_move_up(const node_t *node) {
  if (node->call || node_has_effect(node)) return false;
  if (!node->blocks.count) return node->kind != NODE_COMPUTE || !node->operands.count;
  return ferry_strategy_is_on_device(node->strategy) && are_scalars(node->results);
}

// A readback joins the first group at which its scalar can be known, and takes along the nodes that
// compute that.
static void gather_readbacks(graph_t *graph, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  slot_t *slots = FERRY_NEW(graph->arena, slot_t, nodes.count);
  map_t makers = {.arena = graph->arena};  // a tensor to its node's slot
  size_t groups = 0;
  for (size_t i = 0; i < nodes.count; i++) {
    node_t *node = nodes.items[i];
    slot_t *slot = &slots[i];
    *slot = (slot_t){node, node_inputs(graph, node), 0, SIZE_MAX, groups};
    FERRY_FOREACH (input, slot->inputs) {
      const slot_t *maker = map_get(&makers, *input);
      if (maker) slot->earliest = FERRY_MAX(slot->earliest, maker->earliest);
    }
    if (node->kind == NODE_READBACK) {
      slot->wanted = slot->earliest++;
      groups = FERRY_MAX(groups, slot->earliest);
    } else if (!can_move_up(node)) {
      slot->earliest = groups;
    }
    FERRY_FOREACH (result, node->results) map_put(&makers, *result, slot);
  }
  for (size_t i = nodes.count; i-- > 0;) {
    FERRY_FOREACH (input, slots[i].inputs) {
      slot_t *maker = map_get(&makers, *input);
      if (maker) maker->wanted = FERRY_MIN(maker->wanted, slots[i].wanted);
    }
  }
  // Stage 2g holds what comes before group g, and stage 2g + 1 the group.
  nodes_t *stages = FERRY_NEW(graph->arena, nodes_t, 2 * groups + 1);
  for (const slot_t *slot = slots; slot < slots + nodes.count; slot++) {
    size_t stage = 2 * FERRY_MIN(slot->wanted, slot->natural) + (slot->node->kind == NODE_READBACK);
    FERRY_PUSH(graph->arena, stages[stage], slot->node);
  }
  for (size_t stage = 0; stage <= 2 * groups; stage++) {
    FERRY_FOREACH (node, stages[stage]) node_append(graph, block, *node);
  }
}

// The host sees device data only through a readback, so nothing else holds it behind a kernel.
static void put_host_work_first(graph_t *graph, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  nodes_t kernels = {0};
  FERRY_FOREACH (item, nodes) {
    node_t *node = *item;
    bool barrier = node->kind == NODE_READBACK || node->kind == NODE_YIELD ||
                   (node->blocks.count && !ferry_strategy_is_on_device(node->strategy));
    if (barrier) {
      FERRY_FOREACH (kernel, kernels) node_append(graph, block, *kernel);
      kernels.count = 0;
    }
    if (barrier || node->kind == NODE_UPLOAD ||
        (node->results.count && node->results.items[0]->on_host)) {
      node_append(graph, block, node);
    } else {
      FERRY_PUSH(graph->arena, kernels, node);
    }
  }
}

static void order_block(const orderer_t *o, block_t *block) {
  put_readers_first(o, block);
  if (o->gathers) {
    gather_scalars(o, block);
    gather_readbacks(o->graph, block);
  }
  put_host_work_first(o->graph, block);
  FERRY_FOREACH (node, block->nodes) {
    FERRY_FOREACH (inner, (*node)->blocks) order_block(o, *inner);
  }
}

void order(graph_t *graph, ferry_detensor_t mode) {
  size_t count = graph->tensor_count;
  orderer_t o = {graph, mode == FERRY_DETENSOR_AUTO, FERRY_NEW(graph->arena, size_t, count),
                 FERRY_NEW(graph->arena, bool, count), FERRY_NEW(graph->arena, tensor_t *, count)};
  order_block(&o, &graph->body);
}
