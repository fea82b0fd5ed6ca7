// The process's handlers for custom calls.

#ifndef FERRY_EXEC_HANDLERS_H
#define FERRY_EXEC_HANDLERS_H

#include "ferry/custom_call.h"
#include "ferry/target.h"

// NULL if there is none. A handler lasts as long as the process.
const ferry_handler_t *ferry_handler_find(const char *target, ferry_dialect_t dialect);

// The same for a program that is being loaded, where a missing handler is FERRY_UNSUPPORTED.
ferry_status_t ferry_handler_require(const char *target, ferry_dialect_t dialect,
                                     const char *location, const ferry_handler_t **out_handler);

#endif  // FERRY_EXEC_HANDLERS_H
