// A folder is locked for as long as its process lives. That alone would not protect it between its
// making and its locking, nor from another machine that shares $TMPDIR, so its age counts too.

#include "base/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"

// Six letters follow, so with a word they must not make a name that a person would choose.
#define PREFIX "ferry-scratch-tmp."

enum { STALE_SECONDS = 3600, OPEN_FOLDERS = 8 };

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
  (void)facts, (void)kind, (void)walk;
  (void)remove(path);
  return 0;
}

// An empty one takes no memory to remove.
static void remove_tree(const char *path) {
  if (rmdir(path) != 0) nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

// Returns the descriptor that holds the lock, or -1.
static int lock_folder(const char *path) {
  int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0 || flock(folder, LOCK_EX | LOCK_NB) == 0) return folder;
  close(folder);
  return -1;
}

static void remove_if_stale(const char *path) {
  struct stat facts;
  bool is_old = lstat(path, &facts) == 0 && facts.st_mtime < time(NULL) - STALE_SECONDS;
  int lock = is_old && facts.st_uid == geteuid() ? lock_folder(path) : -1;
  if (lock < 0) return;
  remove_tree(path);
  close(lock);
}

static void remove_stale(const char *parent) {
  DIR *listing = opendir(parent);
  if (!listing) return;
  for (const struct dirent *entry; (entry = readdir(listing));) {
    char path[PATH_MAX];
    if (fnmatch(PREFIX "??????", entry->d_name, 0) != 0) continue;
    if (snprintf(path, PATH_MAX, "%s/%s", parent, entry->d_name) < PATH_MAX) remove_if_stale(path);
  }
  closedir(listing);
}

ferry_status_t ferry_scratch_make(ferry_scratch_t *out_scratch) {
  const char *parent = getenv("TMPDIR");
  if (!parent || !*parent) parent = "/tmp";
  remove_stale(parent);
  char *path = out_scratch->path;
  int room = sizeof out_scratch->path;
  errno = ENAMETOOLONG;
  if (snprintf(path, room, "%s/" PREFIX "XXXXXX", parent) >= room || !mkdtemp(path)) {
    path[0] = '\0';
    return ferry_fail_errno("make a temporary folder in", parent);
  }
  out_scratch->lock = lock_folder(path);  // where there are no locks, nobody can remove it either
  return NULL;
}

void ferry_scratch_remove(ferry_scratch_t *scratch) {
  if (!scratch->path[0]) return;
  remove_tree(scratch->path);
  if (scratch->lock >= 0) close(scratch->lock);
  scratch->path[0] = '\0';
}
