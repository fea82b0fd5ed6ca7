// A million calls hold the process's memory flat.

#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "compiler/testing/calls.h"

enum { WARM_UP = 10000, CALLS = 1000000, STARTED_EVERY = 50 };

static size_t heap_bytes(void) {
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

static size_t resident_bytes(void) {
  char *pages;
  size_t length;
  assert_ok(ferry_file_read("/proc/self/statm", &pages, &length));
  size_t resident = strtoull(strchr(pages, ' '), NULL, 10);
  free(pages);
  return resident * (size_t)sysconf(_SC_PAGESIZE);
}

// Each call takes the result of the one before. Some go through an executor thread.
static void repeat(ferry_executable_t *executable, ferry_buffer_t **value, int count) {
  for (int i = 0; i < count; i++) {
    ferry_call_t *call;
    assert_ok((i % STARTED_EVERY ? ferry_executable_run : ferry_executable_call)(executable, value,
                                                                                 1, &call));
    assert_ok(ferry_call_wait(call, FERRY_FOREVER - 1));
    ferry_buffer_release(*value);
    *value = ferry_call_result(call, 0);
    ferry_buffer_retain(*value);
    ferry_call_release(call);
  }
}

TEST(memory_stays_flat) {
  ferry_executable_t *executable;
  assert_ok(compile_with(MAIN("%one = stablehlo.constant dense<1> : " V "\n"
                              "%y = stablehlo.add %x, %one : " V "\n" RETURN("%y")),
                         (ferry_compile_options_t){0}, &executable));
  ferry_buffer_t *value;
  assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, sizeof input, &value));
  assert_ok(ferry_buffer_write(value, 0, input, sizeof input));
  repeat(executable, &value, WARM_UP);
  size_t heap = heap_bytes(), resident = resident_bytes();
  repeat(executable, &value, CALLS);
  print_message("the heap went from %zu to %zu bytes, and resident memory from %zu to %zu\n", heap,
                heap_bytes(), resident, resident_bytes());
  assert_in_range(heap_bytes(), 1, heap + CALLS / 10);
  assert_in_range(resident_bytes(), 1, resident + CALLS);

  int32_t first;
  assert_ok(ferry_buffer_read(value, 0, &first, sizeof first));
  assert_int_equal(first, input[0] + WARM_UP + CALLS);
  ferry_buffer_release(value);
  ferry_executable_release(executable);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(memory_stays_flat)};
  return cmocka_run_group_tests(tests, open_cpu, close_cpu);
}
