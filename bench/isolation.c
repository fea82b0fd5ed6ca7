// The child sends its rows and its exit status in one message.

#include "bench/isolation.h"

#include <signal.h>

#include "base/thread.h"
#include "tools/worker.h"

typedef struct {
  const ferry_benchmark_t *benchmark;
  ferry_timing_t timing;
  size_t family;
} order_t;

static volatile sig_atomic_t interrupted, running_child;

static void interrupt(int number) {
  (void)number;
  interrupted = true;
  if (running_child) kill(running_child, SIGKILL);
}

void ferry_catch_interruption(void) { ferry_on_interrupt(interrupt); }

static void work(ferry_scope_t *scope, int channel, void *context) {
  ferry_on_interrupt(SIG_DFL);
  const order_t *order = context;
  json_t *rows = ferry_json_pack(scope, "[]");
  ferry_exit_t exit =
      ferry_benchmark_run(scope, order->benchmark, order->timing, order->family, rows);
  ferry_worker_send(scope, channel, ferry_json_pack(scope, "[i, O]", exit, rows));
}

static ferry_exit_t leave_unmeasured(ferry_scope_t *scope, const ferry_benchmark_t *benchmark,
                                     size_t family, json_t *rows) {
  static const char message[] = "not measured: the run was interrupted";
  ferry_json_append(scope, rows, ferry_failure_row(scope, benchmark, family, message));
  return FERRY_EXIT_INTERRUPTED;
}

ferry_exit_t ferry_benchmark_run_apart(ferry_scope_t *scope, const ferry_benchmark_t *benchmark,
                                       ferry_timing_t timing, size_t family, double timeout_seconds,
                                       json_t *rows) {
  if (interrupted) return leave_unmeasured(scope, benchmark, family, rows);
  uint64_t deadline = ferry_deadline_after(ferry_timeout_ns(timeout_seconds));
  ferry_worker_t *worker = ferry_worker_start(scope, work, &(order_t){benchmark, timing, family});
  running_child = worker->process;
  if (interrupted) kill(running_child, SIGKILL);
  json_t *answer = ferry_worker_receive(scope, worker, deadline);
  running_child = 0;  // before it is reaped, and its id can be another's
  const char *end = ferry_worker_end(scope, worker, deadline);
  // Even a whole answer is void if its process then crashed.
  if (answer && !end) {
    size_t index;
    json_t *row;
    json_array_foreach (json_array_get(answer, 1), index, row) ferry_json_append(scope, rows, row);
    return (ferry_exit_t)json_integer_value(json_array_get(answer, 0));
  }
  if (interrupted) return leave_unmeasured(scope, benchmark, family, rows);
  if (ferry_now_ns() >= deadline) {
    end = ferry_format(scope, "timed out after %g s; see --timeout", timeout_seconds);
  }
  if (!end) end = "the process exited without a result";
  ferry_tell("error", end);
  ferry_json_append(scope, rows, ferry_failure_row(scope, benchmark, family, end));
  return FERRY_EXIT_CHECK_FAILED;
}
