// Model benchmarks: the wall time and the counters of a warm call.

#ifndef FERRY_BENCH_MODELS_H
#define FERRY_BENCH_MODELS_H

#include "bench/suite.h"
#include "tools/workload.h"

// Appends model/NAME/DEVICE/MEMORY/DETENSOR/EXEC for each configuration. Every field of `lists` is
// a comma list, and the configurations are their product. `data` must outlive the benchmarks.
void ferry_add_model_benchmarks(ferry_scope_t *scope, ferry_benchmark_list_t *benchmarks,
                                ferry_model_t model, const ferry_config_t *lists,
                                const ferry_data_options_t *data);

#endif  // FERRY_BENCH_MODELS_H
