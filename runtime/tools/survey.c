// Opening each device in turn, and noting what it can do or why it would not open.

#include "tools/survey.h"

#include <string.h>

#include "base/macros.h"
#include "base/thread.h"
#include "tools/config.h"
#include "tools/hold.h"
#include "tools/plugins.h"
#include "tools/worker.h"

static const char *const gpu_drivers[] = {"cuda", "hip", "opencl"};
static const uint64_t patience_ns = 60000000000;

typedef struct {
  json_t *devices;
  json_t *unavailable;

  const char *name;  // of the device in hand
} survey_t;

const char *ferry_device_caveat(const ferry_device_t *device) {
  const ferry_device_info_t *info = ferry_device_info(device);
  if (ferry_device_target(device)->dialect == FERRY_DIALECT_CPU) return NULL;
  if (strstr(info->description, "stand-in")) return "a stand-in, not GPU performance";
  if (info->threads) return "a CPU on host memory, not GPU performance";
  return info->uses_host_memory ? "on host memory, not a discrete GPU's performance" : NULL;
}

const char *ferry_control_flow_name(ferry_control_flow_t control_flow) {
  static const char *const names[] = {[FERRY_CONTROL_FLOW_NOWHERE] = "nowhere",
                                      [FERRY_CONTROL_FLOW_IN_GRAPHS] = "in_graphs",
                                      [FERRY_CONTROL_FLOW_ANYWHERE] = "anywhere"};
  return names[(size_t)control_flow < FERRY_COUNT_OF(names) ? control_flow : 0];
}

static json_t *memory_json(ferry_scope_t *scope, const ferry_device_t *device) {
  json_t *modes = ferry_json_pack(scope, "{}");
  for (ferry_memory_t memory = 0; ferry_memory_names[memory]; memory++) {
    const ferry_memory_info_t *mode = ferry_device_memory_info(device, memory);
    ferry_json_update(scope, modes,
                      ferry_json_pack(scope, "{s:{s:b, s:b, s:b, s:b, s:s}}",  //
                                      ferry_memory_names[memory],              //
                                      "allocatable", mode->allocatable,        //
                                      "mappable", mode->mappable,              //
                                      "importable", mode->importable,          //
                                      "slow", mode->slow,                      //
                                      "reason", mode->reason));
  }
  return modes;
}

static json_t *device_json(ferry_scope_t *scope, const ferry_device_t *device) {
  const ferry_device_info_t *info = ferry_device_info(device);
  const ferry_target_t *target = ferry_device_target(device);
  bool is_cpu = target->dialect == FERRY_DIALECT_CPU;
  return ferry_json_pack(scope,
                         "{s:s, s:O, s:s, s:I, s:I, s:b, s:b, s:s, s:b, s:b, s:b, s:s*, s:O}",  //
                         "name", info->name,                                                    //
                         "description", ferry_json_text(scope, info->description),              //
                         "architecture", target->architecture,                                  //
                         "threads", (json_int_t)info->threads,                                  //
                         "workgroup_size", (json_int_t)(is_cpu ? 0 : target->workgroup_size), "f64",
                         is_cpu || target->has_f64,                                      //
                         "native_graphs", info->native_graphs,                           //
                         "control_flow", ferry_control_flow_name(target->control_flow),  //
                         "loop_kernels", target->has_loop_kernels,                       //
                         "tracing", info->timed_in_traces,                               //
                         "uses_host_memory", info->uses_host_memory,                     //
                         "caveat", ferry_device_caveat(device),                          //
                         "memory", memory_json(scope, device));
}

json_t *ferry_survey_one(ferry_scope_t *scope, const char *name) {
  static const char *const dialects[] = {[FERRY_DIALECT_CPU] = "cpu",
                                         [FERRY_DIALECT_CUDA] = "cuda",
                                         [FERRY_DIALECT_HIP] = "hip",
                                         [FERRY_DIALECT_OPENCL] = "opencl"};
  const ferry_device_t *device = ferry_open_device(scope, name);
  size_t dialect = ferry_device_target(device)->dialect;
  const char *driver = ferry_device_info(device)->driver;
  char compiler[256] = "unknown";
  ferry_status_free(ferry_compiler_describe(device, compiler, sizeof compiler));
  json_t *facts = device_json(scope, device);
  ferry_json_update(
      scope, facts,
      ferry_json_pack(scope, "{s:s, s:O, s:O}",                                                //
                      "dialect", dialect < FERRY_COUNT_OF(dialects) ? dialects[dialect] : "",  //
                      "driver", ferry_json_text(scope, driver ? driver : "unknown"),           //
                      "compiler", ferry_json_text(scope, compiler)));
  return ferry_json_pack(scope, "{s:[O], s:[]}", "devices", facts, "unavailable");
}

static void describe(ferry_scope_t *scope, void *context) {
  survey_t *survey = context;
  ferry_json_append(scope, survey->devices,
                    device_json(scope, ferry_open_device(scope, survey->name)));
}

static void try_to_describe(ferry_scope_t *scope, void *context) {
  survey_t *survey = context;
  ferry_status_t status = ferry_scope_run(describe, survey);
  ferry_code_t code = ferry_status_code(status);
  if (code == FERRY_OK || code == FERRY_INVALID_ARGUMENT) {  // a bad setting is the user's to mend
    ferry_check(scope, status);
    return;
  }
  FERRY_HOLD(scope, status);
  ferry_json_append(scope, survey->unavailable,
                    ferry_json_pack(scope, "{s:s, s:O}", "name", survey->name, "reason",
                                    ferry_json_text(scope, ferry_status_message(status))));
}

// In a scope of its own, as a failure must not jump over the runtime's frames.
static ferry_status_t visit(void *context, const char *name) {
  survey_t *survey = context;
  survey->name = name;
  return ferry_scope_run(try_to_describe, survey);
}

static json_t *survey_driver(ferry_scope_t *scope, const char *driver) {
  survey_t survey = {ferry_json_pack(scope, "[]"), .unavailable = ferry_json_pack(scope, "[]")};
  ferry_check(scope, ferry_device_enumerate(driver, visit, &survey));
  // Asking for a device that is not there is how a driver is made to say why.
  if (!survey.name) ferry_check(scope, visit(&survey, driver));
  return ferry_json_pack(scope, "{s:O, s:O}", "devices", survey.devices, "unavailable",
                         survey.unavailable);
}

static void send_survey(ferry_scope_t *scope, int channel, void *driver) {
  ferry_worker_send(scope, channel, survey_driver(scope, driver));
}

// Vendors' libraries can abort a process that holds two of them, so each has one to itself.
static json_t *survey_apart(ferry_scope_t *scope, const char *driver) {
  uint64_t deadline = ferry_deadline_after(patience_ns);
  ferry_worker_t *worker = ferry_worker_start(scope, send_survey, (void *)driver);
  json_t *survey = ferry_worker_receive(scope, worker, deadline);
  const char *end = ferry_worker_end(scope, worker, deadline);
  if (!end) return survey;
  return ferry_json_pack(scope, "{s:[], s:[{s:s, s:s}]}", "devices", "unavailable", "name", driver,
                         "reason", ferry_format(scope, "cannot list its devices: %s", end));
}

static void add_driver(ferry_scope_t *scope, json_t *survey, const char *driver) {
  const char *key;
  json_t *list;
  json_t *part = survey_apart(scope, driver);
  json_object_foreach (part, key, list) {
    for (size_t n = 0; n < json_array_size(list); n++) {
      ferry_json_append(scope, json_object_get(survey, key), json_array_get(list, n));
    }
  }
}

json_t *ferry_survey(ferry_scope_t *scope) {
  json_t *survey = survey_driver(scope, "cpu");
  for (size_t i = 0; i < FERRY_COUNT_OF(gpu_drivers); i++)
    add_driver(scope, survey, gpu_drivers[i]);
  json_t *plugins = ferry_loaded_plugins();
  for (size_t i = 0; i < json_array_size(plugins); i++) {
    const char *driver = ferry_json_field(json_array_get(plugins, i), "driver");
    if (*driver) add_driver(scope, survey, driver);
  }
  ferry_json_update(scope, survey, ferry_json_pack(scope, "{s:O*}", "plugins", plugins));
  return survey;
}
