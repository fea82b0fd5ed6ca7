// Machine code on a GPU: programs' libraries, and the driver's own.

#ifndef FERRY_DRIVERS_GPU_LIBRARY_H
#define FERRY_DRIVERS_GPU_LIBRARY_H

#include "drivers/gpu/device.h"
#include "rtc/driver_kernels.h"

// Those of ferry_driver_t. A kernel's handle is the vendor's function.
ferry_status_t ferry_gpu_load_library(void *handle, const void *data, size_t size,
                                      void **out_library);
ferry_status_t ferry_gpu_find_kernel(void *handle, const char *symbol, void **out_kernel);
void ferry_gpu_unload_library(void *handle);
ferry_status_t ferry_gpu_adopt_library(void *handle, const char *name, const void *data,
                                       size_t size);

// Builds one of the driver's libraries, unless that has been done. Opening a device does not, as it
// would then need a compiler, and half a second of hipRTC's time.
ferry_status_t ferry_gpu_require_builtins(ferry_gpu_device_t *device, ferry_gpu_builtins_t which);

#endif  // FERRY_DRIVERS_GPU_LIBRARY_H
