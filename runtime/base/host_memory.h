// An account of the host memory that Ferry holds.
//
// Linux grants more memory than it has, and kills a process when too much of it comes to be used.
// So whatever allocates in proportion to its input claims the bytes here first.

#ifndef FERRY_BASE_HOST_MEMORY_H
#define FERRY_BASE_HOST_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/status.h"

// Fails if FERRY_MEMORY_LIMIT is malformed, which a claim has no way to say.
ferry_status_t ferry_host_memory_check_setting(void);

// Returns false if the machine, the process's cgroup or FERRY_MEMORY_LIMIT leaves no room.
bool ferry_host_memory_claim(size_t size);

void ferry_host_memory_release(size_t size);

// How much more could be claimed now.
uint64_t ferry_host_memory_room(void);

// FERRY_OUT_OF_MEMORY for a request of this size, with the figures if it is for want of room.
ferry_status_t ferry_fail_no_room(uint64_t size) __attribute__((returns_nonnull));

// What a cgroup's limit leaves, counting cached files as free. A ferry_cgroup_reader_t.
uint64_t ferry_cgroup_free_memory(const char *folder, bool unified);

#endif  // FERRY_BASE_HOST_MEMORY_H
