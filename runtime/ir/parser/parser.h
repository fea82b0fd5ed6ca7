// The parser's state, and the parts of the grammar that its files share.
//
// It is a recursive descent in one pass. What may be used before it is defined (a function, a
// location alias, a resource) is noted, and resolved at the end of the text.

#ifndef FERRY_IR_PARSER_PARSER_H
#define FERRY_IR_PARSER_PARSER_H

#include "ir/attribute.h"
#include "ir/ir.h"
#include "ir/parser/lexer.h"
#include "ir/parser/names.h"
#include "ir/type.h"

typedef struct ferry_parser {
  ferry_arena_t *arena;
  ferry_lexer_t *in;
  ferry_ir_module_t *module;
  ferry_ir_function_t *function;  // the one being read

  ferry_names_t opcodes, values, functions, aliases, resources;
  FERRY_LIST(struct ferry_binding *) scope;  // the value names that are visible, innermost last

  FERRY_LIST(ferry_ir_op_t *) calls;
  FERRY_LIST(ferry_span_t) early_aliases;
  FERRY_LIST(struct ferry_resource_use) resource_uses;
  FERRY_LIST(struct ferry_argument_name) argument_names;
} ferry_parser_t;

// An argument of a region, as written.
typedef struct ferry_parameter {
  ferry_span_t name;
  ferry_ir_type_t type;
  const ferry_ir_location_t *location;  // may be NULL
} ferry_parameter_t;

typedef FERRY_LIST(ferry_parameter_t) ferry_parameters_t;

// types.c

ferry_ir_type_t ferry_parse_type(ferry_lexer_t *in);
ferry_ir_type_t ferry_parse_tensor_type(ferry_lexer_t *in);

// A tensor of `index`, as one of i64.
ferry_ir_type_t ferry_parse_indices_type(ferry_lexer_t *in);

// One or more types with commas between them.
ferry_ir_types_t ferry_parse_types(ferry_lexer_t *in);

// What follows an arrow: one type, or any number in parentheses.
ferry_ir_types_t ferry_parse_result_types(ferry_lexer_t *in);

// `(types) -> results`
ferry_ir_signature_t ferry_parse_signature(ferry_lexer_t *in);

// literals.c

// These follow the words `dense` and `dense_resource`, and read the type too. A resource's data
// arrives with ferry_resolve_resources.
const ferry_ir_literal_t *ferry_parse_dense(ferry_lexer_t *in);
const ferry_ir_literal_t *ferry_parse_dense_indices(ferry_lexer_t *in);
const ferry_ir_literal_t *ferry_parse_dense_resource(ferry_parser_t *parser);

// `{-# ... #-}`
void ferry_parse_resources(ferry_parser_t *parser);
void ferry_resolve_resources(ferry_parser_t *parser);

// numbers.c

// The stored bytes of one element of a literal.
uint64_t ferry_parse_element(ferry_lexer_t *in, ferry_element_t element);

// attributes.c

ferry_ir_attribute_t ferry_parse_attribute(ferry_parser_t *parser);

// If `{name = value, ...}` is next, adds its entries to `entries`.
void ferry_parse_dictionary(ferry_parser_t *parser, ferry_ir_attributes_t *entries);

// The same for `<{...}>`.
void ferry_parse_properties(ferry_parser_t *parser, ferry_ir_attributes_t *entries);

// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`
ferry_ir_attribute_t ferry_parse_convolution_layout(ferry_parser_t *parser);

// The type and the tag may be NULL.
static inline ferry_ir_attribute_t ferry_integer_attribute(int64_t value, const char *type) {
  return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_INTEGER, .tag = type, .integer = value};
}

static inline ferry_ir_attribute_t ferry_text_attribute(ferry_attribute_kind_t kind,
                                                        const char *tag, ferry_span_t text) {
  return (ferry_ir_attribute_t){
      .kind = kind, .tag = tag, .text = text.start, .length = text.length};
}

// Keeps `text` as an attribute that means nothing to Ferry.
ferry_ir_attribute_t ferry_opaque_attribute(ferry_parser_t *parser, const char *prefix,
                                            ferry_span_t text);

void ferry_add_attribute(ferry_parser_t *parser, ferry_ir_attributes_t *entries, const char *name,
                         ferry_ir_attribute_t attribute);

// locations.c

// `loc(...)`, or NULL if that is not next. It is complete only at the end of the text.
const ferry_ir_location_t *ferry_parse_location(ferry_parser_t *parser);

// `#name = loc(...)`
void ferry_parse_alias(ferry_parser_t *parser);
void ferry_resolve_aliases(ferry_parser_t *parser);

// operations.c

void ferry_register_opcodes(ferry_parser_t *parser);

// Raises unless Ferry has an operation of this name.
ferry_opcode_t ferry_find_opcode(ferry_parser_t *parser, ferry_span_t name);

// `%name` or `%name#2`, which becomes the next operand of `op`.
void ferry_parse_operand(ferry_parser_t *parser, ferry_ir_op_t *op);

// `(%a, %b)`
void ferry_parse_operand_list(ferry_parser_t *parser, ferry_ir_op_t *op);

// `%name: type {attributes} loc(...)`
ferry_parameter_t ferry_parse_parameter(ferry_parser_t *parser);

// `{ operations }`. Where the syntax has given no parameters, a block label may declare them;
// they are then added to `parameters`.
ferry_ir_region_t ferry_parse_region(ferry_parser_t *parser, ferry_parameters_t *parameters);

ferry_ir_value_t *ferry_new_value(ferry_parser_t *parser, ferry_ir_type_t type);

// The entries of the dictionary of an operation that is being read.
ferry_ir_attributes_t *ferry_op_entries(ferry_parser_t *parser, ferry_ir_op_t *op);

// Checks the operands of `op` against the types written for them, and makes its results.
void ferry_apply_signature(ferry_parser_t *parser, ferry_ir_op_t *op,
                           ferry_ir_signature_t signature);

#endif  // FERRY_IR_PARSER_PARSER_H
