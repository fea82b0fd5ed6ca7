// Running commands on a stream of the real driver.

#ifndef FERRY_CONFORMANCE_MUTANTS_COMMANDS_H
#define FERRY_CONFORMANCE_MUTANTS_COMMANDS_H

#include "conformance/mutants/mutants.h"

// Copies of the allocations that are bound to slots.
typedef struct table {
  ferry_allocation_t *slots;
  size_t count;
} table_t;

typedef struct engine {
  void *stream;  // the real one, bound to `table`
  table_t table;
  const bool *cancelled;
  ferry_tracer_t *tracer;  // NULL unless the work is traced
  bool in_body;
  bool in_graph;             // commands keep to their dependencies, and to no other order
  bool replay;               // the graph has been launched before
  uint64_t outer_iteration;  // of the innermost loop that is running
} engine_t;

static inline char *address_of(const engine_t *engine, const ferry_range_t *range) {
  return (char *)engine->table.slots[range->slot].handle + range->offset;
}

// Returns once they have ended.
ferry_status_t run_commands(engine_t *engine, ferry_command_body_t list);

#endif  // FERRY_CONFORMANCE_MUTANTS_COMMANDS_H
