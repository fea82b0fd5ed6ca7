// Temporary folders, which do not pile up even if the processes that made them are killed.

#ifndef FERRY_BASE_SCRATCH_H
#define FERRY_BASE_SCRATCH_H

#include <limits.h>

#include "ferry/status.h"

// Zeroed, it has no folder.
typedef struct ferry_scratch {
  char path[PATH_MAX - 32];  // leaves room for a file's name
  int lock;
} ferry_scratch_t;

// Makes a private folder in $TMPDIR. First removes those that this user's dead processes have left
// there, once they are an hour old.
ferry_status_t ferry_scratch_make(ferry_scratch_t *out_scratch);

// Removes the folder, if there is one, and all that is in it.
void ferry_scratch_remove(ferry_scratch_t *scratch);

#endif  // FERRY_BASE_SCRATCH_H
