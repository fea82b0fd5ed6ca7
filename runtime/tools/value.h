// Values as they are written on the command line.
//
//   2x3xf32=1         every element the same; with no "=", zero
//   2x2xi32=1,2,3,4   separated by commas or spaces, with or without brackets
//   4xf32=@x.bin      raw bytes
//   @x.npy            also .npz and .safetensors, which hold many named arrays
//   NAME=VALUE        any of these that is one array, for the argument or result of that name

#ifndef FERRY_TOOLS_VALUE_H
#define FERRY_TOOLS_VALUE_H

#include "tools/tensor.h"

typedef struct ferry_value {
  const char *text;  // as the user wrote it, shortened if it is long
  ferry_tensor_list_t tensors;
  bool named;  // the user wrote NAME=, so the name must match
} ferry_value_t;

typedef FERRY_LIST(ferry_value_t) ferry_value_list_t;

ferry_value_t ferry_value_parse(ferry_scope_t *scope, const char *text);

// The path in "@PATH". A shell leaves a ~ after the @ as it is, so this expands it.
const char *ferry_path_after_at(ferry_scope_t *scope, const char *text);

// The path of the file that a value names, or NULL.
const char *ferry_value_path(ferry_scope_t *scope, const char *text);

#endif  // FERRY_TOOLS_VALUE_H
