// Streams: sequences of device work that one thread issues, and the place where it is counted.
//
// This is the executor's path to a driver, taken for every launch, so it checks nothing, retains
// nothing and takes no lock. Whoever uses a stream has validated its ranges, and keeps the device,
// the bound buffers and the command buffers alive until the stream is idle again. Work is only
// sure to start once the stream is waited for or flushed.

#ifndef FERRY_HAL_STREAM_H
#define FERRY_HAL_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/driver.h"
#include "hal/command_buffer.h"
#include "hal/ledger.h"
#include "hal/trace.h"

typedef struct ferry_stream {
  ferry_device_t *device;
  const ferry_driver_t *driver;
  void *handle;
  ferry_ledger_t *ledger;  // of the work since the last bind

  // A stream that is bound while a trace is running is in that trace until it is unbound.
  ferry_trace_t *trace;
  ferry_trace_queue_t *queue;
  ferry_tracer_t tracer;
  bool is_timed;                 // the driver has the tracer
  const char *location, *cause;  // its user's, for the transfers and round trips to come; or NULL
} ferry_stream_t;

// The traced side of what follows (stream_trace.c).
void ferry_stream_join_trace(ferry_stream_t *stream);
void ferry_stream_leave_trace(ferry_stream_t *stream);
void ferry_stream_trace_transfer(ferry_stream_t *stream, const char *name);
ferry_status_t ferry_stream_submit_traced(ferry_stream_t *stream,
                                          const ferry_command_buffer_t *commands);
ferry_status_t ferry_stream_wait_traced(ferry_stream_t *stream, ferry_zone_kind_t kind);

// Takes an idle stream from the device.
ferry_status_t ferry_stream_open(ferry_device_t *device, ferry_stream_t *out_stream);

// Gives an idle stream back. Accepts one that is zeroed, or that failed to open.
void ferry_stream_close(ferry_stream_t *stream);

// Readies an idle stream for a finished command buffer, so that no launch of it builds a graph.
ferry_status_t ferry_stream_prepare(ferry_stream_t *stream, const ferry_command_buffer_t *commands,
                                    ferry_ledger_t *ledger);

// Starts new work on an idle stream. Unless `cancelled` is NULL, setting it atomically lets the
// driver drop that work.
ferry_status_t ferry_stream_bind(ferry_stream_t *stream, const ferry_allocation_t *const *table,
                                 size_t count, const bool *cancelled, ferry_ledger_t *ledger);

// Lets an idle stream leave its trace. Binding it again, or closing it, does that too.
static inline void ferry_stream_unbind(ferry_stream_t *stream) {
  if (stream->trace) ferry_stream_leave_trace(stream);
}

static inline ferry_status_t ferry_stream_submit(ferry_stream_t *stream,
                                                 const ferry_command_buffer_t *commands) {
  if (commands->graph) return stream->driver->launch(stream->handle, commands->graph);
  return stream->driver->issue(stream->handle, commands->list.items, commands->list.count);
}

// Launches a finished command buffer's graph, or issues its commands if it has none.
static inline ferry_status_t ferry_stream_execute(ferry_stream_t *stream,
                                                  const ferry_command_buffer_t *commands) {
  uint64_t *counters = stream->ledger->counters;
  counters[FERRY_COUNTER_DISPATCHES] += commands->dispatch_count;
  counters[FERRY_COUNTER_LAUNCHES] += commands->graph ? 1 : commands->dispatch_count;
  if (stream->trace) return ferry_stream_submit_traced(stream, commands);
  return ferry_stream_submit(stream, commands);
}

// Writes the low bytes of `bits`, at most 8.
static inline ferry_status_t ferry_stream_store(ferry_stream_t *stream,
                                                const ferry_range_t *destination, uint64_t bits) {
  if (!stream->driver->meter) ferry_ledger_count_h2d(stream->ledger, destination->length);
  if (stream->trace) ferry_stream_trace_transfer(stream, "upload");
  return stream->driver->store(stream->handle, destination, bits);
}

// The host's side of these two is mapped host-local memory.
static inline ferry_status_t ferry_stream_upload(ferry_stream_t *stream, const void *source,
                                                 const ferry_range_t *destination) {
  if (!stream->driver->meter) ferry_ledger_count_h2d(stream->ledger, destination->length);
  if (stream->trace) ferry_stream_trace_transfer(stream, "upload");
  return stream->driver->upload(stream->handle, source, destination);
}

static inline ferry_status_t ferry_stream_download(ferry_stream_t *stream,
                                                   const ferry_range_t *source, void *destination) {
  if (!stream->driver->meter) ferry_ledger_count_d2h(stream->ledger, source->length);
  if (stream->trace) ferry_stream_trace_transfer(stream, "download");
  return stream->driver->download(stream->handle, source, destination);
}

// Waits for data that the host needs before it can issue more work, at the cost of `site`.
static inline ferry_status_t ferry_stream_round_trip(ferry_stream_t *stream, uint32_t site) {
  stream->ledger->counters[FERRY_COUNTER_ROUND_TRIPS]++;
  stream->ledger->counters[FERRY_COUNTER_WAITS]++;
  stream->ledger->site_round_trips[site]++;
  if (stream->trace) return ferry_stream_wait_traced(stream, FERRY_ZONE_ROUND_TRIP);
  return stream->driver->synchronize(stream->handle);
}

// Ends the loops that run on the device. Any thread may call it while the stream is bound.
static inline void ferry_stream_interrupt(const ferry_stream_t *stream) {
  if (stream->driver->interrupt) stream->driver->interrupt(stream->handle);
}

// Waits until the stream is idle, even if issuing its work ended in `status`, and returns the first
// failure. The wait is outside any call, so only the device's total has it.
ferry_status_t ferry_stream_finish(ferry_stream_t *stream, ferry_status_t status);

#endif  // FERRY_HAL_STREAM_H
