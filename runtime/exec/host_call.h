// Custom calls with a host handler.

#ifndef FERRY_EXEC_HOST_CALL_H
#define FERRY_EXEC_HOST_CALL_H

#include "exec/executor.h"
#include "exec/frame.h"
#include "exec/program.h"

// Copies the operands to the host, waits, runs the handler, and issues the copies of its results.
ferry_status_t ferry_run_host_call(ferry_run_t *run, ferry_frame_t *frame,
                                   const ferry_host_call_t *host_call);

#endif  // FERRY_EXEC_HOST_CALL_H
