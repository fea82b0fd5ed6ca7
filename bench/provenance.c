// Asking the build, the system and git where a result comes from.

#include "bench/provenance.h"

#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/cores.h"
#include "base/file.h"
#include "base/process.h"
#include "commit.h"
#include "tools/plugins.h"

static const char *hex(ferry_scope_t *scope, uint64_t hash) {
  return ferry_format(scope, "%016" PRIx64, hash);
}

static const char *hash_of(ferry_scope_t *scope, const char *text) {
  return hex(scope, XXH3_64bits(text, strlen(text)));
}

// Takes over what a function gave in `*text`, or "" if it had nothing to give.
static const char *text_or_nothing(ferry_scope_t *scope, ferry_status_t status, char *const *text) {
  if (ferry_status_code(status) == FERRY_OUT_OF_MEMORY) ferry_check(scope, status);
  ferry_status_free(status);
  if (status) return "";
  ferry_defer(scope, free, *text);
  return *text;
}

static const char *system_file(ferry_scope_t *scope, const char *path) {
  char *text;
  size_t length;
  return text_or_nothing(scope, ferry_file_read(path, &text, &length), &text);
}

// Clones of one disk image share a machine-id, so the name and the hardware count too. Even those
// can be equal in a fleet of cloud machines, which the boot tells apart.
static json_t *describe_machine(ferry_scope_t *scope) {
  struct utsname system = {0};
  uname(&system);
  const char *cpu = ferry_device_info(ferry_open_device(scope, "cpu"))->description;
  json_int_t cores = ferry_usable_cores();
  json_int_t memory = (json_int_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  const char *identity =
      ferry_format(scope, "ferry\n%s\n%s\n%s\n%" JSON_INTEGER_FORMAT,
                   system_file(scope, "/etc/machine-id"), system.nodename, cpu, cores);
  const char *boot = system_file(scope, "/proc/sys/kernel/random/boot_id");
  const char *os = ferry_format(scope, "%s %s %s", system.sysname, system.release, system.machine);
  return ferry_json_pack(scope, "{s:s, s:s*, s:O, s:I, s:I, s:O}",     //
                         "id", hash_of(scope, identity),               //
                         "boot", *boot ? hash_of(scope, boot) : NULL,  //
                         "cpu", ferry_json_text(scope, cpu),           //
                         "cores", cores,                               //
                         "memory_bytes", memory,                       //
                         "os", ferry_json_text(scope, os));
}

static json_t *describe_commit(ferry_scope_t *scope, const char *owner, const char *commit,
                               bool dirty) {
  if (!*commit) return ferry_json_pack(scope, "{}");
  return ferry_json_pack(scope, "{s+:s, s+:b}", owner, "_commit", commit, owner, "_dirty", dirty);
}

json_t *ferry_describe_build_and_machine(ferry_scope_t *scope) {
  json_t *fields =
      ferry_json_pack(scope, "{s:s, s:O, s:O*}", "ferry_version", FERRY_VERSION, "machine",
                      describe_machine(scope), "plugins", ferry_loaded_plugins());
  ferry_json_update(scope, fields, describe_commit(scope, "ferry", FERRY_COMMIT, FERRY_DIRTY));
  return fields;
}

json_t *ferry_describe_tools(ferry_scope_t *scope, const ferry_device_t *device,
                             const ferry_build_info_t *saved) {
  const char *driver = ferry_device_info(device)->driver;
  char compiler[256] = "unknown";
  // Of a .ferry file's kernels, only OpenCL's are built on this machine.
  if (!saved || ferry_device_target(device)->dialect == FERRY_DIALECT_OPENCL) {
    ferry_status_free(ferry_compiler_describe(device, compiler, sizeof compiler));
  } else if (*saved->compiler) {
    snprintf(compiler, sizeof compiler, "%s", saved->compiler);
  }
  return ferry_json_pack(scope, "{s:O, s:O}",                                            //
                         "driver", ferry_json_text(scope, driver ? driver : "unknown"),  //
                         "compiler", ferry_json_text(scope, compiler));
}

json_t *ferry_describe_work(ferry_scope_t *scope, const ferry_workload_t *workload) {
  return ferry_json_pack(scope, "{s:s, s:s}", "program_hash", hex(scope, workload->program_hash),
                         "inputs_hash", hex(scope, workload->inputs_hash));
}

json_t *ferry_describe_repository(ferry_scope_t *scope, const char *program) {
  char *path = realpath(program, NULL);
  ferry_defer(scope, free, path);
  // An installed model is not from the repository in which its virtual environment happens to lie.
  if (!path || strstr(path, "/share/ferry/models/")) return ferry_json_pack(scope, "{}");

  // In a git hook, the variables name the hook's repository.
  // clang-format off
  const char *const command[] = {
      "env", "-u", "GIT_DIR", "-u", "GIT_WORK_TREE", "-u", "GIT_INDEX_FILE",
      "git", "-C", dirname(path), "-c", "core.fsmonitor=", "--no-optional-locks",
      "status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--untracked-files=no", NULL};
  // clang-format on
  char *output;
  const char *line = text_or_nothing(scope, ferry_process_output(command, &output), &output);
  char commit[65] = "";
  bool dirty = false;
  for (const char *end; (end = strchr(line, '\n')); line = end + 1) {
    (void)sscanf(line, "# branch.oid %64[0-9a-f]", commit);
    dirty |= *line != '#';
  }
  return describe_commit(scope, "model", commit, dirty);
}
