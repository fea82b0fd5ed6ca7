// The driver "mutant": the CPU's, behind a layer that can have one fault. Loading this library
// registers it. Here are its devices, memory and kernels.

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/status.h"
#include "conformance/mutants/stream.h"
#include "drivers/cpu/driver.h"
#include "ferry/buffer.h"

mutant_t mutant;
const ferry_driver_t *const real = &ferry_cpu_driver;

static const char *unknown_name;  // $FERRY_MUTANT, if that is no mutant's

static ferry_status_t open_device(uint32_t ordinal, ferry_device_facts_t *out_facts,
                                  void **out_device) {
#define X(name) " " #name
  if (unknown_name) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "FERRY_MUTANT is '%s'; the mutants are:%s",
                      unknown_name, MUTANTS(X));
  }
#undef X
  FERRY_TRY(real->open(ordinal, out_facts, out_device));
  out_facts->info.name = "mutant";
  out_facts->memory[FERRY_MEMORY_HOST_VISIBLE].importable = mutant == query_promises_imports;
  return NULL;
}

// --- Memory ---

// What the real driver is asked for, or was.
static ferry_allocation_t underlying(ferry_allocation_t allocation, size_t *out_shift) {
  *out_shift = mutant == misaligned_allocation && !allocation.imported ? 16 : 0;
  allocation.size += *out_shift;
  allocation.imported &= mutant != import_is_a_copy;
  return allocation;
}

static ferry_status_t allocate(void *device, ferry_allocation_t *allocation) {
  size_t shift;
  ferry_allocation_t whole = underlying(*allocation, &shift);
  ferry_status_t status = real->allocate(device, &whole);
  if (!status) allocation->handle = (char *)whole.handle + shift;
  if (!status || mutant != out_of_memory_is_a_failure) return status;
  ferry_status_free(status);
  return ferry_fail(FERRY_DEVICE_FAILED, "the device gave an unknown error");
}

static ferry_status_t import(void *device, void *data, ferry_allocation_t *allocation) {
  if (allocation->memory != FERRY_MEMORY_HOST_LOCAL)
    return ferry_fail(FERRY_UNSUPPORTED, "not implemented");
  if (mutant != import_is_a_copy) return real->import(device, data, allocation);
  FERRY_TRY(allocate(device, allocation));
  memcpy(allocation->handle, data, allocation->size);
  return NULL;
}

static void deallocate(void *device, const ferry_allocation_t *allocation) {
  land_late_write();
  size_t shift;
  ferry_allocation_t whole = underlying(*allocation, &shift);
  whole.handle = (char *)whole.handle - shift;
  real->deallocate(device, &whole);
}

static bool is_snapshot(const ferry_allocation_t *allocation) {
  return mutant == mapping_is_a_snapshot && allocation->memory == FERRY_MEMORY_HOST_VISIBLE;
}

static ferry_status_t map(void *device, const ferry_allocation_t *allocation, void **out_data) {
  if (!is_snapshot(allocation)) return real->map(device, allocation, out_data);
  if (posix_memalign(out_data, FERRY_BUFFER_ALIGNMENT, allocation->size))
    return ferry_fail_no_memory();
  memcpy(*out_data, allocation->handle, allocation->size);
  return NULL;
}

static void unmap(void *device, const ferry_allocation_t *allocation, void *data) {
  if (is_snapshot(allocation)) {
    memcpy(allocation->handle, data, allocation->size);
    free(data);
  } else {
    real->unmap(device, allocation, data);
  }
}

// --- Kernels ---

// What f64_exp_in_f32 links kernels to. Its name is as long as the one that it replaces.
__attribute__((visibility("default"))) double eXp(double x);
double eXp(double x) { return expf((float)x); }

static void replace_bytes(char *data, size_t size, const void *old, const void *new,
                          size_t length) {
  for (char *at = data; (at = memmem(at, size - (size_t)(at - data), old, length)); at += length) {
    memcpy(at, new, length);
  }
}

static ferry_status_t load_with_fast_math(void *device, const void *data, size_t size,
                                          void **out_library) {
  static const float last_coefficient = 0.001382008f;  // of exp_reduced, in the CPU's prelude
  char *copy = malloc(size);
  if (!copy) return ferry_fail_no_memory();
  memcpy(copy, data, size);
  if (mutant == sloppy_exp) {
    replace_bytes(copy, size, &last_coefficient, &(float){0}, sizeof(float));
  } else {
    replace_bytes(copy, size, "\0exp", "\0eXp", sizeof "\0exp");
  }
  ferry_status_t status = real->load_library(device, copy, size, out_library);
  free(copy);
  return status;
}

static ferry_status_t load_library(void *device, const void *data, size_t size,
                                   void **out_library) {
  static _Thread_local struct {
    size_t size;
    void *library;
  } latest;
  if (mutant == sloppy_exp || mutant == f64_exp_in_f32) {
    return load_with_fast_math(device, data, size, out_library);
  }
  if (mutant != library_cached_by_size || size != latest.size) {
    FERRY_TRY(real->load_library(device, data, size, &latest.library));
    latest.size = size;
  }
  *out_library = latest.library;
  return NULL;
}

static void unload_library(void *library) {
  if (mutant != library_cached_by_size) real->unload_library(library);
}

static void do_nothing(void *const *bindings, uint32_t workgroup, void *scratch) {
  (void)bindings, (void)workgroup, (void)scratch;
}

static ferry_status_t find_kernel(void *library, const char *symbol, void **out_kernel) {
  ferry_status_t status = real->find_kernel(library, symbol, out_kernel);
  if (!status || mutant != missing_kernel_does_nothing) return status;
  ferry_status_free(status);
  *out_kernel = (void *)do_nothing;
  return NULL;
}

static void choose_mutant(const char *wanted) {
#define X(name) [name] = #name,
  static const char *const names[] = {[no_mutant] = "", MUTANTS(X)};
#undef X
  for (mutant = FERRY_COUNT_OF(names) - 1; strcmp(names[mutant], wanted) != 0; mutant--) {
    if (mutant != no_mutant) continue;
    unknown_name = wanted;
    break;
  }
}

__attribute__((constructor)) static void register_driver(void) {
  const char *wanted = getenv("FERRY_MUTANT");
  choose_mutant(wanted ? wanted : "");
  static ferry_driver_t driver;
  driver = (ferry_driver_t){.version = FERRY_DRIVER_VERSION,
                            .struct_size = sizeof(ferry_driver_t),
                            .name = "mutant",
                            .count_devices = real->count_devices,
                            .open = open_device,
                            .close = real->close,
                            .allocate = allocate,
                            .import = import,
                            .deallocate = deallocate,
                            .map = map,
                            .unmap = unmap,
                            .load_library = load_library,
                            .find_kernel = find_kernel,
                            .unload_library = unload_library};
  add_stream_functions(&driver);
  // If this fails, opening the device says that there is no such driver.
  ferry_status_free(ferry_driver_register(&driver));
}
