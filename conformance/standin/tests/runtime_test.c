// Ferry on a stand-in: its public API, its ledger, and devices that are absent, limited or failing.

#include "base/testing.h"
#include "tests/subject.h"

static const ferry_compile_options_t defaults = {.struct_size = sizeof defaults};

static bool poses_as(const char *version) {
  const char *posed = getenv("FERRY_STANDIN_VERSION");
  return posed && strcmp(posed, version) == 0;
}

static ferry_device_t *open_device(void) {
  ferry_device_t *device;
  CHECK_OK(ferry_device_open(subject.vendor, &device));
  return device;
}

static void tour_every_configuration(void) {
  ferry_device_t *device = open_device();
  CHECK(strstr(ferry_device_info(device)->description, "stand-in"));
  ferry_compile_options_t options = defaults;
  for (options.memory = 0; options.memory < FERRY_MEMORY_MODE_COUNT; options.memory++) {
    for (options.exec = FERRY_EXEC_GRAPH; options.exec <= FERRY_EXEC_STREAM; options.exec++) {
      uint64_t launches = subject.count("graph_launches");
      for (options.detensor = FERRY_DETENSOR_OFF; options.detensor <= FERRY_DETENSOR_AUTO;
           options.detensor++) {
        CHECK_OK(tour_everything(device, &options));
        subject_check_ledger(device);
      }
      ferry_compile_options_t apart = options;
      apart.detensor = FERRY_DETENSOR_AUTO;
      apart.forbidden_strategies = TOUR_APART;
      CHECK_OK(tour_program(device, &apart));
      subject_check_ledger(device);
      bool native = options.exec == FERRY_EXEC_GRAPH && !poses_as("5.2");
      CHECK((subject.count("graph_launches") > launches) == native);
    }
  }
  CHECK(ferry_device_info(device)->native_graphs == !poses_as("5.2"));
  CHECK(subject.count("waits") > 0 && subject.count("d2h_copies") > 0);
  ferry_device_release(device);
}

TEST(every_configuration_is_right_and_fully_counted) {
  for (int seed = 1; seed <= 3; seed++) {
    assert_ended(child_run(tour_every_configuration, "SEED=%d", seed), 0, "");
  }
}

static void copy_more_than_the_staging_holds(void) {
  enum { SIZE = (9 << 20) + 1 };
  static uint8_t written[SIZE], read[SIZE];
  for (size_t i = 0; i < SIZE; i += 4093) written[i] = i;
  ferry_device_t *device = open_device();
  ferry_buffer_t *buffer;
  CHECK_OK(ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, SIZE, &buffer));
  CHECK_OK(ferry_buffer_write(buffer, 0, written, SIZE));
  CHECK_OK(ferry_buffer_read(buffer, 0, read, SIZE));
  CHECK(memcmp(read, written, SIZE) == 0);
  subject_check_ledger(device);
  ferry_device_release(device);
  ferry_buffer_release(buffer);
}

TEST(large_copies_are_counted_piece_by_piece) {
  assert_ended(child_run(copy_more_than_the_staging_holds, "SEED=1"), 0, "");
}

static void use_two_devices_in_turn(void) {
  ferry_device_t *devices[3];
  char name[16];
  for (int i = 0; i < 3; i++) {
    snprintf(name, sizeof name, "%s:%d", subject.vendor, i);
    CHECK_FAILS(ferry_device_open(name, &devices[i]), i < 2 ? FERRY_OK : FERRY_UNAVAILABLE, "");
  }
  for (int i = 1; i < 4; i++) CHECK_OK(tour_everything(devices[i % 2], &defaults));
  ferry_device_release(devices[0]);
  ferry_device_release(devices[1]);
}

TEST(each_thread_uses_the_device_that_was_chosen) {
  assert_ended(child_run(use_two_devices_in_turn, "DEVICES=2"), 0, "");
}

static void find_no_device(void) {
  ferry_device_t *device;
  CHECK_FAILS(ferry_device_open(subject.vendor, &device), FERRY_UNAVAILABLE, "no device");
}

TEST(a_missing_device_is_named) { assert_ended(child_run(find_no_device, "DEVICES=0"), 0, ""); }

static void do_without_managed_memory(void) {
  ferry_device_t *device = open_device();
  const ferry_memory_info_t *info = ferry_device_memory_info(device, FERRY_MEMORY_HOST_VISIBLE);
  CHECK(!info->allocatable && strstr(info->reason, "managed"));
  ferry_buffer_t *buffer;
  CHECK_FAILS(ferry_buffer_allocate(device, FERRY_MEMORY_HOST_VISIBLE, 1, &buffer),
              FERRY_UNSUPPORTED, "managed");
  CHECK_OK(tour_everything(device, &defaults));
  ferry_device_release(device);
}

static void do_without_import(void) {
  ferry_device_t *device = open_device();
  CHECK_FAILS(tour_import(device, &defaults), FERRY_UNSUPPORTED, "");
  CHECK_OK(tour_commands(device, &defaults));
  ferry_device_release(device);
}

TEST(what_a_device_lacks_is_refused) {
  assert_ended(child_run(do_without_managed_memory, "LACKS=managed"), 0, "");
  assert_ended(child_run(do_without_managed_memory, "LACKS=concurrent-managed"), 0, "");
  assert_ended(child_run(do_without_import, "LACKS=host-register"), 0, "");
}

static bool expects_control_flow;

static void check_control_flow(void) {
  ferry_device_t *device = open_device();
  const ferry_target_t *target = ferry_device_target(device);
  CHECK(target->control_flow ==
        (expects_control_flow ? FERRY_CONTROL_FLOW_IN_GRAPHS : FERRY_CONTROL_FLOW_NOWHERE));
  CHECK(target->has_loop_kernels);
  ferry_compile_options_t apart = defaults;
  apart.forbidden_strategies = TOUR_APART;
  CHECK_OK(tour_program(device, &apart));
  ferry_device_release(device);
}

static void be_refused_late(void) {
  ferry_device_t *device = open_device();
  ferry_compile_options_t options = defaults;
  options.forbidden_strategies = TOUR_APART;
  CHECK_FAILS(tour_program(device, &options), FERRY_DEVICE_FAILED, "--without device");
  options.forbidden_strategies |= 1U << FERRY_STRATEGY_DEVICE;
  CHECK_OK(tour_program(device, &options));
  ferry_device_release(device);
}

TEST(control_flow_needs_the_driver_the_compiler_and_the_device) {
  expects_control_flow = poses_as("12.4") || poses_as("13.0");
  assert_ended(child_run(check_control_flow, "SEED=1"), 0, "");
  if (!expects_control_flow) {
    assert_null(dlsym(subject.library, "cuGraphAddNode_v2"));
    return;
  }
  assert_ended(child_run(be_refused_late, "FAIL=cuGraphAddNode_v2"), 0, "");
  expects_control_flow = false;
  assert_ended(child_run(check_control_flow, "COMPILER=12.1"), 0, "");
  assert_ended(child_run(check_control_flow, "LACKS=conditional-nodes"), 0, "");
}

static void run_out_of_memory(void) {
  ferry_device_t *device = open_device();
  for (ferry_memory_t memory = 0; memory < FERRY_MEMORY_MODE_COUNT; memory++) {
    ferry_buffer_t *held, *refused;
    CHECK_OK(ferry_buffer_allocate(device, memory, 3 << 20, &held));
    CHECK_FAILS(ferry_buffer_allocate(device, memory, 2 << 20, &refused), FERRY_OUT_OF_MEMORY,
                ferry_memory_name(memory));
    // That goes to the cache, which has to give it back for the next request to fit.
    ferry_buffer_release(held);
    CHECK_OK(ferry_buffer_allocate(device, memory, 2 << 20, &held));
    ferry_buffer_release(held);
  }
  CHECK_OK(tour_everything(device, &defaults));
  ferry_device_release(device);
}

static void run_out_of_memory_in_a_program(void) {
  ferry_device_t *device = open_device();
  CHECK_FAILS(tour_program(device, &defaults), FERRY_OUT_OF_MEMORY, "");
  CHECK_OK(tour_buffers(device, &defaults));
  ferry_device_release(device);
}

TEST(running_out_of_memory_fails_only_that_request) {
  assert_ended(child_run(run_out_of_memory, "MEMORY=%d", 4 << 20), 0, "");
  assert_ended(child_run(run_out_of_memory_in_a_program, "MEMORY=5000"), 0, "");
}

static void load_code_that_is_too_new(void) {
  ferry_device_t *device = open_device();
  const char *message =
      "too old for NVRTC 13: it has CUDA 12.0; update it, or install NVRTC 12 "
      "(nvidia-cuda-nvrtc-cu12)";
  CHECK_FAILS(tour_program(device, &defaults), FERRY_UNAVAILABLE, message);
  CHECK_FAILS(tour_commands(device, &defaults), FERRY_UNAVAILABLE, message);
  ferry_library_t *library;
  CHECK_FAILS(ferry_library_load(device, "text", 4, &library), FERRY_INVALID_ARGUMENT, "no cubin");
  ferry_device_release(device);
}

static void build_for_a_dropped_architecture(void) {
  ferry_device_t *device = open_device();
  CHECK_FAILS(tour_program(device, &defaults), FERRY_UNSUPPORTED, "nvidia-cuda-nvrtc-cu12");
  ferry_device_release(device);
}

TEST(an_nvrtc_that_is_too_new_names_the_way_out) {
  if (poses_as("12.0")) {
    assert_ended(child_run(load_code_that_is_too_new, "COMPILER=13"), 0, "");
  } else if (poses_as("13.0")) {
    assert_ended(child_run(build_for_a_dropped_architecture, "ARCHITECTURE=sm_70"), 0, "");
  } else {
    skip();
  }
}

static void find_an_old_driver(void) {
  ferry_device_t *device;
  CHECK_FAILS(ferry_device_open(subject.vendor, &device), FERRY_UNAVAILABLE,
              "too old: it has CUDA 11.8");
}

TEST(an_old_driver_is_refused) { assert_ended(child_run(find_an_old_driver, "SEED=1"), 0, ""); }

int main(int argc, char **argv) {
  subject_find(argc, argv);
  const struct CMUnitTest refused[] = {cmocka_unit_test(an_old_driver_is_refused)};
  const struct CMUnitTest supported[] = {
      cmocka_unit_test(every_configuration_is_right_and_fully_counted),
      cmocka_unit_test(large_copies_are_counted_piece_by_piece),
      cmocka_unit_test(each_thread_uses_the_device_that_was_chosen),
      cmocka_unit_test(a_missing_device_is_named),
      cmocka_unit_test(what_a_device_lacks_is_refused),
      cmocka_unit_test(control_flow_needs_the_driver_the_compiler_and_the_device),
      cmocka_unit_test(running_out_of_memory_fails_only_that_request),
      cmocka_unit_test(an_nvrtc_that_is_too_new_names_the_way_out),
  };
  return poses_as("11.8") ? cmocka_run_group_tests(refused, NULL, NULL)
                          : cmocka_run_group_tests(supported, NULL, NULL);
}
