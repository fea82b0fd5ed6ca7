// Claims allocate nothing, so these tests can ask for all that the machine has.

#include "base/host_memory.h"

#include <stdlib.h>

#include "base/arena.h"
#include "base/testing.h"

enum { MIB = 1 << 20 };

TEST(a_chosen_limit_binds_arenas_until_they_are_reset) {
  setenv("FERRY_MEMORY_LIMIT", "40M", 1);
  ferry_arena_t arena = {0};
  for (int round = 0; round < 2; round++) {
    int granted = 0;
    while (granted < 100 && ferry_arena_try_alloc(&arena, 1, MIB)) granted++;
    assert_int_equal(granted, 40);
    assert_fails(ferry_fail_no_room(MIB), FERRY_OUT_OF_MEMORY,
                 "1.0 MiB more is needed, but FERRY_MEMORY_LIMIT leaves 0.0 MiB");
    ferry_arena_reset(&arena);
  }
  unsetenv("FERRY_MEMORY_LIMIT");
}

TEST(a_limit_is_a_size_with_a_unit) {
  static const char *const bad[] = {"100", "0", "31M", "0.1G", "abc", "-1G", " 1G", "1GB", "1T"};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    setenv("FERRY_MEMORY_LIMIT", bad[i], 1);
    assert_fails(ferry_host_memory_check_setting(), FERRY_INVALID_ARGUMENT, "like 500M or 2G");
  }
  static const char *const good[] = {"1G", "1024m", "1048576K"};
  for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
    setenv("FERRY_MEMORY_LIMIT", good[i], 1);
    assert_ok(ferry_host_memory_check_setting());
    assert_in_range(ferry_host_memory_room(), 1000 * MIB, 1024 * MIB);
  }
  unsetenv("FERRY_MEMORY_LIMIT");
}

TEST(memory_that_is_claimed_but_unwritten_is_not_granted_twice) {
  size_t most = ferry_host_memory_room() / 4 * 3;
  assert_true(ferry_host_memory_claim(most));
  assert_false(ferry_host_memory_claim(most));
  assert_fails(ferry_fail_no_room(most), FERRY_OUT_OF_MEMORY, "this machine leaves");
  ferry_host_memory_release(most);
  assert_false(ferry_host_memory_claim(SIZE_MAX));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_chosen_limit_binds_arenas_until_they_are_reset),
      cmocka_unit_test(a_limit_is_a_size_with_a_unit),
      cmocka_unit_test(memory_that_is_claimed_but_unwritten_is_not_granted_twice),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
