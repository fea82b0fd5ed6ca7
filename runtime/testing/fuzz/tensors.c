// Files in memory, and the use of what was read from them.

#include "testing/fuzz/tensors.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/status.h"

ferry_bytes_t fuzz_file;

// The linker puts this in the place of ferry_file_view. No sanitizer guards the end of a mapping.
ferry_status_t view_copy(const char *path,
                         ferry_file_view_t *out_view) __asm__("__wrap_ferry_file_view");
ferry_status_t view_copy(const char *path, ferry_file_view_t *out_view) {
  (void)path;
  char *copy = malloc(FERRY_MAX(fuzz_file.length, 1));
  if (!copy) return ferry_fail_no_memory();
  memcpy(copy, fuzz_file.data, fuzz_file.length);
  *out_view = (ferry_file_view_t){.data = copy, .size = fuzz_file.length};
  return NULL;
}

void fuzz_use_tensors(ferry_scope_t *scope, ferry_tensor_list_t tensors) {
  FERRY_FOREACH (tensor, tensors) {
    ferry_tensor_label(scope, "argument", 0, &tensor->info);
    ferry_tensor_text(scope, tensor, 2);
    size_t count = ferry_tensor_count(&tensor->info);
    if (count) ferry_tensor_element_text(scope, tensor, count - 1);
  }
}
