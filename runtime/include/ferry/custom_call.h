// Custom calls: handlers for the targets that a program names in `stablehlo.custom_call`.
//
// A host handler is C code that runs each time the program reaches the call, at the cost of a round
// trip. A device handler runs once, as the program is loaded, and records commands that stand for
// the call from then on. Either is given an invocation, which lasts until it returns, as does all
// that it gets from that. One thread at a time may use an invocation.

#ifndef FERRY_CUSTOM_CALL_H
#define FERRY_CUSTOM_CALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/command_buffer.h"
#include "ferry/device.h"
#include "ferry/element.h"
#include "ferry/executable.h"
#include "ferry/status.h"

// --- Handlers ---

typedef struct ferry_invocation ferry_invocation_t;

// Several threads may be in a handler at once. A failure ends the call or the load, and reaches its
// caller with the target's name and the source line in front.
typedef ferry_status_t (*ferry_handler_function_t)(ferry_invocation_t *invocation, void *context);

// Zero is every field's default: start from {.struct_size = sizeof(ferry_handler_t)}.
typedef struct ferry_handler {
  size_t struct_size;
  const char *target;
  // The kind of device, by its kernel dialect: "cpu", "cuda", "hip" or "opencl". NULL stands for
  // each kind that has no handler of its own for the target.
  const char *device;
  // Exactly one of these two.
  ferry_handler_function_t run;     // a host handler
  ferry_handler_function_t record;  // a device handler
  void *context;
} ferry_handler_t;

// Adds a handler for the rest of the process, and copies its strings. Any thread may call this.
//
// Fails with FERRY_INVALID_ARGUMENT if the target already has one for that kind of device.
FERRY_API ferry_status_t ferry_handler_register(const ferry_handler_t *handler);

// Starts the definition of a plug-in's entry point, which registers its handlers:
//
//   FERRY_PLUGIN { return ferry_handler_register(&handler); }
//
// The number in its name is the version of this interface.
#define FERRY_PLUGIN                              \
  FERRY_API ferry_status_t ferry_plugin_v1(void); \
  ferry_status_t ferry_plugin_v1(void)

// Loads a shared library for the rest of the process, and calls its entry point. Loading it again
// only gives the same outcome. A plug-in is native code, to be trusted like any other.
FERRY_API ferry_status_t ferry_plugin_load(const char *path);

// --- Tensors ---

// An operand or a result. Later versions add fields at the end.
typedef struct ferry_call_tensor {
  ferry_element_t element;
  uint32_t rank;
  const int64_t *dims;
  const int64_t *layout;  // the dimensions, from the one that varies fastest; {1, 0} is row-major
  size_t byte_size;
  void *data;         // for a host handler; aligned to FERRY_BUFFER_ALIGNMENT
  ferry_span_t span;  // for a device handler
} ferry_call_tensor_t;

// Tuples count as the tensors in them, and tokens not at all. An index past the end gives NULL.
//
// Operands are only to be read. A result that the program aliases to an operand has the same bytes
// as that. Any other is apart from them all, and starts with undefined contents.
FERRY_API size_t ferry_invocation_operand_count(const ferry_invocation_t *invocation);
FERRY_API size_t ferry_invocation_result_count(const ferry_invocation_t *invocation);
FERRY_API const ferry_call_tensor_t *ferry_invocation_operand(const ferry_invocation_t *invocation,
                                                              size_t index);
FERRY_API const ferry_call_tensor_t *ferry_invocation_result(const ferry_invocation_t *invocation,
                                                             size_t index);

// The device that the program is loaded on.
FERRY_API ferry_device_t *ferry_invocation_device(const ferry_invocation_t *invocation);

// --- Attributes ---

typedef enum ferry_attr_kind {
  FERRY_ATTR_SCALAR = 0,      // `data` is one element; a boolean is a FERRY_I1
  FERRY_ATTR_ARRAY = 1,       // `data` is `count` elements
  FERRY_ATTR_STRING = 2,      // `data` is `count` bytes, and a NUL after them
  FERRY_ATTR_LIST = 3,        // of `count` attributes, which ferry_attr_item gives
  FERRY_ATTR_DICTIONARY = 4,  // the same, with names
} ferry_attr_kind_t;

// Constant data that the program gives a call. Later versions add fields at the end.
typedef struct ferry_attr {
  const char *name;  // in its dictionary; otherwise ""
  ferry_attr_kind_t kind;
  ferry_element_t element;  // of a scalar or an array
  size_t count;
  const void *data;
} ferry_attr_t;

// A dictionary: the entries of the call's backend_config, and then its other attributes. A
// backend_config that is a string is among those, unless it is empty.
FERRY_API const ferry_attr_t *ferry_invocation_attributes(const ferry_invocation_t *invocation);

// These two give NULL if there is no such item or entry. Both accept NULL.
FERRY_API const ferry_attr_t *ferry_attr_item(const ferry_attr_t *parent, size_t index);
FERRY_API const ferry_attr_t *ferry_attr_find(const ferry_attr_t *dictionary, const char *name);

// Read an entry that the handler cannot do without, and fail with FERRY_INVALID_ARGUMENT if it is
// missing or of another kind. An integer may be of any width, or a boolean. A float may be of any
// width, or an integer.
FERRY_API ferry_status_t ferry_attr_integer(const ferry_attr_t *dictionary, const char *name,
                                            int64_t *out_value);
FERRY_API ferry_status_t ferry_attr_float(const ferry_attr_t *dictionary, const char *name,
                                          double *out_value);

// --- Called computations ---

// One of the call's `called_computations`, which the executable owns.
typedef struct ferry_computation ferry_computation_t;

// NULL past the end.
FERRY_API const ferry_computation_t *ferry_invocation_computation(
    const ferry_invocation_t *invocation, size_t index);

FERRY_API const char *ferry_computation_name(const ferry_computation_t *computation);

// A StableHLO module whose @main is the computation.
FERRY_API const char *ferry_computation_text(const ferry_computation_t *computation);

// The signature. An index past the end gives NULL.
FERRY_API const ferry_tensor_info_t *ferry_computation_argument(
    const ferry_computation_t *computation, size_t index);
FERRY_API const ferry_tensor_info_t *ferry_computation_result(
    const ferry_computation_t *computation, size_t index);

// --- For host handlers ---

// Runs the computation with this index on the device, and waits for it: one more round trip in the
// call's ledger. There is a pointer to host memory for each of its arguments and results.
FERRY_API ferry_status_t ferry_invocation_run(ferry_invocation_t *invocation, size_t computation,
                                              const void *const *arguments, size_t argument_count,
                                              void *const *results, size_t result_count);

// Whether the call has been cancelled. A handler that takes long should look now and then.
FERRY_API bool ferry_invocation_cancelled(const ferry_invocation_t *invocation);

// --- For device handlers ---

// Takes the handler's dispatches, copies and fills, whose spans must lie in its tensors and its
// scratch memory. Ferry finishes and releases it. NULL for a host handler.
FERRY_API ferry_command_buffer_t *ferry_invocation_commands(ferry_invocation_t *invocation);

// Reserves device memory for these commands alone. Its contents are undefined each time they start.
FERRY_API ferry_status_t ferry_invocation_scratch(ferry_invocation_t *invocation, size_t size,
                                                  ferry_span_t *out_span);

// Records the commands of the computation with this index. There is a span for each of its
// arguments and results, at a multiple of FERRY_BUFFER_ALIGNMENT; a result must overlap no other
// span.
//
// Fails with FERRY_UNSUPPORTED if the computation needs the host.
FERRY_API ferry_status_t ferry_invocation_record(ferry_invocation_t *invocation, size_t computation,
                                                 const ferry_span_t *arguments,
                                                 size_t argument_count, const ferry_span_t *results,
                                                 size_t result_count);

#endif  // FERRY_CUSTOM_CALL_H
