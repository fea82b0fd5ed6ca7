// The counters that the HAL keeps, for each call and for each device.

#ifndef FERRY_LEDGER_H
#define FERRY_LEDGER_H

#include <stddef.h>

#include "ferry/status.h"

typedef enum ferry_counter {
  FERRY_COUNTER_ROUND_TRIPS = 0,  // the host needed device data before it could issue more work
  FERRY_COUNTER_H2D_TRANSFERS = 1,
  FERRY_COUNTER_H2D_BYTES = 2,
  FERRY_COUNTER_D2H_TRANSFERS = 3,
  FERRY_COUNTER_D2H_BYTES = 4,
  FERRY_COUNTER_LAUNCHES = 5,    // kernel launches and graph launches that the host issued
  FERRY_COUNTER_DISPATCHES = 6,  // kernel launches, a graph launch counting as its kernels
  FERRY_COUNTER_GRAPH_BUILDS = 7,
  FERRY_COUNTER_DEVICE_ALLOCATIONS = 8,  // memory asked of the vendor's driver
  FERRY_COUNTER_PEAK_DEVICE_BYTES = 9,   // temporaries plus results; not the arguments
  FERRY_COUNTER_WAITS = 10,              // host waits of any cause, round trips included
} ferry_counter_t;

// Counters are numbered from 0 up to this, which grows in later versions.
FERRY_API size_t ferry_counter_count(void);

// The counter's key in JSON: "round_trips". NULL for a value that is no counter.
FERRY_API const char *ferry_counter_name(ferry_counter_t counter);

#endif  // FERRY_LEDGER_H
