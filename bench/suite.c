// Running a benchmark, and making Google Benchmark's report of it safe to consume.

#include "bench/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/provenance.h"
#include "bench/timer.h"
#include "tools/report.h"

ferry_device_t *ferry_trial_open(ferry_scope_t *scope, ferry_trial_t *trial, const char *device,
                                 ferry_memory_t memory) {
  ferry_device_t *opened = ferry_open_device(scope, device);
  trial->skipped = ferry_why_no_memory(scope, opened, memory);
  return trial->skipped ? NULL : opened;
}

void ferry_trial_label(ferry_scope_t *scope, ferry_trial_t *trial, const char *words) {
  const char *so_far = ferry_json_field(trial->fields, "label");
  ferry_json_update(scope, trial->fields,
                    ferry_json_pack(scope, "{s:s++}", "label", so_far, *so_far ? "; " : "", words));
}

void ferry_trial_describe(ferry_scope_t *scope, ferry_trial_t *trial, ferry_device_t *device,
                          const ferry_config_t *config, bool checked) {
  json_t *facts = ferry_report_config(scope, &(ferry_workload_t){*config, .device = device});
  ferry_json_update(scope, facts, ferry_describe_tools(scope, device, config->saved));
  ferry_json_update(scope, trial->fields,
                    ferry_json_pack(scope, "{s:O, s:s}", "config", facts, "check",
                                    checked ? "passed" : "unchecked"));
  const char *caveat = ferry_json_field(facts, "caveat");
  if (!checked) ferry_trial_label(scope, trial, "unchecked");
  if (*caveat) ferry_trial_label(scope, trial, caveat);
}

void ferry_trial_describe_call(ferry_scope_t *scope, ferry_trial_t *trial,
                               const ferry_workload_t *workload) {
  ferry_json_update(scope, trial->fields, ferry_describe_work(scope, workload));
  ferry_json_update(scope, trial->fields, ferry_report_counters(scope, workload->call));
}

ferry_status_t ferry_call_repeatedly(void *workload, uint64_t iterations) {
  for (uint64_t i = 0; i < iterations; i++) FERRY_TRY(ferry_workload_call(workload));
  return NULL;
}

static json_t *parse_report(ferry_scope_t *scope, char *text, const char *key) {
  static const char origin[] = "Google Benchmark's report";
  ferry_defer(scope, free, text);
  json_t *value;
  ferry_json_unpack(scope, origin,
                    ferry_json_parse(scope, origin, (ferry_bytes_t){text, strlen(text)}), "{s:o}",
                    key, &value);
  return value;
}

void ferry_trial_time(ferry_scope_t *scope, ferry_trial_t *trial,
                      ferry_status_t (*run)(void *, uint64_t), void *context) {
  if (trial->tracing) {
    ferry_check(scope, run(context, 1));
    ferry_trace_stop(trial->tracing->trace);
  }
  ferry_timer_t timer = {run, context, trial->timing.min_seconds, trial->timing.repetitions};
  char *report;
  ferry_check(scope, ferry_timer_measure(&timer, &report));
  trial->rows = ferry_json_pack(scope, "[]");
  size_t index;
  json_t *row;
  json_t *rows = parse_report(scope, report, "benchmarks");
  // Means and deviations are left out, because some consumers take them for more timings.
  json_array_foreach (rows, index, row) {
    if (!json_object_get(row, "aggregate_name")) ferry_json_append(scope, trial->rows, row);
  }
  if (json_array_size(trial->rows) != (size_t)timer.repetitions) {
    ferry_refuse(scope, "Google Benchmark gave no times; unset any BENCHMARK_* variable");
  }
}

// compare.py crashes on a row without these keys. It pairs only rows of one unit, so with a unit
// that no timed row has, a failure cannot pass for a speed-up.
static json_t *untimed_row(ferry_scope_t *scope) {
  return ferry_json_pack(scope, "{s:i, s:i, s:i, s:s}", "iterations", 0, "real_time", 0, "cpu_time",
                         0, "time_unit", "s");
}

void ferry_trial_leave_untimed(ferry_scope_t *scope, ferry_trial_t *trial) {
  trial->rows = ferry_json_pack(scope, "[O]", untimed_row(scope));
}

// Google Benchmark adds suffixes such as "/real_time" to a name, so it is never given ours.
static json_t *identify(ferry_scope_t *scope, const ferry_benchmark_t *benchmark, size_t family) {
  json_t *name = ferry_json_text(scope, benchmark->name);
  return ferry_json_pack(scope, "{s:O, s:I, s:O, s:s}", "name", name, "family_index",
                         (json_int_t)family, "run_name", name, "run_type", "iteration");
}

json_t *ferry_failure_row(ferry_scope_t *scope, const ferry_benchmark_t *benchmark, size_t family,
                          const char *message) {
  json_t *row = identify(scope, benchmark, family);
  ferry_json_update(scope, row,
                    ferry_json_pack(scope, "{s:b, s:O}", "error_occurred", true, "error_message",
                                    ferry_json_text(scope, message)));
  ferry_json_update(scope, row, untimed_row(scope));
  return row;
}

typedef struct {
  const ferry_benchmark_t *benchmark;
  ferry_timing_t timing;
  json_t *identity;
  json_t *rows;
  bool wrong;
  bool skipped;
} job_t;

static void run_trial(ferry_scope_t *scope, void *context) {
  job_t *job = context;
  ferry_trial_t trial = {.timing = job->timing, .fields = ferry_json_pack(scope, "{}")};
  trial.tracing = ferry_start_tracing(scope, job->timing.trace);
  job->benchmark->run(scope, job->benchmark->context, &trial);
  job->wrong = trial.mismatch;
  if (job->wrong) ferry_refuse(scope, "%s", trial.mismatch);
  job->skipped = trial.skipped;
  if (job->skipped) {
    ferry_trial_leave_untimed(scope, &trial);
    trial.fields =
        ferry_json_pack(scope, "{s:b, s:s}", "skipped", true, "skip_message", trial.skipped);
  } else if (trial.tracing) {
    ferry_json_update(scope, trial.fields, ferry_finish_tracing(scope, trial.tracing));
  }
  size_t index;
  json_t *row;
  json_array_foreach (trial.rows, index, row) {
    ferry_json_update(scope, row, job->identity);
    ferry_json_update(scope, row, trial.fields);
    ferry_json_append(scope, job->rows, row);
  }
}

ferry_exit_t ferry_benchmark_run(ferry_scope_t *scope, const ferry_benchmark_t *benchmark,
                                 ferry_timing_t timing, size_t family, json_t *rows) {
  job_t job = {benchmark, timing, identify(scope, benchmark, family), .rows = rows};
  ferry_status_t status = ferry_scope_run(run_trial, &job);
  if (!status) return job.skipped ? FERRY_EXIT_BAD_INPUT : FERRY_EXIT_SUCCESS;

  const char *message = ferry_format(scope, "%s", ferry_status_message(status));
  ferry_exit_t exit = ferry_report_failure(status);
  ferry_json_append(scope, rows, ferry_failure_row(scope, benchmark, family, message));
  return job.wrong ? FERRY_EXIT_CHECK_FAILED : exit;
}

bool ferry_row_is_skipped(const json_t *row) { return json_object_get(row, "skipped"); }

double ferry_row_figure(const json_t *row, const char *key) {
  return json_number_value(json_object_get(row, key));
}

static void print_figures(const json_t *row) {
  static const struct {
    const char *key;
    double scale;
    const char *unit;
  } extras[] = {{"bytes_per_second", 1e-9, "GB/s"},
                {"ratio_to_device_local", 1, "of device-local"},
                {"flop_per_second", 1e-9, "GFLOP/s"},
                {"marginal_time", 1e-3, "us for one more"},
                {"baseline_time", 1e-3, "us for the baseline"}};
  double time = ferry_row_figure(row, "real_time"), items = ferry_row_figure(row, "items_per_call");
  if (time > 0) printf("%14.6f ms", 1e-6 * time);
  if (items > 0) printf("  %.3f us each", 1e-3 * time / items);
  for (size_t i = 0; i < FERRY_COUNT_OF(extras); i++) {
    double value = ferry_row_figure(row, extras[i].key);
    if (value > 0) printf("  %.3f %s", extras[i].scale * value, extras[i].unit);
  }
  if (json_object_get(row, "model"))
    printf("%8.0f round trips", ferry_row_figure(row, "round_trips"));
}

void ferry_row_print(const json_t *row) {
  const char *label = ferry_json_field(row, "label");
  printf("%-56s", ferry_json_field(row, "name"));
  print_figures(row);
  if (*label) printf("  %s", label);
  if (ferry_row_is_skipped(row)) {
    printf("     skipped: %s", ferry_json_field(row, "skip_message"));
  } else if (json_object_get(row, "error_occurred")) {
    printf("      FAILED");
  }
  printf("\n");
  fflush(stdout);
}

json_t *ferry_benchmark_document(ferry_scope_t *scope, json_t *rows) {
  char *report;
  ferry_check(scope, ferry_timer_describe_machine(&report));
  json_t *context = parse_report(scope, report, "context");
  ferry_json_update(scope, context, ferry_describe_build_and_machine(scope));
  ferry_json_update(scope, context, ferry_json_pack(scope, "{s:b}", "complete", true));
  return ferry_json_pack(scope, "{s:O, s:O}", "context", context, "benchmarks", rows);
}
