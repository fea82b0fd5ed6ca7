// Inputs made from a seed, bit for bit as the Python package makes them. docs/model-format.md has
// the definition.

#ifndef FERRY_TOOLS_GENERATE_H
#define FERRY_TOOLS_GENERATE_H

#include "tools/tensor.h"

// Each gives data to a tensor that has only a type.

void ferry_generate_constant(ferry_scope_t *scope, ferry_tensor_t *tensor, double value);

// For integers and booleans, `low` and `high` must be whole, with low < high, and under 2^53 in
// magnitude; otherwise this refuses them, blaming `origin`.
void ferry_generate_uniform(ferry_scope_t *scope, const char *origin, ferry_tensor_t *tensor,
                            uint64_t seed, double low, double high);

#endif  // FERRY_TOOLS_GENERATE_H
