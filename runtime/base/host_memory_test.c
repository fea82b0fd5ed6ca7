// Claims allocate nothing, so these tests can ask for all that the machine has.

#include "base/host_memory.h"

#include <stdlib.h>

#include "base/arena.h"
#include "base/testing.h"

enum { MIB = 1 << 20 };

TEST(a_chosen_limit_binds_arenas_until_they_are_reset) {
  setenv("FERRY_MEMORY_LIMIT", "40", 1);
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
      cmocka_unit_test(memory_that_is_claimed_but_unwritten_is_not_granted_twice),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
