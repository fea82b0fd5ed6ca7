// Model folders and their manifests.

#include "tools/model.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "tools/generate.h"
#include "tools/tensor_file.h"

#define MANIFEST "manifest.json"
#define OWN_FILE "the model's own file"

static const char *path_inside(ferry_scope_t *scope, const ferry_model_t *model, const char *path) {
  if (path[0] == '/' || strstr(ferry_format(scope, "/%s/", path), "/../")) {
    ferry_refuse(scope, "%s: the path %s leaves the model's folder", model->manifest, path);
  }
  return ferry_format(scope, "%s/%s", model->folder, path);
}

static char *without_final_slashes(ferry_scope_t *scope, const char *path) {
  size_t length = strlen(path);
  while (length > 1 && path[length - 1] == '/') length--;
  return ferry_arena_strndup(&scope->arena, path, length);
}

static const char *folder_name(ferry_scope_t *scope, const char *folder) {
  const char *name = basename(folder);
  if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) return name;
  char *absolute = realpath(folder, NULL);
  if (!absolute) return name;
  ferry_defer(scope, free, absolute);
  return basename(absolute);
}

static ferry_model_t open_folder(ferry_scope_t *scope, const char *folder, const char *checkpoint) {
  ferry_model_t model = {.name = folder_name(scope, folder),
                         .manifest = ferry_format(scope, "%s/" MANIFEST, folder),
                         .folder = folder,
                         .checkpoint = checkpoint};
  if (access(model.manifest, F_OK) != 0 && errno == ENOENT) {
    ferry_refuse(scope,
                 "%s has no " MANIFEST
                 "; name a .mlir file, or a folder that ferry.jax.export has written",
                 folder);
  }
  json_t *root = ferry_json_parse(scope, model.manifest, ferry_bytes_load(scope, model.manifest));
  double version;
  ferry_json_unpack(scope, model.manifest, root, "{s:F}", "schema_version", &version);
  if (version != FERRY_SCHEMA_VERSION) {
    ferry_refuse(scope, "%s has schema_version %g, but this Ferry reads %d; export it again",
                 model.manifest, version, FERRY_SCHEMA_VERSION);
  }
  ferry_json_unpack(scope, model.manifest, root, "{s:s, s:o, s:o}", "program", &model.program,
                    "inputs", &model.inputs, "outputs", &model.outputs);
  if (!json_is_array(model.inputs) || !json_is_array(model.outputs)) {
    ferry_refuse(scope, "%s: inputs and outputs must be lists", model.manifest);
  }
  model.program = path_inside(scope, &model, model.program);
  return model;
}

static ferry_model_t locate(ferry_scope_t *scope, const char *path, const char *checkpoint) {
  struct stat facts;
  if (stat(path, &facts) != 0) ferry_check(scope, ferry_fail_errno("read", path));
  if (S_ISDIR(facts.st_mode)) {
    return open_folder(scope, without_final_slashes(scope, path), checkpoint);
  }
  char *name = ferry_format(scope, "%s", basename(path));
  if (strcmp(name, MANIFEST) == 0) {
    ferry_refuse(scope, "%s is a manifest; give the folder that holds it", path);
  }
  char *dot = strrchr(name, '.');
  if (dot && dot != name) *dot = '\0';
  return (ferry_model_t){.name = name, .program = path, .checkpoint = checkpoint};
}

// By its name, or else by its start. A pipe can be read only once, so it goes by its name alone.
static bool is_saved(ferry_scope_t *scope, const char *path) {
  const char *extension = strrchr(path, '.');
  if (extension && strcasecmp(extension, ".ferry") == 0) return true;
  struct stat facts;
  return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
         ferry_bytes_start_with(ferry_bytes_load(scope, path), FERRY_SAVED_MAGIC);
}

static void free_info(void *info) { ferry_build_info_free(info); }

ferry_model_t ferry_model_open(ferry_scope_t *scope, const char *path, const char *checkpoint) {
  ferry_model_t model = locate(scope, path, checkpoint);
  if (checkpoint && access(checkpoint, R_OK) != 0) {
    ferry_check(scope, ferry_fail_errno("read", checkpoint));
  }
  if (!is_saved(scope, model.program)) return model;
  model.contents = ferry_bytes_load(scope, model.program);
  ferry_build_info_t *info;
  ferry_status_t status = ferry_saved_inspect(model.contents.data, model.contents.length, &info);
  ferry_check(scope, ferry_status_prefix(status, "%s", model.program));
  ferry_defer(scope, free_info, info);
  model.saved = info;
  return model;
}

ferry_model_t ferry_model_open_lender(ferry_scope_t *scope, const char *folder) {
  ferry_model_t lender = locate(scope, folder, NULL);
  if (!lender.manifest) {
    ferry_refuse(scope, "--data-from takes a folder with a manifest, which %s is not", folder);
  }
  return lender;
}

void ferry_model_borrow_data(ferry_scope_t *scope, ferry_model_t *model, const char *folder) {
  ferry_model_t lender = ferry_model_open_lender(scope, folder);
  model->manifest = lender.manifest;
  model->folder = lender.folder;
  model->inputs = lender.inputs;
  model->outputs = lender.outputs;
}

static void spare_entries(ferry_scope_t *scope, const ferry_model_t *model, const json_t *entries,
                          ferry_outputs_t outputs) {
  for (size_t i = 0; i < json_array_size(entries); i++) {
    const char *file = ferry_json_field(json_array_get(entries, i), "file");
    ferry_outputs_spare(scope, outputs, OWN_FILE,
                        ferry_format(scope, "%s/%s", model->folder, file));
  }
}

void ferry_model_spare(ferry_scope_t *scope, const ferry_model_t *model, ferry_outputs_t outputs) {
  ferry_outputs_spare(scope, outputs, OWN_FILE, model->program);
  ferry_outputs_spare(scope, outputs, OWN_FILE, model->manifest);
  spare_entries(scope, model, model->inputs, outputs);
  spare_entries(scope, model, model->outputs, outputs);
}

bool ferry_model_takes_checkpoint(const ferry_model_t *model) {
  for (size_t i = 0; i < json_array_size(model->inputs); i++) {
    if (json_object_get(json_array_get(model->inputs, i), "tensor")) return true;
  }
  return false;
}

// An entry's declared type, as a tensor with no data.
static ferry_tensor_t declared(ferry_scope_t *scope, const char *origin, json_t *entry) {
  const char *type;
  ferry_json_unpack(scope, origin, entry, "{s:s}", "type", &type);
  ferry_tensor_t tensor;
  if (!ferry_tensor_parse_type(scope, origin, type, strlen(type), &tensor)) {
    ferry_refuse(scope, "%s: the type '%s' is not supported", origin, type);
  }
  return tensor;
}

// Gives `tensor` the data of `found`, which came from `source`.
static void adopt(ferry_scope_t *scope, const char *origin, ferry_tensor_t *tensor,
                  const char *source, const ferry_tensor_t *found) {
  ferry_tensor_t resolved = ferry_tensor_resolve(*found, tensor->info.element);
  if (!ferry_tensor_same_type(&tensor->info, &resolved.info)) {
    ferry_refuse(scope, "%s must be %s, but %s is %s", origin,
                 ferry_type_text(scope, &tensor->info), source,
                 ferry_type_text(scope, &found->info));
  }
  tensor->data = found->data;
}

static void read_file(ferry_scope_t *scope, const ferry_model_t *model, const char *origin,
                      const char *file, ferry_tensor_t *tensor) {
  const char *path = path_inside(scope, model, file);
  ferry_tensor_list_t found = ferry_tensor_file_read(scope, path, "export the model again");
  if (found.count > 1) ferry_refuse(scope, "%s: %s holds more than one array", origin, path);
  adopt(scope, origin, tensor, path, found.items);
}

static void read_checkpoint(ferry_scope_t *scope, ferry_model_t *model, const char *origin,
                            const char *name, ferry_tensor_t *tensor) {
  if (!model->checkpoint) {
    ferry_refuse(scope, "%s comes from a checkpoint; give that file with --checkpoint", origin);
  }
  if (!model->checkpoint_tensors.count) {
    model->checkpoint_tensors = ferry_tensor_file_read(
        scope, model->checkpoint, "convert the checkpoint to safetensors, as no pickle is read");
  }
  FERRY_FOREACH (found, model->checkpoint_tensors) {
    if (strcmp(found->info.name, name) != 0) continue;
    adopt(scope, origin, tensor, ferry_format(scope, "the checkpoint's %s", name), found);
    return;
  }
  ferry_refuse(scope, "%s: %s has no tensor named %s", origin, model->checkpoint, name);
}

// Numbers are read as doubles, because some tools write the integer 1 as 1.0.
static bool is_count(double value) { return value >= 0 && value < 0x1p53 && value == trunc(value); }

static void generate(ferry_scope_t *scope, const char *origin, json_t *uniform,
                     ferry_tensor_t *tensor) {
  double seed, low, high;
  ferry_json_unpack(scope, origin, uniform, "{s:F, s:F, s:F}", "seed", &seed, "low", &low, "high",
                    &high);
  if (!is_count(seed))
    ferry_refuse(scope, "%s: the seed must be a whole number below 2^53", origin);
  ferry_generate_uniform(scope, origin, tensor, (uint64_t)seed, low, high);
}

ferry_tensor_t ferry_model_input(ferry_scope_t *scope, ferry_model_t *model, size_t index,
                                 const ferry_tensor_info_t *argument) {
  const char *origin = ferry_format(scope, "%s: input %zu", model->manifest, index);
  json_t *entry = json_array_get(model->inputs, index);
  ferry_tensor_t tensor = declared(scope, origin, entry);
  if (!ferry_tensor_same_type(&tensor.info, argument)) {
    ferry_refuse(scope, "%s is %s, but the program takes %s; export the model again", origin,
                 ferry_type_text(scope, &tensor.info), ferry_type_text(scope, argument));
  }
  const char *file = NULL, *name = NULL;
  json_t *constant = NULL, *uniform = NULL;
  ferry_json_unpack(scope, origin, entry, "{s?s, s?s, s?o, s?o}", "file", &file, "tensor", &name,
                    "constant", &constant, "uniform", &uniform);
  if (!!file + !!name + !!constant + !!uniform != 1) {
    ferry_refuse(scope, "%s needs exactly one of file, constant, uniform and tensor", origin);
  }
  if (file) read_file(scope, model, origin, file, &tensor);
  if (name) read_checkpoint(scope, model, origin, name, &tensor);
  if (uniform) generate(scope, origin, uniform, &tensor);
  if (constant) {
    double value;
    ferry_json_unpack(scope, origin, constant, "F", &value);
    ferry_generate_constant(scope, &tensor, value);
  }
  return tensor;
}

ferry_expectation_t ferry_model_output(ferry_scope_t *scope, const ferry_model_t *model,
                                       size_t index) {
  const char *origin = ferry_format(scope, "%s: output %zu", model->manifest, index);
  json_t *entry = json_array_get(model->outputs, index);
  ferry_expectation_t output = {.samples = declared(scope, origin, entry)};
  output.type = output.samples.info;
  const char *file;
  double stride;
  ferry_json_unpack(scope, origin, entry, "{s:s, s:F, s:F, s:F}", "file", &file, "stride", &stride,
                    "rtol", &output.rtol, "atol", &output.atol);
  if (!is_count(stride) || stride < 1 || output.rtol < 0 || output.atol < 0) {
    ferry_refuse(scope, "%s needs a whole stride from 1, and tolerances from 0", origin);
  }
  output.stride = (size_t)stride;
  if (output.stride > 1) {
    int64_t count =
        (int64_t)((ferry_tensor_count(&output.type) + output.stride - 1) / output.stride);
    output.samples = ferry_tensor_make(scope, origin, output.type.element, 1, &count);
  }
  read_file(scope, model, origin, file, &output.samples);
  return output;
}
