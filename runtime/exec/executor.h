// Runs an executable's steps on the calling thread.

#ifndef FERRY_EXEC_EXECUTOR_H
#define FERRY_EXEC_EXECUTOR_H

#include <pthread.h>
#include <stdbool.h>

#include "exec/frame.h"
#include "exec/program.h"
#include "ferry/executable.h"
#include "hal/stream.h"

// What one run reads and reports to. Whoever starts it owns all of this.
typedef struct ferry_run {
  ferry_executable_t *executable;
  ferry_buffer_t **buffers;   // the arguments, which are valid, and then the results
  ferry_ledger_t ledger;      // with an entry for each of the plan's sites
  ferry_control_t *controls;  // one for each of the plan's
  // While a called computation runs, its own controls stand in for those, and this is the site that
  // pays for every round trip. Otherwise NULL.
  const uint32_t *payer;

  bool cancelled;  // accessed atomically
  pthread_mutex_t mutex;
  ferry_stream_t *interruptible;  // under the mutex: the stream, while the run has one
} ferry_run_t;

// Returns once the device has no more of the run's work, whether it succeeded or not.
ferry_status_t ferry_execute(ferry_run_t *run);

// Any thread may call this, at any time.
void ferry_run_cancel(ferry_run_t *run);

// --- For custom calls, which run computations as a part of the run ---

static inline bool ferry_run_is_cancelled(const ferry_run_t *run) {
  return __atomic_load_n(&run->cancelled, __ATOMIC_RELAXED);
}

ferry_status_t ferry_run_check_cancelled(const ferry_run_t *run);

// Names the stream that cancelling interrupts, if any, and returns the one that it replaces.
ferry_stream_t *ferry_run_set_interruptible(ferry_run_t *run, ferry_stream_t *stream);

ferry_status_t ferry_run_steps(ferry_run_t *run, ferry_frame_t *frame, const ferry_steps_t *steps);

ferry_status_t ferry_run_round_trip(const ferry_run_t *run, ferry_frame_t *frame, uint32_t site);

static inline ferry_range_t ferry_slice_range(ferry_slice_t slice, bool written) {
  return (ferry_range_t){slice.buffer, written, slice.offset, slice.length};
}

#endif  // FERRY_EXEC_EXECUTOR_H
