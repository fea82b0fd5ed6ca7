// Kernels' parameters and grids. ferry/target.h fixes those of a program's kernels.

#include "drivers/gpu/launch.h"

#include <inttypes.h>

#include "base/macros.h"
#include "drivers/command.h"
#include "drivers/gpu/library.h"

// A builtin's thread takes a few words, until the grid is large enough to fill any device.
enum { BYTES_PER_WORKGROUP = 64 * FERRY_GPU_WORKGROUP_SIZE, MAX_BUILTIN_WORKGROUPS = 8192 };

static ferry_status_t check_limit(const char *what, uint64_t count, uint64_t limit) {
  if (count <= limit) return NULL;
  return ferry_fail(FERRY_UNSUPPORTED, "%s is %" PRIu64 ", but this device's limit is %" PRIu64,
                    what, count, limit);
}

ferry_status_t ferry_gpu_blame_control(ferry_status_t status) {
  if (ferry_status_code(status) == FERRY_OUT_OF_MEMORY) return status;
  return ferry_status_prefix(
      status, "cannot put loops and branches on the device (--without device keeps them off it)");
}

static ferry_status_t accept_control(ferry_gpu_device_t *device, const ferry_command_t *command) {
  for (const ferry_range_t *range = command->ranges; range < command->ranges + FERRY_RANGE_BODIES;
       range++) {
    if (range->length > 0 && range->offset % range->length == 0) continue;
    return ferry_fail(FERRY_UNSUPPORTED, "this device needs a selector or a tally to be aligned");
  }
  for (uint32_t i = 0; i < command->control.body_count; i++) {
    ferry_command_body_t body = command->control.bodies[i];
    for (size_t c = 0; c < body.count; c++) FERRY_TRY(ferry_gpu_accept(device, &body.commands[c]));
  }
  return ferry_gpu_blame_control(ferry_gpu_require_builtins(device, FERRY_GPU_STEERING));
}

ferry_status_t ferry_gpu_accept(ferry_gpu_device_t *device, const ferry_command_t *command) {
  for (uint32_t i = 0; i < command->range_count; i++) {
    FERRY_TRY(check_limit("a slot", command->ranges[i].slot, FERRY_GPU_MAX_SLOTS - 1));
  }
  if (command->kind == FERRY_COMMAND_UPDATE) return NULL;
  if (ferry_command_is_control(command)) return accept_control(device, command);
  if (command->kind != FERRY_COMMAND_DISPATCH) {
    return ferry_gpu_require_builtins(device, FERRY_GPU_MOVING);
  }
  FERRY_TRY(check_limit("a kernel's operand count", command->range_count, FERRY_GPU_MAX_OPERANDS));
  FERRY_TRY(check_limit("a kernel's scratch size", command->dispatch.scratch_bytes, 0));
  return check_limit("a workgroup count", command->dispatch.workgroups,
                     device->vendor->max_workgroups);
}

static void set(ferry_gpu_launch_t *launch, size_t index, uint64_t value) {
  launch->values[index] = value;
  launch->parameters[index] = &launch->values[index];
}

// Returns how many parameters that makes.
static size_t set_operands(ferry_gpu_launch_t *launch, const void *table,
                           const ferry_range_t *ranges, size_t count) {
  set(launch, 0, (uintptr_t)table);
  for (size_t i = 0; i < count; i++) {
    set(launch, 1 + i, FERRY_GPU_OPERAND(ranges[i].slot, ranges[i].offset));
  }
  return 1 + count;
}

static void choose_builtin(ferry_gpu_launch_t *launch, void *function, uint64_t length) {
  launch->function = function;
  launch->threads = FERRY_GPU_WORKGROUP_SIZE;
  launch->workgroups = FERRY_MIN(1 + (length - 1) / BYTES_PER_WORKGROUP, MAX_BUILTIN_WORKGROUPS);
}

void ferry_gpu_describe(const ferry_gpu_device_t *device, const ferry_command_t *command,
                        const void *table, ferry_gpu_launch_t *out_launch) {
  const ferry_range_t *ranges = command->ranges;
  size_t next = set_operands(out_launch, table, ranges, command->range_count);
  if (command->kind == FERRY_COMMAND_DISPATCH) {
    out_launch->function = command->dispatch.kernel;
    out_launch->workgroups = command->dispatch.workgroups;
    out_launch->threads = FERRY_GPU_WORKGROUP_SIZE;
    return;
  }
  bool fills = command->kind == FERRY_COMMAND_FILL;
  choose_builtin(out_launch, device->builtins[fills ? FERRY_GPU_FILL : FERRY_GPU_COPY],
                 ranges->length);
  set(out_launch, next++, ranges->length);
  if (fills) set(out_launch, next, ferry_command_pattern(command));
}

void ferry_gpu_describe_single(const ferry_gpu_device_t *device, ferry_gpu_builtin_t kernel,
                               const uint64_t *values, size_t count,
                               ferry_gpu_launch_t *out_launch) {
  out_launch->function = device->builtins[kernel];
  out_launch->workgroups = out_launch->threads = 1;
  for (size_t i = 0; i < count; i++) set(out_launch, i, values[i]);
}

void ferry_gpu_describe_steering(const ferry_gpu_device_t *device, ferry_gpu_builtin_t kernel,
                                 const ferry_command_t *command, const void *table,
                                 const uint64_t *values, size_t count,
                                 ferry_gpu_launch_t *out_launch) {
  ferry_gpu_describe_single(device, kernel, NULL, 0, out_launch);
  if (!command) return;
  size_t next = set_operands(out_launch, table, command->ranges, FERRY_RANGE_BODIES);
  set(out_launch, next++, command->ranges[FERRY_RANGE_SELECTOR].length);
  for (size_t i = 0; i < count; i++) set(out_launch, next++, values[i]);
}

void ferry_gpu_describe_copy(const ferry_gpu_device_t *device, const void *source,
                             void *destination, uint64_t length, ferry_gpu_launch_t *out_launch) {
  choose_builtin(out_launch, device->builtins[FERRY_GPU_COPY], length);
  set(out_launch, 0, 0);
  set(out_launch, 1, (uintptr_t)source);
  set(out_launch, 2, (uintptr_t)destination);
  set(out_launch, 3, length);
}
