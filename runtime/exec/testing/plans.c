// The notation for plans.

#include "exec/testing/plans.h"

#include <stdlib.h>

enum { LONGEST_LIST = 16 };

static ferry_arena_t storage;

void *keep(const void *value, size_t size) {
  return memcpy(ferry_arena_try_alloc(&storage, 1, size), value, size);
}

// Fills a list with what the variadic arguments point to, from `first` up to a NULL.
#define COLLECT(list, type, first, arguments)                                      \
  (list).items = ferry_arena_try_alloc(&storage, LONGEST_LIST, sizeof(type));      \
  for (const type *item = (first); item; item = va_arg(arguments, const type *)) { \
    assert_true((list).count < LONGEST_LIST);                                      \
    (list).items[(list).count++] = *item;                                          \
  }

static ferry_thunk_t *new_thunk(ferry_thunk_kind_t kind) {
  ferry_thunk_t *thunk = ferry_arena_try_alloc(&storage, 1, sizeof *thunk);
  thunk->kind = kind;
  thunk->location = "test.py:1";
  return thunk;
}

ferry_tensor_info_t words(size_t count) {
  return (ferry_tensor_info_t){.name = "", .element = FERRY_U32, .byte_size = 4 * count};
}

ferry_slice_t bytes(uint32_t buffer, uint64_t offset, uint64_t length) {
  return (ferry_slice_t){buffer, offset, length};
}

ferry_slice_t word(uint32_t buffer, uint64_t index) { return bytes(buffer, 4 * index, 4); }

const ferry_operand_t *in(ferry_slice_t slice) {
  return keep(&(ferry_operand_t){slice, false}, sizeof(ferry_operand_t));
}

const ferry_operand_t *out(ferry_slice_t slice) {
  return keep(&(ferry_operand_t){slice, true}, sizeof(ferry_operand_t));
}

const ferry_transfer_t *scalar(uint32_t reg, ferry_slice_t slice) {
  return keep(&(ferry_transfer_t){reg, slice}, sizeof(ferry_transfer_t));
}

const ferry_thunk_t *fill(uint32_t value, ferry_slice_t destination) {
  ferry_thunk_t *thunk = new_thunk(FERRY_THUNK_FILL);
  thunk->fill.destination = destination;
  thunk->fill.pattern = value;
  thunk->fill.pattern_size = sizeof value;
  return thunk;
}

const ferry_thunk_t *copy(ferry_slice_t source, ferry_slice_t destination) {
  ferry_thunk_t *thunk = new_thunk(FERRY_THUNK_COPY);
  thunk->copy.source = source;
  thunk->copy.destination = destination;
  return thunk;
}

const ferry_thunk_t *compute(ferry_primitive_t primitive, ferry_element_t result_type,
                             uint32_t result, uint32_t a, uint32_t b) {
  ferry_instruction_t instruction = {primitive, result_type, FERRY_U32, result, {a, b}};
  ferry_thunk_t *thunk = new_thunk(FERRY_THUNK_SCALAR);
  thunk->scalar.items = keep(&instruction, sizeof instruction);
  thunk->scalar.count = 1;
  return thunk;
}

const ferry_thunk_t *make_dispatch(uint32_t kernel, ...) {
  ferry_thunk_t *thunk = new_thunk(FERRY_THUNK_DISPATCH);
  thunk->dispatch.kernel = kernel;
  va_list rest;
  va_start(rest, kernel);
  COLLECT(thunk->dispatch.operands, ferry_operand_t, va_arg(rest, const ferry_operand_t *), rest);
  va_end(rest);
  return thunk;
}

const ferry_thunk_t *make_transfer(ferry_thunk_kind_t kind, uint32_t site, ...) {
  ferry_thunk_t *thunk = new_thunk(kind);
  thunk->transfer.site = site;
  va_list rest;
  va_start(rest, site);
  COLLECT(thunk->transfer.scalars, ferry_transfer_t, va_arg(rest, const ferry_transfer_t *), rest);
  va_end(rest);
  return thunk;
}

const ferry_thunks_t *make_block(const ferry_thunk_t *first, ...) {
  ferry_thunks_t block = {0};
  va_list rest;
  va_start(rest, first);
  COLLECT(block, ferry_thunk_t, first, rest);
  va_end(rest);
  return keep(&block, sizeof block);
}

const ferry_thunk_t *make_while(uint32_t predicate, uint32_t index, const ferry_thunks_t *body) {
  ferry_thunk_t *thunk = new_thunk(FERRY_THUNK_WHILE);
  thunk->control.selector.reg = predicate;
  thunk->control.index = index;
  thunk->control.bodies.items = keep(body, sizeof *body);
  thunk->control.bodies.count = 1;
  return thunk;
}

const ferry_thunk_t *make_case(uint32_t selector, ...) {
  ferry_thunk_t *thunk = new_thunk(FERRY_THUNK_CASE);
  thunk->control.selector.reg = selector;
  va_list rest;
  va_start(rest, selector);
  COLLECT(thunk->control.bodies, ferry_thunks_t, va_arg(rest, const ferry_thunks_t *), rest);
  va_end(rest);
  return thunk;
}

ferry_plan_t count_up_plan(void) {
  ferry_slice_t flag = bytes(TEMPORARIES, 0, 1);
  const ferry_thunk_t *test = DISPATCH(LESS, in(word(SECOND, 0)), in(word(FIRST, 0)), out(flag));
  const ferry_thunk_t *read_back = READBACK(1, scalar(0, flag));
  return (ferry_plan_t){
      .arguments = TENSORS(words(1)),
      .results = TENSORS(words(1)),
      .temporary_bytes = 1,
      .registers = REGISTERS(0),
      .thunks = THUNKS(fill(0, word(SECOND, 0)), test, read_back,
                       WHILE(0, 0, DISPATCH(INCREMENT, out(word(SECOND, 0))), test, read_back)),
  };
}

ferry_status_t try_load(ferry_device_t *device, ferry_plan_t plan, ferry_memory_t memory,
                        ferry_exec_mode_t mode, ferry_executable_t **out_executable) {
  static ferry_plan_kernel_t kernels[] = {{"add", 0, 1, 0, false},
                                          {"increment", 0, 1, 0, false},
                                          {"less", 0, 1, 0, false},
                                          {"wait_at_gate", 0, 1, 0, false}};
  static ferry_site_t sites[] = {{"test.py:10", "case index", 0},
                                 {"test.py:20", "while predicate", 0}};
  static ferry_control_t loops[] = {{"test.py:20", .is_loop = true, .data_dependent = true},
                                    {"test.py:30", .is_loop = true}};
  if (!plan.kernels.items) {
    plan.kernels.items = kernels;
    plan.kernels.count = FERRY_COUNT_OF(kernels);
  }
  plan.sites.items = sites;
  plan.sites.count = FERRY_COUNT_OF(sites);
  plan.controls.items = loops;
  plan.controls.count = FERRY_COUNT_OF(loops);

  // In the arena, so that a leak checker sees whether the executable takes that over.
  size_t size;
  char *file = fixture_library_bytes(1, &size);
  ferry_plan_library_t *library = ferry_arena_try_alloc(&plan.arena, 1, sizeof *library + size);
  *library = (ferry_plan_library_t){memcpy(library + 1, file, size), size};
  free(file);
  plan.libraries.items = library;
  plan.libraries.count = 1;
  return ferry_executable_create(device, &plan, memory, mode, out_executable);
}

ferry_executable_t *load(ferry_device_t *device, ferry_plan_t plan, ferry_memory_t memory,
                         ferry_exec_mode_t mode) {
  ferry_executable_t *executable;
  assert_ok(try_load(device, plan, memory, mode, &executable));
  return executable;
}
