// The source of the CUDA and HIP drivers' own kernels. A driver builds them when it first needs
// them, unless a .ferry file has brought them, built by the compiler.

#ifndef FERRY_RTC_DRIVER_KERNELS_H
#define FERRY_RTC_DRIVER_KERNELS_H

// kernels/builtins.cu, steering.cu and stamps.cu, embedded by the build.
extern const char ferry_gpu_builtins_source[];
extern const char ferry_gpu_steering_source[];
extern const char ferry_gpu_stamps_source[];

// Their names in a file. A change to a kernel's symbol or parameters needs a new name, after which
// older files need a run-time compiler again.
#define FERRY_GPU_BUILTINS_NAME "builtins-1"
#define FERRY_GPU_STEERING_NAME "steering-1"
#define FERRY_GPU_STAMPS_NAME "stamps-1"

#endif  // FERRY_RTC_DRIVER_KERNELS_H
