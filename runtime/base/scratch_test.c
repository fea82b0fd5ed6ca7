// Temporary folders, and what becomes of those whose processes were killed.

#include "base/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "base/file.h"
#include "base/testing.h"
#include "base/testing/folder.h"

static bool exists(const char *path) { return access(path, F_OK) == 0; }

static void make_old(const char *path) {
  const struct timespec long_ago[2] = {{0}};
  assert_int_equal(utimensat(AT_FDCWD, path, long_ago, AT_SYMLINK_NOFOLLOW), 0);
}

static void fill(const char *parent) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/a/b", parent);
  assert_ok(ferry_make_private_folder(path));
}

static void make_and_remove_another(void) {
  ferry_scratch_t other;
  assert_ok(ferry_scratch_make(&other));
  ferry_scratch_remove(&other);
}

TEST(a_folder_stays_while_it_is_held_however_old) {
  ferry_scratch_t scratch;
  assert_ok(ferry_scratch_make(&scratch));
  fill(scratch.path);
  make_old(scratch.path);
  make_and_remove_another();
  ferry_scratch_t before = scratch;
  assert_true(exists(before.path));
  ferry_scratch_remove(&scratch);
  assert_false(exists(before.path));
}

TEST(the_folder_of_a_killed_process_goes_once_it_is_old) {
  ferry_scratch_t *left =
      mmap(NULL, sizeof *left, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  pid_t child = fork();
  if (child == 0) {
    ferry_status_free(ferry_scratch_make(left));
    raise(SIGKILL);
  }
  assert_int_equal(waitpid(child, NULL, 0), child);
  assert_true(exists(left->path));
  fill(left->path);
  make_and_remove_another();
  assert_true(exists(left->path));
  make_old(left->path);
  make_and_remove_another();
  assert_false(exists(left->path));
  munmap(left, sizeof *left);
}

TEST(nothing_is_removed_under_another_name_or_through_a_link) {
  fill("ferry-scratch-backup");
  assert_int_equal(symlink("ferry-scratch-backup", "ferry-scratch-tmp.linked"), 0);
  assert_int_equal(mkdir("ferry-scratch-tmp.parent", 0700), 0);
  assert_int_equal(symlink("../ferry-scratch-backup", "ferry-scratch-tmp.parent/link"), 0);
  make_old("ferry-scratch-backup");
  make_old("ferry-scratch-tmp.linked");
  make_old("ferry-scratch-tmp.parent");
  make_and_remove_another();
  assert_false(exists("ferry-scratch-tmp.parent"));
  assert_true(exists("ferry-scratch-tmp.linked/a/b"));
}

static int set_up(void **state) { return enter_folder(state) || setenv("TMPDIR", folder, 1); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_folder_stays_while_it_is_held_however_old),
      cmocka_unit_test(the_folder_of_a_killed_process_goes_once_it_is_old),
      cmocka_unit_test(nothing_is_removed_under_another_name_or_through_a_link),
  };
  return cmocka_run_group_tests(tests, set_up, remove_folder);
}
