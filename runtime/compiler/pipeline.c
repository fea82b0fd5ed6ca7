// The passes in order, and then the toolchain.

#include "compiler/pipeline.h"

#include <string.h>

#include "base/file.h"
#include "compiler/dialect.h"
#include "compiler/thunks.h"

void compilation_dump(compilation_t *c, const char *folder, const char *name, const char *text) {
  const char *path = ferry_arena_printf(&c->arena, "%s/%s", folder, name);
  ferry_status_t status = ferry_file_write(path, text, strlen(text));
  if (status) ferry_arena_raise(&c->arena, status);
}

static void dump_graph(compilation_t *c, const job_t *job, graph_t *graph, const char *stage) {
  if (!c->options.dump_ir) return;
  ferry_writer_t out = {.arena = &c->arena};
  graph_print(graph, &out);
  compilation_dump(c, c->options.dump_ir,
                   ferry_arena_printf(&c->arena, "%s%s.txt", job->label, stage),
                   ferry_writer_text(&out));
}

static void build_libraries(compilation_t *c, const job_t *job, kernel_sources_t kernels) {
  ferry_plan_t *plan = &c->plan;
  uint32_t *libraries = FERRY_NEW(&c->arena, uint32_t, kernels.count);
  library_sources_t sources = c->backend->write_libraries(c->target, &c->arena, kernels, libraries);
  for (size_t i = 0; i < kernels.count; i++) plan->kernels.items[i].library = libraries[i];
  for (size_t i = 0; i < sources.count; i++) {
    FERRY_PUSH(&plan->arena, plan->libraries, (ferry_plan_library_t){0});
    if (!c->options.dump_kernels) continue;
    compilation_dump(c, c->options.dump_kernels,
                     ferry_arena_printf(&c->arena, "%skernels-%zu.%s", job->label, i,
                                        dialect_of(c->target)->extension),
                     sources.items[i]);
  }
  ferry_status_t status = dialect_build(c->target, sources, &plan->arena, plan->libraries.items);
  if (status) ferry_arena_raise(&c->arena, status);
}

static bool has_control_flow(const graph_t *graph) {
  FERRY_FOREACH (node, graph->body.nodes) {
    if ((*node)->blocks.count) return true;
  }
  return false;
}

void plan_function(compilation_t *c, const job_t *job) {
  graph_t *graph = lower(job->module);
  dump_graph(c, job, graph, "1-lowered");
  simplify(graph);
  dump_graph(c, job, graph, "2-simplified");
  ferry_detensor_t mode = job->mode;
  if (mode == FERRY_DETENSOR_AUTO && has_control_flow(graph)) {
    graph_t *trial = lower(job->module);
    simplify(trial);
    choose_strategies(graph, trial, &job->abilities);
  }
  place(graph, mode);
  dump_graph(c, job, graph, "3-placed");
  fuse(graph);
  if (mode == FERRY_DETENSOR_AUTO) lift(graph);
  if (job->abilities.split) job->abilities.split(graph);
  dump_graph(c, job, graph, "4-fused");
  order(graph, mode);
  memory_plan_t memory = plan_memory(graph);
  dump_graph(c, job, graph, "5-planned");
  plan_calls(c, job, graph);
  add_signature(job->module, &c->plan);
  build_libraries(c, job, make_thunks(graph, mode, memory, c->backend, c->target, &c->plan));
  c->has_controls |= c->plan.controls.count > 0;
}
