// What --trace does, for the programs that have it.

#ifndef FERRY_TOOLS_TRACING_H
#define FERRY_TOOLS_TRACING_H

#include <math.h>

#include "ferry/trace.h"
#include "tools/json.h"

typedef struct ferry_trace_request {
  const char *path;  // NULL asks for no trace
  double limit;
} ferry_trace_request_t;

#define FERRY_TRACE_DEFAULTS \
  { .limit = NAN }

// The rows of a program's table of options that fill one.
// clang-format off
#define FERRY_TRACE_OPTIONS(request)                                                  \
  {"--trace", "FILE", "write a trace that Perfetto opens", .text = &(request).path},  \
  {"--max-zones", "N", "keep at most this many zones (default 1048576)",              \
   .number = &(request).limit}
// clang-format on

// Refuses a limit that is out of range, or has no trace to bound.
void ferry_check_trace_request(ferry_scope_t *scope, ferry_trace_request_t request);

typedef struct ferry_tracing {
  ferry_trace_t *trace;
  const char *path;  // NULL once it has been written
} ferry_tracing_t;

// A running trace that the scope holds, or NULL if none is asked for. If the scope fails after work
// has been submitted, the trace is still written, since it shows what led up to that.
ferry_tracing_t *ferry_start_tracing(ferry_scope_t *scope, ferry_trace_request_t request);

// Stops the trace, writes it, and warns of any loss. Gives {"trace": {...}} for the report.
json_t *ferry_finish_tracing(ferry_scope_t *scope, ferry_tracing_t *tracing);

#endif  // FERRY_TOOLS_TRACING_H
