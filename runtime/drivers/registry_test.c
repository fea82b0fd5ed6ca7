// Device names, and the registration of drivers.

#include <stdio.h>
#include <stdlib.h>

#include "drivers/cpu/driver.h"
#include "hal/testing/fixture.h"

enum { LIST_SIZE = 1024 };

static ferry_status_t append_name(void *list, const char *name) {
  size_t length = strlen(list);
  snprintf((char *)list + length, LIST_SIZE - length, "%s ", name);
  return NULL;
}

static ferry_status_t refuse(void *context, const char *name) {
  (void)context;
  return ferry_fail(FERRY_CANCELLED, "stopped at %s", name);
}

static ferry_status_t count_two(uint32_t *out_count) {
  *out_count = 2;
  return NULL;
}

static ferry_status_t lack_library(uint32_t *out_count) {
  (void)out_count;
  return ferry_fail(FERRY_UNAVAILABLE, "libvendor.so is missing");
}

TEST(a_bad_name_differs_from_a_missing_device) {
  ferry_device_release(fixture_open("cpu:0"));
  ferry_device_t *device;
  assert_fails(ferry_device_open("cp", &device), FERRY_INVALID_ARGUMENT, "the drivers are: cpu");
  assert_fails(ferry_device_open("", &device), FERRY_INVALID_ARGUMENT, "unknown device");
  const char *malformed[] = {"cpu:", "cpu:-0", "cpu:0x", "cpu: 0", "cpu:4294967296"};
  for (size_t i = 0; i < FERRY_COUNT_OF(malformed); i++) {
    assert_fails(ferry_device_open(malformed[i], &device), FERRY_INVALID_ARGUMENT, "DRIVER:N");
  }
  assert_fails(ferry_device_open("cpu:1", &device), FERRY_UNAVAILABLE, "no device cpu:1");
  assert_fails(ferry_device_open("cuda:4000", &device), FERRY_UNAVAILABLE, "cuda");
  assert_null(device);
}

TEST(registered_drivers_are_listed_unless_their_library_is_missing) {
  static ferry_driver_t absent;
  static ferry_driver_t twin;
  absent = twin = ferry_cpu_driver;
  absent.name = "absent";
  absent.count_devices = lack_library;
  twin.name = "twin";
  twin.count_devices = count_two;
  assert_ok(ferry_driver_register(&absent));
  assert_ok(ferry_driver_register(&twin));

  char list[LIST_SIZE] = "";
  assert_ok(ferry_device_enumerate(NULL, append_name, list));
  assert_memory_equal(list, "cpu ", 4);  // and then any GPUs that this machine has
  assert_non_null(strstr(list, " twin:0 twin:1 "));
  assert_null(strstr(list, "absent"));
  assert_fails(ferry_device_enumerate(NULL, refuse, NULL), FERRY_CANCELLED, "stopped at cpu");
  ferry_device_release(fixture_open("twin:1"));
  ferry_device_t *device;
  assert_fails(ferry_device_open("absent", &device), FERRY_UNAVAILABLE, "libvendor.so");
}

TEST(a_driver_needs_this_version_and_a_new_name) {
  ferry_driver_t driver = ferry_cpu_driver;
  assert_fails(ferry_driver_register(&driver), FERRY_INVALID_ARGUMENT, "named cpu already");
  driver.name = "a:b";
  assert_fails(ferry_driver_register(&driver), FERRY_INVALID_ARGUMENT, "letters, digits");
  driver.name = "partial";
  driver.flush = NULL;
  assert_fails(ferry_driver_register(&driver), FERRY_INVALID_ARGUMENT, "function `flush`");
  driver.struct_size = 0;
  assert_fails(ferry_driver_register(&driver), FERRY_INVALID_ARGUMENT, "struct_size 0");
  driver.version++;
  assert_fails(ferry_driver_register(&driver), FERRY_UNSUPPORTED, "use a later Ferry");
  assert_fails(ferry_driver_register(NULL), FERRY_INVALID_ARGUMENT, "NULL");
}

// Under AddressSanitizer, a read of a function that the table lacks would fail this.
TEST(a_shorter_table_of_an_earlier_release_works) {
  ferry_driver_t whole = ferry_cpu_driver;
  whole.name = "early";
  whole.struct_size = offsetof(ferry_driver_t, meter);
  void *table = malloc(whole.struct_size);
  assert_non_null(table);
  memcpy(table, &whole, whole.struct_size);
  assert_ok(ferry_driver_register(table));
  free(table);
  ferry_device_t *device = fixture_open("early");
  ferry_buffer_t *buffer = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, (uint32_t[]){7}, 1);
  assert_int_equal(fixture_word(buffer, 0), 7);
  ferry_buffer_release(buffer);
  ferry_device_release(device);
}

static ferry_status_t open_vaguely(uint32_t ordinal, ferry_device_facts_t *facts, void **out) {
  FERRY_TRY(ferry_cpu_driver.open(ordinal, facts, out));
  facts->info.description = NULL;
  return NULL;
}

TEST(a_device_with_unsound_facts_is_closed_again) {
  ferry_driver_t driver = ferry_cpu_driver;
  driver.name = "vague";
  driver.open = open_vaguely;
  assert_ok(ferry_driver_register(&driver));
  ferry_device_t *device;
  assert_fails(ferry_device_open("vague", &device), FERRY_DEVICE_FAILED, "info.description");
  assert_null(device);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_bad_name_differs_from_a_missing_device),
      cmocka_unit_test(registered_drivers_are_listed_unless_their_library_is_missing),
      cmocka_unit_test(a_driver_needs_this_version_and_a_new_name),
      cmocka_unit_test(a_shorter_table_of_an_earlier_release_works),
      cmocka_unit_test(a_device_with_unsound_facts_is_closed_again),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
