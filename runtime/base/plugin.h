// Plug-ins: shared libraries that register handlers or a driver.

#ifndef FERRY_BASE_PLUGIN_H
#define FERRY_BASE_PLUGIN_H

#include "ferry/status.h"

typedef struct ferry_plugin_kind {
  const char *noun;    // "plug-in"
  const char *symbol;  // of its entry point
  const char *advice;  // for a library that lacks that
  ferry_status_t (*enter)(void *entry_point);
} ferry_plugin_kind_t;

// Loads a library for the rest of the process, and enters it once: loading it again only gives the
// same outcome. `out_entry_point` may be NULL.
ferry_status_t ferry_plugin_enter(const ferry_plugin_kind_t *kind, const char *path,
                                  void **out_entry_point);

#endif  // FERRY_BASE_PLUGIN_H
