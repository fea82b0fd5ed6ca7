// Rules for control flow, calls, tuples and tokens.

#include <string.h>

#include "ir/dimensions.h"
#include "ir/verifier/rules.h"

static ferry_ir_types_t types_of(const ferry_verifier_t *v, ferry_ir_values_t values) {
  return ferry_ir_types_of(v->module->arena, values);
}

// A return is checked by what encloses it.
void ferry_verify_nothing(const ferry_verifier_t *v) { (void)v; }

void ferry_verify_identity(const ferry_verifier_t *v) {
  ferry_require_types(v, "the results", v->op->results, types_of(v, v->op->operands));
}

void ferry_verify_call(const ferry_verifier_t *v) {
  const ferry_ir_region_t *body = &v->op->callee->body;
  ferry_require_types(v, "the operands", v->op->operands, types_of(v, body->arguments));
  ferry_require_types(v, "the results", v->op->results, types_of(v, ferry_ir_region_results(body)));
}

void ferry_verify_check(const ferry_verifier_t *v) {
  bool constant = v->op->operands.count == 1;
  ferry_require_operand(
      v, 0, constant ? ferry_ir_literal(v->op, "value")->type : ferry_operand_type(v, 1));
}

void ferry_verify_composite(const ferry_verifier_t *v) {
  ferry_verify_call(v);
  // jax.export wraps CHLO operations like this, and the compiler may take the name at its word.
  const char *name = ferry_ir_string(v->op, "name");
  if (strncmp(name, "chlo.", strlen("chlo.")) != 0) return;
  ferry_ir_op_t wrapped = *v->op;
  for (wrapped.code = 0; wrapped.code < FERRY_OP_COUNT; wrapped.code++) {
    if (strcmp(name, ferry_op_name(wrapped.code)) != 0) continue;
    ferry_verify_op(&(ferry_verifier_t){v->module, &wrapped});
  }
}

static void require_branches(const ferry_verifier_t *v, ferry_element_t selector) {
  ferry_require_operand(v, 0, ferry_ir_scalar_type(selector));
  FERRY_REQUIRE(v, v->op->regions.count, "expected one or more branches");
  ferry_ir_signature_t signature = {.results = types_of(v, v->op->results)};
  for (size_t i = 0; i < v->op->regions.count; i++) ferry_require_region(v, i, signature);
}

void ferry_verify_case(const ferry_verifier_t *v) { require_branches(v, FERRY_I32); }

void ferry_verify_if(const ferry_verifier_t *v) { require_branches(v, FERRY_I1); }

void ferry_verify_while(const ferry_verifier_t *v) {
  ferry_ir_types_t state = types_of(v, v->op->operands), predicate = {0};
  FERRY_PUSH(v->module->arena, predicate, ferry_ir_scalar_type(FERRY_I1));
  ferry_require_region(v, 0, (ferry_ir_signature_t){state, predicate});
  ferry_require_region(v, 1, (ferry_ir_signature_t){state, state});
  ferry_verify_identity(v);
}

// What a scan's body sees of a tensor that is scanned, or makes of one.
static ferry_ir_type_t require_step(const ferry_verifier_t *v, ferry_ir_type_t type,
                                    int64_t length) {
  ferry_dim_set_t scanned = 0;
  int axis = ferry_require_dim(v, "dimension", type.rank, &scanned);
  FERRY_REQUIRE(v, type.dims[axis] == length, "%s should have %" PRId64 " steps along dimension %d",
                ferry_spell(v, type), length, axis);
  ferry_shape_t *shape = FERRY_NEW(v->module->arena, ferry_shape_t, 1);
  ferry_append_dims(shape, type, scanned);
  return ferry_shaped(shape, type.element);
}

void ferry_verify_scan(const ferry_verifier_t *v) {
  ferry_scan_t scan = ferry_ir_scan(v->module, v->op);
  FERRY_REQUIRE(v, scan.length >= 0,
                "expected a result for each carry, and a dimension to scan along");
  int64_t length = ferry_ir_int(v->op, "scan_dim_size", scan.length);
  ferry_ir_signature_t body = {types_of(v, v->op->operands), types_of(v, v->op->results)};
  for (size_t i = 0; i < scan.inputs; i++) {
    body.inputs.items[i] = require_step(v, body.inputs.items[i], length);
  }
  for (size_t i = 0; i < scan.outputs; i++) {
    body.results.items[i] = require_step(v, body.results.items[i], length);
  }
  for (size_t i = 0; i < scan.carries; i++) {
    ferry_require_result(v, scan.outputs + i, ferry_operand_type(v, scan.inputs + i));
  }
  ferry_require_region(v, 0, body);
}

void ferry_verify_tokens(const ferry_verifier_t *v) {
  ferry_ir_type_t token = {.form = FERRY_FORM_TOKEN};
  for (size_t i = 0; i < v->op->operands.count; i++) ferry_require_operand(v, i, token);
  ferry_require_result(v, 0, token);
}

void ferry_verify_tuple(const ferry_verifier_t *v) {
  ferry_ir_types_t members = types_of(v, v->op->operands);
  ferry_require_result(
      v, 0,
      (ferry_ir_type_t){
          .form = FERRY_FORM_TUPLE, .members = members.items, .member_count = members.count});
}

void ferry_verify_get_tuple_element(const ferry_verifier_t *v) {
  ferry_ir_type_t tuple = ferry_operand_type(v, 0);
  int64_t index = ferry_ir_int(v->op, "index", 0);
  FERRY_REQUIRE(v, (size_t)index < tuple.member_count, "%s has no member %" PRId64,
                ferry_spell(v, tuple), index);
  ferry_require_result(v, 0, tuple.members[index]);
}
