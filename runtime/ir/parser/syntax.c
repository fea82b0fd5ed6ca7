// Parses the custom syntax of each operation into the attributes that its generic form would have.

#include "ir/parser/syntax.h"

#include "ir/op_table.h"

static void add(ferry_parser_t *parser, ferry_ir_op_t *op, const char *name,
                ferry_ir_attribute_t attribute) {
  ferry_add_attribute(parser, ferry_op_entries(parser, op), name, attribute);
}

static ferry_ir_attribute_t empty_array(const char *type) {
  return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_ARRAY, .tag = type, .children = {0}};
}

static ferry_ir_attribute_t parse_enumerator(ferry_parser_t *parser, const char *tag) {
  return ferry_text_attribute(FERRY_ATTRIBUTE_ENUM, tag, ferry_lex_key(parser->in));
}

// `[1, 2]` or `[true, false]`
static ferry_ir_attribute_t parse_array(ferry_parser_t *parser, ferry_element_t element) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_attribute_t array = empty_array(ferry_element_name(element));
  for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]")) {
    ferry_ir_attribute_t item =
        ferry_integer_attribute((int64_t)ferry_parse_element(in, element), NULL);
    if (element == FERRY_I1) item.kind = FERRY_ATTRIBUTE_BOOL;
    FERRY_PUSH(parser->arena, array.children, item);
  }
  return array;
}

// `[[1, 2], [3, 4]]`
static ferry_ir_attribute_t parse_pairs(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  FERRY_LIST(int64_t) items = {0};
  for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]")) {
    ferry_lex_expect(in, "[");
    FERRY_PUSH(parser->arena, items, ferry_lex_integer(in));
    ferry_lex_expect(in, ",");
    FERRY_PUSH(parser->arena, items, ferry_lex_integer(in));
    ferry_lex_expect(in, "]");
  }
  int64_t dims[] = {(int64_t)items.count / 2, 2};
  ferry_ir_literal_t *literal = FERRY_NEW(parser->arena, ferry_ir_literal_t, 1);
  literal->type = (ferry_ir_type_t){.element = FERRY_I64,
                                    .rank = 2,
                                    .dims = ferry_arena_copy(parser->arena, dims, 2, sizeof *dims)};
  literal->data = (const uint8_t *)items.items;
  return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_DENSE, .literal = literal};
}

static ferry_ir_attribute_t parse_value(ferry_parser_t *parser, const ferry_field_t *field) {
  switch (field->kind) {
    case FERRY_FIELD_INT:
      return ferry_integer_attribute(ferry_lex_integer(parser->in), "i64");
    case FERRY_FIELD_BOOL:
      return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_BOOL,
                                    .integer = (int64_t)ferry_parse_element(parser->in, FERRY_I1)};
    case FERRY_FIELD_PAIRS:
      return parse_pairs(parser);
    case FERRY_FIELD_TEXT:
      return ferry_lex_peek(parser->in) == '"' ? ferry_parse_attribute(parser)
                                               : parse_enumerator(parser, field->name);
    default:
      return parse_array(parser, field->kind == FERRY_FIELD_BOOLS ? FERRY_I1 : FERRY_I64);
  }
}

// `keyword = value`, for one of the keywords in the operation's row of the table.
static void parse_field(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  const ferry_field_t *field = ferry_op_info(op->code)->fields;
  for (; field && field->name; field++) {
    if (!field->keyword || !ferry_lex_accept(in, field->keyword)) continue;
    ferry_lex_expect(in, "=");
    add(parser, op, field->name, parse_value(parser, field));
    return;
  }
  ferry_lex_expected(in, ferry_arena_printf(parser->arena, "an operand or a keyword of %s",
                                            ferry_op_name(op->code)));
}

// `%a, %b, keyword = value`
static void parse_arguments(ferry_parser_t *parser, ferry_ir_op_t *op) {
  do {
    if (ferry_lex_peek(parser->in) == '%') {
      ferry_parse_operand(parser, op);
    } else {
      parse_field(parser, op);
    }
  } while (ferry_lex_accept(parser->in, ","));
}

static void parse_two_operands(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_parse_operand(parser, op);
  ferry_lex_expect(parser->in, ",");
  ferry_parse_operand(parser, op);
}

static void parse_attributes(ferry_parser_t *parser, ferry_ir_op_t *op) {
  if (ferry_lex_peek(parser->in) != '{') return;
  ferry_parse_dictionary(parser, ferry_op_entries(parser, op));
}

// The type of an operand, where the text gives only the result's.
static ferry_ir_type_t implied_type(const ferry_ir_op_t *op, size_t index, ferry_ir_type_t result) {
  if (op->code == FERRY_OP_COMPLEX) {
    return ferry_ir_with_element(result, ferry_element_part(result.element));
  }
  return op->code == FERRY_OP_TUPLE && index < result.member_count ? result.members[index] : result;
}

// `{attributes} :` and the types, in any of three spellings:
//   (a, b) -> r
//   a, b -> r       in CHLO
//   r               which implies the operands'; select puts its predicate's type first
static void parse_ending(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  parse_attributes(parser, op);
  ferry_lex_expect(in, ":");
  if (ferry_lex_peek(in) == '(') {
    ferry_apply_signature(parser, op, ferry_parse_signature(in));
    return;
  }
  ferry_ir_signature_t signature = {0};
  ferry_ir_types_t types = ferry_parse_types(in);
  if (ferry_lex_accept(in, "->")) {
    signature = (ferry_ir_signature_t){types, ferry_parse_result_types(in)};
  } else if (types.count == (op->code == FERRY_OP_SELECT ? 2 : 1)) {
    ferry_ir_type_t last = types.items[types.count - 1];
    for (size_t i = 0; i < op->operands.count; i++) {
      FERRY_PUSH(parser->arena, signature.inputs,
                 i + 1 < types.count ? types.items[i] : implied_type(op, i, last));
    }
    FERRY_PUSH(parser->arena, signature.results, last);
  } else {
    ferry_lex_expected(in, "'->'");
  }
  ferry_apply_signature(parser, op, signature);
}

// `: a, b`, which is left out if there are no operands.
static ferry_ir_types_t parse_operand_types(ferry_parser_t *parser, const ferry_ir_op_t *op) {
  if (!op->operands.count) return (ferry_ir_types_t){0};
  ferry_lex_expect(parser->in, ":");
  return ferry_parse_types(parser->in);
}

// %a, %b, keyword = value : types
void ferry_syntax_plain(ferry_parser_t *parser, ferry_ir_op_t *op) {
  parse_arguments(parser, op);
  parse_ending(parser, op);
}

// The same, where there may be no operand.
void ferry_syntax_list(ferry_parser_t *parser, ferry_ir_op_t *op) {
  if (ferry_lex_peek(parser->in) == '%') parse_arguments(parser, op);
  parse_ending(parser, op);
}

// %a, %b : a, b      with results of the same types, if the operation has results
void ferry_syntax_pairwise(ferry_parser_t *parser, ferry_ir_op_t *op) {
  parse_attributes(parser, op);
  if (ferry_lex_peek(parser->in) == '%') {
    parse_arguments(parser, op);
  } else if (ferry_lex_accept(parser->in, "(")) {
    ferry_lex_expect(parser->in, ")");
  }
  parse_attributes(parser, op);
  ferry_ir_signature_t signature = {.inputs = parse_operand_types(parser, op)};
  if (ferry_op_info(op->code)->results) signature.results = signature.inputs;
  ferry_apply_signature(parser, op, signature);
}

// @target(%a, %b) : types
void ferry_syntax_call(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_span_t target = ferry_lex_symbol(parser->in);
  if (op->code == FERRY_OP_CALL) {
    add(parser, op, "callee", ferry_text_attribute(FERRY_ATTRIBUTE_SYMBOL, NULL, target));
  } else {
    add(parser, op, "call_target_name", ferry_text_attribute(FERRY_ATTRIBUTE_STRING, NULL, target));
  }
  ferry_parse_operand_list(parser, op);
  parse_ending(parser, op);
}

// `, tolerance = 0.1`, any number of times. A number here has no type, though one may follow it.
static void parse_limits(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  while (ferry_lex_accept(in, ",")) {
    const char *name = ferry_lex_key(in).start;
    ferry_lex_expect(in, "=");
    const char *start = ferry_lex_here(in);
    ferry_lex_number(in);
    add(parser, op, name, ferry_opaque_attribute(parser, "", ferry_lex_since(in, start)));
  }
}

// %a, %b, max_ulp_difference = 3 : type, type      or with one type for both
// %a, dense<1.0> : type, tolerance = 0.1
void ferry_syntax_check(ferry_parser_t *parser, ferry_ir_op_t *op) {
  if (ferry_op_info(op->code)->operands == 1) {
    ferry_parse_operand(parser, op);
    ferry_lex_expect(parser->in, ",");
    add(parser, op, "value", ferry_parse_attribute(parser));
    parse_limits(parser, op);
  } else {
    parse_two_operands(parser, op);
    parse_limits(parser, op);
    parse_attributes(parser, op);
    ferry_lex_expect(parser->in, ":");
    ferry_ir_types_t types = ferry_parse_types(parser->in);
    ferry_ir_type_t first = types.items[0];
    if (types.count == 1) FERRY_PUSH(parser->arena, types, first);
    ferry_apply_signature(parser, op, (ferry_ir_signature_t){.inputs = types});
  }
  parse_attributes(parser, op);
}

// LT, %a, %b, FLOAT : types
void ferry_syntax_compare(ferry_parser_t *parser, ferry_ir_op_t *op) {
  add(parser, op, "comparison_direction", parse_enumerator(parser, "comparison_direction"));
  ferry_lex_expect(parser->in, ",");
  parse_two_operands(parser, op);
  if (ferry_lex_accept(parser->in, ",")) {
    add(parser, op, "compare_type", parse_enumerator(parser, "comparison_type"));
  }
  parse_ending(parser, op);
}

// "name" %a, %b {decomposition = @f} : types
void ferry_syntax_composite(ferry_parser_t *parser, ferry_ir_op_t *op) {
  add(parser, op, "name",
      ferry_text_attribute(FERRY_ATTRIBUTE_STRING, NULL, ferry_lex_string(parser->in)));
  if (ferry_lex_peek(parser->in) == '%') parse_arguments(parser, op);
  parse_ending(parser, op);
}

// dense<1.0> : type
void ferry_syntax_constant(ferry_parser_t *parser, ferry_ir_op_t *op) {
  parse_attributes(parser, op);
  const char *where = ferry_lex_here(parser->in);
  ferry_ir_attribute_t value = ferry_parse_attribute(parser);
  if (value.kind != FERRY_ATTRIBUTE_DENSE) {
    ferry_lex_invalid(parser->in, where, "expected dense<...> and a tensor type of StableHLO");
  }
  add(parser, op, "value", value);
  FERRY_PUSH(parser->arena, op->results, ferry_new_value(parser, value.literal->type));
}

// (%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} : types
void ferry_syntax_convolution(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_parse_operand_list(parser, op);
  ferry_lex_expect(in, "dim_numbers");
  ferry_lex_expect(in, "=");
  add(parser, op, "dimension_numbers", ferry_parse_convolution_layout(parser));
  ferry_lex_expect(in, ",");
  ferry_lex_expect(in, "window");
  ferry_lex_expect(in, "=");
  for (bool more = ferry_lex_open(in, "{", "}"); more; more = ferry_lex_next(in, "}")) {
    parse_field(parser, op);
  }
  parse_ending(parser, op);
}

// `= [0] x [1]`
static void parse_dot_dimensions(ferry_parser_t *parser, ferry_ir_attributes_t *fields,
                                 const char *lhs_name, const char *rhs_name) {
  ferry_lex_expect(parser->in, "=");
  ferry_add_attribute(parser, fields, lhs_name, ferry_parse_attribute(parser));
  ferry_lex_expect(parser->in, "x");
  ferry_add_attribute(parser, fields, rhs_name, ferry_parse_attribute(parser));
}

// `= [DEFAULT, HIGHEST]`
static ferry_ir_attribute_t parse_precisions(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_attribute_t list = {.kind = FERRY_ATTRIBUTE_LIST, .children = {0}};
  ferry_lex_expect(in, "=");
  for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]")) {
    FERRY_PUSH(parser->arena, list.children, parse_enumerator(parser, "precision"));
  }
  return list;
}

// %a, %b, precision = [...] : types
void ferry_syntax_dot(ferry_parser_t *parser, ferry_ir_op_t *op) {
  parse_two_operands(parser, op);
  if (ferry_lex_accept(parser->in, ",")) {
    ferry_lex_expect(parser->in, "precision");
    add(parser, op, "precision_config", parse_precisions(parser));
  }
  parse_ending(parser, op);
}

// `<...>`, which the generic form would spell with `prefix` in front.
static ferry_ir_attribute_t parse_stripped(ferry_parser_t *parser, const char *prefix) {
  if (ferry_lex_peek(parser->in) != '<') return ferry_parse_attribute(parser);
  const char *start = parser->in->at;
  ferry_lex_skip_group(parser->in);
  return ferry_opaque_attribute(parser, prefix, ferry_lex_since(parser->in, start));
}

// %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [...] : types
void ferry_syntax_dot_general(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_attributes_t fields = {0};
  parse_two_operands(parser, op);
  while (ferry_lex_accept(in, ",")) {
    if (ferry_lex_accept(in, "batching_dims")) {
      parse_dot_dimensions(parser, &fields, "lhs_batching_dimensions", "rhs_batching_dimensions");
    } else if (ferry_lex_accept(in, "contracting_dims")) {
      parse_dot_dimensions(parser, &fields, "lhs_contracting_dimensions",
                           "rhs_contracting_dimensions");
    } else if (ferry_lex_accept(in, "precision")) {
      add(parser, op, "precision_config", parse_precisions(parser));
    } else if (ferry_lex_accept(in, "algorithm")) {
      ferry_lex_expect(in, "=");
      add(parser, op, "algorithm", parse_stripped(parser, "#stablehlo.dot_algorithm"));
    } else {
      ferry_lex_expected(in, "batching_dims, contracting_dims, precision or algorithm");
    }
  }
  add(parser, op, "dot_dimension_numbers",
      (ferry_ir_attribute_t){
          .kind = FERRY_ATTRIBUTE_DIMENSIONS, .tag = "stablehlo.dot", .children = fields});
  parse_ending(parser, op);
}

// %a[0] : types
void ferry_syntax_get_tuple_element(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_parse_operand(parser, op);
  ferry_lex_expect(parser->in, "[");
  add(parser, op, "index", ferry_integer_attribute(ferry_lex_integer(parser->in), "i32"));
  ferry_lex_expect(parser->in, "]");
  parse_ending(parser, op);
}

// Appends to `region` an operation that the text implies, at the place of `parent`.
static ferry_ir_op_t *imply(ferry_parser_t *parser, ferry_ir_region_t *region,
                            const ferry_ir_op_t *parent, ferry_opcode_t code,
                            ferry_ir_values_t operands) {
  ferry_ir_op_t *op = FERRY_NEW(parser->arena, ferry_ir_op_t, 1);
  *op = (ferry_ir_op_t){.code = code, .line = parent->line, .column = parent->column};
  FERRY_FOREACH (operand, operands) FERRY_PUSH(parser->arena, op->operands, *operand);
  FERRY_PUSH(parser->arena, region->ops, op);
  return op;
}

// The body that `applies OPERATION` stands for.
static ferry_ir_region_t applied_region(ferry_parser_t *parser, const ferry_ir_op_t *op,
                                        ferry_element_t element) {
  ferry_span_t name = ferry_lex_word(parser->in);
  ferry_opcode_t code = ferry_find_opcode(parser, name);
  if (ferry_op_info(code)->operands != 2) {
    ferry_lex_invalid(parser->in, name.start, "a reduction applies an operation of two operands");
  }
  ferry_ir_type_t scalar = ferry_ir_scalar_type(element);
  ferry_ir_region_t region = {0};
  for (int i = 0; i < 2; i++) {
    FERRY_PUSH(parser->arena, region.arguments, ferry_new_value(parser, scalar));
  }
  ferry_ir_op_t *applied = imply(parser, &region, op, code, region.arguments);
  FERRY_PUSH(parser->arena, applied->results, ferry_new_value(parser, scalar));
  imply(parser, &region, op, FERRY_OP_RETURN, applied->results);
  return region;
}

// `reducer(%a0: t, %b0: t) (%a1: u, %b1: u) {...}`, whose arguments are a0, a1, b0, b1.
static ferry_ir_region_t parse_reducer(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_parameters_t parameters = {0}, seconds = {0};
  ferry_lex_expect(in, "reducer");
  while (ferry_lex_accept(in, "(")) {
    FERRY_PUSH(parser->arena, parameters, ferry_parse_parameter(parser));
    ferry_lex_expect(in, ",");
    FERRY_PUSH(parser->arena, seconds, ferry_parse_parameter(parser));
    ferry_lex_expect(in, ")");
  }
  FERRY_FOREACH (second, seconds) FERRY_PUSH(parser->arena, parameters, *second);
  return ferry_parse_region(parser, &parameters);
}

// (%x init: %zero) applies stablehlo.add across dimensions = [0] : types
// (%x init: %a), (%y init: %b) across dimensions = [0] : types reducer(...) {...}
void ferry_syntax_reduce(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_op_t initial = {0};
  do {
    ferry_lex_expect(in, "(");
    ferry_parse_operand(parser, op);
    ferry_lex_expect(in, "init");
    ferry_lex_expect(in, ":");
    ferry_parse_operand(parser, &initial);
    ferry_lex_expect(in, ")");
  } while (ferry_lex_accept(in, ","));
  FERRY_FOREACH (value, initial.operands) FERRY_PUSH(parser->arena, op->operands, *value);

  if (ferry_lex_accept(in, "applies")) {
    ferry_element_t element = op->operands.items[0]->type.element;
    FERRY_PUSH(parser->arena, op->regions, applied_region(parser, op, element));
  }
  ferry_lex_expect(in, "across");
  parse_field(parser, op);
  parse_attributes(parser, op);
  ferry_lex_expect(in, ":");
  ferry_ir_signature_t signature = ferry_parse_signature(in);
  if (!op->regions.count) FERRY_PUSH(parser->arena, op->regions, parse_reducer(parser));
  ferry_apply_signature(parser, op, signature);
}

// %a, format = e5m10 : types
void ferry_syntax_reduce_precision(ferry_parser_t *parser, ferry_ir_op_t *op) {
  static const struct {
    char letter;
    const char *field;
  } parts[] = {{'e', "exponent_bits"}, {'m', "mantissa_bits"}};
  ferry_lexer_t *in = parser->in;
  ferry_parse_operand(parser, op);
  ferry_lex_expect(in, ",");
  ferry_lex_expect(in, "format");
  ferry_lex_expect(in, "=");
  for (size_t i = 0; i < FERRY_COUNT_OF(parts); i++) {
    if (ferry_lex_peek(in) != parts[i].letter) ferry_lex_expected(in, "a format such as e5m10");
    in->at++;
    add(parser, op, parts[i].field, ferry_integer_attribute(ferry_lex_digits(in), "i32"));
  }
  parse_ending(parser, op);
}

// (%x) inits (%a) dimension=0 attributes {...} {...} : types
void ferry_syntax_scan(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_ir_attribute_t counts = empty_array("i32");
  ferry_parse_operand_list(parser, op);
  int64_t inputs = (int64_t)op->operands.count;
  ferry_lex_expect(parser->in, "inits");
  ferry_parse_operand_list(parser, op);
  FERRY_PUSH(parser->arena, counts.children, ferry_integer_attribute(inputs, NULL));
  FERRY_PUSH(parser->arena, counts.children,
             ferry_integer_attribute((int64_t)op->operands.count - inputs, NULL));
  add(parser, op, "operandSegmentSizes", counts);
  parse_field(parser, op);
  if (ferry_lex_accept(parser->in, "attributes")) parse_attributes(parser, op);
  FERRY_PUSH(parser->arena, op->regions, ferry_parse_region(parser, &(ferry_parameters_t){0}));
  parse_ending(parser, op);
}

// %a <@mesh, [{}]> : type
void ferry_syntax_sharding_constraint(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_parse_operand(parser, op);
  add(parser, op, "sharding", parse_stripped(parser, "#sdy.sharding"));
  parse_ending(parser, op);
}

// %a [0:4, 1:9:2] : types
void ferry_syntax_slice(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_attribute_t starts = empty_array("i64"), limits = starts, strides = starts;
  ferry_parse_operand(parser, op);
  for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]")) {
    FERRY_PUSH(parser->arena, starts.children,
               ferry_integer_attribute(ferry_lex_integer(in), NULL));
    ferry_lex_expect(in, ":");
    FERRY_PUSH(parser->arena, limits.children,
               ferry_integer_attribute(ferry_lex_integer(in), NULL));
    int64_t stride = ferry_lex_accept(in, ":") ? ferry_lex_integer(in) : 1;
    FERRY_PUSH(parser->arena, strides.children, ferry_integer_attribute(stride, NULL));
  }
  add(parser, op, "start_indices", starts);
  add(parser, op, "limit_indices", limits);
  add(parser, op, "strides", strides);
  parse_ending(parser, op);
}

// (%a, k = 3) : types
void ferry_syntax_top_k(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lex_expect(parser->in, "(");
  parse_arguments(parser, op);
  ferry_lex_expect(parser->in, ")");
  parse_ending(parser, op);
}

// (%i = %a, %j = %b) : a, b cond {...} do {...}
void ferry_syntax_while(ferry_parser_t *parser, ferry_ir_op_t *op) {
  ferry_lexer_t *in = parser->in;
  ferry_parameters_t state = {0};
  for (bool more = ferry_lex_open(in, "(", ")"); more; more = ferry_lex_next(in, ")")) {
    ferry_parameter_t parameter = {.name = ferry_lex_name(in, '%')};
    ferry_lex_expect(in, "=");
    ferry_parse_operand(parser, op);
    parameter.type = op->operands.items[state.count]->type;
    FERRY_PUSH(parser->arena, state, parameter);
  }
  ferry_ir_types_t types = parse_operand_types(parser, op);
  if (ferry_lex_accept(in, "attributes")) parse_attributes(parser, op);
  ferry_lex_expect(in, "cond");
  FERRY_PUSH(parser->arena, op->regions, ferry_parse_region(parser, &state));
  ferry_lex_expect(in, "do");
  FERRY_PUSH(parser->arena, op->regions, ferry_parse_region(parser, &state));
  ferry_apply_signature(parser, op, (ferry_ir_signature_t){types, types});
}
