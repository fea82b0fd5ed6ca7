// ferry_compile as an application meets it: its options, its refusals, its toolchain and its cache.

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/testing.h"
#include "base/writer.h"
#include "ferry/compiler.h"

static const char squares[] =
    "func.func @main() -> tensor<5xi32> {\n"
    "  %i = stablehlo.iota dim = 0 : tensor<5xi32>\n"
    "  %r = stablehlo.multiply %i, %i : tensor<5xi32>\n"
    "  return %r : tensor<5xi32>\n"
    "}\n";

static ferry_device_t *device;
static char folder[] = "/tmp/ferry-compile-test-XXXXXX";

static const char *in_folder(const char *name) {
  static char path[128];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return path;
}

static glob_t find(const char *pattern) {
  glob_t found = {0};
  glob(in_folder(pattern), 0, NULL, &found);
  return found;
}

// Each test has an empty cache, and a C compiler that leaves a byte in a file each time it runs.
static int set_up(void **state __attribute__((unused))) {
  strncpy(strrchr(folder, '-'), "-XXXXXX", 8);
  if (!mkdtemp(folder)) return -1;
  static const char script[] = "#!/bin/sh\necho >>\"$0.runs\"\nexec cc \"$@\"\n";
  assert_ok(ferry_file_write(in_folder("cc"), script, strlen(script)));
  chmod(in_folder("cc"), 0700);
  setenv("FERRY_CC", in_folder("cc"), 1);
  setenv("FERRY_CACHE_DIR", folder, 1);
  assert_ok(ferry_device_open("cpu", &device));
  return 0;
}

static int tear_down(void **state __attribute__((unused))) {
  ferry_device_release(device);
  glob_t files = find("*");
  for (size_t i = 0; i < files.gl_pathc; i++) unlink(files.gl_pathv[i]);
  globfree(&files);
  return rmdir(folder);
}

static long compiler_runs(void) {
  struct stat facts;
  return stat(in_folder("cc.runs"), &facts) == 0 ? facts.st_size : 0;
}

static ferry_status_t try_compile(const char *text, const ferry_compile_options_t *options) {
  ferry_executable_t *executable;
  ferry_status_t status = ferry_compile(device, text, strlen(text), options, &executable);
  assert_true(!status != !executable);
  ferry_executable_release(executable);
  return status;
}

static void assert_result(const char *program, const int32_t *expected, size_t size) {
  char *text = strdup(program);
  ferry_executable_t *executable;
  assert_ok(ferry_compile(device, text, strlen(text), NULL, &executable));
  free(text);
  ferry_call_t *call;
  assert_ok(ferry_executable_run(executable, NULL, 0, &call));
  int32_t values[256];
  assert_ok(ferry_buffer_read(ferry_call_result(call, 0), 0, values, size));
  assert_memory_equal(values, expected, size);
  ferry_call_release(call);
  ferry_executable_release(executable);
}

static void run_squares(void) {
  assert_result(squares, (int32_t[]){0, 1, 4, 9, 16}, 5 * sizeof(int32_t));
}

TEST(kernels_are_built_once) {
  run_squares();
  run_squares();
  assert_int_equal(compiler_runs(), 1);
}

TEST(a_damaged_entry_is_built_again) {
  run_squares();
  glob_t entries = find("*.kernels");
  assert_int_equal(entries.gl_pathc, 1);
  assert_int_equal(truncate(entries.gl_pathv[0], 1000), 0);
  globfree(&entries);
  run_squares();
  run_squares();
  assert_int_equal(compiler_runs(), 2);
}

TEST(a_cache_that_others_can_write_is_not_used) {
  run_squares();
  chmod(folder, 0777);
  run_squares();
  assert_int_equal(compiler_runs(), 2);
}

TEST(a_missing_or_failing_compiler_is_named) {
  setenv("FERRY_CC", "no-such-compiler", 1);
  assert_fails(try_compile(squares, NULL), FERRY_UNAVAILABLE, "'no-such-compiler'");
  setenv("FERRY_CC", "false", 1);
  assert_fails(try_compile(squares, NULL), FERRY_UNAVAILABLE, "false could not build");
}

TEST(options_may_be_older_or_newer_than_the_library) {
  ferry_compile_options_t older = {.struct_size = offsetof(ferry_compile_options_t, memory),
                                   .detensor = 99};
  assert_ok(try_compile(squares, &older));
  older.struct_size = sizeof older;
  assert_fails(try_compile(squares, &older), FERRY_INVALID_ARGUMENT, "detensoring mode");
  older.struct_size = 0;
  assert_fails(try_compile(squares, &older), FERRY_INVALID_ARGUMENT, "struct_size");

  struct {
    ferry_compile_options_t known;
    size_t added;
  } newer = {{.struct_size = sizeof newer}, 0};
  assert_ok(try_compile(squares, &newer.known));
  newer.added = 1;
  assert_fails(try_compile(squares, &newer.known), FERRY_UNSUPPORTED, "newer");
}

static void write_doubling_calls(void *out) {
  for (int i = 0; i < 40; i++) {
    ferry_write(out,
                "func.func @f%d() {\ncall @f%d() : () -> ()\ncall @f%d() : () -> ()\nreturn\n}\n",
                i, i + 1, i + 1);
  }
  ferry_write(
      out, "func.func @f40() { return }\nfunc.func @main() {\ncall @f0() : () -> ()\nreturn\n}\n");
}

TEST(calls_that_multiply_without_end_are_refused) {
  ferry_arena_t arena = {0};
  ferry_writer_t out = {.arena = &arena};
  assert_ok(ferry_arena_run(&arena, write_doubling_calls, &out));
  assert_fails(try_compile(out.text, NULL), FERRY_UNSUPPORTED, "once its calls are inlined");
  ferry_arena_reset(&arena);
}

typedef struct {
  ferry_writer_t out;
  int swaps;
} combiner_t;

// Each swap is two selects, which both choose between the two before them.
static void write_swapping_reduction(void *context) {
  combiner_t *c = context;
  const char *type = "tensor<i32>";
  ferry_write(&c->out,
              "func.func @main() -> %s {\n%%x = stablehlo.iota dim = 0 : tensor<5xi32>\n"
              "%%zero = stablehlo.constant dense<0> : %s\n"
              "%%r = stablehlo.reduce(%%x init: %%zero) across dimensions = [0]\n"
              ": (tensor<5xi32>, %s) -> %s reducer(%%a0: %s, %%b0: %s) {\n"
              "%%p = stablehlo.compare LT, %%a0, %%b0 : (%s, %s) -> tensor<i1>\n",
              type, type, type, type, type, type, type, type);
  for (int i = 0; i < c->swaps; i++) {
    ferry_write(&c->out, "%%a%d = stablehlo.select %%p, %%b%d, %%a%d : tensor<i1>, %s\n", i + 1, i,
                i, type);
    ferry_write(&c->out, "%%b%d = stablehlo.select %%p, %%a%d, %%b%d : tensor<i1>, %s\n", i + 1, i,
                i, type);
  }
  ferry_write(&c->out, "stablehlo.return %%a%d : %s\n}\nreturn %%r : %s\n}\n", c->swaps, type,
              type);
}

TEST(a_combiner_may_be_deep_up_to_its_limit) {
  ferry_arena_t arena = {0};
  combiner_t deep = {{.arena = &arena}, 61}, deeper = {{.arena = &arena}, 600};
  combiner_t too_deep = {{.arena = &arena}, 5001};
  assert_ok(ferry_arena_run(&arena, write_swapping_reduction, &deep));
  assert_result(ferry_writer_text(&deep.out), (int32_t[]){4}, sizeof(int32_t));
  assert_ok(ferry_arena_run(&arena, write_swapping_reduction, &deeper));
  assert_ok(try_compile(deeper.out.text, NULL));
  assert_ok(ferry_arena_run(&arena, write_swapping_reduction, &too_deep));
  assert_fails(try_compile(too_deep.out.text, NULL), FERRY_UNSUPPORTED,
               "the region of stablehlo.reduce comes to more than 20000 terms");
  ferry_arena_reset(&arena);
}

TEST(padding_may_cut_off_all_of_a_constant) {
  assert_result(
      "func.func @main() -> tensor<3xi32> {\n"
      "  %c = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>\n"
      "  %v = stablehlo.constant dense<7> : tensor<i32>\n"
      "  %p = stablehlo.pad %c, %v, low = [-100000000000], high = [100000000000], interior = [0]\n"
      "      : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>\n"
      "  return %p : tensor<3xi32>\n"
      "}\n",
      (int32_t[]){7, 7, 7}, 3 * sizeof(int32_t));
}

enum { SHUFFLED = 210, SHUFFLES = 60 };
static const int shuffle_rows[] = {6, 10, 14, 2, 105};

static void write_shuffles(void *out) {
  const char *flat = "tensor<210xi32>";
  ferry_write(out, "func.func @main() -> %s {\n%%f0 = stablehlo.iota dim = 0 : %s\n", flat, flat);
  for (int i = 0; i < SHUFFLES; i++) {
    int rows = shuffle_rows[i % FERRY_COUNT_OF(shuffle_rows)];
    char wide[32];
    char tall[32];
    snprintf(wide, sizeof wide, "tensor<%dx%dxi32>", rows, SHUFFLED / rows);
    snprintf(tall, sizeof tall, "tensor<%dx%dxi32>", SHUFFLED / rows, rows);
    ferry_write(out, "%%r%d = stablehlo.reverse %%f%d, dims = [0] : %s\n", i, i, flat);
    ferry_write(out, "%%m%d = stablehlo.reshape %%r%d : (%s) -> %s\n", i, i, flat, wide);
    ferry_write(out, "%%t%d = stablehlo.transpose %%m%d, dims = [1, 0] : (%s) -> %s\n", i, i, wide,
                tall);
    ferry_write(out, "%%f%d = stablehlo.reshape %%t%d : (%s) -> %s\n", i + 1, i, tall, flat);
  }
  ferry_write(out, "return %%f%d : %s\n}\n", SHUFFLES, flat);
}

// Each shuffle divides the index before it, and nothing cancels.
TEST(a_long_chain_of_shuffles_keeps_its_indices_exact) {
  int32_t expected[SHUFFLED];
  for (int at = 0; at < SHUFFLED; at++) {
    expected[at] = at;
    for (int i = SHUFFLES; i-- > 0;) {
      int rows = shuffle_rows[i % FERRY_COUNT_OF(shuffle_rows)];
      expected[at] = SHUFFLED - 1 - (expected[at] % rows * (SHUFFLED / rows) + expected[at] / rows);
    }
  }
  ferry_arena_t arena = {0};
  ferry_writer_t out = {.arena = &arena};
  assert_ok(ferry_arena_run(&arena, write_shuffles, &out));
  assert_result(ferry_writer_text(&out), expected, sizeof expected);
  ferry_arena_reset(&arena);
}

TEST(an_endless_loop_can_be_cancelled_in_every_mode) {
  const char *text =
      "func.func @main() {\n"
      "  %true = stablehlo.constant dense<true> : tensor<i1>\n"
      "  %r = stablehlo.while(%go = %true) : tensor<i1>\n"
      "  cond { stablehlo.return %go : tensor<i1> } do { stablehlo.return %go : tensor<i1> }\n"
      "  return\n"
      "}\n";
  // Past the last mode, each round forbids one more of auto's strategies.
  for (int round = FERRY_DETENSOR_OFF; round <= FERRY_DETENSOR_AUTO + FERRY_STRATEGY_READBACK;
       round++) {
    ferry_compile_options_t options = {.struct_size = sizeof options,
                                       .detensor = FERRY_MIN(round, FERRY_DETENSOR_AUTO)};
    options.forbidden_strategies = (1U << (round - options.detensor)) - 1;
    ferry_executable_t *executable;
    assert_ok(ferry_compile(device, text, strlen(text), &options, &executable));
    ferry_call_t *call;
    assert_ok(ferry_executable_call(executable, NULL, 0, &call));
    assert_fails(ferry_call_wait(call, 1000000), FERRY_TIMEOUT, "");
    ferry_call_cancel(call);
    assert_fails(ferry_call_wait(call, FERRY_FOREVER), FERRY_CANCELLED, "");
    ferry_call_release(call);
    ferry_executable_release(executable);
  }
}

TEST(a_likeness_or_a_strategy_that_does_not_exist_is_refused) {
  const char *text = "func.func @main() { return }";
  ferry_executable_t *executable;
  ferry_compile_options_t options = {.struct_size = sizeof options, .like = "cpu"};
  assert_fails(ferry_compile(device, text, strlen(text), &options, &executable),
               FERRY_INVALID_ARGUMENT, "cuda, hip or opencl, but not 'cpu'");
  options.like = "hip";
  assert_fails(ferry_compile_for("opencl", text, strlen(text), &options, NULL, &(size_t){0}),
               FERRY_INVALID_ARGUMENT, "only the CPU");
  options.forbidden_strategies = 1U << FERRY_STRATEGY_READBACK;
  assert_fails(ferry_compile(device, text, strlen(text), &options, &executable),
               FERRY_INVALID_ARGUMENT, "can be forbidden");
}

#define WITH_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_FOLDER(kernels_are_built_once),
      WITH_FOLDER(a_damaged_entry_is_built_again),
      WITH_FOLDER(a_cache_that_others_can_write_is_not_used),
      WITH_FOLDER(a_missing_or_failing_compiler_is_named),
      WITH_FOLDER(options_may_be_older_or_newer_than_the_library),
      WITH_FOLDER(calls_that_multiply_without_end_are_refused),
      WITH_FOLDER(a_combiner_may_be_deep_up_to_its_limit),
      WITH_FOLDER(padding_may_cut_off_all_of_a_constant),
      WITH_FOLDER(a_long_chain_of_shuffles_keeps_its_indices_exact),
      WITH_FOLDER(a_likeness_or_a_strategy_that_does_not_exist_is_refused),
      WITH_FOLDER(an_endless_loop_can_be_cancelled_in_every_mode),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
