// Tensor files of any format that Ferry knows.

#ifndef FERRY_TOOLS_TENSOR_FILE_H
#define FERRY_TOOLS_TENSOR_FILE_H

#include "tools/tensor.h"

// The one or more tensors in a .npy, .npz or .safetensors file, told apart by their contents.
// `advice` is the way out if it is none of these.
ferry_tensor_list_t ferry_tensor_file_read(ferry_scope_t *scope, const char *path,
                                           const char *advice);

// Gives `tensor` the bytes of a file that holds its elements and nothing else.
void ferry_tensor_file_read_raw(ferry_scope_t *scope, const char *path, ferry_tensor_t *tensor);

// Whether a file of this name takes any number of tensors rather than one. Refuses a name that
// ends in none of .npy, .npz and .bin.
bool ferry_tensor_file_holds_many(ferry_scope_t *scope, const char *path);

// Replaces `path` atomically, in the format that its name gives.
void ferry_tensor_file_write(ferry_scope_t *scope, const char *path, ferry_tensor_list_t tensors);

#endif  // FERRY_TOOLS_TENSOR_FILE_H
