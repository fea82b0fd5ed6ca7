// The plug-ins that a program is told to load.

#ifndef FERRY_TOOLS_PLUGINS_H
#define FERRY_TOOLS_PLUGINS_H

#include "tools/json.h"
#include "tools/outputs.h"
#include "tools/program.h"

typedef struct ferry_plugin_paths {
  ferry_text_list_t handlers;
  ferry_text_list_t drivers;
} ferry_plugin_paths_t;

// The rows of a program's table of options that fill a ferry_plugin_paths_t.
// clang-format off
#define FERRY_PLUGIN_OPTIONS(paths)                                                                \
  {"--plugin", "LIB.so", "load handlers for custom calls; may be repeated",                        \
   .list = &(paths).handlers},                                                                     \
  {"--driver-plugin", "LIB.so", "load a driver, for --device to name; may be repeated",            \
   .list = &(paths).drivers}
// clang-format on

// Call it once, with the program's outermost scope. Refuses a plug-in that is among `outputs`.
void ferry_load_plugins(ferry_scope_t *scope, ferry_plugin_paths_t paths, ferry_outputs_t outputs);

// Each loaded plug-in's path and hash, and the name of its driver if it has one. NULL for none.
json_t *ferry_loaded_plugins(void);

#endif  // FERRY_TOOLS_PLUGINS_H
