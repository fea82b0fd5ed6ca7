// Checks a plan once, at load, so that running it needs no checks.

#ifndef FERRY_EXEC_VERIFY_H
#define FERRY_EXEC_VERIFY_H

#include "exec/plan.h"

// Fails with FERRY_INVALID_ARGUMENT if an index or a slice is out of range, or if a thunk writes
// to a constant or an argument.
ferry_status_t ferry_plan_verify(const ferry_plan_t *plan);

static inline const char *ferry_thunk_location(const ferry_thunk_t *thunk) {
  return thunk->location ? thunk->location : "an unknown line";
}

// Says which thunk a failure is about. Consumes `status`; success passes through.
ferry_status_t ferry_thunk_blame(const ferry_thunk_t *thunk, ferry_status_t status);

// How many buffers a call of the plan has.
static inline size_t ferry_plan_buffer_count(const ferry_plan_t *plan) {
  return FERRY_BUFFER_FIRST_ARGUMENT + plan->arguments.count + plan->results.count;
}

#endif  // FERRY_EXEC_VERIFY_H
