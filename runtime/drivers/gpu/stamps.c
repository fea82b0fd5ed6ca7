// A stamp goes before and after each command, in streams, graphs and conditional bodies alike.
//
// The vendors' events would not do. Conditional bodies can hold none, a graph's next launch
// overwrites them, their times are floats, and ROCm's are reported to be wrong in graphs. Stamps
// take the next place in their stream's log as they run, so a graph holds nothing of any launch.

#include "drivers/gpu/stamps.h"

#include "base/macros.h"
#include "base/status.h"
#include "base/thread.h"
#include "drivers/gpu/launch.h"
#include "drivers/gpu/library.h"
#include "drivers/gpu/stream.h"

enum { LOG_STAMPS = 2 * FERRY_GPU_LOG_ZONES, TAG_BITS = FERRY_STAMP_ENDS | FERRY_STAMP_IN_BODY };

// These three are laid out as in stamps.cu.
typedef struct {
  uint64_t stamps, body_commands;
} counts_t;

typedef struct {
  uint64_t tag, ticks, probed;
} stamp_t;

typedef struct ferry_gpu_logbook {
  uint64_t opened, sealed;
  counts_t totals;
  stamp_t stamps[LOG_STAMPS];
} logbook_t;

static ferry_status_t launch_on_log(const ferry_gpu_stream_t *stream, ferry_gpu_builtin_t kernel) {
  const uint64_t values[] = {(uintptr_t)stream->log.counts, (uintptr_t)stream->log.book};
  ferry_gpu_launch_t launch;
  ferry_gpu_describe_single(stream->device, kernel, values, FERRY_COUNT_OF(values), &launch);
  return stream->device->vendor->launch(stream->handle, &launch);
}

// --- Setting up ---

// The device's clock read `ticks` within `doubt_ns` of the host's time.
typedef struct {
  uint64_t ticks, host_ns, doubt_ns;
} sighting_t;

static ferry_status_t sight_clock(const ferry_gpu_stream_t *stream, sighting_t *out_best) {
  enum { TRIES = 8 };
  for (int i = 0; i < TRIES; i++) {
    uint64_t start = ferry_now_ns();
    FERRY_TRY(launch_on_log(stream, FERRY_GPU_OPEN_LOG));
    FERRY_TRY(stream->device->vendor->synchronize(stream->handle));
    uint64_t doubt = (ferry_now_ns() - start) / 2;
    if (i > 0 && doubt >= out_best->doubt_ns) continue;
    *out_best = (sighting_t){stream->log.book->opened, start + doubt, doubt};
  }
  return NULL;
}

// HIP's rate differs by chip, and its attribute can be 0. This watches the clock until the rate is
// known to one part in a thousand.
static ferry_status_t calibrate(const ferry_gpu_stream_t *stream, double *out_ns_per_tick) {
  const uint64_t patience_ns = 5000000000, precision = 1000;
  sighting_t first, last;
  FERRY_TRY(sight_clock(stream, &first));
  for (uint64_t start = first.host_ns; ferry_now_ns() - start < patience_ns;) {
    FERRY_TRY(sight_clock(stream, &last));
    uint64_t elapsed = last.host_ns - first.host_ns;
    if (last.doubt_ns < first.doubt_ns / 2) {
      first = last;
    } else if (elapsed > (first.doubt_ns + last.doubt_ns) * precision) {
      if (last.ticks == first.ticks) return ferry_fail(FERRY_UNSUPPORTED, "its clock stands still");
      *out_ns_per_tick = (double)elapsed / (double)(last.ticks - first.ticks);
      return NULL;
    }
  }
  return ferry_fail(FERRY_TIMEOUT, "it is too busy for the rate of its clock to be measured");
}

static ferry_status_t require_rate(const ferry_gpu_stream_t *stream) {
  ferry_gpu_device_t *device = stream->device;
  if (device->ns_per_tick > 0) return NULL;
  double rate = device->vendor->ns_per_tick;
  if (rate == 0) FERRY_TRY(calibrate(stream, &rate));
  device->ns_per_tick = rate;
  return NULL;
}

static ferry_status_t require_memory(const ferry_gpu_vendor_t *vendor, ferry_gpu_log_t *log) {
  void *made;  // a call that fails may leave anything here
  if (!log->counts) {
    FERRY_TRY(vendor->allocate(FERRY_MEMORY_DEVICE_LOCAL, sizeof(counts_t), &made));
    log->counts = made;
  }
  if (log->book) return NULL;
  FERRY_TRY(vendor->allocate(FERRY_MEMORY_HOST_LOCAL, sizeof(logbook_t), &made));
  log->book = made;
  return NULL;
}

ferry_status_t ferry_gpu_trace(void *handle, ferry_tracer_t *tracer) {
  ferry_gpu_stream_t *stream = handle;
  stream->log.tracer = NULL;
  if (!tracer) return NULL;
  FERRY_TRY(ferry_gpu_require_builtins(stream->device, FERRY_GPU_STAMPING));
  FERRY_GPU_ENTER(stream->device);
  FERRY_TRY(require_memory(stream->device->vendor, &stream->log));
  FERRY_TRY(require_rate(stream));
  stream->log.tracer = tracer;
  return NULL;
}

// --- Stamping ---

void ferry_gpu_describe_stamp(const ferry_gpu_stream_t *stream, const ferry_label_t *label,
                              const ferry_range_t *probe, unsigned bits,
                              ferry_gpu_launch_t *out_launch) {
  const uint64_t values[] = {(uintptr_t)stream->log.counts,
                             (uintptr_t)stream->log.book,
                             LOG_STAMPS,
                             (uintptr_t)label | bits,
                             (uintptr_t)stream->table,
                             probe ? FERRY_GPU_OPERAND(probe->slot, probe->offset) : 0,
                             probe ? probe->length : 0};
  ferry_gpu_describe_single(stream->device, FERRY_GPU_STAMP, values, FERRY_COUNT_OF(values),
                            out_launch);
}

ferry_status_t ferry_gpu_open_log(ferry_gpu_stream_t *stream) {
  if (stream->log.is_open) return NULL;
  stream->log.opened_ns = ferry_now_ns();
  FERRY_TRY(launch_on_log(stream, FERRY_GPU_OPEN_LOG));
  stream->log.is_open = true;
  return NULL;
}

ferry_status_t ferry_gpu_stamp(ferry_gpu_stream_t *stream, const ferry_label_t *label,
                               const ferry_range_t *probe, unsigned bits) {
  if (!stream->log.tracer) return NULL;
  FERRY_TRY(ferry_gpu_open_log(stream));
  ferry_gpu_launch_t launch;
  ferry_gpu_describe_stamp(stream, label, probe, bits, &launch);
  return stream->device->vendor->launch(stream->handle, &launch);
}

// --- Reporting ---

// Runs of one command never overlap, so the beginning of each is the nearest before its end.
static ferry_device_timing_t pair_up(const stamp_t *first, const stamp_t *end) {
  const stamp_t *begin = end;
  while (begin > first && begin->tag != end->tag - FERRY_STAMP_ENDS) begin--;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it went to the device as a number
  const ferry_label_t *label = (const ferry_label_t *)(uintptr_t)(end->tag & ~(uint64_t)TAG_BITS);
  return (ferry_device_timing_t){label, begin->ticks, end->ticks, begin->probed, end->probed};
}

static void report_log(const ferry_gpu_stream_t *stream, uint64_t ended_ns) {
  const logbook_t *book = stream->log.book;
  ferry_device_timing_t timings[64];
  ferry_timing_report_t report = {timings, .body_commands = book->totals.body_commands,
                                  .first = {book->opened, stream->log.opened_ns},
                                  .last = {book->sealed, ended_ns},
                                  .ns_per_tick = stream->device->ns_per_tick};
  if (book->totals.stamps > LOG_STAMPS) {
    report.loss = "more commands ran between two waits than a GPU queue's log holds";
  }
  const stamp_t *limit = book->stamps + FERRY_MIN(book->totals.stamps, LOG_STAMPS);
  for (const stamp_t *stamp = book->stamps; stamp < limit; stamp++) {
    if (stamp->tag & FERRY_STAMP_ENDS) timings[report.count++] = pair_up(book->stamps, stamp);
    if (report.count < FERRY_COUNT_OF(timings) && stamp + 1 < limit) continue;
    stream->log.tracer->report(stream->log.tracer, &report);
    report.count = report.body_commands = 0;
  }
}

ferry_status_t ferry_gpu_synchronize_and_report(ferry_gpu_stream_t *stream) {
  stream->log.is_open = false;
  ferry_status_t sealing = launch_on_log(stream, FERRY_GPU_SEAL_LOG);
  ferry_status_t status = stream->device->vendor->synchronize(stream->handle);
  if (!sealing && !status) report_log(stream, ferry_now_ns());
  if (!status) return sealing;
  ferry_status_free(sealing);
  return status;
}
