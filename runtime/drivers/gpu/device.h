// An open GPU, and making it the calling thread's current one.

#ifndef FERRY_DRIVERS_GPU_DEVICE_H
#define FERRY_DRIVERS_GPU_DEVICE_H

#include <pthread.h>

#include "base/task_queue.h"
#include "drivers/gpu/vendor.h"
#include "ferry/driver.h"

// The driver's own libraries, and the kernels in them.
typedef enum ferry_gpu_builtins {
  FERRY_GPU_MOVING,    // builtins.cu
  FERRY_GPU_STEERING,  // steering.cu
  FERRY_GPU_STAMPING,  // stamps.cu
  FERRY_GPU_BUILTINS_COUNT,
} ferry_gpu_builtins_t;

typedef enum ferry_gpu_builtin {
  FERRY_GPU_COPY,
  FERRY_GPU_FILL,
  FERRY_GPU_STEER_WHILE,
  FERRY_GPU_STEER_SWITCH,
  FERRY_GPU_STEER_IFS,
  FERRY_GPU_IDLE,
  FERRY_GPU_OPEN_LOG,
  FERRY_GPU_SEAL_LOG,
  FERRY_GPU_STAMP,
  FERRY_GPU_BUILTIN_COUNT,
} ferry_gpu_builtin_t;

typedef struct ferry_gpu_device {
  const ferry_gpu_vendor_t *vendor;
  ferry_gpu_t gpu;
  char name[32];
  ferry_task_queue_t *waiters;  // a thread for each flushed stream

  pthread_mutex_t builtins_mutex;
  void *builtin_libraries[FERRY_GPU_BUILTINS_COUNT];  // each NULL until it is first needed
  void *builtins[FERRY_GPU_BUILTIN_COUNT];
  _Atomic double ns_per_tick;  // of its clock; 0 until work is first traced

  pthread_mutex_t streams_mutex;
  struct ferry_gpu_stream *retired_streams;
} ferry_gpu_device_t;

ferry_status_t ferry_gpu_open(const ferry_gpu_vendor_t *vendor, uint32_t ordinal,
                              ferry_device_facts_t *out_facts, void **out_device);
void ferry_gpu_close(void *handle);

typedef struct ferry_gpu_scope {
  const ferry_gpu_vendor_t *vendor;
  void *displaced;  // the context to put back, if any
} ferry_gpu_scope_t;

ferry_status_t ferry_gpu_enter(const ferry_gpu_device_t *device, ferry_gpu_scope_t *out_scope);
void ferry_gpu_leave(const ferry_gpu_scope_t *scope);

// Makes the device current until the end of the block, or returns the failure. The current device
// belongs to the thread, so the application's own choice is put back afterwards.
#define FERRY_GPU_ENTER(device)                                      \
  ferry_gpu_scope_t scope __attribute__((cleanup(ferry_gpu_leave))); \
  FERRY_TRY(ferry_gpu_enter(device, &scope))

// The same, for what has to be tried in any case: waiting, and giving things back.
#define FERRY_GPU_ENTER_REGARDLESS(device)                           \
  ferry_gpu_scope_t scope __attribute__((cleanup(ferry_gpu_leave))); \
  ferry_status_free(ferry_gpu_enter(device, &scope))

#endif  // FERRY_DRIVERS_GPU_DEVICE_H
