// Generated inputs.

#include "tools/generate.h"

#include <math.h>
#include <string.h>

static uint64_t splitmix64(uint64_t seed, uint64_t index) {
  uint64_t bits = seed + (index + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

// Floats pass through f32, so that every implementation rounds alike. Integers wrap.
static uint64_t to_element(ferry_element_t element, double value) {
  if (ferry_has_floats(element)) return ferry_element_from_double(element, (float)value);
  if (element == FERRY_I1) return value != 0;
  return ferry_element_from_double(FERRY_I64, value) &
         UINT64_MAX >> (64 - ferry_element_bits(element));
}

void ferry_generate_constant(ferry_scope_t *scope, ferry_tensor_t *tensor, double value) {
  uint64_t bits[2] = {to_element(tensor->info.element, value)};  // any imaginary part is 0
  tensor->data = ferry_arena_copy(&scope->arena, bits, 1, sizeof bits);
  tensor->splat = true;
}

static bool is_exact_integer(double value) { return value == trunc(value) && fabs(value) < 0x1p53; }

void ferry_generate_uniform(ferry_scope_t *scope, const char *origin, ferry_tensor_t *tensor,
                            uint64_t seed, double low, double high) {
  ferry_element_t element = ferry_element_part(tensor->info.element);
  bool is_float = ferry_has_floats(element);
  if (!is_float && !(is_exact_integer(low) && is_exact_integer(high) && low < high)) {
    ferry_refuse(scope, "%s: low and high must be integers, and low the smaller", origin);
  }
  double width = (float)(high - low);
  uint64_t range = is_float ? 1 : (uint64_t)((int64_t)high - (int64_t)low);
  size_t size = ferry_element_size(element);
  char *data = FERRY_NEW(&scope->arena, char, tensor->info.byte_size);
  for (size_t i = 0, count = tensor->info.byte_size / size; i < count; i++) {
    uint64_t random = splitmix64(seed, i);
    double value = is_float ? low + width * ((double)(random >> 40) * 0x1p-24)
                            : (double)((int64_t)low + (int64_t)(random % range));
    uint64_t bits = to_element(element, value);
    memcpy(data + i * size, &bits, size);
  }
  tensor->data = data;
}
