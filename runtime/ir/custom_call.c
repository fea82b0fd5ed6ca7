// Reads and checks a custom call's layouts and aliases, and takes its computations out of a module.

#include "ir/custom_call.h"

#include "ir/attribute.h"
#include "ir/verifier/rules.h"

// --- Layouts ---

// The tensors and the tokens, each of which has an entry in a list of layouts.
static void append_leaves(ferry_arena_t *arena, ferry_ir_type_t type, ferry_ir_types_t *leaves) {
  if (type.form != FERRY_FORM_TUPLE) FERRY_PUSH(arena, *leaves, type);
  for (size_t i = 0; i < type.member_count; i++) append_leaves(arena, type.members[i], leaves);
}

// Row-major if `given` is NULL.
static const int64_t *read_layout(const ferry_verifier_t *v, const char *name,
                                  const ferry_ir_attribute_t *given, ferry_ir_type_t type) {
  int64_t layout[FERRY_MAX_INTS];
  for (int d = 0; d < type.rank; d++) layout[d] = type.rank - 1 - d;
  if (given) {
    ferry_ir_attribute_t indices = {.kind = FERRY_ATTRIBUTE_DENSE, .literal = given->number};
    bool valid = ferry_ir_flatten(given->number ? &indices : given, layout) == type.rank;
    ferry_dim_set_t seen = 0;
    for (int d = 0; valid && d < type.rank; d++) {
      valid = layout[d] >= 0 && layout[d] < type.rank && !ferry_has_dim(seen, layout[d]);
      if (valid) seen |= 1U << layout[d];
    }
    FERRY_REQUIRE(v, valid, "%s must name each dimension of %s once", name, ferry_spell(v, type));
  }
  return ferry_arena_copy(v->module->arena, layout, type.rank, sizeof *layout);
}

static ferry_ir_call_tensors_t read_tensors(const ferry_verifier_t *v, ferry_ir_values_t values,
                                            const char *name, bool *has_token) {
  ferry_arena_t *arena = v->module->arena;
  ferry_ir_types_t leaves = {0};
  FERRY_FOREACH (value, values) append_leaves(arena, (*value)->type, &leaves);
  const ferry_ir_attribute_t *layouts = ferry_ir_attribute(v->op, name);
  FERRY_REQUIRE(v,
                !layouts || (layouts->kind == FERRY_ATTRIBUTE_LIST &&
                             layouts->children.count == leaves.count),
                "%s must be a list of %zu", name, leaves.count);
  ferry_ir_call_tensors_t tensors = {0};
  for (size_t i = 0; i < leaves.count; i++) {
    ferry_ir_type_t type = leaves.items[i];
    *has_token |= type.form == FERRY_FORM_TOKEN;
    if (type.form == FERRY_FORM_TOKEN) continue;
    const int64_t *layout =
        read_layout(v, name, layouts ? &layouts->children.items[i] : NULL, type);
    FERRY_PUSH(arena, tensors, (ferry_ir_call_tensor_t){.type = type, .layout = layout});
  }
  return tensors;
}

// --- Aliases ---

// A part of the operands or the results, and the number of tensors that come before it.
typedef struct {
  ferry_ir_type_t type;
  size_t first;
} part_t;

static size_t count_tensors(const ferry_verifier_t *v, ferry_ir_type_t type) {
  ferry_ir_types_t tensors = {0};
  ferry_ir_append_tensors(v->module->arena, type, &tensors);
  return tensors.count;
}

static part_t as_tuple(const ferry_verifier_t *v, ferry_ir_values_t values) {
  ferry_ir_types_t types = ferry_ir_types_of(v->module->arena, values);
  return (part_t){{.form = FERRY_FORM_TUPLE, .members = types.items, .member_count = types.count},
                  0};
}

static part_t enter(const ferry_verifier_t *v, part_t part, int64_t index) {
  FERRY_REQUIRE(v, (uint64_t)index < part.type.member_count,
                "an alias names member %" PRId64 " of %s", index, ferry_spell(v, part.type));
  for (int64_t i = 0; i < index; i++) part.first += count_tensors(v, part.type.members[i]);
  return (part_t){part.type.members[index], part.first};
}

static part_t follow(const ferry_verifier_t *v, part_t part, const ferry_ir_attribute_t *path) {
  int64_t indices[FERRY_MAX_INTS];
  int count = path ? ferry_ir_flatten(path, indices) : 0;
  FERRY_REQUIRE(v, count >= 0, "%s must be a list of integers", path->name);
  for (int i = 0; i < count; i++) part = enter(v, part, indices[i]);
  return part;
}

static void read_alias(const ferry_verifier_t *v, const ferry_ir_attribute_t *alias,
                       ferry_ir_call_t *call) {
  const ferry_ir_attribute_t *index = ferry_ir_child(alias, "operand_index");
  FERRY_REQUIRE(v, index && index->kind == FERRY_ATTRIBUTE_INTEGER,
                "an alias needs an operand_index");
  part_t operand = follow(v, enter(v, as_tuple(v, v->op->operands), index->integer),
                          ferry_ir_child(alias, "operand_tuple_indices"));
  part_t result = as_tuple(v, v->op->results);
  if (v->op->results.count == 1) result = enter(v, result, 0);
  result = follow(v, result, ferry_ir_child(alias, "output_tuple_indices"));
  FERRY_REQUIRE(v, ferry_ir_same_type(operand.type, result.type), "%s cannot be an alias of %s",
                ferry_spell(v, result.type), ferry_spell(v, operand.type));

  size_t count = count_tensors(v, result.type), position = 0;
  FERRY_FOREACH (tensor, call->results) {
    size_t member = position++ - result.first;  // unsigned, so those before the part are large
    bool same_operand = tensor->operand - operand.first < count;
    FERRY_REQUIRE(v, !tensor->aliased || (member >= count && !same_operand),
                  "a tensor is in two aliases");
    if (member >= count) continue;
    tensor->aliased = true;
    tensor->operand = operand.first + member;
  }
}

const ferry_ir_call_t *ferry_ir_call(const ferry_ir_module_t *module, const ferry_ir_op_t *op) {
  const ferry_verifier_t *v = &(ferry_verifier_t){module, op};
  ferry_ir_call_t *call = FERRY_NEW(module->arena, ferry_ir_call_t, 1);
  call->op = op;
  call->target = ferry_ir_string(op, "call_target_name");
  call->operands = read_tensors(v, op->operands, "operand_layouts", &call->has_effect);
  call->results = read_tensors(v, op->results, "result_layouts", &call->has_effect);
  call->has_effect |= ferry_ir_int(op, "has_side_effect", false) || !call->results.count;

  const ferry_ir_attribute_t *aliases = ferry_ir_attribute(op, "output_operand_aliases");
  if (!aliases) return call;
  FERRY_REQUIRE(v, aliases->kind == FERRY_ATTRIBUTE_LIST, "output_operand_aliases must be a list");
  FERRY_FOREACH (alias, aliases->children) read_alias(v, alias, call);
  return call;
}

void ferry_verify_custom_call(const ferry_verifier_t *v) { ferry_ir_call(v->module, v->op); }

// --- Computations ---

static void add_callees(ferry_ir_module_t *module, const ferry_ir_region_t *region);

// A copy keeps its original's index.
static void add_function(ferry_ir_module_t *module, const ferry_ir_function_t *function) {
  FERRY_FOREACH (added, module->functions) {
    if ((*added)->index == function->index) return;
  }
  FERRY_PUSH(module->arena, module->functions,
             ferry_arena_copy(module->arena, function, 1, sizeof *function));
  add_callees(module, &function->body);
}

static void add_callees(ferry_ir_module_t *module, const ferry_ir_region_t *region) {
  FERRY_FOREACH (op, region->ops) {
    if ((*op)->callee) add_function(module, (*op)->callee);
    FERRY_FOREACH (computation, (*op)->computations) add_function(module, *computation);
    FERRY_FOREACH (inner, (*op)->regions) add_callees(module, inner);
  }
}

// No function that it calls is named @main, since that would be a recursion.
const ferry_ir_module_t *ferry_ir_extract(const ferry_ir_module_t *module,
                                          const ferry_ir_function_t *computation) {
  ferry_ir_module_t *own = FERRY_NEW(module->arena, ferry_ir_module_t, 1);
  *own = (ferry_ir_module_t){.arena = module->arena, .source_name = module->source_name};
  add_function(own, computation);
  own->functions.items[0]->name = "main";
  own->entry = own->functions.items[0];
  return own;
}
