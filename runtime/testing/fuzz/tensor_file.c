// Fuzzes the readers of .npy, .npz and .safetensors files.

#include "tools/tensor_file.h"

#include "testing/fuzz/fuzz.h"
#include "testing/fuzz/tensors.h"

static void read_file(ferry_scope_t *scope, void *context) {
  (void)context;
  fuzz_use_tensors(scope, ferry_tensor_file_read(scope, "file", ""));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fuzz_file = (ferry_bytes_t){(const char *)data, size};
  fuzz_judge(ferry_scope_run(read_file, NULL));
  return 0;
}
