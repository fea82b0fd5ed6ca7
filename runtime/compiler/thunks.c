// Each node becomes thunks: device work, host scalar code, a transfer, a custom call or control
// flow.

#include "compiler/thunks.h"

#include <string.h>

#include "compiler/host_code.h"
#include "compiler/outlet.h"
#include "compiler/storage.h"

// --- Transfers ---

static uint32_t number_site(builder_t *b, const char *location, const char *cause) {
  FERRY_FOREACH (site, b->plan->sites) {
    if (strcmp(site->location, location) == 0 && strcmp(site->cause, cause) == 0) {
      return (uint32_t)(site - b->plan->sites.items);
    }
  }
  FERRY_PUSH(&b->plan->arena, b->plan->sites, (ferry_site_t){keep_text(b, location), cause, 0});
  return (uint32_t)b->plan->sites.count - 1;
}

// Of readbacks that share a wait, the last pays for it.
static void add_readback(outlet_t *out, const char *location, const char *cause,
                         const node_t *steered, ferry_transfer_t scalar) {
  ferry_thunk_t *thunk = outlet_add_thunk(out, FERRY_THUNK_READBACK, location);
  FERRY_PUSH(&out->builder->plan->arena, thunk->transfer.scalars, scalar);
  thunk->transfer.site = number_site(out->builder, location, cause);
  thunk->transfer.steers = steered;
  thunk->transfer.control = steered ? steered->control : 0;
}

static void add_transfer(outlet_t *out, const node_t *node) {
  const storage_t *from = node->operands.items[0]->storage;
  const storage_t *to = node->results.items[0]->storage;
  if (node->kind == NODE_READBACK) {
    add_readback(out, node->location, node->cause, node->steered,
                 (ferry_transfer_t){to->reg, from->slice});
    return;
  }
  ferry_thunk_t *thunk = outlet_add_thunk(out, FERRY_THUNK_UPLOAD, node->location);
  FERRY_PUSH(&out->builder->plan->arena, thunk->transfer.scalars,
             (ferry_transfer_t){from->reg, to->slice});
}

// --- Custom calls ---

// An aliased operand is wherever its result is, since memory planning may have copied it there.
static void add_call(outlet_t *out, const node_t *node) {
  ferry_plan_call_t *call = node->planned_call;
  for (size_t i = 0; i < node->operands.count; i++) {
    call->operands.items[i].slice = node->operands.items[i]->storage->slice;
  }
  for (size_t i = 0; i < node->results.count; i++) {
    ferry_slice_t slice = call->results.items[i].slice = node->results.items[i]->storage->slice;
    const ferry_ir_call_tensor_t *result = &node->call->results.items[i];
    if (result->aliased) call->operands.items[result->operand].slice = slice;
  }
  call->site = call->computation_site = number_site(out->builder, node->location, "custom call");
  if (call->computations.count) {
    call->computation_site = number_site(out->builder, node->location, "called computation");
  }
  outlet_add_thunk(out, FERRY_THUNK_CUSTOM_CALL, node->location)->call = call;
}

// --- Control flow ---

static void add_block(outlet_t *out, const block_t *block);

static const storage_t *selector_storage(const node_t *node) {
  return (node->kind == NODE_LOOP ? node->results : node->operands).items[0]->storage;
}

static ferry_slice_t new_temporary(ferry_plan_t *plan, uint64_t bytes) {
  plan->temporary_bytes += bytes;
  return (ferry_slice_t){FERRY_BUFFER_TEMPORARIES, plan->temporary_bytes - bytes, bytes};
}

static void add_body(ferry_thunk_t *thunk, outlet_t *body) {
  FERRY_PUSH(&body->builder->plan->arena, thunk->control.bodies, outlet_finish(body));
}

// A thunk that the host or the device's own control flow steers.
static void add_steered(outlet_t *out, const node_t *node) {
  static const ferry_thunk_kind_t kinds[2][2] = {
      {FERRY_THUNK_CASE, FERRY_THUNK_WHILE}, {FERRY_THUNK_DEVICE_CASE, FERRY_THUNK_DEVICE_WHILE}};
  const storage_t *selector = selector_storage(node);
  ferry_thunk_t *thunk =
      outlet_add_thunk(out, kinds[!selector->on_host][node->kind == NODE_LOOP], node->location);
  thunk->control.selector = (ferry_transfer_t){selector->reg, selector->slice};
  thunk->control.index = node->control;
  FERRY_FOREACH (block, node->blocks) {
    outlet_t body = {.builder = out->builder};
    add_block(&body, *block);
    add_body(thunk, &body);
  }
}

static gate_t open_gate(outlet_t *out, const node_t *node) {
  ferry_plan_t *plan = out->builder->plan;
  gate_t gate = {node->kind == NODE_LOOP, selector_storage(node)->slice, out->flag,
                 new_temporary(plan, node->blocks.count), ferry_plan_tally(plan, node->control)};
  outlet_add_gate(out, node->location, &gate);
  return gate;
}

// Every body in turn, each under its own flag.
static void add_guarded_case(outlet_t *out, const node_t *node) {
  gate_t gate = open_gate(out, node);
  for (size_t i = 0; i < node->blocks.count; i++) {
    out->flag = (ferry_slice_t){gate.flags.buffer, gate.flags.offset + i, 1};
    add_block(out, node->blocks.items[i]);
  }
  out->flag = gate.outer;
}

// An iteration ends with the gate of the next. In a routine it is a loop's body, and otherwise what
// the host issues in batches.
static void add_guarded_loop(outlet_t *out, const node_t *node) {
  builder_t *b = out->builder;
  gate_t gate = open_gate(out, node);
  outlet_t body = {.builder = b, .in_routine = out->in_routine};
  if (!out->in_routine) body.flag = gate.flags;
  add_block(&body, node->blocks.items[0]);
  outlet_add_gate(&body, node->location, &gate);
  if (out->in_routine) {
    FERRY_PUSH(b->graph->arena, out->steps, (step_t){.flag = gate.flags, .body = body.steps});
    return;
  }
  ferry_thunk_t *thunk = outlet_add_thunk(out, FERRY_THUNK_BATCHES, node->location);
  thunk->control.selector = (ferry_transfer_t){new_register(b->plan, 0), gate.flags};
  thunk->control.index = node->control;
  add_body(thunk, &body);
  outlet_t test = {.builder = b};
  add_readback(&test, node->location, "while predicate", node, thunk->control.selector);
  add_body(thunk, &test);
}

static void add_control_flow(outlet_t *out, const node_t *node) {
  if (node->strategy == FERRY_STRATEGY_KERNEL && !out->in_routine) {
    outlet_t routine = {.builder = out->builder, .flag = out->flag, .in_routine = true};
    add_control_flow(&routine, node);
    caption_t caption = {"case", node->location, out->flag};
    if (node->kind == NODE_LOOP) {
      caption =
          (caption_t){"while", node->location, ferry_plan_tally(out->builder->plan, node->control)};
    }
    outlet_add_routine(out, caption, routine.steps);
  } else if (out->in_routine || node->strategy == FERRY_STRATEGY_GUARDED) {
    (node->kind == NODE_LOOP ? add_guarded_loop : add_guarded_case)(out, node);
  } else {
    add_steered(out, node);
  }
}

// Lists the loops and branches in the plan, and clears the tallies if any is counted there.
static void add_controls(outlet_t *out) {
  builder_t *b = out->builder;
  ferry_plan_t *plan = b->plan;
  nodes_t nodes = graph_number(b->graph);
  FERRY_FOREACH (node, nodes) {
    if ((*node)->blocks.count) FERRY_PUSH(&plan->arena, plan->controls, (ferry_control_t){0});
  }
  FERRY_FOREACH (item, nodes) {
    const node_t *node = *item;
    if (!node->blocks.count) continue;
    plan->controls.items[node->control] =
        (ferry_control_t){keep_text(b, node->location), node->kind == NODE_LOOP,
                          node->steering != STEERED_BY_CONSTANTS, .strategy = node->strategy,
                          .reason = node->reason ? keep_text(b, node->reason) : NULL};
    if (plan->tallies.length || !ferry_strategy_is_on_device(node->strategy)) continue;
    plan->tallies = new_temporary(plan, plan->controls.count * sizeof(uint64_t));
    ferry_thunk_t *clear = outlet_add_thunk(out, FERRY_THUNK_FILL, node->location);
    clear->fill.destination = plan->tallies;
    clear->fill.pattern_size = sizeof(uint64_t);
  }
}

// --- Blocks ---

static void add_block(outlet_t *out, const block_t *block) {
  FERRY_FOREACH (item, block->nodes) {
    const node_t *node = *item;
    FERRY_FOREACH (copy, node->copies) {
      if (copy->to->on_host) {
        add_move(out, node, copy->from->reg, copy->to->reg);
      } else {
        outlet_add_copy(out, node->location, copy->from->slice, copy->to->slice);
      }
    }
    switch (node->kind) {
      case NODE_LITERAL: {
        ferry_slice_t slice = node->results.items[0]->storage->slice;
        memcpy(out->builder->plan->constants.items + slice.offset, node->literal, slice.length);
        break;
      }
      case NODE_COMPUTE:
      case NODE_SORT:
        (node->results.items[0]->on_host ? add_host_code : outlet_add_node)(out, node);
        break;
      case NODE_CALL:
        add_call(out, node);
        break;
      case NODE_UPLOAD:
      case NODE_READBACK:
        add_transfer(out, node);
        break;
      case NODE_LOOP:
      case NODE_CASE:
        add_control_flow(out, node);
        break;
      case NODE_UNDEFINED:
      case NODE_YIELD:
        break;
    }
  }
}

kernel_sources_t make_thunks(graph_t *graph, ferry_detensor_t mode, memory_plan_t memory,
                             const backend_t *backend, const ferry_target_t *target,
                             ferry_plan_t *plan) {
  map_t empty = {.arena = graph->arena};
  builder_t b = {graph, backend, target, plan, mode == FERRY_DETENSOR_AUTO,
                 {0},   empty,   empty,  empty};
  plan->temporary_bytes = memory.temporary_bytes;
  plan->constants.items = FERRY_NEW(&plan->arena, uint8_t, memory.constant_bytes);
  plan->constants.count = plan->constants.capacity = memory.constant_bytes;
  for (uint32_t i = 0; i < memory.register_count; i++) new_register(plan, 0);
  outlet_t out = {.builder = &b};
  add_controls(&out);
  add_block(&out, &graph->body);
  plan->thunks = outlet_finish(&out);
  return b.sources;
}
