// The GPU schedule for a routine's long reductions that have many results. One workgroup has too
// few threads to give each of those a tree, and with one thread each, reads would be narrow or far
// apart. So its threads go over parts of results, and leave partial totals in shared memory.

#include <inttypes.h>

#include "compiler/gpu/packs.h"
#include "compiler/gpu/schedule.h"

enum {
  FEWEST_STEPS = 32,
  THREADS_TO_A_LINE = 8,  // whose packs of f32 make up 128 bytes
};

typedef struct {
  int results;
  bool along_results;  // neighbouring threads have neighbouring results, rather than steps
  pack_t pack;         // of the same
  int parts;           // of one result; 0 if the kernel does not suit
} division_t;

static division_t divide(const kernel_t *kernel, int threads) {
  double results = kernel_size(kernel, kernel_outer_variables(kernel));
  double steps = kernel_size(kernel, kernel_reduced_variables(kernel));
  double words = results * (double)kernel->totals.count;
  if (!kernel->commutes || !words || words > MAX_EXCHANGE_WORDS || steps < FEWEST_STEPS ||
      steps > 0x1p60 || results * THREADS_TO_A_LINE <= threads) {
    return (division_t){0};
  }
  exprs_t reduction = kernel_exprs(kernel, PART_REDUCTION);
  division_t d = {.results = (int)results,
                  .along_results = !gathers_along(reduction, kernel->outer_count - 1)};
  int variable = (d.along_results ? kernel->outer_count : kernel->count) - 1;
  if (gathers_along(reduction, variable)) return (division_t){0};
  d.pack = pack_for_reads(kernel, reduction, variable, WIDEST_PACK);
  int wanted = d.along_results ? threads * d.pack.width / d.results : THREADS_TO_A_LINE;
  d.parts = power_of_two_within(
      FERRY_MIN(MAX_EXCHANGE_WORDS / (int64_t)words, (int64_t)steps / WIDEST_PACK), wanted);
  bool gains = d.along_results ? d.pack.width > 1 : d.parts > 1;
  return gains ? d : (division_t){0};
}

int count_partials(const kernel_t *kernel, int threads) {
  division_t d = divide(kernel, threads);
  return d.results * d.parts;
}

static void emit_parts(emitter_t *e, division_t d, totals_t shared, int threads) {
  const kernel_t *kernel = e->kernel;
  int results_at_once = d.along_results ? d.pack.width : 1;
  int steps_at_once = d.along_results ? 1 : d.pack.width;
  int groups = d.results / results_at_once;
  scope_t scope = e->scope;
  const char *item = open_range(e, "THREAD", if_enabled(e, (int64_t)groups * d.parts), threads);
  int across = d.along_results ? groups : d.parts;
  ferry_write_line(e->out, "idx part = %s %s %d;", item, d.along_results ? "/" : "%", across);
  ferry_write_line(e->out, "idx result = %s %s %d * %d;", item, d.along_results ? "%" : "/", across,
                   results_at_once);
  bind_digits(e, kernel_outer_variables(kernel), "result");
  totals_t totals =
      d.along_results ? declare_lane_totals(e, d.pack, true) : declare_totals(e, false, true);

  uint64_t reduced = kernel_reduced_variables(kernel);
  const char *end = emit_format(e, "%" PRId64, (int64_t)kernel_size(kernel, reduced));
  bind_digits(e, reduced,
              open_range(e, emit_format(e, "part * %d", steps_at_once), end,
                         (int64_t)d.parts * steps_at_once));
  accumulate_lanes(e, d.pack, totals);
  ferry_write_line(e->out, "}");

  open_unrolled(e, "lane", results_at_once);
  assign_totals(e, element_of(e, shared, emit_format(e, "part * %d + result + lane", d.results)),
                totals);
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

bool emit_partials(emitter_t *e, int threads) {
  division_t d = divide(e->kernel, threads);
  if (!d.parts) return false;
  totals_t shared = declare_exchange(e, d.results * d.parts);
  emit_parts(e, d, shared, threads);
  ferry_write_line(e->out, "__syncthreads();");

  const char *result = open_range(e, "THREAD", if_enabled(e, d.results), threads);
  bind_digits(e, kernel_outer_variables(e->kernel), result);
  totals_t totals = declare_totals(e, false, true);
  const char *partial = open_range(e, result, emit_format(e, "%d", d.results * d.parts), d.results);
  merge_totals(e, totals, element_of(e, shared, partial));
  ferry_write_line(e->out, "}");
  define_totals(e, EXPR_CURRENT, finish_totals(e, totals));
  emit_writes(e);
  ferry_write_line(e->out, "}");
  return true;
}
