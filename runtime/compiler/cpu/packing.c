// Copying a product's factors into scratch memory, and fetching them ahead of that.

#include <inttypes.h>

#include "compiler/cpu/tiling.h"

enum { SMALLEST_COLD_BYTES = 128 << 10, LONGEST_PERIOD = 8 };

uint64_t open_depth(emitter_t *e, uint64_t except, exprs_t exprs) {
  int first = e->kernel->outer_count;
  emit_invariants(e, exprs);
  if (!(except & variable_bit(first))) emit_bind(e, first, open_range(e, "depth", "depth_end", 1));
  open_loops(e, inner_variables(e->kernel) & ~except, exprs);
  return kernel_reduced_variables(e->kernel) & ~except;
}

// Goes through a block of the depth with the last reduced variable along the lanes.
static void emit_depth_runs(emitter_t *e, exprs_t exprs, run_body_t body, const tiling_t *t) {
  int last = e->kernel->count - 1;
  int64_t extent = e->kernel->extents[last];
  bool only = last == e->kernel->outer_count;
  scope_t scope = e->scope;
  uint64_t loops = open_depth(e, variable_bit(last), exprs);
  emit_runs(e, extent, only ? "depth" : "0",
            only ? "depth_end" : emit_format(e, "%" PRId64, extent), e->lanes, body, t);
  close_loops(e, loops);
  emit_leave(e, scope);
}

// --- Panels ---

// One step of one panel. Stale bytes past the last column could be subnormal, which is slow.
static void emit_panel_run(emitter_t *e, const void *context, const char *start, int length) {
  const tiling_t *t = context;
  for (int j = 0; j < t->plan.vectors; j++) {
    scope_t scope = e->scope;
    const char *packed = emit_format(e, "(%s){0}", t->type);
    if (j * e->lanes < length) {
      emit_bind_lanes(e, t->plan.column_variable, emit_format(e, "(%s + %d)", start, j * e->lanes),
                      FERRY_MIN(length - j * e->lanes, e->lanes));
      packed = emit_vector(e, t->plan.packed);
      if (j * e->lanes * t->element_bytes % LINE_BYTES == 0 &&
          !gathers_along(exprs_of(t->plan.packed), t->plan.column_variable)) {
        emit_prefetch(e, t->plan.packed, e->kernel->count - 1);
      }
    }
    ferry_write_line(e->out, "to[%d] = %s;", j, packed);
    emit_leave(e, scope);
  }
  ferry_write_line(e->out, "to += %" PRId64 ";", panel_pitch(t));
}

// Reads a square with a vector along the depth for each column, and stores it transposed.
static void emit_transposed_run(emitter_t *e, const void *context, const char *start, int length) {
  const tiling_t *t = context;
  ferry_write_line(e->out, "%s square[LANES];", t->type);
  const char *lane = open_range(e, "0", "LANES", 1);
  ferry_write_line(e->out, "i64 own = min_i64(column + vector * LANES + %s, %" PRId64 ");", lane,
                   t->columns - 1);
  emit_bind(e, t->plan.column_variable, "own");
  emit_bind_lanes(e, e->kernel->count - 1, start, length);
  const char *packed = emit_vector(e, t->plan.packed);
  ferry_write_line(e->out, "square[%s] = %s;", lane, packed);
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "transpose_%s(square, to, %d, %d);", t->type, t->plan.vectors, length);
  ferry_write_line(e->out, "to += %d;", length * t->plan.vectors);
}

void emit_pack(emitter_t *e, const tiling_t *t) {
  exprs_t exprs = exprs_of(t->plan.packed);
  int vectors = t->plan.vectors;
  if (packs_transposed(e->kernel, &t->plan, e->lanes)) {
    ferry_write_line(e->out, "for (i64 vector = 0; vector < panel_count * %d; vector++) {",
                     vectors);
    ferry_write_line(e->out, "%s *to = panels + vector / %d * %" PRId64 " + vector %% %d;", t->type,
                     vectors, panel_pitch(t), vectors);
    emit_depth_runs(e, exprs, emit_transposed_run, t);
    ferry_write_line(e->out, "}");
    return;
  }
  scope_t scope = e->scope;
  ferry_write_line(e->out, "%s *step = panels;", t->type);
  uint64_t loops = open_depth(e, 0, exprs);
  ferry_write_line(e->out, "%s *to = step;", t->type);
  emit_runs(e, t->columns, "column", "column_end", (int)t->width, emit_panel_run, t);
  ferry_write_line(e->out, "step += %d;", vectors);
  close_loops(e, loops);
  emit_leave(e, scope);
}

// --- Strips ---

const char *strip_index(emitter_t *e, const tiling_t *t, int row, const char *step) {
  return t->plan.strips_along == t->row_variable
             ? emit_format(e, "%s * %d + %d", step, t->plan.rows, row)
             : emit_format(e, "%s + %" PRId64, step, row * strip_pitch(t));
}

// Each store is of a whole vector, and the next one overwrites what is too much.
static void emit_strip_run(emitter_t *e, const void *context, const char *start, int length) {
  const tiling_t *t = context;
  bool along_rows = t->plan.strips_along == t->row_variable;
  emit_bind_lanes(e, t->plan.strips_along, start, length);
  const char *direct = emit_vector(e, t->plan.direct);
  if (along_rows) emit_prefetch(e, t->plan.direct, e->kernel->count - 1);
  ferry_write_line(e->out, "*(m%s *)at = %s;", t->type + 1, direct);
  ferry_write_line(e->out, "at += %" PRId64 ";",
                   along_rows ? t->plan.rows * strip_pitch(t) : length);
}

void emit_strip(emitter_t *e, const tiling_t *t) {
  exprs_t exprs = exprs_of(t->plan.direct);
  const char *element = type_name(t->plan.direct->type, false);
  scope_t scope = e->scope;
  if (t->plan.strips_along == t->row_variable) {
    ferry_write_line(e->out, "i64 copied = 0;");
    uint64_t loops = open_depth(e, 0, exprs);
    ferry_write_line(e->out, "%s *at = &strip[%s];", element, strip_index(e, t, 0, "copied++"));
    emit_runs(e, t->rows, "row", "strip_end", t->plan.rows, emit_strip_run, t);
    close_loops(e, loops);
  } else {
    const char *row = open_range(e, "row", "strip_end", 1);
    emit_bind(e, t->row_variable, row);
    ferry_write_line(e->out, "%s *at = &strip[(%s - row) * %" PRId64 "];", element, row,
                     strip_pitch(t));
    emit_depth_runs(e, exprs, emit_strip_run, t);
    ferry_write_line(e->out, "}");
  }
  emit_leave(e, scope);
}

// --- Looking ahead ---

// The read that the packed factor is made from, if there is just one that varies with the depth.
static expr_t packed_read(const kernel_t *kernel, const tiling_t *t) {
  expr_t read = NULL;
  exprs_t exprs = exprs_of(t->plan.packed);
  FERRY_FOREACH (e, exprs) {
    if ((*e)->kind != EXPR_READ || !((*e)->variables & kernel_reduced_variables(kernel))) continue;
    if (read) return NULL;
    read = *e;
  }
  return read;
}

// Whether the address moves by the same amount with every step of the depth, and by which.
static bool depth_stride(const kernel_t *kernel, expr_t address, int64_t *out_stride) {
  if (!index_stride(address, kernel->count - 1, out_stride)) return false;
  int64_t expected = *out_stride;
  for (int v = kernel->count; v-- > kernel->outer_count;) {
    int64_t stride;
    if (!index_stride(address, v, &stride) || stride != expected) return false;
    expected *= kernel->extents[v];
  }
  return true;
}

lookahead_t plan_lookahead(const kernel_t *kernel, const tiling_t *t) {
  expr_t read = packed_read(kernel, t);
  int64_t across;
  int64_t down;
  if (!read || kernel->bindings.items[read->value].operand.slice.length < SMALLEST_COLD_BYTES ||
      !index_stride(read->args[0], t->plan.column_variable, &across) ||
      !depth_stride(kernel, read->args[0], &down) || (across != 1 && down != 1) ||
      (t->groups * t->batches == 1 && !is_blocked(t))) {
    return (lookahead_t){0};
  }
  int64_t bytes = bit_width(read->type) / 8;
  int64_t columns = FERRY_MIN(t->group * t->width, t->columns);
  lookahead_t lookahead = {read, block_steps(t), columns * bytes, down * bytes, LONGEST_PERIOD};
  if (across != 1) {
    lookahead =
        (lookahead_t){read, columns, block_steps(t) * bytes, across * bytes, LONGEST_PERIOD};
  }
  int64_t lines = lookahead.runs * ferry_ceil_div(lookahead.run_bytes, LINE_BYTES);
  int64_t steps = block_steps(t) * t->group * (t->row_block / t->plan.rows);
  while (lookahead.period > 2 && lines * lookahead.period > steps) lookahead.period /= 2;
  return lookahead;
}

void emit_lookahead(emitter_t *e, const tiling_t *t, lookahead_t lookahead) {
  const kernel_t *kernel = e->kernel;
  emitter_t next = emitter_new(e->out, kernel, e->lanes);
  next.names = e->names;
  ferry_write_line(e->out, "i64 next = unit + (depth_end == %" PRId64 ");", t->depth);
  bind_digits(&next, t->batch_variables,
              emit_format(e, "next / %" PRId64, t->row_blocks * t->groups));
  emit_bind(&next, t->plan.column_variable,
            emit_format(e, "(next %% %" PRId64 " * %" PRId64 ")", t->groups, t->group * t->width));
  emit_bind(&next, kernel->outer_count, "(next == unit ? depth_end : 0)");
  for (int v = kernel->outer_count + 1; v < kernel->count; v++) emit_bind(&next, v, "0");
  const char *first = emit_value(&next, lookahead.read->args[0]).text;
  ferry_write_line(e->out, "lookahead ahead = {(const char *)&b%" PRId64 "[%s], 0, %" PRId64 "};",
                   lookahead.read->value, first, lookahead.runs);
  e->names = next.names;
}
