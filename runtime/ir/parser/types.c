// Parses types, and refuses by name those that Ferry lacks.

#include "ir/parser/parser.h"

// Skips a type of any kind, such as `tf32`, `memref<...>` or `!quant.uniform<...>`.
static ferry_span_t skip_type(ferry_lexer_t *in, const char *start) {
  in->at = start;
  ferry_lex_accept(in, "!");
  if (!ferry_lex_word(in).length) ferry_lex_expected(in, "a type");
  if (ferry_lex_touches(in, '<')) ferry_lex_skip_group(in);
  return ferry_lex_since(in, start);
}

static bool has_prefix(ferry_span_t name, const char *prefix, bool then_digit) {
  size_t length = strlen(prefix);
  if (name.length < length + then_digit || memcmp(name.start, prefix, length) != 0) return false;
  return !then_digit || ferry_is_digit(name.start[length]);
}

// Tells a type that MLIR has from a misspelling.
static bool is_mlir_type(ferry_span_t name) {
  static const char *const sized[] = {"i", "si", "ui", "f", "bf", "tf"};
  static const char *const named[] = {"!", "complex<", "tuple<", "memref<", "vector<", "index"};
  for (size_t i = 0; i < FERRY_COUNT_OF(sized); i++) {
    if (has_prefix(name, sized[i], true)) return true;
  }
  for (size_t i = 0; i < FERRY_COUNT_OF(named); i++) {
    if (has_prefix(name, named[i], false)) return true;
  }
  return false;
}

_Noreturn static void refuse(ferry_lexer_t *in, const char *what, ferry_span_t name) {
  if (in->at == in->end) ferry_lex_expected(in, "the rest of a type");
  if (!is_mlir_type(name)) {
    ferry_lex_invalid(in, name.start, "unknown %s '%.*s'", what, FERRY_SPAN(name));
  }
  if (has_prefix(name, "!torch.", false)) {
    ferry_lex_unsupported(
        in, name.start, "this is torch-mlir's own dialect; export with output_type=\"stablehlo\"");
  }
  ferry_lex_unsupported(in, name.start, "the %s%s %.*s is not supported",
                        has_prefix(name, "!quant.", false) ? "quantized " : "", what,
                        FERRY_SPAN(name));
}

// Empty dimensions count as 1, so that not even the strides of an empty tensor can overflow.
static bool fits(ferry_ir_type_t type) {
  int64_t room = FERRY_MAX_SIZE / (int64_t)ferry_element_size(type.element);
  for (int d = 0; d < type.rank; d++) room /= FERRY_MAX(type.dims[d], 1);
  return room > 0;
}

// With `of_indices`, its elements are `index`, and count as i64.
static ferry_ir_type_t parse_tensor_type(ferry_lexer_t *in, bool of_indices) {
  const char *start = ferry_lex_here(in);
  if (!ferry_lex_accept(in, "tensor")) refuse(in, "type", skip_type(in, start));
  ferry_lex_expect(in, "<");

  int64_t dims[FERRY_MAX_RANK];
  ferry_ir_type_t type = {0};
  while (ferry_is_digit(ferry_lex_peek(in))) {
    if (type.rank == FERRY_MAX_RANK) {
      ferry_lex_unsupported(in, start, "a tensor can have at most %d dimensions", FERRY_MAX_RANK);
    }
    dims[type.rank++] = ferry_lex_digits(in);
    if (ferry_lex_peek(in) != 'x') ferry_lex_expected(in, "'x'");
    in->at++;
  }
  if (ferry_lex_peek(in) == '?' || ferry_lex_peek(in) == '*') {
    ferry_span_t text = skip_type(in, start);
    ferry_lex_unsupported(in, start, "%.*s has a dynamic shape; export with fixed shapes",
                          FERRY_SPAN(text));
  }
  type.dims = ferry_arena_copy(in->arena, dims, type.rank, sizeof *dims);

  ferry_span_t element = skip_type(in, in->at);
  if (of_indices && ferry_span_is(element, "index")) {
    type.element = FERRY_I64;
  } else if (!ferry_element_parse(element.start, element.length, &type.element)) {
    refuse(in, "element type", element);
  }
  if (ferry_lex_peek(in) == ',') {
    ferry_lex_unsupported(in, start, "a tensor type with an encoding is not supported");
  }
  ferry_lex_expect(in, ">");
  if (!fits(type)) {
    ferry_lex_unsupported(in, start, "%.*s is too large; a tensor must be under 2^48 bytes",
                          FERRY_SPAN(ferry_lex_since(in, start)));
  }
  return type;
}

ferry_ir_type_t ferry_parse_tensor_type(ferry_lexer_t *in) { return parse_tensor_type(in, false); }

ferry_ir_type_t ferry_parse_indices_type(ferry_lexer_t *in) { return parse_tensor_type(in, true); }

ferry_ir_types_t ferry_parse_types(ferry_lexer_t *in) {
  ferry_ir_types_t types = {0};
  do {
    FERRY_PUSH(in->arena, types, ferry_parse_type(in));
  } while (ferry_lex_accept(in, ","));
  return types;
}

static ferry_ir_types_t parse_type_list(ferry_lexer_t *in, const char *open, const char *close) {
  ferry_ir_types_t types = {0};
  for (bool more = ferry_lex_open(in, open, close); more; more = ferry_lex_next(in, close)) {
    FERRY_PUSH(in->arena, types, ferry_parse_type(in));
  }
  return types;
}

ferry_ir_type_t ferry_parse_type(ferry_lexer_t *in) {
  if (ferry_lex_accept(in, "!stablehlo.token")) return (ferry_ir_type_t){.form = FERRY_FORM_TOKEN};
  if (!ferry_lex_accept(in, "tuple")) return ferry_parse_tensor_type(in);
  ferry_lex_enter(in);
  ferry_ir_types_t members = parse_type_list(in, "<", ">");
  ferry_lex_leave(in);
  return (ferry_ir_type_t){
      .form = FERRY_FORM_TUPLE, .members = members.items, .member_count = members.count};
}

ferry_ir_types_t ferry_parse_result_types(ferry_lexer_t *in) {
  if (ferry_lex_peek(in) == '(') return parse_type_list(in, "(", ")");
  ferry_ir_types_t types = {0};
  FERRY_PUSH(in->arena, types, ferry_parse_type(in));
  return types;
}

ferry_ir_signature_t ferry_parse_signature(ferry_lexer_t *in) {
  ferry_ir_signature_t signature = {.inputs = parse_type_list(in, "(", ")")};
  ferry_lex_expect(in, "->");
  signature.results = ferry_parse_result_types(in);
  return signature;
}
