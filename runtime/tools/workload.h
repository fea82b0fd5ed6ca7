// A model made ready to call: compiled for a device, with its arguments uploaded and its expected
// results at hand.

#ifndef FERRY_TOOLS_WORKLOAD_H
#define FERRY_TOOLS_WORKLOAD_H

#include "tools/config.h"
#include "tools/data_options.h"
#include "tools/model.h"
#include "tools/program.h"

// A scope holds all of it.
typedef struct ferry_workload {
  ferry_config_t config;
  ferry_device_t *device;
  ferry_executable_t *executable;
  double compile_seconds;  // through the kernel cache; for a .ferry file, its loading
  uint64_t program_hash;   // XXH3 of the text
  uint64_t inputs_hash;    // of each argument's bytes in turn, seeded with the hash so far
  FERRY_LIST(ferry_buffer_t *) arguments;
  FERRY_LIST(ferry_expectation_t) expected;  // for every result, or for none
  ferry_call_t *call;                        // the latest
} ferry_workload_t;

// Compiles `text` for a device that the scope holds. The workload has no arguments yet.
ferry_workload_t *ferry_workload_compile(ferry_scope_t *scope, ferry_device_t *device,
                                         ferry_bytes_t text, const ferry_config_t *config,
                                         ferry_compile_options_t options);

// Appends an argument that holds these bytes.
void ferry_workload_add_argument(ferry_scope_t *scope, ferry_workload_t *workload,
                                 ferry_memory_t memory, const void *data, size_t size);

// `options` are those of `config`. The manifest supplies the arguments that `data` leaves out, and
// its outputs are expected only if it supplied them all.
ferry_workload_t *ferry_workload_prepare(ferry_scope_t *scope, ferry_device_t *device,
                                         ferry_model_t model, const ferry_config_t *config,
                                         ferry_compile_options_t options,
                                         const ferry_data_options_t *data);

// Releases the latest call and its results, and makes another. So each after the first is warm.
ferry_status_t ferry_workload_call(ferry_workload_t *workload);

// The same, and returns the seconds that it took.
double ferry_workload_timed_call(ferry_scope_t *scope, ferry_workload_t *workload);

// The seconds that calls took: the median, and the quartiles around it.
typedef struct ferry_call_times {
  size_t samples;
  double low, median, high;
} ferry_call_times_t;

// Times one call, or with `min_seconds` above 0, at least three and as many as take that long.
ferry_call_times_t ferry_workload_time_calls(ferry_scope_t *scope, ferry_workload_t *workload,
                                             double min_seconds);

// Downloads the latest call's results.
ferry_tensor_list_t ferry_workload_results(ferry_scope_t *scope, const ferry_workload_t *workload);

// NULL if `results` are as expected, or nothing is expected. Otherwise what is wrong with them.
const char *ferry_workload_check(ferry_scope_t *scope, const ferry_workload_t *workload,
                                 ferry_tensor_list_t results);

#endif  // FERRY_TOOLS_WORKLOAD_H
