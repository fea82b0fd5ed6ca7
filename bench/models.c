// Model benchmarks.

#include "bench/models.h"

#include <string.h>

#include "bench/provenance.h"
#include "tools/report.h"

typedef struct {
  ferry_model_t model;
  ferry_config_t config;
  ferry_compile_options_t options;
  const ferry_data_options_t *data;
} case_t;

static const char *check_latest_call(ferry_scope_t *scope, const ferry_workload_t *workload) {
  return ferry_workload_check(scope, workload, ferry_workload_results(scope, workload));
}

static void run_case(ferry_scope_t *scope, const void *context, ferry_trial_t *trial) {
  const case_t *c = context;
  ferry_device_t *device = ferry_trial_open(scope, trial, c->config.device, c->options.memory);
  if (!device) return;
  ferry_workload_t *workload =
      ferry_workload_prepare(scope, device, c->model, &c->config, c->options, c->data);
  ferry_check(scope, ferry_call_repeatedly(workload, 2));
  trial->mismatch = check_latest_call(scope, workload);
  if (trial->mismatch) return;

  ferry_trial_describe(scope, trial, device, &c->config, workload->expected.count);
  ferry_trial_describe_call(scope, trial, workload);
  ferry_json_update(scope, trial->fields, ferry_report_places(scope, workload->call));
  ferry_json_update(scope, trial->fields, ferry_describe_repository(scope, c->model.program));
  ferry_json_update(
      scope, trial->fields,
      ferry_json_pack(scope, "{s:O}", "model", ferry_json_text(scope, c->model.name)));

  if (c->config.like) {
    ferry_trial_leave_untimed(scope, trial);
    return;
  }
  ferry_trial_time(scope, trial, ferry_call_repeatedly, workload);
  // Again, since a fault in reusing memory or graphs may show only after many calls.
  trial->mismatch = check_latest_call(scope, workload);
}

// What is not a plain run on a real device has a name that no such run has.
static const char *name_of(ferry_scope_t *scope, const case_t *c) {
  const ferry_config_t *config = &c->config;
  const char *device = config->like ? ferry_format(scope, "like-%s", config->like) : config->device;
  const char *detensor = config->detensor;
  ferry_text_list_t without = ferry_strategy_names(scope, c->options.forbidden_strategies);
  for (size_t i = 0; i < without.count && c->options.detensor == FERRY_DETENSOR_AUTO; i++) {
    detensor = ferry_format(scope, "%s-%s%s", detensor, i ? "" : "without-", without.items[i]);
  }
  return ferry_format(scope, "model/%s/%s/%s/%s/%s", c->model.name, device, config->memory,
                      detensor, config->exec);
}

static void add_case(ferry_scope_t *scope, ferry_benchmark_list_t *benchmarks, case_t c) {
  c.config = ferry_config_complete(scope, c.config, c.model.program, c.model.saved);
  c.options = ferry_config_options(scope, &c.config);
  const char *name = name_of(scope, &c);
  FERRY_FOREACH (earlier, *benchmarks) {
    if (strcmp(earlier->name, name) == 0) {
      ferry_refuse(scope, "two models are named %s; rename one of them", c.model.name);
    }
  }
  FERRY_PUSH(&scope->arena, *benchmarks,
             (ferry_benchmark_t){name, run_case, ferry_arena_copy(&scope->arena, &c, 1, sizeof c)});
}

// One for each combination of the modes, which `c` has as lists.
static void add_modes(ferry_scope_t *scope, ferry_benchmark_list_t *benchmarks, case_t c) {
  ferry_text_list_t memories = ferry_split_list(scope, c.config.memory);
  ferry_text_list_t detensors = ferry_split_list(scope, c.config.detensor);
  ferry_text_list_t execs = ferry_split_list(scope, c.config.exec);
  FERRY_FOREACH (memory, memories) {
    FERRY_FOREACH (detensor, detensors) {
      FERRY_FOREACH (exec, execs) {
        c.config.memory = *memory;
        c.config.detensor = *detensor;
        c.config.exec = *exec;
        add_case(scope, benchmarks, c);
      }
    }
  }
}

void ferry_add_model_benchmarks(ferry_scope_t *scope, ferry_benchmark_list_t *benchmarks,
                                ferry_model_t model, const ferry_config_t *lists,
                                const ferry_data_options_t *data) {
  case_t c = {model, *lists, .data = data};
  ferry_text_list_t devices = ferry_split_list(scope, lists->device);
  ferry_text_list_t likes = ferry_split_list(scope, lists->like);
  FERRY_FOREACH (device, devices) {
    FERRY_FOREACH (like, likes) {
      c.config.device = *device;
      c.config.like = *like;
      add_modes(scope, benchmarks, c);
    }
  }
}
