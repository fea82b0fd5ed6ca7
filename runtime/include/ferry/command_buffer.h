// Device work that is recorded once, and then submitted any number of times.
//
// Commands take effect as if in the order of recording. One thread records at a time. A command
// that is refused leaves the command buffer as it was.

#ifndef FERRY_COMMAND_BUFFER_H
#define FERRY_COMMAND_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/buffer.h"
#include "ferry/device.h"
#include "ferry/kernel.h"
#include "ferry/status.h"

// A command buffer retains its device, and the buffers and kernels that its commands name.
typedef struct ferry_command_buffer ferry_command_buffer_t;

typedef enum ferry_exec_mode {
  FERRY_EXEC_GRAPH = 0,   // commands are recorded once, and replayed
  FERRY_EXEC_STREAM = 1,  // each command is issued as it comes
} ferry_exec_mode_t;

// Bytes of a buffer that is named now, or of whichever buffer a submission binds to a slot.
//
// Spans and bindings are passed by value and in arrays, so they never gain a field.
typedef struct ferry_span {
  ferry_buffer_t *buffer;  // NULL to use the slot
  uint32_t slot;
  uint64_t offset;
  uint64_t length;
} ferry_span_t;

// A kernel's operand. What commands read and write gives a graph its edges.
typedef struct ferry_binding {
  ferry_span_t span;
  bool written;  // and perhaps read too
} ferry_binding_t;

// Starts a recording. Each of its submissions will bind `slot_count` buffers.
FERRY_API ferry_status_t ferry_command_buffer_create(ferry_device_t *device, ferry_exec_mode_t mode,
                                                     uint32_t slot_count,
                                                     ferry_command_buffer_t **out_commands);

FERRY_API void ferry_command_buffer_retain(ferry_command_buffer_t *commands);

// Accepts NULL.
FERRY_API void ferry_command_buffer_release(ferry_command_buffer_t *commands);

// Gives the commands that follow a name and a source location in traces. Both are copied. With a
// NULL name, a command goes by its kind or its kernel's symbol; the location may be NULL too.
FERRY_API ferry_status_t ferry_command_buffer_label(ferry_command_buffer_t *commands,
                                                    const char *name, const char *location);

// Repeats the low `pattern_size` bytes of `pattern`: 1, 2, 4 or 8, which must divide the length.
FERRY_API ferry_status_t ferry_command_buffer_fill(ferry_command_buffer_t *commands,
                                                   ferry_span_t destination, uint64_t pattern,
                                                   uint32_t pattern_size);

// The spans must be equally long, and disjoint.
FERRY_API ferry_status_t ferry_command_buffer_copy(ferry_command_buffer_t *commands,
                                                   ferry_span_t source, ferry_span_t destination);

// Writes the bytes that are at `source` now, whatever is there when the command runs.
FERRY_API ferry_status_t ferry_command_buffer_update(ferry_command_buffer_t *commands,
                                                     const void *source, ferry_span_t destination);

// Runs a kernel over at least one workgroup.
FERRY_API ferry_status_t ferry_command_buffer_dispatch(ferry_command_buffer_t *commands,
                                                       ferry_kernel_t *kernel, uint32_t workgroups,
                                                       const ferry_binding_t *bindings,
                                                       size_t binding_count);

// Ends the recording and, in graph mode, builds the graph. Any number of threads may then submit
// the command buffer at once.
FERRY_API ferry_status_t ferry_command_buffer_finish(ferry_command_buffer_t *commands);

#endif  // FERRY_COMMAND_BUFFER_H
