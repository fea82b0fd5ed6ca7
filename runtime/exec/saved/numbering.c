// A table for each enum, indexed by the C value.

#include "exec/saved/numbering.h"

#include "exec/plan.h"

#define NUMBERING(name, noun, ...)                                          \
  static const int name##_numbers[] = {__VA_ARGS__};                        \
  const ferry_numbering_t ferry_##name##_numbering = {noun, name##_numbers, \
                                                      FERRY_COUNT_OF(name##_numbers)}

#define DIALECT(NAME) [FERRY_DIALECT_##NAME] = FERRY__DIALECT__DIALECT_##NAME
NUMBERING(dialect, "kernel dialect", DIALECT(CPU), DIALECT(CUDA), DIALECT(HIP), DIALECT(OPENCL));

#define DETENSOR(NAME) [FERRY_DETENSOR_##NAME] = FERRY__DETENSOR__DETENSOR_##NAME
NUMBERING(detensor, "detensoring mode", DETENSOR(OFF), DETENSOR(ALL), DETENSOR(LOOPS),
          DETENSOR(AUTO));

#define MEMORY(NAME) [FERRY_MEMORY_##NAME] = FERRY__MEMORY__MEMORY_##NAME
NUMBERING(memory, "memory mode", MEMORY(DEVICE_LOCAL), MEMORY(HOST_VISIBLE), MEMORY(HOST_LOCAL));

#define EXEC(NAME) [FERRY_EXEC_##NAME] = FERRY__EXEC__EXEC_##NAME
NUMBERING(exec, "execution mode", EXEC(GRAPH), EXEC(STREAM));

#define STRATEGY(NAME) [FERRY_STRATEGY_##NAME] = FERRY__STRATEGY__STRATEGY_##NAME
NUMBERING(strategy, "strategy", STRATEGY(HOST), STRATEGY(KERNEL), STRATEGY(DEVICE),
          STRATEGY(GUARDED), STRATEGY(READBACK));

#define ATTRIBUTE(NAME) [FERRY_ATTR_##NAME] = FERRY__ATTRIBUTE_KIND__ATTRIBUTE_##NAME
NUMBERING(attribute, "kind of attribute", ATTRIBUTE(SCALAR), ATTRIBUTE(ARRAY), ATTRIBUTE(STRING),
          ATTRIBUTE(LIST), ATTRIBUTE(DICTIONARY));

#define ELEMENT(NAME) [FERRY_##NAME] = FERRY__ELEMENT__ELEMENT_##NAME
NUMBERING(element, "element type", ELEMENT(I1), ELEMENT(I8), ELEMENT(I16), ELEMENT(I32),
          ELEMENT(I64), ELEMENT(U8), ELEMENT(U16), ELEMENT(U32), ELEMENT(U64), ELEMENT(F16),
          ELEMENT(BF16), ELEMENT(F32), ELEMENT(F64), ELEMENT(C64), ELEMENT(C128), ELEMENT(I2),
          ELEMENT(I4), ELEMENT(U2), ELEMENT(U4), ELEMENT(F4E2M1FN), ELEMENT(F6E2M3FN),
          ELEMENT(F6E3M2FN), ELEMENT(F8E3M4), ELEMENT(F8E4M3), ELEMENT(F8E4M3FN),
          ELEMENT(F8E4M3FNUZ), ELEMENT(F8E4M3B11FNUZ), ELEMENT(F8E5M2), ELEMENT(F8E5M2FNUZ),
          ELEMENT(F8E8M0FNU));
_Static_assert(FERRY_COUNT_OF(element_numbers) == FERRY_ELEMENT_COUNT, "a type has no number");

#define PRIMITIVE(NAME, name, operands) [FERRY_PRIM_##NAME] = FERRY__PRIMITIVE__PRIMITIVE_##NAME,
NUMBERING(primitive, "primitive", FERRY_PRIMITIVES(PRIMITIVE));

#define THUNK(NAME, FIELD) [FERRY_THUNK_##NAME] = FERRY__THUNK__KIND_##FIELD
NUMBERING(thunk, "kind of thunk", THUNK(DISPATCH, DISPATCH), THUNK(COPY, COPY), THUNK(FILL, FILL),
          THUNK(SCALAR, SCALAR), THUNK(UPLOAD, UPLOAD), THUNK(READBACK, READBACK),
          THUNK(WHILE, HOST_WHILE), THUNK(CASE, HOST_CASE), THUNK(DEVICE_WHILE, DEVICE_WHILE),
          THUNK(DEVICE_CASE, DEVICE_CASE), THUNK(BATCHES, BATCHES),
          THUNK(CUSTOM_CALL, CUSTOM_CALL));

int ferry_number_of(ferry_arena_t *arena, const ferry_numbering_t *numbering, unsigned value) {
  if (value < numbering->count && numbering->numbers[value]) return numbering->numbers[value];
  ferry_arena_raise(arena,
                    ferry_fail(FERRY_INVALID_ARGUMENT, "%u is no %s", value, numbering->noun));
}

unsigned ferry_value_of(ferry_arena_t *arena, const ferry_numbering_t *numbering, int number) {
  for (unsigned value = 0; number && value < numbering->count; value++) {
    if (numbering->numbers[value] == number) return value;
  }
  ferry_arena_raise(arena,
                    ferry_fail(FERRY_INVALID_ARGUMENT, "%d is no %s", number, numbering->noun));
}
