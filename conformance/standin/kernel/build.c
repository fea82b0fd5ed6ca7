// Preprocesses, translates and compiles, in a temporary folder. Images are cached by their source,
// since every process that opens a device builds the driver's own kernels.

#include "kernel/build.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/file.h"
#include "base/scratch.h"
#include "core/call.h"
#include "core/settings.h"
#include "kernel/translate.h"

// -O1 builds twice as fast as -O2, and its code is not much slower. A GPU faults at a misaligned
// access, and the sanitizer makes the host do so too.
#define COMPILE_OPTIONS                                                                      \
  "-std=c++17", "-O1", "-w", "-ffp-contract=off", "-fno-math-errno", "-fno-exceptions",      \
      "-fno-asynchronous-unwind-tables", "-fno-stack-protector", "-fsanitize=alignment",     \
      "-fsanitize-undefined-trap-on-error", "-fPIC", "-fno-semantic-interposition", "-pipe", \
      "-shared", "-nostdlib", "-Wl,--no-undefined"

typedef enum { SOURCE, PREPROCESSED, TRANSLATED, IMAGE, LOG, FILE_COUNT } file_t;

static const char *const file_names[FILE_COUNT] = {"kernels.cu", "kernels.ii", "host.cc",
                                                   "image.so", "log"};

typedef struct {
  const char *source, *macro, *architecture;
  char paths[FILE_COUNT][PATH_MAX + 16];
} build_t;

// Without it, each fmaf is a call into the C library.
static const char *fma_option(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("fma")) return "-mfma";
#endif
  return "-fbuiltin";
}

static ferry_status_t run(const build_t *build, const char *const *arguments) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, build->paths[LOG],
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child;
  int error = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  standin_require(!error, "cannot run %s: %s", arguments[0], strerror(error));
  int outcome;
  if (TEMP_FAILURE_RETRY(waitpid(child, &outcome, 0)) == child && outcome == 0) return NULL;

  char *log;
  size_t length;
  FERRY_TRY(ferry_file_read(build->paths[LOG], &log, &length));
  ferry_status_t status = ferry_fail(FERRY_INVALID_ARGUMENT, "%s", log);
  free(log);
  return status;
}

static ferry_status_t translate(const build_t *build) {
  char *text;
  size_t length;
  FERRY_TRY(ferry_file_read(build->paths[PREPROCESSED], &text, &length));
  FILE *out = fopen(build->paths[TRANSLATED], "we");
  if (out) standin_translate(out, text, build->architecture, standin_settings()->compiler_major);
  free(text);
  return out && fclose(out) == 0 ? NULL : ferry_fail_errno("write", build->paths[TRANSLATED]);
}

static ferry_status_t make_image(const build_t *build) {
  FERRY_TRY(ferry_file_write(build->paths[SOURCE], build->source, strlen(build->source)));
  // Apart, so that kernels which macros define can be seen, and so that no header can be included.
  FERRY_TRY(
      run(build, (const char *[]){"c++", "-std=c++17", "-E", "-nostdinc", build->macro, "-x", "c++",
                                  build->paths[SOURCE], "-o", build->paths[PREPROCESSED], NULL}));
  FERRY_TRY(translate(build));
  return run(build, (const char *[]){"c++", COMPILE_OPTIONS, fma_option(), build->paths[TRANSLATED],
                                     "-o", build->paths[IMAGE], "-lm", "-lc", "-lgcc", NULL});
}

static ferry_status_t build_afresh(build_t *build, char **out_image, size_t *out_size) {
  ferry_scratch_t folder;
  FERRY_TRY(ferry_scratch_make(&folder));
  for (file_t file = 0; file < FILE_COUNT; file++) {
    snprintf(build->paths[file], sizeof build->paths[file], "%s/%s", folder.path, file_names[file]);
  }
  ferry_status_t status = make_image(build);
  if (!status) status = ferry_file_read(build->paths[IMAGE], out_image, out_size);
  ferry_scratch_remove(&folder);
  return status;
}

static uint64_t cache_key(const build_t *build) {
  const char *parts[] = {standin_prelude,     build->source, build->macro,
                         build->architecture, fma_option(),  COMPILE_OPTIONS};
  uint64_t key = standin_settings()->compiler_major;
  for (size_t i = 0; i < FERRY_COUNT_OF(parts); i++) key = XXH64(parts[i], strlen(parts[i]), key);
  return key;
}

// The cache only saves time, so its failures are dropped.
static bool succeeded(ferry_status_t status) {
  ferry_status_free(status);
  return !status;
}

ferry_status_t standin_build(const char *source, const char *macro, const char *architecture,
                             char **out_image, size_t *out_size) {
  build_t build = {.source = source, .macro = macro, .architecture = architecture};
  const char *cache = standin_settings()->cache;
  if (!cache) return build_afresh(&build, out_image, out_size);
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%016" PRIx64 ".so", cache, cache_key(&build));
  if (succeeded(ferry_file_read(path, out_image, out_size))) return NULL;
  FERRY_TRY(build_afresh(&build, out_image, out_size));
  if (succeeded(ferry_make_private_folder(cache))) {
    succeeded(ferry_file_write(path, *out_image, *out_size));
  }
  return NULL;
}
