// A plug-in with a handler of each kind, for the two custom calls in program.mlir:
//
//   cc -shared -fPIC $(pkg-config --cflags ferry) plugin.c -o libplugin.so
//   ferry run program.mlir --plugin libplugin.so --input 4xf32=1,2,3,4

#include <ferry/custom_call.h>

// Programs are input, so a handler checks its tensors.
static ferry_status_t require_vectors(const ferry_invocation_t *call) {
  const ferry_call_tensor_t *x = ferry_invocation_operand(call, 0);
  const ferry_call_tensor_t *y = ferry_invocation_result(call, 0);
  if (x && y && x->rank == 1 && x->element == FERRY_F32 && y->element == FERRY_F32 &&
      x->byte_size == y->byte_size) {
    return NULL;
  }
  return ferry_fail(FERRY_INVALID_ARGUMENT, "it takes a vector of f32, and gives one as long");
}

// A host handler: runs each time, on copies in the host's memory. y[i] = decay * y[i - 1] + x[i].
static ferry_status_t smooth(ferry_invocation_t *call, void *context) {
  (void)context;
  double decay;
  FERRY_TRY(require_vectors(call));
  FERRY_TRY(ferry_attr_float(ferry_invocation_attributes(call), "decay", &decay));
  const ferry_call_tensor_t *x = ferry_invocation_operand(call, 0);
  float *y = ferry_invocation_result(call, 0)->data, level = 0;
  for (int64_t i = 0; i < x->dims[0]; i++) {
    y[i] = level = (float)decay * level + ((const float *)x->data)[i];
  }
  return NULL;
}

static ferry_span_t part(ferry_span_t span, uint64_t offset, uint64_t length) {
  span.offset += offset;
  span.length = length;
  return span;
}

// A device handler: runs once, and records copies that move the first element to the end.
static ferry_status_t rotate(ferry_invocation_t *call, void *context) {
  (void)context;
  FERRY_TRY(require_vectors(call));
  ferry_command_buffer_t *commands = ferry_invocation_commands(call);
  ferry_span_t x = ferry_invocation_operand(call, 0)->span;
  ferry_span_t y = ferry_invocation_result(call, 0)->span;
  uint64_t first = x.length ? sizeof(float) : 0, rest = x.length - first;
  FERRY_TRY(ferry_command_buffer_copy(commands, part(x, first, rest), part(y, 0, rest)));
  return ferry_command_buffer_copy(commands, part(x, 0, first), part(y, rest, first));
}

FERRY_PLUGIN {
  FERRY_TRY(ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), .target = "smooth", .run = smooth}));
  return ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), .target = "rotate", .record = rotate});
}
