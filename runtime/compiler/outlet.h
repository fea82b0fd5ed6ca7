// Where thunks and kernels go as a block's nodes are turned into them.

#ifndef FERRY_COMPILER_OUTLET_H
#define FERRY_COMPILER_OUTLET_H

#include "compiler/backend.h"

// What all the blocks of a program share.
typedef struct builder {
  graph_t *graph;
  const backend_t *backend;
  const ferry_target_t *target;
  ferry_plan_t *plan;
  bool joins_scalars;  // neighbouring scalar kernels become one
  kernel_sources_t sources;
  map_t kernel_numbers;  // by source
  map_t form_numbers;    // by form, which saves writing the source again
  map_t texts;           // to their copies in the plan
} builder_t;

// What a trace shows of a dispatch, as in a ferry_thunk_t.
typedef struct caption {
  const char *name;
  const char *location;
  ferry_slice_t probe;
} caption_t;

// One block's. Start from {.builder = builder}, and a flag or `in_routine` if need be.
typedef struct outlet {
  builder_t *builder;
  ferry_slice_t flag;  // unless it is empty, the work does nothing while this is clear
  bool in_routine;     // all the work becomes steps
  ferry_thunks_t thunks;
  steps_t steps;      // that have yet to become a dispatch
  caption_t caption;  // of them all
} outlet_t;

// A copy that lasts as long as the plan.
const char *keep_text(builder_t *builder, const char *text);

// Host code, uploads and readbacks each extend a thunk of their kind that comes just before.
ferry_thunk_t *outlet_add_thunk(outlet_t *outlet, ferry_thunk_kind_t kind, const char *location);

// Device work, under the outlet's flag.
void outlet_add_node(outlet_t *outlet, const node_t *node);
void outlet_add_copy(outlet_t *outlet, const char *location, ferry_slice_t from, ferry_slice_t to);

// The flag is left out of this one, since a gate must clear its own flags when that is clear.
void outlet_add_gate(outlet_t *outlet, const char *location, const gate_t *gate);

// Makes one dispatch of steps that hold control flow.
void outlet_add_routine(outlet_t *outlet, caption_t caption, steps_t steps);

ferry_thunks_t outlet_finish(outlet_t *outlet);

#endif  // FERRY_COMPILER_OUTLET_H
