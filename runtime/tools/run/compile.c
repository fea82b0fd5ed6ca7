// Compiling for a named target, or for a device of this machine.

#include "tools/run/compile.h"

#include <stdio.h>
#include <string.h>

#include "tools/config.h"
#include "tools/hold.h"

// This and the next return what is worth saying.
static const char *compile_for_target(ferry_scope_t *scope, ferry_bytes_t text,
                                      const ferry_compile_options_t *options, const char *target,
                                      const char *path) {
  if (strcmp(target, "cpu") == 0) {
    const ferry_device_t *cpu = ferry_open_device(scope, "cpu");
    target = ferry_format(scope, "cpu:%s", ferry_device_target(cpu)->architecture);
  }
  size_t count;
  ferry_check(scope, ferry_compile_for(target, text.data, text.length, options, path, &count));
  bool built = strcmp(target, "opencl") != 0;
  return ferry_format(scope, "%s %zu kernel%s for %s%s", built ? "built" : "generated", count,
                      count == 1 ? "" : "s", target,
                      built ? "" : "; only a device's driver can build them");
}

static const char *compile_for_device(ferry_scope_t *scope, ferry_bytes_t text,
                                      const ferry_compile_options_t *options, const char *device,
                                      const char *path) {
  ferry_executable_t *executable;
  ferry_check(scope, ferry_compile(ferry_open_device(scope, device), text.data, text.length,
                                   options, &executable));
  FERRY_HOLD(scope, executable);
  ferry_check(scope, ferry_executable_save(executable, path));
  return ferry_format(scope, "compiled for the device %s, whose target is %s", device,
                      ferry_executable_build_info(executable)->target);
}

void ferry_compile_model(ferry_scope_t *scope, const ferry_model_t *model,
                         ferry_compile_options_t options, ferry_destination_t destination) {
  const char *path = destination.path;
  if (model->saved) {
    ferry_refuse(scope, "%s is compiled already, for %s; give the program's text", model->program,
                 model->saved->target);
  }
  options.source_name = model->program;
  ferry_bytes_t text = ferry_bytes_load(scope, model->program);
  const char *outcome = destination.target
                            ? compile_for_target(scope, text, &options, destination.target, path)
                            : compile_for_device(scope, text, &options, destination.device, path);
  printf("%s: %s\n", model->name, outcome);
  if (path) printf("wrote %s\n", path);
}
