// From a plan to a .ferry file, and back. Neither direction needs a device.

#ifndef FERRY_EXEC_SAVED_CODEC_H
#define FERRY_EXEC_SAVED_CODEC_H

#include "base/file.h"
#include "exec/plan.h"

// Replaces the file at `path` atomically.
ferry_status_t ferry_plan_save(const ferry_plan_t *plan, const char *path);

// Fills a plan from any bytes, and verifies it. Its constants and libraries point into `file`, and
// all else is in its arena, which the caller resets whether this succeeds or not.
ferry_status_t ferry_plan_decode(ferry_piece_t file, ferry_plan_t *plan);

#endif  // FERRY_EXEC_SAVED_CODEC_H
