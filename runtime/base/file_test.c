// Whole-file input and output. The tests run inside a temporary folder.

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/testing.h"
#include "base/testing/folder.h"

static int sync_error;

// Takes the place of the C library's.
int fsync(int fd) {
  (void)fd;
  errno = sync_error;
  return sync_error ? -1 : 0;
}

static void assert_contents(const char *path, const char *expected, size_t expected_length) {
  char *data = NULL;
  size_t length = 0;
  assert_ok(ferry_file_read(path, &data, &length));
  assert_int_equal(length, expected_length);
  assert_memory_equal(data, expected, length + 1);  // with the NUL
  free(data);
}

TEST(a_write_replaces_the_whole_file) {
  assert_ok(ferry_file_write("a b", "one\0two", 7));
  assert_contents("a b", "one\0two", 7);
  assert_ok(ferry_file_write("a b", "", 0));
  assert_contents("a b", "", 0);
}

TEST(a_link_stays_a_link) {
  assert_ok(ferry_file_write("target", "old", 3));
  assert_int_equal(symlink("target", "link"), 0);
  assert_ok(ferry_file_write("link", "new", 3));
  assert_contents("target", "new", 3);
}

TEST(a_failed_write_leaves_the_old_file_and_nothing_else) {
  assert_ok(ferry_file_write("kept", "old", 3));
  struct rlimit usual;
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
  ferry_status_t status = ferry_file_write("kept", "too long", 8);
  setrlimit(RLIMIT_FSIZE, &usual);
  assert_fails(status, FERRY_IO_ERROR, "cannot write");
  assert_contents("kept", "old", 3);
  glob_t drafts;
  assert_int_equal(glob("kept?*", 0, NULL, &drafts), GLOB_NOMATCH);
  globfree(&drafts);
}

TEST(an_old_file_stays_until_the_new_one_is_on_the_disk) {
  sync_error = EIO;
  assert_ok(ferry_file_write("synced", "old", 3));
  assert_fails(ferry_file_write("synced", "new", 3), FERRY_IO_ERROR, "cannot write synced");
  assert_contents("synced", "old", 3);
  sync_error = EINVAL;  // the file system cannot sync
  assert_ok(ferry_file_write("synced", "new", 3));
  assert_contents("synced", "new", 3);
  sync_error = 0;
}

TEST(a_process_that_dies_while_it_writes_leaves_the_old_file_and_nothing_else) {
  assert_ok(ferry_file_write("survivor", "old", 3));
  pid_t child = fork();
  if (child == 0) {
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
    _exit(ferry_status_code(ferry_file_write("survivor", "too long", 8)));
  }
  int exit_status;
  assert_int_equal(waitpid(child, &exit_status, 0), child);
  assert_int_equal(WTERMSIG(exit_status), SIGXFSZ);
  assert_contents("survivor", "old", 3);
  int nameless = open(".", O_TMPFILE | O_WRONLY, 0600);
  if (nameless < 0) {
    print_message("this file system has no nameless files, so a draft stays\n");
    skip();
  }
  close(nameless);
  glob_t drafts;
  assert_int_equal(glob("survivor?*", 0, NULL, &drafts), GLOB_NOMATCH);
  globfree(&drafts);
}

TEST(the_draft_of_a_process_with_the_same_number_is_left_alone) {
  char theirs[64];
  for (int serial = 0; serial < 100; serial++) {
    snprintf(theirs, sizeof theirs, "shared.%d-%d.tmp", getpid(), serial);
    assert_int_equal(symlink("their contents", theirs), 0);
  }
  assert_ok(ferry_file_write("shared", "ours", 4));
  assert_contents("shared", "ours", 4);
  assert_int_not_equal(access("their contents", F_OK), 0);
}

TEST(a_file_keeps_its_permissions) {
  assert_ok(ferry_file_write("secret", "old", 3));
  assert_int_equal(chmod("secret", 0660), 0);
  assert_ok(ferry_file_write("secret", "new", 3));
  struct stat facts;
  assert_int_equal(stat("secret", &facts), 0);
  assert_int_equal(facts.st_mode & 0777, 0660);
}

TEST(a_read_only_file_is_not_replaced) {
  assert_int_equal(mkdir("open", 0700) | chmod("open", 0777), 0);
  assert_ok(ferry_file_write("open/golden", "old", 3));
  assert_int_equal(chmod("open/golden", 0444), 0);
  pid_t child = fork();
  if (child == 0) {
    if (chdir("open") != 0 || (geteuid() == 0 && setuid(65534) != 0)) _exit(0);
    _exit(ferry_status_code(ferry_file_write("golden", "new", 3)));
  }
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_int_equal(WEXITSTATUS(status), FERRY_IO_ERROR);
  assert_contents("open/golden", "old", 3);
}

TEST(a_descriptor_is_written_through_by_any_name) {
  assert_ok(ferry_file_write("log", "a", 1));
  int log = open("log", O_WRONLY | O_APPEND);
  char path[32];
  snprintf(path, sizeof path, "/dev/fd/%d", log);
  assert_ok(ferry_file_write(path, "b", 1));
  snprintf(path, sizeof path, "/proc/self/fd/%d", log);
  assert_int_equal(symlink(path, "alias"), 0);
  assert_ok(ferry_file_write("alias", "c", 1));
  close(log);
  assert_fails(ferry_file_write(path, "d", 1), FERRY_IO_ERROR, "Bad file descriptor");
  assert_contents("log", "abc", 3);
}

TEST(pipes_are_written_and_read_to_their_end) {
  static char text[10001];
  memset(text, 'x', sizeof text - 1);
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  char path[32];
  snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
  assert_ok(ferry_file_write(path, text, strlen(text)));
  close(ends[1]);
  snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
  assert_contents(path, text, strlen(text));
  close(ends[0]);
}

TEST(failures_name_the_path_and_the_reason) {
  char *data = NULL;
  size_t length = 0;
  assert_fails(ferry_file_read("absent", &data, &length), FERRY_NOT_FOUND,
               "cannot read absent: No such file");
  assert_fails(ferry_file_read(".", &data, &length), FERRY_IO_ERROR, "Is a directory");
  assert_null(data);
  assert_fails(ferry_file_write("absent/file", "", 0), FERRY_NOT_FOUND, "cannot write absent/file");
}

TEST(private_folders_are_made_with_their_parents) {
  assert_ok(ferry_make_private_folder("x/y/z/"));
  assert_ok(ferry_make_private_folder("x/y"));
  struct stat facts;
  assert_int_equal(stat("x/y/z", &facts), 0);
  assert_int_equal(facts.st_mode & (S_IFMT | 0777), S_IFDIR | 0700);
  assert_ok(ferry_file_write("x/file", "", 0));
  assert_fails(ferry_make_private_folder("x/file/y"), FERRY_IO_ERROR, "cannot create x/file/y");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_write_replaces_the_whole_file),
      cmocka_unit_test(a_link_stays_a_link),
      cmocka_unit_test(a_failed_write_leaves_the_old_file_and_nothing_else),
      cmocka_unit_test(an_old_file_stays_until_the_new_one_is_on_the_disk),
      cmocka_unit_test(a_process_that_dies_while_it_writes_leaves_the_old_file_and_nothing_else),
      cmocka_unit_test(the_draft_of_a_process_with_the_same_number_is_left_alone),
      cmocka_unit_test(a_file_keeps_its_permissions),
      cmocka_unit_test(a_read_only_file_is_not_replaced),
      cmocka_unit_test(a_descriptor_is_written_through_by_any_name),
      cmocka_unit_test(pipes_are_written_and_read_to_their_end),
      cmocka_unit_test(failures_name_the_path_and_the_reason),
      cmocka_unit_test(private_folders_are_made_with_their_parents),
  };
  return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
