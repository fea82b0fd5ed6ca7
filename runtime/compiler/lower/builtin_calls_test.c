// A built-in custom call is checked before it is lowered.

#include <stdio.h>

#include "compiler/testing/stages.h"

static ferry_status_t lower_call(const char *call) {
  char text[1024];
  (void)snprintf(
      text, sizeof text,
      "func.func @less(%%a: tensor<i32>, %%b: tensor<i32>) -> tensor<i1> {\n"
      "  %%c = stablehlo.compare LT, %%a, %%b : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
      "  return %%c : tensor<i1>\n"
      "}\n"
      "func.func @main(%%m: tensor<2x3xf32>, %%v: tensor<3xi32>, %%s: tensor<i32>) {\n"
      "  %s\n"
      "  return\n"
      "}\n",
      call);
  staging_t s = {.program = text, .stage = LOWERED};
  ferry_status_t status = ferry_arena_run(&s.arena, run_stages, &s);
  ferry_arena_reset(&s.arena);
  return status;
}

TEST(a_call_of_the_right_form_is_lowered) {
  assert_ok(
      lower_call("%y:3 = stablehlo.custom_call @lapack_sgetrf_ffi(%m) : (tensor<2x3xf32>) -> "
                 "(tensor<2x3xf32>, tensor<2xi32>, tensor<i32>)"));
  assert_ok(
      lower_call("%y = stablehlo.custom_call @ApproxTopK(%v, %s) {called_computations = "
                 "[@less], mhlo.backend_config = {reduction_dim = 0}} : (tensor<3xi32>, "
                 "tensor<i32>) -> tensor<2xi32>"));
  assert_ok(lower_call("%y = stablehlo.custom_call @Sharding(%s) : (tensor<i32>) -> tensor<i32>"));
}

TEST(any_other_is_refused_with_what_it_needs) {
  static const char *const cases[][2] = {
      {"%y:3 = stablehlo.custom_call @lapack_sgetrf_ffi(%m) : (tensor<2x3xf32>) -> "
       "(tensor<2x3xf32>, tensor<3xi32>, tensor<i32>)",
       "t.mlir:6:10: error: the custom call 'lapack_sgetrf_ffi' needs the form (Fmn) -> (Fmn Ik "
       "I)"},
      {"stablehlo.custom_call @cusolver_getrf_ffi() : () -> ()", "not () -> ()"},
      {"%y:2 = stablehlo.custom_call @lapack_spotrf_ffi(%m) : (tensor<2x3xf32>) -> "
       "(tensor<2x3xf32>, tensor<i32>)",
       "(Fnn) -> (Fnn I)"},
      {"%y = stablehlo.custom_call @lapack_strsm_ffi(%m) : (tensor<2x3xf32>) -> tensor<2x3xf32>",
       "a 'trans_x' that is the code of a letter of \"NTC\""},
      {"%y = stablehlo.custom_call @ApproxTopK(%v, %s) {called_computations = [@less], "
       "mhlo.backend_config = {reduction_dim = 0}} : (tensor<3xi32>, tensor<i32>) -> tensor<4xi32>",
       "cut short along 'reduction_dim'"},
      {"%y = stablehlo.custom_call @ApproxTopK(%v, %s) {mhlo.backend_config = {reduction_dim = 0}} "
       ": (tensor<3xi32>, tensor<i32>) -> tensor<2xi32>",
       "one called computation, of the type (tensor<i32>, tensor<i32>) -> tensor<i1>"},
      {"stablehlo.custom_call @ApproxTopK() {called_computations = [@more]} : () -> ()",
       "the called computation @more is not defined"},
      {"stablehlo.custom_call @AllocateBuffer() : () -> ()", "one tensor as its result"},
      {"%y = stablehlo.custom_call @Sharding(%s) : (tensor<i32>) -> tensor<3xi32>",
       "results of its operands' types"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    assert_fails(lower_call(cases[i][0]), FERRY_INVALID_ARGUMENT, cases[i][1]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_call_of_the_right_form_is_lowered),
      cmocka_unit_test(any_other_is_refused_with_what_it_needs),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
