// What a call holds, and what it reports. schedule.c decides when and where it runs.

#include "exec/call.h"

#include <stdlib.h>

#include "base/status.h"
#include "exec/executable.h"
#include "hal/buffer.h"

static ferry_status_t check_argument(const ferry_executable_t *executable,
                                     const ferry_tensor_info_t *info,
                                     const ferry_buffer_t *buffer) {
  if (!buffer) return ferry_fail(FERRY_INVALID_ARGUMENT, "the buffer is NULL");
  if (buffer->device != executable->device) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the buffer belongs to another device");
  }
  if (buffer->allocation.memory != executable->memory) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the buffer is %s, but the program was built for %s",
                      ferry_memory_name(buffer->allocation.memory),
                      ferry_memory_name(executable->memory));
  }
  if (buffer->size != info->byte_size) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the buffer has %zu bytes, but the program takes %zu",
                      buffer->size, info->byte_size);
  }
  return NULL;
}

static ferry_status_t check_arguments(const ferry_executable_t *executable,
                                      ferry_buffer_t *const *arguments, size_t count) {
  size_t expected = executable->plan.arguments.count;
  if (count != expected) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the program takes %zu argument%s, but was given %zu",
                      expected, expected == 1 ? "" : "s", count);
  }
  for (size_t i = 0; i < count; i++) {
    const ferry_tensor_info_t *info = &executable->plan.arguments.items[i];
    ferry_status_t status = check_argument(executable, info, arguments[i]);
    if (!status) continue;
    if (!info->name || !*info->name) return ferry_status_prefix(status, "argument %zu", i);
    return ferry_status_prefix(status, "argument %zu (%s)", i, info->name);
  }
  return NULL;
}

static void release_buffers(ferry_call_t *call) {
  const ferry_plan_t *plan = &call->run.executable->plan;
  // Backwards, so that the allocator hands the next call each result's buffer for the same result.
  for (size_t i = plan->arguments.count + plan->results.count; i-- > 0;) {
    ferry_buffer_release(call->run.buffers[i]);
    call->run.buffers[i] = NULL;
  }
}

void ferry_call_destroy(ferry_call_t *call) {
  ferry_executable_t *executable = call->run.executable;
  release_buffers(call);
  ferry_status_free(call->status);
  pthread_cond_destroy(&call->on_end);
  pthread_mutex_destroy(&call->run.mutex);
  free(call);
  ferry_executable_release(executable);
}

static ferry_call_t *allocate(const ferry_plan_t *plan, size_t edge_count) {
  size_t buffer_count = plan->arguments.count + plan->results.count;
  ferry_call_t *call =
      calloc(1, sizeof *call + plan->sites.count * (sizeof(ferry_site_t) + sizeof(uint64_t)) +
                    plan->controls.count * sizeof(ferry_control_t) +
                    buffer_count * sizeof(ferry_buffer_t *) + edge_count * sizeof(ferry_edge_t));
  if (!call) return NULL;
  call->sites = (ferry_site_t *)(call + 1);
  call->run.ledger.site_round_trips = (uint64_t *)(call->sites + plan->sites.count);
  call->run.controls = (ferry_control_t *)(call->run.ledger.site_round_trips + plan->sites.count);
  call->run.buffers = (ferry_buffer_t **)(call->run.controls + plan->controls.count);
  call->edges = (ferry_edge_t *)(call->run.buffers + buffer_count);
  for (size_t i = 0; i < plan->controls.count; i++) call->run.controls[i] = plan->controls.items[i];
  pthread_mutex_init(&call->run.mutex, NULL);
  pthread_cond_init(&call->on_end, NULL);
  ferry_ring_init(&call->task.link);
  ferry_ring_init(&call->followers);
  return call;
}

ferry_call_t *ferry_call_create(ferry_executable_t *executable, ferry_buffer_t *const *arguments,
                                size_t argument_count, size_t edge_count,
                                ferry_status_t *out_status) {
  *out_status = check_arguments(executable, arguments, argument_count);
  if (*out_status) return NULL;
  ferry_call_t *call = allocate(&executable->plan, edge_count);
  if (!call) {
    *out_status = ferry_fail_no_memory();
    return NULL;
  }
  ferry_run_t *run = &call->run;
  run->executable = executable;
  ferry_executable_retain(executable);
  for (size_t i = 0; i < argument_count; i++) ferry_buffer_retain(run->buffers[i] = arguments[i]);

  ferry_buffer_t **result = run->buffers + argument_count;
  FERRY_FOREACH (info, executable->plan.results) {
    *out_status = ferry_buffer_create(executable->device, executable->memory, info->byte_size,
                                      &run->ledger, result);
    if (*out_status) {
      ferry_ledger_post(&run->ledger, executable->device);  // the driver was asked all the same
      ferry_call_destroy(call);
      return NULL;
    }
    ferry_ledger_hold(&run->ledger, *result++);
  }
  return call;
}

// An insertion sort, which keeps equal sites in the program's order.
static void rank_sites(ferry_call_t *call) {
  const ferry_plan_t *plan = &call->run.executable->plan;
  for (size_t i = 0; i < plan->sites.count; i++) {
    ferry_site_t site = plan->sites.items[i];
    site.round_trips = call->run.ledger.site_round_trips[i];
    if (site.round_trips == 0) continue;
    size_t place = call->site_count++;
    for (; place > 0 && call->sites[place - 1].round_trips < site.round_trips; place--) {
      call->sites[place] = call->sites[place - 1];
    }
    call->sites[place] = site;
  }
}

void ferry_call_execute(ferry_call_t *call) {
  ferry_device_t *device = call->run.executable->device;
  if (!call->status) call->status = ferry_execute(&call->run);
  // A driver that allocates at first use runs out as work is issued, unseen by the allocator.
  if (ferry_status_code(call->status) == FERRY_OUT_OF_MEMORY) ferry_device_trim(device);
  rank_sites(call);
  ferry_ledger_post(&call->run.ledger, device);
  if (call->gave_results) release_buffers(call);
}

void ferry_call_give_results(ferry_call_t *call, ferry_buffer_t **out_results) {
  for (size_t i = 0; i < call->run.executable->plan.results.count; i++) {
    ferry_buffer_retain(out_results[i] = ferry_call_result(call, i));
  }
  call->gave_results = true;
}

bool ferry_call_has_ended(const ferry_call_t *call) {
  return atomic_load_explicit(&call->ended, memory_order_acquire);
}

ferry_buffer_t *ferry_call_result(const ferry_call_t *call, size_t index) {
  const ferry_plan_t *plan = &call->run.executable->plan;
  if (call->gave_results || index >= plan->results.count) return NULL;
  return call->run.buffers[plan->arguments.count + index];
}

uint64_t ferry_call_counter(const ferry_call_t *call, ferry_counter_t counter) {
  if (!ferry_call_has_ended(call) || (size_t)counter >= FERRY_COUNTER_COUNT) return 0;
  return call->run.ledger.counters[counter];
}

const ferry_site_t *ferry_call_site(const ferry_call_t *call, size_t index) {
  return ferry_call_has_ended(call) && index < call->site_count ? &call->sites[index] : NULL;
}

const ferry_control_t *ferry_call_control(const ferry_call_t *call, size_t index) {
  if (!ferry_call_has_ended(call) || index >= call->run.executable->plan.controls.count)
    return NULL;
  return &call->run.controls[index];
}

const char *ferry_strategy_name(ferry_strategy_t strategy) {
  static const char *const names[] = {
      [FERRY_STRATEGY_HOST] = "host",         [FERRY_STRATEGY_KERNEL] = "kernel",
      [FERRY_STRATEGY_DEVICE] = "device",     [FERRY_STRATEGY_GUARDED] = "guarded",
      [FERRY_STRATEGY_READBACK] = "readback",
  };
  return (size_t)strategy < FERRY_COUNT_OF(names) ? names[strategy] : NULL;
}
