// Zones of the host's threads. Each is collected as it ends.

#include "base/thread.h"
#include "hal/trace.h"
#include "hal/tracy.h"

static uint32_t this_thread(void) {
  static atomic_uint thread_count;
  static _Thread_local uint32_t number;
  if (!number) number = ++thread_count;
  return number;
}

void ferry_host_zone_open(ferry_host_zone_t *host, ferry_trace_t *trace, ferry_label_t label) {
  host->trace = trace;
  if (!trace) return;
  ferry_trace_expect(trace, 1);
  host->zone = (ferry_zone_t){label.name, label.location ? label.location : "", ferry_now_ns(),
                              .kind = label.kind, .thread = this_thread()};
  host->tracy_zone = ferry_tracy_begin(&host->zone);
}

void ferry_host_zone_close(ferry_host_zone_t *host) {
  host->zone.end_ns = ferry_now_ns();
  ferry_tracy_end(host->tracy_zone);
  ferry_trace_collect(host->trace, NULL, &host->zone, 1);
  ferry_trace_leave(host->trace);
}
