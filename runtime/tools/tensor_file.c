// Choosing a tensor file's format.

#include "tools/tensor_file.h"

#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "tools/npy.h"
#include "tools/npz.h"
#include "tools/safetensors.h"

static ferry_tensor_list_t decode(ferry_scope_t *scope, const char *path, ferry_bytes_t bytes,
                                  const char *advice) {
  // First, because a header's length can spell "PK".
  if (ferry_safetensors_detect(bytes)) return ferry_safetensors_decode(scope, path, bytes);
  if (ferry_bytes_start_with(bytes, FERRY_NPZ_MAGIC)) return ferry_npz_decode(scope, path, bytes);
  if (bytes.length && !ferry_bytes_start_with(bytes, FERRY_NPY_MAGIC)) {
    ferry_refuse(scope, "%s is not a .npy, .npz or .safetensors file; %s", path, advice);
  }
  ferry_tensor_list_t tensors = {0};
  while (bytes.length) FERRY_PUSH(&scope->arena, tensors, ferry_npy_decode(scope, path, &bytes));
  return tensors;
}

ferry_tensor_list_t ferry_tensor_file_read(ferry_scope_t *scope, const char *path,
                                           const char *advice) {
  ferry_tensor_list_t tensors = decode(scope, path, ferry_bytes_load(scope, path), advice);
  if (!tensors.count) ferry_refuse(scope, "%s holds no arrays", path);
  return tensors;
}

void ferry_tensor_file_read_raw(ferry_scope_t *scope, const char *path, ferry_tensor_t *tensor) {
  ferry_bytes_t bytes = ferry_bytes_load(scope, path);
  if (ferry_bytes_start_with(bytes, FERRY_NPY_MAGIC)) {
    ferry_refuse(scope, "%s is a .npy file, which gives its own type; write just @%s", path, path);
  }
  if (bytes.length != tensor->info.byte_size) {
    // Only now, since raw bytes may well begin as these do.
    if (ferry_bytes_start_with(bytes, FERRY_NPZ_MAGIC) || ferry_safetensors_detect(bytes)) {
      ferry_refuse(scope, "%s gives its arrays' own types; write just @%s", path, path);
    }
    ferry_refuse(scope, "%s has %zu bytes, but %s takes %zu", path, bytes.length,
                 ferry_type_text(scope, &tensor->info), tensor->info.byte_size);
  }
  tensor->data = bytes.data;
}

static ferry_bytes_t encode_npy(ferry_scope_t *scope, ferry_tensor_list_t tensors) {
  return ferry_npy_encode(scope, tensors.items);
}

static ferry_bytes_t encode_raw(ferry_scope_t *scope, ferry_tensor_list_t tensors) {
  return (ferry_bytes_t){ferry_tensor_dense(scope, tensors.items), tensors.items->info.byte_size};
}

typedef struct {
  const char *extension;
  bool holds_many;
  ferry_bytes_t (*encode)(ferry_scope_t *scope, ferry_tensor_list_t tensors);
} encoder_t;

static const encoder_t encoders[] = {
    {".npy", false, encode_npy},
    {".npz", true, ferry_npz_encode},
    {".bin", false, encode_raw},
};

static const encoder_t *encoder_for(ferry_scope_t *scope, const char *path) {
  const char *extension = strrchr(path, '.');
  for (size_t i = 0; extension && i < FERRY_COUNT_OF(encoders); i++) {
    if (strcasecmp(extension, encoders[i].extension) == 0) return &encoders[i];
  }
  ferry_refuse(scope, "cannot tell the format of %s; end its name in .npy, .npz or .bin", path);
}

bool ferry_tensor_file_holds_many(ferry_scope_t *scope, const char *path) {
  return encoder_for(scope, path)->holds_many;
}

void ferry_tensor_file_write(ferry_scope_t *scope, const char *path, ferry_tensor_list_t tensors) {
  ferry_bytes_t bytes = encoder_for(scope, path)->encode(scope, tensors);
  ferry_check(scope, ferry_file_write(path, bytes.data, bytes.length));
}
