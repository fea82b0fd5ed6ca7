// The GPU's schedules. Each writes the body of one kernel, and gives its count of workgroups.
//
// Threads cooperate through shared memory and barriers alone, so the width of a wave never matters.
// No barrier stands inside a branch, which some OpenCL compilers get wrong. No schedule uses an
// atomic, so results repeat bit for bit.

#ifndef FERRY_COMPILER_GPU_SCHEDULE_H
#define FERRY_COMPILER_GPU_SCHEDULE_H

#include "compiler/emit/nest.h"
#include "compiler/routine.h"

// HIP needs a grid of fewer than 2^32 threads.
enum { MAX_GPU_WORKGROUPS = 1 << 22, MAX_SHARED_BYTES = 16 * 1024 };

enum {
  SECTOR_BYTES = 32,       // the least that a read of global memory fetches
  AMPLE_WORKGROUPS = 128,  // about one for each multiprocessor of a large device
};

typedef struct grid {
  int threads;  // of a workgroup
  bool alone;   // the kernel is a step of a routine, which has one workgroup
} grid_t;

// Each but the last writes nothing and gives 0 if the kernel does not suit it.

// Sorts: rounds of merging in shared memory (rows.c). Longer rows than it holds have been split.
int64_t emit_shared_rows(emitter_t *e, int threads);
int64_t records_in_shared_memory(size_t wide_fields, size_t fields);  // wide ones have 64 bits

// Sums of products that reuse both factors: tiles in shared memory, and in registers (tiles.c).
int64_t emit_shared_tiles(emitter_t *e, int threads);

// Long reductions: several threads to each result, and a tree in shared memory (trees.c). As a
// step, it uses the routine's `exchange`.
int64_t emit_trees(emitter_t *e, grid_t grid);

// A step's long reductions with many results: parts of each, which meet in `exchange` (partials.c).
bool emit_partials(emitter_t *e, int threads);
int count_partials(const kernel_t *kernel, int threads);  // of each total

// Maps that transpose: squares that turn in shared memory (squares.c).
int64_t emit_shared_squares(emitter_t *e, int threads);

// Anything else: a thread to each point, with neighbouring threads on neighbouring ones (points.c).
int64_t emit_points(emitter_t *e, grid_t grid);

// The body of a routine's kernel (steps.c).
void emit_routine(ferry_writer_t *out, const routine_t *routine, int threads);

// --- What they share (setting.c) ---

// The largest that is within `limit`, though none past the first that reaches `most`; at least 1.
static inline int power_of_two_within(int64_t limit, int most) {
  int power = 1;
  while (power < most && 2 * (int64_t)power <= limit) power *= 2;
  return power;
}

// Declares the types of indices and a pointer for each binding, and reads the kernel's flag.
// `routine` is NULL unless the kernel is one of its steps.
void emit_setting(emitter_t *e, const routine_t *routine);

// `count`, or 0 if the kernel's flag is clear. With that, it skips its work but takes no branch.
const char *if_enabled(emitter_t *e, int64_t count);

// An array of totals in a routine's shared memory, `exchange`, which its steps use in turn.
enum { MAX_EXCHANGE_WORDS = MAX_SHARED_BYTES / sizeof(uint64_t) };
totals_t declare_exchange(emitter_t *e, int length);

// Opens a loop whose counter is a constant in each copy, so that arrays stay in registers.
void open_unrolled(emitter_t *e, const char *counter, int count);

// Gives each workgroup a tile: declares `first_row` and `first_column`, and binds
// `batch_variables`. There are `rows` by `columns` tiles in a batch.
void emit_tile_position(emitter_t *e, uint64_t batch_variables, int64_t rows, int height,
                        int64_t columns, int width);

#endif  // FERRY_COMPILER_GPU_SCHEDULE_H
