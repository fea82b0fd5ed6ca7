// The GPU schedule for matrix products and convolutions.
//
// A workgroup computes a tile of the result. It brings a slab of each factor into shared memory,
// and each thread multiplies a few rows of one by a few columns of the other, in registers. The
// factors are arbitrary expressions, so a convolution's windows are gathered on the way in.

#include <inttypes.h>

#include "compiler/gpu/packs.h"
#include "compiler/gpu/schedule.h"

enum {
  THREADS_ACROSS = 16,  // of a workgroup, along the columns
  MOST_PER_THREAD = 4,  // rows or columns
  FEWEST_ROWS = 4,      // with fewer rows or columns there is too little to reuse
  SLAB_DEPTH_BYTES = 64,
};

// The rows and their factor, or the columns and theirs.
typedef struct {
  const char *name;
  expr_t factor;
  uint64_t variables;  // those that only this factor uses
  int64_t count;
  int threads;
  int per_thread;
  bool adjacent;  // a thread's own are neighbours, rather than `threads` apart
} side_t;

static int tile_length(const side_t *side) { return side->threads * side->per_thread; }

static int64_t tile_count(const side_t *side) {
  return ferry_ceil_div(side->count, tile_length(side));
}

static side_t make_side(const kernel_t *kernel, const char *name, expr_t factor, expr_t other,
                        int threads) {
  side_t side = {
      name, factor,  kernel_outer_variables(kernel) & factor->variables & ~other->variables,
      0,    threads, 1,
      true};
  side.count = (int64_t)kernel_size(kernel, side.variables);
  while (side.per_thread < MOST_PER_THREAD && tile_length(&side) < side.count) side.per_thread *= 2;
  return side;
}

static int last_of(uint64_t variables) { return 63 - __builtin_clzll(variables); }

// Fills a side's slab. Positions past either end wrap around, and past the depth's they count as 0.
static void emit_slab(emitter_t *e, const side_t *side, int depth, int threads) {
  const kernel_t *kernel = e->kernel;
  int length = tile_length(side);
  exprs_t exprs = exprs_of(side->factor);
  bool along_depth = gathers_along(exprs, last_of(side->variables));
  pack_t pack = pack_for_reads(
      kernel, exprs, along_depth ? kernel->count - 1 : last_of(side->variables), WIDEST_PACK);
  scope_t scope = e->scope;
  const char *index =
      open_range(e, emit_format(e, "THREAD * %d", pack.width), emit_format(e, "%d", depth * length),
                 (int64_t)threads * pack.width);
  ferry_write_line(e->out, "idx k = %s %s %d;", index, along_depth ? "%" : "/",
                   along_depth ? depth : length);
  ferry_write_line(e->out, "idx at = %s %s %d;", index, along_depth ? "/" : "%",
                   along_depth ? depth : length);
  bind_digits(e, side->variables, emit_format(e, "first_%s + at", side->name));
  bind_digits(e, kernel_reduced_variables(kernel), "depth + k");
  lanes_t lanes = open_lanes(e, pack, exprs);
  const char *factor = emit_value(e, side->factor).text;
  ferry_write_line(e->out, "%s_slab%s = depth + k < %" PRId64 " ? %s : 0;", side->name,
                   along_depth ? "[k + lane][at]" : "[k][at + lane]",
                   (int64_t)kernel_size(kernel, kernel_reduced_variables(kernel)), factor);
  close_lanes(e, lanes);
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

// Opens the loop over a thread's own rows or columns, `step` at a time.
static void open_own(emitter_t *e, const side_t *side, int step) {
  const char *name = side->name;
  open_unrolled(e, name, side->per_thread / step);
  if (side->adjacent) {
    ferry_write_line(e->out, "idx %s_at = own_%s * %d + %s * %d;", name, name, side->per_thread,
                     name, step);
  } else {
    ferry_write_line(e->out, "idx %s_at = own_%s + %s * %d;", name, name, name, side->threads);
  }
}

static void open_own_tile(emitter_t *e, const side_t *sides, int columns_at_a_time) {
  open_own(e, &sides[0], 1);
  open_own(e, &sides[1], columns_at_a_time);
}

static void close_own_tile(emitter_t *e) {
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "}");
}

static void emit_results(emitter_t *e, const side_t *sides, pack_t pack) {
  open_own_tile(e, sides, pack.width);
  ferry_write_line(e->out,
                   "if (first_row + row_at < %s && first_column + column_at < %" PRId64 ") {",
                   if_enabled(e, sides[0].count), sides[1].count);
  bind_digits(e, sides[0].variables, "first_row + row_at");
  bind_digits(e, sides[1].variables, "first_column + column_at");
  if (pack.width > 1) {
    write_lanes(e, pack, (totals_t){"totals", "[row][lane]", false});
  } else {
    define_totals(e, EXPR_CURRENT, (totals_t){"totals", "[row][column]", false});
    emit_writes(e);
  }
  ferry_write_line(e->out, "}");
  close_own_tile(e);
}

static void emit_products(emitter_t *e, const side_t *sides, int threads) {
  const kernel_t *kernel = e->kernel;
  const char *type = type_name(sides[0].factor->type, false);
  int depth = SLAB_DEPTH_BYTES * 8 / bit_width(sides[0].factor->type);
  // Aligned, so that a thread's adjacent values are one read; padded, to spread a column over
  // banks.
  for (int i = 0; i < 2; i++) {
    ferry_write_line(e->out, "__shared__ %s %s_slab[%d][%d] __attribute__((aligned(16)));", type,
                     sides[i].name, depth, tile_length(&sides[i]) + WIDEST_PACK);
  }
  ferry_write_line(e->out, "idx own_row = THREAD / %d, own_column = THREAD %% %d;", THREADS_ACROSS,
                   THREADS_ACROSS);

  const char *initial = emit_value(e, kernel->totals.items[0].initial).text;
  ferry_write_line(e->out, "%s totals_0[%d][%d];", type, sides[0].per_thread, sides[1].per_thread);
  open_own_tile(e, sides, 1);
  ferry_write_line(e->out, "totals_0[row][column] = %s;", initial);
  close_own_tile(e);

  ferry_write_line(e->out, "for (idx depth = 0; depth < %s; depth += %d) {",
                   if_enabled(e, (int64_t)kernel_size(kernel, kernel_reduced_variables(kernel))),
                   depth);
  for (int i = 0; i < 2; i++) emit_slab(e, &sides[i], depth, threads);
  ferry_write_line(e->out, "__syncthreads();");
  ferry_write_line(e->out, "for (int k = 0; k < %d; k++) {", depth);
  open_own_tile(e, sides, 1);
  ferry_write_line(e->out,
                   "totals_0[row][column] = mul_add_%s(row_slab[k][row_at], "
                   "column_slab[k][column_at], totals_0[row][column]);",
                   type);
  close_own_tile(e);
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "__syncthreads();");
  ferry_write_line(e->out, "}");
}

int64_t emit_shared_tiles(emitter_t *e, int threads) {
  const kernel_t *kernel = e->kernel;
  expr_t left;
  expr_t right;
  if (!kernel_sums_products(kernel, &left, &right) || kernel_size(kernel, ~0ULL) > 0x1p60) return 0;
  // The columns have the later variable, along which the result is contiguous.
  uint64_t outer = kernel_outer_variables(kernel);
  bool swapped =
      (left->variables & ~right->variables & outer) > (right->variables & ~left->variables & outer);
  side_t sides[] = {
      make_side(kernel, "row", swapped ? right : left, swapped ? left : right,
                threads / THREADS_ACROSS),
      make_side(kernel, "column", swapped ? left : right, swapped ? right : left, THREADS_ACROSS),
  };
  if (sides[0].count < FEWEST_ROWS || sides[1].count < FEWEST_ROWS) return 0;

  // A small product needs more workgroups more than it needs reuse.
  uint64_t batch_variables = outer & ~sides[0].variables & ~sides[1].variables;
  int64_t batches = (int64_t)kernel_size(kernel, batch_variables);
  for (int i = 0;
       i < 2 && batches * tile_count(&sides[0]) * tile_count(&sides[1]) < AMPLE_WORKGROUPS; i++) {
    sides[i].per_thread = FERRY_MIN(sides[i].per_thread, MOST_PER_THREAD / 2);
  }
  int64_t workgroups = batches * tile_count(&sides[0]) * tile_count(&sides[1]);
  if (workgroups > MAX_GPU_WORKGROUPS) return 0;

  // Adjacent columns would spread a warp's writes, unless each thread's are one.
  pack_t pack = pack_for_writes(kernel, kernel_exprs(kernel, PART_STORES),
                                last_of(sides[1].variables), sides[1].per_thread);
  sides[1].adjacent = pack.width > 1;
  emit_tile_position(e, batch_variables, tile_count(&sides[0]), tile_length(&sides[0]),
                     tile_count(&sides[1]), tile_length(&sides[1]));
  emit_products(e, sides, threads);
  emit_results(e, sides, pack);
  return workgroups;
}
