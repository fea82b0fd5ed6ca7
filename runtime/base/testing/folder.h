// A cmocka group's set-up and tear-down, for tests that run inside a temporary folder.

#ifndef FERRY_BASE_TESTING_FOLDER_H
#define FERRY_BASE_TESTING_FOLDER_H

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[] = "/tmp/ferry-test-XXXXXX";

static inline int enter_folder(void **state) {
  (void)state;
  return mkdtemp(folder) ? chdir(folder) : -1;
}

static inline int remove_entry(const char *path, const struct stat *facts, int kind,
                               struct FTW *walk) {
  (void)facts, (void)kind, (void)walk;
  return remove(path);
}

static inline int remove_folder(void **state) {
  (void)state;
  return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

#endif  // FERRY_BASE_TESTING_FOLDER_H
