// The contents of files, held by a scope.

#ifndef FERRY_TOOLS_BYTES_H
#define FERRY_TOOLS_BYTES_H

#include <stdbool.h>
#include <stddef.h>

#include "tools/scope.h"

typedef struct ferry_bytes {
  const char *data;  // of any alignment, and not NUL-terminated
  size_t length;
} ferry_bytes_t;

// Maps a file, so that weights are not held twice. What cannot be mapped, such as a pipe, is read.
ferry_bytes_t ferry_bytes_load(ferry_scope_t *scope, const char *path);

// Takes bytes out of resident memory, if they are part of a mapped file. They can still be read.
void ferry_bytes_evict(const ferry_scope_t *scope, ferry_bytes_t bytes);

bool ferry_bytes_start_with(ferry_bytes_t bytes, const char *prefix);

// What follows the first `count` bytes, which must exist.
static inline ferry_bytes_t ferry_bytes_after(ferry_bytes_t bytes, size_t count) {
  return (ferry_bytes_t){bytes.data + count, bytes.length - count};
}

#endif  // FERRY_TOOLS_BYTES_H
