// Streams and graphs, as ferry_driver_t describes them.

#ifndef FERRY_DRIVERS_OPENCL_STREAM_H
#define FERRY_DRIVERS_OPENCL_STREAM_H

#include "ferry/driver.h"

// A stream never has more than twice this many OpenCL commands waiting to run.
enum { FERRY_CL_LAP = 8192 };

ferry_status_t ferry_cl_build_graph(void *device, const ferry_command_t *commands, size_t count,
                                    void **out_graph);
void ferry_cl_destroy_graph(void *graph);

ferry_status_t ferry_cl_create_stream(void *handle, void **out_stream);
void ferry_cl_destroy_stream(void *handle);
void ferry_cl_meter(void *handle, uint64_t *counters);
ferry_status_t ferry_cl_bind(void *handle, const ferry_allocation_t *const *table, size_t count,
                             const bool *cancelled);
ferry_status_t ferry_cl_trace(void *handle, ferry_tracer_t *tracer);
ferry_status_t ferry_cl_issue(void *stream, const ferry_command_t *commands, size_t count);
ferry_status_t ferry_cl_launch(void *stream, void *graph);
ferry_status_t ferry_cl_store(void *stream, const ferry_range_t *destination, uint64_t bits);
ferry_status_t ferry_cl_upload(void *stream, const void *source, const ferry_range_t *destination);
ferry_status_t ferry_cl_download(void *handle, const ferry_range_t *source, void *destination);
ferry_status_t ferry_cl_synchronize(void *handle);
ferry_status_t ferry_cl_flush(void *handle, void (*done)(void *context, ferry_status_t status),
                              void *context);

#endif  // FERRY_DRIVERS_OPENCL_STREAM_H
