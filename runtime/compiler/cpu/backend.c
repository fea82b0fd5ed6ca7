// The CPU back end: chooses each kernel's schedule, and shares the kernels among a few files that
// can be built at once.

#include <string.h>

#include "compiler/cpu/schedule.h"
#include "compiler/cpu/toolchain.h"

// The text of the headers in prelude/, which the build embeds.
extern const char cpu_prelude[];

// Starting the C compiler and reading the prelude take as long as building about this much.
enum { BYTES_PER_LIBRARY = 12000, MAX_LIBRARIES = 8, FEWEST_LANES = 4, MOST_LANES = 16 };

// A register's worth of the widest data. Indices do not count, since they are seldom vectors.
static int count_lanes(const machine_t *machine, const kernel_t *kernel) {
  bool wide = false;
  FERRY_FOREACH (binding, kernel->bindings) wide |= bit_width(binding->type) == 64;
  FERRY_FOREACH (total, kernel->totals) wide |= bit_width(total->input->type) == 64;
  exprs_t exprs = kernel_exprs(kernel, PART_ALL);
  FERRY_FOREACH (e, exprs) wide |= (*e)->type == FERRY_F64 || (*e)->type == FERRY_U64;
  return FERRY_MAX(machine->register_bytes / (wide ? 8 : 4), FEWEST_LANES);
}

static launch_t emit_best_schedule(emitter_t *e, const machine_t *machine) {
  if (e->kernel->less) return emit_sort(e);
  loop_plan_t loops = plan_loops(e->kernel, e->lanes);
  tile_plan_t tiles = plan_tiles(e->kernel, machine, e->lanes);
  if (tiles.cycles < loops.cycles) return emit_tiles(e, machine, tiles);
  square_plan_t squares = plan_squares(e->kernel, e->lanes);
  if (squares.read_along >= 0) return emit_squares(e, squares, loops.cycles);
  return suits_sweeps(e->kernel, loops.lanes_along) ? emit_sweeps(e, loops) : emit_loops(e, loops);
}

// Writes the function SYMBOL(suffix), and its helpers.
static launch_t emit_function(ferry_writer_t *out, const machine_t *machine, const kernel_t *kernel,
                              int lanes, const char *suffix) {
  ferry_write(out, "#define KERNEL SYMBOL(%s)\n#define OWN(name) SYMBOL(%s_##name)\n", suffix,
              suffix);
  emitter_t e = emitter_new(out, kernel, lanes);
  launch_t launch = emit_best_schedule(&e, machine);
  ferry_write(out, "#undef KERNEL\n#undef OWN\n");
  return launch;
}

static kernel_source_t write_kernel(const ferry_target_t *target, const kernel_t *kernel) {
  const machine_t *machine = machine_find(target->architecture);
  ferry_writer_t out = {.arena = kernel->pool->arena};
  int lanes = count_lanes(machine, kernel);
  launch_t launch = emit_function(&out, machine, kernel, lanes, "");
  return (kernel_source_t){out.text, lanes, (uint32_t)launch.workgroups,
                           (uint64_t)launch.scratch_bytes, .needs_f64 = false};
}

// Each step is a function, which the C compiler inlines.
static kernel_source_t write_routine(const ferry_target_t *target, const routine_t *routine) {
  const machine_t *machine = machine_find(target->architecture);
  kernel_source_t source = {.lanes = FERRY_MAX(machine->register_bytes / 4, FEWEST_LANES),
                            .workgroups = 1};
  FERRY_FOREACH (kernel, routine->kernels) {
    if ((*kernel)->count) source.lanes = FERRY_MIN(source.lanes, count_lanes(machine, *kernel));
  }
  ferry_writer_t out = {.arena = routine->arena};
  int64_t *workgroups = FERRY_NEW(routine->arena, int64_t, routine->kernels.count);
  for (size_t i = 0; i < routine->kernels.count; i++) {
    const char *suffix = ferry_arena_printf(routine->arena, "_step%zu", i);
    ferry_write_line(&out, "static void SYMBOL(%s)(void *const *, u32, void *);", suffix);
    launch_t launch = emit_function(&out, machine, routine->kernels.items[i], source.lanes, suffix);
    workgroups[i] = launch.workgroups;
    source.scratch_bytes = FERRY_MAX(source.scratch_bytes, (uint64_t)launch.scratch_bytes);
  }
  emit_step_calls(&out, routine, workgroups);
  source.text = out.text;
  return source;
}

static void append_kernel(ferry_writer_t *out, const kernel_source_t *kernel) {
  ferry_write(out, "\n#define SYMBOL(suffix) %s##suffix\n", kernel->symbol);
  ferry_write_bytes(out, kernel->text, strlen(kernel->text));
  ferry_write(out, "#undef SYMBOL\n");
}

static library_sources_t write_libraries(const ferry_target_t *target, ferry_arena_t *arena,
                                         kernel_sources_t kernels, uint32_t *out_libraries) {
  (void)target;
  library_sources_t libraries = {0};
  for (int lanes = FEWEST_LANES; lanes <= MOST_LANES; lanes *= 2) {
    int64_t bytes = 0;
    FERRY_FOREACH (kernel, kernels)
      bytes += kernel->lanes == lanes ? (int64_t)strlen(kernel->text) : 0;
    int count = (int)FERRY_MIN(ferry_ceil_div(bytes, BYTES_PER_LIBRARY), MAX_LIBRARIES);
    ferry_writer_t files[MAX_LIBRARIES] = {0};
    for (size_t k = 0; k < kernels.count; k++) {
      if (kernels.items[k].lanes != lanes) continue;
      int shortest = 0;
      for (int i = 1; i < count; i++) {
        if (files[i].length < files[shortest].length) shortest = i;
      }
      ferry_writer_t *file = &files[shortest];
      if (!file->length) {
        file->arena = arena;
        ferry_write(file, "#define LANES %d\n\n%s", lanes, cpu_prelude);
      }
      append_kernel(file, &kernels.items[k]);
      out_libraries[k] = (uint32_t)libraries.count + shortest;
    }
    for (int i = 0; i < count && files[i].length; i++) FERRY_PUSH(arena, libraries, files[i].text);
  }
  return libraries;
}

static ferry_status_t check(const ferry_target_t *target) {
  if (machine_find(target->architecture)) return NULL;
  return ferry_fail(
      FERRY_UNSUPPORTED,
      "there is no CPU architecture '%s'; try x86-64-v4, x86-64-v3, aarch64 or generic",
      target->architecture);
}

const backend_t cpu_backend = {check,         split_sweeps,    write_kernel,
                               write_routine, write_libraries, cpu_build};
