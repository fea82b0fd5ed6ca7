// What a command buffer is made of.

#ifndef FERRY_HAL_COMMAND_BUFFER_H
#define FERRY_HAL_COMMAND_BUFFER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/refcount.h"
#include "ferry/command_buffer.h"
#include "ferry/driver.h"

struct ferry_command_buffer {
  ferry_refcount_t references;
  ferry_device_t *device;  // retained
  ferry_exec_mode_t mode;
  uint32_t slot_count;
  bool finished;
  void *graph;  // the driver's; NULL in stream mode, and if there are no commands

  ferry_arena_t arena;  // owns the lists, and all that the commands point to
  FERRY_LIST(ferry_command_t) list;
  FERRY_LIST(ferry_kernel_t *) kernels;  // retained, one for each dispatch
  // The buffers that commands name, retained. Drivers know only slots, so these take the ones
  // that follow the submission's own.
  FERRY_LIST(ferry_buffer_t *) named;
  FERRY_LIST(ferry_command_buffer_t *) bodies;  // of its control flow, retained
  uint64_t dispatch_count;                      // those of each body included, once
  size_t control_count;                         // of whiles and cases in its own list
  const char *name, *location;                  // for the commands to come; either may be NULL
  // The commands with an effect that their ranges do not show, which keep their order in a graph.
  FERRY_LIST(uint32_t) effects;
  bool records_effects;  // while this is set, each new command is one
};

static inline bool ferry_has_control_flow(const ferry_target_t *target, ferry_exec_mode_t mode) {
  return target->control_flow == FERRY_CONTROL_FLOW_ANYWHERE ||
         (target->control_flow == FERRY_CONTROL_FLOW_IN_GRAPHS && mode == FERRY_EXEC_GRAPH);
}

static inline bool ferry_spans_overlap(const ferry_span_t *a, const ferry_span_t *b) {
  if (a->buffer != b->buffer || (!a->buffer && a->slot != b->slot)) return false;
  return a->offset < b->offset + b->length && b->offset < a->offset + a->length;
}

static inline bool ferry_range_contains(const ferry_range_t *outer, const ferry_range_t *inner) {
  return inner->slot == outer->slot && inner->offset >= outer->offset &&
         inner->length <= outer->length &&
         inner->offset - outer->offset <= outer->length - inner->length;
}

// Has traces look at a span within an operand of the dispatch that was recorded last. One byte is
// the flag that guards the kernel, and eight are the tally of the loop that it is.
ferry_status_t ferry_command_buffer_probe(ferry_command_buffer_t *commands, ferry_span_t span);

// Records a while or a case, as ferry/driver.h defines them.
//
// This ends the recording of the bodies, which cannot be submitted by themselves. They have the
// same device, mode and slots as `commands`, name no buffer and hold no update.
ferry_status_t ferry_command_buffer_control(ferry_command_buffer_t *commands,
                                            ferry_command_kind_t kind, ferry_span_t selector,
                                            ferry_span_t tally,
                                            ferry_command_buffer_t *const *bodies, size_t count);

#endif  // FERRY_HAL_COMMAND_BUFFER_H
