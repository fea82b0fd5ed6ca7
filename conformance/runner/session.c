// Listing, running and serving cases. results/conform.schema.json describes the JSON.

#include "conformance/runner/session.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/file.h"
#include "tools/report.h"

static json_t *case_json(ferry_scope_t *scope, const ferry_case_t *subject) {
  return ferry_json_pack(scope, "{s:O, s:O, s:O}",                                 //
                         "name", ferry_json_text(scope, subject->name),            //
                         "operation", ferry_json_text(scope, subject->operation),  //
                         "element", ferry_json_text(scope, subject->element));
}

static json_t *result_json(ferry_scope_t *scope, const ferry_case_t *subject,
                           ferry_verdict_t verdict) {
  json_t *row = case_json(scope, subject);
  ferry_json_update(scope, row,
                    ferry_json_pack(scope, "{s:s, s:O, s:f}",                            //
                                    "status", ferry_outcome_names[verdict.outcome],      //
                                    "message", ferry_json_text(scope, verdict.message),  //
                                    "seconds", verdict.seconds));
  return row;
}

static json_t *config_json(ferry_scope_t *scope, const ferry_rig_t *rig) {
  return ferry_report_config(scope,
                             &(ferry_workload_t){.config = rig->config, .device = rig->device});
}

void ferry_list_cases(ferry_scope_t *scope, ferry_config_t config, ferry_suite_t suite,
                      const char *json) {
  if (!json) {
    FERRY_FOREACH (subject, suite) puts(subject->name);
    return;
  }
  json_t *rows = ferry_json_pack(scope, "[]");
  FERRY_FOREACH (subject, suite) ferry_json_append(scope, rows, case_json(scope, subject));
  ferry_json_save(scope, json,
                  ferry_json_pack(scope, "{s:{s:O, s:s, s:s, s:s}, s:O}", "config", "device",
                                  ferry_json_text(scope, config.device), "memory", config.memory,
                                  "detensor", config.detensor, "exec", config.exec, "cases", rows));
}

static void save_report(ferry_scope_t *scope, const ferry_rig_t *rig, const size_t *counts,
                        json_t *rows, const char *path) {
  json_t *summary = ferry_json_pack(scope, "{}");
  for (size_t i = 0; i < FERRY_OUTCOME_COUNT; i++) {
    json_int_t count = (json_int_t)counts[i];
    ferry_json_update(scope, summary,
                      ferry_json_pack(scope, "{s:I}", ferry_outcome_names[i], count));
  }
  ferry_json_save(scope, path,
                  ferry_json_pack(scope, "{s:O, s:i, s:[O], s:O}", "summary", summary, "not_run", 0,
                                  "configs", config_json(scope, rig), "cases", rows));
}

ferry_exit_t ferry_run_cases(ferry_scope_t *scope, ferry_rig_t rig, ferry_suite_t suite,
                             const char *json) {
  rig.device = ferry_open_device(scope, rig.config.device);
  size_t counts[FERRY_OUTCOME_COUNT] = {0};
  json_t *rows = ferry_json_pack(scope, "[]");
  FERRY_FOREACH (subject, suite) {
    ferry_verdict_t verdict = ferry_run_case(scope, &rig, subject);
    counts[verdict.outcome]++;
    ferry_json_append(scope, rows, result_json(scope, subject, verdict));
    printf("%-11s %s%s%s\n", ferry_outcome_names[verdict.outcome], subject->name,
           *verdict.message ? ": " : "", verdict.message);
    fflush(stdout);  // or a crash would take these lines with it
  }
  printf("%zu passed, %zu failed, %zu unsupported\n", counts[FERRY_OUTCOME_PASS],
         counts[FERRY_OUTCOME_FAIL], counts[FERRY_OUTCOME_UNSUPPORTED]);
  if (json) save_report(scope, &rig, counts, rows, json);
  if (counts[FERRY_OUTCOME_FAIL]) return FERRY_EXIT_CHECK_FAILED;
  if (!counts[FERRY_OUTCOME_PASS]) ferry_refuse(scope, "every case was unsupported");
  return FERRY_EXIT_SUCCESS;
}

typedef struct {
  const ferry_rig_t *rig;
  const ferry_case_t *subject;
  int channel;
} request_t;

static void reply(ferry_scope_t *scope, int channel, const json_t *value) {
  if (dprintf(channel, "%s\n", ferry_json_line(scope, value)) < 0) {
    ferry_check(scope, ferry_fail_errno("write", "to standard output"));
  }
}

static void answer(ferry_scope_t *scope, void *context) {
  const request_t *request = context;
  ferry_verdict_t verdict = ferry_run_case(scope, request->rig, request->subject);
  reply(scope, request->channel, result_json(scope, request->subject, verdict));
}

ferry_exit_t ferry_serve_cases(ferry_scope_t *scope, ferry_rig_t rig, ferry_suite_t suite) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // a case that hangs must not outlive its supervisor
  // Whatever a vendor's library prints goes to standard error, clear of the replies.
  int channel = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  if (channel < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
    ferry_check(scope, ferry_fail_errno("redirect", "standard output"));
  }
  rig.device = ferry_open_device(scope, rig.config.device);
  reply(scope, channel, config_json(scope, &rig));
  for (char line[32]; fgets(line, sizeof line, stdin);) {
    char *end;
    size_t index = strtoul(line, &end, 10);
    if (end == line || index >= suite.count) {
      ferry_refuse(scope, "expected the position of a case, below %zu", suite.count);
    }
    ferry_check(scope, ferry_scope_run(answer, &(request_t){&rig, &suite.items[index], channel}));
  }
  return FERRY_EXIT_SUCCESS;
}
