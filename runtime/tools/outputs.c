// Files are told apart by their inodes, and one that does not exist yet by its folder's and its
// name. Only regular files can be overwritten, so any number of outputs may go to /dev/null.

#include "tools/outputs.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

typedef struct {
  dev_t device;
  ino_t inode;
  const char *name;  // "" for a regular file that exists; NULL for any other that does
} identity_t;

typedef struct ferry_output {
  const char *words;  // the option and its value
  int descriptor;     // that the path names, or -1
  identity_t identity;
} output_t;

static identity_t identify(const char *path) {
  struct stat facts;
  if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) return (identity_t){0};
  return (identity_t){facts.st_dev, facts.st_ino, ""};
}

static identity_t identify_absent(ferry_scope_t *scope, const char *path) {
  struct stat folder;
  if (stat(dirname(ferry_format(scope, "%s", path)), &folder) != 0) return (identity_t){0};
  return (identity_t){folder.st_dev, folder.st_ino, basename(ferry_format(scope, "%s", path))};
}

static bool are_one_file(identity_t a, identity_t b) {
  return a.name && b.name && a.device == b.device && a.inode == b.inode &&
         strcmp(a.name, b.name) == 0;
}

// What is written through two descriptors is added to a file that they share, and loses nothing.
static bool collide(const output_t *a, const output_t *b) {
  if (a->descriptor >= 0 && b->descriptor >= 0) return a->descriptor == b->descriptor;
  return are_one_file(a->identity, b->identity);
}

// Returns false with errno set.
static bool is_writable(ferry_scope_t *scope, const char *path, int descriptor) {
  if (descriptor >= 0) {
    int flags = fcntl(descriptor, F_GETFL);
    errno = EBADF;
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
  }
  const char *folder = dirname(ferry_format(scope, "%s", path));
  struct stat facts;
  if (stat(path, &facts) != 0) return errno == ENOENT && access(folder, W_OK) == 0;
  errno = EISDIR;
  if (S_ISDIR(facts.st_mode) || access(path, W_OK) != 0) return false;
  return !S_ISREG(facts.st_mode) || access(folder, W_OK) == 0;
}

const char *ferry_outputs_add(ferry_scope_t *scope, ferry_outputs_t *outputs, const char *option,
                              const char *path) {
  if (!path) return NULL;
  if (!path[0]) ferry_refuse(scope, "the name of an output file is empty");
  output_t output = {.words = ferry_format(scope, "%s %s", option, path)};
  if (strcmp(path, "-") == 0) path = "/dev/stdout";
  char end[PATH_MAX];
  if (!ferry_follow_links(path, end, &output.descriptor) ||
      !is_writable(scope, end, output.descriptor)) {
    ferry_check(scope, ferry_fail_errno("write", path));
  }
  output.identity = access(end, F_OK) == 0 ? identify(end) : identify_absent(scope, end);

  FERRY_FOREACH (earlier, *outputs) {
    if (!collide(earlier, &output)) continue;
    ferry_refuse(scope, "%s and %s are one file; give each its own", earlier->words, output.words);
  }
  if (output.descriptor < 0 && are_one_file(output.identity, identify("/dev/stdout"))) {
    ferry_refuse(scope, "%s would replace the file that standard output goes to; write %s -",
                 output.words, option);
  }
  if (output.descriptor == STDOUT_FILENO) stdout = stderr;  // which glibc allows
  FERRY_PUSH(&scope->arena, *outputs, output);
  return path;
}

void ferry_outputs_spare(ferry_scope_t *scope, ferry_outputs_t outputs, const char *role,
                         const char *path) {
  if (!path || !outputs.count) return;
  identity_t input = identify(path);
  FERRY_FOREACH (output, outputs) {
    if (!are_one_file(output->identity, input)) continue;
    ferry_refuse(scope, "%s would overwrite %s, %s; write to another file", output->words, role,
                 path);
  }
}
