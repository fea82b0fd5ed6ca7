// Copies into the plan all that a custom call needs of the module, so that the module can go.

#include "compiler/attributes.h"
#include "compiler/pipeline.h"
#include "exec/handlers.h"

// Each call has its own copies, so a short program could otherwise ask for very many.
enum { MAX_COMPUTATIONS = 1024 };

static const char *keep(compilation_t *c, const char *text) {
  return ferry_arena_printf(&c->plan.arena, "%s", text);
}

static ferry_plan_tensors_t plan_tensors(ferry_arena_t *arena, ferry_ir_call_tensors_t tensors) {
  ferry_plan_tensors_t planned = {0};
  FERRY_FOREACH (tensor, tensors) {
    FERRY_PUSH(arena, planned,
               (ferry_plan_tensor_t){
                   describe_tensor(tensor->type, "", arena),
                   ferry_arena_copy(arena, tensor->layout, tensor->type.rank, sizeof(int64_t)),
                   {0}});
  }
  return planned;
}

static job_t job_for(compilation_t *c, const job_t *caller, const node_t *node,
                     const ferry_ir_function_t *function) {
  if (++c->computation_count > MAX_COMPUTATIONS || caller->depth + 1 >= FERRY_MAX_CALL_DEPTH) {
    ferry_ir_fail(caller->module, node->call->op, FERRY_UNSUPPORTED,
                  "a program's custom calls may have %d computations in all, nested %d deep",
                  MAX_COMPUTATIONS, FERRY_MAX_CALL_DEPTH - 1);
  }
  job_t job = {ferry_ir_extract(caller->module, function), caller->mode, caller->abilities,
               ferry_arena_printf(&c->arena, "computation-%zu-", c->computation_count),
               caller->depth + 1};
  // A device handler can only record it, so it must do without the host if it can.
  if (has_device_handler(&job.abilities, node)) {
    job.mode = FERRY_DETENSOR_AUTO;
    job.abilities.strategies &= ~(1U << FERRY_STRATEGY_HOST);
  }
  return job;
}

static ferry_plan_computation_t plan_computation(compilation_t *c, const job_t *job,
                                                 const char *name) {
  plan_function(c, job);
  ferry_plan_t *plan = ferry_arena_copy(&c->plan.arena, &c->plan, 1, sizeof c->plan);
  plan->arena = (ferry_arena_t){0};
  c->plan = (ferry_plan_t){.arena = c->plan.arena};

  ferry_writer_t out = {.arena = &c->arena};
  ferry_ir_print(job->module, &out);
  return (ferry_plan_computation_t){keep(c, name), keep(c, ferry_writer_text(&out)), plan};
}

static void require_handler(compilation_t *c, const node_t *node) {
  const ferry_handler_t *handler;
  ferry_status_t status =
      ferry_handler_require(node->call->target, c->target->dialect, node->location, &handler);
  if (status) ferry_arena_raise(&c->arena, status);
}

void plan_calls(compilation_t *c, const job_t *job, graph_t *graph) {
  ferry_arena_t *arena = &c->plan.arena;
  nodes_t nodes = graph_number(graph);
  FERRY_FOREACH (node, nodes) {
    const ferry_ir_call_t *call = (*node)->call;
    if (!call) continue;
    if (c->will_load) require_handler(c, *node);
    ferry_plan_call_t *planned = (*node)->planned_call = FERRY_NEW(arena, ferry_plan_call_t, 1);
    planned->target = keep(c, call->target);
    planned->has_effect = call->has_effect;
    planned->attributes = copy_attributes(job->module, call->op, arena);
    planned->operands = plan_tensors(arena, call->operands);
    planned->results = plan_tensors(arena, call->results);
    FERRY_FOREACH (function, call->op->computations) {
      job_t inner = job_for(c, job, *node, *function);
      FERRY_PUSH(arena, planned->computations, plan_computation(c, &inner, (*function)->name));
    }
  }
}
