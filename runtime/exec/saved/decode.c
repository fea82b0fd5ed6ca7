// ferry.proto's messages become a plan. This checks what a plan cannot even express, such as an
// unknown number or a block that contains itself, and leaves the rest to the plan's verifier.

#include <inttypes.h>
#include <string.h>

#include "base/status.h"
#include "exec/saved/codec.h"
#include "exec/saved/envelope.h"
#include "exec/saved/numbering.h"
#include "exec/saved/target.h"
#include "exec/verify.h"

// Twice what the compiler accepts. It bounds the recursion of all that walks a plan.
enum { MAX_DEPTH = 512 };

enum { MAX_RANK = 16 };

typedef struct {
  ferry_plan_t *program;
  ferry_arena_t *arena;  // the program's
  ferry_envelope_t envelope;
  ferry_arena_t messages;
  bool out_of_memory;  // while unpacking those
  Ferry__Executable *executable;
  int depth, call_depth;
} decoder_t;

#define VALUE(d, name, number) ferry_value_of((d)->arena, &ferry_##name##_numbering, number)

// Appends `expression` to a list for each `item` of a repeated field.
#define GATHER(d, list, message, field, expression)            \
  for (size_t at = 0; at < (message)->n_##field; at++) {       \
    __typeof__(*(message)->field) item = (message)->field[at]; \
    FERRY_PUSH((d)->arena, list, expression);                  \
  }

static _Noreturn FERRY_PRINTF(2) void refuse(const decoder_t *d, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ferry_status_t status = ferry_vfail(FERRY_INVALID_ARGUMENT, format, arguments);
  va_end(arguments);
  ferry_arena_raise(d->arena, status);
}

static const char *text(const decoder_t *d, ProtobufCBinaryData bytes) {
  if (!bytes.len) return "";
  if (memchr(bytes.data, '\0', bytes.len)) refuse(d, "some text holds a NUL");
  return ferry_arena_strndup(d->arena, (const char *)bytes.data, bytes.len);
}

// Ferry's own words, which reports pass on as they are.
static const char *ascii(const decoder_t *d, ProtobufCBinaryData bytes) {
  for (size_t i = 0; i < bytes.len; i++) {
    if (bytes.data[i] < ' ' || bytes.data[i] > '~') refuse(d, "some text is not printable ASCII");
  }
  return text(d, bytes);
}

// Here and below, a message that is absent is one of zeros.
static ferry_plan_library_t extent(const decoder_t *d, const Ferry__Extent *message) {
  ferry_piece_t data = d->envelope.data;
  if (!message) return (ferry_plan_library_t){data.data, 0};
  if (message->offset > data.size || message->size > data.size - message->offset) {
    refuse(d, "%" PRIu64 " bytes at offset %" PRIu64 " do not fit in its data, of %zu",
           message->size, message->offset, data.size);
  }
  return (ferry_plan_library_t){(const char *)data.data + message->offset, message->size};
}

static ferry_slice_t slice(const Ferry__Slice *message) {
  if (!message) return (ferry_slice_t){0};
  return (ferry_slice_t){message->buffer, message->offset, message->length};
}

static ferry_tensor_info_t tensor(const decoder_t *d, const Ferry__Tensor *message) {
  if (message->n_dims > MAX_RANK) refuse(d, "a tensor has %zu dimensions", message->n_dims);
  ferry_tensor_info_t value = {.name = text(d, message->name), .rank = (uint32_t)message->n_dims};
  value.element = VALUE(d, element, message->element);
  value.dims = ferry_arena_copy(d->arena, message->dims, value.rank, sizeof *value.dims);
  int64_t size = (int64_t)ferry_element_size(value.element);
  for (uint32_t i = 0; i < value.rank; i++) size *= value.dims[i] != 0;
  for (uint32_t i = 0; i < value.rank; i++) {
    if (value.dims[i] < 0 || __builtin_mul_overflow(size, value.dims[i], &size)) {
      refuse(d, "a tensor cannot have a dimension of %" PRId64, value.dims[i]);
    }
  }
  value.byte_size = (size_t)size;
  return value;
}

// --- Custom calls ---

// Reads the one at `*next`, and moves that past all that is within it.
static ferry_attr_t attribute(const decoder_t *d, const Ferry__CustomCall *call, size_t *next,
                              int depth) {
  if (*next == call->n_attributes) refuse(d, "an attribute is missing");
  if (depth > FERRY_MAX_CALL_DEPTH) refuse(d, "its attributes are nested too deeply");
  const Ferry__Attribute *message = call->attributes[(*next)++];
  ferry_attr_t value = {.name = text(d, message->name), .count = message->data.len};
  value.kind = VALUE(d, attribute, message->kind);
  if (value.kind == FERRY_ATTR_LIST || value.kind == FERRY_ATTR_DICTIONARY) {
    if (message->items > call->n_attributes - *next) refuse(d, "an attribute is missing");
    value.count = message->items;
    ferry_attr_t *items = FERRY_NEW(d->arena, ferry_attr_t, value.count);
    for (size_t i = 0; i < value.count; i++) items[i] = attribute(d, call, next, depth + 1);
    value.data = items;
    return value;
  }
  const char *bytes = value.count ? (const char *)message->data.data : "";
  value.data = ferry_arena_strndup(d->arena, bytes, value.count);
  if (value.kind == FERRY_ATTR_STRING) return value;
  value.element = VALUE(d, element, message->element);
  size_t size = ferry_element_size(value.element);
  if (value.count % size || (value.kind == FERRY_ATTR_SCALAR && value.count != size)) {
    refuse(d, "an attribute of %s has %zu bytes", ferry_element_name(value.element), value.count);
  }
  value.count /= size;
  return value;
}

static ferry_plan_tensor_t call_tensor(const decoder_t *d, const Ferry__CallTensor *message) {
  if (!message->type || message->n_layout != message->type->n_dims) {
    refuse(d, "a tensor's shape and layout disagree");
  }
  return (ferry_plan_tensor_t){
      tensor(d, message->type),
      ferry_arena_copy(d->arena, message->layout, message->n_layout, sizeof *message->layout),
      slice(message->slice)};
}

static void take_plan(decoder_t *d, uint32_t index, ferry_plan_t *plan);

static ferry_plan_computation_t computation(decoder_t *d, const Ferry__Computation *message) {
  if (++d->call_depth > FERRY_MAX_CALL_DEPTH) refuse(d, "its computations are nested too deeply");
  ferry_plan_t *plan = FERRY_NEW(d->arena, ferry_plan_t, 1);
  take_plan(d, message->plan, plan);
  d->call_depth--;
  return (ferry_plan_computation_t){text(d, message->name), text(d, message->text), plan};
}

static const ferry_plan_call_t *custom_call(decoder_t *d, const Ferry__CustomCall *message) {
  ferry_plan_call_t *call = FERRY_NEW(d->arena, ferry_plan_call_t, 1);
  call->target = text(d, message->target);
  size_t used = 0;
  call->attributes = attribute(d, message, &used, 0);
  if (used != message->n_attributes || call->attributes.kind != FERRY_ATTR_DICTIONARY) {
    refuse(d, "a custom call's attributes are not one dictionary");
  }
  GATHER(d, call->operands, message, operands, call_tensor(d, item));
  GATHER(d, call->results, message, results, call_tensor(d, item));
  GATHER(d, call->computations, message, computations, computation(d, item));
  call->site = message->site;
  call->computation_site = message->computation_site;
  call->has_effect = message->has_effect;
  return call;
}

// --- Thunks ---

static ferry_transfer_t scalar(const Ferry__Scalar *message) {
  return message ? (ferry_transfer_t){message->reg, slice(message->slice)} : (ferry_transfer_t){0};
}

static ferry_instruction_t instruction(const decoder_t *d, const Ferry__Instruction *message) {
  ferry_instruction_t value = {.primitive = VALUE(d, primitive, message->primitive),
                               .result = message->result};
  value.result_type = VALUE(d, element, message->result_type);
  value.operand_type = VALUE(d, element, message->operand_type);
  if (message->n_operands != (size_t)ferry_primitive_operands(value.primitive)) {
    refuse(d, "%s cannot take %zu operands", ferry_primitive_name(value.primitive),
           message->n_operands);
  }
  for (size_t i = 0; i < message->n_operands; i++) value.operands[i] = message->operands[i];
  return value;
}

static ferry_thunks_t take_block(decoder_t *d, Ferry__Plan *plan, uint32_t index);

// The fields of a oneof share their storage, so one stands for all of its type.
static ferry_thunk_t thunk(decoder_t *d, Ferry__Plan *plan, const Ferry__Thunk *message) {
  ferry_thunk_t value;
  memset(&value, 0, sizeof value);
  value.kind = VALUE(d, thunk, message->kind_case);
  value.location = text(d, message->location);
  switch (value.kind) {
    case FERRY_THUNK_DISPATCH:
      value.dispatch.kernel = message->dispatch->kernel;
      value.dispatch.name = message->dispatch->name.len ? ascii(d, message->dispatch->name) : NULL;
      value.dispatch.probe = slice(message->dispatch->probe);
      GATHER(d, value.dispatch.operands, message->dispatch, operands,
             ((ferry_operand_t){slice(item->slice), item->written}));
      break;
    case FERRY_THUNK_COPY:
      value.copy.source = slice(message->copy->source);
      value.copy.destination = slice(message->copy->destination);
      break;
    case FERRY_THUNK_FILL:
      value.fill.destination = slice(message->fill->destination);
      value.fill.pattern = message->fill->pattern;
      value.fill.pattern_size = message->fill->pattern_size;
      break;
    case FERRY_THUNK_SCALAR:
      GATHER(d, value.scalar, message->scalar, instructions, instruction(d, item));
      break;
    case FERRY_THUNK_UPLOAD:
    case FERRY_THUNK_READBACK:
      GATHER(d, value.transfer.scalars, message->upload, scalars, scalar(item));
      value.transfer.site = message->upload->site;
      value.transfer.steers = message->upload->steers;
      value.transfer.control = message->upload->control;
      break;
    case FERRY_THUNK_CUSTOM_CALL:
      value.call = custom_call(d, message->custom_call);
      break;
    case FERRY_THUNK_WHILE:
    case FERRY_THUNK_CASE:
    case FERRY_THUNK_DEVICE_WHILE:
    case FERRY_THUNK_DEVICE_CASE:
    case FERRY_THUNK_BATCHES:
      value.control.selector = scalar(message->host_while->selector);
      value.control.index = message->host_while->control;
      GATHER(d, value.control.bodies, message->host_while, bodies, take_block(d, plan, item));
      break;
  }
  return value;
}

// Each can be taken once, so they form a tree that is no larger than the file.
static ferry_thunks_t take_block(decoder_t *d, Ferry__Plan *plan, uint32_t index) {
  if (index >= plan->n_blocks) {
    refuse(d, "there is no block %u; the plan has %zu", index, plan->n_blocks);
  }
  const Ferry__Block *message = plan->blocks[index];
  if (!message) refuse(d, "block %u is used twice", index);
  plan->blocks[index] = NULL;
  if (++d->depth > MAX_DEPTH) refuse(d, "its thunks are nested more than %d deep", MAX_DEPTH);
  ferry_thunks_t thunks = {0};
  GATHER(d, thunks, message, thunks, thunk(d, plan, item));
  d->depth--;
  return thunks;
}

// --- Plans ---

static ferry_plan_kernel_t kernel(const decoder_t *d, const Ferry__Kernel *message) {
  return (ferry_plan_kernel_t){ascii(d, message->symbol), message->library, message->workgroups,
                               message->scratch_bytes, message->needs_f64};
}

static ferry_site_t site(const decoder_t *d, const Ferry__Site *message) {
  return (ferry_site_t){.location = text(d, message->location), .cause = ascii(d, message->cause)};
}

static ferry_control_t control(const decoder_t *d, const Ferry__Control *message) {
  return (ferry_control_t){.location = text(d, message->location),
                           .is_loop = message->is_loop,
                           .data_dependent = message->data_dependent,
                           .strategy = VALUE(d, strategy, message->strategy),
                           .reason = message->reason.len ? text(d, message->reason) : NULL};
}

// As with blocks, each can be taken once.
static void take_plan(decoder_t *d, uint32_t index, ferry_plan_t *plan) {
  if (index >= d->executable->n_plans) {
    refuse(d, "there is no plan %u; it has %zu", index, d->executable->n_plans);
  }
  Ferry__Plan *message = d->executable->plans[index];
  if (!message) refuse(d, "plan %u is used twice", index);
  d->executable->plans[index] = NULL;
  GATHER(d, plan->arguments, message, arguments, tensor(d, item));
  GATHER(d, plan->results, message, results, tensor(d, item));
  plan->temporary_bytes = message->temporary_bytes;
  ferry_plan_library_t constants = extent(d, message->constants);
  plan->constants.items = (uint8_t *)constants.data;
  plan->constants.count = constants.size;
  GATHER(d, plan->registers, message, registers, item);
  GATHER(d, plan->libraries, message, libraries, extent(d, item));
  GATHER(d, plan->kernels, message, kernels, kernel(d, item));
  GATHER(d, plan->sites, message, sites, site(d, item));
  GATHER(d, plan->controls, message, controls, control(d, item));
  plan->tallies = slice(message->tallies);
  plan->thunks = take_block(d, message, 0);
  for (size_t i = 0; i < message->n_blocks; i++) {
    if (message->blocks[i]) refuse(d, "block %zu is never used", i);
  }
  ferry_status_t status = ferry_plan_verify(plan);
  if (status) ferry_arena_raise(d->arena, status);
}

static void fill_origin(const decoder_t *d, const Ferry__Executable *message,
                        ferry_origin_t *origin) {
  if (!message->target) refuse(d, "it has no target");
  ferry_target_t target = {.dialect = VALUE(d, dialect, message->target->dialect),
                           .workgroup_size = message->target->workgroup_size};
  target.architecture = ascii(d, message->target->architecture);
  ferry_origin_set_target(origin, d->arena, &target);
  ferry_build_info_t *build = &origin->build;
  build->detensor = VALUE(d, detensor, message->detensor);
  for (size_t i = 0; i < message->n_forbidden_strategies; i++) {
    ferry_strategy_t strategy = VALUE(d, strategy, message->forbidden_strategies[i]);
    if (strategy == FERRY_STRATEGY_READBACK) refuse(d, "readbacks cannot be forbidden");
    build->forbidden_strategies |= 1U << strategy;
  }
  build->memory = VALUE(d, memory, message->memory);
  build->exec = VALUE(d, exec, message->exec);
  build->exec_is_fixed = message->exec_is_fixed;
  build->program_hash = message->program_hash;
  build->compiler = text(d, message->compiler);
  GATHER(d, origin->driver_libraries, message, driver_libraries,
         ((ferry_driver_library_t){ascii(d, item->name), extent(d, item->code)}));
}

static void *allocate(void *context, size_t size) {
  decoder_t *d = context;
  void *memory = ferry_arena_try_alloc(&d->messages, 1, size);
  d->out_of_memory |= !memory;
  return memory;
}

static void leave_to_arena(void *context, void *memory) {
  (void)context;
  (void)memory;
}

static void decode(void *context) {
  decoder_t *d = context;
  ferry_piece_t packed = d->envelope.executable;
  ProtobufCAllocator allocator = {allocate, leave_to_arena, d};
  d->executable = packed.size > INT32_MAX
                      ? NULL
                      : ferry__executable__unpack(&allocator, packed.size, packed.data);
  if (d->out_of_memory) ferry_arena_raise(d->arena, ferry_fail_no_memory());
  if (!d->executable) refuse(d, "its protobuf is malformed");
  fill_origin(d, d->executable, &d->program->origin);
  take_plan(d, 0, d->program);
  for (size_t i = 0; i < d->executable->n_plans; i++) {
    if (d->executable->plans[i]) refuse(d, "plan %zu is never used", i);
  }
}

ferry_status_t ferry_plan_decode(ferry_piece_t file, ferry_plan_t *plan) {
  decoder_t d = {.program = plan, .arena = &plan->arena};
  FERRY_TRY(ferry_envelope_open(file, &d.envelope));
  ferry_status_t status = ferry_arena_run(d.arena, decode, &d);
  ferry_arena_reset(&d.messages);
  return ferry_blame_damage(status);
}
