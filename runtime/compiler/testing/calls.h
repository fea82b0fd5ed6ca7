// For tests of custom calls: programs of a few lines, run on the CPU with small tensors of i32.

#ifndef FERRY_COMPILER_TESTING_CALLS_H
#define FERRY_COMPILER_TESTING_CALLS_H

#include "base/macros.h"
#include "base/testing.h"
#include "ferry/ferry.h"

#define V "tensor<4xi32>"
#define MAIN(body) "func.func @main(%x: " V ") -> " V " {\n" body "}\n"
#define CALL "stablehlo.custom_call "
#define UNARY " : (" V ") -> " V "\n"
#define RETURN(value) "return " value " : " V "\n"
#define HANDLER(name) \
  static ferry_status_t name(ferry_invocation_t *invocation, void *context __attribute__((unused)))

static ferry_device_t *device;
static const int32_t input[4] = {1, 2, 3, 4};

static inline int open_cpu(void **state __attribute__((unused))) {
  assert_ok(ferry_device_open("cpu", &device));
  return 0;
}

static inline int close_cpu(void **state __attribute__((unused))) {
  ferry_device_release(device);
  return 0;
}

static inline void add_host(const char *target, ferry_handler_function_t run) {
  assert_ok(
      ferry_handler_register(&(ferry_handler_t){sizeof(ferry_handler_t), target, .run = run}));
}

static inline void add_device(const char *target, ferry_handler_function_t record) {
  assert_ok(ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), target, .record = record}));
}

static inline ferry_status_t compile_with(const char *text, ferry_compile_options_t options,
                                          ferry_executable_t **out_executable) {
  options.struct_size = sizeof options;
  options.source_name = "t.mlir";
  return ferry_compile(device, text, strlen(text), &options, out_executable);
}

// Gives a call of the executable on `input`, and checks that it left that alone.
static inline ferry_status_t call_on_input(ferry_executable_t *executable,
                                           ferry_call_t **out_call) {
  ferry_buffer_t *argument;
  assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, sizeof input, &argument));
  assert_ok(ferry_buffer_write(argument, 0, input, sizeof input));
  ferry_status_t status = ferry_executable_run(executable, &argument, 1, out_call);
  int32_t after[4];
  assert_ok(ferry_buffer_read(argument, 0, after, sizeof after));
  assert_memory_equal(after, input, sizeof input);
  ferry_buffer_release(argument);
  return status;
}

static inline ferry_status_t run_with(const char *text, ferry_compile_options_t options,
                                      ferry_call_t **out_call) {
  ferry_executable_t *executable;
  *out_call = NULL;
  FERRY_TRY(compile_with(text, options, &executable));
  ferry_status_t status = call_on_input(executable, out_call);
  ferry_executable_release(executable);
  return status;
}

static inline ferry_status_t try_run(const char *text) {
  ferry_call_t *call;
  ferry_status_t status = run_with(text, (ferry_compile_options_t){0}, &call);
  ferry_call_release(call);
  return status;
}

// Releases the call.
static inline void assert_result(ferry_call_t *call, const int32_t *expected) {
  int32_t actual[4];
  assert_ok(ferry_buffer_read(ferry_call_result(call, 0), 0, actual, sizeof actual));
  for (int i = 0; i < 4; i++) assert_int_equal(actual[i], expected[i]);
  ferry_call_release(call);
}

static inline void assert_gives(const char *text, const int32_t *expected) {
  ferry_call_t *call;
  assert_ok(run_with(text, (ferry_compile_options_t){0}, &call));
  assert_result(call, expected);
}

#define INTS(...) ((const int32_t[]){__VA_ARGS__})

#endif  // FERRY_COMPILER_TESTING_CALLS_H
