// A driver that passes every call on to another, and writes each to the file $FERRY_DRIVER_LOG.

#ifndef FERRY_DRIVERS_LOG_H
#define FERRY_DRIVERS_LOG_H

#include "ferry/driver.h"

// If the variable is set, replaces the driver with one that logs it. Since `count_devices` and
// `open` are given no object, they serve the driver that their thread last passed here.
ferry_status_t ferry_log_if_asked(const ferry_driver_t **driver);

#endif  // FERRY_DRIVERS_LOG_H
