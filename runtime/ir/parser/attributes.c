// Parses attributes. Those that cannot affect a result are only delimited, and kept as text.

#include "ir/parser/parser.h"

void ferry_add_attribute(ferry_parser_t *parser, ferry_ir_attributes_t *entries, const char *name,
                         ferry_ir_attribute_t attribute) {
  attribute.name = name;
  FERRY_PUSH(parser->arena, *entries, attribute);
}

ferry_ir_attribute_t ferry_opaque_attribute(ferry_parser_t *parser, const char *prefix,
                                            ferry_span_t text) {
  size_t length = strlen(prefix) + text.length;
  char *copy = FERRY_NEW(parser->arena, char, length + 1);
  memcpy(stpcpy(copy, prefix), text.start, text.length);
  return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_OPAQUE, .text = copy, .length = length};
}

// Skips any `<...>` and `: type` that follow, and keeps all the text from `start`.
static ferry_ir_attribute_t finish_opaque(ferry_parser_t *parser, const char *start) {
  ferry_lexer_t *in = parser->in;
  if (ferry_lex_touches(in, '<')) ferry_lex_skip_group(in);
  const char *end = in->at;
  if (ferry_lex_accept(in, ":")) {
    ferry_lex_key(in);
    if (ferry_lex_touches(in, '<')) ferry_lex_skip_group(in);
  } else {
    in->at = end;
  }
  return ferry_opaque_attribute(parser, "", ferry_lex_since(in, start));
}

// The real or complex number at `start`, which the lexer has already passed.
static const ferry_ir_literal_t *reread_number(ferry_lexer_t in, const char *start,
                                               ferry_element_t element) {
  ferry_element_t part = ferry_element_part(element);
  uint8_t *data = ferry_arena_alloc(in.arena, 1, ferry_element_size(element));
  in.at = start;
  for (size_t at = 0; at < ferry_element_size(element); at += ferry_element_size(part)) {
    if (at) ferry_lex_expect(&in, ",");
    uint64_t bits = ferry_parse_element(&in, part);
    memcpy(data + at, &bits, ferry_element_size(part));
  }
  ferry_ir_literal_t literal = {ferry_ir_scalar_type(element), true, data};
  return ferry_arena_copy(in.arena, &literal, 1, sizeof literal);
}

// Anything but an integer that fits in 64 signed bits is kept as text, and as a typed value.
static ferry_ir_attribute_t parse_number(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  const char *start = ferry_lex_here(in);
  ferry_number_t number = ferry_lex_number(in);
  const char *end = in->at;
  const char *type = ferry_lex_accept(in, ":") ? ferry_lex_key(in).start : NULL;
  if (number.integral && number.magnitude <= INT64_MAX && !(type && strchr(type, 'f'))) {
    int64_t magnitude = (int64_t)number.magnitude;
    return ferry_integer_attribute(number.negative ? -magnitude : magnitude, type);
  }
  if (!type) in->at = end;
  ferry_ir_attribute_t result = ferry_opaque_attribute(parser, "", ferry_lex_since(in, start));
  ferry_element_t element = FERRY_F64;
  if (type ? ferry_element_parse(type, strlen(type), &element) : !number.integral) {
    result.number = reread_number(*in, start, element);
  }
  return result;
}

// `#complex.number<:f32 1.0, 2.0>`, from its `<` on.
static ferry_ir_attribute_t parse_complex(ferry_parser_t *parser, const char *start) {
  ferry_lexer_t inside = *parser->in;
  ferry_ir_attribute_t result = finish_opaque(parser, start);
  ferry_lex_expect(&inside, "<");
  ferry_lex_expect(&inside, ":");
  bool single = ferry_lex_accept(&inside, "f32");
  if (single || ferry_lex_accept(&inside, "f64")) {
    result.number = reread_number(inside, inside.at, single ? FERRY_C64 : FERRY_C128);
  }
  return result;
}

static ferry_ir_attribute_t parse_list(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_attribute_t list = {.kind = FERRY_ATTRIBUTE_LIST, .children = {0}};
  for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]")) {
    ferry_add_attribute(parser, &list.children, NULL, ferry_parse_attribute(parser));
  }
  return list;
}

// A float whose type is known, and so may be written as its bits.
static ferry_ir_attribute_t parse_float(ferry_parser_t *parser, ferry_element_t element) {
  const char *start = ferry_lex_here(parser->in);
  ferry_lex_number(parser->in);
  ferry_ir_attribute_t result =
      ferry_opaque_attribute(parser, "", ferry_lex_since(parser->in, start));
  result.number = reread_number(*parser->in, start, element);
  return result;
}

// What follows `array`: `<i64: 1, 2>` or `<i64>`.
static ferry_ir_attribute_t parse_array(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_lex_expect(in, "<");
  ferry_ir_attribute_t array = {
      .kind = FERRY_ATTRIBUTE_ARRAY, .tag = ferry_lex_key(in).start, .children = {0}};
  ferry_element_t element;
  bool of_floats = ferry_element_parse(array.tag, strlen(array.tag), &element) &&
                   ferry_element_kind(element) == FERRY_KIND_FLOAT;
  for (bool more = ferry_lex_accept(in, ":"); more; more = ferry_lex_accept(in, ",")) {
    ferry_add_attribute(parser, &array.children, NULL,
                        of_floats ? parse_float(parser, element) : ferry_parse_attribute(parser));
  }
  ferry_lex_expect(in, ">");
  return array;
}

// `name = value` entries up to `close`. A name alone stands for `name = unit`.
static void parse_entries(ferry_parser_t *parser, const char *close,
                          ferry_ir_attributes_t *entries) {
  ferry_lexer_t *in = parser->in;
  while (!ferry_lex_accept(in, close)) {
    const char *name = ferry_lex_key(in).start;
    ferry_ir_attribute_t value =
        ferry_text_attribute(FERRY_ATTRIBUTE_OPAQUE, NULL, ferry_span_of("unit"));
    if (ferry_lex_accept(in, "=")) value = ferry_parse_attribute(parser);
    ferry_add_attribute(parser, entries, name, value);
    if (!ferry_lex_next(in, close)) break;
  }
}

void ferry_parse_dictionary(ferry_parser_t *parser, ferry_ir_attributes_t *entries) {
  if (ferry_lex_accept(parser->in, "{")) parse_entries(parser, "}", entries);
}

void ferry_parse_properties(ferry_parser_t *parser, ferry_ir_attributes_t *entries) {
  if (!ferry_lex_accept(parser->in, "<")) return;
  ferry_lex_expect(parser->in, "{");
  parse_entries(parser, "}", entries);
  ferry_lex_expect(parser->in, ">");
}

// One tensor's part in a convolution: two dimensions go by a letter, and spatial ones by number.
typedef struct layout {
  const char *letters[2];
  const char *letter_fields[2];
  const char *spatial_field;
} layout_t;

static void parse_layout(ferry_parser_t *parser, const layout_t *layout,
                         ferry_ir_attributes_t *fields) {
  enum { LETTERS = 2 };
  ferry_lexer_t *in = parser->in;
  const char *where = ferry_lex_here(in);
  int64_t position[FERRY_MAX_RANK];  // of the two letters, and then of each number
  uint32_t seen = 0;
  int rank = 0;
  for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]"), rank++) {
    const char *item = ferry_lex_here(in);
    uint64_t role = 0;
    while (role < LETTERS && !ferry_lex_accept(in, layout->letters[role])) role++;
    if (role == LETTERS) role += ferry_lex_digits(in);
    if (role >= FERRY_MAX_RANK || seen >> role & 1) {
      ferry_lex_invalid(in, item, "this dimension is repeated or out of range");
    }
    seen |= 1U << role;
    position[role] = rank;
  }
  if (rank < LETTERS || seen != (1U << rank) - 1) {
    ferry_lex_invalid(in, where, "expected '%s', '%s' and spatial dimensions numbered from 0",
                      layout->letters[0], layout->letters[1]);
  }
  ferry_ir_attribute_t spatial = {.kind = FERRY_ATTRIBUTE_LIST, .children = {0}};
  for (int role = 0; role < rank; role++) {
    ferry_ir_attribute_t dimension = ferry_integer_attribute(position[role], NULL);
    if (role < LETTERS) {
      ferry_add_attribute(parser, fields, layout->letter_fields[role], dimension);
    } else {
      ferry_add_attribute(parser, &spatial.children, NULL, dimension);
    }
  }
  ferry_add_attribute(parser, fields, layout->spatial_field, spatial);
}

ferry_ir_attribute_t ferry_parse_convolution_layout(ferry_parser_t *parser) {
  static const layout_t layouts[] = {
      {{"b", "f"},
       {"input_batch_dimension", "input_feature_dimension"},
       "input_spatial_dimensions"},
      {{"i", "o"},
       {"kernel_input_feature_dimension", "kernel_output_feature_dimension"},
       "kernel_spatial_dimensions"},
      {{"b", "f"},
       {"output_batch_dimension", "output_feature_dimension"},
       "output_spatial_dimensions"},
  };
  ferry_ir_attribute_t result = {
      .kind = FERRY_ATTRIBUTE_DIMENSIONS, .tag = "stablehlo.conv", .children = {0}};
  parse_layout(parser, &layouts[0], &result.children);
  ferry_lex_expect(parser->in, "x");
  parse_layout(parser, &layouts[1], &result.children);
  ferry_lex_expect(parser->in, "->");
  parse_layout(parser, &layouts[2], &result.children);
  return result;
}

static ferry_ir_attribute_t parse_dimension_numbers(ferry_parser_t *parser, const char *tag) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_attribute_t result = {.kind = FERRY_ATTRIBUTE_DIMENSIONS, .tag = tag, .children = {0}};
  ferry_lex_expect(in, "<");
  if (strcmp(tag, "stablehlo.conv") == 0 && !ferry_lex_accept(in, "raw")) {
    result = ferry_parse_convolution_layout(parser);
    ferry_lex_expect(in, ">");
  } else {
    parse_entries(parser, ">", &result.children);
  }
  return result;
}

// An attribute that a dialect defines, which starts with '#'.
static ferry_ir_attribute_t parse_dialect_attribute(ferry_parser_t *parser) {
  static const char *const dimension_numbers[] = {
      "stablehlo.conv",    "stablehlo.dot",   "stablehlo.gather",
      "stablehlo.scatter", "chlo.ragged_dot", "stablehlo.output_operand_alias"};
  ferry_lexer_t *in = parser->in;
  ferry_span_t written = ferry_lex_name(in, '#');
  ferry_span_t name = {written.start + 1, written.length - 1};
  for (size_t i = 0; i < FERRY_COUNT_OF(dimension_numbers); i++) {
    if (ferry_span_is(name, dimension_numbers[i])) {
      return parse_dimension_numbers(parser, dimension_numbers[i]);
    }
  }
  if (ferry_span_is(name, "complex.number")) return parse_complex(parser, written.start);
  if (!ferry_span_is(name, "stablehlo") && !ferry_span_is(name, "chlo")) {
    return finish_opaque(parser, written.start);
  }

  ferry_lex_expect(in, "<");
  const char *tag = ferry_lex_key(in).start;
  ferry_ir_attribute_t enumerator =
      ferry_text_attribute(FERRY_ATTRIBUTE_ENUM, tag, ferry_lex_key(in));
  ferry_lex_expect(in, ">");
  return enumerator;
}

// Layouts of custom calls are tensors of `index`, which is not an element type of StableHLO.
static bool is_dense_of_index(ferry_lexer_t lookahead) {
  static const char suffix[] = "xindex>";
  ferry_lex_skip_group(&lookahead);
  if (!ferry_lex_accept(&lookahead, ":") || !ferry_lex_accept(&lookahead, "tensor")) return false;
  ferry_lex_skip_group(&lookahead);
  return memcmp(lookahead.at - strlen(suffix), suffix, strlen(suffix)) == 0;
}

static ferry_ir_attribute_t parse_keyword_attribute(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  const char *start = ferry_lex_here(in);
  ferry_lex_accept(in, "!");
  ferry_span_t word = ferry_lex_word(in);
  if (!word.length) ferry_lex_expected(in, "an attribute");

  if (ferry_span_is(word, "true") || ferry_span_is(word, "false")) {
    return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_BOOL, .integer = *word.start == 't'};
  }
  if (ferry_span_is(word, "array")) return parse_array(parser);
  if (ferry_span_is(word, "dense") && is_dense_of_index(*in)) {
    const ferry_ir_literal_t *indices = ferry_parse_dense_indices(in);
    ferry_ir_attribute_t layout = ferry_opaque_attribute(parser, "", ferry_lex_since(in, start));
    layout.number = indices;
    return layout;
  }
  if (ferry_span_is(word, "dense")) {
    return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_DENSE, .literal = ferry_parse_dense(in)};
  }
  if (ferry_span_is(word, "dense_resource")) {
    return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_DENSE,
                                  .literal = ferry_parse_dense_resource(parser)};
  }
  if (ferry_span_is(word, "sparse")) {
    ferry_lex_unsupported(in, start, "sparse constants are not supported");
  }
  if (ferry_lex_touches(in, '(')) ferry_lex_skip_group(in);  // loc(...)
  return finish_opaque(parser, start);
}

static ferry_ir_attribute_t parse_any(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  char first = ferry_lex_peek(in);
  if (first == '-' || ferry_is_digit(first)) return parse_number(parser);
  switch (first) {
    case '"':
      return ferry_text_attribute(FERRY_ATTRIBUTE_STRING, NULL, ferry_lex_string(in));
    case '@':
      return ferry_text_attribute(FERRY_ATTRIBUTE_SYMBOL, NULL, ferry_lex_symbol(in));
    case '#':
      return parse_dialect_attribute(parser);
    case '[':
      return parse_list(parser);
    case '{': {
      ferry_ir_attribute_t dictionary = {.kind = FERRY_ATTRIBUTE_DICTIONARY, .children = {0}};
      ferry_parse_dictionary(parser, &dictionary.children);
      return dictionary;
    }
    case '(': {
      ferry_ir_signature_t *signature = FERRY_NEW(parser->arena, ferry_ir_signature_t, 1);
      *signature = ferry_parse_signature(in);
      return (ferry_ir_attribute_t){.kind = FERRY_ATTRIBUTE_SIGNATURE, .signature = signature};
    }
    default:
      return parse_keyword_attribute(parser);
  }
}

ferry_ir_attribute_t ferry_parse_attribute(ferry_parser_t *parser) {
  ferry_lex_enter(parser->in);
  ferry_ir_attribute_t attribute = parse_any(parser);
  ferry_lex_leave(parser->in);
  return attribute;
}
