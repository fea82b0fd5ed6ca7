// Element types, and conversions of single elements.

#include "ferry/element.h"

#include <math.h>

#include "base/testing.h"

TEST(names_parse_back) {
  ferry_element_t parsed = FERRY_I1;
  for (ferry_element_t element = FERRY_I1; element < FERRY_ELEMENT_COUNT; element++) {
    const char *name = ferry_element_name(element);
    assert_true(ferry_element_parse(name, strlen(name), &parsed));
    assert_int_equal(parsed, element);
  }
  assert_true(ferry_element_parse("i16", 2, &parsed) && parsed == FERRY_I1);
  assert_false(ferry_element_parse("f3", 2, &parsed));
  assert_null(ferry_element_name(FERRY_ELEMENT_COUNT));
}

// Every finite value comes back, and every point between two of them rounds as IEEE 754 says.
static void check_format(ferry_element_t element, uint64_t infinity) {
  for (uint64_t bits = 0; bits < infinity; bits++) {
    double value = ferry_element_to_double(element, bits);
    assert_int_equal(ferry_element_from_double(element, value), bits);
    assert_int_equal(ferry_element_from_double(element, -value), bits | 0x8000);
    double step = bits + 1 < infinity ? ferry_element_to_double(element, bits + 1) - value
                                      : value - ferry_element_to_double(element, bits - 1);
    double tie = value + step / 2;
    assert_int_equal(ferry_element_from_double(element, nextafter(tie, 0)), bits);
    assert_int_equal(ferry_element_from_double(element, tie), bits + bits % 2);
    assert_int_equal(ferry_element_from_double(element, nextafter(tie, INFINITY)), bits + 1);
  }
  assert_int_equal(ferry_element_from_double(element, 1e300), infinity);
  assert_int_equal(ferry_element_from_double(element, INFINITY), infinity);
  assert_true(ferry_element_to_double(element, infinity | 0x8000) == -INFINITY);
  assert_true(isnan(ferry_element_to_double(element, ferry_element_from_double(element, NAN))));
}

TEST(narrow_floats_round_to_nearest_even) {
  assert_true(ferry_element_to_double(FERRY_F16, 0x3E00) == 1.5);
  assert_true(ferry_element_to_double(FERRY_F16, 1) == 0x1p-24);
  assert_true(ferry_element_to_double(FERRY_BF16, 0x3FC0) == 1.5);
  assert_true(ferry_element_to_double(FERRY_BF16, 1) == 0x1p-133);
  check_format(FERRY_F16, 0x7C00);
  check_format(FERRY_BF16, 0x7F80);
}

// conformance/differential holds their codes and their rounding to ml_dtypes.
TEST(small_types_come_back_from_doubles_whatever_their_unused_bits) {
  for (ferry_element_t element = FERRY_I2; element <= FERRY_F8E8M0FNU; element++) {
    for (uint64_t byte = 0; byte <= UINT8_MAX; byte++) {
      double value = ferry_element_to_double(element, byte);
      uint64_t bits = ferry_element_from_double(element, value);
      if (isnan(value)) {
        assert_true(isnan(ferry_element_to_double(element, bits)));
      } else {
        assert_int_equal(bits, byte % (1U << ferry_element_bits(element)));
      }
    }
  }
}

TEST(wide_floats_are_their_bits) {
  assert_int_equal(ferry_element_from_double(FERRY_F32, -1.5), 0xBFC00000);
  assert_true(ferry_element_to_double(FERRY_F32, 0xBFC00000) == -1.5);
  assert_int_equal(ferry_element_from_double(FERRY_F64, 1), 0x3FF0000000000000);
}

TEST(integers_truncate_and_saturate) {
  assert_int_equal(ferry_element_from_double(FERRY_I8, -2.9), 0xFE);
  assert_int_equal(ferry_element_from_double(FERRY_I8, 128), 0x7F);
  assert_int_equal(ferry_element_from_double(FERRY_I8, -1000), 0x80);
  assert_int_equal(ferry_element_from_double(FERRY_I64, 0x1p63), INT64_MAX);
  assert_int_equal(ferry_element_from_double(FERRY_I32, NAN), 0);
  assert_int_equal(ferry_element_from_double(FERRY_U16, -1), 0);
  assert_int_equal(ferry_element_from_double(FERRY_U16, NAN), 0);
  assert_int_equal(ferry_element_from_double(FERRY_U64, 0x1p64), UINT64_MAX);
  assert_int_equal(ferry_element_from_double(FERRY_I1, 0.25), 1);
  assert_true(ferry_element_to_double(FERRY_I16, 0x1234FFFE) == -2);
  assert_true(ferry_element_to_double(FERRY_U8, 0x12FE) == 254);
  assert_true(ferry_element_to_double(FERRY_I1, 2) == 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(names_parse_back),
      cmocka_unit_test(narrow_floats_round_to_nearest_even),
      cmocka_unit_test(small_types_come_back_from_doubles_whatever_their_unused_bits),
      cmocka_unit_test(wide_floats_are_their_bits),
      cmocka_unit_test(integers_truncate_and_saturate),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
