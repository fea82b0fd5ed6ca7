// Parses what all operations share: value names and their scopes, regions, and the generic syntax.

#include <inttypes.h>

#include "ir/op_table.h"
#include "ir/parser/parser.h"

// What a `%name` stands for: one value, or several after `%name:N =`.
typedef struct ferry_binding {
  ferry_ir_value_t *const *values;
  int64_t count;  // 0 while the name is out of scope
} binding_t;

typedef struct result_name {
  ferry_span_t name;
  int64_t count;
} result_name_t;

typedef FERRY_LIST(result_name_t) result_names_t;

static void register_opcode(ferry_parser_t *parser, const char *name, ferry_opcode_t code) {
  ferry_opcode_t *record =
      ferry_names_intern(parser->arena, &parser->opcodes, ferry_span_of(name), sizeof code);
  *record = code;
}

void ferry_register_opcodes(ferry_parser_t *parser) {
  for (ferry_opcode_t code = 0; code < FERRY_OP_COUNT; code++) {
    register_opcode(parser, ferry_op_name(code), code);
  }
  register_opcode(parser, "call", FERRY_OP_CALL);
  register_opcode(parser, "arith.constant", FERRY_OP_CONSTANT);  // torch-mlir leaves some
  register_opcode(parser, "chlo.constant", FERRY_OP_CONSTANT);
  register_opcode(parser, "return", FERRY_OP_RETURN);
  register_opcode(parser, "func.return", FERRY_OP_RETURN);
}

// What to add to the message, for the operations of StableHLO that Ferry leaves out.
static const char *reason_to_refuse(ferry_span_t name) {
  static const struct {
    const char *reason;
    const char *names[10];
  } groups[] = {
      {": it is a collective, and a program runs on one device",
       {"stablehlo.all_gather", "stablehlo.all_reduce", "stablehlo.all_to_all",
        "stablehlo.collective_broadcast", "stablehlo.collective_permute",
        "stablehlo.collective_reduce", "stablehlo.cross-replica-sum", "stablehlo.reduce_scatter"}},
      {": a program's only input and output are its arguments and results",
       {"stablehlo.infeed", "stablehlo.outfeed", "stablehlo.recv", "stablehlo.send"}},
      {": it needs quantized types",
       {"stablehlo.uniform_dequantize", "stablehlo.uniform_quantize"}},
      {": it needs dynamic shapes", {"stablehlo.set_dimension_size"}},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(groups); i++) {
    for (const char *const *known = groups[i].names; *known; known++) {
      if (ferry_span_is(name, *known)) return groups[i].reason;
    }
  }
  bool is_mhlo = name.length > 5 && memcmp(name.start, "mhlo.", 5) == 0;
  return is_mhlo ? ": it is MHLO; convert the program to StableHLO, or export it as that" : "";
}

ferry_opcode_t ferry_find_opcode(ferry_parser_t *parser, ferry_span_t name) {
  ferry_lexer_t *in = parser->in;
  const ferry_opcode_t *code = ferry_names_find(&parser->opcodes, name);
  if (code) return *code;
  if (!memchr(name.start, '.', name.length) || ferry_lex_here(in) == in->end) {
    in->at = name.start;
    ferry_lex_expected(in, "an operation");
  }
  ferry_lex_unsupported(in, name.start, "the operation %.*s is not supported%s", FERRY_SPAN(name),
                        reason_to_refuse(name));
}

ferry_ir_value_t *ferry_new_value(ferry_parser_t *parser, ferry_ir_type_t type) {
  ferry_ir_value_t *value = FERRY_NEW(parser->arena, ferry_ir_value_t, 1);
  *value = (ferry_ir_value_t){type, parser->function->value_count++};
  return value;
}

static void define(ferry_parser_t *parser, ferry_span_t name, ferry_ir_value_t *const *values,
                   int64_t count) {
  binding_t *binding = ferry_names_intern(parser->arena, &parser->values, name, sizeof *binding);
  if (binding->count) {
    ferry_lex_invalid(parser->in, name.start, "%.*s is defined twice", FERRY_SPAN(name));
  }
  *binding = (binding_t){values, count};
  FERRY_PUSH(parser->arena, parser->scope, binding);
}

void ferry_parse_operand(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_span_t name = ferry_lex_name(in, '%');
  const binding_t *binding = ferry_names_find(&parser->values, name);
  if (!binding || !binding->count) {
    ferry_lex_invalid(in, name.start, "%.*s is not defined at this point", FERRY_SPAN(name));
  }
  int64_t index = ferry_lex_accept(in, "#") ? ferry_lex_digits(in) : 0;
  if (index >= binding->count) {
    ferry_lex_invalid(in, name.start, "%.*s has no result #%" PRId64, FERRY_SPAN(name), index);
  }
  FERRY_PUSH(parser->arena, op->operands, binding->values[index]);
}

void ferry_parse_operand_list(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  for (bool more = ferry_lex_open(in, "(", ")"); more; more = ferry_lex_next(in, ")")) {
    ferry_parse_operand(parser, op);
  }
}

ferry_ir_attributes_t *ferry_op_entries(ferry_parser_t *parser, ferry_ir_op_t *op) {
  // The dictionary is constant only to the IR's readers.
  ferry_ir_attribute_t *dictionary = (ferry_ir_attribute_t *)op->attributes;
  if (!dictionary) {
    op->attributes = dictionary = FERRY_NEW(parser->arena, ferry_ir_attribute_t, 1);
    dictionary->kind = FERRY_ATTRIBUTE_DICTIONARY;
  }
  return &dictionary->children;
}

void ferry_apply_signature(ferry_parser_t *parser, ferry_ir_op_t *op,
                           ferry_ir_signature_t signature) {
  if (signature.inputs.count != op->operands.count) {
    ferry_ir_fail(parser->module, op, FERRY_INVALID_ARGUMENT,
                  "%s has %zu operands, but types for %zu", ferry_op_name(op->code),
                  op->operands.count, signature.inputs.count);
  }
  for (size_t i = 0; i < op->operands.count; i++) {
    ferry_ir_type_t actual = op->operands.items[i]->type, written = signature.inputs.items[i];
    if (!ferry_ir_same_type(actual, written)) {
      ferry_ir_fail(parser->module, op, FERRY_INVALID_ARGUMENT,
                    "operand %zu of %s is a %s, but is used as a %s", i, ferry_op_name(op->code),
                    ferry_ir_type_text(parser->arena, actual),
                    ferry_ir_type_text(parser->arena, written));
    }
  }
  FERRY_FOREACH (type, signature.results) {
    FERRY_PUSH(parser->arena, op->results, ferry_new_value(parser, *type));
  }
}

// `(operands) <{properties}> (regions) {attributes} : signature`
static void parse_generic(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_parse_operand_list(parser, op);
  ferry_parse_properties(parser, ferry_op_entries(parser, op));
  if (ferry_lex_peek(in) == '(') {
    for (bool more = ferry_lex_open(in, "(", ")"); more; more = ferry_lex_next(in, ")")) {
      FERRY_PUSH(parser->arena, op->regions, ferry_parse_region(parser, &(ferry_parameters_t){0}));
    }
  }
  ferry_parse_dictionary(parser, ferry_op_entries(parser, op));
  ferry_lex_expect(in, ":");
  ferry_apply_signature(parser, op, ferry_parse_signature(in));
}

// `%a, %b:2 =`, or nothing.
static result_names_t parse_result_names(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  result_names_t names = {0};
  for (bool more = ferry_lex_peek(in) == '%'; more; more = ferry_lex_next(in, "=")) {
    result_name_t result = {ferry_lex_name(in, '%'), 1};
    if (ferry_lex_accept(in, ":")) result.count = ferry_lex_digits(in);
    if (result.count < 1 || result.count > INT32_MAX) {
      ferry_lex_invalid(in, result.name.start, "this count of results is out of range");
    }
    FERRY_PUSH(parser->arena, names, result);
  }
  return names;
}

static void define_results(ferry_parser_t *parser, const ferry_ir_op_t *op, result_names_t names) {
  size_t named = 0;
  FERRY_FOREACH (result, names) named += result->count;
  if (named && named != op->results.count) {
    ferry_ir_fail(parser->module, op, FERRY_INVALID_ARGUMENT,
                  "%s has %zu results, but names for %zu", ferry_op_name(op->code),
                  op->results.count, named);
  }
  ferry_ir_value_t *const *next = op->results.items;
  FERRY_FOREACH (result, names) {
    define(parser, result->name, next, result->count);
    next += result->count;
  }
}

static ferry_ir_op_t *parse_operation(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  result_names_t names = parse_result_names(parser);
  ferry_ir_op_t *op = FERRY_NEW(parser->arena, ferry_ir_op_t, 1);
  const char *where = ferry_lex_here(in);
  ferry_lex_position(in, where, &op->line, &op->column);

  bool generic = ferry_lex_peek(in) == '"';
  op->code = ferry_find_opcode(parser, generic ? ferry_lex_raw_string(in) : ferry_lex_word(in));
  const ferry_op_info_t *info = ferry_op_info(op->code);
  if (generic) {
    parse_generic(parser, op);
  } else if (info->parse) {
    info->parse(parser, op);
  } else {
    ferry_lex_invalid(in, where, "%s has only the generic syntax, with its name in quotes",
                      info->name);
  }
  op->location = ferry_parse_location(parser);

  define_results(parser, op, names);
  if (op->code == FERRY_OP_CALL || op->code == FERRY_OP_COMPOSITE ||
      op->code == FERRY_OP_CUSTOM_CALL) {
    FERRY_PUSH(parser->arena, parser->calls, op);
  }
  return op;
}

ferry_parameter_t ferry_parse_parameter(ferry_parser_t *parser) {
  ferry_parameter_t parameter = {.name = ferry_lex_name(parser->in, '%')};
  ferry_lex_expect(parser->in, ":");
  parameter.type = ferry_parse_type(parser->in);
  ferry_parse_dictionary(parser, &(ferry_ir_attributes_t){0});  // sharding, layout and donation
  parameter.location = ferry_parse_location(parser);
  return parameter;
}

// `^name(parameters):`
static void parse_block_label(ferry_parser_t *parser, ferry_parameters_t *parameters) {
  ferry_lexer_t *in = parser->in;
  ferry_lex_name(in, '^');
  if (ferry_lex_peek(in) == '(') {
    for (bool more = ferry_lex_open(in, "(", ")"); more; more = ferry_lex_next(in, ")")) {
      FERRY_PUSH(parser->arena, *parameters, ferry_parse_parameter(parser));
    }
  }
  ferry_lex_expect(in, ":");
}

ferry_ir_region_t ferry_parse_region(ferry_parser_t *parser, ferry_parameters_t *parameters) {
  ferry_lexer_t *in = parser->in;
  ferry_lex_enter(in);
  ferry_lex_expect(in, "{");
  if (!parameters->count && ferry_lex_peek(in) == '^') parse_block_label(parser, parameters);

  ferry_ir_region_t region = {0};
  size_t outer_scope = parser->scope.count;
  FERRY_FOREACH (parameter, *parameters) {
    FERRY_PUSH(parser->arena, region.arguments, ferry_new_value(parser, parameter->type));
  }
  for (size_t i = 0; i < parameters->count; i++) {
    define(parser, parameters->items[i].name, &region.arguments.items[i], 1);
  }
  ferry_ir_op_t *op;
  do {
    if (ferry_lex_peek(in) == '}') ferry_lex_invalid(in, in->at, "the region must end in a return");
    op = parse_operation(parser);
    FERRY_PUSH(parser->arena, region.ops, op);
  } while (op->code != FERRY_OP_RETURN);
  if (!ferry_lex_accept(in, "}")) ferry_lex_expected(in, "'}' after the return");

  while (parser->scope.count > outer_scope) parser->scope.items[--parser->scope.count]->count = 0;
  ferry_lex_leave(in);
  return region;
}
