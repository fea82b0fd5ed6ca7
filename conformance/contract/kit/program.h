// Compiled programs and their calls. The programs are those of programs.mlir.

#ifndef FERRY_CONFORMANCE_CONTRACT_KIT_PROGRAM_H
#define FERRY_CONFORMANCE_CONTRACT_KIT_PROGRAM_H

#include "conformance/contract/kit/script.h"

// Lengths of a program's tensor: one that a workgroup can loop over, and one that takes many.
enum { SMALL = 8, LARGE = 40001 };

typedef struct program {
  ferry_trial_t *trial;
  const char *name;
  size_t length;
  uint32_t (*model)(int32_t count, uint32_t element);
  ferry_executable_t *executable;
} program_t;

// A call, and what it was given.
typedef struct run {
  const program_t *program;
  int32_t count;
  mirror_t input;
  ferry_buffer_t *arguments[2];
  ferry_call_t *call;
} run_t;

// Whether the device steers loops and branches itself, in the trial's execution mode.
bool has_control_flow(const ferry_trial_t *trial);

// These compile in the trial's modes.
ferry_executable_t *compile_text(ferry_trial_t *trial, const char *text);
program_t *compile_program(ferry_trial_t *trial, const char *name, size_t length);

// Leaves the compiler this strategy, and readbacks for what it cannot do.
const program_t *compile_for(ferry_trial_t *trial, const char *name, ferry_strategy_t strategy);

// When the trial ends, a call is cancelled as well as released.
ferry_call_t *keep_call(ferry_trial_t *trial, ferry_call_t *call);
ferry_call_t *start_call(ferry_trial_t *trial, ferry_executable_t *executable,
                         ferry_buffer_t *const *arguments);
void await_call(ferry_trial_t *trial, ferry_call_t *call);

// New arguments, with no call yet.
run_t prepare_run(const program_t *program, int32_t count);
run_t start_run(const program_t *program, int32_t count);
void expect_result(run_t run, ferry_buffer_t *result);

// Waits, and checks the result and that the arguments are as they were.
run_t finish_run(run_t run);

static inline run_t run_program(const program_t *program, int32_t count) {
  return finish_run(start_run(program, count));
}

// A call of a program that has run before, and whose results were released.
ferry_call_t *run_warm(const program_t *program, int32_t count);

#endif  // FERRY_CONFORMANCE_CONTRACT_KIT_PROGRAM_H
