// The options that give a model its inputs and its expected results.

#ifndef FERRY_TOOLS_DATA_OPTIONS_H
#define FERRY_TOOLS_DATA_OPTIONS_H

#include <math.h>

#include "tools/model.h"
#include "tools/program.h"

// Start from FERRY_DATA_DEFAULTS.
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

// Refuses outputs that would overwrite a file that the options name, other than those of --input.
void ferry_data_spare(ferry_scope_t *scope, const ferry_data_options_t *data,
                      ferry_outputs_t outputs);

// The same for those of --input, which a result may replace, to step a state.
void ferry_data_spare_inputs(ferry_scope_t *scope, const ferry_data_options_t *data,
                             ferry_outputs_t outputs);

// Refuses an option that none of these models would use.
void ferry_data_check(ferry_scope_t *scope, const ferry_data_options_t *data,
                      const ferry_model_t *models, size_t count);

#endif  // FERRY_TOOLS_DATA_OPTIONS_H
