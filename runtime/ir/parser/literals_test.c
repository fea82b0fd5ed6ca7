// Constants in each spelling, down to their bits.

#include <locale.h>

#include "ir/testing.h"

static const char *constant(const char *value) {
  return ferry_test_main("", ferry_arena_printf(&ferry_test_arena, "stablehlo.constant %s", value));
}

static const ferry_ir_literal_t *first_literal(const char *text) {
  return ferry_ir_literal(ferry_test_op(ferry_test_accept(text).module, 0), "value");
}

static void assert_bits(const char *value, uint64_t expected) {
  const char *text = constant(value);
  assert_int_equal(ferry_ir_literal_bits(first_literal(text), 0), expected);
  assert_int_equal(ferry_ir_literal_bits(first_literal(ferry_test_accept(text).printed), 0),
                   expected);
}

static void assert_bytes(const char *text, const char *expected, size_t size) {
  const ferry_ir_literal_t *literal = first_literal(text);
  assert_false(literal->splat);
  assert_int_equal(
      ferry_ir_element_count(literal->type) * ferry_element_size(literal->type.element), size);
  assert_memory_equal(literal->data, expected, size);
}

TEST(integers_cover_their_whole_range) {
  assert_bits("dense<-128> : $i8", 0x80);
  assert_bits("dense<255> : $i8", 0xFF);
  assert_bits("dense<0x7FFF> : $i16", 0x7FFF);
  assert_bits("dense<-9223372036854775808> : $i64", 1ULL << 63);
  assert_bits("dense<18446744073709551615> : $ui64", UINT64_MAX);
  assert_bits("dense<true> : $i1", 1);
  assert_bits("dense<0> : $i1", 0);
}

TEST(floats_keep_their_bits) {
  assert_bits("dense<1.500000e+00> : $f32", 0x3FC00000);
  assert_bits("dense<-0.0> : $f32", 0x80000000);
  assert_bits("dense<0.1> : $f64", 0x3FB999999999999A);
  assert_bits("dense<4.940660e-324> : $f64", 1);
  assert_bits("dense<1.401300e-45> : $f32", 1);
  assert_bits("dense<3.40282347E+38> : $f32", 0x7F7FFFFF);
  assert_bits("dense<1.0e99999999999999999999> : $f32", 0x7F800000);
  assert_bits("dense<1.0e-99999999999999999999> : $f32", 0);
  assert_bits("dense<6.550400e+04> : $f16", 0x7BFF);
  assert_bits("dense<-2.5> : $bf16", 0xC020);
  assert_bits("dense<0x7FA00001> : $f32", 0x7FA00001);
}

// Each of these is nearest to the same double as the tie beside it.
TEST(floats_round_once) {
  assert_bits("dense<16777217.0> : $f32", 0x4B800000);
  assert_bits("dense<16777217.0000000000000001> : $f32", 0x4B800001);
  assert_bits("dense<16777219.0> : $f32", 0x4B800002);
  assert_bits("dense<16777218.9999999999999999> : $f32", 0x4B800001);
  assert_bits("dense<2049.0> : $f16", 0x6800);
  assert_bits("dense<-2049.00000000000000000001> : $f16", 0xE801);
  assert_bits(
      "dense<257.0000000000000000000000000000000000000000000000000000000000000000001> : $bf16",
      0x4381);
}

TEST(floats_ignore_the_locale) {
  if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
    print_message("skipped: no German locale; ci/setup dev gets it\n");
    skip();
  }
  assert_bits("dense<1.5> : $f32", 0x3FC00000);
  setlocale(LC_NUMERIC, "C");
}

TEST(lists_and_blobs_are_row_major_and_little_endian) {
  assert_bytes(constant("dense<[[1, 2, 3], [4, 5, -6]]> : $2x3xi8"), "\1\2\3\4\5\xFA", 6);
  assert_bytes(constant("dense<[1.0, 0xFF80]> : $2xbf16"), "\x80\x3F\x80\xFF", 4);
  assert_bytes(constant("dense<'0x0102aBcD'> : $2xi16"), "\1\2\xAB\xCD", 4);
  assert_bytes(constant("dense<> : $0x3xf32"), "", 0);
  assert_bytes(constant("dense<[[], []]> : $2x0xf32"), "", 0);
  assert_true(first_literal(constant("dense<'0x0000803F'> : $1000000x1000000xf32"))->splat);
}

TEST(complex_numbers_are_pairs) {
  static const char *const spellings[] = {
      "dense<[(1.0,-2.0), (0x7FC00001, 0.5)]> : tensor<2xcomplex<f32>>",
      "dense<'0x0000803F000000C00100C07F0000003F'> : tensor<2xcomplex<f32>>",
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(spellings); i++) {
    const char *printed = ferry_test_accept(constant(spellings[i])).printed;
    assert_bytes(printed, "\0\0\x80\x3F\0\0\0\xC0\1\0\xC0\x7F\0\0\0\x3F", 16);
  }
  const ferry_ir_literal_t *splat =
      first_literal(constant("dense<(1.0,0.1)> : tensor<3xcomplex<f64>>"));
  assert_int_equal(ferry_ir_literal_part(splat, 2, 0), 0x3FF0000000000000);
  assert_int_equal(ferry_ir_literal_part(splat, 2, 1), 0x3FB999999999999A);
}

TEST(booleans_are_bytes_or_packed_bits) {
  assert_bytes(constant("dense<'0x0100FF'> : $3xi1"), "\1\0\1", 3);
  assert_bytes(constant("dense<'0x0502'> : $10xi1"), "\1\0\1\0\0\0\0\0\0\1", 10);
  assert_bits("dense<'0xFF'> : $200xi1", 1);
}

TEST(a_large_constant_survives_printing) {
  ferry_writer_t value = {.arena = &ferry_test_arena};
  for (int i = 0; i < 1000; i++) ferry_write(&value, "%s%d", i ? ", " : "dense<[", -7 * i);
  ferry_write(&value, "]> : $1000xi16");
  const char *printed = ferry_test_accept(constant(ferry_writer_text(&value))).printed;
  const ferry_ir_literal_t *literal = first_literal(printed);
  for (int i = 0; i < 1000; i++) assert_int_equal(ferry_ir_literal_integer(literal, i), -7 * i);
}

TEST(resources_follow_the_module) {
  const char *text = ferry_arena_printf(
      &ferry_test_arena,
      "%s{-# external_resources: {other: {flag: true}}, dialect_resources: {builtin: {\n"
      "  unused: \"0x01000000\", torch_tensor_2_torch.int16: \"0x0200000001020304\" }} #-}",
      constant("dense_resource<torch_tensor_2_torch.int16> : $2xi16"));
  assert_bytes(text, "\1\2\3\4", 4);
  assert_fails(ferry_test_status(ferry_test_replace(text, "0304", "03")), FERRY_INVALID_ARGUMENT,
               "has 3 bytes, but tensor<2xi16> takes 4");
}

TEST(bad_constants_are_explained) {
  static const struct {
    const char *value, *message;
  } cases[] = {
      {"dense<256> : $i8", "t.mlir:2:26: error: 256 is not a value of type i8"},
      {"dense<-129> : $i8", "-129 is not a value"},
      {"dense<-1> : $ui8", "-1 is not a value"},
      {"dense<2> : $i1", "2 is not a value"},
      {"dense<1.5> : $i32", "1.5 is not a value"},
      {"dense<18446744073709551616> : $ui64", "is not a value"},
      {"dense<0x10000> : $f16", "is not a value"},
      {"dense<1.0> : tensor<complex<f32>>", "expected '('"},
      {"dense<(1.0,2.0)> : $f32", "expected a number"},
      {"dense<1.0e> : $f32", "expected an exponent"},
      {"dense<[1, 2, 3]> : $2xi32", "too long: dimension 0 of tensor<2xi32> has size 2"},
      {"dense<[[1, 2], [3]]> : $2x2xi32", "too short: dimension 1"},
      {"dense<[1, 2]> : $1x2xi32", "expected '['"},
      {"dense<[1]> : $1000000x1000000xi32", "too few elements"},
      {"dense<> : $i32", "expected a number"},
      {"dense<'0x010203'> : $2xi16", "has 3 bytes"},
      {"dense<'0x012'> : $i16", "whole bytes"},
      {"dense<'0x010G'> : $i16", "t.mlir:2:32: error: expected a hexadecimal digit"},
      {"dense_resource<__elided__> : $9xf32", "was elided"},
      {"dense_resource<w> : $9xf32", "no data for the resource 'w'"},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(cases); i++) {
    assert_fails(ferry_test_status(constant(cases[i].value)), FERRY_INVALID_ARGUMENT,
                 cases[i].message);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(integers_cover_their_whole_range),
      cmocka_unit_test(floats_keep_their_bits),
      cmocka_unit_test(floats_round_once),
      cmocka_unit_test(floats_ignore_the_locale),
      cmocka_unit_test(lists_and_blobs_are_row_major_and_little_endian),
      cmocka_unit_test(complex_numbers_are_pairs),
      cmocka_unit_test(booleans_are_bytes_or_packed_bits),
      cmocka_unit_test(a_large_constant_survives_printing),
      cmocka_unit_test(resources_follow_the_module),
      cmocka_unit_test(bad_constants_are_explained),
  };
  return cmocka_run_group_tests(tests, NULL, ferry_test_teardown);
}
