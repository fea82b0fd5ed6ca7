// Benchmarks, and the rows of Google Benchmark's JSON that running one gives.

#ifndef FERRY_BENCH_SUITE_H
#define FERRY_BENCH_SUITE_H

#include "tools/json.h"
#include "tools/tracing.h"
#include "tools/workload.h"

typedef struct ferry_timing {
  double min_seconds;
  int repetitions;
  ferry_trace_request_t trace;  // of the set-up and one more call; what is timed is never traced
} ferry_timing_t;

// One run of one benchmark.
typedef struct ferry_trial {
  ferry_timing_t timing;
  ferry_tracing_t *tracing;  // NULL unless one is asked for
  json_t *rows;              // ferry_trial_time or ferry_trial_leave_untimed sets these
  json_t *fields;            // the benchmark sets these, which are added to each row
  const char *mismatch;  // the benchmark sets this if an answer was wrong, and no time is reported
  const char *skipped;   // why, if the device lacks what the benchmark needs
} ferry_trial_t;

typedef struct ferry_benchmark {
  const char *name;
  // Sets up, checks, and calls ferry_trial_time, in a scope of its own.
  void (*run)(ferry_scope_t *scope, const void *context, ferry_trial_t *trial);
  const void *context;
} ferry_benchmark_t;

typedef FERRY_LIST(ferry_benchmark_t) ferry_benchmark_list_t;

// A device that the scope holds. If it lacks the memory mode, the result is NULL and the trial is
// skipped, with the reason.
ferry_device_t *ferry_trial_open(ferry_scope_t *scope, ferry_trial_t *trial, const char *device,
                                 ferry_memory_t memory);

// Adds to what a reader of the time must be told.
void ferry_trial_label(ferry_scope_t *scope, ferry_trial_t *trial, const char *words);

// Sets the fields that every row has: the configuration, whether the answer is checked, and the
// labels that follow from those.
void ferry_trial_describe(ferry_scope_t *scope, ferry_trial_t *trial, ferry_device_t *device,
                          const ferry_config_t *config, bool checked);

// Sets the fields of a compiled program: its hashes, and the latest call's counters.
void ferry_trial_describe_call(ferry_scope_t *scope, ferry_trial_t *trial,
                               const ferry_workload_t *workload);

// Times `run`, which does the work `iterations` times and must not raise.
void ferry_trial_time(ferry_scope_t *scope, ferry_trial_t *trial,
                      ferry_status_t (*run)(void *context, uint64_t iterations), void *context);

// Instead of timing: gives the trial one row, with no time.
void ferry_trial_leave_untimed(ferry_scope_t *scope, ferry_trial_t *trial);

// Calls a ferry_workload_t `iterations` times: a `run` for the above.
ferry_status_t ferry_call_repeatedly(void *workload, uint64_t iterations);

// Appends one row for each repetition to `rows`. A failure is printed, and gives one row that has
// the message and no time. So does a skip, which alone is bad input, since nothing ran. `family`
// numbers the benchmark among those of its run.
ferry_exit_t ferry_benchmark_run(ferry_scope_t *scope, const ferry_benchmark_t *benchmark,
                                 ferry_timing_t timing, size_t family, json_t *rows);

// The one row of a benchmark that failed.
json_t *ferry_failure_row(ferry_scope_t *scope, const ferry_benchmark_t *benchmark, size_t family,
                          const char *message);

// A number in a row, or 0 if it has no such key.
double ferry_row_figure(const json_t *row, const char *key);

// Whether a row records a skip.
bool ferry_row_is_skipped(const json_t *row);

// Prints a row as one line.
void ferry_row_print(const json_t *row);

// {"context": {...}, "benchmarks": rows}.
json_t *ferry_benchmark_document(ferry_scope_t *scope, json_t *rows);

#endif  // FERRY_BENCH_SUITE_H
