// The HAL is given an object_t for each device, library, graph and stream, which leads back to the
// real driver. Allocations and kernels are the real driver's own, as commands and tables hold them.

#include "drivers/log.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/status.h"
#include "drivers/log_file.h"

typedef struct {
  const ferry_driver_t *real;
  void *handle;
  unsigned id;
  struct {  // of a stream
    void (*done)(void *context, ferry_status_t status);
    void *context;
  } flush;
} object_t;

static _Thread_local const ferry_driver_t *opening;

// Makes the call `FUNCTION(...)` of an object's real driver, between its two lines in the log.
#define PASS(logged, object, function, ...) \
  ferry_log_call_t call = (logged);         \
  return ferry_log_outcome(call, (object)->real->function((object)->handle, ##__VA_ARGS__))
#define PASS_VOID(logged, object, function, ...)             \
  ferry_log_call_t call = (logged);                          \
  (object)->real->function((object)->handle, ##__VA_ARGS__); \
  ferry_log_outcome(call, NULL)

static ferry_status_t new_object(const ferry_driver_t *real, object_t **out_object) {
  static atomic_uint count;
  *out_object = malloc(sizeof **out_object);
  if (!*out_object) return ferry_fail_no_memory();
  **out_object = (object_t){.real = real, .id = ++count};
  return NULL;
}

// Ends a call that was to make `object`.
static ferry_status_t made(ferry_log_call_t call, ferry_status_t status, const char *kind,
                           object_t *object, void **out_handle) {
  ferry_log_result(call, status, "%s%u", kind, object->id);
  *out_handle = status ? NULL : object;
  if (status) free(object);
  return status;
}

// --- Devices and memory ---

static ferry_status_t count_devices(uint32_t *out_count) {
  const ferry_driver_t *real = opening;
  ferry_log_call_t call = ferry_log_call("count_devices %s", real->name);
  ferry_status_t status = real->count_devices(out_count);
  opening = real;  // which may have asked another driver
  return ferry_log_result(call, status, "%u", *out_count);
}

static ferry_status_t open_device(uint32_t ordinal, ferry_device_facts_t *facts, void **out) {
  object_t *device;
  FERRY_TRY(new_object(opening, &device));
  ferry_log_call_t call = ferry_log_call("open %s:%u", opening->name, ordinal);
  return made(call, opening->open(ordinal, facts, &device->handle), "device", device, out);
}

static void close_device(void *handle) {
  object_t *device = handle;
  PASS_VOID(ferry_log_call("close device%u", device->id), device, close);
  free(device);
}

static ferry_status_t allocate(void *handle, ferry_allocation_t *allocation) {
  const object_t *device = handle;
  ferry_log_call_t call = ferry_log_call("allocate device%u %zu bytes, %s", device->id,
                                         allocation->size, ferry_memory_name(allocation->memory));
  ferry_status_t status = device->real->allocate(device->handle, allocation);
  return ferry_log_result(call, status, "%p", allocation->handle);
}

static ferry_status_t import(void *handle, void *data, ferry_allocation_t *allocation) {
  const object_t *device = handle;
  ferry_log_call_t call =
      ferry_log_call("import device%u %zu bytes at %p, %s", device->id, allocation->size, data,
                     ferry_memory_name(allocation->memory));
  ferry_status_t status = device->real->import(device->handle, data, allocation);
  return ferry_log_result(call, status, "%p", allocation->handle);
}

static ferry_log_call_t log_memory(const char *function, const object_t *device,
                                   const ferry_allocation_t *allocation) {
  return ferry_log_call("%s device%u " FERRY_LOG_ALLOCATION_FORMAT, function, device->id,
                        FERRY_LOG_ALLOCATION(allocation));
}

static void deallocate(void *handle, const ferry_allocation_t *allocation) {
  const object_t *device = handle;
  PASS_VOID(log_memory("deallocate", device, allocation), device, deallocate, allocation);
}

static ferry_status_t map(void *handle, const ferry_allocation_t *allocation, void **out_data) {
  const object_t *device = handle;
  ferry_log_call_t call = log_memory("map", device, allocation);
  ferry_status_t status = device->real->map(device->handle, allocation, out_data);
  return ferry_log_result(call, status, "%p", status ? NULL : *out_data);
}

static void unmap(void *handle, const ferry_allocation_t *allocation, void *data) {
  const object_t *device = handle;
  PASS_VOID(log_memory("unmap", device, allocation), device, unmap, allocation, data);
}

static uint64_t count_memory_waits(void *handle) {
  const object_t *device = handle;
  ferry_log_call_t call = ferry_log_call("count_memory_waits device%u", device->id);
  uint64_t count = device->real->count_memory_waits(device->handle);
  ferry_log_result(call, NULL, "%" PRIu64, count);
  return count;
}

// --- Kernels and graphs ---

static ferry_status_t load_library(void *handle, const void *data, size_t size, void **out) {
  const object_t *device = handle;
  object_t *library;
  FERRY_TRY(new_object(device->real, &library));
  ferry_log_call_t call = ferry_log_call("load_library device%u %zu bytes", device->id, size);
  ferry_status_t status = device->real->load_library(device->handle, data, size, &library->handle);
  return made(call, status, "library", library, out);
}

static ferry_status_t adopt_library(void *handle, const char *name, const void *data, size_t size) {
  const object_t *device = handle;
  PASS(ferry_log_call("adopt_library device%u %s, %zu bytes", device->id, name, size), device,
       adopt_library, name, data, size);
}

static ferry_status_t find_kernel(void *handle, const char *symbol, void **out_kernel) {
  const object_t *library = handle;
  ferry_log_call_t call = ferry_log_call("find_kernel library%u %s", library->id, symbol);
  ferry_status_t status = library->real->find_kernel(library->handle, symbol, out_kernel);
  if (!status) ferry_log_name_kernel(library, *out_kernel, symbol);
  return ferry_log_outcome(call, status);
}

static void unload_library(void *handle) {
  object_t *library = handle;
  ferry_log_forget_library(library);
  PASS_VOID(ferry_log_call("unload_library library%u", library->id), library, unload_library);
  free(library);
}

static ferry_status_t build_graph(void *handle, const ferry_command_t *commands, size_t count,
                                  void **out) {
  const object_t *device = handle;
  object_t *graph;
  FERRY_TRY(new_object(device->real, &graph));
  ferry_log_call_t call = ferry_log_commands((ferry_command_body_t){commands, count},
                                             "build_graph device%u", device->id);
  ferry_status_t status =
      device->real->build_graph(device->handle, commands, count, &graph->handle);
  return made(call, status, "graph", graph, out);
}

static void destroy_graph(void *handle) {
  object_t *graph = handle;
  PASS_VOID(ferry_log_call("destroy_graph graph%u", graph->id), graph, destroy_graph);
  free(graph);
}

// --- Streams ---

static ferry_status_t create_stream(void *handle, void **out) {
  const object_t *device = handle;
  object_t *stream;
  FERRY_TRY(new_object(device->real, &stream));
  ferry_log_call_t call = ferry_log_call("create_stream device%u", device->id);
  ferry_status_t status = device->real->create_stream(device->handle, &stream->handle);
  return made(call, status, "stream", stream, out);
}

static void destroy_stream(void *handle) {
  object_t *stream = handle;
  PASS_VOID(ferry_log_call("destroy_stream stream%u", stream->id), stream, destroy_stream);
  free(stream);
}

static ferry_status_t bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                           const bool *cancelled) {
  const object_t *stream = handle;
  PASS(ferry_log_table(table, count, "bind stream%u", stream->id), stream, bind, table, count,
       cancelled);
}

static ferry_status_t issue(void *handle, const ferry_command_t *commands, size_t count) {
  const object_t *stream = handle;
  PASS(ferry_log_commands((ferry_command_body_t){commands, count}, "issue stream%u", stream->id),
       stream, issue, commands, count);
}

static ferry_status_t launch(void *handle, void *graph_handle) {
  const object_t *stream = handle, *graph = graph_handle;
  PASS(ferry_log_call("launch stream%u graph%u", stream->id, graph->id), stream, launch,
       graph->handle);
}

static ferry_status_t prepare(void *handle, void *graph_handle) {
  const object_t *stream = handle, *graph = graph_handle;
  PASS(ferry_log_call("prepare stream%u graph%u", stream->id, graph->id), stream, prepare,
       graph->handle);
}

static ferry_status_t store(void *handle, const ferry_range_t *destination, uint64_t bits) {
  const object_t *stream = handle;
  PASS(ferry_log_call("store stream%u 0x%" PRIx64 " to " FERRY_LOG_RANGE_FORMAT, stream->id, bits,
                      FERRY_LOG_RANGE(destination)),
       stream, store, destination, bits);
}

static ferry_status_t upload(void *handle, const void *source, const ferry_range_t *destination) {
  const object_t *stream = handle;
  PASS(ferry_log_call("upload stream%u %p to " FERRY_LOG_RANGE_FORMAT, stream->id, source,
                      FERRY_LOG_RANGE(destination)),
       stream, upload, source, destination);
}

static ferry_status_t download(void *handle, const ferry_range_t *source, void *destination) {
  const object_t *stream = handle;
  PASS(ferry_log_call("download stream%u " FERRY_LOG_RANGE_FORMAT " to %p", stream->id,
                      FERRY_LOG_RANGE(source), destination),
       stream, download, source, destination);
}

static ferry_status_t synchronize(void *handle) {
  const object_t *stream = handle;
  PASS(ferry_log_call("synchronize stream%u", stream->id), stream, synchronize);
}

static void on_done(void *handle, ferry_status_t status) {
  const object_t *stream = handle;
  ferry_log_outcome(ferry_log_call("done stream%u", stream->id), status);
  stream->flush.done(stream->flush.context, status);
}

static ferry_status_t flush(void *handle, void (*done)(void *, ferry_status_t), void *context) {
  object_t *stream = handle;
  stream->flush.done = done;
  stream->flush.context = context;
  PASS(ferry_log_call("flush stream%u", stream->id), stream, flush, on_done, stream);
}

static void meter(void *handle, uint64_t *counters) {
  const object_t *stream = handle;
  PASS_VOID(ferry_log_call("meter stream%u", stream->id), stream, meter, counters);
}

static void interrupt(void *handle) {
  const object_t *stream = handle;
  PASS_VOID(ferry_log_call("interrupt stream%u", stream->id), stream, interrupt);
}

static ferry_status_t trace(void *handle, ferry_tracer_t *tracer) {
  const object_t *stream = handle;
  PASS(ferry_log_call("trace stream%u %s", stream->id, tracer ? "on" : "off"), stream, trace,
       tracer);
}

// --- The table ---

// The HAL acts on which functions a driver lacks, so each real driver gets a table of its own.
static ferry_driver_t table_for(const ferry_driver_t *real) {
#define SAME(function) .function = real->function ? (function) : NULL
  return (ferry_driver_t){
      .version = real->version,
      .struct_size = sizeof(ferry_driver_t),
      .name = real->name,
      .open = open_device,
      .close = close_device,
      SAME(count_devices),
      SAME(allocate),
      SAME(import),
      SAME(deallocate),
      SAME(map),
      SAME(unmap),
      SAME(load_library),
      SAME(find_kernel),
      SAME(unload_library),
      SAME(build_graph),
      SAME(destroy_graph),
      SAME(create_stream),
      SAME(destroy_stream),
      SAME(bind),
      SAME(issue),
      SAME(launch),
      SAME(store),
      SAME(upload),
      SAME(download),
      SAME(synchronize),
      SAME(flush),
      SAME(meter),
      SAME(prepare),
      SAME(count_memory_waits),
      SAME(interrupt),
      SAME(adopt_library),
      SAME(trace),
  };
#undef SAME
}

ferry_status_t ferry_log_if_asked(const ferry_driver_t **driver) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static struct wrapper {
    struct wrapper *next;
    const ferry_driver_t *real;
    ferry_driver_t table;
  } * wrappers;

  const char *path = getenv("FERRY_DRIVER_LOG");
  if (!path || !*path) return NULL;
  FERRY_TRY(ferry_status_prefix(ferry_log_open(path), "FERRY_DRIVER_LOG"));
  pthread_mutex_lock(&mutex);
  struct wrapper *wrapper = wrappers;
  while (wrapper && wrapper->real != *driver) wrapper = wrapper->next;
  if (!wrapper && (wrapper = malloc(sizeof *wrapper))) {
    *wrapper = (struct wrapper){wrappers, *driver, table_for(*driver)};
    wrappers = wrapper;
  }
  pthread_mutex_unlock(&mutex);
  if (!wrapper) return ferry_fail_no_memory();
  opening = *driver;
  *driver = &wrapper->table;
  return NULL;
}
