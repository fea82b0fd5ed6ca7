// Results do not depend on the floating-point mode of the application's threads, which is kept.

#include <fenv.h>
#include <float.h>

#include "base/testing.h"
#include "ferry/compiler.h"

// Large enough to be shared between threads.
enum { COUNT = 1 << 18 };

// The nearest float to 0.7 is below it, and half of FLT_MIN is subnormal.
static const char program[] =
    "func.func @main(%x: tensor<131072x2xf32>) -> tensor<131072x2xf32> {\n"
    "  %c = stablehlo.constant dense<[0.7, 0.5]> : tensor<2xf32>\n"
    "  %b = stablehlo.broadcast_in_dim %c, dims = [1] : (tensor<2xf32>) -> tensor<131072x2xf32>\n"
    "  %r = stablehlo.multiply %x, %b : tensor<131072x2xf32>\n"
    "  return %r : tensor<131072x2xf32>\n"
    "}\n";

static void disturb_mode(void) {
  assert_int_equal(fesetround(FE_UPWARD), 0);
#if defined(__x86_64__)
  enum { FLUSH_RESULTS = 0x8000, FLUSH_OPERANDS = 0x40 };
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | FLUSH_RESULTS | FLUSH_OPERANDS);
#endif
}

static void assert_products(ferry_call_t *call) {
  static const float expected[] = {3 * 0.7F, FLT_MIN / 2};
  static float results[COUNT];
  assert_ok(ferry_buffer_read(ferry_call_result(call, 0), 0, results, sizeof results));
  for (size_t i = 0; i < COUNT; i += 2) assert_memory_equal(results + i, expected, sizeof expected);
  ferry_call_release(call);
}

TEST(a_program_is_compiled_and_run_in_the_default_mode) {
  static float inputs[COUNT];
  for (size_t i = 0; i < COUNT; i++) inputs[i] = i % 2 ? FLT_MIN : 3;
  disturb_mode();
  ferry_device_t *device;
  assert_ok(ferry_device_open("cpu", &device));
  ferry_executable_t *executable;
  assert_ok(ferry_compile(device, program, strlen(program), NULL, &executable));
  ferry_buffer_t *x;
  assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, sizeof inputs, &x));
  assert_ok(ferry_buffer_write(x, 0, inputs, sizeof inputs));

  ferry_call_t *call;
  assert_ok(ferry_executable_run(executable, &x, 1, &call));  // on this thread
  assert_products(call);
  assert_ok(ferry_executable_call(executable, &x, 1, &call));
  assert_ok(ferry_call_wait(call, FERRY_FOREVER - 1));  // on another
  assert_products(call);
  assert_int_equal(ferry_element_from_double(FERRY_F16, 1.0001), 0x3C00);
  assert_int_equal(fegetround(), FE_UPWARD);

  ferry_buffer_release(x);
  ferry_executable_release(executable);
  ferry_device_release(device);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_program_is_compiled_and_run_in_the_default_mode)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
