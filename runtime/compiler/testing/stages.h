// Runs the compiler's passes on a program, so that a test can show the graph that comes out.

#ifndef FERRY_COMPILER_TESTING_STAGES_H
#define FERRY_COMPILER_TESTING_STAGES_H

#include "base/testing.h"
#include "compiler/passes.h"

typedef enum { LOWERED, SIMPLIFIED, PLACED, FUSED, PLANNED } stage_t;

// What `auto` places for.
static const abilities_t gpu_without_control_flow = {~(1U << FERRY_STRATEGY_DEVICE),
                                                     FERRY_DIALECT_HIP, FERRY_DIALECT_HIP, NULL};

typedef struct {
  ferry_arena_t arena;
  const char *program;
  stage_t stage;
  ferry_detensor_t detensor;
  const char *printed;
} staging_t;

static inline void run_stages(void *context) {
  staging_t *s = context;
  ferry_ir_module_t *module = ferry_ir_parse(&s->arena, "t.mlir", s->program, strlen(s->program));
  ferry_ir_verify(module);
  graph_t *graph = lower(module);
  if (s->stage >= SIMPLIFIED) simplify(graph);
  bool automatic = s->detensor == FERRY_DETENSOR_AUTO;
  if (s->stage >= PLACED && automatic) {
    graph_t *trial = lower(module);
    simplify(trial);
    choose_strategies(graph, trial, &gpu_without_control_flow);
  }
  if (s->stage >= PLACED) place(graph, s->detensor);
  if (s->stage >= FUSED) fuse(graph);
  if (s->stage >= FUSED && automatic) lift(graph);
  if (s->stage >= PLANNED) {
    order(graph, s->detensor);
    plan_memory(graph);
  }
  ferry_writer_t out = {.arena = &s->arena};
  graph_print(graph, &out);
  s->printed = ferry_writer_text(&out);
}

static inline void assert_graph_in(ferry_detensor_t detensor, stage_t stage, const char *program,
                                   const char *expected) {
  staging_t s = {.program = program, .stage = stage, .detensor = detensor};
  assert_ok(ferry_arena_run(&s.arena, run_stages, &s));
  if (strcmp(s.printed, expected) != 0)
    fail_msg("the graph is\n%s\nand not\n%s", s.printed, expected);
  ferry_arena_reset(&s.arena);
}

static inline void assert_graph(stage_t stage, const char *program, const char *expected) {
  assert_graph_in(FERRY_DETENSOR_LOOPS, stage, program, expected);
}

#endif  // FERRY_COMPILER_TESTING_STAGES_H
