// A pack is a few neighbouring steps of one variable that one thread takes together, so that one
// wide access serves them all. Its lanes are an unrolled loop on scalars, in order.

#ifndef FERRY_COMPILER_GPU_PACKS_H
#define FERRY_COMPILER_GPU_PACKS_H

#include "compiler/emit/nest.h"

enum { WIDEST_PACK = 4 };

// Wherever one is used, its variable is bound to a multiple of its width.
typedef struct pack {
  int variable;
  int width;  // 1, 2 or 4
} pack_t;

// A pack for the accesses of `exprs`, or those of the kernel's writes too. Its width is 1 unless
// some of them would be wide, and none would be less coalesced.
pack_t pack_for_reads(const kernel_t *kernel, exprs_t exprs, int variable, int width);
pack_t pack_for_writes(const kernel_t *kernel, exprs_t exprs, int variable, int width);

typedef struct lanes {
  pack_t pack;
  const char *first;  // what the variable was bound to
  scope_t scope;
} lanes_t;

// Makes the wide reads among `exprs`, and opens a loop whose counter is `lane`. Nothing that
// depends on the variable may have been computed yet.
lanes_t open_lanes(emitter_t *e, pack_t pack, exprs_t exprs);
void close_lanes(emitter_t *e, lanes_t lanes);

// An array with totals for each lane, which start as in declare_totals.
totals_t declare_lane_totals(emitter_t *e, pack_t pack, bool neutral);

// A step of the reduction for each lane. `totals` may be indexed by `lane`.
void accumulate_lanes(emitter_t *e, pack_t pack, totals_t totals);

// The kernel's writes for each lane, given the outcome of its reduction if it has one.
void write_lanes(emitter_t *e, pack_t pack, totals_t totals);

#endif  // FERRY_COMPILER_GPU_PACKS_H
