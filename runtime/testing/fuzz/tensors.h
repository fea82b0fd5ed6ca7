// For the targets that read tensors. They touch no real file.

#ifndef FERRY_TESTING_FUZZ_TENSORS_H
#define FERRY_TESTING_FUZZ_TENSORS_H

#include "tools/bytes.h"
#include "tools/tensor.h"

// What a file of any name holds.
extern ferry_bytes_t fuzz_file;

// Reads the tensors as their users would, so that a sanitizer sees one that lacks its data.
void fuzz_use_tensors(ferry_scope_t *scope, ferry_tensor_list_t tensors);

#endif  // FERRY_TESTING_FUZZ_TENSORS_H
