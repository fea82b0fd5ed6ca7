// The GPU back end. A kernel's body is the same text for CUDA, HIP and OpenCL; its signature and a
// short prelude make up the difference.

#include "compiler/backend.h"

#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "compiler/cache.h"
#include "compiler/gpu/schedule.h"
#include "compiler/gpu/split.h"
#include "rtc/rtc.h"

// The text of the headers in prelude/, which the build embeds.
extern const char cuda_prelude[];
extern const char opencl_prelude[];

static bool is_opencl(const ferry_target_t *target) {
  return target->dialect == FERRY_DIALECT_OPENCL;
}

static ferry_status_t check(const ferry_target_t *target) {
  uint32_t size = target->workgroup_size;
  if (size == 64 || size == 128 || size == 256) return NULL;
  return ferry_fail(FERRY_UNSUPPORTED, "kernels need workgroups of 64, 128 or 256 threads, not %u",
                    size);
}

static void split_block(graph_t *graph, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  FERRY_FOREACH (node, nodes) {
    FERRY_FOREACH (inner, (*node)->blocks) split_block(graph, *inner);
    if ((*node)->kind == NODE_SORT) split_sort(graph, *node);
    if ((*node)->nest.guard) split_scatter(graph, *node);
    node_append(graph, block, *node);
  }
}

static void split(graph_t *graph) {
  split_block(graph, &graph->body);
  graph_prune(graph);
}

// Returns whether it needs f64.
static bool check_kernel(const ferry_target_t *target, const kernel_t *kernel) {
  ferry_arena_t *arena = kernel->pool->arena;
  if (kernel->bindings.count > target->max_operands) {
    ferry_arena_raise(
        arena, ferry_fail(FERRY_UNSUPPORTED,
                          "%s: error: this takes a kernel of %zu tensors, and the device allows %u",
                          kernel->location, kernel->bindings.count, target->max_operands));
  }
  exprs_t exprs = kernel_exprs(kernel, PART_ALL);
  FERRY_FOREACH (e, exprs) {
    if ((*e)->type != FERRY_F64) continue;
    if (target->has_f64) return true;
    ferry_arena_raise(
        arena, ferry_fail(FERRY_UNSUPPORTED, "%s: error: the device has no f64", kernel->location));
  }
  return false;
}

static ferry_writer_t open_kernel(const ferry_target_t *target, ferry_arena_t *arena,
                                  size_t operand_count) {
  ferry_writer_t out = {.arena = arena};
  ferry_write(&out, "(%s", is_opencl(target) ? "" : "const u64 *table, ");
  for (size_t i = 0; i < operand_count; i++) {
    if (i) ferry_write(&out, ", ");
    if (is_opencl(target)) ferry_write(&out, "__global u8 *p%zu, ", i);
    ferry_write(&out, "u64 o%zu", i);
  }
  ferry_write_line(&out, ") {");
  return out;
}

static kernel_source_t write_kernel(const ferry_target_t *target, const kernel_t *kernel) {
  bool needs_f64 = check_kernel(target, kernel);
  ferry_writer_t out = open_kernel(target, kernel->pool->arena, kernel->bindings.count);
  emitter_t e = emitter_new(&out, kernel, 1);
  emit_setting(&e, NULL);
  grid_t grid = {(int)target->workgroup_size, false};
  int64_t workgroups = emit_shared_rows(&e, grid.threads);
  if (!workgroups) workgroups = emit_shared_tiles(&e, grid.threads);
  if (!workgroups) workgroups = emit_trees(&e, grid);
  if (!workgroups) workgroups = emit_shared_squares(&e, grid.threads);
  if (!workgroups) workgroups = emit_points(&e, grid);
  ferry_write_line(&out, "}");
  return (kernel_source_t){
      .text = out.text, .lanes = 1, .workgroups = (uint32_t)workgroups, .needs_f64 = needs_f64};
}

static kernel_source_t write_routine(const ferry_target_t *target, const routine_t *routine) {
  bool needs_f64 = false;
  FERRY_FOREACH (kernel, routine->kernels) needs_f64 |= check_kernel(target, *kernel);
  ferry_writer_t out = open_kernel(target, routine->arena, routine->operands.count);
  emit_routine(&out, routine, (int)target->workgroup_size);
  ferry_write_line(&out, "}");
  return (kernel_source_t){.text = out.text, .lanes = 1, .workgroups = 1, .needs_f64 = needs_f64};
}

// One file, since these compilers take long to start.
static library_sources_t write_libraries(const ferry_target_t *target, ferry_arena_t *arena,
                                         kernel_sources_t kernels, uint32_t *out_libraries) {
  ferry_writer_t out = {.arena = arena};
  ferry_write(&out, "%s", is_opencl(target) ? opencl_prelude : cuda_prelude);
  for (size_t i = 0; i < kernels.count; i++) {
    if (is_opencl(target)) {
      ferry_write(&out, "\n__kernel __attribute__((reqd_work_group_size(%u, 1, 1))) void ",
                  target->workgroup_size);
    } else {
      // Without the 1, ptxas spills registers to fit more workgroups on a multiprocessor.
      ferry_write(&out, "\nextern \"C\" __global__ void __launch_bounds__(%u, 1) ",
                  target->workgroup_size);
    }
    ferry_write(&out, "%s%s", kernels.items[i].symbol, kernels.items[i].text);
    out_libraries[i] = 0;
  }
  library_sources_t libraries = {0};
  if (kernels.count) FERRY_PUSH(arena, libraries, out.text);
  return libraries;
}

static ferry_status_t build_binary(const ferry_target_t *target, const char *source,
                                   char **out_data, size_t *out_size) {
  const char *identity;
  FERRY_TRY(ferry_rtc_identity(target->dialect, &identity));
  cache_key_t key = {0};
  const char *parts[] = {identity, target->architecture, source};
  for (size_t i = 0; i < FERRY_COUNT_OF(parts); i++)
    cache_key_add(&key, parts[i], strlen(parts[i]));
  if (cache_get(key, out_data, out_size)) return NULL;
  FERRY_TRY(ferry_rtc_build(target->dialect, target->architecture, source, out_data, out_size));
  cache_put(key, *out_data, *out_size);
  return NULL;
}

// An OpenCL driver builds the source itself when it is loaded, and keeps its own cache.
static ferry_status_t build(const ferry_target_t *target, library_sources_t sources,
                            ferry_arena_t *arena, ferry_plan_library_t *out_libraries) {
  for (size_t i = 0; i < sources.count; i++) {
    size_t size = strlen(sources.items[i]);
    char *data = is_opencl(target) ? strdup(sources.items[i]) : NULL;
    if (!is_opencl(target)) FERRY_TRY(build_binary(target, sources.items[i], &data, &size));
    FERRY_TRY(data ? keep_library(arena, data, size, &out_libraries[i]) : ferry_fail_no_memory());
  }
  return NULL;
}

const backend_t gpu_backend = {check, split, write_kernel, write_routine, write_libraries, build};
