// A child process whose output is read through a pipe.

#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/status.h"

// Returns an errno.
static int spawn(const char *const *arguments, int output, pid_t *out_process) {
  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions);
  if (error) return error;
  error = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  if (!error) error = posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDWR, 0);
  if (!error) error = posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDERR_FILENO);
  if (!error) {
    error = posix_spawnp(out_process, arguments[0], &actions, NULL, (char **)arguments, environ);
  }
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Closes `input`. NULL if it gave nothing.
static char *read_text(int input) {
  FILE *stream = fdopen(input, "r");
  if (!stream) {
    close(input);
    return NULL;
  }
  char *text = NULL;
  size_t capacity = 0;
  bool any = getdelim(&text, &capacity, '\0', stream) > 0;
  fclose(stream);
  if (any) return text;
  free(text);
  return NULL;
}

ferry_status_t ferry_process_output(const char *const *arguments, char **out_text) {
  *out_text = NULL;
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return ferry_fail_errno("make", "a pipe");
  pid_t process;
  int error = spawn(arguments, ends[1], &process);
  close(ends[1]);
  errno = 0;
  char *text = read_text(ends[0]);
  bool lacked_memory = !text && errno == ENOMEM;
  int exit_status = 0;
  while (!error && waitpid(process, &exit_status, 0) < 0 && errno == EINTR) {
  }
  if (!error && !exit_status && text) {
    *out_text = text;
    return NULL;
  }
  free(text);
  if (lacked_memory) return ferry_fail_no_memory();
  errno = error;
  return error ? ferry_fail_errno("run", arguments[0])
               : ferry_fail(FERRY_UNAVAILABLE, "%s gave no answer", arguments[0]);
}
