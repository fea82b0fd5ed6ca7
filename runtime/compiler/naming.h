// What traces call a kernel: the operations that went into it, as in "dot_general+add+maximum".

#ifndef FERRY_COMPILER_NAMING_H
#define FERRY_COMPILER_NAMING_H

#include "compiler/graph.h"

// Names the nodes of a block from `first` on, and those in them, unless they have names.
void name_nodes(block_t *block, size_t first, const char *operation);

// Notes that `kernel` now does the work of `node`, which came before it.
void name_fusion(graph_t *graph, node_t *kernel, const node_t *node);

// The distinct operations of two names, in order, up to a few. Either may be NULL.
const char *join_names(ferry_arena_t *arena, const char *first, const char *second);

// Never NULL.
const char *node_name(graph_t *graph, const node_t *node);

#endif  // FERRY_COMPILER_NAMING_H
