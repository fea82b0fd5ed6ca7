// The CPU driver's graph and stream functions, whose contracts are in ferry/driver.h.

#ifndef FERRY_DRIVERS_CPU_STREAM_H
#define FERRY_DRIVERS_CPU_STREAM_H

#include "ferry/driver.h"

ferry_status_t ferry_cpu_build_graph(void *device, const ferry_command_t *commands, size_t count,
                                     void **out_graph);
void ferry_cpu_destroy_graph(void *graph);

ferry_status_t ferry_cpu_create_stream(void *device, void **out_stream);
void ferry_cpu_destroy_stream(void *handle);
ferry_status_t ferry_cpu_bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                              const bool *cancelled);
ferry_status_t ferry_cpu_issue(void *handle, const ferry_command_t *commands, size_t count);
ferry_status_t ferry_cpu_launch(void *handle, void *graph);
ferry_status_t ferry_cpu_store(void *handle, const ferry_range_t *destination, uint64_t bits);
ferry_status_t ferry_cpu_upload(void *handle, const void *source, const ferry_range_t *destination);
ferry_status_t ferry_cpu_download(void *handle, const ferry_range_t *source, void *destination);
ferry_status_t ferry_cpu_trace(void *handle, ferry_tracer_t *tracer);
ferry_status_t ferry_cpu_synchronize(void *handle);
ferry_status_t ferry_cpu_flush(void *handle, void (*done)(void *context, ferry_status_t status),
                               void *context);

#endif  // FERRY_DRIVERS_CPU_STREAM_H
