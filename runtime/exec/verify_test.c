// Plans that must not load.

#include "exec/testing/plans.h"
#include "hal/testing/probe_driver.h"

static void check_refused(ferry_plan_t plan, ferry_code_t code, const char *message) {
  ferry_device_t *device = probe_open();
  ferry_executable_t *executable;
  assert_fails(try_load(device, plan, FERRY_MEMORY_DEVICE_LOCAL, FERRY_EXEC_GRAPH, &executable),
               code, message);
  assert_null(executable);
  ferry_device_release(device);
  assert_int_equal(probe.open_devices, 0);
}

TEST(a_bad_thunk_is_refused_with_its_line) {
  const struct {
    const ferry_thunk_t *thunk;
    const char *message;
  } cases[] = {
      {fill(0, word(THIRD, 0)), "the thunk for test.py:1: there is no buffer 4; the plan has 4"},
      {fill(0, word(TEMPORARIES, 4)), "4 bytes at offset 16 do not fit in buffer 0, of 16"},
      {fill(0, bytes(SECOND, UINT64_MAX, 4)), "do not fit in buffer 3"},
      {fill(0, word(CONSTANTS, 0)), "buffer 1 is read-only"},
      {copy(word(SECOND, 0), word(FIRST, 0)), "buffer 2 is read-only"},
      {copy(word(FIRST, 1), word(SECOND, 0)), "do not fit in buffer 2"},
      {copy(word(SECOND, 0), word(SECOND, 0)), "the thunk for test.py:1: a copy's source"},
      {DISPATCH(INCREMENT, out(word(FIRST, 0))), "buffer 2 is read-only"},
      {DISPATCH(9, out(word(SECOND, 0))), "no kernel 9"},
      {compute(FERRY_PRIM_ADD, FERRY_U32, 1, 0, 0), "no register 1"},
      {compute(FERRY_PRIM_ADD, FERRY_U32, 0, 0, 2), "no register 2"},
      {UPLOAD(scalar(0, word(FIRST, 0))), "buffer 2 is read-only"},
      {UPLOAD(scalar(3, word(SECOND, 0))), "no register 3"},
      {READBACK(0, scalar(0, bytes(TEMPORARIES, 0, 9))), "1 to 8 bytes, not 9"},
      {READBACK(2, scalar(0, word(FIRST, 0))), "no site 2"},
      {WHILE(0, 2, fill(0, word(SECOND, 0))), "no control 2"},
      {WHILE(4, 0, fill(0, word(SECOND, 0))), "no register 4"},
      {WHILE(0, 0, CASE(0, BLOCK(NULL), BLOCK(fill(0, word(FIRST, 0))))), "buffer 2 is read-only"},
      {CASE(5, BLOCK(NULL)), "no register 5"},
      {CASE(0, NULL), "no body 0"},
      {&(ferry_thunk_t){.kind = 99}, "99 is not a kind of thunk"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    ferry_plan_t plan = {.arguments = TENSORS(words(1)),
                         .results = TENSORS(words(1)),
                         .temporary_bytes = 16,
                         .constants = LIST(uint8_t, 0, 0, 0, 0),
                         .registers = REGISTERS(0),
                         .thunks = THUNKS(cases[i].thunk)};
    check_refused(plan, FERRY_INVALID_ARGUMENT, cases[i].message);
  }
}

TEST(a_kernel_must_be_in_its_library) {
  check_refused((ferry_plan_t){.kernels = LIST(ferry_plan_kernel_t, {"add", 1, 1, 0, false})},
                FERRY_INVALID_ARGUMENT, "no library 1");
  check_refused((ferry_plan_t){.kernels = LIST(ferry_plan_kernel_t, {"absent", 0, 1, 0, false})},
                FERRY_NOT_FOUND, "'absent'");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_bad_thunk_is_refused_with_its_line),
      cmocka_unit_test(a_kernel_must_be_in_its_library),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
