// A model made ready to call: compiled for a device, with its arguments uploaded and its expected
// results at hand.

#ifndef FERRY_TOOLS_WORKLOAD_H
#define FERRY_TOOLS_WORKLOAD_H

#include <math.h>

#include "tools/config.h"
#include "tools/model.h"
#include "tools/program.h"

// What a user says about a model's data. Start from FERRY_DATA_DEFAULTS.
typedef struct ferry_data_options {
  ferry_text_list_t inputs;
  ferry_text_list_t expected;
  const char *checkpoint;
  const char *from;  // a model folder
  double rtol;       // NaN unless given
  double atol;
} ferry_data_options_t;

// clang-format off
#define FERRY_DATA_DEFAULTS {.rtol = NAN, .atol = NAN}

// Rows for a table of options.
#define FERRY_DATA_OPTIONS(data)                                                                  \
  {"--input", "V", "an argument: 2x3xf32=1, 2xi32=1,2, 4xf32=@x.bin, @x.npy, @x.npz, NAME=V",     \
   .list = &(data).inputs},                                                                       \
  {"--expected-output", "V", "a result to check, written as an input is",                         \
   .list = &(data).expected},                                                                     \
  {"--rtol", "X", "the relative tolerance of floats", .number = &(data).rtol},                    \
  {"--atol", "X", "the absolute tolerance of floats", .number = &(data).atol},                    \
  {"--data-from", "MODEL", "take the inputs and expected outputs of this model folder",           \
   .text = &(data).from},                                                                         \
  {"--checkpoint", "FILE", "the safetensors file that the manifest's inputs name",                \
   .text = &(data).checkpoint}
// clang-format on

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
