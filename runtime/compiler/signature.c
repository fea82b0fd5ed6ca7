// What a caller is told of a program's arguments and results. They are the entry function's own
// tensors, so a complex one is still complex, though the graph sees it as pairs of reals.

#include <string.h>

#include "compiler/passes.h"
#include "ir/type.h"

typedef FERRY_LIST(ferry_tensor_info_t) tensor_infos_t;

ferry_tensor_info_t describe_tensor(ferry_ir_type_t type, const char *name, ferry_arena_t *arena) {
  return (ferry_tensor_info_t){
      ferry_arena_strndup(arena, name, strlen(name)), type.element, (uint32_t)type.rank,
      ferry_arena_copy(arena, type.dims, type.rank, sizeof(int64_t)),
      (size_t)ferry_ir_element_count(type) * ferry_element_size(type.element)};
}

// A tuple counts as the tensors in it, which share its name.
static tensor_infos_t describe(const ferry_ir_module_t *module, ferry_ir_values_t values,
                               const char *const *names, ferry_arena_t *arena) {
  tensor_infos_t infos = {0};
  for (size_t i = 0; i < values.count; i++) {
    ferry_ir_types_t tensors = {0};
    ferry_ir_append_tensors(module->arena, values.items[i]->type, &tensors);
    FERRY_FOREACH (type, tensors) FERRY_PUSH(arena, infos, describe_tensor(*type, names[i], arena));
  }
  return infos;
}

void add_signature(const ferry_ir_module_t *module, ferry_plan_t *plan) {
  const ferry_ir_function_t *entry = module->entry;
  ferry_arena_t *arena = &plan->arena;
  tensor_infos_t arguments = describe(module, entry->body.arguments, entry->argument_names, arena);
  tensor_infos_t results =
      describe(module, ferry_ir_region_results(&entry->body), entry->result_names, arena);
  FERRY_FOREACH (argument, arguments) FERRY_PUSH(arena, plan->arguments, *argument);
  FERRY_FOREACH (result, results) FERRY_PUSH(arena, plan->results, *result);
}
