// What can be seen of GPU kernels without running them: how widely they spread, and what is
// refused.

#include "compiler/testing/stages.h"
#include "compiler/thunks.h"

static const ferry_target_t modest_device = {
    .dialect = FERRY_DIALECT_OPENCL, .workgroup_size = 64, .max_operands = 3};

typedef struct {
  ferry_arena_t arena;
  const char *program;
  ferry_plan_t plan;
  kernel_sources_t kernels;
} build_t;

static void write_kernels(void *context) {
  build_t *b = context;
  ferry_ir_module_t *module = ferry_ir_parse(&b->arena, "t.mlir", b->program, strlen(b->program));
  ferry_ir_verify(module);
  graph_t *graph = lower(module);
  simplify(graph);
  place(graph, FERRY_DETENSOR_LOOPS);
  fuse(graph);
  gpu_backend.split(graph);
  b->plan.arena.exit = b->arena.exit;
  b->kernels = make_thunks(graph, FERRY_DETENSOR_LOOPS, plan_memory(graph), &gpu_backend,
                           &modest_device, &b->plan);
}

// Asserts that each kernel has at least so many workgroups, and the first one barriers or none.
static ferry_status_t check_spread(const char *program, uint32_t fewest, bool barriers) {
  build_t b = {.program = program};
  ferry_status_t status = ferry_arena_run(&b.arena, write_kernels, &b);
  FERRY_FOREACH (kernel, b.kernels) {
    assert_in_range(kernel->workgroups, fewest, UINT32_MAX);
    if (kernel == b.kernels.items)
      assert_int_equal(strstr(kernel->text, "__syncthreads") != NULL, barriers);
  }
  assert_true(status || b.kernels.count);
  ferry_arena_reset(&b.plan.arena);
  ferry_arena_reset(&b.arena);
  return status;
}

static size_t count_kernels_with(const char *program, const char *text) {
  build_t b = {.program = program};
  assert_ok(ferry_arena_run(&b.arena, write_kernels, &b));
  size_t count = 0;
  FERRY_FOREACH (kernel, b.kernels) count += strstr(kernel->text, text) != NULL;
  ferry_arena_reset(&b.plan.arena);
  ferry_arena_reset(&b.arena);
  return count;
}

#define V "tensor<65536xf32>"
#define ODD "tensor<65535xf32>"  // which no thread can take in packs
#define M "tensor<256x256xf32>"
#define F "tensor<f32>"
#define I "tensor<i32>"

TEST(a_sort_has_a_thread_for_each_element) {
  assert_ok(check_spread("func.func @main(%a: " ODD ") -> " ODD " {\n"
                         "  %r = \"stablehlo.sort\"(%a) ({ ^bb0(%x: " F ", %y: " F "):\n"
                         "    %less = stablehlo.compare LT, %x, %y : (" F ", " F ") -> tensor<i1>\n"
                         "    stablehlo.return %less : tensor<i1> }) : (" ODD ") -> " ODD "\n"
                         "  return %r : " ODD "\n}",
                         1024, false));
}

TEST(a_sort_of_short_rows_is_one_kernel) {
  const char *program = "func.func @main(%a: " M ") -> " M
                        " {\n"
                        "  %r = \"stablehlo.sort\"(%a) ({ ^bb0(%x: " F ", %y: " F
                        "):\n"
                        "    %less = stablehlo.compare LT, %x, %y : (" F ", " F
                        ") -> tensor<i1>\n"
                        "    stablehlo.return %less : tensor<i1> }) : (" M ") -> " M
                        "\n"
                        "  return %r : " M "\n}";
  assert_int_equal(count_kernels_with(program, ""), 1);
}

// The two kernels are alike, except that the loop's writes over its operand.
TEST(an_operand_is_restricted_only_where_no_write_reaches_it) {
  const char *program = "func.func @main(%a: " V ", %n: " I ") -> " V
                        " {\n"
                        "  %one = stablehlo.constant dense<1> : " I
                        "\n"
                        "  %first = stablehlo.multiply %a, %a : " V
                        "\n"
                        "  %r:2 = stablehlo.while(%i = %one, %x = %first) : " I ", " V
                        " cond {\n"
                        "    %more = stablehlo.compare LT, %i, %n : (" I ", " I
                        ") -> tensor<i1>\n"
                        "    stablehlo.return %more : tensor<i1>\n"
                        "  } do {\n"
                        "    %j = stablehlo.add %i, %one : " I
                        "\n"
                        "    %y = stablehlo.multiply %x, %x : " V
                        "\n"
                        "    stablehlo.return %j, %y : " I ", " V
                        "\n"
                        "  }\n"
                        "  return %r#1 : " V "\n}";
  assert_int_equal(count_kernels_with(program, "const f32 *RESTRICT b1"), 1);
  assert_int_equal(count_kernels_with(program, "const f32 *b1"), 1);
}

TEST(rows_are_reduced_by_many_threads_each) {
  assert_ok(
      check_spread(
          "func.func @main(%a: " M ", %z: " F ") -> tensor<256xf32> {\n"
          "  %r = stablehlo.reduce(%a init: %z) applies stablehlo.add across dimensions = [1]\n"
          "      : (" M ", " F ") -> tensor<256xf32>\n"
          "  return %r : tensor<256xf32>\n}",
          256, true));
}

TEST(a_product_goes_through_shared_tiles) {
  assert_ok(check_spread("func.func @main(%a: " M ") -> " M " {\n"
                         "  %r = stablehlo.dot_general %a, %a, contracting_dims = [1] x [0]\n"
                         "      : (" M ", " M ") -> " M "\n"
                         "  return %r : " M "\n}",
                         64, true));
}

TEST(what_the_device_lacks_is_refused_at_its_line) {
  assert_fails(check_spread("func.func @main(%a: tensor<4xf64>) -> tensor<4xf64> {\n"
                            "  %r = stablehlo.negate %a : tensor<4xf64>\n"
                            "  return %r : tensor<4xf64>\n}",
                            1, false),
               FERRY_UNSUPPORTED, "t.mlir:2: error: the device has no f64");
  assert_fails(check_spread("func.func @main(%a: " V ", %b: " V ", %c: " V ") -> " V " {\n"
                            "  %r = stablehlo.clamp %a, %b, %c : " V "\n"
                            "  return %r : " V "\n}",
                            1, false),
               FERRY_UNSUPPORTED, "a kernel of 4 tensors");
}

TEST(targets_are_named_in_full) {
  const char *text = "func.func @main() { return }";
  size_t count;
  assert_ok(ferry_compile_for("opencl", text, strlen(text), NULL, NULL, &count));
  assert_fails(ferry_compile_for("cuda", text, strlen(text), NULL, NULL, &count),
               FERRY_INVALID_ARGUMENT, "cuda:sm_90");
  assert_fails(ferry_compile_for("cpu:z80", text, strlen(text), NULL, NULL, &count),
               FERRY_UNSUPPORTED, "'z80'");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_sort_has_a_thread_for_each_element),
      cmocka_unit_test(a_sort_of_short_rows_is_one_kernel),
      cmocka_unit_test(an_operand_is_restricted_only_where_no_write_reaches_it),
      cmocka_unit_test(rows_are_reduced_by_many_threads_each),
      cmocka_unit_test(a_product_goes_through_shared_tiles),
      cmocka_unit_test(what_the_device_lacks_is_refused_at_its_line),
      cmocka_unit_test(targets_are_named_in_full),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
