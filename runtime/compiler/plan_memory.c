// The memory planning pass: gives each tensor a storage, with as few copies as it can.
//
// Each block must leave its yields in given places: the result buffers, a loop's state, a case's
// results. Those wishes travel backwards through updates and loops, and a forward walk then grants
// each one whose storage is free by that time. An update, a loop or a custom call's aliased result
// takes over its operand's storage if nothing reads the operand later. Whatever is left over is a
// copy.

#include "compiler/passes.h"
#include "compiler/storage.h"

typedef struct scope {
  const struct scope *parent;
  const block_t *block;
  map_t last_reader;  // a tensor to the last node of this block that reads it
} scope_t;

typedef struct {
  storage_t *storage;
  const tensor_t *occupant;
} occupancy_t;

typedef struct {
  graph_t *graph;
  storage_t **wishes;  // by tensor
  storages_t temporaries;
  FERRY_LIST(occupancy_t) history;  // what each change of occupant replaced
  size_t clock;
  uint32_t storage_count;
  memory_plan_t plan;
} planner_t;

static storage_t *new_storage(planner_t *p, uint32_t buffer, uint64_t bytes) {
  storage_t *storage = FERRY_NEW(p->graph->arena, storage_t, 1);
  *storage = (storage_t){.id = p->storage_count++,
                         .slice = {.buffer = buffer, .length = bytes},
                         .first_use = p->clock,
                         .last_use = p->clock};
  return storage;
}

static storage_t *new_temporary(planner_t *p, bool on_host, uint64_t bytes) {
  storage_t *storage = new_storage(p, FERRY_BUFFER_TEMPORARIES, bytes);
  storage->on_host = on_host;
  if (on_host) {
    storage->reg = p->plan.register_count++;
  } else {
    FERRY_PUSH(p->graph->arena, p->temporaries, storage);
  }
  return storage;
}

static void occupy(planner_t *p, tensor_t *tensor, storage_t *storage) {
  FERRY_PUSH(p->graph->arena, p->history, (occupancy_t){storage, storage->occupant});
  storage->occupant = tensor;
  tensor->storage = storage;
}

// --- Liveness ---

static bool is_dead_after(const scope_t *scope, const node_t *node, const tensor_t *tensor) {
  const node_t *reader = map_get(&scope->last_reader, tensor);
  if (reader && reader->position > node->position) return false;
  if (tensor->block == scope->block) return true;
  // A loop's next iteration reads again what comes from outside; a branch runs only once.
  const node_t *owner = scope->block->owner;
  return owner && owner->kind == NODE_CASE && is_dead_after(scope->parent, owner, tensor);
}

// Whether the nest can store result `index` over `old`: it reads only the element that it replaces.
static bool reads_in_step(graph_t *graph, const node_t *node, size_t index, const tensor_t *old) {
  bool pointwise = node->kind == NODE_COMPUTE && !node->operands.count;
  exprs_t exprs = node_exprs(graph, node, pointwise ? PART_REDUCTION : PART_ALL);
  FERRY_FOREACH (e, exprs) {
    if ((*e)->tensor == old) return false;
  }
  exprs = node_exprs(graph, node, PART_STORES);
  FERRY_FOREACH (e, exprs) {
    if ((*e)->tensor == old &&
        *e != tensor_load((*e)->tensor, node->nest.stores.items[index].indices)) {
      return false;
    }
  }
  return true;
}

static bool loop_reads(graph_t *graph, const node_t *loop, const tensor_t *tensor,
                       map_t *captured) {
  if (!captured->arena) {
    captured->arena = graph->arena;
    node_t body_alone = {.blocks = loop->blocks};
    tensors_t inputs = node_inputs(graph, &body_alone);
    FERRY_FOREACH (input, inputs) map_add(captured, *input);
  }
  return map_get(captured, tensor) != NULL;
}

// --- Choosing ---

typedef struct {
  planner_t *planner;
  const scope_t *scope;
  node_t *node;
  map_t captured;  // what a loop's body reads from outside; filled on demand
} choice_t;

// Whether result `index` may be written to `storage`.
static bool is_free(choice_t *c, size_t index, const storage_t *storage) {
  const node_t *node = c->node;
  if (!storage || storage->read_only || storage->claimant == node) return false;
  const tensor_t *old = storage->occupant;
  if (!old) return true;
  if (!is_dead_after(c->scope, node, old)) return false;
  // An operand that is copied elsewhere must still be there when the copies are made.
  size_t uses = 0;
  FERRY_FOREACH (operand, node->operands) uses += *operand == old;
  const tensor_t *start = node_start(node, index);
  if (start && start != old && uses) return false;
  // A handler may read its operands and write its results in any order.
  if (node->call) return uses == (start == old);
  if (node->kind == NODE_LOOP) return !loop_reads(c->planner->graph, node, old, &c->captured);
  return reads_in_step(c->planner->graph, node, index, old);
}

// The storage of `tensor`, if it still holds that and result `index` may take it over.
static storage_t *take_over(choice_t *c, size_t index, const tensor_t *tensor) {
  storage_t *storage = tensor->storage;
  return storage && storage->occupant == tensor && is_free(c, index, storage) ? storage : NULL;
}

// The tensor from outside that a branch passes through or updates, to give one of its results.
static const tensor_t *origin_of(const tensor_t *tensor, const block_t *branch) {
  while (tensor->block == branch && node_start(tensor->node, tensor->position)) {
    tensor = node_start(tensor->node, tensor->position);
  }
  return tensor;
}

static storage_t *choose(choice_t *c, const tensor_t *result) {
  planner_t *p = c->planner;
  const node_t *node = c->node;
  size_t index = result->position;
  uint64_t bytes = (uint64_t)tensor_bytes(result);
  if (node->kind == NODE_LITERAL) {
    storage_t *storage = new_storage(p, FERRY_BUFFER_CONSTANTS, bytes);
    storage->read_only = true;
    storage->slice.offset = p->plan.constant_bytes;
    p->plan.constant_bytes += (uint64_t)ferry_round_up((int64_t)bytes, STORAGE_ALIGNMENT);
    return storage;
  }
  const tensor_t *start = node_start(node, index);
  storage_t *storage = start ? take_over(c, index, start) : NULL;
  for (size_t i = 0; node->kind == NODE_CASE && i < node->blocks.count && !storage; i++) {
    const block_t *branch = node->blocks.items[i];
    storage = take_over(c, index, origin_of(block_yields(branch)->items[index], branch));
  }
  if (!storage && is_free(c, index, p->wishes[result->id])) storage = p->wishes[result->id];
  return storage ? storage : new_temporary(p, result->on_host, bytes);
}

// --- Copies ---

static void add_copy(planner_t *p, node_t *node, storage_t *from, storage_t *to) {
  if (from != to && to->slice.length) FERRY_PUSH(p->graph->arena, node->copies, (copy_t){from, to});
}

// Moves every yield to its destination as if all at once: state may be swapped or rotated.
static void deliver(planner_t *p, node_t *yield, storage_t *const *destinations) {
  copy_t *moves = FERRY_NEW(p->graph->arena, copy_t, yield->operands.count);
  size_t count = 0;
  for (size_t i = 0; i < yield->operands.count; i++) {
    storage_t *from = yield->operands.items[i]->storage;
    if (from == destinations[i]) continue;
    from->pending_reads++;
    moves[count++] = (copy_t){from, destinations[i]};
  }
  while (count > 0) {
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
      if (moves[i].to->pending_reads) {
        moves[left++] = moves[i];
        continue;
      }
      add_copy(p, yield, moves[i].from, moves[i].to);
      moves[i].from->pending_reads--;
    }
    if (left == count) {  // only cycles remain: set one value aside
      storage_t *from = moves[0].from;
      moves[0].from = new_temporary(p, from->on_host, from->slice.length);
      moves[0].from->pending_reads++;
      from->pending_reads--;
      add_copy(p, yield, from, moves[0].from);
    }
    count = left;
  }
}

// --- The walk ---

static void make_wishes(const planner_t *p, const scope_t *scope, storage_t *const *destinations) {
  const block_t *block = scope->block;
  for (size_t n = block->nodes.count; n-- > 0;) {
    const node_t *node = block->nodes.items[n];
    bool yields = node->kind == NODE_YIELD;
    for (size_t i = 0; i < (yields ? node->operands : node->results).count; i++) {
      const tensor_t *operand = yields ? node->operands.items[i] : node_start(node, i);
      if (!operand || operand->block != block || p->wishes[operand->id] ||
          map_get(&scope->last_reader, operand) != node) {
        continue;
      }
      p->wishes[operand->id] = yields ? destinations[i] : p->wishes[node->results.items[i]->id];
    }
  }
}

static void plan_block(planner_t *p, const scope_t *parent, const block_t *block,
                       storage_t *const *destinations);

static void plan_node(planner_t *p, const scope_t *scope, node_t *node) {
  choice_t choice = {.planner = p, .scope = scope, .node = node};
  storage_t **chosen = FERRY_NEW(p->graph->arena, storage_t *, node->results.count);
  for (size_t i = 0; i < node->results.count; i++) {
    chosen[i] = choose(&choice, node->results.items[i]);
    chosen[i]->claimant = node;
    if (node_start(node, i)) add_copy(p, node, node_start(node, i)->storage, chosen[i]);
  }
  FERRY_FOREACH (block, node->blocks) {
    size_t mark = p->history.count;
    FERRY_FOREACH (state, (*block)->parameters) occupy(p, *state, chosen[(*state)->position]);
    plan_block(p, scope, *block, chosen);
    while (p->history.count > mark) {
      occupancy_t before = p->history.items[--p->history.count];
      before.storage->occupant = before.occupant;
    }
  }
  for (size_t i = 0; i < node->results.count; i++) {
    occupy(p, node->results.items[i], chosen[i]);
    chosen[i]->last_use = p->clock;
  }
}

static void plan_block(planner_t *p, const scope_t *parent, const block_t *block,
                       storage_t *const *destinations) {
  scope_t scope = {parent, block, {.arena = p->graph->arena}};
  tensors_t *inputs = FERRY_NEW(p->graph->arena, tensors_t, block->nodes.count);
  for (size_t n = 0; n < block->nodes.count; n++) {
    inputs[n] = node_inputs(p->graph, block->nodes.items[n]);
    FERRY_FOREACH (input, inputs[n]) map_put(&scope.last_reader, *input, block->nodes.items[n]);
  }
  make_wishes(p, &scope, destinations);
  for (size_t n = 0; n < block->nodes.count; n++) {
    node_t *node = block->nodes.items[n];
    p->clock++;
    if (node->kind == NODE_YIELD) {
      deliver(p, node, destinations);
    } else {
      plan_node(p, &scope, node);
    }
    // The clock has passed the node's blocks, so what a loop reads lasts to the loop's end.
    FERRY_FOREACH (input, inputs[n]) (*input)->storage->last_use = p->clock;
  }
}

memory_plan_t plan_memory(graph_t *graph) {
  planner_t p = {.graph = graph,
                 .wishes = FERRY_NEW(graph->arena, storage_t *, graph->tensor_count)};
  graph_number(graph);
  uint32_t buffer = FERRY_BUFFER_FIRST_ARGUMENT;
  FERRY_FOREACH (argument, graph->body.parameters) {
    occupy(&p, *argument, new_storage(&p, buffer++, (uint64_t)tensor_bytes(*argument)));
    (*argument)->storage->read_only = true;
  }
  tensors_t yields = *block_yields(&graph->body);
  storage_t **results = FERRY_NEW(graph->arena, storage_t *, yields.count);
  for (size_t i = 0; i < yields.count; i++) {
    results[i] = new_storage(&p, buffer++, (uint64_t)tensor_bytes(yields.items[i]));
  }
  plan_block(&p, NULL, &graph->body, results);
  p.plan.temporary_bytes = pack_temporaries(graph->arena, p.temporaries);
  return p.plan;
}
