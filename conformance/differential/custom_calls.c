// The handlers of custom_calls_test.py, on vectors of four integers. Each goes wrong if its tensors
// share memory that they should not, or if it runs out of turn.

#include <ferry/custom_call.h>

static uint32_t *operand(const ferry_invocation_t *call, size_t index) {
  return ferry_invocation_operand(call, index)->data;
}

static ferry_status_t mix(ferry_invocation_t *call, void *context) {
  (void)context;
  uint32_t *result = ferry_invocation_result(call, 0)->data;
  for (int i = 0; i < 4; i++) result[i] = 3 * operand(call, 0)[i] + operand(call, 1)[3 - i];
  return NULL;
}

// With no operand it starts again. Otherwise it stirs that into its state, and gives the state.
static ferry_status_t stir(ferry_invocation_t *call, void *context) {
  uint32_t *state = context, *result = ferry_invocation_result(call, 0)->data;
  *state = ferry_invocation_operand_count(call) ? 31 * *state + operand(call, 0)[1] + 1 : 0;
  for (uint32_t i = 0; i < 4; i++) result[i] = *state + i;
  return NULL;
}

// The second operand's halves, swapped.
static ferry_status_t swap(ferry_invocation_t *call, void *context) {
  (void)context;
  ferry_span_t from = ferry_invocation_operand(call, 1)->span;
  ferry_span_t to = ferry_invocation_result(call, 0)->span;
  for (uint64_t half = 0; half <= 8; half += 8) {
    FERRY_TRY(ferry_command_buffer_copy(ferry_invocation_commands(call),
                                        (ferry_span_t){NULL, from.slot, from.offset + half, 8},
                                        (ferry_span_t){NULL, to.slot, to.offset + 8 - half, 8}));
  }
  return NULL;
}

FERRY_PLUGIN {
  static uint32_t state;
  const size_t size = sizeof(ferry_handler_t);
  FERRY_TRY(ferry_handler_register(&(ferry_handler_t){size, "mix", .run = mix}));
  FERRY_TRY(ferry_handler_register(&(ferry_handler_t){size, "swap", .record = swap}));
  return ferry_handler_register(&(ferry_handler_t){size, "stir", .run = stir, .context = &state});
}
