// How many threads this process can keep busy.

#ifndef FERRY_BASE_CORES_H
#define FERRY_BASE_CORES_H

#include <stdbool.h>
#include <stdint.h>

// The CPUs in the calling thread's affinity mask, or fewer under a cgroup quota. At least 1.
uint32_t ferry_usable_cores(void);

// The whole CPUs, at least 1, that a cgroup's quota allows. A ferry_cgroup_reader_t.
uint64_t ferry_cgroup_cores(const char *folder, bool unified);

#endif  // FERRY_BASE_CORES_H
