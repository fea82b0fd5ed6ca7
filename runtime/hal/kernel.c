// Libraries and kernels.

#include "hal/kernel.h"

#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "hal/device.h"

ferry_status_t ferry_library_load(ferry_device_t *device, const void *data, size_t size,
                                  ferry_library_t **out_library) {
  *out_library = NULL;
  if (!data || size == 0) return ferry_fail(FERRY_INVALID_ARGUMENT, "the kernel library is empty");
  ferry_library_t *library = malloc(sizeof *library);
  if (!library) return ferry_fail_no_memory();
  ferry_status_t status =
      device->driver->load_library(device->handle, data, size, &library->handle);
  if (status) {
    free(library);
    return status;
  }
  ferry_refcount_init(&library->references);
  library->device = device;
  ferry_device_retain(device);
  *out_library = library;
  return NULL;
}

void ferry_library_release(ferry_library_t *library) {
  if (!library || !ferry_refcount_release(&library->references)) return;
  library->device->driver->unload_library(library->handle);
  ferry_device_release(library->device);
  free(library);
}

ferry_status_t ferry_kernel_find(ferry_library_t *library, const char *symbol,
                                 uint64_t scratch_bytes, ferry_kernel_t **out_kernel) {
  *out_kernel = NULL;
  void *handle;
  FERRY_TRY(library->device->driver->find_kernel(library->handle, symbol, &handle));
  size_t symbol_size = strlen(symbol) + 1;
  ferry_kernel_t *kernel = malloc(sizeof *kernel + symbol_size);
  if (!kernel) return ferry_fail_no_memory();
  *kernel = (ferry_kernel_t){.library = library, .handle = handle, .scratch_bytes = scratch_bytes};
  memcpy(kernel->symbol, symbol, symbol_size);
  ferry_refcount_init(&kernel->references);
  ferry_refcount_retain(&library->references);
  *out_kernel = kernel;
  return NULL;
}

void ferry_kernel_retain(ferry_kernel_t *kernel) { ferry_refcount_retain(&kernel->references); }

void ferry_kernel_release(ferry_kernel_t *kernel) {
  if (!kernel || !ferry_refcount_release(&kernel->references)) return;
  ferry_library_release(kernel->library);
  free(kernel);
}
