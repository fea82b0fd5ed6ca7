// Dispatches, copies, fills, updates, and the loops and branches around them.

#include "drivers/cpu/commands.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/status.h"
#include "drivers/command.h"

enum {
  // Keeps each thread's scratch, and the bindings that workers read, off anyone else's cache lines.
  ISOLATION = 128,
  // Copies and fills larger than this are shared between threads, in pieces of this size.
  PIECE_BYTES = 128 << 10,
};

static void add_needs(ferry_cpu_needs_t *needs, ferry_command_body_t body) {
  for (const ferry_command_t *command = body.commands; body.count > 0; command++, body.count--) {
    for (uint32_t i = 0; ferry_command_is_control(command) && i < command->control.body_count;
         i++) {
      add_needs(needs, command->control.bodies[i]);
    }
    if (command->kind != FERRY_COMMAND_DISPATCH) continue;
    needs->bindings = FERRY_MAX(needs->bindings, command->range_count + 1ULL);
    needs->scratch_bytes = FERRY_MAX(needs->scratch_bytes, command->dispatch.scratch_bytes);
  }
}

ferry_cpu_needs_t ferry_cpu_needs_of(const ferry_command_t *commands, size_t count) {
  ferry_cpu_needs_t needs = {1, 1};  // so that no kernel is given NULL
  add_needs(&needs, (ferry_command_body_t){commands, count});
  return needs;
}

void ferry_cpu_workspace_deinit(ferry_cpu_workspace_t *workspace) {
  free(workspace->slots);
  free(workspace->bindings);
  free(workspace->scratch);
}

ferry_status_t ferry_cpu_workspace_bind(ferry_cpu_workspace_t *workspace,
                                        const ferry_allocation_t *const *table, size_t count,
                                        const bool *cancelled) {
  if (count > workspace->slot_capacity) {
    char **slots = reallocarray(workspace->slots, count, sizeof *slots);
    if (!slots) return ferry_fail_no_memory();
    workspace->slots = slots;
    workspace->slot_capacity = count;
  }
  for (size_t i = 0; i < count; i++) workspace->slots[i] = table[i]->handle;
  workspace->cancelled = cancelled;
  return NULL;
}

static size_t isolated(uint64_t size) { return (size_t)ferry_round_up((int64_t)size, ISOLATION); }

ferry_status_t ferry_cpu_workspace_grow(ferry_cpu_workspace_t *workspace, ferry_cpu_needs_t needs) {
  if (needs.bindings > workspace->capacity.bindings) {
    size_t size = isolated(needs.bindings * sizeof(void *));
    void **bindings = aligned_alloc(ISOLATION, size);
    if (!bindings) return ferry_fail_no_memory();
    free(workspace->bindings);
    workspace->bindings = bindings;
    workspace->capacity.bindings = size / sizeof(void *);
  }
  if (needs.scratch_bytes > workspace->capacity.scratch_bytes) {
    size_t threads = ferry_cpu_pool_threads(workspace->pool);
    char *scratch = needs.scratch_bytes < PTRDIFF_MAX / 2 / threads
                        ? aligned_alloc(ISOLATION, threads * isolated(needs.scratch_bytes))
                        : NULL;
    if (!scratch) return ferry_status_prefix(ferry_fail_no_memory(), "a kernel's scratch");
    free(workspace->scratch);
    workspace->scratch = scratch;
    workspace->capacity.scratch_bytes = isolated(needs.scratch_bytes);
  }
  return NULL;
}

static void run_kernel(const ferry_cpu_workspace_t *workspace, ferry_cpu_kernel_t kernel,
                       void *const *bindings, uint32_t workgroups) {
  if (workgroups == 1) {
    kernel(bindings, 0, workspace->scratch);
    return;
  }
  ferry_cpu_job_t job = {kernel, bindings, workspace->scratch, workspace->capacity.scratch_bytes};
  ferry_cpu_pool_run(workspace->pool, &job, workgroups);
}

// A copy, or a fill if it has no source. It is the only binding of the kernel below.
typedef struct {
  char *destination;
  const char *source;
  uint64_t pattern;  // repeated to 8 bytes
  size_t length;
} move_t;

static void fill(char *destination, uint64_t pattern, size_t length) {
  if (pattern == (pattern & 0xff) * (UINT64_MAX / 0xff)) {
    memset(destination, (int)(pattern & 0xff), length);
    return;
  }
  const uint64_t block[] = {pattern, pattern, pattern, pattern};
  for (; length >= sizeof block; length -= sizeof block, destination += sizeof block) {
    memcpy(destination, block, sizeof block);
  }
  memcpy(destination, block, length);
}

static void move_piece(void *const *bindings, uint32_t piece, void *scratch) {
  (void)scratch;
  const move_t *move = bindings[0];
  size_t offset = (size_t)piece * PIECE_BYTES;
  size_t length = FERRY_MIN(move->length - offset, PIECE_BYTES);
  if (move->source) {
    ferry_cpu_copy(move->destination + offset, move->source + offset, length);
  } else {
    fill(move->destination + offset, move->pattern, length);
  }
}

static void run_move(const ferry_cpu_workspace_t *workspace, const ferry_command_t *command) {
  const ferry_range_t *destination = &command->ranges[command->range_count - 1];
  move_t move = {ferry_cpu_address(workspace, destination), .length = destination->length};
  if (command->kind == FERRY_COMMAND_COPY) {
    move.source = ferry_cpu_address(workspace, &command->ranges[0]);
  } else if (command->kind == FERRY_COMMAND_UPDATE) {
    move.source = command->update.data;
  } else {
    move.pattern = ferry_command_pattern(command);
  }
  uint32_t pieces = (uint32_t)ferry_ceil_div((int64_t)move.length, PIECE_BYTES);
  run_kernel(workspace, move_piece, (void *[]){&move}, pieces);
}

static bool is_cancelled(const ferry_cpu_workspace_t *workspace) {
  return __atomic_load_n(workspace->cancelled, __ATOMIC_RELAXED);
}

static uint32_t read_selector(const ferry_cpu_workspace_t *workspace,
                              const ferry_command_t *command) {
  const ferry_range_t *range = &command->ranges[FERRY_RANGE_SELECTOR];
  uint32_t selector = 0;
  ferry_cpu_copy(&selector, ferry_cpu_address(workspace, range), range->length);
  return selector;
}

static bool run_body(const ferry_cpu_workspace_t *workspace, const ferry_command_t *command,
                     uint32_t index) {
  void *address = ferry_cpu_address(workspace, &command->ranges[FERRY_RANGE_TALLY]);
  uint64_t tally;
  memcpy(&tally, address, sizeof tally);
  memcpy(address, &(uint64_t){tally + 1}, sizeof tally);
  ferry_command_body_t body = command->control.bodies[index];
  return ferry_cpu_run_commands(workspace, body.commands, body.count);
}

static bool run_control(const ferry_cpu_workspace_t *workspace, const ferry_command_t *command) {
  if (command->kind == FERRY_COMMAND_CASE) {
    uint32_t selector = read_selector(workspace, command);
    return run_body(workspace, command, FERRY_MIN(selector, command->control.body_count - 1));
  }
  while (read_selector(workspace, command)) {
    if (is_cancelled(workspace) || !run_body(workspace, command, 0)) return false;
  }
  return true;
}

static bool run_list(const ferry_cpu_workspace_t *workspace, const ferry_command_t *commands,
                     size_t count) {
  void **bindings = workspace->bindings;
  char *const *slots = workspace->slots;
  for (const ferry_command_t *command = commands; count > 0; command++, count--) {
    if (is_cancelled(workspace)) return false;
    if (ferry_command_is_control(command)) {
      if (!run_control(workspace, command)) return false;
      continue;
    }
    if (command->kind != FERRY_COMMAND_DISPATCH) {
      run_move(workspace, command);
      continue;
    }
    const ferry_range_t *ranges = command->ranges;
    for (uint32_t i = 0, end = command->range_count; i < end; i++) {
      bindings[i] = slots[ranges[i].slot] + ranges[i].offset;
    }
    bindings[command->range_count] = (void *)workspace->cancelled;
    run_kernel(workspace, (ferry_cpu_kernel_t)command->dispatch.kernel, bindings,
               command->dispatch.workgroups);
  }
  return true;
}

static uint64_t read_probe(const ferry_cpu_workspace_t *workspace, const ferry_range_t *probe) {
  uint64_t value = 0;
  if (probe) ferry_cpu_copy(&value, ferry_cpu_address(workspace, probe), probe->length);
  return value;
}

static bool run_timed(const ferry_cpu_workspace_t *workspace, const ferry_command_t *command) {
  ferry_cpu_stopwatch_t *watch = workspace->stopwatch;
  if (ferry_command_is_control(command)) {
    watch->depth++;
    bool complete = run_list(workspace, command, 1);
    watch->depth--;
    return complete;
  }
  ferry_device_timing_t timing = {command->label, .before = read_probe(workspace, command->probe)};
  timing.begin = ferry_now_ns();
  if (!run_list(workspace, command, 1)) return false;
  timing.end = ferry_now_ns();
  timing.after = read_probe(workspace, command->probe);
  ferry_cpu_stopwatch_add(watch, timing);
  return true;
}

bool ferry_cpu_run_commands(const ferry_cpu_workspace_t *workspace, const ferry_command_t *commands,
                            size_t count) {
  if (__builtin_expect(!workspace->stopwatch, true)) return run_list(workspace, commands, count);
  for (size_t i = 0; i < count; i++) {
    if (!run_timed(workspace, &commands[i])) return false;
  }
  return true;
}
