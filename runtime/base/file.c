// Whole-file input and output.

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host_memory.h"
#include "base/status.h"

enum { SMALL_FILE_BYTES = 16 << 20, MAX_LINKS = 40 };

ferry_status_t ferry_fail_errno(const char *action, const char *path) {
  int error = errno;
  char reason[128];
  ferry_code_t code = error == ENOENT   ? FERRY_NOT_FOUND
                      : error == ENOMEM ? FERRY_OUT_OF_MEMORY
                                        : FERRY_IO_ERROR;
  return ferry_fail(code, "cannot %s %s: %s", action, path,
                    strerror_r(error, reason, sizeof reason));
}

static ferry_status_t read_to_end(int file, const char *path, char **data, size_t *length) {
  struct stat facts;
  // Two spare bytes: one for the NUL, and one so that the read which finds the end has room.
  size_t capacity = fstat(file, &facts) == 0 && facts.st_size > 0 ? facts.st_size + 2 : 4096;
  for (;; capacity *= 2) {
    // A pipe may never end. The account is itself kept by reading files, but small ones.
    if (capacity > SMALL_FILE_BYTES && capacity - *length > ferry_host_memory_room() / 2) {
      return ferry_fail(FERRY_OUT_OF_MEMORY, "cannot read %s: it is too large for memory", path);
    }
    char *grown = realloc(*data, capacity);
    if (!grown) return ferry_fail_no_memory();
    *data = grown;
    while (*length + 1 < capacity) {
      ssize_t count = read(file, grown + *length, capacity - 1 - *length);
      if (count < 0 && errno != EINTR) return ferry_fail_errno("read", path);
      if (count > 0) *length += (size_t)count;
      grown[*length] = '\0';
      if (count == 0) return NULL;
    }
  }
}

ferry_status_t ferry_file_read(const char *path, char **out_data, size_t *out_length) {
  *out_data = NULL;
  *out_length = 0;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return ferry_fail_errno("read", path);
  ferry_status_t status = read_to_end(file, path, out_data, out_length);
  close(file);
  if (status) {
    free(*out_data);
    *out_data = NULL;
  }
  return status;
}

static bool map(const char *path, ferry_file_view_t *out_view) {
  struct stat facts;
  if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) return false;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  // Asked again, since another file may have taken its place.
  void *data = fstat(file, &facts) == 0 ? mmap(NULL, facts.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                                        : MAP_FAILED;
  close(file);
  *out_view = (ferry_file_view_t){data, facts.st_size, true};
  return data != MAP_FAILED;
}

ferry_status_t ferry_file_view(const char *path, ferry_file_view_t *out_view) {
  if (map(path, out_view)) return NULL;
  char *data;
  size_t length;
  ferry_status_t status = ferry_file_read(path, &data, &length);
  *out_view = (ferry_file_view_t){data, length, false};
  return status;
}

void ferry_file_view_close(const ferry_file_view_t *view) {
  if (view->mapped) {
    munmap((void *)view->data, view->size);
  } else {
    free((void *)view->data);
  }
}

bool ferry_write_all(int file, const void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = write(file, (const char *)data + done, size - done);
    if (count < 0 && errno == EAGAIN) {  // an inherited descriptor may be one that never blocks
      (void)poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
    } else if (count < 0 && errno != EINTR) {
      return false;
    }
    if (count > 0) done += (size_t)count;
  }
  return true;
}

// -1 unless `name` is a number, and `folder` lists this process's descriptors.
static int descriptor_named(const char *folder, const char *name) {
  char *end, real[PATH_MAX], own[PATH_MAX];
  unsigned long number = strtoul(name, &end, 10);
  bool is_descriptor = end != name && !*end && number <= INT_MAX && realpath(folder, real) &&
                       realpath("/proc/self/fd", own) && strcmp(real, own) == 0;
  return is_descriptor ? (int)number : -1;
}

bool ferry_follow_links(const char *path, char out_end[PATH_MAX], int *out_descriptor) {
  int length = snprintf(out_end, PATH_MAX, "%s", path);
  for (int links = 0; length < PATH_MAX && links <= MAX_LINKS; links++) {
    const char *slash = strrchr(out_end, '/'), *name = slash ? slash + 1 : out_end;
    char folder[PATH_MAX], target[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(name - out_end), out_end);
    *out_descriptor = descriptor_named(slash ? folder : ".", name);
    ssize_t size = readlink(out_end, target, sizeof target);
    if (*out_descriptor >= 0 || size <= 0) return true;
    // Under /proc, a link to another process's pipe has a text that is no path.
    if (size > 6 && memcmp(target, "pipe:[", 6) == 0) return true;
    length =
        snprintf(out_end, PATH_MAX, "%s%.*s", target[0] == '/' ? "" : folder, (int)size, target);
  }
  errno = length < PATH_MAX ? ELOOP : ENAMETOOLONG;
  return false;
}

// The functions from here to `replace` fail with errno set.

static bool write_pieces(int file, const ferry_piece_t *pieces, size_t count) {
  size_t done = 0;
  while (done < count && ferry_write_all(file, pieces[done].data, pieces[done].size)) done++;
  return done == count;
}

// A file beside `path` that has no name, and so vanishes if the process dies. Naming it takes
// /proc, and not every file system has such files.
static int open_nameless(const char *path, mode_t mode) {
  char copy[PATH_MAX];
  snprintf(copy, sizeof copy, "%s", path);
  if (access("/proc/self/fd", X_OK) != 0) return -1;
  return open(dirname(copy), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
}

// Finds an unused name for `*file`, or for a new file if that is -1. A process's number is not
// enough, because containers and machines that share a folder repeat them.
static bool name_draft(const char *path, mode_t mode, int *file, char *out_draft) {
  static atomic_uint serial;
  char nameless[32];
  snprintf(nameless, sizeof nameless, "/proc/self/fd/%d", *file);
  do {
    unsigned number = atomic_fetch_add(&serial, 1);
    errno = ENAMETOOLONG;
    if (snprintf(out_draft, PATH_MAX, "%s.%d-%u.tmp", path, getpid(), number) >= PATH_MAX) break;
    if (*file >= 0) {
      if (linkat(AT_FDCWD, nameless, AT_FDCWD, out_draft, AT_SYMLINK_FOLLOW) == 0) return true;
    } else {
      *file = open(out_draft, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, mode);
      if (*file >= 0) return true;
    }
  } while (errno == EEXIST);
  return false;
}

typedef struct {
  mode_t mode;
  bool is_exact;   // otherwise the umask applies
  bool is_synced;  // the contents reach the disk before the name does
} manner_t;

static bool replace(const char *path, manner_t manner, const ferry_piece_t *pieces, size_t count) {
  mode_t mode = manner.mode;
  char draft[PATH_MAX];
  int file = open_nameless(path, mode);
  bool named = file < 0;
  if (named && !name_draft(path, mode, &file, draft)) return false;
  if (manner.is_exact) (void)fchmod(file, mode);  // some file systems have no modes
  bool whole = write_pieces(file, pieces, count);
  if (whole && manner.is_synced) whole = fsync(file) == 0 || errno == EINVAL;
  if (whole && !named) whole = named = name_draft(path, mode, &file, draft);
  if (close(file) == 0 && whole && rename(draft, path) == 0) return true;
  int error = errno;
  if (named) unlink(draft);
  errno = error;
  return false;
}

ferry_status_t ferry_file_write(const char *path, const void *data, size_t length) {
  return ferry_file_write_pieces(path, &(ferry_piece_t){data, length}, 1);
}

ferry_status_t ferry_file_write_pieces(const char *path, const ferry_piece_t *pieces,
                                       size_t count) {
  struct stat facts;
  char end[PATH_MAX];  // a link stays, and the file behind it is replaced
  int descriptor;
  if (!ferry_follow_links(path, end, &descriptor)) return ferry_fail_errno("write", path);
  bool written;
  if (descriptor >= 0) {
    written = write_pieces(descriptor, pieces, count);
  } else if (stat(end, &facts) != 0) {
    written = replace(end, (manner_t){.mode = 0666}, pieces, count);
  } else if (S_ISREG(facts.st_mode)) {
    manner_t manner = {facts.st_mode & 0777, .is_exact = true, .is_synced = true};
    written = eaccess(end, W_OK) == 0 && replace(end, manner, pieces, count);
  } else {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    written = file >= 0 && write_pieces(file, pieces, count);
    if (file >= 0 && close(file) != 0) written = false;
  }
  return written ? NULL : ferry_fail_errno("write", path);
}

ferry_status_t ferry_file_write_private(const char *path, const ferry_piece_t *pieces,
                                        size_t count) {
  manner_t manner = {0600, .is_exact = true};
  return replace(path, manner, pieces, count) ? NULL : ferry_fail_errno("write", path);
}

ferry_status_t ferry_make_private_folder(const char *path) {
  char *partial = strdup(path);
  if (!partial) return ferry_fail_no_memory();
  ferry_status_t status = NULL;
  for (size_t end = 1, length = strlen(path); end <= length && !status; end++) {
    if (end < length && path[end] != '/') continue;
    partial[end] = '\0';
    if (mkdir(partial, 0700) != 0 && errno != EEXIST) status = ferry_fail_errno("create", partial);
    partial[end] = path[end];
  }
  free(partial);
  return status;
}
