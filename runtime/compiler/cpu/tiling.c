// Chooses a product's tile, and then its blocks, by their estimated cycles.

#include "compiler/cpu/tiling.h"

#include <math.h>

enum {
  MAX_VECTORS = 4,
  MAX_GROUP = 32,
  MOST_BLOCK_ROWS = 1024,
  STRIP_TILES = 16,  // that are copied together, so that each read is of whole lines
  CALL_CYCLES = 40,  // to start and finish a tile
  RUN_CYCLES = 12,   // to start on a run of memory that is far from the last
};

bool packs_transposed(const kernel_t *kernel, const tile_plan_t *plan, int lanes) {
  exprs_t exprs = exprs_of(plan->packed);
  int last = kernel->count - 1;
  return gathers_along(exprs, plan->column_variable) && !gathers_along(exprs, last) &&
         kernel->extents[last] >= lanes;
}

// The variable along which to copy the direct factor into strips, or -1 to read it where it is.
// A copy pays if several panels use it, and it saves arithmetic or a cache line for each step.
static int choose_strips(const kernel_t *kernel, const tile_plan_t *plan, int lanes) {
  exprs_t exprs = exprs_of(plan->direct);
  int last = kernel->count - 1;
  if (kernel->extents[plan->column_variable] <= 2LL * MAX_VECTORS * lanes) return -1;
  if (!gathers_along(exprs, last)) {
    return plan->direct->kind != EXPR_READ && kernel->extents[last] >= lanes ? last : -1;
  }
  int row = __builtin_ctzll(plan->row_variables);
  return plan->row_variables == variable_bit(row) && !gathers_along(exprs, row) ? row : -1;
}

// For one vector of a panel.
static double packing_cycles(const kernel_t *kernel, const tile_plan_t *plan, int lanes) {
  int active = (int)FERRY_MIN(kernel->extents[plan->column_variable], lanes);
  return packs_transposed(kernel, plan, lanes)
             ? 8
             : 1 + exprs_cost(exprs_of(plan->packed), plan->column_variable, active);
}

// Whether each step of a tile reads another line of a direct factor that is too large to be cached.
static bool strays(const kernel_t *kernel, const tile_plan_t *plan) {
  enum { CACHED_ELEMENTS = 1 << 17 };
  return plan->strips_along < 0 && gathers_along(exprs_of(plan->direct), kernel->count - 1) &&
         plan->direct->kind == EXPR_READ && plan->direct->args[0]->high >= CACHED_ELEMENTS &&
         __builtin_popcountll(kernel_reduced_variables(kernel)) == 1;
}

static double tile_cycles(const kernel_t *kernel, const tile_plan_t *plan, int lanes) {
  int64_t columns = kernel->extents[plan->column_variable];
  double rows = kernel_size(kernel, plan->row_variables);
  double depth = kernel_size(kernel, kernel_reduced_variables(kernel));
  double batches = kernel_size(kernel, kernel_outer_variables(kernel)) / rows / (double)columns;
  double vectors = (double)ferry_ceil_div(columns, lanes);
  int active = (int)FERRY_MIN(columns, lanes);

  // Two multiplications and two loads a cycle, four cycles of latency, and a little for each load.
  double row_loads = plan->strips_along < 0 ? 2 * exprs_cost(exprs_of(plan->direct), -1, 1) : 1;
  double loads = plan->vectors + plan->rows * row_loads;
  double step = fmax(fmax(plan->rows * plan->vectors, loads) / 2, 4) + loads / 8;
  if (strays(kernel, plan)) step += RUN_CYCLES;
  double tiles = ceil(rows / plan->rows) * ceil(vectors / plan->vectors);
  return batches * (tiles * (depth * step + CALL_CYCLES) +
                    depth * vectors * packing_cycles(kernel, plan, lanes) +
                    rows * vectors * writes_cost(kernel, plan->column_variable, active));
}

tile_plan_t plan_tiles(const kernel_t *kernel, const machine_t *machine, int lanes) {
  tile_plan_t best = {.cycles = INFINITY};
  expr_t factors[2];
  if (!kernel_sums_products(kernel, &factors[0], &factors[1])) return best;
  int registers =
      machine->register_count /
      (int)ferry_ceil_div(lanes * bit_width(factors[0]->type) / 8, machine->register_bytes);
  for (int v = kernel->outer_count; v-- > 0;) {
    int side = (factors[1]->variables & variable_bit(v)) != 0;
    tile_plan_t plan = {.column_variable = v, .packed = factors[side], .direct = factors[!side]};
    uint64_t outer = kernel_outer_variables(kernel);
    plan.row_variables = outer & plan.direct->variables & ~plan.packed->variables;
    if (!plan.row_variables ||
        !(plan.packed->variables & ~plan.direct->variables & variable_bit(v))) {
      continue;
    }
    plan.strips_along = choose_strips(kernel, &plan, lanes);
    for (plan.vectors = 1; plan.vectors <= MAX_VECTORS; plan.vectors++) {
      int most = FERRY_MIN((registers - 1) / plan.vectors - 1, MAX_TILE_ROWS);
      if (plan.strips_along >= 0 && plan.strips_along < kernel->outer_count)
        most = FERRY_MIN(most, lanes);
      for (plan.rows = 2; plan.rows <= most; plan.rows++) {
        plan.cycles = tile_cycles(kernel, &plan, lanes);
        if (plan.cycles < best.cycles) best = plan;
      }
    }
  }
  return best;
}

// --- Blocks ---

// Replaces the row variables by the digits of one, so that a tile can span an image's rows.
static void merge_rows(kernel_t *kernel, tiling_t *t) {
  expr_t digits[MAX_VARIABLES] = {0};
  expr_t position = expr_variable(kernel->pool, t->row_variable, t->rows);
  for (int v = kernel->outer_count; v-- > 0;) {
    if (!(t->plan.row_variables & variable_bit(v))) continue;
    digits[v] = index_remainder(position, kernel->extents[v]);
    position = index_quotient(position, kernel->extents[v]);
    if (t->plan.strips_along == v) t->plan.strips_along = t->row_variable;
  }
  rewriter_t substitution = expr_substitution(kernel->pool, digits);
  kernel_rewrite(kernel, &substitution);
  t->plan.direct = expr_rewrite(&substitution, t->plan.direct);
}

// Equal blocks of `extent`, each a multiple of `step`, and no longer than `most` if that allows.
static int64_t block_length(int64_t extent, int64_t most, int64_t step) {
  int64_t blocks = ferry_ceil_div(extent, FERRY_MAX(most, 1));
  return ferry_round_up(ferry_ceil_div(extent, blocks), step);
}

// Tensors that the epilogue writes or reads, element for element.
static double count_streams(const kernel_t *kernel, const tiling_t *t) {
  uint64_t both = variable_bit(t->row_variable) | variable_bit(t->plan.column_variable);
  double streams = (double)kernel->writes.count;
  exprs_t exprs = kernel_exprs(kernel, PART_STORES);
  FERRY_FOREACH (e, exprs) streams += (*e)->kind == EXPR_READ && ((*e)->variables & both) == both;
  return streams;
}

// What each group after the first pays again, for each row: to fetch it or to copy it, and to find
// its results.
static double row_cycles(const kernel_t *kernel, const machine_t *machine, const tiling_t *t,
                         int lanes) {
  double steps = (double)(t->depth * t->inner_depth);
  bool cached = t->row_block * t->depth * t->element_bytes <= machine->group_bytes * 2;
  double cycles = steps / lanes * (cached ? 0.25 : 1.5);
  if (t->plan.strips_along >= 0) {
    cycles +=
        steps / lanes * (2 + exprs_cost(exprs_of(t->plan.direct), t->plan.strips_along, lanes));
  }
  double streams = count_streams(kernel, t);
  bool far = streams * (double)(t->batches * t->rows * t->columns * t->element_bytes) >
             (double)machine->group_bytes * 4;
  return cycles + (far ? streams * RUN_CYCLES : 0);
}

static double blocked_cycles(const kernel_t *kernel, const machine_t *machine, const tiling_t *t,
                             int lanes) {
  double steps = (double)(t->depth * t->inner_depth);
  double vectors = (double)ferry_ceil_div(t->columns, lanes);
  double pauses = (double)ferry_ceil_div(t->depth, t->depth_block) - 1;
  double tiles =
      (double)(ferry_ceil_div(t->rows, t->plan.rows) * ferry_ceil_div(t->columns, t->width));
  double runs = packs_transposed(kernel, &t->plan, lanes) ? (double)t->columns * (pauses + 1)
                                                          : steps * (double)t->groups;
  double packing = steps * vectors * packing_cycles(kernel, &t->plan, lanes);
  double extra = (double)(t->row_blocks - 1) * packing + (double)t->row_blocks * runs * RUN_CYCLES +
                 pauses * tiles * CALL_CYCLES * 2 +
                 (double)((t->groups - 1) * t->rows) * row_cycles(kernel, machine, t, lanes);

  // The other threads wait for the last unit, and one that has no equal holds them up for longer.
  int64_t units = FERRY_MIN(t->batches * t->row_blocks * t->groups, workgroups_for(t->plan.cycles));
  double evenness =
      (double)(t->row_blocks * t->row_block * t->groups * t->group) /
      (double)(ferry_round_up(t->rows, t->plan.rows) * ferry_ceil_div(t->columns, t->width));
  double idle = (1 + (double)(units % 2) + (evenness - 1) * 2) / (double)units;
  return (t->plan.cycles + (double)t->batches * extra) * (1 + idle);
}

static void choose_blocks(const kernel_t *kernel, const machine_t *machine, tiling_t *best,
                          int lanes) {
  tiling_t t = *best;
  double fewest = INFINITY;
  int64_t panels = ferry_ceil_div(t.columns, t.width);
  for (int64_t group = 1; group <= FERRY_MIN(panels, MAX_GROUP); group++) {
    int64_t fitting = machine->group_bytes / (group * t.width * t.element_bytes * t.inner_depth);
    if (group > 1 && fitting < 1) break;
    t.group = group;
    t.groups = ferry_ceil_div(panels, group);
    t.depth_block =
        FERRY_MIN(block_length(t.depth, fitting, t.inner_depth == 1 ? lanes : 1), t.depth);
    for (int64_t blocks = ferry_ceil_div(t.rows, MOST_BLOCK_ROWS);; blocks *= 2) {
      t.row_block = ferry_round_up(ferry_ceil_div(t.rows, blocks), t.plan.rows);
      t.row_blocks = ferry_ceil_div(t.rows, t.row_block);
      double cycles = blocked_cycles(kernel, machine, &t, lanes);
      if (cycles < fewest) {
        fewest = cycles;
        *best = t;
      }
      if (t.row_block <= 2LL * t.plan.rows) break;
    }
  }
}

tiling_t choose_tiling(kernel_t *kernel, const machine_t *machine, tile_plan_t plan, int lanes) {
  tiling_t t = {
      .plan = plan,
      .type = type_name(plan.packed->type, true),
      .element_bytes = bit_width(plan.packed->type) / 8,
      .row_variable = kernel->count,
      .batch_variables = kernel_outer_variables(kernel) & ~plan.row_variables &
                         ~variable_bit(plan.column_variable),
      .rows = (int64_t)kernel_size(kernel, plan.row_variables),
      .columns = kernel->extents[plan.column_variable],
      .depth = kernel->extents[kernel->outer_count],
      .inner_depth = (int64_t)kernel_size(kernel, inner_variables(kernel)),
      .width = (int64_t)plan.vectors * lanes,
  };
  t.batches = (int64_t)kernel_size(kernel, t.batch_variables);
  merge_rows(kernel, &t);
  if (t.plan.strips_along >= 0) {
    t.strip_rows = (int64_t)plan.rows * (t.plan.strips_along == t.row_variable ? STRIP_TILES : 1);
  }
  choose_blocks(kernel, machine, &t, lanes);
  return t;
}
