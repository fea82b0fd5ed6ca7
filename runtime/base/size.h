// Sizes in the environment, such as 500M.

#ifndef FERRY_BASE_SIZE_H
#define FERRY_BASE_SIZE_H

#include <stdbool.h>
#include <stdint.h>

// Reads a whole number with K, M or G, which are powers of 1,024. Only 0 needs no unit, since
// nobody could tell what another bare number counts. Leaves `*bytes` as it is if the variable is
// unset or empty, or is malformed, in which case it returns false.
bool ferry_size_setting(const char *variable, uint64_t *bytes);

#endif  // FERRY_BASE_SIZE_H
