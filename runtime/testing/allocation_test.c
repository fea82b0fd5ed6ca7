// Fails each allocation of ferry-run in turn. It must write just what it otherwise would, or say
// that memory ran out and leave no file half-written. The `asan` build also finds any leak.

#include <glob.h>
#include <limits.h>
#include <xxhash.h>

#include "base/file.h"
#include "base/status.h"
#include "base/testing.h"
#include "base/testing/folder.h"
#include "ferry/trace.h"
#include "testing/failing_allocator.h"
#include "tools/json.h"
#include "tools/program.h"

int ferry_run_main(int argc, char **argv);

// libzip loses a small struct of its own on three of its paths out of a failed allocation.
__attribute__((visibility("default"))) const char *suppressions(void) __asm__(
    "__lsan_default_suppressions");
const char *suppressions(void) { return "leak:libzip.so"; }

#define WORDS(...) ((char *[]){"ferry-run", __VA_ARGS__, NULL})

// A loop that data steers, and then a branch.
static const char program[] =
    "func.func @main(%start: tensor<2xi32> loc(\"start\")) -> tensor<2xi32> {\n"
    "  %zero = stablehlo.constant dense<0> : tensor<i32>\n"
    "  %step = stablehlo.constant dense<[1, 2]> : tensor<2xi32>\n"
    "  %end:2 = stablehlo.while(%x = %start, %sum = %zero) : tensor<2xi32>, tensor<i32> cond {\n"
    "    %more = stablehlo.compare GE, %sum, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
    "    stablehlo.return %more : tensor<i1>\n"
    "  } do {\n"
    "    %y = stablehlo.subtract %x, %step : tensor<2xi32>\n"
    "    %total = stablehlo.reduce(%y init: %zero) applies stablehlo.add across dimensions = [0]\n"
    "        : (tensor<2xi32>, tensor<i32>) -> tensor<i32>\n"
    "    stablehlo.return %y, %total : tensor<2xi32>, tensor<i32>\n"
    "  }\n"
    "  %chosen = \"stablehlo.case\"(%end#1) ({ stablehlo.return %step : tensor<2xi32> },\n"
    "      { stablehlo.return %end#0 : tensor<2xi32> }) : (tensor<i32>) -> tensor<2xi32>\n"
    "  return %chosen : tensor<2xi32>\n"
    "}\n";

static const char safetensors[] =
    "\x3a\0\0\0\0\0\0\0{\"start\":{\"dtype\":\"I32\",\"shape\":[2],\"data_offsets\":[0,8]}}"
    "\5\0\0\0\5\0\0\0";

static const char manifest[] =
    "{\"schema_version\": 1, \"program\": \"p.mlir\", \"outputs\": [{\"name\": \"\", "
    "\"type\": \"2xi32\", \"file\": \"end.npy\", \"stride\": 1, \"rtol\": 0, \"atol\": 0}], "
    "\"inputs\": [{\"name\": "
    "\"start\", \"type\": \"2xi32\", \"constant\": 7.00000000000000000000000000000000000e1}]}";

static char said[1 << 14];

// Returns the exit status. All that it prints goes to `said`.
static int run(char **words, long allocations, bool for_good, bool *out_failed) {
  FILE *streams[] = {stdout, stderr};
  stdout = stderr = fmemopen(memset(said, 0, sizeof said), sizeof said - 1, "w");
  setbuf(stdout, NULL);
  fail_allocation_after(allocations, for_good);
  int exit_status = ferry_run_main(0, words);
  *out_failed = stop_failing_allocations();
  fclose(stdout);
  stdout = streams[0];
  stderr = streams[1];
  return exit_status;
}

static void run_unhindered(char **words) {
  bool failed;
  if (run(words, LONG_MAX, false, &failed) != 0) fail_msg("%s", said);
}

static size_t count(const char *pattern) {
  glob_t found = {0};
  glob(pattern, 0, NULL, &found);
  size_t total = found.gl_pathc;
  globfree(&found);
  return total;
}

// A report holds times, so only the keys and the lengths of arrays can be compared.
static size_t count_values(json_t *value) {
  size_t total = 1, index;
  const char *key;
  json_t *inner;
  json_array_foreach (value, index, inner) total += count_values(inner);
  json_object_foreach (value, key, inner) total += strlen(key) + count_values(inner);
  return total;
}

typedef struct {
  bool exists;
  bool is_json;
  uint64_t digest;
} output_t;

// Removes a file, and describes it.
static output_t take(const char *path) {
  char *data;
  size_t size;
  ferry_status_free(ferry_file_read(path, &data, &size));
  if (!data) return (output_t){0};
  unlink(path);
  json_t *report = json_loadb(data, size, 0, NULL);
  output_t output = {true, report, report ? count_values(report) : XXH3_64bits(data, size)};
  json_decref(report);
  free(data);
  return output;
}

static void sweep(const char *path, char **words) {
  run_unhindered(words);
  output_t expected = take(path);
  assert_true(expected.exists);
  size_t files = count("*"), descriptors = count("/proc/self/fd/*"), refusals = 0;
  bool failed = true;
  for (long attempt = 0; failed; attempt++) {
    int exit_status = run(words, attempt / 2, attempt % 2, &failed);
    output_t output = take(path);
    bool is_right = output.digest == expected.digest;
    bool is_explained = failed && exit_status == FERRY_EXIT_DEVICE && strstr(said, "memory");
    // A run that fails still writes its trace, as far as it got.
    if (exit_status ? !is_explained || !(is_right || !output.exists || output.is_json)
                    : !is_right) {
      fail_msg("at allocation %ld, with %s %s, the exit status is %d: %s", attempt / 2,
               is_right ? "the right" : "no or a wrong", path, exit_status, said);
    }
    refusals += exit_status != 0;
    assert_int_equal(count("*"), files);
    assert_int_equal(count("/proc/self/fd/*"), descriptors);
  }
  print_message("%s: %zu runs were refused\n", path, refusals);
  assert_true(refusals > 10);
}

static int set_up(void **state) {
  if (enter_folder(state) != 0) return -1;
  setenv("TMPDIR", folder, 1);
  setenv("FERRY_THREADS", "2", 1);
  assert_ok(ferry_file_write("p.mlir", program, strlen(program)));
  assert_ok(ferry_file_write("x.safetensors", safetensors, sizeof safetensors - 1));
  run_unhindered(WORDS("p.mlir", "--save", "p.ferry", "--detensor", "off"));
  run_unhindered(WORDS("p.ferry", "--input", "2xi32=9,9", "--output", "@x.npz"));
  run_unhindered(WORDS("p.mlir", "--input", "2xi32=70", "--output", "@end.npy"));
  assert_ok(ferry_file_write("manifest.json", manifest, strlen(manifest)));
  return 0;
}

// This comes first, since a miscount of its references would show only the first time.
TEST(a_program_can_share_and_free_the_librarys_lack_of_memory) {
  ferry_trace_t *trace;
  fail_allocation_after(0, true);
  ferry_status_t status = ferry_trace_start(NULL, &trace);
  stop_failing_allocations();
  assert_ptr_not_equal(status, ferry_fail_no_memory());
  ferry_status_free(ferry_status_clone(status));
  assert_fails(status, FERRY_OUT_OF_MEMORY, "out of memory");
}

static void match_without_memory(ferry_scope_t *scope, void *context __attribute__((unused))) {
  const regex_t *pattern = ferry_parse_filter(scope, "a+b");
  fail_allocation_after(0, true);
  ferry_filter_matches(scope, pattern, "aab");
}

TEST(a_filter_that_runs_out_of_memory_drops_no_name) {
  ferry_status_t status = ferry_scope_run(match_without_memory, NULL);
  assert_true(stop_failing_allocations());
  assert_fails(status, FERRY_OUT_OF_MEMORY, "out of memory");
}

TEST(compiling_and_calling) { sweep("y.npy", WORDS(".", "--output", "@y.npy")); }

TEST(saving) {
  sweep("q.ferry", WORDS("p.mlir", "--save", "q.ferry"));
  sweep("q.ferry", WORDS("p.mlir", "--save", "q.ferry", "--target", "opencl"));
}

TEST(loading_and_tensor_files) {
  sweep("y.npz", WORDS("p.ferry", "--input", "@x.npz", "--output", "@y.npz"));
  sweep("y.bin", WORDS("p.ferry", "--input", "@x.safetensors", "--output", "@y.bin", "--exec",
                       "stream", "--expected-output", "2xi32=1,-3"));
}

TEST(reporting_and_tracing) {
  sweep("report.json", WORDS("p.ferry", "--input", "2xi32=0", "--json", "report.json"));
  sweep("trace.json",
        WORDS("p.ferry", "--input", "2xi32=0", "--trace", "trace.json", "--max-zones", "1000"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_program_can_share_and_free_the_librarys_lack_of_memory),
      cmocka_unit_test(a_filter_that_runs_out_of_memory_drops_no_name),
      cmocka_unit_test(compiling_and_calling),
      cmocka_unit_test(saving),
      cmocka_unit_test(loading_and_tensor_files),
      cmocka_unit_test(reporting_and_tracing),
  };
  return cmocka_run_group_tests(tests, set_up, remove_folder);
}
