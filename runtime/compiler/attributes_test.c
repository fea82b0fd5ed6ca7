// A custom call's attributes, from the text to the handler.

#include <math.h>

#include "compiler/testing/calls.h"

#define WITH(target, attributes) MAIN(CALL target "() {" attributes "} : () -> ()\n" RETURN("%x"))

static void assert_entry(const ferry_attr_t *entry, ferry_attr_kind_t kind, ferry_element_t element,
                         size_t count, const void *data) {
  assert_non_null(entry);
  assert_int_equal(entry->kind, kind);
  assert_int_equal(entry->element, element);
  assert_int_equal(entry->count, count);
  assert_memory_equal(entry->data, data, count * ferry_element_size(element));
}

static void assert_text(const ferry_attr_t *entry, const char *text, size_t length) {
  assert_int_equal(entry->kind, FERRY_ATTR_STRING);
  assert_int_equal(entry->count, length);
  assert_memory_equal(entry->data, text, length + 1);
}

HANDLER(from_jax) {
  const ferry_attr_t *all = ferry_invocation_attributes(invocation);
  assert_int_equal(all->count, 8);
  assert_string_equal(ferry_attr_item(all, 7)->name, "m");
  assert_null(ferry_attr_item(all, 8));
  assert_entry(ferry_attr_find(all, "b"), FERRY_ATTR_SCALAR, FERRY_F32, 1, &(float){1.5F});
  assert_entry(ferry_attr_find(all, "c"), FERRY_ATTR_SCALAR, FERRY_I1, 1, &(bool){true});
  assert_text(ferry_attr_find(all, "d"), "a\0b", 3);
  assert_entry(ferry_attr_find(all, "e"), FERRY_ATTR_ARRAY, FERRY_I32, 3, INTS(7, 7, 7));

  int64_t integer;
  assert_ok(ferry_attr_integer(all, "a", &integer));
  assert_int_equal(integer, -9007199254740993);
  assert_ok(ferry_attr_integer(all, "m", &integer));
  assert_int_equal(integer, -3);
  assert_ok(ferry_attr_integer(ferry_attr_find(all, "g"), "x", &integer));
  assert_int_equal(integer, 200);
  double real;
  assert_ok(ferry_attr_float(all, "j", &real));
  assert_true(real == INFINITY);
  assert_ok(ferry_attr_float(all, "m", &real));
  assert_true(real == -3);

  assert_fails(ferry_attr_integer(all, "b", &integer), FERRY_INVALID_ARGUMENT, "not an integer");
  assert_fails(ferry_attr_float(all, "e", &real), FERRY_INVALID_ARGUMENT, "not a real number");
  assert_fails(ferry_attr_float(ferry_attr_find(all, "z"), "y", &real), FERRY_INVALID_ARGUMENT,
               "'y' is missing");
  return NULL;
}

TEST(a_dictionary_as_jax_writes_it) {
  assert_ok(try_run(WITH("@from_jax",
                         "backend_config = \"\", has_side_effect = true, mhlo.backend_config = {"
                         "a = -9007199254740993 : i64, b = 1.500000e+00 : f32, c = true, "
                         "d = \"a\\00b\", e = dense<7> : tensor<3xi32>, g = {x = 200 : ui8}, "
                         "j = 0x7F800000 : f32, m = -3 : i8}")));
}

HANDLER(by_hand) {
  const ferry_attr_t *all = ferry_invocation_attributes(invocation);
  assert_text(ferry_attr_find(all, "backend_config"), "opaque", 6);
  assert_entry(ferry_attr_find(all, "floats"), FERRY_ATTR_ARRAY, FERRY_F32, 2,
               (float[]){0.1F, -INFINITY});
  assert_entry(ferry_attr_find(all, "shorts"), FERRY_ATTR_ARRAY, FERRY_I16, 2, (int16_t[]){1, -2});
  const ferry_attr_t *list = ferry_attr_find(all, "list");
  assert_int_equal(list->kind, FERRY_ATTR_LIST);
  assert_entry(ferry_attr_item(list, 0), FERRY_ATTR_SCALAR, FERRY_F64, 1, &(double){2.5});
  assert_text(ferry_attr_item(list, 1), "#my.own<3>", 10);
  assert_fails(ferry_attr_integer(all, "huge", &(int64_t){0}), FERRY_INVALID_ARGUMENT, "not fit");
  return NULL;
}

TEST(a_string_and_the_calls_own_attributes) {
  assert_ok(try_run(WITH("@by_hand",
                         "backend_config = \"opaque\", floats = array<f32: 0.1, 0xFF800000>, "
                         "shorts = array<i16: 1, -2>, list = [2.5, #my.own<3>], "
                         "huge = 18446744073709551615 : ui64")));
}

TEST(what_a_handler_could_not_be_given_is_refused) {
  assert_fails(try_run(WITH("@by_hand", "a = array<i32: \"x\">")), FERRY_INVALID_ARGUMENT,
               "t.mlir:2:1: error: an attribute of the type i32 holds something else");
  assert_fails(try_run(WITH("@by_hand", "a = dense<0> : tensor<100000000000xi8>")),
               FERRY_UNSUPPORTED, "too large");
  assert_fails(try_run(WITH("@by_hand", "a = [[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]")),
               FERRY_UNSUPPORTED, "nest more than");
}

int main(void) {
  add_host("from_jax", from_jax);
  add_host("by_hand", by_hand);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_dictionary_as_jax_writes_it),
      cmocka_unit_test(a_string_and_the_calls_own_attributes),
      cmocka_unit_test(what_a_handler_could_not_be_given_is_refused),
  };
  return cmocka_run_group_tests(tests, open_cpu, close_cpu);
}
