// Compiled programs, and calls of them.

#ifndef FERRY_EXECUTABLE_H
#define FERRY_EXECUTABLE_H

#include <stddef.h>
#include <stdint.h>

#include "ferry/buffer.h"
#include "ferry/command_buffer.h"
#include "ferry/element.h"
#include "ferry/ledger.h"
#include "ferry/semaphore.h"
#include "ferry/status.h"

// A program loaded on a device, which it retains. Any number of threads may call it at once.
typedef struct ferry_executable ferry_executable_t;

// One run of an executable. It retains the executable, its arguments and its results.
typedef struct ferry_call ferry_call_t;

// An argument or a result. Later versions add fields at the end.
typedef struct ferry_tensor_info {
  const char *name;  // from the program's locations: "params['w']"; "" if it has none
  ferry_element_t element;
  uint32_t rank;
  const int64_t *dims;
  size_t byte_size;
} ferry_tensor_info_t;

// A place in the program, and what it cost in one call. Later versions add fields at the end.
typedef struct ferry_site {
  const char *location;  // the user's source line, "cg.py:31", or else the program's own line
  const char *cause;     // "while predicate", "case index", "scalar operand", "custom call"
  uint64_t round_trips;
} ferry_site_t;

// How a loop or a branch is run. FERRY_DETENSOR_AUTO alone has the middle three.
typedef enum ferry_strategy {
  FERRY_STRATEGY_HOST = 0,      // the host steers it, from scalars that it holds
  FERRY_STRATEGY_KERNEL = 1,    // it is inside one kernel
  FERRY_STRATEGY_DEVICE = 2,    // the device's own control flow steers it
  FERRY_STRATEGY_GUARDED = 3,   // the host issues work ahead, which a device flag switches off
  FERRY_STRATEGY_READBACK = 4,  // the host reads back each decision
} ferry_strategy_t;

// The strategy as reports name it: "guarded". NULL for a value that is no strategy.
FERRY_API const char *ferry_strategy_name(ferry_strategy_t strategy);

// A loop or a branch, and what it did in one call. Later versions add fields at the end.
typedef struct ferry_control {
  const char *location;
  bool is_loop;
  bool data_dependent;  // device data, not only constants, steers it
  ferry_strategy_t strategy;
  uint64_t iterations;         // of a loop's body; for a branch, how often it was reached
  uint64_t wasted_iterations;  // issued past the end of a guarded loop, and so to no effect
  uint64_t round_trips;        // made in order to steer it
  const char *reason;          // in sentences: why `auto` has the host wait for it; otherwise NULL
} ferry_control_t;

FERRY_API void ferry_executable_retain(ferry_executable_t *executable);

// Accepts NULL.
FERRY_API void ferry_executable_release(ferry_executable_t *executable);

// The signature, which the executable owns. An index past the end gives NULL.
FERRY_API size_t ferry_executable_argument_count(const ferry_executable_t *executable);
FERRY_API size_t ferry_executable_result_count(const ferry_executable_t *executable);
FERRY_API const ferry_tensor_info_t *ferry_executable_argument(const ferry_executable_t *executable,
                                                               size_t index);
FERRY_API const ferry_tensor_info_t *ferry_executable_result(const ferry_executable_t *executable,
                                                             size_t index);

// Starts a call and returns at once.
//
// Each argument is a buffer of the executable's device and memory mode, of exactly that argument's
// size. Arguments are never written, and the caller must not write them until the call ends.
FERRY_API ferry_status_t ferry_executable_call(ferry_executable_t *executable,
                                               ferry_buffer_t *const *arguments,
                                               size_t argument_count, ferry_call_t **out_call);

// Zero is every field's default: start from {.struct_size = sizeof(ferry_call_options_t)}.
typedef struct ferry_call_options {
  size_t struct_size;
  // Calls that must succeed first, such as those whose results are this one's arguments. If one
  // fails or is cancelled, this call does not run, and ends with the same code. The handles may be
  // released as soon as this call has been made.
  ferry_call_t *const *after;
  size_t after_count;
  // Receives a reference to each result. The call then lets go of its arguments and results when it
  // ends, so that keeping its handle, or one result, keeps no other buffer.
  ferry_buffer_t **out_results;
  // Saves waking a thread where earlier calls have shown how long this one takes: the caller runs
  // it at once if that is under 50 us, and a waiter does if that is far below its time-out. Where
  // data steers the call, so that they show nothing, a waiter and an executor thread spin briefly.
  bool borrows_threads;
} ferry_call_options_t;

// ferry_executable_call with options, which may be NULL.
FERRY_API ferry_status_t ferry_executable_start(ferry_executable_t *executable,
                                                ferry_buffer_t *const *arguments,
                                                size_t argument_count,
                                                const ferry_call_options_t *options,
                                                ferry_call_t **out_call);

// The same as a call and a wait with no limit, but wakes no other thread to issue the work.
// Gives a call only if it succeeded.
FERRY_API ferry_status_t ferry_executable_run(ferry_executable_t *executable,
                                              ferry_buffer_t *const *arguments,
                                              size_t argument_count, ferry_call_t **out_call);

// Waits for the call to end and returns its status, or FERRY_TIMEOUT while it still runs.
// A time-out of 0 polls. With FERRY_FOREVER, this thread runs the call if no other has begun to.
FERRY_API ferry_status_t ferry_call_wait(ferry_call_t *call, uint64_t timeout_ns);

// Whether it has succeeded or failed. Unlike a poll, this is never confused by a call that itself
// failed with FERRY_TIMEOUT.
FERRY_API bool ferry_call_has_ended(const ferry_call_t *call);

// Asks the call to stop at its next loop iteration. It then ends with FERRY_CANCELLED, unless it
// finished first. On OpenCL, a loop that is inside one kernel cannot be stopped.
FERRY_API void ferry_call_cancel(ferry_call_t *call);

// Cancels every call in the process, released ones too, and waits for them to end: for a program
// that is about to exit. Fails with FERRY_TIMEOUT if some still run.
FERRY_API ferry_status_t ferry_call_cancel_all(uint64_t timeout_ns);

// Accepts NULL. A call that is released while it runs goes on to its end.
FERRY_API void ferry_call_release(ferry_call_t *call);

// The call owns the buffer; retain it to keep it longer. It holds the result once the call has
// succeeded. An index past the end gives NULL, and so does a call that was given `out_results`.
FERRY_API ferry_buffer_t *ferry_call_result(const ferry_call_t *call, size_t index);

// The ledger of a call that has ended; 0 or NULL before that. The call owns what these return.
FERRY_API uint64_t ferry_call_counter(const ferry_call_t *call, ferry_counter_t counter);

// The sites that made round trips, worst first; they add up to the counter. NULL past the end.
FERRY_API const ferry_site_t *ferry_call_site(const ferry_call_t *call, size_t index);

// The program's loops and branches, each before those inside it. NULL past the end.
FERRY_API const ferry_control_t *ferry_call_control(const ferry_call_t *call, size_t index);

#endif  // FERRY_EXECUTABLE_H
