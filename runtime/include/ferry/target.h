// What the compiler knows about a device: plain data, so it can build for one that is absent.

#ifndef FERRY_TARGET_H
#define FERRY_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What a library of kernels is, and how they are called. Saved files rest on this and on
// ferry_cpu_kernel_t, so neither can change.
//
// A GPU kernel runs on a one-dimensional grid of workgroups, each of the target's workgroup_size.
// It uses no scratch memory, no dynamic shared memory, and at most 16 KiB of static.
typedef enum ferry_dialect {
  // A shared object whose kernels are ferry_cpu_kernel_t functions.
  FERRY_DIALECT_CPU = 0,
  // A cubin. A kernel's first parameter is the device address of its stream's table, which holds
  // each slot's 64-bit device address. Each operand is one more: a FERRY_GPU_OPERAND. The entry
  // before the table's first is the address of 32 bits that become 1 if the work is cancelled.
  FERRY_DIALECT_CUDA = 1,
  // A code object, whose kernels take what CUDA's do.
  FERRY_DIALECT_HIP = 2,
  // OpenCL C 1.2 source. Each operand is two parameters: a global pointer, and a ulong of bytes to
  // add to it.
  FERRY_DIALECT_OPENCL = 3,
} ferry_dialect_t;

#define FERRY_GPU_OFFSET_BITS 48
#define FERRY_GPU_OPERAND(slot, offset) ((uint64_t)(slot) << FERRY_GPU_OFFSET_BITS | (offset))

// Where a device takes the commands that loop and branch.
typedef enum ferry_control_flow {
  FERRY_CONTROL_FLOW_NOWHERE = 0,
  FERRY_CONTROL_FLOW_IN_GRAPHS = 1,
  FERRY_CONTROL_FLOW_ANYWHERE = 2,
} ferry_control_flow_t;

typedef struct ferry_target {
  size_t struct_size;  // sizeof(ferry_target_t); later versions add fields at the end
  ferry_dialect_t dialect;
  // The instruction set. For the CPU: "x86-64-v4" (AVX-512), "x86-64-v3" (AVX2, FMA and F16C),
  // "aarch64", or "generic" for the portable fallback. For CUDA, "sm_90"; for HIP, "gfx90a", with
  // any features that the device names; for OpenCL, "".
  const char *architecture;

  // For the GPU dialects:
  uint32_t workgroup_size;  // 64, 128 or 256
  uint32_t max_operands;    // of one kernel
  bool has_f64;

  ferry_control_flow_t control_flow;
  bool has_loop_kernels;  // a kernel may run a loop of any length, with barriers in it
} ferry_target_t;

// Runs one workgroup of a CPU kernel. Workgroups are independent, and run in any order on any
// thread. `scratch` is the running thread's own: 64-byte aligned, as large as the kernel declared,
// and of undefined contents. After the operands, one more binding points to a bool, to be read
// atomically, that becomes true if the work is cancelled.
typedef void (*ferry_cpu_kernel_t)(void *const *bindings, uint32_t workgroup, void *scratch);

#endif  // FERRY_TARGET_H
