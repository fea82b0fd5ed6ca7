// The table of element types, and conversions of single elements.

#include "ferry/element.h"

#include <math.h>
#include <string.h>

#include "base/float_format.h"
#include "base/float_mode.h"
#include "base/macros.h"

static const struct {
  const char *name;
  ferry_element_kind_t kind;
  int bits;
  ferry_float_family_t family;
  int exponent_bits, fraction_bits, bias;
} elements[FERRY_ELEMENT_COUNT] = {
    [FERRY_I1] = {.name = "i1", FERRY_KIND_BOOL, 1},
    [FERRY_I2] = {.name = "i2", FERRY_KIND_SIGNED, 2},
    [FERRY_I4] = {.name = "i4", FERRY_KIND_SIGNED, 4},
    [FERRY_I8] = {.name = "i8", FERRY_KIND_SIGNED, 8},
    [FERRY_I16] = {.name = "i16", FERRY_KIND_SIGNED, 16},
    [FERRY_I32] = {.name = "i32", FERRY_KIND_SIGNED, 32},
    [FERRY_I64] = {.name = "i64", FERRY_KIND_SIGNED, 64},
    [FERRY_U2] = {.name = "ui2", FERRY_KIND_UNSIGNED, 2},
    [FERRY_U4] = {.name = "ui4", FERRY_KIND_UNSIGNED, 4},
    [FERRY_U8] = {.name = "ui8", FERRY_KIND_UNSIGNED, 8},
    [FERRY_U16] = {.name = "ui16", FERRY_KIND_UNSIGNED, 16},
    [FERRY_U32] = {.name = "ui32", FERRY_KIND_UNSIGNED, 32},
    [FERRY_U64] = {.name = "ui64", FERRY_KIND_UNSIGNED, 64},
    [FERRY_F4E2M1FN] = {"f4E2M1FN", FERRY_KIND_FLOAT, 4, FERRY_FLOAT_FINITE, 2, 1, 1},
    [FERRY_F6E2M3FN] = {"f6E2M3FN", FERRY_KIND_FLOAT, 6, FERRY_FLOAT_FINITE, 2, 3, 1},
    [FERRY_F6E3M2FN] = {"f6E3M2FN", FERRY_KIND_FLOAT, 6, FERRY_FLOAT_FINITE, 3, 2, 3},
    [FERRY_F8E3M4] = {"f8E3M4", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_IEEE, 3, 4, 3},
    [FERRY_F8E4M3] = {"f8E4M3", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_IEEE, 4, 3, 7},
    [FERRY_F8E4M3FN] = {"f8E4M3FN", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_FN, 4, 3, 7},
    [FERRY_F8E4M3FNUZ] = {"f8E4M3FNUZ", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_FNUZ, 4, 3, 8},
    [FERRY_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_FNUZ, 4, 3, 11},
    [FERRY_F8E5M2] = {"f8E5M2", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_IEEE, 5, 2, 15},
    [FERRY_F8E5M2FNUZ] = {"f8E5M2FNUZ", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_FNUZ, 5, 2, 16},
    [FERRY_F8E8M0FNU] = {"f8E8M0FNU", FERRY_KIND_FLOAT, 8, FERRY_FLOAT_EXPONENT, 8, 0, 127},
    [FERRY_F16] = {"f16", FERRY_KIND_FLOAT, 16, FERRY_FLOAT_IEEE, 5, 10, 15},
    [FERRY_BF16] = {"bf16", FERRY_KIND_FLOAT, 16, FERRY_FLOAT_IEEE, 8, 7, 127},
    [FERRY_F32] = {"f32", FERRY_KIND_FLOAT, 32, FERRY_FLOAT_IEEE, 8, 23, 127},
    [FERRY_F64] = {"f64", FERRY_KIND_FLOAT, 64, FERRY_FLOAT_IEEE, 11, 52, 1023},
    [FERRY_C64] = {.name = "complex<f32>", FERRY_KIND_COMPLEX, 64},
    [FERRY_C128] = {.name = "complex<f64>", FERRY_KIND_COMPLEX, 128},
};

const char *ferry_element_name(ferry_element_t element) {
  return (size_t)element < FERRY_ELEMENT_COUNT ? elements[element].name : NULL;
}

size_t ferry_element_size(ferry_element_t element) { return (elements[element].bits + 7U) / 8; }

int ferry_element_bits(ferry_element_t element) { return elements[element].bits; }

ferry_element_kind_t ferry_element_kind(ferry_element_t element) { return elements[element].kind; }

ferry_element_t ferry_element_part(ferry_element_t element) {
  return element == FERRY_C64 ? FERRY_F32 : element == FERRY_C128 ? FERRY_F64 : element;
}

bool ferry_element_parse(const char *name, size_t length, ferry_element_t *out_element) {
  for (size_t i = 0; i < FERRY_COUNT_OF(elements); i++) {
    if (strlen(elements[i].name) == length && memcmp(elements[i].name, name, length) == 0) {
      *out_element = (ferry_element_t)i;
      return true;
    }
  }
  return false;
}

ferry_float_format_t ferry_float_format(ferry_element_t element) {
  ferry_float_format_t format = {.family = elements[element].family,
                                 .exponent_bits = elements[element].exponent_bits,
                                 .fraction_bits = elements[element].fraction_bits,
                                 .bias = elements[element].bias};
  uint64_t binade = 1ULL << format.fraction_bits;
  format.sign = binade << format.exponent_bits;
  if (format.family == FERRY_FLOAT_IEEE) {
    format.overflow = format.sign - binade;
    format.nan = format.overflow + binade / 2;
  } else {
    bool nan_is_highest = format.family == FERRY_FLOAT_FN || format.family == FERRY_FLOAT_EXPONENT;
    format.overflow = format.nan = format.sign - nan_is_highest;
  }
  format.largest = format.overflow - 1;
  if (format.family == FERRY_FLOAT_FINITE) format.overflow = format.largest;
  return format;
}

// The lowest biased exponent of a normal number. Any below it is for subnormals and zero.
static int lowest_normal(ferry_float_format_t format) {
  return format.family != FERRY_FLOAT_EXPONENT;
}

static double decode(ferry_float_format_t format, uint64_t bits) {
  int64_t magnitude = (int64_t)(bits & (format.sign - 1));
  int exponent = FERRY_MAX((int)(magnitude >> format.fraction_bits), lowest_normal(format));
  int64_t significand = magnitude - (exponent - 1) * (1LL << format.fraction_bits);
  double value = ldexp((double)significand, exponent - format.bias - format.fraction_bits);
  if ((uint64_t)magnitude > format.largest) {
    value = format.family == FERRY_FLOAT_IEEE && (uint64_t)magnitude == format.overflow ? INFINITY
                                                                                        : NAN;
  }
  if (format.family == FERRY_FLOAT_FNUZ && bits == format.nan) value = NAN;
  return bits & format.sign ? -value : value;
}

static uint64_t encode_magnitude(ferry_float_format_t format, double size) {
  if (isnan(size)) return format.nan;
  if (isinf(size)) return format.overflow;
  if (size == 0) return 0;
  int exponent = FERRY_MAX(ilogb(size), lowest_normal(format) - format.bias);
  // A significand that rounds up to the next power of two carries into the exponent.
  int64_t significand = (int64_t)rint(ldexp(size, format.fraction_bits - exponent));
  int64_t code = (exponent + format.bias - 1) * (1LL << format.fraction_bits) + significand;
  return FERRY_MIN((uint64_t)FERRY_MAX(code, 0), format.overflow);
}

static uint64_t encode(ferry_float_format_t format, double value) {
  if (format.family == FERRY_FLOAT_EXPONENT && !(value > 0)) return format.nan;
  uint64_t magnitude = encode_magnitude(format, fabs(value));
  if (format.family == FERRY_FLOAT_FNUZ && magnitude == 0) return 0;
  return signbit(value) ? format.sign | magnitude : magnitude;
}

typedef union {
  uint64_t bits;
  float f32;
  double f64;
} pun_t;

static double to_double(ferry_element_t element, uint64_t bits) {
  element = ferry_element_part(element);
  int unused = 64 - elements[element].bits;
  switch (elements[element].kind) {
    case FERRY_KIND_BOOL:
      return (uint8_t)bits != 0;
    case FERRY_KIND_SIGNED:
      return (double)((int64_t)(bits << unused) >> unused);
    case FERRY_KIND_UNSIGNED:
      return (double)(bits << unused >> unused);
    default:
      break;
  }
  if (element == FERRY_F32) return (pun_t){.bits = bits}.f32;
  if (element == FERRY_F64) return (pun_t){.bits = bits}.f64;
  return decode(ferry_float_format(element), bits << unused >> unused);
}

static uint64_t from_double(ferry_element_t element, double value) {
  element = ferry_element_part(element);
  uint64_t mask = UINT64_MAX >> (64 - elements[element].bits);
  double half_range = (double)((mask >> 1) + 1);
  switch (elements[element].kind) {
    case FERRY_KIND_BOOL:
      return value != 0;
    case FERRY_KIND_SIGNED:
      if (value >= half_range) return mask / 2;
      if (value <= -half_range) return mask / 2 + 1;
      return isnan(value) ? 0 : (uint64_t)(int64_t)value & mask;
    case FERRY_KIND_UNSIGNED:
      if (value >= 2 * half_range) return mask;
      return value > 0 ? (uint64_t)value : 0;
    default:
      break;
  }
  if (element == FERRY_F32) return (pun_t){.f32 = (float)value}.bits & mask;
  if (element == FERRY_F64) return (pun_t){.f64 = value}.bits;
  return encode(ferry_float_format(element), value);
}

// Without `volatile`, a compiler may move the arithmetic across the changes of mode.

double ferry_element_to_double(ferry_element_t element, volatile uint64_t bits) {
  FERRY_DEFAULT_FLOAT_MODE();
  volatile double value = to_double(element, bits);
  return value;
}

uint64_t ferry_element_from_double(ferry_element_t element, volatile double value) {
  FERRY_DEFAULT_FLOAT_MODE();
  volatile uint64_t bits = from_double(element, value);
  return bits;
}
