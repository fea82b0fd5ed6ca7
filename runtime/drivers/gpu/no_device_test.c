// What can be tested with the vendors' real libraries where there is no GPU.

#include <dlfcn.h>
#include <stdlib.h>

#include "drivers/gpu/library.h"
#include "hal/testing/fixture.h"
#include "rtc/rtc.h"
#include "rtc/vendor_library.h"

static void skip_if_present(const char *name) {
  ferry_device_t *device;
  ferry_status_free(ferry_device_open(name, &device));
  if (!device) return;
  ferry_device_release(device);
  print_message("this machine has a %s device\n", name);
  skip();
}

static void assert_unavailable(const char *name, const char *reason) {
  ferry_device_t *device;
  assert_fails(ferry_device_open(name, &device), FERRY_UNAVAILABLE, reason);
  assert_null(device);
}

TEST(cuda_names_its_missing_library_or_device) {
  skip_if_present("cuda");
  bool installed = ferry_vendor_find_loaded("libcuda.so");
  assert_unavailable("cuda", installed ? "cuda is unavailable" : "cannot load libcuda.so.1");
}

// Once it is loaded, the stub answers to the name libcuda.so.1.
TEST(cuda_recognises_the_toolkits_stub) {
  if (ferry_vendor_find_loaded("libcuda.so") || !dlopen(CUDA_STUB, RTLD_NOW)) {
    print_message("this machine has NVIDIA's driver, or has no toolkit with a stub\n");
    skip();
  }
  assert_unavailable("cuda", "the toolkit's stub");
}

TEST(hip_names_its_missing_library_or_device) {
  skip_if_present("hip");
  bool installed = ferry_vendor_find_loaded("libamdhip64.so");
  assert_unavailable("hip", installed ? "there is no device" : "libamdhip64.so.7");
}

TEST(the_drivers_own_kernels_build_with_the_real_compilers) {
  static const struct {
    ferry_dialect_t dialect;
    const char *architecture;
    const char *source;
  } targets[] = {{FERRY_DIALECT_CUDA, "sm_80", ferry_gpu_builtins_source},
                 {FERRY_DIALECT_CUDA, "sm_75", ferry_gpu_steering_source},
                 {FERRY_DIALECT_CUDA, "sm_90", ferry_gpu_steering_source},
                 {FERRY_DIALECT_CUDA, "sm_80", ferry_gpu_stamps_source},
                 {FERRY_DIALECT_HIP, "gfx90a", ferry_gpu_stamps_source},
                 {FERRY_DIALECT_HIP, "gfx90a", ferry_gpu_builtins_source}};
  for (size_t i = 0; i < FERRY_COUNT_OF(targets); i++) {
    // An NVRTC that cannot link these is never asked to.
    bool steers = targets[i].source == ferry_gpu_steering_source;
    if (steers && ferry_rtc_nvrtc_version() < 12040) continue;
    char *code;
    size_t size;
    ferry_status_t status = ferry_rtc_build(targets[i].dialect, targets[i].architecture,
                                            targets[i].source, &code, &size);
    if (ferry_status_code(status) == FERRY_UNAVAILABLE) {
      print_message("%s\n", ferry_status_message(status));
      ferry_status_free(status);
      skip();
    }
    assert_ok(status);
    free(code);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cuda_names_its_missing_library_or_device),
      cmocka_unit_test(cuda_recognises_the_toolkits_stub),
      cmocka_unit_test(the_drivers_own_kernels_build_with_the_real_compilers),
      cmocka_unit_test(hip_names_its_missing_library_or_device),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
