// Tests of the rows that a benchmark gives, and that Google Benchmark's traps stay closed.

#include "bench/suite.h"

#include "tools/testing.h"

typedef struct {
  int failing_batch;  // counted from 1; 0 for none
  const char *mismatch;
  ferry_exit_t exit;
} case_t;

typedef struct {
  int batches_left;
  uint64_t last_batch;
} work_t;

static work_t work;

static ferry_status_t run_batch(void *context __attribute__((unused)), uint64_t iterations) {
  work.last_batch = 0;
  for (volatile uint64_t i = 0; i < iterations; i++) work.last_batch++;
  return --work.batches_left ? NULL : ferry_fail(FERRY_DEVICE_FAILED, "the device is lost");
}

static void run_case(ferry_scope_t *scope, const void *context, ferry_trial_t *trial) {
  const case_t *c = context;
  work = (work_t){.batches_left = c->failing_batch};
  trial->fields = ferry_json_pack(scope, "{s:I, s:i}", "large", (1LL << 53) + 1, "zero", 0);
  ferry_trial_time(scope, trial, run_batch, NULL);
  trial->mismatch = c->mismatch;
}

static json_t *rows_of(ferry_scope_t *scope, const case_t *c, double min_seconds) {
  json_t *rows = ferry_json_pack(scope, "[]");
  ferry_benchmark_t benchmark = {"micro/a", run_case, c};
  assert_int_equal(ferry_benchmark_run(scope, &benchmark,
                                       (ferry_timing_t){min_seconds, .repetitions = 3}, 7, rows),
                   c->exit);
  return rows;
}

static const char *describe_rows(ferry_scope_t *scope, const void *c) {
  json_t *rows = rows_of(scope, c, 1e-3);
  const char *name;
  json_int_t index, iterations, large, zero;
  double time;
  ferry_json_unpack(scope, "rows", rows, "[{}, {}, {s:s, s:I, s:I, s:F, s:I, s:I}!]", "name", &name,
                    "repetition_index", &index, "iterations", &iterations, "real_time", &time,
                    "large", &large, "zero", &zero);
  assert_int_equal(iterations, work.last_batch);
  assert_true(time > 0);
  return ferry_format(scope, "%s %lld %lld %lld", name, index, large, zero);
}

static const char *error_of(ferry_scope_t *scope, const void *c) {
  json_t *rows = rows_of(scope, c, 1e-12);  // so that each repetition is one batch
  const char *message;
  ferry_json_unpack(scope, "rows", rows, "[{s:s}!]", "error_message", &message);
  assert_true(json_number_value(json_object_get(json_array_get(rows, 0), "real_time")) == 0);
  return message;
}

TEST(repetitions_keep_their_name_and_exact_counters) {
  assert_gives(describe_rows, &(case_t){0}, "micro/a 2 9007199254740993 0");
}

TEST(a_failure_in_any_repetition_leaves_one_row_and_no_time) {
  for (int batch = 1; batch <= 3; batch++) {
    assert_gives(error_of, (&(case_t){batch, NULL, FERRY_EXIT_DEVICE}), "the device is lost");
  }
}

TEST(a_wrong_answer_after_timing_voids_the_times) {
  assert_gives(error_of, (&(case_t){0, "2 is not 3", FERRY_EXIT_CHECK_FAILED}), "2 is not 3");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(repetitions_keep_their_name_and_exact_counters),
      cmocka_unit_test(a_failure_in_any_repetition_leaves_one_row_and_no_time),
      cmocka_unit_test(a_wrong_answer_after_timing_voids_the_times),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
