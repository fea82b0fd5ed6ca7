// Ends a run whose time is up, or that Ctrl-C or SIGTERM interrupts.

#ifndef FERRY_TOOLS_RUN_WATCHDOG_H
#define FERRY_TOOLS_RUN_WATCHDOG_H

#include "tools/scope.h"

// Calls `body` in a scope of its own, and raises what it raises. If it has to be stopped, this says
// why and ends the process: by the signal, or after a time-out with FERRY_EXIT_CHECK_FAILED.
void ferry_run_watched(ferry_scope_t *scope, double timeout_seconds,
                       void (*body)(ferry_scope_t *scope, void *context), void *context);

#endif  // FERRY_TOOLS_RUN_WATCHDOG_H
