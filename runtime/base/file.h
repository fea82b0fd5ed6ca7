// Whole files: reading one, and replacing one atomically.

#ifndef FERRY_BASE_FILE_H
#define FERRY_BASE_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "ferry/status.h"

// What a checkout holds in place of a large file that has not been fetched.
#define FERRY_LFS_MAGIC "version https://git-lfs"
#define FERRY_LFS_ADVICE "only Git LFS's pointer to the file; fetch that with git lfs pull"

// Reads a file or a pipe to its end. The caller frees the data, which has a NUL after its length.
ferry_status_t ferry_file_read(const char *path, char **out_data, size_t *out_length);

// A file's contents, which are not NUL-terminated.
typedef struct ferry_file_view {
  const char *data;
  size_t size;
  bool mapped;
} ferry_file_view_t;

// Maps a file, so that weights are not held twice. What cannot be mapped, such as a pipe, is read.
ferry_status_t ferry_file_view(const char *path, ferry_file_view_t *out_view);

void ferry_file_view_close(const ferry_file_view_t *view);

// Finds where a write to `path` would land, even if no file is there yet. `*out_descriptor` is the
// descriptor of this process that it names, as /dev/stdout does, or else -1. Fails with errno set.
bool ferry_follow_links(const char *path, char out_end[PATH_MAX], int *out_descriptor);

// Writes beside `path` and then renames, so a reader sees the old file or all of the new one, which
// keeps its permissions. An old file is given up only once the new one is on the disk, and never if
// it is read-only. A device or a pipe is written directly. A descriptor, such as /dev/stdout, is
// written through, so what a shell opened with >> is added to.
ferry_status_t ferry_file_write(const char *path, const void *data, size_t length);

typedef struct ferry_piece {
  const void *data;
  size_t size;
} ferry_piece_t;

// The same for contents that lie in several places.
ferry_status_t ferry_file_write_pieces(const char *path, const ferry_piece_t *pieces, size_t count);

// Replaces whatever has this name, even a link or a pipe, with a file for its owner alone. It
// does not wait for the disk.
ferry_status_t ferry_file_write_private(const char *path, const ferry_piece_t *pieces,
                                        size_t count);

// Writes to a descriptor, however many calls that takes. Fails with errno set.
bool ferry_write_all(int file, const void *data, size_t size);

// Makes a folder and its missing parents, for their owner alone.
ferry_status_t ferry_make_private_folder(const char *path);

// A failure that reads "cannot ACTION PATH: " and the reason that errno gives.
ferry_status_t ferry_fail_errno(const char *action, const char *path)
    __attribute__((returns_nonnull));

#endif  // FERRY_BASE_FILE_H
