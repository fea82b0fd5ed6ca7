// Buffers: the memory modes' rules, transfers, mappings, imports and the allocator's cache.

#include <stdlib.h>

#include "hal/testing/fixture.h"
#include "hal/testing/probe_driver.h"

static const size_t MIB = 1 << 20;

static ferry_buffer_t *allocate(ferry_device_t *device, size_t size) {
  ferry_buffer_t *buffer;
  assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, size, &buffer));
  return buffer;
}

TEST(the_ledger_has_each_copy_and_wait_that_the_driver_saw) {
  ferry_device_t *device = probe_open();
  ferry_buffer_t *buffer = fixture_buffer(device, FERRY_MEMORY_DEVICE_LOCAL, NULL, 9 * MIB / 4);
  fixture_word(buffer, 7);
  assert_int_equal(probe.uploads, 3);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_H2D_TRANSFERS), 3);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_H2D_BYTES), 9 * MIB);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_D2H_TRANSFERS), probe.downloads);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_D2H_BYTES), 4);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_WAITS), probe.waits);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_DEVICE_ALLOCATIONS),
                   probe.allocations);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_ROUND_TRIPS), 0);
  ferry_buffer_release(buffer);
  ferry_device_release(device);
}

TEST(bad_ranges_are_refused) {
  ferry_device_t *device = fixture_open("cpu");
  ferry_buffer_t *buffer = fixture_buffer(device, FERRY_MEMORY_HOST_LOCAL, NULL, 2);
  char bytes[16] = {0};
  ferry_mapping_t *mapping;
  assert_fails(ferry_buffer_write(buffer, 1, bytes, 8), FERRY_INVALID_ARGUMENT,
               "8 bytes at offset 1 do not fit in a buffer of 8 bytes");
  assert_fails(ferry_buffer_read(buffer, SIZE_MAX, bytes, 2), FERRY_INVALID_ARGUMENT, "do not fit");
  assert_fails(ferry_buffer_read(buffer, 0, NULL, 2), FERRY_INVALID_ARGUMENT, "NULL");
  assert_fails(ferry_buffer_map(buffer, 4, SIZE_MAX, &mapping), FERRY_INVALID_ARGUMENT, "not fit");
  ferry_buffer_release(buffer);
  ferry_device_release(device);
}

TEST(the_compatibility_query_tells_what_each_mode_allows) {
  _Alignas(FERRY_BUFFER_ALIGNMENT) char bytes[8];
  ferry_device_t *device = fixture_open("cpu");
  assert_false(ferry_device_memory_info(device, FERRY_MEMORY_DEVICE_LOCAL)->mappable);
  for (int memory = 0; memory < FERRY_MEMORY_MODE_COUNT; memory++) {
    const ferry_memory_info_t *info = ferry_device_memory_info(device, memory);
    ferry_buffer_t *buffer = fixture_buffer(device, memory, NULL, 1);
    ferry_mapping_t *mapping;
    assert_fails(ferry_buffer_map(buffer, 0, 4, &mapping),
                 info->mappable ? FERRY_OK : FERRY_NOT_MAPPABLE, "");
    ferry_mapping_release(mapping);
    ferry_buffer_release(buffer);
    assert_fails(ferry_buffer_import(device, memory, bytes, sizeof bytes, NULL, NULL, &buffer),
                 info->importable ? FERRY_OK : FERRY_UNSUPPORTED, info->reason);
    ferry_buffer_release(buffer);
  }
  assert_null(ferry_device_memory_info(device, FERRY_MEMORY_MODE_COUNT));
  ferry_device_release(device);
}

TEST(a_mode_that_the_device_lacks_is_not_substituted) {
  ferry_device_t *device = probe_open();
  ferry_buffer_t *buffer;
  assert_fails(ferry_buffer_allocate(device, FERRY_MEMORY_HOST_VISIBLE, 4, &buffer),
               FERRY_UNSUPPORTED, "probe has no host-visible memory: it is left out");
  assert_fails(ferry_buffer_allocate(device, 7, 4, &buffer), FERRY_INVALID_ARGUMENT, "memory mode");
  ferry_device_release(device);
}

TEST(a_mapping_keeps_its_buffer_and_device_alive) {
  ferry_device_t *device = probe_open();
  ferry_buffer_t *buffer = fixture_buffer(device, FERRY_MEMORY_HOST_LOCAL, (uint32_t[]){1, 2}, 2);
  ferry_mapping_t *mapping;
  assert_ok(ferry_buffer_map(buffer, 4, 4, &mapping));
  uint32_t *word = ferry_mapping_data(mapping);
  *word += 40;
  assert_int_equal(fixture_word(buffer, 1), 42);

  ferry_device_release(device);
  ferry_buffer_release(buffer);
  assert_int_equal(*word, 42);
  assert_int_equal(probe.open_devices, 1);
  ferry_mapping_release(mapping);
  assert_int_equal(probe.open_devices, 0);
}

TEST(buffers_are_aligned_and_usable_to_their_last_byte) {
  ferry_device_t *device = fixture_open("cpu");
  for (size_t size = 1; size < 12 * MIB; size += size / 3 + 1) {
    ferry_buffer_t *buffer;
    ferry_mapping_t *mapping;
    assert_ok(ferry_buffer_allocate(device, FERRY_MEMORY_HOST_VISIBLE, size, &buffer));
    assert_ok(ferry_buffer_map(buffer, 0, size, &mapping));
    assert_int_equal((uintptr_t)ferry_mapping_data(mapping) % FERRY_BUFFER_ALIGNMENT, 0);
    ((char *)ferry_mapping_data(mapping))[size - 1] = 1;
    ferry_mapping_release(mapping);
    ferry_buffer_release(buffer);
  }
  ferry_device_release(device);
}

static void count_release(void *count) { ++*(int *)count; }

TEST(imported_memory_is_shared_and_handed_back_once) {
  _Alignas(FERRY_BUFFER_ALIGNMENT) uint32_t words[2] = {5, 6};
  ferry_device_t *device = fixture_open("cpu");
  const ferry_memory_t memory = FERRY_MEMORY_HOST_LOCAL;
  int releases = 0;
  ferry_buffer_t *buffer;
  assert_fails(ferry_buffer_import(device, memory, words + 1, 4, count_release, &releases, &buffer),
               FERRY_INVALID_ARGUMENT, "aligned to 64");
  assert_ok(ferry_buffer_import(device, memory, words, 8, count_release, &releases, &buffer));
  words[1] = 9;
  assert_int_equal(fixture_word(buffer, 1), 9);
  ferry_buffer_retain(buffer);
  ferry_buffer_release(buffer);
  assert_int_equal(releases, 0);
  ferry_buffer_release(buffer);
  assert_int_equal(releases, 1);
  ferry_device_release(device);
}

TEST(a_released_buffer_is_reused_within_its_mode_and_class) {
  ferry_device_t *device = probe_open();
  ferry_buffer_release(allocate(device, 10000));
  ferry_buffer_release(allocate(device, 10001));
  assert_int_equal(probe.allocations, 1);
  assert_in_range(probe.allocated_bytes, 10001, 10001 + 10001 / 8);
  ferry_buffer_release(allocate(device, 20000));
  ferry_buffer_release(fixture_buffer(device, FERRY_MEMORY_HOST_LOCAL, NULL, 2500));
  assert_int_equal(probe.allocations, 3);
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_PEAK_DEVICE_BYTES), 20000);
  ferry_device_trim(device);
  assert_int_equal(probe.allocated_bytes, 0);
  ferry_device_release(device);
}

TEST(the_cache_is_bounded_but_holds_what_was_in_use_at_once) {
  ferry_device_t *device = probe_open();
  for (size_t size = MIB; size < 40 * MIB; size += MIB) {
    ferry_buffer_release(allocate(device, size));
    assert_in_range(probe.allocated_bytes, size, 64 * MIB);
  }
  ferry_buffer_release(allocate(device, 200 * MIB));
  size_t allocations = probe.allocations;
  ferry_buffer_release(allocate(device, 200 * MIB));
  assert_int_equal(probe.allocations, allocations);
  ferry_device_release(device);
}

TEST(running_out_of_memory_empties_the_cache_before_it_fails) {
  ferry_device_t *device = probe_open();
  probe.memory_limit = 3 * MIB;
  ferry_buffer_release(allocate(device, 2 * MIB));
  ferry_buffer_t *kept = allocate(device, 3 * MIB);
  ferry_buffer_t *refused;
  assert_fails(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, 64, &refused),
               FERRY_OUT_OF_MEMORY, "cannot allocate 64 bytes of device-local memory on probe");
  assert_fails(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, SIZE_MAX, &refused),
               FERRY_OUT_OF_MEMORY, "cannot allocate");
  assert_null(refused);
  ferry_buffer_release(kept);
  ferry_device_release(device);
}

TEST(a_buffer_that_fits_is_not_refused_for_the_size_of_its_class) {
  setenv("FERRY_MEMORY_LIMIT", "1100M", 1);  // the class of these sizes has 1,152 MiB
  ferry_device_t *device = fixture_open("cpu");
  ferry_buffer_release(allocate(device, 1030 * MIB));
  uint64_t before = ferry_device_counter(device, FERRY_COUNTER_DEVICE_ALLOCATIONS);
  ferry_buffer_release(allocate(device, 1030 * MIB));
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_DEVICE_ALLOCATIONS), before);
  ferry_buffer_release(allocate(device, 1040 * MIB));
  assert_int_equal(ferry_device_counter(device, FERRY_COUNTER_DEVICE_ALLOCATIONS), before + 1);
  ferry_device_release(device);
  unsetenv("FERRY_MEMORY_LIMIT");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      // First, since a limit is not looked at below an earlier peak.
      cmocka_unit_test(a_buffer_that_fits_is_not_refused_for_the_size_of_its_class),
      cmocka_unit_test(the_ledger_has_each_copy_and_wait_that_the_driver_saw),
      cmocka_unit_test(bad_ranges_are_refused),
      cmocka_unit_test(the_compatibility_query_tells_what_each_mode_allows),
      cmocka_unit_test(a_mode_that_the_device_lacks_is_not_substituted),
      cmocka_unit_test(a_mapping_keeps_its_buffer_and_device_alive),
      cmocka_unit_test(buffers_are_aligned_and_usable_to_their_last_byte),
      cmocka_unit_test(imported_memory_is_shared_and_handed_back_once),
      cmocka_unit_test(a_released_buffer_is_reused_within_its_mode_and_class),
      cmocka_unit_test(the_cache_is_bounded_but_holds_what_was_in_use_at_once),
      cmocka_unit_test(running_out_of_memory_empties_the_cache_before_it_fails),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
