// What a custom call's attributes say about its tensors.

#ifndef FERRY_IR_CUSTOM_CALL_H
#define FERRY_IR_CUSTOM_CALL_H

#include "ir/ir.h"

typedef struct ferry_ir_call_tensor {
  ferry_ir_type_t type;
  const int64_t *layout;  // its dimensions, from the one that varies fastest
  bool aliased;           // it is a result that overwrites an operand,
  size_t operand;         // and this is which
} ferry_ir_call_tensor_t;

typedef FERRY_LIST(ferry_ir_call_tensor_t) ferry_ir_call_tensors_t;

typedef struct ferry_ir_call {
  const ferry_ir_op_t *op;
  const char *target;
  // Tuples count as the tensors in them, and tokens not at all.
  ferry_ir_call_tensors_t operands;
  ferry_ir_call_tensors_t results;
  // It says so, it takes or gives a token, or it has no results and so no other purpose.
  bool has_effect;
} ferry_ir_call_t;

// Raises if the layouts or the aliases do not fit the operation's types.
const ferry_ir_call_t *ferry_ir_call(const ferry_ir_module_t *module, const ferry_ir_op_t *op);

// A module of its own for one of the called computations. That is its @main.
const ferry_ir_module_t *ferry_ir_extract(const ferry_ir_module_t *module,
                                          const ferry_ir_function_t *computation);

#endif  // FERRY_IR_CUSTOM_CALL_H
