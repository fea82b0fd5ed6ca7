// What a handler sees of its tensors, and when it runs.

#include <stdio.h>

#include "compiler/testing/calls.h"

#define ALIAS(result, operand)                                                                \
  "output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [" result \
  "], operand_index = " operand ", operand_tuple_indices = []>]"
#define NOTE(id, value) \
  CALL "@note(" value ") {has_side_effect = true, id = " #id "} : (" V ") -> ()\n"

static char notes[64];

HANDLER(note) {
  int64_t id;
  FERRY_TRY(ferry_attr_integer(ferry_invocation_attributes(invocation), "id", &id));
  size_t length = strlen(notes);
  snprintf(notes + length, sizeof notes - length, "%d", (int)id);
  for (size_t i = 0; i < ferry_invocation_result_count(invocation); i++) {
    const ferry_call_tensor_t *result = ferry_invocation_result(invocation, i);
    memset(result->data, 0, result->byte_size);
  }
  return NULL;
}

HANDLER(nothing) {
  (void)invocation;
  return NULL;
}

// Moves the bytes as they lie in memory.
HANDLER(copy) {
  for (size_t i = 0; i < ferry_invocation_result_count(invocation); i++) {
    const ferry_call_tensor_t *from = ferry_invocation_operand(invocation, i);
    const ferry_call_tensor_t *to = ferry_invocation_result(invocation, i);
    assert_int_equal(from->byte_size, to->byte_size);
    assert_int_equal((uintptr_t)to->data % FERRY_BUFFER_ALIGNMENT, 0);
    memcpy(to->data, from->data, to->byte_size);
  }
  return NULL;
}

// Adds the last operand, backwards, to what the result already holds.
HANDLER(add_reversed) {
  size_t last = ferry_invocation_operand_count(invocation) - 1;
  const int32_t *from = ferry_invocation_operand(invocation, last)->data;
  int32_t *to = ferry_invocation_result(invocation, 0)->data;
  assert_ptr_equal(to, ferry_invocation_operand(invocation, 0)->data);
  for (int i = 0; i < 4; i++) to[i] += from[3 - i];
  return NULL;
}

// Wrong if the result has the operand's memory.
HANDLER(reverse) {
  ferry_span_t from = ferry_invocation_operand(invocation, 0)->span;
  ferry_span_t to = ferry_invocation_result(invocation, 0)->span;
  for (uint64_t i = 0; i < 4; i++) {
    FERRY_TRY(ferry_command_buffer_copy(ferry_invocation_commands(invocation),
                                        (ferry_span_t){NULL, from.slot, from.offset + 4 * i, 4},
                                        (ferry_span_t){NULL, to.slot, to.offset + 12 - 4 * i, 4}));
  }
  return NULL;
}

HANDLER(inspect_box) {
  const ferry_call_tensor_t *box = ferry_invocation_operand(invocation, 0);
  assert_int_equal(box->element, FERRY_I32);
  assert_int_equal(box->rank, 3);
  assert_memory_equal(box->dims, ((int64_t[]){2, 3, 2}), 3 * sizeof(int64_t));
  assert_memory_equal(box->layout, ((int64_t[]){1, 0, 2}), 3 * sizeof(int64_t));
  assert_memory_equal(box->data, INTS(0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9, 11), 12 * sizeof(int32_t));
  assert_null(ferry_invocation_operand(invocation, 1));
  assert_null(ferry_invocation_result(invocation, 0));
  return NULL;
}

TEST(operands_are_laid_out_as_asked) {
  assert_ok(
      try_run(MAIN("%i = stablehlo.iota dim = 0 : tensor<12xi32>\n"
                   "%b = stablehlo.reshape %i : (tensor<12xi32>) -> tensor<2x3x2xi32>\n" CALL
                   "@inspect_box(%b) {operand_layouts = [dense<[1, 0, 2]> : tensor<3xindex>]}"
                   " : (tensor<2x3x2xi32>) -> ()\n" RETURN("%x"))));
}

TEST(results_are_read_in_their_layout) {
  assert_gives(MAIN("%m = " CALL "@copy(%x) {result_layouts = [dense<[0, 1]> : tensor<2xindex>]}"
                    " : (" V ") -> tensor<2x2xi32>\n"
                    "%r = stablehlo.reshape %m : (tensor<2x2xi32>) -> " V "\n" RETURN("%r")),
               INTS(1, 3, 2, 4));
}

TEST(complex_numbers_are_pairs) {
#define C "tensor<2xcomplex<f32>>"
  assert_gives(MAIN("%f = stablehlo.convert %x : (" V ") -> tensor<4xf32>\n"
                    "%c = " CALL "@copy(%f) : (tensor<4xf32>) -> " C "\n"
                    "%s = stablehlo.multiply %c, %c : " C "\n"
                    "%g = " CALL "@copy(%s) : (" C ") -> tensor<4xf32>\n"
                    "%r = stablehlo.convert %g : (tensor<4xf32>) -> " V "\n" RETURN("%r")),
               INTS(-3, 4, -7, 24));
}

TEST(tuples_are_flattened_tokens_left_out_and_empty_tensors_kept) {
#define MIXED "tuple<tensor<0x3xf32>, !stablehlo.token, " V ">"
  assert_gives(MAIN("%e = stablehlo.constant dense<> : tensor<0x3xf32>\n"
                    "%k = stablehlo.create_token : !stablehlo.token\n"
                    "%t = stablehlo.tuple %e, %k, %x : " MIXED "\n"
                    "%u = " CALL "@copy(%t) : (" MIXED ") -> " MIXED "\n"
                    "%r = stablehlo.get_tuple_element %u[2] : (" MIXED ") -> " V "\n" RETURN("%r")),
               input);
}

#define ADD_REVERSED(result, a, b) \
  result " = " CALL "@add_reversed(" a ", " b ") {" ALIAS("", "0") "} : (" V ", " V ") -> " V "\n"

TEST(an_alias_overwrites_nothing_that_is_still_needed) {
  assert_gives(MAIN(ADD_REVERSED("%r", "%x", "%x") RETURN("%r")), INTS(5, 5, 5, 5));
  assert_gives(MAIN("%y = " CALL "@copy(%x)" UNARY ADD_REVERSED("%r", "%y", "%y") RETURN("%r")),
               INTS(5, 5, 5, 5));
  assert_gives(MAIN("%y = " CALL "@copy(%x)" UNARY ADD_REVERSED("%z", "%y", "%x")
                        ADD_REVERSED("%r", "%z", "%y") RETURN("%r")),
               INTS(9, 8, 7, 6));
}

TEST(an_alias_can_name_members_of_tuples) {
#define PAIR "tuple<tensor<0xf32>, " V ">"
#define MEMBERS(result) \
  "{output_tuple_indices = [" result "], operand_index = 0, operand_tuple_indices = [1]}"
#define ALIASED(aliases)                                                                      \
  MAIN("%e = stablehlo.constant dense<> : tensor<0xf32>\n%t = stablehlo.tuple %e, %x : " PAIR \
       "\n%r:2 = " CALL "@nothing(%t) {output_operand_aliases = [" aliases "]} : (" PAIR      \
       ") -> (" V ", " V ")\n" RETURN("%r#1"))
  assert_gives(ALIASED(MEMBERS("1")), input);
  assert_fails(try_run(ALIASED(MEMBERS("1") ", " MEMBERS("0"))), FERRY_INVALID_ARGUMENT,
               "two aliases");
}

// Three steps, over %y.
#define LOOP(body)                                                          \
  "%zero = stablehlo.constant dense<0> : tensor<i32>\n"                     \
  "%l:2 = stablehlo.while(%i = %zero, %y = %x) : tensor<i32>, " V           \
  " cond {\n"                                                               \
  "%end = stablehlo.constant dense<3> : tensor<i32>\n"                      \
  "%more = stablehlo.compare LT, %i, %end : (tensor<i32>, tensor<i32>) -> " \
  "tensor<i1>\n"                                                            \
  "stablehlo.return %more : tensor<i1>\n} do {\n"                           \
  "%one = stablehlo.constant dense<1> : tensor<i32>\n"                      \
  "%j = stablehlo.add %i, %one : tensor<i32>\n" body                        \
  "stablehlo.return %j, %z : "                                              \
  "tensor<i32>, " V "\n}\n"

TEST(a_result_is_apart_from_the_state_that_it_replaces) {
  assert_gives(MAIN(LOOP("%z = " CALL "@reverse(%y)" UNARY) RETURN("%l#1")), INTS(4, 3, 2, 1));
}

static void assert_notes(const char *text, const char *expected) {
  for (ferry_detensor_t mode = FERRY_DETENSOR_OFF; mode <= FERRY_DETENSOR_AUTO; mode++) {
    notes[0] = '\0';
    ferry_call_t *call;
    assert_ok(run_with(text, (ferry_compile_options_t){.detensor = mode}, &call));
    ferry_call_release(call);
    assert_string_equal(notes, expected);
  }
}

TEST(effects_are_neither_hoisted_nor_merged_nor_dropped) {
  assert_notes(MAIN(NOTE(1, "%x") NOTE(1, "%x") LOOP(NOTE(2, "%x") "%z = " CALL "@copy(%y)" UNARY)
                        CALL "@note() {id = 3} : () -> ()\n" RETURN("%x")),
               "112223");
}

TEST(an_unused_call_stays_only_for_a_token_or_an_effect) {
  assert_notes(MAIN("%a = " CALL "@note(%x) {id = 1}" UNARY "%b = " CALL
                    "@note(%x) {id = 2, has_side_effect = true}" UNARY "%c:2 = " CALL
                    "@note() {id = 3} : () -> (!stablehlo.token, " V ")\n" RETURN("%x")),
               "23");
}

// The first would like to wait for the last, which reads what it overwrites.
TEST(effects_keep_their_order) {
  assert_notes(MAIN("%y = " CALL "@copy(%x)" UNARY "%z = " CALL
                    "@note(%y) {id = 1, has_side_effect = true, " ALIAS("", "0") "}" UNARY NOTE(
                        2, "%x") NOTE(3, "%y") RETURN("%z")),
               "123");
}

TEST(a_loop_says_which_call_keeps_it_on_the_host) {
  const char *text = MAIN("%l = stablehlo.while(%y = %x) : " V
                          " cond {\n"
                          "%p = " CALL "@note(%y) {id = 0} : (" V
                          ") -> tensor<i1>\n"
                          "stablehlo.return %p : tensor<i1>\n} do {\nstablehlo.return %x : " V
                          "\n}\n" RETURN("%l"));
  ferry_call_t *call;
  assert_ok(run_with(text, (ferry_compile_options_t){0}, &call));
  assert_int_equal(ferry_call_control(call, 0)->strategy, FERRY_STRATEGY_READBACK);
  assert_string_equal(ferry_call_control(call, 0)->reason,
                      "The custom call 'note' at t.mlir:3 keeps it on the host, since it has no "
                      "device handler.");
  ferry_call_release(call);
}

TEST(malformed_calls_are_refused) {
  static const struct {
    const char *text, *cause;
  } cases[] = {
#define WITH(attributes) MAIN("%r = " CALL "@copy(%x) {" attributes "}" UNARY RETURN("%r"))
      {WITH("operand_layouts = []"), "t.mlir:2:6: error: stablehlo.custom_call: operand_layouts"},
      {WITH("result_layouts = [dense<1> : tensor<1xindex>]"), "each dimension of " V " once"},
      {WITH("result_layouts = [\"x\"]"), "each dimension"},
      {WITH("output_operand_aliases = 3"), "must be a list"},
      {WITH("output_operand_aliases = [3]"), "needs an operand_index"},
      {WITH(ALIAS("", "1")), "member 1 of"},
      {WITH(ALIAS("", "-1")), "member -1 of"},
      {WITH(ALIAS("0", "0")), "member 0 of " V},
      {MAIN("%r = " CALL "@copy(%x) {" ALIAS("", "0") "} : (" V
                                                      ") -> tensor<4xf32>\n" RETURN("%x")),
       "cannot be an alias"},
      {WITH("output_operand_aliases = [{operand_index = 0}, {operand_index = 0}]"), "two aliases"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    assert_fails(try_run(cases[i].text), FERRY_INVALID_ARGUMENT, cases[i].cause);
  }
  assert_fails(try_run(MAIN("%r = \"stablehlo.map\"(%x) ({\n^bb0(%a: tensor<i32>):\n" CALL
                            "@note() {id = 1} : () -> ()\nstablehlo.return %a : tensor<i32>\n"
                            "}) {dimensions = array<i64: 0>}" UNARY RETURN("%r"))),
               FERRY_UNSUPPORTED, "only element-wise operations");
}

int main(void) {
  add_host("note", note);
  add_host("nothing", nothing);
  add_host("copy", copy);
  add_host("add_reversed", add_reversed);
  add_host("inspect_box", inspect_box);
  add_device("reverse", reverse);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(operands_are_laid_out_as_asked),
      cmocka_unit_test(results_are_read_in_their_layout),
      cmocka_unit_test(complex_numbers_are_pairs),
      cmocka_unit_test(tuples_are_flattened_tokens_left_out_and_empty_tensors_kept),
      cmocka_unit_test(an_alias_overwrites_nothing_that_is_still_needed),
      cmocka_unit_test(an_alias_can_name_members_of_tuples),
      cmocka_unit_test(a_result_is_apart_from_the_state_that_it_replaces),
      cmocka_unit_test(effects_are_neither_hoisted_nor_merged_nor_dropped),
      cmocka_unit_test(an_unused_call_stays_only_for_a_token_or_an_effect),
      cmocka_unit_test(effects_keep_their_order),
      cmocka_unit_test(a_loop_says_which_call_keeps_it_on_the_host),
      cmocka_unit_test(malformed_calls_are_refused),
  };
  return cmocka_run_group_tests(tests, open_cpu, close_cpu);
}
