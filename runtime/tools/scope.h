// An arena that also releases resources, so that the tools can be straight-line code.
//
// A function that takes a scope allocates in it, and fails by returning straight from the
// enclosing ferry_scope_run. Whatever it acquires it hands to ferry_defer, so nothing leaks.

#ifndef FERRY_TOOLS_SCOPE_H
#define FERRY_TOOLS_SCOPE_H

#include "base/arena.h"
#include "ferry/status.h"

typedef struct ferry_scope {
  ferry_arena_t arena;
  struct ferry_cleanup *cleanups;                    // the latest first
  FERRY_LIST(const struct ferry_file_view *) files;  // that are mapped
} ferry_scope_t;

// Calls `body` in a new scope, releases all that the scope holds, and returns what was raised.
ferry_status_t ferry_scope_run(void (*body)(ferry_scope_t *scope, void *context), void *context);

// Calls `release(resource)` when the scope ends, or at once if there is no memory to note it.
void ferry_defer(ferry_scope_t *scope, void (*release)(void *resource), void *resource);

// Raises `status` if it is a failure.
void ferry_check(ferry_scope_t *scope, ferry_status_t status);

// Raises FERRY_INVALID_ARGUMENT.
_Noreturn void ferry_refuse(ferry_scope_t *scope, const char *format, ...) FERRY_PRINTF(2);

// Text that lives as long as the scope.
char *ferry_format(ferry_scope_t *scope, const char *format, ...) FERRY_PRINTF(2)
    __attribute__((returns_nonnull));

#endif  // FERRY_TOOLS_SCOPE_H
