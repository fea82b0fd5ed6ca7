// Scalar code that the host runs, on the plan's registers.

#ifndef FERRY_COMPILER_HOST_CODE_H
#define FERRY_COMPILER_HOST_CODE_H

#include "compiler/outlet.h"

// A register that holds `value` when a call starts.
uint32_t new_register(ferry_plan_t *plan, uint64_t value);

void add_move(outlet_t *out, const node_t *node, uint32_t from, uint32_t to);

// `node` is a map of one element, whose inputs and result are on the host.
void add_host_code(outlet_t *out, const node_t *node);

#endif  // FERRY_COMPILER_HOST_CODE_H
