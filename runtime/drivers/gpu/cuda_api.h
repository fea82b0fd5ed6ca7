// The part of the CUDA driver API that Ferry uses, declared here so that building needs no SDK.
//
// Every function is under the name that it is exported by: dlsym knows nothing of cuda.h's
// renaming. checks/ holds all of this against NVIDIA's headers.

#ifndef FERRY_DRIVERS_GPU_CUDA_API_H
#define FERRY_DRIVERS_GPU_CUDA_API_H

#include <stddef.h>
#include <stdint.h>

typedef unsigned cu_result_t;
typedef unsigned cu_attribute_t;
typedef int cu_device_t;
typedef unsigned long long cu_address_t;
typedef uint64_t cu_condition_t;
typedef struct CUctx_st *cu_context_t;
typedef struct CUmod_st *cu_module_t;
typedef struct CUfunc_st *cu_function_t;
typedef struct CUstream_st *cu_stream_t;
typedef struct CUgraph_st *cu_graph_t;
typedef struct CUgraphNode_st *cu_node_t;
typedef struct CUgraphExec_st *cu_graph_exec_t;

// Passed as NVIDIA's struct, whose layout it has.
struct CUDA_KERNEL_NODE_PARAMS_v2_st;
typedef struct cu_kernel_node {
  cu_function_t func;
  unsigned gridDimX, gridDimY, gridDimZ;
  unsigned blockDimX, blockDimY, blockDimZ;
  unsigned sharedMemBytes;
  void **kernelParams;
  void **extra;
  struct CUkern_st *kern;
  cu_context_t ctx;
} cu_kernel_node_t;

// The same, for the one type of node that Ferry describes in this way. What it leaves unused is 0.
struct CUgraphNodeParams_st;
struct CUgraphEdgeData_st;
typedef struct cu_conditional {
  cu_condition_t handle;
  unsigned type;
  unsigned size;
  cu_graph_t *phGraph_out;
  cu_context_t ctx;
} cu_conditional_t;
typedef struct cu_conditional_node {
  unsigned type;
  int reserved0[3];
  cu_conditional_t conditional;
  long long unused[25];
  long long reserved2;
} cu_conditional_node_t;

// X(name, value)
#define FERRY_CUDA_CONSTANTS(X)                        \
  X(CUDA_ERROR_OUT_OF_MEMORY, 2)                       \
  X(CUDA_ERROR_STUB_LIBRARY, 34)                       \
  X(CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, 36)         \
  X(CUDA_ERROR_NO_DEVICE, 100)                         \
  X(CUDA_ERROR_INVALID_IMAGE, 200)                     \
  X(CUDA_ERROR_NO_BINARY_FOR_GPU, 209)                 \
  X(CUDA_ERROR_NOT_FOUND, 500)                         \
  X(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, 712)    \
  X(CUDA_ERROR_NOT_SUPPORTED, 801)                     \
  X(CU_DEVICE_ATTRIBUTE_INTEGRATED, 18)                \
  X(CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING, 41)        \
  X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75)  \
  X(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76)  \
  X(CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, 83)            \
  X(CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, 89) \
  X(CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED, 99)   \
  X(CU_GRAPH_COND_TYPE_IF, 0)                          \
  X(CU_GRAPH_COND_TYPE_WHILE, 1)                       \
  X(CU_GRAPH_COND_TYPE_SWITCH, 2)                      \
  X(CU_GRAPH_NODE_TYPE_CONDITIONAL, 13)                \
  X(CU_MEM_ATTACH_GLOBAL, 1)                           \
  X(CU_MEMHOSTALLOC_DEVICEMAP, 2)                      \
  X(CU_MEMHOSTREGISTER_DEVICEMAP, 2)                   \
  X(CU_STREAM_NON_BLOCKING, 1)

// X(symbol, its type in cudaTypedefs.h, parameters...). Each returns a cu_result_t, and
// is in drivers from 12.0 on.
#define FERRY_CUDA_FUNCTIONS(X)                                                                   \
  X(cuDriverGetVersion, cuDriverGetVersion_v2020, int *)                                          \
  X(cuGetErrorName, cuGetErrorName_v6000, cu_result_t, const char **)                             \
  X(cuInit, cuInit_v2000, unsigned)                                                               \
  X(cuDeviceGetCount, cuDeviceGetCount_v2000, int *)                                              \
  X(cuDeviceGet, cuDeviceGet_v2000, cu_device_t *, int)                                           \
  X(cuDeviceGetName, cuDeviceGetName_v2000, char *, int, cu_device_t)                             \
  X(cuDeviceGetAttribute, cuDeviceGetAttribute_v2000, int *, cu_attribute_t, cu_device_t)         \
  X(cuDevicePrimaryCtxRetain, cuDevicePrimaryCtxRetain_v7000, cu_context_t *, cu_device_t)        \
  X(cuDevicePrimaryCtxRelease_v2, cuDevicePrimaryCtxRelease_v11000, cu_device_t)                  \
  X(cuCtxGetCurrent, cuCtxGetCurrent_v4000, cu_context_t *)                                       \
  X(cuCtxSetCurrent, cuCtxSetCurrent_v4000, cu_context_t)                                         \
  X(cuMemAlloc_v2, cuMemAlloc_v3020, cu_address_t *, size_t)                                      \
  X(cuMemAllocManaged, cuMemAllocManaged_v6000, cu_address_t *, size_t, unsigned)                 \
  X(cuMemFree_v2, cuMemFree_v3020, cu_address_t)                                                  \
  X(cuMemHostAlloc, cuMemHostAlloc_v2020, void **, size_t, unsigned)                              \
  X(cuMemFreeHost, cuMemFreeHost_v2000, void *)                                                   \
  X(cuMemHostRegister_v2, cuMemHostRegister_v6050, void *, size_t, unsigned)                      \
  X(cuMemHostUnregister, cuMemHostUnregister_v4000, void *)                                       \
  X(cuMemHostGetDevicePointer_v2, cuMemHostGetDevicePointer_v3020, cu_address_t *, void *,        \
    unsigned)                                                                                     \
  X(cuMemPrefetchAsync, cuMemPrefetchAsync_v8000, cu_address_t, size_t, cu_device_t, cu_stream_t) \
  X(cuMemcpyHtoDAsync_v2, cuMemcpyHtoDAsync_v3020, cu_address_t, const void *, size_t,            \
    cu_stream_t)                                                                                  \
  X(cuMemcpyDtoHAsync_v2, cuMemcpyDtoHAsync_v3020, void *, cu_address_t, size_t, cu_stream_t)     \
  X(cuModuleLoadData, cuModuleLoadData_v2000, cu_module_t *, const void *)                        \
  X(cuModuleUnload, cuModuleUnload_v2000, cu_module_t)                                            \
  X(cuModuleGetFunction, cuModuleGetFunction_v2000, cu_function_t *, cu_module_t, const char *)   \
  X(cuLaunchKernel, cuLaunchKernel_v4000, cu_function_t, unsigned, unsigned, unsigned, unsigned,  \
    unsigned, unsigned, unsigned, cu_stream_t, void **, void **)                                  \
  X(cuStreamCreate, cuStreamCreate_v2000, cu_stream_t *, unsigned)                                \
  X(cuStreamDestroy_v2, cuStreamDestroy_v4000, cu_stream_t)                                       \
  X(cuStreamSynchronize, cuStreamSynchronize_v2000, cu_stream_t)                                  \
  X(cuGraphCreate, cuGraphCreate_v10000, cu_graph_t *, unsigned)                                  \
  X(cuGraphDestroy, cuGraphDestroy_v10000, cu_graph_t)                                            \
  X(cuGraphAddKernelNode_v2, cuGraphAddKernelNode_v12000, cu_node_t *, cu_graph_t,                \
    const cu_node_t *, size_t, const struct CUDA_KERNEL_NODE_PARAMS_v2_st *)                      \
  X(cuGraphInstantiateWithFlags, cuGraphInstantiateWithFlags_v11040, cu_graph_exec_t *,           \
    cu_graph_t, unsigned long long)                                                               \
  X(cuGraphExecDestroy, cuGraphExecDestroy_v10000, cu_graph_exec_t)                               \
  X(cuGraphLaunch, cuGraphLaunch_v10000, cu_graph_exec_t, cu_stream_t)

// The same, from 12.3 on.
#define FERRY_CUDA_CONDITIONAL_FUNCTIONS(X)                                                  \
  X(cuGraphConditionalHandleCreate, cuGraphConditionalHandleCreate_v12030, cu_condition_t *, \
    cu_graph_t, cu_context_t, unsigned, unsigned)                                            \
  X(cuGraphAddNode_v2, cuGraphAddNode_v12030, cu_node_t *, cu_graph_t, const cu_node_t *,    \
    const struct CUgraphEdgeData_st *, size_t, struct CUgraphNodeParams_st *)

#endif  // FERRY_DRIVERS_GPU_CUDA_API_H
