// The CPU schedule for a reduction down the columns of a large matrix. A workgroup keeps a row of
// totals in scratch memory, and adds to it a few rows at a time. Those rows are far apart, so each
// is a stream of its own that runs straight through memory, which is what prefetchers follow best.

#include <inttypes.h>

#include "compiler/cpu/schedule.h"

enum { STREAMS = 4, LONGEST_SWEEP = 4096, SMALLEST_MATRIX_BYTES = 512 << 10 };

static int64_t count_chunks(const kernel_t *kernel, int along) {
  return ferry_ceil_div(kernel->extents[along], LONGEST_SWEEP);
}

static uint64_t spread_variables(const kernel_t *kernel, int along) {
  return kernel_outer_variables(kernel) & ~variable_bit(along);
}

bool suits_sweeps(const kernel_t *kernel, int along) {
  int depth = kernel->outer_count;
  if (along < 0 || along >= depth || kernel->count != depth + 1 || kernel->totals.count != 1 ||
      !kernel->commutes || kernel->ordered || kernel->extents[along] < SHORTEST_SWEEP ||
      kernel->extents[depth] < 4 * (int64_t)STREAMS ||
      kernel_size(kernel, spread_variables(kernel, along)) * (double)count_chunks(kernel, along) <
          2) {
    return false;
  }
  exprs_t exprs = kernel_exprs(kernel, PART_REDUCTION);
  FERRY_FOREACH (e, exprs) {
    int64_t stride;
    if ((*e)->kind == EXPR_READ && (*e)->variables == variable_bit(kernel->count) - 1 &&
        index_stride((*e)->args[0], depth, &stride) && stride >= kernel->extents[along] &&
        kernel_size(kernel, ~0ULL) * bit_width((*e)->type) / 8 >= SMALLEST_MATRIX_BYTES) {
      return true;
    }
  }
  return false;
}

typedef struct {
  int along;
  totals_t totals;
  int streams;
  const kernel_t *rows[STREAMS];  // the kernel, with a variable of its own for each stream's row
} sweep_t;

static totals_t totals_at(emitter_t *e, const sweep_t *sweep, const char *start, int length) {
  emit_bind_lanes(e, sweep->along, start, length);
  return element_of(e, sweep->totals, emit_format(e, "(u64)(%s - begin) / LANES", start));
}

static void emit_start(emitter_t *e, const void *context, const char *start, int length) {
  assign_totals(e, totals_at(e, context, start, length), declare_totals(e, true, false));
}

static void emit_additions(emitter_t *e, const void *context, const char *start, int length) {
  const sweep_t *sweep = context;
  const kernel_t *kernel = e->kernel;
  totals_t kept = totals_at(e, sweep, start, length);
  totals_t totals = declare_totals(e, true, false);
  assign_totals(e, totals, kept);
  for (int i = 0; i < sweep->streams; i++) {
    e->kernel = sweep->rows[i];
    accumulate(e, totals, e->lanes);
  }
  e->kernel = kernel;
  assign_totals(e, kept, totals);
}

static void emit_finish(emitter_t *e, const void *context, const char *start, int length) {
  define_totals(e, EXPR_CURRENT, totals_at(e, context, start, length));
  emit_writes(e);
}

// Adds `streams` blocks of `count` rows each, from row `first` on.
static void emit_rows(emitter_t *e, sweep_t sweep, int streams, int64_t first, int64_t count) {
  const kernel_t *kernel = e->kernel;
  int depth = kernel->outer_count;
  if (count == 0) return;
  scope_t scope = e->scope;
  emit_bind(e, depth, open_range(e, "0", emit_format(e, "%" PRId64, count), 1));
  sweep.streams = streams;
  for (int i = 0; i < streams; i++) {
    expr_t shifted[MAX_VARIABLES] = {0};
    shifted[depth] = index_affine(expr_variable(kernel->pool, depth, count), 1, first + i * count);
    kernel_t *row = ferry_arena_copy(e->out->arena, kernel, 1, sizeof *kernel);
    rewriter_t substitution = expr_substitution(kernel->pool, shifted);
    kernel_rewrite(row, &substitution);
    emit_invariants(e, kernel_exprs(row, PART_REDUCTION));
    sweep.rows[i] = row;
  }
  emit_runs(e, kernel->extents[sweep.along], "begin", "end", e->lanes, emit_additions, &sweep);
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

launch_t emit_sweeps(emitter_t *e, loop_plan_t loops) {
  const kernel_t *kernel = e->kernel;
  sweep_t sweep = {.along = loops.lanes_along, .totals = {"totals", "", true}};
  uint64_t spread = spread_variables(kernel, sweep.along);
  int64_t extent = kernel->extents[sweep.along];
  int64_t chunks = count_chunks(kernel, sweep.along);
  int64_t chunk = ferry_round_up(ferry_ceil_div(extent, chunks), e->lanes);
  chunks = ferry_ceil_div(extent, chunk);
  int64_t rows = kernel->extents[kernel->outer_count];
  const char *type = type_name(kernel->totals.items[0].input->type, true);

  int64_t workgroups =
      open_kernel(e, (int64_t)kernel_size(kernel, spread) * chunks, workgroups_for(loops.cycles));
  bind_digits(e, spread, emit_format(e, "unit / %" PRId64, chunks));
  emit_span(e, "begin", "end", emit_format(e, "unit %% %" PRId64, chunks), chunk, extent);
  ferry_write_line(e->out, "%s *%s = scratch;", type, total_text(e, sweep.totals, 0));
  emit_runs(e, extent, "begin", "end", e->lanes, emit_start, &sweep);
  emit_rows(e, sweep, STREAMS, 0, rows / STREAMS);
  emit_rows(e, sweep, 1, rows - rows % STREAMS, rows % STREAMS);
  emit_runs(e, extent, "begin", "end", e->lanes, emit_finish, &sweep);
  close_kernel(e);
  return (launch_t){workgroups, chunk * (int64_t)sizeof(double)};
}
