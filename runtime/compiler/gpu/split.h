// Sorts and scatters for a GPU, where workgroups can wait for one another only between kernels.
// Each function appends the nodes that must come first to the block of the node at hand.

#ifndef FERRY_COMPILER_GPU_SPLIT_H
#define FERRY_COMPILER_GPU_SPLIT_H

#include "compiler/graph.h"

// Rows of records. Variables before `axis` select a row, and `axis` is the position in it.
typedef struct {
  graph_t *graph;
  const node_t *origin;
  int axis;
  int64_t extents[MAX_VARIABLES];
  size_t field_count;
  expr_t *fields;
  expr_t less;
} rows_t;

// Appends a node that stores the fields, and makes them loads of its results.
void store_rows(rows_t *rows);

// Leaves the fields as the first `kept` sorted records, with the last round yet to be stored.
void sort_rows(rows_t *rows, int64_t kept);

// Each turns `node` into the last of the nodes that do its work, unless one kernel will do.
void split_sort(graph_t *graph, node_t *node);
void split_scatter(graph_t *graph, node_t *node);

#endif  // FERRY_COMPILER_GPU_SPLIT_H
