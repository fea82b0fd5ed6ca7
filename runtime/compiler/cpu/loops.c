// The general CPU schedule. One variable runs along the lanes of a vector:
//
//   an outer one    each lane has its own totals, and several vectors of them go through the
//                   reduction together
//   a reduced one   each of several rows reduces to a vector of partial totals, and a tree of
//                   shuffles turns those into one vector with a lane for each row
//
// Either way the writes see whole vectors, so a costly epilogue stays vectorised.

#include <inttypes.h>
#include <math.h>

#include "compiler/cpu/schedule.h"

enum {
  MAX_OUTER_VECTORS = 8,    // of totals held at once: enough to hide the latency of an addition
  MAX_REDUCED_VECTORS = 4,  // likewise, along a row
  SCATTERED_RUN = 128,  // elements; each shorter run would read every index again, and share lines
  MAX_ROWS = 4,  // of a product with a vector, which share its loads and are streams of their own
  MAX_UNROLLED_SIZE = 96,  // expressions in a reduction's unrolled body
};

// The outer variable along which the writes are vectors, given the one along the lanes.
static int write_variable(const kernel_t *kernel, int lanes_along) {
  return lanes_along < kernel->outer_count ? lanes_along : kernel->outer_count - 1;
}

static double loop_cycles(const kernel_t *kernel, exprs_t reduction, int lanes_along, int lanes) {
  double outer = kernel_size(kernel, kernel_outer_variables(kernel));
  double steps = kernel->totals.count ? kernel_size(kernel, ~0ULL) : 0;
  if (lanes_along < 0) {  // a scalar step waits for the one before it
    return steps * FERRY_MAX(exprs_cost(reduction, -1, 1), 4) + outer * writes_cost(kernel, -1, 1);
  }
  int64_t extent = kernel->extents[lanes_along];
  double cycles = steps / (double)extent * (double)ferry_ceil_div(extent, lanes) *
                  exprs_cost(reduction, lanes_along, (int)FERRY_MIN(extent, lanes));
  int along = write_variable(kernel, lanes_along);
  extent = along < 0 ? 1 : kernel->extents[along];
  double runs = outer / (double)extent * (double)ferry_ceil_div(extent, lanes);
  if (along != lanes_along) cycles += 4 * outer + 20 * runs;
  // A load must wait for a partial store to reach the cache.
  double partial = extent % lanes ? FERRY_MIN(8 * outer / (double)extent, 8) : 0;
  return cycles + partial + runs * writes_cost(kernel, along, (int)FERRY_MIN(extent, lanes));
}

loop_plan_t plan_loops(const kernel_t *kernel, int lanes) {
  exprs_t reduction = kernel_exprs(kernel, PART_REDUCTION);
  uint64_t excluded = kernel->ordered | (kernel->guard ? kernel->guard->variables : 0) |
                      (kernel->commutes ? 0 : kernel_reduced_variables(kernel));
  loop_plan_t best = {-1, loop_cycles(kernel, reduction, -1, lanes)};
  for (int v = kernel->count; v-- > 0;) {
    double cycles =
        excluded & variable_bit(v) ? INFINITY : loop_cycles(kernel, reduction, v, lanes);
    if (cycles < best.cycles) best = (loop_plan_t){v, cycles};
  }
  return best;
}

// --- Runs of the write variable ---

typedef struct {
  int lanes_along;
  int along;    // the write variable
  int vectors;  // of totals
  exprs_t reduction;
  exprs_t stores;
  int rows;  // that are reduced together
} nest_plan_t;

static void emit_map_run(emitter_t *e, const void *context, const char *start, int length) {
  const nest_plan_t *plan = context;
  emit_bind_lanes(e, plan->along, start, length);
  emit_writes(e);
}

typedef struct {
  int along;
  const char *start;
  totals_t array;
} epilogue_t;

static void emit_epilogue_run(emitter_t *e, const void *context, const char *offset, int length) {
  const epilogue_t *epilogue = context;
  emit_bind_lanes(e, epilogue->along, emit_format(e, "(%s + %s)", epilogue->start, offset), length);
  define_totals(e, EXPR_CURRENT,
                element_of(e, epilogue->array, emit_format(e, "(u64)%s / LANES", offset)));
  emit_writes(e);
}

static void emit_column_run(emitter_t *e, const void *context, const char *start, int length) {
  const nest_plan_t *plan = context;
  int vectors = (int)ferry_ceil_div(length, e->lanes);
  totals_t totals[MAX_OUTER_VECTORS];
  for (int i = 0; i < vectors; i++) totals[i] = declare_totals(e, true, false);
  scope_t outside = e->scope;
  open_loops(e, kernel_reduced_variables(e->kernel), plan->reduction);
  for (int i = 0; i < vectors; i++) {
    scope_t scope = e->scope;
    emit_bind_lanes(e, plan->along, emit_format(e, "(%s + %d)", start, i * e->lanes),
                    FERRY_MIN(length - i * e->lanes, e->lanes));
    accumulate(e, totals[i], e->lanes);
    emit_leave(e, scope);
  }
  close_loops(e, kernel_reduced_variables(e->kernel));
  emit_leave(e, outside);

  // Through an array, so that the epilogue's code is there once.
  epilogue_t epilogue = {plan->along, start, declare_array(e, "", true, vectors)};
  for (int i = 0; i < vectors; i++)
    assign_totals(e, element_of(e, epilogue.array, emit_format(e, "%d", i)), totals[i]);
  emit_runs(e, length, "0", emit_format(e, "%d", length), e->lanes, emit_epilogue_run, &epilogue);
}

// Rows that are reduced together.
typedef struct {
  const nest_plan_t *plan;
  int count;
  const char *numbers[MAX_ROWS];  // along the write variable
  totals_t totals[MAX_ROWS][MAX_REDUCED_VECTORS];
} rows_t;

static void emit_row_steps(emitter_t *e, const void *context, const char *start, int length) {
  const rows_t *rows = context;
  for (int i = 0; i * e->lanes < length; i++) {
    scope_t scope = e->scope;
    int active = FERRY_MIN(length - i * e->lanes, e->lanes);
    emit_bind_lanes(e, rows->plan->lanes_along, emit_format(e, "(%s + %d)", start, i * e->lanes),
                    active);
    emit_invariants(e, rows->plan->reduction);
    for (int r = 0; r < rows->count; r++) {
      scope_t shared = e->scope;
      if (rows->count > 1) emit_bind(e, rows->plan->along, rows->numbers[r]);
      accumulate(e, rows->totals[r][i], active);
      emit_leave(e, shared);
    }
    emit_leave(e, scope);
  }
}

// Reduces each row to one vector of partial totals, its first.
static void emit_rows(emitter_t *e, rows_t *rows) {
  const nest_plan_t *plan = rows->plan;
  int64_t extent = e->kernel->extents[plan->lanes_along];
  uint64_t others = kernel_reduced_variables(e->kernel) & ~variable_bit(plan->lanes_along);
  for (int r = 0; r < rows->count; r++) {
    for (int i = 0; i < plan->vectors; i++) rows->totals[r][i] = declare_totals(e, true, true);
  }
  scope_t scope = e->scope;
  if (rows->count == 1 && plan->along >= 0) emit_bind(e, plan->along, rows->numbers[0]);
  open_loops(e, others, plan->reduction);
  emit_runs(e, extent, "0", emit_format(e, "%" PRId64, extent), plan->vectors * e->lanes,
            emit_row_steps, rows);
  close_loops(e, others);
  emit_leave(e, scope);
  for (int r = 0; r < rows->count; r++) {
    for (int i = 1; i < plan->vectors; i++) merge_totals(e, rows->totals[r][0], rows->totals[r][i]);
  }
}

// Halves both the vectors in `array` and the lanes that each row takes, until array[0] has the
// total of row i in lane i.
static void emit_tree(emitter_t *e, totals_t array, int rows) {
  for (int width = e->lanes; width > 1; width /= 2, rows = (rows + 1) / 2) {
    scope_t scope = e->scope;
    ferry_write_line(e->out, "UNROLLED");
    const char *pair = open_range(e, "0", emit_format(e, "%d", (rows + 1) / 2), 1);
    totals_t first = element_of(e, array, emit_format(e, "2 * %s", pair));
    totals_t second =
        element_of(e, array, emit_format(e, "min_i64(2 * %s + 1, %d)", pair, rows - 1));
    for (size_t i = 0; i < e->kernel->totals.count; i++) {
      ferry_element_t type = e->kernel->totals.items[i].input->type;
      for (int odd = 0; odd < 2; odd++) {
        const char *name = emit_name(e, "t");
        ferry_write_line(e->out, "%s %s = %s_%s(%s, %s);", type_name(type, true), name,
                         odd ? "odds" : "evens", type_name(type, true), total_text(e, first, i),
                         total_text(e, second, i));
        emit_define(e, odd ? EXPR_INCOMING : EXPR_CURRENT, type, i, (value_t){name, true});
      }
    }
    combine_into(e, element_of(e, array, pair), true, e->lanes, scope);
    ferry_write_line(e->out, "}");
  }
}

static void emit_rows_run(emitter_t *e, const void *context, const char *start, int length) {
  const nest_plan_t *plan = context;
  scope_t scope = e->scope;
  totals_t array = declare_array(e, "", true, length);
  rows_t rows = {.plan = plan, .count = length % plan->rows ? 1 : plan->rows};
  int apart = length / rows.count;
  const char *row = open_range(e, "0", emit_format(e, "%d", apart), 1);
  for (int r = 0; r < rows.count; r++) {
    rows.numbers[r] = emit_format(e, "(%s + %s + %d)", start, row, r * apart);
  }
  emit_rows(e, &rows);
  for (int r = 0; r < rows.count; r++) {
    assign_totals(e, element_of(e, array, emit_format(e, "%s + %d", row, r * apart)),
                  rows.totals[r][0]);
  }
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
  emit_tree(e, array, length);

  totals_t totals = finish_totals(e, element_of(e, array, "0"));
  if (plan->along >= 0) {
    emit_bind_lanes(e, plan->along, start, length);
    define_totals(e, EXPR_CURRENT, totals);
  }
  for (size_t i = 0; plan->along < 0 && i < e->kernel->totals.count; i++) {
    ferry_element_t type = e->kernel->totals.items[i].input->type;
    const char *text =
        emit_format(e, "(%s%s[0])", type == FERRY_I1 ? "-" : "", total_text(e, totals, i));
    emit_define(e, EXPR_CURRENT, type, i, (value_t){text, false});
  }
  emit_writes(e);
}

// --- The kernel ---

// As many vectors as hide latency, fit the budget for code and leave each workgroup a run of its
// own. A count that leaves no remainder saves a second copy of the body.
static int count_vectors(const emitter_t *e, const nest_plan_t *plan, int64_t runs_wanted) {
  int64_t available = e->kernel->extents[plan->lanes_along] / e->lanes;
  int64_t most = plan->lanes_along == plan->along
                     ? FERRY_MIN(MAX_OUTER_VECTORS, available / runs_wanted)
                     : FERRY_MIN(MAX_REDUCED_VECTORS, available / 2);
  size_t size = 1;
  FERRY_FOREACH (item, plan->reduction)
    size += (size_t)exprs_cost((exprs_t){item, 1, 1}, plan->lanes_along, e->lanes);
  most = FERRY_MAX(FERRY_MIN(most, (int64_t)(MAX_UNROLLED_SIZE / size)), 1);
  for (int64_t count = most; 2 * count > most; count--) {
    if (available % count == 0) return (int)count;
  }
  return (int)most;
}

launch_t emit_loops(emitter_t *e, loop_plan_t loops) {
  const kernel_t *kernel = e->kernel;
  nest_plan_t plan = {loops.lanes_along,
                      write_variable(kernel, loops.lanes_along),
                      1,
                      kernel_exprs(kernel, PART_REDUCTION),
                      kernel_exprs(kernel, PART_STORES),
                      1};
  uint64_t ordered = kernel_outer_variables(kernel) & kernel->ordered;
  uint64_t spread = kernel_outer_variables(kernel) & ~ordered;
  if (plan.along >= 0) spread &= ~variable_bit(plan.along);
  int64_t points = (int64_t)kernel_size(kernel, spread);
  int64_t workgroups = workgroups_for(loops.cycles);

  // A unit of work is one point of the spread variables, and one chunk of the write variable.
  int64_t chunks = ferry_ceil_div(workgroups, points);
  if (kernel->totals.count && plan.lanes_along >= 0)
    plan.vectors = count_vectors(e, &plan, FERRY_MIN(chunks, 2));
  expr_t left;
  expr_t right;
  if (plan.along >= 0 && plan.along != plan.lanes_along &&
      kernel_sums_products(kernel, &left, &right) &&
      !(left->variables & right->variables & variable_bit(plan.along)) && plan.vectors > 1) {
    plan.rows = MAX_ROWS;
    plan.vectors = 2;
  }
  int step = e->lanes * (plan.along == plan.lanes_along ? plan.vectors : 1);
  int64_t extent = plan.along < 0 ? 1 : kernel->extents[plan.along];
  int64_t chunk = ferry_round_up(ferry_ceil_div(extent, chunks), step);
  if (ordered) chunk = FERRY_MAX(chunk, SCATTERED_RUN);
  // A transposition comes back to the same cache lines at the next point, if the chunk is short.
  bool transposes = plan.along >= 0 && points > 1 && gathers_along(plan.stores, plan.along);
  if (transposes) chunk = step;
  chunks = ferry_ceil_div(extent, chunk);

  workgroups = open_kernel(e, points * chunks, workgroups);
  bind_digits(e, spread, transposes ? "unit" : emit_format(e, "unit / %" PRId64, chunks));
  ferry_write_line(e->out, "i64 begin = unit %s %" PRId64 " * %" PRId64 ";",
                   transposes && chunks > 1 ? "/" : "%", transposes && chunks > 1 ? points : chunks,
                   chunk);
  ferry_write_line(e->out, "i64 end = min_i64(begin + %" PRId64 ", %" PRId64 ");", chunk, extent);
  open_loops(e, ordered, plan.stores);
  if (plan.lanes_along < 0) {
    emit_point(e);
  } else {
    run_body_t body = !kernel->totals.count            ? emit_map_run
                      : plan.along == plan.lanes_along ? emit_column_run
                                                       : emit_rows_run;
    emit_runs(e, extent, "begin", "end", step, body, &plan);
  }
  close_loops(e, ordered);
  close_kernel(e);
  return (launch_t){workgroups, 0};
}
