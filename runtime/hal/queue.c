// The queue. A submission is held on the host until its waits are reached, since vendors' events
// cannot wait for a signal that has not been issued. It then gets a stream of its own.

#include "ferry/queue.h"

#include <stdlib.h>

#include "base/options.h"
#include "base/status.h"
#include "hal/buffer.h"
#include "hal/device.h"
#include "hal/stream.h"
#include "hal/timeline.h"

// A submission, with its own copy of everything.
typedef struct {
  ferry_link_t link;
  ferry_arena_t arena;  // owns this struct too
  ferry_device_t *device;
  ferry_timepoint_t *waits;
  size_t wait_count;
  ferry_timepoint_t *signals;
  size_t signal_count;
  ferry_command_buffer_t *commands;
  ferry_buffer_t **buffers;          // the bound ones, and then those that commands name
  const ferry_allocation_t **table;  // of each of those
  size_t buffer_count;
  ferry_stream_t stream;
  ferry_ledger_t ledger;
  bool is_suspect;  // find_stranded's, under the timeline's lock
} job_t;

typedef struct {
  ferry_arena_t arena;
  ferry_device_t *device;
  const ferry_submission_t *submission;
  job_t *job;
} intake_t;

static ferry_status_t check_submission(const ferry_device_t *device,
                                       const ferry_submission_t *submission) {
  FERRY_TRY(ferry_timepoints_check(device, submission->waits, submission->wait_count));
  FERRY_TRY(ferry_timepoints_check(device, submission->signals, submission->signal_count));
  const ferry_command_buffer_t *commands = submission->commands;
  if (commands && commands->device != device) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the command buffer belongs to another device");
  }
  if (commands && !commands->finished) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the command buffer is not finished");
  }
  size_t slot_count = commands ? commands->slot_count : 0;
  if (submission->buffer_count != slot_count) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the submission binds %zu buffers to %zu slots",
                      submission->buffer_count, slot_count);
  }
  for (size_t i = 0; i < slot_count; i++) {
    if (!submission->buffers[i] || submission->buffers[i]->device != device) {
      return ferry_fail(FERRY_INVALID_ARGUMENT, "slot %zu needs a buffer of the same device", i);
    }
  }
  return NULL;
}

// `written` starts with a false for each buffer.
static ferry_status_t check_ranges(const job_t *job, bool *written) {
  FERRY_FOREACH (command, job->commands->list) {
    for (uint32_t i = 0; i < command->range_count; i++) {
      const ferry_range_t *range = &command->ranges[i];
      ferry_status_t status =
          ferry_buffer_check_range(job->buffers[range->slot], range->offset, range->length);
      if (status) return ferry_status_prefix(status, "slot %u", range->slot);
      written[range->slot] |= range->written;
    }
  }
  // A graph's edges were found by slot, and would miss a hazard between two.
  for (size_t i = 0; i < job->commands->slot_count; i++) {
    for (size_t j = i + 1; j < job->buffer_count; j++) {
      if (job->buffers[i] == job->buffers[j] && (written[i] || written[j])) {
        return ferry_fail(FERRY_INVALID_ARGUMENT,
                          "the buffer at slot %zu is written, and also used under another name", i);
      }
    }
  }
  return NULL;
}

static void make_job(void *context) {
  intake_t *intake = context;
  ferry_arena_t *arena = &intake->arena;
  const ferry_submission_t *from = intake->submission;
  job_t *job = intake->job = FERRY_NEW(arena, job_t, 1);
  job->device = intake->device;
  job->waits = ferry_arena_copy(arena, from->waits, from->wait_count, sizeof *job->waits);
  job->wait_count = from->wait_count;
  job->signals = ferry_arena_copy(arena, from->signals, from->signal_count, sizeof *job->signals);
  job->signal_count = from->signal_count;
  job->commands = from->commands;
  if (!job->commands) return;

  job->buffer_count = from->buffer_count + job->commands->named.count;
  job->buffers = FERRY_NEW(arena, ferry_buffer_t *, job->buffer_count);
  job->table = FERRY_NEW(arena, const ferry_allocation_t *, job->buffer_count);
  for (size_t i = 0; i < job->buffer_count; i++) {
    job->buffers[i] = i < from->buffer_count ? from->buffers[i]
                                             : job->commands->named.items[i - from->buffer_count];
    job->table[i] = &job->buffers[i]->allocation;
  }
  ferry_status_t status = check_ranges(job, FERRY_NEW(arena, bool, job->buffer_count));
  if (status) ferry_arena_raise(arena, status);
}

static void hold(job_t *job) {
  ferry_device_retain(job->device);
  if (job->commands) ferry_command_buffer_retain(job->commands);
  for (size_t i = 0; i < job->buffer_count; i++) ferry_buffer_retain(job->buffers[i]);
  for (size_t i = 0; i < job->wait_count; i++) {
    ferry_refcount_retain(&job->waits[i].semaphore->holders);
  }

  ferry_timeline_t *timeline = &job->device->timeline;
  pthread_mutex_lock(&timeline->mutex);
  for (size_t i = 0; i < job->signal_count; i++) {
    ferry_refcount_retain(&job->signals[i].semaphore->holders);
    job->signals[i].semaphore->signallers++;
  }
  ferry_ring_append(&timeline->held, &job->link);
  pthread_mutex_unlock(&timeline->mutex);
}

// Frees a job and consumes `status`. The caller keeps the device alive, and advances the queue.
static void retire(job_t *job, ferry_status_t status) {
  // All this comes before the signals, so that whoever sees them finds the counters complete and
  // the buffers free for reuse.
  ferry_device_t *device = job->device;
  ferry_stream_close(&job->stream);
  ferry_ledger_post(&job->ledger, device);
  for (size_t i = 0; i < job->buffer_count; i++) ferry_buffer_release(job->buffers[i]);
  ferry_command_buffer_release(job->commands);

  pthread_mutex_lock(&device->timeline.mutex);
  for (size_t i = 0; i < job->signal_count; i++) {
    ferry_semaphore_t *semaphore = job->signals[i].semaphore;
    semaphore->signallers--;
    if (!semaphore->failure) semaphore->failure = ferry_status_clone(status);
    if (!semaphore->failure) semaphore->value = FERRY_MAX(semaphore->value, job->signals[i].value);
  }
  pthread_cond_broadcast(&device->timeline.changed);
  pthread_mutex_unlock(&device->timeline.mutex);

  ferry_status_free(status);
  for (size_t i = 0; i < job->wait_count; i++) ferry_semaphore_let_go(job->waits[i].semaphore);
  for (size_t i = 0; i < job->signal_count; i++) ferry_semaphore_let_go(job->signals[i].semaphore);
  ferry_arena_t arena = job->arena;
  ferry_arena_reset(&arena);
  ferry_device_release(device);
}

static void on_done(void *context, ferry_status_t status) {
  job_t *job = context;
  ferry_device_t *device = job->device;
  ferry_device_retain(device);
  retire(job, status);
  ferry_queue_advance(device);
  ferry_device_release(device);
}

// Whether a copy crosses between host and device depends on the buffers that are bound.
static void count_transfers(job_t *job) {
  FERRY_FOREACH (command, job->commands->list) {
    const ferry_range_t *ranges = command->ranges;
    if (command->kind == FERRY_COMMAND_UPDATE) ferry_ledger_count_h2d(&job->ledger, ranges->length);
    if (command->kind != FERRY_COMMAND_COPY) continue;
    bool from_host = job->table[ranges[0].slot]->memory == FERRY_MEMORY_HOST_LOCAL;
    bool to_host = job->table[ranges[1].slot]->memory == FERRY_MEMORY_HOST_LOCAL;
    if (from_host && !to_host) ferry_ledger_count_h2d(&job->ledger, ranges->length);
    if (to_host && !from_host) ferry_ledger_count_d2h(&job->ledger, ranges->length);
  }
}

// On success the job is the driver's, and may be gone already.
static ferry_status_t start(job_t *job) {
  ferry_stream_t *stream = &job->stream;
  FERRY_TRY(ferry_stream_open(job->device, stream));
  FERRY_TRY(ferry_stream_bind(stream, job->table, job->buffer_count, NULL, &job->ledger));
  if (!stream->driver->meter) count_transfers(job);
  ferry_status_t status = ferry_stream_execute(stream, job->commands);
  if (!status) status = stream->driver->flush(stream->handle, on_done, job);
  return status ? ferry_stream_finish(stream, status) : NULL;
}

static job_t *job_at(ferry_link_t *link) { return FERRY_CONTAINER_OF(link, job_t, link); }

static void set_suspect(job_t *job, bool is_suspect) {
  job->is_suspect = is_suspect;
  for (size_t i = 0; i < job->signal_count; i++) {
    job->signals[i].semaphore->suspects += is_suspect ? 1 : -1;
  }
}

static bool needs_a_suspect(const job_t *job) {
  for (const ferry_timepoint_t *wait = job->waits; wait < job->waits + job->wait_count; wait++) {
    const ferry_semaphore_t *semaphore = wait->semaphore;
    bool only_suspects = semaphore->abandoned && semaphore->suspects == semaphore->signallers;
    if (only_suspects && wait->value > semaphore->value) return true;
  }
  return false;
}

// Submissions are stranded if each waits for a released semaphore that only they could signal. All
// start as suspects, and those that could go on are cleared until no more can be. Passes go each
// way in turn, since a chain may have been submitted from either end.
static job_t *find_stranded(ferry_timeline_t *timeline) {
  ferry_link_t *held = &timeline->held;
  for (ferry_link_t *link = held->next; link != held; link = link->next) {
    set_suspect(job_at(link), true);
  }
  for (bool cleared = true, forwards = true; cleared; forwards = !forwards) {
    cleared = false;
    for (ferry_link_t *link = held; (link = forwards ? link->next : link->previous) != held;) {
      if (!job_at(link)->is_suspect || needs_a_suspect(job_at(link))) continue;
      set_suspect(job_at(link), false);
      cleared = true;
    }
  }
  job_t *stranded = NULL;
  for (ferry_link_t *link = held->next; link != held; link = link->next) {
    if (job_at(link)->is_suspect) set_suspect(stranded = job_at(link), false);
  }
  return stranded;
}

static job_t *take_settled(ferry_timeline_t *timeline, ferry_status_t *out_status) {
  job_t *settled = NULL;
  pthread_mutex_lock(&timeline->mutex);
  for (ferry_link_t *link = timeline->held.next; link != &timeline->held; link = link->next) {
    job_t *job = job_at(link);
    if (ferry_timepoints_settled(job->waits, job->wait_count, job->wait_count, out_status)) {
      settled = job;
      break;
    }
  }
  if (!settled && (settled = find_stranded(timeline))) {
    *out_status = ferry_fail(FERRY_CANCELLED, "a semaphore was released before its signal");
  }
  if (settled) ferry_ring_remove(&settled->link);
  pthread_mutex_unlock(&timeline->mutex);
  return settled;
}

void ferry_queue_advance(ferry_device_t *device) {
  ferry_status_t status;
  for (job_t *job; (job = take_settled(&device->timeline, &status));) {
    if (!status && job->commands) {
      status = start(job);
      if (!status) continue;
    }
    retire(job, status);
  }
}

ferry_status_t ferry_queue_submit(ferry_device_t *device, const ferry_submission_t *submission) {
  ferry_submission_t own = {0};
  FERRY_TRY(ferry_read_options(submission, &own, sizeof own));
  FERRY_TRY(check_submission(device, &own));
  intake_t intake = {{.pool = &device->command_blocks}, device, &own, NULL};
  ferry_status_t status = ferry_arena_run(&intake.arena, make_job, &intake);
  if (status) {
    ferry_arena_reset(&intake.arena);
    return status;
  }
  intake.job->arena = intake.arena;
  hold(intake.job);
  ferry_queue_advance(device);
  return NULL;
}
