// Opening an OpenCL device, and the table of the driver's functions.

#include "drivers/opencl/driver.h"

#include <stdlib.h>

#include "base/status.h"
#include "drivers/opencl/library.h"
#include "drivers/opencl/memory.h"
#include "drivers/opencl/stream.h"

// These threads only sleep until a queue drains, so there can be more of them than cores.
enum { WAITERS = 16 };

static void close_device(void *handle) {
  ferry_cl_device_t *device = handle;
  ferry_task_queue_destroy(device->waiters);
  if (device->mapping_queue) {
    ferry_cl.Finish(device->mapping_queue);  // for the unmaps of the last buffers
    ferry_cl.ReleaseCommandQueue(device->mapping_queue);
  }
  if (device->context) ferry_cl.ReleaseContext(device->context);
  free(device);
}

static ferry_status_t set_up(ferry_cl_device_t *device, uint32_t ordinal,
                             ferry_device_facts_t *facts) {
  FERRY_TRY(ferry_cl_describe(ordinal, &device->id, &device->traits, facts));
  device->workgroup_size = facts->target.workgroup_size;
  device->uses_host_memory = facts->info.uses_host_memory;

  cl_int error;
  cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                        (cl_context_properties)device->traits.platform, 0};
  device->context = ferry_cl.CreateContext(properties, 1, &device->id, NULL, NULL, &error);
  FERRY_TRY(ferry_cl_status(error, "clCreateContext"));
  device->mapping_queue = ferry_cl.CreateCommandQueue(device->context, device->id, 0, &error);
  FERRY_TRY(ferry_cl_status(error, "clCreateCommandQueue"));
  return ferry_task_queue_create("ferry-opencl", WAITERS, &device->waiters);
}

static ferry_status_t open_device(uint32_t ordinal, ferry_device_facts_t *out_facts,
                                  void **out_device) {
  ferry_cl_device_t *device = calloc(1, sizeof *device);
  if (!device) return ferry_fail_no_memory();
  ferry_status_t status = set_up(device, ordinal, out_facts);
  if (status) {
    close_device(device);
    return status;
  }
  *out_device = device;
  return NULL;
}

static uint64_t count_memory_waits(void *handle) {
  ferry_cl_device_t *device = handle;
  return device->memory_waits;
}

const ferry_driver_t ferry_opencl_driver = {
    .version = FERRY_DRIVER_VERSION,
    .struct_size = sizeof(ferry_driver_t),
    .name = "opencl",
    .count_devices = ferry_cl_count_devices,
    .open = open_device,
    .close = close_device,
    .allocate = ferry_cl_allocate,
    .import = ferry_cl_import,
    .deallocate = ferry_cl_deallocate,
    .map = ferry_cl_map,
    .unmap = ferry_cl_unmap,
    .load_library = ferry_cl_load_library,
    .find_kernel = ferry_cl_find_kernel,
    .unload_library = ferry_cl_unload_library,
    .build_graph = ferry_cl_build_graph,
    .destroy_graph = ferry_cl_destroy_graph,
    .create_stream = ferry_cl_create_stream,
    .destroy_stream = ferry_cl_destroy_stream,
    .bind = ferry_cl_bind,
    .issue = ferry_cl_issue,
    .launch = ferry_cl_launch,
    .store = ferry_cl_store,
    .upload = ferry_cl_upload,
    .download = ferry_cl_download,
    .synchronize = ferry_cl_synchronize,
    .flush = ferry_cl_flush,
    .meter = ferry_cl_meter,
    .count_memory_waits = count_memory_waits,
    .trace = ferry_cl_trace,
};
