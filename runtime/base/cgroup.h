// Reading the limits that Linux's control groups, of version 1 or 2, set on this process.

#ifndef FERRY_BASE_CGROUP_H
#define FERRY_BASE_CGROUP_H

#include <stdbool.h>
#include <stdint.h>

// What the group in `folder` allows, or UINT64_MAX if it sets no limit. Version 2 is `unified`.
typedef uint64_t ferry_cgroup_reader_t(const char *folder, bool unified);

// The least that the process's groups of this controller, and their ancestors, allow.
// `membership` is the text of /proc/self/cgroup, and `root` is where the hierarchies are mounted.
uint64_t ferry_cgroup_least(const char *membership, const char *root, const char *controller,
                            ferry_cgroup_reader_t *read);

// The same for this process.
uint64_t ferry_own_cgroup_least(const char *controller, ferry_cgroup_reader_t *read);

// The number after the first `label` in one of the kernel's files; -1 if there is none, as in
// "max".
int64_t ferry_kernel_figure(const char *folder, const char *name, const char *label);

#endif  // FERRY_BASE_CGROUP_H
