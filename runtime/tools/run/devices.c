// The list of devices, for a person.

#include "tools/run/devices.h"

#include <stdio.h>
#include <string.h>

#include "tools/config.h"
#include "tools/survey.h"

static bool flag(const json_t *object, const char *key) {
  return json_is_true(json_object_get(object, key));
}

static int number(const json_t *object, const char *key) {
  return (int)json_integer_value(json_object_get(object, key));
}

static void print_fact(const char *name, const char *value) {
  if (*value) printf("  %-14s%s\n", name, value);
}

static const char *describe_control_flow(const json_t *device) {
  const char *where = ferry_json_field(device, "control_flow");
  if (strcmp(where, "anywhere") == 0) return "on the device, in graphs and streams";
  return strcmp(where, "in_graphs") == 0 ? "on the device, in graphs only" : "by the host only";
}

static void print_device(ferry_scope_t *scope, const json_t *device) {
  printf("%s: %s\n", ferry_json_field(device, "name"), ferry_json_field(device, "description"));
  print_fact("driver", ferry_json_field(device, "driver"));
  print_fact("compiler", ferry_json_field(device, "compiler"));
  print_fact("architecture", ferry_json_field(device, "architecture"));
  int threads = number(device, "threads"), workgroup_size = number(device, "workgroup_size");
  if (threads) print_fact("threads", ferry_format(scope, "%d", threads));
  if (workgroup_size) print_fact("workgroup", ferry_format(scope, "%d", workgroup_size));
  print_fact("f64", flag(device, "f64") ? "supported" : "unsupported");
  print_fact("graphs", flag(device, "native_graphs") ? "native" : "a recorded command list");
  print_fact("control flow", describe_control_flow(device));
  print_fact("loop kernels", flag(device, "loop_kernels") ? "supported" : "unsupported");
  print_fact("tracing", flag(device, "tracing") ? "supported" : "of the host only");
  for (const char *const *name = ferry_memory_names; *name; name++) {
    const json_t *mode = json_object_get(json_object_get(device, "memory"), *name);
    const char *reason = ferry_json_field(mode, "reason");
    print_fact(*name,
               ferry_format(scope, "%s%s%s%s%s%s",
                            flag(mode, "allocatable") ? "allocatable" : "unsupported",
                            flag(mode, "mappable") ? ", mappable" : "",
                            flag(mode, "importable") ? ", importable" : "",
                            flag(mode, "slow") ? ", slow" : "", *reason ? "; " : "", reason));
  }
  print_fact("times", ferry_json_field(device, "caveat"));
}

void ferry_list_devices(ferry_scope_t *scope, const char *only, const char *json_path) {
  json_t *survey = only ? ferry_survey_one(scope, only) : ferry_survey(scope);
  if (json_path) ferry_json_save(scope, json_path, survey);
  size_t index;
  json_t *entry;
  json_array_foreach (json_object_get(survey, "devices"), index, entry) print_device(scope, entry);
  json_array_foreach (json_object_get(survey, "unavailable"), index, entry) {
    printf("%s: %s\n", ferry_json_field(entry, "name"), ferry_json_field(entry, "reason"));
  }
}
