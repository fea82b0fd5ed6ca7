// Ferry computes in IEEE 754's default mode: rounding to nearest, with subnormals and no traps.
//
// The mode belongs to a thread, and an application's may have any. Merely loading a library that
// was linked with -ffast-math turns flush-to-zero on.

#ifndef FERRY_BASE_FLOAT_MODE_H
#define FERRY_BASE_FLOAT_MODE_H

#include <fenv.h>
#include <stdbool.h>

typedef struct ferry_float_mode {
  bool replaced;
  femode_t mode;
} ferry_float_mode_t;

// A quick test, which may say false when it cannot tell.
static inline bool ferry_float_mode_is_default(void) {
#if defined(__x86_64__)
  enum { RAISED_FLAGS = 0x3F, ALL_TRAPS_MASKED = 0x1F80 };
  return (__builtin_ia32_stmxcsr() & ~RAISED_FLAGS) == ALL_TRAPS_MASKED;
#else
  return false;
#endif
}

// Gives this thread the default mode, and returns the one that it had.
static inline ferry_float_mode_t ferry_float_mode_reset(void) {
  ferry_float_mode_t before = {.replaced = !ferry_float_mode_is_default()};
  if (before.replaced) {
    fegetmode(&before.mode);
    fesetmode(FE_DFL_MODE);
  }
  return before;
}

static inline void ferry_float_mode_restore(const ferry_float_mode_t *before) {
  if (before->replaced) fesetmode(&before->mode);
}

// Holds the default mode until the end of the block.
#define FERRY_DEFAULT_FLOAT_MODE()                                                                 \
  __attribute__((cleanup(ferry_float_mode_restore), unused)) const ferry_float_mode_t outer_mode = \
      ferry_float_mode_reset()

#endif  // FERRY_BASE_FLOAT_MODE_H
