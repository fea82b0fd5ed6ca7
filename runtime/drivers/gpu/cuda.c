// The adapter for the CUDA driver API, 12.0 and later.

#include <elf.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "drivers/gpu/cuda_api.h"
#include "drivers/gpu/vendor.h"
#include "rtc/rtc.h"
#include "rtc/vendor_library.h"

enum { OLDEST_VERSION = 12000, OLDEST_WITH_CONDITIONALS = 12040, OLDEST_WITH_SWITCH = 12080 };

#define ENUMERATE(name, value) name = value,
enum { FERRY_CUDA_CONSTANTS(ENUMERATE) };

#define DECLARE(symbol, type, ...) cu_result_t (*symbol)(__VA_ARGS__);
static struct functions {
  FERRY_CUDA_FUNCTIONS(DECLARE)
  FERRY_CUDA_CONDITIONAL_FUNCTIONS(DECLARE)
} api;
static int version;
static bool has_conditionals;

#define LOCATE(symbol, type, ...) {#symbol, offsetof(struct functions, symbol)},
static const ferry_vendor_symbol_t symbols[] = {FERRY_CUDA_FUNCTIONS(LOCATE)};
static const ferry_vendor_symbol_t conditional_symbols[] = {
    FERRY_CUDA_CONDITIONAL_FUNCTIONS(LOCATE)};

static const ferry_gpu_error_t errors[] = {
    {CUDA_ERROR_OUT_OF_MEMORY, FERRY_OUT_OF_MEMORY, "out of memory"},
    {CUDA_ERROR_STUB_LIBRARY, FERRY_UNAVAILABLE,
     "libcuda.so.1 is the toolkit's stub, not a driver"},
    {CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, FERRY_UNSUPPORTED, "the driver is too old for this"},
    {CUDA_ERROR_NO_DEVICE, FERRY_UNAVAILABLE, "there is no device"},
    {CUDA_ERROR_INVALID_IMAGE, FERRY_INVALID_ARGUMENT,
     "the code is no cubin, or is from an NVRTC that is newer than the driver"},
    {CUDA_ERROR_NO_BINARY_FOR_GPU, FERRY_UNSUPPORTED, "the code is for another architecture"},
    {CUDA_ERROR_NOT_FOUND, FERRY_NOT_FOUND, "the library has no such kernel"},
    {CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, FERRY_INVALID_ARGUMENT,
     "the memory is imported or pinned already"},
    {CUDA_ERROR_NOT_SUPPORTED, FERRY_UNSUPPORTED, "the device does not support this"},
    {0},
};

static ferry_status_t check(const char *function, cu_result_t result) {
  if (result == 0) return NULL;
  const char *name = NULL;  // the stub library leaves it unset
  if (!api.cuGetErrorName || api.cuGetErrorName(result, &name) != 0) name = NULL;
  return ferry_gpu_fail(errors, function, result, name);
}

#define CALL(function, ...) check(#function, api.function(__VA_ARGS__))

static cu_address_t number_of(const void *address) { return (uintptr_t)address; }

// NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA's addresses are numbers
static void *pointer_to(cu_address_t address) { return (void *)(uintptr_t)address; }

static ferry_status_t load(void) {
  static const char *const sonames[] = {"libcuda.so.1", NULL};
  void *library;
  ferry_status_t status = ferry_vendor_open(sonames, NULL, &library);
  if (status) return ferry_status_prefix(status, "NVIDIA's driver is not installed");
  const char *missing = ferry_vendor_resolve(library, symbols, FERRY_COUNT_OF(symbols), &api);

  // The version explains more than a missing function does, so it comes first.
  version = OLDEST_VERSION;
  if (api.cuDriverGetVersion) FERRY_TRY(CALL(cuDriverGetVersion, &version));
  if (version < OLDEST_VERSION) {
    return ferry_fail(FERRY_UNAVAILABLE,
                      "the driver is too old: it has CUDA %d.%d, and Ferry needs 12.0",
                      version / 1000, version % 1000 / 10);
  }
  if (missing) return ferry_fail(FERRY_UNAVAILABLE, "the driver is too old: it has no %s", missing);
  has_conditionals = version >= OLDEST_WITH_CONDITIONALS &&
                     !ferry_vendor_resolve(library, conditional_symbols,
                                           FERRY_COUNT_OF(conditional_symbols), &api);
  return CALL(cuInit, 0);
}

static ferry_status_t count_devices(uint32_t *out_count) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static bool loaded;
  pthread_mutex_lock(&mutex);
  ferry_status_t status = loaded ? NULL : load();
  loaded = !status;
  pthread_mutex_unlock(&mutex);
  if (status) return status;

  int count = 0;
  FERRY_TRY(CALL(cuDeviceGetCount, &count));
  *out_count = (uint32_t)count;
  return count > 0 ? NULL : ferry_fail(FERRY_UNAVAILABLE, "there is no device");
}

static ferry_status_t ask(cu_device_t device, cu_attribute_t attribute, bool *out_answer) {
  int value = 0;
  FERRY_TRY(CALL(cuDeviceGetAttribute, &value, attribute, device));
  *out_answer = value != 0;
  return NULL;
}

// An older NVRTC cannot link cudaGraphSetConditional. With none, building any kernel will say so.
static bool can_build_steering(void) {
  int nvrtc = ferry_rtc_nvrtc_version();
  return nvrtc == 0 || nvrtc >= OLDEST_WITH_CONDITIONALS;
}

static ferry_status_t open_device(uint32_t ordinal, ferry_gpu_t *gpu) {
  FERRY_TRY(CALL(cuDeviceGet, &gpu->id, (int)ordinal));
  cu_device_t id = gpu->id;
  FERRY_TRY(CALL(cuDeviceGetName, gpu->description, sizeof gpu->description - 1, id));
  int major = 0;
  int minor = 0;
  FERRY_TRY(CALL(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, id));
  FERRY_TRY(CALL(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, id));
  snprintf(gpu->architecture, sizeof gpu->architecture, "sm_%d%d", major, minor);
  snprintf(gpu->driver, sizeof gpu->driver, "CUDA %d.%d", version / 1000, version % 1000 / 10);

  bool unified = false;
  FERRY_TRY(ask(id, CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING, &unified));
  if (!unified) return ferry_fail(FERRY_UNAVAILABLE, "the device has no unified addressing");
  FERRY_TRY(ask(id, CU_DEVICE_ATTRIBUTE_INTEGRATED, &gpu->integrated));
  FERRY_TRY(ask(id, CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, &gpu->has_managed_memory));
  FERRY_TRY(ask(id, CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, &gpu->has_concurrent_access));
  FERRY_TRY(ask(id, CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED, &gpu->can_register));
  gpu->has_graphs = true;
  gpu->has_conditional_nodes = has_conditionals && can_build_steering();
  gpu->has_switch_nodes = version >= OLDEST_WITH_SWITCH;

  // The primary context is the one that other libraries in the process use too.
  return CALL(cuDevicePrimaryCtxRetain, (cu_context_t *)&gpu->context, id);
}

static void close_device(const ferry_gpu_t *gpu) { api.cuDevicePrimaryCtxRelease_v2(gpu->id); }

static ferry_status_t get_context(void **out_context) {
  return CALL(cuCtxGetCurrent, (cu_context_t *)out_context);
}

static ferry_status_t set_context(void *context) { return CALL(cuCtxSetCurrent, context); }

static ferry_status_t allocate(ferry_memory_t memory, size_t size, void **out_address) {
  if (memory == FERRY_MEMORY_HOST_LOCAL) {
    return CALL(cuMemHostAlloc, out_address, size, CU_MEMHOSTALLOC_DEVICEMAP);
  }
  cu_address_t address = 0;
  FERRY_TRY(memory == FERRY_MEMORY_HOST_VISIBLE
                ? CALL(cuMemAllocManaged, &address, size, CU_MEM_ATTACH_GLOBAL)
                : CALL(cuMemAlloc_v2, &address, size));
  *out_address = pointer_to(address);
  return NULL;
}

static void deallocate(ferry_memory_t memory, void *address) {
  if (memory == FERRY_MEMORY_HOST_LOCAL) {
    api.cuMemFreeHost(address);
  } else {
    api.cuMemFree_v2(number_of(address));
  }
}

static ferry_status_t pin(void *data, size_t size) {
  return CALL(cuMemHostRegister_v2, data, size, CU_MEMHOSTREGISTER_DEVICEMAP);
}

static ferry_status_t find_pinned(void *data, void **out_address) {
  cu_address_t address = 0;
  FERRY_TRY(CALL(cuMemHostGetDevicePointer_v2, &address, data, 0));
  *out_address = pointer_to(address);
  return NULL;
}

static void unpin(void *data) { api.cuMemHostUnregister(data); }

static ferry_status_t load_module(const void *image, void **out_module) {
  cu_result_t result = api.cuModuleLoadData((cu_module_t *)out_module, image);
  bool cubin_refused = result == CUDA_ERROR_INVALID_IMAGE && strncmp(image, ELFMAG, SELFMAG) == 0;
  int nvrtc_major = cubin_refused ? ferry_rtc_nvrtc_version() / 1000 : 0;
  if (nvrtc_major <= version / 1000) return check("cuModuleLoadData", result);
  return ferry_fail(FERRY_UNAVAILABLE,
                    "the driver is too old for NVRTC %d: it has CUDA %d.%d; update it, or "
                    "install " FERRY_NVRTC_12,
                    nvrtc_major, version / 1000, version % 1000 / 10);
}

static ferry_status_t find_function(void *module, const char *symbol, void **out_function) {
  return CALL(cuModuleGetFunction, (cu_function_t *)out_function, module, symbol);
}

static void unload_module(void *module) { api.cuModuleUnload(module); }

static ferry_status_t create_stream(void **out_stream) {
  return CALL(cuStreamCreate, (cu_stream_t *)out_stream, CU_STREAM_NON_BLOCKING);
}

static void destroy_stream(void *stream) { api.cuStreamDestroy_v2(stream); }

static ferry_status_t copy_to_device(void *stream, void *address, const void *pinned, size_t size) {
  return CALL(cuMemcpyHtoDAsync_v2, number_of(address), pinned, size, stream);
}

static ferry_status_t copy_to_host(void *stream, void *pinned, const void *address, size_t size) {
  return CALL(cuMemcpyDtoHAsync_v2, pinned, number_of(address), size, stream);
}

static ferry_status_t prefetch(void *stream, const ferry_gpu_t *gpu, void *address, size_t size) {
  return CALL(cuMemPrefetchAsync, number_of(address), size, gpu->id, stream);
}

static ferry_status_t launch_kernel(void *stream, ferry_gpu_launch_t *launch) {
  return CALL(cuLaunchKernel, launch->function, launch->workgroups, 1, 1, launch->threads, 1, 1, 0,
              stream, launch->parameters, NULL);
}

static ferry_status_t synchronize(void *stream) { return CALL(cuStreamSynchronize, stream); }

static ferry_status_t create_graph(void **out_graph) {
  return CALL(cuGraphCreate, (cu_graph_t *)out_graph, 0);
}

static void destroy_graph(void *graph) { api.cuGraphDestroy(graph); }

static ferry_status_t add_kernel(void *graph, ferry_gpu_launch_t *launch, void *const *dependencies,
                                 size_t dependency_count, void **out_node) {
  cu_kernel_node_t node = {.func = launch->function,
                           .gridDimX = launch->workgroups,
                           .gridDimY = 1,
                           .gridDimZ = 1,
                           .blockDimX = launch->threads,
                           .blockDimY = 1,
                           .blockDimZ = 1,
                           .kernelParams = launch->parameters};
  return CALL(cuGraphAddKernelNode_v2, (cu_node_t *)out_node, graph,
              (const cu_node_t *)dependencies, dependency_count, (const void *)&node);
}

static ferry_status_t instantiate(void *graph, void **out_instance) {
  return CALL(cuGraphInstantiateWithFlags, (cu_graph_exec_t *)out_instance, graph, 0);
}

static void destroy_instance(void *instance) { api.cuGraphExecDestroy(instance); }

static ferry_status_t launch_instance(void *stream, void *instance) {
  return CALL(cuGraphLaunch, instance, stream);
}

static ferry_status_t create_condition(const ferry_gpu_t *gpu, void *graph,
                                       uint64_t *out_condition) {
  return CALL(cuGraphConditionalHandleCreate, out_condition, graph, gpu->context, 0, 0);
}

static ferry_status_t add_conditional(const ferry_gpu_t *gpu, void *graph,
                                      ferry_gpu_conditional_t *conditional, void *dependency,
                                      void **out_node) {
  static const unsigned types[] = {[FERRY_GPU_IF] = CU_GRAPH_COND_TYPE_IF,
                                   [FERRY_GPU_WHILE] = CU_GRAPH_COND_TYPE_WHILE,
                                   [FERRY_GPU_SWITCH] = CU_GRAPH_COND_TYPE_SWITCH};
  cu_conditional_node_t node = {.type = CU_GRAPH_NODE_TYPE_CONDITIONAL,
                                .conditional = {.handle = conditional->condition,
                                                .type = types[conditional->kind],
                                                .size = conditional->body_count,
                                                .ctx = gpu->context}};
  FERRY_TRY(CALL(cuGraphAddNode_v2, (cu_node_t *)out_node, graph, &(cu_node_t){dependency}, NULL, 1,
                 (void *)&node));
  conditional->bodies = (void *const *)node.conditional.phGraph_out;
  return NULL;
}

const ferry_gpu_vendor_t ferry_cuda_adapter = {
    .name = "cuda",
    .dialect = FERRY_DIALECT_CUDA,
    .max_workgroups = INT32_MAX,
    .ns_per_tick = 1,
    .count_devices = count_devices,
    .open = open_device,
    .close = close_device,
    .get_context = get_context,
    .set_context = set_context,
    .allocate = allocate,
    .deallocate = deallocate,
    .pin = pin,
    .find_pinned = find_pinned,
    .unpin = unpin,
    .load_module = load_module,
    .find_function = find_function,
    .unload_module = unload_module,
    .create_stream = create_stream,
    .destroy_stream = destroy_stream,
    .copy_to_device = copy_to_device,
    .copy_to_host = copy_to_host,
    .prefetch = prefetch,
    .launch = launch_kernel,
    .synchronize = synchronize,
    .create_graph = create_graph,
    .destroy_graph = destroy_graph,
    .add_kernel = add_kernel,
    .instantiate = instantiate,
    .destroy_instance = destroy_instance,
    .launch_instance = launch_instance,
    .create_condition = create_condition,
    .add_conditional = add_conditional,
};
