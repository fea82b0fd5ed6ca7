// Tensors in the host's memory, and how they are shown to a person.

#ifndef FERRY_TOOLS_TENSOR_H
#define FERRY_TOOLS_TENSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/executable.h"
#include "tools/scope.h"

enum { FERRY_TENSOR_MAX_RANK = 64 };  // NumPy's limit

// All that it points to belongs to a scope.
typedef struct ferry_tensor {
  ferry_tensor_info_t info;
  const char *data;  // row-major and little-endian, of any alignment
  bool splat;        // `data` is one element that stands for all, however many a user asked for
  bool opaque;       // its file says only that an element is a byte, so it passes as ui8
} ferry_tensor_t;

typedef FERRY_LIST(ferry_tensor_t) ferry_tensor_list_t;

// A tensor with no name and no data yet. Refuses a negative or overflowing size, blaming `origin`.
ferry_tensor_t ferry_tensor_make(ferry_scope_t *scope, const char *origin, ferry_element_t element,
                                 size_t rank, const int64_t *dims);

// The same, for `length` bytes of text such as "2x3xf32". Returns false if they are no type.
bool ferry_tensor_parse_type(ferry_scope_t *scope, const char *origin, const char *text,
                             size_t length, ferry_tensor_t *out_tensor);

size_t ferry_tensor_count(const ferry_tensor_info_t *info);

// Whether the shapes and element types are equal.
bool ferry_tensor_same_type(const ferry_tensor_info_t *a, const ferry_tensor_info_t *b);

// `tensor`, with elements of type `wanted` if it is opaque and those take one byte.
ferry_tensor_t ferry_tensor_resolve(ferry_tensor_t tensor, ferry_element_t wanted);

// 2 for a complex element, and otherwise 1.
size_t ferry_part_count(ferry_element_t element);

// Whether its parts are floats: true for a complex element too.
bool ferry_has_floats(ferry_element_t element);

// The bits of one part of the element at a row-major index.
uint64_t ferry_tensor_part(const ferry_tensor_t *tensor, size_t index, size_t part);

// All info.byte_size bytes, with a splat written out.
const char *ferry_tensor_dense(ferry_scope_t *scope, const ferry_tensor_t *tensor);

// "2x3xf32".
const char *ferry_type_text(ferry_scope_t *scope, const ferry_tensor_info_t *info);

// The shortest text that reads back as the same element: "0.5", "1-2j".
const char *ferry_tensor_element_text(ferry_scope_t *scope, const ferry_tensor_t *tensor,
                                      size_t index);

// "2x2xi32=1,2,3,4", ending in "..." after `limit` elements.
const char *ferry_tensor_text(ferry_scope_t *scope, const ferry_tensor_t *tensor, size_t limit);

// "argument 2 (params['w'])", for the noun "argument".
const char *ferry_tensor_label(ferry_scope_t *scope, const char *noun, size_t index,
                               const ferry_tensor_info_t *info);

#endif  // FERRY_TOOLS_TENSOR_H
