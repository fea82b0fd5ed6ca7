// This machine's devices, as results/devices.schema.json describes them.

#ifndef FERRY_TOOLS_SURVEY_H
#define FERRY_TOOLS_SURVEY_H

#include "ferry/device.h"
#include "ferry/target.h"
#include "tools/json.h"

// What must be said beside any time that was taken on a device with a GPU's driver, if that time is
// not a discrete GPU's. Otherwise NULL.
const char *ferry_device_caveat(const ferry_device_t *device);

// {"devices": [...], "unavailable": [...]}. The second has each device that cannot be opened, and
// each built-in driver that has none, with the reason. It forks, so the caller must not have used
// a GPU's driver.
json_t *ferry_survey(ferry_scope_t *scope);

// The same with only the device of this name, which must open, and with its `driver` and its
// kernels' `dialect` and `compiler`.
json_t *ferry_survey_one(ferry_scope_t *scope, const char *name);

// As results name it: "in_graphs".
const char *ferry_control_flow_name(ferry_control_flow_t control_flow);

#endif  // FERRY_TOOLS_SURVEY_H
