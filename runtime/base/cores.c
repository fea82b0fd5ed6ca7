// CPU affinity and cgroup quotas.

#include "base/cores.h"

#include <sched.h>

#include "base/cgroup.h"
#include "base/macros.h"

// Rounds down: threads that spin would spend a fraction of a CPU early, and then all be throttled.
uint64_t ferry_cgroup_cores(const char *folder, bool unified) {
  int64_t quota = ferry_kernel_figure(folder, unified ? "cpu.max" : "cpu.cfs_quota_us", "");
  if (quota <= 0) return UINT64_MAX;
  int64_t period = unified ? ferry_kernel_figure(folder, "cpu.max", " ")
                           : ferry_kernel_figure(folder, "cpu.cfs_period_us", "");
  return period > 0 ? (uint64_t)FERRY_MAX(quota / period, 1) : UINT64_MAX;
}

uint32_t ferry_usable_cores(void) {
  cpu_set_t masks[8];  // one holds 1,024 CPUs, and the kernel refuses a mask that is too small
  uint32_t cores = 1;
  if (sched_getaffinity(0, sizeof masks, masks) == 0) {
    cores = (uint32_t)CPU_COUNT_S(sizeof masks, masks);
  }
  uint64_t allowed = ferry_own_cgroup_least("cpu", ferry_cgroup_cores);
  return (uint32_t)FERRY_MIN(cores, allowed);
}
