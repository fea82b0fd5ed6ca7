// Finds hazards in one pass, which keeps for each slot the accesses that can still cause one.

#include "hal/dependencies.h"

typedef struct {
  const ferry_range_t *range;
  uint32_t command;
} access_t;

typedef FERRY_LIST(access_t) accesses_t;
typedef FERRY_LIST(uint32_t) edges_t;

static uint64_t end_of(const ferry_range_t *range) { return range->offset + range->length; }

static bool conflict(const ferry_range_t *a, const ferry_range_t *b) {
  return (a->written || b->written) &&
         FERRY_MAX(a->offset, b->offset) < FERRY_MIN(end_of(a), end_of(b));
}

// Whatever conflicts with an access that a write has covered conflicts with that write too, and so
// is ordered after both. Forgetting such accesses keeps the lists, and the edges, few.
static void forget_covered(accesses_t *accesses, const ferry_range_t *write) {
  size_t kept = 0;
  FERRY_FOREACH (access, *accesses) {
    if (access->range->offset < write->offset || end_of(access->range) > end_of(write)) {
      accesses->items[kept++] = *access;
    }
  }
  accesses->count = kept;
}

static size_t count_slots(const ferry_command_t *commands, size_t count) {
  size_t slots = 0;
  for (size_t i = 0; i < count; i++) {
    for (uint32_t r = 0; r < commands[i].range_count; r++) {
      slots = FERRY_MAX(slots, (size_t)commands[i].ranges[r].slot + 1);
    }
  }
  return slots;
}

void ferry_find_dependencies(ferry_arena_t *arena, ferry_command_t *commands, size_t count) {
  accesses_t *slots = FERRY_NEW(arena, accesses_t, count_slots(commands, count));
  uint32_t *latest_dependent = FERRY_NEW(arena, uint32_t, count);  // command 0 is nobody's

  for (uint32_t i = 0; i < count; i++) {
    const ferry_range_t *ranges = commands[i].ranges;
    edges_t edges = {0};
    for (uint32_t r = 0; r < commands[i].range_count; r++) {
      FERRY_FOREACH (access, slots[ranges[r].slot]) {
        if (!conflict(access->range, &ranges[r]) || latest_dependent[access->command] == i)
          continue;
        latest_dependent[access->command] = i;
        FERRY_PUSH(arena, edges, access->command);
      }
    }
    commands[i].dependencies = edges.items;
    commands[i].dependency_count = (uint32_t)edges.count;

    for (uint32_t r = 0; r < commands[i].range_count; r++) {
      accesses_t *accesses = &slots[ranges[r].slot];
      if (ranges[r].written) forget_covered(accesses, &ranges[r]);
      FERRY_PUSH(arena, *accesses, (access_t){&ranges[r], i});
    }
  }
}

void ferry_chain_commands(ferry_arena_t *arena, ferry_command_t *commands, const uint32_t *indices,
                          size_t count) {
  for (size_t i = 1; i < count; i++) {
    ferry_command_t *command = &commands[indices[i]];
    edges_t edges = {0};
    for (uint32_t d = 0; d < command->dependency_count; d++) {
      if (command->dependencies[d] == indices[i - 1]) continue;
      FERRY_PUSH(arena, edges, command->dependencies[d]);
    }
    FERRY_PUSH(arena, edges, indices[i - 1]);
    command->dependencies = edges.items;
    command->dependency_count = (uint32_t)edges.count;
  }
}
