// Every enqueued command has an event of its own, so a list can be replayed before it is read.

#include "drivers/opencl/profile.h"

#include <stdlib.h>

#include "base/status.h"
#include "base/thread.h"

ferry_status_t ferry_cl_profile_prepare(ferry_cl_profile_t *profile,
                                        const ferry_cl_device_t *device) {
  if (!profile->timings)
    profile->timings = calloc(FERRY_CL_PROFILE_ZONES, sizeof *profile->timings);
  if (!profile->events) profile->events = calloc(FERRY_CL_PROFILE_ZONES, sizeof *profile->events);
  if (!profile->timings || !profile->events) return ferry_fail_no_memory();
  if (profile->queue) return NULL;
  cl_int error;
  profile->queue =
      ferry_cl.CreateCommandQueue(device->context, device->id, CL_QUEUE_PROFILING_ENABLE, &error);
  return ferry_cl_status(error, "clCreateCommandQueue");
}

void ferry_cl_profile_deinit(ferry_cl_profile_t *profile) {
  if (profile->queue) ferry_cl.ReleaseCommandQueue(profile->queue);
  free(profile->timings);
  free(profile->events);
}

ferry_device_timing_t *ferry_cl_profile_begin(ferry_cl_profile_t *profile,
                                              const ferry_label_t *label) {
  profile->overflowed = profile->count == FERRY_CL_PROFILE_ZONES;
  profile->is_timing = profile->tracer && !profile->overflowed;
  if (!profile->is_timing) return NULL;
  if (profile->count == 0) profile->opened_ns = ferry_now_ns();
  profile->timings[profile->count] = (ferry_device_timing_t){.label = label};
  return &profile->timings[profile->count++];
}

static void forget(cl_event *event) {
  if (*event) ferry_cl.ReleaseEvent(*event);
  *event = NULL;
}

cl_event *ferry_cl_profile_event(ferry_cl_profile_t *profile) {
  if (!profile->is_timing) return NULL;
  cl_event *events = profile->events[profile->count - 1];
  if (!events[0]) return &events[0];
  forget(&events[1]);
  return &events[1];
}

static bool read_time(cl_event event, cl_profiling_info which, uint64_t *out_ticks) {
  return event && ferry_cl.GetEventProfilingInfo(event, which, sizeof *out_ticks, out_ticks,
                                                 NULL) == CL_SUCCESS;
}

static void report_events(ferry_cl_profile_t *profile, cl_event marker) {
  ferry_timing_report_t report = {profile->timings, .first.host_ns = profile->opened_ns,
                                  .last.host_ns = ferry_now_ns(), .ns_per_tick = 1};
  for (size_t i = 0; i < profile->count; i++) {
    const cl_event *events = profile->events[i];
    ferry_device_timing_t timing = profile->timings[i];
    if (read_time(events[0], CL_PROFILING_COMMAND_START, &timing.begin) &&
        read_time(events[events[1] != NULL], CL_PROFILING_COMMAND_END, &timing.end)) {
      profile->timings[report.count++] = timing;
    }
  }
  // rusticl, for one, gives the same few nanoseconds for every event. Those are no times.
  bool has_clock =
      report.count > 0 &&
      read_time(profile->events[0][0], CL_PROFILING_COMMAND_QUEUED, &report.first.ticks) &&
      read_time(marker, CL_PROFILING_COMMAND_END, &report.last.ticks) &&
      report.last.ticks - report.first.ticks > 10;
  if (!has_clock) report.count = 0;
  if (report.count < profile->count) report.loss = "the OpenCL driver's events have no times";
  if (profile->overflowed)
    report.loss = "more commands ran between two waits than a queue can time";
  profile->tracer->report(profile->tracer, &report);
}

void ferry_cl_profile_end(ferry_cl_profile_t *profile, cl_event marker) {
  if (marker && profile->count > 0) report_events(profile, marker);
  for (size_t i = 0; i < profile->count; i++) {
    forget(&profile->events[i][0]);
    forget(&profile->events[i][1]);
  }
  profile->count = 0;
  profile->is_timing = profile->overflowed = false;
}
