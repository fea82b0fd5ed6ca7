// ferry-run: runs a model, checks its results, and reports the ledger of a warm call.

#include <stdio.h>
#include <string.h>

#include "tools/dumps.h"
#include "tools/plugins.h"
#include "tools/run/compile.h"
#include "tools/run/devices.h"
#include "tools/run/outcome.h"
#include "tools/run/watchdog.h"
#include "tools/tensor_file.h"
#include "tools/tracing.h"
#include "tools/value.h"

static const char usage[] =
    "usage: ferry-run MODEL [OPTION]...\n"
    "       ferry-run MODEL [--target NAME] [--save FILE] [OPTION]...\n"
    "       ferry-run --devices [--device NAME] [--json FILE]\n\n"
    "Runs MODEL, a StableHLO file, a .ferry file or a folder with a manifest, twice. Reports the\n"
    "results and the counters of the second, warm call.";

typedef struct {
  ferry_config_t config;
  ferry_data_options_t data;
  ferry_text_list_t outputs;
  double max_round_trips;  // NaN unless given
  double min_seconds;
  double timeout;
  const char *target;
  const char *save;
  const char *json;
  ferry_trace_request_t trace;
  ferry_dumps_t dumps;
  ferry_outputs_t files;  // all that it writes
} request_t;

// A file, and the run of results that goes into it.
typedef struct {
  const char *path;
  size_t first;
  size_t count;
} output_t;

static output_t *plan_outputs(ferry_scope_t *scope, ferry_text_list_t texts, size_t result_count) {
  output_t *outputs = FERRY_NEW(&scope->arena, output_t, texts.count);
  for (size_t i = 0, next = 0; i < texts.count; next += outputs[i++].count) {
    const char *path = ferry_path_after_at(scope, texts.items[i]);
    if (next == result_count) {
      ferry_refuse(scope, "no result is left for %s: the program has %zu", path, result_count);
    }
    size_t count = ferry_tensor_file_holds_many(scope, path) ? result_count - next : 1;
    outputs[i] = (output_t){path, next, count};
  }
  return outputs;
}

static void vet_outputs(ferry_scope_t *scope, request_t *request) {
  ferry_outputs_t *files = &request->files;
  request->json = ferry_outputs_add(scope, files, "--json", request->json);
  request->trace.path = ferry_outputs_add(scope, files, "--trace", request->trace.path);
  request->save = ferry_outputs_add(scope, files, "--save", request->save);
  ferry_dumps_add_outputs(scope, request->dumps, files);
  ferry_data_spare_inputs(scope, &request->data, *files);  // from all but the results
  FERRY_FOREACH (text, request->outputs) {
    if (**text != '@') ferry_refuse(scope, "--output takes @ and a file's name, as in @%s", *text);
    const char *path = ferry_path_after_at(scope, *text);
    (void)ferry_tensor_file_holds_many(scope, path);  // refuses a name that tells no format
    ferry_outputs_add(scope, files, "--output", path);
  }
  ferry_data_spare(scope, &request->data, *files);
}

static ferry_compile_options_t options_of(ferry_scope_t *scope, const request_t *request) {
  return ferry_dumps_start(scope, request->dumps, ferry_config_options(scope, &request->config));
}

static ferry_exit_t compile_model(ferry_scope_t *scope, const char *path, request_t *request) {
  if (request->target && request->config.device) {
    ferry_refuse(scope, "give --target for a device that may be absent, or --device, but not both");
  }
  ferry_model_t model = ferry_model_open(scope, path, NULL);
  ferry_model_spare(scope, &model, request->files);
  request->config = ferry_config_complete(scope, request->config, model.program, NULL);
  ferry_destination_t destination = {request->target, request->config.device, request->save};
  ferry_compile_model(scope, &model, options_of(scope, request), destination);
  return FERRY_EXIT_SUCCESS;
}

static ferry_exit_t run_model(ferry_scope_t *scope, const char *path, request_t *request) {
  ferry_model_t model = ferry_model_open(scope, path, request->data.checkpoint);
  ferry_model_spare(scope, &model, request->files);
  ferry_data_check(scope, &request->data, &model, 1);
  request->config = ferry_config_complete(scope, request->config, model.program, model.saved);
  ferry_compile_options_t options = options_of(scope, request);
  ferry_tracing_t *tracing = ferry_start_tracing(scope, request->trace);
  ferry_device_t *device = ferry_open_device(scope, request->config.device);
  ferry_workload_t *workload =
      ferry_workload_prepare(scope, device, model, &request->config, options, &request->data);
  const output_t *outputs =
      plan_outputs(scope, request->outputs, ferry_executable_result_count(workload->executable));

  ferry_outcome_t outcome = {
      .model = &model, .workload = workload, .has_budget = !isnan(request->max_round_trips)};
  if (outcome.has_budget) outcome.max_round_trips = (uint64_t)request->max_round_trips;
  outcome.first_seconds = ferry_workload_timed_call(scope, workload);
  outcome.warm =
      ferry_workload_time_calls(scope, workload, request->config.like ? 0 : request->min_seconds);
  outcome.results = ferry_workload_results(scope, workload);
  outcome.mismatch = ferry_workload_check(scope, workload, outcome.results);

  // Files come first, so that a reader who closes the pipe early does not lose them.
  for (const output_t *output = outputs; output < outputs + request->outputs.count; output++) {
    ferry_tensor_list_t tensors = {outcome.results.items + output->first, .count = output->count};
    ferry_tensor_file_write(scope, output->path, tensors);
  }
  json_t *traced = tracing ? ferry_finish_tracing(scope, tracing) : NULL;
  if (request->json) {
    json_t *report = ferry_outcome_json(scope, &outcome);
    if (traced) ferry_json_update(scope, report, traced);
    ferry_json_save(scope, request->json, report);
  }
  ferry_outcome_print(scope, &outcome);
  return ferry_outcome_is_sound(&outcome) ? FERRY_EXIT_SUCCESS : FERRY_EXIT_CHECK_FAILED;
}

typedef struct {
  const char *path;
  request_t *request;
  ferry_exit_t exit;
} job_t;

static void run_job(ferry_scope_t *scope, void *context) {
  job_t *job = context;
  job->exit = run_model(scope, job->path, job->request);
}

static ferry_exit_t run(ferry_scope_t *scope, char **argv) {
  request_t request = {.data = FERRY_DATA_DEFAULTS,
                       .max_round_trips = NAN,
                       .timeout = INFINITY,
                       .trace = FERRY_TRACE_DEFAULTS};
  bool devices = false;
  ferry_plugin_paths_t plugins = {0};
  ferry_option_t options[] = {
      FERRY_DATA_OPTIONS(request.data),
      {"--output", "@FILE", "write the next result to a .npy or .bin file, or the rest to a .npz",
       .list = &request.outputs},
      {"--device", "NAME", "cpu (default), cuda[:N], hip[:N] or opencl[:N]",
       .text = &request.config.device},
      {"--memory", "MODE", "device-local (default), host-visible or host-local",
       .text = &request.config.memory},
      {"--detensor", "MODE", "auto (default), off, all or loops", .text = &request.config.detensor},
      {"--exec", "MODE", "graph (default) or stream", .text = &request.config.exec},
      {"--like", "KIND", "count on the CPU as cuda, hip or opencl would; no times",
       .text = &request.config.like},
      {"--without", "LIST", "keep auto from host, kernel, device or guarded",
       .text = &request.config.without},
      {"--max-round-trips", "N", "exit with 1 if the warm call makes more",
       .number = &request.max_round_trips},
      {"--min-time", "SECONDS", "repeat the warm call for this long, and give its median",
       .number = &request.min_seconds},
      {"--timeout", "SECONDS", "for the whole run, compiling included (default: none)",
       .number = &request.timeout},
      FERRY_PLUGIN_OPTIONS(plugins),
      {"--json", "FILE", "write the report as JSON; - is standard output", .text = &request.json},
      FERRY_TRACE_OPTIONS(request.trace),
      FERRY_DUMP_OPTIONS(request.dumps),
      {"--target", "NAME", "only compile, for cpu, cuda:sm_90, hip:gfx90a or opencl",
       .text = &request.target},
      {"--save", "FILE", "only compile, for the target or else the device, to a .ferry file",
       .text = &request.save},
      {"--devices", NULL, "list this machine's devices instead", .flag = &devices},
      {0},
  };
  ferry_text_list_t models = {0};
  if (!ferry_parse_options(scope, argv, usage, options, &models)) return FERRY_EXIT_SUCCESS;
  if (models.count + devices != 1) ferry_refuse(scope, "give one MODEL, or --devices; see --help");
  if (request.max_round_trips > 0x1p53 ||
      request.max_round_trips > trunc(request.max_round_trips)) {
    ferry_refuse(scope, "--max-round-trips must be a whole number, up to 2^53");
  }
  if (request.timeout == 0) ferry_refuse(scope, "--timeout must be above 0");
  bool only_compiles = request.target || request.save;
  if (devices) {
    ferry_allow_only(scope, options, "--devices --device --json --plugin --driver-plugin",
                     "with --devices, which runs nothing");
  } else if (only_compiles) {
    ferry_allow_only(scope, options,
                     "--target --save --device --memory --detensor --exec --without --plugin "
                     "--driver-plugin --dump-ir --dump-kernels",
                     "with --target or --save, which runs nothing");
  }
  ferry_check_trace_request(scope, request.trace);
  vet_outputs(scope, &request);
  ferry_load_plugins(scope, plugins, request.files);
  if (only_compiles) return compile_model(scope, models.items[0], &request);
  if (models.count) {
    job_t job = {models.items[0], .request = &request};
    ferry_run_watched(scope, request.timeout, run_job, &job);
    return job.exit;
  }
  ferry_list_devices(scope, request.config.device, request.json);
  return FERRY_EXIT_SUCCESS;
}

int main(int argc __attribute__((unused)), char **argv) { return ferry_program_main(argv, run); }
