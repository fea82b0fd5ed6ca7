// Parses a whole file: the module and its functions, and then resolves what they refer to.

#include "base/file.h"
#include "ir/location.h"
#include "ir/parser/parser.h"

enum { SNIFFED_BYTES = 256 };

// An argument's name is its location's, which an alias may not give until the end of the text.
struct ferry_argument_name {
  const char **name;
  const ferry_ir_location_t *location;
};

// What a function declares about itself, in either syntax.
typedef struct declaration {
  const char *name;
  ferry_parameters_t parameters;
  ferry_ir_types_t results;
  ferry_ir_attributes_t result_attributes;  // a dictionary for each result, or none at all
} declaration_t;

static void refuse_other_formats(ferry_lexer_t *in) {
  static const struct {
    const char *magic;
    const char *advice;
  } formats[] = {
      {"ML\xEFR",
       "this is MLIR bytecode, and Ferry reads text; convert it with stablehlo-opt, or export "
       "with jax.jit(f).lower(...).as_text()"},
      {"\211FERRY",  // after a tab
       "this is a .ferry file, which is compiled already; give the program's text"},
      {"HloModule",
       "this is HLO text, not StableHLO; export with jax.jit(f).lower(...).as_text(), without "
       "compile() or dialect=\"hlo\""},
      {"{ lambda", "this is a jaxpr, not StableHLO; export with jax.jit(f).lower(...).as_text()"},
      {"'module", "this is a Python string, quotes and all; write the text itself to the file"},
      {"\x93NUMPY", "this is a .npy array, not a program; give it with --input @FILE"},
      {"PK\3\4",
       "this is a zip archive, such as a .npz or PyTorch file, not StableHLO text; give a .npz "
       "with --input @FILE"},
      {"\x1F\x8B", "this is compressed with gzip; unpack it first"},
      {FERRY_LFS_MAGIC, "this is " FERRY_LFS_ADVICE},
      {"\xFF\xFE", "this text is UTF-16; save it as UTF-8"},
      {"\xFE\xFF", "this text is UTF-16; save it as UTF-8"},
  };
  const char *start = ferry_lex_here(in);
  for (size_t i = 0; i < FERRY_COUNT_OF(formats); i++) {
    size_t length = strlen(formats[i].magic);
    if ((size_t)(in->end - start) >= length && memcmp(start, formats[i].magic, length) == 0) {
      ferry_lex_invalid(in, start, "%s", formats[i].advice);
    }
  }
  // safetensors has no magic: it starts with the length of a JSON header, in 8 bytes.
  if (in->end - start > 8 && memcmp(start + 4, "\0\0\0\0{", 5) == 0) {
    ferry_lex_invalid(in, start,
                      "this is a safetensors file of arrays, not a program; give it with "
                      "--input @FILE or --checkpoint FILE");
  }
  if (memchr(start, '\0', FERRY_MIN((size_t)(in->end - start), SNIFFED_BYTES))) {
    ferry_lex_invalid(in, start,
                      "this is binary data, such as a serialized export or HLO, and Ferry reads "
                      "UTF-8 text; export with jax.jit(f).lower(...).as_text()");
  }
}

// MLIR prints an alias for a quantized type, and the message should name that.
_Noreturn static void refuse_type_alias(ferry_lexer_t *in) {
  ferry_span_t name = ferry_lex_name(in, '!');
  ferry_lex_expect(in, "=");
  ferry_parse_type(in);
  ferry_lex_unsupported(in, name.start, "the type alias %.*s is not supported", FERRY_SPAN(name));
}

static void skip_dictionary(ferry_parser_t *parser) {
  ferry_parse_dictionary(parser, &(ferry_ir_attributes_t){0});
}

// `() <{properties}>`, which follows the name of a generic operation without operands.
static void parse_generic_opening(ferry_parser_t *parser, ferry_ir_attributes_t *entries) {
  ferry_lex_expect(parser->in, "(");
  ferry_lex_expect(parser->in, ")");
  ferry_parse_properties(parser, entries);
}

// `{attributes} : () -> ()`
static void parse_generic_closing(ferry_parser_t *parser, ferry_ir_attributes_t *entries) {
  ferry_parse_dictionary(parser, entries);
  ferry_lex_expect(parser->in, ":");
  ferry_parse_signature(parser->in);
}

// What follows the arrow: one type, or `(type {attributes}, ...)`.
static void parse_function_results(ferry_parser_t *parser, declaration_t *declared) {
  ferry_lexer_t *in = parser->in;
  if (ferry_lex_peek(in) != '(') {
    declared->results = ferry_parse_result_types(in);
    return;
  }
  for (bool more = ferry_lex_open(in, "(", ")"); more; more = ferry_lex_next(in, ")")) {
    FERRY_PUSH(parser->arena, declared->results, ferry_parse_type(in));
    ferry_ir_attribute_t dictionary = {.kind = FERRY_ATTRIBUTE_DICTIONARY, .children = {0}};
    ferry_parse_dictionary(parser, &dictionary.children);
    FERRY_PUSH(parser->arena, declared->result_attributes, dictionary);
  }
}

static declaration_t parse_custom_function(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  if (!ferry_lex_accept(in, "public")) ferry_lex_accept(in, "private");
  declaration_t declared = {.name = ferry_lex_symbol(in).start};
  for (bool more = ferry_lex_open(in, "(", ")"); more; more = ferry_lex_next(in, ")")) {
    const char *where = ferry_lex_here(in);
    if (ferry_lex_accept(in, "tensor")) {
      ferry_lex_unsupported(in, where, "@%s has no body; external functions are not supported",
                            declared.name);
    }
    FERRY_PUSH(parser->arena, declared.parameters, ferry_parse_parameter(parser));
  }
  if (ferry_lex_accept(in, "->")) parse_function_results(parser, &declared);
  if (ferry_lex_accept(in, "attributes")) skip_dictionary(parser);
  parser->function->body = ferry_parse_region(parser, &declared.parameters);
  return declared;
}

static declaration_t parse_generic_function(ferry_parser_t *parser, const char *where) {
  ferry_lexer_t *in = parser->in;
  declaration_t declared = {0};
  ferry_ir_attribute_t attributes = {.kind = FERRY_ATTRIBUTE_DICTIONARY, .children = {0}};
  parse_generic_opening(parser, &attributes.children);
  ferry_lex_expect(in, "(");
  parser->function->body = ferry_parse_region(parser, &declared.parameters);
  ferry_lex_expect(in, ")");
  parse_generic_closing(parser, &attributes.children);

  declared.name = ferry_ir_text(ferry_ir_child(&attributes, "sym_name"));
  const ferry_ir_attribute_t *type = ferry_ir_child(&attributes, "function_type");
  if (!*declared.name || !type || type->kind != FERRY_ATTRIBUTE_SIGNATURE) {
    ferry_lex_invalid(in, where, "a function needs a sym_name and a function_type");
  }
  ferry_ir_types_t arguments = ferry_ir_types_of(parser->arena, parser->function->body.arguments);
  if (!ferry_ir_same_types(arguments, type->signature->inputs)) {
    ferry_lex_invalid(in, where, "the arguments of @%s are %s, but it declares %s", declared.name,
                      ferry_ir_types_text(parser->arena, arguments),
                      ferry_ir_types_text(parser->arena, type->signature->inputs));
  }
  declared.results = type->signature->results;
  const ferry_ir_attribute_t *list = ferry_ir_child(&attributes, "res_attrs");
  if (list && list->kind == FERRY_ATTRIBUTE_LIST) declared.result_attributes = list->children;
  return declared;
}

// The IR keeps no signature apart from the body, so the two are compared here.
static void check_return(ferry_parser_t *parser, const declaration_t *declared) {
  const ferry_ir_region_t *body = &parser->function->body;
  const ferry_ir_op_t *last = body->ops.items[body->ops.count - 1];
  ferry_ir_types_t returned = ferry_ir_types_of(parser->arena, last->operands);
  if (ferry_ir_same_types(returned, declared->results)) return;
  ferry_ir_fail(parser->module, last, FERRY_INVALID_ARGUMENT, "@%s returns %s, but it declares %s",
                declared->name, ferry_ir_types_text(parser->arena, returned),
                ferry_ir_types_text(parser->arena, declared->results));
}

static void name_signature(ferry_parser_t *parser, const declaration_t *declared) {
  ferry_ir_function_t *function = parser->function;
  function->argument_names = FERRY_NEW(parser->arena, const char *, declared->parameters.count);
  for (size_t i = 0; i < declared->parameters.count; i++) {
    FERRY_PUSH(parser->arena, parser->argument_names,
               (struct ferry_argument_name){&function->argument_names[i],
                                            declared->parameters.items[i].location});
  }
  function->result_names = FERRY_NEW(parser->arena, const char *, declared->results.count);
  for (size_t i = 0; i < declared->results.count; i++) {
    const ferry_ir_attribute_t *dictionary =
        i < declared->result_attributes.count ? &declared->result_attributes.items[i] : NULL;
    function->result_names[i] = ferry_ir_text(ferry_ir_child(dictionary, "jax.result_info"));
  }
}

static void parse_function(ferry_parser_t *parser, const char *where, bool generic) {
  ferry_ir_function_t *function = FERRY_NEW(parser->arena, ferry_ir_function_t, 1);
  parser->function = function;
  declaration_t declared =
      generic ? parse_generic_function(parser, where) : parse_custom_function(parser);
  check_return(parser, &declared);
  name_signature(parser, &declared);

  ferry_ir_function_t **record = ferry_names_intern(parser->arena, &parser->functions,
                                                    ferry_span_of(declared.name), sizeof *record);
  if (*record) ferry_lex_invalid(parser->in, where, "@%s is defined twice", declared.name);
  *record = function;
  function->name = declared.name;
  function->index = (uint32_t)parser->module->functions.count;
  FERRY_PUSH(parser->arena, parser->module->functions, function);
}

// A mesh says how to spread a program over devices, which means nothing on one.
static void skip_mesh(ferry_parser_t *parser, bool generic) {
  if (generic) {
    ferry_ir_attributes_t ignored = {0};
    parse_generic_opening(parser, &ignored);
    parse_generic_closing(parser, &ignored);
  } else {
    ferry_lex_symbol(parser->in);
    ferry_lex_expect(parser->in, "=");
    ferry_lex_skip_group(parser->in);
    skip_dictionary(parser);
  }
}

static void parse_member(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  const char *where = ferry_lex_here(in);
  bool generic = ferry_lex_peek(in) == '"';
  ferry_span_t name = generic ? ferry_lex_raw_string(in) : ferry_lex_word(in);
  if (ferry_span_is(name, "func.func")) {
    parse_function(parser, where, generic);
  } else if (ferry_span_is(name, "sdy.mesh")) {
    skip_mesh(parser, generic);
  } else {
    if (memchr(name.start, '.', name.length)) ferry_find_opcode(parser, name);  // refuses by name
    in->at = where;
    ferry_lex_expected(in, "a function");
  }
  ferry_parse_location(parser);
}

static void parse_members(ferry_parser_t *parser) {
  ferry_lex_expect(parser->in, "{");
  while (!ferry_lex_accept(parser->in, "}")) parse_member(parser);
}

// Returns false if no module is next.
static bool parse_module(ferry_parser_t *parser) {
  ferry_lexer_t *in = parser->in;
  if (ferry_lex_accept(in, "module") || ferry_lex_accept(in, "builtin.module")) {
    if (ferry_lex_peek(in) == '@') ferry_lex_symbol(in);
    if (ferry_lex_accept(in, "attributes")) skip_dictionary(parser);
    parse_members(parser);
  } else if (ferry_lex_accept(in, "\"builtin.module\"")) {
    ferry_ir_attributes_t ignored = {0};
    parse_generic_opening(parser, &ignored);
    ferry_lex_expect(in, "(");
    parse_members(parser);
    ferry_lex_expect(in, ")");
    parse_generic_closing(parser, &ignored);
  } else {
    return false;
  }
  ferry_parse_location(parser);
  return true;
}

static const ferry_ir_function_t *find_function(const ferry_parser_t *parser, const char *name) {
  ferry_ir_function_t **record = ferry_names_find(&parser->functions, ferry_span_of(name));
  return record ? *record : NULL;
}

static const ferry_ir_function_t *resolve(ferry_parser_t *parser, const ferry_ir_op_t *op,
                                          const char *role, const char *name) {
  const ferry_ir_function_t *function = find_function(parser, name);
  if (function) return function;
  ferry_ir_fail(parser->module, op, FERRY_INVALID_ARGUMENT, "the %s @%s is not defined", role,
                name);
}

static void resolve_computations(ferry_parser_t *parser, ferry_ir_op_t *op) {
  const ferry_ir_attribute_t *list = ferry_ir_attribute(op, "called_computations");
  if (!list) return;
  if (list->kind != FERRY_ATTRIBUTE_LIST) {
    ferry_ir_fail(parser->module, op, FERRY_INVALID_ARGUMENT,
                  "called_computations must be a list of functions");
  }
  FERRY_FOREACH (symbol, list->children) {
    FERRY_PUSH(parser->arena, op->computations,
               resolve(parser, op, "called computation", ferry_ir_text(symbol)));
  }
}

static void resolve_calls(ferry_parser_t *parser) {
  FERRY_FOREACH (call, parser->calls) {
    ferry_ir_op_t *op = *call;
    if (op->code == FERRY_OP_CUSTOM_CALL) {
      resolve_computations(parser, op);
    } else {
      const char *field = op->code == FERRY_OP_CALL ? "callee" : "decomposition";
      op->callee = resolve(parser, op, field, ferry_ir_string(op, field));
    }
  }
}

static const ferry_ir_function_t *find_entry(ferry_parser_t *parser) {
  const ferry_ir_module_t *module = parser->module;
  if (module->functions.count == 1) return module->functions.items[0];
  const ferry_ir_function_t *entry = find_function(parser, "main");
  if (entry) return entry;
  ferry_lex_invalid(parser->in, parser->in->start, "%s",
                    module->functions.count ? "there are several functions, and none is @main"
                                            : "the file has no function");
}

ferry_ir_module_t *ferry_ir_parse(ferry_arena_t *arena, const char *source_name, const char *text,
                                  size_t length) {
  ferry_ir_module_t *module = FERRY_NEW(arena, ferry_ir_module_t, 1);
  module->arena = arena;
  module->source_name = ferry_arena_printf(arena, "%s", source_name);
  ferry_lexer_t in = ferry_lexer(arena, module->source_name, length ? text : "", length);
  ferry_parser_t parser = {.arena = arena, .in = &in, .module = module};
  ferry_register_opcodes(&parser);

  refuse_other_formats(&in);
  while (ferry_lex_here(&in) < in.end) {
    if (ferry_lex_peek(&in) == '#') {
      ferry_parse_alias(&parser);
    } else if (ferry_lex_peek(&in) == '!') {
      refuse_type_alias(&in);
    } else if (ferry_lex_peek(&in) == '{' && module->functions.count) {
      ferry_parse_resources(&parser);
    } else if (!parse_module(&parser)) {
      parse_member(&parser);
    }
  }

  ferry_resolve_aliases(&parser);
  ferry_resolve_resources(&parser);
  resolve_calls(&parser);
  FERRY_FOREACH (argument, parser.argument_names) {
    bool named = argument->location && argument->location->name;
    *argument->name = named ? argument->location->name : "";
  }
  module->entry = find_entry(&parser);
  return module;
}
