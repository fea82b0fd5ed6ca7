// Structs of options, which grow from one release to the next.
//
// A new field starts at the struct's former size, never in the padding at its end, which an older
// caller has not zeroed.

#ifndef FERRY_BASE_OPTIONS_H
#define FERRY_BASE_OPTIONS_H

#include <stddef.h>

#include "ferry/status.h"

// Copies a caller's struct, which starts with its own size and may be NULL, over a zeroed one of
// `size` bytes. Fails if the caller has set an option that this version lacks.
ferry_status_t ferry_read_options(const void *given, void *out_options, size_t size);

#endif  // FERRY_BASE_OPTIONS_H
