// Checks of what a driver from outside says, and the reading of any release's table.

#ifndef FERRY_DRIVERS_ADMISSION_H
#define FERRY_DRIVERS_ADMISSION_H

#include "ferry/driver.h"

enum { FERRY_DRIVER_NAME_LIMIT = 32 };

// Copies a table of this release or an earlier one, with NULL for the functions that came later.
ferry_status_t ferry_driver_admit(const ferry_driver_t *given, ferry_driver_t *out_driver);

// Fails with FERRY_DEVICE_FAILED unless the rest of Ferry can rely on these facts.
ferry_status_t ferry_driver_check_facts(const ferry_driver_t *driver,
                                        const ferry_device_facts_t *facts);

#endif  // FERRY_DRIVERS_ADMISSION_H
