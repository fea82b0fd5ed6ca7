// What the fuzz targets share. The functions that start with LLVM are libFuzzer's interface.

#ifndef FERRY_TESTING_FUZZ_FUZZ_H
#define FERRY_TESTING_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "ferry/status.h"

// The target.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The engine's changes to bytes. Returns the new size.
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

// Those, or a change to a word, after which a text is likelier to parse.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

// Any input may be refused, with a message. None may reveal an internal error.
static inline void fuzz_judge(ferry_status_t status) {
  if (status && (ferry_status_code(status) == FERRY_INTERNAL || !*ferry_status_message(status))) {
    fprintf(stderr, "not a proper refusal: %s\n", ferry_status_message(status));
    abort();
  }
  ferry_status_free(status);
}

#endif  // FERRY_TESTING_FUZZ_FUZZ_H
