// ferry-conform: runs conformance cases in this process, and writes JSON.

#include <stdlib.h>
#include <string.h>

#include "conformance/runner/session.h"
#include "tools/dumps.h"
#include "tools/plugins.h"

static const char usage[] =
    "usage: ferry-conform [--corpus PATH]... [OPTION]...\n\n"
    "Runs Ferry's own cases, or else the StableHLO test files at each PATH, in one configuration.\n"
    "All run in this process, one after another; `ferry conform` isolates them. An unsupported\n"
    "case is neither a pass nor a failure, and a run in which nothing passed is no success.";

static ferry_suite_t select_cases(ferry_scope_t *scope, ferry_suite_t all, const char *filter,
                                  const char *only) {
  const regex_t *pattern = ferry_parse_filter(scope, filter);
  ferry_suite_t selected = {0};
  FERRY_FOREACH (subject, all) {
    if (only && strcmp(subject->name, only) != 0) continue;
    if (!ferry_filter_matches(scope, pattern, subject->name)) continue;
    FERRY_PUSH(&scope->arena, selected, *subject);
  }
  if (!selected.count) ferry_refuse(scope, "no case matches '%s'", only ? only : filter);
  return selected;
}

static ferry_exit_t run(ferry_scope_t *scope, char **argv) {
  ferry_rig_t rig = {.config = ferry_default_config};
  ferry_text_list_t corpus = {0};
  const char *filter = "", *only = NULL, *json = NULL;
  ferry_dumps_t dumps = {0};
  bool list = false, serve = false;
  ferry_plugin_paths_t plugins = {0};
  ferry_option_t options[] = {
      {"--corpus", "PATH", "a test file, or a folder of them", .list = &corpus},
      {"--disabled", NULL, "also run the files marked RUN-DISABLED", .flag = &rig.run_disabled},
      {"--device", "NAME", "cpu (default), cuda[:N], hip[:N] or opencl[:N]",
       .text = &rig.config.device},
      {"--memory", "MODE", "where tensors live", .text = &rig.config.memory},
      {"--detensor", "MODE", "where scalars are computed", .text = &rig.config.detensor},
      {"--exec", "MODE", "how commands are issued", .text = &rig.config.exec},
      {"--filter", "REGEX", "only the cases whose names match", .text = &filter, .once = true},
      {"--only", "NAME", "only the case of exactly this name", .text = &only, .once = true},
      {"--list", NULL, "print the names, and run nothing", .flag = &list},
      FERRY_PLUGIN_OPTIONS(plugins),
      {"--json", "FILE", "write the results as JSON; - is standard output", .text = &json},
      FERRY_DUMP_OPTIONS(dumps),
      {"--serve", NULL, "be a worker of `ferry conform`", .flag = &serve},
      {0},
  };
  ferry_text_list_t operands = {0};
  if (!ferry_parse_options(scope, argv, usage, options, &operands)) return FERRY_EXIT_SUCCESS;
  if (operands.count) ferry_refuse(scope, "did you mean --corpus %s?", operands.items[0]);
  if (!ferry_patience_seconds()) {
    ferry_refuse(scope, "FERRY_CONTRACT_PATIENCE is '%s'; give a number of seconds above 0",
                 getenv("FERRY_CONTRACT_PATIENCE"));
  }
  ferry_outputs_t outputs = {0};
  json = ferry_outputs_add(scope, &outputs, "--json", json);
  ferry_dumps_add_outputs(scope, dumps, &outputs);
  ferry_load_plugins(scope, plugins, outputs);
  rig.options = ferry_dumps_start(scope, dumps, ferry_config_options(scope, &rig.config));

  ferry_suite_t all = corpus.count ? ferry_corpus_suite(scope, corpus) : ferry_builtin_suite(scope);
  FERRY_FOREACH (subject, all)
    ferry_outputs_spare(scope, outputs, "a test file", subject->program.path);
  ferry_suite_t suite = select_cases(scope, all, filter, only);
  if (list) {
    ferry_list_cases(scope, rig.config, suite, json);
    return FERRY_EXIT_SUCCESS;
  }
  return serve ? ferry_serve_cases(scope, rig, suite) : ferry_run_cases(scope, rig, suite, json);
}

int main(int argc __attribute__((unused)), char **argv) { return ferry_program_main(argv, run); }
