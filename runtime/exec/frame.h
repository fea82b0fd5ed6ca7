// Frames: all that a running call needs to itself, kept from one call to the next.
//
// A call takes its frame only when a thread starts to run it, so there are never more in use than
// such threads, however many calls are waiting to start.

#ifndef FERRY_EXEC_FRAME_H
#define FERRY_EXEC_FRAME_H

#include <pthread.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/custom_call.h"
#include "ferry/executable.h"
#include "hal/ledger.h"
#include "hal/stream.h"

enum { FERRY_IDLE_FRAMES = 16 };

typedef struct ferry_callee ferry_callee_t;

typedef struct ferry_frame {
  const ferry_executable_t *executable;
  ferry_stream_t stream;
  ferry_buffer_t *temporaries;
  ferry_mapping_t *staging_mapping;  // of host-local memory; NULL if the plan reads nothing back
  uint64_t *staging;                 // a word for each scalar of a readback, or each tally
  const ferry_allocation_t **table;  // an entry for each of a call's buffers

  // For host handlers:
  uint8_t *exchange;  // their tensors' bytes, which follow the staging words
  ferry_call_tensor_t *call_tensors;
  ferry_callee_t **callees;  // one for each of the program's computations

  uint64_t registers[];
} ferry_frame_t;

typedef struct ferry_frame_pool {
  pthread_mutex_t mutex;
  size_t count;
  ferry_frame_t *idle[FERRY_IDLE_FRAMES];
} ferry_frame_pool_t;

// Makes a frame at the cost of `ledger`. The executable must outlive it.
ferry_status_t ferry_frame_create(const ferry_executable_t *executable, ferry_ledger_t *ledger,
                                  ferry_frame_t **out_frame);

// Accepts NULL.
void ferry_frame_destroy(ferry_frame_t *frame);

// Counts its memory towards the ledger's peak.
void ferry_frame_hold(const ferry_frame_t *frame, ferry_ledger_t *ledger);

// Readies an idle frame for a run on these arguments and results, as ferry_stream_bind does.
ferry_status_t ferry_frame_start(ferry_frame_t *frame, ferry_buffer_t *const *buffers,
                                 const bool *cancelled, ferry_ledger_t *ledger);

// Host-local memory that stays mapped, for a stream to copy from and to.
ferry_status_t ferry_make_staging(ferry_device_t *device, size_t size, ferry_ledger_t *ledger,
                                  ferry_mapping_t **out_mapping);

void ferry_frame_pool_init(ferry_frame_pool_t *pool);

// Every frame must have been given back.
void ferry_frame_pool_deinit(ferry_frame_pool_t *pool);

// Takes one of the executable's idle frames, or makes one at the cost of `ledger`.
ferry_status_t ferry_frame_take(ferry_executable_t *executable, ferry_ledger_t *ledger,
                                ferry_frame_t **out_frame);

// The frame's stream must be idle.
void ferry_frame_give(ferry_executable_t *executable, ferry_frame_t *frame);

#endif  // FERRY_EXEC_FRAME_H
