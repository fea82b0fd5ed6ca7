// What a command is given to run: a StableHLO file, a .ferry file, or a folder with a manifest
// (docs/model-format.md).

#ifndef FERRY_TOOLS_MODEL_H
#define FERRY_TOOLS_MODEL_H

#include "ferry/saved.h"
#include "tools/compare.h"
#include "tools/json.h"
#include "tools/outputs.h"
#include "tools/tensor.h"

typedef struct ferry_model {
  const char *name;                 // of the folder, or of the file without its extension
  const char *program;              // the path of the StableHLO text, or of a .ferry file
  const ferry_build_info_t *saved;  // NULL for text
  ferry_bytes_t contents;           // of a .ferry file
  const char *manifest;  // its path; NULL for a bare program, which has none of what follows
  const char *folder;
  json_t *inputs;
  json_t *outputs;
  const char *checkpoint;  // the path of the safetensors file that inputs may name, or NULL
  ferry_tensor_list_t checkpoint_tensors;  // once an input has needed them
} ferry_model_t;

// Reads the manifest and checks a .ferry file, but reads no tensors yet.
ferry_model_t ferry_model_open(ferry_scope_t *scope, const char *path, const char *checkpoint);

// The model folder that --data-from names. Its program is not read.
ferry_model_t ferry_model_open_lender(ferry_scope_t *scope, const char *folder);

// Gives a model the inputs and the expected outputs of the one in `folder`.
void ferry_model_borrow_data(ferry_scope_t *scope, ferry_model_t *model, const char *folder);

// Refuses outputs that would overwrite its program, its manifest or a file that the manifest names.
void ferry_model_spare(ferry_scope_t *scope, const ferry_model_t *model, ferry_outputs_t outputs);

// Whether any input of its manifest comes from a checkpoint.
bool ferry_model_takes_checkpoint(const ferry_model_t *model);

// Reads or generates the manifest's input at `index`, which must have the type of `argument`.
ferry_tensor_t ferry_model_input(ferry_scope_t *scope, ferry_model_t *model, size_t index,
                                 const ferry_tensor_info_t *argument);

ferry_expectation_t ferry_model_output(ferry_scope_t *scope, const ferry_model_t *model,
                                       size_t index);

#endif  // FERRY_TOOLS_MODEL_H
