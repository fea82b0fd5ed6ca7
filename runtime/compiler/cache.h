// The on-disk cache of built kernels, shared by all of a user's processes.
//
// It lives in $FERRY_CACHE_DIR, or else in ferry/ under $XDG_CACHE_HOME or ~/.cache. It can only
// make a build faster: an entry that is missing, damaged or unwritable is simply built again. The
// entries that were used longest ago make way, to keep it within $FERRY_CACHE_SIZE.

#ifndef FERRY_COMPILER_CACHE_H
#define FERRY_COMPILER_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/status.h"

// Fails if the environment's settings are malformed, with which the cache would not be used.
ferry_status_t cache_check_settings(void);

// A hash of everything that an entry depends on. Starts zeroed.
typedef struct cache_key {
  uint64_t words[2];
} cache_key_t;

void cache_key_add(cache_key_t *key, const void *data, size_t size);

// On success the caller frees the data.
bool cache_get(cache_key_t key, char **out_data, size_t *out_size);

void cache_put(cache_key_t key, const void *data, size_t size);

#endif  // FERRY_COMPILER_CACHE_H
