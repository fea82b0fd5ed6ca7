// Timeline semaphores, as the host's threads see them.

#include "base/thread.h"
#include "conformance/contract/kit/kit.h"

enum { MILLISECOND = 1000000, WAITERS = 12 };

static uint64_t value_of(ferry_trial_t *trial, ferry_semaphore_t *semaphore) {
  uint64_t value;
  EXPECT_OK(ferry_semaphore_query(semaphore, &value));
  return value;
}

FERRY_CASE(semaphore, starts_at_its_value_and_only_rises) {
  ferry_semaphore_t *semaphore;
  EXPECT_OK(ferry_semaphore_create(trial->device, 5, &semaphore));
  KEEP(semaphore);
  EXPECT_CODE(ferry_semaphore_signal(semaphore, 5), FERRY_INVALID_ARGUMENT);
  EXPECT_CODE(ferry_semaphore_signal(semaphore, 4), FERRY_INVALID_ARGUMENT);
  EXPECT_EQUAL("the value", value_of(trial, semaphore), 5);
}

FERRY_CASE(semaphore, has_64_bits) {
  static const uint64_t values[] = {1ULL << 32, (1ULL << 63) + 1, UINT64_MAX};
  ferry_semaphore_t *semaphore = new_semaphore(trial);
  for (size_t i = 0; i < FERRY_COUNT_OF(values); i++) {
    EXPECT_CODE(ferry_semaphore_wait(semaphore, values[i], 0), FERRY_TIMEOUT);
    EXPECT_OK(submit(trial->device, NO_WAIT, NULL, NULL, 0, AT(semaphore, values[i])));
    await(trial, AT(semaphore, values[i] - 1));
    EXPECT_EQUAL("the value", value_of(trial, semaphore), values[i]);
  }
}

FERRY_CASE(semaphore, a_wait_for_a_value_that_was_reached_returns) {
  ferry_semaphore_t *semaphore = new_semaphore(trial);
  EXPECT_OK(ferry_semaphore_wait(semaphore, 0, 0));
  EXPECT_OK(ferry_semaphore_signal(semaphore, 10));
  EXPECT_OK(ferry_semaphore_wait(semaphore, 3, 0));
  EXPECT_OK(ferry_semaphore_wait(semaphore, 10, FERRY_FOREVER));
}

FERRY_CASE(semaphore, a_time_out_never_comes_early_and_does_no_harm) {
  ferry_semaphore_t *semaphore = new_semaphore(trial);
  for (uint64_t timeout = 0; timeout <= 10 * MILLISECOND; timeout = 100 * timeout + 999) {
    uint64_t start = ferry_now_ns();
    EXPECT_CODE(ferry_semaphore_wait(semaphore, 1, timeout), FERRY_TIMEOUT);
    uint64_t waited = ferry_now_ns() - start;
    FERRY_EXPECT(waited >= timeout, "expected a wait of at least %" PRIu64 " ns, got %" PRIu64,
                 timeout, waited);
  }
  EXPECT_OK(ferry_semaphore_signal(semaphore, 1));
  EXPECT_OK(ferry_semaphore_wait(semaphore, 1, 0));
}

FERRY_CASE(semaphore, any_needs_one_timepoint_and_all_needs_each) {
  const ferry_timepoint_t both[] = {{new_semaphore(trial), 2}, {new_semaphore(trial), 1}};
  EXPECT_CODE(ferry_semaphore_wait_any(both, 0, 0), FERRY_INVALID_ARGUMENT);
  EXPECT_OK(ferry_semaphore_signal(both[0].semaphore, 1));
  EXPECT_CODE(ferry_semaphore_wait_any(both, 2, MILLISECOND), FERRY_TIMEOUT);
  EXPECT_OK(ferry_semaphore_signal(both[1].semaphore, 1));
  EXPECT_OK(ferry_semaphore_wait_any(both, 2, 0));
  EXPECT_CODE(ferry_semaphore_wait_all(both, 2, MILLISECOND), FERRY_TIMEOUT);
  EXPECT_OK(ferry_semaphore_signal(both[0].semaphore, 3));
  EXPECT_OK(ferry_semaphore_wait_all(both, 2, 0));
}

FERRY_CASE(semaphore, the_first_failure_lasts_and_spares_what_was_reached) {
  ferry_semaphore_t *failed = new_semaphore(trial);
  EXPECT_OK(ferry_semaphore_signal(failed, 1));
  ferry_semaphore_fail(failed, ferry_fail(FERRY_IO_ERROR, "first"));
  ferry_semaphore_fail(failed, ferry_fail(FERRY_INTERNAL, "second"));
  uint64_t value;
  EXPECT_CODE(ferry_semaphore_query(failed, &value), FERRY_IO_ERROR);
  EXPECT_CODE(ferry_semaphore_signal(failed, 2), FERRY_IO_ERROR);
  EXPECT_OK(ferry_semaphore_wait(failed, 1, 0));
  const ferry_timepoint_t both[] = {{new_semaphore(trial), 1}, {failed, 2}};
  EXPECT_CODE(ferry_semaphore_wait_all(both, 2, patience_ns()), FERRY_IO_ERROR);
  EXPECT_CODE(ferry_semaphore_wait_any(both, 2, patience_ns()), FERRY_IO_ERROR);
}

// --- Threads. The last one signals, and the others wait. ---

typedef struct {
  ferry_semaphore_t *rising;
  ferry_semaphore_t *answers[WAITERS];  // each waiter raises its own to 1 before its wait, 2 after
  size_t signals;                       // after this many, the semaphore fails
} crowd_t;

static ferry_status_t wake_in_turn(const crowd_t *crowd) {
  for (size_t i = 0; i < WAITERS; i++)
    FERRY_TRY(ferry_semaphore_wait(crowd->answers[i], 1, patience_ns()));
  for (size_t i = 0; i < crowd->signals; i++) {
    FERRY_TRY(ferry_semaphore_signal(crowd->rising, i + 1));
    FERRY_TRY(ferry_semaphore_wait(crowd->answers[i], 2, patience_ns()));
  }
  ferry_semaphore_fail(crowd->rising, ferry_fail(FERRY_IO_ERROR, "no more"));
  return NULL;
}

static ferry_status_t join_crowd(void *context, size_t number) {
  const crowd_t *crowd = context;
  if (number == WAITERS) return wake_in_turn(crowd);
  FERRY_TRY(ferry_semaphore_signal(crowd->answers[number], 1));
  ferry_status_t status = ferry_semaphore_wait(crowd->rising, number + 1, patience_ns());
  if (number >= crowd->signals) {
    if (!status) return ferry_fail(FERRY_DEVICE_FAILED, "expected the failure, got success");
    if (ferry_status_code(status) != FERRY_IO_ERROR) return status;
    ferry_status_free(status);
    return NULL;
  }
  FERRY_TRY(status);
  uint64_t value;
  FERRY_TRY(ferry_semaphore_query(crowd->rising, &value));
  FERRY_TRY(ferry_semaphore_signal(crowd->answers[number], 2));
  if (value == number + 1) return NULL;
  return ferry_fail(FERRY_DEVICE_FAILED, "expected to wake at %zu, but woke at %" PRIu64,
                    number + 1, value);
}

static void wake_crowd(ferry_trial_t *trial, size_t signals) {
  crowd_t crowd = {new_semaphore(trial), .signals = signals};
  for (size_t i = 0; i < WAITERS; i++) crowd.answers[i] = new_semaphore(trial);
  run_threads(trial, WAITERS + 1, join_crowd, &crowd);
}
VARIANT(semaphore, many_waiters, each_wake_at_their_own_value, wake_crowd(trial, WAITERS))
VARIANT(semaphore, many_waiters, all_wake_for_a_failure, wake_crowd(trial, 0))
VARIANT(semaphore, many_waiters, wake_for_a_value_or_else_a_failure, wake_crowd(trial, WAITERS / 2))

enum { ROUNDS = 300, CHOICES = 4 };

typedef struct {
  ferry_semaphore_t *questions[CHOICES], *answer;
} dialogue_t;

// Thread 0 signals one of several semaphores, just as thread 1 starts to wait for any of them.
static ferry_status_t converse(void *context, size_t number) {
  const dialogue_t *dialogue = context;
  for (uint64_t round = 1; round <= ROUNDS; round++) {
    if (number == 0) {
      FERRY_TRY(ferry_semaphore_signal(dialogue->questions[round % CHOICES], round));
      FERRY_TRY(ferry_semaphore_wait(dialogue->answer, round, patience_ns()));
      continue;
    }
    ferry_timepoint_t choices[CHOICES];
    for (int i = 0; i < CHOICES; i++) choices[i] = AT(dialogue->questions[i], round);
    FERRY_TRY(ferry_semaphore_wait_any(choices, CHOICES, patience_ns()));
    FERRY_TRY(ferry_semaphore_signal(dialogue->answer, round));
  }
  return NULL;
}

FERRY_CASE(semaphore, a_wait_for_any_misses_no_signal) {
  dialogue_t dialogue = {.answer = new_semaphore(trial)};
  for (int i = 0; i < CHOICES; i++) dialogue.questions[i] = new_semaphore(trial);
  run_threads(trial, 2, converse, &dialogue);
  EXPECT_EQUAL("the rounds that were answered", value_of(trial, dialogue.answer), ROUNDS);
}

// In each round, every thread signals its own semaphore and then waits for all of them.
static ferry_status_t meet(void *context, size_t number) {
  ferry_semaphore_t *const *semaphores = context;
  for (uint64_t round = 1; round <= ROUNDS; round++) {
    ferry_timepoint_t all[CHOICES];
    for (int i = 0; i < CHOICES; i++) all[i] = AT(semaphores[i], round);
    FERRY_TRY(ferry_semaphore_signal(semaphores[number], round));
    FERRY_TRY(ferry_semaphore_wait_all(all, CHOICES, patience_ns()));
    for (int i = 0; i < CHOICES; i++) {
      FERRY_TRY(ferry_status_prefix(ferry_semaphore_wait(semaphores[i], round, 0),
                                    "the wait for all returned early"));
    }
  }
  return NULL;
}

FERRY_CASE(semaphore, a_wait_for_all_misses_no_signal_and_is_never_early) {
  ferry_semaphore_t *semaphores[CHOICES];
  for (int i = 0; i < CHOICES; i++) semaphores[i] = new_semaphore(trial);
  run_threads(trial, CHOICES, meet, semaphores);
}
