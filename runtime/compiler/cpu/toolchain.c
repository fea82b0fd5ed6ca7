// Finding and running the host's C compiler.

#include "compiler/cpu/toolchain.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cores.h"
#include "base/file.h"
#include "base/process.h"
#include "base/scratch.h"
#include "base/status.h"
#include "compiler/cache.h"
#include "compiler/cpu/machine.h"

// Kernels are vectorised and unrolled as written, so higher levels only take longer. Nothing here
// may change a floating-point result.
static const char *const flags[] = {
    "-std=gnu11",
    "-O1",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fwrapv",
    "-fno-strict-aliasing",
    "-fno-stack-protector",
    "-w",
    "-pipe",
    "-fPIC",
    "-shared",
    "-nostartfiles",
    "-s",
};

enum { LEAST_ROOM = 1 << 20 };

typedef struct {
  const machine_t *machine;
  char compiler[PATH_MAX];
  cache_key_t identity;    // of the compiler and its flags
  ferry_scratch_t folder;  // for files on their way through the compiler; made when needed
} toolchain_t;

typedef struct {
  size_t index;
  cache_key_t key;
  pid_t process;
} job_t;

static bool find_program(const char *name, char *path, struct stat *facts) {
  const char *folders = getenv("PATH");
  if (strchr(name, '/')) folders = "";
  for (const char *next = folders ? folders : "/usr/bin:/bin";; next++) {
    int length = (int)strcspn(next, ":");
    bool fits =
        snprintf(path, PATH_MAX, "%.*s%s%s", length, next, length ? "/" : "", name) < PATH_MAX;
    if (fits && stat(path, facts) == 0 && S_ISREG(facts->st_mode) && access(path, X_OK) == 0)
      return true;
    next += length;
    if (!*next) return false;
  }
}

static const char *compiler_name(void) {
  const char *name = getenv("FERRY_CC");
  return name && *name ? name : "cc";
}

ferry_status_t cpu_describe_compiler(char *out_text, size_t size) {
  char *said;
  FERRY_TRY(ferry_process_output((const char *[]){compiler_name(), "--version", NULL}, &said));
  snprintf(out_text, size, "%.*s", (int)strcspn(said, "\n"), said);
  free(said);
  return NULL;
}

// The file's size and date stand for its version, which saves running it when all is cached.
static ferry_status_t find_compiler(toolchain_t *t) {
  const char *name = compiler_name();
  struct stat facts;
  if (!find_program(name, t->compiler, &facts)) {
    return ferry_fail(
        FERRY_UNAVAILABLE,
        "cannot find the C compiler '%s', which builds the CPU's kernels; install gcc "
        "or clang, or name one in FERRY_CC",
        name);
  }
  int64_t version[] = {facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec};
  cache_key_add(&t->identity, version, sizeof version);
  cache_key_add(&t->identity, t->compiler, strlen(t->compiler));
  cache_key_add(&t->identity, t->machine->architecture, strlen(t->machine->architecture));
  for (size_t i = 0; i < FERRY_COUNT_OF(flags); i++)
    cache_key_add(&t->identity, flags[i], strlen(flags[i]));
  return NULL;
}

typedef struct {
  char source[PATH_MAX], library[PATH_MAX], log[PATH_MAX];
} paths_t;

static void job_paths(const toolchain_t *t, const job_t *job, paths_t *paths) {
  snprintf(paths->source, PATH_MAX, "%s/%zu.c", t->folder.path, job->index);
  snprintf(paths->library, PATH_MAX, "%s/%zu.so", t->folder.path, job->index);
  snprintf(paths->log, PATH_MAX, "%s/%zu.log", t->folder.path, job->index);
}

static void remove_files(const paths_t *paths) {
  unlink(paths->source);
  unlink(paths->library);
  unlink(paths->log);
}

static ferry_status_t start(toolchain_t *t, job_t *job, const char *source) {
  if (!t->folder.path[0]) {
    FERRY_TRY(ferry_status_prefix(ferry_scratch_make(&t->folder), "cannot build kernels"));
  }
  paths_t paths;
  job_paths(t, job, &paths);
  FERRY_TRY(ferry_file_write(paths.source, source, strlen(source)));

  // A machine with no flag ends the list one early.
  const char *last[] = {paths.source, "-o", paths.library, "-lm", t->machine->flag, NULL};
  const char *arguments[1 + FERRY_COUNT_OF(flags) + FERRY_COUNT_OF(last)] = {t->compiler};
  memcpy(arguments + 1, flags, sizeof flags);
  memcpy(arguments + 1 + FERRY_COUNT_OF(flags), last, sizeof last);

  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions);
  if (!error) {
    error = posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, paths.log, O_WRONLY | O_CREAT,
                                             0600);
    if (!error) error = posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    if (!error)
      error = posix_spawn(&job->process, t->compiler, &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
  }
  if (!error) return NULL;
  remove_files(&paths);
  errno = error;
  return ferry_fail_errno("run", t->compiler);
}

static ferry_status_t explain_failure(const toolchain_t *t, const paths_t *paths, int exit_status) {
  // On a full disk the compiler cannot write its reason either.
  struct statvfs disk;
  bool is_full = statvfs(t->folder.path, &disk) == 0 && disk.f_blocks &&
                 disk.f_bavail * disk.f_frsize < LEAST_ROOM;
  char *log = NULL;
  size_t length;
  ferry_status_free(ferry_file_read(paths->log, &log, &length));
  char end[48] = "it wrote no library";
  if (WIFSIGNALED(exit_status)) {
    snprintf(end, sizeof end, "it was killed by signal %d", WTERMSIG(exit_status));
  } else if (exit_status) {
    snprintf(end, sizeof end, "it exited with status %d", WEXITSTATUS(exit_status));
  }
  bool is_silent = !log || !*log;
  const char *advice = is_full     ? "; the temporary folder's disk is full, so set TMPDIR"
                       : is_silent ? " and gave no reason; name a working C compiler in FERRY_CC"
                                   : "";
  ferry_status_t status =
      ferry_fail(FERRY_UNAVAILABLE, "%s could not build the program's kernels: %s%s%s%.2000s",
                 t->compiler, end, advice, is_silent ? "" : ":\n", is_silent ? "" : log);
  free(log);
  return status;
}

// No flag asks for another family of processors, so a compiler may make its own in silence.
static ferry_status_t check_machine(const toolchain_t *t, const char *library, size_t size) {
  Elf64_Ehdr header = {0};
  memcpy(&header, library, FERRY_MIN(size, sizeof header));
  if (!t->machine->elf_machine || header.e_machine == t->machine->elf_machine) return NULL;
  return ferry_fail(FERRY_UNAVAILABLE,
                    "%s does not build code for %s; name one that does in FERRY_CC", t->compiler,
                    t->machine->architecture);
}

static ferry_status_t finish(const toolchain_t *t, const job_t *job, ferry_arena_t *arena,
                             ferry_plan_library_t *out) {
  // If the application reaps its children itself, the status is lost and the file has to tell.
  int exit_status = 0;
  while (waitpid(job->process, &exit_status, 0) < 0 && errno == EINTR) {
  }
  paths_t paths;
  job_paths(t, job, &paths);
  char *data = NULL;
  size_t size = 0;
  ferry_status_t status = exit_status || access(paths.library, F_OK) != 0
                              ? explain_failure(t, &paths, exit_status)
                              : ferry_file_read(paths.library, &data, &size);
  remove_files(&paths);
  if (!data) return status;
  status = check_machine(t, data, size);
  if (status) {
    free(data);
    return status;
  }
  cache_put(job->key, data, size);
  return keep_library(arena, data, size, out);
}

ferry_status_t cpu_build(const ferry_target_t *target, library_sources_t sources,
                         ferry_arena_t *arena, ferry_plan_library_t *out_libraries) {
  if (!sources.count) return NULL;
  toolchain_t t = {.machine = machine_find(target->architecture)};
  FERRY_TRY(find_compiler(&t));
  job_t *jobs = calloc(sources.count, sizeof *jobs);
  if (!jobs) return ferry_fail_no_memory();

  // Every process that was started is waited for, even after a failure.
  ferry_status_t status = NULL;
  size_t width = ferry_usable_cores();
  for (size_t next = 0, started = 0, finished = 0;
       finished < started || (!status && next < sources.count);) {
    if (status || next == sources.count || started - finished == width) {
      const job_t *job = &jobs[finished++];
      ferry_status_t outcome = finish(&t, job, arena, &out_libraries[job->index]);
      if (status) ferry_status_free(outcome);
      if (!status) status = outcome;
      continue;
    }
    job_t job = {.index = next, .key = t.identity};
    const char *source = sources.items[next++];
    cache_key_add(&job.key, source, strlen(source));
    char *data;
    size_t size;
    if (cache_get(job.key, &data, &size)) {
      status = keep_library(arena, data, size, &out_libraries[job.index]);
    } else {
      status = start(&t, &job, source);
      if (!status) jobs[started++] = job;
    }
  }
  free(jobs);
  ferry_scratch_remove(&t.folder);
  return status;
}
