// Compiling the contract's programs, and what each should give.

#include "conformance/contract/kit/program.h"

#include <string.h>

#include "base/writer.h"

extern const char contract_programs[];  // programs.mlir, which the build embeds

static uint32_t step(uint32_t x) { return 5 * x + 1; }
static uint32_t flip(uint32_t x) { return x ^ 0x55; }

static uint32_t straight_line(int32_t n, uint32_t x) { return step(x) + (uint32_t)n; }

static uint32_t counted_loop(int32_t n, uint32_t x) {
  (void)n;
  for (uint32_t i = 0; i < 100; i++) x = step(x) + i;
  return x;
}

static uint32_t countdown(int32_t n, uint32_t x) {
  while (n-- > 0) x = step(x);
  return x;
}

static uint32_t nested_loops(int32_t n, uint32_t x) {
  while (n-- > 0) x = flip(countdown(n, x));
  return x;
}

static uint32_t three_cases(int32_t n, uint32_t x) {
  return n == 0 ? step(x) : n == 1 ? x : flip(x);
}

static uint32_t cases_in_a_loop(int32_t n, uint32_t x) {
  while (n-- > 0) x = three_cases(n & 3, x);
  return x;
}

static uint32_t maybe_flip(int32_t n, uint32_t x) { return n > 0 ? flip(step(x)) : step(x); }

static uint32_t loop_in_a_branch(int32_t n, uint32_t x) {
  return n > 0 ? flip(countdown(n, flip(x))) : flip(x);
}

static uint32_t device_calls(int32_t n, uint32_t x) {
  while (n-- > 0) {
    uint32_t blended = 0;
    for (int shift = 0; shift < 32; shift += 8) blended |= ((5 * (x >> shift) + 4) & 0xFF) << shift;
    x = flip(step(blended));
  }
  return x;
}

static const struct {
  const char *name;
  uint32_t (*model)(int32_t count, uint32_t element);
} models[] = {
    {"straight_line", straight_line},
    {"counted_loop", counted_loop},
    {"countdown", countdown},
    {"maybe_flip", maybe_flip},
    {"nested_loops", nested_loops},
    {"three_cases", three_cases},
    {"cases_in_a_loop", cases_in_a_loop},
    {"loop_in_a_branch", loop_in_a_branch},
    {"endless_loop", countdown},
    {"empty_loop", countdown},
    {"host_calls", countdown},
    {"device_calls", device_calls},
    {"nested_calls", countdown},
    {"endless_call", countdown},
    {"endless_recording", countdown},
};

bool has_control_flow(const ferry_trial_t *trial) {
  ferry_control_flow_t where = ferry_device_target(trial->device)->control_flow;
  return where == FERRY_CONTROL_FLOW_ANYWHERE ||
         (where == FERRY_CONTROL_FLOW_IN_GRAPHS && trial->options.exec == FERRY_EXEC_GRAPH);
}

ferry_executable_t *compile_text(ferry_trial_t *trial, const char *text) {
  ferry_executable_t *executable;
  ferry_check(trial->scope,
              ferry_compile(trial->device, text, strlen(text), &trial->options, &executable));
  KEEP(executable);
  return executable;
}

static const char *replace_all(ferry_trial_t *trial, const char *text, const char *from,
                               const char *to) {
  ferry_writer_t out = {.arena = &trial->scope->arena};
  for (const char *found; (found = strstr(text, from)); text = found + strlen(from)) {
    ferry_write(&out, "%.*s%s", (int)(found - text), text, to);
  }
  ferry_write(&out, "%s", text);
  return ferry_writer_text(&out);
}

program_t *compile_program(ferry_trial_t *trial, const char *name, size_t length) {
  ferry_scope_t *scope = trial->scope;
  const char *text =
      replace_all(trial, contract_programs, "<Nx", ferry_format(scope, "<%zux", length));
  text = replace_all(trial, text, ferry_format(scope, "@%s(", name), "@main(");
  trial->options.source_name = "programs.mlir";
  program_t *program = FERRY_NEW(&scope->arena, program_t, 1);
  *program = (program_t){trial, name, length, .executable = compile_text(trial, text)};
  for (size_t i = 0; i < FERRY_COUNT_OF(models); i++) {
    if (strcmp(models[i].name, name) == 0) program->model = models[i].model;
  }
  return program;
}

const program_t *compile_for(ferry_trial_t *trial, const char *name, ferry_strategy_t strategy) {
  enum { SEVERAL_WORKGROUPS = 1001 };
  if (strategy == FERRY_STRATEGY_KERNEL && !ferry_device_target(trial->device)->has_loop_kernels) {
    ferry_trial_unsupported(trial, "the device cannot run a long loop in a kernel");
  }
  if (strategy == FERRY_STRATEGY_DEVICE) {
    trial->options.exec = FERRY_EXEC_GRAPH;
    if (!has_control_flow(trial)) ferry_trial_unsupported(trial, "the device has no control flow");
  }
  trial->options.detensor = FERRY_DETENSOR_AUTO;
  const uint32_t all_but_readback = (1U << FERRY_STRATEGY_READBACK) - 1;
  trial->options.forbidden_strategies = all_but_readback & ~(1U << strategy);
  return compile_program(trial, name,
                         strategy == FERRY_STRATEGY_KERNEL ? SMALL : SEVERAL_WORKGROUPS);
}

static void end_call(void *call) {
  ferry_call_cancel(call);
  ferry_call_release(call);
}

ferry_call_t *keep_call(ferry_trial_t *trial, ferry_call_t *call) {
  keep(trial, end_call, call);
  return call;
}

ferry_call_t *start_call(ferry_trial_t *trial, ferry_executable_t *executable,
                         ferry_buffer_t *const *arguments) {
  ferry_call_t *call;
  EXPECT_OK(ferry_executable_call(executable, arguments,
                                  ferry_executable_argument_count(executable), &call));
  return keep_call(trial, call);
}

void await_call(ferry_trial_t *trial, ferry_call_t *call) {
  expect_code(trial, "the wait for a call", ferry_call_wait(call, patience_ns()), FERRY_OK);
}

run_t prepare_run(const program_t *program, int32_t count) {
  mirror_t input = new_mirror(program->trial, (uint64_t)count, program->length * sizeof(uint32_t));
  return (run_t){program, count, input,
                 .arguments = {buffer_of(program->trial, &count, sizeof count), input.buffer}};
}

run_t start_run(const program_t *program, int32_t count) {
  run_t run = prepare_run(program, count);
  run.call = start_call(program->trial, program->executable, run.arguments);
  return run;
}

void expect_result(run_t run, ferry_buffer_t *result) {
  const program_t *program = run.program;
  ferry_trial_t *trial = program->trial;
  const uint32_t *input = (const uint32_t *)run.input.bytes, *actual = read_buffer(trial, result);
  for (size_t i = 0; i < program->length; i++) {
    uint32_t expected = program->model(run.count, input[i]);
    FERRY_EXPECT(actual[i] == expected, "element %zu of %s(%d, %zu elements): expected %u, got %u",
                 i, program->name, run.count, program->length, expected, actual[i]);
  }
}

run_t finish_run(run_t run) {
  await_call(run.program->trial, run.call);
  expect_result(run, ferry_call_result(run.call, 0));
  expect_mirror(run.program->trial, "an argument, after the call", run.input);
  return run;
}

ferry_call_t *run_warm(const program_t *program, int32_t count) {
  run_t run = run_program(program, count);
  release_now(run.call);
  run.call = start_call(program->trial, program->executable, run.arguments);
  return finish_run(run).call;
}
