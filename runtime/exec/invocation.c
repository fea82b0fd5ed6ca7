// What any handler can ask of its invocation.

#include "exec/invocation.h"

#include "exec/verify.h"

ferry_call_tensor_t ferry_describe_tensor(const ferry_plan_tensor_t *tensor) {
  const ferry_tensor_info_t *info = &tensor->info;
  return (ferry_call_tensor_t){info->element, info->rank, info->dims, tensor->layout,
                               .byte_size = info->byte_size};
}

ferry_status_t ferry_check_computation(const ferry_plan_call_t *call, size_t index,
                                       size_t argument_count, size_t result_count) {
  if (index >= call->computations.count) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "there is no computation %zu; the call has %zu",
                      index, call->computations.count);
  }
  const ferry_computation_t *computation = &call->computations.items[index];
  const ferry_plan_t *plan = computation->plan;
  if (argument_count == plan->arguments.count && result_count == plan->results.count) return NULL;
  return ferry_fail(
      FERRY_INVALID_ARGUMENT, "@%s has %zu arguments and %zu results, but was given %zu and %zu",
      computation->name, plan->arguments.count, plan->results.count, argument_count, result_count);
}

ferry_status_t ferry_call_blame(const ferry_thunk_t *thunk, ferry_status_t status) {
  return ferry_status_prefix(status, "%s: the custom call '%s'", ferry_thunk_location(thunk),
                             thunk->call->target);
}

size_t ferry_invocation_operand_count(const ferry_invocation_t *invocation) {
  return invocation->call->operands.count;
}

size_t ferry_invocation_result_count(const ferry_invocation_t *invocation) {
  return invocation->call->results.count;
}

const ferry_call_tensor_t *ferry_invocation_operand(const ferry_invocation_t *invocation,
                                                    size_t index) {
  return index < invocation->call->operands.count ? &invocation->tensors[index] : NULL;
}

const ferry_call_tensor_t *ferry_invocation_result(const ferry_invocation_t *invocation,
                                                   size_t index) {
  const ferry_plan_call_t *call = invocation->call;
  return index < call->results.count ? &invocation->tensors[call->operands.count + index] : NULL;
}

ferry_device_t *ferry_invocation_device(const ferry_invocation_t *invocation) {
  return invocation->device;
}

const ferry_attr_t *ferry_invocation_attributes(const ferry_invocation_t *invocation) {
  return &invocation->call->attributes;
}

const ferry_computation_t *ferry_invocation_computation(const ferry_invocation_t *invocation,
                                                        size_t index) {
  const ferry_plan_call_t *call = invocation->call;
  return index < call->computations.count ? &call->computations.items[index] : NULL;
}

const char *ferry_computation_name(const ferry_computation_t *computation) {
  return computation->name;
}

const char *ferry_computation_text(const ferry_computation_t *computation) {
  return computation->text;
}

const ferry_tensor_info_t *ferry_computation_argument(const ferry_computation_t *computation,
                                                      size_t index) {
  const ferry_plan_t *plan = computation->plan;
  return index < plan->arguments.count ? &plan->arguments.items[index] : NULL;
}

const ferry_tensor_info_t *ferry_computation_result(const ferry_computation_t *computation,
                                                    size_t index) {
  const ferry_plan_t *plan = computation->plan;
  return index < plan->results.count ? &plan->results.items[index] : NULL;
}
