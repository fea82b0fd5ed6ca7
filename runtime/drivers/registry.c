// The drivers that this process knows, and the names of their devices.

#include <ctype.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/host_memory.h"
#include "base/plugin.h"
#include "drivers/admission.h"
#include "drivers/cpu/driver.h"
#include "drivers/gpu/driver.h"
#include "drivers/log.h"
#include "drivers/opencl/driver.h"
#include "ferry/driver.h"
#include "hal/device.h"

enum { MAX_DRIVERS = 32 };

// Entries are only ever added, so readers need no lock. The first NULL ends the list.
static const ferry_driver_t *_Atomic drivers[MAX_DRIVERS + 1] = {
    &ferry_cpu_driver, &ferry_cuda_driver, &ferry_hip_driver, &ferry_opencl_driver};
static ferry_driver_t copies[MAX_DRIVERS];  // of those that were registered
static pthread_mutex_t registration = PTHREAD_MUTEX_INITIALIZER;

// The index of the driver with this name, or else of the end of the list.
static size_t find(const char *name, size_t length, const ferry_driver_t **out_driver) {
  size_t index = 0;
  for (; (*out_driver = drivers[index]); index++) {
    const char *known = (*out_driver)->name;
    if (strlen(known) == length && memcmp(known, name, length) == 0) break;
  }
  return index;
}

ferry_status_t ferry_driver_register(const ferry_driver_t *driver) {
  ferry_driver_t own;
  FERRY_TRY(ferry_driver_admit(driver, &own));

  ferry_status_t status = NULL;
  const ferry_driver_t *namesake;
  pthread_mutex_lock(&registration);
  size_t index = find(own.name, strlen(own.name), &namesake);
  if (namesake) {
    status = ferry_fail(FERRY_INVALID_ARGUMENT, "there is a driver named %s already", own.name);
  } else if (index == MAX_DRIVERS) {
    status = ferry_fail(FERRY_UNSUPPORTED, "there can be at most %d drivers", MAX_DRIVERS);
  } else {
    copies[index] = own;
    drivers[index] = &copies[index];
  }
  pthread_mutex_unlock(&registration);
  return status;
}

static const ferry_driver_t *table_of(void *entry_point) {
  return ((const ferry_driver_t *(*)(void))entry_point)();
}

static ferry_status_t enter_plugin(void *entry_point) {
  return ferry_driver_register(table_of(entry_point));
}

ferry_status_t ferry_driver_plugin_load(const char *path, const char **out_name) {
  static const ferry_plugin_kind_t kind = {
      "driver plug-in", "ferry_driver_plugin",
      "define one with FERRY_DRIVER_PLUGIN, from ferry/driver.h. Handlers for custom calls are "
      "loaded with --plugin",
      enter_plugin};
  void *entry_point;
  FERRY_TRY(ferry_plugin_enter(&kind, path, &entry_point));
  if (out_name) *out_name = table_of(entry_point)->name;
  return NULL;
}

ferry_status_t ferry_device_enumerate(const char *driver_name,
                                      ferry_status_t (*visit)(void *, const char *),
                                      void *context) {
  const ferry_driver_t *driver;
  for (size_t index = 0; (driver = drivers[index]); index++) {
    if (driver_name && strcmp(driver_name, driver->name) != 0) continue;
    FERRY_TRY(ferry_log_if_asked(&driver));
    uint32_t count = 0;
    ferry_status_t status = driver->count_devices(&count);
    if (ferry_status_code(status) == FERRY_UNAVAILABLE) {
      ferry_status_free(status);
      continue;
    }
    if (status) return status;
    for (uint32_t ordinal = 0; ordinal < count; ordinal++) {
      char name[FERRY_DRIVER_NAME_LIMIT + sizeof ":4294967295"];
      (void)snprintf(name, sizeof name, "%s:%u", driver->name, ordinal);
      FERRY_TRY(visit(context, count == 1 ? driver->name : name));
    }
  }
  return NULL;
}

static ferry_status_t fail_unknown(const char *name) {
  char known[MAX_DRIVERS * (FERRY_DRIVER_NAME_LIMIT + 2)];
  char *end = known;
  for (size_t i = 0; drivers[i]; i++) end = stpcpy(stpcpy(end, i ? ", " : ""), drivers[i]->name);
  *end = '\0';
  return ferry_fail(FERRY_INVALID_ARGUMENT, "unknown device '%s'; the drivers are: %s", name,
                    known);
}

ferry_status_t ferry_device_open(const char *name, ferry_device_t **out_device) {
  *out_device = NULL;
  FERRY_TRY(ferry_host_memory_check_setting());
  size_t length = strcspn(name, ":");
  unsigned long long ordinal = 0;
  if (name[length] == ':') {
    const char *digits = name + length + 1;
    char *end;
    ordinal = strtoull(digits, &end, 10);
    if (!isdigit((unsigned char)*digits) || *end || ordinal > UINT32_MAX) {
      return ferry_fail(FERRY_INVALID_ARGUMENT, "bad device '%s'; write DRIVER or DRIVER:N", name);
    }
  }

  const ferry_driver_t *driver;
  find(name, length, &driver);
  if (!driver) return fail_unknown(name);
  FERRY_TRY(ferry_log_if_asked(&driver));
  ferry_device_t *device;
  FERRY_TRY(ferry_device_create(driver, (uint32_t)ordinal, &device));
  ferry_status_t status = ferry_driver_check_facts(driver, &device->facts);
  if (status) ferry_device_release(device);
  *out_device = status ? NULL : device;
  return status;
}
