// The kernel cache's bound, its privacy, and what it survives.

#include "compiler/cache.h"

#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

#include "base/file.h"
#include "base/testing.h"
#include "base/testing/folder.h"

enum { SIZE = 1024 - sizeof(cache_key_t) };  // so that an entry takes 1K

static void use_cache(const char *name, const char *size) {
  setenv("FERRY_CACHE_DIR", name, 1);
  setenv("FERRY_CACHE_SIZE", size, 1);
}

static const char *path_of(int number) {
  static char path[128];
  snprintf(path, sizeof path, "%s/%032x.kernels", getenv("FERRY_CACHE_DIR"), number);
  return path;
}

static void put(int number) {
  char data[SIZE];
  cache_put((cache_key_t){{0, number}}, memset(data, number, SIZE), SIZE);
}

// Aborts if it gets anything but what was put.
static bool has(int number) {
  char *data, expected[SIZE];
  size_t size;
  if (!cache_get((cache_key_t){{0, number}}, &data, &size)) return false;
  if (size != SIZE || memcmp(data, memset(expected, number, SIZE), SIZE) != 0) abort();
  free(data);
  return true;
}

static void set_age(const char *path, time_t seconds) {
  struct timespec then = {.tv_sec = time(NULL) - seconds};
  assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0), 0);
}

static size_t count_files(const char *pattern) {
  glob_t found = {0};
  glob(pattern, 0, NULL, &found);
  size_t count = found.gl_pathc;
  globfree(&found);
  return count;
}

TEST(what_was_used_longest_ago_makes_way) {
  use_cache("bounded", "3K");
  for (int i = 1; i <= 3; i++) {
    put(i);
    set_age(path_of(i), 100 - i);
  }
  assert_true(has(1));
  put(4);
  assert_false(has(2));
  assert_true(has(1) && has(3) && has(4));
}

TEST(drafts_make_way_but_other_files_do_not) {
  static const char draft[] = "mixed/0123456789abcdef0123456789abcdef.kernels.7-0.tmp";
  static const char big[4096];
  use_cache("mixed", "2k");
  put(1);
  assert_ok(ferry_file_write("mixed/notes.kernels", big, sizeof big));
  assert_ok(ferry_file_write(draft, big, sizeof big));
  set_age("mixed/notes.kernels", 200);
  set_age(draft, 100);
  put(2);
  assert_true(has(1) && has(2));
  assert_int_equal(count_files(draft), 0);
  assert_int_equal(count_files("mixed/notes.kernels"), 1);
}

TEST(a_size_is_zero_or_has_a_unit) {
  use_cache("unused", "0");
  assert_ok(cache_check_settings());
  put(1);
  assert_int_equal(count_files("unused"), 0);
  static const char *const malformed[] = {"500", "-1G", "1.5G", "G", "1GB", "1T", "0x"};
  for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
    use_cache("unused", malformed[i]);
    assert_fails(cache_check_settings(), FERRY_INVALID_ARGUMENT, "like 500M or 2G");
  }
  use_cache("vast", "17179869184G");
  put(1);
  assert_true(has(1));
}

TEST(entries_are_private_whatever_the_umask) {
  use_cache("private", "");
  mode_t usual = umask(0);
  put(1);
  umask(usual);
  struct stat facts;
  assert_true(stat("private", &facts) == 0 && (facts.st_mode & 0777) == 0700);
  assert_true(stat(path_of(1), &facts) == 0 && (facts.st_mode & 0777) == 0600);
  assert_int_equal(chmod(path_of(1), 0620), 0);
  assert_false(has(1));
  put(1);
  assert_true(has(1));
  if (geteuid() == 0 && chown(path_of(1), 1, 1) == 0) assert_false(has(1));
}

TEST(damage_of_any_kind_is_a_miss_and_is_mended) {
  use_cache("damaged", "");
  for (int i = 1; i <= 5; i++) put(i);
  assert_int_equal(truncate(path_of(1), 0), 0);
  int file = open(path_of(2), O_WRONLY);
  assert_int_equal(pwrite(file, "x", 1, 500), 1);
  close(file);
  assert_true(unlink(path_of(3)) == 0 && mkfifo(path_of(3), 0600) == 0);
  assert_true(rename(path_of(5), "moved") == 0 && rename("moved", path_of(4)) == 0);
  assert_int_equal(symlink("/dev/zero", path_of(5)), 0);
  for (int i = 1; i <= 5; i++) {
    assert_false(has(i));
    put(i);
    assert_true(has(i));
  }
}

TEST(many_processes_fill_one_cache) {
  enum { PROCESSES = 8, KEYS = 40 };
  use_cache("shared/not/yet/made", "16K");
  for (int process = 0; process < PROCESSES; process++) {
    if (fork() != 0) continue;
    for (int i = 0; i < 3 * KEYS; i++) {
      if (!has((i + process) % KEYS)) put((i + process) % KEYS);
    }
    _exit(0);
  }
  for (int process = 0; process < PROCESSES; process++) {
    int exit_status;
    assert_true(wait(&exit_status) > 0 && exit_status == 0);
  }
  size_t whole = 0;
  for (int i = 0; i < KEYS; i++) whole += has(i);
  assert_in_range(whole, 1, 16);
  assert_int_equal(count_files("shared/not/yet/made/*"), whole);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(what_was_used_longest_ago_makes_way),
      cmocka_unit_test(drafts_make_way_but_other_files_do_not),
      cmocka_unit_test(a_size_is_zero_or_has_a_unit),
      cmocka_unit_test(entries_are_private_whatever_the_umask),
      cmocka_unit_test(damage_of_any_kind_is_a_miss_and_is_mended),
      cmocka_unit_test(many_processes_fill_one_cache),
  };
  return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
