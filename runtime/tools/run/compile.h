// Compiling a model without running it.

#ifndef FERRY_TOOLS_RUN_COMPILE_H
#define FERRY_TOOLS_RUN_COMPILE_H

#include "tools/model.h"

typedef struct ferry_destination {
  const char *target;  // NULL to compile for the device
  const char *device;
  const char *path;  // of the .ferry file; with a target, NULL only fills the kernel cache
} ferry_destination_t;

// Says on standard output what it has made.
void ferry_compile_model(ferry_scope_t *scope, const ferry_model_t *model,
                         ferry_compile_options_t options, ferry_destination_t destination);

#endif  // FERRY_TOOLS_RUN_COMPILE_H
