// What a handler is given, whichever its kind.

#ifndef FERRY_EXEC_INVOCATION_H
#define FERRY_EXEC_INVOCATION_H

#include "exec/plan.h"
#include "ferry/custom_call.h"

struct ferry_invocation {
  const ferry_plan_call_t *call;
  ferry_device_t *device;
  const ferry_call_tensor_t *tensors;  // the operands, and then the results
  // One of these is NULL.
  struct ferry_host_visit *visit;     // host_call.c
  struct ferry_recording *recording;  // device_call.c
};

static inline size_t ferry_call_tensor_count(const ferry_plan_call_t *call) {
  return call->operands.count + call->results.count;
}

// Counts the operands, and then the results.
static inline const ferry_plan_tensor_t *ferry_call_tensor(const ferry_plan_call_t *call,
                                                           size_t index) {
  size_t operands = call->operands.count;
  return index < operands ? &call->operands.items[index] : &call->results.items[index - operands];
}

// All but where it is.
ferry_call_tensor_t ferry_describe_tensor(const ferry_plan_tensor_t *tensor);

// Fails unless the call has such a computation, with that many arguments and results.
ferry_status_t ferry_check_computation(const ferry_plan_call_t *call, size_t index,
                                       size_t argument_count, size_t result_count);

// Says which custom call a failure is about. Consumes `status`; success passes through.
ferry_status_t ferry_call_blame(const ferry_thunk_t *thunk, ferry_status_t status);

#endif  // FERRY_EXEC_INVOCATION_H
