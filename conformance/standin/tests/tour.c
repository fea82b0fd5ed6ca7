// Each part does on the host what it asks of the device, and compares.

#include "tests/tour.h"

#include <stdlib.h>
#include <string.h>

#include "tests/child.h"

enum { BYTES = 2048 };

// What a part has made.
typedef struct {
  ferry_device_t *device;
  ferry_compile_options_t options;
  ferry_buffer_t *buffers[2];
  ferry_command_buffer_t *commands[2];
  ferry_semaphore_t *semaphore;
  ferry_executable_t *executable;
  ferry_call_t *calls[2];
  uint8_t expected[BYTES];  // in buffers[0]
} state_t;

static ferry_status_t visit(ferry_status_t (*part)(state_t *), ferry_device_t *device,
                            const ferry_compile_options_t *options) {
  state_t state = {.device = device, .options = *options};
  ferry_status_t status = part(&state);
  for (int i = 0; i < 2; i++) {
    ferry_buffer_release(state.buffers[i]);
    ferry_command_buffer_release(state.commands[i]);
    ferry_call_release(state.calls[i]);
  }
  ferry_semaphore_release(state.semaphore);
  ferry_executable_release(state.executable);
  return status;
}

// Consumes a refusal that was expected. With no memory for its message, it is a failure like
// others.
static ferry_status_t expect_refusal(ferry_status_t status, ferry_code_t code) {
  if (ferry_status_code(status) == FERRY_OUT_OF_MEMORY) return status;
  CHECK_FAILS(status, code, "");
  return NULL;
}

static ferry_status_t make_buffer(state_t *state) {
  for (size_t i = 0; i < BYTES; i++) state->expected[i] = i % 251;
  FERRY_TRY(ferry_buffer_allocate(state->device, state->options.memory, BYTES, state->buffers));
  return ferry_buffer_write(state->buffers[0], 0, state->expected, BYTES);
}

static ferry_status_t compare(state_t *state) {
  uint8_t actual[BYTES];
  FERRY_TRY(ferry_buffer_read(state->buffers[0], 0, actual, BYTES));
  CHECK(memcmp(actual, state->expected, BYTES) == 0);
  return NULL;
}

static ferry_status_t use_buffers(state_t *state) {
  FERRY_TRY(make_buffer(state));
  FERRY_TRY(ferry_buffer_write(state->buffers[0], 3, memcpy(state->expected + 3, "ferry", 5), 5));
  ferry_mapping_t *mapping;
  ferry_status_t status = ferry_buffer_map(state->buffers[0], 7, 9, &mapping);
  if (state->options.memory == FERRY_MEMORY_DEVICE_LOCAL) {
    FERRY_TRY(expect_refusal(status, FERRY_NOT_MAPPABLE));
    return compare(state);
  }
  FERRY_TRY(status);
  uint8_t *mapped = ferry_mapping_data(mapping);
  CHECK(memcmp(mapped, state->expected + 7, 9) == 0);
  mapped[8] = state->expected[15] = 99;
  ferry_mapping_release(mapping);
  return compare(state);
}

// Commands name buffers[0] by slot 0.
static ferry_span_t span(uint64_t offset, uint64_t length) {
  return (ferry_span_t){.offset = offset, .length = length};
}

static ferry_status_t record(state_t *state, int index) {
  return ferry_command_buffer_create(state->device, state->options.exec, 1,
                                     &state->commands[index]);
}

// Finishes a command buffer, to run when the semaphore is at `value` and then to raise it by 1.
static ferry_status_t submit(state_t *state, int index, uint64_t value) {
  if (!state->semaphore) FERRY_TRY(ferry_semaphore_create(state->device, 0, &state->semaphore));
  FERRY_TRY(ferry_command_buffer_finish(state->commands[index]));
  ferry_submission_t submission = {.struct_size = sizeof submission,
                                   .waits = &(ferry_timepoint_t){state->semaphore, value},
                                   .wait_count = 1,
                                   .commands = state->commands[index],
                                   .buffers = state->buffers,
                                   .buffer_count = 1,
                                   .signals = &(ferry_timepoint_t){state->semaphore, value + 1},
                                   .signal_count = 1};
  return ferry_queue_submit(state->device, &submission);
}

static ferry_status_t fill(state_t *state, int index, size_t offset, size_t length, uint32_t size) {
  const uint64_t pattern = 0x8877665544332211;
  for (size_t i = 0; i < length; i++) state->expected[offset + i] = pattern >> 8 * (i % size);
  return ferry_command_buffer_fill(state->commands[index], span(offset, length), pattern, size);
}

static ferry_status_t copy(state_t *state, int index, size_t from, size_t to, size_t length) {
  memcpy(state->expected + to, state->expected + from, length);
  return ferry_command_buffer_copy(state->commands[index], span(from, length), span(to, length));
}

static ferry_status_t use_import(state_t *state) {
  enum { SIZE = FERRY_BUFFER_ALIGNMENT };
  FERRY_TRY(make_buffer(state));
  uint8_t *host = aligned_alloc(FERRY_BUFFER_ALIGNMENT, SIZE);
  if (!host) return ferry_fail(FERRY_OUT_OF_MEMORY, "there is no memory to import");
  ferry_status_t status =
      ferry_buffer_import(state->device, FERRY_MEMORY_HOST_LOCAL, memset(host, 42, SIZE), SIZE,
                          free, host, &state->buffers[1]);
  if (status) {
    free(host);
    return status;
  }
  ferry_span_t in = {.buffer = state->buffers[1], .offset = 1, .length = 13};
  ferry_span_t out = {.buffer = state->buffers[1], .offset = 21, .length = 19};
  FERRY_TRY(record(state, 0));
  FERRY_TRY(ferry_command_buffer_copy(state->commands[0], in, span(6, in.length)));
  FERRY_TRY(ferry_command_buffer_copy(state->commands[0], span(3, out.length), out));
  FERRY_TRY(submit(state, 0, 0));
  FERRY_TRY(ferry_semaphore_wait(state->semaphore, 1, FERRY_FOREVER));
  memset(state->expected + 6, 42, in.length);
  CHECK(memcmp(host + out.offset, state->expected + 3, out.length) == 0);
  return compare(state);
}

// The commands overlap, so a graph needs its edges. Updates are kept apart, since a driver may
// give up a native graph for them.
static ferry_status_t use_commands(state_t *state) {
  FERRY_TRY(make_buffer(state));
  FERRY_TRY(record(state, 0));
  for (uint32_t size = 1; size <= 8; size *= 2) {
    FERRY_TRY(fill(state, 0, 41 * size + 2, 24 * size, size));
    FERRY_TRY(copy(state, 0, 39 * size + 1, 1000 + 43 * size, 45 * size + 2));
  }
  FERRY_TRY(submit(state, 0, 0));

  char text[] = "not yet gone";
  memcpy(state->expected + 1001, text, sizeof text);
  FERRY_TRY(record(state, 1));
  FERRY_TRY(ferry_command_buffer_update(state->commands[1], text, span(1001, sizeof text)));
  memset(text, 0, sizeof text);
  FERRY_TRY(copy(state, 1, 999, 1999, 49));
  FERRY_TRY(submit(state, 1, 1));
  FERRY_TRY(ferry_semaphore_wait(state->semaphore, 2, FERRY_FOREVER));
  return compare(state);
}

static ferry_status_t use_semaphores(state_t *state) {
  FERRY_TRY(make_buffer(state));
  FERRY_TRY(record(state, 0));
  FERRY_TRY(record(state, 1));
  FERRY_TRY(fill(state, 0, 0, 64, 4));
  FERRY_TRY(copy(state, 1, 32, 512, 64));
  FERRY_TRY(submit(state, 1, 2));
  FERRY_TRY(submit(state, 0, 1));
  FERRY_TRY(expect_refusal(ferry_semaphore_wait(state->semaphore, 2, 0), FERRY_TIMEOUT));
  FERRY_TRY(ferry_semaphore_signal(state->semaphore, 1));
  FERRY_TRY(ferry_semaphore_wait(state->semaphore, 3, FERRY_FOREVER));
  return compare(state);
}

static const char program[] =
    "func.func @main(%input: tensor<512xi32>) -> tensor<512xi32> {\n"
    "  %zero = stablehlo.constant dense<0> : tensor<i32>\n"
    "  %one = stablehlo.constant dense<1> : tensor<i32>\n"
    "  %limit = stablehlo.constant dense<1500> : tensor<i32>\n"
    "  %r:2 = stablehlo.while(%x = %input, %i = %zero) : tensor<512xi32>, tensor<i32>\n"
    "  cond {\n"
    "    %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]\n"
    "        : (tensor<512xi32>, tensor<i32>) -> tensor<i32>\n"
    "    %more = stablehlo.compare LT, %sum, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
    "    stablehlo.return %more : tensor<i1>\n"
    "  } do {\n"
    "    %j = stablehlo.add %i, %one : tensor<i32>\n"
    "    %step = stablehlo.broadcast_in_dim %j, dims = [] : (tensor<i32>) -> tensor<512xi32>\n"
    "    %head = stablehlo.slice %x [0:1] : (tensor<512xi32>) -> tensor<1xi32>\n"
    "    %index = stablehlo.reshape %head : (tensor<1xi32>) -> tensor<i32>\n"
    "    %y = \"stablehlo.case\"(%index) ({\n"
    "      %first = stablehlo.add %x, %step : tensor<512xi32>\n"
    "      stablehlo.return %first : tensor<512xi32>\n"
    "    }, {\n"
    "      %square = stablehlo.multiply %step, %step : tensor<512xi32>\n"
    "      %later = stablehlo.add %x, %square : tensor<512xi32>\n"
    "      stablehlo.return %later : tensor<512xi32>\n"
    "    }) : (tensor<i32>) -> tensor<512xi32>\n"
    "    stablehlo.return %y, %j : tensor<512xi32>, tensor<i32>\n"
    "  }\n"
    "  return %r#0 : tensor<512xi32>\n"
    "}\n";

static ferry_status_t use_program(state_t *state) {
  int32_t words[512];
  for (int i = 0; i < 512; i++) words[i] = i % 2;
  FERRY_TRY(
      ferry_buffer_allocate(state->device, state->options.memory, sizeof words, state->buffers));
  FERRY_TRY(ferry_buffer_write(state->buffers[0], 0, words, sizeof words));
  FERRY_TRY(
      ferry_compile(state->device, program, strlen(program), &state->options, &state->executable));
  FERRY_TRY(ferry_executable_run(state->executable, state->buffers, 1, &state->calls[0]));
  FERRY_TRY(ferry_executable_call(state->executable, state->buffers, 1, &state->calls[1]));
  FERRY_TRY(ferry_call_wait(state->calls[1], FERRY_FOREVER));
  for (int call = 0; call < 2; call++) {
    FERRY_TRY(ferry_buffer_read(ferry_call_result(state->calls[call], 0), 0, words, sizeof words));
    for (int i = 0; i < 512; i++) CHECK(words[i] == i % 2 + 1 + 2 * 2);
  }
  return NULL;
}

#define DEFINE_TOUR(name)                                                                      \
  ferry_status_t tour_##name(ferry_device_t *device, const ferry_compile_options_t *options) { \
    return visit(use_##name, device, options);                                                 \
  }
DEFINE_TOUR(buffers)
DEFINE_TOUR(import)
DEFINE_TOUR(commands)
DEFINE_TOUR(semaphores)
DEFINE_TOUR(program)

ferry_status_t tour_everything(ferry_device_t *device, const ferry_compile_options_t *options) {
  tour_t *parts[] = {tour_buffers, tour_import, tour_commands, tour_semaphores, tour_program};
  for (size_t i = 0; i < FERRY_COUNT_OF(parts); i++) FERRY_TRY(parts[i](device, options));
  return NULL;
}
