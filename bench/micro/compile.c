// From a small program's text to its first result, since a driver may put off building a kernel
// until its first launch.
//
// Each cold program has constants that no program has had before, so no cache can hold its kernels:
// neither Ferry's nor a driver's, known or not. The caches that are known are moved to a scratch
// folder, so that the user's are not filled with them.

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "base/file.h"
#include "base/scratch.h"
#include "base/writer.h"
#include "bench/micro/micro.h"
#include "bench/provenance.h"

enum { COLD, CACHED };
enum { LAYERS = 4, SIDE = 32, ELEMENTS = SIDE * SIDE };

#define TYPE "tensor<32x32xui32>"

static void remove_folder(void *folder) { ferry_scratch_remove(folder); }

// A driver reads these once, as it is loaded. They last, so the benchmark needs its own process.
static void move_caches(ferry_scope_t *scope) {
  static const char *const variables[] = {"FERRY_CACHE_DIR", "XDG_CACHE_HOME",
                                          "POCL_CACHE_DIR",  "MESA_SHADER_CACHE_DIR",
                                          "CUDA_CACHE_PATH", "AMD_COMGR_CACHE_DIR"};
  ferry_scratch_t *folder = FERRY_NEW(&scope->arena, ferry_scratch_t, 1);
  ferry_check(scope, ferry_scratch_make(folder));
  ferry_defer(scope, remove_folder, folder);
  for (size_t i = 0; i < FERRY_COUNT_OF(variables); i++) {
    if (setenv(variables[i], folder->path, 1) != 0)
      ferry_check(scope, ferry_fail_errno("set", variables[i]));
  }
  unsetenv("FERRY_CACHE_SIZE");  // a limit on the user's cache is none on this one
}

// Each layer is x <- x w + salt, where w is the argument. Its kernel has the salt as a literal.
static const char *write_program(ferry_scope_t *scope, uint32_t salt) {
  ferry_writer_t out = {.arena = &scope->arena};
  ferry_write(&out, "func.func @main(%%x0: " TYPE ") -> " TYPE " {\n");
  for (uint32_t i = 0; i < LAYERS; i++) {
    ferry_write(&out,
                "  %%s%u = stablehlo.constant dense<%u> : " TYPE
                "\n"
                "  %%p%u = stablehlo.dot_general %%x%u, %%x0, contracting_dims = [1] x [0]\n"
                "      : (" TYPE ", " TYPE ") -> " TYPE
                "\n"
                "  %%x%u = stablehlo.add %%p%u, %%s%u : " TYPE "\n",
                i, salt + i, i, i, i + 1, i, i);
  }
  ferry_write(&out, "  return %%x%d : " TYPE "\n}\n", LAYERS);
  return out.text;
}

static void evaluate(const uint32_t *w, uint32_t salt, uint32_t *x) {
  memcpy(x, w, sizeof *x * ELEMENTS);
  for (uint32_t layer = 0; layer < LAYERS; layer++) {
    uint32_t next[ELEMENTS];
    for (size_t i = 0; i < ELEMENTS; i++) {
      next[i] = salt + layer;
      for (size_t k = 0; k < SIDE; k++) next[i] += x[i - i % SIDE + k] * w[k * SIDE + i % SIDE];
    }
    memcpy(x, next, sizeof next);
  }
}

typedef struct {
  micro_t micro;  // with the scope of the build in hand
  ferry_buffer_t *argument;
  uint32_t salt;
  uint64_t builds;
  uint32_t result[ELEMENTS];
} builder_t;

static void build_and_call(ferry_scope_t *scope, void *context) {
  builder_t *builder = context;
  builder->micro.scope = scope;
  ferry_workload_t *workload =
      micro_compile_text(&builder->micro, write_program(scope, builder->salt));
  FERRY_PUSH(&scope->arena, workload->arguments, builder->argument);
  ferry_check(scope, ferry_workload_call(workload));
  ferry_check(scope, ferry_buffer_read(ferry_call_result(workload->call, 0), 0, builder->result,
                                       sizeof builder->result));
}

static ferry_status_t build(void *context, uint64_t iterations) {
  builder_t *builder = context;
  for (uint64_t i = 0; i < iterations; i++, builder->builds++) {
    if (builder->micro.variant == COLD) builder->salt += LAYERS;
    FERRY_TRY(ferry_scope_run(build_and_call, builder));
  }
  return NULL;
}

static uint64_t count_cached_libraries(ferry_scope_t *scope) {
  glob_t found = {0};
  (void)glob(ferry_format(scope, "%s/*.kernels", getenv("FERRY_CACHE_DIR")), 0, NULL, &found);
  uint64_t count = found.gl_pathc;
  globfree(&found);
  return count;
}

static void run(micro_t *micro) {
  ferry_scope_t *scope = micro->scope;
  uint32_t w[ELEMENTS], expected[ELEMENTS];
  for (uint32_t i = 0; i < ELEMENTS; i++) w[i] = i * 2654435761U >> 7;

  // This loads the compiler, and stands for the salted programs in the results.
  builder_t builder = {*micro, .salt = 1};
  ferry_workload_t *first = micro_compile_text(micro, write_program(scope, builder.salt));
  ferry_workload_add_argument(scope, first, micro->options.memory, w, sizeof w);
  ferry_json_update(scope, micro->trial->fields, ferry_describe_work(scope, first));
  builder.argument = first->arguments.items[0];
  uint64_t libraries = count_cached_libraries(scope);
  if (getentropy(&builder.salt, sizeof builder.salt) != 0) {
    ferry_check(scope, ferry_fail_errno("get", "a random number"));
  }
  ferry_check(scope, ferry_scope_run(build_and_call, &builder));

  ferry_trial_time(scope, micro->trial, build, &builder);
  evaluate(w, builder.salt, expected);
  micro_expect_words(micro, expected, builder.result, ELEMENTS);
  if (ferry_device_target(micro->device)->dialect == FERRY_DIALECT_OPENCL) {
    if (micro->variant == CACHED) ferry_trial_label(scope, micro->trial, "if the driver caches");
    return;
  }
  uint64_t programs = 2 + (micro->variant == COLD ? builder.builds : 0);
  if (!libraries) ferry_refuse(scope, "the kernel cache does not work in the temporary folder");
  micro_expect(micro, "libraries built", libraries * programs, count_cached_libraries(scope));
}

static const micro_variant_t states[] = {{"cold", COLD}, {"cached", CACHED}, {0}};

const micro_family_t micro_compile = {"compile", run, .variants = states, .prepare = move_caches};
