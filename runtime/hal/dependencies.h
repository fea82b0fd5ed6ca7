// A graph's edges, from the bytes that its commands read and write.

#ifndef FERRY_HAL_DEPENDENCIES_H
#define FERRY_HAL_DEPENDENCIES_H

#include <stddef.h>

#include "base/arena.h"
#include "ferry/driver.h"

// Sets each command's dependencies, so that any order which respects them gives the result of the
// recorded order. An edge joins two commands only if they share bytes that one of them writes.
// For use under ferry_arena_run.
void ferry_find_dependencies(ferry_arena_t *arena, ferry_command_t *commands, size_t count);

// Then has each of the commands with these indices, which ascend, follow the one before it.
void ferry_chain_commands(ferry_arena_t *arena, ferry_command_t *commands, const uint32_t *indices,
                          size_t count);

#endif  // FERRY_HAL_DEPENDENCIES_H
