// The fuse pass.

#include "compiler/testing/stages.h"

TEST(a_reduction_takes_its_epilogue) {
  const char *before =
      "func.func @main(%w: tensor<4x8xf32>, %x: tensor<8xf32>) -> tensor<4xf32> {\n"
      "  %d = stablehlo.dot_general %w, %x, contracting_dims = [1] x [0]\n"
      "      : (tensor<4x8xf32>, tensor<8xf32>) -> tensor<4xf32>\n"
      "  %r = stablehlo.tanh %d : tensor<4xf32>\n"
      "  return %r : tensor<4xf32>\n"
      "}\n";
  const char *after =
      "(%0: f32[4,8], %1: f32[8]) {\n"
      "  %3: f32[4] = compute i0<4 reduce i1<8\n"
      "    acc0 from 0 by add(acc0, next0) over mul(%0[i0, i1], %1[i1])\n"
      "    [i0] <- tanh(acc0)\n"
      "  yield %3\n"
      "}\n";
  assert_graph(FUSED, before, after);
}

TEST(work_is_not_repeated_under_a_broadcast) {
  const char *before =
      "func.func @main(%m: tensor<4x8xf32>, %a: tensor<8xf32>) -> tensor<4x8xf32> {\n"
      "  %e = stablehlo.exponential %a : tensor<8xf32>\n"
      "  %b = stablehlo.broadcast_in_dim %e, dims = [1] : (tensor<8xf32>) -> tensor<4x8xf32>\n"
      "  %r = stablehlo.add %m, %b : tensor<4x8xf32>\n"
      "  return %r : tensor<4x8xf32>\n"
      "}\n";
  const char *after =
      "(%0: f32[4,8], %1: f32[8]) {\n"
      "  %2: f32[8] = compute i0<8\n"
      "    [i0] <- exp(%1[i0])\n"
      "  %4: f32[4,8] = compute i0<4 i1<8\n"
      "    [i0, i1] <- add(%0[i0, i1], %2[i1])\n"
      "  yield %4\n"
      "}\n";
  assert_graph(FUSED, before, after);
}

TEST(two_results_share_a_kernel) {
  const char *before =
      "func.func @main(%a: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {\n"
      "  %e = stablehlo.exponential %a : tensor<8xf32>\n"
      "  %r = stablehlo.add %e, %a : tensor<8xf32>\n"
      "  return %e, %r : tensor<8xf32>, tensor<8xf32>\n"
      "}\n";
  const char *after =
      "(%0: f32[8]) {\n"
      "  %2: f32[8], %1: f32[8] = compute i0<8\n"
      "    [i0] <- add(exp(%0[i0]), %0[i0])\n"
      "    [i0] <- exp(%0[i0])\n"
      "  yield %1 %2\n"
      "}\n";
  assert_graph(FUSED, before, after);
}

TEST(siblings_that_read_one_tensor_share_a_kernel) {
  const char *before =
      "func.func @main(%a: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {\n"
      "  %e = stablehlo.exponential %a : tensor<8xf32>\n"
      "  %l = stablehlo.log %a : tensor<8xf32>\n"
      "  return %e, %l : tensor<8xf32>, tensor<8xf32>\n"
      "}\n";
  const char *after =
      "(%0: f32[8]) {\n"
      "  %2: f32[8], %1: f32[8] = compute i0<8\n"
      "    [i0] <- log(%0[i0])\n"
      "    [i0] <- exp(%0[i0])\n"
      "  yield %1 %2\n"
      "}\n";
  assert_graph(FUSED, before, after);
}

TEST(a_stencil_is_computed_before_its_update) {
  const char *before =
      "func.func @main(%a: tensor<8xf32>) -> tensor<8xf32> {\n"
      "  %l = stablehlo.slice %a [0:6] : (tensor<8xf32>) -> tensor<6xf32>\n"
      "  %r = stablehlo.slice %a [2:8] : (tensor<8xf32>) -> tensor<6xf32>\n"
      "  %s = stablehlo.add %l, %r : tensor<6xf32>\n"
      "  %i = stablehlo.constant dense<1> : tensor<i32>\n"
      "  %u = stablehlo.dynamic_update_slice %a, %s, %i\n"
      "      : (tensor<8xf32>, tensor<6xf32>, tensor<i32>) -> tensor<8xf32>\n"
      "  return %u : tensor<8xf32>\n"
      "}\n";
  const char *after =
      "(%0: f32[8]) {\n"
      "  %3: f32[6] = compute i0<6\n"
      "    [i0] <- add(%0[i0], %0[i0 + 2])\n"
      "  %5: f32[8] = compute %0 i0<6\n"
      "    [i0 + 1] <- %3[i0]\n"
      "  yield %5\n"
      "}\n";
  assert_graph(FUSED, before, after);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_reduction_takes_its_epilogue),
      cmocka_unit_test(work_is_not_repeated_under_a_broadcast),
      cmocka_unit_test(two_results_share_a_kernel),
      cmocka_unit_test(siblings_that_read_one_tensor_share_a_kernel),
      cmocka_unit_test(a_stencil_is_computed_before_its_update),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
