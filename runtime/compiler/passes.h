// The compiler's passes, in the order that they run. All run under ferry_arena_run.

#ifndef FERRY_COMPILER_PASSES_H
#define FERRY_COMPILER_PASSES_H

#include "compiler/graph.h"
#include "exec/plan.h"
#include "ferry/compiler.h"
#include "ir/ir.h"

// Turns the verified module's entry function into a graph, with every call inlined.
graph_t *lower(const ferry_ir_module_t *module);

// Describes the graph's parameters and yields to callers, with the types that the program gave
// them.
void add_signature(const ferry_ir_module_t *module, ferry_plan_t *plan);
ferry_tensor_info_t describe_tensor(ferry_ir_type_t type, const char *name, ferry_arena_t *arena);

// Removes repeated and unused work, and moves what a loop does not change out of it.
// Control flow stays exactly where the program put it.
void simplify(graph_t *graph);

// What `auto` may do on a device.
typedef struct abilities {
  uint32_t strategies;  // a bit for each ferry_strategy_t; a readback is always possible
  ferry_dialect_t dialect;
  ferry_dialect_t handlers;       // the dialect of the device that will really run it
  void (*split)(graph_t *graph);  // the back end's, or NULL
} abilities_t;

// Whether the call's target has a device handler now. Where it has none at all, the program is
// placed for a host handler, which suits one of either kind.
bool has_device_handler(const abilities_t *abilities, const node_t *call);

// For `auto`: decides how each loop and branch runs. Uses up `trial`, a second copy of the graph.
void choose_strategies(graph_t *graph, graph_t *trial, const abilities_t *abilities);

// Decides which scalars live on the host, and adds the uploads and readbacks between the two.
void place(graph_t *graph, ferry_detensor_t mode);

// Merges device nodes, so that each one left is worth a kernel.
void fuse(graph_t *graph);

// For `auto`: moves to the host each scalar kernel whose inputs all come from there.
void lift(graph_t *graph);

// Orders each block so that more updates can be in place, and device work is issued in long runs.
// Under `auto`, scalar kernels become neighbours, and so do readbacks that can share a wait.
void order(graph_t *graph, ferry_detensor_t mode);

typedef struct memory_plan {
  uint64_t temporary_bytes;
  uint64_t constant_bytes;
  uint32_t register_count;
} memory_plan_t;

// Gives each tensor its storage, and each node the copies that must precede it.
memory_plan_t plan_memory(graph_t *graph);

#endif  // FERRY_COMPILER_PASSES_H
