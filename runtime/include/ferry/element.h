// The types of a tensor's elements. Tensors are dense, row-major and little-endian.

#ifndef FERRY_ELEMENT_H
#define FERRY_ELEMENT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/status.h"

typedef enum ferry_element {
  FERRY_I1 = 0,  // one byte; zero is false
  FERRY_I8 = 1,
  FERRY_I16 = 2,
  FERRY_I32 = 3,
  FERRY_I64 = 4,
  FERRY_U8 = 5,
  FERRY_U16 = 6,
  FERRY_U32 = 7,
  FERRY_U64 = 8,
  FERRY_F16 = 9,
  FERRY_BF16 = 10,
  FERRY_F32 = 11,
  FERRY_F64 = 12,
  FERRY_C64 = 13,   // complex<f32>: the real part, then the imaginary one
  FERRY_C128 = 14,  // complex<f64>
  // Each of these takes the low bits of one byte, as in ml_dtypes. The other bits are ignored.
  FERRY_I2 = 15,
  FERRY_I4 = 16,
  FERRY_U2 = 17,
  FERRY_U4 = 18,
  FERRY_F4E2M1FN = 19,
  FERRY_F6E2M3FN = 20,
  FERRY_F6E3M2FN = 21,
  FERRY_F8E3M4 = 22,
  FERRY_F8E4M3 = 23,
  FERRY_F8E4M3FN = 24,
  FERRY_F8E4M3FNUZ = 25,
  FERRY_F8E4M3B11FNUZ = 26,
  FERRY_F8E5M2 = 27,
  FERRY_F8E5M2FNUZ = 28,
  FERRY_F8E8M0FNU = 29,
} ferry_element_t;

// How many types these headers name. A later library may give one that they do not; the functions
// below describe it all the same, and take any type that the library has.
#define FERRY_ELEMENT_COUNT 30

typedef enum ferry_element_kind {
  FERRY_KIND_BOOL = 0,
  FERRY_KIND_SIGNED = 1,
  FERRY_KIND_UNSIGNED = 2,
  FERRY_KIND_FLOAT = 3,
  FERRY_KIND_COMPLEX = 4,
} ferry_element_kind_t;

// The name that StableHLO uses: "i1", "ui8", "bf16", "complex<f32>". NULL for a value that is no
// type.
FERRY_API const char *ferry_element_name(ferry_element_t element);

// The inverse of ferry_element_name, for the `length` bytes at `name`. False if they name none.
FERRY_API bool ferry_element_parse(const char *name, size_t length, ferry_element_t *out_element);

// The bytes that one element takes in a buffer.
FERRY_API size_t ferry_element_size(ferry_element_t element);

// How many bits of those hold its value: 1 for i1, 4 for ui4.
FERRY_API int ferry_element_bits(ferry_element_t element);

FERRY_API ferry_element_kind_t ferry_element_kind(ferry_element_t element);

// The type of either part of a complex element. Any other element is its own only part.
FERRY_API ferry_element_t ferry_element_part(ferry_element_t element);

// The value of an element whose stored bytes are the low bytes of `bits`. This function and the
// next take one part of a complex element at a time.
FERRY_API double ferry_element_to_double(ferry_element_t element, uint64_t bits);

// The stored bytes for `value`. Floats round to nearest, ties to even; beyond its range, a type
// without infinities gives NaN, or saturates if it lacks that too. Integers truncate and saturate,
// and NaN gives 0.
FERRY_API uint64_t ferry_element_from_double(ferry_element_t element, double value);

#endif  // FERRY_ELEMENT_H
