// A whole driver plug-in, for the device "toy": one host thread that runs the CPU dialect's kernels
// on ordinary memory.
//
//   cc -O2 -shared -fPIC -pthread -I PREFIX/include toy.c -o libtoy.so
//   ferry conform --driver-plugin libtoy.so --device toy

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <dlfcn.h>
#include <errno.h>
#include <ferry/buffer.h>
#include <ferry/driver.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static ferry_status_t no_memory(void) { return ferry_fail(FERRY_OUT_OF_MEMORY, "out of memory"); }

// --- The device, and its memory ---

static ferry_status_t count_devices(uint32_t *out_count) {
  *out_count = 1;
  return NULL;
}

static ferry_status_t open_device(uint32_t ordinal, ferry_device_facts_t *facts, void **out) {
  (void)ordinal;
  facts->info = (ferry_device_info_t){.name = "toy",
                                      .description = "Ferry's example device",
                                      .driver = "toy 1.0",
                                      .threads = 1,
                                      .uses_host_memory = true};
  facts->target = (ferry_target_t){.struct_size = sizeof(ferry_target_t),
                                   .dialect = FERRY_DIALECT_CPU,
                                   .architecture = "generic",
                                   .control_flow = FERRY_CONTROL_FLOW_ANYWHERE,
                                   .has_loop_kernels = true};
  facts->memory[FERRY_MEMORY_DEVICE_LOCAL] =
      (ferry_memory_info_t){.allocatable = true, .reason = "the host reaches it only by copies"};
  facts->memory[FERRY_MEMORY_HOST_VISIBLE] = facts->memory[FERRY_MEMORY_HOST_LOCAL] =
      (ferry_memory_info_t){
          .allocatable = true, .mappable = true, .importable = true, .reason = ""};
  *out = NULL;  // a real driver's context goes here
  return NULL;
}

static void close_device(void *device) { (void)device; }

static ferry_status_t allocate(void *device, ferry_allocation_t *allocation) {
  (void)device;
  int error = posix_memalign(&allocation->handle, FERRY_BUFFER_ALIGNMENT, allocation->size);
  return error ? no_memory() : NULL;
}

static ferry_status_t import(void *device, void *data, ferry_allocation_t *allocation) {
  (void)device;
  allocation->handle = data;
  return NULL;
}

static void deallocate(void *device, const ferry_allocation_t *allocation) {
  (void)device;
  if (!allocation->imported) free(allocation->handle);
}

static ferry_status_t map(void *device, const ferry_allocation_t *allocation, void **out_data) {
  (void)device;
  *out_data = allocation->handle;
  return NULL;
}

static void unmap(void *device, const ferry_allocation_t *allocation, void *data) {
  (void)device, (void)allocation, (void)data;
}

// --- Kernels, which come as a shared object ---

typedef struct {
  void *handle;
  int file;  // stays open, since dlopen tells libraries apart by their paths
} library_t;

static void unload_library(void *handle) {
  library_t *library = handle;
  if (library->handle) dlclose(library->handle);
  if (library->file >= 0) close(library->file);
  free(library);
}

static ferry_status_t load_library(void *device, const void *data, size_t size, void **out) {
  (void)device;
  library_t *library = malloc(sizeof *library);
  if (!library) return no_memory();
  *library = (library_t){.file = memfd_create("toy-kernels", MFD_CLOEXEC)};
  char path[32];
  (void)snprintf(path, sizeof path, "/proc/self/fd/%d", library->file);
  ferry_status_t status = NULL;
  if (library->file < 0 || write(library->file, data, size) != (ssize_t)size) {
    status = ferry_fail(FERRY_IO_ERROR, "cannot hold the kernels: %s", strerror(errno));
  } else {
    library->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library->handle) status = ferry_fail(FERRY_INVALID_ARGUMENT, "%s", dlerror());
  }
  if (status) unload_library(library);
  *out = status ? NULL : library;
  return status;
}

static ferry_status_t find_kernel(void *handle, const char *symbol, void **out_kernel) {
  const library_t *library = handle;
  *out_kernel = dlsym(library->handle, symbol);
  return *out_kernel ? NULL : ferry_fail(FERRY_NOT_FOUND, "there is no kernel '%s'", symbol);
}

// --- Graphs. The commands outlive a graph, and their own order satisfies its edges. ---

static ferry_status_t build_graph(void *device, const ferry_command_t *commands, size_t count,
                                  void **out_graph) {
  (void)device;
  ferry_command_body_t *graph = malloc(sizeof *graph);
  if (!graph) return no_memory();
  *graph = (ferry_command_body_t){commands, count};
  *out_graph = graph;
  return NULL;
}

// --- Streams, which put work off until it is waited for ---

enum { BACKLOG = 256 };

typedef struct {
  ferry_command_body_t list;  // and then a transfer of `length` bytes, which may be none
  void *destination;
  const void *source;  // NULL for `bits`
  uint64_t bits;
  size_t length;
} work_t;

typedef struct {
  char **slots;
  const bool *cancelled;
  work_t backlog[BACKLOG];
  size_t count;
  void (*done)(void *context, ferry_status_t status);
  void *context;
} stream_t;

static char *address_of(const stream_t *stream, const ferry_range_t *range) {
  return stream->slots[range->slot] + range->offset;
}

static ferry_status_t dispatch(const stream_t *stream, const ferry_command_t *command) {
  void *scratch;
  if (posix_memalign(&scratch, 64, command->dispatch.scratch_bytes + 1)) return no_memory();
  void **bindings = calloc(command->range_count + 1ULL, sizeof *bindings);
  if (!bindings) {
    free(scratch);
    return no_memory();
  }
  for (uint32_t i = 0; i < command->range_count; i++) {
    bindings[i] = address_of(stream, &command->ranges[i]);
  }
  bindings[command->range_count] = (void *)stream->cancelled;
  ferry_cpu_kernel_t kernel = (ferry_cpu_kernel_t)command->dispatch.kernel;
  for (uint32_t i = 0; i < command->dispatch.workgroups; i++) kernel(bindings, i, scratch);
  free(bindings);
  free(scratch);
  return NULL;
}

static ferry_status_t run_list(const stream_t *stream, ferry_command_body_t list);

static uint32_t read_selector(const stream_t *stream, const ferry_command_t *command) {
  const ferry_range_t *range = &command->ranges[FERRY_RANGE_SELECTOR];
  uint32_t selector = 0;
  memcpy(&selector, address_of(stream, range), range->length);
  return selector;
}

static ferry_status_t run_body(const stream_t *stream, const ferry_command_t *command,
                               uint32_t index) {
  ++*(uint64_t *)address_of(stream, &command->ranges[FERRY_RANGE_TALLY]);
  uint32_t last = command->control.body_count - 1;
  return run_list(stream, command->control.bodies[index < last ? index : last]);
}

static ferry_status_t run_command(const stream_t *stream, const ferry_command_t *command) {
  if (command->kind == FERRY_COMMAND_CASE) {
    return run_body(stream, command, read_selector(stream, command));
  }
  if (command->kind == FERRY_COMMAND_WHILE) {
    while (read_selector(stream, command)) FERRY_TRY(run_body(stream, command, 0));
    return NULL;
  }
  if (command->kind == FERRY_COMMAND_DISPATCH) return dispatch(stream, command);
  const ferry_range_t *last = &command->ranges[command->range_count - 1];
  char *destination = address_of(stream, last);
  if (command->kind == FERRY_COMMAND_COPY) {
    memcpy(destination, address_of(stream, &command->ranges[0]), last->length);
  } else if (command->kind == FERRY_COMMAND_UPDATE) {
    memcpy(destination, command->update.data, last->length);
  } else {
    for (uint64_t at = 0; at < last->length; at += command->fill.pattern_size) {
      memcpy(destination + at, &command->fill.pattern, command->fill.pattern_size);
    }
  }
  return NULL;
}

static ferry_status_t run_list(const stream_t *stream, ferry_command_body_t list) {
  for (size_t i = 0; !__atomic_load_n(stream->cancelled, __ATOMIC_RELAXED); i++) {
    if (i == list.count) return NULL;
    FERRY_TRY(run_command(stream, &list.commands[i]));
  }
  return ferry_fail(FERRY_CANCELLED, "the work was cancelled");
}

static ferry_status_t synchronize(void *handle) {
  stream_t *stream = handle;
  const work_t *end = stream->backlog + stream->count;
  stream->count = 0;  // a failure drops the rest
  for (const work_t *work = stream->backlog; work < end; work++) {
    FERRY_TRY(run_list(stream, work->list));
    const void *source = work->source ? work->source : &work->bits;
    if (work->length) memcpy(work->destination, source, work->length);
  }
  return NULL;
}

static ferry_status_t add(stream_t *stream, work_t work) {
  if (stream->count == BACKLOG) FERRY_TRY(synchronize(stream));
  stream->backlog[stream->count++] = work;
  return NULL;
}

static ferry_status_t create_stream(void *device, void **out_stream) {
  (void)device;
  *out_stream = calloc(1, sizeof(stream_t));
  return *out_stream ? NULL : no_memory();
}

static void destroy_stream(void *handle) {
  stream_t *stream = handle;
  free(stream->slots);
  free(stream);
}

static ferry_status_t bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                           const bool *cancelled) {
  stream_t *stream = handle;
  char **slots = reallocarray(stream->slots, count + 1, sizeof *slots);
  if (!slots) return no_memory();
  for (size_t i = 0; i < count; i++) slots[i] = table[i]->handle;
  stream->slots = slots;
  stream->cancelled = cancelled;
  return NULL;
}

static ferry_status_t issue(void *stream, const ferry_command_t *commands, size_t count) {
  return add(stream, (work_t){.list = {commands, count}});
}

static ferry_status_t launch(void *stream, void *graph) {
  return add(stream, (work_t){.list = *(const ferry_command_body_t *)graph});
}

static ferry_status_t store(void *stream, const ferry_range_t *to, uint64_t bits) {
  return add(stream,
             (work_t){.destination = address_of(stream, to), .bits = bits, .length = to->length});
}

static ferry_status_t upload(void *stream, const void *from, const ferry_range_t *to) {
  return add(stream,
             (work_t){.destination = address_of(stream, to), .source = from, .length = to->length});
}

static ferry_status_t download(void *stream, const ferry_range_t *from, void *to) {
  return add(
      stream,
      (work_t){.destination = to, .source = address_of(stream, from), .length = from->length});
}

// The callback may destroy the stream and close the device, so it comes last.
static void *finish(void *handle) {
  stream_t *stream = handle;
  stream->done(stream->context, synchronize(stream));
  return NULL;
}

static ferry_status_t flush(void *handle, void (*done)(void *, ferry_status_t), void *context) {
  stream_t *stream = handle;
  stream->done = done;
  stream->context = context;
  pthread_t thread;
  if (pthread_create(&thread, NULL, finish, stream)) return no_memory();
  pthread_detach(thread);
  return NULL;
}

static const ferry_driver_t toy = {
    .version = FERRY_DRIVER_VERSION,
    .struct_size = sizeof(ferry_driver_t),
    .name = "toy",
    .count_devices = count_devices,
    .open = open_device,
    .close = close_device,
    .allocate = allocate,
    .import = import,
    .deallocate = deallocate,
    .map = map,
    .unmap = unmap,
    .load_library = load_library,
    .find_kernel = find_kernel,
    .unload_library = unload_library,
    .build_graph = build_graph,
    .destroy_graph = free,
    .create_stream = create_stream,
    .destroy_stream = destroy_stream,
    .bind = bind,
    .issue = issue,
    .launch = launch,
    .store = store,
    .upload = upload,
    .download = download,
    .synchronize = synchronize,
    .flush = flush,
};

FERRY_DRIVER_PLUGIN { return &toy; }
