// A custom call's attributes, as its handler gets them.

#ifndef FERRY_COMPILER_ATTRIBUTES_H
#define FERRY_COMPILER_ATTRIBUTES_H

#include "ferry/custom_call.h"
#include "ir/ir.h"

// The dictionary of ferry_invocation_attributes, with all that it points to in `arena`.
ferry_attr_t copy_attributes(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                             ferry_arena_t *arena);

#endif  // FERRY_COMPILER_ATTRIBUTES_H
