// What the compiler tells of the checks in a test program, for its caller to judge them.

#ifndef FERRY_CHECK_H
#define FERRY_CHECK_H

#include <stddef.h>
#include <stdint.h>

typedef enum ferry_check_rule {
  FERRY_CHECK_EQUAL = 0,
  FERRY_CHECK_ULPS = 1,      // from min_ulps to max_ulps apart
  FERRY_CHECK_ABSOLUTE = 2,  // at most `tolerance` apart
} ferry_check_rule_t;

// One `check.expect_*` of a test program. Later versions add fields at the end.
typedef struct ferry_check_info {
  const char *name;   // as the program spells it: "check.expect_close", "@check.expect_eq"
  const char *label;  // the name in its location, as in loc("odd sizes"); "" if it has none
  uint32_t line;
  ferry_check_rule_t rule;
  uint64_t min_ulps, max_ulps;
  double tolerance;
  size_t result;  // the index of the result that it judges
  // What is expected, if that is a constant. Otherwise NULL, and the next result holds it.
  const void *expected;
  size_t expected_size;  // in bytes; a single element stands for all
} ferry_check_info_t;

#endif  // FERRY_CHECK_H
