// The compiler's own form of a program: blocks of nodes that define tensors.
//
// All arithmetic is one kind of node, a loop nest over expressions (expr.h). Lowering makes one for
// each operation, and fusion merges them; each that is left becomes a kernel or host scalar code.

#ifndef FERRY_COMPILER_GRAPH_H
#define FERRY_COMPILER_GRAPH_H

#include "base/writer.h"
#include "compiler/expr.h"
#include "exec/plan.h"
#include "ir/custom_call.h"

typedef struct block block_t;
typedef struct node node_t;
typedef struct storage storage_t;

typedef struct shape {
  int rank;
  const int64_t *dims;
} shape_t;

struct tensor {
  expr_pool_t *pool;
  uint32_t id;  // below the graph's tensor_count
  ferry_element_t type;
  shape_t shape;
  block_t *block;
  node_t *node;        // NULL for a parameter of the block
  size_t position;     // among the node's results, or the block's parameters
  bool on_host;        // set by placement: it is a scalar in a host register
  storage_t *storage;  // set by memory planning
};

typedef FERRY_LIST(tensor_t *) tensors_t;

typedef enum node_kind {
  NODE_UNDEFINED,  // a tensor with no contents yet
  NODE_LITERAL,
  // For each point of the outer variables: reduces over the inner ones, then performs the stores.
  // With operands it is an update: each result starts as its operand, and keeps what is not stored.
  NODE_COMPUTE,
  // Sorts the stores' values along the last variable, stably, and keeps as many as the results
  // hold.
  NODE_SORT,
  NODE_CALL,  // a custom call, which is never moved out of its block nor merged with another
  NODE_UPLOAD,
  NODE_READBACK,
  // Runs its block while the first value of its state is true. The operands are the first state,
  // the block takes one state and yields the next, and the results are the last.
  NODE_LOOP,
  NODE_CASE,   // runs the block that its operand selects, or else the last; results are its yields
  NODE_YIELD,  // the last node of each block
} node_kind_t;

// One value that a reduction carries. The stores see the outcome as EXPR_CURRENT.
typedef struct accumulator {
  expr_t initial;  // uses no variable
  expr_t input;
  expr_t combine;  // of every accumulator's EXPR_CURRENT and EXPR_INCOMING
} accumulator_t;

// How one result is written. In an update, EXPR_CURRENT is the element that is replaced.
typedef struct store {
  expr_t value;
  expr_t *indices;  // one for each dimension of the result
} store_t;

// The variables of a nest are numbered from 0: first the outer ones, then the reduced ones.
typedef struct nest {
  int outer_count;
  int count;
  const int64_t *extents;
  uint64_t ordered;  // variables whose steps must be taken one at a time, in order
  FERRY_LIST(accumulator_t) accumulators;
  FERRY_LIST(store_t) stores;  // one for each result
  expr_t guard;                // optional: nothing is stored where it is false
  // Optional, with one ordered variable: its steps need order only while this stays the same.
  expr_t segment;
  expr_t less;  // of a sort: whether EXPR_CURRENT goes before EXPR_INCOMING
} nest_t;

typedef struct copy {
  storage_t *from, *to;
} copy_t;

// What decides where a loop ends, or which way a branch goes.
typedef enum steering {
  STEERED_BY_CONSTANTS,
  STEERED_BY_OUTER_DATA,  // device data, but none from the innermost loop that it is in or is
  STEERED_BY_FRESH_DATA,  // device data that is new at each decision
} steering_t;

struct node {
  node_kind_t kind;
  const char *location;
  const char *operation, *fused;  // for its name (naming.h); either may be NULL
  block_t *block;
  size_t position;     // set by graph_number
  tensors_t operands;  // tensors that it needs whole; a nest also loads from others
  tensors_t results;
  FERRY_LIST(block_t *) blocks;
  nest_t nest;
  const uint8_t *literal;
  bool opaque;                      // nothing is folded from this literal
  const ferry_ir_call_t *call;      // with an entry for each operand and result
  ferry_plan_call_t *planned_call;  // set by plan_calls, but for its slices and sites

  // Set by placement, for a loop or a branch:
  uint32_t control;  // its number among them
  steering_t steering;
  ferry_strategy_t strategy;
  const char *reason;  // as in a ferry_control_t
  // and for a readback:
  const char *cause;
  const node_t *steered;  // the loop or branch that needs it, if one does

  FERRY_LIST(copy_t) copies;  // set by memory planning: made in order, before the node runs
};

typedef FERRY_LIST(node_t *) nodes_t;

struct block {
  node_t *owner;   // NULL for the program's body
  int loop_depth;  // loops around it, its owner included
  tensors_t parameters;
  nodes_t nodes;
};

typedef struct graph {
  ferry_arena_t *arena;
  expr_pool_t pool;
  block_t body;
  uint32_t tensor_count;
} graph_t;

int64_t shape_size(shape_t shape);
bool shape_equal(shape_t a, shape_t b);

static inline int64_t tensor_size(const tensor_t *tensor) { return shape_size(tensor->shape); }

static inline int64_t tensor_bytes(const tensor_t *tensor) {
  return tensor_size(tensor) * (int64_t)ferry_element_size(tensor->type);
}

static inline tensors_t *block_yields(const block_t *block) {
  return &block->nodes.items[block->nodes.count - 1]->operands;
}

// The node that defines it, or whose state it is. NULL for an argument.
static inline node_t *tensor_origin(const tensor_t *tensor) {
  return tensor->node ? tensor->node : tensor->block->owner;
}

// --- Building (graph.c) ---

graph_t *graph_new(ferry_arena_t *arena);

// The node is not yet part of the block's list, so that nodes which it needs can still go first.
node_t *node_new(graph_t *graph, block_t *block, node_kind_t kind, const char *location);
void node_append(graph_t *graph, block_t *block, node_t *node);
tensor_t *node_add_result(graph_t *graph, node_t *node, ferry_element_t type, shape_t shape);
block_t *node_add_block(graph_t *graph, node_t *node);
tensor_t *block_add_parameter(graph_t *graph, block_t *block, ferry_element_t type, shape_t shape);

// Empties the block and returns what it held, for a pass to append again as it sees fit.
nodes_t block_take_nodes(block_t *block);

// Variable d for each dimension d.
expr_t *graph_variables(graph_t *graph, shape_t shape);

// Appends a map: a tensor whose element at graph_variables(shape) is `value`.
tensor_t *graph_map(graph_t *graph, block_t *block, const char *location, shape_t shape,
                    expr_t value);

// The element at `indices`, which must be in range unless the nest that loads it has no points.
// Folds what is already known about the tensor.
expr_t tensor_load(tensor_t *tensor, const expr_t *indices);

// A loop's state moves as one: the body's parameter, and the loop's result.
void tensor_move_to_host(tensor_t *tensor);

// --- Queries (graph.c) ---

// Every node in program order, each before those in its blocks. Sets their positions to match.
nodes_t graph_number(graph_t *graph);

// Whether the node computes each element of one new tensor, with no reduction.
bool node_is_map(const node_t *node);

bool are_scalars(tensors_t tensors);

// Whether the device computes it, from scalars and in one step.
bool node_is_scalar(graph_t *graph, const node_t *node);

// The outermost control flow that the host does not drive, among `node` and those around it.
// NULL if there is none, or no node.
const node_t *device_region_of(const node_t *node);

// The operand that result `index` starts as, and would like to overwrite. NULL if there is none.
tensor_t *node_start(const node_t *node, size_t index);

// Whether it is or holds a custom call with a side effect. Such nodes keep their order.
bool node_has_effect(const node_t *node);

// What every element equals, if that is one known constant.
expr_t tensor_splat(const tensor_t *tensor);

// Points of the outer variables, or of all.
int64_t nest_outer_size(const nest_t *nest);
double nest_size(const nest_t *nest);

// Replaces each expression of a node's nest.
void node_rewrite(node_t *node, rewriter_t *rewriter);

// Replaces each tensor that the nest loads by one of the same shape.
void node_replace_loads(graph_t *graph, node_t *node, tensor_t *(*replace)(void *, tensor_t *),
                        void *context);

// The distinct subexpressions of a nest: those of its reduction, of its stores, or of both.
typedef enum { PART_REDUCTION = 1, PART_STORES = 2, PART_ALL = 3 } nest_part_t;
exprs_t node_exprs(graph_t *graph, const node_t *node, nest_part_t part);

// The distinct tensors from outside the node that it or its blocks read.
tensors_t node_inputs(graph_t *graph, const node_t *node);

// The outermost block that `block` is in through loops alone, and in which `input` is available.
// `input` may be NULL.
block_t *block_hoist_limit(block_t *block, const tensor_t *input);

// Whether `inner` is `outer`, or is nested in it.
bool block_contains(const block_t *outer, const block_t *inner);

// Removes nodes, results and loop state that nothing needs (prune.c). Control flow and side
// effects always stay.
void graph_prune(graph_t *graph);

// --- Reductions (reduction.c) ---

// Whether accumulator `index` is combined by one commutative primitive, with no other's help.
bool accumulator_primitive(const nest_t *nest, size_t index, ferry_primitive_t *out_primitive);

// The value that a commutative primitive leaves unchanged; NULL for any other primitive.
expr_t primitive_identity(ferry_primitive_t primitive, expr_t like);

// What a partial result starts from, so that the initial value counts only once.
expr_t accumulator_neutral(const nest_t *nest, size_t index);

// Whether the steps of the reduction may be shared among several partial results.
bool reduction_commutes(const nest_t *nest);

// How two such partial results combine, whichever of them holds the earlier steps.
expr_t accumulator_merge(const nest_t *nest, size_t index);

// --- Printing (graph_print.c) ---

void graph_print(graph_t *graph, ferry_writer_t *out);

#endif  // FERRY_COMPILER_GRAPH_H
