// Libraries, which are the vendor's modules.

#include "drivers/gpu/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "rtc/rtc.h"

typedef struct {
  const ferry_gpu_device_t *device;
  void *module;
  // HIP goes on reading the image after it is loaded. The vendors take no size, and read what is
  // not ELF as text, so a NUL follows.
  _Alignas(max_align_t) char image[];
} library_t;

ferry_status_t ferry_gpu_load_library(void *handle, const void *data, size_t size,
                                      void **out_library) {
  const ferry_gpu_device_t *device = handle;
  if (size == 0) return ferry_fail(FERRY_INVALID_ARGUMENT, "the kernel library is empty");
  FERRY_GPU_ENTER(device);
  library_t *library = calloc(1, sizeof *library + size + 1);
  if (!library) return ferry_fail_no_memory();
  library->device = device;
  memcpy(library->image, data, size);
  ferry_status_t status = device->vendor->load_module(library->image, &library->module);
  if (status) {
    free(library);
    return ferry_status_prefix(status, "cannot load kernels on %s, which is %s", device->name,
                               device->gpu.architecture);
  }
  *out_library = library;
  return NULL;
}

ferry_status_t ferry_gpu_find_kernel(void *handle, const char *symbol, void **out_kernel) {
  const library_t *library = handle;
  FERRY_GPU_ENTER(library->device);
  ferry_status_t status =
      library->device->vendor->find_function(library->module, symbol, out_kernel);
  return ferry_status_prefix(status, "kernel '%s'", symbol);
}

void ferry_gpu_unload_library(void *handle) {
  library_t *library = handle;
  FERRY_GPU_ENTER_REGARDLESS(library->device);
  library->device->vendor->unload_module(library->module);
  free(library);
}

static const struct {
  const char *name;
  const char *source;
  const char *purpose;
} builtin_libraries[FERRY_GPU_BUILTINS_COUNT] = {
    [FERRY_GPU_MOVING] = {FERRY_GPU_BUILTINS_NAME, ferry_gpu_builtins_source, "copy and fill"},
    [FERRY_GPU_STEERING] = {FERRY_GPU_STEERING_NAME, ferry_gpu_steering_source,
                            "steer loops and branches"},
    [FERRY_GPU_STAMPING] = {FERRY_GPU_STAMPS_NAME, ferry_gpu_stamps_source, "read the clock"},
};

static const struct {
  ferry_gpu_builtins_t library;
  const char *symbol;
} builtins[FERRY_GPU_BUILTIN_COUNT] = {
    [FERRY_GPU_COPY] = {FERRY_GPU_MOVING, "ferry_copy"},
    [FERRY_GPU_FILL] = {FERRY_GPU_MOVING, "ferry_fill"},
    [FERRY_GPU_STEER_WHILE] = {FERRY_GPU_STEERING, "ferry_steer_while"},
    [FERRY_GPU_STEER_SWITCH] = {FERRY_GPU_STEERING, "ferry_steer_switch"},
    [FERRY_GPU_STEER_IFS] = {FERRY_GPU_STEERING, "ferry_steer_ifs"},
    [FERRY_GPU_IDLE] = {FERRY_GPU_STEERING, "ferry_idle"},
    [FERRY_GPU_OPEN_LOG] = {FERRY_GPU_STAMPING, "ferry_open_log"},
    [FERRY_GPU_SEAL_LOG] = {FERRY_GPU_STAMPING, "ferry_seal_log"},
    [FERRY_GPU_STAMP] = {FERRY_GPU_STAMPING, "ferry_stamp"},
};

static ferry_status_t load_builtins(ferry_gpu_device_t *device, ferry_gpu_builtins_t which,
                                    const void *code, size_t size) {
  void *library = NULL;
  ferry_status_t status = ferry_gpu_load_library(device, code, size, &library);
  if (!library) return status;
  for (size_t i = 0; i < FERRY_GPU_BUILTIN_COUNT && !status; i++) {
    if (builtins[i].library != which) continue;
    status = ferry_gpu_find_kernel(library, builtins[i].symbol, &device->builtins[i]);
  }
  if (status) {
    ferry_gpu_unload_library(library);
    return status;
  }
  device->builtin_libraries[which] = library;
  return NULL;
}

static ferry_status_t build_builtins(ferry_gpu_device_t *device, ferry_gpu_builtins_t which) {
  char *code;
  size_t size;
  FERRY_TRY(ferry_rtc_build(device->vendor->dialect, device->gpu.architecture,
                            builtin_libraries[which].source, &code, &size));
  ferry_status_t status = load_builtins(device, which, code, size);
  free(code);
  return status;
}

ferry_status_t ferry_gpu_adopt_library(void *handle, const char *name, const void *data,
                                       size_t size) {
  ferry_gpu_device_t *device = handle;
  ferry_status_t status = NULL;
  pthread_mutex_lock(&device->builtins_mutex);
  for (ferry_gpu_builtins_t which = 0; which < FERRY_GPU_BUILTINS_COUNT; which++) {
    if (device->builtin_libraries[which] || strcmp(name, builtin_libraries[which].name) != 0)
      continue;
    status = load_builtins(device, which, data, size);
  }
  pthread_mutex_unlock(&device->builtins_mutex);
  return status;
}

ferry_status_t ferry_gpu_require_builtins(ferry_gpu_device_t *device, ferry_gpu_builtins_t which) {
  pthread_mutex_lock(&device->builtins_mutex);
  ferry_status_t status = device->builtin_libraries[which] ? NULL : build_builtins(device, which);
  pthread_mutex_unlock(&device->builtins_mutex);
  return ferry_status_prefix(status, "cannot build the kernels that %s",
                             builtin_libraries[which].purpose);
}
