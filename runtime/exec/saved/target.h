// The target that a plan was built for, and whether a device can stand in for it.

#ifndef FERRY_EXEC_SAVED_TARGET_H
#define FERRY_EXEC_SAVED_TARGET_H

#include "exec/plan.h"

// Keeps what the origin needs of a target of a known dialect. For use under ferry_arena_run.
void ferry_origin_set_target(ferry_origin_t *origin, ferry_arena_t *arena,
                             const ferry_target_t *target);

// Whether a plan, or any of its computations, has loops or branches that are commands.
bool ferry_plan_steers_on_device(const ferry_plan_t *plan);

// Fails with FERRY_UNSUPPORTED, the reason and the way out, unless a device of the given target can
// run a verified plan in this mode. A limit counts only if the plan goes beyond it.
ferry_status_t ferry_plan_check_target(const ferry_plan_t *plan, const char *device_name,
                                       const ferry_target_t *device, ferry_exec_mode_t mode);

#endif  // FERRY_EXEC_SAVED_TARGET_H
