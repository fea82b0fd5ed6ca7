// Each trial has a scope of its own, and its verdict is whatever that scope raises.

#include "conformance/runner/trial.h"

#include "base/thread.h"
#include "base/writer.h"
#include "conformance/runner/judge.h"
#include "conformance/runner/test_file.h"
#include "tools/hold.h"
#include "tools/workload.h"

enum { FAILED_CHECKS_SHOWN = 8 };

const char *const ferry_outcome_names[FERRY_OUTCOME_COUNT] = {"pass", "fail", "unsupported",
                                                              "crash", "timeout"};

typedef struct {
  const ferry_rig_t *rig;
  const ferry_case_t *subject;
  ferry_trial_t trial;
  FERRY_LIST(ferry_check_info_t) checks;
  const ferry_check_info_t *visited;
} attempt_t;

static void copy_check(void *context) {
  attempt_t *attempt = context;
  ferry_scope_t *scope = attempt->trial.scope;
  ferry_check_info_t check = *attempt->visited;
  check.name = ferry_format(scope, "%s", check.name);
  check.label = ferry_format(scope, "%s", check.label);
  if (check.expected) {
    check.expected = ferry_arena_copy(&scope->arena, check.expected, check.expected_size, 1);
  }
  FERRY_PUSH(&scope->arena, attempt->checks, check);
}

// Nothing may be raised through the compiler.
static ferry_status_t keep_check(void *context, const ferry_check_info_t *check) {
  attempt_t *attempt = context;
  attempt->visited = check;
  return ferry_arena_run(&attempt->trial.scope->arena, copy_check, attempt);
}

// Only a refusal by the compiler is "unsupported". What it accepts must run.
static ferry_executable_t *compile(attempt_t *attempt) {
  ferry_trial_t *trial = &attempt->trial;
  const ferry_excerpt_t *program = &attempt->subject->program;
  ferry_bytes_t text = ferry_load_excerpt(trial->scope, program);
  ferry_compile_options_t options = trial->options;
  options.source_name = program->path;
  options.visit_check = keep_check;
  options.check_context = attempt;
  ferry_executable_t *executable;
  ferry_status_t status =
      ferry_compile(trial->device, text.data, text.length, &options, &executable);
  trial->unsupported = ferry_status_code(status) == FERRY_UNSUPPORTED;
  ferry_check(trial->scope, status);
  FERRY_HOLD(trial->scope, executable);
  return executable;
}

static void judge_checks(attempt_t *attempt, ferry_tensor_list_t results) {
  ferry_scope_t *scope = attempt->trial.scope;
  const ferry_excerpt_t *program = &attempt->subject->program;
  ferry_writer_t report = {.arena = &scope->arena};
  size_t failed = 0;
  FERRY_FOREACH (check, attempt->checks) {
    const ferry_tensor_t *actual = &results.items[check->result];
    ferry_tensor_t constant = {actual->info, check->expected,
                               .splat = check->expected_size < actual->info.byte_size};
    const char *wrong = ferry_judge(scope, check, program->signed_zeros, actual,
                                    check->expected ? &constant : actual + 1);
    if (!wrong || failed++ >= FAILED_CHECKS_SHOWN) continue;
    ferry_write(&report, "%s%s:%u: %s: %s", report.length ? "\n" : "", program->path, check->line,
                *check->label ? check->label : check->name, wrong);
  }
  if (failed > FAILED_CHECKS_SHOWN) {
    ferry_write(&report, "\nand %zu more checks", failed - FAILED_CHECKS_SHOWN);
  }
  if (failed) ferry_trial_fail(&attempt->trial, "%s", ferry_writer_text(&report));
}

static void run_program(attempt_t *attempt) {
  ferry_trial_t *trial = &attempt->trial;
  const char *disabled = attempt->subject->program.disabled;
  if (disabled && !attempt->rig->run_disabled) {
    ferry_trial_unsupported(trial, "its authors have disabled it (%s); --disabled runs it",
                            disabled);
  }
  ferry_workload_t workload = {.executable = compile(attempt)};
  if (!attempt->checks.count) ferry_trial_unsupported(trial, "its entry function has no check");
  if (ferry_executable_argument_count(workload.executable)) {
    ferry_trial_unsupported(trial, "its entry function takes arguments");
  }
  ferry_check(trial->scope, ferry_workload_call(&workload));
  FERRY_HOLD(trial->scope, workload.call);
  judge_checks(attempt, ferry_workload_results(trial->scope, &workload));
}

static void run_trial(ferry_scope_t *scope, void *context) {
  attempt_t *attempt = context;
  const ferry_rig_t *rig = attempt->rig;
  ferry_trial_t *trial = &attempt->trial;
  *trial = (ferry_trial_t){scope, rig->device, rig->config, .options = rig->options};
  const char *lack = ferry_why_no_memory(scope, rig->device, rig->options.memory);
  if (lack) ferry_trial_unsupported(trial, "%s", lack);
  if (attempt->subject->body) {
    trial->device = ferry_open_device(scope, rig->config.device);
    attempt->subject->body(trial);
  } else {
    run_program(attempt);
  }
}

ferry_verdict_t ferry_run_case(ferry_scope_t *scope, const ferry_rig_t *rig,
                               const ferry_case_t *subject) {
  attempt_t attempt = {.rig = rig, .subject = subject};
  uint64_t start = ferry_now_ns();
  ferry_status_t status = ferry_scope_run(run_trial, &attempt);
  double seconds = 1e-9 * (double)(ferry_now_ns() - start);
  if (!status) return (ferry_verdict_t){FERRY_OUTCOME_PASS, "", seconds};
  FERRY_HOLD(scope, status);
  return (ferry_verdict_t){
      attempt.trial.unsupported ? FERRY_OUTCOME_UNSUPPORTED : FERRY_OUTCOME_FAIL,
      ferry_status_message(status), seconds};
}
