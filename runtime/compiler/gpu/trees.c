// The GPU schedule for long reductions. A workgroup takes a few results, and gives each of them
// several threads; those reduce a part each, and then merge their parts in shared memory.

#include <inttypes.h>

#include "compiler/gpu/packs.h"
#include "compiler/gpu/schedule.h"

enum {
  FEWEST_STEPS = 16,
  FEWEST_PACKED_STEPS = 32,
  COALESCED_THREADS = 32,  // neighbours whose reads fill whole memory transactions
  AMPLE_THREADS = 65536,   // that keep any device busy
};

// How a workgroup's threads are laid over results and steps.
typedef struct {
  bool along_results;  // neighbouring threads have neighbouring results, rather than steps
  pack_t pack;         // of the same
  int parts;           // threads of one result
  int share;           // results of one workgroup
} layout_t;

static int64_t count_results(const kernel_t *kernel) {
  return (int64_t)kernel_size(kernel, kernel_outer_variables(kernel));
}

static int64_t count_steps(const kernel_t *kernel) {
  return (int64_t)kernel_size(kernel, kernel_reduced_variables(kernel));
}

static bool fits(const kernel_t *kernel, int copies) {
  return kernel->totals.count * sizeof(int64_t) * copies <= MAX_SHARED_BYTES;
}

// The results of a workgroup that reads across them. With few results, as of a vector times a
// matrix, it takes as little as a sector of each row, so that there are more workgroups.
static int columns_to_share(const kernel_t *kernel) {
  int64_t results = count_results(kernel);
  int narrowest =
      FERRY_MAX(SECTOR_BYTES * 8 / bit_width(kernel->totals.items[0].input->type), WIDEST_PACK);
  int wanted = power_of_two_within(results / AMPLE_WORKGROUPS, COALESCED_THREADS);
  return power_of_two_within(2 * results - 1, FERRY_MAX(wanted, narrowest));
}

// Neighbouring threads go along whichever of the two is next to each other in memory.
static layout_t choose_layout(const kernel_t *kernel, grid_t grid) {
  int64_t results = count_results(kernel);
  int64_t steps = count_steps(kernel);
  exprs_t reduction = kernel_exprs(kernel, PART_REDUCTION);
  layout_t layout = {.along_results = results > 1 && gathers_along(reduction, kernel->count - 1) &&
                                      !gathers_along(reduction, kernel->outer_count - 1),
                     .pack = {kernel->count - 1, 1}};
  int most_parts = grid.threads;
  if (grid.alone) {
    most_parts /= power_of_two_within(2 * results - 1, grid.threads);
  } else if (layout.along_results) {
    most_parts /= columns_to_share(kernel);
  }
  if (!layout.along_results && steps >= FEWEST_PACKED_STEPS) {
    layout.pack = pack_for_reads(kernel, reduction, kernel->count - 1, WIDEST_PACK);
  }
  layout.parts = power_of_two_within(steps / FERRY_MAX(layout.pack.width, 2), most_parts);
  layout.share = grid.threads / layout.parts;
  if (layout.along_results && !grid.alone && layout.share >= WIDEST_PACK &&
      steps >= (int64_t)WIDEST_PACK * layout.parts && fits(kernel, WIDEST_PACK * grid.threads)) {
    layout.pack = pack_for_reads(kernel, reduction, kernel->outer_count - 1, WIDEST_PACK);
  }
  return layout;
}

// Of the 2 * `left` parts that remain, the upper half hands its totals to the lower half.
static void emit_round(emitter_t *e, totals_t own, totals_t shared, const char *left, int stride) {
  ferry_write_line(e->out, "if (part >= %s && part < 2 * %s) {", left, left);
  assign_totals(e, element_of(e, shared, "THREAD"), own);
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "__syncthreads();");
  ferry_write_line(e->out, "if (part < %s) {", left);
  merge_totals(e, own, element_of(e, shared, emit_format(e, "THREAD + %s * %d", left, stride)));
  ferry_write_line(e->out, "}");
}

// Each thread takes every `parts`th step of its result, or pack of steps.
static void reduce_steps(emitter_t *e, layout_t layout, totals_t own) {
  int width = layout.pack.width;
  scope_t scope = e->scope;
  emit_invariants(e, kernel_exprs(e->kernel, PART_REDUCTION));
  bind_digits(e, kernel_reduced_variables(e->kernel),
              open_range(e, emit_format(e, "part * %d", width),
                         if_enabled(e, count_steps(e->kernel)), (int64_t)layout.parts * width));
  if (width > 1) accumulate_lanes(e, layout.pack, own);
  if (width == 1) accumulate(e, own, 1);
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

// Each thread takes a pack of results, over fewer steps. Shared memory then holds rows of partial
// totals, of which each thread will find its own result's at THREAD and every workgroup's size on.
static void reduce_packed_results(emitter_t *e, layout_t layout, totals_t shared) {
  pack_t pack = layout.pack;
  int across = layout.share / pack.width;
  scope_t scope = e->scope;
  bind_digits(
      e, kernel_outer_variables(e->kernel),
      emit_format(e, "(idx)WORKGROUP * %d + THREAD %% %d * %d", layout.share, across, pack.width));
  totals_t totals = declare_lane_totals(e, pack, true);
  bind_digits(
      e, kernel_reduced_variables(e->kernel),
      open_range(e, emit_format(e, "THREAD / %d", across), if_enabled(e, count_steps(e->kernel)),
                 (int64_t)layout.parts * pack.width));
  accumulate_lanes(e, pack, totals);
  ferry_write_line(e->out, "}");
  open_unrolled(e, "lane", pack.width);
  assign_totals(e, element_of(e, shared, emit_format(e, "THREAD * %d + lane", pack.width)), totals);
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "__syncthreads();");
  emit_leave(e, scope);
}

int64_t emit_trees(emitter_t *e, grid_t grid) {
  const kernel_t *kernel = e->kernel;
  double steps = kernel_size(kernel, kernel_reduced_variables(kernel));
  if (!kernel->commutes || steps < FEWEST_STEPS || steps > 0x1p60 || !fits(kernel, grid.threads)) {
    return 0;
  }
  layout_t layout = choose_layout(kernel, grid);
  bool along_results = layout.along_results;
  int parts = layout.parts;
  int share = layout.share;
  int64_t results = count_results(kernel);
  int64_t workgroups = ferry_ceil_div(results, share);
  if (parts == 1 || (along_results && results >= AMPLE_THREADS) ||
      workgroups > MAX_GPU_WORKGROUPS) {
    return 0;
  }

  int copies = along_results ? layout.pack.width : 1;
  totals_t shared = grid.alone ? declare_exchange(e, grid.threads)
                               : declare_array(e, "__shared__ ", false, copies * grid.threads);
  if (copies > 1) reduce_packed_results(e, layout, shared);
  ferry_write_line(e->out, "idx part = THREAD %s %d;", along_results ? "/" : "%",
                   along_results ? share : parts);
  ferry_write_line(e->out, "idx result = (idx)WORKGROUP * %d + THREAD %s %d;", share,
                   along_results ? "%" : "/", along_results ? share : parts);
  bind_digits(e, kernel_outer_variables(kernel), "result");  // a result past the end wraps around
  totals_t own = declare_totals(e, false, true);
  if (copies == 1) reduce_steps(e, layout, own);
  for (int i = 0; copies > 1 && i < copies; i++) {
    merge_totals(e, own, element_of(e, shared, emit_format(e, "THREAD + %d", i * grid.threads)));
  }

  // A step's rounds are written out, since PoCL cannot nest loops that hold barriers.
  int stride = along_results ? share : 1;
  for (int left = parts / 2; grid.alone && left > 0; left /= 2) {
    emit_round(e, own, shared, emit_format(e, "%d", left), stride);
  }
  if (!grid.alone) {
    ferry_write_line(e->out, "for (idx left = %s; left > 0; left /= 2) {",
                     if_enabled(e, parts / 2));
    emit_round(e, own, shared, "left", stride);
    ferry_write_line(e->out, "}");
  }

  ferry_write_line(e->out, "if (part == 0 && result < %s) {", if_enabled(e, results));
  define_totals(e, EXPR_CURRENT, finish_totals(e, own));
  emit_writes(e);
  ferry_write_line(e->out, "}");
  return workgroups;
}
