// Device work as thunks. Each piece becomes a command of its own or a step of a routine, and equal
// kernels are written out once.

#include "compiler/outlet.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

#include "compiler/naming.h"
#include "compiler/storage.h"

// Of a run of scalar kernels; any OpenCL device can bind as many.
enum { MAX_JOINED_BINDINGS = 64 };

typedef struct {
  const char *symbol;
  uint32_t number;
} numbered_t;

const char *keep_text(builder_t *builder, const char *text) {
  const char *copy = map_get(&builder->texts, text);
  if (!copy) {
    copy = ferry_arena_strndup(&builder->plan->arena, text, strlen(text));
    map_put(&builder->texts, text, copy);
  }
  return copy;
}

static bool same_symbol(const void *a, const void *b) {
  return strcmp(((const numbered_t *)a)->symbol, ((const numbered_t *)b)->symbol) == 0;
}

static uint32_t number_kernel(builder_t *b, kernel_source_t source) {
  XXH128_hash_t digest = XXH3_128bits_withSeed(source.text, strlen(source.text),
                                               hash_mix(source.lanes, source.workgroups));
  source.symbol = ferry_arena_printf(b->graph->arena, "kernel_%016" PRIx64 "%016" PRIx64,
                                     digest.high64, digest.low64);
  numbered_t kernel = {source.symbol, (uint32_t)b->sources.count};
  uint64_t hash = digest.low64;
  const numbered_t *earlier = map_find_equal(&b->kernel_numbers, &kernel, hash, same_symbol);
  if (earlier) return earlier->number;
  map_add_item(&b->kernel_numbers, ferry_arena_copy(b->graph->arena, &kernel, 1, sizeof kernel),
               hash);
  FERRY_PUSH(b->graph->arena, b->sources, source);
  FERRY_PUSH(&b->plan->arena, b->plan->kernels,
             (ferry_plan_kernel_t){keep_text(b, source.symbol), 0, source.workgroups,
                                   source.scratch_bytes, source.needs_f64});
  return kernel.number;
}

typedef struct {
  kernel_form_t form;
  uint32_t number;
} numbered_form_t;

static bool same_form(const void *left, const void *right) {
  kernel_form_t a = ((const numbered_form_t *)left)->form;
  kernel_form_t b = ((const numbered_form_t *)right)->form;
  return a.count == b.count && memcmp(a.items, b.items, a.count * sizeof *a.items) == 0;
}

static uint32_t number_form(builder_t *b, const kernel_t *kernel) {
  numbered_form_t own = {.form = kernel_form(kernel)};
  uint64_t hash = XXH3_64bits(own.form.items, own.form.count * sizeof *own.form.items);
  const numbered_form_t *earlier = map_find_equal(&b->form_numbers, &own, hash, same_form);
  if (earlier) return earlier->number;
  own.number = number_kernel(b, b->backend->write_kernel(b->target, kernel));
  map_add_item(&b->form_numbers, ferry_arena_copy(b->graph->arena, &own, 1, sizeof own), hash);
  return own.number;
}

static ferry_thunk_t *append(outlet_t *outlet, ferry_thunk_kind_t kind, const char *location) {
  ferry_thunk_t thunk;
  memset(&thunk, 0, sizeof thunk);
  thunk.kind = kind;
  thunk.location = keep_text(outlet->builder, location);
  FERRY_PUSH(&outlet->builder->plan->arena, outlet->thunks, thunk);
  return &outlet->thunks.items[outlet->thunks.count - 1];
}

static ferry_thunk_t *append_dispatch(outlet_t *outlet, caption_t caption) {
  ferry_thunk_t *thunk = append(outlet, FERRY_THUNK_DISPATCH, caption.location);
  thunk->dispatch.name = keep_text(outlet->builder, caption.name);
  thunk->dispatch.probe = caption.probe;
  return thunk;
}

static void dispatch_kernel(outlet_t *outlet, caption_t caption, const kernel_t *kernel) {
  builder_t *b = outlet->builder;
  ferry_thunk_t *thunk = append_dispatch(outlet, caption);
  thunk->dispatch.kernel = number_form(b, kernel);
  FERRY_FOREACH (binding, kernel->bindings) {
    FERRY_PUSH(&b->plan->arena, thunk->dispatch.operands, binding->operand);
  }
}

static void dispatch_routine(outlet_t *outlet, caption_t caption, routine_t routine) {
  builder_t *b = outlet->builder;
  ferry_thunk_t *thunk = append_dispatch(outlet, caption);
  thunk->dispatch.kernel = number_kernel(b, b->backend->write_routine(b->target, &routine));
  FERRY_FOREACH (operand, routine.operands) {
    FERRY_PUSH(&b->plan->arena, thunk->dispatch.operands, *operand);
  }
}

static void dispatch_steps(outlet_t *outlet) {
  steps_t steps = outlet->steps;
  outlet->steps = (steps_t){0};
  if (steps.count == 1) dispatch_kernel(outlet, outlet->caption, steps.items[0].kernel);
  if (steps.count > 1) {
    dispatch_routine(outlet, outlet->caption,
                     routine_new(outlet->builder->graph->arena, steps, false));
  }
}

ferry_thunk_t *outlet_add_thunk(outlet_t *outlet, ferry_thunk_kind_t kind, const char *location) {
  dispatch_steps(outlet);
  bool merges =
      kind == FERRY_THUNK_SCALAR || kind == FERRY_THUNK_UPLOAD || kind == FERRY_THUNK_READBACK;
  size_t count = outlet->thunks.count;
  if (merges && count && outlet->thunks.items[count - 1].kind == kind) {
    return &outlet->thunks.items[count - 1];
  }
  return append(outlet, kind, location);
}

// Steps count as skipped together only if one flag guards them all.
static void extend_caption(outlet_t *outlet, caption_t added) {
  caption_t *own = &outlet->caption;
  own->name = join_names(outlet->builder->graph->arena, own->name, added.name);
  if (own->probe.offset != added.probe.offset || !added.probe.length)
    own->probe = (ferry_slice_t){0};
}

static void add_kernel(outlet_t *outlet, const char *name, const char *location,
                       const kernel_t *kernel) {
  caption_t caption = {name, location, outlet->flag};
  bool joins = outlet->builder->joins_scalars && kernel->count == 0;
  if (!outlet->in_routine) {
    size_t bindings = kernel->bindings.count;
    FERRY_FOREACH (step, outlet->steps) bindings += step->kernel->bindings.count;
    if (!joins || bindings > MAX_JOINED_BINDINGS) dispatch_steps(outlet);
  }
  if (!outlet->in_routine && !joins) {
    dispatch_kernel(outlet, caption, kernel);
    return;
  }
  if (!outlet->steps.count) outlet->caption = caption;
  extend_caption(outlet, caption);
  FERRY_PUSH(outlet->builder->graph->arena, outlet->steps, (step_t){.kernel = kernel});
}

static void add_guarded(outlet_t *outlet, const char *name, const char *location,
                        kernel_t *kernel) {
  if (outlet->flag.length) kernel_guard(kernel, outlet->flag);
  add_kernel(outlet, name, location, kernel);
}

// Whether a copy or a fill of one element, or of more, can be a command that needs no kernel.
static bool takes_plain_command(const outlet_t *outlet, bool scalar) {
  return !outlet->in_routine && !outlet->flag.length && !(scalar && outlet->builder->joins_scalars);
}

void outlet_add_node(outlet_t *outlet, const node_t *node) {
  const tensor_t *result = node->results.items[0];
  expr_t splat = tensor_splat(result);
  if (splat && takes_plain_command(outlet, tensor_size(result) == 1)) {
    ferry_thunk_t *thunk = outlet_add_thunk(outlet, FERRY_THUNK_FILL, node->location);
    thunk->fill.destination = result->storage->slice;
    thunk->fill.pattern = (uint64_t)splat->value;
    thunk->fill.pattern_size = (uint32_t)ferry_element_size(result->type);
    return;
  }
  graph_t *graph = outlet->builder->graph;
  kernel_t kernel = kernel_from_node(graph, node);
  add_guarded(outlet, node_name(graph, node), node->location,
              ferry_arena_copy(graph->arena, &kernel, 1, sizeof kernel));
}

void outlet_add_copy(outlet_t *outlet, const char *location, ferry_slice_t from, ferry_slice_t to) {
  if (!takes_plain_command(outlet, to.length <= sizeof(uint64_t))) {
    add_guarded(outlet, "copy", location, kernel_for_copy(&outlet->builder->graph->pool, from, to));
    return;
  }
  ferry_thunk_t *thunk = outlet_add_thunk(outlet, FERRY_THUNK_COPY, location);
  thunk->copy.source = from;
  thunk->copy.destination = to;
}

void outlet_add_gate(outlet_t *outlet, const char *location, const gate_t *gate) {
  add_kernel(outlet, "gate", location, kernel_for_gate(&outlet->builder->graph->pool, gate));
}

void outlet_add_routine(outlet_t *outlet, caption_t caption, steps_t steps) {
  dispatch_steps(outlet);
  dispatch_routine(outlet, caption, routine_new(outlet->builder->graph->arena, steps, true));
}

ferry_thunks_t outlet_finish(outlet_t *outlet) {
  dispatch_steps(outlet);
  return outlet->thunks;
}
