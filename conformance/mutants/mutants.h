// The faults that the driver "mutant" can have. $FERRY_MUTANT names the one that is switched on.
// docs/contract.md describes each, and names a case that catches it.

#ifndef FERRY_CONFORMANCE_MUTANTS_MUTANTS_H
#define FERRY_CONFORMANCE_MUTANTS_MUTANTS_H

#include "ferry/driver.h"

#define MUTANTS(X)                \
  X(misaligned_allocation)        \
  X(out_of_memory_is_a_failure)   \
  X(query_promises_imports)       \
  X(import_is_a_copy)             \
  X(mapping_is_a_snapshot)        \
  X(upload_drops_its_tail)        \
  X(download_ignores_its_offset)  \
  X(download_is_not_counted)      \
  X(scalar_store_has_32_bits)     \
  X(copy_one_byte_short)          \
  X(copy_rounds_up_to_words)      \
  X(fill_pattern_has_32_bits)     \
  X(fill_aligns_down)             \
  X(update_stops_at_64_kib)       \
  X(updates_share_staging)        \
  X(offset_has_24_bits)           \
  X(last_workgroup_skipped)       \
  X(grid_has_16_bits)             \
  X(operand_aligns_down)          \
  X(only_32_operands)             \
  X(library_cached_by_size)       \
  X(missing_kernel_does_nothing)  \
  X(sloppy_exp)                   \
  X(f64_exp_in_f32)               \
  X(rounds_toward_zero)           \
  X(read_after_write_dropped)     \
  X(write_after_read_dropped)     \
  X(write_after_write_dropped)    \
  X(only_32_dependencies)         \
  X(stale_bindings_on_replay)     \
  X(stale_result_on_replay)       \
  X(first_launch_runs_twice)      \
  X(graph_rebuilt_at_each_launch) \
  X(event_signals_early)          \
  X(wait_returns_early)           \
  X(completion_lost)              \
  X(hidden_wait_in_submit)        \
  X(extra_wait_after_each_launch) \
  X(cancellation_ignored)         \
  X(loop_tests_after_its_body)    \
  X(loop_stops_at_65535)          \
  X(loop_fails_on_second_run)     \
  X(inner_loop_runs_only_once)    \
  X(predicate_read_as_32_bits)    \
  X(case_index_wraps)             \
  X(case_index_read_as_8_bits)    \
  X(empty_body_hangs)             \
  X(timings_lost_on_replay)       \
  X(timings_reported_twice)       \
  X(loop_is_timed_once)

typedef enum mutant {
  no_mutant,
#define X(name) name,
  MUTANTS(X)
#undef X
} mutant_t;

// Set when the library is loaded.
extern mutant_t mutant;

// The driver that does the work. Its allocations' handles are the host's addresses.
extern const ferry_driver_t *const real;

#endif  // FERRY_CONFORMANCE_MUTANTS_MUTANTS_H
