// The two drivers' tables, which differ only in the adapter that a device is opened with.

#include "drivers/gpu/driver.h"

#include "drivers/gpu/device.h"
#include "drivers/gpu/graph.h"
#include "drivers/gpu/library.h"
#include "drivers/gpu/memory.h"
#include "drivers/gpu/stream.h"

#define DEFINE_DRIVER(vendor)                                                                 \
  static ferry_status_t count_##vendor(uint32_t *out_count) {                                 \
    return ferry_gpu_unavailable(#vendor, ferry_##vendor##_adapter.count_devices(out_count)); \
  }                                                                                           \
  static ferry_status_t open_##vendor(uint32_t ordinal, ferry_device_facts_t *out_facts,      \
                                      void **out_device) {                                    \
    return ferry_gpu_open(&ferry_##vendor##_adapter, ordinal, out_facts, out_device);         \
  }                                                                                           \
  const ferry_driver_t ferry_##vendor##_driver = {                                            \
      .version = FERRY_DRIVER_VERSION,                                                        \
      .struct_size = sizeof(ferry_driver_t),                                                  \
      .name = #vendor,                                                                        \
      .count_devices = count_##vendor,                                                        \
      .open = open_##vendor,                                                                  \
      .close = ferry_gpu_close,                                                               \
      .allocate = ferry_gpu_allocate,                                                         \
      .import = ferry_gpu_import,                                                             \
      .deallocate = ferry_gpu_deallocate,                                                     \
      .map = ferry_gpu_map,                                                                   \
      .unmap = ferry_gpu_unmap,                                                               \
      .load_library = ferry_gpu_load_library,                                                 \
      .find_kernel = ferry_gpu_find_kernel,                                                   \
      .unload_library = ferry_gpu_unload_library,                                             \
      .build_graph = ferry_gpu_build_graph,                                                   \
      .destroy_graph = ferry_gpu_destroy_graph,                                               \
      .create_stream = ferry_gpu_create_stream,                                               \
      .destroy_stream = ferry_gpu_retire_stream,                                              \
      .bind = ferry_gpu_bind,                                                                 \
      .issue = ferry_gpu_issue,                                                               \
      .launch = ferry_gpu_launch_graph,                                                       \
      .store = ferry_gpu_store,                                                               \
      .upload = ferry_gpu_upload,                                                             \
      .download = ferry_gpu_download,                                                         \
      .synchronize = ferry_gpu_synchronize,                                                   \
      .flush = ferry_gpu_flush,                                                               \
      .meter = ferry_gpu_meter,                                                               \
      .prepare = ferry_gpu_prepare_graph,                                                     \
      .adopt_library = ferry_gpu_adopt_library,                                               \
      .trace = ferry_gpu_trace,                                                               \
      .interrupt = ferry_gpu_interrupt,                                                       \
  }

DEFINE_DRIVER(cuda);
DEFINE_DRIVER(hip);
