// The GPU schedule for maps that transpose. A workgroup reads a square along its operands' rows
// into shared memory, and computes it along the result's, so that both are coalesced.

#include <inttypes.h>

#include "compiler/gpu/schedule.h"

enum { SIDE = 32, SHORTEST_SIDE = 8 };

// Whether a read is contiguous along `down`, and not along the result's rows.
static bool is_turned(const kernel_t *kernel, expr_t e, int down) {
  int64_t stride;
  return e->kind == EXPR_READ && index_stride(e->args[0], down, &stride) && stride == 1 &&
         gathers_along((exprs_t){&e, 1, 1}, kernel->count - 1);
}

// As many of those as shared memory holds.
static exprs_t turned_reads(const kernel_t *kernel, int down) {
  exprs_t exprs = kernel_exprs(kernel, PART_ALL);
  exprs_t reads = {0};
  int bytes = 0;
  FERRY_FOREACH (e, exprs) {
    if (!is_turned(kernel, *e, down)) continue;
    bytes += SIDE * (SIDE + 1) * bit_width((*e)->type) / 8;
    if (bytes <= MAX_SHARED_BYTES) FERRY_PUSH(kernel->pool->arena, reads, *e);
  }
  return reads;
}

// Opens a loop over the square's points, in which neighbouring threads go along `fast`.
static void open_square(emitter_t *e, int down, int threads, const char *fast, const char *slow) {
  int across = e->kernel->count - 1;
  const char *point = open_range(e, "THREAD", if_enabled(e, (int64_t)SIDE * SIDE), threads);
  ferry_write_line(e->out, "idx %s = %s %% %d, %s = %s / %d;", fast, point, SIDE, slow, point,
                   SIDE);
  emit_bind(e, down, "(first_row + row)");
  emit_bind(e, across, "(first_column + column)");
  ferry_write_line(e->out, "if (%s < %" PRId64 " && %s < %" PRId64 ") {", e->variables[down],
                   e->kernel->extents[down], e->variables[across], e->kernel->extents[across]);
}

static void close_square(emitter_t *e, scope_t scope) {
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

static int64_t emit_body(emitter_t *e, int down, exprs_t reads, int threads) {
  const kernel_t *kernel = e->kernel;
  int across = kernel->count - 1;
  int64_t rows = ferry_ceil_div(kernel->extents[down], SIDE);
  int64_t columns = ferry_ceil_div(kernel->extents[across], SIDE);
  uint64_t others = kernel_outer_variables(kernel) & ~variable_bit(down) & ~variable_bit(across);
  int64_t workgroups = (int64_t)kernel_size(kernel, others) * rows * columns;
  if (workgroups > MAX_GPU_WORKGROUPS) return 0;

  for (size_t i = 0; i < reads.count; i++) {  // the odd length spreads a column over the banks
    ferry_write_line(e->out, "__shared__ %s square%zu[%d][%d];",
                     type_name(reads.items[i]->type, false), i, SIDE, SIDE + 1);
  }
  emit_tile_position(e, others, rows, SIDE, columns, SIDE);
  scope_t scope = e->scope;
  open_square(e, down, threads, "row", "column");
  for (size_t i = 0; i < reads.count; i++) {
    ferry_write_line(e->out, "square%zu[row][column] = %s;", i, emit_value(e, reads.items[i]).text);
  }
  close_square(e, scope);
  ferry_write_line(e->out, "__syncthreads();");
  open_square(e, down, threads, "column", "row");
  for (size_t i = 0; i < reads.count; i++) {
    emit_know(e, reads.items[i], (value_t){emit_format(e, "square%zu[row][column]", i), false});
  }
  emit_writes(e);
  close_square(e, scope);
  return workgroups;
}

int64_t emit_shared_squares(emitter_t *e, int threads) {
  const kernel_t *kernel = e->kernel;
  if (kernel->totals.count || kernel->guard || kernel->ordered || kernel->count < 2 ||
      kernel->extents[kernel->count - 1] < SHORTEST_SIDE) {
    return 0;
  }
  for (int down = kernel->count - 1; down-- > 0;) {
    exprs_t reads = turned_reads(kernel, down);
    if (reads.count && kernel->extents[down] >= SHORTEST_SIDE) {
      return emit_body(e, down, reads, threads);
    }
  }
  return 0;
}
