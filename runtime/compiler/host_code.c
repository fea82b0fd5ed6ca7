// From a scalar's expression to instructions, each with a register of its own for its result.

#include "compiler/host_code.h"

#include "compiler/storage.h"

uint32_t new_register(ferry_plan_t *plan, uint64_t value) {
  FERRY_PUSH(&plan->arena, plan->registers, value);
  return (uint32_t)plan->registers.count - 1;
}

static void add_instruction(outlet_t *out, const node_t *node, ferry_instruction_t instruction) {
  ferry_thunk_t *thunk = outlet_add_thunk(out, FERRY_THUNK_SCALAR, node->location);
  FERRY_PUSH(&out->builder->plan->arena, thunk->scalar, instruction);
}

void add_move(outlet_t *out, const node_t *node, uint32_t from, uint32_t to) {
  add_instruction(out, node, (ferry_instruction_t){.result = to, .operands = {from}});
}

// A scalar has no variables, but an element of an iota at a computed place is index arithmetic.
static expr_t spell_out_indices(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  (void)rewriter;
  if (e->kind == EXPR_SUM) {
    expr_t sum = expr_int(e, e->value);
    for (int i = 0; i < e->count; i++) {
      sum = expr_add(sum, expr_mul(args[i], expr_int(e, e->factors[i])));
    }
    return sum;
  }
  if (!is_division(e)) return expr_with_args(e, args);
  int64_t lift = division_lift(e);
  expr_t dividend = expr_add(args[0], expr_int(e, lift * e->value));
  expr_t divisor = expr_int(e, e->value);
  return e->kind == EXPR_QUOTIENT ? expr_sub(expr_div(dividend, divisor), expr_int(e, lift))
                                  : expr_binary(FERRY_PRIM_REM, dividend, divisor);
}

void add_host_code(outlet_t *out, const node_t *node) {
  ferry_plan_t *plan = out->builder->plan;
  ferry_arena_t *arena = out->builder->graph->arena;
  expr_t value = expr_rewrite(&(rewriter_t){spell_out_indices, NULL, {.arena = arena}},
                              node->nest.stores.items[0].value);
  uint32_t result = node->results.items[0]->storage->reg;
  exprs_t exprs = exprs_of(value);   // constants, loads and primitives
  map_t holders = {.arena = arena};  // an expression to its register
  uint32_t *registers = FERRY_NEW(arena, uint32_t, exprs.count);
  for (size_t i = 0; i < exprs.count; i++) {
    expr_t e = exprs.items[i];
    map_put(&holders, e, &registers[i]);
    if (e->kind != EXPR_PRIMITIVE) {
      registers[i] =
          e->kind == EXPR_LOAD ? e->tensor->storage->reg : new_register(plan, (uint64_t)e->value);
      continue;
    }
    registers[i] = e == value ? result : new_register(plan, 0);
    ferry_instruction_t step = {
        (ferry_primitive_t)e->value, e->type, e->args[e->count - 1]->type, registers[i], {0}};
    for (int arg = 0; arg < e->count; arg++) {
      step.operands[arg] = *(uint32_t *)map_get(&holders, e->args[arg]);
    }
    add_instruction(out, node, step);
  }
  if (value->kind != EXPR_PRIMITIVE) add_move(out, node, registers[exprs.count - 1], result);
}
