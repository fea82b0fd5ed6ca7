// Counting cores and memory, against made-up cgroup hierarchies and a narrowed affinity mask.

#include "base/cores.h"

#include <ftw.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/cgroup.h"
#include "base/file.h"
#include "base/host_memory.h"
#include "base/testing.h"

static char root[PATH_MAX / 2];

static void put(const char *group, const char *name, const char *text) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s%s", root, group);
  assert_ok(ferry_make_private_folder(path));
  snprintf(path, sizeof path, "%s%s/%s", root, group, name);
  assert_ok(ferry_file_write(path, text, strlen(text)));
}

static int make_root(void **state) {
  (void)state;
  const char *folder = getenv("TMPDIR");
  snprintf(root, sizeof root, "%s/ferry-cgroup-XXXXXX", folder ? folder : P_tmpdir);
  return mkdtemp(root) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
  (void)facts, (void)kind, (void)walk;
  return remove(path);
}

static int remove_root(void **state) {
  (void)state;
  return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static uint64_t cores_of(const char *membership) {
  return ferry_cgroup_least(membership, root, "cpu", ferry_cgroup_cores);
}

TEST(version_2_takes_the_least_quota_of_a_group_and_its_ancestors) {
  put("/a", "cpu.max", "350000 100000\n");
  put("/a/free", "cpu.max", "max 100000\n");
  put("/a/small", "cpu.max", "5000 100000\n");
  put("/b", "cpu.max", "max 100000\n");
  assert_int_equal(cores_of("0::/a/free\n"), 3);
  assert_int_equal(cores_of("0::/a/small"), 1);
  assert_int_equal(cores_of("0::/b\n"), UINT64_MAX);
  assert_int_equal(cores_of("0::/\n"), UINT64_MAX);
}

TEST(version_1_follows_the_cpu_controller_alone) {
  put("/cpu/job", "cpu.cfs_quota_us", "200000\n");
  put("/cpu/job", "cpu.cfs_period_us", "50000\n");
  put("/cpu", "cpu.cfs_quota_us", "-1\n");
  put("/cpu", "cpu.cfs_period_us", "100000\n");
  assert_int_equal(cores_of("3:cpuset:/\n2:cpuacct,cpu:/job\n0::/\n"), 4);
  assert_int_equal(cores_of("3:cpuset:/job\n2:cpu,cpuacct:/\n"), UINT64_MAX);
}

TEST(a_container_finds_its_own_group_at_the_root) {
  put("/cpu", "cpu.cfs_quota_us", "600000\n");
  put("/cpu", "cpu.cfs_period_us", "100000\n");
  assert_int_equal(cores_of("1:cpu:/docker/0123abcd\n"), 6);
}

TEST(text_that_makes_no_sense_sets_no_quota) {
  put("", "cpu.max", "100000 0\n");
  assert_int_equal(cores_of("0::/\n"), UINT64_MAX);
  assert_int_equal(cores_of("\n:\nno colons\n"), UINT64_MAX);
}

TEST(a_memory_limit_leaves_what_the_group_has_not_used) {
  put("/job", "memory.max", "1000\n");
  put("/job", "memory.stat", "anon 300\nfile 700\ninactive_anon 1\n");
  put("/job/step", "memory.max", "max\n");
  put("/memory", "memory.limit_in_bytes", "500\n");
  put("/memory", "memory.stat", "rss 1\ntotal_cache 400\ntotal_rss 100\n");
  ferry_cgroup_reader_t *read = ferry_cgroup_free_memory;
  assert_int_equal(ferry_cgroup_least("0::/job/step\n", root, "memory", read), 700);
  assert_int_equal(ferry_cgroup_least("4:memory:/a\n0::/\n", root, "memory", read), 400);
}

TEST(the_affinity_mask_bounds_the_count) {
  cpu_set_t before;
  cpu_set_t one;
  assert_int_equal(sched_getaffinity(0, sizeof before, &before), 0);
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
  assert_int_equal(ferry_usable_cores(), 1);
  assert_int_equal(sched_setaffinity(0, sizeof before, &before), 0);
}

int main(void) {
#define IN_ROOT(test) cmocka_unit_test_setup_teardown(test, make_root, remove_root)
  const struct CMUnitTest tests[] = {
      IN_ROOT(version_2_takes_the_least_quota_of_a_group_and_its_ancestors),
      IN_ROOT(version_1_follows_the_cpu_controller_alone),
      IN_ROOT(a_container_finds_its_own_group_at_the_root),
      IN_ROOT(text_that_makes_no_sense_sets_no_quota),
      IN_ROOT(a_memory_limit_leaves_what_the_group_has_not_used),
      cmocka_unit_test(the_affinity_mask_bounds_the_count),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
