// PoCL's compiler leaks whenever its cache is cold. A test program that builds OpenCL kernels
// includes this. Each of the driver's OpenCL objects belongs to a struct of its own, whose leak is
// still seen.

#ifndef FERRY_HAL_TESTING_POCL_LEAKS_H
#define FERRY_HAL_TESTING_POCL_LEAKS_H

__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
  return "leak:libpocl\nleak:libLLVM\nleak:libclang";
}

#endif  // FERRY_HAL_TESTING_POCL_LEAKS_H
