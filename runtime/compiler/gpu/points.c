// The GPU schedule that gives each point a thread of its own.

#include <inttypes.h>

#include "compiler/gpu/packs.h"
#include "compiler/gpu/schedule.h"

// Fewer points need threads more than they need wide accesses.
enum { FEWEST_PACKED_POINTS = 4096 };

static const char *segment_at(emitter_t *e, int variable, const char *position) {
  scope_t scope = e->scope;
  emit_bind(e, variable, position);
  const char *segment = emit_value(e, e->kernel->segment).text;
  emit_leave(e, scope);
  return segment;
}

// The thread at the start of a segment takes all of its steps, and the others have nothing to do.
static void emit_segment(emitter_t *e, int variable, const char *position) {
  const char *own = segment_at(e, variable, position);
  const char *before =
      segment_at(e, variable, emit_format(e, "(%s - (%s > 0))", position, position));
  ferry_write_line(e->out, "if (%s > 0 && %s == %s) continue;", position, own, before);
  const char *step =
      open_range(e, position, emit_format(e, "%" PRId64, e->kernel->extents[variable]), 1);
  const char *segment = segment_at(e, variable, step);
  ferry_write_line(e->out, "if (%s != %s) break;", segment, own);
  emit_bind(e, variable, step);
  emit_writes(e);
  ferry_write_line(e->out, "}");
}

// The reduction and the writes of a pack of neighbouring points.
static void emit_packed_points(emitter_t *e, pack_t pack) {
  totals_t totals = {0};
  if (e->kernel->totals.count) {
    totals = declare_lane_totals(e, pack, false);
    scope_t scope = e->scope;
    open_loops(e, kernel_reduced_variables(e->kernel), (exprs_t){0});
    accumulate_lanes(e, pack, totals);
    close_loops(e, kernel_reduced_variables(e->kernel));
    emit_leave(e, scope);
  }
  write_lanes(e, pack, totals);
}

// One point, whose reduction takes its steps in packs if they are neighbours in memory.
static void emit_lone_point(emitter_t *e) {
  const kernel_t *kernel = e->kernel;
  int last = kernel->count - 1;
  exprs_t reduction = kernel_exprs(kernel, PART_REDUCTION);
  pack_t pack = {last, 1};
  if (last >= kernel->outer_count) pack = pack_for_reads(kernel, reduction, last, WIDEST_PACK);
  if (pack.width == 1) {
    emit_point(e);
    return;
  }
  totals_t totals = declare_totals(e, false, false);
  scope_t scope = e->scope;
  open_loops(e, kernel_reduced_variables(kernel) & ~variable_bit(last), reduction);
  emit_bind(e, last,
            open_range(e, "0", emit_format(e, "%" PRId64, kernel->extents[last]), pack.width));
  accumulate_lanes(e, pack, totals);
  close_loops(e, kernel_reduced_variables(kernel));
  emit_leave(e, scope);
  define_totals(e, EXPR_CURRENT, totals);
  emit_writes(e);
}

int64_t emit_points(emitter_t *e, grid_t grid) {
  const kernel_t *kernel = e->kernel;
  uint64_t ordered = kernel_outer_variables(kernel) & kernel->ordered;
  uint64_t spread = kernel_outer_variables(kernel) & ~ordered;
  int64_t width = (int64_t)kernel_size(kernel, spread);
  int64_t points = kernel->segment ? width * (int64_t)kernel_size(kernel, ordered) : width;
  pack_t pack = {kernel->outer_count - 1, 1};
  if (points >= FEWEST_PACKED_POINTS) {
    pack = pack_for_writes(kernel, kernel_exprs(kernel, PART_ALL), pack.variable, WIDEST_PACK);
  }
  points /= pack.width;
  int64_t workgroups =
      grid.alone ? 1 : FERRY_MIN(ferry_ceil_div(points, grid.threads), MAX_GPU_WORKGROUPS);

  const char *first =
      grid.alone ? "THREAD" : emit_format(e, "(idx)WORKGROUP * %d + THREAD", grid.threads);
  // With no barrier to reach, a kernel of its own can leave at once.
  bool leaves = kernel->enabled && !grid.alone;
  if (leaves) ferry_write_line(e->out, "if (!%s) return;", emit_value(e, kernel->enabled).text);
  const char *end = leaves ? emit_format(e, "%" PRId64, points) : if_enabled(e, points);
  const char *point = open_range(e, first, end, workgroups * grid.threads);
  bind_digits(e, spread, pack.width > 1 ? emit_format(e, "%s * %d", point, pack.width) : point);
  if (kernel->segment) {
    ferry_write_line(e->out, "idx position = %s / %" PRId64 ";", point, width);
    emit_segment(e, __builtin_ctzll(ordered), "position");
  } else if (pack.width > 1) {
    emit_packed_points(e, pack);
  } else {
    open_loops(e, ordered, (exprs_t){0});
    emit_lone_point(e);
    close_loops(e, ordered);
  }
  ferry_write_line(e->out, "}");
  return workgroups;
}
