// What libraries and kernels are made of.

#ifndef FERRY_HAL_KERNEL_H
#define FERRY_HAL_KERNEL_H

#include <stdint.h>

#include "base/refcount.h"
#include "ferry/kernel.h"

struct ferry_library {
  ferry_refcount_t references;
  ferry_device_t *device;  // retained
  void *handle;
};

struct ferry_kernel {
  ferry_refcount_t references;
  ferry_library_t *library;  // retained
  void *handle;
  uint64_t scratch_bytes;
  char symbol[];
};

#endif  // FERRY_HAL_KERNEL_H
