// Parses loc(...) and its aliases, keeping the outermost name and the most telling frame.

#include <string.h>

#include "ir/location.h"
#include "ir/parser/parser.h"

typedef struct alias {
  ferry_ir_location_t location;
  bool defined;
} alias_t;

static ferry_ir_location_t parse_nested(ferry_parser_t *parser);

static ferry_ir_frame_t better_frame(ferry_ir_frame_t inner, ferry_ir_frame_t outer) {
  return outer.owner > inner.owner ? outer : inner;
}

static uint32_t parse_coordinate(ferry_lexer_t *in) {
  int64_t value = ferry_lex_digits(in);
  return (uint32_t)FERRY_MIN(value, UINT32_MAX);
}

// What follows `"file":`, which is `3`, `3:8`, `3:8 to :20` or `3:8 to 4:2`.
static ferry_ir_frame_t parse_frame(ferry_lexer_t *in, const char *file) {
  ferry_ir_frame_t frame = {.owner = ferry_frame_owner(file), .file = file};
  frame.line = parse_coordinate(in);
  if (ferry_lex_accept(in, ":")) frame.column = parse_coordinate(in);
  if (ferry_lex_accept(in, "to")) {
    if (ferry_lex_peek(in) != ':') parse_coordinate(in);
    ferry_lex_expect(in, ":");
    parse_coordinate(in);
  }
  return frame;
}

static ferry_ir_location_t parse_any(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_ir_location_t location = {0};
  if (ferry_lex_peek(in) == '#') {
    // As in MLIR, only a location that is nothing but an alias may precede its definition.
    ferry_span_t name = ferry_lex_name(in, '#');
    const alias_t *alias = ferry_names_find(&parser->aliases, name);
    if (!alias || !alias->defined) {
      ferry_lex_invalid(in, name.start, "%.*s must be defined before it is used here",
                        FERRY_SPAN(name));
    }
    location = alias->location;
  } else if (ferry_lex_peek(in) == '"') {
    const char *text = ferry_lex_string(in).start;
    if (ferry_lex_accept(in, ":")) return (ferry_ir_location_t){.frame = parse_frame(in, text)};
    location.name = text;
    if (ferry_lex_accept(in, "(")) {
      location.frame = parse_nested(parser).frame;
      ferry_lex_expect(in, ")");
    }
  } else if (ferry_lex_accept(in, "callsite")) {
    ferry_lex_expect(in, "(");
    location.frame = parse_nested(parser).frame;
    ferry_lex_expect(in, "at");
    location.frame = better_frame(location.frame, parse_nested(parser).frame);
    ferry_lex_expect(in, ")");
  } else if (ferry_lex_accept(in, "fused")) {
    if (ferry_lex_peek(in) == '<') ferry_lex_skip_group(in);
    for (bool more = ferry_lex_open(in, "[", "]"); more; more = ferry_lex_next(in, "]")) {
      location.frame = better_frame(location.frame, parse_nested(parser).frame);
    }
  } else if (!ferry_lex_accept(in, "unknown")) {
    ferry_lex_expected(in, "a location");
  }
  return location;
}

static ferry_ir_location_t parse_nested(ferry_parser_t *parser) {
  ferry_lex_enter(parser->in);
  ferry_ir_location_t location = parse_any(parser);
  ferry_lex_leave(parser->in);
  return location;
}

const ferry_ir_location_t *ferry_parse_location(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  if (!ferry_lex_accept(in, "loc")) return NULL;
  ferry_lex_expect(in, "(");
  ferry_ir_location_t *location;
  if (ferry_lex_peek(in) == '#') {
    ferry_span_t name = ferry_lex_name(in, '#');
    alias_t *alias = ferry_names_intern(parser->arena, &parser->aliases, name, sizeof *alias);
    if (!alias->defined) FERRY_PUSH(parser->arena, parser->early_aliases, name);
    location = &alias->location;
  } else {
    location = FERRY_NEW(parser->arena, ferry_ir_location_t, 1);
    *location = parse_nested(parser);
  }
  ferry_lex_expect(in, ")");
  return location;
}

void ferry_parse_alias(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  ferry_span_t name = ferry_lex_name(in, '#');
  alias_t *alias = ferry_names_intern(parser->arena, &parser->aliases, name, sizeof *alias);
  if (alias->defined) ferry_lex_invalid(in, name.start, "%.*s is defined twice", FERRY_SPAN(name));
  ferry_lex_expect(in, "=");
  if (!ferry_lex_accept(in, "loc")) {
    char next = ferry_lex_peek(in);  // nothing, or a part of "loc", if the file is truncated
    if (name.length >= 4 && memcmp(name.start, "#loc", 4) == 0 && next && next != 'l') {
      ferry_lex_unsupported(in, name.start,
                            "these locations are in a form that only people can read; print the "
                            "program again without pretty_debug_info=True");
    }
    ferry_parse_attribute(parser);  // tells a truncated file from a valid alias
    ferry_lex_unsupported(in, name.start,
                          "the alias %.*s is not supported, as it is not a location; write its "
                          "value where it is used",
                          FERRY_SPAN(name));
  }
  ferry_lex_expect(in, "(");
  *alias = (alias_t){parse_nested(parser), .defined = true};
  ferry_lex_expect(in, ")");
}

void ferry_resolve_aliases(ferry_parser_t *parser) {
  FERRY_FOREACH (name, parser->early_aliases) {
    const alias_t *alias = ferry_names_find(&parser->aliases, *name);
    if (!alias->defined) {
      ferry_lex_invalid(parser->in, name->start, "%.*s is never defined; is the file cut short?",
                        FERRY_SPAN(*name));
    }
  }
}
