// The CPU schedule for a map that transposes: its writes run along one variable, and some of its
// reads along another. Those are read a square of vectors at a time, and turned in registers.

#include <inttypes.h>

#include "compiler/cpu/schedule.h"

// Vectors along each side of a unit of work. Its lines and pages stay cached while it is done.
enum { UNIT_SIDE = 8 };

static bool is_contiguous(expr_t address, int variable) {
  int64_t stride;
  return index_stride(address, variable, &stride) && stride == 1;
}

static bool is_turned(expr_t e, square_plan_t plan) {
  int64_t stride;
  return e->kind == EXPR_READ && bit_width(e->type) >= 32 &&
         is_contiguous(e->args[0], plan.read_along) &&
         index_stride(e->args[0], plan.write_along, &stride) && stride != 0 && stride != 1;
}

square_plan_t plan_squares(const kernel_t *kernel, int lanes) {
  square_plan_t none = {-1, -1};
  square_plan_t plan = none;
  if (kernel->totals.count || kernel->guard || kernel->ordered) return none;
  for (int v = 0; v < kernel->count; v++) {
    bool all = kernel->extents[v] >= lanes;
    FERRY_FOREACH (write, kernel->writes) all &= is_contiguous(write->address, v);
    if (all) plan.write_along = v;
  }
  exprs_t exprs = kernel_exprs(kernel, PART_STORES);
  for (plan.read_along = kernel->count; plan.write_along >= 0 && plan.read_along-- > 0;) {
    FERRY_FOREACH (e, exprs) {
      if (kernel->extents[plan.read_along] >= lanes && is_turned(*e, plan)) return plan;
    }
  }
  return none;
}

typedef struct {
  square_plan_t plan;
  exprs_t turned;
  const char *first_line;  // of the squares: where they start along the reads
  int lines;
} band_t;

static void emit_square(emitter_t *e, const void *context, const char *start, int length) {
  const band_t *band = context;
  const char **names = FERRY_NEW(e->out->arena, const char *, band->turned.count);
  scope_t scope = e->scope;
  for (size_t i = 0; i < band->turned.count; i++) {
    const char *type = type_name(band->turned.items[i]->type, true);
    names[i] = emit_name(e, "square");
    ferry_write_line(e->out, "%s %s[LANES];\nUNROLLED", type, names[i]);
    const char *lane = open_range(e, "0", "LANES", 1);
    emit_bind(e, band->plan.write_along,
              emit_format(e, "(%s + min_i64(%s, %d))", start, lane, length - 1));
    emit_bind_lanes(e, band->plan.read_along, band->first_line, band->lines);
    const char *vector = emit_vector(e, band->turned.items[i]);
    ferry_write_line(e->out, "%s[%s] = %s;", names[i], lane, vector);
    ferry_write_line(e->out, "}");
    ferry_write_line(e->out, "transpose_%s(%s, %s, 1, LANES);", type, names[i], names[i]);
    emit_leave(e, scope);
  }
  const char *line = open_range(e, "0", emit_format(e, "%d", band->lines), 1);
  emit_bind(e, band->plan.read_along, emit_format(e, "(%s + %s)", band->first_line, line));
  emit_bind_lanes(e, band->plan.write_along, start, length);
  for (size_t i = 0; i < band->turned.count; i++) {
    emit_know(e, band->turned.items[i], (value_t){emit_format(e, "%s[%s]", names[i], line), true});
  }
  emit_writes(e);
  ferry_write_line(e->out, "}");
}

static void emit_band(emitter_t *e, const void *context, const char *start, int length) {
  band_t band = *(const band_t *)context;
  band.first_line = start;
  band.lines = length;
  emit_runs(e, e->kernel->extents[band.plan.write_along], "begin", "end", e->lanes, emit_square,
            &band);
}

launch_t emit_squares(emitter_t *e, square_plan_t plan, double cycles) {
  const kernel_t *kernel = e->kernel;
  band_t band = {.plan = plan};
  exprs_t exprs = kernel_exprs(kernel, PART_STORES);
  FERRY_FOREACH (item, exprs) {
    if (is_turned(*item, plan)) FERRY_PUSH(e->out->arena, band.turned, *item);
  }
  uint64_t others = kernel_outer_variables(kernel) & ~variable_bit(plan.read_along) &
                    ~variable_bit(plan.write_along);
  int64_t side = (int64_t)UNIT_SIDE * e->lanes;
  int64_t lines = kernel->extents[plan.read_along];
  int64_t length = kernel->extents[plan.write_along];
  int64_t down = ferry_ceil_div(lines, side);
  int64_t across = ferry_ceil_div(length, side);

  int64_t workgroups =
      open_kernel(e, (int64_t)kernel_size(kernel, others) * down * across, workgroups_for(cycles));
  bind_digits(e, others, emit_format(e, "unit / %" PRId64, down * across));
  emit_span(e, "top", "bottom", emit_format(e, "unit / %" PRId64 " %% %" PRId64, across, down),
            side, lines);
  emit_span(e, "begin", "end", emit_format(e, "unit %% %" PRId64, across), side, length);
  emit_invariants(e, exprs);
  emit_runs(e, lines, "top", "bottom", e->lanes, emit_band, &band);
  close_kernel(e);
  return (launch_t){workgroups, 0};
}
