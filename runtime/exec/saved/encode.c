// A plan becomes ferry.proto's messages. They borrow its text, and its constants and libraries go
// to the file from where they lie.

#include <string.h>

#include "exec/saved/codec.h"
#include "exec/saved/envelope.h"
#include "exec/saved/numbering.h"
#include "exec/saved/target.h"

typedef struct {
  ferry_arena_t arena;
  const ferry_plan_t *program;
  FERRY_LIST(Ferry__Plan *) plans;
  ferry_pieces_t data;
  uint64_t data_size;
  ferry_pieces_t file;
} encoder_t;

// Those of one plan.
typedef FERRY_LIST(Ferry__Block *) blocks_t;

#define MESSAGE(e, name) new_message(e, &ferry__##name##__descriptor)
#define NUMBER(e, name, value) ferry_number_of(&(e)->arena, &ferry_##name##_numbering, value)

// Sets a repeated field to `expression` for each `item` of a list.
#define REPEAT(e, message, field, list, expression)                                         \
  do {                                                                                      \
    (message)->field = FERRY_NEW(&(e)->arena, __typeof__(*(message)->field), (list).count); \
    FERRY_FOREACH (item, list) (message)->field[(message)->n_##field++] = (expression);     \
  } while (0)

static void *new_message(encoder_t *e, const ProtobufCMessageDescriptor *descriptor) {
  void *message = ferry_arena_alloc(&e->arena, 1, descriptor->sizeof_message);
  protobuf_c_message_init(descriptor, message);
  return message;
}

static ProtobufCBinaryData text(const char *string) {
  return (ProtobufCBinaryData){string ? strlen(string) : 0, (uint8_t *)string};
}

// A location, or a sentence that names one. A line of the program's own text loses its folder,
// which says only where it was compiled.
static ProtobufCBinaryData location(encoder_t *e, const char *words) {
  const char *source = e->program->origin.source_name;
  const char *slash = source ? strrchr(source, '/') : NULL;
  if (!words || !slash) return text(words);
  for (const char *at = words; (at = strstr(at, source)); at++) {
    if ((at != words && at[-1] != ' ') || at[strlen(source)] != ':') continue;
    const char *rest = at + (slash + 1 - source);
    return text(ferry_arena_printf(&e->arena, "%.*s%s", (int)(at - words), words, rest));
  }
  return text(words);
}

static Ferry__Extent *extent(encoder_t *e, const void *data, size_t size) {
  Ferry__Extent *message = MESSAGE(e, extent);
  message->offset = e->data_size;
  message->size = size;
  if (size) FERRY_PUSH(&e->arena, e->data, (ferry_piece_t){data, size});
  e->data_size += size;
  return message;
}

static Ferry__Slice *slice(encoder_t *e, ferry_slice_t value) {
  Ferry__Slice *message = MESSAGE(e, slice);
  message->buffer = value.buffer;
  message->offset = value.offset;
  message->length = value.length;
  return message;
}

static Ferry__Tensor *tensor(encoder_t *e, const ferry_tensor_info_t *value) {
  Ferry__Tensor *message = MESSAGE(e, tensor);
  message->name = text(value->name);
  message->element = NUMBER(e, element, value->element);
  message->n_dims = value->rank;
  message->dims = (int64_t *)value->dims;
  return message;
}

// --- Custom calls ---

typedef FERRY_LIST(Ferry__Attribute *) attributes_t;

static void add_attribute(encoder_t *e, attributes_t *attributes, const ferry_attr_t *value) {
  Ferry__Attribute *message = MESSAGE(e, attribute);
  FERRY_PUSH(&e->arena, *attributes, message);
  message->name = text(value->name);
  message->kind = NUMBER(e, attribute, value->kind);
  if (value->kind == FERRY_ATTR_LIST || value->kind == FERRY_ATTR_DICTIONARY) {
    const ferry_attr_t *items = value->data;
    message->items = value->count;
    for (size_t i = 0; i < value->count; i++) add_attribute(e, attributes, &items[i]);
    return;
  }
  message->data = (ProtobufCBinaryData){value->count, (uint8_t *)value->data};
  if (value->kind == FERRY_ATTR_STRING) return;
  message->element = NUMBER(e, element, value->element);
  if (value->kind == FERRY_ATTR_SCALAR) message->data.len = 1;
  message->data.len *= ferry_element_size(value->element);
}

static Ferry__CallTensor *call_tensor(encoder_t *e, const ferry_plan_tensor_t *value) {
  Ferry__CallTensor *message = MESSAGE(e, call_tensor);
  message->type = tensor(e, &value->info);
  message->n_layout = value->info.rank;
  message->layout = (int64_t *)value->layout;
  message->slice = slice(e, value->slice);
  return message;
}

static uint32_t add_plan(encoder_t *e, const ferry_plan_t *plan);

static Ferry__Computation *computation(encoder_t *e, const ferry_plan_computation_t *value) {
  Ferry__Computation *message = MESSAGE(e, computation);
  message->name = text(value->name);
  message->text = text(value->text);
  message->plan = add_plan(e, value->plan);
  return message;
}

static Ferry__CustomCall *custom_call(encoder_t *e, const ferry_plan_call_t *value) {
  Ferry__CustomCall *message = MESSAGE(e, custom_call);
  message->target = text(value->target);
  attributes_t attributes = {0};
  add_attribute(e, &attributes, &value->attributes);
  REPEAT(e, message, attributes, attributes, *item);
  REPEAT(e, message, operands, value->operands, call_tensor(e, item));
  REPEAT(e, message, results, value->results, call_tensor(e, item));
  REPEAT(e, message, computations, value->computations, computation(e, item));
  message->site = value->site;
  message->computation_site = value->computation_site;
  message->has_effect = value->has_effect;
  return message;
}

// --- Thunks ---

static Ferry__Operand *operand(encoder_t *e, const ferry_operand_t *value) {
  Ferry__Operand *message = MESSAGE(e, operand);
  message->slice = slice(e, value->slice);
  message->written = value->written;
  return message;
}

static Ferry__Instruction *instruction(encoder_t *e, const ferry_instruction_t *value) {
  Ferry__Instruction *message = MESSAGE(e, instruction);
  message->primitive = NUMBER(e, primitive, value->primitive);
  message->result_type = NUMBER(e, element, value->result_type);
  message->operand_type = NUMBER(e, element, value->operand_type);
  message->result = value->result;
  message->n_operands = (size_t)ferry_primitive_operands(value->primitive);
  message->operands = (uint32_t *)value->operands;
  return message;
}

static Ferry__Scalar *scalar(encoder_t *e, const ferry_transfer_t *value) {
  Ferry__Scalar *message = MESSAGE(e, scalar);
  message->reg = value->reg;
  message->slice = slice(e, value->slice);
  return message;
}

static Ferry__Transfers *transfers(encoder_t *e, const ferry_thunk_t *value) {
  Ferry__Transfers *message = MESSAGE(e, transfers);
  REPEAT(e, message, scalars, value->transfer.scalars, scalar(e, item));
  message->site = value->transfer.site;
  message->steers = value->transfer.steers;
  message->control = value->transfer.control;
  return message;
}

static uint32_t add_block(encoder_t *e, blocks_t *blocks, const ferry_thunks_t *thunks);

static Ferry__Steering *steering(encoder_t *e, blocks_t *blocks, const ferry_thunk_t *value) {
  Ferry__Steering *message = MESSAGE(e, steering);
  message->selector = scalar(e, &value->control.selector);
  message->control = value->control.index;
  REPEAT(e, message, bodies, value->control.bodies, add_block(e, blocks, item));
  return message;
}

// The fields of a oneof share their storage, so one stands for all of its type.
static Ferry__Thunk *thunk(encoder_t *e, blocks_t *blocks, const ferry_thunk_t *value) {
  Ferry__Thunk *message = MESSAGE(e, thunk);
  message->location = location(e, value->location);
  message->kind_case = NUMBER(e, thunk, value->kind);
  switch (value->kind) {
    case FERRY_THUNK_DISPATCH:
      message->dispatch = MESSAGE(e, dispatch);
      message->dispatch->kernel = value->dispatch.kernel;
      message->dispatch->name = text(value->dispatch.name);
      message->dispatch->probe = slice(e, value->dispatch.probe);
      REPEAT(e, message->dispatch, operands, value->dispatch.operands, operand(e, item));
      break;
    case FERRY_THUNK_COPY:
      message->copy = MESSAGE(e, copy);
      message->copy->source = slice(e, value->copy.source);
      message->copy->destination = slice(e, value->copy.destination);
      break;
    case FERRY_THUNK_FILL:
      message->fill = MESSAGE(e, fill);
      message->fill->destination = slice(e, value->fill.destination);
      message->fill->pattern = value->fill.pattern;
      message->fill->pattern_size = value->fill.pattern_size;
      break;
    case FERRY_THUNK_SCALAR:
      message->scalar = MESSAGE(e, scalar_code);
      REPEAT(e, message->scalar, instructions, value->scalar, instruction(e, item));
      break;
    case FERRY_THUNK_UPLOAD:
    case FERRY_THUNK_READBACK:
      message->upload = transfers(e, value);
      break;
    case FERRY_THUNK_CUSTOM_CALL:
      message->custom_call = custom_call(e, value->call);
      break;
    case FERRY_THUNK_WHILE:
    case FERRY_THUNK_CASE:
    case FERRY_THUNK_DEVICE_WHILE:
    case FERRY_THUNK_DEVICE_CASE:
    case FERRY_THUNK_BATCHES:
      message->host_while = steering(e, blocks, value);
      break;
  }
  return message;
}

static uint32_t add_block(encoder_t *e, blocks_t *blocks, const ferry_thunks_t *thunks) {
  Ferry__Block *message = MESSAGE(e, block);
  uint32_t index = (uint32_t)blocks->count;
  FERRY_PUSH(&e->arena, *blocks, message);
  REPEAT(e, message, thunks, *thunks, thunk(e, blocks, item));
  return index;
}

// --- Plans ---

static Ferry__Kernel *kernel(encoder_t *e, const ferry_plan_kernel_t *value) {
  Ferry__Kernel *message = MESSAGE(e, kernel);
  message->symbol = text(value->symbol);
  message->library = value->library;
  message->workgroups = value->workgroups;
  message->scratch_bytes = value->scratch_bytes;
  message->needs_f64 = value->needs_f64;
  return message;
}

static Ferry__Site *site(encoder_t *e, const ferry_site_t *value) {
  Ferry__Site *message = MESSAGE(e, site);
  message->location = location(e, value->location);
  message->cause = text(value->cause);
  return message;
}

static Ferry__Control *control(encoder_t *e, const ferry_control_t *value) {
  Ferry__Control *message = MESSAGE(e, control);
  message->location = location(e, value->location);
  message->is_loop = value->is_loop;
  message->data_dependent = value->data_dependent;
  message->strategy = NUMBER(e, strategy, value->strategy);
  message->reason = location(e, value->reason);
  return message;
}

static uint32_t add_plan(encoder_t *e, const ferry_plan_t *plan) {
  Ferry__Plan *message = MESSAGE(e, plan);
  uint32_t index = (uint32_t)e->plans.count;
  FERRY_PUSH(&e->arena, e->plans, message);
  REPEAT(e, message, arguments, plan->arguments, tensor(e, item));
  REPEAT(e, message, results, plan->results, tensor(e, item));
  message->temporary_bytes = plan->temporary_bytes;
  message->constants = extent(e, plan->constants.items, plan->constants.count);
  REPEAT(e, message, registers, plan->registers, *item);
  REPEAT(e, message, libraries, plan->libraries, extent(e, item->data, item->size));
  REPEAT(e, message, kernels, plan->kernels, kernel(e, item));
  REPEAT(e, message, sites, plan->sites, site(e, item));
  REPEAT(e, message, controls, plan->controls, control(e, item));
  message->tallies = slice(e, plan->tallies);
  blocks_t blocks = {0};
  add_block(e, &blocks, &plan->thunks);
  REPEAT(e, message, blocks, blocks, *item);
  return index;
}

static Ferry__DriverLibrary *driver_library(encoder_t *e, const ferry_driver_library_t *value) {
  Ferry__DriverLibrary *message = MESSAGE(e, driver_library);
  message->name = text(value->name);
  message->code = extent(e, value->code.data, value->code.size);
  return message;
}

static Ferry__Executable *executable(encoder_t *e) {
  ferry_origin_t origin = e->program->origin;
  if (origin.complete) {
    origin.complete(&origin, &e->arena, ferry_plan_steers_on_device(e->program));
  }
  const ferry_build_info_t *build = &origin.build;
  Ferry__Executable *message = MESSAGE(e, executable);
  message->target = MESSAGE(e, target);
  message->target->dialect = NUMBER(e, dialect, origin.dialect);
  message->target->architecture = text(build->architecture);
  message->target->workgroup_size = origin.workgroup_size;
  message->detensor = NUMBER(e, detensor, build->detensor);
  FERRY_LIST(ferry_strategy_t) forbidden = {0};
  for (ferry_strategy_t strategy = 0; ferry_strategy_name(strategy); strategy++) {
    if (build->forbidden_strategies >> strategy & 1) FERRY_PUSH(&e->arena, forbidden, strategy);
  }
  REPEAT(e, message, forbidden_strategies, forbidden, NUMBER(e, strategy, *item));
  message->memory = NUMBER(e, memory, build->memory);
  message->exec = NUMBER(e, exec, build->exec);
  message->exec_is_fixed = build->exec_is_fixed;
  message->program_hash = build->program_hash;
  message->compiler = text(build->compiler);
  add_plan(e, e->program);
  REPEAT(e, message, plans, e->plans, *item);
  REPEAT(e, message, driver_libraries, origin.driver_libraries, driver_library(e, item));
  return message;
}

static void encode(void *context) {
  encoder_t *e = context;
  const Ferry__Executable *message = executable(e);
  size_t size = ferry__executable__get_packed_size(message);
  if (size > INT32_MAX) {
    ferry_arena_raise(&e->arena,
                      ferry_fail(FERRY_UNSUPPORTED, "the program has too many thunks to be saved"));
  }
  uint8_t *packed = FERRY_NEW(&e->arena, uint8_t, size);
  ferry__executable__pack(message, packed);
  e->file = ferry_envelope_seal(&e->arena, (ferry_piece_t){packed, size}, e->data);
}

ferry_status_t ferry_plan_save(const ferry_plan_t *plan, const char *path) {
  if (plan->origin.is_likeness) {
    return ferry_fail(FERRY_UNSUPPORTED,
                      "a program that runs like another device cannot be saved; compile it for "
                      "that device's target instead");
  }
  encoder_t e = {.program = plan};
  ferry_status_t status = ferry_arena_run(&e.arena, encode, &e);
  if (!status) status = ferry_file_write_pieces(path, e.file.items, e.file.count);
  ferry_arena_reset(&e.arena);
  return status;
}
