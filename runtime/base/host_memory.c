// The kernel is asked only when the claims pass their highest level so far, and so hardly ever.

#include "base/host_memory.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/cgroup.h"
#include "base/macros.h"
#include "base/size.h"
#include "base/status.h"

#define LIMIT_VARIABLE "FERRY_MEMORY_LIMIT"

enum { KIB = 1 << 10, MIB = 1 << 20, STEP = 32 * MIB };

static _Atomic uint64_t claimed, approved = STEP;

uint64_t ferry_cgroup_free_memory(const char *folder, bool unified) {
  int64_t limit = ferry_kernel_figure(folder, unified ? "memory.max" : "memory.limit_in_bytes", "");
  if (limit < 0) return UINT64_MAX;
  int64_t used = ferry_kernel_figure(folder, "memory.stat", unified ? "anon " : "total_rss ");
  return (uint64_t)FERRY_MAX(limit - FERRY_MAX(used, 0), 0);
}

static uint64_t proc_bytes(const char *name, const char *label, uint64_t if_absent) {
  int64_t kibibytes = ferry_kernel_figure("/proc", name, label);
  return kibibytes < 0 ? if_absent : (uint64_t)kibibytes * KIB;
}

// 0 unless the variable is a size.
static uint64_t chosen_limit(void) {
  uint64_t limit = 0;
  (void)ferry_size_setting(LIMIT_VARIABLE, &limit);
  return limit;
}

ferry_status_t ferry_host_memory_check_setting(void) {
  uint64_t limit = STEP;  // the first step is granted unasked, so no lower limit could be kept
  if (ferry_size_setting(LIMIT_VARIABLE, &limit) && limit >= STEP) return NULL;
  return ferry_fail(FERRY_INVALID_ARGUMENT,
                    LIMIT_VARIABLE " is '%s'; give a size like 500M or 2G, of at least %dM",
                    getenv(LIMIT_VARIABLE), STEP / MIB);
}

uint64_t ferry_host_memory_room(void) {
  uint64_t held = claimed, limit = chosen_limit();
  if (limit) return limit - FERRY_MIN(held, limit);
  uint64_t machine = proc_bytes("meminfo", "MemAvailable:", INT64_MAX);
  uint64_t group = ferry_own_cgroup_least("memory", ferry_cgroup_free_memory);
  uint64_t room = FERRY_MIN(machine, group) + proc_bytes("meminfo", "SwapFree:", 0);
  // What has been claimed but not yet written still looks free.
  uint64_t written =
      proc_bytes("self/status", "RssAnon:", held) + proc_bytes("self/status", "VmSwap:", 0);
  uint64_t promised = held - FERRY_MIN(written, held);
  return room - FERRY_MIN(promised, room);
}

bool ferry_host_memory_claim(size_t size) {
  if (size > PTRDIFF_MAX) return false;
  uint64_t total = claimed + size;
  if (total > approved) {
    uint64_t room = ferry_host_memory_room();
    if (size > room) return false;
    approved = total + FERRY_MIN(room - size, STEP);
  }
  claimed += size;
  return true;
}

void ferry_host_memory_release(size_t size) { claimed -= size; }

ferry_status_t ferry_fail_no_room(uint64_t size) {
  uint64_t room = ferry_host_memory_room();
  if (size <= room) return ferry_fail_no_memory();
  return ferry_fail(
      FERRY_OUT_OF_MEMORY, "out of memory: %.1f MiB more is needed, but %s leaves %.1f MiB",
      (double)size / MIB, chosen_limit() ? LIMIT_VARIABLE : "this machine", (double)room / MIB);
}
