// From commands to kernel launches, for streams and graphs alike.

#ifndef FERRY_DRIVERS_GPU_LAUNCH_H
#define FERRY_DRIVERS_GPU_LAUNCH_H

#include "drivers/gpu/device.h"

// As many as an operand can name.
enum { FERRY_GPU_MAX_SLOTS = 1 << (64 - FERRY_GPU_OFFSET_BITS) };

// Checks a command, and any in its bodies, against the device's limits, and builds the kernels that
// they need.
ferry_status_t ferry_gpu_accept(ferry_gpu_device_t *device, const ferry_command_t *command);

// Adds the way out to a failure to set up conditional nodes, which a driver that gave a handle for
// one may yet refuse. Consumes `status`; success passes through.
ferry_status_t ferry_gpu_blame_control(ferry_status_t status);

// The launch for an accepted dispatch, copy or fill, which finds its buffers through `table`.
void ferry_gpu_describe(const ferry_gpu_device_t *device, const ferry_command_t *command,
                        const void *table, ferry_gpu_launch_t *out_launch);

// The launch of a kernel in steering.cu, for an accepted while or case. Its last parameters are
// `values`. With no command, it has none at all.
void ferry_gpu_describe_steering(const ferry_gpu_device_t *device, ferry_gpu_builtin_t kernel,
                                 const ferry_command_t *command, const void *table,
                                 const uint64_t *values, size_t count,
                                 ferry_gpu_launch_t *out_launch);

// The launch of one thread of a builtin, whose parameters are `values`.
void ferry_gpu_describe_single(const ferry_gpu_device_t *device, ferry_gpu_builtin_t kernel,
                               const uint64_t *values, size_t count,
                               ferry_gpu_launch_t *out_launch);

// The launch that copies between two of the device's addresses. It needs the builtins.
void ferry_gpu_describe_copy(const ferry_gpu_device_t *device, const void *source,
                             void *destination, uint64_t length, ferry_gpu_launch_t *out_launch);

#endif  // FERRY_DRIVERS_GPU_LAUNCH_H
