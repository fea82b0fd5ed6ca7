// Turns checks into results. What a check expects does not pass through the device if it is a
// constant: a fault that spoiled both sides alike would go unseen.

#include "ir/checks.h"

#include <string.h>

#include "ir/attribute.h"
#include "ir/location.h"
#include "ir/parser/parser.h"

// The custom calls have looser defaults than the operations.
static const ferry_check_info_t defaults[] = {
    {"check.expect_eq", .rule = FERRY_CHECK_EQUAL},
    {"check.expect_eq_const", .rule = FERRY_CHECK_EQUAL},
    {"check.expect_close", .rule = FERRY_CHECK_ULPS, .max_ulps = 1},
    {"check.expect_almost_eq", .rule = FERRY_CHECK_ABSOLUTE, .tolerance = 1e-4},
    {"check.expect_almost_eq_const", .rule = FERRY_CHECK_ABSOLUTE, .tolerance = 1e-4},
    {"@check.expect_eq", .rule = FERRY_CHECK_EQUAL},
    {"@check.expect_close", .rule = FERRY_CHECK_ULPS, .max_ulps = 3},
    {"@check.expect_almost_eq", .rule = FERRY_CHECK_ABSOLUTE, .tolerance = 1e-3},
};

static const ferry_check_info_t *find_defaults(const ferry_ir_op_t *op) {
  bool call = op->code == FERRY_OP_CUSTOM_CALL;
  const char *name = call ? ferry_ir_string(op, "call_target_name") : ferry_op_name(op->code);
  for (size_t i = 0; i < FERRY_COUNT_OF(defaults); i++) {
    const char *known = defaults[i].name;
    if ((*known == '@') == call && strcmp(known + call, name) == 0) return &defaults[i];
  }
  return NULL;
}

bool ferry_ir_is_check(const ferry_ir_op_t *op) { return find_defaults(op); }

// Stores a limit, if the check gives it, as an element of `type`.
static void read_limit(const ferry_ir_module_t *module, const ferry_ir_op_t *op, const char *name,
                       ferry_element_t type, void *limit) {
  const ferry_ir_attribute_t *attribute = ferry_ir_attribute(op, name);
  if (!attribute) return;
  const char *text = attribute->kind == FERRY_ATTRIBUTE_OPAQUE ? attribute->text : "";
  if (attribute->kind == FERRY_ATTRIBUTE_INTEGER) {
    text = ferry_arena_printf(module->arena, "%lld", (long long)attribute->integer);
  }
  if (!ferry_is_digit(*text)) {
    ferry_ir_fail(module, op, FERRY_INVALID_ARGUMENT, "%s must be a number from 0", name);
  }
  ferry_lexer_t in = ferry_lexer(module->arena, module->source_name, text, strlen(text));
  in.counted = in.line_start = in.start;
  in.line = op->line;
  uint64_t bits = ferry_parse_element(&in, type);
  memcpy(limit, &bits, sizeof bits);
}

// The literal that `value` is, in `body` or in the functions that it calls; or NULL.
static const ferry_ir_literal_t *literal_of(const ferry_ir_region_t *body,
                                            const ferry_ir_value_t *value) {
  FERRY_FOREACH (item, body->ops) {
    const ferry_ir_op_t *op = *item;
    for (size_t i = 0; i < op->results.count; i++) {
      if (op->results.items[i] != value) continue;
      if (op->code == FERRY_OP_CONSTANT) return ferry_ir_literal(op, "value");
      if (op->code != FERRY_OP_CALL) return NULL;
      return literal_of(&op->callee->body, ferry_ir_region_results(&op->callee->body).items[i]);
    }
  }
  return NULL;
}

// Nothing has verified a custom call's signature.
static void require_pair(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                         const char *name) {
  ferry_ir_value_t *const *operands = op->operands.items;
  if (op->operands.count != 2 || op->results.count || operands[0]->type.form != FERRY_FORM_TENSOR ||
      !ferry_ir_same_type(operands[0]->type, operands[1]->type)) {
    ferry_ir_fail(module, op, FERRY_INVALID_ARGUMENT,
                  "%s takes two tensors of one type, and has no result", name);
  }
}

static ferry_check_info_t expose(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                                 ferry_check_info_t check, ferry_ir_values_t *results) {
  if (op->code == FERRY_OP_CUSTOM_CALL) require_pair(module, op, check.name);
  check.label = op->location && op->location->name ? op->location->name : "";
  check.line = op->line;
  read_limit(module, op, "min_ulp_difference", FERRY_U64, &check.min_ulps);
  read_limit(module, op, "max_ulp_difference", FERRY_U64, &check.max_ulps);
  read_limit(module, op, "tolerance", FERRY_F64, &check.tolerance);

  ferry_ir_types_t earlier = {0};
  FERRY_FOREACH (result, *results)
    ferry_ir_append_tensors(module->arena, (*result)->type, &earlier);
  check.result = earlier.count;
  FERRY_PUSH(module->arena, *results, op->operands.items[0]);
  const ferry_ir_literal_t *literal = op->operands.count == 1
                                          ? ferry_ir_literal(op, "value")
                                          : literal_of(&module->entry->body, op->operands.items[1]);
  if (literal) {
    check.expected = literal->data ? (const void *)literal->data : "";
    size_t count = literal->splat ? 1 : (size_t)ferry_ir_element_count(literal->type);
    check.expected_size = count * ferry_element_size(literal->type.element);
  } else {
    FERRY_PUSH(module->arena, *results, op->operands.items[1]);
  }
  return check;
}

ferry_ir_checks_t ferry_ir_expose_checks(ferry_ir_module_t *module) {
  ferry_ir_function_t *entry = module->functions.items[module->entry->index];
  ferry_ir_values_t *results = &entry->body.ops.items[entry->body.ops.count - 1]->operands;
  size_t named = results->count;
  ferry_ir_checks_t checks = {0};
  ferry_ir_region_t rest = {.arguments = entry->body.arguments};
  FERRY_FOREACH (op, entry->body.ops) {
    const ferry_check_info_t *check = find_defaults(*op);
    if (check) {
      FERRY_PUSH(module->arena, checks, expose(module, *op, *check, results));
    } else {
      FERRY_PUSH(module->arena, rest.ops, *op);
    }
  }
  entry->body = rest;

  const char **names = FERRY_NEW(module->arena, const char *, results->count);
  for (size_t i = 0; i < results->count; i++) names[i] = i < named ? entry->result_names[i] : "";
  entry->result_names = names;
  return checks;
}
