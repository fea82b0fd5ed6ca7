// A vendor's slip becomes a message that names it, instead of a crash far from its cause.

#include "drivers/admission.h"

#include <string.h>

#include "base/macros.h"

// Plug-ins that were built against any release rely on these.
_Static_assert(sizeof(ferry_device_facts_t) == 768, "a device's facts have outgrown their room");
_Static_assert(sizeof(ferry_memory_info_t) == 32, "its new fields come out of `reserved`");
_Static_assert(sizeof(ferry_range_t) == 24 && sizeof(ferry_command_t) == 72 &&
                   sizeof(ferry_device_timing_t) == 40,
               "drivers step through arrays of these");

static const char *missing_function(const ferry_driver_t *driver) {
#define REQUIRED(function) \
  { #function, driver->function != NULL }
  const struct {
    const char *name;
    bool present;
  } functions[] = {
      REQUIRED(count_devices),  REQUIRED(open),           REQUIRED(close),
      REQUIRED(allocate),       REQUIRED(deallocate),     REQUIRED(map),
      REQUIRED(unmap),          REQUIRED(load_library),   REQUIRED(find_kernel),
      REQUIRED(unload_library), REQUIRED(build_graph),    REQUIRED(destroy_graph),
      REQUIRED(create_stream),  REQUIRED(destroy_stream), REQUIRED(bind),
      REQUIRED(issue),          REQUIRED(launch),         REQUIRED(store),
      REQUIRED(upload),         REQUIRED(download),       REQUIRED(synchronize),
      REQUIRED(flush),
  };
#undef REQUIRED
  for (size_t i = 0; i < FERRY_COUNT_OF(functions); i++) {
    if (!functions[i].present) return functions[i].name;
  }
  return NULL;
}

// A name goes into comma lists, benchmarks' names and files' names.
static bool is_name(const char *name) {
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  size_t length = name ? strspn(name, allowed) : 0;
  return length > 0 && length <= FERRY_DRIVER_NAME_LIMIT && !name[length];
}

ferry_status_t ferry_driver_admit(const ferry_driver_t *given, ferry_driver_t *out_driver) {
  if (!given) return ferry_fail(FERRY_INVALID_ARGUMENT, "the driver is NULL");
  if (given->version > FERRY_DRIVER_VERSION) {
    return ferry_fail(FERRY_UNSUPPORTED,
                      "the driver is for interface version %u, and this Ferry has only %d; use a "
                      "later Ferry, or build the driver against this one's headers",
                      given->version, FERRY_DRIVER_VERSION);
  }
  if (given->version == 0 || given->struct_size < offsetof(ferry_driver_t, meter) ||
      given->struct_size > sizeof *given || given->struct_size % sizeof(void *)) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "the driver has version %u and struct_size %u; set them to "
                      "FERRY_DRIVER_VERSION and sizeof(ferry_driver_t)",
                      given->version, given->struct_size);
  }
  *out_driver = (ferry_driver_t){0};
  memcpy(out_driver, given, given->struct_size);
  if (!is_name(given->name)) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "a driver's name has 1 to %d letters, digits, '_' and '-'",
                      FERRY_DRIVER_NAME_LIMIT);
  }
  const char *missing = missing_function(out_driver);
  if (!missing) return NULL;
  return ferry_fail(FERRY_INVALID_ARGUMENT, "the driver %s lacks the required function `%s`",
                    given->name, missing);
}

static const char *flaw_of(const ferry_driver_t *driver, const ferry_device_facts_t *facts) {
  const ferry_target_t *target = &facts->target;
  if (!facts->info.name) return "info.name is NULL";
  if (!facts->info.description) return "info.description is NULL";
  if (target->struct_size == 0) return "target.struct_size is not set";
  if (!target->architecture) return "target.architecture is NULL";
  if (target->dialect > FERRY_DIALECT_OPENCL) return "target.dialect is no dialect";
  if (target->control_flow > FERRY_CONTROL_FLOW_ANYWHERE) return "target.control_flow is unknown";
  for (size_t i = 0; i < FERRY_MEMORY_MODE_COUNT; i++) {
    if (!facts->memory[i].reason) return "a memory mode's reason is NULL; give \"\" for none";
    if (facts->memory[i].importable && !driver->import) {
      return "a memory mode is importable, but the driver has no `import`";
    }
  }
  const ferry_memory_info_t *staging = &facts->memory[FERRY_MEMORY_HOST_LOCAL];
  if (staging->allocatable && staging->mappable) return NULL;
  return "host-local memory must be allocatable and mappable";
}

ferry_status_t ferry_driver_check_facts(const ferry_driver_t *driver,
                                        const ferry_device_facts_t *facts) {
  const char *flaw = flaw_of(driver, facts);
  if (!flaw) return NULL;
  return ferry_fail(FERRY_DEVICE_FAILED, "the driver %s describes its device wrongly: %s",
                    driver->name, flaw);
}
