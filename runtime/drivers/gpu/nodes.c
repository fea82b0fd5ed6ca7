// A dispatch, a copy or a fill is one kernel node. A while or a case is a chain of nodes: kernels
// that set conditions from the selector, and then the conditional nodes that hold the bodies.
//
// In a graph for tracing, a kernel node has a stamp on either side. They take over its edges, so
// commands that were independent still are.
//
// A condition is set before every entry to its node. Its default would apply only once a launch,
// which is not enough inside a loop.

#include "drivers/gpu/nodes.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/status.h"
#include "drivers/command.h"
#include "drivers/gpu/launch.h"

enum { IFS_PER_KERNEL = 4 };  // as in steering.cu

// Where the next node goes: into which graph, and after which of its nodes.
typedef struct {
  const ferry_gpu_device_t *device;
  const void *table;
  const ferry_gpu_stream_t *stamped;  // whose log gets stamps; or NULL
  unsigned stamp_bits;
  void *graph;
  void **after;  // has room for at least one
  size_t after_count;
} cursor_t;

// The while whose body a graph is.
typedef struct {
  const ferry_command_t *command;
  uint64_t condition;
} loop_t;

static ferry_status_t add_body(const cursor_t *outer, void *graph, ferry_command_body_t body,
                               const loop_t *loop);

static void move_past(cursor_t *cursor, void *node) {
  cursor->after[0] = node;
  cursor->after_count = 1;
}

static ferry_status_t add_launch(cursor_t *cursor, ferry_gpu_launch_t *launch) {
  void *node;
  FERRY_TRY(cursor->device->vendor->add_kernel(cursor->graph, launch,
                                               cursor->after_count ? cursor->after : NULL,
                                               cursor->after_count, &node));
  move_past(cursor, node);
  return NULL;
}

static ferry_status_t add_stamp(cursor_t *cursor, const ferry_command_t *command, unsigned which,
                                ferry_gpu_launch_t *launch) {
  if (!cursor->stamped) return NULL;
  ferry_gpu_describe_stamp(cursor->stamped, command->label, command->probe,
                           cursor->stamp_bits | which, launch);
  return add_launch(cursor, launch);
}

// A launch is large, so it is kept out of the frames that recur.
__attribute__((noinline)) static ferry_status_t add_kernel(cursor_t *cursor,
                                                           const ferry_command_t *command) {
  ferry_gpu_launch_t launch;
  FERRY_TRY(add_stamp(cursor, command, FERRY_STAMP_BEGINS, &launch));
  ferry_gpu_describe(cursor->device, command, cursor->table, &launch);
  FERRY_TRY(add_launch(cursor, &launch));
  return add_stamp(cursor, command, FERRY_STAMP_ENDS, &launch);
}

__attribute__((noinline)) static ferry_status_t add_steering(cursor_t *cursor,
                                                             ferry_gpu_builtin_t kernel,
                                                             const ferry_command_t *command,
                                                             const uint64_t *values, size_t count) {
  ferry_gpu_launch_t launch;
  ferry_gpu_describe_steering(cursor->device, kernel, command, cursor->table, values, count,
                              &launch);
  return add_launch(cursor, &launch);
}

static ferry_status_t create_condition(const cursor_t *cursor, uint64_t *out_condition) {
  const ferry_gpu_device_t *device = cursor->device;
  return device->vendor->create_condition(&device->gpu, cursor->graph, out_condition);
}

// It follows one node, since a kernel always comes first. `loop` is NULL except for a while.
static ferry_status_t add_conditional(cursor_t *cursor, ferry_gpu_conditional_t conditional,
                                      const ferry_command_body_t *bodies, const loop_t *loop) {
  const ferry_gpu_device_t *device = cursor->device;
  void *node;
  FERRY_TRY(device->vendor->add_conditional(&device->gpu, cursor->graph, &conditional,
                                            cursor->after[0], &node));
  move_past(cursor, node);
  for (uint32_t i = 0; i < conditional.body_count; i++) {
    FERRY_TRY(add_body(cursor, conditional.bodies[i], bodies[i], loop));
  }
  return NULL;
}

static ferry_status_t add_loop_test(cursor_t *cursor, const loop_t *loop) {
  return add_steering(cursor, FERRY_GPU_STEER_WHILE, loop->command, &loop->condition, 1);
}

static ferry_status_t add_while(cursor_t *cursor, const ferry_command_t *command) {
  loop_t loop = {.command = command};
  FERRY_TRY(create_condition(cursor, &loop.condition));
  FERRY_TRY(add_loop_test(cursor, &loop));
  ferry_gpu_conditional_t node = {FERRY_GPU_WHILE, loop.condition, .body_count = 1};
  return add_conditional(cursor, node, command->control.bodies, &loop);
}

static ferry_status_t add_switch(cursor_t *cursor, const ferry_command_t *command) {
  ferry_gpu_conditional_t node = {FERRY_GPU_SWITCH, .body_count = command->control.body_count};
  FERRY_TRY(create_condition(cursor, &node.condition));
  const uint64_t values[] = {node.body_count - 1, node.condition};
  FERRY_TRY(add_steering(cursor, FERRY_GPU_STEER_SWITCH, command, values, FERRY_COUNT_OF(values)));
  return add_conditional(cursor, node, command->control.bodies, NULL);
}

// Every condition is set before any body runs, since a body may write the selector.
static ferry_status_t add_ifs(cursor_t *cursor, const ferry_command_t *command,
                              uint64_t *conditions) {
  uint32_t count = command->control.body_count;
  for (uint32_t first = 0; first < count; first += IFS_PER_KERNEL) {
    uint64_t values[2 + IFS_PER_KERNEL] = {count - 1, first};
    for (uint32_t i = first; i < FERRY_MIN(first + IFS_PER_KERNEL, count); i++) {
      FERRY_TRY(create_condition(cursor, &conditions[i]));
      values[2 + i - first] = conditions[i];
    }
    FERRY_TRY(add_steering(cursor, FERRY_GPU_STEER_IFS, command, values, FERRY_COUNT_OF(values)));
  }
  for (uint32_t i = 0; i < count; i++) {
    ferry_gpu_conditional_t node = {FERRY_GPU_IF, conditions[i], .body_count = 1};
    FERRY_TRY(add_conditional(cursor, node, &command->control.bodies[i], NULL));
  }
  return NULL;
}

static ferry_status_t add_command(cursor_t *cursor, const ferry_command_t *command) {
  if (!ferry_command_is_control(command)) return add_kernel(cursor, command);
  if (command->kind == FERRY_COMMAND_WHILE) return add_while(cursor, command);
  if (cursor->device->gpu.has_switch_nodes) return add_switch(cursor, command);
  uint64_t *conditions = calloc(command->control.body_count, sizeof *conditions);
  ferry_status_t status =
      conditions ? add_ifs(cursor, command, conditions) : ferry_fail_no_memory();
  free(conditions);
  return status;
}

// Leaves the cursor after all of them. `ends` gets the last node of each command.
static ferry_status_t add_commands(cursor_t *cursor, ferry_command_body_t body, void **ends) {
  for (size_t i = 0; i < body.count; i++) {
    const ferry_command_t *command = &body.commands[i];
    cursor->after_count = command->dependency_count;
    for (uint32_t d = 0; d < command->dependency_count; d++) {
      cursor->after[d] = ends[command->dependencies[d]];
    }
    FERRY_TRY(add_command(cursor, command));
    ends[i] = cursor->after[0];
  }
  for (const ferry_command_t *command = body.commands; command < body.commands + body.count;
       command++) {
    for (uint32_t d = 0; d < command->dependency_count; d++) ends[command->dependencies[d]] = NULL;
  }
  cursor->after_count = 0;
  for (size_t i = 0; i < body.count; i++) {
    if (ends[i]) cursor->after[cursor->after_count++] = ends[i];
  }
  return NULL;
}

static ferry_status_t fill_body(cursor_t *cursor, ferry_command_body_t body, const loop_t *loop,
                                void **ends) {
  if (body.count > 0) FERRY_TRY(add_commands(cursor, body, ends));
  if (loop) return add_loop_test(cursor, loop);
  return body.count > 0 ? NULL : add_steering(cursor, FERRY_GPU_IDLE, NULL, NULL, 0);
}

static ferry_status_t add_body(const cursor_t *outer, void *graph, ferry_command_body_t body,
                               const loop_t *loop) {
  void **nodes = calloc(2 * body.count + 1, sizeof *nodes);
  if (!nodes) return ferry_fail_no_memory();
  cursor_t cursor = {outer->device,  outer->table,
                     outer->stamped, outer->graph ? FERRY_STAMP_IN_BODY : 0,
                     graph,          .after = nodes + body.count};
  ferry_status_t status = fill_body(&cursor, body, loop, nodes);
  free(nodes);
  return status;
}

ferry_status_t ferry_gpu_add_nodes(const ferry_gpu_stream_t *stream, bool stamped, void *graph,
                                   ferry_command_body_t commands) {
  cursor_t outside = {stream->device, stream->table, .stamped = stamped ? stream : NULL};
  return add_body(&outside, graph, commands, NULL);
}
