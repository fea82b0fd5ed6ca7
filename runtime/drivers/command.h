// What every built-in driver asks of a command.

#ifndef FERRY_DRIVERS_COMMAND_H
#define FERRY_DRIVERS_COMMAND_H

#include <stdbool.h>

#include "ferry/driver.h"

// Whether it has bodies.
static inline bool ferry_command_is_control(const ferry_command_t *command) {
  return command->kind == FERRY_COMMAND_WHILE || command->kind == FERRY_COMMAND_CASE;
}

#endif  // FERRY_DRIVERS_COMMAND_H
