// What a call is made of.

#ifndef FERRY_EXEC_CALL_H
#define FERRY_EXEC_CALL_H

#include <stdatomic.h>

#include "base/task_queue.h"
#include "exec/executor.h"

// Says that a call waits for an earlier one. It lives in the later call.
typedef struct ferry_edge {
  ferry_link_t link;  // among the earlier call's followers, until that one ends
  ferry_call_t *follower;
} ferry_edge_t;

// The call's arrays follow it in the same allocation.
struct ferry_call {
  ferry_run_t run;  // retains the executable and the buffers
  ferry_task_t task;
  bool gave_results;
  bool borrows_threads;

  // Set before the call ends, and read once it has.
  ferry_status_t status;
  bool inherited_status;  // from an earlier call
  ferry_site_t *sites;    // those that made round trips, worst first
  size_t site_count;

  // The rest is under the schedule's mutex.
  ferry_link_t in_flight;
  ferry_link_t followers;
  ferry_edge_t *edges;
  size_t edge_count;
  size_t unmet_edges;
  ferry_call_t *next_here;  // in a list of calls that one thread has taken on

  // The later of ending and being released frees the call. A reference held by the running thread
  // would not do: it could outlast the caller's, and keep the results from the next call's use.
  pthread_cond_t on_end;
  atomic_bool ended;
  bool released;
};

// Checks the arguments, and allocates the results and room for `edge_count` edges.
// Returns NULL, with the reason in `out_status`, if the call cannot be made.
ferry_call_t *ferry_call_create(ferry_executable_t *executable, ferry_buffer_t *const *arguments,
                                size_t argument_count, size_t edge_count,
                                ferry_status_t *out_status);

// What ferry_call_options_t's `out_results` asks for.
void ferry_call_give_results(ferry_call_t *call, ferry_buffer_t **out_results);

// Runs the call on this thread, unless it has failed already, and closes its ledger.
void ferry_call_execute(ferry_call_t *call);

void ferry_call_destroy(ferry_call_t *call);

#endif  // FERRY_EXEC_CALL_H
