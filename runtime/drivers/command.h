// What every built-in driver asks of a command.

#ifndef FERRY_DRIVERS_COMMAND_H
#define FERRY_DRIVERS_COMMAND_H

#include <stdbool.h>

#include "ferry/driver.h"

// Whether it has bodies.
static inline bool ferry_command_is_control(const ferry_command_t *command) {
  return command->kind == FERRY_COMMAND_WHILE || command->kind == FERRY_COMMAND_CASE;
}

// A fill's pattern, repeated to 8 bytes.
static inline uint64_t ferry_command_pattern(const ferry_command_t *command) {
  uint64_t pattern = command->fill.pattern;
  for (uint32_t size = command->fill.pattern_size; size < sizeof pattern; size *= 2) {
    pattern |= pattern << 8 * size;
  }
  return pattern;
}

#endif  // FERRY_DRIVERS_COMMAND_H
