// Every release must open and run the files in format_1/. If this fails, the change has broken the
// files that users hold: mend the change, and leave the files and these expectations alone.

#include "exec/saved/codec.h"
#include "exec/saved/numbering.h"
#include "hal/testing/fixture.h"
#include "hal/testing/pocl_leaks.h"
#include "rtc/driver_kernels.h"

#define PATH(name) FORMAT_1_FOLDER "/" name ".ferry"

// Applies its computation to its operand a number of times.
static ferry_status_t repeat(ferry_invocation_t *invocation,
                             void *context __attribute__((unused))) {
  int64_t times;
  FERRY_TRY(ferry_attr_integer(ferry_invocation_attributes(invocation), "times", &times));
  assert_string_equal(ferry_computation_name(ferry_invocation_computation(invocation, 0)),
                      "double");
  int32_t value[4];
  void *result = ferry_invocation_result(invocation, 0)->data;
  memcpy(value, ferry_invocation_operand(invocation, 0)->data, sizeof value);
  for (int64_t i = 0; i < times; i++) {
    FERRY_TRY(ferry_invocation_run(invocation, 0, &(const void *){value}, 1, &result, 1));
    memcpy(value, result, sizeof value);
  }
  return NULL;
}

static int register_handler(void **state __attribute__((unused))) {
  assert_ok(
      ferry_handler_register(&(ferry_handler_t){sizeof(ferry_handler_t), "repeat", .run = repeat}));
  return 0;
}

static void assert_words(const ferry_call_t *call, size_t result, const uint32_t *expected,
                         size_t count) {
  for (size_t i = 0; i < count; i++) {
    assert_int_equal(fixture_word(ferry_call_result(call, result), i), expected[i]);
  }
}

// Releases the device.
static void check_file(ferry_device_t *device, const char *path, uint64_t round_trips) {
  static const uint32_t start[] = {9, 1, 5, 3};
  ferry_executable_t *executable;
  assert_ok(ferry_executable_load(device, path, NULL, &executable));
  assert_string_equal(ferry_executable_argument(executable, 0)->name, "start");
  ferry_buffer_t *argument = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, start, 4);
  ferry_call_t *call;
  assert_ok(ferry_executable_run(executable, &argument, 1, &call));

  // Six steps give 64 * start + 63 * [4, 3, 2, 1], whose sum is 1782.
  assert_words(call, 0, (uint32_t[]){8 * 253, 8 * 255, 8 * 446, 8 * 828}, 4);
  assert_words(call, 1, start, 4);
  assert_words(call, 2, (uint32_t[]){7, 7, 7, 7}, 4);
  assert_words(call, 3, (uint32_t[]){6}, 1);
  for (uint32_t i = 0; i < 65536; i += 4369) {
    assert_int_equal(fixture_word(ferry_call_result(call, 4), i), 1782 + i);
  }
  assert_int_equal(ferry_call_counter(call, FERRY_COUNTER_ROUND_TRIPS), round_trips);
  assert_string_equal(ferry_call_control(call, 0)->location, "grow.py:7");
  assert_int_equal(ferry_call_control(call, 0)->iterations, 6);

  ferry_call_release(call);
  ferry_buffer_release(argument);
  ferry_executable_release(executable);
  ferry_device_release(device);
}

// One for the handler, and one for each run of its computation.
enum { CALL_TRIPS = 4 };

TEST(the_cpu_runs_its_files) {
#ifdef __x86_64__
  check_file(fixture_open("cpu"), PATH("cpu-all"), CALL_TRIPS + 7 + 1);
  check_file(fixture_open("cpu"), PATH("cpu-auto"), CALL_TRIPS);
  check_file(fixture_open("cpu"), PATH("cpu-device"), CALL_TRIPS);
#else
  print_message("their kernels are for x86-64\n");
  skip();
#endif
}

TEST(opencl_runs_its_file) {
  ferry_device_t *device;
  ferry_status_t status = ferry_device_open("opencl", &device);
  if (status || ferry_device_target(device)->workgroup_size != 256) {
    print_message("%s\n", status ? ferry_status_message(status) : "its workgroups are too small");
    ferry_status_free(status);
    ferry_device_release(device);
    skip();
  }
  check_file(device, PATH("opencl"), CALL_TRIPS + 3);
}

static uint32_t kinds_in(const ferry_thunks_t *thunks) {
  uint32_t kinds = 0;
  FERRY_FOREACH (thunk, *thunks) {
    kinds |= 1U << ferry_thunk_numbering.numbers[thunk->kind];
    if (!ferry_thunk_has_bodies(thunk)) continue;
    FERRY_FOREACH (body, thunk->control.bodies) kinds |= kinds_in(body);
  }
  return kinds;
}

TEST(every_file_opens_and_between_them_they_have_every_kind_of_thunk) {
  static const char *const paths[] = {PATH("cpu-all"), PATH("cpu-auto"), PATH("cpu-device"),
                                      PATH("opencl"), PATH("cuda")};
  uint32_t kinds = 0;
  bool scratch = false, workgroups = false;
  for (size_t i = 0; i < FERRY_COUNT_OF(paths); i++) {
    ferry_file_view_t file;
    ferry_plan_t plan = {0};
    assert_ok(ferry_file_view(paths[i], &file));
    assert_ok(ferry_plan_decode((ferry_piece_t){file.data, file.size}, &plan));
    kinds |= kinds_in(&plan.thunks);
    FERRY_FOREACH (kernel, plan.kernels) {
      scratch |= kernel->scratch_bytes > 0;
      workgroups |= plan.origin.dialect == FERRY_DIALECT_CPU && kernel->workgroups > 1;
    }
    if (plan.origin.dialect == FERRY_DIALECT_CUDA) {  // or else it would now need NVRTC
      assert_string_equal(plan.origin.driver_libraries.items[0].name, FERRY_GPU_BUILTINS_NAME);
      assert_string_equal(plan.origin.driver_libraries.items[1].name, FERRY_GPU_STEERING_NAME);
    }
    ferry_arena_reset(&plan.arena);
    ferry_file_view_close(&file);
  }
  assert_int_equal(kinds, 0x3ffc);  // fields 2 to 13
  assert_true(scratch && workgroups);
}

// `names` has a word for each number from 1.
static void check_numbers(const ferry_numbering_t *numbering, const char *(*name_of)(unsigned),
                          const char *names) {
  for (int number = 1; *names; number++) {
    size_t length = strcspn(names, " ");
    const char *name = name_of(ferry_value_of(NULL, numbering, number));
    if (strlen(name) != length || strncmp(name, names, length) != 0)
      fail_msg("%d is now %s", number, name);
    names += length + (names[length] == ' ');
  }
}

// What the files above do not show.
TEST(numbers_keep_their_meanings) {
  check_numbers(&ferry_element_numbering, ferry_element_name,
                "i1 i8 i16 i32 i64 ui8 ui16 ui32 ui64 f16 bf16 f32 f64 complex<f32> complex<f64> "
                "i2 i4 ui2 ui4 f4E2M1FN f6E2M3FN f6E3M2FN f8E3M4 f8E4M3 f8E4M3FN f8E4M3FNUZ "
                "f8E4M3B11FNUZ f8E5M2 f8E5M2FNUZ f8E8M0FNU");
  check_numbers(&ferry_primitive_numbering, ferry_primitive_name,
                "copy convert bitcast select eq ne lt le add sub mul div rem min max neg abs pow "
                "and or xor shl shr popcount clz atan2 floor ceil round rint sqrt cbrt exp expm1 "
                "log log1p sin cos tan asin acos sinh cosh tanh asinh acosh atanh erf erfc lgamma");
  assert_int_equal(FERRY_GPU_OPERAND(3, 5), 0x0003000000000005);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_cpu_runs_its_files),
      cmocka_unit_test(opencl_runs_its_file),
      cmocka_unit_test(every_file_opens_and_between_them_they_have_every_kind_of_thunk),
      cmocka_unit_test(numbers_keep_their_meanings),
  };
  return cmocka_run_group_tests(tests, register_handler, NULL);
}
