// From MLIR's many kinds of attribute to a handler's five. What has no counterpart, such as a type
// or a dialect's own attribute, arrives as the string that it was written as.

#include "compiler/attributes.h"

#include <string.h>

#include "exec/plan.h"
#include "ir/attribute.h"

// A splat is written in a few bytes, however many it stands for.
enum { MAX_SPLAT_BYTES = 1 << 24 };

typedef struct {
  const ferry_ir_module_t *module;
  const ferry_ir_op_t *op;
  ferry_arena_t *arena;
} copier_t;

static ferry_attr_t copy_text(const copier_t *c, const char *text, size_t length) {
  char *copy = FERRY_NEW(c->arena, char, length + 1);
  memcpy(copy, text, length);
  return (ferry_attr_t){.kind = FERRY_ATTR_STRING, .count = length, .data = copy};
}

static ferry_attr_t copy_literal(const copier_t *c, ferry_attr_kind_t kind,
                                 const ferry_ir_literal_t *literal) {
  size_t count = (size_t)ferry_ir_element_count(literal->type);
  size_t size = ferry_element_size(literal->type.element);
  if (literal->splat && count * size > MAX_SPLAT_BYTES) {
    ferry_ir_fail(c->module, c->op, FERRY_UNSUPPORTED,
                  "an attribute of the type %s is too large; make it an operand",
                  ferry_ir_type_text(c->module->arena, literal->type));
  }
  uint8_t *data = ferry_arena_alloc(c->arena, count, size);
  for (size_t i = 0; i < count; i++) {
    memcpy(data + i * size, literal->data + (literal->splat ? 0 : i * size), size);
  }
  return (ferry_attr_t){NULL, kind, literal->type.element, count, data};
}

// `index`, and the widths that tensors lack, count as i64.
static ferry_element_t element_named(const char *name) {
  ferry_element_t element = FERRY_I64;
  if (name && strncmp(name, "si", 2) == 0) name++;
  return name && ferry_element_parse(name, strlen(name), &element) ? element : FERRY_I64;
}

// Stores a number as an element. Returns false if it is none that could be one.
static bool store_number(const ferry_ir_attribute_t *number, ferry_element_t element, void *out) {
  ferry_element_kind_t kind = ferry_element_kind(element);
  uint64_t bits;
  if (number->kind == FERRY_ATTRIBUTE_INTEGER || number->kind == FERRY_ATTRIBUTE_BOOL) {
    bits = kind == FERRY_KIND_FLOAT ? ferry_element_from_double(element, (double)number->integer)
                                    : (uint64_t)number->integer;
  } else if (number->number && number->number->type.element == element) {
    bits = ferry_ir_literal_bits(number->number, 0);
  } else {
    return false;
  }
  if (kind == FERRY_KIND_COMPLEX) return false;
  bits &= UINT64_MAX >> (64 - ferry_element_bits(element));
  memcpy(out, &bits, ferry_element_size(element));
  return true;
}

static ferry_attr_t copy_numbers(const copier_t *c, ferry_attr_kind_t kind, ferry_element_t element,
                                 const ferry_ir_attribute_t *numbers, size_t count) {
  size_t size = ferry_element_size(element);
  uint8_t *data = ferry_arena_alloc(c->arena, count, size);
  for (size_t i = 0; i < count; i++) {
    if (store_number(&numbers[i], element, data + i * size)) continue;
    ferry_ir_fail(c->module, c->op, FERRY_INVALID_ARGUMENT,
                  "an attribute of the type %s holds something else", ferry_element_name(element));
  }
  return (ferry_attr_t){NULL, kind, element, count, data};
}

static ferry_attr_t copy_named(const copier_t *c, const ferry_ir_attribute_t *attribute, int depth);

static ferry_attr_t copy_children(const copier_t *c, ferry_attr_kind_t kind,
                                  ferry_ir_attributes_t children, int depth) {
  ferry_attr_t *items = FERRY_NEW(c->arena, ferry_attr_t, children.count);
  for (size_t i = 0; i < children.count; i++) items[i] = copy_named(c, &children.items[i], depth);
  return (ferry_attr_t){.kind = kind, .count = children.count, .data = items};
}

static ferry_attr_t copy_value(const copier_t *c, const ferry_ir_attribute_t *from, int depth) {
  switch (from->kind) {
    case FERRY_ATTRIBUTE_BOOL:
      return copy_numbers(c, FERRY_ATTR_SCALAR, FERRY_I1, from, 1);
    case FERRY_ATTRIBUTE_INTEGER:
      return copy_numbers(c, FERRY_ATTR_SCALAR, element_named(from->tag), from, 1);
    case FERRY_ATTRIBUTE_ARRAY:
      return copy_numbers(c, FERRY_ATTR_ARRAY, element_named(from->tag), from->children.items,
                          from->children.count);
    case FERRY_ATTRIBUTE_DENSE:
      return copy_literal(c, FERRY_ATTR_ARRAY, from->literal);
    case FERRY_ATTRIBUTE_LIST:
      return copy_children(c, FERRY_ATTR_LIST, from->children, depth + 1);
    case FERRY_ATTRIBUTE_DICTIONARY:
    case FERRY_ATTRIBUTE_DIMENSIONS:
      return copy_children(c, FERRY_ATTR_DICTIONARY, from->children, depth + 1);
    case FERRY_ATTRIBUTE_SIGNATURE: {
      ferry_arena_t *arena = c->module->arena;
      const char *text =
          ferry_arena_printf(arena, "%s -> %s", ferry_ir_types_text(arena, from->signature->inputs),
                             ferry_ir_types_text(arena, from->signature->results));
      return copy_text(c, text, strlen(text));
    }
    case FERRY_ATTRIBUTE_STRING:
    case FERRY_ATTRIBUTE_SYMBOL:
    case FERRY_ATTRIBUTE_ENUM:
    case FERRY_ATTRIBUTE_OPAQUE:
      break;
  }
  const ferry_ir_literal_t *number = from->number;
  if (!number) return copy_text(c, from->text, from->length);
  return copy_literal(c, number->type.rank ? FERRY_ATTR_ARRAY : FERRY_ATTR_SCALAR, number);
}

static ferry_attr_t copy_named(const copier_t *c, const ferry_ir_attribute_t *attribute,
                               int depth) {
  if (depth >= FERRY_MAX_CALL_DEPTH) {
    ferry_ir_fail(c->module, c->op, FERRY_UNSUPPORTED, "its attributes nest more than %d deep",
                  FERRY_MAX_CALL_DEPTH);
  }
  ferry_attr_t copy = copy_value(c, attribute, depth);
  copy.name = ferry_arena_printf(c->arena, "%s", attribute->name ? attribute->name : "");
  return copy;
}

// Whether Ferry has acted on it, or it says nothing.
static bool is_spent(const ferry_ir_attribute_t *attribute) {
  static const char *const names[] = {
      "api_version",     "call_target_name",       "called_computations", "has_side_effect",
      "operand_layouts", "output_operand_aliases", "result_layouts",
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(names); i++) {
    if (strcmp(attribute->name, names[i]) == 0) return true;
  }
  return strcmp(attribute->name, "backend_config") == 0 &&
         attribute->kind == FERRY_ATTRIBUTE_STRING && attribute->length == 0;
}

// JAX puts the dictionary under the second name.
static bool is_configuration(const ferry_ir_attribute_t *attribute) {
  return attribute->kind == FERRY_ATTRIBUTE_DICTIONARY &&
         (strcmp(attribute->name, "backend_config") == 0 ||
          strcmp(attribute->name, "mhlo.backend_config") == 0);
}

ferry_attr_t copy_attributes(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                             ferry_arena_t *arena) {
  ferry_ir_attributes_t entries = {0};
  FERRY_FOREACH (attribute, op->attributes->children) {
    if (!is_configuration(attribute)) continue;
    FERRY_FOREACH (entry, attribute->children) FERRY_PUSH(module->arena, entries, *entry);
  }
  FERRY_FOREACH (attribute, op->attributes->children) {
    if (is_configuration(attribute) || is_spent(attribute)) continue;
    FERRY_PUSH(module->arena, entries, *attribute);
  }
  ferry_attr_t all =
      copy_children(&(copier_t){module, op, arena}, FERRY_ATTR_DICTIONARY, entries, 1);
  all.name = "";
  return all;
}
