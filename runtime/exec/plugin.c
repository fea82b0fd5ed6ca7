// Plug-ins: shared libraries that register handlers. None is ever unloaded once it has run.

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "ferry/custom_call.h"

typedef struct plugin {
  struct plugin *next;
  void *library;
  ferry_status_t outcome;  // of its entry point
} plugin_t;

// Recursive, since a plug-in may load another.
static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static plugin_t *plugins;

// Under the mutex.
static ferry_status_t enter_once(void *library, ferry_status_t (*entry)(void)) {
  plugin_t *plugin = plugins;
  while (plugin && plugin->library != library) plugin = plugin->next;
  if (!plugin) {
    plugin = malloc(sizeof *plugin);
    if (!plugin) return ferry_fail_no_memory();
    *plugin = (plugin_t){plugins, library, NULL};
    plugins = plugin;
    plugin->outcome = entry();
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

static ferry_status_t load(const char *path) {
  // A bare name would be looked for among the system's libraries.
  char *absolute = realpath(path, NULL);
  if (!absolute) {
    return ferry_fail(errno == ENOENT ? FERRY_NOT_FOUND : FERRY_IO_ERROR, "%s", strerror(errno));
  }
  share_own_symbols();
  void *library = dlopen(absolute, RTLD_NOW | RTLD_LOCAL);
  free(absolute);
  if (!library) return ferry_fail(FERRY_INVALID_ARGUMENT, "%s", dlerror());

  ferry_status_t (*entry)(void) = (ferry_status_t(*)(void))dlsym(library, "ferry_plugin_v1");
  if (!entry) {
    dlclose(library);
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "it has no entry point ferry_plugin_v1; define one with FERRY_PLUGIN, from "
                      "this version's ferry/custom_call.h");
  }
  pthread_mutex_lock(&mutex);
  ferry_status_t status = enter_once(library, entry);
  pthread_mutex_unlock(&mutex);
  return status;
}

ferry_status_t ferry_plugin_load(const char *path) {
  if (!path) return ferry_fail(FERRY_INVALID_ARGUMENT, "a plug-in's path is NULL");
  return ferry_status_prefix(load(path), "the plug-in %s", path);
}
