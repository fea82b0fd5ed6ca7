// Timing a stream's work for a trace, by the events of a queue that has profiling enabled.

#ifndef FERRY_DRIVERS_OPENCL_PROFILE_H
#define FERRY_DRIVERS_OPENCL_PROFILE_H

#include "drivers/opencl/driver.h"

// The zones that a stream can hold from one wait to the next.
enum { FERRY_CL_PROFILE_ZONES = 1 << 18 };

// One stream's. Zeroed, it times nothing.
typedef struct ferry_cl_profile {
  ferry_tracer_t *tracer;  // NULL unless the work is traced
  cl_command_queue queue;
  // Probes are read straight into the timings, so these never move.
  ferry_device_timing_t *timings;
  cl_event (*events)[2];  // of each timing: its first OpenCL command's, and any later one's
  size_t count;
  bool is_timing;  // the last of them is being enqueued
  bool overflowed;
  uint64_t opened_ns;
} ferry_cl_profile_t;

// Makes the queue and the lists, the first time.
ferry_status_t ferry_cl_profile_prepare(ferry_cl_profile_t *profile,
                                        const ferry_cl_device_t *device);
void ferry_cl_profile_deinit(ferry_cl_profile_t *profile);

// Starts on the next piece of work. NULL if that is not timed.
ferry_device_timing_t *ferry_cl_profile_begin(ferry_cl_profile_t *profile,
                                              const ferry_label_t *label);

// The last argument for each of that work's clEnqueue calls.
cl_event *ferry_cl_profile_event(ferry_cl_profile_t *profile);

// Reports the work, which has just been waited for through `marker`. If that is NULL the work has
// failed, and is only forgotten.
void ferry_cl_profile_end(ferry_cl_profile_t *profile, cl_event marker);

#endif  // FERRY_DRIVERS_OPENCL_PROFILE_H
