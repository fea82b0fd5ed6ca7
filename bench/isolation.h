// Running a benchmark in a process of its own.

#ifndef FERRY_BENCH_ISOLATION_H
#define FERRY_BENCH_ISOLATION_H

#include "bench/suite.h"

// From now on, Ctrl-C or SIGTERM ends the benchmark that is running. It and every later one get a
// failure for a row, and FERRY_EXIT_INTERRUPTED.
void ferry_catch_interruption(void);

// ferry_benchmark_run in a child, whose crash, or failure to end within `timeout_seconds`, is one
// more failed check. The caller must not have used a GPU's driver.
ferry_exit_t ferry_benchmark_run_apart(ferry_scope_t *scope, const ferry_benchmark_t *benchmark,
                                       ferry_timing_t timing, size_t family, double timeout_seconds,
                                       json_t *rows);

#endif  // FERRY_BENCH_ISOLATION_H
