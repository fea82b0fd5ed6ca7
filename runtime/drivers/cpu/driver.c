// Opening the CPU as a device, and the table of the driver's functions.

#include "drivers/cpu/driver.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/cores.h"
#include "base/macros.h"
#include "base/status.h"
#include "drivers/cpu/library.h"
#include "drivers/cpu/memory.h"
#include "drivers/cpu/stream.h"

enum { MAX_THREADS = 1024 };

// All three modes are ordinary memory. The CPU keeps to a GPU's rules all the same, so that what
// works here works there.
static const ferry_device_facts_t fixed_facts = {
    .info = {.name = "cpu", .uses_host_memory = true, .driver = "built in"},
    .memory =
        {
            [FERRY_MEMORY_DEVICE_LOCAL] = {.allocatable = true,
                                           .reason = "as on a GPU, the host reaches it only by "
                                                     "copies through staging"},
            [FERRY_MEMORY_HOST_VISIBLE] = {.allocatable = true,
                                           .mappable = true,
                                           .reason = "as on a GPU, only host-local memory can be "
                                                     "imported"},
            [FERRY_MEMORY_HOST_LOCAL] =
                {.allocatable = true, .mappable = true, .importable = true, .reason = ""},
        },
    .target = {.struct_size = sizeof(ferry_target_t),
               .dialect = FERRY_DIALECT_CPU,
               .control_flow = FERRY_CONTROL_FLOW_ANYWHERE,
               .has_loop_kernels = true},
};

// NULL if the variable is unset or empty.
static const char *setting(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static ferry_status_t choose_threads(const char *request, uint32_t *out_threads) {
  if (!request) {
    uint32_t cores = ferry_usable_cores();
    *out_threads = FERRY_MIN(cores, MAX_THREADS);
    return NULL;
  }
  char *end;
  unsigned long threads = strtoul(request, &end, 10);
  if (!isdigit((unsigned char)*request) || *end || threads < 1 || threads > MAX_THREADS) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "FERRY_THREADS is '%s'; give a number from 1 to %d",
                      request, MAX_THREADS);
  }
  *out_threads = (uint32_t)threads;
  return NULL;
}

static ferry_status_t count_devices(uint32_t *out_count) {
  *out_count = 1;
  return NULL;
}

static void close_device(void *handle) {
  ferry_cpu_device_t *device = handle;
  ferry_task_queue_destroy(device->queue);
  ferry_cpu_pool_destroy(device->pool);
  free(device);
}

static ferry_status_t set_up(ferry_cpu_device_t *device, ferry_device_facts_t *facts) {
  ferry_cpu_identify(&device->processor);
  *facts = fixed_facts;
  facts->info.description = device->processor.name;
  FERRY_TRY(ferry_cpu_choose_architecture(&device->processor, setting("FERRY_CPU_ARCHITECTURE"),
                                          &facts->target.architecture));
  FERRY_TRY(choose_threads(setting("FERRY_THREADS"), &facts->info.threads));
  FERRY_TRY(ferry_cpu_pool_create(facts->info.threads, &device->pool));
  // One stream at a time is enough for the queue: its dispatches use the other cores.
  return ferry_task_queue_create("ferry-queue", 1, &device->queue);
}

static ferry_status_t open_device(uint32_t ordinal, ferry_device_facts_t *out_facts,
                                  void **out_device) {
  (void)ordinal;
  ferry_cpu_device_t *device = calloc(1, sizeof *device);
  if (!device) return ferry_fail_no_memory();
  ferry_status_t status = set_up(device, out_facts);
  if (status) {
    close_device(device);
    return status;
  }
  *out_device = device;
  return NULL;
}

const ferry_driver_t ferry_cpu_driver = {
    .version = FERRY_DRIVER_VERSION,
    .struct_size = sizeof(ferry_driver_t),
    .name = "cpu",
    .count_devices = count_devices,
    .open = open_device,
    .close = close_device,
    .allocate = ferry_cpu_allocate,
    .import = ferry_cpu_import,
    .deallocate = ferry_cpu_deallocate,
    .map = ferry_cpu_map,
    .unmap = ferry_cpu_unmap,
    .load_library = ferry_cpu_load_library,
    .find_kernel = ferry_cpu_find_kernel,
    .unload_library = ferry_cpu_unload_library,
    .build_graph = ferry_cpu_build_graph,
    .destroy_graph = ferry_cpu_destroy_graph,
    .create_stream = ferry_cpu_create_stream,
    .destroy_stream = ferry_cpu_destroy_stream,
    .bind = ferry_cpu_bind,
    .issue = ferry_cpu_issue,
    .launch = ferry_cpu_launch,
    .store = ferry_cpu_store,
    .upload = ferry_cpu_upload,
    .download = ferry_cpu_download,
    .synchronize = ferry_cpu_synchronize,
    .flush = ferry_cpu_flush,
    .trace = ferry_cpu_trace,
};
