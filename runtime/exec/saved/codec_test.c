// Files that must not load. Apart from the first few tests, each has a right checksum.

#include "exec/saved/codec.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

#include "exec/saved/envelope.h"
#include "exec/saved/numbering.h"
#include "exec/saved/target.h"
#include "exec/testing/plans.h"

// --- A plan with some of everything ---

static const int64_t one[] = {1};
static const ferry_tensor_info_t vector = {"x", FERRY_U32, 1, one, 4};

static const ferry_thunk_t *as(ferry_thunk_kind_t kind, const ferry_thunk_t *thunk) {
  ferry_thunk_t *changed = keep(thunk, sizeof *thunk);
  changed->kind = kind;
  changed->control.selector.slice = word(TEMPORARIES, 0);
  return changed;
}

static const ferry_thunk_t *custom_call(void) {
  static const int64_t layout[] = {0}, sizes[] = {3, 4};
  static const ferry_attr_t items[] = {{"", FERRY_ATTR_SCALAR, FERRY_I1, 1, "\1"}};
  static const ferry_attr_t entries[] = {{"sizes", FERRY_ATTR_ARRAY, FERRY_I64, 2, sizes},
                                         {"list", FERRY_ATTR_LIST, .count = 1, items},
                                         {"text", FERRY_ATTR_STRING, .count = 3, "a\0b"}};
  ferry_plan_t inner = {.arguments = TENSORS(vector),
                        .results = TENSORS(vector),
                        .thunks = THUNKS(copy(word(FIRST, 0), word(SECOND, 0)))};
  ferry_plan_call_t call = {
      .target = "apply",
      .attributes = {"", FERRY_ATTR_DICTIONARY, .count = FERRY_COUNT_OF(entries), entries},
      .operands = LIST(ferry_plan_tensor_t, {vector, layout, word(FIRST, 0)}),
      .results = LIST(ferry_plan_tensor_t, {vector, layout, word(SECOND, 0)}),
      .computations =
          LIST(ferry_plan_computation_t, {"same", "module {}", keep(&inner, sizeof inner)})};
  ferry_thunk_t thunk = {FERRY_THUNK_CUSTOM_CALL, "test.py:2", .call = keep(&call, sizeof call)};
  return keep(&thunk, sizeof thunk);
}

static ferry_plan_t sample_plan(void) {
  const ferry_thunk_t *clear = fill(7, word(SECOND, 0));
  ferry_thunk_t *steering = keep(READBACK(0, scalar(0, word(FIRST, 0))), sizeof *steering);
  steering->transfer.steers = true;
  return (ferry_plan_t){
      .origin = {{.architecture = "sm_90",
                  .detensor = FERRY_DETENSOR_AUTO,
                  .forbidden_strategies = 1},
                 FERRY_DIALECT_CUDA,
                 .workgroup_size = 256,
                 .driver_libraries = LIST(ferry_driver_library_t, {"builtins-1", {"own", 3}})},
      .arguments = TENSORS(vector),
      .results = TENSORS(vector),
      .temporary_bytes = 16,
      .constants = LIST(uint8_t, 1, 2, 3, 4),
      .registers = REGISTERS(5, 6),
      .libraries = LIST(ferry_plan_library_t, {"code", 4}),
      .kernels = LIST(ferry_plan_kernel_t, {"add", 0, 1, 64, true}),
      .sites = LIST(ferry_site_t, {"caf\xe9.py:1", "case index", 0}),
      .controls =
          LIST(ferry_control_t, {"test.py:1", true, true, FERRY_STRATEGY_GUARDED, .reason = "So."}),
      .tallies = bytes(TEMPORARIES, 8, 8),
      .thunks =
          THUNKS(DISPATCH(0, in(word(FIRST, 0)), out(word(SECOND, 0))),
                 copy(word(CONSTANTS, 0), word(SECOND, 0)), clear,
                 compute(FERRY_PRIM_ADD, FERRY_U32, 1, 0, 1), UPLOAD(scalar(1, word(SECOND, 0))),
                 steering, WHILE(0, 0, clear), CASE(1, BLOCK(clear), BLOCK(NULL)),
                 as(FERRY_THUNK_DEVICE_WHILE, WHILE(0, 0, clear)),
                 as(FERRY_THUNK_DEVICE_CASE, CASE(0, BLOCK(clear))),
                 as(FERRY_THUNK_BATCHES, CASE(0, BLOCK(clear), BLOCK(steering))), custom_call())};
}

// The caller frees it.
static ferry_piece_t saved(const ferry_plan_t *plan) {
  char path[] = "/tmp/ferry-codec-XXXXXX";
  close(mkstemp(path));
  assert_ok(ferry_plan_save(plan, path));
  char *data;
  size_t size;
  assert_ok(ferry_file_read(path, &data, &size));
  unlink(path);
  return (ferry_piece_t){data, size};
}

static ferry_piece_t sample;

static int save_sample(void **state __attribute__((unused))) {
  ferry_plan_t plan = sample_plan();
  sample = saved(&plan);
  return 0;
}

// From a copy of exactly that size, so that a sanitizer sees any read past its end.
static ferry_status_t inspect(const void *data, size_t size) {
  void *exact = size ? memcpy(malloc(size), data, size) : NULL;
  ferry_build_info_t *info;
  ferry_status_t status = ferry_saved_inspect(exact, size, &info);
  assert_true(!status != !info);
  ferry_build_info_free(info);
  free(exact);
  return status;
}

TEST(a_plan_comes_back_whole) {
  ferry_plan_t plan = {0};
  assert_ok(ferry_plan_decode(sample, &plan));
  assert_string_equal(plan.origin.build.target, "cuda:sm_90");
  assert_string_equal(plan.sites.items[0].location, "caf\xe9.py:1");
  assert_memory_equal(plan.constants.items, "\1\2\3\4", 4);
  const ferry_plan_call_t *call = plan.thunks.items[plan.thunks.count - 1].call;
  const ferry_attr_t *entries = call->attributes.data;
  assert_int_equal(((const int64_t *)entries[0].data)[1], 4);
  assert_memory_equal(entries[2].data, "a\0b", 4);
  assert_string_equal(call->computations.items[0].text, "module {}");

  ferry_piece_t again = saved(&plan);
  assert_int_equal(again.size, sample.size);
  assert_memory_equal(again.data, sample.data, sample.size);
  free((void *)again.data);
  ferry_arena_reset(&plan.arena);
}

// --- The envelope ---

enum { FORMAT_AT = 10, CHECKSUM_AT = 15, CHECKED_FROM = 23, PARTS_AT = 32 };

TEST(a_file_of_any_other_length_is_refused) {
  for (size_t size = 0; size < sample.size; size++) {
    assert_fails(inspect(sample.data, size), FERRY_INVALID_ARGUMENT, "damaged: it is cut short");
  }
  assert_fails(inspect(sample.data, sample.size + 1), FERRY_INVALID_ARGUMENT, "too long");
}

TEST(any_changed_byte_is_noticed) {
  char *file = keep(sample.data, sample.size);
  for (size_t at = 0; at < sample.size; at++) {
    file[at] ^= 0x10;
    if (at >= FORMAT_AT && at < FORMAT_AT + 4) {
      assert_fails(inspect(file, sample.size), FERRY_UNSUPPORTED,
                   "newer than this Ferry's format 1");
    } else {
      assert_fails(inspect(file, sample.size), FERRY_INVALID_ARGUMENT, "damaged");
    }
    file[at] ^= 0x10;
  }
}

// Whatever comes of it, there is no fault and no leak.
TEST(a_changed_byte_under_a_right_checksum_is_refused_or_harmless) {
  static const uint8_t changes[] = {0x01, 0x08, 0x7f, 0x80};
  uint8_t *file = keep(sample.data, sample.size);
  size_t refused = 0;
  for (size_t i = 0; i < (sample.size - PARTS_AT) * sizeof changes; i++) {
    uint8_t *byte = &file[PARTS_AT + i / sizeof changes];
    *byte ^= changes[i % sizeof changes];
    uint64_t sum = XXH3_64bits_withSeed(file + CHECKED_FROM, sample.size - CHECKED_FROM, 1);
    memcpy(file + CHECKSUM_AT, &sum, sizeof sum);
    ferry_status_t status = inspect(file, sample.size);
    assert_null(strstr(ferry_status_message(status), "checksum"));
    if (status) assert_fails(status, FERRY_INVALID_ARGUMENT, "damaged");
    refused += status != NULL;
    *byte ^= changes[i % sizeof changes];
  }
  assert_true(refused > sample.size);
}

// --- The messages ---

static ferry_envelope_t envelope;
static Ferry__Executable *draft;  // the sample's, to be changed

static void *lasting(void *context __attribute__((unused)), size_t size) {
  static ferry_arena_t arena;
  return ferry_arena_try_alloc(&arena, 1, size);
}

static void never_free(void *context __attribute__((unused)),
                       void *memory __attribute__((unused))) {}

static void start_draft(void) {
  assert_ok(ferry_envelope_open(sample, &envelope));
  draft = ferry__executable__unpack(&(ProtobufCAllocator){lasting, never_free, NULL},
                                    envelope.executable.size, envelope.executable.data);
}

static void seal_and_inspect(void *arena) {
  size_t size = ferry__executable__get_packed_size(draft);
  uint8_t *packed = FERRY_NEW(arena, uint8_t, size);
  ferry__executable__pack(draft, packed);
  ferry_pieces_t pieces = ferry_envelope_seal(arena, (ferry_piece_t){packed, size},
                                              (ferry_pieces_t){&envelope.data, .count = 1});
  char *file = FERRY_NEW(arena, char, size + sample.size), *end = file;
  FERRY_FOREACH (piece, pieces) end = mempcpy(end, piece->data, piece->size);
  ferry_arena_raise(arena, inspect(file, (size_t)(end - file)));
}

static ferry_status_t inspect_draft(void) {
  ferry_arena_t arena = {0};
  ferry_status_t status = ferry_arena_run(&arena, seal_and_inspect, &arena);
  ferry_arena_reset(&arena);
  return status;
}

// The fields that can hold the largest number, or a NUL, in at least one place in the sample.
static const char unbounded[] =
    " Executable.program_hash Plan.registers Kernel.workgroups Kernel.scratch_bytes Fill.pattern"
    " Attribute.data"
    // These are checked against the device, or as commands are recorded.
    " Target.workgroup_size Fill.pattern_size"
    // These mean nothing in an upload, or in another kind of attribute.
    " Transfers.site Transfers.control Attribute.items Attribute.element ";

// The host steers by a register alone, and the device by a slice.
static bool is_unused_selector(const void *message) {
  for (size_t i = 0; i < draft->plans[0]->blocks[0]->n_thunks; i++) {
    const Ferry__Thunk *thunk = draft->plans[0]->blocks[0]->thunks[i];
    if (thunk->kind_case < FERRY__THUNK__KIND_HOST_WHILE ||
        thunk->kind_case > FERRY__THUNK__KIND_BATCHES)
      continue;
    bool on_device = thunk->kind_case == FERRY__THUNK__KIND_DEVICE_WHILE ||
                     thunk->kind_case == FERRY__THUNK__KIND_DEVICE_CASE;
    const Ferry__Scalar *selector = thunk->host_while->selector;
    if (message == (on_device ? (const void *)selector : selector->slice)) return true;
  }
  return false;
}

static size_t fields_tried;

static void spoil(const ProtobufCMessage *message, const ProtobufCFieldDescriptor *field,
                  void *value, size_t size) {
  char name[64];
  ProtobufCBinaryData old;
  snprintf(name, sizeof name, " %s.%s ", message->descriptor->short_name, field->name);
  memcpy(&old, value, size);
  memset(value, 0xff, size);
  if (field->type == PROTOBUF_C_TYPE_BYTES)
    *(ProtobufCBinaryData *)value = (ProtobufCBinaryData){2, (uint8_t *)"a"};
  ferry_status_t status = inspect_draft();
  memcpy(value, &old, size);
  fields_tried++;
  if (status) {
    assert_fails(status, FERRY_INVALID_ARGUMENT, "the file is damaged: ");
  } else if (!strstr(unbounded, name) && !is_unused_selector(message)) {
    fail_msg("nothing checks%s", name);
  }
}

static size_t size_of(ProtobufCType type) {
  if (type == PROTOBUF_C_TYPE_BYTES) return sizeof(ProtobufCBinaryData);
  bool narrow = type == PROTOBUF_C_TYPE_UINT32 || type == PROTOBUF_C_TYPE_ENUM;
  return narrow ? sizeof(uint32_t) : sizeof(uint64_t);
}

static void spoil_each_field(ProtobufCMessage *message) {
  for (unsigned f = 0; f < message->descriptor->n_fields; f++) {
    const ProtobufCFieldDescriptor *field = &message->descriptor->fields[f];
    char *values = (char *)message + field->offset;
    const void *quantifier = (char *)message + field->quantifier_offset;
    size_t count = field->type != PROTOBUF_C_TYPE_BOOL, size = size_of(field->type);
    if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF)
      count = *(const uint32_t *)quantifier == field->id;
    if (field->label == PROTOBUF_C_LABEL_REPEATED) {
      count = *(const size_t *)quantifier;
      values = *(char **)values;
    }
    for (size_t i = 0; i < count; i++) {
      if (field->type != PROTOBUF_C_TYPE_MESSAGE) {
        spoil(message, field, values + i * size, size);
      } else {
        spoil_each_field(((ProtobufCMessage **)values)[i]);
      }
    }
  }
}

TEST(every_field_is_checked) {
  start_draft();
  assert_ok(inspect_draft());
  spoil_each_field(&draft->base);
  assert_true(fields_tried > 200);
}

#define PLAN (draft->plans[0])
#define THUNK(index) (PLAN->blocks[0]->thunks[index])
#define CALL (THUNK(11)->custom_call)
#define REFUSED(change, message)                                    \
  do {                                                              \
    start_draft();                                                  \
    change;                                                         \
    assert_fails(inspect_draft(), FERRY_INVALID_ARGUMENT, message); \
  } while (0)

TEST(a_missing_part_is_refused) {
  REFUSED(draft->target = NULL, "no target");
  REFUSED(draft->detensor = 0, "0 is no detensoring mode");
  REFUSED(draft->n_plans = 0, "no plan 0");
  REFUSED(PLAN->n_blocks = 0, "no block 0");
  REFUSED(PLAN->constants = NULL, "do not fit in buffer 1");
  REFUSED(PLAN->tallies = NULL, "no tally 0");
  REFUSED(PLAN->kernels[0]->workgroups = 0, "no workgroup");
  REFUSED(THUNK(0)->kind_case = 0, "0 is no kind of thunk");
  REFUSED(THUNK(3)->scalar->instructions[0]->n_operands = 1, "add cannot take 1 operands");
  REFUSED(THUNK(4)->upload->scalars[0]->slice = NULL, "1 to 8 bytes, not 0");
  REFUSED(CALL->operands[0]->type = NULL, "shape and layout disagree");
  REFUSED(CALL->operands[0]->n_layout = 0, "shape and layout disagree");
  REFUSED(CALL->n_attributes = 0, "an attribute is missing");
  REFUSED(CALL->n_attributes--, "an attribute is missing");
}

TEST(parts_must_agree) {
  static int64_t huge[17] = {INT64_MAX / 2};
  REFUSED(PLAN->arguments[0]->dims = huge, "a dimension of 4611686018427387903");
  REFUSED((PLAN->results[0]->dims = huge, PLAN->results[0]->n_dims = 17), "17 dimensions");
  REFUSED(PLAN->arguments[0]->element = FERRY__ELEMENT__ELEMENT_I8, "do not fit in buffer 2, of 1");
  REFUSED(PLAN->sites[0]->cause.data[0] = 0xe9, "not printable ASCII");
  REFUSED(draft->forbidden_strategies[0] = FERRY__STRATEGY__STRATEGY_READBACK, "be forbidden");
  REFUSED(THUNK(3)->scalar->instructions[0]->operand_type = FERRY__ELEMENT__ELEMENT_C128, "real");
  REFUSED(THUNK(7)->kind_case = FERRY__THUNK__KIND_HOST_WHILE, "too many bodies");
  REFUSED(THUNK(10)->kind_case = FERRY__THUNK__KIND_DEVICE_CASE, "holds host work");
  REFUSED(CALL->attributes[0]->items = 2, "not one dictionary");
  REFUSED(CALL->attributes[1]->data.len = 15, "an attribute of i64 has 15 bytes");
  REFUSED(CALL->attributes[1]->kind = FERRY__ATTRIBUTE_KIND__ATTRIBUTE_SCALAR, "has 16 bytes");
  REFUSED(draft->plans[1]->n_results = 0, "there is no buffer 3");
}

TEST(blocks_and_plans_form_a_tree) {
  REFUSED(THUNK(6)->host_while->bodies[0] = 0, "block 0 is used twice");
  REFUSED(THUNK(7)->host_case->bodies[1] = 1, "block 1 is used twice");
  REFUSED(THUNK(7)->host_case->n_bodies = 1, "block 3 is never used");
  REFUSED(CALL->computations[0]->plan = 0, "plan 0 is used twice");
  REFUSED(CALL->n_computations = 0, "plan 1 is never used");
}

static void check_too_deep(ferry_plan_t plan, const char *message) {
  ferry_piece_t file = saved(&plan);
  assert_fails(inspect(file.data, file.size), FERRY_INVALID_ARGUMENT, message);
  free((void *)file.data);
}

TEST(nesting_is_bounded) {
  ferry_plan_t plan = sample_plan();
  for (int i = 0; i < 600; i++) plan.thunks = THUNKS(WHILE(0, 0, plan.thunks.items));
  check_too_deep(plan, "thunks are nested more than 512 deep");

  plan = sample_plan();
  for (int i = 0; i < FERRY_MAX_CALL_DEPTH + 1; i++) {
    const ferry_thunk_t *thunk = custom_call();
    thunk->call->computations.items[0].plan = keep(&plan, sizeof plan);
    plan.thunks = THUNKS(thunk);
  }
  check_too_deep(plan, "computations are nested too deeply");

  plan.thunks = THUNKS(custom_call());
  ferry_attr_t *outermost = (ferry_attr_t *)&plan.thunks.items->call->attributes;
  for (int i = 0; i < FERRY_MAX_CALL_DEPTH + 1; i++) {
    outermost->data = keep(outermost, sizeof *outermost);
    outermost->count = 1;
  }
  check_too_deep(plan, "attributes are nested too deeply");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_plan_comes_back_whole),
      cmocka_unit_test(a_file_of_any_other_length_is_refused),
      cmocka_unit_test(any_changed_byte_is_noticed),
      cmocka_unit_test(a_changed_byte_under_a_right_checksum_is_refused_or_harmless),
      cmocka_unit_test(every_field_is_checked),
      cmocka_unit_test(a_missing_part_is_refused),
      cmocka_unit_test(parts_must_agree),
      cmocka_unit_test(blocks_and_plans_form_a_tree),
      cmocka_unit_test(nesting_is_bounded),
  };
  return cmocka_run_group_tests(tests, save_sample, NULL);
}
