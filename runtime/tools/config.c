// The names of the modes.

#include "tools/config.h"

#include <string.h>

#include "base/writer.h"
#include "tools/hold.h"

const ferry_config_t ferry_default_config = {"cpu", "device-local", "auto", .exec = "graph"};

const char *const ferry_memory_names[] = {[FERRY_MEMORY_DEVICE_LOCAL] = "device-local",
                                          [FERRY_MEMORY_HOST_VISIBLE] = "host-visible",
                                          [FERRY_MEMORY_HOST_LOCAL] = "host-local",
                                          NULL};

// The default has no name of its own, so that a result always records a real mode.
static const char *const detensor_names[] = {
    [FERRY_DETENSOR_DEFAULT] = "",    [FERRY_DETENSOR_OFF] = "off",   [FERRY_DETENSOR_ALL] = "all",
    [FERRY_DETENSOR_LOOPS] = "loops", [FERRY_DETENSOR_AUTO] = "auto", NULL};

static const char *const exec_names[] = {
    [FERRY_EXEC_GRAPH] = "graph", [FERRY_EXEC_STREAM] = "stream", NULL};

static int mode_named(ferry_scope_t *scope, const char *flag, const char *const *names,
                      const char *name) {
  ferry_writer_t choices = {.arena = &scope->arena};
  for (int mode = 0; names[mode]; mode++) {
    if (!names[mode][0]) continue;
    if (strcmp(name, names[mode]) == 0) return mode;
    const char *separator = names[mode + 1] ? ", " : " or ";
    ferry_write(&choices, "%s%s", choices.length ? separator : "", names[mode]);
  }
  ferry_refuse(scope, "%s '%s' is not available; choose %s", flag, name,
               ferry_writer_text(&choices));
}

static uint32_t strategies_named(ferry_scope_t *scope, const char *list) {
  const char *names[FERRY_STRATEGY_READBACK + 1] = {0};
  for (int i = 0; i < FERRY_STRATEGY_READBACK; i++) names[i] = ferry_strategy_name(i);
  ferry_text_list_t words = ferry_split_list(scope, list);
  uint32_t strategies = 0;
  FERRY_FOREACH (word, words) strategies |= 1U << mode_named(scope, "--without", names, *word);
  return strategies;
}

ferry_text_list_t ferry_strategy_names(ferry_scope_t *scope, uint32_t strategies) {
  ferry_text_list_t names = {0};
  for (ferry_strategy_t strategy = 0; ferry_strategy_name(strategy); strategy++) {
    if (strategies >> strategy & 1) FERRY_PUSH(&scope->arena, names, ferry_strategy_name(strategy));
  }
  return names;
}

// Before any device is opened, so that a missing one does not hide the slip.
static void check_likeness(ferry_scope_t *scope, const ferry_config_t *config) {
  static const char *const kinds[] = {"cuda", "hip", "opencl", NULL};
  mode_named(scope, "--like", kinds, config->like);
  if (strcmp(config->device, "cpu") == 0 || strcmp(config->device, "cpu:0") == 0) return;
  ferry_refuse(scope, "--like runs on the CPU, not on %s; leave out --device, or --like",
               config->device);
}

ferry_compile_options_t ferry_config_options(ferry_scope_t *scope, const ferry_config_t *config) {
  if (config->like) check_likeness(scope, config);
  return (ferry_compile_options_t){
      .struct_size = sizeof(ferry_compile_options_t),
      .memory = mode_named(scope, "--memory", ferry_memory_names, config->memory),
      .detensor = mode_named(scope, "--detensor", detensor_names, config->detensor),
      .exec = mode_named(scope, "--exec", exec_names, config->exec),
      .like = config->like,
      .forbidden_strategies = config->without ? strategies_named(scope, config->without) : 0,
  };
}

// NULL if there are none.
static const char *strategy_list(ferry_scope_t *scope, uint32_t strategies) {
  ferry_text_list_t names = ferry_strategy_names(scope, strategies);
  ferry_writer_t list = {.arena = &scope->arena};
  FERRY_FOREACH (name, names) ferry_write(&list, "%s%s", list.length ? "," : "", *name);
  return list.text;
}

static _Noreturn void contradict(ferry_scope_t *scope, const char *path, const char *flag,
                                 const char *built, const char *given) {
  ferry_refuse(scope,
               "%s was compiled with %s, so it cannot run with %s %s; leave that out, or compile "
               "the program again with it",
               path, built ? ferry_format(scope, "%s %s", flag, built) : "every strategy", flag,
               given);
}

static void check_against_file(ferry_scope_t *scope, const ferry_config_t *config,
                               const char *path) {
  const ferry_build_info_t *saved = config->saved;
  if (config->like) {
    ferry_refuse(scope, "%s is compiled already; --like needs the program's text", path);
  }
  ferry_compile_options_t wanted = ferry_config_options(scope, config);
  if (wanted.detensor != saved->detensor) {
    contradict(scope, path, "--detensor", detensor_names[saved->detensor], config->detensor);
  }
  if (wanted.forbidden_strategies != saved->forbidden_strategies) {
    contradict(scope, path, "--without", strategy_list(scope, saved->forbidden_strategies),
               config->without);
  }
  if (saved->exec_is_fixed && wanted.exec != saved->exec) {
    contradict(scope, path, "--exec", exec_names[saved->exec], config->exec);
  }
}

ferry_config_t ferry_config_complete(ferry_scope_t *scope, ferry_config_t config, const char *path,
                                     const ferry_build_info_t *saved) {
  ferry_config_t defaults = ferry_default_config;
  if (saved) {
    defaults.memory = ferry_memory_names[saved->memory];
    defaults.detensor = detensor_names[saved->detensor];
    defaults.exec = exec_names[saved->exec];
    defaults.without = strategy_list(scope, saved->forbidden_strategies);
  }
  if (!config.device) config.device = defaults.device;
  if (!config.memory) config.memory = defaults.memory;
  if (!config.detensor) config.detensor = defaults.detensor;
  if (!config.exec) config.exec = defaults.exec;
  if (!config.without) config.without = defaults.without;
  config.saved = saved;
  if (saved) check_against_file(scope, &config, path);
  return config;
}

ferry_text_list_t ferry_split_list(ferry_scope_t *scope, const char *list) {
  ferry_text_list_t words = {0};
  if (!list) FERRY_PUSH(&scope->arena, words, NULL);
  for (char *rest = list ? ferry_format(scope, "%s", list) : NULL; rest;) {
    const char *word = strsep(&rest, ",");
    bool repeated = false;
    FERRY_FOREACH (earlier, words) repeated |= strcmp(*earlier, word) == 0;
    if (!repeated) FERRY_PUSH(&scope->arena, words, word);
  }
  return words;
}

ferry_device_t *ferry_open_device(ferry_scope_t *scope, const char *name) {
  ferry_device_t *device;
  ferry_check(scope, ferry_device_open(name, &device));
  FERRY_HOLD(scope, device);
  return device;
}

const char *ferry_why_no_memory(ferry_scope_t *scope, const ferry_device_t *device,
                                ferry_memory_t memory) {
  const ferry_memory_info_t *mode = ferry_device_memory_info(device, memory);
  if (mode->allocatable) return NULL;
  return ferry_format(scope, "%s has no %s memory: %s", ferry_device_info(device)->name,
                      ferry_memory_names[memory], mode->reason);
}
