// A plug-in stays for the rest of the process, and so does the record of it.

#include "tools/plugins.h"

#include <inttypes.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/file.h"
#include "ferry/custom_call.h"
#include "tools/bytes.h"

static json_t *loaded;

static void record(ferry_scope_t *scope, const char *path, const char *driver) {
  char *absolute = realpath(path, NULL);
  if (!absolute) ferry_check(scope, ferry_fail_errno("find", path));
  ferry_defer(scope, free, absolute);
  ferry_bytes_t bytes = ferry_bytes_load(scope, absolute);
  const char *hash = ferry_format(scope, "%016" PRIx64, XXH3_64bits(bytes.data, bytes.length));
  if (!loaded) loaded = ferry_json_pack(scope, "[]");
  json_t *entry = ferry_json_pack(scope, "{s:O, s:s, s:s*}", "path",
                                  ferry_json_text(scope, absolute), "hash", hash, "driver", driver);
  for (size_t i = 0; i < json_array_size(loaded); i++) {
    if (json_equal(entry, json_array_get(loaded, i))) return;
  }
  ferry_json_append(scope, loaded, entry);
}

void ferry_load_plugins(ferry_scope_t *scope, ferry_plugin_paths_t paths, ferry_outputs_t outputs) {
  FERRY_FOREACH (path, paths.drivers) {
    ferry_outputs_spare(scope, outputs, "a plug-in", *path);
    const char *driver;
    ferry_check(scope, ferry_driver_plugin_load(*path, &driver));
    record(scope, *path, driver);
  }
  FERRY_FOREACH (path, paths.handlers) {
    ferry_outputs_spare(scope, outputs, "a plug-in", *path);
    ferry_check(scope, ferry_plugin_load(*path));
    record(scope, *path, NULL);
  }
}

json_t *ferry_loaded_plugins(void) { return loaded; }
