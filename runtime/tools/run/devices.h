// ferry-run --devices.

#ifndef FERRY_TOOLS_RUN_DEVICES_H
#define FERRY_TOOLS_RUN_DEVICES_H

#include "tools/scope.h"

// Prints each device of this machine, or the one called `only`, and writes the same to `json_path`.
// Either may be NULL.
void ferry_list_devices(ferry_scope_t *scope, const char *only, const char *json_path);

#endif  // FERRY_TOOLS_RUN_DEVICES_H
