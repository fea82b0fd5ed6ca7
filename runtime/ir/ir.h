// StableHLO in memory: what the parser makes, the verifier checks and the compiler lowers.
//
// Everything lives in the caller's arena, and every function here runs under ferry_arena_run.
// The custom and the generic syntax give the same IR, with the generic form's attribute names.

#ifndef FERRY_IR_IR_H
#define FERRY_IR_IR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/writer.h"
#include "ferry/element.h"
#include "ir/ops.h"

enum {
  FERRY_MAX_RANK = 16,
  FERRY_MAX_NESTING = 256,  // of brackets in the text, and of regions and calls taken together
};

// Bounds the bytes of a tensor, and every size, stride and padding of a verified operation.
#define FERRY_MAX_SIZE (((int64_t)1 << 48) - 1)

typedef enum ferry_ir_form {
  FERRY_FORM_TENSOR,  // with a static shape; its size in bytes fits in 48 bits
  FERRY_FORM_TUPLE,
  FERRY_FORM_TOKEN,
} ferry_ir_form_t;

// The fields that a form has no use for are zero.
typedef struct ferry_ir_type {
  ferry_ir_form_t form;
  ferry_element_t element;
  int rank;
  const int64_t *dims;
  const struct ferry_ir_type *members;  // of a tuple
  size_t member_count;
} ferry_ir_type_t;

typedef struct ferry_ints {
  const int64_t *items;
  int count;
} ferry_ints_t;

// The position of a value, or -1.
static inline int ferry_ints_find(ferry_ints_t list, int64_t value) {
  for (int i = 0; i < list.count; i++) {
    if (list.items[i] == value) return i;
  }
  return -1;
}

// The elements of a dense attribute, as a buffer would hold them.
typedef struct ferry_ir_literal {
  ferry_ir_type_t type;
  bool splat;  // `data` holds one element, which stands for all
  const uint8_t *data;
} ferry_ir_literal_t;

typedef struct ferry_ir_attribute ferry_ir_attribute_t;
typedef struct ferry_ir_location ferry_ir_location_t;
typedef struct ferry_ir_op ferry_ir_op_t;
typedef struct ferry_ir_function ferry_ir_function_t;

typedef struct ferry_ir_value {
  ferry_ir_type_t type;
  uint32_t id;  // unique in its function, and below that function's value_count
} ferry_ir_value_t;

typedef FERRY_LIST(ferry_ir_value_t *) ferry_ir_values_t;

// A single block. Its operations may use the values of the regions around it.
typedef struct ferry_ir_region {
  ferry_ir_values_t arguments;
  FERRY_LIST(ferry_ir_op_t *) ops;  // the last is a FERRY_OP_RETURN
} ferry_ir_region_t;

struct ferry_ir_op {
  ferry_opcode_t code;
  ferry_ir_values_t operands;
  ferry_ir_values_t results;
  FERRY_LIST(ferry_ir_region_t) regions;
  const ferry_ir_attribute_t *attributes;  // a dictionary; may be NULL
  const ferry_ir_function_t *callee;       // of a call, or a composite's decomposition
  FERRY_LIST(const ferry_ir_function_t *) computations;  // of a custom call
  const ferry_ir_location_t *location;                   // from loc(...); may be NULL
  uint32_t line, column;                                 // in the text
};

struct ferry_ir_function {
  const char *name;
  ferry_ir_region_t body;
  const char **argument_names;  // from their locations; "" where there is none
  const char **result_names;    // from jax.result_info; "" where there is none
  uint32_t value_count;
  uint32_t index;  // in the module's list
};

typedef struct ferry_ir_module {
  ferry_arena_t *arena;
  const char *source_name;
  FERRY_LIST(ferry_ir_function_t *) functions;
  const ferry_ir_function_t *entry;  // @main, or else the only function
  bool opaque_constants;             // the compiler must treat them as data that it cannot see
} ferry_ir_module_t;

// Raises "FILE:LINE:COLUMN: error: CAUSE" for text that is malformed or not supported.
// In what it returns, every use follows its definition and is in its scope, and every region ends
// in its only return.
ferry_ir_module_t *ferry_ir_parse(ferry_arena_t *arena, const char *source_name, const char *text,
                                  size_t length);

// Raises unless every operation meets the specification's constraints and no call is recursive.
// After this, the compiler can trust every count, type, shape and dimension number.
// A composite that bears the name of a CHLO operation also meets that operation's constraints.
void ferry_ir_verify(const ferry_ir_module_t *module);

// Writes text that parses to the same module.
void ferry_ir_print(const ferry_ir_module_t *module, ferry_writer_t *out);

// Raises "FILE:LINE:COLUMN: error: " and the message, at `op`.
_Noreturn void ferry_ir_fail(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                             ferry_code_t code, const char *format, ...) FERRY_PRINTF(4);

// The user's own line, "cg.py:31": the location's innermost frame outside JAX and installed
// packages, or failing that inside them. NULL if it has no frame.
const char *ferry_ir_source_line(const ferry_ir_module_t *module, const ferry_ir_op_t *op);

// Attributes of a verified operation, by their names in the specification. The fields of the
// dimension-number attributes count as attributes too: "offset_dims", "lhs_contracting_dimensions",
// "input_spatial_dimensions", "kernel_output_feature_dimension". So do a composite's attributes.

// A list of integers or booleans in any spelling, flattened. Empty if absent.
ferry_ints_t ferry_ir_ints(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                           const char *name);

// An integer or a boolean.
int64_t ferry_ir_int(const ferry_ir_op_t *op, const char *name, int64_t if_absent);

// A string, a symbol, or an enumerator such as "LT" or "TOTALORDER". "" if absent.
const char *ferry_ir_string(const ferry_ir_op_t *op, const char *name);

// A tensor, or a float or complex number with its type. NULL if absent.
const ferry_ir_literal_t *ferry_ir_literal(const ferry_ir_op_t *op, const char *name);

#endif  // FERRY_IR_IR_H
