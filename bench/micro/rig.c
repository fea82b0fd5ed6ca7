// The HAL's objects in a scope.

#include "bench/micro/rig.h"

#include "tools/hold.h"

extern const char micro_tally_source[];

ferry_buffer_t *micro_buffer(micro_t *micro, ferry_memory_t memory, size_t size) {
  ferry_buffer_t *buffer;
  ferry_check(micro->scope, ferry_buffer_allocate(micro->device, memory, size, &buffer));
  FERRY_HOLD(micro->scope, buffer);
  return buffer;
}

ferry_semaphore_t *micro_new_semaphore(micro_t *micro) {
  ferry_semaphore_t *semaphore;
  ferry_check(micro->scope, ferry_semaphore_create(micro->device, 0, &semaphore));
  FERRY_HOLD(micro->scope, semaphore);
  return semaphore;
}

void micro_label_graphs(micro_t *micro) {
  if (micro->options.exec == FERRY_EXEC_GRAPH && !ferry_device_info(micro->device)->native_graphs) {
    ferry_trial_label(micro->scope, micro->trial, "a recorded list, not a native graph");
  }
}

micro_job_t *micro_job(micro_t *micro, uint32_t slot_count) {
  micro_job_t *job = FERRY_NEW(&micro->scope->arena, micro_job_t, 1);
  job->device = micro->device;
  job->done.semaphore = micro_new_semaphore(micro);
  ferry_check(micro->scope, ferry_command_buffer_create(micro->device, micro->options.exec,
                                                        slot_count, &job->commands));
  FERRY_HOLD(micro->scope, job->commands);
  return job;
}

ferry_status_t micro_submit(micro_job_t *job, const ferry_timepoint_t *after) {
  job->done.value++;
  return ferry_queue_submit(job->device, &(ferry_submission_t){
                                             .struct_size = sizeof(ferry_submission_t),
                                             .waits = after,
                                             .wait_count = after != NULL,
                                             .commands = job->commands,
                                             .buffers = &job->bound,
                                             .buffer_count = job->bound != NULL,
                                             .signals = &job->done,
                                             .signal_count = 1,
                                         });
}

ferry_status_t micro_wait(const micro_job_t *job) {
  return ferry_semaphore_wait(job->done.semaphore, job->done.value, FERRY_FOREVER);
}

ferry_status_t micro_run_job(void *job, uint64_t iterations) {
  for (uint64_t i = 0; i < iterations; i++) {
    FERRY_TRY(micro_submit(job, NULL));
    FERRY_TRY(micro_wait(job));
  }
  return NULL;
}

micro_tally_t micro_tally(micro_t *micro) {
  ferry_scope_t *scope = micro->scope;
  ferry_dialect_t dialect = ferry_device_target(micro->device)->dialect;
  const char *macro = dialect == FERRY_DIALECT_OPENCL ? "OPENCL" : "GPU";
  if (dialect == FERRY_DIALECT_CPU) macro = "CPU";
  const char *source = ferry_format(scope, "#define %s\n%s", macro, micro_tally_source);
  ferry_library_t *library;
  ferry_check(scope, ferry_library_build(micro->device, source, &library));
  FERRY_HOLD(scope, library);

  micro_tally_t tally = {.word = micro_buffer(micro, FERRY_MEMORY_DEVICE_LOCAL, sizeof(uint32_t))};
  ferry_check(scope, ferry_kernel_find(library, "tally", 0, &tally.kernel));
  FERRY_HOLD(scope, tally.kernel);
  ferry_check(scope, ferry_buffer_write(tally.word, 0, &(uint32_t){0}, sizeof(uint32_t)));
  return tally;
}

ferry_status_t micro_tally_record(micro_tally_t tally, ferry_command_buffer_t *commands,
                                  size_t count) {
  ferry_binding_t word = {{.buffer = tally.word, .length = sizeof(uint32_t)}, .written = true};
  for (size_t i = 0; i < count; i++) {
    FERRY_TRY(ferry_command_buffer_dispatch(commands, tally.kernel, 1, &word, 1));
  }
  return ferry_command_buffer_finish(commands);
}

void micro_tally_expect(micro_t *micro, micro_tally_t tally, uint64_t count) {
  uint32_t word;
  ferry_check(micro->scope, ferry_buffer_read(tally.word, 0, &word, sizeof word));
  micro_expect(micro, "kernels run", (uint32_t)count, word);
}
