// Fuzzes the parser, the verifier and every pass, as far as the kernels' source.

#include "compiler/dialect.h"
#include "ferry/check.h"
#include "ferry/compiler.h"
#include "testing/fuzz/fuzz.h"

// The linker puts this in the place of the toolchains.
ferry_status_t build_nothing(void) __asm__("__wrap_dialect_build");
ferry_status_t build_nothing(void) { return NULL; }

static ferry_status_t accept_check(void *context, const ferry_check_info_t *check) {
  (void)context;
  (void)check;
  return NULL;
}

// The length chooses the configuration, so that an input is nothing but a program.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const targets[] = {"cpu:x86-64-v3", "cuda:sm_90", "opencl"};
  static const ferry_detensor_t modes[] = {FERRY_DETENSOR_AUTO, FERRY_DETENSOR_OFF,
                                           FERRY_DETENSOR_AUTO, FERRY_DETENSOR_ALL,
                                           FERRY_DETENSOR_LOOPS};
  ferry_compile_options_t options = {.struct_size = sizeof options,
                                     .detensor = modes[size % FERRY_COUNT_OF(modes)],
                                     .visit_check = accept_check};
  size_t kernel_count;
  fuzz_judge(ferry_compile_for(targets[size % FERRY_COUNT_OF(targets)], (const char *)data, size,
                               &options, NULL, &kernel_count));
  return 0;
}
