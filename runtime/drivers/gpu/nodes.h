// From commands to the nodes of a vendor's graph.

#ifndef FERRY_DRIVERS_GPU_NODES_H
#define FERRY_DRIVERS_GPU_NODES_H

#include "drivers/gpu/stream.h"

// Adds one or more accepted commands, none an update, to an empty graph whose kernels will use
// the stream's table, and with `stamped` its log. The device must be current. After a failure, the
// graph is fit only to be destroyed.
ferry_status_t ferry_gpu_add_nodes(const ferry_gpu_stream_t *stream, bool stamped, void *graph,
                                   ferry_command_body_t commands);

#endif  // FERRY_DRIVERS_GPU_NODES_H
