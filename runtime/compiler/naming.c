// A name is cut short, so the operation that gives a kernel its loops is kept apart and goes first.

#include "compiler/naming.h"

#include <string.h>

enum { MAX_OPERATIONS = 5 };

static const char more[] = "...";

void name_nodes(block_t *block, size_t first, const char *operation) {
  const char *dot = strrchr(operation, '.');
  for (size_t i = first; i < block->nodes.count; i++) {
    node_t *node = block->nodes.items[i];
    if (node->operation) continue;
    node->operation = dot ? dot + 1 : operation;
    FERRY_FOREACH (inner, node->blocks) name_nodes(*inner, 0, operation);
  }
}

static const char *next_word(const char *word) {
  word += strcspn(word, "+");
  return word + (*word == '+');
}

static const char *add_word(ferry_arena_t *arena, const char *name, const char *word) {
  size_t length = strcspn(word, "+"), count = 0;
  for (const char *known = name; *known; known = next_word(known), count++) {
    bool same = strcspn(known, "+") == length && strncmp(known, word, length) == 0;
    if (same || strcmp(known, more) == 0) return name;
  }
  if (count == MAX_OPERATIONS) return ferry_arena_printf(arena, "%s+%s", name, more);
  return ferry_arena_printf(arena, "%s%s%.*s", name, count ? "+" : "", (int)length, word);
}

const char *join_names(ferry_arena_t *arena, const char *first, const char *second) {
  if (!first || !second) return first ? first : second;
  for (; *second; second = next_word(second)) first = add_word(arena, first, second);
  return first;
}

// Views and constants cost nothing where they are inlined, and would crowd the rest out.
void name_fusion(graph_t *graph, node_t *kernel, const node_t *node) {
  if (!node_is_map(node)) {
    kernel->fused = join_names(graph->arena, kernel->fused, kernel->operation);
    kernel->operation = node->operation;
    kernel->location = node->location;
  } else if (node->nest.stores.items[0].value->kind == EXPR_PRIMITIVE) {
    kernel->fused = join_names(graph->arena, node->operation, kernel->fused);
  }
}

const char *node_name(graph_t *graph, const node_t *node) {
  bool leads = node->nest.accumulators.count || node->operands.count || node->kind == NODE_SORT;
  const char *name = leads ? join_names(graph->arena, node->operation, node->fused)
                           : join_names(graph->arena, node->fused, node->operation);
  return name ? name : "kernel";
}
