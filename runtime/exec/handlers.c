// The registry of handlers: a list that only grows, and is searched when a program is loaded.

#include "exec/handlers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/options.h"
#include "base/plugin.h"
#include "base/status.h"

static const char *const kinds[] = {
    [FERRY_DIALECT_CPU] = "cpu",
    [FERRY_DIALECT_CUDA] = "cuda",
    [FERRY_DIALECT_HIP] = "hip",
    [FERRY_DIALECT_OPENCL] = "opencl",
};

typedef struct entry {
  struct entry *next;
  ferry_handler_t handler;  // its device is one of `kinds`, or NULL
  char target[];
} entry_t;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static entry_t *entries;

// Under the mutex.
static const ferry_handler_t *find(const char *target, const char *kind) {
  for (const entry_t *entry = entries; entry; entry = entry->next) {
    if (entry->handler.device == kind && strcmp(entry->target, target) == 0) return &entry->handler;
  }
  return NULL;
}

static ferry_status_t check_handler(ferry_handler_t *handler) {
  if (!handler->run == !handler->record) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "set exactly one of `run` and `record`");
  }
  if (!handler->device) return NULL;
  for (size_t i = 0; i < FERRY_COUNT_OF(kinds); i++) {
    if (strcmp(handler->device, kinds[i]) != 0) continue;
    handler->device = kinds[i];
    return NULL;
  }
  return ferry_fail(FERRY_INVALID_ARGUMENT,
                    "'%s' is not a kind of device; those are cpu, cuda, hip and opencl",
                    handler->device);
}

static ferry_status_t add(ferry_handler_t handler) {
  FERRY_TRY(check_handler(&handler));
  size_t size = strlen(handler.target) + 1;
  entry_t *entry = malloc(sizeof *entry + size);
  if (!entry) return ferry_fail_no_memory();
  handler.target = memcpy(entry->target, handler.target, size);
  entry->handler = handler;

  pthread_mutex_lock(&mutex);
  bool taken = find(handler.target, handler.device);
  entry->next = entries;
  if (!taken) entries = entry;
  pthread_mutex_unlock(&mutex);
  if (!taken) return NULL;
  free(entry);
  return ferry_fail(FERRY_INVALID_ARGUMENT, "there is already one for %s devices",
                    handler.device ? handler.device : "all");
}

ferry_status_t ferry_handler_register(const ferry_handler_t *handler) {
  ferry_handler_t own = {0};
  FERRY_TRY(ferry_read_options(handler, &own, sizeof own));
  if (!own.target || !*own.target) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a handler needs the name of its target");
  }
  return ferry_status_prefix(add(own), "the handler for '%s'", own.target);
}

static const char *kind_of(ferry_dialect_t dialect) {
  return (size_t)dialect < FERRY_COUNT_OF(kinds) ? kinds[dialect] : "such";
}

const ferry_handler_t *ferry_handler_find(const char *target, ferry_dialect_t dialect) {
  pthread_mutex_lock(&mutex);
  const ferry_handler_t *handler = find(target, kind_of(dialect));
  if (!handler) handler = find(target, NULL);
  pthread_mutex_unlock(&mutex);
  return handler;
}

static const char *way_out(const char *target) {
  if (strstr(target, "python") && strstr(target, "callback")) {
    return "it is a Python callback, which only JAX can run, so export the program without "
           "jax.debug.print, pure_callback and io_callback";
  }
  if (strstr(target, "lapack_") == target) {
    return "of LAPACK, only Cholesky, LU and triangular solves are built in, so do without it or "
           "load a plug-in that has one (--plugin)";
  }
  return "load a plug-in that has one (--plugin), or register one";
}

ferry_status_t ferry_handler_require(const char *target, ferry_dialect_t dialect,
                                     const char *location, const ferry_handler_t **out_handler) {
  *out_handler = ferry_handler_find(target, dialect);
  if (*out_handler) return NULL;
  return ferry_fail(FERRY_UNSUPPORTED,
                    "%s: error: the custom call '%s' has no handler for %s devices; %s", location,
                    target, kind_of(dialect), way_out(target));
}

static ferry_status_t enter_plugin(void *entry_point) {
  return ((ferry_status_t(*)(void))entry_point)();
}

ferry_status_t ferry_plugin_load(const char *path) {
  static const ferry_plugin_kind_t kind = {
      "plug-in", "ferry_plugin_v1",
      "define one with FERRY_PLUGIN, from this version's ferry/custom_call.h. A driver is loaded "
      "with --driver-plugin",
      enter_plugin};
  return ferry_plugin_enter(&kind, path, NULL);
}
