// A configuration: the device and the three modes, by the names that users know.

#ifndef FERRY_TOOLS_CONFIG_H
#define FERRY_TOOLS_CONFIG_H

#include "ferry/compiler.h"
#include "ferry/saved.h"
#include "tools/program.h"

typedef struct ferry_config {
  const char *device;
  const char *memory;
  const char *detensor;
  const char *exec;
  const char *like;                 // optional
  const char *without;              // optional: a comma list of strategies
  const ferry_build_info_t *saved;  // if the program comes from a .ferry file
} ferry_config_t;

extern const ferry_config_t ferry_default_config;

// Indexed by ferry_memory_t, and ended by NULL.
extern const char *const ferry_memory_names[];

// Refuses a name that is no mode's, and a likeness on any device but the CPU.
ferry_compile_options_t ferry_config_options(ferry_scope_t *scope, const ferry_config_t *config);

// Gives each mode that is NULL its default, which for a saved program is the file's own. `saved`
// may be NULL. Refuses what contradicts the file, whose path is for the message.
ferry_config_t ferry_config_complete(ferry_scope_t *scope, ferry_config_t config, const char *path,
                                     const ferry_build_info_t *saved);

// The names of the strategies whose bits are set, in their own order.
ferry_text_list_t ferry_strategy_names(ferry_scope_t *scope, uint32_t strategies);

// The different words of a comma list, in order. NULL, for an option not given, is one word.
ferry_text_list_t ferry_split_list(ferry_scope_t *scope, const char *list);

// A device that the scope holds.
ferry_device_t *ferry_open_device(ferry_scope_t *scope, const char *name);

// NULL if the device has this memory mode. Otherwise a message with its reason.
const char *ferry_why_no_memory(ferry_scope_t *scope, const ferry_device_t *device,
                                ferry_memory_t memory);

#endif  // FERRY_TOOLS_CONFIG_H
