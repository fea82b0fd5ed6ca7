// The CPU schedule for matrix products and convolutions, which tiling.h describes.

#include <inttypes.h>

#include "compiler/cpu/tiling.h"

// Vectors from one row of totals to the next.
static int64_t totals_pitch(const tiling_t *t) { return t->group * t->plan.vectors; }

// Binds a new variable to each row of a tile, and gives the direct factor for each. Rows past the
// end repeat the last one, and their totals are ignored.
static exprs_t bind_tile_rows(emitter_t *e, const tiling_t *t, expr_t *out_factors) {
  const tile_plan_t *plan = &t->plan;
  collector_t collector = collector_new(e->kernel->pool);
  for (int r = 0; r < plan->rows; r++) {
    const char *name = emit_name(e, "row");
    if (r < t->rows % plan->rows || t->rows % plan->rows == 0) {
      ferry_write_line(e->out, "i64 %s = row + %d;", name, r);
    } else {
      ferry_write_line(e->out, "i64 %s = min_i64(row + %d, %" PRId64 ");", name, r, t->rows - 1);
    }
    expr_t renamed[MAX_VARIABLES] = {0};
    renamed[t->row_variable] = expr_variable(e->kernel->pool, t->row_variable + 1 + r, t->rows);
    emit_bind(e, t->row_variable + 1 + r, name);
    out_factors[r] = expr_substitute(plan->direct, renamed);
    collect_root(&collector, &out_factors[r]);
  }
  return collector.found;
}

// One step of the depth. `factors` is NULL where they come from the strip.
static void emit_step(emitter_t *e, const tiling_t *t, const expr_t *factors) {
  const tile_plan_t *plan = &t->plan;
  for (int j = 0; j < plan->vectors; j++) {
    ferry_write_line(e->out, "%s p%d = panel[%d];", t->type, j, j);
  }
  for (int r = 0; r < plan->rows; r++) {
    const char *factor =
        factors ? emit_vector(e, factors[r])
                : emit_format(e, "splat_%s(strip[%s])", t->type, strip_index(e, t, r, "step"));
    ferry_write_line(e->out, "%s a%d = %s;", t->type, r, factor);
    for (int j = 0, i = r * plan->vectors; j < plan->vectors; j++, i++) {
      ferry_write_line(e->out, "c%d = mul_add_%s(a%d, p%d, c%d);", i, t->type, r, j, i);
    }
  }
  ferry_write_line(e->out, "panel += %d;", plan->vectors);
}

static void emit_depth_loops(emitter_t *e, const tiling_t *t, lookahead_t lookahead) {
  int last = e->kernel->count - 1;
  uint64_t loops = 1;
  const char *counter = "step";
  if (lookahead.read) {
    ferry_write_line(e->out, "i64 pace = ahead->runs_left ? %" PRId64 " : -1;",
                     lookahead.period - 1);
  }
  if (t->strip_rows) {
    ferry_write_line(e->out,
                     "for (i64 step = 0; step < (depth_end - depth) * %" PRId64 "; step++) {",
                     t->inner_depth);
    emit_step(e, t, NULL);
  } else {
    expr_t factors[MAX_TILE_ROWS] = {0};
    loops = open_depth(e, 0, bind_tile_rows(e, t, factors));
    counter = e->variables[last];
    emit_prefetch(e, factors[0], last);
    emit_prefetch(e, factors[t->plan.rows - 1], last);
    emit_step(e, t, factors);
  }
  if (lookahead.read) {
    ferry_write_line(e->out,
                     "if (SELDOM(!(%s & pace))) look_ahead(ahead, %" PRId64 ", %" PRId64 ");",
                     counter, lookahead.run_bytes, lookahead.stride_bytes);
  }
  close_loops(e, loops);
}

// The multiplying is a function of its own, so that nothing else competes for its registers.
static void emit_multiply(emitter_t *e, const tiling_t *t, lookahead_t lookahead) {
  const tile_plan_t *plan = &t->plan;
  scope_t scope = e->scope;
  ferry_write_line(e->out,
                   "static __attribute__((noinline)) void OWN(multiply)(void *const *bindings, "
                   "i64 batch, i64 row, i64 depth, i64 depth_end, const %s *panel, %s *tile, "
                   "const %s *strip, lookahead *ahead) {",
                   t->type, t->type, type_name(plan->direct->type, false));
  emit_bindings(e);
  bind_digits(e, t->batch_variables, "batch");

  int size = plan->rows * plan->vectors;
  const char **totals = FERRY_NEW(e->out->arena, const char *, size);
  const char *initial = emit_vector(e, e->kernel->totals.items[0].initial);
  for (int i = 0; i < size; i++) {
    totals[i] = emit_format(e, "tile[%" PRId64 "]",
                            i / plan->vectors * totals_pitch(t) + i % plan->vectors);
    ferry_write_line(e->out, "%s c%d = %s;", t->type, i, initial);
  }
  if (is_blocked(t)) {
    ferry_write_line(e->out, "if (depth) {");
    for (int i = 0; i < size; i++) ferry_write_line(e->out, "c%d = %s;", i, totals[i]);
    ferry_write_line(e->out, "}");
  }
  emit_depth_loops(e, t, lookahead);
  for (int i = 0; i < size; i++) ferry_write_line(e->out, "%s = c%d;", totals[i], i);
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

static void emit_epilogue_run(emitter_t *e, const void *context, const char *start, int length) {
  const tiling_t *t = context;
  emit_bind_lanes(e, t->plan.column_variable, start, length);
  emit_define(e, EXPR_CURRENT, t->plan.packed->type, 0,
              (value_t){emit_format(e, "totals[(u64)(%s - column) / LANES]", start), true});
  emit_writes(e);
}

static void emit_epilogue(emitter_t *e, const tiling_t *t) {
  scope_t scope = e->scope;
  const char *row =
      open_range(e, "row", emit_format(e, "min_i64(row + %d, row_end)", t->plan.rows), 1);
  ferry_write_line(e->out, "const %s *totals = tile + (%s - row) * %" PRId64 ";", t->type, row,
                   totals_pitch(t));
  emit_bind(e, t->row_variable, row);
  emit_invariants(e, kernel_exprs(e->kernel, PART_STORES));
  emit_runs(e, t->columns, "column", "column_end", e->lanes, emit_epilogue_run, t);
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

// Scratch memory holds the panels, then the totals, then the strip. These are in vectors.
static int64_t totals_offset(const tiling_t *t) { return t->group * panel_pitch(t); }

static int64_t strip_offset(const tiling_t *t) {
  return totals_offset(t) + (is_blocked(t) ? t->row_block : t->plan.rows) * totals_pitch(t);
}

static void emit_rows(emitter_t *e, const tiling_t *t, bool looks_ahead) {
  ferry_write_line(e->out, "for (i64 row = first_row; row < row_end; row += %d) {", t->plan.rows);
  const char *strip = "0";
  if (t->strip_rows) {
    ferry_write_line(e->out, "%s *strip = (void *)(panels + %" PRId64 ");",
                     type_name(t->plan.direct->type, false), strip_offset(t));
    ferry_write_line(e->out, "i64 strip_row = (u64)(row - first_row) %% %" PRId64 ";",
                     t->strip_rows);
    ferry_write_line(e->out, "if (strip_row == 0) {");
    ferry_write_line(e->out, "i64 strip_end = min_i64(row + %" PRId64 ", row_end);", t->strip_rows);
    emit_strip(e, t);
    ferry_write_line(e->out, "}");
    strip = emit_format(e, "&strip[strip_row * %" PRId64 "]", strip_pitch(t));
  }
  ferry_write_line(e->out, "%s *tile = panels + %" PRId64 " + %s * %" PRId64 ";", t->type,
                   totals_offset(t), is_blocked(t) ? "(row - first_row)" : "0", totals_pitch(t));
  ferry_write_line(e->out, "for (i64 p = 0; p < panel_count; p++) {");
  ferry_write_line(e->out,
                   "OWN(multiply)(bindings, batch, row, depth, depth_end, panels + p * %" PRId64
                   ", tile + p * %d, %s, %s);",
                   panel_pitch(t), t->plan.vectors, strip, looks_ahead ? "&ahead" : "0");
  ferry_write_line(e->out, "}");
  if (is_blocked(t)) ferry_write_line(e->out, "if (depth_end < %" PRId64 ") continue;", t->depth);
  emit_epilogue(e, t);
  ferry_write_line(e->out, "}");
}

launch_t emit_tiles(emitter_t *e, const machine_t *machine, tile_plan_t plan) {
  kernel_t *kernel = ferry_arena_copy(e->out->arena, e->kernel, 1, sizeof *kernel);
  e->kernel = kernel;
  tiling_t t = choose_tiling(kernel, machine, plan, e->lanes);
  lookahead_t lookahead = plan_lookahead(kernel, &t);
  emit_multiply(e, &t, lookahead);

  int64_t workgroups =
      open_kernel(e, t.batches * t.row_blocks * t.groups, workgroups_for(plan.cycles));
  ferry_write_line(e->out, "i64 batch = unit / %" PRId64 ";", t.row_blocks * t.groups);
  bind_digits(e, t.batch_variables, "batch");
  emit_span(e, "first_row", "row_end",
            emit_format(e, "unit / %" PRId64 " %% %" PRId64, t.groups, t.row_blocks), t.row_block,
            t.rows);
  emit_span(e, "column", "column_end", emit_format(e, "unit %% %" PRId64, t.groups),
            t.group * t.width, t.columns);
  ferry_write_line(e->out, "i64 panel_count = (u64)(column_end - column - 1) / %" PRId64 " + 1;",
                   t.width);
  ferry_write_line(e->out, "%s *panels = scratch;", t.type);
  const char *block =
      open_range(e, "0", emit_format(e, "%" PRId64, ferry_ceil_div(t.depth, t.depth_block)), 1);
  emit_span(e, "depth", "depth_end", block, t.depth_block, t.depth);
  emit_pack(e, &t);
  if (lookahead.read) emit_lookahead(e, &t, lookahead);
  emit_rows(e, &t, lookahead.read != NULL);
  ferry_write_line(e->out, "}");
  close_kernel(e);
  int64_t elements = strip_offset(&t) * e->lanes + t.strip_rows * strip_pitch(&t);
  return (launch_t){workgroups, elements * t.element_bytes};
}
