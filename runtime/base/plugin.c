// No library is ever unloaded once it has run.

#include "base/plugin.h"

#include <dlfcn.h>
#include <errno.h>
#include <fenv.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"

typedef struct plugin {
  struct plugin *next;
  void *entry_point;
  ferry_status_t outcome;
} plugin_t;

// Recursive, since a plug-in may load another.
static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static plugin_t *plugins;

// Under the mutex.
static ferry_status_t enter_once(const ferry_plugin_kind_t *kind, void *entry_point) {
  plugin_t *plugin = plugins;
  while (plugin && plugin->entry_point != entry_point) plugin = plugin->next;
  if (!plugin) {
    plugin = malloc(sizeof *plugin);
    if (!plugin) return ferry_fail_no_memory();
    *plugin = (plugin_t){plugins, entry_point, NULL};
    plugins = plugin;
    plugin->outcome = kind->enter(entry_point);
  }
  return ferry_status_clone(plugin->outcome);
}

// A process may hold this library privately, as Python does, and a plug-in may have been linked
// with the other of Ferry's two, or with neither. Its calls must still come here.
static void share_own_symbols(void) {
  Dl_info own;
  if (!dladdr(&mutex, &own)) return;
  void *library = dlopen(own.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
  if (library) dlclose(library);
}

static ferry_status_t load(const ferry_plugin_kind_t *kind, const char *path,
                           void **out_entry_point) {
  // A bare name would be looked for among the system's libraries.
  char *absolute = realpath(path, NULL);
  if (!absolute && errno == ENOMEM) return ferry_fail_no_memory();
  if (!absolute) {
    return ferry_fail(errno == ENOENT ? FERRY_NOT_FOUND : FERRY_IO_ERROR, "%s", strerror(errno));
  }
  share_own_symbols();
  errno = 0;
  void *library = dlopen(absolute, RTLD_NOW | RTLD_LOCAL);
  bool lacked_memory = !library && errno == ENOMEM;
  free(absolute);
  if (lacked_memory) return ferry_fail_no_memory();
  if (!library) return ferry_fail(FERRY_INVALID_ARGUMENT, "%s", dlerror());

  void *entry_point = dlsym(library, kind->symbol);
  if (!entry_point) {
    dlclose(library);
    return ferry_fail(FERRY_INVALID_ARGUMENT, "it has no entry point %s; %s", kind->symbol,
                      kind->advice);
  }
  if (out_entry_point) *out_entry_point = entry_point;
  pthread_mutex_lock(&mutex);
  ferry_status_t status = enter_once(kind, entry_point);
  pthread_mutex_unlock(&mutex);
  return status;
}

ferry_status_t ferry_plugin_enter(const ferry_plugin_kind_t *kind, const char *path,
                                  void **out_entry_point) {
  if (!path) return ferry_fail(FERRY_INVALID_ARGUMENT, "a %s's path is NULL", kind->noun);
  femode_t mode;  // which a library that was linked with -ffast-math changes as it loads
  fegetmode(&mode);
  ferry_status_t status = load(kind, path, out_entry_point);
  fesetmode(&mode);
  return ferry_status_prefix(status, "the %s %s", kind->noun, path);
}
