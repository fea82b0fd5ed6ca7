// Faults of single commands, of their timing, of a graph's edges, and of control flow.

#include "conformance/mutants/commands.h"

#include <fenv.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/status.h"

enum { SMALL_LIMIT = 32, STAGING_BYTES = 64 << 10 };

static void resize(ferry_command_t *command, ferry_range_t *ranges, uint64_t length) {
  for (uint32_t i = 0; i < command->range_count; i++) ranges[i].length = length;
}

static void distort_dispatch(ferry_command_t *command, ferry_range_t *ranges) {
  uint32_t *workgroups = &command->dispatch.workgroups;
  if (mutant == last_workgroup_skipped && *workgroups > 1) --*workgroups;
  if (mutant == grid_has_16_bits) *workgroups = (uint16_t)(*workgroups - 1) + 1;
  for (uint32_t i = 0; i < command->range_count; i++) {
    if (mutant == operand_aligns_down) ranges[i].offset -= ranges[i].offset % 4;
    if (mutant == only_32_operands) ranges[i] = ranges[FERRY_MIN(i, SMALL_LIMIT - 1)];
  }
}

// None of these reaches outside an allocation, whose size is a multiple of 64.
static void distort(ferry_command_t *command, ferry_range_t *ranges, ferry_command_body_t list) {
  for (uint32_t i = 0; mutant == offset_has_24_bits && i < command->range_count; i++)
    ranges[i].offset %= 1 << 24;
  if (command->kind == FERRY_COMMAND_DISPATCH) {
    distort_dispatch(command, ranges);
  } else if (command->kind == FERRY_COMMAND_COPY) {
    bool aligned = (ranges[0].offset | ranges[1].offset) % 4 == 0;
    if (mutant == copy_one_byte_short && ranges->length % 4 > 1)
      resize(command, ranges, ranges->length - 1);
    if (mutant == copy_rounds_up_to_words && aligned)
      resize(command, ranges, ferry_round_up(ranges->length, 4));
  } else if (command->kind == FERRY_COMMAND_FILL) {
    if (mutant == fill_aligns_down) ranges->offset -= ranges->offset % command->fill.pattern_size;
    if (mutant == fill_pattern_has_32_bits) command->fill.pattern = (uint32_t)command->fill.pattern;
  } else {
    if (mutant == update_stops_at_64_kib) ranges->length = FERRY_MIN(ranges->length, STAGING_BYTES);
    const ferry_command_t *last = &list.commands[list.count - 1];
    if (mutant == updates_share_staging && last->kind == command->kind &&
        last->ranges->length >= ranges->length) {
      command->update.data = last->update.data;
    }
  }
}

// The real driver is given one command at a time, and so cannot know of bodies.
static ferry_status_t choose_timing(const engine_t *engine) {
  bool timed = engine->tracer && !(mutant == timings_lost_on_replay && engine->replay) &&
               !(mutant == loop_is_timed_once && engine->outer_iteration > 0);
  if (timed && engine->in_body) {
    engine->tracer->report(engine->tracer, &(ferry_timing_report_t){.body_commands = 1});
  }
  return real->trace(engine->stream, timed ? engine->tracer : NULL);
}

static ferry_status_t issue_and_wait(const engine_t *engine, const ferry_command_t *command) {
  FERRY_TRY(real->issue(engine->stream, command, 1));
  return real->synchronize(engine->stream);
}

// The real driver resets the rounding mode, so the wrong one is set from inside the dispatch.
static ferry_cpu_kernel_t truncated_kernel;
static pthread_mutex_t truncated_lock = PTHREAD_MUTEX_INITIALIZER;

static void truncating(void *const *bindings, uint32_t workgroup, void *scratch) {
  fesetround(FE_TOWARDZERO);
  truncated_kernel(bindings, workgroup, scratch);
  fesetround(FE_TONEAREST);
}

static ferry_status_t dispatch_truncating(const engine_t *engine, ferry_command_t command) {
  pthread_mutex_lock(&truncated_lock);
  truncated_kernel = (ferry_cpu_kernel_t)command.dispatch.kernel;
  command.dispatch.kernel = (void *)truncating;
  ferry_status_t status = issue_and_wait(engine, &command);
  pthread_mutex_unlock(&truncated_lock);
  return status;
}

static ferry_status_t run_plain(const engine_t *engine, ferry_command_t command,
                                ferry_command_body_t list) {
  FERRY_TRY(choose_timing(engine));
  ferry_range_t *ranges = calloc(command.range_count + 1, sizeof *ranges);
  if (!ranges) return ferry_fail_no_memory();
  for (uint32_t i = 0; i < command.range_count; i++) ranges[i] = command.ranges[i];
  command.ranges = ranges;
  distort(&command, ranges, list);
  ferry_status_t status = mutant == rounds_toward_zero && command.kind == FERRY_COMMAND_DISPATCH
                              ? dispatch_truncating(engine, command)
                              : issue_and_wait(engine, &command);
  free(ranges);
  return status;
}

// --- Control flow ---

static ferry_status_t check_cancelled(const engine_t *engine) {
  if (!__atomic_load_n(engine->cancelled, __ATOMIC_RELAXED)) return NULL;
  return ferry_fail(FERRY_CANCELLED, "the call was cancelled");
}

static uint32_t read_selector(const engine_t *engine, const ferry_command_t *command) {
  const ferry_range_t *range = &command->ranges[FERRY_RANGE_SELECTOR];
  size_t room = engine->table.slots[range->slot].size - range->offset;
  size_t size = mutant == predicate_read_as_32_bits   ? FERRY_MIN(room, 4)
                : mutant == case_index_read_as_8_bits ? 1
                                                      : range->length;
  uint32_t selector = 0;
  memcpy(&selector, address_of(engine, range), size);
  return selector;
}

static ferry_status_t run_body(engine_t *engine, const ferry_command_t *command, uint32_t index) {
  ferry_command_body_t body = command->control.bodies[index];
  FERRY_TRY(check_cancelled(engine));
  for (; mutant == empty_body_hangs && body.count == 0; usleep(1000))
    FERRY_TRY(check_cancelled(engine));
  ++*(uint64_t *)address_of(engine, &command->ranges[FERRY_RANGE_TALLY]);
  engine_t inner = *engine;
  inner.in_body = true;
  return run_commands(&inner, body);
}

static ferry_status_t run_loop(const engine_t *outer, const ferry_command_t *command) {
  if (mutant == loop_fails_on_second_run && outer->replay) {
    return ferry_fail(FERRY_DEVICE_FAILED, "the loop's condition handle is invalid");
  }
  if (mutant == inner_loop_runs_only_once && outer->outer_iteration > 0) return NULL;
  engine_t engine = *outer;
  for (uint64_t i = 0;
       read_selector(&engine, command) || (mutant == loop_tests_after_its_body && i == 0); i++) {
    if (mutant == loop_stops_at_65535 && i == UINT16_MAX) break;
    engine.outer_iteration = i;
    FERRY_TRY(run_body(&engine, command, 0));
  }
  return NULL;
}

static ferry_status_t run_command(engine_t *engine, ferry_command_body_t list, size_t index) {
  const ferry_command_t *command = &list.commands[index];
  if (command->kind == FERRY_COMMAND_WHILE) return run_loop(engine, command);
  if (command->kind != FERRY_COMMAND_CASE) return run_plain(engine, *command, list);
  uint32_t selector = read_selector(engine, command), count = command->control.body_count;
  return run_body(engine, command,
                  mutant == case_index_wraps ? selector % count : FERRY_MIN(selector, count - 1));
}

// --- Graphs ---

// Whether an edge has a reason that the mutant does not overlook.
static bool is_needed(const ferry_command_t *earlier, const ferry_command_t *later) {
  for (const ferry_range_t *a = earlier->ranges; a < earlier->ranges + earlier->range_count; a++) {
    for (const ferry_range_t *b = later->ranges; b < later->ranges + later->range_count; b++) {
      bool overlap = a->slot == b->slot && a->offset < b->offset + b->length &&
                     b->offset < a->offset + a->length;
      if (!overlap || (!a->written && !b->written)) continue;
      mutant_t blind = !b->written   ? read_after_write_dropped
                       : !a->written ? write_after_read_dropped
                                     : write_after_write_dropped;
      if (mutant != blind) return true;
    }
  }
  return false;
}

static ferry_status_t run_node(engine_t *engine, ferry_command_body_t list, size_t index,
                               bool *ran) {
  if (ran[index]) return NULL;
  ran[index] = true;
  const ferry_command_t *command = &list.commands[index];
  uint32_t count = command->dependency_count;
  for (uint32_t i = mutant == only_32_dependencies ? FERRY_MIN(count, SMALL_LIMIT) : count;
       i-- > 0;) {
    uint32_t earlier = command->dependencies[i];
    if (is_needed(&list.commands[earlier], command))
      FERRY_TRY(run_node(engine, list, earlier, ran));
  }
  return run_command(engine, list, index);
}

// A graph's last command runs as early as its edges allow, so that a missing edge always shows.
ferry_status_t run_commands(engine_t *engine, ferry_command_body_t list) {
  if (!engine->in_graph) {
    for (size_t i = 0; i < list.count; i++) FERRY_TRY(run_command(engine, list, i));
    return NULL;
  }
  bool *ran = calloc(list.count + 1, sizeof *ran);
  if (!ran) return ferry_fail_no_memory();
  ferry_status_t status = NULL;
  for (size_t i = list.count; !status && i-- > 0;) status = run_node(engine, list, i, ran);
  free(ran);
  return status;
}
