// The traced side of a stream: it counts the zones that it issues, and turns what the driver
// reports into zones. The two are independent, so a driver that loses or repeats one is found out.

#include "base/status.h"
#include "hal/clock.h"
#include "hal/device.h"
#include "hal/stream.h"

static ferry_zone_t zone_of(const ferry_timing_report_t *report, const ferry_device_timing_t *from,
                            uint32_t queue) {
  const ferry_label_t *label = from->label;
  uint64_t begin = ferry_host_time(report, from->begin), end = ferry_host_time(report, from->end);
  bool is_loop = label->probes == FERRY_PROBES_TALLY;
  return (ferry_zone_t){label->name,
                        label->location,
                        begin,
                        FERRY_MAX(begin, end),
                        .iterations = is_loop ? from->after - from->before : 0,
                        .kind = label->kind,
                        .queue = queue,
                        .is_loop = is_loop,
                        .skipped = label->probes == FERRY_PROBES_GUARD && !from->before};
}

static void take_report(ferry_tracer_t *tracer, const ferry_timing_report_t *report) {
  enum { AT_ONCE = 64 };  // so that no other thread waits long for the lock
  ferry_stream_t *stream = FERRY_CONTAINER_OF(tracer, ferry_stream_t, tracer);
  ferry_trace_expect(stream->trace, report->body_commands);
  if (report->loss) ferry_trace_explain(stream->trace, report->loss);
  for (size_t done = 0; done < report->count; done += AT_ONCE) {
    ferry_zone_t zones[AT_ONCE];
    size_t count = FERRY_MIN(report->count - done, AT_ONCE);
    for (size_t i = 0; i < count; i++) {
      zones[i] = zone_of(report, &report->timings[done + i], stream->queue->number);
    }
    ferry_trace_collect(stream->trace, stream->queue, zones, count);
  }
}

static ferry_status_t start_timing(ferry_stream_t *stream) {
  if (!stream->queue) return ferry_fail_no_memory();
  if (!stream->driver->trace) return ferry_fail(FERRY_UNSUPPORTED, "its driver has no tracing");
  stream->tracer = (ferry_tracer_t){.report = take_report};
  return stream->driver->trace(stream->handle, &stream->tracer);
}

// Work that cannot be timed runs all the same.
void ferry_stream_join_trace(ferry_stream_t *stream) {
  if (!(stream->trace = ferry_trace_join())) return;
  const char *device = stream->device->facts.info.name;
  stream->location = stream->cause = NULL;
  stream->queue = ferry_trace_find_queue(stream->trace, device, stream->handle);
  ferry_allocator_sample(stream->device);
  ferry_status_t status =
      ferry_status_prefix(start_timing(stream), "cannot time work on %s", device);
  stream->is_timed = !status;
  if (status) ferry_trace_explain(stream->trace, ferry_status_message(status));
  ferry_status_free(status);
}

void ferry_stream_leave_trace(ferry_stream_t *stream) {
  if (stream->is_timed) ferry_status_free(stream->driver->trace(stream->handle, NULL));
  ferry_trace_leave(stream->trace);
  stream->trace = NULL;
}

void ferry_stream_trace_transfer(ferry_stream_t *stream, const char *name) {
  const char *location = stream->location ? stream->location : "";
  ferry_trace_expect(stream->trace, 1);
  stream->tracer.transfer = ferry_trace_keep_label(
      stream->trace, (ferry_label_t){FERRY_ZONE_COPY, name, .location = location});
}

static void open_zone(const ferry_stream_t *stream, ferry_host_zone_t *host, ferry_label_t label) {
  ferry_refcount_retain(&stream->trace->references);
  ferry_host_zone_open(host, stream->trace, label);
  host->zone.queue = stream->queue ? stream->queue->number : 0;
}

static ferry_status_t close_zone(ferry_host_zone_t *host, ferry_status_t status) {
  if (status) ferry_trace_explain(host->trace, ferry_status_message(status));
  ferry_host_zone_close(host);
  return status;
}

ferry_status_t ferry_stream_submit_traced(ferry_stream_t *stream,
                                          const ferry_command_buffer_t *commands) {
  ferry_host_zone_t host;
  const char *name = commands->graph ? "launch graph" : "issue commands";
  const char *location = commands->list.count ? commands->list.items->label->location : NULL;
  open_zone(stream, &host, (ferry_label_t){FERRY_ZONE_SUBMIT, name, .location = location});
  ferry_trace_expect(stream->trace, commands->list.count - commands->control_count);
  return close_zone(&host, ferry_stream_submit(stream, commands));
}

ferry_status_t ferry_stream_wait_traced(ferry_stream_t *stream, ferry_zone_kind_t kind) {
  ferry_label_t label = {kind, "wait for queue", .location = NULL};
  if (kind == FERRY_ZONE_ROUND_TRIP) {
    label.name = stream->cause ? stream->cause : "round trip";
    label.location = stream->location;
  }
  ferry_host_zone_t host;
  open_zone(stream, &host, label);
  return close_zone(&host, stream->driver->synchronize(stream->handle));
}
