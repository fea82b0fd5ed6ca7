// A thread sleeps until the deadline or a signal. It then cancels the calls and stops the kernel
// compilers, so that the body fails, tidies up and can say where it was. What cannot be cancelled,
// such as a kernel on OpenCL, ends with the process a moment later.

#include "tools/run/watchdog.h"

#include <errno.h>
#include <glob.h>
#include <poll.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/thread.h"
#include "ferry/executable.h"
#include "tools/program.h"

enum { NS_PER_SECOND = 1000000000, PATIENCE_NS = NS_PER_SECOND, POLL_MS = 5 };

// One for the process, as a signal's handler is.
static struct {
  double timeout_seconds;
  bool owns_children;  // or a shell made some before this program began, as for >(tee log)
  sem_t wake;
  atomic_int signal;
  atomic_bool body_ended;
  ferry_status_t status;  // the body's, once it has ended
} watch;

static void note_signal(int number) {
  watch.signal = number;
  sem_post(&watch.wake);
}

static bool is_live_child(const char *stat_path) {
  char *text;
  size_t length;
  ferry_status_free(ferry_file_read(stat_path, &text, &length));
  const char *fields = text ? strrchr(text, ')') : NULL;  // "PID (NAME) STATE PARENT ..."
  bool live = fields && fields[2] != 'Z' && strtol(fields + 3, NULL, 10) == getpid();
  free(text);
  return live;
}

// Returns whether there were any. A compiler's own children become ours as it dies.
static bool stop_children(void) {
  glob_t processes;
  if (!watch.owns_children || glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &processes) != 0) {
    return false;
  }
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  bool any = false;
  for (char **path = processes.gl_pathv; *path; path++) {
    if (!is_live_child(*path)) continue;
    kill((pid_t)strtol(*path + strlen("/proc/"), NULL, 10), SIGTERM);
    any = true;
  }
  globfree(&processes);
  return any;
}

static _Noreturn void end_process(void) {
  bool cancelled = watch.body_ended && ferry_status_code(watch.status) == FERRY_CANCELLED;
  char reason[64] = "interrupted";
  if (!watch.signal) {
    snprintf(reason, sizeof reason, "timed out after %g s; see --timeout", watch.timeout_seconds);
  }
  // Not through stdio, whose locks the body may hold.
  dprintf(STDERR_FILENO, "%s: error: %s\n", program_invocation_short_name, reason);
  if (cancelled) dprintf(STDERR_FILENO, "%s\n", ferry_status_message(watch.status));
  if (watch.signal) {
    signal(watch.signal, SIG_DFL);
    kill(getpid(), watch.signal);  // so that a shell's loop stops too
  }
  _exit(watch.signal ? 128 + watch.signal : FERRY_EXIT_CHECK_FAILED);
}

static void *keep_watch(void *unused) {
  uint64_t end = ferry_deadline_after(ferry_timeout_ns(watch.timeout_seconds));
  struct timespec deadline = {(time_t)(end / NS_PER_SECOND), (long)(end % NS_PER_SECOND)};
  while (sem_clockwait(&watch.wake, CLOCK_MONOTONIC, &deadline) != 0 && errno == EINTR) continue;
  if (watch.body_ended && !watch.signal) return unused;

  for (end = ferry_deadline_after(PATIENCE_NS); ferry_now_ns() < end; poll(NULL, 0, POLL_MS)) {
    bool ended = watch.body_ended;  // read first, or it could start one more compiler unseen
    ferry_status_free(ferry_call_cancel_all(0));
    if (!stop_children() && ended) break;
  }
  if (watch.body_ended && !watch.status && !watch.signal) return unused;  // just in time
  end_process();
}

void ferry_run_watched(ferry_scope_t *scope, double timeout_seconds,
                       void (*body)(ferry_scope_t *, void *), void *context) {
  watch.timeout_seconds = timeout_seconds;
  watch.owns_children = waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) != 0;
  sem_init(&watch.wake, 0, 0);
  pthread_t thread;
  ferry_check(scope, ferry_thread_start("ferry-watchdog", keep_watch, NULL, &thread));
  ferry_on_interrupt(note_signal);
  watch.status = ferry_scope_run(body, context);
  watch.body_ended = true;
  ferry_on_interrupt(SIG_DFL);
  sem_post(&watch.wake);
  pthread_join(thread, NULL);
  ferry_check(scope, watch.status);
}
