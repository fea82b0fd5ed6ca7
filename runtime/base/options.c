// A caller built against another version passes a shorter or a longer struct.

#include "base/options.h"

#include <string.h>

#include "base/macros.h"

ferry_status_t ferry_read_options(const void *given, void *out_options, size_t size) {
  if (!given) return NULL;
  size_t given_size = *(const size_t *)given;
  if (given_size < sizeof given_size) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the options' struct_size is not set");
  }
  memcpy(out_options, given, FERRY_MIN(given_size, size));
  for (size_t i = size; i < given_size; i++) {
    if (((const char *)given)[i]) {
      return ferry_fail(FERRY_UNSUPPORTED, "an option is newer than this library");
    }
  }
  return NULL;
}
