// Verifies a module: each operation against its row of the table, and the graph of calls.

#include <string.h>

#include "ir/attribute.h"
#include "ir/op_table.h"
#include "ir/verifier/verifier.h"

static void check_count(const ferry_verifier_t *v, const char *what, int expected, size_t actual) {
  FERRY_REQUIRE(v, expected == FERRY_VARIADIC || (size_t)expected == actual,
                "expected %d %s%s, found %zu", expected, what, expected == 1 ? "" : "s", actual);
}

static void check_tensors(const ferry_verifier_t *v, ferry_ir_values_t values) {
  FERRY_FOREACH (value, values) {
    FERRY_REQUIRE(v, (*value)->type.form == FERRY_FORM_TENSOR, "expected a tensor, found %s",
                  ferry_spell(v, (*value)->type));
  }
}

static void check_field(const ferry_verifier_t *v, const ferry_field_t *field) {
  const ferry_ir_attribute_t *attribute = ferry_ir_attribute(v->op, field->name);
  FERRY_REQUIRE(v, attribute || !field->required, "the attribute %s is missing", field->name);
  if (!attribute) return;

  bool dense = attribute->kind == FERRY_ATTRIBUTE_DENSE;
  int64_t items[FERRY_MAX_INTS];
  int count = 0;
  switch (field->kind) {
    case FERRY_FIELD_TEXT:
      FERRY_REQUIRE(v, *ferry_ir_text(attribute), "%s must be a name", field->name);
      break;
    case FERRY_FIELD_DENSE:
      FERRY_REQUIRE(v, dense, "%s must be dense<...>", field->name);
      break;
    case FERRY_FIELD_FLOAT:
      FERRY_REQUIRE(v,
                    attribute->number &&
                        ferry_element_kind(attribute->number->type.element) == FERRY_KIND_FLOAT,
                    "%s must be a float", field->name);
      break;
    case FERRY_FIELD_BOOL:
    case FERRY_FIELD_INT:
      FERRY_REQUIRE(
          v, attribute->kind == FERRY_ATTRIBUTE_INTEGER || attribute->kind == FERRY_ATTRIBUTE_BOOL,
          "%s must be %s", field->name,
          field->kind == FERRY_FIELD_INT ? "an integer" : "a boolean");
      items[count++] = attribute->integer;
      break;
    case FERRY_FIELD_PAIRS:
      FERRY_REQUIRE(
          v, dense && attribute->literal->type.rank == 2 && attribute->literal->type.dims[1] == 2,
          "%s must be a tensor of two columns", field->name);
      __attribute__((fallthrough));
    case FERRY_FIELD_INTS:
    case FERRY_FIELD_BOOLS:
      count = ferry_ir_flatten(attribute, items);
      FERRY_REQUIRE(v, count >= 0, "%s must be a list of at most %d integers", field->name,
                    FERRY_MAX_INTS);
      break;
  }
  for (int i = 0; i < count; i++) {
    if (items[i] >= -FERRY_MAX_SIZE && items[i] <= FERRY_MAX_SIZE) continue;
    ferry_reject(v, FERRY_UNSUPPORTED, "%s holds %" PRId64 ", but must be under 2^48 in magnitude",
                 field->name, items[i]);
  }
}

// Dimension numbers leave out their empty lists, so a misspelt one would pass for empty.
static void check_spelling(const ferry_verifier_t *v, const ferry_field_t *fields) {
  FERRY_FOREACH (group, v->op->attributes->children) {
    if (group->kind != FERRY_ATTRIBUTE_DIMENSIONS) continue;
    FERRY_FOREACH (child, group->children) {
      const ferry_field_t *field = fields;
      while (field->name && strcmp(field->name, child->name) != 0) field++;
      FERRY_REQUIRE(v, field->name, "%s has no field %s", group->name, child->name);
    }
  }
}

void ferry_verify_op(const ferry_verifier_t *v) {
  const ferry_ir_op_t *op = v->op;
  const ferry_op_info_t *info = ferry_op_info(op->code);
  check_count(v, "operand", info->operands, op->operands.count);
  check_count(v, "result", info->results, op->results.count);
  check_count(v, "region", info->regions, op->regions.count);
  if (!(info->kinds & FERRY_TAKES_TUPLES)) {
    check_tensors(v, op->operands);
    check_tensors(v, op->results);
  }
  FERRY_FOREACH (operand, op->operands) {
    ferry_element_t element = (*operand)->type.element;
    FERRY_REQUIRE(v, info->kinds >> ferry_element_kind(element) & 1,
                  "it is not defined for %s elements", ferry_element_name(element));
  }
  if (info->fields && op->attributes) check_spelling(v, info->fields);
  for (const ferry_field_t *field = info->fields; field && field->name; field++) {
    check_field(v, field);
  }
  info->verify(v);
}

// The height of a region is how deep regions nest in it once every call is inlined, itself
// included. Bounding it bounds the stack of this walk, and of any later one.
enum { UNVISITED = 0, IN_PROGRESS = -1 };

typedef struct walk {
  const ferry_ir_module_t *module;
  int *heights;  // of each function's body
} walk_t;

static int visit_region(const walk_t *walk, const ferry_ir_region_t *region, int depth);

static int visit_function(const walk_t *walk, const ferry_ir_function_t *function, int depth) {
  int *height = &walk->heights[function->index];
  if (*height == UNVISITED) {
    *height = IN_PROGRESS;
    *height = visit_region(walk, &function->body, depth);
  }
  return *height;
}

static void check_depth(const ferry_verifier_t *v, int depth) {
  if (depth <= FERRY_MAX_NESTING) return;
  ferry_reject(v, FERRY_UNSUPPORTED, "calls and regions nest more than %d levels deep",
               FERRY_MAX_NESTING);
}

// Gives the callee's height, or `least` if that is more.
static int visit_callee(const walk_t *walk, const ferry_verifier_t *v,
                        const ferry_ir_function_t *callee, int depth, int least) {
  int height = visit_function(walk, callee, depth + 1);
  if (height == IN_PROGRESS) {
    ferry_reject(v, FERRY_UNSUPPORTED, "@%s is recursive; write it as a loop", callee->name);
  }
  check_depth(v, depth + height);
  return FERRY_MAX(height, least);
}

static int visit_region(const walk_t *walk, const ferry_ir_region_t *region, int depth) {
  int inner = 0;
  FERRY_FOREACH (item, region->ops) {
    const ferry_ir_op_t *op = *item;
    ferry_verifier_t v = {walk->module, op};
    check_depth(&v, depth);
    ferry_verify_op(&v);
    FERRY_FOREACH (nested, op->regions) {
      int height = visit_region(walk, nested, depth + 1);
      inner = FERRY_MAX(inner, height);
    }
    if (op->callee) inner = visit_callee(walk, &v, op->callee, depth, inner);
    FERRY_FOREACH (callee, op->computations) inner = visit_callee(walk, &v, *callee, depth, inner);
  }
  return inner + 1;
}

void ferry_ir_verify(const ferry_ir_module_t *module) {
  walk_t walk = {module, FERRY_NEW(module->arena, int, module->functions.count)};
  FERRY_FOREACH (function, module->functions) visit_function(&walk, *function, 1);
}
