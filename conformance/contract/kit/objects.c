// Objects that a trial owns, and that a case may release in an order of its own.

#include "conformance/contract/kit/kit.h"

// The text of the files in kernels/, which the build embeds.
extern const char contract_cpu_prelude[], contract_cuda_prelude[], contract_opencl_prelude[],
    contract_kernels[];

enum { CPU_WORKGROUP_SIZE = 64 };

typedef struct holder {
  void (*release)(void *object);
  void *object;  // NULL once it is released
  struct holder *earlier;
} holder_t;

// A process runs one trial at a time, and its scope releases the latest holder first.
static holder_t *latest;

static void let_go(holder_t *holder) {
  if (holder->object) holder->release(holder->object);
  holder->object = NULL;
}

static void end_holder(void *holder) {
  latest = ((holder_t *)holder)->earlier;
  let_go(holder);
}

void keep(ferry_trial_t *trial, void (*release)(void *), void *object) {
  latest = ferry_arena_copy(&trial->scope->arena, &(holder_t){release, object, latest}, 1,
                            sizeof *latest);
  ferry_defer(trial->scope, end_holder, latest);
}

void release_now(void *object) {
  holder_t *holder = latest;
  while (holder->object != object) holder = holder->earlier;
  let_go(holder);
}

ferry_device_t *open_device(ferry_trial_t *trial) {
  ferry_device_t *device;
  EXPECT_OK(ferry_device_open(trial->config.device, &device));
  KEEP(device);
  return device;
}

ferry_buffer_t *keep_buffer(ferry_trial_t *trial, ferry_buffer_t *buffer) {
  KEEP(buffer);
  return buffer;
}

ferry_buffer_t *new_buffer(ferry_trial_t *trial, size_t size) {
  ferry_buffer_t *buffer;
  EXPECT_OK(ferry_buffer_allocate(trial->device, trial->options.memory, size, &buffer));
  return keep_buffer(trial, buffer);
}

ferry_buffer_t *buffer_of(ferry_trial_t *trial, const void *data, size_t size) {
  ferry_buffer_t *buffer = new_buffer(trial, size);
  EXPECT_OK(ferry_buffer_write(buffer, 0, data, size));
  return buffer;
}

void *read_buffer(ferry_trial_t *trial, ferry_buffer_t *buffer) {
  size_t size = ferry_buffer_size(buffer);
  void *data = FERRY_NEW(&trial->scope->arena, uint64_t, size / 8 + 1);
  EXPECT_OK(ferry_buffer_read(buffer, 0, data, size));
  return data;
}

ferry_mapping_t *map_buffer(ferry_trial_t *trial, ferry_buffer_t *buffer, size_t offset,
                            size_t length) {
  const ferry_memory_info_t *info =
      ferry_device_memory_info(trial->device, ferry_buffer_memory(buffer));
  if (!info->mappable) ferry_trial_unsupported(trial, "the device cannot map it: %s", info->reason);
  ferry_mapping_t *mapping;
  EXPECT_OK(ferry_buffer_map(buffer, offset, length, &mapping));
  KEEP(mapping);
  return mapping;
}

ferry_semaphore_t *new_semaphore(ferry_trial_t *trial) {
  ferry_semaphore_t *semaphore;
  EXPECT_OK(ferry_semaphore_create(trial->device, 0, &semaphore));
  KEEP(semaphore);
  return semaphore;
}

ferry_command_buffer_t *new_commands(ferry_trial_t *trial, uint32_t slot_count) {
  ferry_command_buffer_t *commands;
  EXPECT_OK(ferry_command_buffer_create(trial->device, trial->options.exec, slot_count, &commands));
  KEEP(commands);
  return commands;
}

uint32_t workgroup_size(const ferry_trial_t *trial) {
  const ferry_target_t *target = ferry_device_target(trial->device);
  return target->dialect == FERRY_DIALECT_CPU ? CPU_WORKGROUP_SIZE : target->workgroup_size;
}

ferry_library_t *build_library(ferry_trial_t *trial, const char *source) {
  static const char *const preludes[] = {
      [FERRY_DIALECT_CPU] = contract_cpu_prelude,
      [FERRY_DIALECT_CUDA] = contract_cuda_prelude,
      [FERRY_DIALECT_HIP] = contract_cuda_prelude,
      [FERRY_DIALECT_OPENCL] = contract_opencl_prelude,
  };
  ferry_dialect_t dialect = ferry_device_target(trial->device)->dialect;
  FERRY_EXPECT((size_t)dialect < FERRY_COUNT_OF(preludes), "there is no dialect %d", dialect);
  source = ferry_format(trial->scope, "#define THREADS %u\n%s%s", workgroup_size(trial),
                        preludes[dialect], source ? source : contract_kernels);
  ferry_library_t *library;
  EXPECT_OK(ferry_library_build(trial->device, source, &library));
  KEEP(library);
  return library;
}

ferry_kernel_t *find_kernel(ferry_trial_t *trial, ferry_library_t *library, const char *symbol) {
  ferry_kernel_t *kernel;
  EXPECT_OK(ferry_kernel_find(library, symbol, 0, &kernel));
  KEEP(kernel);
  return kernel;
}

uint64_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005 + 1442695040888963407;
  return *state >> 32;
}

uint8_t *noise(ferry_trial_t *trial, uint64_t seed, size_t size) {
  uint32_t *words = FERRY_NEW(&trial->scope->arena, uint32_t, size / 4 + 1);
  for (size_t i = 0; i <= size / 4; i++) words[i] = (uint32_t)next_random(&seed);
  return (uint8_t *)words;
}
