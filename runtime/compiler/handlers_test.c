// Handlers as an application meets them: registering, failing, and calling computations.

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "compiler/testing/calls.h"
#include "exec/executable.h"
#include "hal/command_buffer.h"

#define ONE_CALL(target, attributes) \
  MAIN("%r = " CALL target "(%x) {" attributes "}" UNARY RETURN("%r"))

// x + (10, 20, 30, 40), through a function of its own.
#define SHIFT                                                                                   \
  "func.func private @table() -> " V " {\n%t = stablehlo.constant dense<[10, 20, 30, 40]> : " V \
  "\n" RETURN("%t") "}\nfunc.func private @shift(%a: " V ") -> " V                              \
                    " {\n"                                                                      \
                    "%t = call @table() : () -> " V "\n%s = stablehlo.add %a, %t : " V          \
                    "\n" RETURN("%s") "}\n"

static char computation_text[1024];

// Applies its computation twice.
HANDLER(twice) {
  const ferry_computation_t *computation = ferry_invocation_computation(invocation, 0);
  assert_null(ferry_invocation_computation(invocation, 1));
  assert_int_equal(ferry_computation_argument(computation, 0)->dims[0], 4);
  assert_null(ferry_computation_argument(computation, 1));
  assert_int_equal(ferry_computation_result(computation, 0)->element, FERRY_I32);
  snprintf(computation_text, sizeof computation_text, "// %s\n%s",
           ferry_computation_name(computation), ferry_computation_text(computation));
  const void *from = ferry_invocation_operand(invocation, 0)->data;
  void *to = ferry_invocation_result(invocation, 0)->data;
  FERRY_TRY(ferry_invocation_run(invocation, 0, &from, 1, &to, 1));
  return ferry_invocation_run(invocation, 0, (const void *[]){to}, 1, &to, 1);
}

HANDLER(inline_it) {
  return ferry_invocation_record(invocation, 0, &ferry_invocation_operand(invocation, 0)->span, 1,
                                 &ferry_invocation_result(invocation, 0)->span, 1);
}

static ferry_executable_t *save_and_load(ferry_executable_t *executable, ferry_status_t *status) {
  char path[] = "/tmp/ferry-handlers-test-XXXXXX";
  close(mkstemp(path));
  assert_ok(ferry_executable_save(executable, path));
  ferry_executable_release(executable);
  *status = ferry_executable_load(device, path, NULL, &executable);
  unlink(path);
  return executable;
}

static void assert_gives_before_and_after_saving(const char *text, const int32_t *expected) {
  char *own = strdup(text);
  ferry_executable_t *executable;
  assert_ok(compile_with(own, (ferry_compile_options_t){0}, &executable));
  free(own);
  for (int round = 0; round < 2; round++) {
    ferry_status_t status = NULL;
    if (round) executable = save_and_load(executable, &status);
    assert_ok(status);
    computation_text[0] = '\0';
    ferry_call_t *call;
    assert_ok(call_on_input(executable, &call));
    assert_result(call, expected);
  }
  ferry_executable_release(executable);
}

TEST(a_computation_outlives_its_module_and_is_saved_with_its_call) {
  assert_gives_before_and_after_saving(SHIFT ONE_CALL("@twice", "called_computations = [@shift]"),
                                       INTS(21, 42, 63, 84));
  assert_memory_equal(computation_text, "// shift\n", 9);
  assert_gives(computation_text, INTS(11, 22, 33, 44));
}

#define WRAPPER(name, target, callee)                                   \
  "func.func private " name "(%a: " V ") -> " V " {\n%r = " CALL target \
  "(%a) {called_computations = [" callee "]}" UNARY RETURN("%r") "}\n"

// Recorded computations bring their own constants, which go after those of their callers.
TEST(computations_nest_under_both_kinds_of_handler) {
  assert_gives_before_and_after_saving(
      SHIFT WRAPPER("@inner", "@inline_it", "@shift") WRAPPER("@middle", "@inline_it", "@inner")
          WRAPPER("@outer", "@twice", "@middle")
              MAIN("%k = stablehlo.constant dense<[1, 0, 0, 2]> : " V "\n%y = " CALL
                   "@inline_it(%k) {called_computations = [@shift]}" UNARY "%r = " CALL
                   "@twice(%y) {called_computations = [@outer]}" UNARY RETURN("%r")),
      INTS(51, 100, 150, 202));
}

TEST(computations_that_recur_or_multiply_are_refused) {
  assert_fails(try_run(ONE_CALL("@twice", "called_computations = [@main]")), FERRY_UNSUPPORTED,
               "@main is recursive");
  char text[8192];
  int length = sprintf(text, "%s", ONE_CALL("@twice", "called_computations = [@f0]"));
  for (int i = 0; i < 20; i++) {
    length += sprintf(text + length,
                      "func.func private @f%d() {\n" CALL
                      "@twice() {called_computations = [@f%d]} : () -> ()\nreturn\n}\n",
                      i, i + 1);
  }
  sprintf(text + length, "func.func private @f20() {\nreturn\n}\n");
  assert_fails(try_run(text), FERRY_UNSUPPORTED, "nested 15 deep");
}

TEST(a_computation_that_needs_the_host_cannot_be_recorded) {
  assert_fails(try_run(SHIFT WRAPPER("@hosted", "@twice", "@shift")
                           ONE_CALL("@inline_it", "called_computations = [@hosted]")),
               FERRY_UNSUPPORTED,
               "'inline_it': @hosted: t.mlir:11: the custom call 'twice': it was");
}

// Does the wrong thing that its attribute names.
HANDLER(misbehave) {
  const char *how = ferry_attr_find(ferry_invocation_attributes(invocation), "how")->data;
  ferry_command_buffer_t *commands = ferry_invocation_commands(invocation);
  ferry_span_t from = ferry_invocation_operand(invocation, 0)->span;
  ferry_span_t to = ferry_invocation_result(invocation, 0)->span;
  if (strcmp(how, "write") == 0) return ferry_command_buffer_fill(commands, from, 0, 1);
  if (strcmp(how, "update") == 0) return ferry_command_buffer_update(commands, input, to);
  if (strcmp(how, "finish") == 0) return ferry_command_buffer_finish(commands);
  if (strcmp(how, "overlap") == 0) return ferry_invocation_record(invocation, 0, &to, 1, &to, 1);
  if (strcmp(how, "count") == 0) return ferry_invocation_record(invocation, 0, NULL, 0, &to, 1);
  if (strcmp(how, "index") == 0) return ferry_invocation_record(invocation, 1, &from, 1, &to, 1);
  if (strcmp(how, "run") == 0) return ferry_invocation_run(invocation, 0, NULL, 0, NULL, 0);
  from.offset++;
  return ferry_command_buffer_copy(commands, from, to);
}

TEST(a_device_handler_is_held_to_its_own_memory) {
#define HOW(how) SHIFT ONE_CALL("@misbehave", "how = \"" how "\", called_computations = [@shift]")
  static const char *const cases[][2] = {
      {HOW("write"), "t.mlir:11: the custom call 'misbehave': its handler writes outside"},
      {HOW("overrun"), "reads outside"},
      {HOW("update"), "records an update"},
      {HOW("finish"), "finished the command buffer"},
      {HOW("overlap"), "@shift: spans 0 and 1 overlap"},
      {HOW("count"), "was given 0 and 1"},
      {HOW("index"), "no computation 1"},
      {HOW("run"), "use ferry_invocation_record"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    assert_fails(try_run(cases[i][0]), FERRY_INVALID_ARGUMENT, cases[i][1]);
  }
}

HANDLER(give_up) {
  assert_null(ferry_invocation_commands(invocation));
  assert_false(ferry_invocation_cancelled(invocation));
  assert_ptr_equal(ferry_invocation_device(invocation), device);
  return ferry_fail(FERRY_IO_ERROR, "the disk is full");
}

TEST(a_failure_has_its_code_target_and_line) {
  assert_fails(try_run(MAIN("%r = " CALL "@give_up(%x) : (" V ") -> " V
                            " loc(\"model.py\":7:1)\n" RETURN("%r"))),
               FERRY_IO_ERROR, "model.py:7: the custom call 'give_up': the disk is full");
  assert_fails(
      try_run(WRAPPER("@f", "@give_up", "") ONE_CALL("@twice", "called_computations = [@f]")),
      FERRY_IO_ERROR, "t.mlir:6: the custom call 'twice': @f: t.mlir:2: the custom call");
}

TEST(an_unknown_target_is_compiled_but_not_loaded) {
  const char *text = ONE_CALL("@mystery", "");
  assert_ok(ferry_compile_for("opencl", text, strlen(text), NULL, NULL, &(size_t){0}));
  assert_fails(try_run(text), FERRY_UNSUPPORTED,
               "t.mlir:2: error: the custom call 'mystery' has no handler for cpu devices");
  assert_fails(try_run(ONE_CALL("@xla_ffi_python_cpu_callback", "")), FERRY_UNSUPPORTED,
               "a Python callback");
  assert_fails(try_run(ONE_CALL("@lapack_sgeqrf_ffi", "")), FERRY_UNSUPPORTED, "only Cholesky");
}

HANDLER(clear) {
  return ferry_command_buffer_fill(ferry_invocation_commands(invocation),
                                   ferry_invocation_result(invocation, 0)->span, 0, 1);
}

// Of the last command but one, in the file's outermost graph.
static uint32_t count_edges(const char *text) {
  ferry_executable_t *executable;
  ferry_status_t status;
  assert_ok(compile_with(text, (ferry_compile_options_t){0}, &executable));
  executable = save_and_load(executable, &status);
  assert_ok(status);
  const ferry_command_buffer_t *commands = executable->program.command_buffers.items[0];
  uint32_t edges = commands->list.items[commands->list.count - 2].dependency_count;
  ferry_executable_release(executable);
  return edges;
}

TEST(side_effects_keep_their_order_in_a_graph) {
#define CLEAR(name, effect) name " = " CALL "@clear(%x) {has_side_effect = " effect "}" UNARY
#define BOTH(effect, second) \
  MAIN(CLEAR("%b", effect) second "%r = stablehlo.add %a, %b : " V "\n" RETURN("%r"))
#define IN_A_BRANCH                                                                 \
  "%i = stablehlo.slice %x [0:1] : (" V                                             \
  ") -> tensor<1xi32>\n"                                                            \
  "%j = stablehlo.reshape %i : (tensor<1xi32>) -> tensor<i32>\n"                    \
  "%a = \"stablehlo.case\"(%j) ({\n" CLEAR("%c", "true") "stablehlo.return %c : " V \
                                                         "\n}, {\n"                 \
                                                         "stablehlo.return %x : " V \
                                                         "\n}) : (tensor<i32>) -> " V "\n"
  add_device("clear", clear);
  assert_int_equal(count_edges(BOTH("false", CLEAR("%a", "true"))), 0);
  assert_int_equal(count_edges(BOTH("true", CLEAR("%a", "true"))), 1);
  assert_int_equal(count_edges(BOTH("true", IN_A_BRANCH)),
                   count_edges(BOTH("false", IN_A_BRANCH)) + 1);
}

// The second handler is for this kind of device, and so takes the first one's place.
TEST(a_loop_on_the_device_refuses_a_host_handler) {
  add_device("changes", clear);
  ferry_executable_t *executable;
  assert_ok(compile_with(
      MAIN("%l = stablehlo.while(%y = %x) : " V " cond {\n%p = " CALL "@changes(%y) : (" V
           ") -> tensor<i1>\nstablehlo.return %p : tensor<i1>\n} do {\nstablehlo.return %x : " V
           "\n}\n" RETURN("%l")),
      (ferry_compile_options_t){0}, &executable));
  assert_ok(ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), "changes", "cpu", .run = give_up}));
  ferry_status_t status;
  assert_null(save_and_load(executable, &status));
  assert_fails(status, FERRY_UNSUPPORTED, "'changes': it was placed where only a device handler");
}

TEST(registration_is_checked) {
  ferry_handler_t handler = {sizeof handler, "elsewhere", "cuda", .run = give_up};
  assert_ok(ferry_handler_register(&handler));
  assert_fails(try_run(ONE_CALL("@elsewhere", "")), FERRY_UNSUPPORTED, "no handler for cpu");
  assert_fails(ferry_handler_register(&handler), FERRY_INVALID_ARGUMENT, "already one for cuda");
  handler.device = "gpu";
  assert_fails(ferry_handler_register(&handler), FERRY_INVALID_ARGUMENT, "not a kind of device");
  handler.record = clear;
  assert_fails(ferry_handler_register(&handler), FERRY_INVALID_ARGUMENT, "exactly one");
  assert_fails(ferry_handler_register(NULL), FERRY_INVALID_ARGUMENT, "name of its target");
}

int main(void) {
  add_host("twice", twice);
  add_host("give_up", give_up);
  add_device("inline_it", inline_it);
  add_device("misbehave", misbehave);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_computation_outlives_its_module_and_is_saved_with_its_call),
      cmocka_unit_test(computations_nest_under_both_kinds_of_handler),
      cmocka_unit_test(computations_that_recur_or_multiply_are_refused),
      cmocka_unit_test(a_computation_that_needs_the_host_cannot_be_recorded),
      cmocka_unit_test(a_device_handler_is_held_to_its_own_memory),
      cmocka_unit_test(a_failure_has_its_code_target_and_line),
      cmocka_unit_test(an_unknown_target_is_compiled_but_not_loaded),
      cmocka_unit_test(side_effects_keep_their_order_in_a_graph),
      cmocka_unit_test(a_loop_on_the_device_refuses_a_host_handler),
      cmocka_unit_test(registration_is_checked),
  };
  return cmocka_run_group_tests(tests, open_cpu, close_cpu);
}
