// The numbers that ferry.proto gives to the values of C's enums, which are thus free to change.

#ifndef FERRY_EXEC_SAVED_NUMBERING_H
#define FERRY_EXEC_SAVED_NUMBERING_H

#include "base/arena.h"
#include "ferry.pb-c.h"

typedef struct ferry_numbering {
  const char *noun;
  const int *numbers;  // 0 for a value that is never saved
  size_t count;
} ferry_numbering_t;

extern const ferry_numbering_t ferry_dialect_numbering, ferry_detensor_numbering,
    ferry_memory_numbering, ferry_exec_numbering, ferry_strategy_numbering, ferry_element_numbering,
    ferry_primitive_numbering, ferry_thunk_numbering, ferry_attribute_numbering;

// Each raises FERRY_INVALID_ARGUMENT if there is none.
int ferry_number_of(ferry_arena_t *arena, const ferry_numbering_t *numbering, unsigned value);
unsigned ferry_value_of(ferry_arena_t *arena, const ferry_numbering_t *numbering, int number);

#endif  // FERRY_EXEC_SAVED_NUMBERING_H
