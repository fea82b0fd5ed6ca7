// Host tensors.

#include "tools/tensor.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/writer.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "elements are copied as they are stored");

ferry_tensor_t ferry_tensor_make(ferry_scope_t *scope, const char *origin, ferry_element_t element,
                                 size_t rank, const int64_t *dims) {
  ptrdiff_t bytes = (ptrdiff_t)ferry_element_size(element);
  for (size_t axis = 0; axis < rank; axis++) {
    if (dims[axis] < 0) ferry_refuse(scope, "%s: a dimension is negative", origin);
    if (__builtin_mul_overflow(bytes, dims[axis], &bytes)) {
      ferry_refuse(scope, "%s: the shape has more elements than memory can hold", origin);
    }
  }
  return (ferry_tensor_t){
      .info = {.name = "",
               .element = element,
               .rank = (uint32_t)rank,
               .dims = ferry_arena_copy(&scope->arena, dims, rank, sizeof *dims),
               .byte_size = (size_t)bytes}};
}

bool ferry_tensor_parse_type(ferry_scope_t *scope, const char *origin, const char *text,
                             size_t length, ferry_tensor_t *out_tensor) {
  const char *at = ferry_arena_strndup(&scope->arena, text, length);
  int64_t dims[FERRY_TENSOR_MAX_RANK];
  size_t rank = 0;
  while (isdigit((unsigned char)*at) && rank < FERRY_COUNT_OF(dims)) {
    char *end;
    errno = 0;
    dims[rank++] = strtoll(at, &end, 10);
    if (errno || *end != 'x') return false;
    at = end + 1;
  }
  if (strncmp(at, "si", 2) == 0) at++;  // IREE's other name for a signed integer
  ferry_element_t element;
  if (!ferry_element_parse(at, strlen(at), &element)) return false;
  *out_tensor = ferry_tensor_make(scope, origin, element, rank, dims);
  return true;
}

size_t ferry_tensor_count(const ferry_tensor_info_t *info) {
  return info->byte_size / ferry_element_size(info->element);
}

bool ferry_tensor_same_type(const ferry_tensor_info_t *a, const ferry_tensor_info_t *b) {
  return a->element == b->element && a->rank == b->rank &&
         (a->rank == 0 || memcmp(a->dims, b->dims, a->rank * sizeof *a->dims) == 0);
}

ferry_tensor_t ferry_tensor_resolve(ferry_tensor_t tensor, ferry_element_t wanted) {
  if (tensor.opaque && ferry_element_size(wanted) == 1) tensor.info.element = wanted;
  return tensor;
}

size_t ferry_part_count(ferry_element_t element) {
  return ferry_element_kind(element) == FERRY_KIND_COMPLEX ? 2 : 1;
}

bool ferry_has_floats(ferry_element_t element) {
  return ferry_element_kind(ferry_element_part(element)) == FERRY_KIND_FLOAT;
}

uint64_t ferry_tensor_part(const ferry_tensor_t *tensor, size_t index, size_t part) {
  ferry_element_t element = ferry_element_part(tensor->info.element);
  size_t size = ferry_element_size(element);
  if (!tensor->splat) part += index * ferry_part_count(tensor->info.element);
  uint64_t bits = 0;
  memcpy(&bits, tensor->data + part * size, size);
  return element == FERRY_I1 ? bits : bits & UINT64_MAX >> (64 - ferry_element_bits(element));
}

const char *ferry_tensor_dense(ferry_scope_t *scope, const ferry_tensor_t *tensor) {
  if (!tensor->splat) return tensor->data;
  size_t size = ferry_element_size(tensor->info.element);
  char *data = FERRY_NEW(&scope->arena, char, tensor->info.byte_size);
  for (size_t at = 0; at < tensor->info.byte_size; at += size) {
    memcpy(data + at, tensor->data, size);
  }
  return data;
}

const char *ferry_type_text(ferry_scope_t *scope, const ferry_tensor_info_t *info) {
  ferry_writer_t text = {.arena = &scope->arena};
  for (size_t axis = 0; axis < info->rank; axis++) {
    ferry_write(&text, "%" PRId64 "x", info->dims[axis]);
  }
  ferry_write(&text, "%s", ferry_element_name(info->element));
  return ferry_writer_text(&text);
}

static const char *float_text(ferry_scope_t *scope, ferry_element_t element, uint64_t bits) {
  double value = ferry_element_to_double(element, bits);
  if (isnan(value)) return "nan";
  // With too few digits, %g would write 100 as 1e+02.
  int digits = fabs(value) >= 1 && fabs(value) < 1e9 ? (int)log10(fabs(value)) + 1 : 1;
  char text[32];
  do {
    snprintf(text, sizeof text, "%.*g", digits, value);
  } while (ferry_element_from_double(element, strtod(text, NULL)) != bits &&
           ++digits <= DBL_DECIMAL_DIG);
  return ferry_format(scope, "%s", text);
}

static const char *part_text(ferry_scope_t *scope, ferry_element_t element, uint64_t bits) {
  int unused = 64 - ferry_element_bits(element);
  switch (ferry_element_kind(element)) {
    case FERRY_KIND_BOOL:
      return bits ? "1" : "0";
    case FERRY_KIND_SIGNED:
      return ferry_format(scope, "%" PRId64, (int64_t)(bits << unused) >> unused);
    case FERRY_KIND_UNSIGNED:
      return ferry_format(scope, "%" PRIu64, bits);
    default:
      break;
  }
  return float_text(scope, element, bits);
}

const char *ferry_tensor_element_text(ferry_scope_t *scope, const ferry_tensor_t *tensor,
                                      size_t index) {
  ferry_element_t element = tensor->info.element;
  const char *real = part_text(scope, element, ferry_tensor_part(tensor, index, 0));
  if (ferry_part_count(element) == 1) return real;
  const char *imaginary = part_text(scope, element, ferry_tensor_part(tensor, index, 1));
  return ferry_format(scope, "%s%s%sj", real, imaginary[0] == '-' ? "" : "+", imaginary);
}

const char *ferry_tensor_text(ferry_scope_t *scope, const ferry_tensor_t *tensor, size_t limit) {
  ferry_writer_t text = {.arena = &scope->arena};
  ferry_write(&text, "%s=", ferry_type_text(scope, &tensor->info));
  size_t count = ferry_tensor_count(&tensor->info);
  for (size_t i = 0; i < count && i < limit; i++) {
    ferry_write(&text, "%s%s", i ? "," : "", ferry_tensor_element_text(scope, tensor, i));
  }
  if (count > limit) ferry_write(&text, ",...");
  return ferry_writer_text(&text);
}

const char *ferry_tensor_label(ferry_scope_t *scope, const char *noun, size_t index,
                               const ferry_tensor_info_t *info) {
  return info->name[0] ? ferry_format(scope, "%s %zu (%s)", noun, index, info->name)
                       : ferry_format(scope, "%s %zu", noun, index);
}
