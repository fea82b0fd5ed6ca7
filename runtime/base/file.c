// Whole-file input and output.

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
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

enum { SMALL_FILE_BYTES = 16 << 20 };

ferry_status_t ferry_fail_errno(const char *action, const char *path) {
  int error = errno;
  char reason[128];
  return ferry_fail(error == ENOENT ? FERRY_NOT_FOUND : FERRY_IO_ERROR, "cannot %s %s: %s", action,
                    path, strerror_r(error, reason, sizeof reason));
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

static bool write_piece(int file, ferry_piece_t piece) {
  for (size_t done = 0; done < piece.size;) {
    ssize_t count = write(file, (const char *)piece.data + done, piece.size - done);
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) done += (size_t)count;
  }
  return true;
}

// Returns false with errno set.
static bool write_all(const char *path, int flags, const ferry_piece_t *pieces, size_t count) {
  int file = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
  if (file < 0) return false;
  size_t done = 0;
  while (done < count && write_piece(file, pieces[done])) done++;
  return close(file) == 0 && done == count;
}

static ferry_status_t replace(const char *path, const ferry_piece_t *pieces, size_t count) {
  static atomic_uint serial;
  char *draft = NULL;
  if (asprintf(&draft, "%s.%d-%u.tmp", path, getpid(), atomic_fetch_add(&serial, 1)) < 0) {
    return ferry_fail_no_memory();
  }
  ferry_status_t status = NULL;
  if (!write_all(draft, O_CREAT | O_TRUNC, pieces, count) || rename(draft, path) != 0) {
    status = ferry_fail_errno("write", path);
    unlink(draft);
  }
  free(draft);
  return status;
}

ferry_status_t ferry_file_write(const char *path, const void *data, size_t length) {
  return ferry_file_write_pieces(path, &(ferry_piece_t){data, length}, 1);
}

ferry_status_t ferry_file_write_pieces(const char *path, const ferry_piece_t *pieces,
                                       size_t count) {
  struct stat facts;
  if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
    return write_all(path, 0, pieces, count) ? NULL : ferry_fail_errno("write", path);
  }
  char *resolved = realpath(path, NULL);  // a link stays, and the file behind it is replaced
  ferry_status_t status = replace(resolved ? resolved : path, pieces, count);
  free(resolved);
  return status;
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
