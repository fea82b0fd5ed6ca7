// Which devices take which plans.

#include "exec/saved/target.h"

#include "exec/testing/plans.h"

static ferry_target_t capable(ferry_dialect_t dialect, const char *architecture) {
  return (ferry_target_t){sizeof(ferry_target_t),
                          dialect,
                          architecture,
                          .workgroup_size = 256,
                          .max_operands = 2,
                          .has_f64 = true,
                          .control_flow = FERRY_CONTROL_FLOW_IN_GRAPHS,
                          .has_loop_kernels = true};
}

static ferry_plan_t plan_for(ferry_dialect_t dialect, const char *architecture) {
  return (ferry_plan_t){
      .origin = {{"the target", .architecture = architecture}, dialect, .workgroup_size = 256}};
}

static ferry_status_t check(ferry_plan_t plan, ferry_target_t device) {
  return ferry_plan_check_target(&plan, "mine", &device, FERRY_EXEC_GRAPH);
}

TEST(code_runs_where_its_vendor_says) {
  static const struct {
    const char *code, *device;
    ferry_dialect_t dialect;
    bool runs;
  } cases[] = {
      {"generic", "x86-64-v4", FERRY_DIALECT_CPU, true},
      {"x86-64-v3", "x86-64-v4", FERRY_DIALECT_CPU, true},
      {"x86-64-v4", "x86-64-v3", FERRY_DIALECT_CPU, false},
      {"x86-64-v3", "generic", FERRY_DIALECT_CPU, false},
      {"aarch64", "x86-64-v3", FERRY_DIALECT_CPU, false},
      {"sm_80", "sm_89", FERRY_DIALECT_CUDA, true},
      {"sm_86", "sm_80", FERRY_DIALECT_CUDA, false},
      {"sm_89", "sm_90", FERRY_DIALECT_CUDA, false},
      {"sm_90a", "sm_90", FERRY_DIALECT_CUDA, true},
      {"sm_100a", "sm_103", FERRY_DIALECT_CUDA, false},
      {"sm_100f", "sm_103", FERRY_DIALECT_CUDA, true},
      {"", "sm_90", FERRY_DIALECT_CUDA, false},
      {"gfx90a", "gfx90a:sramecc+:xnack-", FERRY_DIALECT_HIP, true},
      {"gfx90a:xnack-", "gfx90a:sramecc+:xnack-", FERRY_DIALECT_HIP, true},
      {"gfx90a:sramecc+:xnack+", "gfx90a:sramecc+:xnack-", FERRY_DIALECT_HIP, false},
      {"gfx90", "gfx90a", FERRY_DIALECT_HIP, false},
      {"gfx942", "gfx90a", FERRY_DIALECT_HIP, false},
      {"", "", FERRY_DIALECT_OPENCL, true},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    ferry_status_t status = check(plan_for(cases[i].dialect, cases[i].code),
                                  capable(cases[i].dialect, cases[i].device));
    assert_fails(status, cases[i].runs ? FERRY_OK : FERRY_UNSUPPORTED,
                 cases[i].runs ? "" : cases[i].device);
  }
  assert_fails(check(plan_for(FERRY_DIALECT_HIP, "gfx90a"), capable(FERRY_DIALECT_CUDA, "sm_90")),
               FERRY_UNSUPPORTED, "load it with --device hip");
}

// A plan whose only need of its device is that of a computation.
static ferry_plan_t calling(ferry_plan_t inner) {
  ferry_plan_call_t call = {
      .computations = LIST(ferry_plan_computation_t, {"f", "", keep(&inner, sizeof inner)})};
  ferry_plan_t plan = plan_for(FERRY_DIALECT_OPENCL, "");
  plan.thunks = THUNKS(
      WHILE(0, 0, &(ferry_thunk_t){FERRY_THUNK_CUSTOM_CALL, .call = keep(&call, sizeof call)}));
  return plan;
}

TEST(a_limit_counts_only_if_the_plan_goes_beyond_it) {
  const ferry_operand_t *x = in(word(FIRST, 0));
  ferry_thunk_t loop = *WHILE(0, 0, NULL);
  loop.kind = FERRY_THUNK_DEVICE_WHILE;
  ferry_target_t full = capable(FERRY_DIALECT_OPENCL, "");
  ferry_target_t poor = {
      .dialect = FERRY_DIALECT_OPENCL, .architecture = "", .workgroup_size = 64, .max_operands = 1};
  assert_ok(check(plan_for(FERRY_DIALECT_OPENCL, ""), poor));
  const struct {
    ferry_plan_t plan;
    const char *need;
  } cases[] = {
      {{.kernels = LIST(ferry_plan_kernel_t, {.needs_f64 = true})},
       "needs f64, which the device mine lacks"},
      {{.kernels = LIST(ferry_plan_kernel_t, {0})}, "workgroups of 256 threads instead of 64"},
      {{.thunks = THUNKS(DISPATCH(0, x, x))}, "kernels of 2 tensors instead of 1"},
      {{.thunks = THUNKS(&loop)}, "control flow on the device"},
      {{.controls = LIST(ferry_control_t, {.is_loop = true, .strategy = FERRY_STRATEGY_KERNEL})},
       "loops inside kernels"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    assert_ok(check(calling(cases[i].plan), full));
    assert_fails(check(calling(cases[i].plan), poor), FERRY_UNSUPPORTED, cases[i].need);
  }
}

TEST(a_fixed_execution_mode_cannot_be_changed) {
  ferry_plan_t plan = plan_for(FERRY_DIALECT_CUDA, "sm_90");
  plan.origin.build.exec = FERRY_EXEC_STREAM;
  assert_ok(check(plan, capable(FERRY_DIALECT_CUDA, "sm_90")));
  plan.origin.build.exec_is_fixed = true;
  assert_fails(check(plan, capable(FERRY_DIALECT_CUDA, "sm_90")), FERRY_UNSUPPORTED,
               "placed for --exec stream");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(code_runs_where_its_vendor_says),
      cmocka_unit_test(a_limit_counts_only_if_the_plan_goes_beyond_it),
      cmocka_unit_test(a_fixed_execution_mode_cannot_be_changed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
