// The plan's verifier. What makes a single command valid is left to the HAL, which records it.

#include "exec/verify.h"

#include <inttypes.h>

static ferry_status_t check_index(const char *what, size_t index, size_t count) {
  if (index < count) return NULL;
  return ferry_fail(FERRY_INVALID_ARGUMENT, "there is no %s %zu; the plan has %zu", what, index,
                    count);
}

static ferry_status_t check_register(const ferry_plan_t *plan, uint32_t index) {
  return check_index("register", index, plan->registers.count);
}

static uint64_t buffer_size(const ferry_plan_t *plan, size_t buffer) {
  if (buffer == FERRY_BUFFER_TEMPORARIES) return plan->temporary_bytes;
  if (buffer == FERRY_BUFFER_CONSTANTS) return plan->constants.count;
  return ferry_plan_tensor_info(plan, buffer - FERRY_BUFFER_FIRST_ARGUMENT)->byte_size;
}

static ferry_status_t check_slice(const ferry_plan_t *plan, ferry_slice_t slice, bool written) {
  FERRY_TRY(check_index("buffer", slice.buffer, ferry_plan_buffer_count(plan)));
  uint64_t size = buffer_size(plan, slice.buffer);
  if (slice.offset > size || slice.length > size - slice.offset) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "%" PRIu64 " bytes at offset %" PRIu64
                      " do not fit in buffer %u, of %" PRIu64,
                      slice.length, slice.offset, slice.buffer, size);
  }
  bool read_only = slice.buffer != FERRY_BUFFER_TEMPORARIES &&
                   slice.buffer < FERRY_BUFFER_FIRST_ARGUMENT + plan->arguments.count;
  if (written && read_only) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "buffer %u is read-only", slice.buffer);
  }
  return NULL;
}

static ferry_status_t check_dispatch(const ferry_plan_t *plan, const ferry_thunk_t *thunk) {
  FERRY_FOREACH (operand, thunk->dispatch.operands) {
    FERRY_TRY(check_slice(plan, operand->slice, operand->written));
  }
  FERRY_TRY(check_slice(plan, thunk->dispatch.probe, false));
  return check_index("kernel", thunk->dispatch.kernel, plan->kernels.count);
}

static bool is_real(ferry_element_t element) {
  return (unsigned)element < FERRY_ELEMENT_COUNT &&
         ferry_element_kind(element) != FERRY_KIND_COMPLEX;
}

static ferry_status_t check_scalar_code(const ferry_plan_t *plan, const ferry_thunk_t *thunk) {
  FERRY_FOREACH (instruction, thunk->scalar) {
    if (!is_real(instruction->result_type) || !is_real(instruction->operand_type)) {
      return ferry_fail(FERRY_INVALID_ARGUMENT, "a register holds only a real element");
    }
    FERRY_TRY(check_register(plan, instruction->result));
    for (size_t i = 0; i < FERRY_COUNT_OF(instruction->operands); i++) {
      FERRY_TRY(check_register(plan, instruction->operands[i]));
    }
  }
  return NULL;
}

static ferry_status_t check_transfers(const ferry_plan_t *plan, const ferry_thunk_t *thunk) {
  bool is_upload = thunk->kind == FERRY_THUNK_UPLOAD;
  FERRY_FOREACH (scalar, thunk->transfer.scalars) {
    FERRY_TRY(check_register(plan, scalar->reg));
    FERRY_TRY(check_slice(plan, scalar->slice, is_upload));
    if (scalar->slice.length < 1 || scalar->slice.length > sizeof(uint64_t)) {
      return ferry_fail(FERRY_INVALID_ARGUMENT, "a scalar has 1 to 8 bytes, not %" PRIu64,
                        scalar->slice.length);
    }
  }
  if (thunk->transfer.steers) {
    FERRY_TRY(check_index("control", thunk->transfer.control, plan->controls.count));
  }
  return is_upload ? NULL : check_index("site", thunk->transfer.site, plan->sites.count);
}

static ferry_status_t check_control(const ferry_plan_t *plan, const ferry_thunk_t *thunk) {
  FERRY_TRY(check_index("control", thunk->control.index, plan->controls.count));
  FERRY_TRY(check_index("body", thunk->kind == FERRY_THUNK_BATCHES, thunk->control.bodies.count));
  bool is_case = thunk->kind == FERRY_THUNK_CASE || thunk->kind == FERRY_THUNK_DEVICE_CASE;
  if (!is_case && thunk->control.bodies.count > (thunk->kind == FERRY_THUNK_BATCHES ? 2U : 1U)) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a loop has too many bodies");
  }
  if (!ferry_thunk_is_command(thunk)) return check_register(plan, thunk->control.selector.reg);
  FERRY_TRY(check_index("tally", thunk->control.index, plan->tallies.length / sizeof(uint64_t)));
  FERRY_FOREACH (body, thunk->control.bodies) {
    FERRY_FOREACH (inner, *body) {
      if (ferry_thunk_is_command(inner) || inner->kind == FERRY_THUNK_CUSTOM_CALL) continue;
      return ferry_fail(FERRY_INVALID_ARGUMENT, "control flow on the device holds host work");
    }
  }
  return check_slice(plan, thunk->control.selector.slice, false);
}

// A handler trusts the shape and the layout to say which bytes it may touch.
static ferry_status_t check_tensor(const ferry_plan_t *plan, const ferry_plan_tensor_t *tensor,
                                   bool written) {
  const ferry_tensor_info_t *info = &tensor->info;
  FERRY_TRY(check_index("element type", info->element, FERRY_ELEMENT_COUNT));
  uint64_t bytes = ferry_element_size(info->element), seen = 0;
  bool valid = info->rank < 64, too_large = false, empty = false;
  for (uint32_t d = 0; valid && d < info->rank; d++) {
    uint64_t axis = (uint64_t)tensor->layout[d];
    valid = info->dims[d] >= 0 && axis < info->rank && !(seen >> axis & 1);
    seen |= (uint64_t)1 << axis % 64;
    too_large |= __builtin_mul_overflow(bytes, (uint64_t)info->dims[d], &bytes);
    empty |= info->dims[d] == 0;
  }
  if (!valid || (too_large && !empty) || bytes != info->byte_size ||
      bytes != tensor->slice.length) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "a tensor's shape, layout and size disagree");
  }
  return check_slice(plan, tensor->slice, written);
}

// Its computations are checked as they are loaded.
static ferry_status_t check_call(const ferry_plan_t *plan, const ferry_plan_call_t *call) {
  FERRY_FOREACH (operand, call->operands) FERRY_TRY(check_tensor(plan, operand, false));
  FERRY_FOREACH (result, call->results) FERRY_TRY(check_tensor(plan, result, true));
  FERRY_TRY(check_index("site", call->site, plan->sites.count));
  return check_index("site", call->computation_site, plan->sites.count);
}

// Leaves out the thunks within this one.
static ferry_status_t check_thunk(const ferry_plan_t *plan, const ferry_thunk_t *thunk) {
  switch (thunk->kind) {
    case FERRY_THUNK_DISPATCH:
      return check_dispatch(plan, thunk);
    case FERRY_THUNK_COPY:
      FERRY_TRY(check_slice(plan, thunk->copy.source, false));
      return check_slice(plan, thunk->copy.destination, true);
    case FERRY_THUNK_FILL:
      return check_slice(plan, thunk->fill.destination, true);
    case FERRY_THUNK_SCALAR:
      return check_scalar_code(plan, thunk);
    case FERRY_THUNK_UPLOAD:
    case FERRY_THUNK_READBACK:
      return check_transfers(plan, thunk);
    case FERRY_THUNK_CUSTOM_CALL:
      return check_call(plan, thunk->call);
    case FERRY_THUNK_WHILE:
    case FERRY_THUNK_CASE:
    case FERRY_THUNK_DEVICE_WHILE:
    case FERRY_THUNK_DEVICE_CASE:
    case FERRY_THUNK_BATCHES:
      return check_control(plan, thunk);
  }
  return ferry_fail(FERRY_INVALID_ARGUMENT, "%d is not a kind of thunk", (int)thunk->kind);
}

static ferry_status_t check_thunks(const ferry_plan_t *plan, const ferry_thunks_t *thunks) {
  FERRY_FOREACH (thunk, *thunks) {
    ferry_status_t status = check_thunk(plan, thunk);
    if (status) return ferry_thunk_blame(thunk, status);
    if (!ferry_thunk_has_bodies(thunk)) continue;
    FERRY_FOREACH (body, thunk->control.bodies) FERRY_TRY(check_thunks(plan, body));
  }
  return NULL;
}

ferry_status_t ferry_thunk_blame(const ferry_thunk_t *thunk, ferry_status_t status) {
  return ferry_status_prefix(status, "the thunk for %s", ferry_thunk_location(thunk));
}

ferry_status_t ferry_plan_verify(const ferry_plan_t *plan) {
  FERRY_FOREACH (kernel, plan->kernels) {
    FERRY_TRY(check_index("library", kernel->library, plan->libraries.count));
    if (!kernel->workgroups) return ferry_fail(FERRY_INVALID_ARGUMENT, "a kernel has no workgroup");
  }
  if (plan->temporary_bytes > INT64_MAX) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the temporaries are larger than any memory");
  }
  FERRY_TRY(check_slice(plan, plan->tallies, true));
  if (plan->tallies.length && plan->tallies.length != plan->controls.count * sizeof(uint64_t)) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the tallies are not one for each control");
  }
  return check_thunks(plan, &plan->thunks);
}
