// Handing the runtime's objects to a scope, which then releases them.

#ifndef FERRY_TOOLS_HOLD_H
#define FERRY_TOOLS_HOLD_H

#include "ferry/ferry.h"
#include "tools/scope.h"

#define FERRY_DEFINE_DROP(kind) \
  static inline void ferry_drop_##kind(void *object) { ferry_##kind##_release(object); }
FERRY_DEFINE_DROP(buffer)
FERRY_DEFINE_DROP(call)
FERRY_DEFINE_DROP(command_buffer)
FERRY_DEFINE_DROP(device)
FERRY_DEFINE_DROP(executable)
FERRY_DEFINE_DROP(kernel)
FERRY_DEFINE_DROP(library)
FERRY_DEFINE_DROP(mapping)
FERRY_DEFINE_DROP(semaphore)
FERRY_DEFINE_DROP(trace)
#undef FERRY_DEFINE_DROP

static inline void ferry_drop_status(void *status) { ferry_status_free(status); }

// What releases an object of this type, in the form that ferry_defer takes.
// clang-format off
#define FERRY_DROP_FOR(object)                           \
  _Generic((object),                                     \
    ferry_buffer_t *: ferry_drop_buffer,                 \
    ferry_call_t *: ferry_drop_call,                     \
    ferry_command_buffer_t *: ferry_drop_command_buffer, \
    ferry_device_t *: ferry_drop_device,                 \
    ferry_executable_t *: ferry_drop_executable,         \
    ferry_kernel_t *: ferry_drop_kernel,                 \
    ferry_library_t *: ferry_drop_library,               \
    ferry_mapping_t *: ferry_drop_mapping,               \
    ferry_semaphore_t *: ferry_drop_semaphore,           \
    ferry_status_t: ferry_drop_status,                   \
    ferry_trace_t *: ferry_drop_trace)
// clang-format on

// Takes over one reference to `object`, until the scope ends.
#define FERRY_HOLD(scope, object) ferry_defer(scope, FERRY_DROP_FOR(object), object)

#endif  // FERRY_TOOLS_HOLD_H
