// Graphs, whose nodes' parameters never change.
//
// The first parameter is a stream's table, so a graph has an instance for each stream that launches
// it. That also lets streams run it at once, where launches of one instance would take turns. Only
// its stream uses an instance, so none needs a lock. Each has a definition of its own, so one with
// conditional nodes is never instantiated twice. A stream that traces it has a second, with stamps.

#include "drivers/gpu/graph.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/status.h"
#include "drivers/command.h"
#include "drivers/gpu/launch.h"
#include "drivers/gpu/nodes.h"
#include "drivers/gpu/stream.h"

typedef struct instance {
  const ferry_gpu_stream_t *stream;
  bool stamped;
  void *definition;  // the vendor's graph, which some releases of HIP go on using
  void *executable;
  struct instance *next;
} instance_t;

typedef struct {
  ferry_gpu_device_t *device;
  ferry_command_body_t list;
  bool native;
  bool has_control;
  instance_t *_Atomic instances;  // only ever added to, so readers need no lock
} graph_t;

ferry_status_t ferry_gpu_build_graph(void *handle, const ferry_command_t *commands, size_t count,
                                     void **out_graph) {
  ferry_gpu_device_t *device = handle;
  bool native = device->gpu.has_graphs;
  bool has_control = false;
  for (size_t i = 0; i < count; i++) {
    FERRY_TRY(ferry_gpu_accept(device, &commands[i]));
    native &= commands[i].kind != FERRY_COMMAND_UPDATE;
    has_control |= ferry_command_is_control(&commands[i]);
  }
  graph_t *graph = *out_graph = malloc(sizeof *graph);
  if (!graph) return ferry_fail_no_memory();
  *graph = (graph_t){
      .device = device, .list = {commands, count}, .native = native, .has_control = has_control};
  return NULL;
}

static void destroy_instance(const ferry_gpu_vendor_t *vendor, instance_t *instance) {
  if (instance->executable) vendor->destroy_instance(instance->executable);
  if (instance->definition) vendor->destroy_graph(instance->definition);
  free(instance);
}

void ferry_gpu_destroy_graph(void *handle) {
  graph_t *graph = handle;
  FERRY_GPU_ENTER_REGARDLESS(graph->device);
  for (instance_t *instance = graph->instances, *next; instance; instance = next) {
    next = instance->next;
    destroy_instance(graph->device->vendor, instance);
  }
  free(graph);
}

static ferry_status_t instantiate(const graph_t *graph, instance_t *instance) {
  const ferry_gpu_vendor_t *vendor = graph->device->vendor;
  void *made;  // a call that fails may leave anything here
  FERRY_TRY(vendor->create_graph(&made));
  instance->definition = made;
  FERRY_TRY(ferry_gpu_add_nodes(instance->stream, instance->stamped, made, graph->list));
  FERRY_TRY(vendor->instantiate(instance->definition, &made));
  instance->executable = made;
  return NULL;
}

static ferry_status_t require_instance(graph_t *graph, ferry_gpu_stream_t *stream, bool stamped,
                                       void **out_executable) {
  instance_t *instance = graph->instances;
  while (instance && (instance->stream != stream || instance->stamped != stamped)) {
    instance = instance->next;
  }
  if (instance) {
    *out_executable = instance->executable;
    return NULL;
  }

  FERRY_TRY(ferry_gpu_require_table(stream));
  instance = calloc(1, sizeof *instance);
  if (!instance) return ferry_fail_no_memory();
  instance->stream = stream;
  instance->stamped = stamped;
  stream->counters[FERRY_COUNTER_GRAPH_BUILDS] += !stamped;
  ferry_status_t status = instantiate(graph, instance);
  if (status) {
    destroy_instance(graph->device->vendor, instance);
    return graph->has_control ? ferry_gpu_blame_control(status) : status;
  }
  *out_executable = instance->executable;
  while (!atomic_compare_exchange_weak(&graph->instances, &instance->next, instance)) continue;
  return NULL;
}

ferry_status_t ferry_gpu_prepare_graph(void *stream_handle, void *graph_handle) {
  graph_t *graph = graph_handle;
  if (!graph->native) return NULL;
  FERRY_GPU_ENTER(graph->device);
  void *executable;
  return require_instance(graph, stream_handle, false, &executable);
}

// A transfer belongs to the copy engines and in the ledger, and a kernel node would be in neither.
// A compiled program's graphs have none.
static bool has_transfer(const ferry_gpu_stream_t *stream, ferry_command_body_t list) {
  for (size_t i = 0; i < list.count; i++) {
    const ferry_command_t *command = &list.commands[i];
    if (ferry_gpu_is_transfer(stream, command)) return true;
    for (uint32_t b = 0; ferry_command_is_control(command) && b < command->control.body_count;
         b++) {
      if (has_transfer(stream, command->control.bodies[b])) return true;
    }
  }
  return false;
}

static ferry_status_t replay(ferry_gpu_stream_t *stream, const graph_t *graph) {
  if (!graph->has_control) return ferry_gpu_issue(stream, graph->list.commands, graph->list.count);
  return ferry_fail(FERRY_UNSUPPORTED,
                    "on this device, a command buffer that loops or branches cannot also move "
                    "bytes between host and device");
}

ferry_status_t ferry_gpu_launch_graph(void *stream_handle, void *graph_handle) {
  ferry_gpu_stream_t *stream = stream_handle;
  graph_t *graph = graph_handle;
  if (!graph->native || (stream->mixed && has_transfer(stream, graph->list))) {
    return replay(stream, graph);
  }
  FERRY_GPU_ENTER(graph->device);
  void *executable = NULL;
  // The plain one is built in any case, so that the ledger does not depend on what was traced.
  FERRY_TRY(require_instance(graph, stream, false, &executable));
  FERRY_TRY(ferry_gpu_publish_table(stream));
  if (stream->log.tracer) {
    FERRY_TRY(require_instance(graph, stream, true, &executable));
    FERRY_TRY(ferry_gpu_open_log(stream));
  }
  return graph->device->vendor->launch_instance(stream->handle, executable);
}
