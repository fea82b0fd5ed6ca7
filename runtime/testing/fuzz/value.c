// Fuzzes the parser of command-line values. What follows a NUL is the file that "@" names.

#include "tools/value.h"

#include <string.h>

#include "testing/fuzz/fuzz.h"
#include "testing/fuzz/tensors.h"

static void parse(ferry_scope_t *scope, void *context) {
  const ferry_bytes_t *input = context;
  size_t length = strnlen(input->data, input->length);
  fuzz_file = ferry_bytes_after(*input, FERRY_MIN(length + 1, input->length));
  const char *text = ferry_arena_strndup(&scope->arena, input->data, length);
  fuzz_use_tensors(scope, ferry_value_parse(scope, text).tensors);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  fuzz_judge(ferry_scope_run(parse, &(ferry_bytes_t){(const char *)data, size}));
  return 0;
}
