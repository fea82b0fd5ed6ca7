// Whole files in the forms that exporters write, and what the compiler can read from them.

#include "ir/testing.h"

// As jax.export writes it, with aliases both before and after the module.
static const char exported[] =
    "#loc1 = loc(\"params['w']\")\n"
    "module @jit_f attributes {mhlo.num_replicas = 1 : i32} {\n"
    "  sdy.mesh @empty_mesh = <[]> {stablehlo.mesh = {axes = []}} loc(#loc)\n"
    "  func.func public @main(%arg0: tensor<4xf32> {jax.buffer_donor = true} loc(#loc1),\n"
    "      %arg1: tensor<i1> loc(#loc2), %arg2: tensor<i1>)\n"
    "      -> (tensor<2xf32> {jax.result_info = \"caf\\C3\\A9\"}, tensor<2xi32>) {\n"
    "    %0:2 = stablehlo.composite \"chlo.top_k\" %arg0 {composite_attributes = {k = 2 : i64},\n"
    "        decomposition = @\"top k\"} : (tensor<4xf32>) -> (tensor<2xf32>, tensor<2xi32>)\n"
    "        loc(#loc3)  // a comment\n"
    "    return %0#0, %0#1 : tensor<2xf32>, tensor<2xi32> loc(#loc)\n"
    "  } loc(#loc)\n"
    "  func.func private @\"top k\"(%arg0: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xi32>) {\n"
    "    %v, %i = chlo.top_k(%arg0, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)\n"
    "    func.return %v, %i : tensor<2xf32>, tensor<2xi32>\n"
    "  }\n"
    "} loc(#loc)\n"
    "#loc = loc(unknown)\n"
    "#loc2 = loc(\"flag\")\n"
    "#loc3 = loc(\"jit(f)/top_k\"(\"f.py\":3:8 to :20))";

static const char generic[] =
    "\"builtin.module\"() <{sym_name = \"m\"}> ({\n"
    "  \"sdy.mesh\"() <{mesh = #sdy.mesh<[]>, sym_name = \"mesh\"}> : () -> ()\n"
    "  \"func.func\"() <{function_type = (tensor<f32>) -> tensor<f32>,\n"
    "      res_attrs = [{jax.result_info = \"y\"}], sym_name = \"f\"}> ({\n"
    "  ^bb0(%arg0: tensor<f32> loc(\"x\")):\n"
    "    \"func.return\"(%arg0) : (tensor<f32>) -> ()\n"
    "  }) : () -> ()\n"
    "}) {mhlo.num_replicas = 1 : i32} : () -> ()\n";

static void assert_is_the_exported_module(const ferry_ir_module_t *module) {
  const ferry_ir_function_t *entry = module->entry;
  assert_string_equal(entry->name, "main");
  assert_int_equal(entry->value_count, 5);
  assert_string_equal(entry->argument_names[0], "params['w']");
  assert_string_equal(entry->argument_names[1], "flag");
  assert_string_equal(entry->argument_names[2], "");
  assert_string_equal(entry->result_names[0], "caf\xC3\xA9");
  assert_string_equal(entry->result_names[1], "");

  const ferry_ir_op_t *composite = ferry_test_op(module, 0);
  assert_ptr_equal(composite->callee, module->functions.items[1]);
  assert_ptr_equal(composite->operands.items[0], entry->body.arguments.items[0]);
  assert_ptr_equal(ferry_test_op(module, 1)->operands.items[1], composite->results.items[1]);
  assert_string_equal(ferry_ir_string(composite, "name"), "chlo.top_k");
  assert_int_equal(ferry_ir_int(composite, "k", -1), 2);
  assert_string_equal(ferry_ir_source_line(module, composite), "f.py:3");
  assert_null(ferry_ir_source_line(module, ferry_test_op(module, 1)));
}

TEST(an_export_keeps_its_names_and_lines_even_through_printing) {
  ferry_test_program_t program = ferry_test_accept(exported);
  assert_is_the_exported_module(program.module);
  assert_is_the_exported_module(ferry_test_accept(program.printed).module);
  assert_int_equal(ferry_test_op(program.module, 0)->line, 7);
  assert_int_equal(ferry_test_op(program.module, 0)->column, 12);
}

TEST(the_module_outlives_its_text) {
  char *text = ferry_arena_printf(&ferry_test_arena, "%s", exported);
  ferry_test_program_t program = ferry_test_accept(text);
  memset(text, '?', sizeof exported - 1);
  assert_is_the_exported_module(program.module);
}

TEST(windows_line_ends_and_a_byte_order_mark_change_nothing) {
  ferry_writer_t text = {.arena = &ferry_test_arena};
  ferry_write(&text, "\xEF\xBB\xBF");
  for (const char *at = exported; *at; at++) {
    ferry_write(&text, "%s%c", *at == '\n' ? "\r" : "", *at);
  }
  ferry_test_program_t program = ferry_test_accept(ferry_writer_text(&text));
  assert_string_equal(program.printed, ferry_test_accept(exported).printed);
  assert_int_equal(ferry_test_op(program.module, 0)->line, 7);
}

TEST(the_generic_form_and_a_bare_function_print_alike) {
  const char *expected =
      "module {\n"
      "  func.func public @f(%0: tensor<f32> loc(\"x\")) -> "
      "(tensor<f32> {jax.result_info = \"y\"}) {\n"
      "    \"func.return\"(%0) : (tensor<f32>) -> ()\n"
      "  }\n"
      "}\n";
  assert_string_equal(ferry_test_accept(generic).printed, expected);
  assert_string_equal(ferry_test_accept("func.func @f(%a: tensor<f32> loc(\"x\")) -> (tensor<f32> "
                                        "{jax.result_info = \"y\"}) { return %a : tensor<f32> }")
                          .printed,
                      expected);
}

TEST(the_source_line_is_the_innermost_of_the_user) {
  static const struct {
    const char *location, *line;
  } cases[] = {
      {"'dir/a b.py':3:1", "dir/a b.py:3"},
      {"callsite('inner.py':1:1 to 2:9 at 'outer.py':2:1)", "inner.py:1"},
      {"callsite('f'('/v/site-packages/flax/m.py':1:1) at callsite('cg.py':31:1 at 'run.py':5:1))",
       "cg.py:31"},
      {"callsite('jax/_src/lax.py':1:1 at '/v/site-packages/m.py':7:1)", "/v/site-packages/m.py:7"},
      {"callsite('jax/_src/lax.py':1:1 at 'jax/_src/api.py':2:1)", "jax/_src/lax.py:1"},
      {"callsite('jax/_src/lax.py':1:1 at '<frozen runpy>':88:4)", "jax/_src/lax.py:1"},
      {"fused<'why'>[unknown, 'name', 'a.py':4]", "a.py:4"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    const char *body = ferry_arena_printf(&ferry_test_arena, "stablehlo.abs %%a : $f32 loc(%s)",
                                          cases[i].location);
    const ferry_ir_module_t *module = ferry_test_accept(ferry_test_main("%a: $f32", body)).module;
    assert_string_equal(ferry_ir_source_line(module, ferry_test_op(module, 0)), cases[i].line);
  }
}

TEST(lists_of_integers_read_alike_in_every_spelling) {
  const ferry_ir_module_t *module =
      ferry_test_accept(ferry_test_main("",
                                        "stablehlo.custom_call @f() {a = [-1, -1], "
                                        "b = array<i64: -1, -1>, c = dense<-1> : $1x2xi32, "
                                        "f = 'no'} : () -> ()"))
          .module;
  const ferry_ir_op_t *op = ferry_test_op(module, 0);
  static const char *const names[] = {"a", "b", "c"};
  for (size_t i = 0; i < FERRY_COUNT_OF(names); i++) {
    ferry_ints_t ints = ferry_ir_ints(module, op, names[i]);
    assert_int_equal(ints.count, 2);
    assert_memory_equal(ints.items, ((int64_t[]){-1, -1}), 2 * sizeof(int64_t));
  }
  assert_int_equal(ferry_ir_ints(module, op, "absent").count, 0);
  assert_int_equal(ferry_ir_ints(module, op, "f").count, 0);
  assert_int_equal(ferry_ir_int(op, "f", 7), 7);
  assert_string_equal(ferry_ir_string(op, "a"), "");
  assert_null(ferry_ir_literal(op, "a"));
}

// Quadratic work on names or line numbers would take minutes here.
TEST(a_long_program_parses_in_linear_time) {
  enum { COUNT = 100000 };
  ferry_writer_t text = {.arena = &ferry_test_arena};
  ferry_write_line(&text, "func.func @main(%%0: tensor<f32>) {");
  for (int i = 0; i < COUNT; i++) {
    ferry_write_line(&text, "%%%d = stablehlo.add %%%d, %%0 : tensor<f32>", i + 1, i);
  }
  ferry_write_line(&text, "return %%%d : tensor<f32> }", COUNT);
  assert_fails(ferry_test_status(ferry_writer_text(&text)), FERRY_INVALID_ARGUMENT,
               "t.mlir:100002:3: error: @main returns (tensor<f32>), but it declares ()");
}

TEST(bad_files_are_explained) {
  const struct {
    const char *text, *message;
  } cases[] = {
      {"", "t.mlir:1:1: error: the file has no function"},
      {"ML\xEFR\x0D", "MLIR bytecode"},
      {"\t\211FERRY\r\n", "a .ferry file"},
      {"HloModule jit_f, entry_computation_layout={}", "HLO text"},
      {"\xFF\xFEm", "UTF-16"},
      {"\x93NUMPY", "a .npy array, not a program"},
      {"\x94", "expected a function, found the byte 0x94"},
      {"import jax", "expected a function, found 'import'"},
      {"func.func @f() { return } func.func @g() { return }", "none is @main"},
      {"func.func @f() { return }\nfunc.func @f() { return }", "2:1: error: @f is defined twice"},
      {ferry_test_replace(exported, "#loc2 =", "#loc4 ="), "5:29: error: #loc2 is never defined"},
      {ferry_test_replace(exported, "\"flag\"", "\"a\"(#loc2)"), "must be defined before"},
      {ferry_test_replace(exported, "\"flag\"", "\"flag"), "no closing quote"},
      {ferry_test_replace(generic, "(tensor<f32>) ->", "() ->"), "the arguments of @f are"},
      {ferry_test_replace(generic, "function_type", "type"),
       "needs a sym_name and a function_type"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    assert_fails(ferry_test_status(cases[i].text), FERRY_INVALID_ARGUMENT, cases[i].message);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_export_keeps_its_names_and_lines_even_through_printing),
      cmocka_unit_test(the_module_outlives_its_text),
      cmocka_unit_test(windows_line_ends_and_a_byte_order_mark_change_nothing),
      cmocka_unit_test(the_generic_form_and_a_bare_function_print_alike),
      cmocka_unit_test(the_source_line_is_the_innermost_of_the_user),
      cmocka_unit_test(lists_of_integers_read_alike_in_every_spelling),
      cmocka_unit_test(a_long_program_parses_in_linear_time),
      cmocka_unit_test(bad_files_are_explained),
  };
  return cmocka_run_group_tests(tests, NULL, ferry_test_teardown);
}
