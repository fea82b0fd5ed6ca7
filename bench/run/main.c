// ferry-bench: runs benchmarks, each in a process of its own, and writes Google Benchmark's JSON.

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "bench/isolation.h"
#include "bench/micro/micro.h"
#include "bench/models.h"
#include "tools/plugins.h"

static const char usage[] =
    "usage: ferry-bench [MODEL]... [OPTION]...\n\n"
    "Times warm calls of each MODEL, a StableHLO file, a .ferry file or a folder with a manifest,\n"
    "in each configuration; with no MODEL, runs the microbenchmarks, by default in every memory\n"
    "and execution mode. Outputs are checked, and a wrong answer gets no time.";

static ferry_benchmark_list_t select_benchmarks(ferry_scope_t *scope, ferry_benchmark_list_t all,
                                                const char *filter, const char *only) {
  const regex_t *pattern = ferry_parse_filter(scope, filter);
  ferry_benchmark_list_t selected = {0};
  FERRY_FOREACH (benchmark, all) {
    if (only && strcmp(benchmark->name, only) != 0) continue;
    if (!ferry_filter_matches(scope, pattern, benchmark->name)) continue;
    FERRY_PUSH(&scope->arena, selected, *benchmark);
  }
  return selected;
}

static const ferry_model_t *open_models(ferry_scope_t *scope, ferry_text_list_t paths,
                                        const ferry_data_options_t *data, ferry_outputs_t outputs) {
  ferry_model_t *models = FERRY_NEW(&scope->arena, ferry_model_t, paths.count);
  for (size_t i = 0; i < paths.count; i++) {
    models[i] = ferry_model_open(scope, paths.items[i], data->checkpoint);
    if (!outputs.count) continue;
    ferry_model_spare(scope, &models[i], outputs);
    ferry_data_spare(scope, data, outputs);
    ferry_data_spare_inputs(scope, data, outputs);
  }
  return models;
}

static ferry_exit_t run_all(ferry_scope_t *scope, ferry_benchmark_list_t benchmarks,
                            ferry_timing_t timing, double timeout, const char *json) {
  json_t *rows = ferry_json_pack(scope, "[]");
  // Made first, so that its load average is not the benchmarks' own.
  json_t *document = json ? ferry_benchmark_document(scope, rows) : NULL;
  ferry_exit_t worst = FERRY_EXIT_SUCCESS;
  size_t skipped = 0;
  bool any_ran = false;
  ferry_catch_interruption();
  for (size_t i = 0; i < benchmarks.count; i++) {
    size_t first = json_array_size(rows);
    ferry_exit_t exit =
        ferry_benchmark_run_apart(scope, &benchmarks.items[i], timing, i, timeout, rows);
    if (exit == FERRY_EXIT_INTERRUPTED) {
      worst = exit;
      continue;
    }
    for (size_t r = first; r < json_array_size(rows); r++) ferry_row_print(json_array_get(rows, r));
    if (ferry_row_is_skipped(json_array_get(rows, first))) {
      skipped++;
    } else {
      worst = FERRY_MAX(worst, exit);
      any_ran |= exit <= FERRY_EXIT_CHECK_FAILED;
    }
  }
  bool interrupted = worst == FERRY_EXIT_INTERRUPTED;
  if (interrupted) ferry_tell("error", "interrupted");
  if (json && (any_ran || skipped || interrupted)) {
    ferry_json_update(scope, json_object_get(document, "context"),
                      ferry_json_pack(scope, "{s:b}", "complete", !interrupted));
    ferry_json_save(scope, json, document);
  }
  if (skipped == benchmarks.count) ferry_refuse(scope, "every benchmark was skipped");
  return worst;
}

static ferry_exit_t run(ferry_scope_t *scope, char **argv) {
  ferry_config_t lists = {0};
  ferry_data_options_t data = FERRY_DATA_DEFAULTS;
  const char *filter = "", *only = NULL, *json = NULL;
  double min_seconds = NAN, repetitions = 1, timeout = 600;
  bool list = false;
  ferry_trace_request_t trace = FERRY_TRACE_DEFAULTS;
  ferry_plugin_paths_t plugins = {0};
  ferry_option_t options[] = {
      FERRY_DATA_OPTIONS(data),
      {"--device", "LIST", "of cpu (default), cuda[:N], hip[:N], opencl[:N]",
       .text = &lists.device},
      {"--memory", "LIST", "of device-local (default), host-visible, host-local",
       .text = &lists.memory},
      {"--detensor", "LIST", "of auto (default), off, all, loops", .text = &lists.detensor},
      {"--exec", "LIST", "of graph (default), stream", .text = &lists.exec},
      {"--like", "LIST", "of cuda, hip, opencl: their counts, on the CPU, and no times",
       .text = &lists.like},
      {"--without", "LIST", "keep auto from all of these: host, kernel, device, guarded",
       .text = &lists.without},
      {"--filter", "REGEX", "only the benchmarks whose names match", .text = &filter, .once = true},
      {"--only", "NAME", "only the benchmark of exactly this name", .text = &only, .once = true},
      {"--list", NULL, "print the names, if any, and run nothing", .flag = &list},
      {"--min-time", "SECONDS", "of each repetition (default 0.25; microbenchmarks 0.1)",
       .number = &min_seconds},
      {"--repetitions", "N", "each is a row of its own (default 1)", .number = &repetitions},
      {"--timeout", "SECONDS", "for each benchmark (default 600)", .number = &timeout},
      FERRY_PLUGIN_OPTIONS(plugins),
      {"--json", "FILE", "write the results as JSON; - is standard output", .text = &json},
      FERRY_TRACE_OPTIONS(trace),
      {0},
  };
  ferry_text_list_t models = {0};
  if (!ferry_parse_options(scope, argv, usage, options, &models)) return FERRY_EXIT_SUCCESS;
  if (min_seconds == 0) ferry_refuse(scope, "--min-time must be above 0");
  if (timeout == 0) ferry_refuse(scope, "--timeout must be above 0");
  if (repetitions < 1 || repetitions > INT_MAX || repetitions != trunc(repetitions)) {
    ferry_refuse(scope, "--repetitions must be a whole number from 1");
  }
  ferry_check_trace_request(scope, trace);
  ferry_outputs_t outputs = {0};
  json = ferry_outputs_add(scope, &outputs, "--json", json);
  trace.path = ferry_outputs_add(scope, &outputs, "--trace", trace.path);
  ferry_load_plugins(scope, plugins, outputs);
  const ferry_model_t *opened = open_models(scope, models, &data, outputs);
  // These two pick from a larger run, in which another model may use what these do not.
  if (!list && !only) ferry_data_check(scope, &data, opened, models.count);
  if (list && outputs.count) ferry_refuse(scope, "--list runs nothing, so it writes no file");

  // There are many microbenchmarks, they are short, and most are there to compare the modes.
  bool micro = !models.count;
  if (isnan(min_seconds)) min_seconds = micro ? 0.1 : 0.25;
  if (micro && !lists.memory) lists.memory = "device-local,host-visible,host-local";
  if (micro && !lists.exec) lists.exec = "graph,stream";
  if (micro) lists = ferry_config_complete(scope, lists, NULL, NULL);

  ferry_benchmark_list_t all = {0};
  // A microbenchmark has nothing but times.
  if (micro && !lists.like) ferry_add_micro_benchmarks(scope, &all, NULL, &lists);
  for (size_t i = 0; i < models.count; i++) {
    ferry_add_model_benchmarks(scope, &all, opened[i], &lists, &data);
  }
  ferry_benchmark_list_t selected = select_benchmarks(scope, all, filter, only);
  if (list) {
    FERRY_FOREACH (benchmark, selected) puts(benchmark->name);
    return FERRY_EXIT_SUCCESS;
  }
  if (!all.count) ferry_refuse(scope, "--like needs a MODEL: the microbenchmarks have only times");
  if (!selected.count) ferry_refuse(scope, "no benchmark matches '%s'", only ? only : filter);
  if (trace.path && selected.count > 1) {
    ferry_refuse(
        scope, "--trace takes one benchmark, not %zu; choose it with --only, or use `ferry bench`",
        selected.count);
  }
  return run_all(scope, selected, (ferry_timing_t){min_seconds, (int)repetitions, trace}, timeout,
                 json);
}

int main(int argc __attribute__((unused)), char **argv) { return ferry_program_main(argv, run); }
