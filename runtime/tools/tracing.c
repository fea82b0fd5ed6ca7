// Starting and ending the trace of a run.

#include "tools/tracing.h"

#include <inttypes.h>

#include "tools/program.h"

void ferry_check_trace_request(ferry_scope_t *scope, ferry_trace_request_t request) {
  if (isnan(request.limit)) return;
  if (!request.path) ferry_refuse(scope, "--max-zones needs --trace");
  if (request.limit < 1 || request.limit > UINT32_MAX || request.limit != trunc(request.limit)) {
    ferry_refuse(scope, "--max-zones must be a whole number from 1, below 2^32");
  }
}

static bool has_work(const ferry_trace_t *trace) {
  const ferry_zone_t *zone;
  for (size_t i = 0; (zone = ferry_trace_zone(trace, i)); i++) {
    if (zone->kind == FERRY_ZONE_CALL || zone->kind == FERRY_ZONE_SUBMIT) return true;
  }
  return false;
}

// A request that was refused leaves an earlier file as it is.
static void end_tracing(void *resource) {
  const ferry_tracing_t *tracing = resource;
  if (tracing->path && has_work(tracing->trace)) {
    ferry_status_t status = ferry_trace_write(tracing->trace, tracing->path);
    if (status) ferry_tell("warning", ferry_status_message(status));
    ferry_status_free(status);
  }
  ferry_trace_release(tracing->trace);
}

ferry_tracing_t *ferry_start_tracing(ferry_scope_t *scope, ferry_trace_request_t request) {
  if (!request.path) return NULL;
  ferry_tracing_t *tracing = FERRY_NEW(&scope->arena, ferry_tracing_t, 1);
  tracing->path = request.path;
  ferry_trace_options_t options = {sizeof options,
                                   isnan(request.limit) ? 0 : (size_t)request.limit};
  ferry_check(scope, ferry_trace_start(&options, &tracing->trace));
  ferry_defer(scope, end_tracing, tracing);
  return tracing;
}

json_t *ferry_finish_tracing(ferry_scope_t *scope, ferry_tracing_t *tracing) {
  ferry_trace_t *trace = tracing->trace;
  const char *path = tracing->path;
  tracing->path = NULL;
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
