// The runtime's facts as JSON.

#include "tools/report.h"

#include <string.h>

#include "tools/plugins.h"
#include "tools/survey.h"

const char *ferry_report_caveat(ferry_scope_t *scope, const ferry_workload_t *workload) {
  const char *like = workload->config.like;
  if (!like) return ferry_device_caveat(workload->device);
  return ferry_format(scope, "counts only, like %s; the copies are the CPU driver's", like);
}

static ferry_control_flow_t control_flow_of(const ferry_workload_t *workload) {
  const char *like = workload->config.like;
  if (!like) return ferry_device_target(workload->device)->control_flow;
  return strcmp(like, "cuda") == 0 ? FERRY_CONTROL_FLOW_IN_GRAPHS : FERRY_CONTROL_FLOW_NOWHERE;
}

// NULL if there are none.
static json_t *strategies_json(ferry_scope_t *scope, uint32_t strategies) {
  ferry_text_list_t names = ferry_strategy_names(scope, strategies);
  json_t *list = names.count ? ferry_json_pack(scope, "[]") : NULL;
  FERRY_FOREACH (name, names) ferry_json_append(scope, list, ferry_json_text(scope, *name));
  return list;
}

json_t *ferry_report_config(ferry_scope_t *scope, const ferry_workload_t *workload) {
  const ferry_config_t *config = &workload->config;
  const ferry_device_info_t *device = ferry_device_info(workload->device);
  ferry_compile_options_t options = ferry_config_options(scope, config);
  const char *architecture = config->saved ? config->saved->architecture
                                           : ferry_device_target(workload->device)->architecture;
  return ferry_json_pack(
      scope,
      "{s:s, s:s, s:s, s:s, s:s*, s:O*, s:s, s:b, s:b, s:b, s:O, s:s, s:s*, s:I, s:s*, s:O*}",  //
      "device", config->device,                                                                 //
      "memory", config->memory,                                                                 //
      "detensor", config->detensor,                                                             //
      "exec", config->exec,                                                                     //
      "like", config->like,                                                                     //
      "without", strategies_json(scope, options.forbidden_strategies),                          //
      "control_flow", ferry_control_flow_name(control_flow_of(workload)),                       //
      "native_graph", options.exec == FERRY_EXEC_GRAPH && device->native_graphs,                //
      "slow_memory", ferry_device_memory_info(workload->device, options.memory)->slow,          //
      "uses_host_memory", device->uses_host_memory,                                             //
      "device_description", ferry_json_text(scope, device->description),                        //
      "architecture", architecture,                                                             //
      "saved_for", config->saved ? config->saved->target : NULL,                                //
      "threads", (json_int_t)device->threads,                                                   //
      "caveat", ferry_report_caveat(scope, workload),                                           //
      "plugins", ferry_loaded_plugins());
}

json_t *ferry_report_counters(ferry_scope_t *scope, const ferry_call_t *call) {
  json_t *counters = ferry_json_pack(scope, "{}");
  for (ferry_counter_t counter = 0; counter < ferry_counter_count(); counter++) {
    ferry_json_update(scope, counters,
                      ferry_json_pack(scope, "{s:I}", ferry_counter_name(counter),
                                      (json_int_t)ferry_call_counter(call, counter)));
  }
  return counters;
}

static json_t *control_json(ferry_scope_t *scope, const ferry_control_t *control) {
  json_t *reason = control->reason ? ferry_json_text(scope, control->reason) : NULL;
  return ferry_json_pack(scope, "{s:O, s:b, s:s, s:O*, s:I, s:I, s:I}",                //
                         "location", ferry_json_text(scope, control->location),        //
                         "data_dependent", control->data_dependent,                    //
                         "strategy", ferry_strategy_name(control->strategy),           //
                         "reason", reason,                                             //
                         "iterations", (json_int_t)control->iterations,                //
                         "wasted_iterations", (json_int_t)control->wasted_iterations,  //
                         "round_trips", (json_int_t)control->round_trips);
}

json_t *ferry_report_places(ferry_scope_t *scope, const ferry_call_t *call) {
  json_t *sites = ferry_json_pack(scope, "[]");
  const ferry_site_t *site;
  for (size_t i = 0; (site = ferry_call_site(call, i)); i++) {
    ferry_json_append(scope, sites,
                      ferry_json_pack(scope, "{s:O, s:s, s:I}",                            //
                                      "location", ferry_json_text(scope, site->location),  //
                                      "cause", site->cause,                                //
                                      "round_trips", (json_int_t)site->round_trips));
  }
  json_t *loops = ferry_json_pack(scope, "[]");
  json_t *branches = ferry_json_pack(scope, "[]");
  const ferry_control_t *control;
  for (size_t i = 0; (control = ferry_call_control(call, i)); i++) {
    ferry_json_append(scope, control->is_loop ? loops : branches, control_json(scope, control));
  }
  return ferry_json_pack(scope, "{s:O, s:O, s:O}", "sites", sites, "loops", loops, "branches",
                         branches);
}
