// A fiber runs one thread after another until one stops at a barrier, and then the next fiber takes
// over. So a kernel with no barrier is a plain loop, and one with barriers has a fiber a thread.

#include "core/grid.h"

#include <string.h>

#include "base/thread.h"
#include "core/fiber.h"
#include "core/memory.h"
#include "core/settings.h"

// Visits every number below `count` once, by a stride that shares no factor with it.
typedef struct {
  unsigned count, position, stride;
} order_t;

static standin_fiber_t *fibers[STANDIN_MAX_THREADS];
static uint64_t random_state;

// The workgroup that is running.
static struct {
  const standin_grid_t *grid;
  standin_registers_t *registers;
  order_t order;
  unsigned started, finished;  // threads
  unsigned used;               // fibers
  unsigned unresumed;          // fibers that have yet to leave the barrier before
  const int *barrier;          // where threads are waiting, if any are
} group;

static standin_assignment_t assignments[64];
static size_t assignment_count;

static unsigned common_factor(unsigned a, unsigned b) { return b ? common_factor(b, a % b) : a; }

// Plain ascending and descending orders are the ones that best expose a race between neighbours.
static order_t choose_order(unsigned count) {
  switch (standin_random(&random_state, 4)) {
    case 0:
      return (order_t){count, count - 1, 1};
    case 1:
      return (order_t){count, 0, count - 1};
  }
  unsigned stride = 1 + standin_random(&random_state, count);
  while (common_factor(count, stride) != 1) stride--;
  return (order_t){count, standin_random(&random_state, count), stride};
}

static unsigned next(order_t *order) {
  order->position += order->stride;
  if (order->position >= order->count) order->position -= order->count;
  return order->position;
}

static void run_threads(void);

// NULL once the workgroup has ended.
static standin_fiber_t *next_fiber(void) {
  if (group.started < group.grid->threads) {
    if (!fibers[group.used]) fibers[group.used] = standin_fiber_create(run_threads);
    return fibers[group.used++];
  }
  if (group.unresumed == 0) {
    if (!group.barrier) return NULL;
    standin_require(group.finished == 0,
                    "a divergent barrier in the kernel %s: %u threads never reach line %d",
                    group.grid->entry->name, group.finished, *group.barrier);
    group.barrier = NULL;
    group.order = choose_order(group.used);
    group.unresumed = group.used;
  }
  group.unresumed--;
  return fibers[next(&group.order)];
}

static void run_threads(void) {
  for (;; standin_fiber_switch(next_fiber())) {
    while (group.started < group.grid->threads) {
      group.started++;
      group.registers->thread.x = next(&group.order);
      group.grid->entry->call(group.grid->entry->entry, group.grid->arguments);
      group.finished++;
    }
  }
}

static void wait_at_barrier(const int *site) {
  standin_require(!group.barrier || group.barrier == site,
                  "divergent barriers in the kernel %s: threads wait at lines %d and %d",
                  group.grid->entry->name, *group.barrier, *site);
  group.barrier = site;
  unsigned thread = group.registers->thread.x;
  standin_fiber_switch(next_fiber());
  group.registers->thread.x = thread;
}

static void set_condition(unsigned long long handle, unsigned value) {
  standin_assignment_t made = {handle, value, group.registers->group.x, group.registers->thread.x};
  size_t i = 0;
  while (i < assignment_count && assignments[i].handle != handle) i++;
  if (i == assignment_count) {
    standin_require(++assignment_count <= FERRY_COUNT_OF(assignments),
                    "the kernel %s sets too many conditional handles", group.grid->entry->name);
  } else {
    standin_require(assignments[i].group == made.group && assignments[i].thread == made.thread,
                    "two threads of the kernel %s set one conditional handle",
                    group.grid->entry->name);
  }
  assignments[i] = made;
}

bool standin_grid_take_assignment(standin_assignment_t *out_assignment) {
  if (assignment_count == 0) return false;
  *out_assignment = assignments[--assignment_count];
  return true;
}

static void run_group(const standin_grid_t *grid) {
  const standin_entry_t *entry = grid->entry;
  if (entry->shared) memset(entry->shared, STANDIN_POISON, entry->shared_end - entry->shared);
  group.order = choose_order(grid->threads);
  group.started = group.finished = group.used = 0;
  standin_fiber_switch(next_fiber());
}

// The device's clock is nothing like the host's. It starts far away, gains 200 parts in a million,
// and is coarse: CUDA's moves 32 ns at a time, and HIP's counts at 25 MHz.
static unsigned long long read_clock(void) {
  enum { GAIN_PERIOD = 5000, CUDA_STEP_NS = 32, HIP_TICK_NS = 40 };
  const uint64_t origin = UINT64_C(1) << 63;
  uint64_t ns = ferry_now_ns();
  ns += ns / GAIN_PERIOD;
  bool is_hip = strncmp(standin_settings()->architecture, "gfx", strlen("gfx")) == 0;
  return origin + (is_hip ? ns / HIP_TICK_NS : ns - ns % CUDA_STEP_NS);
}

void standin_grid_run(const void *context) {
  const standin_grid_t *grid = group.grid = context;
  group.registers = grid->entry->registers;
  *group.registers = (standin_registers_t){.group_size = {grid->threads, 1, 1},
                                           .grid_size = {grid->groups, 1, 1},
                                           .barrier = wait_at_barrier,
                                           .set_condition = set_condition,
                                           .read_clock = read_clock};
  order_t order = choose_order(grid->groups);
  for (unsigned i = 0; i < grid->groups; i++) {
    group.registers->group.x = next(&order);
    run_group(grid);
  }
}
