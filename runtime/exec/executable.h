// What an executable is made of. Only its pool of frames and its pace change once it is loaded.

#ifndef FERRY_EXEC_EXECUTABLE_H
#define FERRY_EXEC_EXECUTABLE_H

#include "base/refcount.h"
#include "exec/frame.h"
#include "exec/plan.h"
#include "exec/program.h"

struct ferry_executable {
  ferry_refcount_t references;
  ferry_device_t *device;  // retained
  ferry_memory_t memory;
  ferry_plan_t plan;
  ferry_program_t program;
  ferry_buffer_t *constants;
  ferry_frame_pool_t frames;
  _Atomic uint64_t fastest_ns;  // of its timed calls, if the next is sure to be alike; otherwise 0
  atomic_int waits_asleep;      // that are to pass before a waiter spins again
};

#endif  // FERRY_EXEC_EXECUTABLE_H
