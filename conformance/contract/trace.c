// Traces: each run of a command is one zone, at a time when it can have run.

#include <stdlib.h>
#include <string.h>

#include "base/thread.h"
#include "conformance/contract/kit/program.h"

static ferry_trace_t *start_trace(ferry_trial_t *trial) {
  if (!ferry_device_info(trial->device)->timed_in_traces) {
    ferry_trial_unsupported(trial, "the driver has no tracing");
  }
  ferry_trace_t *trace;
  EXPECT_OK(ferry_trace_start(NULL, &trace));
  KEEP(trace);
  return trace;
}

// It waits for nothing: a zone must be there as soon as its work is known to have ended.
static void stop_trace(ferry_trial_t *trial, ferry_trace_t *trace) {
  ferry_trace_stop(trace);
  EXPECT_OK(ferry_trace_wait(trace, 0));
  const char *loss = ferry_trace_loss(trace);
  FERRY_EXPECT(!loss, "expected no zone to be lost, got: %s", loss);
  EXPECT_EQUAL("the zones collected", ferry_trace_zones_collected(trace),
               ferry_trace_zones_expected(trace));
}

// --- Submissions ---

// Four copies of one piece, four dispatches that each blend a copy into the next piece, and a join.
// Each step is named by its number, and needs the steps in a mask.
enum { PIECE = 2, SIZE = 10 * PIECE };
static const struct {
  step_t step;
  uint32_t needs;
} steps[] = {
    {{FILL, PIECE, .to = {0, 0}}, 0},
    {{COPY, PIECE, {0, 2}, .from = {0, 0}}, 1 << 0},
    {{COPY, PIECE, {0, 6}, .from = {0, 0}}, 1 << 0},
    {{COPY, PIECE, {0, 10}, .from = {0, 0}}, 1 << 0},
    {{COPY, PIECE, {0, 14}, .from = {0, 0}}, 1 << 0},
    {{DISPATCH, PIECE, {0, 4}, .from = {0, 2}}, 1 << 1},
    {{DISPATCH, PIECE, {0, 8}, .from = {0, 6}}, 1 << 2},
    {{DISPATCH, PIECE, {0, 12}, .from = {0, 10}}, 1 << 3},
    {{DISPATCH, PIECE, {0, 16}, .from = {0, 14}}, 1 << 4},
    {{FILL, PIECE, .to = {0, 18}}, 0},
    {{COPY, 9 * PIECE, {1, 0}, .from = {0, 2}}, 0x3FF},
};
enum { STEPS = FERRY_COUNT_OF(steps) };

static script_t *record_steps(ferry_trial_t *trial) {
  script_t *script = new_script(trial, 2);
  for (int i = 0; i < STEPS; i++) {
    const char *name = ferry_format(trial->scope, "%d", i);
    EXPECT_OK(ferry_command_buffer_label(script->commands, name, "steps.c:1"));
    add_step(script, steps[i].step);
  }
  EXPECT_OK(ferry_command_buffer_finish(script->commands));
  script->finished = true;
  return script;
}

typedef struct {
  const ferry_zone_t *submission;
  const ferry_zone_t *zones[STEPS];
  int count;
} launch_t;

static void expect_order(ferry_trial_t *trial, const launch_t *launch, uint64_t ended_ns) {
  static const ferry_zone_kind_t kinds[] = {
      [FILL] = FERRY_ZONE_FILL, [COPY] = FERRY_ZONE_COPY, [DISPATCH] = FERRY_ZONE_DISPATCH};
  for (int i = 0; i < STEPS; i++) {
    const ferry_zone_t *zone = launch->zones[i];
    EXPECT_EQUAL("the kind of a zone", zone->kind, kinds[steps[i].step.kind]);
    FERRY_EXPECT(strcmp(zone->location, "steps.c:1") == 0, "expected steps.c:1, got '%s'",
                 zone->location);
    FERRY_EXPECT(launch->submission->begin_ns <= zone->begin_ns && zone->begin_ns <= zone->end_ns &&
                     zone->end_ns <= ended_ns,
                 "expected step %d between its submission and its signal", i);
    for (int j = 0; j < i; j++) {
      FERRY_EXPECT(!(steps[i].needs >> j & 1) || launch->zones[j]->end_ns <= zone->begin_ns,
                   "expected step %d to begin after step %d, got %" PRIu64 " ns before its end", i,
                   j, launch->zones[j]->end_ns - zone->begin_ns);
    }
  }
}

// A queue has one submission at a time, so its zones come a launch at a time.
static void expect_launches(ferry_trial_t *trial, ferry_trace_t *trace, uint64_t expected) {
  uint64_t ended_ns = ferry_now_ns(), whole = 0;
  stop_trace(trial, trace);
  FERRY_LIST(launch_t) by_queue = {0};
  const ferry_zone_t *zone;
  for (size_t i = 0; (zone = ferry_trace_zone(trace, i)); i++) {
    if (zone->thread && zone->kind != FERRY_ZONE_SUBMIT) continue;
    while (by_queue.count <= zone->queue) FERRY_PUSH(&trial->scope->arena, by_queue, (launch_t){0});
    launch_t *launch = &by_queue.items[zone->queue];
    unsigned long step = strtoul(zone->name, NULL, 10);
    FERRY_EXPECT(step < STEPS, "expected a step's number, got '%s'", zone->name);
    const ferry_zone_t **place = zone->thread ? &launch->submission : &launch->zones[step];
    FERRY_EXPECT(!*place, "expected one zone '%s' for each launch, got two", zone->name);
    *place = zone;
    if (++launch->count <= STEPS) continue;
    expect_order(trial, launch, ended_ns);
    *launch = (launch_t){0};
    whole++;
  }
  EXPECT_EQUAL("the launches that were traced in full", whole, expected);
}

enum { THREADS = 4, AT_ONCE = 2, LANES = THREADS * AT_ONCE };

typedef struct {
  script_t *script;
  uint64_t rounds;
  struct lane {
    mirror_t mirrors[2];
    ferry_semaphore_t *done;
  } lanes[THREADS][AT_ONCE];
} crowd_t;

// Each thread launches the one recording again before its last launch has been collected.
static ferry_status_t launch_rounds(void *context, size_t thread) {
  const crowd_t *crowd = context;
  const struct lane *lanes = crowd->lanes[thread];
  for (uint64_t round = 1; round <= crowd->rounds; round++) {
    for (const struct lane *lane = lanes; lane < lanes + AT_ONCE; lane++) {
      ferry_buffer_t *buffers[] = {lane->mirrors[0].buffer, lane->mirrors[1].buffer};
      FERRY_TRY(submit(crowd->script->trial->device, NO_WAIT, crowd->script->commands, buffers, 2,
                       AT(lane->done, round)));
    }
    for (const struct lane *lane = lanes; lane < lanes + AT_ONCE; lane++) {
      FERRY_TRY(ferry_semaphore_wait(lane->done, round, patience_ns()));
    }
  }
  return NULL;
}

static void launch_from_threads(ferry_trial_t *trial, uint64_t launches) {
  crowd_t crowd = {record_steps(trial), .rounds = launches / THREADS / AT_ONCE};
  struct lane *lanes = FERRY_NEW(&trial->scope->arena, struct lane, LANES);
  for (size_t i = 0; i < LANES; i++) {
    lanes[i] = crowd.lanes[i / AT_ONCE][i % AT_ONCE] = (struct lane){
        {new_mirror(trial, i, SIZE), new_mirror(trial, ~i, SIZE)}, new_semaphore(trial)};
  }
  ferry_trace_t *trace = start_trace(trial);
  run_threads(trial, THREADS, launch_rounds, &crowd);
  expect_launches(trial, trace, launches);
  for (size_t i = 0; i < LANES; i++) {
    for (uint64_t round = 0; round < crowd.rounds; round++) {
      model_script(crowd.script, lanes[i].mirrors);
    }
    expect_script_done(crowd.script, lanes[i].mirrors);
  }
}

CASE(IN_EACH_EXEC, trace, each_launch_has_its_own_zones) { launch_from_threads(trial, 160); }

FERRY_CASE(trace, four_threads_lose_no_zone_in_10000_launches) {
  trial->options.exec = FERRY_EXEC_GRAPH;
  launch_from_threads(trial, 10000);
}

// --- Calls ---

typedef struct {
  uint64_t dispatches;  // that were not skipped
  uint64_t loops, iterations;
  uint64_t round_trips;
} census_t;

// Also checks the result, and that the ledger is that of a call with no trace.
static census_t trace_call(const program_t *program, int32_t count) {
  ferry_trial_t *trial = program->trial;
  ferry_call_t *plain = run_warm(program, count);
  uint64_t *counters = FERRY_NEW(&trial->scope->arena, uint64_t, ferry_counter_count());
  for (size_t i = 0; i < ferry_counter_count(); i++) counters[i] = ferry_call_counter(plain, i);
  release_now(plain);

  ferry_trace_t *trace = start_trace(trial);
  ferry_call_t *traced = run_warm(program, count);
  stop_trace(trial, trace);
  for (size_t i = 0; i < ferry_counter_count(); i++) {
    EXPECT_EQUAL(ferry_format(trial->scope, "a traced call's %s", ferry_counter_name(i)),
                 ferry_call_counter(traced, i), counters[i]);
  }
  release_now(traced);

  census_t census = {0};
  const ferry_zone_t *zone;
  for (size_t i = 0; (zone = ferry_trace_zone(trace, i)); i++) {
    census.dispatches += zone->kind == FERRY_ZONE_DISPATCH && !zone->skipped;
    census.loops += zone->is_loop;
    census.iterations += zone->iterations;
    census.round_trips += zone->kind == FERRY_ZONE_ROUND_TRIP;
  }
  EXPECT_EQUAL("the round trips in a trace of two calls", census.round_trips,
               2 * counters[FERRY_COUNTER_ROUND_TRIPS]);
  return census;
}

// The count comes from the program, so it holds even if the driver miscounts what it ran.
static void trace_iterations(ferry_trial_t *trial, ferry_strategy_t strategy) {
  enum { ITERATIONS = 200 };
  const program_t *program = compile_for(trial, "countdown", strategy);
  uint64_t added =
      trace_call(program, 1 + ITERATIONS).dispatches - trace_call(program, 1).dispatches;
  FERRY_EXPECT(added >= 2ULL * ITERATIONS,
               "expected a zone or more for each of %d iterations in two calls, got %" PRIu64,
               ITERATIONS, added);
}
VARIANT(trace, has_every_iteration, by_the_device, trace_iterations(trial, FERRY_STRATEGY_DEVICE))
VARIANT(trace, has_every_iteration, under_guards, trace_iterations(trial, FERRY_STRATEGY_GUARDED))
VARIANT(trace, has_every_iteration, by_readbacks, trace_iterations(trial, FERRY_STRATEGY_READBACK))

static void trace_loop_kernel(ferry_trial_t *trial) {
  census_t census = trace_call(compile_for(trial, "countdown", FERRY_STRATEGY_KERNEL), 37);
  EXPECT_EQUAL("the loops in a trace of two calls", census.loops, 2);
  EXPECT_EQUAL("their iterations", census.iterations, 2ULL * 37);
}
VARIANT(trace, counts_the_iterations, in_one_kernel, trace_loop_kernel(trial))
