// Custom calls: handlers for the targets that a program names in `stablehlo.custom_call`.

#ifndef FERRY_CUSTOM_CALL_H
#define FERRY_CUSTOM_CALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/element.h"
#include "ferry/status.h"

// --- Attributes ---

typedef enum ferry_attr_kind {
  FERRY_ATTR_SCALAR,      // `data` is one element; a boolean is a FERRY_I1
  FERRY_ATTR_ARRAY,       // `data` is `count` elements
  FERRY_ATTR_STRING,      // `data` is `count` bytes, and a NUL after them
  FERRY_ATTR_LIST,        // of `count` attributes, which ferry_attr_item gives
  FERRY_ATTR_DICTIONARY,  // the same, with names
} ferry_attr_kind_t;

// Constant data that the program gives a call. Later versions add fields at the end.
typedef struct ferry_attr {
  const char *name;  // in its dictionary; otherwise ""
  ferry_attr_kind_t kind;
  ferry_element_t element;  // of a scalar or an array
  size_t count;
  const void *data;
} ferry_attr_t;

#endif  // FERRY_CUSTOM_CALL_H
