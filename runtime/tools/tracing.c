// Starting and ending the trace of a run.

#include "tools/tracing.h"

#include <inttypes.h>

#include "tools/program.h"

void ferry_check_trace_request(ferry_scope_t *scope, ferry_trace_request_t request) {
  if (request.path) ferry_require_writable(scope, request.path);
  if (isnan(request.limit)) return;
  if (!request.path) ferry_refuse(scope, "--trace-limit needs --trace");
  if (request.limit < 1 || request.limit > UINT32_MAX || request.limit != trunc(request.limit)) {
    ferry_refuse(scope, "--trace-limit must be a whole number from 1, below 2^32");
  }
}

static void release_trace(void *trace) { ferry_trace_release(trace); }

ferry_trace_t *ferry_start_tracing(ferry_scope_t *scope, ferry_trace_request_t request) {
  if (!request.path) return NULL;
  ferry_trace_t *trace;
  ferry_trace_options_t options = {sizeof options,
                                   isnan(request.limit) ? 0 : (size_t)request.limit};
  ferry_check(scope, ferry_trace_start(&options, &trace));
  ferry_defer(scope, release_trace, trace);
  return trace;
}

json_t *ferry_finish_tracing(ferry_scope_t *scope, ferry_trace_t *trace, const char *path) {
  ferry_trace_stop(trace);
  ferry_check(scope, ferry_trace_write(trace, path));
  uint64_t expected = ferry_trace_zones_expected(trace);
  uint64_t collected = ferry_trace_zones_collected(trace);
  const char *loss = ferry_trace_loss(trace);
  if (collected != expected) {
    ferry_tell("warning",
               ferry_format(scope, "the trace has %" PRIu64 " of %" PRIu64 " zones: %s", collected,
                            expected, loss ? loss : "the driver did not report each one once"));
  }
  return ferry_json_pack(scope, "{s:{s:I, s:I, s:O*}}", "trace",    //
                         "zones_expected", (json_int_t)expected,    //
                         "zones_collected", (json_int_t)collected,  //
                         "loss", loss ? ferry_json_text(scope, loss) : NULL);
}
