// The CPU driver: its settings, its libraries, and its kernels' scratch.

#include <elf.h>
#include <stdlib.h>

#include "drivers/cpu/processor.h"
#include "hal/testing/fixture.h"

static ferry_status_t open_with(const char *variable, const char *value, ferry_device_t **device) {
  setenv(variable, value, 1);
  ferry_status_t status = ferry_device_open("cpu", device);
  unsetenv(variable);
  return status;
}

TEST(the_environment_sets_threads_and_architecture) {
  ferry_device_t *device;
  assert_ok(open_with("FERRY_THREADS", "3", &device));
  assert_int_equal(ferry_device_info(device)->threads, 3);
  ferry_device_release(device);
  assert_ok(open_with("FERRY_CPU_ARCHITECTURE", "generic", &device));
  assert_string_equal(ferry_device_target(device)->architecture, "generic");
  ferry_device_release(device);

  const char *bad[] = {"0", "-1", "2x", "many", "1025"};
  for (size_t i = 0; i < FERRY_COUNT_OF(bad); i++) {
    assert_fails(open_with("FERRY_THREADS", bad[i], &device), FERRY_INVALID_ARGUMENT, "1 to 1024");
  }
  assert_fails(open_with("FERRY_CPU_ARCHITECTURE", "z80", &device), FERRY_INVALID_ARGUMENT, "z80");
}

TEST(an_architecture_that_the_processor_lacks_is_refused) {
  ferry_cpu_processor_t avx2 = {.architectures = 1 << FERRY_CPU_GENERIC | 1 << FERRY_CPU_X86_64_V3};
  const char *name;
  assert_ok(ferry_cpu_choose_architecture(&avx2, NULL, &name));
  assert_string_equal(name, "x86-64-v3");
  assert_fails(ferry_cpu_choose_architecture(&avx2, "x86-64-v4", &name), FERRY_UNAVAILABLE,
               "lacks; its best is x86-64-v3");
  assert_fails(ferry_cpu_choose_architecture(&avx2, "aarch64", &name), FERRY_UNAVAILABLE, "lacks");
}

TEST(identification_agrees_with_the_compilers) {
#if defined(__x86_64__)
  ferry_cpu_processor_t processor;
  ferry_cpu_identify(&processor);
  bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
  assert_int_equal(processor.architectures >> FERRY_CPU_X86_64_V3 & 1, avx2);
  assert_int_equal(processor.architectures >> FERRY_CPU_X86_64_V4 & 1, avx512);
#else
  skip();
#endif
}

static void dispatch(ferry_device_t *device, ferry_kernel_t *kernel, uint32_t workgroups,
                     const ferry_binding_t *bindings, size_t count) {
  ferry_command_buffer_t *commands = fixture_record(device, FERRY_EXEC_STREAM, 0);
  assert_ok(ferry_command_buffer_dispatch(commands, kernel, workgroups, bindings, count));
  assert_ok(ferry_command_buffer_finish(commands));
  assert_ok(fixture_run(device, commands, NULL, 0));
  ferry_command_buffer_release(commands);
}

TEST(libraries_that_pass_through_the_same_descriptor_stay_distinct) {
  ferry_device_t *device = fixture_open("cpu");
  ferry_buffer_t *out = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, NULL, 1);
  ferry_library_t *libraries[4];
  for (int i = 0; i < 4; i++) {
    size_t size;
    char *bytes = fixture_library_bytes(1 + i % 2, &size);
    assert_ok(ferry_library_load(device, bytes, size, &libraries[i]));
    free(bytes);
    ferry_kernel_t *kernel;
    assert_ok(ferry_kernel_find(libraries[i], "edition", 0, &kernel));
    dispatch(device, kernel, 1, &(ferry_binding_t){span_in(out, 0, 4), true}, 1);
    assert_int_equal(fixture_word(out, 0), 1 + i % 2);
    ferry_kernel_release(kernel);
  }
  for (int i = 0; i < 4; i++) ferry_library_release(libraries[i]);
  ferry_buffer_release(out);
  ferry_device_release(device);
}

TEST(a_damaged_library_or_a_missing_kernel_is_an_error) {
  ferry_device_t *device = fixture_open("cpu");
  size_t size;
  char *bytes = fixture_library_bytes(1, &size);
  ferry_library_t *library;
  assert_fails(ferry_library_load(device, bytes, 0, &library), FERRY_INVALID_ARGUMENT, "empty");
  assert_fails(ferry_library_load(device, bytes + 1, size - 1, &library), FERRY_INVALID_ARGUMENT,
               "not a shared object");
  assert_fails(ferry_library_load(device, bytes, 1024, &library), FERRY_INVALID_ARGUMENT,
               "cut short");

  assert_ok(ferry_library_load(device, bytes, size, &library));
  ferry_kernel_t *kernel;
  assert_fails(ferry_kernel_find(library, "absent", 0, &kernel), FERRY_NOT_FOUND, "'absent'");
  ferry_library_release(library);

  bytes[offsetof(Elf64_Ehdr, e_machine)]++;
  assert_fails(ferry_library_load(device, bytes, size, &library), FERRY_UNSUPPORTED,
               "another family of processors");
  bytes[offsetof(Elf64_Ehdr, e_machine)]--;

  bytes[EI_VERSION]++;
  assert_fails(ferry_library_load(device, bytes, size, &library), FERRY_INVALID_ARGUMENT,
               "cannot load the kernel library");
  free(bytes);
  ferry_device_release(device);
}

TEST(each_thread_has_scratch_of_the_declared_size_to_itself) {
  enum { WORKGROUPS = 64 };
  ferry_device_t *device;
  assert_ok(open_with("FERRY_THREADS", "4", &device));
  for (uint32_t size = 4; size < 100000; size *= 11) {
    ferry_kernel_t *kernel = fixture_kernel(device, "check_scratch", size);
    ferry_buffer_t *in = fixture_buffer(device, FERRY_MEMORY_HOST_LOCAL, &size, 1);
    ferry_buffer_t *out = fixture_buffer(device, FERRY_MEMORY_HOST_LOCAL, NULL, WORKGROUPS);
    ferry_binding_t bindings[] = {{span_in(in, 0, 4), false},
                                  {span_in(out, 0, 4 * WORKGROUPS), true}};
    dispatch(device, kernel, WORKGROUPS, bindings, 2);
    for (size_t i = 0; i < WORKGROUPS; i++) assert_int_equal(fixture_word(out, i), 1);
    ferry_buffer_release(out);
    ferry_buffer_release(in);
    ferry_kernel_release(kernel);
  }
  ferry_device_release(device);
}

TEST(scratch_that_cannot_be_had_fails_the_work) {
  ferry_device_t *device = fixture_open("cpu");
  ferry_kernel_t *kernel = fixture_kernel(device, "check_scratch", UINT64_MAX);
  ferry_command_buffer_t *commands = fixture_record(device, FERRY_EXEC_GRAPH, 0);
  assert_ok(ferry_command_buffer_dispatch(commands, kernel, 1, NULL, 0));
  assert_ok(ferry_command_buffer_finish(commands));
  assert_fails(fixture_run(device, commands, NULL, 0), FERRY_OUT_OF_MEMORY, "scratch");
  ferry_command_buffer_release(commands);
  ferry_kernel_release(kernel);
  ferry_device_release(device);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_environment_sets_threads_and_architecture),
      cmocka_unit_test(an_architecture_that_the_processor_lacks_is_refused),
      cmocka_unit_test(identification_agrees_with_the_compilers),
      cmocka_unit_test(libraries_that_pass_through_the_same_descriptor_stay_distinct),
      cmocka_unit_test(a_damaged_library_or_a_missing_kernel_is_an_error),
      cmocka_unit_test(each_thread_has_scratch_of_the_declared_size_to_itself),
      cmocka_unit_test(scratch_that_cannot_be_had_fails_the_work),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
