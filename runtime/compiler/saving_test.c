// Saving what the compiler makes, and loading it, through the public API.

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/testing.h"
#include "ferry/ferry.h"

// Its loop's reason names the custom call, and the line that it is on.
static const char text[] =
    "func.func @main(%x: tensor<i1>) -> tensor<i1> {\n"
    "  %r = stablehlo.while(%more = %x) : tensor<i1> cond {\n"
    "    stablehlo.return %more : tensor<i1>\n"
    "  } do {\n"
    "    %y = stablehlo.custom_call @\"arr\\C3\\AAt\"(%more) {called_computations = [@same]}\n"
    "        : (tensor<i1>) -> tensor<i1>\n"
    "    stablehlo.return %y : tensor<i1>\n"
    "  }\n"
    "  return %r : tensor<i1>\n"
    "}\n"
    "func.func private @same(%x: tensor<4xi32>) -> tensor<4xi32> { return %x : tensor<4xi32> }\n";

static char path[] = "/tmp/ferry-saving-XXXXXX";
static ferry_device_t *device;

static ferry_status_t stop(ferry_invocation_t *invocation, void *context __attribute__((unused))) {
  *(bool *)ferry_invocation_result(invocation, 0)->data = false;
  return NULL;
}

static int set_up(void **state __attribute__((unused))) {
  assert_ok(ferry_device_open("cpu", &device));
  assert_ok(ferry_handler_register(
      &(ferry_handler_t){sizeof(ferry_handler_t), "arr\xc3\xaat", .run = stop}));
  return close(mkstemp(path));
}

static int tear_down(void **state __attribute__((unused))) {
  ferry_device_release(device);
  return unlink(path);
}

static ferry_executable_t *compile(ferry_compile_options_t options) {
  options.struct_size = sizeof options;
  ferry_executable_t *executable;
  assert_ok(ferry_compile(device, text, strlen(text), &options, &executable));
  return executable;
}

// Releases the executable. The caller frees the bytes.
static ferry_piece_t save(ferry_executable_t *executable) {
  assert_ok(ferry_executable_save(executable, path));
  ferry_executable_release(executable);
  char *data;
  size_t size;
  assert_ok(ferry_file_read(path, &data, &size));
  return (ferry_piece_t){data, size};
}

static void assert_same_and_free(ferry_piece_t a, ferry_piece_t b) {
  assert_int_equal(a.size, b.size);
  assert_memory_equal(a.data, b.data, a.size);
  free((void *)a.data);
  free((void *)b.data);
}

TEST(the_folder_of_the_text_leaves_no_trace) {
  ferry_piece_t file = save(compile((ferry_compile_options_t){.source_name = "/my \xff/p.mlir"}));
  static const char reason[] = "'arr\xc3\xaat' at p.mlir:5 keeps it on the host";
  assert_non_null(memmem(file.data, file.size, reason, strlen(reason)));
  assert_same_and_free(file, save(compile((ferry_compile_options_t){.source_name = "p.mlir"})));
}

TEST(a_loaded_program_needs_its_bytes_no_more_and_saves_as_them) {
  ferry_piece_t file = save(compile((ferry_compile_options_t){0}));
  char *unaligned = malloc(file.size + 1);
  memcpy(unaligned + 1, file.data, file.size);
  ferry_executable_t *executable;
  assert_ok(ferry_executable_load_bytes(device, unaligned + 1, file.size, NULL, &executable));
  free(unaligned);
  assert_same_and_free(file, save(executable));
}

TEST(modes_are_the_files_unless_they_are_given) {
  ferry_piece_t file = save(compile(
      (ferry_compile_options_t){.memory = FERRY_MEMORY_HOST_LOCAL, .exec = FERRY_EXEC_STREAM}));
  ferry_build_info_t *saved;
  assert_ok(ferry_saved_inspect(file.data, file.size, &saved));
  free((void *)file.data);
  assert_int_equal(saved->memory, FERRY_MEMORY_HOST_LOCAL);
  assert_string_equal(saved->architecture, ferry_device_target(device)->architecture);
  ferry_build_info_free(saved);

  ferry_load_options_t options = {sizeof options,
                                  .memory = &(ferry_memory_t){FERRY_MEMORY_DEVICE_LOCAL}};
  ferry_executable_t *executable;
  assert_ok(ferry_executable_load(device, path, &options, &executable));
  assert_int_equal(ferry_executable_build_info(executable)->memory, FERRY_MEMORY_DEVICE_LOCAL);
  assert_int_equal(ferry_executable_build_info(executable)->exec, FERRY_EXEC_STREAM);
  ferry_executable_release(executable);

  options.memory = &(ferry_memory_t){9};
  assert_fails(ferry_executable_load(device, path, &options, &executable), FERRY_INVALID_ARGUMENT,
               "9 is not a memory mode");
  options.struct_size = 0;
  assert_fails(ferry_executable_load(device, path, &options, &executable), FERRY_INVALID_ARGUMENT,
               "struct_size");
  assert_null(executable);
}

TEST(what_cannot_be_saved_or_loaded_says_why) {
  ferry_executable_t *executable = compile((ferry_compile_options_t){.like = "hip"});
  assert_fails(ferry_executable_save(executable, path), FERRY_UNSUPPORTED, "like another device");
  ferry_executable_release(executable);

  executable = compile((ferry_compile_options_t){0});
  assert_fails(ferry_executable_save(executable, "/dev/full"), FERRY_IO_ERROR, "cannot write");
  ferry_executable_release(executable);
  assert_fails(ferry_executable_load(device, "/absent.ferry", NULL, &executable), FERRY_NOT_FOUND,
               "/absent.ferry");
  assert_fails(ferry_executable_load_bytes(device, text, strlen(text), NULL, &executable),
               FERRY_INVALID_ARGUMENT, "not a .ferry file");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_folder_of_the_text_leaves_no_trace),
      cmocka_unit_test(a_loaded_program_needs_its_bytes_no_more_and_saves_as_them),
      cmocka_unit_test(modes_are_the_files_unless_they_are_given),
      cmocka_unit_test(what_cannot_be_saved_or_loaded_says_why),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
