// What the GPU core needs of a vendor. An adapter translates each call and decides nothing.
//
// Handles are the vendor's own. An address is a pointer, since host and device share one address
// space, though the host cannot read all of it. What gives something back returns nothing: it fails
// only after a fault, when nobody could do more.

#ifndef FERRY_DRIVERS_GPU_VENDOR_H
#define FERRY_DRIVERS_GPU_VENDOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/device.h"
#include "ferry/status.h"
#include "ferry/target.h"

enum {
  FERRY_GPU_WORKGROUP_SIZE = 256,
  // Parameters stay under 4,096 bytes, with room for the 256 that HIP adds.
  FERRY_GPU_MAX_OPERANDS = 448,
  FERRY_GPU_NAME_SIZE = 256,
};

// A device, as its vendor describes it.
typedef struct ferry_gpu {
  int id;
  void *context;  // what a thread makes current to use the device; never NULL
  char description[FERRY_GPU_NAME_SIZE];
  char architecture[FERRY_GPU_NAME_SIZE];
  char driver[32];
  bool integrated;
  bool has_managed_memory;
  bool has_concurrent_access;  // the host may touch managed memory while the device works
  bool can_register;
  bool has_graphs;
  bool has_conditional_nodes;  // IF and WHILE, by the versions of its driver and its compiler
  bool has_switch_nodes;
} ferry_gpu_t;

// A kernel on a grid. The vendor has copied the parameters by the time that its call returns.
typedef struct ferry_gpu_launch {
  void *function;
  uint32_t workgroups;
  uint32_t threads;                              // of each
  void *parameters[1 + FERRY_GPU_MAX_OPERANDS];  // each points into `values`
  uint64_t values[1 + FERRY_GPU_MAX_OPERANDS];
} ferry_gpu_launch_t;

// A node that runs graphs of its own, as a condition that kernels set decides.
typedef struct ferry_gpu_conditional {
  enum { FERRY_GPU_IF, FERRY_GPU_WHILE, FERRY_GPU_SWITCH } kind;
  uint64_t condition;  // that no other node has
  uint32_t body_count;
  void *const *bodies;  // set when it is added: empty graphs, which the node owns
} ferry_gpu_conditional_t;

typedef struct ferry_gpu_vendor {
  const char *name;
  ferry_dialect_t dialect;
  uint32_t max_workgroups;
  bool managed_is_host;  // its copies between managed and pinned memory are from host to host
  double ns_per_tick;    // of the clock that kernels read; 0 if it differs by chip

  // Loads the library. It has succeeded before any other of these is called.
  ferry_status_t (*count_devices)(uint32_t *out_count);
  ferry_status_t (*open)(uint32_t ordinal, ferry_gpu_t *out_gpu);
  void (*close)(const ferry_gpu_t *gpu);

  // The calling thread's context, which all that follows acts on.
  ferry_status_t (*get_context)(void **out_context);
  ferry_status_t (*set_context)(void *context);

  // Host-local memory is pinned, and has the same address for the host and the device.
  ferry_status_t (*allocate)(ferry_memory_t memory, size_t size, void **out_address);
  void (*deallocate)(ferry_memory_t memory, void *address);
  ferry_status_t (*pin)(void *data, size_t size);
  ferry_status_t (*find_pinned)(void *data, void **out_address);
  void (*unpin)(void *data);

  ferry_status_t (*load_module)(const void *image, void **out_module);
  ferry_status_t (*find_function)(void *module, const char *symbol, void **out_function);
  void (*unload_module)(void *module);

  // Streams are not ordered with the default one. Of these calls, only `synchronize` blocks.
  ferry_status_t (*create_stream)(void **out_stream);
  void (*destroy_stream)(void *stream);
  ferry_status_t (*copy_to_device)(void *stream, void *address, const void *pinned, size_t size);
  ferry_status_t (*copy_to_host)(void *stream, void *pinned, const void *address, size_t size);
  ferry_status_t (*prefetch)(void *stream, const ferry_gpu_t *gpu, void *address, size_t size);
  ferry_status_t (*launch)(void *stream, ferry_gpu_launch_t *launch);
  ferry_status_t (*synchronize)(void *stream);

  ferry_status_t (*create_graph)(void **out_graph);
  void (*destroy_graph)(void *graph);
  ferry_status_t (*add_kernel)(void *graph, ferry_gpu_launch_t *launch, void *const *dependencies,
                               size_t dependency_count, void **out_node);
  ferry_status_t (*instantiate)(void *graph, void **out_instance);
  void (*destroy_instance)(void *instance);
  ferry_status_t (*launch_instance)(void *stream, void *instance);

  // Only for a device with conditional nodes. A condition is for a node of this graph, which owns
  // it.
  ferry_status_t (*create_condition)(const ferry_gpu_t *gpu, void *graph, uint64_t *out_condition);
  ferry_status_t (*add_conditional)(const ferry_gpu_t *gpu, void *graph,
                                    ferry_gpu_conditional_t *conditional, void *dependency,
                                    void **out_node);
} ferry_gpu_vendor_t;

extern const ferry_gpu_vendor_t ferry_cuda_adapter;
extern const ferry_gpu_vendor_t ferry_hip_adapter;

// A vendor's result that means something other than FERRY_DEVICE_FAILED.
typedef struct ferry_gpu_error {
  unsigned result;
  ferry_code_t code;
  const char *meaning;
} ferry_gpu_error_t;

// The failure of a vendor's function. A result of 0 ends `known`, and `name` may be NULL.
ferry_status_t ferry_gpu_fail(const ferry_gpu_error_t *known, const char *function, unsigned result,
                              const char *name) __attribute__((returns_nonnull));

// The same failure, as FERRY_UNAVAILABLE. Consumes `status`; success passes through.
ferry_status_t ferry_gpu_unavailable(const char *driver, ferry_status_t status);

#endif  // FERRY_DRIVERS_GPU_VENDOR_H
