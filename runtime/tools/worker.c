// Values travel through a pipe, each as its length and then its text.

#include "tools/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/macros.h"
#include "base/status.h"
#include "base/thread.h"
#include "tools/program.h"

enum { POLL_MS = 2, KILL_PATIENCE_NS = 2000000000 };

typedef struct {
  void (*body)(ferry_scope_t *scope, int channel, void *context);
  void *context;
  int channel;
} child_t;

static void run_body(ferry_scope_t *scope, void *context) {
  const child_t *child = context;
  child->body(scope, child->channel, child->context);
}

ferry_worker_t *ferry_worker_start(ferry_scope_t *scope, void (*body)(ferry_scope_t *, int, void *),
                                   void *context) {
  ferry_worker_t *worker = FERRY_NEW(&scope->arena, ferry_worker_t, 1);
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) ferry_check(scope, ferry_fail_errno("make", "a pipe"));
  fflush(NULL);  // or both processes would write what is buffered
  pid_t parent = getpid(), process = fork();
  if (process < 0) ferry_check(scope, ferry_fail_errno("start", "a worker process"));
  if (process == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) raise(SIGKILL);  // it died before the line above
    close(ends[0]);
    ferry_status_t status = ferry_scope_run(run_body, &(child_t){body, context, ends[1]});
    exit((int)(status ? ferry_report_failure(status) : FERRY_EXIT_SUCCESS));
  }
  close(ends[1]);
  *worker = (ferry_worker_t){process, ends[0]};
  return worker;
}

void ferry_worker_send(ferry_scope_t *scope, int channel, const json_t *value) {
  const char *text = ferry_json_line(scope, value);
  size_t length = strlen(text);
  if (!ferry_write_all(channel, &length, sizeof length) ||
      !ferry_write_all(channel, text, length)) {
    ferry_check(scope, ferry_fail_errno("write", "to a pipe"));
  }
}

static bool read_all(int channel, void *data, size_t size, uint64_t deadline) {
  for (size_t done = 0; done < size;) {
    uint64_t now = ferry_now_ns();
    if (now >= deadline) return false;
    // One long sleep, since waking would disturb a child that is timing something.
    int milliseconds = (int)FERRY_MIN((deadline - now) / 1000000 + 1, (uint64_t)INT_MAX);
    if (poll(&(struct pollfd){.fd = channel, .events = POLLIN}, 1, milliseconds) <= 0) continue;
    ssize_t got = read(channel, (char *)data + done, size - done);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    if (got > 0) done += (size_t)got;
  }
  return true;
}

json_t *ferry_worker_receive(ferry_scope_t *scope, ferry_worker_t *worker, uint64_t deadline) {
  size_t length;
  if (!read_all(worker->channel, &length, sizeof length, deadline)) return NULL;
  char *text = FERRY_NEW(&scope->arena, char, length);
  if (!read_all(worker->channel, text, length, deadline)) return NULL;
  return ferry_json_parse(scope, "a worker's message", (ferry_bytes_t){text, length});
}

static bool reap(pid_t process, uint64_t deadline, int *out_status) {
  while (waitpid(process, out_status, WNOHANG) != process) {
    if (ferry_now_ns() >= deadline) return false;
    poll(NULL, 0, POLL_MS);
  }
  return true;
}

const char *ferry_worker_end(ferry_scope_t *scope, ferry_worker_t *worker, uint64_t deadline) {
  int status;
  bool exited = reap(worker->process, deadline, &status);
  if (!exited) {
    kill(worker->process, SIGKILL);
    // A process that is stuck in a driver may not die, and the report must still be written.
    reap(worker->process, ferry_deadline_after(KILL_PATIENCE_NS), &status);
  }
  close(worker->channel);
  if (!exited) return "the process had to be killed";
  if (WIFSIGNALED(status)) return ferry_format(scope, "crashed (%s)", strsignal(WTERMSIG(status)));
  int code = WEXITSTATUS(status);
  return code ? ferry_format(scope, "the process exited with status %d", code) : NULL;
}
