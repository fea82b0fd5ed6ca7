// The drivers' own kernels, built for a .ferry file to carry.

#ifndef FERRY_COMPILER_GPU_DRIVER_LIBRARIES_H
#define FERRY_COMPILER_GPU_DRIVER_LIBRARIES_H

#include "exec/plan.h"

// Part of completing an origin. It adds none but for CUDA and HIP.
void add_driver_libraries(ferry_origin_t *origin, ferry_arena_t *arena, bool steers);

#endif  // FERRY_COMPILER_GPU_DRIVER_LIBRARIES_H
