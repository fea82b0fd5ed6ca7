// Graphs as text, for --dump-ir and for tests.
//
//   %3: f32[8] = compute i0<8 reduce i1<4
//     acc0 from 0 by add(acc0, next0) over mul(%0[i0, i1], %1[i1])
//     [i0] <- tanh(acc0)

#include <inttypes.h>

#include "compiler/graph.h"
#include "compiler/storage.h"

// A subexpression of more nodes than this that is used twice is printed once, under a name.
enum { MAX_REPEATED_SIZE = 6 };

static void print_named(expr_t e, const map_t *names, ferry_writer_t *out);

static void print_list(int count, const expr_t *items, const map_t *names, ferry_writer_t *out) {
  for (int i = 0; i < count; i++) {
    if (i) ferry_write(out, ", ");
    print_named(items[i], names, out);
  }
}

static void print_sum(expr_t e, const map_t *names, ferry_writer_t *out) {
  for (int i = 0; i < e->count; i++) {
    int64_t factor = e->factors[i];
    if (i || factor < 0) ferry_write(out, "%s", !i ? "-" : factor < 0 ? " - " : " + ");
    if (imaxabs(factor) != 1) ferry_write(out, "%jd*", imaxabs(factor));
    print_named(e->args[i], names, out);
  }
  if (e->value) ferry_write(out, " %c %jd", e->value < 0 ? '-' : '+', imaxabs(e->value));
}

static void print_definition(expr_t e, const map_t *names, ferry_writer_t *out) {
  switch (e->kind) {
    case EXPR_CONSTANT:
      ferry_write(out, "%.*g", e->type == FERRY_F32 ? 9 : 17,
                  ferry_element_to_double(e->type, (uint64_t)e->value));
      return;
    case EXPR_VARIABLE:
    case EXPR_CURRENT:
    case EXPR_INCOMING:
      ferry_write(out, "%s%" PRId64,
                  e->kind == EXPR_VARIABLE  ? "i"
                  : e->kind == EXPR_CURRENT ? "acc"
                                            : "next",
                  e->value);
      return;
    case EXPR_SUM:
      print_sum(e, names, out);
      return;
    case EXPR_QUOTIENT:
    case EXPR_REMAINDER:
      ferry_write(out, "%s(", e->kind == EXPR_QUOTIENT ? "quotient" : "remainder");
      print_named(e->args[0], names, out);
      ferry_write(out, ", %" PRId64 ")", e->value);
      return;
    case EXPR_PRIMITIVE:
      if (e->value == FERRY_PRIM_BITCAST) ferry_write(out, "as_");
      ferry_write(out, "%s(",
                  e->value == FERRY_PRIM_CONVERT || e->value == FERRY_PRIM_BITCAST
                      ? ferry_element_name(e->type)
                      : ferry_primitive_name((ferry_primitive_t)e->value));
      print_list(e->count, e->args, names, out);
      ferry_write(out, ")");
      return;
    case EXPR_LOAD:
    case EXPR_READ:
      ferry_write(out, "%c%" PRId64 "[", e->tensor ? '%' : 'b',
                  e->tensor ? e->tensor->id : e->value);
      print_list(e->count, e->args, names, out);
      ferry_write(out, "]");
      return;
  }
}

static void print_named(expr_t e, const map_t *names, ferry_writer_t *out) {
  const char *name = map_get(names, e);
  if (name) {
    ferry_write(out, "%s", name);
  } else {
    print_definition(e, names, out);
  }
}

static map_t print_shared(graph_t *graph, const node_t *node, ferry_writer_t *out) {
  exprs_t exprs = node_exprs(graph, node, PART_ALL);
  map_t used = {.arena = graph->arena};
  map_t reused = {.arena = graph->arena};
  map_t names = {.arena = graph->arena};
  FERRY_FOREACH (e, exprs) {
    for (int i = 0; i < (*e)->count; i++) {
      if (!map_add(&used, (*e)->args[i])) map_add(&reused, (*e)->args[i]);
    }
  }
  FERRY_FOREACH (e, exprs) {
    if ((*e)->size <= MAX_REPEATED_SIZE || !map_get(&reused, *e)) continue;
    const char *name = ferry_arena_printf(graph->arena, "t%zu", names.count);
    ferry_write(out, "%s = ", name);
    print_definition(*e, &names, out);
    ferry_write(out, "\n");
    map_put(&names, *e, name);
  }
  return names;
}

static void print_clause(const char *words, expr_t e, const char *end, const map_t *names,
                         ferry_writer_t *out) {
  if (!e) return;
  ferry_write(out, "%s ", words);
  print_named(e, names, out);
  ferry_write(out, "%s", end);
}

static void print_nest(graph_t *graph, const node_t *node, ferry_writer_t *out) {
  const nest_t *nest = &node->nest;
  map_t names = print_shared(graph, node, out);
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    ferry_write(out, "acc%zu", i);
    print_clause(" from", nest->accumulators.items[i].initial, "", &names, out);
    print_clause(" by", nest->accumulators.items[i].combine, "", &names, out);
    print_clause(" over", nest->accumulators.items[i].input, "\n", &names, out);
  }
  print_clause("if", nest->guard, "\n", &names, out);
  print_clause("in segments of", nest->segment, "\n", &names, out);
  print_clause("by", nest->less, "\n", &names, out);
  for (size_t i = 0; i < nest->stores.count; i++) {
    ferry_write(out, "[");
    print_list(node->results.items[i]->shape.rank, nest->stores.items[i].indices, &names, out);
    print_clause("] <-", nest->stores.items[i].value, "\n", &names, out);
  }
}

static void print_definitions(tensors_t tensors, ferry_writer_t *out) {
  FERRY_FOREACH (item, tensors) {
    const tensor_t *tensor = *item;
    ferry_write(out, "%s%%%u: %s%s[", item == tensors.items ? "" : ", ", tensor->id,
                tensor->on_host ? "host " : "", ferry_element_name(tensor->type));
    for (int d = 0; d < tensor->shape.rank; d++) {
      ferry_write(out, "%s%" PRId64, d ? "," : "", tensor->shape.dims[d]);
    }
    ferry_write(out, "]");
    if (tensor->storage) ferry_write(out, " @%u", tensor->storage->id);
  }
}

static void print_block(graph_t *graph, const block_t *block, ferry_writer_t *out);

static void print_node(graph_t *graph, const node_t *node, ferry_writer_t *out) {
  static const char *const names[] = {
      [NODE_UNDEFINED] = "undefined", [NODE_LITERAL] = "literal", [NODE_COMPUTE] = "compute",
      [NODE_SORT] = "sort",           [NODE_UPLOAD] = "upload",   [NODE_READBACK] = "readback",
      [NODE_LOOP] = "loop",           [NODE_CASE] = "case",       [NODE_YIELD] = "yield",
      [NODE_CALL] = "call",
  };
  FERRY_FOREACH (copy, node->copies) {
    ferry_write_line(out, "copy @%u to @%u", copy->from->id, copy->to->id);
  }
  print_definitions(node->results, out);
  ferry_write(out, "%s%s", node->results.count ? " = " : "", names[node->kind]);
  if (node->call) ferry_write(out, " '%s'", node->call->target);
  FERRY_FOREACH (operand, node->operands) ferry_write(out, " %%%u", (*operand)->id);
  if (ferry_strategy_is_on_device(node->strategy)) {
    ferry_write(out, " (%s)", ferry_strategy_name(node->strategy));
  }
  for (int v = 0; v < node->nest.count; v++) {
    ferry_write(out, "%s%s i%d<%" PRId64, v == node->nest.outer_count ? " reduce" : "",
                node->nest.ordered & variable_bit(v) ? " ordered" : "", v, node->nest.extents[v]);
  }
  ferry_write(out, "\n");
  out->depth++;
  print_nest(graph, node, out);
  FERRY_FOREACH (block, node->blocks) print_block(graph, *block, out);
  out->depth--;
}

static void print_block(graph_t *graph, const block_t *block, ferry_writer_t *out) {
  ferry_write(out, "(");
  print_definitions(block->parameters, out);
  ferry_write_line(out, ") {");
  FERRY_FOREACH (node, block->nodes) print_node(graph, *node, out);
  ferry_write_line(out, "}");
}

void graph_print(graph_t *graph, ferry_writer_t *out) { print_block(graph, &graph->body, out); }
