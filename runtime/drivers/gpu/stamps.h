// Timing a stream's work for a trace, by kernels that read the device's clock.

#ifndef FERRY_DRIVERS_GPU_STAMPS_H
#define FERRY_DRIVERS_GPU_STAMPS_H

#include "drivers/gpu/device.h"

// The zones that a stream can hold from one wait to the next.
enum { FERRY_GPU_LOG_ZONES = 1 << 18 };

// The low bits of a stamp's tag, as in stamps.cu. The rest is its label.
enum { FERRY_STAMP_BEGINS = 0, FERRY_STAMP_ENDS = 1, FERRY_STAMP_IN_BODY = 2 };

// One stream's. Graphs hold the two addresses, which never change once they are set.
typedef struct ferry_gpu_log {
  ferry_tracer_t *tracer;  // NULL unless the work is traced
  void *counts;
  struct ferry_gpu_logbook *book;
  bool is_open;
  uint64_t opened_ns;
} ferry_gpu_log_t;

struct ferry_gpu_stream;

// That of ferry_driver_t.
ferry_status_t ferry_gpu_trace(void *handle, ferry_tracer_t *tracer);

// The device must be current for all that follows.

// The launch that stamps one end of a piece of work. A probe, unless NULL, needs the table.
void ferry_gpu_describe_stamp(const struct ferry_gpu_stream *stream, const ferry_label_t *label,
                              const ferry_range_t *probe, unsigned bits,
                              ferry_gpu_launch_t *out_launch);

// Comes before the launch of a graph with stamps. No wait may come between.
ferry_status_t ferry_gpu_open_log(struct ferry_gpu_stream *stream);

// Issues a stamp, if the stream is traced. No wait may come between a label's two.
ferry_status_t ferry_gpu_stamp(struct ferry_gpu_stream *stream, const ferry_label_t *label,
                               const ferry_range_t *probe, unsigned bits);

// Waits for a stream whose log is open, and reports what is in it.
ferry_status_t ferry_gpu_synchronize_and_report(struct ferry_gpu_stream *stream);

#endif  // FERRY_DRIVERS_GPU_STAMPS_H
