// From StableHLO text to an executable.

#ifndef FERRY_COMPILER_H
#define FERRY_COMPILER_H

#include <stddef.h>

#include "ferry/check.h"
#include "ferry/device.h"
#include "ferry/executable.h"
#include "ferry/kernel.h"
#include "ferry/status.h"

// Which scalars, meaning tensors of one element, are computed on the host.
typedef enum ferry_detensor {
  FERRY_DETENSOR_DEFAULT = 0,  // the best mode that this version has: FERRY_DETENSOR_AUTO
  FERRY_DETENSOR_OFF = 1,      // none
  FERRY_DETENSOR_ALL = 2,      // every operation whose operands and results are all scalars
  FERRY_DETENSOR_LOOPS = 3,    // those that steer control flow without device data from the loop
  FERRY_DETENSOR_AUTO = 4,     // whichever cost least there; control flow moves to the device
} ferry_detensor_t;

// Zero is every field's default: start from {.struct_size = sizeof(ferry_compile_options_t)}.
typedef struct ferry_compile_options {
  size_t struct_size;
  const char *source_name;  // the file name in errors and sites
  ferry_memory_t memory;
  ferry_detensor_t detensor;
  ferry_exec_mode_t exec;
  // Existing folders that receive the program after each stage, and the generated source.
  const char *dump_ir;
  const char *dump_kernels;
  // Makes this a test program. Its constants are opaque, so that the device does the computing, and
  // its checks become extra results, for the caller to judge. This is called for each check, whose
  // pointers last only until it returns. Without it, a check is refused.
  ferry_status_t (*visit_check)(void *context, const ferry_check_info_t *check);
  void *check_context;
  // For the CPU: "cuda", "hip" or "opencl" places the program as for a current device of that kind,
  // so that a call has its round trips, launches and dispatches. Its times then mean nothing.
  const char *like;
  // A bit, 1 << strategy, for each that FERRY_DETENSOR_AUTO is not to use: to find out whether a
  // driver's fault lies with one. FERRY_STRATEGY_READBACK is always allowed.
  uint32_t forbidden_strategies;
} ferry_compile_options_t;

// Compiles the function @main, or else the only function, and loads it on `device`.
//
// The text can be freed afterwards, and `options` may be NULL. A malformed program fails with
// FERRY_INVALID_ARGUMENT, and an operation or type that Ferry lacks with FERRY_UNSUPPORTED; both
// messages read "FILE:LINE:COLUMN: error: CAUSE".
FERRY_API ferry_status_t ferry_compile(ferry_device_t *device, const char *text, size_t length,
                                       const ferry_compile_options_t *options,
                                       ferry_executable_t **out_executable);

// Compiles a program for a device that need not be present: "cuda:sm_90", "hip:gfx90a", "opencl",
// or "cpu:" and one of the CPU's architectures. Saves it at `path`, as ferry_executable_save would;
// with NULL, it only builds the kernels into the cache. OpenCL's kernels stay source, since only a
// device's driver can build them.
//
// Fails as ferry_compile does. A malformed name is FERRY_INVALID_ARGUMENT, an architecture that
// the toolchain does not know FERRY_UNSUPPORTED, and a missing toolchain FERRY_UNAVAILABLE.
FERRY_API ferry_status_t ferry_compile_for(const char *target, const char *text, size_t length,
                                           const ferry_compile_options_t *options, const char *path,
                                           size_t *out_kernel_count);

// Builds hand-written kernels for `device`, through the same toolchain and cache, and loads them.
// `source` is C for a CPU, and otherwise CUDA, HIP or OpenCL C; ferry/target.h has the signatures.
FERRY_API ferry_status_t ferry_library_build(ferry_device_t *device, const char *source,
                                             ferry_library_t **out_library);

// Names what builds kernels for `device`, with its version, in at most `size` bytes with the NUL.
//
// This runs the C compiler, or loads NVRTC or hipRTC, and writes nothing if that fails.
FERRY_API ferry_status_t ferry_compiler_describe(const ferry_device_t *device, char *out_text,
                                                 size_t size);

#endif  // FERRY_COMPILER_H
