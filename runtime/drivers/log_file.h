// The file behind $FERRY_DRIVER_LOG, and how calls and commands read in it.

#ifndef FERRY_DRIVERS_LOG_FILE_H
#define FERRY_DRIVERS_LOG_FILE_H

#include <inttypes.h>

#include "base/macros.h"
#include "ferry/driver.h"

// A range reads "s2[64,+16]", with a "w" after it if it is written.
#define FERRY_LOG_RANGE_FORMAT "s%u[%" PRIu64 ",+%" PRIu64 "]%s"
#define FERRY_LOG_RANGE(range) \
  (range)->slot, (range)->offset, (range)->length, (range)->written ? "w" : ""

#define FERRY_LOG_ALLOCATION_FORMAT "%p (%zu bytes, %s)"
#define FERRY_LOG_ALLOCATION(allocation) \
  (allocation)->handle, (allocation)->size, ferry_memory_name((allocation)->memory)

// The number that pairs a call's line with its outcome's.
typedef unsigned long ferry_log_call_t;

// Appends to this file for the rest of the process, unless one is open already.
ferry_status_t ferry_log_open(const char *path);

// Each of these writes a call that is about to be made. Nothing is buffered.
ferry_log_call_t ferry_log_call(const char *format, ...) FERRY_PRINTF(1);
ferry_log_call_t ferry_log_commands(ferry_command_body_t commands, const char *format, ...)
    FERRY_PRINTF(2);
ferry_log_call_t ferry_log_table(const ferry_allocation_t *const *table, size_t count,
                                 const char *format, ...) FERRY_PRINTF(3);

// Each of these writes a call's outcome, and returns `status`. The text describes a success.
ferry_status_t ferry_log_outcome(ferry_log_call_t call, ferry_status_t status);
ferry_status_t ferry_log_result(ferry_log_call_t call, ferry_status_t status, const char *format,
                                ...) FERRY_PRINTF(3);

// Gives dispatches of `kernel` its symbol, until its library is forgotten.
void ferry_log_name_kernel(const void *library, const void *kernel, const char *symbol);
void ferry_log_forget_library(const void *library);

#endif  // FERRY_DRIVERS_LOG_FILE_H
