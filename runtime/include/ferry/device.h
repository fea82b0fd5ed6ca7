// Devices: opening one, and asking what it can do.

#ifndef FERRY_DEVICE_H
#define FERRY_DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/ledger.h"
#include "ferry/status.h"
#include "ferry/target.h"

typedef struct ferry_device ferry_device_t;

// Where tensors live. A request is never changed into another mode.
typedef enum ferry_memory {
  FERRY_MEMORY_DEVICE_LOCAL = 0,  // not mappable; copies go through staging
  FERRY_MEMORY_HOST_VISIBLE = 1,  // device memory that the host can map
  FERRY_MEMORY_HOST_LOCAL = 2,    // host memory that the device can reach
} ferry_memory_t;

// How many modes these headers name.
#define FERRY_MEMORY_MODE_COUNT 3

// The mode as users write it: "device-local". NULL for a value that is no mode.
FERRY_API const char *ferry_memory_name(ferry_memory_t memory);

// Facts about an open device, which owns them. Later versions add fields at the end.
typedef struct ferry_device_info {
  const char *name;         // what ferry_device_open takes: "cpu"
  const char *description;  // the hardware, as its maker names it
  uint32_t threads;         // host threads that run kernels; 0 on a GPU
  bool native_graphs;       // otherwise graph mode replays a recorded command list
  bool uses_host_memory;    // so its copies say nothing about a bus
  const char *driver;       // with its version: "CUDA 12.8"; NULL if a plug-in does not say
  bool timed_in_traces;     // its driver has `trace`; the runtime sets this
} ferry_device_info_t;

// What a device can do in one memory mode. Later versions take fields from `reserved`.
typedef struct ferry_memory_info {
  bool allocatable;
  bool mappable;
  bool importable;
  bool slow;             // kernels run much slower on it than on device-local memory
  const char *reason;    // why the mode is limited or slow; "" if it is neither
  uint64_t reserved[2];  // 0
} ferry_memory_info_t;

// Loads a shared library that holds a driver, for the rest of the process. Its devices then open by
// the driver's name, to which `out_name` is set unless it is NULL. Loading it again only gives the
// same outcome. A plug-in is native code, to be trusted like any other.
//
// Fails with FERRY_UNSUPPORTED if it was built for a later release's interface.
FERRY_API ferry_status_t ferry_driver_plugin_load(const char *path, const char **out_name);

// Calls `visit` with the name of each device of one driver, or with NULL of all, until it fails.
// The name lasts until `visit` returns. A driver that is unknown or missing has no devices.
//
// This loads the vendors' libraries, and not all of those can share a process.
FERRY_API ferry_status_t ferry_device_enumerate(const char *driver_name,
                                                ferry_status_t (*visit)(void *context,
                                                                        const char *name),
                                                void *context);

// Opens "DRIVER" or "DRIVER:N".
//
// Fails with FERRY_INVALID_ARGUMENT for a name that is no driver's, and with FERRY_UNAVAILABLE
// where the driver or the device is missing.
FERRY_API ferry_status_t ferry_device_open(const char *name, ferry_device_t **out_device);

FERRY_API void ferry_device_retain(ferry_device_t *device);

// Everything made from a device retains it, so any release order is safe. Accepts NULL.
FERRY_API void ferry_device_release(ferry_device_t *device);

FERRY_API const ferry_device_info_t *ferry_device_info(const ferry_device_t *device);

// The compatibility query. The device owns the answer, which is NULL for a value that is no mode.
FERRY_API const ferry_memory_info_t *ferry_device_memory_info(const ferry_device_t *device,
                                                              ferry_memory_t memory);

// What the compiler needs to know to build for this device, which owns it.
FERRY_API const ferry_target_t *ferry_device_target(const ferry_device_t *device);

// The total since the device was opened: finished calls, and all that happened between calls.
// Its peak is the most bytes that its buffers, of any kind, have held at once. 0 for a value that
// is no counter.
FERRY_API uint64_t ferry_device_counter(const ferry_device_t *device, ferry_counter_t counter);

// Gives the memory of released buffers back to the driver, instead of keeping it for reuse.
FERRY_API void ferry_device_trim(ferry_device_t *device);

#endif  // FERRY_DEVICE_H
