// Callees: all that a host handler needs in order to run one of its computations.
//
// Each belongs to the calling program's frame and is made with it. So running one allocates
// nothing and waits for nothing that another call holds, however deeply computations nest.

#ifndef FERRY_EXEC_CALLEE_H
#define FERRY_EXEC_CALLEE_H

#include "exec/executor.h"
#include "exec/frame.h"

// The executable must outlive the callee, which needs ferry_callee_destroy even if this fails.
ferry_status_t ferry_callee_create(const ferry_executable_t *executable, ferry_ledger_t *ledger,
                                   ferry_callee_t **out_callee);

// Accepts NULL.
void ferry_callee_destroy(ferry_callee_t *callee);

// Counts its memory towards the ledger's peak.
void ferry_callee_hold(const ferry_callee_t *callee, ferry_ledger_t *ledger);

// Runs the computation to its end as a part of `run`, with `site` paying for its round trips.
ferry_status_t ferry_callee_run(ferry_callee_t *callee, ferry_run_t *run, uint32_t site,
                                const void *const *arguments, void *const *results);

#endif  // FERRY_EXEC_CALLEE_H
