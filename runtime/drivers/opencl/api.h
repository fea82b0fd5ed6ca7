// The OpenCL loader's functions, found when they are first needed, and its error codes as statuses.
//
// Every type and constant comes from Khronos's header, so there is no declaration here to go stale.

#ifndef FERRY_DRIVERS_OPENCL_API_H
#define FERRY_DRIVERS_OPENCL_API_H

#define CL_TARGET_OPENCL_VERSION 200
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdbool.h>

#include "ferry/status.h"

// Each function, and whether it is required. The others are newer than OpenCL 1.2.
#define FERRY_CL_FUNCTIONS(X)         \
  X(BuildProgram, true)               \
  X(CreateBuffer, true)               \
  X(CreateCommandQueue, true)         \
  X(CreateContext, true)              \
  X(CreateKernel, true)               \
  X(CreateProgramWithSource, true)    \
  X(EnqueueBarrierWithWaitList, true) \
  X(EnqueueCopyBuffer, true)          \
  X(EnqueueFillBuffer, true)          \
  X(EnqueueMapBuffer, true)           \
  X(EnqueueMarkerWithWaitList, true)  \
  X(EnqueueNDRangeKernel, true)       \
  X(EnqueueReadBuffer, true)          \
  X(EnqueueUnmapMemObject, true)      \
  X(EnqueueWriteBuffer, true)         \
  X(Finish, true)                     \
  X(Flush, true)                      \
  X(GetDeviceIDs, true)               \
  X(GetDeviceInfo, true)              \
  X(GetEventProfilingInfo, true)      \
  X(GetKernelInfo, true)              \
  X(GetPlatformIDs, true)             \
  X(GetPlatformInfo, true)            \
  X(GetProgramBuildInfo, true)        \
  X(ReleaseCommandQueue, true)        \
  X(ReleaseContext, true)             \
  X(ReleaseEvent, true)               \
  X(ReleaseKernel, true)              \
  X(ReleaseMemObject, true)           \
  X(ReleaseProgram, true)             \
  X(SetKernelArg, true)               \
  X(SVMAlloc, false)                  \
  X(SVMFree, false)                   \
  X(WaitForEvents, true)

typedef struct ferry_cl_api {
#define FERRY_CL_FIELD(name, required) __typeof__(cl##name) *name;
  FERRY_CL_FUNCTIONS(FERRY_CL_FIELD)
#undef FERRY_CL_FIELD
} ferry_cl_api_t;

// Complete once ferry_cl_load has succeeded.
extern ferry_cl_api_t ferry_cl;

// Fails with FERRY_UNAVAILABLE where the library is missing or too old. To be called once.
ferry_status_t ferry_cl_load(void);

// NULL for CL_SUCCESS, and otherwise a failure that names the function and the error.
ferry_status_t ferry_cl_status(cl_int error, const char *function);

// Calls a function that returns an error code, and gives its status.
#define FERRY_CL(name, ...) ferry_cl_status(ferry_cl.name(__VA_ARGS__), "cl" #name)

#endif  // FERRY_DRIVERS_OPENCL_API_H
