// Parses constant tensors: splats, nested lists, hexadecimal blobs, and resources.

#include <inttypes.h>

#include "ir/parser/parser.h"

// torch-mlir's weights come after the module, and each opens with its alignment.
enum { RESOURCE_HEADER_SIZE = 4 };

typedef struct blob {
  const uint8_t *bytes;
  size_t size;
} blob_t;

struct ferry_resource_use {
  const char *where;
  ferry_span_t name;
  ferry_ir_literal_t *literal;
};

// Decodes "0x...", less its first `skip` bytes.
static blob_t parse_blob(ferry_lexer_t *in, size_t skip) {
  const char *where = ferry_lex_here(in);
  ferry_span_t text = ferry_lex_raw_string(in);
  if (text.length < 2 + 2 * skip || text.length % 2 || memcmp(text.start, "0x", 2) != 0) {
    ferry_lex_invalid(in, where, "expected \"0x\" and then whole bytes in hexadecimal");
  }
  const uint8_t *digits = (const uint8_t *)text.start + 2 + 2 * skip;
  size_t size = text.length / 2 - 1 - skip;
  uint8_t *bytes = FERRY_NEW(in->arena, uint8_t, size);
  for (size_t i = 0; i < size; i++, digits += 2) {
    int high = ferry_hex_digits[digits[0]] - 1, low = ferry_hex_digits[digits[1]] - 1;
    if ((high | low) < 0) {
      ferry_lex_invalid(in, (const char *)digits + (high >= 0), "expected a hexadecimal digit");
    }
    bytes[i] = (uint8_t)(high << 4 | low);
  }
  return (blob_t){bytes, size};
}

// Gives one byte, 0 or 1, for each boolean. Older versions of MLIR pack eight into a byte.
static blob_t unpack_booleans(ferry_arena_t *arena, blob_t blob, size_t count) {
  bool splat = blob.size == 1 && (blob.bytes[0] <= 1 || blob.bytes[0] == 0xFF);
  bool packed = !splat && blob.size != count && blob.size == (count + 7) / 8;
  size_t size = packed ? count : blob.size;
  uint8_t *bytes = FERRY_NEW(arena, uint8_t, size);
  for (size_t i = 0; i < size; i++) {
    bytes[i] = packed ? blob.bytes[i / 8] >> i % 8 & 1 : blob.bytes[i] != 0;
  }
  return (blob_t){bytes, size};
}

static void fill_from_blob(ferry_lexer_t *in, const char *where, ferry_ir_literal_t *literal,
                           blob_t blob) {
  size_t count = ferry_ir_element_count(literal->type);
  size_t size = ferry_element_size(literal->type.element);
  if (literal->type.element == FERRY_I1) blob = unpack_booleans(in->arena, blob, count);
  if (blob.size != size && blob.size != count * size) {
    ferry_lex_invalid(in, where, "the constant has %zu bytes, but %s takes %zu", blob.size,
                      ferry_ir_type_text(in->arena, literal->type), count * size);
  }
  literal->splat = blob.size == size;
  literal->data = blob.bytes;
}

static uint8_t *parse_part(ferry_lexer_t *in, ferry_element_t part, uint8_t *out) {
  uint64_t bits = ferry_parse_element(in, part);
  return mempcpy(out, &bits, ferry_element_size(part));
}

// A number, or `(real, imaginary)`.
static uint8_t *parse_scalar(ferry_lexer_t *in, ferry_element_t element, uint8_t *out) {
  ferry_element_t part = ferry_element_part(element);
  if (part == element) return parse_part(in, part, out);
  ferry_lex_expect(in, "(");
  out = parse_part(in, part, out);
  ferry_lex_expect(in, ",");
  out = parse_part(in, part, out);
  ferry_lex_expect(in, ")");
  return out;
}

// Reads dimensions `d` and up into `out`, and returns the end of what it stored.
static uint8_t *parse_nested(ferry_lexer_t *in, ferry_ir_type_t type, int d, uint8_t *out) {
  if (d == type.rank) return parse_scalar(in, type.element, out);
  const char *where = ferry_lex_here(in);
  int64_t count = 0;
  bool more = ferry_lex_open(in, "[", "]");
  for (; more && count < type.dims[d]; more = ferry_lex_next(in, "]"), count++) {
    out = parse_nested(in, type, d + 1, out);
  }
  if (more || count < type.dims[d]) {
    ferry_lex_invalid(in, where, "this list is too %s: dimension %d of %s has size %" PRId64,
                      more ? "long" : "short", d, ferry_ir_type_text(in->arena, type),
                      type.dims[d]);
  }
  return out;
}

static void parse_elements(ferry_lexer_t *in, ferry_ir_literal_t *literal, size_t text_length) {
  ferry_ir_type_t type = literal->type;
  size_t count = ferry_ir_element_count(type);
  char first = ferry_lex_peek(in);
  literal->splat = first != '[' && first != '>';
  // Checked before allocating, so that a few bytes of text cannot ask for terabytes.
  if (!literal->splat && count > text_length / 2) {
    ferry_lex_invalid(in, in->at, "the constant has too few elements for %s",
                      ferry_ir_type_text(in->arena, type));
  }
  uint8_t *data =
      ferry_arena_alloc(in->arena, literal->splat ? 1 : count, ferry_element_size(type.element));
  literal->data = data;
  if (first == '>' && count == 0) return;
  parse_nested(in, literal->splat ? ferry_ir_scalar_type(type.element) : type, 0, data);
}

static const ferry_ir_literal_t *parse_dense(ferry_lexer_t *in,
                                             ferry_ir_type_t (*parse_type)(ferry_lexer_t *)) {
  // The elements come first, but mean nothing without the type, so read that and go back.
  const char *elements = ferry_lex_here(in);
  ferry_lex_skip_group(in);
  size_t text_length = ferry_lex_since(in, elements).length;
  ferry_lex_expect(in, ":");
  ferry_ir_literal_t *literal = FERRY_NEW(in->arena, ferry_ir_literal_t, 1);
  literal->type = parse_type(in);
  const char *end = in->at;

  in->at = elements;
  ferry_lex_expect(in, "<");
  if (ferry_lex_peek(in) == '"') {
    fill_from_blob(in, elements, literal, parse_blob(in, 0));
  } else {
    parse_elements(in, literal, text_length);
  }
  ferry_lex_expect(in, ">");
  in->at = end;
  return literal;
}

const ferry_ir_literal_t *ferry_parse_dense(ferry_lexer_t *in) {
  return parse_dense(in, ferry_parse_tensor_type);
}

const ferry_ir_literal_t *ferry_parse_dense_indices(ferry_lexer_t *in) {
  return parse_dense(in, ferry_parse_indices_type);
}

const ferry_ir_literal_t *ferry_parse_dense_resource(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_lex_expect(in, "<");
  struct ferry_resource_use use = {.where = ferry_lex_here(in)};
  use.name = ferry_lex_key(in);
  if (ferry_span_is(use.name, "__elided__")) {
    ferry_lex_invalid(in, use.where,
                      "this constant's data was elided when the program was printed; print it "
                      "again with no limit on the size of constants");
  }
  ferry_lex_expect(in, ">");
  ferry_lex_expect(in, ":");
  use.literal = FERRY_NEW(parser->arena, ferry_ir_literal_t, 1);
  use.literal->type = ferry_parse_tensor_type(in);
  FERRY_PUSH(parser->arena, parser->resource_uses, use);
  return use.literal;
}

// Reads `key: value` entries up to `close`. It follows the keys of `path` down to the blobs.
static void parse_resource_group(ferry_parser_t *parser, const char *open, const char *close,
                                 const char *const *path) {
  ferry_lexer_t *in = parser->in;
  for (bool more = ferry_lex_open(in, open, close); more; more = ferry_lex_next(in, close)) {
    ferry_span_t key = ferry_lex_key(in);
    ferry_lex_expect(in, ":");
    if (!*path) {
      blob_t *blob = ferry_names_intern(parser->arena, &parser->resources, key, sizeof *blob);
      *blob = parse_blob(in, RESOURCE_HEADER_SIZE);
    } else if (ferry_span_is(key, *path)) {
      parse_resource_group(parser, "{", "}", path + 1);
    } else {
      ferry_lex_skip_group(in);
    }
  }
}

void ferry_parse_resources(ferry_parser_t *parser) {
  static const char *const path[] = {"dialect_resources", "builtin", NULL};
  parse_resource_group(parser, "{-#", "#-}", path);
}

void ferry_resolve_resources(ferry_parser_t *parser) {
  FERRY_FOREACH (use, parser->resource_uses) {
    const blob_t *blob = ferry_names_find(&parser->resources, use->name);
    if (!blob) {
      ferry_lex_invalid(parser->in, use->where,
                        "the file has no data for the resource '%.*s'; it belongs in a "
                        "{-# ... #-} section after the module",
                        FERRY_SPAN(use->name));
    }
    fill_from_blob(parser->in, use->where, use->literal, *blob);
  }
}
