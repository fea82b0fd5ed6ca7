// The lowering pass: functions, regions and calls, and the table for everything else.

#include <string.h>

#include "compiler/lower/lowering.h"
#include "compiler/naming.h"
#include "compiler/passes.h"
#include "ir/checks.h"

// Inlining multiplies operations, so the size of the text does not bound them.
enum { MAX_OPERATIONS = 1000000 };

// A region of scalars becomes one expression, and every walk through that recurses. Its terms
// bound its depth; its operations would not, as one of them can take hundreds.
enum { MAX_SCALAR_TERMS = 20000 };

static void lower_op(const lowering_t *l);

static _Noreturn void refuse_size(const ferry_ir_module_t *module, const ferry_ir_op_t *op) {
  ferry_ir_fail(module, op, FERRY_UNSUPPORTED,
                "the program has more than %d operations once its calls are inlined; write what "
                "repeats as a loop, such as lax.scan",
                MAX_OPERATIONS);
}

// Refuses a program that is too large before any of it is built. `sizes` are the functions'.
static size_t inlined_size(const ferry_ir_module_t *module, const ferry_ir_region_t *region,
                           size_t *sizes) {
  size_t size = 0;
  FERRY_FOREACH (op, region->ops) {
    FERRY_FOREACH (nested, (*op)->regions) size += inlined_size(module, nested, sizes);
    const ferry_ir_function_t *callee = (*op)->callee;
    if (callee && !sizes[callee->index]) {
      sizes[callee->index] = inlined_size(module, &callee->body, sizes);
    }
    size += 1 + (callee ? sizes[callee->index] : 0);
    if (size > MAX_OPERATIONS) refuse_size(module, *op);
  }
  return size;
}

tensors_t lower_region(const lowering_t *outer, const ferry_ir_region_t *region,
                       tensors_t arguments) {
  lowering_t l = *outer;
  bind_values(&l, region->arguments, arguments.items);
  for (size_t i = 0;; i++) {
    l.op = region->ops.items[i];
    if (--*l.budget == 0) refuse_size(l.module, l.op);  // a region may be lowered many times
    if (l.op->code == FERRY_OP_RETURN) return all_operands(&l);
    l.source_line = ferry_ir_source_line(l.module, l.op);
    if (!l.source_line) l.source_line = outer->source_line;
    l.location = l.source_line ? l.source_line
                               : ferry_arena_printf(l.graph->arena, "%s:%u", l.module->source_name,
                                                    l.op->line);
    size_t first = l.block->nodes.count;
    lower_op(&l);
    name_nodes(l.block, first, ferry_op_name(l.op->code));
  }
}

lowering_t enter_function(const lowering_t *outer, const ferry_ir_function_t *function) {
  lowering_t l = *outer;
  l.values = FERRY_NEW(l.graph->arena, tensors_t, function->value_count);
  return l;
}

static tensors_t lower_function(const lowering_t *outer, const ferry_ir_function_t *function,
                                tensors_t arguments) {
  lowering_t l = enter_function(outer, function);
  return lower_region(&l, &function->body, arguments);
}

// Replaces each load from the block of a scalar region by the expression that it stands for.
static expr_t inline_scalars(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const lowering_t *l = rewriter->context;
  if (e->kind != EXPR_LOAD || e->tensor->block != l->block) return expr_with_args(e, args);
  const node_t *node = e->tensor->node;
  if (!node_is_map(node)) {
    ferry_ir_fail(l->module, l->op, FERRY_UNSUPPORTED,
                  "the region of %s may hold only element-wise operations",
                  ferry_op_name(l->op->code));
  }
  return expr_rewrite(rewriter, expr_substitute(node->nest.stores.items[0].value, e->args));
}

expr_t *apply_scalars(const lowering_t *l, const ferry_ir_region_t *body, const expr_t *arguments) {
  lowering_t inner = *l;
  inner.block = FERRY_NEW(l->graph->arena, block_t, 1);
  inner.opaque = false;

  // The region sees stand-ins, since the arguments may use variables that no scalar has.
  rewriter_t inliner = {inline_scalars, &inner, {.arena = l->graph->arena}};
  FERRY_FOREACH (argument, body->arguments) {
    ferry_element_t type = ferry_element_part((*argument)->type.element);
    for (size_t part = count_parts((*argument)->type); part > 0; part--) {
      tensor_t *scalar = block_add_parameter(l->graph, inner.block, type, (shape_t){0});
      map_put(&inliner.done, tensor_load(scalar, NULL), expr_convert(type, *arguments++));
    }
  }
  size_t terms = l->graph->pool.interned.count;
  tensors_t returned = lower_region(&inner, body, inner.block->parameters);
  if (l->graph->pool.interned.count - terms > MAX_SCALAR_TERMS) {
    ferry_ir_fail(l->module, l->op, FERRY_UNSUPPORTED,
                  "the region of %s comes to more than %d terms; do that work on whole tensors",
                  ferry_op_name(l->op->code), MAX_SCALAR_TERMS);
  }
  expr_t *results = load_each(l, returned, NULL);
  for (size_t i = 0; i < returned.count; i++) results[i] = expr_rewrite(&inliner, results[i]);
  return results;
}

static void lower_call(const lowering_t *l) {
  set_results(l, lower_function(l, l->op->callee, all_operands(l)).items);
}

// jax.export wraps CHLO in composites. Ferry's own lowering is faster than their decompositions,
// and gives every form of an export the same results. The verifier has held each to its name.
static void lower_composite(const lowering_t *l) {
  static const ferry_opcode_t known[] = {
      FERRY_OP_CHLO_ACOS,  FERRY_OP_CHLO_ACOSH, FERRY_OP_CHLO_ASIN, FERRY_OP_CHLO_ASINH,
      FERRY_OP_CHLO_ATANH, FERRY_OP_CHLO_COSH,  FERRY_OP_CHLO_ERF,  FERRY_OP_CHLO_SINH,
  };
  const char *name = ferry_ir_string(l->op, "name");
  if (strcmp(name, ferry_op_name(FERRY_OP_CHLO_TOP_K)) == 0) {
    lower_top_k(l);
    return;
  }
  for (size_t i = 0; i < FERRY_COUNT_OF(known); i++) {
    if (strcmp(name, ferry_op_name(known[i])) == 0 && lower_elementwise(l, known[i])) return;
  }
  lower_call(l);
}

// A test program has had the checks of its entry function taken out.
static void refuse_check(const lowering_t *l) {
  ferry_ir_fail(l->module, l->op, FERRY_UNSUPPORTED, "%s",
                l->module->opaque_constants
                    ? "a check in a called function or a region is not supported; return the "
                      "value, and check it in the entry function"
                    : "this check makes the program a test; run it with `ferry conform --corpus`");
}

static const struct {
  void (*lower)(const lowering_t *l);
  // An operation that only moves elements is lowered once for each part of a complex result.
  enum { WHOLE, EACH_PART } scope;
} lowerings[FERRY_OP_COUNT] = {
    [FERRY_OP_AFTER_ALL] = {lower_identity, WHOLE},
    [FERRY_OP_BATCH_NORM_GRAD] = {lower_batch_norm_grad, WHOLE},
    [FERRY_OP_BATCH_NORM_INFERENCE] = {lower_batch_norm_inference, WHOLE},
    [FERRY_OP_BATCH_NORM_TRAINING] = {lower_batch_norm_training, WHOLE},
    [FERRY_OP_BITCAST_CONVERT] = {lower_bitcast_convert, WHOLE},
    [FERRY_OP_BROADCAST] = {lower_broadcast, EACH_PART},
    [FERRY_OP_BROADCAST_IN_DIM] = {lower_broadcast_in_dim, EACH_PART},
    [FERRY_OP_CALL] = {lower_call, WHOLE},
    [FERRY_OP_CASE] = {lower_branches, WHOLE},
    [FERRY_OP_CHLO_CONSTANT_LIKE] = {lower_constant_like, EACH_PART},
    [FERRY_OP_CHLO_RAGGED_DOT] = {lower_ragged_dot, WHOLE},
    [FERRY_OP_CHLO_SCAN] = {lower_scan, WHOLE},
    [FERRY_OP_CHLO_TOP_K] = {lower_top_k, WHOLE},
    [FERRY_OP_CHOLESKY] = {lower_cholesky, WHOLE},
    [FERRY_OP_COMPOSITE] = {lower_composite, WHOLE},
    [FERRY_OP_CONCATENATE] = {lower_concatenate, EACH_PART},
    [FERRY_OP_CONSTANT] = {lower_constant, EACH_PART},
    [FERRY_OP_CONVOLUTION] = {lower_convolution, WHOLE},
    [FERRY_OP_CREATE_TOKEN] = {lower_identity, WHOLE},
    [FERRY_OP_CUSTOM_CALL] = {lower_custom_call, WHOLE},
    [FERRY_OP_DOT] = {lower_dot, WHOLE},
    [FERRY_OP_DOT_GENERAL] = {lower_dot_general, WHOLE},
    [FERRY_OP_DYNAMIC_BROADCAST_IN_DIM] = {lower_broadcast_in_dim, EACH_PART},
    [FERRY_OP_DYNAMIC_CONV] = {lower_convolution, WHOLE},
    [FERRY_OP_DYNAMIC_GATHER] = {lower_gather, EACH_PART},
    [FERRY_OP_DYNAMIC_IOTA] = {lower_iota, WHOLE},
    [FERRY_OP_DYNAMIC_PAD] = {lower_dynamic_pad, EACH_PART},
    [FERRY_OP_DYNAMIC_RESHAPE] = {lower_reshape, EACH_PART},
    [FERRY_OP_DYNAMIC_SLICE] = {lower_dynamic_slice, EACH_PART},
    [FERRY_OP_DYNAMIC_UPDATE_SLICE] = {lower_dynamic_update_slice, EACH_PART},
    [FERRY_OP_EINSUM] = {lower_einsum, WHOLE},
    [FERRY_OP_FFT] = {lower_fft, WHOLE},
    [FERRY_OP_GATHER] = {lower_gather, EACH_PART},
    [FERRY_OP_GET_DIMENSION_SIZE] = {lower_get_dimension_size, WHOLE},
    [FERRY_OP_GET_TUPLE_ELEMENT] = {lower_get_tuple_element, WHOLE},
    [FERRY_OP_IF] = {lower_branches, WHOLE},
    [FERRY_OP_IOTA] = {lower_iota, WHOLE},
    [FERRY_OP_MAP] = {lower_map, WHOLE},
    [FERRY_OP_OPTIMIZATION_BARRIER] = {lower_identity, WHOLE},
    [FERRY_OP_PAD] = {lower_pad, EACH_PART},
    [FERRY_OP_PARTITION_ID] = {lower_process_id, WHOLE},
    [FERRY_OP_REAL_DYNAMIC_SLICE] = {lower_real_dynamic_slice, EACH_PART},
    [FERRY_OP_REDUCE] = {lower_reduce, WHOLE},
    [FERRY_OP_REDUCE_WINDOW] = {lower_reduce_window, WHOLE},
    [FERRY_OP_REPLICA_ID] = {lower_process_id, WHOLE},
    [FERRY_OP_RESHAPE] = {lower_reshape, EACH_PART},
    [FERRY_OP_REVERSE] = {lower_reverse, EACH_PART},
    [FERRY_OP_RNG] = {lower_rng, WHOLE},
    [FERRY_OP_RNG_BIT_GENERATOR] = {lower_rng_bit_generator, WHOLE},
    [FERRY_OP_SCATTER] = {lower_scatter, WHOLE},
    [FERRY_OP_SELECT_AND_SCATTER] = {lower_select_and_scatter, WHOLE},
    [FERRY_OP_SHARDING_CONSTRAINT] = {lower_identity, WHOLE},
    [FERRY_OP_SLICE] = {lower_slice, EACH_PART},
    [FERRY_OP_SORT] = {lower_sort, WHOLE},
    [FERRY_OP_TORCH_INDEX_SELECT] = {lower_torch_index_select, EACH_PART},
    [FERRY_OP_TRANSPOSE] = {lower_transpose, EACH_PART},
    [FERRY_OP_TRIANGULAR_SOLVE] = {lower_triangular_solve, WHOLE},
    [FERRY_OP_TUPLE] = {lower_identity, WHOLE},
    [FERRY_OP_UNARY_EINSUM] = {lower_einsum, WHOLE},
    [FERRY_OP_WHILE] = {lower_while, WHOLE},
};

static void lower_op(const lowering_t *l) {
  ferry_opcode_t code = l->op->code;
  if (ferry_ir_is_check(l->op)) refuse_check(l);
  if (lowerings[code].lower) {
    size_t parts =
        lowerings[code].scope == EACH_PART ? count_parts(l->op->results.items[0]->type) : 1;
    for (lowering_t each = *l; each.part < parts; each.part++) lowerings[code].lower(&each);
  } else if (!lower_elementwise(l, code)) {
    ferry_ir_fail(l->module, l->op, FERRY_UNSUPPORTED, "the operation %s is not supported",
                  ferry_op_name(code));
  }
}

static ferry_ir_types_t tensor_types(const lowering_t *l, ferry_ir_values_t values) {
  ferry_ir_types_t types = {0};
  FERRY_FOREACH (value, values) ferry_ir_append_tensors(l->graph->arena, (*value)->type, &types);
  return types;
}

// The graph has a parameter for each tensor among the arguments, laid out as its buffer is.
static tensors_t take_arguments(const lowering_t *l, ferry_ir_values_t arguments) {
  tensors_t parts = {0};
  ferry_ir_types_t types = tensor_types(l, arguments);
  FERRY_FOREACH (type, types) {
    bool complex = ferry_is_complex(type->element);
    shape_t shape = complex ? insert_dimension(l, shape_of(*type), type->rank, 2) : shape_of(*type);
    tensor_t *parameter =
        block_add_parameter(l->graph, l->block, ferry_element_part(type->element), shape);
    append_parts(l, &parts, complex ? split_pairs(l, parameter) : (tensors_t){&parameter, 1, 1});
  }
  return parts;
}

// And likewise a yield for each among the results.
static void give_results(const lowering_t *l, ferry_ir_values_t results, tensor_t **parts) {
  tensors_t yields = {0};
  ferry_ir_types_t types = tensor_types(l, results);
  FERRY_FOREACH (type, types) {
    size_t count = count_parts(*type);
    FERRY_PUSH(l->graph->arena, yields,
               count == 1 ? *parts : stack_parts(l, (tensors_t){parts, count, count}, type->rank));
    parts += count;
  }
  append_yield(l, yields);
}

graph_t *lower(const ferry_ir_module_t *module) {
  graph_t *graph = graph_new(module->arena);
  const ferry_ir_region_t *entry = &module->entry->body;
  const ferry_ir_op_t *last = entry->ops.items[entry->ops.count - 1];
  size_t indices = 0;  // a computation's functions keep those of the module that they came from
  FERRY_FOREACH (function, module->functions) indices = FERRY_MAX(indices, (*function)->index + 1);
  inlined_size(module, entry, FERRY_NEW(graph->arena, size_t, indices));
  size_t budget = MAX_OPERATIONS;
  lowering_t l = {
      .graph = graph,
      .module = module,
      .block = &graph->body,
      .opaque = module->opaque_constants,
      .budget = &budget,
      .tables = &(map_t){.arena = graph->arena},
      .op = last,
      .location = ferry_arena_printf(graph->arena, "%s:%u", module->source_name, last->line)};
  tensors_t results = lower_function(&l, module->entry, take_arguments(&l, entry->arguments));
  give_results(&l, last->operands, results.items);
  return graph;
}
