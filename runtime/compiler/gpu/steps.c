// A routine on a GPU. The threads of one workgroup take each step together, with a barrier wherever
// one of them could meet another's reads or writes. The first thread alone takes scalars, and
// loops over tiny tensors.

#include "compiler/gpu/schedule.h"

// Reading the cancellation flag crosses the bus.
enum { ITERATIONS_PER_POLL = 1024 };

typedef struct {
  ferry_operand_t operand;
  bool by_first_thread;
} access_t;

typedef struct {
  ferry_writer_t *out;
  const routine_t *routine;
  int threads;
  FERRY_LIST(access_t) accesses;  // since the last barrier
} stepper_t;

static void emit_barrier(stepper_t *s) {
  ferry_write_line(s->out, "GLOBAL_BARRIER();");
  s->accesses.count = 0;
}

static bool is_within(const step_t *step, double elements) {
  FERRY_FOREACH (inner, step->body) {
    if (!is_within(inner, elements)) return false;
  }
  return !step->kernel || kernel_size(step->kernel, ~0ULL) <= elements;
}

static bool takes_one_thread(const step_t *step) {
  return is_within(step, step->kernel ? 1 : TINY_STEP);
}

static bool conflict(access_t a, access_t b) {
  return !(a.by_first_thread && b.by_first_thread) && (a.operand.written || b.operand.written) &&
         slices_overlap(a.operand.slice, b.operand.slice);
}

// Notes what a step will touch, after a barrier if that takes one.
static void prepare_for(stepper_t *s, const step_t *step, bool by_first_thread) {
  routine_t part = routine_new(s->out->arena, (steps_t){(step_t *)step, 1, 1}, false);
  bool conflicts = false;
  FERRY_FOREACH (operand, part.operands) {
    FERRY_FOREACH (earlier, s->accesses) {
      conflicts |= conflict(*earlier, (access_t){*operand, by_first_thread});
    }
  }
  if (conflicts) emit_barrier(s);
  FERRY_FOREACH (operand, part.operands) {
    FERRY_PUSH(s->out->arena, s->accesses, (access_t){*operand, by_first_thread});
  }
}

// Once cancelled, the first thread clears the flag of every loop that it comes to the end of.
static void emit_poll(const stepper_t *s, const step_t *loop) {
  ferry_write_line(s->out, "if (THREAD == 0 && !stop && ++polls %% %d == 0) stop = CANCELLED;",
                   ITERATIONS_PER_POLL);
  ferry_write_line(s->out, "if (stop) *%s = 0;", routine_address(s->routine, loop->flag));
}

// For the first thread, which needs no barrier.
static void emit_lone_step(const stepper_t *s, const step_t *step) {
  if (step->kernel) {
    emitter_t e = emitter_new(s->out, step->kernel, 1);
    ferry_write_line(s->out, "{");
    emit_setting(&e, s->routine);
    ferry_write_line(s->out, "if (%s) {", if_enabled(&e, 1));
    open_loops(&e, kernel_outer_variables(step->kernel), (exprs_t){0});
    emit_point(&e);
    close_loops(&e, kernel_outer_variables(step->kernel));
    ferry_write_line(s->out, "}");
  } else {
    ferry_write_line(s->out, "while (*%s) {", routine_address(s->routine, step->flag));
    FERRY_FOREACH (inner, step->body) emit_lone_step(s, inner);
    emit_poll(s, step);
  }
  ferry_write_line(s->out, "}");
}

static void emit_shared_step(stepper_t *s, const kernel_t *kernel) {
  emitter_t e = emitter_new(s->out, kernel, 1);
  grid_t grid = {s->threads, true};
  ferry_write_line(s->out, "{");
  emit_setting(&e, s->routine);
  bool exchanges = emit_partials(&e, s->threads) || emit_trees(&e, grid);
  if (!exchanges) emit_points(&e, grid);
  ferry_write_line(s->out, "}");
  if (exchanges) emit_barrier(s);
}

static void emit_steps(stepper_t *s, steps_t steps);

// Every thread reads the flag, between the barrier after one gate and the barrier before the next.
static void emit_loop(stepper_t *s, const step_t *loop) {
  ferry_write_line(s->out, "for (;;) {");
  emit_barrier(s);
  ferry_write_line(s->out, "if (!*%s) break;", routine_address(s->routine, loop->flag));
  emit_barrier(s);
  emit_steps(s, loop->body);
  emit_poll(s, loop);
  ferry_write_line(s->out, "}");
  emit_barrier(s);
}

static void emit_steps(stepper_t *s, steps_t steps) {
  FERRY_FOREACH (step, steps) {
    if (takes_one_thread(step)) {
      prepare_for(s, step, true);
      ferry_write_line(s->out, "if (THREAD == 0) {");
      emit_lone_step(s, step);
      ferry_write_line(s->out, "}");
    } else if (step->kernel) {
      prepare_for(s, step, false);
      emit_shared_step(s, step->kernel);
    } else {
      emit_loop(s, step);
    }
  }
}

void emit_routine(ferry_writer_t *out, const routine_t *routine, int threads) {
  size_t words = 0;
  FERRY_FOREACH (kernel, routine->kernels) {
    int length = FERRY_MAX(threads, count_partials(*kernel, threads));
    if ((*kernel)->count) words = FERRY_MAX(words, (*kernel)->totals.count * length);
  }
  if (words) {
    ferry_write_line(out, "__shared__ u64 exchange[%zu];",
                     FERRY_MIN(words, (size_t)MAX_EXCHANGE_WORDS));
  }
  for (size_t i = 0; i < routine->operands.count; i++) {
    ferry_write_line(out, "GLOBAL u8 *r%zu = OPERAND(u8, %zu);", i, i);
  }
  ferry_write_line(out, "u32 polls = 0, stop = 0;");
  emit_steps(&(stepper_t){.out = out, .routine = routine, .threads = threads}, routine->steps);
}
