// A size too large to hold is as good as no limit, so it saturates.

#include "base/size.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool ferry_size_setting(const char *variable, uint64_t *bytes) {
  static const char units[] = "KMG";
  const char *text = getenv(variable);
  if (!text || !*text) return true;
  char *end;
  uint64_t number = strtoull(text, &end, 10);
  const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
  if (!isdigit((unsigned char)*text) || (unit ? end[1] : *end || number)) return false;
  uint64_t scale = unit ? 1024ULL << 10 * (unit - units) : 1;
  if (__builtin_mul_overflow(number, scale, bytes)) *bytes = UINT64_MAX;
  return true;
}
